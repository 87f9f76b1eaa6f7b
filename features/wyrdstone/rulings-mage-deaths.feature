Feature: Wyrdstone: rulings on a mage's death

  Background:
    Given the cards:
      | name | element | cost | attack | health |
      | Hawk | air     | 3    | 4      | 7      |
      | Ogre | fire    | 5    | 5      | 12     |
    And North's health is 60
    And South's health is 60

  @WYRD-R14
  Rule: A mage's death

    Background:
      Given the cards:
        | name | attack | health |
        | Bomb | 0      | 3      |
      And the effects:
        | card | when  | do     | target   | amount |
        | Bomb | death | damage | opponent | 2      |

    Scenario: Two effects of one card are not together
      Given the cards:
        | name   | kind  |
        | Gamble | spell |
      And the effects:
        | card   | do     | target   | amount |
        | Gamble | damage | opponent | 5      |
        | Gamble | damage | owner    | 5      |
      And it is North's turn 3
      And North's scrolls are Gamble
      And North's health is 5
      And South's health is 5
      When North plays "cast Gamble"
      Then South's health is 0
      And North wins, by WYRD-8.1
      And nothing else changed

    @WYRD-R4
    Scenario: No healing follows a mage's death, and no attack
      Given the cards:
        | name        | kind  |
        | Blood Price | spell |
      And the effects:
        | card        | do     | target | amount |
        | Blood Price | damage | owner  | 5      |
        | Blood Price | heal   | owner  | 9      |
      And it is North's turn 3
      And North's scrolls are Blood Price
      And North's health is 5
      And North's lanes are Ogre
      When North plays "cast Blood Price"
      Then North's health is 0
      And South wins, by WYRD-8.1
      And nothing else changed

    @WYRD-R13 @WYRD-R17
    Scenario: Of two deadly deaths, the first decides
      Given the cards:
        | name       | kind |
        | Quake Rune | rune |
      And the effects:
        | card       | do     | target        | amount |
        | Quake Rune | damage | all-creatures | 3      |
      And it is South's turn 4
      And South's belt is Quake Rune
      And North's lanes are Bomb
      And South's lanes are Bomb
      And North's health is 2
      And South's health is 2
      When South plays "use Quake Rune"
      Then North's lanes are empty
      And South's lanes are empty
      And North's health is 0
      And South's belt is empty
      And South wins, by WYRD-8.1
      And nothing else changed

    @WYRD-R1 @WYRD-R2 @WYRD-R4 @WYRD-R6
    Scenario: One posthumous effect that kills both is a draw
      Given the cards:
        | name | attack | health |
        | Nova | 0      | 3      |
      And the effects:
        | card | when  | do     | target | amount |
        | Nova | death | damage | both   | 2      |
      And it is North's turn 3
      And North's lanes are Hawk
      And South's lanes are Nova
      And North's health is 2
      And South's health is 1
      When North plays "pass"
      Then North's health is 0
      And South's health is 0
      And South's lanes are empty
      And the game ends in a draw, by WYRD-8.2
      And nothing else changed

    @WYRD-R2 @WYRD-R4 @WYRD-R6
    Scenario: The later stages of a death are dropped
      Given the cards:
        | name    | kind     | attack | health |
        | Ghoul   |          | 0      | 3      |
        | Harvest | skill    |        |        |
        | Trophy  | artifact |        |        |
      And the effects:
        | card    | when        | do   | target | amount |
        | Ghoul   | enemy-death | heal | owner  | 3      |
        | Harvest | enemy-death | heal | owner  | 3      |
        | Trophy  | enemy-death | heal | owner  | 3      |
      And it is North's turn 3
      And North's lanes are Hawk, Ghoul
      And North's health is 2
      And North's skills are Harvest
      And North's artifacts are Trophy
      And South's lanes are Bomb
      When North plays "pass"
      Then North's health is 0
      And South's lanes are empty
      And South wins, by WYRD-8.1
      And nothing else changed

    @WYRD-R2 @WYRD-R3 @WYRD-R6 @WYRD-R8
    Scenario: The rest of the start of a turn is dropped
      Given the cards:
        | name   | kind     | attack | health |
        | Archer |          | 0      | 3      |
        | Prayer | skill    |        |        |
        | Amulet | artifact |        |        |
        | Troll  |          | 0      | 9      |
      And the effects:
        | card   | when       | do     | target   | amount |
        | Archer | turn-start | damage | opponent | 2      |
        | Prayer | turn-start | heal   | owner    | 2      |
        | Amulet | turn-start | heal   | owner    | 3      |
        | Troll  | turn-start | heal   | self     | 2      |
      And it is North's turn 3
      And North's health is 2
      And South's lanes are Archer, Troll (wounds 2)
      And South's skills are Prayer
      And South's artifacts are Amulet
      When North plays "pass"
      Then North's health is 0
      And South wins, by WYRD-8.1
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R9
    Scenario: A death in a payment drops the scroll
      Given the cards:
        | name  | attack | health |
        | Leech | 0      | 3      |
      And the effects:
        | card  | when        | watch | do     | target   | amount |
        | Leech | energy-loss | fire  | damage | opponent | 1      |
      And it is North's turn 3
      And North's energy is fire 5
      And North's scrolls are Ogre
      And North's lanes are Leech, Leech
      And South's health is 1
      When North plays "summon Ogre in lane 3"
      Then South's health is 0
      And North's energy is empty
      And North wins, by WYRD-8.1
      And nothing else changed

    @WYRD-R3 @WYRD-R8 @WYRD-R9
    Scenario: A death in an income drops the poison
      Given the cards:
        | name | attack | health |
        | Rod  | 0      | 3      |
      And the effects:
        | card | when        | watch | do     | target   | amount |
        | Rod  | energy-gain | fire  | damage | opponent | 2      |
      And it is North's turn 3
      And North's health is 2
      And South's health is 1
      And South's effects are poison (amount 1, turns 1)
      And South's lanes are Rod
      When North plays "pass"
      Then North's health is 0
      And South wins, by WYRD-8.1
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R4
    Scenario: A preview ends with the winning strike
      Given it is North's turn 3
      And North's lanes are Hawk, Ogre
      And South's health is 4
      Then North's preview of "pass" is:
        | lane | attacker | target | damage | target health | target falls |
        | 1    | Hawk     |        | 4      | 0             | yes          |
