Feature: Shardbound: combat with set creatures, Crushing and changed Power, and its previews

  Background:
    Given the cards:
      | name  | power | guard |
      | Hound | 1700  | 1000  |
      | Wall  | 500   | 2000  |
      | Scout | 1000  | 800   |
      | Ogre  | 2000  | 1500  |
      | Wisp  | 0     | 0     |
      | Rival | 1700  | 1900  |

  @SHARD-4.11
  Rule: Attacking a set creature

    Scenario Outline: A set Guard of <guard> holds against 1700 and stays face-up
      Given the cards:
        | name   | power | guard   |
        | Target | 100   | <guard> |
      And it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Target (face-down)
      When North plays "attack 1 at 1"
      Then South's field is Target (defense)
      And North's core is <core>
      And nothing else changed

      Examples:
        | guard | core |
        | 1700  | 8000 |
        | 1701  | 7999 |

    Scenario: A set Guard of 1699 falls to 1700
      Given the cards:
        | name   | power | guard |
        | Target | 3000  | 1699  |
      And it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Target (face-down)
      When North plays "attack 1 at 1"
      Then South's field is empty
      And South's dust is Target
      And nothing else changed

    Scenario: Only the target is revealed
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Scout (face-down), Wall (face-down)
      When North plays "attack 1 at 2"
      Then South's field is Scout (face-down), Wall (defense)
      And North sees Wall
      And North does not see Scout

  @SHARD-4.12
  Rule: Crushing

    Background:
      Given the cards:
        | name   | power | guard | keywords |
        | Mauler | 1500  | 1100  | crushing |

    Scenario Outline: Crushing 1500 breaks a Guard of <guard> in <position> position
      Given the cards:
        | name   | power | guard   |
        | Target | 100   | <guard> |
      And it is North's turn 3, in the battle phase
      And North's field is Mauler
      And South's field is Target (<position>)
      When North plays "attack 1 at 1"
      Then South's field is empty
      And South's dust is Target
      And nothing else changed

      Examples:
        | guard | position  |
        | 2998  | defense   |
        | 2999  | defense   |
        | 2999  | face-down |

    Scenario Outline: Crushing 1500 ties with a Guard of <guard>
      Given the cards:
        | name   | power | guard   |
        | Target | 100   | <guard> |
      And it is North's turn 3, in the battle phase
      And North's field is Mauler
      And South's field is Target (defense)
      When North plays "attack 1 at 1"
      Then South's field is Target (defense)
      And nothing else changed

      Examples:
        | guard |
        | 3000  |
        | 3001  |

    Scenario: The next attacker meets the whole Guard
      Given the cards:
        | name   | power | guard |
        | Target | 100   | 3000  |
      And it is North's turn 3, in the battle phase
      And North's field is Mauler, Hound
      And South's field is Target (defense)
      When North plays "attack 1 at 1"
      And North plays "attack 2 at 1"
      Then North's core is 6700
      And nothing else changed

    Scenario: Crushing does not halve Power
      Given it is South's turn 4, in the battle phase
      And South's field is Mauler
      And North's field is Ogre
      When South plays "attack 1 at 1"
      Then South's field is empty
      And South's dust is Mauler
      And South's core is 7500
      And nothing else changed

    Scenario: A defender's own Crushing does nothing
      Given it is North's turn 3, in the battle phase
      And North's field is Scout
      And South's field is Mauler (defense)
      When North plays "attack 1 at 1"
      Then North's core is 7900
      And nothing else changed

  @SHARD-4.13
  Rule: Current Power fights

    Scenario: A raised attacker wins a fight that it would have lost
      Given it is North's turn 3, in the battle phase
      And North's field is Hound (power change 500)
      And South's field is Ogre
      When North plays "attack 1 at 1"
      Then South's field is empty
      And South's dust is Ogre
      And South's core is 7800
      And nothing else changed

    Scenario: A weakened target loses a fight that it would have won
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Ogre (power change -600)
      When North plays "attack 1 at 1"
      Then South's field is empty
      And South's dust is Ogre
      And South's core is 7700
      And nothing else changed

    Scenario: A raised attacker ties with a Guard
      Given it is North's turn 3, in the battle phase
      And North's field is Hound (turn change 300)
      And South's field is Wall (defense)
      When North plays "attack 1 at 1"
      Then South's field is Wall (defense)
      And nothing else changed

    Scenario: A weakened attacker does less direct damage
      Given it is South's turn 4, in the battle phase
      And South's field is Hound (power change -600)
      When South plays "attack 1 directly"
      Then North's core is 6900
      And nothing else changed

  @SHARD-4.14
  Rule: Guard stays as printed

    Background:
      Given the cards:
        | name   | kind  | effects                                    |
        | Weaken | spell | power (target enemy-creature, amount -600) |

    Scenario Outline: A change of <change> to Power leaves a Guard of 2000
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Wall (defense, power change <change>)
      When North plays "attack 1 at 1"
      Then North's core is 7700
      And nothing else changed

      Examples:
        | change |
        | 500    |
        | -500   |

    Scenario: A weakening spell does not open a wall
      Given it is North's turn 3, in the build phase
      And North's hand is Weaken
      And North's field is Hound
      And South's field is Rival (defense)
      When North plays "cast Weaken on enemy 1"
      And North plays "begin battle"
      And North plays "attack 1 at 1"
      Then North's core is 7800
      And South's field is Rival (defense, power change -600)

  @SHARD-4.15
  Rule: Previews

    Background:
      Given the cards:
        | name   | power | guard | keywords |
        | Lancer | 1600  | 800   | piercing |
        | Mauler | 1500  | 1100  | crushing |

    Scenario Outline: <attacker> against <target>
      Given it is North's turn 3, in the battle phase
      And North's field is <attacker>
      And South's field is <target>
      Then North's preview of "attack 1 at 1" is:
        | attacker falls   | target falls   | attacker owner damage | target owner damage | rule   |
        | <attacker falls> | <target falls> | <North loses>         | <South loses>       | <rule> |

      Examples:
        | attacker | target          | attacker falls | target falls | North loses | South loses | rule      |
        | Hound    | Scout           | no             | yes          | 0           | 700         | SHARD-4.2 |
        | Hound    | Rival           | yes            | yes          | 0           | 0           | SHARD-4.3 |
        | Hound    | Ogre            | yes            | no           | 300         | 0           | SHARD-4.4 |
        | Hound    | Scout (defense) | no             | yes          | 0           | 0           | SHARD-4.5 |
        | Lancer   | Scout (defense) | no             | yes          | 0           | 800         | SHARD-4.6 |
        | Ogre     | Wall (defense)  | no             | no           | 0           | 0           | SHARD-4.7 |
        | Hound    | Wall (defense)  | no             | no           | 300         | 0           | SHARD-4.8 |
        | Mauler   | Wall (defense)  | no             | yes          | 0           | 0           | SHARD-4.5 |

    Scenario: A direct attack
      Given it is South's turn 4, in the battle phase
      And South's field is _, Hound
      Then South's preview of "attack 2 directly" is:
        | attacker falls | target falls | attacker owner damage | target owner damage | rule       |
        | no             | no           | 0                     | 1700                | SHARD-4.10 |

    Scenario: The preview uses current Power, and the attack bears it out
      Given it is South's turn 4, in the battle phase
      And South's field is Wisp, Hound (power change 500)
      And North's field is Scout, Wall, Ogre (turn change -100)
      Then South's preview of "attack 2 at 3" is:
        | attacker falls | target falls | attacker owner damage | target owner damage |
        | no             | yes          | 0                     | 300                 |
      When South plays "attack 2 at 3"
      Then North's field is Scout, Wall
      And North's dust is Ogre
      And North's core is 7700
      And nothing else changed
