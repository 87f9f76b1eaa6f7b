Feature: Wyrdstone: rulings on the effects of a card

  Background:
    Given the cards:
      | name   | kind  | element | cost | attack | health |
      | Wall   |       | earth   | 2    | 0      | 20     |
      | Rat    |       | death   | 1    | 1      | 3      |
      | Boar   |       | earth   | 2    | 2      | 9      |
      | Hawk   |       | air     | 3    | 4      | 7      |
      | Ogre   |       | fire    | 5    | 5      | 12     |
      | Sprout | token |         |      | 0      | 4      |
    And North's health is 60
    And South's health is 60

  @WYRD-R21
  Rule: The order of effects

    Background:
      Given the cards:
        | name          | kind | element | cost | attack | health | effects                                         |
        | Doom Rune     | rune |         |      |        |        |                                                 |
        | Seedpod       |      |         |      | 0      | 3      | death (do summon, target own-lane, card Sprout) |
        | Herald        |      | fire    | 2    | 0      | 5      |                                                 |
        | Overkill Rune | rune |         |      |        |        |                                                 |
        | Thorn         |      |         |      | 0      | 5      |                                                 |
        | Call Rune     | rune |         |      |        |        | _ (do summon, target empty-lane, card Herald)   |
      And the effects:
        | card          | when       | do      | target    | amount | turns |
        | Doom Rune     |            | destroy | creature  |        |       |
        | Herald        | summon     | damage  | opponent  | 4      |       |
        | Overkill Rune |            | damage  | creature  | 3      |       |
        | Overkill Rune |            | stun    | creature  |        | 1     |
        | Overkill Rune |            | heal    | owner     | 2      |       |
        | Thorn         | turn-start | damage  | neighbors | 1      |       |

    @WYRD-R1 @WYRD-R17
    Scenario: Effects happen in their printed order
      Given the cards:
        | name           | kind |
        | Turnabout Rune | rune |
      And the effects:
        | card           | do     | target   | amount |
        | Turnabout Rune | heal   | creature | 3      |
        | Turnabout Rune | damage | creature | 3      |
      And it is North's turn 3
      And North's belt is Turnabout Rune
      And South's lanes are Rat (wounds 2), Boar
      When North plays "use Turnabout Rune on enemy 2"
      Then South's lanes are Rat (wounds 2), Boar (wounds 3)
      And North's belt is empty
      And nothing else changed

    @WYRD-R1 @WYRD-R17
    Scenario: An effect on a chosen creature that has left is dropped, and the others happen
      Given it is North's turn 3
      And North's belt is Overkill Rune
      And South's lanes are Seedpod
      When North plays "use Overkill Rune on enemy 1"
      Then South's lanes are Sprout
      And North's health is 62
      And North's belt is empty
      And nothing else changed

    @WYRD-R1 @WYRD-R17
    Scenario: A chosen creature that stays takes every effect
      Given it is North's turn 3
      And North's belt is Overkill Rune
      And South's lanes are Boar
      When North plays "use Overkill Rune on enemy 1"
      Then South's lanes are Boar (wounds 3, effects [stun (turns 1)])
      And North's health is 62
      And North's belt is empty
      And nothing else changed

    @WYRD-R1 @WYRD-R3 @WYRD-R6 @WYRD-R8 @WYRD-R13
    Scenario Outline: A creature with <wounds> wounds hurts itself between two effects
      Given the cards:
        | name   | attack | health |
        | Zealot | 0      | 3      |
      And the effects:
        | card   | when       | do     | target | amount |
        | Zealot | turn-start | heal   | owner  | 1      |
        | Zealot | turn-start | damage | self   | 2      |
        | Zealot | turn-start | heal   | owner  | 4      |
      And it is North's turn 3
      And South's lanes are Zealot (wounds <wounds>)
      When North plays "pass"
      Then South's health is <health>
      And South's lanes are <after>
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

      Examples:
        | wounds | health | after             |
        | 0      | 65     | Zealot (wounds 2) |
        | 1      | 61     | empty             |

    @WYRD-R1 @WYRD-R3 @WYRD-R8
    Scenario Outline: <card> changes form, and only the effects before that happen
      Given the cards:
        | name  | attack | health | effects                                                                                           |
        | Larva | 0      | 3      | turn-start (do heal, target owner, amount 1), turn-start (do transform, target self, card Sprout) |
        | Pupa  | 0      | 3      | turn-start (do transform, target self, card Sprout), turn-start (do heal, target owner, amount 1) |
      And it is North's turn 3
      And South's lanes are <card>
      When North plays "pass"
      Then South's health is <health>
      And South's lanes are Sprout
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

      Examples:
        | card  | health |
        | Larva | 61     |
        | Pupa  | 60     |

    @WYRD-R1 @WYRD-R3 @WYRD-R8 @WYRD-R16
    Scenario Outline: A creature that arrives with <fire> Fire is checked before its summon effect
      Given the cards:
        | name | element | cost | attack | health | effects                                                                                                              |
        | Seer | fire    | 0    | 0      | 5      | summon (do heal, target owner, amount 4), energy-above (watch fire, above 2, do transform, target self, card Sprout) |
      And it is North's turn 3
      And North's energy is fire <fire>
      And North's scrolls are Seer
      When North plays "summon Seer in lane 1"
      Then North's lanes are <creature>
      And North's health is <health>
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

      Examples:
        | fire | creature | health |
        | 2    | Seer     | 64     |
        | 3    | Sprout   | 60     |

    @WYRD-R14
    Scenario Outline: An effect on both mages starts with <owner>, its owner
      Given the cards:
        | name       | kind | attack | health |
        | Rod        |      | 0      | 3      |
        | Surge Rune | rune |        |        |
      And the effects:
        | card       | when        | watch | do     | target   | element | amount |
        | Rod        | energy-gain | fire  | damage | opponent |         | 2      |
        | Surge Rune |             |       | energy | both     | fire    | 1      |
      And it is <owner>'s turn 3
      And <owner>'s belt is Surge Rune
      And North's lanes are Rod
      And South's lanes are Rod
      And North's health is 2
      And South's health is 2
      When <owner> plays "use Surge Rune"
      Then <owner> wins, by WYRD-8.1

      Examples:
        | owner |
        | North |
        | South |

    @WYRD-R2 @WYRD-R17 @WYRD-R19
    Scenario Outline: A rune on <target>
      Given the cards:
        | name       | kind |
        | Burst Rune | rune |
      And the effects:
        | card       | do     | target   | amount |
        | Burst Rune | damage | <target> | 1      |
      And it is South's turn 4
      And South's belt is Burst Rune
      And South's lanes are _, Boar, Wall
      And North's lanes are _, Hawk, Ogre
      When South plays "use Burst Rune"
      Then South's lanes are _, <own>
      And North's lanes are _, <enemy>
      And South's belt is empty
      And nothing else changed

      Examples:
        | target          | own                              | enemy                            |
        | own-creatures   | Boar (wounds 1), Wall (wounds 1) | Hawk, Ogre                       |
        | enemy-creatures | Boar, Wall                       | Hawk (wounds 1), Ogre (wounds 1) |
        | all-creatures   | Boar (wounds 1), Wall (wounds 1) | Hawk (wounds 1), Ogre (wounds 1) |
        | leftmost-ally   | Boar (wounds 1), Wall            | Hawk, Ogre                       |
        | leftmost-enemy  | Boar, Wall                       | Hawk (wounds 1), Ogre            |

    @WYRD-R2 @WYRD-R3 @WYRD-R4 @WYRD-R6 @WYRD-R8
    Scenario Outline: A summon effect on <target>
      Given the cards:
        | name | attack | health |
        | Imp  | 0      | 5      |
      And the effects:
        | card | when   | do     | target   | amount |
        | Imp  | summon | damage | <target> | 1      |
      And it is North's turn 3
      And North's scrolls are Imp
      And North's lanes are Wall, _, Wall
      And South's lanes are Boar, Boar, Boar
      When North plays "summon Imp in lane 2"
      Then North's lanes are <own>
      And South's lanes are <enemy>
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

      Examples:
        | target        | own                                              | enemy                       |
        | self          | Wall, Imp (wounds 1), Wall                       | 3 x Boar                    |
        | facing        | Wall, Imp, Wall                                  | Boar, Boar (wounds 1), Boar |
        | neighbors     | Wall (wounds 1), Imp, Wall (wounds 1)            | 3 x Boar                    |
        | leftmost-ally | Wall (wounds 1), Imp, Wall                       | 3 x Boar                    |
        | own-creatures | Wall (wounds 1), Imp (wounds 1), Wall (wounds 1) | 3 x Boar                    |

    @WYRD-R3 @WYRD-R8
    Scenario Outline: A summon effect on <target> finds nobody
      Given the cards:
        | name   | attack | health |
        | Sprite | 0      | 5      |
      And the effects:
        | card   | when   | do     | target   | amount |
        | Sprite | summon | damage | <target> | 1      |
      And it is North's turn 3
      And North's scrolls are Sprite
      And North's lanes are _, _, Wall
      When North plays "summon Sprite in lane 1"
      Then North's lanes are Sprite, _, Wall
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

      Examples:
        | target          |
        | facing          |
        | neighbors       |
        | leftmost-enemy  |
        | enemy-creatures |

    @WYRD-R2 @WYRD-R3 @WYRD-R8
    Scenario Outline: The outer lanes of <lanes> have one neighbor each
      Given the option "lanes" is <lanes>
      And it is North's turn 3
      And South's lanes are Thorn, Wall, <gap>, Wall, Thorn
      When North plays "pass"
      Then South's lanes are Thorn, Wall (wounds 1), <gap>, Wall (wounds 1), Thorn
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

      Examples:
        | lanes | gap        |
        | 6     | _, _       |
        | 8     | _, _, _, _ |

    @WYRD-R2 @WYRD-R3 @WYRD-R8
    Scenario: The first lane is a neighbor, and so is the last
      Given it is North's turn 3
      And South's lanes are Wall, Thorn, _, _, Thorn, Wall
      When North plays "pass"
      Then South's lanes are Wall (wounds 1), Thorn, _, _, Thorn, Wall (wounds 1)
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R2 @WYRD-R17
    Scenario: A posthumous property aims from the lane that it died in
      Given the cards:
        | name  | attack | health |
        | Shell | 0      | 3      |
      And the effects:
        | card  | when  | do     | target    | amount |
        | Shell | death | damage | facing    | 2      |
        | Shell | death | damage | neighbors | 1      |
      And it is North's turn 3
      And North's belt is Doom Rune
      And North's lanes are Boar, Boar, Boar
      And South's lanes are Wall, Shell, Wall
      When North plays "use Doom Rune on enemy 2"
      Then North's lanes are Boar, Boar (wounds 2), Boar
      And South's lanes are Wall (wounds 1), _, Wall (wounds 1)
      And North's belt is empty
      And nothing else changed

    @WYRD-R17
    Scenario: An effect summons into the leftmost empty lane, with summon effects and no cost
      Given it is North's turn 3
      And North's belt is Call Rune
      And North's lanes are Rat
      When North plays "use Call Rune"
      Then North's lanes are Rat, Herald (arrived)
      And South's health is 56
      And North's belt is empty
      And nothing else changed

    @WYRD-R2 @WYRD-R17
    Scenario: An effect summons into the last lane
      Given it is North's turn 3
      And North's belt is Call Rune
      And North's lanes are 5 x Rat
      When North plays "use Call Rune"
      Then North's lanes are 5 x Rat, Herald
      And South's health is 56
      And North's belt is empty
      And nothing else changed

    @WYRD-R2 @WYRD-R17
    Scenario: An effect summons nothing on a full side
      Given it is North's turn 3
      And North's belt is Call Rune
      And North's lanes are 6 x Rat
      When North plays "use Call Rune"
      Then North's belt is empty
      And nothing else changed

    @WYRD-R17
    Scenario: A creature comes back in its own lane, not the leftmost
      Given it is North's turn 3
      And North's belt is Doom Rune
      And South's lanes are _, _, Seedpod (wounds 1, attack change 2)
      When North plays "use Doom Rune on enemy 3"
      Then South's lanes are _, _, Sprout
      And North's belt is empty
      And nothing else changed

    @WYRD-R2 @WYRD-R13 @WYRD-R17
    Scenario: It does not come back if its lane has been filled
      Given the cards:
        | name       | kind  | attack | health | effects                                                                                          |
        | Wasp       | token | 2      | 3      |                                                                                                  |
        | Quake Rune | rune  |        |        |                                                                                                  |
        | Wasp Egg   |       | 0      | 3      | death (do summon, target empty-lane, card Wasp), death (do summon, target empty-lane, card Wasp) |
      And the effects:
        | card       | do     | target        | amount |
        | Quake Rune | damage | all-creatures | 3      |
      And it is North's turn 3
      And North's belt is Quake Rune
      And South's lanes are Wasp Egg, Seedpod
      When North plays "use Quake Rune"
      Then South's lanes are Wasp, Wasp
      And North's belt is empty
      And nothing else changed
