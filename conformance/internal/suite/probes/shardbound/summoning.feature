Feature: Shardbound: probes of summoning

  Background:
    Given the cards:
      | name         | level | power | guard |
      | Hound        | 1     | 1700  | 1000  |
      | Wall         | 1     | 500   | 2000  |
      | Scout        | 1     | 1000  | 800   |
      | Giant        | 8     | 3000  | 2600  |
      | Pebble 1..15 | 1     | 100   | 100   |
    And the cards:
      | name | kind   | power | guard | recipe   |
      | Blob | fusion | 2200  | 2200  | any, any |
    And the cards:
      | name  | kind | trigger      | effects                              |
      | Pit   | trap | enemy-attack | destroy (target intruder)            |
      | Alarm | trap | enemy-summon | damage (target opponent, amount 400) |

  @SHARD-R1
  Rule: Sacrifices by level

    @probe:one-from-5
    Scenario: Level 5 is the lowest that needs a sacrifice
      Given the cards:
        | name    | level | power |
        | Lesser  | 4     | 1500  |
        | Greater | 5     | 1500  |
      And it is North's turn 3, in the build phase
      And North's hand is Lesser, Greater
      Then North can play "summon Lesser"
      And North cannot play "summon Greater", by SHARD-R1 or SHARD-3.2

    @probe:one-from-5
    Scenario: Level 5 is the lowest that needs a sacrifice, for a set
      Given the cards:
        | name    | level | power |
        | Lesser  | 4     | 1500  |
        | Greater | 5     | 1500  |
      And it is South's turn 4, in the build phase
      And South's hand is Lesser, Greater
      Then South can play "set Lesser"
      And South cannot play "set Greater", by SHARD-R1 or SHARD-3.2

    @probe:one-from-5
    Scenario Outline: Level <level> is the lowest that needs a sacrifice
      Given the option "one_sacrifice_level" is <level>
      And the cards:
        | name    | level   | power |
        | Lesser  | <below> | 1500  |
        | Greater | <level> | 1500  |
      And it is North's turn 3, in the build phase
      And North's hand is Lesser, Greater
      Then North can play "summon Lesser"
      And North cannot play "summon Greater", by SHARD-R1 or SHARD-3.2
      And North can play "set Lesser"
      And North cannot play "set Greater", by SHARD-R1 or SHARD-3.2

      Examples:
        | level | below |
        | 2     | 1     |
        | 3     | 2     |
        | 4     | 3     |
        | 6     | 5     |
        | 7     | 6     |

    @probe:two-from-7
    Scenario: Level 7 is the lowest that needs two sacrifices
      Given the cards:
        | name    | level | power |
        | Lesser  | 6     | 1500  |
        | Greater | 7     | 1500  |
      And it is North's turn 3, in the build phase
      And North's hand is Lesser, Greater
      And North's field is Scout, Hound
      Then North can play "summon Greater sacrificing 1 2"
      And North cannot play "summon Greater sacrificing 1", by SHARD-R1 or SHARD-3.2
      When North plays "summon Lesser", if it is listed
      And North plays "summon Lesser sacrificing 1", if it is listed
      Then North's field has 1 of Lesser

    @probe:two-from-7
    Scenario: Level 7 is the lowest that needs two sacrifices, for a set
      Given the cards:
        | name    | level | power |
        | Lesser  | 6     | 1500  |
        | Greater | 7     | 1500  |
      And it is South's turn 4, in the build phase
      And South's hand is Lesser, Greater
      And South's field is Scout, Hound
      Then South can play "set Greater sacrificing 1 2"
      And South cannot play "set Greater sacrificing 1", by SHARD-R1 or SHARD-3.2
      When South plays "set Lesser", if it is listed
      And South plays "set Lesser sacrificing 1", if it is listed
      Then South's field has 1 of Lesser

    @probe:two-from-7
    Scenario Outline: Level <level> is the lowest that needs two sacrifices
      Given the option "two_sacrifices_level" is <level>
      And the cards:
        | name    | level   | power |
        | Lesser  | <below> | 1500  |
        | Greater | <level> | 1500  |
      And it is North's turn 3, in the build phase
      And North's hand is Lesser, Greater
      And North's field is Scout, Hound
      Then North can play "summon Greater sacrificing 1 2"
      And North cannot play "summon Greater sacrificing 1", by SHARD-R1 or SHARD-3.2
      When North plays "summon Lesser", if it is listed
      And North plays "summon Lesser sacrificing 1", if it is listed
      Then North's field has 1 of Lesser

      Examples:
        | level | below |
        | 5     | 4     |
        | 6     | 5     |
        | 8     | 7     |
        | 9     | 8     |
        | 10    | 9     |
        | 11    | 10    |
        | 12    | 11    |

    @probe:two-at-most
    Scenario: No level needs more than two sacrifices
      Given the cards:
        | name    | level | power |
        | Greater | 12    | 1500  |
      And it is North's turn 3, in the build phase
      And North's hand is Greater
      And North's field is Scout, Hound, Wall
      Then North can play "summon Greater sacrificing 1 2"

    @probe:two-at-most
    Scenario: No level needs more than two sacrifices, for a set
      Given the cards:
        | name    | level | power |
        | Greater | 12    | 1500  |
      And it is South's turn 4, in the build phase
      And South's hand is Greater
      And South's field is Scout, Hound, Wall
      Then South can play "set Greater sacrificing 2 3"

    @probe:exact
    Scenario: Nobody sacrifices more than is needed
      Given it is North's turn 3, in the build phase
      And North's hand is Hound
      And North's field is Scout
      Then North cannot play "summon Hound sacrificing 1", by SHARD-R1 or SHARD-3.2

    @probe:exact
    Scenario: Nobody sacrifices more than is needed, for a set
      Given it is South's turn 4, in the build phase
      And South's hand is Hound
      And South's field is Scout
      Then South cannot play "set Hound sacrificing 1", by SHARD-R1 or SHARD-3.2

  @SHARD-R2
  Rule: The size of a field

    @probe:five-places
    Scenario: A field has 5 places
      # The field is filled by play, since an engine with fewer places could not load it.
      Given it is North's turn 3, in the build phase
      And North's field is Pebble 1..3
      And North's hand is Pebble 4
      And North's deck is Pebble 5..6
      And South's deck is Pebble 10..12
      When North plays "summon Pebble 4", if it is listed
      And the player to act plays "end turn" 2 times
      And North plays "summon Pebble 5", if it is listed
      And the player to act plays "end turn" 2 times
      And North plays "summon Pebble 6", if it is listed
      Then North's field has 5 cards

    @probe:five-places
    Scenario: A field has 5 places, for set creatures too
      Given it is South's turn 4, in the build phase
      And South's field is Pebble 1..3
      And South's hand is Pebble 4
      And South's deck is Pebble 5..6
      And North's deck is Pebble 10..12
      When South plays "set Pebble 4", if it is listed
      And the player to act plays "end turn" 2 times
      And South plays "set Pebble 5", if it is listed
      And the player to act plays "end turn" 2 times
      And South plays "set Pebble 6", if it is listed
      Then South's field has 5 cards

    @probe:five-places
    Scenario Outline: A field has <places> places
      Given the option "creature_places" is <places>
      And it is North's turn 3, in the build phase
      And North's field is Pebble 1..3
      And North's hand is Pebble 4
      And North's deck is Pebble 5..9
      And South's deck is Pebble 10..15
      When North plays "summon Pebble 4", if it is listed
      And the player to act plays "end turn" 2 times
      And North plays "summon Pebble 5", if it is listed
      And the player to act plays "end turn" 2 times
      And North plays "summon Pebble 6", if it is listed
      And the player to act plays "end turn" 2 times
      And North plays "summon Pebble 7", if it is listed
      And the player to act plays "end turn" 2 times
      And North plays "summon Pebble 8", if it is listed
      And the player to act plays "end turn" 2 times
      And North plays "summon Pebble 9", if it is listed
      Then North's field has <places> cards

      Examples:
        | places |
        | 3      |
        | 4      |
        | 6      |
        | 7      |
        | 8      |

    @probe:room-by-sacrifice
    Scenario: A sacrifice makes room on a full field
      Given it is North's turn 3, in the build phase
      And North's field is Pebble 1..3
      And North's hand is Pebble 4
      And North's deck is Pebble 5..8, Giant
      And South's deck is Pebble 10..14
      When North plays "summon Pebble 4", if it is listed
      And the player to act plays "end turn" 2 times
      And North plays "summon Pebble 5", if it is listed
      And the player to act plays "end turn" 2 times
      And North plays "summon Pebble 6", if it is listed
      And the player to act plays "end turn" 2 times
      And North plays "summon Pebble 7", if it is listed
      And the player to act plays "end turn" 2 times
      And North plays "summon Pebble 8", if it is listed
      And the player to act plays "end turn" 2 times
      And North plays "summon Giant sacrificing 1", if it is listed
      And North plays "summon Giant sacrificing 1 2", if it is listed
      And North plays "summon Giant sacrificing 1 2 3", if it is listed
      Then North's field has 1 of Giant

    @probe:room-by-material
    Scenario: A material makes room on a full field
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's field is Pebble 1..3
      And North's hand is Pebble 4
      And North's deck is Pebble 5..8, Shard Fusion
      And South's deck is Pebble 10..14
      And North's fusion deck is Blob
      When North plays "summon Pebble 4", if it is listed
      And the player to act plays "end turn" 2 times
      And North plays "summon Pebble 5", if it is listed
      And the player to act plays "end turn" 2 times
      And North plays "summon Pebble 6", if it is listed
      And the player to act plays "end turn" 2 times
      And North plays "summon Pebble 7", if it is listed
      And the player to act plays "end turn" 2 times
      And North plays "summon Pebble 8", if it is listed
      And the player to act plays "end turn" 2 times
      Then North can play "cast Shard Fusion for Blob"

  @SHARD-R3
  Rule: Creatures and traps in End

    @probe:creature-in-end
    Scenario: A creature may be summoned in End
      Given it is North's turn 3, in the end phase
      And North's hand is Hound
      Then North can play "summon Hound"

    @probe:creature-in-end
    Scenario: A creature may be set in End
      Given it is South's turn 4, in the battle phase
      And South's hand is Hound
      When South plays "end battle"
      Then South can play "set Hound"

    @probe:creature-in-end
    Scenario: Creatures are summoned and set in Build only
      Given the option "summon_in_build_only" is yes
      And it is North's turn 3, in the build phase
      And North's hand is Hound
      Then North can play "summon Hound"
      And North can play "set Hound"
      When North plays "begin battle"
      And North plays "end battle"
      Then North cannot play "summon Hound", by SHARD-R3
      And North cannot play "set Hound", by SHARD-R3

    @probe:trap-in-end
    Scenario: A trap may be set in End
      Given it is North's turn 3, in the end phase
      And North's hand is Pit
      Then North can play "set Pit"

    @probe:trap-in-end
    Scenario: A trap may be set after the battle
      Given it is South's turn 4, in the battle phase
      And South's hand is Alarm
      When South plays "end battle"
      Then South can play "set Alarm"

  @SHARD-R4
  Rule: The position on arrival

    @probe:attack-position
    Scenario: A summon arrives in attack position
      Given it is North's turn 3, in the build phase
      And North's hand is Hound
      When North plays "summon Hound"
      Then North's field is Hound

    @probe:attack-position
    Scenario: A summon arrives in attack position, whatever its Guard
      Given it is South's turn 4, in the build phase
      And South's hand is Wall
      When South plays "summon Wall"
      Then South's field is Wall

    @probe:no-choice
    Scenario: There is no choice of a summon in face-up defense
      Given it is North's turn 3, in the build phase
      And North's hand is Wall
      Then North cannot play "summon Wall in defense", by SHARD-R4

    @probe:no-choice
    Scenario: A summon may also arrive in face-up defense
      Given the option "summon_in_defense" is yes
      And it is North's turn 3, in the build phase
      And North's hand is Wall
      Then North can play "summon Wall"
      And North can play "set Wall"
      When North plays "summon Wall in defense"
      Then North's field is Wall (defense)

  @SHARD-R26
  Rule: The first turn's Battle phase

    @probe:first-battle
    Scenario Outline: The first turn has a Battle phase
      Given it is <binder>'s turn 1, in the build phase
      When <binder> plays "begin battle"
      Then the phase is battle

      Examples:
        | binder |
        | North  |
        | South  |
