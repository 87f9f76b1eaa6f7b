@written
Feature: Shardbound: changing position

  Background:
    Given the cards:
      | name  | level | power | guard |
      | Hound | 1     | 1700  | 1000  |
      | Wall  | 1     | 500   | 2000  |
      | Scout | 1     | 1000  | 800   |
      | Ogre  | 1     | 2000  | 1500  |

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
      Then South cannot play "switch 2", by SHARD-3.6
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

    @SHARD-R6:flip-is-change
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

    @SHARD-R6:no-way-down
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

    @SHARD-R3:creature-in-end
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
      Then North cannot play "switch 1", by SHARD-3.7 or SHARD-3.9 or SHARD-R6
      And North cannot play "flip 1", by SHARD-3.7 or SHARD-3.9 or SHARD-R6

    Scenario: A creature brought back by an On summon is held
      Given it is North's turn 3, in the build phase
      And North's field is Shaman (face-down)
      And North's dust is Hound
      When North plays "flip 1"
      And North plays "choose Hound", if it is listed
      Then North's field has 1 of Hound
      And North cannot play "switch 2", by SHARD-3.7 or SHARD-3.9 or SHARD-R6
      And North cannot play "flip 2", by SHARD-3.7 or SHARD-3.9 or SHARD-R6

    @SHARD-R14:attack-position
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

    Scenario: A creature that arrived on the opponent's turn can leave whatever position it came in
      Given it is North's turn 3, in the battle phase
      And North's field is Scout
      And South's traps are Rites
      And South's dust is Hound
      And South's deck is Ogre
      When North plays "attack 1 directly"
      And South plays "spring 1 for Hound"
      And North plays "end turn"
      And South plays "switch 1", if it is listed
      And South plays "flip 1", if it is listed
      Then South's field is either Hound (changed) or Hound (defense, changed)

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

    @SHARD-R6:no-way-down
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
        | answer  |
        | decline |

      @SHARD-R7:goes-on
      Examples:
        | answer   |
        | spring 1 |

    @SHARD-R6:forced-has-no-limit @SHARD-R7:spent-when-declared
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
