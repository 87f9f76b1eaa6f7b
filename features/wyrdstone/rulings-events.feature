@WYRD-R1 @WYRD-R2 @WYRD-R4 @WYRD-R6 @WYRD-R13 @WYRD-R17 @WYRD-R25
Feature: Wyrdstone: rulings on the triggers of damage, healing, attacks, arrivals and plays

  Background:
    Given the cards:
      | name  | kind  | element | cost | attack | health | tags  |
      | Wall  |       | earth   | 2    | 0      | 20     |       |
      | Rat   |       | death   | 1    | 1      | 3      | beast |
      | Boar  |       | earth   | 3    | 2      | 9      | beast |
      | Hawk  |       | air     | 4    | 4      | 7      | bird  |
      | Ogre  |       | fire    | 5    | 5      | 12     |       |
      | Idol  |       | water   | 0    | 0      | 10     |       |
      | Sigil | rune  |         |      |        |        |       |
      | Charm | skill |         |      |        |        |       |
    And it is North's turn 3
    And North's health is 60
    And South's health is 60

  @WYRD-R31
  Rule: Triggers that wait

    Scenario: A trigger on damage waits until the effect has reached every target
      Given the effects:
        | card  | when    | do     | target          | amount |
        | Sigil |         | damage | enemy-creatures | 2      |
        | Wall  | damaged | heal   | own-creatures   | 5      |
      And North's belt is Sigil
      And South's lanes are Wall, Boar
      When North plays "use Sigil"
      Then South's lanes are Wall, Boar

    @WYRD-R21
    Scenario: A trigger on damage runs before the card's next effect
      Given the effects:
        | card  | when    | do     | target          | amount |
        | Sigil |         | damage | enemy-creatures | 2      |
        | Sigil |         | damage | enemy-creatures | 1      |
        | Wall  | damaged | heal   | owner           | 5      |
      And North's belt is Sigil
      And South's lanes are Wall (wounds 17)
      When North plays "use Sigil"
      Then South's health is 70

    @WYRD-R21
    Scenario: Triggers run in the order in which they arose
      Given the effects:
        | card  | when    | do     | target          | amount | count                 |
        | Sigil |         | damage | enemy-creatures | 1      |                       |
        | Wall  | damaged | heal   | owner           | 1      |                       |
        | Idol  | damaged | heal   | owner           |        | read health, of owner |
      And North's belt is Sigil
      And South's lanes are Wall, Idol
      When North plays "use Sigil"
      Then South's health is 122

    @WYRD-R14
    Scenario Outline: For one event the trigger of <player>, who is acting, runs first
      Given the effects:
        | card  | when       | do     | target   | amount |
        | Sigil |            | heal   | opponent | 1      |
        | Charm | any-healed | damage | opponent | 70     |
      And it is <player>'s turn 3
      And <player>'s belt is Sigil
      And North's skills are Charm
      And South's skills are Charm
      When <player> plays "use Sigil"
      Then <player> wins, by WYRD-8.1

      Examples:
        | player |
        | North  |
        | South  |

    Scenario: A creature that dies of a hit still has its trigger on that damage
      Given the effects:
        | card | when    | do     | target  | amount |
        | Rat  | damaged | damage | subject | 2      |
      And North's lanes are Ogre
      And South's lanes are Rat
      When North plays "pass"
      Then North's lanes are Ogre (wounds 2)
      And South's lanes are empty

    Scenario Outline: A creature that dies of its own blast <does> its trigger on <when>
      Given the effects:
        | card | when     | do     | target        | amount |
        | Idol | turn-end | damage | all-creatures | 3      |
        | Idol | <when>   | heal   | owner         | 1      |
      And North's lanes are Idol (wounds 7)
      And South's lanes are Wall
      When North plays "pass"
      Then North's health is <health>

      Examples:
        | when        | does  | health |
        | any-damaged | loses | 60     |
        | damaged     | keeps | 61     |

    @WYRD-R26
    Scenario Outline: A trigger on <when> runs although its creature died with the victim
      Given the effects:
        | card | when     | about      | do     | target        | amount |
        | Idol | turn-end |            | damage | all-creatures | 3      |
        | Idol | <when>   | side enemy | heal   | owner         | 1      |
      And North's lanes are Idol (wounds 7)
      And South's lanes are Rat
      When North plays "pass"
      Then North's health is 61

      Examples:
        | when         |
        | deals-damage |
        | kill         |

    Scenario Outline: A strike for 5 on a creature with <health> health <does> a kill
      Given the effects:
        | card | when | do   | target | count                 |
        | Ogre | kill | heal | owner  | read cost, of subject |
      And North's lanes are Ogre
      And South's lanes are Wall (wounds <wounds>)
      When North plays "pass"
      Then North's health is <after>

      Examples:
        | health | does   | wounds | after |
        | 6      | is not | 14     | 60    |
        | 5      | is     | 15     | 62    |

    @WYRD-R28 @WYRD-R29
    Scenario: A trigger reads the damage as it was dealt
      Given the effects:
        | card | when         | do      | target | amount | count       |
        | Ogre | deals-damage | heal    | owner  |        | read amount |
        | Wall | passive      | prevent | self   | 2      |             |
      And North's lanes are Ogre
      And South's lanes are Wall
      When North plays "pass"
      Then North's health is 63

    @WYRD-R29
    Scenario Outline: A trigger on damage from the source <from> meets a rune and a strike
      Given the effects:
        | card  | when    | from   | do     | target          | amount | count       |
        | Sigil |         |        | damage | enemy-creatures | 2      |             |
        | Wall  | damaged | <from> | heal   | owner           |        | read amount |
      And North's belt is Sigil
      And North's lanes are Ogre
      And South's lanes are Wall
      When North plays "use Sigil"
      And North plays "pass"
      Then South's health is <health>

      Examples:
        | from    | health |
        | fight   | 65     |
        | ability | 62     |
        | spell   | 60     |

    @WYRD-R26
    Scenario Outline: A trigger about the kind <kind> hears of damage to those alone
      Given the effects:
        | card  | when        | about       | do   | target | count       |
        | Charm | any-damaged | kind <kind> | heal | owner  | read amount |
      And North's skills are Charm
      And North's lanes are Ogre, Boar
      And South's lanes are Wall
      When North plays "pass"
      Then North's health is <health>

      Examples:
        | kind     | health |
        | creature | 65     |
        | player   | 62     |

    Scenario Outline: Healing 3 on a creature with <wounds> wounds triggers by what it heals
      Given the effects:
        | card  | when       | do     | target        | amount | count                |
        | Sigil |            | heal   | own-creatures | 3      |                      |
        | Charm | any-healed | damage | opponent      |        | read amount, plus 10 |
      And North's belt is Sigil
      And North's skills are Charm
      And North's lanes are Wall (wounds <wounds>)
      When North plays "use Sigil"
      Then South's health is <health>

      Examples:
        | wounds | health |
        | 0      | 60     |
        | 1      | 49     |
        | 4      | 47     |

    @WYRD-R14
    Scenario: A trigger on damage follows the last stage of a death
      Given the cards:
        | name | kind     | effects                                             |
        | Urn  | artifact | enemy-death (do damage, target opponent, amount 60) |
      And the effects:
        | card | when    | do     | target   | amount |
        | Rat  | damaged | damage | opponent | 60     |
      And North's artifacts are Urn
      And North's lanes are Ogre
      And South's lanes are Rat
      When North plays "pass"
      Then North wins, by WYRD-8.1

    Scenario Outline: A creature that falls to <do> <is> slain
      Given the effects:
        | card  | when  | do   | target          | amount   |
        | Sigil |       | <do> | enemy-creatures | <amount> |
        | Rat   | slain | heal | owner           | 4        |
      And North's belt is Sigil
      And South's lanes are Rat
      When North plays "use Sigil"
      Then South's health is <health>

      Examples:
        | do      | amount | is     | health |
        | damage  | 3      | is     | 64     |
        | destroy |        | is not | 60     |

    Scenario: A trigger on any death hears of both sides, and not of its own
      Given the effects:
        | card  | when      | do      | target        | filter    | count                 |
        | Sigil |           | destroy | all-creatures | tag beast |                       |
        | Idol  | any-death | heal    | owner         |           | read cost, of subject |
        | Rat   | any-death | damage  | opponent      |           | read cost, of subject |
      And North's belt is Sigil
      And North's lanes are Idol, Rat
      And South's lanes are Boar
      When North plays "use Sigil"
      Then North's health is 64
      And South's health is 60

    @WYRD-R15
    Scenario: The triggers on an attack come before its strike
      Given the effects:
        | card | when     | do         | target  | amount |
        | Boar | attack   | strengthen | self    | 4      |
        | Wall | attacked | strengthen | subject | -1     |
      And North's lanes are Boar
      And South's lanes are Wall
      When North plays "pass"
      Then South's lanes are Wall (wounds 5)

    @WYRD-R15
    Scenario: An attacker that dies of a trigger on its attack does not strike
      Given the effects:
        | card | when     | do     | target  | amount |
        | Wall | attacked | damage | subject | 3      |
      And North's lanes are Rat
      And South's lanes are Wall
      When North plays "pass"
      Then South's lanes are Wall
      And North's lanes are empty

    Scenario: A trigger on a turn's end follows its owner's attacks, and no others
      Given the effects:
        | card | when     | do         | target | amount |
        | Boar | turn-end | strengthen | self   | 3      |
      And North's lanes are Boar
      When the player to act plays "pass" 2 times
      Then South's health is 58
      And North's lanes are Boar (attack change 3)

    @WYRD-R3 @WYRD-R7
    Scenario: A trigger on a turn's end comes before the Wrath
      Given the effects:
        | card  | when     | do   | target | amount |
        | Charm | turn-end | heal | owner  | 1      |
      And North's skills are Charm
      And it is North's turn 50
      And North's health is 1
      When North plays "pass"
      Then North's health is 1
      And the game goes on

    Scenario: A trigger on an arrival waits until the effect has filled every lane
      Given the cards:
        | name   | kind | effects                                      |
        | Muster | rune | _ (do summon, target empty-lanes, card Wall) |
      And the effects:
        | card | when       | do   | target | count            |
        | Idol | any-summon | heal | owner  | of own-creatures |
      And North's belt is Muster
      And North's lanes are Idol, Rat, Rat, Rat
      When North plays "use Muster"
      Then North's health is 72

    Scenario: A trigger on an arrival hears of the other side's, and not of its own
      Given the effects:
        | card | when       | do     | target  | amount |
        | Idol | any-summon | damage | subject | 2      |
      And North's scrolls are Idol
      And South's scrolls are Wall
      And South's energy is earth 2
      When North plays "summon Idol in lane 1"
      And South plays "summon Wall in lane 1"
      Then North's lanes are Idol
      And South's lanes are Wall (wounds 2)

    Scenario Outline: A trigger on a play <does> after "<action>"
      Given the cards:
        | name | kind  | effects                                     |
        | Mend | spell | _ (do heal, target owner, amount 10)        |
        | Call | rune  | _ (do summon, target empty-lane, card Wall) |
      And the effects:
        | card  | when     | do   | target | count                    |
        | Charm | any-play | heal | owner  | read health, of opponent |
      And South's skills are Charm
      And North's scrolls are Mend, Idol
      And North's belt is Call
      When North plays "<action>"
      Then South's health is <health>

      Examples:
        | does         | action                | health |
        | runs         | cast Mend             | 130    |
        | runs         | summon Idol in lane 1 | 120    |
        | does not run | use Call              | 60     |
        | does not run | pass                  | 60     |
