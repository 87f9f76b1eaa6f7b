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
        | name    | kind  | trigger      | effects                                 |
        | Bolt    | spell |              | damage (target opponent, amount 600)    |
        | Sharpen | spell |              | power (target own-creature, amount 500) |
        | Pit     | trap  | enemy-attack | destroy (target intruder)               |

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

  @SHARD-6.2
  Rule: A spell works at once

    Background:
      Given the cards:
        | name     | kind  | effects                              |
        | Bolt     | spell | damage (target opponent, amount 600) |
        | Backfire | spell | damage (target owner, amount 600)    |
        | Blast    | spell | damage (target both, amount 1000)    |
        | Mend     | spell | heal (target owner, amount 500)      |
        | Gift     | spell | heal (target opponent, amount 500)   |
        | Truce    | spell | heal (target both, amount 500)       |
        | Study    | spell | draw (target owner, amount 2)        |
        | Lecture  | spell | draw (target opponent, amount 2)     |
        | Smite    | spell | destroy (target creature)            |
        | Flood    | spell | return (target all-creatures)        |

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

  @SHARD-6.3
  Rule: A spell needs something to hit

    Background:
      Given the cards:
        | name  | kind  | effects                                             |
        | Rally | spell | power (target own-creatures, amount 400, this turn) |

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
