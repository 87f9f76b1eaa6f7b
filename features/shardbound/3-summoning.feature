@written
Feature: Shardbound: summoning and positions

  Background:
    Given the cards:
      | name   | level | power | guard |
      | Hound  | 1     | 1700  | 1000  |
      | Wall   | 1     | 500   | 2000  |
      | Scout  | 1     | 1000  | 800   |
      | Ogre   | 1     | 2000  | 1500  |
      | Knight | 5     | 2100  | 1600  |
      | Dragon | 7     | 2800  | 2400  |

  @SHARD-3.1
  Rule: One creature a turn

    Background:
      Given the cards:
        | name    | level | power | guard | effects                              |
        | Sparker | 1     | 900   | 600   | damage (target opponent, amount 300) |
        | Giant   | 8     | 3000  | 2600  |                                      |
      And the cards:
        | name     | kind  | trigger      | effects                              |
        | Bolt     | spell |              | damage (target opponent, amount 600) |
        | Pit      | trap  | enemy-attack | destroy (target intruder)            |
        | Snare    | trap  | enemy-summon | destroy (target intruder)            |
        | Recall   | spell |              | return (target creature)             |
        | Trapdoor | trap  | enemy-summon | return (target intruder)             |

    Scenario Outline: After a <first> there is no second creature
      Given it is North's turn 3, in the build phase
      And North's hand is Hound, Wall
      When North plays "<first> Hound"
      Then the allowance is spent
      And North cannot play "summon Wall", by SHARD-3.1
      And North cannot play "set Wall", by SHARD-3.1
      And North can only play "begin battle", "end turn"

      Examples:
        | first  |
        | summon |
        | set    |

    Scenario: The End phase brings no new allowance
      Given it is North's turn 3, in the build phase
      And North's hand is Hound, Wall
      When North plays "summon Hound"
      And North plays "begin battle"
      And North plays "end battle"
      Then North cannot play "summon Wall", by SHARD-3.1 or SHARD-R3

    Scenario: Each turn has its own allowance
      Given it is North's turn 3, in the build phase
      And North's hand is Hound, Wall
      And North's deck is Ogre
      And South's deck is Scout
      When North plays "summon Hound"
      And North plays "end turn"
      Then the allowance is not spent
      When South plays "summon Scout"
      And South plays "end turn"
      Then North can play "summon Wall"

    Scenario: Spells, traps and flips leave the allowance alone
      Given it is North's turn 3, in the build phase
      And North's hand is Hound, Bolt, Pit
      And North's field is Wall (face-down)
      When North plays "cast Bolt"
      And North plays "set Pit"
      And North plays "flip 1"
      Then the allowance is not spent
      And North can play "summon Hound"

    Scenario: A spent allowance stops only creatures from the hand
      Given it is North's turn 3, in the build phase
      And the allowance is spent
      And North's hand is Hound, Bolt, Pit
      And North's field is Wall (face-down)
      Then North cannot play "summon Hound", by SHARD-3.1
      And North can play "cast Bolt"
      And North can play "set Pit"
      And North can play "flip 1"

    Scenario Outline: A <play> for sacrifices spends the allowance
      Given it is South's turn 4, in the build phase
      And South's hand is Giant, Wall
      And South's field is Scout, Hound, Ogre
      When South plays "<play> Giant sacrificing 1", if it is listed
      And South plays "<play> Giant sacrificing 1 2", if it is listed
      And South plays "<play> Giant sacrificing 1 2 3", if it is listed
      Then South's field has 1 of Giant
      And South cannot play "summon Wall", by SHARD-3.1
      And South cannot play "set Wall", by SHARD-3.1

      Examples:
        | play   |
        | summon |
        | set    |

    Scenario: Sacrifices buy no second creature
      Given it is North's turn 3, in the build phase
      And the allowance is spent
      And North's hand is Giant
      And North's field is Scout, Hound
      Then North cannot play "summon Giant sacrificing 1", by SHARD-3.1 or SHARD-3.2
      And North cannot play "summon Giant sacrificing 1 2", by SHARD-3.1 or SHARD-3.2
      And North cannot play "set Giant sacrificing 1 2", by SHARD-3.1 or SHARD-3.2

    Scenario Outline: A summon undone by <trap> is not given back
      Given it is North's turn 3, in the build phase
      And North's hand is Hound, Wall
      And South's traps are <trap>
      When North plays "summon Hound"
      And South plays "spring 1"
      Then North's field is empty
      And North cannot play "summon Wall", by SHARD-3.1

      Examples:
        | trap     |
        | Snare    |
        | Trapdoor |

    Scenario: A creature taken back is not summoned again
      Given it is North's turn 3, in the build phase
      And North's hand is Hound, Recall
      When North plays "summon Hound"
      And North plays "cast Recall on own 1"
      Then North's hand is Hound
      And North cannot play "summon Hound", by SHARD-3.1

    Scenario: A creature with an On summon spends the allowance too
      Given it is North's turn 3, in the build phase
      And North's hand is Sparker, Wall
      When North plays "summon Sparker"
      Then North cannot play "summon Wall", by SHARD-3.1

    Scenario Outline: "<action>" does not give the allowance back
      Given it is North's turn 3, in the build phase
      And the allowance is spent
      And North's hand is Hound, Bolt, Pit
      And North's field is Wall (face-down), Scout
      When North plays "<action>"
      Then North cannot play "summon Hound", by SHARD-3.1

      Examples:
        | action    |
        | flip 1    |
        | switch 2  |
        | cast Bolt |
        | set Pit   |

    Scenario: A change of position leaves the allowance alone
      Given it is South's turn 4, in the build phase
      And South's hand is Hound
      And South's field is Wall
      When South plays "switch 1"
      Then South can play "summon Hound"

    Scenario: An unused allowance is not saved up
      Given it is North's turn 3, in the build phase
      And North's hand is Hound, Wall
      And North's deck is Ogre
      And South's deck is Scout
      When North plays "end turn"
      And South plays "end turn"
      And North plays "summon Hound"
      Then North cannot play "summon Wall", by SHARD-3.1

    Scenario Outline: A <first> in End is the only one too
      Given it is North's turn 3, in the end phase
      And North's hand is Hound, Wall
      When North plays "<first> Hound"
      Then North cannot play "summon Wall", by SHARD-3.1
      And North cannot play "set Wall", by SHARD-3.1

      Examples:
        | first  |
        | summon |
        | set    |

    Scenario: A set in Build leaves nothing for End
      Given it is South's turn 4, in the build phase
      And South's hand is Hound, Wall
      When South plays "set Hound"
      And South plays "begin battle"
      And South plays "end battle"
      Then South cannot play "set Wall", by SHARD-3.1 or SHARD-R3
      And South cannot play "summon Wall", by SHARD-3.1 or SHARD-R3

  @SHARD-3.2
  Rule: Sacrifices

    Background:
      Given the cards:
        | name    | level | power | guard | effects                              |
        | Sparker | 1     | 900   | 600   | damage (target opponent, amount 300) |
        | Giant   | 8     | 3000  | 2600  |                                      |
        | Dotard  | 8     | 300   | 300   |                                      |
        | Prodigy | 1     | 3200  | 3000  |                                      |

    Scenario: The sacrifice goes to the Dust and frees its place
      Given it is North's turn 3, in the build phase
      And North's hand is Knight
      And North's field is Scout, Hound
      When North plays "summon Knight sacrificing 1"
      Then North's field is Knight, Hound
      And North's hand is empty
      And North's dust is Scout
      And the allowance is spent
      And nothing else changed

    Scenario: Two sacrifices, in any position
      Given it is South's turn 4, in the build phase
      And South's hand is Dragon
      And South's field is Scout, Wall (defense), Hound (face-down)
      When South plays "summon Dragon sacrificing 2 3"
      Then South's field is Scout, Dragon
      And South's hand is empty
      And South's dust is Wall, Hound, in any order
      And nothing else changed

    Scenario: The opponent's creatures cannot pay
      Given it is North's turn 3, in the build phase
      And North's hand is Knight
      And South's field is Scout
      Then North cannot play "summon Knight", by SHARD-3.2 or SHARD-R1
      And North cannot play "summon Knight sacrificing 1", by SHARD-3.2 or SHARD-R1
      And North can only play "begin battle", "end turn"

    Scenario: An empty place pays nothing
      Given it is North's turn 3, in the build phase
      And North's hand is Dragon
      And North's field is Scout, _, Hound
      Then North cannot play "summon Dragon sacrificing 1 2", by SHARD-3.2 or SHARD-R1
      And North cannot play "summon Dragon sacrificing 3 4", by SHARD-3.2 or SHARD-R1
      And North can play "summon Dragon sacrificing 1 3"

    Scenario: A high level is not free, however weak the creature
      Given it is North's turn 3, in the build phase
      And North's hand is Dotard
      And North's field is Scout, Hound
      Then North cannot play "summon Dotard", by SHARD-3.2 or SHARD-R1
      And North cannot play "set Dotard", by SHARD-3.2 or SHARD-R1

    Scenario: A high level cannot be played on an empty field
      Given it is South's turn 4, in the build phase
      And South's hand is Giant, Scout, Hound
      And North's field is Wall, Ogre
      Then South cannot play "summon Giant", by SHARD-3.2 or SHARD-R1
      And South cannot play "set Giant", by SHARD-3.2 or SHARD-R1
      And South cannot play "summon Giant sacrificing 1", by SHARD-3.2 or SHARD-R1
      And South cannot play "summon Giant sacrificing 1 2", by SHARD-3.2 or SHARD-R1

    Scenario: The lowest level is free, however strong the creature
      Given it is North's turn 3, in the build phase
      And North's hand is Prodigy
      And North's field is Scout
      When North plays "summon Prodigy"
      Then North's field has 2 of Scout, Prodigy
      And North's dust is empty

    Scenario Outline: A <play> of a high level is paid with creatures in <position> position
      # Whatever the price is, one of the three offers meets it.
      Given it is North's turn 3, in the build phase
      And North's hand is Giant
      And North's field is Scout (<position>), Hound (<position>), Wall (<position>)
      And South's field is Ogre
      When North plays "<play> Giant sacrificing 1", if it is listed
      And North plays "<play> Giant sacrificing 1 2", if it is listed
      And North plays "<play> Giant sacrificing 1 2 3", if it is listed
      Then North's field has 1 of Giant
      And North's field has 0 of Scout
      And North's dust has 1 of Scout
      And North's hand is empty
      And South's field is Ogre
      And South's dust is empty
      And North's core is 8000

      Examples:
        | play   | position  |
        | summon | attack    |
        | set    | attack    |
        | summon | defense   |
        | summon | face-down |

    Scenario: Both sacrifices leave, and no other
      Given it is North's turn 3, in the build phase
      And North's hand is Dragon
      And North's field is Scout, Wall, Hound
      When North plays "set Dragon sacrificing 1 3"
      Then North's field is Dragon (face-down), Wall
      And North's hand is empty
      And North's dust is Scout, Hound, in any order
      And nothing else changed

    Scenario: Too few sacrifices are refused
      Given it is North's turn 3, in the build phase
      And North's hand is Dragon
      And North's field is Scout
      Then North cannot play "summon Dragon sacrificing 1", by SHARD-3.2 or SHARD-R1
      And North cannot play "set Dragon sacrificing 1", by SHARD-3.2 or SHARD-R1

    Scenario: A sacrificed set creature fires nothing
      Given it is North's turn 3, in the build phase
      And North's hand is Giant
      And North's field is Sparker (face-down), Hound, Wall
      When North plays "summon Giant sacrificing 1", if it is listed
      And North plays "summon Giant sacrificing 1 2", if it is listed
      And North plays "summon Giant sacrificing 1 2 3", if it is listed
      Then North's dust has 1 of Sparker
      And South's core is 8000

    Scenario: A set creature of a high level is flipped for nothing
      Given it is North's turn 3, in the build phase
      And North's field is Giant (face-down), Scout
      When North plays "flip 1"
      Then North's field is Giant, Scout
      And nothing else changed

    Scenario: A high level is not free in End either
      Given it is North's turn 3, in the end phase
      And North's hand is Giant
      And North's field is Scout, Hound
      Then North cannot play "summon Giant", by SHARD-3.2 or SHARD-R1 or SHARD-R3
      And North cannot play "set Giant", by SHARD-3.2 or SHARD-R1 or SHARD-R3

  @SHARD-3.3
  Rule: Attack position

    Scenario: A summoned creature is there for both to see
      Given it is North's turn 3, in the build phase
      And North's hand is Hound
      When North plays "summon Hound"
      Then North's field is Hound (attack, arrived)
      And North's hand is empty
      And nothing else changed
      And South sees Hound

    Scenario: A high Guard is no help in attack position
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Wall
      When North plays "attack 1 at 1"
      Then South's field is empty
      And South's dust is Wall
      And South's core is 6800
      And nothing else changed

    Scenario: An attacker uses its Power, however high its Guard
      Given it is North's turn 3, in the battle phase
      And North's field is Wall
      And South's field is Scout
      When North plays "attack 1 at 1"
      Then North's field is empty
      And North's dust is Wall
      And North's core is 7500
      And nothing else changed

    Scenario: A creature switched to attack position fights with its Power
      Given it is North's turn 3, in the build phase
      And North's field is Wall (defense)
      And South's field is Scout
      And South's deck is Ogre
      When North plays "switch 1"
      And North plays "end turn"
      And South plays "begin battle"
      And South plays "attack 1 at 1"
      Then North's field is empty
      And North's core is 7500

    Scenario: Positions last from turn to turn
      Given it is North's turn 3, in the end phase
      And North's field is Hound, Wall (defense), Scout (face-down)
      And North's deck is Ogre
      And South's deck is Ogre
      When North plays "end turn"
      And South plays "end turn"
      Then North's field is Hound, Wall (defense), Scout (face-down)

  @SHARD-3.4
  Rule: Defense position

    Background:
      Given the cards:
        | name   | power | guard | keywords |
        | Lancer | 1600  | 800   | piercing |
      And the cards:
        | name | kind   | power | guard | recipe   |
        | Blob | fusion | 2200  | 2200  | any, any |

    Scenario: A defender cannot attack
      Given it is North's turn 3, in the battle phase
      And North's field is Wall (defense)
      And South's field is Scout
      Then North cannot play "attack 1 at 1", by SHARD-3.4 or SHARD-2.7
      And North can only play "end battle", "end turn"

    Scenario: A high Power is no help in defense
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Ogre (defense)
      When North plays "attack 1 at 1"
      Then South's field is empty
      And South's dust is Ogre
      And nothing else changed

    Scenario Outline: <creature> in defense cannot attack directly
      Given it is South's turn 4, in the battle phase
      And South's field is <creature> (defense)
      Then South cannot play "attack 1 directly", by SHARD-3.4 or SHARD-2.7

      Examples:
        | creature |
        | Hound    |
        | Lancer   |
        | Blob     |

    Scenario: A creature switched to defense cannot attack, and blocks with its Guard
      Given it is North's turn 3, in the build phase
      And North's field is Wall
      And South's field is Hound
      And South's deck is Ogre
      When North plays "switch 1"
      And North plays "begin battle"
      Then North cannot play "attack 1 at 1", by SHARD-3.4 or SHARD-2.7
      When North plays "end turn"
      And South plays "begin battle"
      And South plays "attack 1 at 1"
      Then North's field is Wall (defense)
      And North's core is 8000
      And South's core is 7700

  @SHARD-3.5
  Rule: Set creatures

    Background:
      Given the cards:
        | name    | level | power | guard | effects                              |
        | Sparker | 1     | 900   | 600   | damage (target opponent, amount 300) |
        | Giant   | 8     | 3000  | 2600  |                                      |
      And the cards:
        | name | kind  | effects                                                |
        | Mist | spell | power (target enemy-creatures, amount -400, this turn) |

    Scenario: Only its owner knows a set creature
      Given it is North's turn 3, in the build phase
      And North's hand is Wall
      When North plays "set Wall"
      Then North's field is Wall (face-down, arrived)
      And North's hand is empty
      And nothing else changed
      And North sees Wall
      And South does not see Wall

    Scenario: A set creature cannot attack
      Given it is South's turn 4, in the battle phase
      And South's field is Hound (face-down)
      Then South cannot play "attack 1 directly", by SHARD-3.5 or SHARD-3.4 or SHARD-2.7
      And South can only play "end battle", "end turn"

    Scenario: A set creature blocks with its Guard
      Given it is South's turn 4, in the battle phase
      And South's field is Hound
      And North's field is Wall (face-down)
      When South plays "attack 1 at 1"
      Then South's core is 7700
      And North's field is Wall (defense)
      And nothing else changed

    Scenario: A set creature arrives face-down
      Given it is South's turn 4, in the build phase
      And South's hand is Wall
      When South plays "set Wall"
      Then South's field is Wall (face-down)
      And South's hand is empty
      And nothing else changed

    Scenario: It stays hidden as turns pass and others fight
      Given it is South's turn 4, in the build phase
      And South's hand is Wall
      And South's field is Scout
      And North's field is Hound
      And North's deck is Ogre
      When South plays "set Wall"
      And South plays "end turn"
      And North plays "begin battle"
      And North plays "attack 1 at 1"
      Then South's field is _, Wall (face-down)
      And North does not see Wall

    Scenario: A creature set for sacrifices is hidden too
      Given it is North's turn 3, in the build phase
      And North's hand is Giant
      And North's field is Scout, Hound, Wall
      When North plays "set Giant sacrificing 1", if it is listed
      And North plays "set Giant sacrificing 1 2", if it is listed
      And North plays "set Giant sacrificing 1 2 3", if it is listed
      Then North's field has 1 of Giant
      And South does not see Giant

    Scenario: A set creature keeps its On summon for later
      Given it is North's turn 3, in the build phase
      And North's hand is Sparker
      When North plays "set Sparker"
      Then North's field is Sparker (face-down)
      And South's core is 8000
      And North must act

    Scenario: Flipping one set creature shows no other
      Given it is North's turn 3, in the build phase
      And North's field is Wall (face-down), Scout (face-down)
      When North plays "flip 2"
      Then North's field is Wall (face-down), Scout
      And South does not see Wall

    Scenario: A change of Power does not name a creature that stays set
      Given it is North's turn 3, in the build phase
      And North's hand is Mist
      And South's field is Wall (face-down)
      And South's deck is Ogre
      When North plays "cast Mist"
      And North plays "end turn"
      Then South's field is Wall (face-down)
      And North does not see Wall

    Scenario: A set creature cannot attack a creature either
      Given it is North's turn 3, in the battle phase
      And North's field is Hound (face-down)
      And South's field is Scout
      Then North cannot play "attack 1 at 1", by SHARD-3.5 or SHARD-3.4 or SHARD-2.7

  @SHARD-3.6
  Rule: Changing position

    Background:
      Given the cards:
        | name | kind   | power | guard | recipe   |
        | Blob | fusion | 2200  | 2200  | any, any |
      And the cards:
        | name    | kind  | trigger      | effects                                 |
        | Pit     | trap  | enemy-attack | destroy (target intruder)               |
        | Sharpen | spell |              | power (target own-creature, amount 500) |
        | Taunt   | spell |              | to-attack (target creature)             |

    Scenario Outline: From <from> to <to> in the <phase> phase, once
      Given it is North's turn 3, in the <phase> phase
      And North's field is Hound (<from>)
      When North plays "switch 1"
      Then North's field is Hound (<to>, changed)
      And nothing else changed
      And North cannot play "switch 1", by SHARD-3.6

      Examples:
        | from    | to      | phase |
        | attack  | defense | build |
        | defense | attack  | build |
        | attack  | defense | end   |
        | defense | attack  | end   |

    Scenario: Each creature has its own change
      Given it is South's turn 4, in the build phase
      And South's field is Hound, Wall (defense)
      When South plays "switch 2"
      Then South can only play "switch 1", "begin battle", "end turn"
      When South plays "switch 1"
      Then South's field is Hound (defense), Wall
      And nothing else changed

    Scenario: A change in Build leaves none for End
      Given it is North's turn 3, in the build phase
      And North's field is Hound
      When North plays "switch 1"
      And North plays "begin battle"
      And North plays "end battle"
      Then North cannot play "switch 1", by SHARD-3.6

    Scenario: No change during Battle
      Given it is North's turn 3, in the battle phase
      And North's field is Hound, Wall (face-down)
      Then North cannot play "switch 1", by SHARD-3.6
      And North cannot play "flip 2", by SHARD-3.6

    Scenario: No change on the opponent's turn
      Given it is North's turn 3, in the build phase
      And South's field is Hound
      Then South cannot play "switch 1", by SHARD-3.6 or SHARD-2.3
      And North cannot play "switch 1", by SHARD-3.6 or SHARD-2.3

    Scenario: The change comes back on the owner's next turn
      Given it is North's turn 3, in the build phase
      And North's field is Hound
      And North's deck is Scout
      And South's deck is Wall
      When North plays "switch 1"
      And North plays "end turn"
      And South plays "end turn"
      And North plays "switch 1"
      Then North's field is Hound

    Scenario: A Fusion creature changes position once too
      Given it is South's turn 4, in the build phase
      And South's field is Blob
      When South plays "switch 1"
      Then South's field is Blob (defense)
      And South cannot play "switch 1", by SHARD-3.6

    Scenario: A flipped creature does not go on to defense
      Given it is North's turn 3, in the build phase
      And North's field is Wall (face-down)
      When North plays "flip 1"
      Then North cannot play "switch 1", by SHARD-3.6 or SHARD-R6

    Scenario: No flip on the opponent's turn
      Given it is South's turn 4, in the end phase
      And North's field is Wall (face-down)
      Then North cannot play "flip 1", by SHARD-3.6 or SHARD-2.3

    Scenario: No change in answer to an attack
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Wall (defense), Scout
      And South's traps are Pit
      When North plays "attack 1 at 1"
      Then South cannot play "switch 2", by SHARD-3.6 or SHARD-2.3 or SHARD-6.6

    Scenario: A creature that an attack turned up may change on its owner's turn
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Wall (face-down)
      And South's deck is Ogre
      When North plays "attack 1 at 1"
      And North plays "end turn"
      And South plays "switch 1"
      Then South's field is Wall

    Scenario: South's change comes back after a flip
      Given it is South's turn 4, in the build phase
      And South's field is Wall (face-down)
      And North's deck is Ogre
      And South's deck is Scout
      When South plays "flip 1"
      And South plays "end turn"
      And North plays "end turn"
      And South plays "switch 1"
      Then South's field is Wall (defense)

    Scenario: A spell does not give the change back
      Given it is North's turn 3, in the build phase
      And North's hand is Sharpen
      And North's field is Hound
      When North plays "switch 1"
      And North plays "cast Sharpen on own 1"
      Then North cannot play "switch 1", by SHARD-3.6

    Scenario: Nor does being forced back
      Given it is North's turn 3, in the build phase
      And North's hand is Taunt
      And North's field is Hound
      When North plays "switch 1"
      And North plays "cast Taunt on own 1", if it is listed
      Then North cannot play "switch 1", by SHARD-3.6

  @SHARD-3.7
  Rule: No change on arrival

    Background:
      Given the cards:
        | name   | level | power | guard | effects                   |
        | Shaman | 1     | 600   | 600   | revive (target strongest) |
        | Giant  | 8     | 3000  | 2600  |                           |
      And the cards:
        | name    | kind   | power | guard | recipe      |
        | Chimera | fusion | 2500  | 2100  | Hound, Wall |
      And the cards:
        | name   | kind  | trigger      | effects                              |
        | Glyph  | trap  | enemy-summon | power (target intruder, amount -600) |
        | Rites  | trap  | enemy-attack | revive (target strongest)            |
        | Recall | spell |              | return (target creature)             |
        | Raise  | spell |              | revive (target strongest)            |
        | Lull   | spell |              | to-defense (target creature)         |

    Scenario: A creature just summoned stays in attack position
      Given it is North's turn 3, in the build phase
      And North's hand is Hound
      When North plays "summon Hound"
      Then North cannot play "switch 1", by SHARD-3.7

    Scenario: A creature just set stays face-down
      Given it is North's turn 3, in the build phase
      And North's hand is Hound
      When North plays "set Hound"
      Then North cannot play "flip 1", by SHARD-3.7

    Scenario Outline: After a <play>, the <change> waits for the owner's next turn
      Given it is North's turn 3, in the build phase
      And North's hand is Hound
      And North's deck is Scout
      And South's deck is Wall
      When North plays "<play> Hound"
      And North plays "end turn"
      And South plays "end turn"
      Then North can play "<change> 1"

      Examples:
        | play   | change |
        | summon | switch |
        | set    | flip   |

    Scenario: Only the newcomer is held
      Given it is North's turn 3, in the end phase
      And North's field is Hound (arrived), Wall
      Then North cannot play "switch 1", by SHARD-3.7
      And North can only play "switch 2", "end turn"

    Scenario Outline: After a <play> in Build there is no <change> in End
      Given it is South's turn 4, in the build phase
      And South's hand is Hound
      When South plays "<play> Hound"
      And South plays "begin battle"
      And South plays "end battle"
      Then South cannot play "<change> 1", by SHARD-3.7

      Examples:
        | play   | change |
        | summon | switch |
        | set    | flip   |

    Scenario Outline: After a <play> in End there is no <change>
      Given it is North's turn 3, in the end phase
      And North's hand is Hound
      When North plays "<play> Hound"
      Then North cannot play "<change> 1", by SHARD-3.7

      Examples:
        | play   | change |
        | summon | switch |
        | set    | flip   |

    Scenario Outline: After a <play> for sacrifices there is no <change>
      Given it is North's turn 3, in the build phase
      And North's hand is Giant
      And North's field is Scout, Hound, Wall
      When North plays "<play> Giant sacrificing 1", if it is listed
      And North plays "<play> Giant sacrificing 1 2", if it is listed
      And North plays "<play> Giant sacrificing 1 2 3", if it is listed
      Then North's field has 1 of Giant
      And North cannot play "<change> 1", by SHARD-3.7

      Examples:
        | play   | change |
        | summon | switch |
        | set    | flip   |

    Scenario: A Fusion creature made from the hand is held until its owner's next turn
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Hound, Wall
      And North's fusion deck is Chimera
      And North's deck is Scout
      And South's deck is Ogre
      When North plays "cast Shard Fusion for Chimera"
      And North plays "pick Hound"
      And North plays "pick Wall"
      Then North cannot play "switch 1", by SHARD-3.7
      When North plays "end turn"
      And South plays "end turn"
      Then North can play "switch 1"

    Scenario: A Fusion creature is held in the place of its material
      Given the sample cards "Shard Fusion"
      And it is South's turn 4, in the build phase
      And South's hand is Shard Fusion
      And South's field is Hound, Wall
      And South's fusion deck is Chimera
      When South plays "cast Shard Fusion for Chimera"
      And South plays "pick 1"
      And South plays "pick 2"
      Then South cannot play "switch 1", by SHARD-3.7

    Scenario: A Fusion creature made from the Dust is held
      Given the sample cards "Dust Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Dust Fusion
      And North's dust is Hound, Wall
      And North's fusion deck is Chimera
      When North plays "cast Dust Fusion for Chimera"
      And North plays "pick Hound"
      And North plays "pick Wall"
      Then North cannot play "switch 1", by SHARD-3.7

    Scenario: A creature brought back by a spell is held
      Given it is North's turn 3, in the build phase
      And North's hand is Raise
      And North's dust is Hound
      When North plays "cast Raise for Hound"
      Then North cannot play "switch 1", by SHARD-3.7

    Scenario: A creature brought back by an On summon is held
      Given it is North's turn 3, in the build phase
      And North's field is Shaman (face-down)
      And North's dust is Hound
      When North plays "flip 1"
      And North plays "choose Hound", if it is listed
      Then North's field has 1 of Hound
      And North cannot play "switch 2", by SHARD-3.7

    Scenario: A creature that arrived on the opponent's turn is free on its owner's
      Given it is North's turn 3, in the battle phase
      And North's field is Scout
      And South's traps are Rites
      And South's dust is Hound
      And South's deck is Ogre
      When North plays "attack 1 directly"
      And South plays "spring 1 for Hound"
      And North plays "end turn"
      Then South can play "switch 1"

    Scenario: A creature taken back and summoned again has just arrived
      Given it is North's turn 3, in the build phase
      And North's hand is Recall
      And North's field is Hound
      When North plays "cast Recall on own 1"
      And North plays "summon Hound"
      Then North cannot play "switch 1", by SHARD-3.7

    Scenario: A newcomer holds neither its older copy nor its neighbour
      Given it is North's turn 3, in the build phase
      And North's hand is Hound
      And North's field is Hound, Wall (face-down)
      When North plays "summon Hound"
      Then North can play "switch 1"
      And North can play "flip 2"
      And North cannot play "switch 3", by SHARD-3.7

    Scenario Outline: A newcomer is still held after a trap's "<answer>"
      Given it is North's turn 3, in the build phase
      And North's hand is Hound
      And South's traps are Glyph
      When North plays "summon Hound"
      And South plays "<answer>"
      Then North cannot play "switch 1", by SHARD-3.7

      Examples:
        | answer   |
        | decline  |
        | spring 1 |

    Scenario: A newcomer forced into defense is still held
      Given it is North's turn 3, in the build phase
      And North's hand is Lull
      And North's field is Hound (arrived)
      When North plays "cast Lull on own 1", if it is listed
      Then North cannot play "switch 1", by SHARD-3.7

  @SHARD-3.8
  Rule: No change after an attack

    Background:
      Given the cards:
        | name | kind   | power | guard | recipe   |
        | Blob | fusion | 2200  | 2200  | any, any |
      And the cards:
        | name   | kind  | trigger      | effects                              |
        | Thorns | trap  | enemy-attack | damage (target opponent, amount 400) |
        | Roots  | trap  | enemy-attack | to-defense (target intruder)         |
        | Lull   | spell |              | to-defense (target creature)         |

    Scenario: The attacker is held, and its idle neighbour is not
      Given it is North's turn 3, in the battle phase
      And North's field is Hound, Scout
      When North plays "attack 1 directly"
      And North plays "end battle"
      Then North cannot play "switch 1", by SHARD-3.8
      And North can only play "switch 2", "end turn"

    Scenario: The attacker may change on its owner's next turn
      Given it is North's turn 3, in the end phase
      And North's field is Hound (attacked)
      And North's deck is Scout
      And South's deck is Wall
      When North plays "end turn"
      And South plays "end turn"
      Then North can play "switch 1"

    Scenario Outline: <attacker> is held after an attack on <target>
      Given it is South's turn 4, in the battle phase
      And South's field is <attacker>
      And North's field is <target>
      When South plays "attack 1 at 1"
      And South plays "end battle"
      Then South cannot play "switch 1", by SHARD-3.8

      Examples:
        | attacker | target            |
        | Hound    | Scout             |
        | Hound    | Scout (face-down) |
        | Hound    | Wall (defense)    |
        | Ogre     | Wall (defense)    |
        | Blob     | Scout             |

    Scenario Outline: The attacker is held after a trap's "<answer>"
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are Thorns
      When North plays "attack 1 directly"
      And South plays "<answer>"
      And North plays "end battle"
      Then North cannot play "switch 1", by SHARD-3.8

      Examples:
        | answer   |
        | decline  |
        | spring 1 |

    Scenario: An attacker that a trap forced into defense stays there
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are Roots
      When North plays "attack 1 directly"
      And South plays "spring 1"
      And North plays "end battle"
      Then North's field is Hound (defense)
      And North cannot play "switch 1", by SHARD-3.8

    Scenario: An attacker that its owner forces into defense stays there
      Given it is North's turn 3, in the end phase
      And North's hand is Lull
      And North's field is Hound (attacked)
      When North plays "cast Lull on own 1", if it is listed
      Then North cannot play "switch 1", by SHARD-3.8

    Scenario: A neighbour's attack does not hold a set creature
      Given it is North's turn 3, in the battle phase
      And North's field is Hound, Wall (face-down)
      When North plays "attack 1 directly"
      And North plays "end battle"
      Then North can play "flip 2"

  @SHARD-3.9
  Rule: Flipping your own creature

    Background:
      Given the cards:
        | name     | power | guard | effects                              |
        | Sparker  | 900   | 600   | damage (target opponent, amount 300) |
        | Assassin | 1100  | 500   | destroy (target enemy-creature)      |
      And the cards:
        | name  | kind | trigger      | effects                   |
        | Snare | trap | enemy-summon | destroy (target intruder) |

    Scenario: A flip ends in attack position
      Given it is North's turn 3, in the build phase
      And North's field is Wall (face-down)
      When North plays "flip 1"
      Then North's field is Wall
      And nothing else changed
      And South sees Wall

    Scenario Outline: A flip in the <phase> phase fires On summon
      Given it is South's turn 4, in the <phase> phase
      And South's field is Sparker (face-down)
      When South plays "flip 1"
      Then South's field is Sparker
      And North's core is 7700
      And nothing else changed

      Examples:
        | phase |
        | build |
        | end   |

    Scenario: Only a set creature is flipped, and it has no other way up
      Given it is North's turn 3, in the build phase
      And North's field is Hound, Wall (defense), Scout (face-down)
      Then North cannot play "flip 1", by SHARD-3.9 or SHARD-3.6 or SHARD-R6
      And North cannot play "flip 2", by SHARD-3.9 or SHARD-3.6 or SHARD-R6
      And North cannot play "switch 3", by SHARD-3.9 or SHARD-R6
      And North cannot play "flip 4", by SHARD-3.9 or SHARD-3.6 or SHARD-R6

    Scenario: A face-up defender that changes position fires nothing
      Given it is North's turn 3, in the build phase
      And North's field is Sparker (defense)
      When North plays "switch 1"
      Then North's field is Sparker
      And nothing else changed

    Scenario: The flipped creature is in attack position
      Given it is South's turn 4, in the build phase
      And South's field is Scout, Wall (face-down)
      When South plays "flip 2"
      Then South's field is Scout, Wall
      And nothing else changed

    Scenario: A summon fires the same effect, once
      Given it is North's turn 3, in the build phase
      And North's hand is Sparker
      And North's field is Sparker
      When North plays "summon Sparker"
      Then South's core is 7700
      And North's core is 8000

    Scenario: A summon for sacrifices fires it too
      Given the cards:
        | name   | level | power | guard | effects                              |
        | Tyrant | 8     | 2900  | 2000  | damage (target opponent, amount 300) |
      And it is South's turn 4, in the build phase
      And South's hand is Tyrant
      And South's field is Scout, Hound, Wall
      When South plays "summon Tyrant sacrificing 1", if it is listed
      And South plays "summon Tyrant sacrificing 1 2", if it is listed
      And South plays "summon Tyrant sacrificing 1 2 3", if it is listed
      Then North's core is 7700

    Scenario: A creature set on an earlier turn fires once, whatever else was summoned
      Given it is North's turn 3, in the build phase
      And North's hand is Sparker, Hound
      And North's deck is Scout
      And South's deck is Wall
      When North plays "set Sparker"
      And North plays "end turn"
      And South plays "end turn"
      And North plays "summon Hound"
      And North plays "flip 1"
      Then South's core is 7700

    Scenario: Each of two flips fires its own effect
      Given it is North's turn 3, in the build phase
      And North's field is Sparker (face-down), Sparker (face-down), Sparker
      When North plays "flip 2"
      Then South's core is 7700
      When North plays "flip 1"
      Then South's core is 7400

    Scenario: A flip fires an effect that chooses its target
      Given it is North's turn 3, in the build phase
      And North's field is Assassin (face-down)
      And South's field is Hound, Wall
      When North plays "flip 1"
      And North plays "choose enemy 2"
      Then South's field is Hound
      And South's dust is Wall
      And North's field is Assassin
      And nothing else changed

    Scenario: A creature is flipped though its effect has no target
      Given it is North's turn 3, in the build phase
      And North's field is Assassin (face-down)
      When North plays "flip 1"
      Then North's field is Assassin
      And nothing else changed

    Scenario: A flip fires although a trap was declined
      Given it is North's turn 3, in the build phase
      And North's field is Sparker (face-down)
      And South's traps are Snare
      When North plays "flip 1"
      And South plays "decline", if it is listed
      Then South's core is 7700

    Scenario Outline: A face-up creature in <position> position has no flip to fire
      Given it is North's turn 3, in the build phase
      And North's field is Sparker (<position>)
      When North plays "flip 1", if it is listed
      And North plays "switch 1", if it is listed
      Then South's core is 8000

      Examples:
        | position |
        | attack   |
        | defense  |

  @SHARD-3.10
  Rule: Flipped by an attack

    Background:
      Given the cards:
        | name     | power | guard | effects                              |
        | Sparker  | 900   | 600   | damage (target opponent, amount 300) |
        | Assassin | 1100  | 500   | destroy (target enemy-creature)      |
      And the cards:
        | name   | kind | trigger      | effects                              |
        | Thorns | trap | enemy-attack | damage (target opponent, amount 400) |

    Scenario: A survivor fires nothing
      Given it is North's turn 3, in the battle phase
      And North's field is Wall
      And South's field is Sparker (face-down)
      When North plays "attack 1 at 1"
      Then South's field is Sparker (defense)
      And North's core is 7900
      And nothing else changed

    Scenario: A creature that falls fires nothing
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Sparker (face-down)
      When North plays "attack 1 at 1"
      Then South's field is empty
      And South's dust is Sparker
      And nothing else changed

    Scenario: A tie fires nothing
      Given it is South's turn 4, in the battle phase
      And South's field is Hound (power change -1100)
      And North's field is Sparker (face-down)
      When South plays "attack 1 at 1"
      Then North's field is Sparker (defense)
      And nothing else changed

    Scenario: An effect that would choose a target is not asked for one
      Given it is North's turn 3, in the battle phase
      And North's field is Hound, Scout
      And South's field is Assassin (face-down)
      When North plays "attack 1 at 1"
      Then South's field is empty
      And South's dust is Assassin
      And North must act
      And nothing else changed

    Scenario: Nothing fires after a trap was declined
      Given it is North's turn 3, in the battle phase
      And North's field is Wall
      And South's field is Sparker (face-down)
      And South's traps are Thorns
      When North plays "attack 1 at 1"
      And South plays "decline"
      Then North's core is 7900

    Scenario: The effect is not saved for a later change of position
      Given it is North's turn 3, in the battle phase
      And North's field is Wall
      And South's field is Sparker (face-down)
      And South's deck is Ogre
      When North plays "attack 1 at 1"
      And North plays "end turn"
      And South plays "switch 1"
      Then South's field is Sparker
      And North's core is 7900

  @SHARD-3.11
  Rule: A Fusion is free

    Background:
      Given the cards:
        | name    | kind   | power | guard | recipe      |
        | Chimera | fusion | 2500  | 2100  | Hound, Wall |

    Scenario: A summon after a Fusion
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Hound, Wall, Scout
      And North's fusion deck is Chimera
      When North plays "cast Shard Fusion for Chimera"
      And North plays "pick Hound"
      And North plays "pick Wall"
      Then the allowance is not spent
      And North can play "summon Scout"

    Scenario: A Fusion after a summon
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Hound, Wall, Scout
      And North's fusion deck is Chimera
      When North plays "summon Scout"
      And North plays "cast Shard Fusion for Chimera"
      And North plays "pick Hound"
      And North plays "pick Wall"
      Then North's field has 2 of Scout, Chimera
      And the allowance is spent

    Scenario: A set after a Fusion from the field
      Given the sample cards "Shard Fusion"
      And it is South's turn 4, in the build phase
      And South's hand is Shard Fusion, Scout
      And South's field is Hound, Wall
      And South's fusion deck is Chimera
      When South plays "cast Shard Fusion for Chimera"
      And South plays "pick 1"
      And South plays "pick 2"
      Then South can play "set Scout"

    Scenario: A summon after a Dust Fusion
      Given the sample cards "Dust Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Dust Fusion, Scout
      And North's dust is Hound, Wall
      And North's fusion deck is Chimera
      When North plays "cast Dust Fusion for Chimera"
      And North plays "pick Hound"
      And North plays "pick Wall"
      Then North can play "summon Scout"

    Scenario: A Dust Fusion after a set
      Given the sample cards "Dust Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Dust Fusion, Scout, Ogre
      And North's dust is Hound, Wall
      And North's fusion deck is Chimera
      When North plays "set Scout"
      And North plays "cast Dust Fusion for Chimera"
      And North plays "pick Hound"
      And North plays "pick Wall"
      Then North's field has 2 of Scout, Chimera
      And North cannot play "summon Ogre", by SHARD-3.1

    Scenario: Two Fusions and a summon in one turn
      Given the sample cards "Shard Fusion, Dust Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Dust Fusion, Hound, Wall, Scout
      And North's fusion deck is 2 x Chimera
      When North plays "cast Shard Fusion for Chimera"
      And North plays "pick Hound"
      And North plays "pick Wall"
      And North plays "cast Dust Fusion for Chimera"
      And North plays "pick Hound"
      And North plays "pick Wall"
      And North plays "summon Scout"
      Then North's field has 3 of Chimera, Scout

    Scenario: Using the summoned creature as a material gives no second summon
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Hound, Wall, Scout
      And North's fusion deck is Chimera
      When North plays "summon Hound"
      And North plays "cast Shard Fusion for Chimera"
      And North plays "pick 1"
      And North plays "pick Wall"
      Then North cannot play "summon Scout", by SHARD-3.1
