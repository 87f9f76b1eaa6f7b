@written
Feature: Shardbound: positions and flips

  Background:
    Given the cards:
      | name  | level | power | guard |
      | Hound | 1     | 1700  | 1000  |
      | Wall  | 1     | 500   | 2000  |
      | Scout | 1     | 1000  | 800   |
      | Ogre  | 1     | 2000  | 1500  |

  @SHARD-3.3
  Rule: Attack position

    @SHARD-R4:attack-position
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
      Then North cannot play "attack 1 at 1", by SHARD-3.4 or SHARD-2.7 or SHARD-R5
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

    @SHARD-R12:set-power
    Scenario: A change of Power does not name a creature that stays set
      Given it is North's turn 3, in the build phase
      And North's hand is Mist
      And South's field is Wall (face-down)
      And South's deck is Ogre
      When North plays "cast Mist"
      And North plays "end turn"
      Then North does not see Wall

    Scenario: A set creature cannot attack a creature either
      Given it is North's turn 3, in the battle phase
      And North's field is Hound (face-down)
      And South's field is Scout
      Then North cannot play "attack 1 at 1", by SHARD-3.5 or SHARD-3.4 or SHARD-2.7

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

    @SHARD-R6:no-way-down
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
