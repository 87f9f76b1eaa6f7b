Feature: Wyrdstone: attacks

  Background:
    Given the cards:
      | name | element | cost | attack | health |
      | Wall | earth   | 2    | 0      | 20     |
      | Reed | water   | 1    | 0      | 1      |
      | Rat  | death   | 1    | 1      | 3      |
      | Boar | earth   | 2    | 2      | 9      |
      | Hawk | air     | 3    | 4      | 7      |
      | Ogre | fire    | 5    | 5      | 12     |

  @WYRD-4.1
  Rule: From left to right

    Scenario: All of a side's creatures attack
      Given it is North's turn 3
      And North's lanes are Rat, Boar, Hawk
      And South's health is 30
      When North plays "pass"
      Then South's health is 23

    @WYRD-R14
    Scenario: The left creature kills before the right one wins
      Given it is North's turn 3
      And North's lanes are Hawk, Ogre
      And South's lanes are Reed
      And South's health is 5
      When North plays "pass"
      Then South's lanes are empty
      And South's health is 0
      And North wins, by WYRD-8.1
      And nothing else changed

    @WYRD-R14
    Scenario: The left creature wins before the right one kills
      Given it is South's turn 4
      And South's lanes are Ogre, Hawk
      And North's lanes are _, Reed
      And North's health is 5
      When South plays "pass"
      Then North's health is 0
      And South wins, by WYRD-8.1
      And nothing else changed

    Scenario: A death on the left stops the attackers to its right
      Given the cards:
        | name   | attack | health |
        | Martyr | 0      | 1      |
      And the effects:
        | card   | when  | do      | target          |
        | Martyr | death | destroy | enemy-creatures |
      And it is North's turn 3
      And North's lanes are Rat, Boar, Ogre
      And South's lanes are _, Martyr
      And South's health is 30
      When North plays "pass"
      Then South's health is 29
      And North's lanes are empty
      And South's lanes are empty

    Scenario: The preview lists the strikes in order
      Given it is North's turn 3
      And North's lanes are Boar, Ogre, Hawk
      And South's lanes are Wall, _, Rat
      And South's health is 30
      Then North's preview of "pass" is:
        | lane | attacker | target | damage | target health | target falls |
        | 1    | Boar     | Wall   | 2      | 18            | no           |
        | 2    | Ogre     |        | 5      | 25            | no           |
        | 3    | Hawk     | Rat    | 4      | 0             | yes          |

    Scenario: The preview of an empty side has no strike
      Given it is North's turn 3
      And South's lanes are Ogre
      Then North's preview of "pass" is:
        | lane | attacker | target | damage | target health | target falls |

  @WYRD-4.2
  Rule: The facing creature

    Scenario: The creature across takes the strike, and the mage nothing
      Given it is North's turn 3
      And North's lanes are _, Hawk
      And South's lanes are Wall, Wall, Wall
      And South's health is 30
      When North plays "pass"
      Then South's lanes are Wall, Wall (wounds 4), Wall
      And South's health is 30
      And North's lanes are _, Hawk

    Scenario: Each of South's creatures strikes its own opposite
      Given it is South's turn 4
      And South's lanes are Rat, Boar, Ogre
      And North's lanes are Wall, Wall, Wall
      And North's health is 30
      When South plays "pass"
      Then North's lanes are Wall (wounds 1), Wall (wounds 2), Wall (wounds 5)
      And North's health is 30

  @WYRD-4.3
  Rule: An open lane

    Scenario: Creatures in other lanes do not shield the mage
      Given it is North's turn 3
      And North's lanes are _, Hawk
      And South's lanes are Wall, _, Wall
      And South's health is 30
      When North plays "pass"
      Then South's health is 26
      And South's lanes are Wall, _, Wall

    Scenario: One lane is blocked and one is open
      Given it is South's turn 4
      And South's lanes are Boar, Ogre
      And North's lanes are Wall
      And North's health is 30
      When South plays "pass"
      Then North's health is 25
      And North's lanes are Wall (wounds 2)

    @WYRD-R3 @WYRD-R4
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
      And North's energy is empty
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

  @WYRD-4.4
  Rule: The Keeper strikes first

    Background:
      Given the sample cards "Keeper of the Heights"
      And the cards:
        | name   | attack | health |
        | Martyr | 0      | 1      |
      And the effects:
        | card   | when  | do      | target          |
        | Martyr | death | destroy | enemy-creatures |

    Scenario: The Keeper strikes from the right before the others are destroyed
      Given it is North's turn 3
      And North's lanes are Rat, Boar, Keeper of the Heights
      And South's lanes are Martyr
      And South's health is 30
      When North plays "pass"
      Then South's health is 25
      And North's lanes are empty

    Scenario: An ordinary creature in its place is too late
      Given it is North's turn 3
      And North's lanes are Rat, Boar, Ogre
      And South's lanes are Martyr
      And South's health is 30
      When North plays "pass"
      Then South's health is 30
      And North's lanes are empty

    @WYRD-R14
    Scenario: The Keeper wins before the left lane strikes
      Given it is South's turn 4
      And South's lanes are Hawk, _, Keeper of the Heights
      And North's lanes are Reed
      And North's health is 5
      When South plays "pass"
      Then North's health is 0
      And South wins, by WYRD-8.1
      And nothing else changed

    Scenario: The Keeper strikes what faces it, and the others keep their order
      Given it is North's turn 3
      And North's lanes are Rat, Keeper of the Heights, Boar
      And South's lanes are _, Wall
      And South's health is 30
      Then North's preview of "pass" is:
        | lane | attacker              | target | damage | target health | target falls |
        | 2    | Keeper of the Heights | Wall   | 5      | 15            | no           |
        | 1    | Rat                   |        | 1      | 29            | no           |
        | 3    | Boar                  |        | 2      | 27            | no           |
      When North plays "pass"
      Then South's lanes are _, Wall (wounds 5)
      And South's health is 27
