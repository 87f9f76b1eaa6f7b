Feature: Sharedboard: rulings on energy and Cheat

  Background:
    Given the cards:
      | name    | kind | cost | attack | health |
      | Mouse   |      | 0    | 1      | 1      |
      | Recruit |      | 1    | 1      | 2      |
      | Hound   |      | 2    | 3      | 4      |
      | Ogre    |      | 5    | 5      | 6      |
      | Totem   | aura | 1    |        |        |

  @BOARD-R2
  Rule: Two grants of Cheat

    Scenario: By default both are granted, wait, and go on one card
      Given it is North's turn 1
      And North's deck is 6 x Mouse
      And South's deck is 6 x Mouse
      When the player to act plays "end turn" 8 times
      Then it is North's turn 9
      And South's cheat is 1
      When North plays "end turn"
      Then South's cheat is 2
      When the player to act plays "end turn" 2 times
      Then it is South's turn 12
      And South's cheat is 2
      And North's cheat is 0

    Scenario: Two unspent grants take 2 off one card
      Given it is South's turn 10
      And South's cheat is 2
      And South's energy is 4
      And South's hand is Ogre, Hound
      When South plays "play Ogre"
      Then South's energy is 1
      And South's cheat is 0
      And South's board is Ogre
      And South's hand is Hound
      And nothing else changed
      And South cannot play "play Hound", by BOARD-4.2

    Scenario Outline: Under the other reading turn <next> leaves Cheat at <after>
      Given the option "first_cheat_only" is yes
      And it is North's turn <turn>
      And South's cheat is <before>
      And South's deck is Mouse
      When North plays "end turn"
      Then it is South's turn <next>
      And South's cheat is <after>

      Examples:
        | turn | next | before | after |
        | 1    | 2    | 0      | 1     |
        | 9    | 10   | 0      | 0     |
        | 9    | 10   | 1      | 1     |

  @BOARD-R3
  Rule: How Cheat applies

    Background:
      Given the cards:
        | name   | cost | attack | health |
        | Gunner | 2    | 1      | 3      |
      And the effects:
        | card   | when      | cost | do     | target   | amount |
        | Gunner | activated | 2    | damage | opponent | 2      |

    @BOARD-R2
    Scenario Outline: Cheat <cheat> on a card of cost <cost>
      Given the cards:
        | name    | cost   | attack | health |
        | Soldier | <cost> | 2      | 2      |
      And it is North's turn 9
      And North's energy is 5
      And North's cheat is <cheat>
      And North's hand is Soldier
      When North plays "play Soldier"
      Then North's energy is <left>
      And North's cheat is 0
      And North's hand is empty
      And North's board is Soldier
      And nothing else changed

      Examples:
        | cheat | cost | left |
        | 1     | 0    | 5    |
        | 2     | 1    | 5    |
        | 2     | 2    | 5    |
        | 2     | 3    | 4    |
        | 2     | 7    | 0    |

    @BOARD-R7 @BOARD-R19
    Scenario Outline: It applies to "<action>"
      Given the cards:
        | name  | kind  | cost |
        | Spark | spell | 1    |
      And the effects:
        | card  | when | do     | target   | amount |
        | Spark | play | damage | opponent | 2      |
      And it is North's turn 3
      And North's cheat is 1
      And North's hand is Totem, Spark
      And the sharedboard is Recruit
      When North plays "<action>"
      Then North's cheat is 0
      And North's energy is 0

      Examples:
        | action              |
        | play Totem          |
        | play Spark          |
        | play shared Recruit |

    @BOARD-R16
    Scenario: It does not make an ability cheaper
      Given it is North's turn 3
      And North's cheat is 1
      And North's energy is 1
      And North's board is Gunner
      Then North cannot play "activate 1", by BOARD-4.2 or BOARD-R16

    @BOARD-R16
    Scenario: Abilities do not spend it
      Given the cards:
        | name    | kind | life |
        | Warlord | hero | 30   |
      And the effects:
        | card    | when      | cost | do     | target   | amount |
        | Warlord | activated | 1    | damage | opponent | 2      |
        | Warlord | activated | 2    | heal   | owner    | 3      |
      And it is North's turn 5
      And North's cheat is 1
      And North's energy is 3
      And North's board is Gunner
      And North's hero is Warlord
      When North plays "activate 1"
      And North plays "activate hero"
      Then North's energy is 0
      And South's life is 26
      And nothing else changed

    Scenario: Cheat from cards adds up
      Given the cards:
        | name  | cost | attack | health |
        | Fence | 1    | 1      | 1      |
      And the effects:
        | card  | when      | do    | target | amount |
        | Fence | activated | cheat | owner  | 2      |
      And it is North's turn 3
      And North's cheat is 1
      And North's board is Fence
      When North plays "activate 1"
      Then North's cheat is 3
      And nothing else changed

    @BOARD-R2
    Scenario: A card spends the old Cheat before it gives the new
      Given the cards:
        | name     | cost | attack | health |
        | Smuggler | 0    | 1      | 1      |
      And the effects:
        | card     | when | do    | target | amount |
        | Smuggler | play | cheat | owner  | 1      |
      And it is North's turn 3
      And North's cheat is 2
      And North's hand is Smuggler
      When North plays "play Smuggler"
      Then North's cheat is 1

  @BOARD-R4
  Rule: The supply of energy

    Scenario: The first turn has 1
      Given it is North's turn 1, in the mulligan phase
      And North's hand is 4 x Mouse
      And South's hand is 4 x Mouse
      When the player to act plays "keep" 2 times
      Then North's energy is 1
      And South's energy is 0

    Scenario Outline: Turn <next> has <energy>
      Given it is <player>'s turn <turn>
      And <other>'s deck is Mouse
      When <player> plays "end turn"
      Then it is <other>'s turn <next>
      And <other>'s energy is <energy>

      Examples:
        | player | other | turn | next | energy |
        | North  | South | 1    | 2    | 1      |
        | South  | North | 2    | 3    | 2      |
        | North  | South | 3    | 4    | 2      |
        | South  | North | 4    | 5    | 3      |
        | North  | South | 13   | 14   | 7      |
        | South  | North | 14   | 15   | 8      |
        | North  | South | 15   | 16   | 8      |
        | South  | North | 16   | 17   | 8      |
        | North  | South | 39   | 40   | 8      |

    Scenario: Spent energy is refilled
      Given it is North's turn 3
      And North's energy is 2
      And North's hand is Hound
      And North's deck is Mouse
      And South's deck is Mouse
      When North plays "play Hound"
      And the player to act plays "end turn" 2 times
      Then North's energy is 3

    Scenario Outline: From <start> by <step> up to <cap>, turn <next> has <energy>
      Given the option "energy_start" is <start>
      And the option "energy_step" is <step>
      And the option "energy_cap" is <cap>
      And it is North's turn <turn>
      And South's deck is Mouse
      When North plays "end turn"
      Then it is South's turn <next>
      And South's energy is <energy>

      Examples:
        | start | step | cap | turn | next | energy |
        | 0     | 1    | 8   | 1    | 2    | 0      |
        | 0     | 1    | 8   | 3    | 4    | 1      |
        | 3     | 2    | 10  | 1    | 2    | 3      |
        | 3     | 2    | 10  | 7    | 8    | 9      |
        | 3     | 2    | 10  | 9    | 10   | 10     |
        | 4     | 0    | 8   | 19   | 20   | 4      |
        | 5     | 1    | 1   | 1    | 2    | 1      |

    @BOARD-R19
    Scenario: A card gives energy beyond the cap
      Given the cards:
        | name  | kind  | cost |
        | Surge | spell | 1    |
      And the effects:
        | card  | when | do     | target | amount |
        | Surge | play | energy | owner  | 3      |
      And it is North's turn 15
      And North's energy is 8
      And North's hand is Surge
      When North plays "play Surge"
      Then North's energy is 10
      And North's hand is empty
      And North's afterlife is Surge
      And nothing else changed

    Scenario: Energy given in the opponent's turn does not add to the refill
      Given the cards:
        | name  | cost | attack | health |
        | Ember | 1    | 0      | 1      |
      And the effects:
        | card  | when      | do     | target | amount |
        | Ember | destroyed | energy | owner  | 5      |
      And it is North's turn 3
      And North's board is Hound
      And South's board is Ember
      And South's deck is Mouse
      When North plays "attack 1 at 1"
      Then South's energy is 5
      And North's energy is 0
      When North plays "end turn"
      Then South's energy is 2

  @BOARD-R5
  Rule: Unspent energy

    @BOARD-R4
    Scenario: It is lost, and hurts nobody
      Given it is North's turn 5
      And North's energy is 3
      And North's deck is Mouse
      And South's deck is Mouse
      When North plays "end turn"
      Then it is South's turn 6
      And North's energy is 0
      And South's energy is 3
      And South's hand is Mouse
      And South's deck is empty
      And nothing else changed
      When South plays "end turn"
      Then North's energy is 4

    @BOARD-R4
    Scenario Outline: With the option, <energy> unspent leaves <other> at <life>
      Given the option "unspent_energy_hurts" is yes
      And it is <player>'s turn <turn>
      And <player>'s energy is <energy>
      And <other>'s life is 4
      And <other>'s deck is Mouse
      When <player> plays "end turn"
      Then <other>'s life is <life>
      And <player>'s life is 30
      And <player>'s energy is 0
      And the game goes on

      Examples:
        | player | other | turn | energy | life |
        | North  | South | 5    | 0      | 4    |
        | North  | South | 5    | 1      | 3    |
        | South  | North | 6    | 3      | 1    |

    Scenario: With the option it can win before the opponent's turn begins
      Given the option "unspent_energy_hurts" is yes
      And it is North's turn 5
      And North's energy is 3
      And South's life is 3
      And South's deck is Mouse
      When North plays "end turn"
      Then North wins, by BOARD-1.4
      And South's life is 0
      And South's hand is empty
      And it is North's turn 5

    Scenario: With the option it counts after the end-of-turn abilities
      Given the cards:
        | name   | kind | cost |
        | Dynamo | aura | 1    |
      And the effects:
        | card   | when     | do     | target | amount |
        | Dynamo | turn-end | energy | owner  | 2      |
      And the option "unspent_energy_hurts" is yes
      And it is North's turn 5
      And North's energy is 1
      And North's board is Dynamo
      And South's deck is Mouse
      When North plays "end turn"
      Then South's life is 27

    Scenario: With the option a player who falls to an end-of-turn ability deals nothing
      Given the cards:
        | name  | kind | cost |
        | Leech | aura | 1    |
      And the effects:
        | card  | when     | do     | target | amount |
        | Leech | turn-end | damage | owner  | 2      |
      And the option "unspent_energy_hurts" is yes
      And it is North's turn 5
      And North's energy is 3
      And North's life is 2
      And South's life is 3
      And North's board is Leech
      And South's deck is Mouse
      When North plays "end turn"
      Then South wins, by BOARD-1.4
      And South's life is 3

    @BOARD-R21
    Scenario: With the option a timeout hurts too, and Cheat does not
      Given the option "unspent_energy_hurts" is yes
      And it is North's turn 5
      And North's energy is 2
      And North's cheat is 1
      And South's deck is Mouse
      When North plays "wait 90"
      Then South's life is 28
