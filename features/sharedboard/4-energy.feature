Feature: Sharedboard: energy and Cheat

  Background:
    Given the cards:
      | name    | kind | cost | attack | health |
      | Mouse   |      | 0    | 1      | 1      |
      | Recruit |      | 1    | 1      | 2      |
      | Hound   |      | 2    | 3      | 4      |
      | Wall    |      | 2    | 0      | 5      |
      | Scout   |      | 3    | 2      | 3      |
      | Ogre    |      | 5    | 5      | 6      |
      | Totem   | aura | 1    |        |        |

  @BOARD-4.1
  Rule: Paying for a card

    Scenario Outline: A cost of <cost> out of <energy> leaves <left>
      Given the cards:
        | name    | cost   | attack | health |
        | Soldier | <cost> | 2      | 2      |
      And it is North's turn 15
      And North's energy is <energy>
      And North's hand is Soldier, Wall
      When North plays "play Soldier"
      Then North's energy is <left>
      And North's hand is Wall
      And North's board is Soldier
      And nothing else changed

      Examples:
        | cost | energy | left |
        | 3    | 8      | 5    |
        | 8    | 8      | 0    |
        | 1    | 1      | 0    |
        | 0    | 4      | 4    |
        | 0    | 0      | 0    |

    Scenario: South pays for an aura, and for one copy only
      Given it is South's turn 8
      And South's energy is 4
      And South's hand is 2 x Totem
      When South plays "play Totem"
      Then South's energy is 3
      And South's hand is Totem
      And South's board is Totem
      And nothing else changed

  @BOARD-4.2
  Rule: Too little energy

    Scenario: One short
      Given it is North's turn 9
      And North's energy is 4
      And North's hand is Ogre
      Then North cannot play "play Ogre", by BOARD-4.2

    Scenario: Exactly enough
      Given it is North's turn 9
      And North's energy is 5
      And North's hand is Ogre
      Then North can play "play Ogre"

    Scenario: What is spent is no longer there
      Given it is South's turn 10
      And South's energy is 4
      And South's hand is Scout, Hound, Recruit
      When South plays "play Scout"
      Then South cannot play "play Hound", by BOARD-4.2
      And South can play "play Recruit"

    Scenario: Cheat makes up for one missing point, and not for two
      Given it is South's turn 4
      And South's energy is 1
      And South's cheat is 1
      And South's hand is Hound, Scout
      Then South cannot play "play Scout", by BOARD-4.2
      When South plays "play Hound"
      Then South's energy is 0
      And South's cheat is 0
      And South's hand is Scout
      And South's board is Hound
      And nothing else changed

    Scenario: An aura must be paid for too
      Given it is North's turn 3
      And North's hand is Totem
      Then North cannot play "play Totem", by BOARD-4.2

  @BOARD-4.3
  Rule: Any number of cards

    Scenario: Ten cards in one turn
      Given it is North's turn 15
      And North's energy is 8
      And North's hand is 2 x Mouse, 5 x Recruit, 3 x Totem
      When North plays "play Recruit" 5 times
      And North plays "play Totem" 3 times
      And North plays "play Mouse" 2 times
      Then North's board is 5 x Recruit, 3 x Totem, 2 x Mouse
      And North's energy is 0
      And North's hand is empty
      And nothing else changed

    Scenario: Cards are played before and after an attack
      Given it is North's turn 5
      And North's energy is 2
      And North's hand is 2 x Recruit
      And North's board is Hound
      When North plays "play Recruit"
      And North plays "attack 1 directly"
      And North plays "play Recruit"
      Then North's board is Hound, 2 x Recruit

  @BOARD-4.4
  Rule: Cheat 1

    Scenario: The next card costs 1 less, and the one after it does not
      Given it is South's turn 12
      And South's energy is 6
      And South's cheat is 1
      And South's hand is 2 x Scout
      When South plays "play Scout"
      Then South's energy is 4
      And South's cheat is 0
      And South's hand is Scout
      And South's board is Scout
      And nothing else changed
      When South plays "play Scout"
      Then South's energy is 1

    Scenario: A card of cost 1 is free
      Given it is South's turn 2
      And South's cheat is 1
      And South's hand is Recruit
      When South plays "play Recruit"
      Then South's cheat is 0
      And South's hand is empty
      And South's board is Recruit
      And nothing else changed

    Scenario: The opponent's Cheat is no help
      Given it is North's turn 3
      And North's energy is 2
      And South's cheat is 1
      And North's hand is Hound, Scout
      Then North cannot play "play Scout", by BOARD-4.2
      When North plays "play Hound"
      Then North's energy is 0
      And South's cheat is 1

    Scenario: A card that gives Cheat gives it for the card after itself
      Given the cards:
        | name     | cost | attack | health |
        | Smuggler | 0    | 1      | 1      |
      And the effects:
        | card     | when | do    | target | amount |
        | Smuggler | play | cheat | owner  | 1      |
      And it is North's turn 3
      And North's energy is 2
      And North's hand is Smuggler, Scout
      When North plays "play Smuggler"
      Then North's cheat is 1
      And North's energy is 2
      When North plays "play Scout"
      Then North's cheat is 0
      And North's energy is 0

  @BOARD-4.5
  Rule: The second player's first Cheat

    Scenario Outline: <other> goes second
      Given it is <player>'s turn 1
      And <other>'s deck is Mouse
      When <player> plays "end turn"
      Then <other>'s cheat is 1
      And <player>'s cheat is 0

      Examples:
        | player | other |
        | North  | South |
        | South  | North |

    Scenario: The starting player has none
      Given it is North's turn 1, in the mulligan phase
      And North's hand is 4 x Mouse
      And South's hand is 4 x Mouse
      When the player to act plays "keep" 2 times
      Then it is North's turn 1, in the main phase
      And North's cheat is 0

    Scenario Outline: Turn <next> brings none
      Given it is <player>'s turn <turn>
      And <other>'s deck is Mouse
      When <player> plays "end turn"
      Then it is <other>'s turn <next>
      And North's cheat is 0
      And South's cheat is 0

      Examples:
        | player | other | turn | next |
        | South  | North | 2    | 3    |
        | North  | South | 3    | 4    |
        | South  | North | 4    | 5    |
        | North  | South | 5    | 6    |

  @BOARD-4.6
  Rule: Keeping the first Cheat

    Scenario: It waits for the first card, two turns later
      Given it is South's turn 2
      And South's cheat is 1
      And South's hand is Recruit
      And North's deck is 2 x Mouse
      And South's deck is 2 x Mouse
      When the player to act plays "end turn" 4 times
      Then it is South's turn 6
      And South's cheat is 1
      When South plays "play Recruit"
      Then South's cheat is 0
      And South's hand is 2 x Mouse
      And South's board is Recruit
      And nothing else changed

    Scenario: Once spent it does not come back next turn
      Given it is South's turn 2
      And South's cheat is 1
      And South's hand is Recruit
      And North's deck is Mouse
      And South's deck is Mouse
      When South plays "play Recruit"
      And the player to act plays "end turn" 2 times
      Then it is South's turn 4
      And South's cheat is 0

    Scenario: A trade is not a card played
      Given it is South's turn 2
      And South's cheat is 1
      And South's hand is 3 x Recruit
      And South's deck is Mouse
      When South plays "trade"
      And South plays "discard Recruit" 3 times
      Then South's cheat is 1

  @BOARD-4.7
  Rule: The second player's fifth turn

    @BOARD-R2
    Scenario Outline: Cheat as turn <next> of the game begins
      Given it is <player>'s turn <turn>
      And <other>'s deck is Mouse
      When <player> plays "end turn"
      Then it is <other>'s turn <next>
      And <other>'s cheat is <cheat>
      And <player>'s cheat is 0

      Examples:
        | player | other | turn | next | cheat |
        | North  | South | 7    | 8    | 0     |
        | South  | North | 8    | 9    | 0     |
        | North  | South | 9    | 10   | 1     |
        | South  | North | 9    | 10   | 1     |
        | South  | North | 10   | 11   | 0     |
        | North  | South | 11   | 12   | 0     |
        | North  | South | 17   | 18   | 0     |
        | North  | South | 19   | 20   | 0     |
