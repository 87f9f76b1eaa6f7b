@written
Feature: Shardbound: spells

  Background:
    Given the cards:
      | name  | power | guard |
      | Hound | 1700  | 1000  |
      | Wall  | 500   | 2000  |
      | Scout | 1000  | 800   |

  @SHARD-6.1
  Rule: When spells are cast

    Background:
      Given the cards:
        | name    | kind   | power | guard | recipe      |
        | Chimera | fusion | 2500  | 2100  | Hound, Wall |
        | Blob    | fusion | 2200  | 2200  | any, any    |
      And the cards:
        | name    | kind  | trigger      | effects                                 |
        | Bolt    | spell |              | damage (target opponent, amount 600)    |
        | Sharpen | spell |              | power (target own-creature, amount 500) |
        | Pit     | trap  | enemy-attack | destroy (target intruder)               |
        | Snare   | trap  | enemy-summon | destroy (target intruder)               |

    Scenario Outline: A spell in the <phase> phase
      Given it is South's turn 4, in the <phase> phase
      And South's hand is Bolt
      When South plays "cast Bolt"
      Then North's core is 7400
      And South's hand is empty
      And South's dust is Bolt
      And nothing else changed

      Examples:
        | phase |
        | build |
        | end   |

    Scenario: No spell in Battle
      Given it is North's turn 3, in the battle phase
      And North's hand is Sharpen
      And North's field is Hound
      Then North cannot play "cast Sharpen on own 1", by SHARD-6.1 or SHARD-2.8

    Scenario: No spell on the opponent's turn
      Given it is North's turn 3, in the build phase
      And South's hand is Bolt
      Then South cannot play "cast Bolt", by SHARD-6.1 or SHARD-2.8 or SHARD-2.3 or SHARD-6.6

    Scenario: No spell in answer to an attack
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's hand is Bolt
      And South's traps are Pit
      When North plays "attack 1 directly"
      Then South cannot play "cast Bolt", by SHARD-6.1 or SHARD-2.8 or SHARD-2.3 or SHARD-6.6
      And South can only play "spring 1", "decline"

    Scenario: Any number of spells in a turn
      Given it is North's turn 3, in the build phase
      And North's hand is 3 x Bolt
      When North plays "cast Bolt" 3 times
      Then South's core is 6200
      And North's hand is empty
      And North's dust is 3 x Bolt
      And nothing else changed

    Scenario Outline: No spell of any kind in Battle: <spell>
      Given the sample cards "Shard Fusion, Dust Fusion, Unbinding, Echo from the Dust"
      And it is North's turn 3, in the battle phase
      And North's hand is <spell>, Hound, Wall
      And North's field is Blob
      And North's dust is Hound, Wall
      And North's fusion deck is Chimera
      Then North cannot play "cast <spell> <words>", by SHARD-6.1 or SHARD-2.8

      Examples:
        | spell              | words       |
        | Shard Fusion       | for Chimera |
        | Dust Fusion        | for Chimera |
        | Echo from the Dust | for Hound   |
        | Unbinding          | on own 1    |

    Scenario: No spell after an attack, until Battle ends
      Given it is South's turn 4, in the battle phase
      And South's hand is Sharpen
      And South's field is Hound
      When South plays "attack 1 directly"
      Then South cannot play "cast Sharpen on own 1", by SHARD-6.1 or SHARD-2.8
      When South plays "end battle"
      Then South can play "cast Sharpen on own 1"

    Scenario: No spell in answer to a summon
      Given it is North's turn 3, in the build phase
      And North's hand is Hound, Bolt
      And South's hand is Bolt
      And South's traps are Snare
      When North plays "summon Hound"
      Then South cannot play "cast Bolt", by SHARD-6.1 or SHARD-2.3 or SHARD-6.6
      And North cannot play "cast Bolt", by SHARD-6.1 or SHARD-2.3 or SHARD-6.6

    Scenario: No spell in the opponent's End
      Given it is South's turn 4, in the end phase
      And North's hand is Bolt
      Then North cannot play "cast Bolt", by SHARD-6.1 or SHARD-2.3

    Scenario: A spell is cast on the turn it is drawn
      Given it is North's turn 3, in the end phase
      And South's deck is Bolt
      When North plays "end turn"
      And South plays "cast Bolt"
      Then North's core is 7400

  @SHARD-6.2
  Rule: A spell works at once

    Background:
      Given the cards:
        | name     | kind  | effects                                                               |
        | Bolt     | spell | damage (target opponent, amount 600)                                  |
        | Backfire | spell | damage (target owner, amount 600)                                     |
        | Blast    | spell | damage (target both, amount 1000)                                     |
        | Mend     | spell | heal (target owner, amount 500)                                       |
        | Gift     | spell | heal (target opponent, amount 500)                                    |
        | Truce    | spell | heal (target both, amount 500)                                        |
        | Study    | spell | draw (target owner, amount 2)                                         |
        | Lecture  | spell | draw (target opponent, amount 2)                                      |
        | Smite    | spell | destroy (target creature)                                             |
        | Flood    | spell | return (target all-creatures)                                         |
        | Recall   | spell | return (target creature)                                              |
        | Taunt    | spell | to-attack (target creature)                                           |
        | Lull     | spell | to-defense (target creature)                                          |
        | Siphon   | spell | damage (target opponent, amount 600), heal (target owner, amount 400) |

    Scenario Outline: <spell> changes Core
      Given it is North's turn 3, in the build phase
      And North's hand is <spell>
      And North's core is 5000
      And South's core is 4000
      When North plays "cast <spell>"
      Then North's core is <North>
      And South's core is <South>
      And North's hand is empty
      And North's dust is <spell>
      And nothing else changed

      Examples:
        | spell    | North | South |
        | Bolt     | 5000  | 3400  |
        | Backfire | 4400  | 4000  |
        | Blast    | 4000  | 3000  |
        | Mend     | 5500  | 4000  |
        | Gift     | 5000  | 4500  |
        | Truce    | 5500  | 4500  |

    Scenario: A spell draws for its caster
      Given it is South's turn 4, in the build phase
      And South's hand is Study
      And South's deck is Hound, Wall, Scout
      When South plays "cast Study"
      Then South's hand is Hound, Wall, in any order
      And South's deck is Scout
      And South's dust is Study
      And nothing else changed

    Scenario: A spell draws for the opponent
      Given it is North's turn 3, in the build phase
      And North's hand is Lecture
      And South's deck is Hound, Wall, Scout
      When North plays "cast Lecture"
      Then South's hand is Hound, Wall, in any order
      And South's deck is Scout
      And North's hand is empty
      And North's dust is Lecture
      And nothing else changed

    Scenario: A spell destroys a creature
      Given it is North's turn 3, in the build phase
      And North's hand is Smite
      And North's field is Wall
      And South's field is Hound, Scout
      When North plays "cast Smite on enemy 1"
      Then South's field is _, Scout
      And South's dust is Hound
      And North's hand is empty
      And North's dust is Smite
      And nothing else changed

    Scenario: A spell returns every creature to its own owner
      Given it is North's turn 3, in the build phase
      And North's hand is Flood
      And North's field is Wall (defense)
      And South's field is Hound, Scout
      When North plays "cast Flood"
      Then North's field is empty
      And South's field is empty
      And North's hand is Wall
      And South's hand is Hound, Scout, in any order
      And North's dust is Flood
      And nothing else changed

    Scenario: Both effects of a spell happen
      Given it is South's turn 4, in the build phase
      And South's hand is Siphon
      And South's core is 5000
      When South plays "cast Siphon"
      Then North's core is 7400
      And South's core is 5400
      And South's hand is empty
      And South's dust is Siphon
      And nothing else changed

    Scenario Outline: <spell> moves a creature from <from> to <to>
      Given it is North's turn 3, in the build phase
      And North's hand is <spell>
      And South's field is Hound (<from>), Scout (<from>)
      When North plays "cast <spell> on enemy 2"
      Then South's field is Hound (<from>), Scout (<to>)
      And North's hand is empty
      And North's dust is <spell>
      And nothing else changed

      Examples:
        | spell | from    | to     |
        | Taunt | defense | attack |

      @SHARD-R12:set-chosen
      Examples:
        | spell | from      | to     |
        | Taunt | face-down | attack |

      Examples:
        | spell | from   | to      |
        | Lull  | attack | defense |

    @SHARD-R12:set-in-group @SHARD-R12:set-power
    Scenario Outline: A spell for <target> hits those and no others
      Given the cards:
        | name | kind  | effects                   |
        | Hex  | spell | destroy (target <target>) |
      And it is North's turn 3, in the build phase
      And North's hand is Hex
      And North's field is Hound, Wall (defense)
      And South's field is Scout, Wall (defense), Hound (face-down)
      When North plays "cast Hex"
      Then North's field has <North left> cards
      And South's field is <South>

      Examples:
        | target          | North left | South                                    |
        | own-creatures   | 0          | Scout, Wall (defense), Hound (face-down) |
        | enemy-creatures | 2          | empty                                    |
        | enemy-defenders | 2          | Scout                                    |
        | enemy-attackers | 2          | _, Wall (defense), Hound (face-down)     |

    Scenario Outline: Among face-up creatures, a spell for <target> hits those and no others
      Given the cards:
        | name | kind  | effects                   |
        | Hex  | spell | destroy (target <target>) |
      And it is North's turn 3, in the build phase
      And North's hand is Hex
      And North's field is Hound, Wall (defense)
      And South's field is Scout, Wall (defense)
      When North plays "cast Hex"
      Then North's field has <North left> cards
      And South's field is <South>

      Examples:
        | target          | North left | South                 |
        | own-creatures   | 0          | Scout, Wall (defense) |
        | enemy-creatures | 2          | empty                 |
        | enemy-defenders | 2          | Scout                 |
        | enemy-attackers | 2          | _, Wall (defense)     |

    Scenario: A spell on its caster's creature spares the enemy in the same place
      Given it is South's turn 4, in the build phase
      And South's hand is Smite
      And South's field is Wall
      And North's field is Hound
      When South plays "cast Smite on own 1"
      Then South's field is empty
      And South's hand is empty
      And South's dust is Wall, Smite, in any order
      And nothing else changed

    Scenario: A spell works once
      Given it is North's turn 3, in the build phase
      And North's hand is Bolt
      And North's deck is Hound
      And South's deck is Wall
      When North plays "cast Bolt"
      And North plays "end turn"
      And South plays "end turn"
      Then South's core is 7400
      And North's dust is Bolt
      And North cannot play "cast Bolt", by SHARD-2.6 or SHARD-6.1 or SHARD-6.2

    @SHARD-R12:set-chosen
    Scenario: A spell returns a set creature to its owner's hand
      Given it is North's turn 3, in the build phase
      And North's hand is Recall
      And South's field is Wall (face-down)
      When North plays "cast Recall on enemy 1"
      Then South's field is empty
      And South's hand is Wall
      And North's hand is empty
      And North's dust is Recall
      And nothing else changed

  @SHARD-6.3
  Rule: A spell needs something to hit

    Background:
      Given the cards:
        | name    | kind  | trigger      | effects                                                |
        | Rally   | spell |              | power (target own-creatures, amount 400, this turn)    |
        | Pit     | trap  | enemy-attack | destroy (target intruder)                              |
        | Sharpen | spell |              | power (target own-creature, amount 500)                |
        | Smite   | spell |              | destroy (target creature)                              |
        | Flood   | spell |              | return (target all-creatures)                          |
        | Recall  | spell |              | return (target creature)                               |
        | Mist    | spell |              | power (target enemy-creatures, amount -400, this turn) |
        | Taunt   | spell |              | to-attack (target creature)                            |
        | Hush    | spell |              | to-defense (target all-creatures)                      |
        | Sweep   | spell |              | destroy (target enemy-defenders)                       |

    @SHARD-R12:never-set
    Scenario Outline: A spell for <target> with both fields empty
      Given the cards:
        | name | kind  | effects                   |
        | Hex  | spell | destroy (target <target>) |
      And it is North's turn 3, in the build phase
      And North's hand is Hex
      Then North cannot play "cast Hex", by SHARD-6.3 or SHARD-R21
      And North can only play "begin battle", "end turn"

      Examples:
        | target          |
        | creature        |
        | own-creature    |
        | enemy-creature  |
        | enemy-defender  |
        | own-fusion      |
        | enemy-trap      |
        | all-creatures   |
        | own-creatures   |
        | enemy-creatures |
        | enemy-defenders |
        | enemy-attackers |

    Scenario Outline: A spell for <target> with only the wrong creatures about
      Given the cards:
        | name | kind  | effects                   |
        | Hex  | spell | destroy (target <target>) |
      And it is North's turn 3, in the build phase
      And North's hand is Hex
      And North's field is <North>
      And South's field is <South>
      Then North cannot play "cast Hex", by SHARD-6.3

      Examples:
        | target          | North          | South          |
        | own-creatures   | empty          | Hound          |
        | enemy-creatures | Hound          | empty          |
        | enemy-defenders | Wall (defense) | Hound          |
        | enemy-attackers | Hound          | Wall (defense) |

    Scenario: One creature is enough
      Given it is North's turn 3, in the build phase
      And North's hand is Rally, Hound
      Then North cannot play "cast Rally", by SHARD-6.3
      When North plays "summon Hound"
      Then North can play "cast Rally"

    Scenario: A spell for a creature cannot hit a trap
      Given it is North's turn 3, in the build phase
      And North's hand is Smite
      And South's field is Hound
      And South's traps are Pit
      Then North cannot play "cast Smite on enemy trap 1", by SHARD-6.3 or SHARD-R21

    Scenario Outline: A spell for <target> has no use for "<choice>"
      Given the cards:
        | name | kind  | effects                   |
        | Hex  | spell | destroy (target <target>) |
      And it is South's turn 4, in the build phase
      And South's hand is Hex
      And South's field is <South>
      And North's field is <North>
      Then South cannot play "cast Hex on <choice>", by SHARD-6.3 or SHARD-R21

      Examples:
        | target         | South          | North    | choice  |
        | own-creature   | empty          | Hound    | enemy 1 |
        | own-creature   | empty          | Hound    | own 1   |
        | enemy-creature | Hound          | empty    | own 1   |
        | enemy-creature | Hound          | empty    | enemy 1 |
        | enemy-defender | Wall (defense) | Hound    | enemy 1 |
        | own-fusion     | Hound          | empty    | own 1   |
        | creature       | empty          | _, Hound | enemy 1 |

    Scenario Outline: <spell> has nothing to hit, whatever lies in the hand and the Dust
      Given the sample cards "Unbinding"
      And it is North's turn 3, in the build phase
      And the allowance is spent
      And North's hand is <spell>, Hound
      And North's dust is Wall
      And South's hand is Scout
      And South's dust is Wall
      Then North cannot play "cast <spell>", by SHARD-6.3 or SHARD-R21
      And North cannot play "cast <spell> on own 1", by SHARD-6.3 or SHARD-R21
      And North cannot play "cast <spell> on enemy 1", by SHARD-6.3 or SHARD-R21

      Examples:
        | spell     |
        | Sharpen   |
        | Mist      |
        | Recall    |
        | Flood     |
        | Taunt     |
        | Hush      |
        | Unbinding |

    Scenario: Whirlwind needs an enemy trap
      Given the sample cards "Whirlwind"
      And it is North's turn 3, in the build phase
      And North's hand is Whirlwind
      And North's traps are Pit
      And South's hand is Pit
      And South's dust is Pit
      Then North cannot play "cast Whirlwind", by SHARD-6.3 or SHARD-R21
      And North cannot play "cast Whirlwind on enemy trap 1", by SHARD-6.3 or SHARD-R21

    Scenario Outline: <spell> has nothing to summon
      Given the sample cards "Shard Fusion, Dust Fusion, Echo from the Dust"
      And it is North's turn 3, in the build phase
      And North's hand is <spell>
      And North's field is Hound, Wall
      And South's dust is Scout
      Then North cannot play "cast <spell>", by SHARD-6.3 or SHARD-7.1 or SHARD-8.2 or SHARD-R21

      Examples:
        | spell              |
        | Shard Fusion       |
        | Dust Fusion        |
        | Echo from the Dust |

    Scenario: A second copy finds nothing left
      Given it is North's turn 3, in the build phase
      And North's hand is 2 x Sweep
      And South's field is Wall (defense), Hound
      When North plays "cast Sweep"
      Then North cannot play "cast Sweep", by SHARD-6.3

    @SHARD-R12:set-in-group @SHARD-R12:set-power
    Scenario: A set creature is a defender to hit
      Given it is North's turn 3, in the build phase
      And North's hand is Sweep
      And South's field is Wall (face-down)
      Then North can play "cast Sweep"

    Scenario Outline: A spell for every creature needs one, on either side
      Given it is North's turn 3, in the build phase
      And North's hand is Flood
      And North's field is <North>
      And South's field is <South>
      Then North can play "cast Flood"

      Examples:
        | North | South |
        | Hound | empty |
        | empty | Hound |
