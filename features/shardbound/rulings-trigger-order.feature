Feature: Shardbound: rulings on when waiting triggers run

  Background:
    Given the cards:
      | name  | level | power | guard | element | tags       |
      | Hound | 4     | 1700  | 1000  | Fire    | beast      |
      | Wall  | 2     | 500   | 2000  | Earth   |            |
      | Scout | 3     | 1000  | 800   | Wind    | spy, beast |
      | Ogre  | 5     | 2000  | 1500  | Fire    |            |

  @SHARD-R33 @SHARD-R9 @SHARD-R22 @SHARD-R24 @SHARD-R27 @SHARD-R30
  Rule: The order of triggers

    Background:
      Given the cards:
        | name    | kind  | effects                                                           |
        | Bolt    | spell | damage (target opponent, amount 400)                              |
        | Leech   |       | heal (when any-damaged, target owner, amount 50)                  |
        | Doubler |       | heal (when any-summon, target owner, count [read core, of owner]) |

    @SHARD-R17:no-cap
    Scenario: A trigger waits until the whole card is done
      Given the cards:
        | name  | kind  |
        | Drain | spell |
      And the effects:
        | card  | do     | target   | amount | count                  |
        | Drain | damage | opponent | 100    |                        |
        | Drain | heal   | owner    |        | read core, of opponent |
      And it is North's turn 3
      And North's hand is Drain
      And South's field is Leech
      When North plays "cast Drain"
      Then North's core is 15900
      And South's core is 7950

    @SHARD-R17
    Scenario Outline: A waiting trigger does not save a Binder hit at a Core of <core>
      Given it is North's turn 3
      And North's hand is Bolt
      And South's field is Leech
      And South's core is <core>
      When North plays "cast Bolt"
      Then South's core is <left>

      Examples:
        | core | left |
        | 400  | 0    |
        | 401  | 51   |

    Scenario Outline: A trigger on another's damage is dropped if its card has left, after "<deed>"
      Given the cards:
        | name  | kind  | effects                                                              |
        | Blast | spell | damage (target opponent, amount 400), <deed> (target enemy-creature) |
      And it is North's turn 3
      And North's hand is Blast
      And South's field is Leech
      When North plays "cast Blast on enemy 1"
      Then South's core is <core>

      Examples:
        | deed       | core |
        | destroy    | 7600 |
        | return     | 7600 |
        | to-defense | 7650 |

    @SHARD-R7
    Scenario: A trigger on damage waits for the fight, in which its card may fall
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Leech, Leech
      When North plays "attack 1 at 1"
      Then South's core is 6350

    @SHARD-R17:no-cap
    Scenario: A trigger on a card's own damage runs though the card has left
      Given the cards:
        | name |
        | Mine |
      And the effects:
        | card | when         | do      | target   | amount |
        | Mine |              | damage  | opponent | 300    |
        | Mine |              | destroy | self     |        |
        | Mine | deals-damage | heal    | owner    | 70     |
      And it is North's turn 3
      And North's hand is Mine
      When North plays "summon Mine"
      Then North's dust is Mine
      And North's core is 8070

    Scenario: Creatures that fall together do not see each other die
      Given the cards:
        | name    | kind  | effects                                         |
        | Mourner |       | heal (when any-death, target owner, amount 100) |
        | Wipe    | spell | destroy (target all-creatures)                  |
      And it is North's turn 3
      And North's hand is Wipe
      And North's field is Mourner, Mourner
      And South's field is Mourner
      When North plays "cast Wipe"
      Then North's core is 8000
      And South's core is 8000

    @SHARD-R17:no-cap
    Scenario Outline: For one event the triggers of the acting side, <actor>, run first
      Given the cards:
        | name | effects                                                               |
        | Envy | heal (when any-damaged, target owner, count [read core, of opponent]) |
      And it is <actor>'s turn 3
      And <actor>'s hand is Bolt
      And North's field is Envy
      And South's field is Envy
      When <actor> plays "cast Bolt"
      Then <actor>'s core is 15600
      And <other>'s core is 23200

      Examples:
        | actor | other |
        | North | South |
        | South | North |

    @SHARD-R17:no-cap
    Scenario: Triggers of two events run in the order in which they arose
      Given the cards:
        | name    | kind  | effects                                                                                |
        | Sap     | spell | damage (target opponent, amount 1000), heal (target owner, amount 1000)                |
        | Envy    |       | heal (when any-damaged, target owner, count [read core, of opponent])                  |
        | Witness |       | power (when any-healed, about [side own], target self, count [read core, of opponent]) |
      And it is North's turn 3
      And North's hand is Sap
      And North's field is Witness
      And South's field is Envy
      When North plays "cast Sap"
      Then South's core is 16000
      And North's field is Witness (power change 16000)

    @SHARD-R17:no-cap
    Scenario: A trigger on an arrival comes before On summon and the trap
      Given the cards:
        | name   | kind | trigger      | effects                         |
        | Healer |      |              | heal (target owner, amount 100) |
        | Snare  | trap | enemy-summon | destroy (target intruder)       |
      And it is North's turn 3
      And North's hand is Healer
      And North's field is Doubler
      And South's traps are Snare
      When North plays "summon Healer"
      Then North's core is 16100
      And South can only play "spring 1", "decline"

    @SHARD-R7
    Scenario: A trigger on an attack comes before the trap
      Given the cards:
        | name   | kind | trigger      | effects                                           |
        | Raider |      |              | damage (when attack, target opponent, amount 100) |
        | Pit    | trap | enemy-attack | destroy (target intruder)                         |
      And it is North's turn 3, in the battle phase
      And North's field is Raider
      And South's traps are Pit
      When North plays "attack 1 directly"
      Then South's core is 7900
      And South can only play "spring 1", "decline"

    @SHARD-R13 @SHARD-R17:no-cap
    Scenario: A material's trigger waits for the Fusion, and comes before its On summon
      Given the cards:
        | name  | kind   | recipe    | effects                                          |
        | Urn   |        |           | heal (when to-dust, target owner, amount 100)    |
        | Meld  | spell  |           | fuse (target hand-or-field)                      |
        | Titan | fusion | Urn, Wall | heal (target owner, count [read core, of owner]) |
      And it is North's turn 3
      And North's hand is Meld
      And North's field is Urn, Wall
      And North's fusion deck is Titan
      When North plays "cast Meld for Titan"
      And North plays "pick 1"
      Then North's core is 8000
      When North plays "pick 2"
      Then North's core is 16200
