@written
Feature: Sharedboard: energy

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

    Scenario: A spell is paid for, by its player alone
      Given the cards:
        | name  | kind  | cost | effects                                        |
        | Spark | spell | 3    | play (do damage, target enemy-being, amount 1) |
      And it is North's turn 15
      And North's energy is 8
      And North's hand is Spark
      And South's board is Wall
      When North plays "play Spark on enemy 1"
      Then North's energy is 5
      And North's hand is empty
      And South's energy is 0
      And South's board is Wall (damage 1)

    @BOARD-R7:both-play
    Scenario: So is a card of the Sharedboard
      Given it is North's turn 15
      And North's energy is 8
      And the sharedboard is Scout
      When North plays "play shared Scout"
      Then North's energy is 5

    Scenario: Energy that a card gives can be spent
      Given the cards:
        | name   | cost | health | effects                                  |
        | Dynamo | 1    | 1      | play (do energy, target owner, amount 3) |
      And it is North's turn 15
      And North's energy is 1
      And North's hand is Dynamo, Scout
      When North plays "play Dynamo"
      And North plays "play Scout"
      Then North's energy is 0

    Scenario: A player who has spent all has energy again in their next turn
      Given it is North's turn 15
      And North's energy is 5
      And North's hand is Ogre
      And North's deck is Mouse
      And South's deck is Mouse
      When North plays "play Ogre"
      And the player to act plays "end turn" 2 times
      Then North's energy is at least 1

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

    Scenario: So must a spell
      Given the cards:
        | name  | kind  | cost | effects                                     |
        | Spark | spell | 3    | play (do damage, target opponent, amount 1) |
      And it is North's turn 15
      And North's energy is 2
      And North's hand is Spark
      Then North cannot play "play Spark", by BOARD-4.2

    @BOARD-R7:both-play
    Scenario: So must a card of the Sharedboard
      Given it is North's turn 15
      And North's energy is 2
      And the sharedboard is Scout, Hound
      Then North cannot play "play shared Scout", by BOARD-4.2
      And North can play "play shared Hound"

    Scenario: Spent Cheat makes up for nothing
      Given it is South's turn 4
      And South's energy is 2
      And South's cheat is 1
      And South's hand is 2 x Hound
      When South plays "play Hound"
      Then South cannot play "play Hound", by BOARD-4.2

    Scenario: The energy that a card would give does not pay for it
      Given the cards:
        | name   | cost | health | effects                                  |
        | Dynamo | 2    | 1      | play (do energy, target owner, amount 3) |
      And it is North's turn 15
      And North's energy is 1
      And North's hand is Dynamo
      Then North cannot play "play Dynamo", by BOARD-4.2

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

    Scenario: Eight beings in one turn
      Given it is South's turn 2
      And South's hand is 8 x Mouse
      When South plays "play Mouse" 8 times
      Then South's board is 8 x Mouse

    Scenario: Twenty spells in one turn
      Given the cards:
        | name  | kind  | cost | effects                                |
        | Study | spell | 0    | play (do draw, target owner, amount 1) |
      And it is North's turn 1
      And North's hand is Study
      And North's deck is 20 x Study
      When North plays "play Study" 20 times
      Then North's deck is empty
      And North can play "play Study"

    @BOARD-R7:both-play
    Scenario: A card of the Sharedboard between two from the hand
      Given it is North's turn 3
      And North's hand is 2 x Mouse
      And the sharedboard is Mouse
      When North plays "play Mouse"
      And North plays "play shared Mouse"
      And North plays "play Mouse"
      Then North's board is 3 x Mouse
