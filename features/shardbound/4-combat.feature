Feature: Shardbound: combat

  Background:
    Given the cards:
      | name  | power | guard |
      | Hound | 1700  | 1000  |
      | Wall  | 500   | 2000  |
      | Scout | 1000  | 800   |
      | Ogre  | 2000  | 1500  |
      | Wisp  | 0     | 0     |
      | Rival | 1700  | 1900  |

  @SHARD-4.1
  Rule: Which number meets the attack

    Scenario Outline: One target in <position> position
      Given the cards:
        | name   | power | guard |
        | Target | 1800  | 1900  |
      And it is North's turn 3, in the battle phase
      And North's field is Ogre
      And South's field is Target (<position>)
      When North plays "attack 1 at 1"
      Then South's field is empty
      And South's dust is Target
      And South's core is <core>
      And nothing else changed

      Examples:
        | position  | core |
        | attack    | 7800 |
        | defense   | 8000 |
        | face-down | 8000 |

    Scenario: Only the two named creatures fight
      Given it is South's turn 4, in the battle phase
      And South's field is Wisp, Wall (defense), Hound
      And North's field is Ogre, Scout, Rival (face-down)
      When South plays "attack 3 at 2"
      Then North's field is Ogre, _, Rival (face-down)
      And North's dust is Scout
      And North's core is 7300
      And nothing else changed

  @SHARD-4.2
  Rule: Higher against Power

    Background:
      Given the cards:
        | name       | power | guard | keywords           |
        | Lancer     | 1600  | 800   | piercing           |
        | Mauler     | 1500  | 1100  | crushing           |
        | Juggernaut | 1800  | 1200  | piercing, crushing |

    Scenario Outline: 1700 against a Power of <power>
      Given the cards:
        | name   | power   | guard |
        | Target | <power> | 3000  |
      And it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Target
      When North plays "attack 1 at 1"
      Then South's field is empty
      And South's dust is Target
      And South's core is <core>
      And nothing else changed

      Examples:
        | power | core |
        | 1699  | 7999 |
        | 1000  | 7300 |
        | 0     | 6300 |

    Scenario: The difference is exactly lethal
      Given it is South's turn 4, in the battle phase
      And South's field is Hound
      And North's field is Scout
      And North's core is 700
      When South plays "attack 1 at 1"
      Then North's core is 0
      And South wins, by SHARD-1.2

    Scenario: The difference is one short of lethal
      Given it is South's turn 4, in the battle phase
      And South's field is Hound
      And North's field is Scout
      And North's core is 701
      When South plays "attack 1 at 1"
      Then North's core is 1
      And North's field is empty
      And North's dust is Scout
      And the game goes on
      And nothing else changed

    Scenario Outline: The keywords of <attacker> add nothing against Power
      Given it is North's turn 3, in the battle phase
      And North's field is <attacker>
      And South's field is Scout
      When North plays "attack 1 at 1"
      Then South's field is empty
      And South's dust is Scout
      And South's core is <core>
      And nothing else changed

      Examples:
        | attacker   | core |
        | Lancer     | 7400 |
        | Mauler     | 7500 |
        | Juggernaut | 7200 |

  @SHARD-4.3
  Rule: Equal against Power

    Scenario Outline: Both fall at <power>
      Given the cards:
        | name     | power   | guard |
        | Attacker | <power> | 300   |
        | Target   | <power> | 2500  |
      And it is North's turn 3, in the battle phase
      And North's field is Attacker
      And South's field is Target
      When North plays "attack 1 at 1"
      Then North's field is empty
      And South's field is empty
      And North's dust is Attacker
      And South's dust is Target
      And nothing else changed

      Examples:
        | power |
        | 1700  |
        | 1     |
        | 0     |

    Scenario: Each falls from its own place
      Given it is South's turn 4, in the battle phase
      And South's field is Scout, Hound
      And North's field is Rival, Wall
      When South plays "attack 2 at 1"
      Then South's field is Scout
      And North's field is _, Wall
      And South's dust is Hound
      And North's dust is Rival
      And nothing else changed

  @SHARD-4.4
  Rule: Lower against Power

    Scenario Outline: 1700 against a Power of <power>
      Given the cards:
        | name   | power   | guard |
        | Target | <power> | 0     |
      And it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Target
      When North plays "attack 1 at 1"
      Then North's field is empty
      And North's dust is Hound
      And North's core is <core>
      And nothing else changed

      Examples:
        | power | core |
        | 1701  | 7999 |
        | 2500  | 7200 |

    Scenario: The attacker's owner loses exactly the last point
      Given it is South's turn 4, in the battle phase
      And South's field is Hound
      And South's core is 300
      And North's field is Ogre
      When South plays "attack 1 at 1"
      Then South's core is 0
      And North wins, by SHARD-1.2

    Scenario: The attacker's owner keeps one point
      Given it is South's turn 4, in the battle phase
      And South's field is Hound
      And South's core is 301
      And North's field is Ogre
      When South plays "attack 1 at 1"
      Then South's core is 1
      And South's field is empty
      And South's dust is Hound
      And the game goes on
      And nothing else changed

  @SHARD-4.5
  Rule: Higher against Guard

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

  @SHARD-4.6
  Rule: Piercing

    Background:
      Given the cards:
        | name   | power | guard | keywords |
        | Lancer | 1600  | 800   | piercing |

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

  @SHARD-4.9
  Rule: When a direct attack is allowed

    Background:
      Given the cards:
        | name  | kind | trigger      | effects                   |
        | Snare | trap | enemy-summon | destroy (target intruder) |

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

  @SHARD-4.10
  Rule: Direct damage

    Background:
      Given the cards:
        | name       | power | guard | keywords           |
        | Juggernaut | 1800  | 1200  | piercing, crushing |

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
