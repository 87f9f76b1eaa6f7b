Feature: Wyrdstone: acting

  Background:
    Given the cards:
      | name | element | cost | attack | health |
      | Wall | earth   | 2    | 0      | 20     |
      | Rat  | death   | 1    | 1      | 3      |
      | Boar | earth   | 2    | 2      | 9      |
      | Hawk | air     | 3    | 4      | 7      |
      | Ogre | fire    | 5    | 5      | 12     |

  @WYRD-3.1
  Rule: One rune

    Background:
      Given the cards:
        | name      | kind |
        | Mend Rune | rune |
        | Pain Rune | rune |
      And the effects:
        | card      | do     | target   | amount |
        | Mend Rune | heal   | owner    | 4      |
        | Pain Rune | damage | opponent | 3      |

    Scenario: A rune works, and the turn goes on
      Given it is North's turn 3
      And North's health is 30
      And North's belt is Mend Rune
      Then North can only play "use Mend Rune", "pass"
      When North plays "use Mend Rune"
      Then North's health is 34
      And the rune is used
      And North must act
      And North can only play "pass"

    Scenario: No rune after the turn's rune
      Given it is South's turn 4
      And South's belt is Mend Rune
      And the rune is used
      Then South cannot play "use Mend Rune", by WYRD-3.1
      And South can only play "pass"

    @WYRD-R17
    Scenario: A second rune waits for the next turn
      Given it is North's turn 3
      And North's belt is Mend Rune, Pain Rune
      When North plays "use Mend Rune"
      Then North cannot play "use Pain Rune", by WYRD-3.1
      When North plays "pass"
      And South plays "pass"
      Then the rune is not used
      And North can only play "use Pain Rune", "pass"

    Scenario: One mage's rune does not count against the other
      Given it is North's turn 3
      And North's belt is Mend Rune
      And South's belt is Pain Rune
      When North plays "use Mend Rune"
      And North plays "pass"
      Then South can only play "use Pain Rune", "pass"

    Scenario: A rune must be on the mage's own belt
      Given it is North's turn 3
      And North's belt is Mend Rune
      And South's belt is Pain Rune
      Then North cannot play "use Pain Rune", by WYRD-3.1

    Scenario: A scroll is no rune
      Given the cards:
        | name | kind  | element | cost |
        | Bolt | spell | air     | 2    |
      And the effects:
        | card | do     | target   | amount |
        | Bolt | damage | opponent | 3      |
      And it is North's turn 3
      And North's energy is air 2
      And North's scrolls are Bolt
      Then North cannot play "use Bolt", by WYRD-3.1

  @WYRD-3.2
  Rule: One scroll

    Background:
      Given the cards:
        | name      | kind  | element | cost |
        | Bolt      | spell | air     | 2    |
        | Dart      | spell | fire    | 2    |
        | Mend Rune | rune  |         |      |
      And the effects:
        | card      | do     | target         | amount |
        | Bolt      | damage | opponent       | 3      |
        | Dart      | damage | enemy-creature | 3      |
        | Mend Rune | heal   | owner          | 4      |

    Scenario: A creature is summoned
      Given it is North's turn 3
      And North's energy is earth 3
      And North's scrolls are Wall
      When North plays "summon Wall in lane 1"
      Then North's lanes are Wall
      And North's energy is earth 1
      And South's lanes are empty

    Scenario: A spell is cast
      Given it is South's turn 4
      And South's energy is air 3
      And South's scrolls are Bolt
      And North's health is 30
      When South plays "cast Bolt"
      Then North's health is 27
      And South's energy is air 1
      And South's lanes are empty

    Scenario: A rune and a creature in one turn
      Given it is North's turn 3
      And North's health is 30
      And North's energy is earth 2
      And North's scrolls are Wall
      And North's belt is Mend Rune
      When North plays "use Mend Rune"
      And North plays "summon Wall in lane 2"
      Then North's health is 34
      And North's lanes are _, Wall

    Scenario: A rune pays for the spell that follows
      Given the cards:
        | name      | kind |
        | Fire Rune | rune |
      And the effects:
        | card      | do     | target | element | amount |
        | Fire Rune | energy | owner  | fire    | 2      |
      And it is North's turn 3
      And North's scrolls are Dart
      And North's belt is Fire Rune
      And South's lanes are Wall
      Then North can only play "use Fire Rune", "pass"
      When North plays "use Fire Rune"
      Then North can only play "cast Dart on enemy 1", "pass"
      When North plays "cast Dart on enemy 1"
      Then South's lanes are Wall (wounds 3)
      And North's energy is empty

    Scenario: A creature is not cast, and a spell is not summoned
      Given the cards:
        | name | kind  | attack | health |
        | Wasp | token | 2      | 3      |
      And it is North's turn 3
      And North's energy is earth 2, air 2
      And North's scrolls are Wall, Bolt
      And North's belt is Mend Rune
      Then North cannot play "cast Wall", by WYRD-3.2
      And North cannot play "summon Bolt in lane 1", by WYRD-3.2
      And North cannot play "cast Mend Rune", by WYRD-3.2 or WYRD-1.4
      And North cannot play "summon Wasp in lane 1", by WYRD-3.2 or WYRD-1.4

    @WYRD-R2 @WYRD-R19
    Scenario: Everything that a mage may choose
      Given the cards:
        | name       | kind |
        | Spark Rune | rune |
      And the effects:
        | card       | do     | target   | amount |
        | Spark Rune | damage | creature | 3      |
      And it is North's turn 3
      And North's energy is fire 2, air 2, earth 2
      And North's scrolls are Wall, Hawk, Bolt, Dart
      And North's belt is Spark Rune
      And North's lanes are Rat, _, Rat, Rat, Rat
      And South's lanes are _, Boar
      Then North can only play "summon Wall in lane 2", "summon Wall in lane 6", "cast Bolt", "cast Dart on enemy 2", "use Spark Rune on own 1", "use Spark Rune on own 3", "use Spark Rune on own 4", "use Spark Rune on own 5", "use Spark Rune on enemy 2", "pass"

    Scenario: Case does not matter in an action
      Given it is North's turn 3
      And North's energy is earth 2
      And North's scrolls are Wall
      When North plays "SUMMON wall IN Lane 2"
      Then North's lanes are _, Wall

    Scenario: A name that could be misread is written in quotation marks
      Given the cards:
        | name         | kind  | element | cost | attack | health |
        | Man in Black |       | death   | 0    | 0      | 5      |
        | 7 Sisters    | spell | air     | 0    |        |        |
        | Pile on Rune | rune  |         |      |        |        |
      And the effects:
        | card         | do     | target   | amount |
        | 7 Sisters    | damage | creature | 1      |
        | Pile on Rune | heal   | owner    | 1      |
      And it is North's turn 3
      And North's scrolls are Man in Black, 7 Sisters
      And North's belt is Pile on Rune
      And South's lanes are Wall
      Then North can play "cast "7 Sisters" on enemy 1"
      When North plays "use "Pile on Rune""
      And North plays "summon "Man in Black" in lane 2"
      Then North's lanes are _, Man in Black
      And North's health is 61

  @WYRD-3.3
  Rule: A scroll ends the turn

    Scenario Outline: Nothing follows "<action>"
      Given the cards:
        | name      | kind  | element | cost |
        | Bolt      | spell | air     | 2    |
        | Mend Rune | rune  |         |      |
      And the effects:
        | card      | do     | target   | amount |
        | Bolt      | damage | opponent | 3      |
        | Mend Rune | heal   | owner    | 4      |
      And it is North's turn 3
      And North's energy is earth 9, air 9
      And North's scrolls are Wall, Bolt
      And North's belt is Mend Rune
      When North plays "<action>"
      Then it is South's turn
      And South must act
      And North cannot play "summon Wall in lane 2", by WYRD-3.3 or WYRD-3.2 or WYRD-1.1
      And North cannot play "cast Bolt", by WYRD-3.3 or WYRD-3.2 or WYRD-1.1
      And North cannot play "use Mend Rune", by WYRD-3.3 or WYRD-1.1

      Examples:
        | action                |
        | summon Wall in lane 1 |
        | cast Bolt             |

  @WYRD-3.4
  Rule: Passing

    Background:
      Given the cards:
        | name      | kind |
        | Mend Rune | rune |
      And the effects:
        | card      | do   | target | amount |
        | Mend Rune | heal | owner  | 4      |

    Scenario: A mage with nothing to play passes
      Given it is North's turn 3
      Then North can only play "pass"
      When North plays "pass"
      Then it is South's turn

    @WYRD-R3 @WYRD-R8
    Scenario: A mage who could play may pass, and keeps everything
      Given it is South's turn 4
      And South's energy is earth 2
      And South's scrolls are Wall
      And South's belt is Mend Rune
      When South plays "pass"
      Then it is North's turn 5
      And North's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    Scenario: A pass after a rune
      Given it is North's turn 3
      And North's belt is Mend Rune
      When North plays "use Mend Rune"
      And North plays "pass"
      Then it is South's turn

  @WYRD-3.5
  Rule: Running out of time

    Scenario: 59 seconds are in time
      Given it is North's turn 3
      When North plays "wait 59"
      Then the clock is 59
      And the game goes on
      And North can play "pass"
      And nothing else changed

    @WYRD-3.6
    Scenario Outline: <slow> loses after 61 seconds
      Given the option "training_center" is no
      And it is <slow>'s turn 3
      When <slow> plays "wait 61"
      Then <other> wins, by WYRD-3.5
      And nothing else changed

      Examples:
        | slow  | other |
        | North | South |
        | South | North |

    @WYRD-3.6 @WYRD-R18
    Scenario: The 60th second loses, before any creature attacks
      Given the option "training_center" is no
      And it is North's turn 3
      And North's lanes are Ogre
      And South's health is 1
      When North plays "wait 60"
      Then South wins, by WYRD-3.5
      And North cannot play "pass", by WYRD-3.5
      And nothing else changed

    Scenario: Every turn has its own time
      Given it is North's turn 3
      When North plays "wait 59"
      And North plays "pass"
      And South plays "wait 59"
      And South plays "pass"
      And North plays "wait 59"
      Then the game goes on
      And North must act

  @WYRD-3.6
  Rule: The Training Center

    Scenario: Running out of time skips the turn
      Given the option "training_center" is yes
      And it is North's turn 3
      And North's energy is earth 2
      And North's scrolls are Wall
      When North plays "wait 61"
      Then the game goes on
      And it is South's turn
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And North's energy is earth 2
      And North's lanes are empty

    Scenario: 59 seconds skip nothing
      Given the option "training_center" is yes
      And it is North's turn 3
      When North plays "wait 59"
      Then North must act
      And the clock is 59
      And nothing else changed

    @WYRD-R3 @WYRD-R18
    Scenario: The 60th second skips the turn
      Given the option "training_center" is yes
      And it is South's turn 4
      And the clock is 59
      When South plays "wait 1"
      Then the clock is 0
      And it is North's turn 5
      And North's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R3 @WYRD-R18
    Scenario: A long wait skips only one turn
      Given the option "training_center" is yes
      And it is North's turn 3
      When North plays "wait 150"
      Then the clock is 0
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed
