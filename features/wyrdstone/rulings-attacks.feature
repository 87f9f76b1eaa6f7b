Feature: Wyrdstone: rulings on attacks

  Background:
    Given the cards:
      | name   | kind  | element | cost | attack | health | keywords |
      | Wall   |       | earth   | 2    | 0      | 20     |          |
      | Rat    |       | death   | 1    | 1      | 3      |          |
      | Boar   |       | earth   | 2    | 2      | 9      |          |
      | Hawk   |       | air     | 3    | 4      | 7      |          |
      | Ogre   |       | fire    | 5    | 5      | 12     |          |
      | Wasp   | token |         |      | 2      | 3      |          |
      | Falcon |       |         |      | 3      | 5      | first    |
    And North's health is 60
    And South's health is 60

  @WYRD-R4
  Rule: When creatures attack

    @WYRD-R3 @WYRD-R8
    Scenario: After a pass, only the acting side attacks
      Given it is North's turn 3
      And North's lanes are Boar
      And South's lanes are _, Ogre
      When North plays "pass"
      Then South's health is 58
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed
      When South plays "pass"
      Then North's health is 55
      And it is North's turn 5
      And North's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R3 @WYRD-R8
    Scenario: After a summon
      Given it is North's turn 3
      And North's energy is earth 2
      And North's scrolls are Wall
      And North's lanes are Boar
      When North plays "summon Wall in lane 2"
      Then North's lanes are Boar, Wall
      And North's energy is empty
      And South's health is 58
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R2 @WYRD-R3 @WYRD-R6 @WYRD-R8
    Scenario: A creature that its owner's spell kills does not attack
      Given the cards:
        | name  | kind  | element | cost |
        | Quake | spell | earth   | 2    |
      And the effects:
        | card  | do     | target        | amount |
        | Quake | damage | all-creatures | 3      |
      And it is North's turn 3
      And North's energy is earth 2
      And North's scrolls are Quake
      And North's lanes are Rat, Boar
      When North plays "cast Quake"
      Then North's lanes are _, Boar (wounds 3)
      And North's energy is empty
      And South's health is 58
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-3.6 @WYRD-R3 @WYRD-R8 @WYRD-R18
    Scenario: After a skipped turn
      Given the option "training_center" is yes
      And it is North's turn 3
      And North's lanes are Boar
      When North plays "wait 60"
      Then South's health is 58
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R1 @WYRD-R17
    Scenario: Not after a rune
      Given the cards:
        | name      | kind |
        | Mend Rune | rune |
      And the effects:
        | card      | do   | target | amount |
        | Mend Rune | heal | owner  | 4      |
      And it is North's turn 3
      And North's lanes are Boar
      And North's belt is Mend Rune
      When North plays "use Mend Rune"
      Then North's health is 64
      And North's belt is empty
      And nothing else changed

    @WYRD-R2
    Scenario: A preview takes the spell into account
      Given the cards:
        | name | kind  | element | cost |
        | Dart | spell | fire    | 2    |
      And the effects:
        | card | do     | target         | amount |
        | Dart | damage | enemy-creature | 3      |
      And it is South's turn 4
      And South's energy is fire 2
      And South's scrolls are Dart
      And South's lanes are Hawk, Boar
      And North's lanes are Rat, Wall (wounds 15)
      Then South's preview of "cast Dart on enemy 1" is:
        | lane | attacker | target | damage | target health | target falls |
        | 1    | Hawk     |        | 4      | 56            | no           |
        | 2    | Boar     | Wall   | 2      | 3             | no           |
      And South's preview of "cast Dart on enemy 2" is:
        | lane | attacker | target | damage | target health | target falls |
        | 1    | Hawk     | Rat    | 4      | 0             | yes          |
        | 2    | Boar     | Wall   | 2      | 0             | yes          |

  @WYRD-R5
  Rule: A new creature

    @WYRD-R2 @WYRD-R3 @WYRD-R4 @WYRD-R8
    Scenario: It attacks at once
      Given it is North's turn 3
      And North's energy is air 3
      And North's scrolls are Hawk
      Then North's preview of "summon Hawk in lane 2" is:
        | lane | attacker | target | damage | target health | target falls |
        | 2    | Hawk     |        | 4      | 56            | no           |
      When North plays "summon Hawk in lane 2"
      Then North's lanes are _, Hawk
      And North's energy is empty
      And South's health is 56
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R4
    Scenario: With the delay it waits one turn, and the others do not
      Given the option "summoning_delay" is yes
      And it is North's turn 3
      And North's energy is air 3
      And North's scrolls are Hawk
      And North's lanes are Rat
      Then North's preview of "summon Hawk in lane 2" is:
        | lane | attacker | target | damage | target health | target falls |
        | 1    | Rat      |        | 1      | 59            | no           |
      When North plays "summon Hawk in lane 2"
      Then South's health is 59
      When South plays "pass"
      And North plays "pass"
      Then South's health is 54

    @WYRD-R2 @WYRD-R8
    Scenario: With the delay, a creature that a trait made waits too
      Given the cards:
        | name | attack | health | effects                                              |
        | Nest | 0      | 5      | turn-start (do summon, target empty-lane, card Wasp) |
      And the option "summoning_delay" is yes
      And it is North's turn 3
      And South's lanes are Nest
      When North plays "pass"
      Then South's lanes are Nest (not arrived), Wasp (arrived)
      When South plays "pass"
      Then North's health is 60
      And South's lanes are Nest, Wasp (not arrived)

    @WYRD-R2 @WYRD-R4 @WYRD-R6
    Scenario: With the delay, a creature that came in the opponent's turn is ready
      Given the cards:
        | name | attack | health | effects                                       |
        | Hive | 0      | 3      | death (do summon, target own-lane, card Wasp) |
      And the option "summoning_delay" is yes
      And it is North's turn 3
      And North's lanes are Hawk
      And South's lanes are Hive
      When North plays "pass"
      Then South's lanes are Wasp (not arrived)
      When South plays "pass"
      Then North's lanes are Hawk (wounds 2)

    @WYRD-R3 @WYRD-R4 @WYRD-R8
    Scenario: With the delay, a Keeper waits like any creature
      Given the sample cards "Keeper of the Heights"
      And the option "summoning_delay" is yes
      And it is North's turn 3
      And North's lanes are Keeper of the Heights (arrived), Boar
      When North plays "pass"
      Then South's health is 58
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

  @WYRD-R6
  Rule: What a strike does

    @WYRD-R2 @WYRD-R3 @WYRD-R4 @WYRD-R8
    Scenario: Nothing strikes back, and wounds add up
      Given it is North's turn 3
      And North's lanes are Boar
      And South's lanes are Ogre (wounds 3)
      When North plays "pass"
      Then South's lanes are Ogre (wounds 5)
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R2 @WYRD-R3 @WYRD-R4 @WYRD-R8
    Scenario Outline: A strike of 4 on 9 health with <wounds> wounds
      Given it is North's turn 3
      And North's lanes are Hawk
      And South's lanes are Boar (wounds <wounds>)
      Then North's preview of "pass" is:
        | lane | attacker | target | damage | target health | target falls |
        | 1    | Hawk     | Boar   | 4      | <left>        | <falls>      |
      When North plays "pass"
      Then South's lanes are <after>
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

      Examples:
        | wounds | left | falls | after           |
        | 4      | 1    | no    | Boar (wounds 8) |
        | 5      | 0    | yes   | empty           |
        | 8      | 0    | yes   | empty           |

    @WYRD-R2 @WYRD-R3 @WYRD-R4 @WYRD-R8
    Scenario Outline: An attack of 2 changed by <change>
      Given it is North's turn 3
      And North's lanes are Boar (attack change <change>), Boar (attack change <change>)
      And South's lanes are Wall (wounds 5)
      When North plays "pass"
      Then South's lanes are Wall (wounds <wounds>)
      And South's health is <health>
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

      Examples:
        | change | wounds | health |
        | 3      | 10     | 55     |
        | -1     | 6      | 59     |
        | -2     | 5      | 60     |
        | -3     | 5      | 60     |

    @WYRD-R1 @WYRD-R4
    Scenario Outline: The preview of a strike of 4 on a mage with <health> health
      Given it is North's turn 3
      And North's lanes are Hawk
      And South's health is <health>
      Then North's preview of "pass" is:
        | lane | attacker | target | damage | target health | target falls |
        | 1    | Hawk     |        | 4      | <left>        | <falls>      |

      Examples:
        | health | left | falls |
        | 5      | 1    | no    |
        | 4      | 0    | yes   |
        | 3      | 0    | yes   |

    @WYRD-R12
    Scenario: A preview has a strike for 0, and none for a stunned creature
      Given it is North's turn 3
      And North's lanes are Boar (attack change -3), Ogre (effects [stun (turns 1)]), Rat (effects [buff (amount 2, turns 1)])
      Then North's preview of "pass" is:
        | lane | attacker | target | damage | target health | target falls |
        | 1    | Boar     |        | 0      | 60            | no           |
        | 3    | Rat      |        | 3      | 57            | no           |

    @WYRD-R2 @WYRD-R4
    Scenario: A strike for 0 leaves a creature its last health
      Given it is North's turn 3
      And North's lanes are Wall
      And South's lanes are Rat (wounds 2)
      Then North's preview of "pass" is:
        | lane | attacker | target | damage | target health | target falls |
        | 1    | Wall     | Rat    | 0      | 1             | no           |

  @WYRD-R15
  Rule: A step in progress

    Background:
      Given the sample cards "Keeper of the Heights"
      And the cards:
        | name       | attack | health | effects                                                                                            |
        | Archer     | 0      | 3      |                                                                                                    |
        | Old Archer | 0      | 3      | turn-start (do damage, target opponent, amount 5), death (do summon, target own-lane, card Archer) |
      And the effects:
        | card   | when       | do     | target   | amount |
        | Archer | turn-start | damage | opponent | 2      |

    @WYRD-R2 @WYRD-R3 @WYRD-R4 @WYRD-R6 @WYRD-R8
    Scenario: A creature that arrives during the attacks does not join them
      Given the cards:
        | name  | kind  | effects                                               |
        | Swarm | skill | enemy-death (do summon, target empty-lane, card Wasp) |
      And it is North's turn 3
      And North's lanes are Hawk
      And North's skills are Swarm
      And South's lanes are Rat
      When North plays "pass"
      Then North's lanes are Hawk, Wasp
      And South's lanes are empty
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R2 @WYRD-R3 @WYRD-R4 @WYRD-R8 @WYRD-R13
    Scenario: Nor does one that takes a dead attacker's lane
      Given the cards:
        | name    | attack | health | effects                                       |
        | Martyr  | 0      | 1      |                                               |
        | Stinger | 5      | 3      | death (do summon, target own-lane, card Wasp) |
      And the effects:
        | card   | when  | do      | target          |
        | Martyr | death | destroy | enemy-creatures |
      And it is North's turn 3
      And North's lanes are Rat, Stinger
      And South's lanes are Martyr
      When North plays "pass"
      Then North's lanes are _, Wasp
      And South's lanes are empty
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R2 @WYRD-R3 @WYRD-R4 @WYRD-R6 @WYRD-R8 @WYRD-R13
    Scenario: The attacks go on past a dead attacker
      Given the cards:
        | name  | attack | health |
        | Spite | 0      | 1      |
      And the effects:
        | card  | when  | do      | target         |
        | Spite | death | destroy | leftmost-enemy |
      And it is North's turn 3
      And North's lanes are Ogre, Boar, Falcon
      And South's lanes are _, _, Spite
      When North plays "pass"
      Then North's lanes are _, Boar, Falcon
      And South's lanes are empty
      And South's health is 58
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R2 @WYRD-R3 @WYRD-R4 @WYRD-R8 @WYRD-R13
    Scenario: An attack value is read when the creature strikes
      Given the cards:
        | name   | attack | health |
        | Curser | 0      | 1      |
      And the effects:
        | card   | when  | do         | target          | amount |
        | Curser | death | strengthen | enemy-creatures | -2     |
      And it is North's turn 3
      And North's lanes are Rat, Ogre
      And South's lanes are Curser
      When North plays "pass"
      Then North's lanes are Rat (attack change -2), Ogre (attack change -2)
      And South's lanes are empty
      And South's health is 57
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R2 @WYRD-R3 @WYRD-R8 @WYRD-R12 @WYRD-R13
    Scenario: A stun that comes during the attacks stops those still to strike
      Given the cards:
        | name    | attack | health |
        | Shocker | 0      | 1      |
      And the effects:
        | card    | when  | do   | target          | turns |
        | Shocker | death | stun | enemy-creatures | 1     |
      And it is North's turn 3
      And North's lanes are Rat, Ogre
      And South's lanes are Shocker
      When North plays "pass"
      Then North's lanes are Rat (effects [stun (turns 1)]), Ogre (effects [stun (turns 0)])
      And South's lanes are empty
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R2 @WYRD-R3 @WYRD-R4 @WYRD-R8 @WYRD-R13
    Scenario: A lane that opens during the attacks is open
      Given the cards:
        | name    | attack | health |
        | Blaster | 0      | 1      |
      And the effects:
        | card    | when  | do     | target    | amount |
        | Blaster | death | damage | neighbors | 3      |
      And it is North's turn 3
      And North's lanes are Rat, Ogre
      And South's lanes are Blaster, Rat
      Then North's preview of "pass" is:
        | lane | attacker | target  | damage | target health | target falls |
        | 1    | Rat      | Blaster | 1      | 0             | yes          |
        | 2    | Ogre     |         | 5      | 55            | no           |
      When North plays "pass"
      Then South's lanes are empty
      And South's health is 55
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R2 @WYRD-R3 @WYRD-R4 @WYRD-R8
    Scenario: Several first strikers go from left to right, once each
      Given it is North's turn 3
      And North's lanes are Rat, Falcon, Boar, Keeper of the Heights
      Then North's preview of "pass" is:
        | lane | attacker              | target | damage | target health | target falls |
        | 2    | Falcon                |        | 3      | 57            | no           |
        | 4    | Keeper of the Heights |        | 5      | 52            | no           |
        | 1    | Rat                   |        | 1      | 51            | no           |
        | 3    | Boar                  |        | 2      | 49            | no           |
      When North plays "pass"
      Then South's health is 49
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R2 @WYRD-R3 @WYRD-R4 @WYRD-R6 @WYRD-R8
    Scenario: A Keeper does not strike in the opponent's turn
      Given it is North's turn 3
      And North's lanes are Rat
      And South's lanes are Keeper of the Heights
      When North plays "pass"
      Then South's lanes are Keeper of the Heights (wounds 1)
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R2 @WYRD-R3 @WYRD-R8
    Scenario: A creature that arrives during the traits does not use its own
      Given the cards:
        | name    | attack | health | effects                                                |
        | Breeder | 0      | 5      | turn-start (do summon, target empty-lane, card Archer) |
      And it is North's turn 3
      And South's lanes are Breeder
      When North plays "pass"
      Then South's lanes are Breeder, Archer
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R2 @WYRD-R3 @WYRD-R8 @WYRD-R13
    Scenario: Nor does one that takes a dead creature's lane
      Given the cards:
        | name  | attack | health |
        | Brute | 0      | 9      |
      And the effects:
        | card  | when       | do      | target    |
        | Brute | turn-start | destroy | neighbors |
      And it is North's turn 3
      And South's lanes are Brute, Old Archer, Archer
      When North plays "pass"
      Then South's lanes are Brute, Archer, Archer
      And North's health is 58
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R3 @WYRD-R8 @WYRD-R12
    Scenario: A creature that arrives before the traits uses its own
      Given it is North's turn 3
      And South's lanes are Old Archer (effects [poison (amount 3, turns 1)])
      When North plays "pass"
      Then South's lanes are Archer
      And North's health is 58
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed
