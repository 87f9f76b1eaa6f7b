@written
Feature: Sharedboard: Cheat

  Background:
    Given the cards:
      | name    | cost | attack | health |
      | Mouse   | 0    | 1      | 1      |
      | Recruit | 1    | 1      | 2      |
      | Hound   | 2    | 3      | 4      |
      | Wall    | 2    | 0      | 5      |
      | Scout   | 3    | 2      | 3      |
      | Ogre    | 5    | 5      | 6      |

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

    Scenario Outline: The next card is of the kind <kind>, with <energy> energy
      Given the cards:
        | name  | kind   | cost | effects                                     |
        | Relic | <kind> | 2    | play (do damage, target opponent, amount 1) |
      And it is South's turn 6
      And South's energy is <energy>
      And South's cheat is 1
      And South's hand is Relic
      When South plays "play Relic"
      Then South's energy is <left>
      And South's cheat is 0

      Examples:
        | kind  | energy | left |
        | aura  | 1      | 0    |
        | aura  | 3      | 2    |
        | spell | 1      | 0    |
        | spell | 3      | 2    |

    @BOARD-R7:both-play
    Scenario: The next card comes from the Sharedboard
      Given it is South's turn 4
      And South's energy is 2
      And South's cheat is 1
      And the sharedboard is Scout
      When South plays "play shared Scout"
      Then South's energy is 0
      And South's cheat is 0

    Scenario: A card that costs nothing is the next card all the same
      Given it is South's turn 2
      And South's cheat is 1
      And South's hand is Mouse
      When South plays "play Mouse"
      Then South's cheat is 0

  @BOARD-4.5
  Rule: The second player's first Cheat

    @BOARD-R2:not-in-the-set-up @BOARD-R2:not-with-the-coin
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

    @BOARD-R2:not-with-the-coin @BOARD-R2:not-in-the-set-up
    Scenario Outline: From the set-up on, only <other> gains it, and once
      Given it is <player>'s turn 1, in the mulligan phase
      And North's hand is 4 x Mouse
      And South's hand is 4 x Mouse
      And North's deck is 2 x Mouse
      And South's deck is 2 x Mouse
      When the player to act plays "keep" 2 times
      And <player> plays "play Mouse"
      And <player> plays "end turn"
      Then <other>'s cheat is 1
      When <other> plays "end turn"
      Then <player>'s cheat is 0

      Examples:
        | player | other |
        | North  | South |
        | South  | North |

    @BOARD-R1:winner-chooses @BOARD-R2:not-with-the-coin
    Scenario Outline: It goes by the seat after "<choice>", and not by the coin
      Given it is North's turn 1, in the choose phase
      And North's offered is Hound, Wall, Ogre
      And South's offered is Hound, Wall, Ogre
      And North's deck is 9 x Mouse
      And South's deck is 9 x Mouse
      When North plays "<choice>"
      And the player to act plays "ban Wall" 2 times
      And the player to act plays "keep" 2 times
      And <first> plays "end turn"
      Then <second>'s cheat is 1
      And <first>'s cheat is 0

      Examples:
        | choice    | first | second |
        | go first  | North | South  |
        | go second | South | North  |

    @BOARD-R2:not-in-the-set-up @BOARD-R2:not-with-the-coin @BOARD-R21:timeout-ends-the-turn
    Scenario: It comes after the starting player's timeout
      Given it is North's turn 1
      And South's deck is Mouse
      When North plays "wait 9000"
      Then South's cheat is 1

    @BOARD-R6:three-shared @BOARD-R8:starter-bans-first
    Scenario: In a game started from decks, the second player has it on their first turn
      Given the cards:
        | name         | kind | cost | attack | health | life |
        | Queen        | hero |      |        |        | 30   |
        | Pebble 1..45 |      | 1    | 1      | 1      |      |
      And both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      When the game starts
      And the coin winner plays "go first", if it is listed
      And the player to act plays "ban Pebble 1" 2 times
      And the player to act plays "keep" 2 times
      And the coin winner plays "end turn"
      Then the coin loser's cheat is 1
      And the coin winner's cheat is 0

    @BOARD-R6:three-shared @BOARD-R8:starter-bans-first
    Scenario Outline: Whoever is second with seed <seed> has it, whenever it is handed out
      Given the cards:
        | name         | kind | cost | attack | health | life |
        | Queen        | hero |      |        |        | 30   |
        | Pebble 1..45 |      | 1    | 1      | 1      |      |
      And both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      When the game starts with seed <seed>
      And the coin winner plays "go first", if it is listed
      And the player to act plays "ban Pebble 1" 2 times
      And the player to act plays "keep" 2 times
      And the coin winner plays "end turn"
      Then the coin loser's cheat is 1
      And the coin winner's cheat is 0

      Examples:
        | seed |
        | 2    |
        | 3    |
        | 4    |
        | 5    |
        | 6    |
        | 7    |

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

    Scenario Outline: Nor is the ability of <what>
      Given the cards:
        | name   | kind   | health   | life   | effects                                                       |
        | Gunner | <kind> | <health> | <life> | activated (cost <cost>, do damage, target opponent, amount 1) |
      And it is South's turn 4
      And South's energy is 2
      And South's cheat is 1
      And South's <zone> is Gunner
      When South plays "activate <place>"
      Then South's cheat is 1

      Examples:
        | what                 | kind  | health | life | cost | zone  | place |
        | a being, for nothing | being | 1      |      | 0    | board | 1     |
        | a being, for energy  | being | 1      |      | 2    | board | 1     |
        | an aura              | aura  |        |      | 1    | board | 1     |
        | a hero               | hero  |        | 30   | 1    | hero  | hero  |

    Scenario: Nor is a being that an ability brings back
      Given the cards:
        | name   | cost | health | effects                                       |
        | Shaman | 2    | 3      | activated (do revive, target afterlife-being) |
      And it is South's turn 4
      And South's cheat is 1
      And South's board is Shaman
      And South's afterlife is Hound
      When South plays "activate 1 for Hound"
      Then South's cheat is 1

    Scenario: Nor is an attack
      Given it is South's turn 4
      And South's cheat is 1
      And South's board is Hound
      When South plays "attack 1 directly"
      Then South's cheat is 1

    Scenario: Nor is an extension
      Given it is South's turn 2
      And South's cheat is 1
      When South plays "wait 80"
      And South plays "extend"
      Then South's cheat is 1

    @BOARD-R21:timeout-ends-the-turn
    Scenario: It outlasts a timeout
      Given it is South's turn 2
      And South's cheat is 1
      And North's deck is Mouse
      When South plays "wait 9000"
      Then South's cheat is 1

    @BOARD-R2:not-in-the-set-up @BOARD-R2:not-with-the-coin
    Scenario: North keeps it from its gain, through the opponent's cards
      Given it is South's turn 1
      And South's hand is Mouse
      And North's deck is 2 x Mouse
      And South's deck is Mouse
      When the player to act plays "end turn" 2 times
      And South plays "play Mouse"
      And South plays "end turn"
      Then North's cheat is 1

    Scenario: It is still there on the fourth turn, and the fifth
      Given it is South's turn 6
      And South's cheat is 1
      And North's deck is 2 x Mouse
      And South's deck is 2 x Mouse
      When the player to act plays "end turn" 2 times
      Then South's cheat is 1
      When the player to act plays "end turn" 2 times
      Then South's cheat is at least 1

  @BOARD-4.7
  Rule: The second player's fifth turn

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

      @BOARD-R2:fifth-turn
      Examples:
        | player | other | turn | next | cheat |
        | North  | South | 9    | 10   | 1     |
        | South  | North | 9    | 10   | 1     |

      Examples:
        | player | other | turn | next | cheat |
        | South  | North | 10   | 11   | 0     |
        | North  | South | 11   | 12   | 0     |
        | North  | South | 17   | 18   | 0     |
        | North  | South | 19   | 20   | 0     |
        | South  | North | 4    | 5    | 0     |
        | North  | South | 5    | 6    | 0     |
        | South  | North | 6    | 7    | 0     |
        | North  | South | 13   | 14   | 0     |

    @BOARD-R2:fifth-turn
    Scenario: It comes after the first was spent, and takes 1 off one card
      Given it is South's turn 8
      And South's cheat is 1
      And South's hand is 2 x Recruit
      And North's deck is Mouse
      And South's deck is Mouse
      When South plays "play Recruit"
      And the player to act plays "end turn" 2 times
      Then South's cheat is 1
      When South plays "play Recruit"
      Then South's cheat is 0
