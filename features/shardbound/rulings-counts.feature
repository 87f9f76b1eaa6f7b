Feature: Shardbound: rulings on conditions and counts

  Background:
    Given the cards:
      | name  | level | power | guard | element | tags       |
      | Hound | 4     | 1700  | 1000  | Fire    | beast      |
      | Wall  | 2     | 500   | 2000  | Earth   |            |
      | Scout | 3     | 1000  | 800   | Wind    | spy, beast |
      | Ogre  | 5     | 2000  | 1500  | Fire    |            |

  @SHARD-R27 @SHARD-R10 @SHARD-R22 @SHARD-R24
  Rule: Conditions and counts

    Scenario Outline: A condition with <bounds>, at a Core of <core>
      Given the cards:
        | name   | kind  |
        | Gamble | spell |
      And the effects:
        | card   | do     | target   | amount | if                            | else |
        | Gamble | damage | opponent | 900    | read core, of owner, <bounds> |      |
        | Gamble | damage | opponent | 100    |                               | yes  |
      And it is North's turn 3
      And North's hand is Gamble
      And North's core is <core>
      When North plays "cast Gamble"
      Then South's core is <left>

      Examples:
        | bounds                  | core | left |
        | at least 3000           | 2999 | 7900 |
        | at least 3000           | 3000 | 7100 |
        | at least 3000           | 3001 | 7100 |
        | at most 3000            | 2999 | 7100 |
        | at most 3000            | 3000 | 7100 |
        | at most 3000            | 3001 | 7900 |
        | at least 10, at most 20 | 9    | 7900 |
        | at least 10, at most 20 | 20   | 7100 |
        | at least 10, at most 20 | 21   | 7900 |

    @SHARD-R17:no-cap
    Scenario Outline: A condition is judged after the effects before it, at a Core of <core>
      Given the cards:
        | name   | kind  |
        | Finish | spell |
      And the effects:
        | card   | do     | target   | amount | if                                   |
        | Finish | damage | opponent | 500    |                                      |
        | Finish | heal   | owner    | 300    | read core, of opponent, at most 1000 |
      And it is North's turn 3
      And North's hand is Finish
      And South's core is <core>
      When North plays "cast Finish"
      Then North's core is <healed>

      Examples:
        | core | healed |
        | 1500 | 8300   |
        | 1501 | 8000   |

    Scenario: An else follows the verdict of its condition, which is not judged again
      Given the cards:
        | name  | kind  |
        | Purge | spell |
      And the effects:
        | card  | do      | target          | amount | if                 | else |
        | Purge | destroy | enemy-creatures |        | of enemy-creatures |      |
        | Purge | damage  | opponent        | 500    |                    | yes  |
      And it is North's turn 3
      And North's hand is 2 x Purge
      And South's field is Wall
      When North plays "cast Purge"
      Then South's field is empty
      And South's core is 8000
      When North plays "cast Purge"
      Then South's core is 7500

    @SHARD-R1
    Scenario: A spell whose conditions all fail cannot be cast
      Given the cards:
        | name  | kind  |
        | Howl  | spell |
        | Dirge | spell |
      And the effects:
        | card  | do     | target   | amount | if               |
        | Howl  | damage | opponent | 500    | of own-creatures |
        | Howl  | heal   | owner    | 100    | of own-dust      |
        | Dirge | heal   | owner    | 100    | of own-dust      |
        | Dirge | heal   | owner    | 200    | of own-deck      |
      And it is North's turn 3
      And North's hand is Howl, Dirge, Wall
      And North's deck is Wall
      Then North cannot play "cast Howl", by SHARD-6.3 or SHARD-R27
      And North can play "cast Dirge"
      When North plays "summon Wall"
      And North plays "cast Howl"
      Then South's core is 7500

    Scenario Outline: A count of "<count>"
      Given the cards:
        | name  | kind  | effects                                   |
        | Tally | spell | damage (target opponent, count [<count>]) |
        | Pit   | spell | heal (target owner, amount 1)             |
      And it is North's turn 3
      And North's hand is Tally
      And North's core is 700
      And North's field is Hound (power change 300), Wall (defense), Scout
      And North's deck is 4 x Wall
      And North's dust is Ogre, Hound, Pit
      And South's field is Ogre, Wall (defense)
      And South's hand is 6 x Scout
      And South's deck is 7 x Scout
      And South's dust is Wall
      When North plays "cast Tally"
      Then South's core is <core>

      Examples:
        | count                                                  | core |
        | of own-creatures                                       | 7997 |
        | of all-creatures                                       | 7995 |
        | of enemy-attackers                                     | 7999 |
        | of enemy-hand                                          | 7994 |
        | of own-deck                                            | 7996 |
        | of enemy-deck                                          | 7993 |
        | of own-dust                                            | 7997 |
        | of enemy-dust                                          | 7999 |
        | of either-dust, filter [kind creature]                 | 7997 |
        | read count, of own-creatures, filter [tag beast]       | 7998 |
        | read power, of own-creatures                           | 4500 |
        | read printed-power, of own-creatures                   | 4800 |
        | read guard, of enemy-creatures                         | 4500 |
        | read level, of own-creatures                           | 7991 |
        | read power, of own-dust                                | 4300 |
        | read core, of owner                                    | 7300 |
        | read core, of opponent, less [read core, of owner]     | 700  |
        | of own-creatures, less [of enemy-creatures], times 100 | 7900 |
        | of enemy-deck, divide 2                                | 7997 |
        | of enemy-deck, divide 2, round up                      | 7996 |
        | of enemy-hand, divide 2, round up                      | 7997 |
        | of enemy-deck, divide 8                                | 8000 |
        | of enemy-deck, times 10, divide 4, plus 100            | 7883 |
        | of enemy-deck, max 6                                   | 7994 |
        | of enemy-deck, max 7                                   | 7993 |
        | of enemy-deck, max 8                                   | 7993 |
        | of enemy-deck, plus 5, max 10                          | 7990 |

    Scenario Outline: A count of <count> is never below 0
      Given the cards:
        | name  | kind  |
        | Taunt | spell |
      And the effects:
        | card  | do    | target        | amount | count   |
        | Taunt | power | own-creatures | 100    | <count> |
        | Taunt | heal  | owner         | 1      |         |
      And it is North's turn 3
      And North's hand is Taunt
      And North's field is Hound
      And South's field is Wall, Wall, Wall
      When North plays "cast Taunt"
      Then North's field is <field>

      Examples:
        | count                                       | field                    |
        | of enemy-creatures, plus -2                 | Hound (power change 100) |
        | of enemy-creatures, plus -3                 | Hound                    |
        | of enemy-creatures, plus -4                 | Hound                    |
        | of own-creatures, less [of enemy-creatures] | Hound                    |

    @SHARD-R17:no-cap
    Scenario Outline: A counted amount stops at a million
      Given the cards:
        | name   | kind  | effects                                                       |
        | Bounty | spell | heal (target owner, amount 1000, count [read core, of owner]) |
      And it is North's turn 3
      And North's hand is Bounty
      And North's core is <core>
      When North plays "cast Bounty"
      Then North's core is <healed>

      Examples:
        | core | healed  |
        | 999  | 999999  |
        | 1000 | 1001000 |
        | 1001 | 1001001 |

    @SHARD-R12
    Scenario Outline: One effect feeds the count of the next, by <count>
      Given the cards:
        | name | kind  |
        | Reap | spell |
      And the effects:
        | card | do      | target          | amount | count   |
        | Reap | destroy | enemy-defenders |        |         |
        | Reap | damage  | opponent        | 100    | <count> |
      And it is North's turn 3
      And North's hand is Reap
      And South's field is Wall (defense), Hound, Scout (face-down)
      And South's dust is Ogre
      When North plays "cast Reap"
      Then South's core is <core>

      Examples:
        | count              | core |
        | read affected      | 7800 |
        | of enemy-dust      | 7700 |
        | of enemy-creatures | 7900 |

    Scenario: The amounts for a group are worked out before the first is affected
      Given the cards:
        | name   | kind  | effects                                                            |
        | Chorus | spell | power (target own-creatures, count [read power, of own-creatures]) |
      And it is North's turn 3
      And North's hand is Chorus
      And North's field is Wall, Scout
      When North plays "cast Chorus"
      Then North's field is Wall (power change 1500), Scout (power change 1500)

    Scenario: Both Binders take an amount that was read once
      Given the cards:
        | name  | kind  | effects                                                     |
        | Tithe | spell | damage (target both, count [read core, of owner, divide 2]) |
      And it is North's turn 3
      And North's hand is Tithe
      And North's core is 3001
      When North plays "cast Tithe"
      Then North's core is 1501
      And South's core is 6500

    Scenario: A count of each gives every target its own amount
      Given the cards:
        | name  | kind  | effects                                                                          |
        | Halve | spell | power (target enemy-creatures, amount -1, count [read power, of each, divide 2]) |
      And it is North's turn 3
      And North's hand is Halve
      And South's field is Hound, Wall (power change 1)
      When North plays "cast Halve"
      Then South's field is Hound (power change -850), Wall (power change -249)

    @SHARD-R17:no-cap
    Scenario Outline: The chosen creature is read as it stands, and as printed after "<deed>"
      Given the cards:
        | name  | kind  |
        | Fling | spell |
      And the effects:
        | card  | do     | target       | count                 |
        | Fling | damage | opponent     | read power, of chosen |
        | Fling | <deed> | own-creature |                       |
        | Fling | heal   | owner        | read power, of chosen |
      And it is North's turn 3
      And North's hand is Fling
      And North's field is Wall, Hound (power change 300)
      When North plays "cast Fling on own 2"
      Then South's core is 6000
      And North's core is 9700

      Examples:
        | deed    |
        | destroy |
        | return  |

    @SHARD-R33
    Scenario: A fallen creature reads its own Power as printed
      Given the cards:
        | name | power | effects                                                               |
        | Bomb | 600   | damage (when destroyed, target opponent, count [read power, of self]) |
      And it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Bomb (power change 400)
      When North plays "attack 1 at 1"
      Then North's core is 7400

    Scenario Outline: Set traps are counted by side: <of>
      Given the cards:
        | name  | kind  | trigger      | effects                                               |
        | Pit   | trap  | enemy-attack | destroy (target intruder)                             |
        | Tally | spell |              | damage (target opponent, amount 100, count [of <of>]) |
      And it is North's turn 3
      And North's hand is Tally
      And North's traps are Pit
      And South's traps are Pit, Pit
      When North plays "cast Tally"
      Then South's core is <core>

      Examples:
        | of          | core |
        | own-traps   | 7900 |
        | enemy-traps | 7800 |
        | all-traps   | 7700 |
