Feature: Shardbound: rulings on effects that last

  Background:
    Given the cards:
      | name  | level | power | guard | element | tags       |
      | Hound | 4     | 1700  | 1000  | Fire    | beast      |
      | Wall  | 2     | 500   | 2000  | Earth   |            |
      | Scout | 3     | 1000  | 800   | Wind    | spy, beast |
      | Ogre  | 5     | 2000  | 1500  | Fire    |            |

  @SHARD-R32 @SHARD-R10 @SHARD-R22 @SHARD-R24
  Rule: Effects that last

    Background:
      Given the cards:
        | name   | kind  | effects                                                                           |
        | Fury   | spell | power (target own-creatures, amount 500, lasts 3)                                 |
        | Recall | spell | return (target creature)                                                          |
        | Sword  | spell | attach (target creature), power (attached, when passive, target self, amount 600) |

    Scenario Outline: A change of Power that lasts <lasts> turns, in the second turn
      Given the cards:
        | name  | kind  | effects                                                |
        | Brace | spell | power (target own-creature, amount 500, lasts <lasts>) |
      And it is North's turn 3
      And North's hand is Brace
      And North's field is Hound
      And South's field is Ogre
      And North's deck is 3 x Wall
      And South's deck is 3 x Wall
      When North plays "cast Brace on own 1"
      And North plays "end turn"
      And South plays "begin battle"
      And South plays "attack 1 at 1"
      Then North's core is <north>
      And South's core is <south>

      Examples:
        | lasts | north | south |
        | 1     | 7700  | 8000  |
        | 2     | 8000  | 7800  |
        | 3     | 8000  | 7800  |

    Scenario Outline: A change of Power that lasts three turns, <turns> turns later
      Given it is North's turn 3
      And North's hand is Fury
      And North's field is Hound
      And North's deck is 3 x Wall
      And South's deck is 3 x Wall
      When North plays "cast Fury"
      And the player to act plays "end turn" <turns> times
      And North plays "begin battle"
      And North plays "attack 1 directly"
      Then South's core is <core>

      Examples:
        | turns | core |
        | 2     | 5800 |
        | 4     | 6300 |

    @SHARD-R7 @SHARD-R31
    Scenario Outline: A trap's effect of <lasts> turns counts the opponent's turn as its first
      Given the cards:
        | name | kind | trigger      | effects                               |
        | Fog  | trap | enemy-attack | prevent (target owner, lasts <lasts>) |
      And it is North's turn 3, in the battle phase
      And North's field is Hound, Scout
      And South's traps are Fog
      And North's deck is 3 x Wall
      And South's deck is 3 x Wall
      When North plays "attack 1 directly"
      And South plays "spring 1"
      And North plays "attack 2 directly"
      Then South's core is 8000
      When the player to act plays "end turn" 2 times
      And North plays "begin battle"
      And North plays "attack 1 directly"
      Then South's core is <core>

      Examples:
        | lasts | core |
        | 2     | 6300 |
        | 3     | 8000 |

    @SHARD-R31 @SHARD-R33
    Scenario: An effect ends after the triggers of its last turn
      Given the cards:
        | name | kind  | effects                                             |
        | Imp  |       | damage (when turn-end, target opponent, amount 100) |
        | Hex  | spell | expose (target opponent, amount 50, lasts 1)        |
      And it is North's turn 3
      And North's hand is Hex
      And North's field is Imp
      And North's deck is 3 x Wall
      And South's deck is 3 x Wall
      When North plays "cast Hex"
      And North plays "end turn"
      Then South's core is 7850
      And South's lasting is empty
      When the player to act plays "end turn" 2 times
      Then South's core is 7750

    @SHARD-R1 @SHARD-R4 @SHARD-R5 @SHARD-R27
    Scenario: The amount and the targets are fixed as the effect begins
      Given the cards:
        | name   | kind  | effects                                                                     |
        | Muster | spell | power (target own-creatures, amount 100, count [of own-creatures], lasts 1) |
      And it is North's turn 3
      And North's hand is Muster, Scout
      And North's field is Hound, Wall
      When North plays "cast Muster"
      And North plays "summon Scout"
      And North plays "begin battle"
      And North plays "attack 1 directly"
      Then South's core is 6100
      When North plays "attack 3 directly"
      Then South's core is 5100

    @SHARD-R1 @SHARD-R4 @SHARD-R5
    Scenario Outline: An effect of <spell> ends when its creature leaves play
      Given it is North's turn 3
      And North's hand is <spell>, Recall
      And North's field is Hound
      When North plays "cast <cast>"
      And North plays "cast Recall on own 1"
      And North plays "summon Hound"
      And North plays "begin battle"
      And North plays "attack 1 directly"
      Then South's core is 6300

      Examples:
        | spell | cast           |
        | Fury  | Fury           |
        | Sword | Sword on own 1 |

    @SHARD-R9
    Scenario: An effect that lasts outlives the creature that gave it
      Given the cards:
        | name  | effects                                           |
        | Coach | power (target own-creatures, amount 200, lasts 1) |
      And it is North's turn 3
      And North's hand is Recall
      And North's field is Hound, Coach (face-down)
      When North plays "flip 2"
      And North plays "cast Recall on own 2"
      And North plays "begin battle"
      And North plays "attack 1 directly"
      Then South's core is 6100

    @SHARD-R34
    Scenario Outline: A keyword given for <lasts> turns, in the second turn
      Given the cards:
        | name | kind  | effects                                                         |
        | Bind | spell | grant (target enemy-creature, keyword no-attack, lasts <lasts>) |
      And it is North's turn 3
      And North's hand is Bind
      And South's field is Hound, Scout
      And North's deck is 3 x Wall
      And South's deck is 3 x Wall
      When North plays "cast Bind on enemy 1"
      And North plays "end turn"
      And South plays "begin battle"
      Then South can only play <attacks>, "end battle", "end turn"

      Examples:
        | lasts | attacks                                  |
        | 1     | "attack 1 directly", "attack 2 directly" |
        | 2     | "attack 2 directly"                      |

    Scenario Outline: A creature's lasting effect in a position, with <turns> turns left
      Given it is North's turn 3
      And North's field is Hound (lasting [Fury (effect 1, amount 300, turns <turns>)])
      And North's deck is 3 x Wall
      And South's deck is 3 x Wall
      When the player to act plays "end turn" 2 times
      And North plays "begin battle"
      And North plays "attack 1 directly"
      Then South's core is <core>

      Examples:
        | turns | core |
        | 2     | 6300 |
        | 3     | 6000 |
        | 0     | 6000 |

    @SHARD-R31
    Scenario: A Binder's lasting effect in a position counts down and ends
      Given the cards:
        | name | kind  | effects                                     |
        | Ward | spell | prevent (target owner, amount 400, lasts 4) |
      And it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's lasting is Ward (effect 1, amount 400, turns 2)
      And North's deck is 3 x Wall
      And South's deck is 3 x Wall
      When North plays "attack 1 directly"
      And North plays "end turn"
      Then South's core is 6700
      And South's lasting is Ward (effect 1, amount 400, turns 1)
      When South plays "end turn"
      Then South's lasting is empty

    @SHARD-R30
    Scenario: The holder of an attached effect is its self, and the spell goes to the Dust
      Given it is North's turn 3
      And North's hand is Sword
      And North's field is Hound, Scout
      And North's deck is 3 x Wall
      And South's deck is 3 x Wall
      When North plays "cast Sword on own 1"
      Then North's dust is Sword
      When the player to act plays "end turn" 4 times
      And North plays "begin battle"
      And North plays "attack 1 directly"
      And North plays "attack 2 directly"
      Then South's core is 4700

    @SHARD-R17:no-cap @SHARD-R33
    Scenario Outline: An effect attached to an enemy for <lasts> turns stays its giver's
      Given the cards:
        | name  | kind  |
        | Leech | spell |
      And the effects:
        | card  | attached | when     | do     | target         | amount | lasts   |
        | Leech |          |          | attach | enemy-creature |        | <lasts> |
        | Leech | yes      | turn-end | heal   | owner          | 100    |         |
      And it is North's turn 3
      And North's hand is Leech
      And South's field is Hound
      And North's deck is 3 x Wall
      And South's deck is 3 x Wall
      When North plays "cast Leech on enemy 1"
      And the player to act plays "end turn" 5 times
      Then North's core is <core>
      And South's core is 8000

      Examples:
        | lasts | core |
        | 1     | 8100 |
        | 2     | 8100 |
        | 3     | 8200 |

    @SHARD-R17:no-cap @SHARD-R33
    Scenario: An attached effect in a position may be the enemy's
      Given the cards:
        | name  | kind  | effects                                                                          |
        | Leech | spell | attach (target creature), heal (attached, when attack, target owner, amount 100) |
      And it is North's turn 3, in the battle phase
      And North's field is Hound (lasting [Leech (effect 1, enemy)])
      When North plays "attack 1 directly"
      Then North's core is 8000
      And South's core is 6400

    @SHARD-R33
    Scenario: An effect attached to a Binder can be delayed
      Given the cards:
        | name | kind  | effects                                                                                     |
        | Fuse | spell | attach (target owner, lasts 3), damage (attached, when turn-start, target both, amount 900) |
      And it is North's turn 3
      And North's hand is Fuse
      And North's deck is 3 x Wall
      And South's deck is 3 x Wall
      When North plays "cast Fuse"
      And North plays "end turn"
      Then South's core is 8000
      When South plays "end turn"
      Then South's core is 7100
      When the player to act plays "end turn" 2 times
      Then South's core is 7100
