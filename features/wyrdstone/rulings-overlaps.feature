@WYRD-R1 @WYRD-R2 @WYRD-R4 @WYRD-R6 @WYRD-R17
Feature: Wyrdstone: rulings on effects that meet

  Background:
    Given the cards:
      | name  | kind | element | cost | attack | health |
      | Wall  |      | earth   | 2    | 0      | 20     |
      | Ogre  |      | fire    | 5    | 5      | 12     |
      | Sigil | rune |         |      |        |        |
    And it is North's turn 3
    And North's health is 60
    And South's health is 60
    And North's belt is Sigil

  @WYRD-R25
  Rule: What is read of a creature that has died

    Scenario Outline: The <stat> of a creature that has been destroyed outright
      Given the effects:
        | card  | do      | target         | count                  |
        | Sigil | destroy | enemy-creature |                        |
        | Sigil | damage  | opponent       | read <stat>, of chosen |
      And South's lanes are Ogre (wounds 4)
      When North plays "use Sigil on enemy 1"
      Then South's health is <health>

      Examples:
        | stat   | health |
        | attack | 55     |
        | health | 52     |
        | wounds | 56     |

  @WYRD-R30
  Rule: Changes of attack that overlap

    Scenario Outline: Attack is set for <first> turns and then for <second>
      Given the effects:
        | card  | do         | target          | amount | lasts    |
        | Sigil | set-attack | enemy-creatures | 1      | <first>  |
        | Sigil | set-attack | enemy-creatures | 9      | <second> |
      And South's lanes are Ogre
      When North plays "use Sigil"
      And North plays "pass"
      And South plays "pass"
      Then North's health is <health>

      Examples:
        | first | second | health |
        | 1     | 2      | 51     |
        | 2     | 1      | 59     |
        | 1     | 1      | 55     |

    Scenario: A timed gain ends after the attack has been set for good
      Given the effects:
        | card  | do         | target          | amount | lasts |
        | Sigil | strengthen | enemy-creatures | 2      | 1     |
        | Sigil | set-attack | enemy-creatures | 3      |       |
      And South's lanes are Ogre
      When North plays "use Sigil"
      And North plays "pass"
      And South plays "pass"
      Then North's health is 57
