@WYRD-R1 @WYRD-R2 @WYRD-R4 @WYRD-R6 @WYRD-R8 @WYRD-R17
Feature: Wyrdstone: rulings on moves and missed turns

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

  @WYRD-R34 @WYRD-R27
  Rule: Moves and missed turns

    @WYRD-R12
    Scenario: A creature that moves keeps its wounds and effects
      Given the effects:
        | card  | do   | target         |
        | Sigil | move | enemy-creature |
      And North's belt is Sigil
      And South's lanes are Boar (wounds 2, attack change 1, effects [stun (turns 2)]), _, 4 x Wall
      When North plays "use Sigil on enemy 1"
      Then South's lanes are _, Boar (wounds 2, attack change 1, effects [stun (turns 2)]), 4 x Wall

    @WYRD-R30
    Scenario: A creature that moves keeps an effect that lasts, and strikes from its new lane
      Given the effects:
        | card  | do         | target       | amount | lasts |
        | Sigil | strengthen | own-creature | 3      | 1     |
        | Sigil | move       | own-creature |        |       |
      And North's belt is Sigil
      And North's lanes are Boar, _, 4 x Wall
      And South's lanes are Idol, Idol
      When North plays "use Sigil on own 1"
      And North plays "pass"
      Then South's lanes are Idol, Idol (wounds 5)

    Scenario: A creature with no empty lane to move to stays
      Given the effects:
        | card  | do   | target       |
        | Sigil | move | own-creature |
      And North's belt is Sigil
      And North's lanes are Boar, 5 x Wall
      When North plays "use Sigil on own 1"
      Then North's belt is empty
      And nothing else changed

    Scenario: A move triggers nothing
      Given the effects:
        | card  | when       | do   | target       | amount |
        | Sigil |            | move | own-creature |        |
        | Boar  | summon     | heal | owner        | 1      |
        | Boar  | death      | heal | owner        | 2      |
        | Charm | any-summon | heal | owner        | 4      |
        | Charm | any-death  | heal | owner        | 8      |
      And North's belt is Sigil
      And North's skills are Charm
      And North's lanes are Boar, _, 4 x Wall
      When North plays "use Sigil on own 1"
      Then North's lanes are _, Boar, 4 x Wall
      And North's health is 60

    @WYRD-R21
    Scenario: A creature that has moved is out of the rest of the card
      Given the effects:
        | card  | do     | target         | amount |
        | Sigil | move   | enemy-creature |        |
        | Sigil | damage | enemy-creature | 2      |
        | Sigil | heal   | owner          | 1      |
      And North's belt is Sigil
      And South's lanes are Boar, _, 4 x Wall
      When North plays "use Sigil on enemy 1"
      Then South's lanes are _, Boar, 4 x Wall
      And North's health is 61

    @WYRD-R15 @WYRD-R31
    Scenario: A creature that moves after its strike does not strike again
      Given the effects:
        | card | when         | do   | target |
        | Boar | deals-damage | move | self   |
      And North's lanes are Boar, _, 4 x Wall
      When North plays "pass"
      Then South's health is 58
      And North's lanes are _, Boar, 4 x Wall

    @WYRD-R15 @WYRD-R26 @WYRD-R31
    Scenario: A creature that is moved before its strike makes none
      Given the effects:
        | card | when         | do   | target        | filter    |
        | Rat  | deals-damage | move | own-creatures | name Ogre |
      And North's lanes are Rat, Ogre, _, 3 x Wall
      When North plays "pass"
      Then South's health is 59
      And North's lanes are Rat, _, Ogre, 3 x Wall

    @WYRD-R15 @WYRD-R21
    Scenario: A creature that moves in its trait drops the rest, and does not trigger again
      Given the effects:
        | card | when       | do   | target | amount |
        | Boar | turn-start | heal | owner  | 1      |
        | Boar | turn-start | move | self   |        |
        | Boar | turn-start | heal | owner  | 4      |
      And South's lanes are Boar, _, 4 x Wall
      When North plays "pass"
      Then South's health is 61
      And South's lanes are _, Boar, 4 x Wall

    @WYRD-R3 @WYRD-R12
    Scenario: A missed turn has its number, and no energy, poison, trait or attack
      Given the effects:
        | card  | when       | do        | target   | amount |
        | Sigil |            | skip-turn | opponent |        |
        | Ogre  | turn-start | heal      | owner    | 1      |
        | Ogre  | turn-end   | heal      | owner    | 4      |
      And North's belt is Sigil
      And South's lanes are Ogre (effects [buff (amount 1, turns 1)])
      And South's effects are poison (amount 2, turns 2)
      When North plays "use Sigil"
      And North plays "pass"
      Then it is North's turn 5
      And North's belt is empty
      And North's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R3
    Scenario: A mage who is to miss a turn finishes this one, and misses only the next
      Given the effects:
        | card  | do        | target |
        | Sigil | skip-turn | owner  |
      And North's belt is Sigil
      And North's lanes are Boar
      When North plays "use Sigil"
      And the player to act plays "pass" 2 times
      Then it is South's turn 6
      And South's health is 58
      When South plays "pass"
      Then it is North's turn 7

    @WYRD-R3 @WYRD-R7
    Scenario Outline: A turn that is missed after turn <turn> has its Wrath
      Given the effects:
        | card  | do        | target   |
        | Sigil | skip-turn | opponent |
      And North's belt is Sigil
      And it is North's turn <turn>
      When North plays "use Sigil"
      And North plays "pass"
      Then North's health is <health>
      And South's health is <health>

      Examples:
        | turn | health |
        | 48   | 60     |
        | 49   | 59     |
        | 50   | 57     |

    @WYRD-R3 @WYRD-R7
    Scenario: A battle is drawn on turn 70 although that turn is missed
      Given the effects:
        | card  | do        | target   |
        | Sigil | skip-turn | opponent |
      And North's belt is Sigil
      And it is North's turn 69
      When North plays "use Sigil"
      And North plays "pass"
      Then the game ends in a draw, by WYRD-8.3
      And North's health is 19

    @WYRD-R30 @WYRD-R3
    Scenario Outline: A missed turn counts towards an effect that lasts <turns> turns
      Given the effects:
        | card  | do         | target        | amount | lasts   |
        | Sigil | skip-turn  | opponent      |        |         |
        | Sigil | strengthen | own-creatures | 10     | <turns> |
      And North's belt is Sigil
      And North's lanes are Rat
      When North plays "use Sigil"
      And North plays "pass" 2 times
      Then South's health is <health>

      Examples:
        | turns | health |
        | 2     | 48     |
        | 3     | 38     |
