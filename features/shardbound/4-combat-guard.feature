@written
Feature: Shardbound: combat against Guard, and direct attacks

  Background:
    Given the cards:
      | name  | power | guard |
      | Hound | 1700  | 1000  |
      | Wall  | 500   | 2000  |
      | Scout | 1000  | 800   |
      | Ogre  | 2000  | 1500  |
      | Wisp  | 0     | 0     |

  @SHARD-4.5
  Rule: Higher against Guard

    Background:
      Given the cards:
        | name   | power | guard | keywords |
        | Lancer | 1600  | 800   | piercing |

    Scenario Outline: 1700 against a Guard of <guard>
      Given the cards:
        | name   | power | guard   |
        | Target | 3000  | <guard> |
      And it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Target (defense)
      When North plays "attack 1 at 1"
      Then South's field is empty
      And South's dust is Target
      And nothing else changed

      Examples:
        | guard |
        | 1699  |
        | 1000  |
        | 0     |

    Scenario: A defender protects even the last point of Core
      Given it is South's turn 4, in the battle phase
      And South's field is Ogre
      And North's field is Wisp (defense)
      And North's core is 1
      When South plays "attack 1 at 1"
      Then North's field is empty
      And North's dust is Wisp
      And the game goes on
      And nothing else changed

    Scenario: A neighbour's Piercing does nothing
      Given it is North's turn 3, in the battle phase
      And North's field is Lancer, Hound
      And South's field is Scout (defense), Scout (face-down)
      When North plays "attack 1 at 1"
      And North plays "attack 2 at 2"
      Then South's field is empty
      And South's core is 7200

  @SHARD-4.6
  Rule: Piercing

    Background:
      Given the cards:
        | name       | power | guard | keywords           |
        | Lancer     | 1600  | 800   | piercing           |
        | Juggernaut | 1800  | 1200  | piercing, crushing |
      And the cards:
        | name    | kind   | power | guard | keywords | recipe      |
        | Chimera | fusion | 2500  | 2100  |          | Hound, Wall |
        | Drake   | fusion | 2400  | 1800  | piercing | any, any    |

    Scenario Outline: Piercing 1600 against a Guard of <guard> in <position> position
      Given the cards:
        | name   | power | guard   |
        | Target | 3000  | <guard> |
      And it is North's turn 3, in the battle phase
      And North's field is Lancer
      And South's field is Target (<position>)
      When North plays "attack 1 at 1"
      Then South's field is empty
      And South's dust is Target
      And South's core is <core>
      And nothing else changed

      Examples:
        | guard | position  | core |
        | 1599  | defense   | 7999 |
        | 0     | defense   | 6400 |
        | 1000  | face-down | 7400 |

    Scenario: Piercing is exactly lethal
      Given it is South's turn 4, in the battle phase
      And South's field is Lancer
      And North's field is Scout (defense)
      And North's core is 800
      When South plays "attack 1 at 1"
      Then North's core is 0
      And South wins, by SHARD-1.2

    Scenario: Piercing is one short of lethal
      Given it is South's turn 4, in the battle phase
      And South's field is Lancer
      And North's field is Scout (defense)
      And North's core is 801
      When South plays "attack 1 at 1"
      Then North's core is 1
      And North's field is empty
      And North's dust is Scout
      And the game goes on
      And nothing else changed

    Scenario: The target's own Piercing does nothing
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Lancer (defense)
      When North plays "attack 1 at 1"
      Then South's field is empty
      And South's dust is Lancer
      And nothing else changed

    Scenario Outline: <attacker> pierces <target>
      Given it is North's turn 3, in the battle phase
      And North's field is <attacker>
      And South's field is <target>
      When North plays "attack 1 at 1"
      Then South's field is empty
      And South's core is <core>
      And North's core is 8000

      Examples:
        | attacker                  | target                            | core |
        | Lancer (power change 500) | Wall (defense)                    | 7900 |
        | Lancer (turn change -300) | Scout (face-down)                 | 7500 |
        | Lancer                    | Scout (defense, power change 900) | 7200 |
        | Drake                     | Wall (defense)                    | 7600 |
        | Drake                     | Chimera (defense)                 | 7700 |

    Scenario: Piercing still deals damage beside Crushing
      Given it is North's turn 3, in the battle phase
      And North's field is Juggernaut
      And South's field is Scout (defense)
      When North plays "attack 1 at 1"
      Then South's field is empty
      And South's core is at most 7000
      And South's core is at least 6600

    Scenario: Piercing for more than is left wins
      Given it is North's turn 3, in the battle phase
      And North's field is Lancer
      And South's field is Scout (face-down)
      And South's core is 100
      When North plays "attack 1 at 1"
      Then North wins, by SHARD-1.2

  @SHARD-4.7
  Rule: Equal against Guard

    Background:
      Given the cards:
        | name   | power | guard | keywords |
        | Lancer | 1600  | 800   | piercing |

    Scenario Outline: Nothing happens at <number>
      Given the cards:
        | name     | power    | guard    |
        | Attacker | <number> | 300      |
        | Target   | 2500     | <number> |
      And it is North's turn 3, in the battle phase
      And North's field is Attacker
      And South's field is Target (defense)
      When North plays "attack 1 at 1"
      Then North's field is Attacker (attacked)
      And nothing else changed

      Examples:
        | number |
        | 1700   |
        | 0      |

    Scenario: Piercing does not break a tie
      Given the cards:
        | name   | power | guard |
        | Target | 100   | 1600  |
      And it is North's turn 3, in the battle phase
      And North's field is Lancer
      And South's field is Target (defense)
      When North plays "attack 1 at 1"
      Then South's field is Target (defense)
      And nothing else changed

    Scenario Outline: South's tie with <target> does nothing
      Given it is South's turn 4, in the battle phase
      And South's field is Ogre
      And North's field is <target>
      When South plays "attack 1 at 1"
      Then North's field is Wall (defense)
      And nothing else changed

      Examples:
        | target           |
        | Wall (defense)   |
        | Wall (face-down) |

  @SHARD-4.8
  Rule: Lower against Guard

    Background:
      Given the cards:
        | name   | power | guard | keywords |
        | Lancer | 1600  | 800   | piercing |

    Scenario Outline: 1700 against a Guard of <guard>
      Given the cards:
        | name   | power | guard   |
        | Target | 0     | <guard> |
      And it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Target (defense)
      When North plays "attack 1 at 1"
      Then North's core is <core>
      And nothing else changed

      Examples:
        | guard | core |
        | 1701  | 7999 |
        | 2500  | 7200 |

    Scenario: A Piercing attacker's owner pays the same
      Given it is South's turn 4, in the battle phase
      And South's field is Lancer
      And North's field is Wall (defense)
      When South plays "attack 1 at 1"
      Then South's core is 7600
      And nothing else changed

    Scenario: The difference is exactly lethal
      Given it is South's turn 4, in the battle phase
      And South's field is Scout
      And South's core is 1000
      And North's field is Wall (defense)
      When South plays "attack 1 at 1"
      Then South's core is 0
      And North wins, by SHARD-1.2
      And nothing else changed

    Scenario: The difference is one short of lethal
      Given it is South's turn 4, in the battle phase
      And South's field is Scout
      And South's core is 1001
      And North's field is Wall (defense)
      When South plays "attack 1 at 1"
      Then South's core is 1
      And the game goes on
      And nothing else changed

    Scenario: A defender of higher Power does not strike back
      Given it is North's turn 3, in the battle phase
      And North's field is Scout
      And South's field is Ogre (defense)
      When North plays "attack 1 at 1"
      Then North's core is 7500
      And nothing else changed

    Scenario: An attacker without Power pays the whole Guard
      Given it is North's turn 3, in the battle phase
      And North's field is Wisp
      And South's field is Wall (defense)
      When North plays "attack 1 at 1"
      Then North's core is 6000
      And nothing else changed

  @SHARD-4.9
  Rule: When a direct attack is allowed

    Background:
      Given the cards:
        | name   | power | guard | keywords |
        | Mauler | 1500  | 1100  | crushing |
        | Lancer | 1600  | 800   | piercing |
      And the cards:
        | name | kind   | power | guard | recipe   |
        | Blob | fusion | 2200  | 2200  | any, any |
      And the cards:
        | name   | kind  | trigger      | effects                   |
        | Snare  | trap  | enemy-summon | destroy (target intruder) |
        | Smite  | spell |              | destroy (target creature) |
        | Recall | spell |              | return (target creature)  |

    Scenario Outline: One creature in <position> position bars the way
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is _, Wisp (<position>)
      Then North cannot play "attack 1 directly", by SHARD-4.9
      And North can only play "attack 1 at 2", "end battle", "end turn"

      Examples:
        | position  |
        | attack    |
        | defense   |
        | face-down |

    Scenario: An empty field leaves only the direct attack
      Given it is North's turn 3, in the battle phase
      And North's field is _, Hound
      Then North can only play "attack 2 directly", "end battle", "end turn"
      And North cannot play "attack 2 at 1", by SHARD-2.7 or SHARD-4.1
      And North cannot play "attack 1 directly", by SHARD-2.7 or SHARD-4.1

    Scenario: The way opens when the last creature falls
      Given it is North's turn 3, in the battle phase
      And North's field is Hound, Ogre
      And South's field is Scout (defense)
      When North plays "attack 1 at 1"
      And North plays "attack 2 directly"
      Then South's field is empty
      And South's dust is Scout
      And South's core is 6000
      And nothing else changed

    Scenario: A set trap is no creature
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are Snare
      Then North can play "attack 1 directly"

    Scenario Outline: <attacker> cannot pass <blocker>
      Given it is South's turn 4, in the battle phase
      And South's field is <attacker>
      And North's field is <blocker>
      Then South cannot play "attack 1 directly", by SHARD-4.9

      Examples:
        | attacker | blocker          |
        | Hound    | Wall (face-down) |
        | Hound    | _, _, Wall       |
        | Hound    | Blob (defense)   |
        | Blob     | Wall (defense)   |
        | Lancer   | Wall (defense)   |
        | Mauler   | Wall (defense)   |

    @SHARD-R2:five-places
    Scenario: A creature in the last place bars the way
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is _, _, _, _, Wisp
      Then North cannot play "attack 1 directly", by SHARD-4.9

    Scenario: The way stays shut while one creature is left
      Given it is North's turn 3, in the battle phase
      And North's field is Hound, Ogre
      And South's field is Scout, Wall (face-down)
      When North plays "attack 1 at 1"
      Then North cannot play "attack 2 directly", by SHARD-4.9

    Scenario: A creature that has been attacked still bars the way
      Given it is North's turn 3, in the battle phase
      And North's field is Hound, Ogre
      And South's field is Wall (defense)
      When North plays "attack 1 at 1"
      Then North cannot play "attack 2 directly", by SHARD-4.9

    Scenario: Creatures off the field bar nothing
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's hand is Wall
      And South's deck is Ogre
      And South's dust is Scout
      Then North can play "attack 1 directly"

    Scenario Outline: The way opens when <spell> removes the last creature
      Given it is North's turn 3, in the build phase
      And North's hand is <spell>
      And North's field is Hound
      And South's field is Wall
      When North plays "cast <spell> on enemy 1"
      And North plays "begin battle"
      And North plays "attack 1 directly"
      Then South's core is 6300

      Examples:
        | spell  |
        | Smite  |
        | Recall |

  @SHARD-4.10
  Rule: Direct damage

    Background:
      Given the cards:
        | name       | power | guard | keywords           |
        | Juggernaut | 1800  | 1200  | piercing, crushing |
      And the cards:
        | name | kind   | power | guard | recipe   |
        | Blob | fusion | 2200  | 2200  | any, any |

    Scenario Outline: A direct attack with a Power of <power>
      Given the cards:
        | name     | power   | guard |
        | Attacker | <power> | 900   |
      And it is South's turn 4, in the battle phase
      And South's field is Attacker
      When South plays "attack 1 directly"
      Then North's core is <core>
      And nothing else changed

      Examples:
        | power | core |
        | 0     | 8000 |
        | 1     | 7999 |
        | 1700  | 6300 |
        | 7999  | 1    |

    Scenario: Keywords add nothing to a direct attack
      Given it is North's turn 3, in the battle phase
      And North's field is Juggernaut
      When North plays "attack 1 directly"
      Then South's core is 6200
      And nothing else changed

    Scenario: A Fusion creature deals its own Power
      Given it is North's turn 3, in the battle phase
      And North's field is Scout, Blob
      When North plays "attack 2 directly"
      Then South's core is 5800
      And nothing else changed
