Feature: Wyrdstone: rulings on temporary effects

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

  @WYRD-R12
  Rule: Poison, stun and buff

    Background:
      Given the cards:
        | name       | kind | attack | health |
        | Bomb       |      | 0      | 3      |
        | Venom Rune | rune |        |        |
        | Might Rune | rune |        |        |
        | Nurse      |      | 0      | 3      |
      And the effects:
        | card       | when  | do         | target    | amount | turns |
        | Bomb       | death | damage     | opponent  | 2      |       |
        | Venom Rune |       | poison     | creature  | 2      | 2     |
        | Might Rune |       | strengthen | creature  | 2      |       |
        | Nurse      | death | heal       | neighbors | 5      |       |

    @WYRD-R6 @WYRD-R17
    Scenario: A poison of 2 turns hurts a creature twice
      Given it is North's turn 3
      And North's belt is Venom Rune
      And South's lanes are Wall
      When North plays "use Venom Rune on enemy 1"
      Then South's lanes are Wall (effects [poison (amount 2, turns 2)])
      And North's belt is empty
      And nothing else changed
      When North plays "pass"
      Then South's lanes are Wall (wounds 2, effects [poison (amount 2, turns 1)])
      When South plays "pass"
      And North plays "pass"
      Then South's lanes are Wall (wounds 4)
      When South plays "pass"
      And North plays "pass"
      Then South's lanes are Wall (wounds 4)

    @WYRD-R3 @WYRD-R8 @WYRD-R17
    Scenario: A poison of 2 turns hurts each mage twice, in their own turns
      Given the cards:
        | name        | kind |
        | Blight Rune | rune |
      And the effects:
        | card        | do     | target | amount | turns |
        | Blight Rune | poison | both   | 3      | 2     |
      And it is North's turn 3
      And North's belt is Blight Rune
      When North plays "use Blight Rune"
      Then North's effects are poison (amount 3, turns 2)
      And South's effects are poison (amount 3, turns 2)
      And North's belt is empty
      And nothing else changed
      When North plays "pass"
      Then South's health is 57
      And South's effects are poison (amount 3, turns 1)
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed
      When the player to act plays "pass" 5 times
      Then North's health is 54
      And South's health is 54
      And North's effects are empty
      And South's effects are empty

    @WYRD-R4 @WYRD-R8
    Scenario: A stun of 2 skips two attacks
      Given the cards:
        | name       | kind |
        | Frost Rune | rune |
      And the effects:
        | card       | do   | target   | turns |
        | Frost Rune | stun | creature | 2     |
      And it is North's turn 3
      And North's belt is Frost Rune
      And South's lanes are Hawk
      When North plays "use Frost Rune on enemy 1"
      And North plays "pass"
      Then South's lanes are Hawk (effects [stun (turns 2)])
      When South plays "pass"
      Then South's lanes are Hawk (effects [stun (turns 1)])
      And North's health is 60
      When North plays "pass"
      And South plays "pass"
      Then South's lanes are Hawk (effects [stun (turns 0)])
      And North's health is 60
      When North plays "pass"
      Then South's lanes are Hawk
      When South plays "pass"
      Then North's health is 56

    @WYRD-R3 @WYRD-R4 @WYRD-R8
    Scenario: A stun stops no trait
      Given the cards:
        | name   | attack | health |
        | Archer | 0      | 3      |
      And the effects:
        | card   | when       | do     | target   | amount |
        | Archer | turn-start | damage | opponent | 2      |
      And it is North's turn 3
      And South's lanes are Archer (effects [stun (turns 1)])
      When North plays "pass"
      Then North's health is 58
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R4 @WYRD-R8
    Scenario: A buff of 2 lasts for two attacks
      Given the cards:
        | name      | kind |
        | Fury Rune | rune |
      And the effects:
        | card      | do   | target   | amount | turns |
        | Fury Rune | buff | creature | 3      | 2     |
      And it is North's turn 3
      And North's belt is Fury Rune
      And North's lanes are Boar
      When North plays "use Fury Rune on own 1"
      And North plays "pass"
      Then South's health is 55
      And North's lanes are Boar (effects [buff (amount 3, turns 1)])
      When South plays "pass"
      And North plays "pass"
      Then South's health is 50
      And North's lanes are Boar (effects [buff (amount 3, turns 0)])
      When South plays "pass"
      Then North's lanes are Boar
      When North plays "pass"
      Then South's health is 48

    @WYRD-R6
    Scenario: A negative buff on the enemy lasts through their attack
      Given the cards:
        | name      | kind |
        | Weak Rune | rune |
      And the effects:
        | card      | do   | target          | amount | turns |
        | Weak Rune | buff | enemy-creatures | -3     | 1     |
      And it is North's turn 3
      And North's belt is Weak Rune
      And South's lanes are Ogre, Boar
      When North plays "use Weak Rune"
      And North plays "pass"
      And South plays "pass"
      Then North's health is 58
      When North plays "pass"
      And South plays "pass"
      Then North's health is 51
      And South's lanes are Ogre, Boar

    @WYRD-R4
    Scenario: Strengthening is for good, and adds up
      Given it is North's turn 3
      And North's belt is Might Rune
      And North's lanes are Boar (attack change 1)
      When North plays "use Might Rune on own 1"
      And the player to act plays "pass" 3 times
      Then North's lanes are Boar (attack change 3)
      And South's health is 50

    @WYRD-R17
    Scenario: Strengthening stops at the largest number
      Given it is North's turn 3
      And North's belt is Might Rune
      And North's lanes are Boar (attack change 999999999)
      When North plays "use Might Rune on own 1"
      Then North's lanes are Boar (attack change 1000000000)
      And North's belt is empty
      And nothing else changed

    @WYRD-R3 @WYRD-R4 @WYRD-R8
    Scenario: Spent effects do nothing
      Given it is North's turn 3
      And North's lanes are Boar (effects [stun (turns 0), buff (amount 3, turns 0)])
      When North plays "pass"
      Then South's health is 58
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R3 @WYRD-R4 @WYRD-R8
    Scenario: A buff runs down while its creature is stunned, and a poison does not
      Given it is North's turn 3
      And North's lanes are Boar (effects [stun (turns 1), buff (amount 3, turns 2), poison (amount 1, turns 2)])
      When North plays "pass"
      Then North's lanes are Boar (effects [stun (turns 0), buff (amount 3, turns 1), poison (amount 1, turns 2)])
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R3 @WYRD-R4 @WYRD-R5 @WYRD-R8
    Scenario: A buff runs down on a creature that only waits
      Given the option "summoning_delay" is yes
      And it is North's turn 3
      And North's lanes are Boar (arrived, effects [buff (amount 3, turns 2)])
      When North plays "pass"
      Then North's lanes are Boar (effects [buff (amount 3, turns 1)])
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R3 @WYRD-R4 @WYRD-R8
    Scenario: Two stuns run down together
      Given it is North's turn 3
      And North's lanes are Boar (effects [stun (turns 1), stun (turns 2)])
      When North plays "pass"
      Then North's lanes are Boar (effects [stun (turns 0), stun (turns 1)])
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R3 @WYRD-R4 @WYRD-R6 @WYRD-R8
    Scenario: Buffs add up before the attack stops at 0
      Given it is North's turn 3
      And North's lanes are Boar (attack change 1, effects [buff (amount -5, turns 1), buff (amount 4, turns 2)])
      When North plays "pass"
      Then South's health is 58
      And North's lanes are Boar (attack change 1, effects [buff (amount -5, turns 0), buff (amount 4, turns 1)])
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R17
    Scenario: A new effect joins the old ones, last
      Given it is North's turn 3
      And North's belt is Venom Rune
      And South's lanes are Wall (effects [poison (amount 1, turns 3)])
      When North plays "use Venom Rune on enemy 1"
      Then South's lanes are Wall (effects [poison (amount 1, turns 3), poison (amount 2, turns 2)])
      And North's belt is empty
      And nothing else changed

    @WYRD-R3 @WYRD-R4 @WYRD-R8
    Scenario: An update runs every poison, and removes only what is spent
      Given it is North's turn 3
      And South's effects are poison (amount 1, turns 1), poison (amount 2, turns 1), poison (amount 4, turns 2)
      And South's lanes are Wall (effects [stun (turns 0), poison (amount 1, turns 1), buff (amount 2, turns 1), poison (amount 2, turns 2)])
      When North plays "pass"
      Then South's health is 53
      And South's effects are poison (amount 4, turns 1)
      And South's lanes are Wall (wounds 3, effects [buff (amount 2, turns 1), poison (amount 2, turns 1)])
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R14
    Scenario: The mage's poison comes before the creatures'
      Given it is North's turn 3
      And North's health is 2
      And South's health is 1
      And South's effects are poison (amount 1, turns 1)
      And South's lanes are Bomb (effects [poison (amount 3, turns 1)])
      When North plays "pass"
      Then North wins, by WYRD-8.1
      And North's health is 2
      And South's lanes are Bomb (effects [poison (amount 3, turns 1)])

    @WYRD-R14
    Scenario: The oldest poison comes first
      Given it is North's turn 3
      And South's health is 2
      And South's effects are poison (amount 2, turns 3), poison (amount 5, turns 3)
      When North plays "pass"
      Then North wins, by WYRD-8.1
      And South's effects are poison (amount 2, turns 2), poison (amount 5, turns 3)

    @WYRD-R1 @WYRD-R2 @WYRD-R3 @WYRD-R4 @WYRD-R8 @WYRD-R13
    Scenario: A creature that dies on the left saves the one on its right
      Given it is North's turn 3
      And South's lanes are Nurse (effects [poison (amount 3, turns 1)]), Rat (wounds 2, effects [poison (amount 1, turns 1)])
      When North plays "pass"
      Then South's lanes are _, Rat (wounds 1)
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R3 @WYRD-R4 @WYRD-R6 @WYRD-R8 @WYRD-R13
    Scenario: A creature that dies on the right is too late
      Given it is North's turn 3
      And South's lanes are Rat (wounds 2, effects [poison (amount 1, turns 1)]), Nurse (effects [poison (amount 3, turns 1)])
      When North plays "pass"
      Then South's lanes are empty
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R3 @WYRD-R8 @WYRD-R13
    Scenario: A creature with two deadly poisons dies once
      Given it is North's turn 3
      And South's lanes are Bomb (effects [poison (amount 3, turns 2), poison (amount 3, turns 2)])
      When North plays "pass"
      Then South's lanes are empty
      And North's health is 58
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R3 @WYRD-R8 @WYRD-R13
    Scenario: A creature's poison does not pass to the one that takes its lane
      Given the cards:
        | name    | kind  | attack | health | effects                                         |
        | Sprout  | token | 0      | 4      |                                                 |
        | Seedpod |       | 0      | 3      | death (do summon, target own-lane, card Sprout) |
      And it is North's turn 3
      And South's lanes are Seedpod (effects [poison (amount 3, turns 2), poison (amount 1, turns 2)])
      When North plays "pass"
      Then South's lanes are Sprout
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R2 @WYRD-R3 @WYRD-R8 @WYRD-R13
    Scenario: A creature killed earlier in the update dies once
      Given the cards:
        | name    | attack | health |
        | Blaster | 0      | 1      |
      And the effects:
        | card    | when  | do     | target    | amount |
        | Blaster | death | damage | neighbors | 3      |
      And it is North's turn 3
      And South's lanes are Blaster (effects [poison (amount 1, turns 1)]), Bomb (effects [poison (amount 3, turns 1)]), Wall (effects [poison (amount 1, turns 1)])
      When North plays "pass"
      Then South's lanes are _, _, Wall (wounds 1)
      And North's health is 58
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed
