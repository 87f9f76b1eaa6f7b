@written
Feature: Shardbound: combat with set creatures, Crushing and changed Power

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

    Background:
      Given the cards:
        | name   | kind | trigger      | effects                              |
        | Thorns | trap | enemy-attack | damage (target opponent, amount 400) |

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

    Scenario: The target stays face-up on later turns
      Given it is South's turn 4, in the battle phase
      And South's field is Hound
      And North's field is Wall (face-down)
      And North's deck is Scout
      And South's deck is Ogre
      When South plays "attack 1 at 1"
      And South plays "end turn"
      And North plays "end turn"
      Then North's field is Wall (defense)

    Scenario Outline: The target is turned up after a trap's "<answer>"
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Wall (face-down)
      And South's traps are Thorns
      When North plays "attack 1 at 1"
      And South plays "<answer>"
      Then South's field is Wall (defense)
      And North's core is <core>

      Examples:
        | answer  | core |
        | decline | 7700 |

      @SHARD-R7:goes-on
      Examples:
        | answer   | core |
        | spring 1 | 7300 |

    Scenario: Only the target is turned up
      Given it is North's turn 3, in the battle phase
      And North's field is Hound, Ogre (face-down)
      And South's field is Wall (face-down), Wall (face-down)
      When North plays "attack 1 at 2"
      Then South's field is Wall (face-down), Wall (defense)
      And North's core is 7700
      And nothing else changed

  @SHARD-4.12
  Rule: Crushing

    Background:
      Given the cards:
        | name       | power | guard | keywords           |
        | Mauler     | 1500  | 1100  | crushing           |
        | Juggernaut | 1800  | 1200  | piercing, crushing |
        | Fortress   | 100   | 4000  |                    |
        | Rampart    | 100   | 3000  |                    |
      And the cards:
        | name     | kind   | power | guard | keywords | recipe      |
        | Chimera  | fusion | 2500  | 2100  |          | Hound, Wall |
        | Behemoth | fusion | 1900  | 1800  | crushing | any, any    |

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

    Scenario Outline: <attacker> crushes <target>
      Given it is South's turn 4, in the battle phase
      And South's field is <attacker>
      And North's field is <target>
      When South plays "attack 1 at 1"
      Then North's field is empty
      And South's core is 8000
      And North's core is 8000

      Examples:
        | attacker                  | target                            |
        | Mauler (power change 501) | Fortress (defense)                |
        | Mauler                    | Chimera (defense)                 |
        | Mauler                    | Wall (defense, power change 2000) |
        | Behemoth                  | Rampart (face-down)               |

    Scenario: Crushing still halves beside Piercing
      Given it is North's turn 3, in the battle phase
      And North's field is Juggernaut
      And South's field is Rampart (defense)
      When North plays "attack 1 at 1"
      Then South's field is empty
      And North's core is 8000

    Scenario: A Guard that is too high even when halved holds
      Given it is North's turn 3, in the battle phase
      And North's field is Mauler
      And South's field is Fortress (face-down)
      When North plays "attack 1 at 1"
      Then South's field is Fortress (defense)
      And North's field is Mauler
      And North's core is at most 7500
      And North's core is at least 5500
      And South's core is 8000

    @SHARD-R11:attacker-loss
    Scenario: The attacker's owner pays what the halved Guard has over the Power
      Given it is North's turn 3, in the battle phase
      And North's field is Mauler
      And South's field is Fortress (defense)
      When North plays "attack 1 at 1"
      Then North's core is 7500
      And nothing else changed

    @SHARD-R11:piercing
    Scenario: Piercing deals what the Power has over the halved Guard
      Given it is North's turn 3, in the battle phase
      And North's field is Juggernaut
      And South's field is Wall (defense)
      When North plays "attack 1 at 1"
      Then South's core is 7200

    Scenario: A second Crushing attacker halves the whole Guard afresh
      Given it is North's turn 3, in the battle phase
      And North's field is Mauler, Mauler
      And South's field is Rampart (face-down)
      When North plays "attack 1 at 1"
      And North plays "attack 2 at 1"
      Then South's field is Rampart (defense)
      And nothing else changed

    Scenario: A neighbour's Crushing does nothing
      Given it is North's turn 3, in the battle phase
      And North's field is Mauler, Hound
      And South's field is Wall (defense)
      When North plays "attack 2 at 1"
      Then North's core is 7700
      And nothing else changed

  @SHARD-4.13
  Rule: Current Power fights

    Background:
      Given the cards:
        | name   | power | guard | keywords | effects                                    |
        | Lancer | 1600  | 800   | piercing |                                            |
        | Moth   | 1200  | 1000  |          | power (target enemy-creature, amount -400) |
      And the cards:
        | name | kind   | power | guard | recipe   |
        | Blob | fusion | 2200  | 2200  | any, any |
      And the cards:
        | name    | kind  | trigger      | effects                                            |
        | Sharpen | spell |              | power (target own-creature, amount 500)            |
        | Bog     | trap  | enemy-attack | power (target intruder, amount -1000)              |
        | Frenzy  | spell |              | power (target own-creature, amount 700, this turn) |
        | Banner  | trap  | enemy-attack | power (target own-creatures, amount 800)           |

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

    Scenario Outline: <attacker> against <target>
      Given it is South's turn 4, in the battle phase
      And South's field is <attacker>
      And North's field is <target>
      When South plays "attack 1 at 1"
      Then South's field has <South left> cards
      And North's field has <North left> cards
      And South's core is <South>
      And North's core is <North>

      Examples:
        | attacker                                   | target                                    | South left | North left | South | North |
        | Hound                                      | Scout (power change 900)                  | 0          | 1          | 7800  | 8000  |
        | Hound                                      | Scout (turn change 700)                   | 0          | 0          | 8000  | 8000  |
        | Ogre (turn change -600)                    | Hound                                     | 0          | 1          | 7700  | 8000  |
        | Ogre (power change -600)                   | Wall (defense)                            | 1          | 1          | 7400  | 8000  |
        | Hound (power change 400)                   | Wall (face-down)                          | 1          | 0          | 8000  | 8000  |
        | Hound (power change 500, turn change -100) | Ogre (power change -300, turn change 100) | 1          | 0          | 8000  | 7700  |
        | Blob (power change 500)                    | Blob (power change -100)                  | 1          | 0          | 8000  | 7400  |
        | Lancer (power change 300)                  | Scout (defense)                           | 1          | 0          | 8000  | 6900  |

    Scenario Outline: A direct attack after <spell>
      Given it is North's turn 3, in the build phase
      And North's hand is <spell>
      And North's field is Hound
      When North plays "cast <spell> on own 1"
      And North plays "begin battle"
      And North plays "attack 1 directly"
      Then South's core is <core>

      Examples:
        | spell   | core |
        | Sharpen | 5800 |
        | Frenzy  | 5600 |

    Scenario: An On summon's change counts in the fight
      Given it is North's turn 3, in the build phase
      And North's hand is Moth
      And North's field is Hound
      And South's field is Ogre
      When North plays "summon Moth"
      And North plays "choose enemy 1", if it is listed
      And North plays "begin battle"
      And North plays "attack 1 at 1"
      Then South's field is empty
      And South's core is 7900

    @SHARD-R7:goes-on @SHARD-R7:trap-before-fight
    Scenario Outline: The change made by <trap> counts in the attack that sprang it
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Scout
      And South's traps are <trap>
      When North plays "attack 1 at 1"
      And South plays "spring 1"
      Then North's field is empty
      And North's core is <core>
      And South's core is 8000

      Examples:
        | trap   | core |
        | Bog    | 7700 |
        | Banner | 7900 |

    @SHARD-R7:goes-on @SHARD-R7:trap-before-fight
    Scenario: A trap's change counts in the direct attack that sprang it
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are Bog
      When North plays "attack 1 directly"
      And South plays "spring 1"
      Then South's core is 7300

    Scenario: A trap's change counts in a later attack of the turn
      Given the cards:
        | name | kind | trigger      | effects                                  |
        | Horn | trap | enemy-summon | power (target own-creatures, amount 800) |
      And it is North's turn 3, in the build phase
      And North's hand is Wisp
      And North's field is Hound
      And South's field is Scout
      And South's traps are Horn
      When North plays "summon Wisp"
      And South plays "spring 1"
      And North plays "begin battle"
      And North plays "attack 1 at 1"
      Then North's core is 7900

    Scenario: A change lasts through two fights
      Given it is North's turn 3, in the battle phase
      And North's field is Hound, Hound
      And South's field is Scout (turn change 900)
      When North plays "attack 1 at 1"
      And North plays "attack 2 at 1"
      Then North's field is empty
      And North's core is 7600

  @SHARD-4.14
  Rule: Guard stays as printed

    Background:
      Given the cards:
        | name    | kind  | trigger      | effects                                    |
        | Weaken  | spell |              | power (target enemy-creature, amount -600) |
        | Sharpen | spell |              | power (target own-creature, amount 500)    |
        | Banner  | trap  | enemy-attack | power (target own-creatures, amount 800)   |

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

    Scenario Outline: The Guard of <target> is 2000
      Given it is South's turn 4, in the battle phase
      And South's field is Hound
      And North's field is <target>
      When South plays "attack 1 at 1"
      Then South's core is 7700
      And North's field has 1 of Wall

      Examples:
        | target                             |
        | Wall (defense, turn change 400)    |
        | Wall (defense, turn change -400)   |
        | Wall (face-down, power change 500) |

    Scenario: A raising spell does not strengthen a wall
      Given it is North's turn 3, in the build phase
      And North's hand is Sharpen
      And North's field is Scout (defense)
      And South's field is Hound (power change -800)
      And South's deck is Wisp
      When North plays "cast Sharpen on own 1"
      And North plays "end turn"
      And South plays "begin battle"
      And South plays "attack 1 at 1"
      Then North's field is empty
      And South's core is 8000

    @SHARD-R7:goes-on
    Scenario: Nor does a raising trap
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Ogre (defense)
      And South's traps are Banner
      When North plays "attack 1 at 1"
      And South plays "spring 1"
      Then South's field is empty
      And North's core is 8000
