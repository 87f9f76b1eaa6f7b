Feature: Wyrdstone: rulings on the clock, targets, secrets and limits

  Background:
    Given the cards:
      | name | element | cost | attack | health |
      | Wall | earth   | 2    | 0      | 20     |
      | Rat  | death   | 1    | 1      | 3      |
      | Boar | earth   | 2    | 2      | 9      |
      | Hawk | air     | 3    | 4      | 7      |
      | Ogre | fire    | 5    | 5      | 12     |
    And North's health is 60
    And South's health is 60

  @WYRD-R18
  Rule: The clock

    Scenario: Waits add up
      Given it is North's turn 3
      And the clock is 20
      When North plays "wait 30"
      And North plays "wait 9"
      Then the clock is 59
      And the game goes on
      And nothing else changed

    @WYRD-3.6
    Scenario Outline: <first> seconds and <second> more are too many
      Given the option "training_center" is no
      And it is North's turn 3
      When North plays "wait <first>"
      Then the game goes on
      When North plays "wait <second>"
      Then South wins, by WYRD-3.5
      And nothing else changed

      Examples:
        | first | second |
        | 59    | 1      |
        | 1     | 59     |
        | 59    | 65535  |

    @WYRD-3.6
    Scenario: A rune does not reset it
      Given the cards:
        | name      | kind |
        | Mend Rune | rune |
      And the effects:
        | card      | do   | target | amount |
        | Mend Rune | heal | owner  | 4      |
      And the option "training_center" is no
      And it is North's turn 3
      And North's belt is Mend Rune
      When North plays "wait 59"
      And North plays "use Mend Rune"
      Then the clock is 59
      When North plays "wait 1"
      Then South wins, by WYRD-3.5

    @WYRD-R1 @WYRD-R3 @WYRD-R8
    Scenario: It starts at 0, after the start of the turn
      Given the cards:
        | name   | kind  |
        | Prayer | skill |
      And the effects:
        | card   | when       | do   | target | amount |
        | Prayer | turn-start | heal | owner  | 2      |
      And it is North's turn 3
      And the clock is 59
      And South's skills are Prayer
      When North plays "pass"
      Then the clock is 0
      And South's health is 62
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    Scenario: The other mage cannot let time pass
      Given it is North's turn 3
      Then South cannot play "wait 60", by WYRD-1.1

  @WYRD-R19
  Rule: Targets and secrets

    Background:
      Given the cards:
        | name       | kind  | element | cost |
        | Bolt       | spell | air     | 2    |
        | Mend Rune  | rune  |         |      |
        | Aid        | spell |         |      |
        | Jab        | spell |         |      |
        | Smite      | spell |         |      |
        | Guard Rune | rune  |         |      |
      And the effects:
        | card       | do     | target         | amount |
        | Bolt       | damage | opponent       | 3      |
        | Mend Rune  | heal   | owner          | 4      |
        | Aid        | heal   | own-creature   | 2      |
        | Jab        | damage | creature       | 1      |
        | Smite      | damage | enemy-creature | 1      |
        | Guard Rune | heal   | own-creature   | 2      |

    Scenario: Without a creature, nothing that needs one can be played
      Given the cards:
        | name       | kind |
        | Spark Rune | rune |
      And the effects:
        | card       | do     | target   | amount |
        | Spark Rune | damage | creature | 3      |
      And it is North's turn 3
      And North's scrolls are Aid, Jab, Smite
      And North's belt is Spark Rune
      Then North can only play "pass"
      And North cannot play "cast Jab", by WYRD-R19
      And North cannot play "cast Jab on own 1", by WYRD-R19
      And North cannot play "use Spark Rune", by WYRD-R19
      And North cannot play "use Spark Rune on enemy 1", by WYRD-R19

    Scenario Outline: The targets of <mage>'s cards
      Given it is <mage>'s turn 3
      And <mage>'s scrolls are Aid, Jab, Smite
      And <mage>'s belt is Guard Rune
      And <mage>'s lanes are _, Wall
      And <other>'s lanes are Rat, _, Rat
      Then <mage> can only play "cast Aid on own 2", "cast Jab on own 2", "cast Jab on enemy 1", "cast Jab on enemy 3", "cast Smite on enemy 1", "cast Smite on enemy 3", "use Guard Rune on own 2", "pass"

      Examples:
        | mage  | other |
        | North | South |
        | South | North |

    Scenario: A target must be named, be there, and be on the right side
      Given it is North's turn 3
      And North's scrolls are Aid, Jab, Smite
      And North's belt is Guard Rune
      And North's lanes are Wall
      And South's lanes are Rat
      Then North cannot play "cast Jab", by WYRD-R19
      And North cannot play "cast Jab on enemy 2", by WYRD-R19
      And North cannot play "cast Aid on enemy 1", by WYRD-R19
      And North cannot play "cast Smite on own 1", by WYRD-R19
      And North cannot play "use Guard Rune on enemy 1", by WYRD-R19

    @WYRD-R2 @WYRD-R3 @WYRD-R4 @WYRD-R6 @WYRD-R8
    Scenario: The last lane can be a target, and none beyond it
      Given the option "lanes" is 8
      And it is North's turn 3
      And North's scrolls are Jab
      And North's lanes are _, _, _, _, _, _, _, Wall
      And South's lanes are _, _, _, _, _, _, _, Boar
      Then North can only play "cast Jab on own 8", "cast Jab on enemy 8", "pass"
      And North cannot play "cast Jab on enemy 9", by WYRD-R19 or WYRD-R2
      When North plays "cast Jab on own 8"
      Then North's lanes are _, _, _, _, _, _, _, Wall (wounds 1)
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    Scenario: A card that chooses no target takes none
      Given it is North's turn 3
      And North's energy is air 2
      And North's scrolls are Bolt
      And North's belt is Mend Rune
      And North's lanes are Wall
      And South's lanes are Rat
      Then North cannot play "cast Bolt on enemy 1", by WYRD-R19
      And North cannot play "use Mend Rune on own 1", by WYRD-R19

    @WYRD-R3 @WYRD-R8
    Scenario: A spell on all creatures needs none
      Given the cards:
        | name  | kind  | element | cost |
        | Quake | spell | earth   | 2    |
      And the effects:
        | card  | do     | target        | amount |
        | Quake | damage | all-creatures | 3      |
      And it is North's turn 3
      And North's energy is earth 2
      And North's scrolls are Quake
      When North plays "cast Quake"
      Then North's energy is empty
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    Scenario Outline: <owner>'s cards, as each mage sees them
      Given the cards:
        | name   | kind     |
        | Prayer | skill    |
        | Amulet | artifact |
      And the effects:
        | card   | when       | do   | target | amount |
        | Prayer | turn-start | heal | owner  | 2      |
        | Amulet | turn-start | heal | owner  | 3      |
      And it is North's turn 3
      And <owner>'s scrolls are Ogre, Hawk, Bolt
      And <owner>'s played is Hawk
      And <owner>'s belt is Mend Rune
      And <owner>'s lanes are Boar
      And <owner>'s skills are Prayer
      And <owner>'s artifacts are Amulet
      Then <owner> sees Ogre, Hawk, Bolt, Mend Rune, Boar, Prayer, Amulet
      And <other> sees Hawk, Boar, Prayer, Amulet
      And <other> does not see Ogre, Bolt, Mend Rune

      Examples:
        | owner | other |
        | North | South |
        | South | North |

    Scenario: A scroll is public from its first play
      Given it is North's turn 3
      And North's energy is air 4, earth 2
      And North's scrolls are Ogre, Bolt, Wall
      When North plays "cast Bolt"
      Then North's played is Bolt
      And South sees Bolt
      And South does not see Ogre, Wall
      When South plays "pass"
      And North plays "summon Wall in lane 1"
      And South plays "pass"
      And North plays "cast Bolt"
      Then North's played is Bolt, Wall, in any order
      And South's played is empty
      And South sees Bolt, Wall
      And South does not see Ogre

    @WYRD-R17
    Scenario: Using one rune does not show the others
      Given the cards:
        | name      | kind |
        | Pain Rune | rune |
      And the effects:
        | card      | do     | target   | amount |
        | Pain Rune | damage | opponent | 3      |
      And it is North's turn 3
      And North's belt is Mend Rune, Pain Rune
      When North plays "use Mend Rune"
      Then South does not see Pain Rune
      And North's played is empty

    Scenario: The start shows neither the deck nor the belt
      Given the cards:
        | name        | element | cost | attack | health |
        | Flame 1..21 | fire    | 1    | 1      | 1      |
        | Wave 1..21  | water   | 1    | 1      | 1      |
        | Gust 1..21  | air     | 1    | 1      | 1      |
        | Stone 1..21 | earth   | 1    | 1      | 1      |
        | Bone 1..21  | death   | 1    | 1      | 1      |
        | Prism 1..21 | neutral | 1    | 1      | 1      |
      And North brings:
        | school  | fire                                                                |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
        | belt    | Mend Rune                                                           |
      And South brings:
        | school  | fire                                                                      |
        | scrolls | Flame 6..10, Wave 6..10, Gust 6..10, Stone 6..10, Bone 6..10, Prism 6..10 |
      When the game starts
      Then North sees Flame 2..5, Mend Rune
      And South does not see Flame 2..5, Mend Rune
      And North does not see Bone 6..10

  @WYRD-R20
  Rule: Conceding and limits

    Background:
      Given the cards:
        | name      | kind  |
        | Drip      | skill |
        | Leak Rune | rune  |
        | Blizzard  | spell |
      And the effects:
        | card      | when        | watch | do     | target        | element | amount | turns |
        | Drip      | energy-loss | fire  | energy | owner         | fire    | -1     |       |
        | Leak Rune |             |       | energy | owner         | fire    | -1     |       |
        | Blizzard  |             |       | stun   | all-creatures |         |        | 99    |
        | Blizzard  |             |       | stun   | all-creatures |         |        | 99    |
        | Blizzard  |             |       | stun   | all-creatures |         |        | 99    |
        | Blizzard  |             |       | stun   | all-creatures |         |        | 99    |
        | Blizzard  |             |       | stun   | all-creatures |         |        | 99    |

    Scenario Outline: <loser> concedes in North's turn
      Given it is North's turn 3
      And North's lanes are Ogre
      When <loser> plays "concede"
      Then <winner> wins, by WYRD-R20
      And nothing else changed

      Examples:
        | loser | winner |
        | North | South  |
        | South | North  |

    @WYRD-R4
    Scenario: Nobody concedes a finished battle
      Given it is North's turn 3
      And North's lanes are Hawk
      And South's health is 4
      When North plays "pass"
      Then North cannot play "concede", by WYRD-8.1 or WYRD-R20
      And South cannot play "concede", by WYRD-8.1 or WYRD-R20
      And North wins, by WYRD-8.1

    Scenario: A finished position has no action
      Given it is North's turn 3
      And the outcome is result south-wins, rule WYRD-R20
      Then South wins, by WYRD-R20
      And North cannot play "pass", by WYRD-R20

    @WYRD-R9
    Scenario: A gain of energy that feeds itself for ever
      Given the cards:
        | name   | attack | health |
        | Dynamo | 0      | 3      |
      And the effects:
        | card   | when        | watch | do     | target | element | amount |
        | Dynamo | energy-gain | fire  | energy | owner  | fire    | 1      |
      And it is North's turn 3
      And South's lanes are Dynamo
      When North plays "pass"
      Then the game ends aborted, by WYRD-R20
      And South cannot play "pass", by WYRD-R20

    Scenario: A creature that dies and returns for ever
      Given the cards:
        | name   | attack | health | effects                                                                           |
        | Mayfly | 0      | 1      | summon (do destroy, target self), death (do summon, target own-lane, card Mayfly) |
      And it is North's turn 3
      And North's scrolls are Mayfly
      When North plays "summon Mayfly in lane 1"
      Then the game ends aborted, by WYRD-R20

    @WYRD-R8 @WYRD-R9 @WYRD-R22
    Scenario: 10,000 triggers from one action are allowed, and the next action has as many
      # Each point of Fire that is lost is one trigger.
      Given it is North's turn 3
      And North's energy is fire 10000
      And North's skills are Drip
      And North's belt is Leak Rune
      And South's energy is fire 9999
      And South's skills are Drip
      And South's belt is Leak Rune
      When North plays "use Leak Rune"
      And North plays "pass"
      And South plays "use Leak Rune"
      Then North's fire energy is 0
      And South's fire energy is 0
      And the game goes on

    Scenario: 10,001 triggers are too many
      Given it is North's turn 3
      And North's energy is fire 10001
      And North's skills are Drip
      And North's belt is Leak Rune
      When North plays "use Leak Rune"
      Then the game ends aborted, by WYRD-R20

    @WYRD-R2 @WYRD-R12
    Scenario Outline: 1,000 lasting effects are allowed, and one more <do> on <target> is not
      # Each cast puts 5 stuns on each of 10 creatures.
      Given the cards:
        | name      | kind |
        | Last Rune | rune |
      And the effects:
        | card      | do   | target   | amount | turns |
        | Last Rune | <do> | <target> | 1      | 1     |
      And it is North's turn 3
      And North's scrolls are Blizzard
      And South's scrolls are Blizzard
      And North's lanes are 5 x Wall
      And South's lanes are 5 x Wall
      And North's belt is Last Rune
      When the player to act plays "cast Blizzard" 20 times
      Then the game goes on
      When North plays "use Last Rune"
      Then the game ends aborted, by WYRD-R20
      And North's effects are empty
      And South's effects are empty

      Examples:
        | do     | target         |
        | poison | opponent       |
        | poison | owner          |
        | buff   | leftmost-enemy |

    @WYRD-R17 @WYRD-R27 @WYRD-R29 @WYRD-R30 @WYRD-R31
    Scenario: The lasting effects of parts have the same limit
      Given the cards:
        | name  | kind  | effects                                                                                                            |
        | Sigil | rune  | any (do damage, target opponent, amount 1)                                                                         |
        | Charm | skill | any-damaged (do prevent, target owner, from spell, repeat 100), any-damaged (do damage, target opponent, amount 1) |
      And it is North's turn 3
      And North's belt is Sigil
      And North's skills are Charm
      And North's lasting is 998 x Charm (effect 1)
      When North plays "use Sigil"
      Then the game ends aborted, by WYRD-R20

    @WYRD-R2 @WYRD-R12
    Scenario: Effects that have ended do not count
      Given the cards:
        | name   | kind  |
        | Flurry | spell |
      And the effects:
        | card   | do   | target        | turns |
        | Flurry | stun | all-creatures | 1     |
        | Flurry | stun | all-creatures | 1     |
        | Flurry | stun | all-creatures | 1     |
        | Flurry | stun | all-creatures | 1     |
        | Flurry | stun | all-creatures | 1     |
      And it is North's turn 3
      And North's scrolls are Flurry
      And South's scrolls are Flurry
      And North's lanes are 5 x Wall
      And South's lanes are 5 x Wall
      When the player to act plays "cast Flurry" 30 times
      Then the game goes on

    @WYRD-R2 @WYRD-R12 @WYRD-R13
    Scenario: Nor do the effects on a creature that has died
      Given the cards:
        | name      | kind |
        | Wipe Rune | rune |
      And the effects:
        | card      | do      | target         | amount | turns |
        | Wipe Rune | destroy | leftmost-enemy |        |       |
        | Wipe Rune | poison  | both           | 1      | 1     |
      And it is North's turn 3
      And North's scrolls are Blizzard
      And South's scrolls are Blizzard
      And North's lanes are 5 x Wall
      And South's lanes are 5 x Wall
      And North's belt is Wipe Rune
      When the player to act plays "cast Blizzard" 20 times
      And North plays "use Wipe Rune"
      Then the game goes on

    @WYRD-R9 @WYRD-R22
    Scenario: A card with two effects is one trigger, and one whose condition is not met is none
      Given the cards:
        | name  | kind     | effects                                                                                                                               |
        | Seep  | skill    | energy-loss (watch fire, do heal, target owner, amount 1), energy-loss (watch fire, do energy, target owner, element fire, amount -1) |
        | Alarm | artifact | energy-gain (watch air, do heal, target owner, amount 1)                                                                              |
      And it is North's turn 3
      And North's energy is fire 6000
      And North's skills are Seep
      And North's artifacts are Alarm
      And North's belt is Leak Rune
      When North plays "use Leak Rune"
      Then the game goes on

  @WYRD-R24
  Rule: The text of an action

    Scenario: A card's name is read in any letter case
      Given it is South's turn 4
      And South's energy is earth 2
      And South's scrolls are Wall
      When South plays "Summon WALL in lane 1"
      Then South's lanes are Wall

    Scenario: A name with the word "on" is listed in quotation marks
      Given the cards:
        | name          | attack | health |
        | Moss on Stone | 0      | 5      |
      And it is South's turn 4
      And South's scrolls are Moss on Stone
      When South plays "summon "Moss on Stone" in lane 1"
      Then South's lanes are Moss on Stone
