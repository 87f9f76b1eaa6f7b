@written
Feature: Shardbound: previews of attacks

  Background:
    Given the cards:
      | name  | power | guard |
      | Hound | 1700  | 1000  |
      | Wall  | 500   | 2000  |
      | Scout | 1000  | 800   |
      | Ogre  | 2000  | 1500  |
      | Wisp  | 0     | 0     |
      | Rival | 1700  | 1900  |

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
        | attacker                 | target                           | attacker falls | target falls | North loses | South loses | rule      |
        | Hound                    | Scout                            | no             | yes          | 0           | 700         | SHARD-4.2 |
        | Hound                    | Rival                            | yes            | yes          | 0           | 0           | SHARD-4.3 |
        | Hound                    | Ogre                             | yes            | no           | 300         | 0           | SHARD-4.4 |
        | Hound                    | Scout (defense)                  | no             | yes          | 0           | 0           | SHARD-4.5 |
        | Lancer                   | Scout (defense)                  | no             | yes          | 0           | 800         | SHARD-4.6 |
        | Ogre                     | Wall (defense)                   | no             | no           | 0           | 0           | SHARD-4.7 |
        | Hound                    | Wall (defense)                   | no             | no           | 300         | 0           | SHARD-4.8 |
        | Mauler                   | Wall (defense)                   | no             | yes          | 0           | 0           | SHARD-4.5 |
        | Mauler                   | Ogre                             | yes            | no           | 500         | 0           | SHARD-4.4 |
        | Hound                    | Scout (power change -1500)       | no             | yes          | 0           | 1700        | SHARD-4.2 |
        | Hound                    | Wall (defense, power change 500) | no             | no           | 300         | 0           | SHARD-4.8 |
        | Lancer (turn change 500) | Wall (defense)                   | no             | yes          | 0           | 100         | SHARD-4.6 |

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

    Scenario: A direct attack with a changed Power
      Given it is North's turn 3, in the battle phase
      And North's field is Hound (turn change -600)
      Then North's preview of "attack 1 directly" is:
        | attacker owner damage | target owner damage |
        | 0                     | 1100                |

    @SHARD-R19:ranges
    Scenario Outline: An attack by <attacker> on a set creature
      Given it is North's turn 3, in the battle phase
      And North's field is <attacker>
      And South's field is Wall (face-down)
      Then North's preview of "attack 1 at 1" is:
        | min guard    | target falls | attacker falls | target owner damage |
        | 0            | yes          | no             | <damage>            |
        | <ties from>  | no           | no             | 0                   |
        | <fails from> | no           | no             | 0                   |

      Examples:
        | attacker                 | damage | ties from | fails from |
        | Hound (power change 100) | 0      | 1800      | 1801       |
        | Lancer                   | 1600   | 1600      | 1601       |
        | Mauler                   | 0      | 3000      | 3002       |
