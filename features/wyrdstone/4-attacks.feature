@written
Feature: Wyrdstone: attacks

  Background:
    Given the cards:
      | name  | element | cost | attack | health |
      | Wall  | earth   | 2    | 0      | 20     |
      | Reed  | water   | 1    | 0      | 1      |
      | Rat   | death   | 1    | 1      | 3      |
      | Boar  | earth   | 2    | 2      | 9      |
      | Hawk  | air     | 3    | 4      | 7      |
      | Ogre  | fire    | 5    | 5      | 12     |
      | Straw | earth   | 1    | 0      | 4      |
      | Mote  | fire    | 0    | 0      | 1      |
    And North's health is 60
    And South's health is 60

  @WYRD-4.1
  Rule: From left to right

    @WYRD-R4:once-a-round
    Scenario: All of a side's creatures attack
      Given it is North's turn 3
      And North's lanes are Rat, Boar, Hawk
      And South's health is 30
      When the player to act plays "pass" 2 times
      Then South's health is 23

    @WYRD-R2:facing @WYRD-R4:once-a-round
    Scenario: The left creature kills before the right one wins
      Given it is North's turn 3
      And North's lanes are Hawk, Ogre
      And South's lanes are Straw
      And South's health is 5
      When the player to act plays "pass" until the game ends
      Then South's lanes are empty
      And South's health is 0
      And North wins, by WYRD-8.1

    Scenario Outline: In rounds of spells, the left creature kills one of <row> before the right one wins
      # A round of spells has an attack, whenever attacks are made.
      # A row of six that is alike from both ends serves whichever lanes face each other.
      Given the cards:
        | name  | kind  | attack | health | effects                                            |
        | Study | spell |        |        | _ (do energy, target owner, element air, amount 1) |
      And it is North's turn 3
      And North's scrolls are Study
      And South's scrolls are Study
      And North's lanes are Hawk, Ogre
      And South's lanes are <row>
      And South's health is 5
      When the player to act plays "cast Study" until the game ends
      Then North wins, by WYRD-8.1
      And South's lanes has <left> of Straw

      @WYRD-R2:facing
      Examples:
        | row   | left |
        | Straw | 0    |

      @WYRD-R2:six-lanes
      Examples:
        | row                      | left |
        | Straw, _, _, _, _, Straw | 1    |

    @WYRD-R2:facing @WYRD-R2:south-left @WYRD-R4:once-a-round @WYRD-R14:strikes-stop
    Scenario: The left creature wins before the right one kills
      Given it is South's turn 4
      And South's lanes are Ogre, Hawk
      And North's lanes are _, Straw
      And North's health is 5
      When the player to act plays "pass" until the game ends
      Then North's health is 0
      And North's lanes are _, Straw
      And South wins, by WYRD-8.1

    @WYRD-R2:facing @WYRD-R4:once-a-round @WYRD-R13:after-strike @WYRD-R15:dead-no-strike
    Scenario: A death on the left stops the attackers to its right
      Given the cards:
        | name   | attack | health |
        | Martyr | 0      | 2      |
      And the effects:
        | card   | when  | do      | target          |
        | Martyr | death | destroy | enemy-creatures |
      And it is North's turn 3
      And North's lanes are Rat, Boar, Ogre
      And South's lanes are _, Martyr
      And South's health is 30
      When the player to act plays "pass" 2 times
      Then South's health is 29
      And North's lanes are empty
      And South's lanes are empty

    @WYRD-R2:facing @WYRD-R4:turn-end
    Scenario: The preview lists the strikes in order
      Given it is North's turn 3
      And North's lanes are Boar, Ogre, Hawk
      And South's lanes are Wall, _, Straw
      And South's health is 30
      Then North's preview of "pass" is:
        | lane | attacker | target | damage | target health | target falls |
        | 1    | Boar     | Wall   | 2      | 18            | no           |
        | 2    | Ogre     |        | 5      | 25            | no           |
        | 3    | Hawk     | Straw  | 4      | 0             | yes          |

    @WYRD-R4:turn-end
    Scenario: The preview of an empty side has no strike
      Given it is North's turn 3
      And South's lanes are Ogre
      Then North's preview of "pass" is:
        | lane | attacker | target | damage | target health | target falls |

    @WYRD-R2:facing @WYRD-R4:once-a-round @WYRD-R14:strikes-stop
    Scenario Outline: The win comes between the strikes to its left and right: <lanes>
      Given the cards:
        | name   | attack | health |
        | Lancer | 4      | 1      |
      And it is North's turn 3
      And North's lanes are <lanes>
      And South's lanes are Straw, _, Reed
      And South's health is 1
      When the player to act plays "pass" until the game ends
      Then North wins, by WYRD-8.1
      And South's lanes has 0 of Straw
      And South's lanes has 1 of Reed

      Examples:
        | lanes              |
        | Hawk, Rat, Hawk    |
        | Lancer, Ogre, Hawk |
        | Hawk, Hawk, Lancer |

    Scenario Outline: Each of <mage>'s creatures attacks within a round
      # In one of its turns or in both, and at most once in each.
      Given it is <mage>'s turn 3
      And <mage>'s lanes are Rat, Hawk
      And <mage>'s scrolls are Mote
      And <other>'s health is 30
      When <mage> plays "summon Mote in lane 3"
      Then <other>'s health is either 30 or 25
      When <other> plays "pass"
      Then <other>'s health is either 25 or 20

      Examples:
        | mage  | other |
        | North | South |
        | South | North |

    @WYRD-R2:six-lanes @WYRD-R2:facing @WYRD-R4:once-a-round @WYRD-R13:after-strike @WYRD-R15:dead-no-strike
    Scenario Outline: Of <mage>'s six attackers, those left of lane <lane> strike before a death there
      Given the cards:
        | name   | attack | health   | effects                                    |
        | Martyr | 0      | <attack> | death (do destroy, target enemy-creatures) |
        | Imp    | 3      | 1        |                                            |
        | Giant  | 6      | 30       |                                            |
      And it is <mage>'s turn 3
      And <mage>'s lanes are Hawk, Rat, Giant, Boar, Ogre, Imp
      And <other>'s lanes are <lanes>
      And <other>'s health is 30
      When the player to act plays "pass" 2 times
      Then <other>'s health is <health>
      And <mage>'s lanes are empty

      Examples:
        | mage  | other | lane | attack | lanes                 | health |
        | North | South | 1    | 4      | Martyr                | 30     |
        | North | South | 3    | 6      | _, _, Martyr          | 25     |
        | North | South | 4    | 2      | _, _, _, Martyr       | 19     |
        | North | South | 6    | 3      | _, _, _, _, _, Martyr | 12     |

      @WYRD-R2:south-left
      Examples:
        | mage  | other | lane | attack | lanes              | health |
        | South | North | 2    | 1      | _, Martyr          | 26     |
        | South | North | 5    | 5      | _, _, _, _, Martyr | 17     |

    @WYRD-R2:six-lanes @WYRD-R4:once-a-round
    Scenario: The attacks go on past empty lanes and a creature without attack
      Given it is South's turn 4
      And South's lanes are _, Rat, Wall, Boar, _, Hawk
      And North's health is 30
      When the player to act plays "pass" 2 times
      Then North's health is 23

    @WYRD-R2:six-lanes
    Scenario: A creature in the last lane attacks in a round of spells
      Given the cards:
        | name  | kind  | attack | health | effects                                            |
        | Study | spell |        |        | _ (do energy, target owner, element air, amount 1) |
      And it is North's turn 3
      And North's scrolls are Study
      And South's scrolls are Study
      And North's lanes are _, _, _, _, _, Hawk
      And South's health is 30
      When the player to act plays "cast Study" 2 times
      Then South's health is either 26 or 22

    @WYRD-R2:facing @WYRD-R4:once-a-round
    Scenario: The attacks go on past a kill
      Given it is North's turn 3
      And North's lanes are Hawk, Hawk, Boar
      And South's lanes are Straw, Straw
      And South's health is 30
      When the player to act plays "pass" 2 times
      Then South's lanes are empty
      And South's health is 28

    @WYRD-R4:once-a-round
    Scenario: The attacks go on past a stunned creature
      Given it is North's turn 3
      And North's lanes are Wall (effects [stun (turns 3)]), Boar, Hawk
      And South's health is 30
      When the player to act plays "pass" 2 times
      Then South's health is 24

    @WYRD-R4:once-a-round
    Scenario: Wounded creatures and tokens attack, round after round
      Given the cards:
        | name | kind  | attack | health |
        | Wasp | token | 2      | 3      |
      And it is North's turn 3
      And North's lanes are Hawk (wounds 6), Wasp
      And South's health is 30
      When the player to act plays "pass" 6 times
      Then South's health is 12

    @WYRD-R4:once-a-round
    Scenario: A creature with a trait or a poison attacks too
      Given the cards:
        | name   | attack | health | effects                                      |
        | Priest | 1      | 9      | turn-start (do heal, target owner, amount 1) |
      And it is South's turn 4
      And North's health is 30
      And North's lanes are Priest, Boar (effects [poison (amount 1, turns 3)])
      And South's health is 30
      When the player to act plays "pass" 2 times
      Then South's health is 27

    @WYRD-R2:facing @WYRD-R4:turn-end @WYRD-R4:after-scroll @WYRD-R5:at-once @WYRD-R14:strikes-stop
    Scenario: A new creature on the left strikes before an old one
      Given it is North's turn 3
      And North's energy is fire 5
      And North's scrolls are Ogre
      And North's lanes are _, Hawk
      And South's lanes are _, Straw
      And South's health is 5
      When North plays "summon Ogre in lane 1"
      Then North wins, by WYRD-8.1
      And South's lanes are _, Straw

    @WYRD-R4:once-a-round
    Scenario: A summoned creature attacks in the rounds that follow
      Given it is North's turn 3
      And North's energy is air 3
      And North's scrolls are Hawk
      And South's health is 30
      When North plays "summon Hawk in lane 1"
      And the player to act plays "pass" 5 times
      Then South's health is either 18 or 22

    @WYRD-R4:turn-end @WYRD-R4:after-scroll
    Scenario Outline: Every creature attacks after "<action>"
      Given the cards:
        | name      | kind  | effects                             |
        | Mend      | spell | _ (do heal, target owner, amount 1) |
        | Mend Rune | rune  | _ (do heal, target owner, amount 1) |
      And it is South's turn 4
      And South's health is 30
      And South's scrolls are Mote, Mend
      And South's belt is Mend Rune
      And South's lanes are Rat, Hawk
      And North's health is 30
      When South plays "use Mend Rune"
      And South plays "<action>"
      Then North's health is 25

      Examples:
        | action                |
        | pass                  |
        | cast Mend             |
        | summon Mote in lane 3 |

  @WYRD-4.2
  Rule: The facing creature

    @WYRD-R2:facing @WYRD-R4:once-a-round @WYRD-R6:wounds-stay @WYRD-R6:no-strike-back
    Scenario: The creature across takes the strike, and the mage nothing
      Given it is North's turn 3
      And North's lanes are _, Hawk
      And South's lanes are Wall, Wall, Wall
      And South's health is 30
      When the player to act plays "pass" 2 times
      Then South's lanes are Wall, Wall (wounds 4), Wall
      And South's health is 30
      And North's lanes are _, Hawk

    @WYRD-R2:facing @WYRD-R4:once-a-round @WYRD-R6:wounds-stay @WYRD-R6:no-strike-back
    Scenario: Each of South's creatures strikes its own opposite
      Given it is South's turn 4
      And South's lanes are Rat, Boar, Ogre
      And North's lanes are Wall, Wall, Wall
      And North's health is 30
      When the player to act plays "pass" 2 times
      Then North's lanes are Wall (wounds 1), Wall (wounds 2), Wall (wounds 5)
      And North's health is 30

    @WYRD-R2:six-lanes @WYRD-R4:once-a-round
    Scenario Outline: <mage>'s creature in lane <lane> kills the one across a full row
      # The opposite lane has the same number, or is as far from the other end.
      Given it is <mage>'s turn 3
      And <mage>'s lanes are <attacker>
      And <other>'s lanes are <row>
      And <other>'s health is 30
      When the player to act plays "pass" 2 times
      Then <other>'s lanes has 1 of Straw
      And <other>'s lanes has 4 of Wall
      And <other>'s health is 30

      Examples:
        | mage  | other | lane | attacker            | row                                  |
        | North | South | 1    | Hawk                | Straw, 4 x Wall, Straw               |
        | South | North | 2    | _, Hawk             | Wall, Straw, Wall, Wall, Straw, Wall |
        | North | South | 3    | _, _, Hawk          | Wall, Wall, Straw, Straw, Wall, Wall |
        | South | North | 4    | _, _, _, Hawk       | Wall, Wall, Straw, Straw, Wall, Wall |
        | North | South | 5    | _, _, _, _, Hawk    | Wall, Straw, Wall, Wall, Straw, Wall |
        | South | North | 6    | _, _, _, _, _, Hawk | Straw, 4 x Wall, Straw               |

    @WYRD-R2:six-lanes
    Scenario: A full row shields its mage
      Given it is North's turn 3
      And North's lanes are Hawk, Boar
      And North's scrolls are Mote
      And South's lanes are 6 x Wall
      And South's health is 30
      When North plays "summon Mote in lane 3"
      And the player to act plays "pass" 3 times
      Then South's health is 30

    @WYRD-R2:facing @WYRD-R4:once-a-round
    Scenario Outline: <what> takes the strike
      Given the cards:
        | name   | kind  | attack | health | keywords |
        | Twig   | token | 0      | 4      |          |
        | Sentry |       | 0      | 4      | first    |
      And it is North's turn 3
      And North's lanes are Hawk
      And South's lanes are <blocker>
      And South's health is 30
      When the player to act plays "pass" 2 times
      Then South's lanes are empty
      And South's health is 30

      Examples:
        | what                          | blocker                          |
        | A creature that dies of it    | Straw                            |
        | A token                       | Twig                             |
        | A stunned creature            | Straw (effects [stun (turns 3)]) |
        | A creature that strikes first | Sentry                           |

    Scenario Outline: In a round of spells, a strike kills the <blocker> across, in a row of <row>
      # A round of spells has an attack, whenever attacks are made.
      # A row of six that is alike from both ends serves whichever lanes face each other.
      Given the cards:
        | name  | kind  | attack | health | effects                                            |
        | Study | spell |        |        | _ (do energy, target owner, element air, amount 1) |
        | Twig  | token | 0      | 4      |                                                    |
      And it is North's turn 3
      And North's scrolls are Study
      And South's scrolls are Study
      And North's lanes are Hawk
      And South's lanes are <row>
      When the player to act plays "cast Study" 2 times
      Then South's lanes has <left> of <blocker>

      @WYRD-R2:facing
      Examples:
        | blocker | row   | left |
        | Straw   | Straw | 0    |
        | Twig    | Twig  | 0    |

      @WYRD-R2:six-lanes
      Examples:
        | blocker | row                    | left |
        | Straw   | Straw, 4 x Wall, Straw | 1    |
        | Twig    | Twig, 4 x Wall, Twig   | 1    |

    @WYRD-R2:facing @WYRD-R4:once-a-round
    Scenario: A creature that has just been summoned takes the strike
      Given it is South's turn 4
      And South's energy is earth 2
      And South's scrolls are Wall
      And South's health is 30
      And North's lanes are Hawk
      When South plays "summon Wall in lane 1"
      And the player to act plays "pass"
      Then South's health is 30

    @WYRD-R2:facing @WYRD-R4:once-a-round
    Scenario: A weak creature strikes a strong one, and not the mage or a weaker neighbor
      Given it is North's turn 3
      And North's lanes are _, Rat
      And South's lanes are Reed, Wall, Reed
      And South's health is 30
      When the player to act plays "pass" 2 times
      Then South's lanes has 2 of Reed
      And South's health is 30

    @WYRD-R2:facing @WYRD-R4:once-a-round @WYRD-R6:wounds-stay @WYRD-R6:no-strike-back
    Scenario: Two creatures that face each other trade strikes
      Given it is North's turn 3
      And North's lanes are Boar
      And North's health is 30
      And South's lanes are Ogre (wounds 1)
      And South's health is 30
      When the player to act plays "pass" 2 times
      Then North's lanes are Boar (wounds 5)
      And South's lanes are Ogre (wounds 3)
      And North's health is 30
      And South's health is 30

    @WYRD-R2:facing @WYRD-R2:south-left @WYRD-R4:once-a-round @WYRD-R13:after-strike @WYRD-R15:live-targets
    Scenario: A creature that fills a lane during the attacks takes its strike
      Given the cards:
        | name    | attack | health | effects                                                                                          |
        | Seedpod | 0      | 4      | death (do summon, target empty-lane, card Wall), death (do summon, target empty-lane, card Wall) |
      And it is North's turn 3
      And North's lanes are Hawk, Hawk
      And South's lanes are Seedpod
      And South's health is 30
      When the player to act plays "pass" 2 times
      Then South's health is 30
      And South's lanes has 2 of Wall

    Scenario: A side that is filled, however long it is, shields its mage
      Given it is South's turn 4
      And South's scrolls are Wall
      And South's lanes are 3 x Wall
      And South's health is 30
      And North's energy is air 3
      And North's scrolls are Hawk, Mote
      And South's energy is earth 8
      When South plays "summon Wall in lane 4", if it is listed
      And North plays "pass", if it is listed
      And South plays "summon Wall in lane 5", if it is listed
      And North plays "pass", if it is listed
      And South plays "summon Wall in lane 6", if it is listed
      And North plays "pass", if it is listed
      And South plays "summon Wall in lane 7", if it is listed
      And North plays "pass", if it is listed
      And South plays "summon Wall in lane 8", if it is listed
      And South plays "pass", if it is listed
      And North plays "summon Hawk in lane 1"
      And South plays "pass"
      And North plays "summon Mote in lane 2"
      And South plays "pass"
      Then South's health is 30

  @WYRD-4.3
  Rule: An open lane

    @WYRD-R2:facing @WYRD-R4:once-a-round
    Scenario: Creatures in other lanes do not shield the mage
      Given it is North's turn 3
      And North's lanes are _, Hawk
      And South's lanes are Wall, _, Wall
      And South's health is 30
      When the player to act plays "pass" 2 times
      Then South's health is 26
      And South's lanes are Wall, _, Wall

    Scenario: A creature in the second lane does not shield its mage from the first, in a round of spells
      # Lane 1 faces the first lane or the last.
      Given the cards:
        | name  | kind  | attack | health | effects                                            |
        | Study | spell |        |        | _ (do energy, target owner, element air, amount 1) |
      And it is North's turn 3
      And North's scrolls are Study
      And South's scrolls are Study
      And North's lanes are Hawk
      And South's lanes are _, Wall
      And South's health is 30
      When the player to act plays "cast Study" 2 times
      Then South's health is either 26 or 22
      And South's lanes are _, Wall

    @WYRD-R2:facing @WYRD-R4:once-a-round
    Scenario: One lane is blocked and one is open
      Given it is South's turn 4
      And South's lanes are Boar, Ogre
      And North's lanes are Wall
      And North's health is 30
      When the player to act plays "pass" 2 times
      Then North's health is 25

    @WYRD-R4:turn-end @WYRD-R4:after-scroll
    Scenario: A lane that a spell has just cleared is open
      Given the cards:
        | name | kind  | element | cost |
        | Dart | spell | fire    | 2    |
      And the effects:
        | card | do     | target         | amount |
        | Dart | damage | enemy-creature | 3      |
      And it is North's turn 3
      And North's energy is fire 2
      And North's scrolls are Dart
      And North's lanes are Hawk
      And South's lanes are Rat
      When North plays "cast Dart on enemy 1"
      Then South's lanes are empty
      And South's health is 56

    Scenario Outline: With no creature to face, <mage> strikes the other mage
      Given it is <mage>'s turn 3
      And <mage>'s lanes are Hawk
      And <mage>'s scrolls are Mote
      And <mage>'s health is 30
      And <other>'s health is 30
      When <mage> plays "summon Mote in lane 2"
      And <other> plays "pass"
      Then <other>'s health is either 26 or 22
      And <mage>'s health is 30
      And <mage>'s lanes are Hawk, Mote

      Examples:
        | mage  | other |
        | North | South |
        | South | North |

    @WYRD-R2:six-lanes @WYRD-R4:once-a-round
    Scenario: The outer lanes are open, whatever stands between
      Given it is North's turn 3
      And North's lanes are Rat, _, _, _, _, Hawk
      And South's lanes are _, 4 x Reed
      And South's health is 30
      When the player to act plays "pass" 2 times
      Then South's health is 25
      And South's lanes are _, 4 x Reed

    @WYRD-R2:facing @WYRD-R4:once-a-round
    Scenario: A lane that a strike has cleared is open in the next round
      Given it is South's turn 4
      And South's lanes are Hawk
      And North's lanes are Straw
      And North's health is 30
      When the player to act plays "pass" 4 times
      Then North's lanes are empty
      And North's health is 26

    @WYRD-R4:once-a-round
    Scenario: A lane that a rune has cleared is open
      Given the cards:
        | name       | kind | effects                                        |
        | Spark Rune | rune | _ (do damage, target enemy-creature, amount 4) |
      And it is North's turn 3
      And North's belt is Spark Rune
      And North's lanes are Boar
      And South's lanes are Straw
      And South's health is 30
      When North plays "use Spark Rune on enemy 1"
      And the player to act plays "pass" 2 times
      Then South's health is 28

    @WYRD-R2:facing @WYRD-R4:once-a-round @WYRD-R13:after-strike @WYRD-R15:live-targets
    Scenario: A lane that an earlier strike has cleared is open
      Given the cards:
        | name    | attack | health | effects                                       |
        | Blaster | 0      | 1      | death (do damage, target neighbors, amount 4) |
      And it is North's turn 3
      And North's lanes are Rat, Ogre
      And South's lanes are Blaster, Straw
      And South's health is 30
      When the player to act plays "pass" 2 times
      Then South's lanes are empty
      And South's health is 25
