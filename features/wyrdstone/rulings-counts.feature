@WYRD-R1 @WYRD-R2 @WYRD-R17
Feature: Wyrdstone: rulings on conditions and counts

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

  @WYRD-R25
  Rule: Conditions and counts

    Background:
      Given North's belt is Sigil

    Scenario Outline: A condition of 3 to 5 Fire is judged with <fire>
      Given the effects:
        | card  | do     | target   | amount | if                                         | else |
        | Sigil | damage | opponent | 4      | read fire, of owner, at least 3, at most 5 |      |
        | Sigil | heal   | owner    | 1      |                                            | yes  |
      And North's energy is fire <fire>
      When North plays "use Sigil"
      Then South's health is <south>
      And North's health is <north>

      Examples:
        | fire | south | north |
        | 2    | 60    | 61    |
        | 3    | 56    | 60    |
        | 5    | 56    | 60    |
        | 6    | 60    | 61    |

    Scenario Outline: A condition without bounds asks for at least 1, and finds <number>
      Given the effects:
        | card  | do     | target   | amount | if                 |
        | Sigil | damage | opponent | 4      | of enemy-creatures |
      And South's lanes are <lanes>
      When North plays "use Sigil"
      Then South's health is <health>

      Examples:
        | number | lanes     | health |
        | 0      | empty     | 60     |
        | 1      | Wall      | 56     |
        | 2      | Wall, Rat | 56     |

    @WYRD-R21:printed-order
    Scenario: An effect feeds the condition and the count of the next
      Given the effects:
        | card  | do     | target   | element | amount | if                              | count               |
        | Sigil | energy | owner    | fire    | 2      |                                 |                     |
        | Sigil | damage | opponent |         |        | read fire, of owner, at least 3 | read fire, of owner |
      And North's energy is fire 1
      When North plays "use Sigil"
      Then South's health is 57

    @WYRD-R21:printed-order
    Scenario: The other branch stays shut when the first has made its own condition false
      Given the effects:
        | card  | do     | target   | amount | if                                | else |
        | Sigil | heal   | owner    | 5      | read health, of owner, at most 60 |      |
        | Sigil | damage | opponent | 4      |                                   | yes  |
      When North plays "use Sigil"
      Then North's health is 65
      And South's health is 60

    Scenario Outline: A count reads the <stat> of <of>
      Given the effects:
        | card  | do     | target   | count                |
        | Sigil | damage | opponent | read <stat>, of <of> |
      And North's energy is fire 1, water 2, air 3, earth 4, death 5
      And South's energy is fire 10
      And North's lanes are Rat
      And South's lanes are Boar (wounds 1, attack change 3), _, Hawk (wounds 2)
      When North plays "use Sigil"
      Then South's health is <health>

      Examples:
        | stat           | of              | health |
        | count          | all-creatures   | 57     |
        | attack         | enemy-creatures | 51     |
        | printed-attack | enemy-creatures | 54     |
        | health         | enemy-creatures | 47     |
        | wounds         | enemy-creatures | 57     |
        | cost           | enemy-creatures | 53     |
        | fire           | both            | 49     |
        | water          | owner           | 58     |
        | air            | owner           | 57     |
        | earth          | owner           | 56     |
        | death          | owner           | 55     |

    Scenario Outline: A count of <fire> is worked out with "<keys>"
      Given the effects:
        | card  | do     | target   | count                       |
        | Sigil | damage | opponent | read fire, of owner, <keys> |
      And North's energy is fire <fire>, water 4
      When North plays "use Sigil"
      Then South's health is <health>

      Examples:
        | fire | keys                                                   | health |
        | 0    | times 3                                                | 60     |
        | 2    | times 3                                                | 54     |
        | 2    | divide 3                                               | 60     |
        | 3    | divide 3                                               | 59     |
        | 5    | divide 3                                               | 59     |
        | 0    | divide 3, round up                                     | 60     |
        | 3    | divide 3, round up                                     | 59     |
        | 4    | divide 3, round up                                     | 58     |
        | 5    | times 3, divide 2                                      | 53     |
        | 3    | max 4                                                  | 57     |
        | 4    | max 4                                                  | 56     |
        | 5    | max 4                                                  | 56     |
        | 3    | plus 2, max 4                                          | 56     |
        | 1    | plus -2                                                | 60     |
        | 3    | plus -2                                                | 59     |
        | 3    | less [read water, of owner]                            | 60     |
        | 4    | less [read water, of owner]                            | 60     |
        | 5    | less [read water, of owner]                            | 59     |
        | 7    | less [read water, of owner], times 3, divide 2, plus 1 | 55     |

    Scenario: A count that would be negative takes no energy away
      Given the effects:
        | card  | do     | target | element | count                        |
        | Sigil | energy | owner  | air     | read fire, of owner, plus -3 |
      And North's energy is fire 1, air 5
      When North plays "use Sigil"
      Then North's air energy is 5

    Scenario Outline: An amount of <amount> is multiplied by a count of 3, up to a million
      Given the effects:
        | card  | do   | target | amount   | count               |
        | Sigil | heal | owner  | <amount> | read fire, of owner |
      And North's energy is fire 3
      When North plays "use Sigil"
      Then North's health is <health>

      Examples:
        | amount | health  |
        | 2      | 66      |
        | 333333 | 1000059 |
        | 333334 | 1000060 |

    Scenario: All amounts are worked out before the first target is affected
      Given the effects:
        | card  | do     | target          | count                           |
        | Sigil | damage | enemy-creatures | read wounds, of enemy-creatures |
      And South's lanes are Wall (wounds 2), Boar, Ogre (wounds 1)
      When North plays "use Sigil"
      Then South's lanes are Wall (wounds 5), Boar (wounds 3), Ogre (wounds 4)

    Scenario: A count of each target gives each its own amount
      Given the effects:
        | card  | do     | target          | count                |
        | Sigil | damage | enemy-creatures | read attack, of each |
      And South's lanes are Wall, Boar, Ogre
      When North plays "use Sigil"
      Then South's lanes are Wall, Boar (wounds 2), Ogre (wounds 5)

    @WYRD-R21:printed-order
    Scenario: A chosen creature that has died is counted as it last was
      Given the effects:
        | card  | do      | target         | count                  |
        | Sigil | destroy | enemy-creature |                        |
        | Sigil | heal    | owner          | read attack, of chosen |
      And South's lanes are Rat, Ogre (attack change 2)
      When North plays "use Sigil on enemy 2"
      Then North's health is 67
      And South's lanes are Rat

    Scenario: A dead creature's own effect reads it as it last was
      Given the effects:
        | card  | when  | do      | target         | count                |
        | Sigil |       | destroy | enemy-creature |                      |
        | Boar  | death | damage  | opponent       | read attack, of self |
      And South's lanes are Boar (attack change 4)
      When North plays "use Sigil on enemy 1"
      Then North's health is 54

    @WYRD-R21:printed-order
    Scenario Outline: The effect before has reached <number> creatures
      Given the effects:
        | card  | do     | target          | amount | count         |
        | Sigil | damage | enemy-creatures | 3      |               |
        | Sigil | heal   | owner           | 2      | read affected |
      And South's lanes are <lanes>
      When North plays "use Sigil"
      Then North's health is <health>

      Examples:
        | number | lanes           | health |
        | 0      | empty           | 60     |
        | 3      | Rat, Wall, Boar | 66     |

    @WYRD-R8 @WYRD-R31
    Scenario Outline: A trigger's condition is judged when it fires, on <wounds> wounds
      Given the effects:
        | card  | when    | do     | target         | amount | if                               |
        | Sigil |         | damage | enemy-creature | 2      |                                  |
        | Wall  | damaged | heal   | owner          | 5      | read wounds, of self, at least 4 |
      And South's lanes are Wall (wounds <wounds>)
      When North plays "use Sigil on enemy 1"
      Then South's health is <health>

      Examples:
        | wounds | health |
        | 1      | 60     |
        | 2      | 65     |
