Feature: Shardbound: probes of attacking at once, and of positions

  Background:
    Given the cards:
      | name    | power | guard | effects                              |
      | Hound   | 1700  | 1000  |                                      |
      | Wall    | 500   | 2000  |                                      |
      | Sparker | 900   | 600   | damage (target opponent, amount 300) |
    And the cards:
      | name    | kind   | power | guard | recipe      |
      | Chimera | fusion | 2500  | 2100  | Hound, Wall |
    And the cards:
      | name   | kind  | effects                          |
      | Raise  | spell | revive (target strongest)        |
      | Taunt  | spell | to-attack (target creature)      |
      | Lull   | spell | to-defense (target creature)     |
      | Uproar | spell | to-attack (target all-creatures) |

  @SHARD-R5
  Rule: Attacking at once

    @probe:after-summon @SHARD-R4:attack-position
    Scenario: A creature may attack on the turn it is summoned
      Given it is North's turn 3, in the build phase
      And North's hand is Hound
      When North plays "summon Hound"
      And North plays "begin battle"
      Then North can play "attack 1 directly"

    @probe:after-summon @SHARD-R4:attack-position
    Scenario: A creature may attack on the turn it is summoned, from the other seat
      Given it is South's turn 4, in the build phase
      And South's hand is Hound
      When South plays "summon Hound"
      And South plays "begin battle"
      Then South can play "attack 1 directly"

    @probe:after-fusion @SHARD-R13:attack-position
    Scenario: A Fusion creature may attack on the turn it arrives
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Hound, Wall
      And North's fusion deck is Chimera
      When North plays "cast Shard Fusion for Chimera"
      And North plays "pick Hound"
      And North plays "pick Wall"
      And North plays "begin battle"
      Then North can play "attack 1 directly"

    @probe:after-fusion @SHARD-R13:attack-position
    Scenario: A Fusion creature may attack on the turn it is made from the Dust
      Given the sample cards "Dust Fusion"
      And it is South's turn 4, in the build phase
      And South's hand is Dust Fusion
      And South's dust is Hound, Wall
      And South's fusion deck is Chimera
      When South plays "cast Dust Fusion for Chimera"
      And South plays "pick Hound"
      And South plays "pick Wall"
      And South plays "begin battle"
      Then South can play "attack 1 directly"

    @probe:after-return @SHARD-R14:attack-position
    Scenario: A creature may attack on the turn it comes back from the Dust
      Given it is North's turn 3, in the build phase
      And North's hand is Raise
      And North's dust is Hound
      When North plays "cast Raise for Hound"
      And North plays "begin battle"
      Then North can play "attack 1 directly"

    @probe:after-flip
    Scenario: A creature may attack on the turn it is flipped
      Given it is North's turn 3, in the build phase
      And North's field is Hound (face-down)
      When North plays "flip 1"
      And North plays "begin battle"
      Then North can play "attack 1 directly"

    @probe:after-flip
    Scenario: A creature may attack on the turn it is flipped, from the other seat
      Given it is South's turn 4, in the build phase
      And South's field is Hound (face-down)
      When South plays "flip 1"
      And South plays "begin battle"
      Then South can play "attack 1 directly"

    @probe:after-switch
    Scenario: A creature may attack on the turn it leaves defense
      Given it is North's turn 3, in the build phase
      And North's field is Hound (defense)
      When North plays "switch 1"
      And North plays "begin battle"
      Then North can play "attack 1 directly"

    @probe:after-switch
    Scenario: A creature may attack on the turn it leaves defense, from the other seat
      Given it is South's turn 4, in the build phase
      And South's field is Hound (defense)
      When South plays "switch 1"
      And South plays "begin battle"
      Then South can play "attack 1 directly"

  @SHARD-R6
  Rule: Flips and forced positions

    @probe:flip-is-change
    Scenario: A flip is the creature's position change for the turn
      Given it is North's turn 3, in the build phase
      And North's field is Wall (face-down)
      When North plays "flip 1"
      Then North cannot play "switch 1", by SHARD-3.6 or SHARD-R6

    @probe:flip-is-change
    Scenario: A flip is the creature's position change for the turn, from the other seat
      Given it is South's turn 4, in the build phase
      And South's field is Wall (face-down)
      When South plays "flip 1"
      Then South cannot play "switch 1", by SHARD-3.6 or SHARD-R6

    @probe:no-way-down
    Scenario: No creature is turned face-down by hand
      Given it is North's turn 3, in the build phase
      And North's field is Hound
      Then North can only play "switch 1", "begin battle", "end turn"

    @probe:no-way-down
    Scenario: No defender is turned face-down by hand
      Given it is South's turn 4, in the end phase
      And South's field is Wall (defense)
      Then South can only play "switch 1", "end turn"

    @probe:forced-fires-nothing
    Scenario: A set creature that is forced up fires no On summon
      Given it is North's turn 3, in the build phase
      And North's hand is Uproar
      And North's field is Sparker (face-down)
      When North plays "cast Uproar"
      Then South's core is 8000

    @probe:forced-fires-nothing @SHARD-R12:set-chosen
    Scenario: A set enemy that is forced up fires no On summon
      Given it is South's turn 4, in the build phase
      And South's hand is Taunt
      And North's field is Sparker (face-down)
      When South plays "cast Taunt on enemy 1"
      Then South's core is 8000

    @probe:forced-spends-nothing
    Scenario: A forced position does not spend the creature's change
      Given it is North's turn 3, in the build phase
      And North's hand is Lull
      And North's field is Hound
      When North plays "cast Lull on own 1"
      Then North can play "switch 1"

    @probe:forced-spends-nothing
    Scenario: A forced attack position does not spend the creature's change
      Given it is South's turn 4, in the build phase
      And South's hand is Taunt
      And South's field is Hound (defense)
      When South plays "cast Taunt on own 1"
      Then South can play "switch 1"

    @probe:forced-has-no-limit
    Scenario: An effect moves a creature that its owner could not
      Given it is North's turn 3, in the end phase
      And North's hand is Lull
      And North's field is Hound (attacked)
      When North plays "cast Lull on own 1"
      Then North's field is Hound (defense)
