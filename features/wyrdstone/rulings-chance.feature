@WYRD-R1 @WYRD-R2 @WYRD-R17
Feature: Wyrdstone: rulings on chance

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

  @WYRD-R27
  Rule: Chance

    Scenario Outline: Chance picks <picks> of 3 creatures, and none twice
      Given the effects:
        | card  | do      | target          | random  |
        | Sigil | destroy | enemy-creatures | <picks> |
      And North's belt is Sigil
      And South's lanes are Wall, Boar, Ogre
      When North plays "use Sigil"
      Then South's lanes has <left> of Wall, Boar, Ogre

      Examples:
        | picks | left |
        | 1     | 2    |
        | 2     | 1    |
        | 3     | 0    |
        | 4     | 0    |

    Scenario: With more picks than candidates each is hit once
      Given the effects:
        | card  | do     | target          | amount | random |
        | Sigil | damage | enemy-creatures | 2      | 100    |
      And North's belt is Sigil
      And South's lanes are Wall, _, Ogre
      When North plays "use Sigil"
      Then South's lanes are Wall (wounds 2), _, Ogre (wounds 2)

    Scenario: A random pick without a candidate does nothing
      Given the effects:
        | card  | do      | target          | random |
        | Sigil | destroy | enemy-creatures | 1      |
      And North's belt is Sigil
      And North's lanes are Wall
      When North plays "use Sigil"
      Then North's belt is empty
      And nothing else changed

    @WYRD-R26
    Scenario: Chance picks among those that the filter leaves
      Given the effects:
        | card  | do      | target          | filter    | random |
        | Sigil | destroy | enemy-creatures | tag beast | 1      |
      And North's belt is Sigil
      And South's lanes are Wall, Rat, Ogre, Boar, Hawk
      When North plays "use Sigil"
      Then South's lanes has 3 of Wall, Ogre, Hawk
      And South's lanes has 1 of Rat, Boar

    @WYRD-R13
    Scenario Outline: An effect that repeats <times> times picks afresh among the living
      Given the effects:
        | card  | do     | target          | amount | random | repeat  |
        | Sigil | damage | enemy-creatures | 3      | 1      | <times> |
      And North's belt is Sigil
      And South's lanes are 4 x Rat
      When North plays "use Sigil"
      Then South's lanes has <left> of Rat

      Examples:
        | times | left |
        | 3     | 1    |
        | 4     | 0    |
        | 5     | 0    |

    Scenario: An effect that repeats may pick the same creature again
      Given the effects:
        | card  | do     | target          | amount | random | repeat |
        | Sigil | damage | enemy-creatures | 2      | 1      | 3      |
      And North's belt is Sigil
      And South's lanes are Wall
      When North plays "use Sigil"
      Then South's lanes are Wall (wounds 6)

    @WYRD-R25
    Scenario Outline: <times> rolls from 1 to <sides> stay within their bounds
      Given the effects:
        | card  | do     | target   | count        | repeat  |
        | Sigil | damage | opponent | roll <sides> | <times> |
      And North's belt is Sigil
      When North plays "use Sigil"
      Then South's health is at least <least>
      And South's health is at most <most>

      Examples:
        | times | sides | least | most |
        | 20    | 1     | 40    | 40   |
        | 20    | 2     | 20    | 40   |
        | 2     | 6     | 48    | 58   |

    Scenario: A random card is one of those with the tag
      Given the cards:
        | name | kind  | attack | health | tags |
        | Oak  | token | 0      | 4      | tree |
        | Elm  | token | 0      | 5      | tree |
      And the effects:
        | card  | do     | target     | tagged |
        | Sigil | summon | empty-lane | tree   |
      And North's belt is Sigil
      And South's lanes are Oak, Elm, Rat
      When North plays "use Sigil"
      Then North's lanes are either Oak or Elm

    @WYRD-R25
    Scenario Outline: A random change of energy by <amount> reaches one element
      Given the effects:
        | card  | do            | target   | amount   | count                |
        | Sigil | random-energy | owner    | <amount> |                      |
        | Sigil | damage        | opponent |          | read fire, of owner  |
        | Sigil | damage        | opponent |          | read water, of owner |
        | Sigil | damage        | opponent |          | read air, of owner   |
        | Sigil | damage        | opponent |          | read earth, of owner |
        | Sigil | damage        | opponent |          | read death, of owner |
      And North's belt is Sigil
      And North's energy is fire 4, water 4, air 4, earth 4, death 4
      When North plays "use Sigil"
      Then South's health is <health>
      And North's fire energy is either 4 or <changed>

      Examples:
        | amount | health | changed |
        | 3      | 37     | 7       |
        | -3     | 43     | 1       |

    @WYRD-R4 @WYRD-R6 @WYRD-R31
    Scenario: A preview stops where chance would decide
      Given the effects:
        | card | when   | do     | target          | amount | random |
        | Hawk | attack | damage | enemy-creatures | 1      | 1      |
      And North's lanes are Boar, Hawk, Ogre
      And South's lanes are Wall, Wall
      Then North's preview of "pass" is:
        | lane | attacker | damage |
        | 1    | Boar     | 2      |

    @WYRD-R4 @WYRD-R6 @WYRD-R31
    Scenario: A preview goes on where all the candidates are taken
      Given the effects:
        | card | when   | do     | target          | amount | random |
        | Hawk | attack | damage | enemy-creatures | 1      | 2      |
      And North's lanes are Boar, Hawk, Ogre
      And South's lanes are Wall, Wall
      Then North's preview of "pass" is:
        | lane | attacker | damage | target health |
        | 1    | Boar     | 2      | 18            |
        | 2    | Hawk     | 4      | 15            |
        | 3    | Ogre     | 5      | 55            |
