Feature: Sharedboard: rulings on the turn, the trade and the clock

  Background:
    Given the cards:
      | name    | kind | cost | attack | health |
      | Mouse   |      | 0    | 1      | 1      |
      | Hound   |      | 2    | 3      | 4      |
      | Wall    |      | 2    | 0      | 5      |
      | Scout   |      | 3    | 2      | 3      |
      | Ogre    |      | 5    | 5      | 6      |
      | Totem   | aura | 1    |        |        |
      | Slinger |      | 1    | 1      | 3      |
      | Leech   | aura | 1    |        |        |
    And the effects:
      | card    | when      | do     | target   | amount |
      | Slinger | activated | damage | opponent | 1      |
      | Leech   | turn-end  | damage | owner    | 2      |

  @BOARD-R10
  Rule: The stages of a turn

    @BOARD-R4
    Scenario: Energy is refilled before the start-of-turn abilities
      Given the cards:
        | name | kind | cost |
        | Well | aura | 1    |
      And the effects:
        | card | when       | do     | target | amount |
        | Well | turn-start | energy | owner  | 1      |
      And it is North's turn 3
      And South's board is Well
      And South's deck is Mouse
      When North plays "end turn"
      Then South's energy is 3

    Scenario: Beings heal before the start-of-turn abilities
      Given the cards:
        | name   | kind | cost |
        | Thorns | aura | 1    |
      And the effects:
        | card   | when       | do     | target     | amount |
        | Thorns | turn-start | damage | own-beings | 1      |
      And it is North's turn 3
      And South's board is Hound (damage 3), Thorns
      And South's deck is Mouse
      When North plays "end turn"
      Then South's board is Hound (damage 1), Thorns

    Scenario: Start-of-turn abilities come before the draw
      Given the cards:
        | name   | kind | cost |
        | Beacon | aura | 1    |
      And the effects:
        | card   | when       | do     | target   | amount |
        | Beacon | turn-start | damage | opponent | 2      |
      And it is North's turn 3
      And North's life is 2
      And South's board is Beacon
      When North plays "end turn"
      Then South wins, by BOARD-1.4

    Scenario Outline: The <when> ability of a being works in its controller's turn only
      Given the cards:
        | name    | cost | attack | health |
        | Drummer | 1    | 1      | 1      |
      And the effects:
        | card    | when   | do     | target   | amount |
        | Drummer | <when> | damage | opponent | 2      |
      And it is North's turn 3
      And North's board is Drummer
      And South's board is Drummer
      And South's deck is Mouse
      When North plays "end turn"
      Then North's life is <north>
      And South's life is <south>

      Examples:
        | when       | north | south |
        | turn-start | 28    | 30    |
        | turn-end   | 30    | 28    |

    Scenario: A hero has abilities at both ends of its turn
      Given the cards:
        | name   | kind | life |
        | Regent | hero | 30   |
      And the effects:
        | card   | when       | do     | target   | amount |
        | Regent | turn-start | damage | opponent | 1      |
        | Regent | turn-end   | damage | opponent | 4      |
      And it is North's turn 3
      And North's hero is Regent
      And South's hero is Regent
      And South's deck is Mouse
      When North plays "end turn"
      Then North's life is 29
      And South's life is 26

    Scenario: The first turn has its start-of-turn abilities
      Given the cards:
        | name   | kind | life |
        | Regent | hero | 30   |
      And the effects:
        | card   | when       | do     | target   | amount |
        | Regent | turn-start | damage | opponent | 1      |
      And it is North's turn 1, in the mulligan phase
      And North's hero is Regent
      And South's hero is Regent
      And North's hand is 4 x Mouse
      And South's hand is 4 x Mouse
      When the player to act plays "keep" 2 times
      Then North's life is 30
      And South's life is 29

    Scenario: A game that ends with the turn starts no other
      Given it is North's turn 3
      And North's life is 2
      And North's board is Leech, Hound (attacked)
      And South's deck is Mouse
      And South's board is Hound (damage 1)
      When North plays "end turn"
      Then South wins, by BOARD-1.4
      And North's life is 0
      And North's board is Leech, Hound (attacked)
      And nothing else changed

    @BOARD-R7 @BOARD-R11 @BOARD-R16 @BOARD-R19 @BOARD-R21
    Scenario: Everything that a main phase offers
      Given the cards:
        | name     | kind  | cost | life |
        | Archmage | hero  |      | 30   |
        | Spark    | spell | 1    |      |
      And the effects:
        | card     | when      | do     | target   | amount |
        | Archmage | activated | damage | opponent | 2      |
        | Spark    | play      | damage | opponent | 2      |
      And it is North's turn 5
      And North's hero is Archmage
      And North's energy is 2
      And North's hand is Hound, Ogre, Totem, Spark
      And the sharedboard is Wall
      And North's board is Slinger, Totem, Scout (fever)
      And South's board is Totem, Mouse
      Then North can only play "play Hound", "play Totem", "play Spark", "play shared Wall", "activate hero", "activate 1", "attack 1 at 2", "attack 1 directly", "trade", "extend", "end turn"

    @BOARD-R21
    Scenario: With nothing else to do the turn still waits to be ended
      Given it is South's turn 4
      And South's extensions used is 3
      Then South can only play "end turn"

  @BOARD-R17
  Rule: The trade

    Scenario: It is free and can be repeated, and its discards go to the Afterlife
      Given it is North's turn 3
      And North's hand is 3 x Mouse, 2 x Wall
      And North's deck is Hound, Ogre, Scout
      When North plays "trade"
      And North plays "discard Mouse" 3 times
      And North plays "trade"
      And North plays "discard Wall" 2 times
      And North plays "discard Hound"
      Then North's hand is Ogre
      And North's deck is Scout
      And North's afterlife is 3 x Mouse, 2 x Wall, Hound
      And nothing else changed

    Scenario: A discard is not destroyed
      Given the cards:
        | name    | kind | cost | attack | health |
        | Rat     |      | 1    | 1      | 1      |
        | Phoenix |      | 1    | 2      | 1      |
        | Bones   |      | 1    | 2      | 1      |
        | Altar   | aura | 1    |        |        |
      And the effects:
        | card    | when           | do     | target   | amount |
        | Rat     | destroyed      | damage | opponent | 1      |
        | Phoenix | destroyed      | revive | self     |        |
        | Bones   | destroyed      | recall | self     |        |
        | Altar   | ally-destroyed | damage | opponent | 1      |
      And it is South's turn 4
      And South's energy is 2
      And South's hand is Rat, Bones, Phoenix
      And South's board is Altar
      And South's deck is Hound
      When South plays "trade"
      And South plays "discard Rat"
      And South plays "discard Bones"
      And South plays "discard Phoenix"
      Then South's hand is Hound
      And South's deck is empty
      And South's afterlife is Rat, Bones, Phoenix
      And nothing else changed

    Scenario: The discards have gone when the draw fails
      Given it is North's turn 3
      And North's hand is 3 x Mouse
      When North plays "trade"
      And North plays "discard Mouse" 3 times
      Then South wins, by BOARD-1.5
      And North's hand is empty
      And North's afterlife is 3 x Mouse
      And nothing else changed

    @BOARD-R21
    Scenario: A trade once begun allows only its discards and the clock
      Given it is North's turn 3
      And North's hand is 2 x Mouse, Hound, Wall
      And North's board is Slinger
      And North's deck is Ogre
      When North plays "trade"
      Then nothing else changed
      And North can only play "discard Mouse", "discard Hound", "discard Wall", "extend"
      And North cannot play "play Mouse", by BOARD-3.4 or BOARD-R17
      And North cannot play "attack 1 directly", by BOARD-3.4 or BOARD-R17
      And North cannot play "activate 1", by BOARD-3.4 or BOARD-R17
      And North cannot play "trade", by BOARD-3.4 or BOARD-R17
      And North cannot play "end turn", by BOARD-3.4 or BOARD-R17
      When North plays "discard Mouse"
      And North plays "discard Hound"
      Then nothing else changed
      And North can only play "discard Mouse", "discard Wall", "extend"
      When North plays "discard Wall"
      Then North can only play "play Mouse", "attack 1 directly", "activate 1", "extend", "end turn"

  @BOARD-R21
  Rule: The clock

    Scenario Outline: With <added> seconds added, the turn ends at <limit>
      Given it is North's turn 3
      And the time added is <added>
      And South's deck is Mouse
      When North plays "wait <before>"
      Then the clock is <before>
      And nothing else changed
      When North plays "wait 1"
      Then it is South's turn 4
      And the clock is 0
      And the time added is 0
      And South's hand is Mouse

      Examples:
        | added | before | limit |
        | 0     | 89     | 90    |
        | 30    | 119    | 120   |
        | 90    | 179    | 180   |

    Scenario: Three extensions of 30 seconds
      Given it is South's turn 4
      And North's deck is Mouse
      When South plays "extend"
      Then the time added is 30
      And South's extensions used is 1
      And nothing else changed
      When South plays "wait 119"
      And South plays "extend" 2 times
      And South plays "wait 60"
      Then the time added is 90
      And the clock is 179
      And nothing else changed
      And South can only play "end turn"
      And South cannot play "extend", by BOARD-3.7 or BOARD-R21
      When South plays "wait 1"
      Then it is North's turn 5

    Scenario: Extensions are counted over the game, for each player
      Given it is North's turn 3
      And North's deck is Mouse
      And South's deck is Mouse
      When North plays "extend" 3 times
      And North plays "end turn"
      Then the time added is 0
      And South can play "extend"
      When South plays "end turn"
      Then North's extensions used is 3
      And North cannot play "extend", by BOARD-3.7 or BOARD-R21

    Scenario: Seconds beyond the end are not taken from the next turn
      Given it is North's turn 3
      And South's deck is Mouse
      When North plays "wait 65535"
      Then it is South's turn 4
      And the clock is 0

    Scenario: A timeout runs the end-of-turn abilities
      Given it is North's turn 3
      And North's board is Leech
      And South's deck is Mouse
      When North plays "wait 90"
      Then it is South's turn 4
      And North's life is 28

    Scenario: A timeout cancels a trade half chosen
      Given it is North's turn 3
      And North's hand is Hound, Wall, Ogre
      And North's deck is Scout
      And South's deck is Ogre
      When North plays "trade"
      And North plays "discard Hound"
      And North plays "discard Wall"
      And North plays "wait 90"
      Then it is South's turn 4
      And North's hand is Hound, Wall, Ogre
      And North's afterlife is empty
      And North's deck is Scout
      And South can play "end turn"
      When South plays "end turn"
      And North plays "trade"
      And North plays "discard Hound"
      Then North can only play "discard Wall", "discard Ogre", "discard Scout", "extend"

    Scenario: An extension saves a trade half chosen
      Given it is North's turn 3
      And North's hand is Hound, Wall, Ogre
      And North's deck is Scout
      When North plays "trade"
      And North plays "discard Hound"
      And North plays "wait 89"
      And North plays "extend"
      And North plays "wait 30"
      And North plays "discard Wall"
      And North plays "discard Ogre"
      Then it is North's turn 3
      And North's hand is Scout

    @BOARD-R8
    Scenario Outline: The <phase> phase has no clock
      Given it is North's turn 1, in the <phase> phase
      And North's offered is <offered>
      And South's offered is <offered>
      When North plays "wait 90"
      Then the clock is 0
      And nothing else changed
      And North must act
      And North cannot play "extend", by BOARD-R21 or BOARD-2.2 or BOARD-2.4

      Examples:
        | phase    | offered           |
        | ban      | Hound, Wall, Ogre |
        | mulligan | empty             |

    Scenario: With no extensions
      Given the option "extensions" is 0
      And it is North's turn 3
      Then North can only play "end turn"
      And North cannot play "extend", by BOARD-3.7 or BOARD-R21

    Scenario: With five extensions of one second
      Given the option "extensions" is 5
      And the option "extension_seconds" is 1
      And it is North's turn 3
      And South's deck is Mouse
      When North plays "extend" 5 times
      And North plays "wait 94"
      Then it is North's turn 3
      And the time added is 5
      And North cannot play "extend", by BOARD-3.7 or BOARD-R21
      When North plays "wait 1"
      Then it is South's turn 4

    Scenario: Only the player to act lets time pass
      Given it is North's turn 3
      And South's deck is Mouse
      Then South cannot play "wait 90", by BOARD-3.1 or BOARD-R21

    Scenario: With a hundred extensions
      Given the option "extensions" is 100
      And it is North's turn 3
      And North's extensions used is 99
      When North plays "extend"
      Then North cannot play "extend", by BOARD-3.7 or BOARD-R21
