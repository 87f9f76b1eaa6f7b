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
        | name | kind  | trigger      | effects                              |
        | Bolt | spell |              | damage (target opponent, amount 600) |
        | Pit  | trap  | enemy-attack | destroy (target intruder)            |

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

  @SHARD-3.2
  Rule: Sacrifices

    @SHARD-R1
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

    @SHARD-R1
    Scenario: Two sacrifices, in any position
      Given it is South's turn 4, in the build phase
      And South's hand is Dragon
      And South's field is Scout, Wall (defense), Hound (face-down)
      When South plays "summon Dragon sacrificing 2 3"
      Then South's field is Scout, Dragon
      And South's hand is empty
      And South's dust is Wall, Hound, in any order
      And nothing else changed

    @SHARD-R1
    Scenario: The opponent's creatures cannot pay
      Given it is North's turn 3, in the build phase
      And North's hand is Knight
      And South's field is Scout
      Then North cannot play "summon Knight", by SHARD-3.2 or SHARD-R1
      And North cannot play "summon Knight sacrificing 1", by SHARD-3.2 or SHARD-R1
      And North can only play "begin battle", "end turn"

    @SHARD-R1
    Scenario: An empty place pays nothing
      Given it is North's turn 3, in the build phase
      And North's hand is Dragon
      And North's field is Scout, _, Hound
      Then North cannot play "summon Dragon sacrificing 1 2", by SHARD-3.2 or SHARD-R1
      And North cannot play "summon Dragon sacrificing 3 4", by SHARD-3.2 or SHARD-R1
      And North can play "summon Dragon sacrificing 1 3"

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

  @SHARD-3.4
  Rule: Defense position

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

  @SHARD-3.5
  Rule: Set creatures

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

  @SHARD-3.6
  Rule: Changing position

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

  @SHARD-3.7
  Rule: No change on arrival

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

  @SHARD-3.8
  Rule: No change after an attack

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

  @SHARD-3.9
  Rule: Flipping your own creature

    Background:
      Given the cards:
        | name    | power | guard | effects                              |
        | Sparker | 900   | 600   | damage (target opponent, amount 300) |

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

  @SHARD-3.10
  Rule: Flipped by an attack

    Background:
      Given the cards:
        | name    | power | guard | effects                              |
        | Sparker | 900   | 600   | damage (target opponent, amount 300) |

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
