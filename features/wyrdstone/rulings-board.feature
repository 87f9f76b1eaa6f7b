Feature: Wyrdstone: rulings on health, lanes and turns

  Background:
    Given the cards:
      | name        | element | cost | attack | health |
      | Wall        | earth   | 2    | 0      | 20     |
      | Reed        | water   | 1    | 0      | 1      |
      | Rat         | death   | 1    | 1      | 3      |
      | Boar        | earth   | 2    | 2      | 9      |
      | Hawk        | air     | 3    | 4      | 7      |
      | Ogre        | fire    | 5    | 5      | 12     |
      | Flame 1..21 | fire    | 1    | 1      | 1      |
      | Wave 1..21  | water   | 1    | 1      | 1      |
      | Gust 1..21  | air     | 1    | 1      | 1      |
      | Stone 1..21 | earth   | 1    | 1      | 1      |
      | Bone 1..21  | death   | 1    | 1      | 1      |
      | Prism 1..21 | neutral | 1    | 1      | 1      |
    And North's health is 60
    And South's health is 60

  @WYRD-R1
  Rule: Health

    Scenario: A mage starts with 60 health unless they bring another number
      Given North brings:
        | school  | fire                                                                |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      And South brings:
        | school  | fire                                                                |
        | health  | 1                                                                   |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      When the game starts
      Then North's health is 60
      And South's health is 1
      And the game goes on

    @WYRD-R17
    Scenario Outline: A mage with <before> health is healed to <after>
      Given the cards:
        | name      | kind |
        | Mend Rune | rune |
      And the effects:
        | card      | do   | target | amount |
        | Mend Rune | heal | owner  | 4      |
      And it is North's turn 3
      And North's health is <before>
      And North's belt is Mend Rune
      When North plays "use Mend Rune"
      Then North's health is <after>
      And North's belt is empty
      And nothing else changed

      Examples:
        | before    | after      |
        | 1         | 5          |
        | 60        | 64         |
        | 999999998 | 1000000000 |

    @WYRD-R17
    Scenario Outline: Healing 3 on a creature with <before> wounds
      Given the cards:
        | name       | kind |
        | Salve Rune | rune |
      And the effects:
        | card       | do   | target   | amount |
        | Salve Rune | heal | creature | 3      |
      And it is North's turn 3
      And North's lanes are Boar (wounds <before>)
      And North's belt is Salve Rune
      When North plays "use Salve Rune on own 1"
      Then North's lanes are Boar (wounds <after>)
      And North's belt is empty
      And nothing else changed

      Examples:
        | before | after |
        | 4      | 1     |
        | 3      | 0     |
        | 2      | 0     |
        | 0      | 0     |

    @WYRD-R17
    Scenario: One effect heals both mages
      Given the cards:
        | name       | kind |
        | Feast Rune | rune |
      And the effects:
        | card       | do   | target | amount |
        | Feast Rune | heal | both   | 2      |
      And it is North's turn 3
      And North's health is 10
      And North's belt is Feast Rune
      When North plays "use Feast Rune"
      Then North's health is 12
      And South's health is 62
      And North's belt is empty
      And nothing else changed

    @WYRD-R4
    Scenario: A mage's health stops at 0
      Given it is North's turn 3
      And North's lanes are Ogre
      And South's health is 2
      When North plays "pass"
      Then South's health is 0
      And North wins, by WYRD-8.1
      And nothing else changed

    @WYRD-R4
    Scenario: With the option, a mage's health goes below 0
      Given the option "health_below_zero" is yes
      And the cards:
        | name  | element | cost | attack | health |
        | Giant | earth   | 5    | 7      | 20     |
      And it is North's turn 3
      And North's lanes are Giant
      And South's health is 2
      When North plays "pass"
      Then South's health is -5
      And North wins, by WYRD-8.1

    @WYRD-R17
    Scenario Outline: Under a cap of 60, healing 4 takes a mage from <before> to <after>
      Given the option "health_cap" is 60
      And the cards:
        | name      | kind |
        | Mend Rune | rune |
      And the effects:
        | card      | do   | target | amount |
        | Mend Rune | heal | owner  | 4      |
      And it is North's turn 3
      And North's health is <before>
      And North's belt is Mend Rune
      When North plays "use Mend Rune"
      Then North's health is <after>

      Examples:
        | before | after |
        | 55     | 59    |
        | 57     | 60    |
        | 60     | 60    |
        | 70     | 70    |

  @WYRD-R2
  Rule: Lanes

    @WYRD-R3 @WYRD-R4 @WYRD-R8
    Scenario: Any of six lanes
      Given it is North's turn 3
      And North's energy is earth 2
      And North's scrolls are Wall
      And South's lanes are Rat
      Then North can only play "summon Wall in lane 1", "summon Wall in lane 2", "summon Wall in lane 3", "summon Wall in lane 4", "summon Wall in lane 5", "summon Wall in lane 6", "pass"
      And North cannot play "summon Wall in lane 7", by WYRD-R2
      When North plays "summon Wall in lane 6"
      Then North's lanes are _, _, _, _, _, Wall
      And North's energy is empty
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    Scenario: A lane holds one creature
      Given it is South's turn 4
      And South's energy is earth 2
      And South's scrolls are Wall
      And South's lanes are Rat, _, Rat, Rat, _, Rat
      Then South cannot play "summon Wall in lane 1", by WYRD-R2
      And South cannot play "summon Wall in lane 6", by WYRD-R2
      And South can only play "summon Wall in lane 2", "summon Wall in lane 5", "pass"

    Scenario: A full side can still cast
      Given the cards:
        | name | kind  | element | cost |
        | Bolt | spell | air     | 2    |
      And the effects:
        | card | do     | target   | amount |
        | Bolt | damage | opponent | 3      |
      And it is North's turn 3
      And North's energy is earth 2, air 2
      And North's scrolls are Wall, Bolt
      And North's lanes are 6 x Rat
      Then North can only play "cast Bolt", "pass"

    @WYRD-R3 @WYRD-R4 @WYRD-R6 @WYRD-R8
    Scenario: Lanes of the same number face each other
      Given it is North's turn 3
      And North's lanes are Rat, _, _, _, _, Ogre
      And South's lanes are Wall, _, _, _, _, Boar
      When North plays "pass"
      Then South's lanes are Wall (wounds 1), _, _, _, _, Boar (wounds 5)
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    Scenario: A board of three lanes
      Given the option "lanes" is 3
      And it is North's turn 3
      And North's energy is earth 2
      And North's scrolls are Wall
      Then North can only play "summon Wall in lane 1", "summon Wall in lane 2", "summon Wall in lane 3", "pass"
      And North cannot play "summon Wall in lane 4", by WYRD-R2

    @WYRD-R3 @WYRD-R4 @WYRD-R6 @WYRD-R8
    Scenario: A board of eight lanes
      Given the cards:
        | name   | attack | health |
        | Archer | 0      | 3      |
      And the effects:
        | card   | when       | do     | target   | amount |
        | Archer | turn-start | damage | opponent | 2      |
      And the option "lanes" is 8
      And it is North's turn 3
      And North's energy is earth 2
      And North's scrolls are Wall
      And North's lanes are 6 x Reed, _, Hawk
      And South's lanes are _, _, _, _, _, _, _, Archer
      Then North can only play "summon Wall in lane 7", "pass"
      And North cannot play "summon Wall in lane 9", by WYRD-R2
      When North plays "pass"
      Then South's lanes are empty
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R4
    Scenario: The others keep their lanes when a creature dies
      Given it is North's turn 3
      And North's lanes are Rat
      And South's lanes are Reed, Wall
      When North plays "pass"
      Then South's lanes are _, Wall

  @WYRD-R3
  Rule: Counting turns

    @WYRD-R8
    Scenario: Each mage's turn has its own number
      Given it is North's turn 3
      When North plays "pass"
      Then it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed
      When South plays "pass"
      Then it is North's turn 5
      And North's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    Scenario: A round has one number for both turns
      Given the option "count_rounds" is yes
      And it is North's turn 3
      When North plays "pass"
      Then it is South's turn 3
      And the round is ending
      When South plays "pass"
      Then it is North's turn 4
      And the round is not ending

    Scenario: The first round is whole, whoever starts
      Given the option "count_rounds" is yes
      And both bring:
        | school  | fire                                                                |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      When the game starts
      And the player to act plays "pass"
      Then it is the coin loser's turn 1
      When the player to act plays "pass"
      Then it is the coin winner's turn 2

    @WYRD-R7 @WYRD-R8
    Scenario: The Wrath strikes in a round's second turn
      Given the option "count_rounds" is yes
      And it is South's turn 51
      When South plays "pass"
      Then it is North's turn 51
      And North's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed
      When North plays "pass"
      Then North's health is 58
      And South's health is 58
      And it is South's turn 52
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R7 @WYRD-R8
    Scenario: An early Wrath strikes in a round's first turn
      Given the option "count_rounds" is yes
      And the option "wrath_first" is yes
      And it is South's turn 49
      And the round is ending
      When South plays "pass"
      Then North's health is 59
      And South's health is 59
      And it is North's turn 50
      And North's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed
      When North plays "pass"
      Then it is South's turn 50
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R7 @WYRD-R8
    Scenario: Both mages play round 70
      Given the option "count_rounds" is yes
      And it is North's turn 70
      When North plays "pass"
      Then the game goes on
      And it is South's turn 70
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed
      When South plays "pass"
      Then North's health is 39
      And South's health is 39
      And the game ends in a draw, by WYRD-8.3
      And nothing else changed

  @WYRD-R7
  Rule: The moment of the Wrath

    @WYRD-R4
    Scenario: The attacks come before it
      Given it is North's turn 55
      And North's lanes are Hawk
      And North's health is 1
      And South's health is 4
      When North plays "pass"
      Then South's health is 0
      And North wins, by WYRD-8.1
      And nothing else changed

    @WYRD-R3
    Scenario: It follows a scroll, and comes before the next turn's healing
      Given the cards:
        | name   | kind  |
        | Prayer | skill |
      And the effects:
        | card   | when       | do   | target | amount |
        | Prayer | turn-start | heal | owner  | 2      |
      And it is North's turn 52
      And North's energy is earth 2
      And North's scrolls are Wall
      And South's health is 3
      And South's skills are Prayer
      When North plays "summon Wall in lane 1"
      Then North's lanes are Wall
      And North's energy is empty
      And North's health is 57
      And South's health is 0
      And North wins, by WYRD-7.2
      And the turn is 52
      And nothing else changed

    @WYRD-3.6 @WYRD-R3 @WYRD-R8 @WYRD-R18
    Scenario: It follows a skipped turn
      Given the option "training_center" is yes
      And it is North's turn 50
      When North plays "wait 60"
      Then North's health is 59
      And South's health is 59
      And it is South's turn 51
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R1 @WYRD-R17
    Scenario: A rune does not bring it on
      Given the cards:
        | name      | kind |
        | Mend Rune | rune |
      And the effects:
        | card      | do   | target | amount |
        | Mend Rune | heal | owner  | 4      |
      And it is North's turn 60
      And North's belt is Mend Rune
      When North plays "use Mend Rune"
      Then North's health is 64
      And North's belt is empty
      And nothing else changed

    @WYRD-R3
    Scenario: The Wrath of turn 70 can still decide the battle
      Given it is South's turn 70
      And North's health is 22
      And South's health is 21
      When South plays "pass"
      Then North's health is 1
      And South's health is 0
      And North wins, by WYRD-7.2
      And nothing else changed

    @WYRD-R3
    Scenario: The Wrath of turn 70 can still kill both
      Given it is South's turn 70
      And North's health is 21
      And South's health is 21
      When South plays "pass"
      Then the game ends in a draw, by WYRD-7.3

    @WYRD-R3 @WYRD-R8
    Scenario: An early Wrath opens turn 50
      Given the option "wrath_first" is yes
      And it is South's turn 48
      When South plays "pass"
      Then it is North's turn 49
      And North's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed
      When North plays "pass"
      Then North's health is 59
      And South's health is 59
      And it is South's turn 50
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R3
    Scenario: An early Wrath kills before the income
      Given the option "wrath_first" is yes
      And it is North's turn 51
      And South's health is 3
      When North plays "pass"
      Then it is South's turn 52
      And North's health is 57
      And South's health is 0
      And North wins, by WYRD-7.2
      And nothing else changed

    @WYRD-R3 @WYRD-R8
    Scenario: With an early Wrath, turn 70 is not played
      Given the option "wrath_first" is yes
      And it is South's turn 68
      When South plays "pass"
      Then North's health is 40
      And South's health is 40
      And the game goes on
      And it is North's turn 69
      And North's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed
      When North plays "pass"
      Then it is South's turn 70
      And North's health is 19
      And South's health is 19
      And the game ends in a draw, by WYRD-8.3
      And nothing else changed

  @WYRD-R8
  Rule: Whose turn starts

    Background:
      Given the cards:
        | name   | kind     |
        | Prayer | skill    |
        | Amulet | artifact |
      And the effects:
        | card   | when       | do   | target | amount |
        | Prayer | turn-start | heal | owner  | 2      |
        | Amulet | turn-start | heal | owner  | 3      |

    Scenario: A coin picks who starts
      Given both bring:
        | school  | fire                                                                |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      Then either player can win the coin

    @WYRD-R1
    Scenario: Turn 1 has its steps, for the coin winner alone
      Given both bring:
        | school    | fire                                                                |
        | scrolls   | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
        | skills    | Prayer                                                              |
        | artifacts | Amulet                                                              |
      When the game starts
      Then it is the coin winner's turn 1
      And the coin winner's energy is fire 8, water 5, air 5, earth 5, death 5
      And the coin winner's health is 65
      And the coin loser's energy is fire 7, water 4, air 4, earth 4, death 4
      And the coin loser's health is 60

    @WYRD-R3
    Scenario: The other side gets none of the five steps
      Given the cards:
        | name   | attack | health |
        | Archer | 0      | 3      |
      And the effects:
        | card   | when       | do     | target   | amount |
        | Archer | turn-start | damage | opponent | 2      |
      And it is North's turn 3
      And North's effects are poison (amount 1, turns 2)
      And North's lanes are Archer (effects [poison (amount 1, turns 2)])
      And North's skills are Prayer
      And North's artifacts are Amulet
      When North plays "pass"
      Then it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R1
    Scenario Outline: The <kind>s trigger in the order <loadout>
      Given the cards:
        | name    | kind   | effects                                                |
        | Scourge | <kind> | turn-start (do damage, target own-creatures, amount 2) |
        | Balm    | <kind> | turn-start (do heal, target own-creatures, amount 2)   |
      And it is North's turn 3
      And South's lanes are Wall
      And South's <kind>s are <loadout>
      When North plays "pass"
      Then South's lanes are <after>

      Examples:
        | kind     | loadout       | after           |
        | skill    | Scourge, Balm | Wall            |
        | skill    | Balm, Scourge | Wall (wounds 2) |
        | artifact | Scourge, Balm | Wall            |
        | artifact | Balm, Scourge | Wall (wounds 2) |
