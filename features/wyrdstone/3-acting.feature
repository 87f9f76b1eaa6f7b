@written
Feature: Wyrdstone: acting

  Background:
    # A mage who is healed stays under 20 health, which suits an engine that caps healing.
    Given the cards:
      | name | element | cost | attack | health |
      | Wall | earth   | 2    | 0      | 20     |
      | Rat  | death   | 1    | 1      | 3      |
      | Boar | earth   | 2    | 2      | 9      |
      | Hawk | air     | 3    | 4      | 7      |
      | Ogre | fire    | 5    | 5      | 12     |
    And North's health is 60
    And South's health is 60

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
      And North's health is 6
      And North's belt is Mend Rune
      Then North can only play "use Mend Rune", "pass"
      When North plays "use Mend Rune"
      Then North's health is 10
      And the rune is used
      And North must act
      And North can only play "pass"

    Scenario: No rune after the turn's rune
      Given it is South's turn 4
      And South's belt is Mend Rune
      And the rune is used
      Then South cannot play "use Mend Rune", by WYRD-3.1
      And South can only play "pass"

    @WYRD-R17:belt-of-three
    Scenario: A second rune waits for the next turn
      Given it is North's turn 3
      And North's belt is Mend Rune, Pain Rune
      When North plays "use Mend Rune"
      Then North cannot play "use Pain Rune", by WYRD-3.1
      When North plays "pass"
      And South plays "pass"
      Then the rune is not used
      And North can play "use Pain Rune"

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
      And North's belt is Mend Rune
      Then North cannot play "use Bolt", by WYRD-3.1

    Scenario Outline: The rune of <mage>'s turn is spent, however time passes
      Given it is <mage>'s turn 3
      And <mage>'s belt is Pain Rune
      And <other>'s health is 30
      When <mage> plays "use Pain Rune"
      Then <other>'s health is 27
      And it is <mage>'s turn 3
      And <mage> cannot play "use Pain Rune", by WYRD-3.1 or WYRD-R17
      When <mage> plays "wait 10"
      Then the rune is used

      Examples:
        | mage  | other |
        | North | South |
        | South | North |

    @WYRD-R17:belt-of-three
    Scenario Outline: No second rune follows "use <first>"
      Given the cards:
        | name       | kind | effects                                             |
        | Spark Rune | rune | _ (do damage, target enemy-creature, amount 3)      |
        | Fire Rune  | rune | _ (do energy, target owner, element fire, amount 1) |
      And it is South's turn 4
      And South's belt is <belt>
      And North's lanes are Rat
      When South plays "use <first>"
      Then South cannot play "use Pain Rune", by WYRD-3.1
      And South can only play "pass"

      Examples:
        | first                 | belt                            |
        | Pain Rune             | Pain Rune, Pain Rune            |
        | Spark Rune on enemy 1 | Spark Rune, Pain Rune           |
        | Fire Rune             | Pain Rune, Mend Rune, Fire Rune |

    Scenario: A rune with a target is the turn's rune
      Given the cards:
        | name       | kind | effects                                        |
        | Spark Rune | rune | _ (do damage, target enemy-creature, amount 3) |
      And it is South's turn 4
      And South's belt is Spark Rune
      And North's lanes are Wall
      When South plays "use Spark Rune on enemy 1"
      Then the rune is used

    @WYRD-R17:belt-of-three
    Scenario: Any rune of the belt may be the one
      Given the cards:
        | name     | kind | effects                                  |
        | Jab Rune | rune | _ (do damage, target opponent, amount 1) |
      And it is North's turn 3
      And North's health is 30
      And North's belt is Mend Rune, Pain Rune, Jab Rune
      And South's health is 30
      Then North can only play "use Mend Rune", "use Pain Rune", "use Jab Rune", "pass"
      When North plays "use Jab Rune"
      Then South's health is 29
      And North's belt has 2 of Mend Rune, Pain Rune

    Scenario Outline: The next turns have their rune, after "<action>"
      Given it is North's turn 3
      And the rune is used
      And North's energy is earth 2
      And North's scrolls are Wall
      And North's belt is Pain Rune
      And South's belt is Pain Rune
      When North plays "<action>"
      And South plays "use Pain Rune"
      And South plays "pass"
      Then North can play "use Pain Rune"

      Examples:
        | action                |
        | pass                  |
        | summon Wall in lane 1 |

    @WYRD-R17:belt-of-three
    Scenario: A turn without a rune does not save it for the next
      Given it is North's turn 3
      And North's belt is Mend Rune, Pain Rune
      When the player to act plays "pass" 2 times
      And North plays "use Pain Rune"
      Then North can only play "pass"

    Scenario: A rune that a mage brings is on their belt
      Given the cards:
        | name       | element | cost | attack | health |
        | Flame 1..5 | fire    | 1    | 1      | 1      |
        | Wave 1..5  | water   | 1    | 1      | 1      |
        | Gust 1..5  | air     | 1    | 1      | 1      |
        | Stone 1..5 | earth   | 1    | 1      | 1      |
        | Bone 1..5  | death   | 1    | 1      | 1      |
        | Prism 1..5 | neutral | 1    | 1      | 1      |
      And both bring:
        | school  | fire                                                                |
        | health  | 40                                                                  |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
        | belt    | Pain Rune                                                           |
      When the game starts
      And the coin winner plays "use Pain Rune"
      Then the coin loser's health is 37
      And the coin loser's belt is Pain Rune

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
      And North's earth energy is either 1 or 2
      And South's lanes are empty

    Scenario: A spell is cast
      Given it is South's turn 4
      And South's energy is air 3
      And South's scrolls are Bolt
      And North's health is 30
      When South plays "cast Bolt"
      Then North's health is 27
      And South's air energy is either 1 or 2
      And South's lanes are empty

    Scenario: A rune and a creature in one turn
      Given it is North's turn 3
      And North's health is 6
      And North's energy is earth 2
      And North's scrolls are Wall
      And North's belt is Mend Rune
      When North plays "use Mend Rune"
      And North plays "summon Wall in lane 1"
      Then North's health is 10
      And North's lanes are Wall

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
      And South's lanes are Rat
      Then North can only play "use Fire Rune", "pass"
      When North plays "use Fire Rune"
      Then North can only play "cast Dart on enemy 1", "pass"
      When North plays "cast Dart on enemy 1"
      Then South's lanes are empty
      And North's energy is either empty or fire 1, water 1, air 1, earth 1, death 1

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

    @WYRD-R2:six-lanes @WYRD-R2:any-lane @WYRD-R2:empty-lane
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

    @WYRD-R24:any-case
    Scenario: Case does not matter in an action
      Given it is North's turn 3
      And North's energy is earth 2
      And North's scrolls are Wall
      When North plays "SUMMON wall IN Lane 1"
      Then North's lanes are Wall

    @WYRD-R24:quotation-marks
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
      And North's health is 6
      And South's lanes are Wall
      Then North can play "cast "7 Sisters" on enemy 1"
      When North plays "use "Pile on Rune""
      And North plays "summon "Man in Black" in lane 1"
      Then North's lanes are Man in Black
      And North's health is 7

    Scenario: Only a scroll of the deck is played
      Given it is South's turn 4
      And South's energy is earth 2
      And South's scrolls are Wall
      And South's lanes are Boar
      Then South can play "summon Wall in lane 2"
      And South cannot play "summon Boar in lane 2", by WYRD-1.4 or WYRD-3.2

    Scenario: Any scroll of the deck may be the one, and it alone is played
      Given it is North's turn 3
      And North's energy is fire 5, water 5, air 5, earth 5, death 5
      And North's scrolls are Rat, Boar, Hawk, Ogre, Wall
      Then North can play "summon Rat in lane 1"
      And North can play "summon Hawk in lane 1"
      And North can play "summon Ogre in lane 1"
      When North plays "summon Wall in lane 1"
      Then North's lanes are Wall

    Scenario: A rune and a spell in South's turn
      Given it is South's turn 4
      And South's health is 6
      And South's energy is air 2
      And South's scrolls are Bolt
      And South's belt is Mend Rune
      And North's health is 6
      When South plays "use Mend Rune"
      And South plays "cast Bolt"
      Then South's health is 10
      And North's health is 3

    Scenario Outline: A spell acts on the creature that <mage> names
      Given it is <mage>'s turn 3
      And <mage>'s energy is fire 2
      And <mage>'s scrolls are Dart
      And <mage>'s lanes are _, _, Wall
      And <other>'s lanes are Wall, Rat
      When <mage> plays "cast Dart on enemy 2"
      Then <other>'s lanes are Wall

      Examples:
        | mage  | other |
        | North | South |
        | South | North |

    @WYRD-R2:six-lanes
    Scenario: A spell needs no room in the lanes
      Given it is North's turn 3
      And North's energy is air 2
      And North's scrolls are Bolt
      And North's lanes are 6 x Wall
      Then North can play "cast Bolt"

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

    Scenario Outline: <mage> summons <creature>, and the turn is over
      Given the cards:
        | name   | element | cost | costs           | attack | health |
        | Mote   | fire    | 0    |                 | 0      | 1      |
        | Geyser | neutral |      | fire 1, water 1 | 0      | 9      |
      And it is <mage>'s turn 3
      And <mage>'s energy is fire 8, water 8, air 8, earth 8, death 8
      And <mage>'s scrolls are Wall, Mote, Geyser
      When <mage> plays "summon <creature> in lane 1"
      Then <other> must act
      And <mage> cannot play "summon Mote in lane 2", by WYRD-3.3 or WYRD-3.2 or WYRD-1.1
      And <mage> cannot play "pass", by WYRD-3.3 or WYRD-1.1

      Examples:
        | mage  | other | creature |
        | North | South | Wall     |
        | South | North | Wall     |
        | North | South | Mote     |
        | South | North | Geyser   |

    Scenario Outline: "<action>" ends the turn after a rune too
      Given the cards:
        | name      | kind  | element | cost | effects                                              |
        | Pain Rune | rune  |         |      | _ (do damage, target opponent, amount 3)             |
        | Jab       | spell | air     | 0    | _ (do damage, target opponent, amount 1)             |
        | Dart      | spell | fire    | 2    | _ (do damage, target enemy-creature, amount 3)       |
        | Surge     | spell | water   | 1    | _ (do energy, target owner, element water, amount 3) |
      And it is South's turn 4
      And South's energy is fire 5, water 5, air 5, earth 5, death 5
      And South's scrolls are <scroll>
      And South's belt is Pain Rune
      And North's lanes are Rat
      When South plays "use Pain Rune"
      And South plays "<action>"
      Then North must act

      Examples:
        | scroll | action                |
        | Wall   | summon Wall in lane 1 |
        | Jab    | cast Jab              |
        | Dart   | cast Dart on enemy 1  |
        | Surge  | cast Surge            |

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

    Scenario: A mage who could play may pass, and keeps everything
      Given it is South's turn 4
      And South's energy is earth 2
      And South's scrolls are Wall
      And South's belt is Mend Rune
      When South plays "pass"
      Then it is North's turn
      And the turn is either 4 or 5
      And South's energy is either earth 2 or fire 1, water 1, air 1, earth 3, death 1
      And North's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    Scenario: A pass after a rune
      Given it is North's turn 3
      And North's belt is Mend Rune
      When North plays "use Mend Rune"
      And North plays "pass"
      Then it is South's turn

    Scenario: Passing again and again costs nothing
      Given it is North's turn 3
      And North's health is 30
      And North's energy is earth 2
      And North's scrolls are Wall
      And South's health is 30
      When the player to act plays "pass" 20 times
      Then the game goes on
      And North's health is 30
      And South's health is 30
      And North can play "summon Wall in lane 1"
