Feature: Shardbound: probes of spells and their targets

  Background:
    Given the cards:
      | name      | power | guard | effects                                                          |
      | Hound     | 1700  | 1000  |                                                                  |
      | Wall      | 500   | 2000  |                                                                  |
      | Scout     | 1000  | 800   |                                                                  |
      | Wisp      | 0     | 0     |                                                                  |
      | Rival     | 1700  | 1900  |                                                                  |
      | Reaper    | 1100  | 900   | destroy (target enemy-creature), heal (target owner, amount 400) |
      | Harbinger | 800   | 800   | destroy (target enemy-defenders)                                 |
    And the cards:
      | name     | kind  | trigger      | effects                                                                       |
      | Bolt     | spell |              | damage (target opponent, amount 600)                                          |
      | Study    | spell |              | draw (target owner, amount 2)                                                 |
      | Pit      | trap  | enemy-attack | destroy (target intruder)                                                     |
      | Weaken   | spell |              | power (target enemy-creature, amount -600)                                    |
      | Sharpen  | spell |              | power (target own-creature, amount 500)                                       |
      | Mend     | spell |              | heal (target owner, amount 500)                                               |
      | Smite    | spell |              | destroy (target creature)                                                     |
      | Flood    | spell |              | return (target all-creatures)                                                 |
      | Recall   | spell |              | return (target creature)                                                      |
      | Doom     | spell |              | destroy (target all-creatures)                                                |
      | Resolve  | trap  | enemy-attack | power (target own-creature, amount 700, this turn)                            |
      | Mist     | spell |              | power (target enemy-creatures, amount -400, this turn)                        |
      | Drain    | spell |              | destroy (target enemy-creature), heal (target owner, amount 400)              |
      | Taunt    | spell |              | to-attack (target creature)                                                   |
      | Tremor   | spell |              | destroy (target enemy-defenders), damage (target opponent, amount 200)        |
      | Topple   | spell |              | to-defense (target enemy-creatures), destroy (target enemy-defenders)         |
      | Overkill | spell |              | return (target enemy-creature), destroy (target enemy-creature)               |
      | Pitfall  | trap  | enemy-attack | destroy (target intruder)                                                     |
      | Lure     | spell |              | to-attack (target enemy-defender), power (target enemy-defender, amount -300) |
      | Dirge    | spell |              | revive (target strongest), to-defense (target enemy-creatures)                |

  @SHARD-R12
  Rule: Spells take no place and reveal nothing

    @probe:never-set
    Scenario: A spell cannot be set
      Given it is North's turn 3, in the build phase
      And North's hand is Bolt
      Then North cannot play "set Bolt", by SHARD-R12 or SHARD-2.6 or SHARD-6.4

    @probe:never-set
    Scenario: A spell that changes Power cannot be set
      Given it is South's turn 4, in the build phase
      And South's hand is Sharpen
      And South's field is Hound
      Then South cannot play "set Sharpen", by SHARD-R12 or SHARD-2.6 or SHARD-6.4

    @probe:no-place
    Scenario: A spell needs no free place among the traps
      Given it is North's turn 3, in the build phase
      And North's hand is Bolt
      And North's traps are 3 x Pit, 2 x Pitfall
      Then North can play "cast Bolt"

    @probe:no-place
    Scenario: A spell needs no free place among the traps, from the other seat
      Given it is South's turn 4, in the build phase
      And South's hand is Bolt
      And South's traps are 3 x Pit, 2 x Pitfall
      Then South can play "cast Bolt"

    @probe:set-chosen
    Scenario: A set creature can be chosen as a target
      Given it is North's turn 3, in the build phase
      And North's hand is Smite
      And South's field is Wall (face-down)
      Then North can play "cast Smite on enemy 1"

    @probe:set-chosen
    Scenario: A set creature can be chosen to be returned
      Given it is South's turn 4, in the build phase
      And South's hand is Recall
      And North's field is Wall (face-down)
      Then South can play "cast Recall on enemy 1"

    @probe:set-in-group
    Scenario: An effect on a group reaches set creatures
      Given it is North's turn 3, in the build phase
      And North's hand is Doom
      And South's field is Wall (face-down), Hound
      When North plays "cast Doom"
      Then South's field is empty

    @probe:set-in-group
    Scenario: An effect that returns a group reaches set creatures
      Given it is South's turn 4, in the build phase
      And South's hand is Flood
      And South's field is Wall (face-down), Hound
      When South plays "cast Flood"
      Then South's field is empty

    @probe:set-power
    Scenario: A set creature's Power can be changed, and it stays set
      Given it is North's turn 3, in the build phase
      And North's hand is Mist
      And South's field is Hound (face-down), Scout
      When North plays "cast Mist"
      Then South's field is Hound (face-down, turn change -400), Scout (turn change -400)

    @probe:set-power
    Scenario: A set creature's Power can be changed, and it stays set, from the other seat
      Given it is South's turn 4, in the build phase
      And South's hand is Mist
      And North's field is Hound (face-down), Scout
      When South plays "cast Mist"
      Then North's field is Hound (face-down, turn change -400), Scout (turn change -400)

    @probe:unseen @SHARD-R12:set-chosen @SHARD-R12:set-power
    Scenario: Whether a spell can be cast does not depend on a hidden card
      Given it is North's turn 3, in the build phase
      And North's hand is Weaken
      And South's field is Wisp (face-down)
      Then North can play "cast Weaken on enemy 1"

    @probe:trap-to-dust
    Scenario: A trap that a spell destroys goes to the Dust
      Given the sample cards "Whirlwind"
      And it is North's turn 3, in the build phase
      And North's hand is Whirlwind
      And South's traps are Pit
      When North plays "cast Whirlwind on enemy trap 1"
      Then South's dust has 1 of Pit

    @probe:trap-to-dust
    Scenario: A trap that an On summon destroys goes to the Dust
      Given the sample cards "Tempest Roc"
      And it is South's turn 4, in the build phase
      And South's field is Tempest Roc (face-down)
      And North's traps are Pit
      When South plays "flip 1"
      And South plays "choose enemy trap 1", if it is listed
      Then North's dust has 1 of Pit

  @SHARD-R16
  Rule: The answers to walls

    @probe:earthquake
    Scenario: Earthquake destroys every enemy defender, and nothing else
      Given the sample cards "Earthquake"
      And it is North's turn 3, in the build phase
      And North's hand is Earthquake
      And North's field is Rival (defense)
      And South's field is Wall (defense), Hound, Scout (defense)
      When North plays "cast Earthquake"
      Then South's field is _, Hound
      And North's field is Rival (defense)

    @probe:shield-crush
    Scenario: Shield Crush destroys one defender
      Given the sample cards "Shield Crush"
      And it is North's turn 3, in the build phase
      And North's hand is Shield Crush
      And South's field is Wall (defense), Scout (defense)
      When North plays "cast Shield Crush on enemy 1"
      Then South's field is _, Scout (defense)

    @probe:undertow
    Scenario: Undertow returns any one creature to the hand
      Given the sample cards "Undertow"
      And it is North's turn 3, in the build phase
      And North's hand is Undertow
      And South's field is Hound, Wall (defense)
      When North plays "cast Undertow on enemy 1"
      Then South's field is _, Wall (defense)
      And South's hand is Hound

    @probe:wither @SHARD-R22:chosen-once
    Scenario: Wither forces a defender into attack position and lowers its Power
      Given the sample cards "Wither"
      And it is North's turn 3, in the build phase
      And North's hand is Wither
      And South's field is Rival (defense)
      When North plays "cast Wither on enemy 1"
      Then South's field is Rival (power change -500)

  @SHARD-R21
  Rule: Chosen targets

    @probe:idle-trap
    Scenario: A trap may be sprung without a target
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are Resolve
      When North plays "attack 1 directly"
      Then South can play "spring 1"

    @probe:idle-trap
    Scenario: A trap may be sprung without a target, from the other seat
      Given it is South's turn 4, in the battle phase
      And South's field is Hound
      And North's traps are Resolve
      When South plays "attack 1 directly"
      Then North can play "spring 1"

    @probe:nothing-at-all
    Scenario: An On summon without its target skips its other effects too
      Given it is North's turn 3, in the build phase
      And North's hand is Reaper
      And North's core is 5000
      When North plays "summon Reaper"
      Then North's core is 5000

    @probe:spell-needs-target
    Scenario: A spell without its target cannot be cast for its other effects
      Given it is North's turn 3, in the build phase
      And North's hand is Drain
      And North's core is 5000
      Then North cannot play "cast Drain", by SHARD-R21 or SHARD-6.3

  @SHARD-R22
  Rule: Several effects, and groups

    @probe:printed-order
    Scenario: A card's effects happen in their printed order
      Given it is North's turn 3, in the build phase
      And North's hand is Overkill
      And South's field is Hound
      When North plays "cast Overkill on enemy 1"
      Then South's hand is Hound

    @probe:group-judged-late
    Scenario: A group is judged when its effect happens
      Given it is North's turn 3, in the build phase
      And North's hand is Topple
      And South's field is Hound, Wall (defense)
      When North plays "cast Topple"
      Then South's field is empty

    @probe:chosen-once
    Scenario: A chosen creature is judged once, when it is chosen
      Given it is North's turn 3, in the build phase
      And North's hand is Lure
      And South's field is Wall (defense)
      When North plays "cast Lure on enemy 1"
      Then South's field is Wall (power change -300)

    @probe:same-position
    Scenario: Forcing a creature into the position it has affects nothing
      Given it is North's turn 3, in the build phase
      And North's hand is Taunt
      And South's field is Hound
      Then North cannot play "cast Taunt on enemy 1", by SHARD-6.3 or SHARD-R21 or SHARD-R22

    @probe:one-is-enough
    Scenario: One effect with something to affect lets a spell be cast
      Given it is North's turn 3, in the build phase
      And North's hand is Tremor
      Then North can play "cast Tremor"

    @probe:summon-waits @SHARD-R9:return-fires
    Scenario: The On summon of a creature that a card brings back waits until the card is done
      Given it is North's turn 3, in the build phase
      And North's hand is Dirge
      And North's dust is Harbinger
      And South's field is Hound
      When North plays "cast Dirge for Harbinger"
      Then South's field is empty

  @SHARD-R24
  Rule: What is always there to affect

    @probe:overdraw
    Scenario: A spell may be cast to draw more cards than the deck holds
      Given it is North's turn 3, in the build phase
      And North's hand is Study
      And North's deck is Hound
      Then North can play "cast Study"

    @probe:overdraw
    Scenario: A spell may be cast to draw more cards than the deck holds, from the other seat
      Given it is South's turn 4, in the build phase
      And South's hand is Study
      And South's deck is Hound
      Then South can play "cast Study"

    @probe:full-core
    Scenario: A spell may be cast to heal a Binder who has lost nothing
      Given it is North's turn 3, in the build phase
      And North's hand is Mend
      Then North can play "cast Mend"

    @probe:no-power
    Scenario: A spell may be cast to lower a Power of 0
      Given it is North's turn 3, in the build phase
      And North's hand is Weaken
      And South's field is Wisp
      Then North can play "cast Weaken on enemy 1"
