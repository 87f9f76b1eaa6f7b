@written
Feature: Shardbound: combat against Power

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

    Background:
      Given the cards:
        | name    | kind   | power | guard | recipe      |
        | Chimera | fusion | 2500  | 2100  | Hound, Wall |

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

    Scenario Outline: <attacker> against <target>, where a Fusion creature fights
      Given it is North's turn 3, in the battle phase
      And North's field is <attacker>
      And South's field is <target>
      When North plays "attack 1 at 1"
      Then North's field has <North left> cards
      And South's field has <South left> cards
      And North's core is <North>
      And South's core is <South>

      Examples:
        | attacker | target            | North left | South left | North | South |
        | Chimera  | Ogre              | 1          | 0          | 8000  | 7500  |
        | Chimera  | Wall (face-down)  | 1          | 0          | 8000  | 8000  |
        | Ogre     | Chimera           | 0          | 1          | 7500  | 8000  |
        | Ogre     | Chimera (defense) | 1          | 1          | 7900  | 8000  |
        | Chimera  | Chimera           | 0          | 0          | 8000  | 8000  |

    Scenario: Levels and elements add nothing
      Given the cards:
        | name       | level | power | guard | element |
        | Salamander | 8     | 1500  | 1500  | Fire    |
        | Undine     | 1     | 1600  | 1000  | Water   |
      And it is North's turn 3, in the battle phase
      And North's field is Salamander
      And South's field is Undine
      When North plays "attack 1 at 1"
      Then North's field is empty
      And North's dust is Salamander
      And North's core is 7900
      And nothing else changed

    Scenario: Of two copies, the named one falls
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Scout, Scout
      When North plays "attack 1 at 2"
      Then South's field is Scout
      And South's dust is Scout
      And South's core is 7300
      And nothing else changed

    Scenario Outline: A fight leaves no wound on <target>
      Given it is North's turn 3, in the battle phase
      And North's field is Hound, Hound
      And South's field is <target>
      When North plays "attack 1 at 1"
      And North plays "attack 2 at 1"
      Then South's field is <target>
      And North's core is 7400
      And South's core is 8000

      Examples:
        | target         |
        | Ogre           |
        | Wall (defense) |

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

    Background:
      Given the cards:
        | name   | power | guard | keywords |
        | Mauler | 1500  | 1100  | crushing |
        | Lancer | 1600  | 800   | piercing |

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

    Scenario Outline: Keywords do not break a tie of <attacker> and <target>
      Given it is North's turn 3, in the battle phase
      And North's field is <attacker>
      And South's field is <target>
      When North plays "attack 1 at 1"
      Then North's field is empty
      And South's field is empty
      And North's core is 8000
      And South's core is 8000

      Examples:
        | attacker | target |
        | Lancer   | Lancer |
        | Mauler   | Mauler |

  @SHARD-4.4
  Rule: Lower against Power

    Background:
      Given the cards:
        | name   | power | guard | keywords |
        | Mauler | 1500  | 1100  | crushing |
        | Lancer | 1600  | 800   | piercing |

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

    Scenario Outline: Keywords change nothing when <attacker> loses to <target>
      Given it is North's turn 3, in the battle phase
      And North's field is <attacker>
      And South's field is <target>
      When North plays "attack 1 at 1"
      Then North's field is empty
      And North's dust is <attacker>
      And North's core is <core>
      And nothing else changed

      Examples:
        | attacker | target | core |
        | Lancer   | Ogre   | 7600 |
        | Scout    | Lancer | 7400 |
        | Scout    | Mauler | 7500 |

    Scenario: The attacker falls from its own place
      Given it is South's turn 4, in the battle phase
      And South's field is Scout, Scout, Wall
      And North's field is Hound
      When South plays "attack 2 at 1"
      Then South's field is Scout, _, Wall
      And South's dust is Scout
      And South's core is 7300
      And nothing else changed
