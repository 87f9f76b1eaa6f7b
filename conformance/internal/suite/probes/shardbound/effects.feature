Feature: Shardbound: probes of On summon and changes of Power

  Background:
    Given the cards:
      | name     | power | guard | effects                                    |
      | Hound    | 1700  | 1000  |                                            |
      | Wall     | 500   | 2000  |                                            |
      | Scout    | 1000  | 800   |                                            |
      | Sparker  | 900   | 600   | damage (target opponent, amount 300)       |
      | Boar     | 1300  | 900   | power (target self, amount 600, this turn) |
      | Assassin | 1100  | 500   | destroy (target enemy-creature)            |
      | Mayfly   | 1900  | 100   | destroy (target self)                      |
      | Thief    | 800   | 800   | destroy (target enemy-trap)                |
    And the cards:
      | name    | kind   | power | guard | recipe      | effects                              |
      | Chimera | fusion | 2500  | 2100  | Hound, Wall |                                      |
      | Herald  | fusion | 2400  | 2000  | Hound, Wall | damage (target opponent, amount 300) |
    And the cards:
      | name    | kind  | trigger      | effects                                             |
      | Pit     | trap  | enemy-attack | destroy (target intruder)                           |
      | Weaken  | spell |              | power (target enemy-creature, amount -600)          |
      | Snare   | trap  | enemy-summon | destroy (target intruder)                           |
      | Sharpen | spell |              | power (target own-creature, amount 500)             |
      | Rally   | spell |              | power (target own-creatures, amount 400, this turn) |
      | Curse   | spell |              | power (target creature, amount -1500)               |
      | Rites   | trap  | enemy-attack | revive (target strongest)                           |
      | Recall  | spell |              | return (target creature)                            |
      | Alarm   | trap  | enemy-summon | damage (target opponent, amount 400)                |
      | Raise   | spell |              | revive (target strongest)                           |
      | Frenzy  | spell |              | power (target own-creature, amount 700, this turn)  |

  @SHARD-R9
  Rule: What counts as a summon

    @probe:on-summon-first
    Scenario: On summon fires before a summon trap is offered
      Given it is North's turn 3, in the build phase
      And North's hand is Sparker
      And South's traps are Snare
      When North plays "summon Sparker"
      Then South's core is at most 7999

    @probe:on-summon-first
    Scenario: On summon changes Power before a summon trap is offered
      Given it is South's turn 4, in the build phase
      And South's hand is Boar
      And North's traps are Alarm
      When South plays "summon Boar"
      Then South's field is either Boar (turn change 600) or Boar (defense, turn change 600)

    @probe:on-summon-first
    Scenario: A summon trap is offered before On summon fires
      Given the option "traps_first" is yes
      And it is North's turn 3, in the build phase
      And North's hand is 2 x Sparker
      And North's deck is Wall
      And South's deck is Wall
      And South's traps are Snare
      When North plays "summon Sparker"
      Then South's core is 8000
      When South plays "decline"
      Then South's core is 7700
      When the player to act plays "end turn" 2 times
      And North plays "summon Sparker"
      And South plays "spring 1"
      Then South's core is 7700

    @probe:still-there
    Scenario: No trap is offered for a creature that its On summon has removed
      Given it is North's turn 3, in the build phase
      And North's hand is Mayfly
      And South's traps are Alarm
      When North plays "summon Mayfly"
      Then North must act

    @probe:still-there
    Scenario: A trap is offered only before an On summon removes its creature
      Given the option "traps_first" is yes
      And it is North's turn 3, in the build phase
      And North's hand is Mayfly
      And South's traps are Alarm
      When North plays "summon Mayfly"
      Then North's field has 1 of Mayfly
      When South plays "decline"
      Then North's field is empty
      And North must act

    @probe:flip-wakes-traps
    Scenario: A flip by the owner sets off summon traps
      Given it is North's turn 3, in the build phase
      And North's field is Wall (face-down)
      And South's traps are Snare
      When North plays "flip 1"
      Then South must act

    @probe:flip-wakes-traps
    Scenario: A flip by the owner sets off summon traps, from the other seat
      Given it is South's turn 4, in the build phase
      And South's field is Wall (face-down)
      And North's traps are Snare
      When South plays "flip 1"
      Then North must act

    @probe:set-wakes-nothing
    Scenario: A set sets off no summon trap
      Given it is North's turn 3, in the build phase
      And North's hand is Wall
      And South's traps are Snare
      When North plays "set Wall"
      Then North must act

    @probe:set-wakes-nothing
    Scenario: A set sets off no summon trap, from the other seat
      Given it is South's turn 4, in the build phase
      And South's hand is Wall
      And North's traps are Snare
      When South plays "set Wall"
      Then South must act

    @probe:fusion-fires
    Scenario: A Fusion fires On summon
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Hound, Wall
      And North's fusion deck is Herald
      When North plays "cast Shard Fusion for Herald"
      And North plays "pick Hound"
      And North plays "pick Wall"
      Then South's core is at most 7999

    @probe:fusion-fires
    Scenario: A Fusion from the Dust fires On summon
      Given the sample cards "Dust Fusion"
      And it is South's turn 4, in the build phase
      And South's hand is Dust Fusion
      And South's dust is Hound, Wall
      And South's fusion deck is Herald
      When South plays "cast Dust Fusion for Herald"
      And South plays "pick Hound"
      And South plays "pick Wall"
      Then North's core is at most 7999

    @probe:fusion-wakes-traps
    Scenario: A Fusion sets off summon traps
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Hound, Wall
      And North's fusion deck is Chimera
      And South's traps are Snare
      When North plays "cast Shard Fusion for Chimera"
      And North plays "pick Hound"
      And North plays "pick Wall"
      Then South must act

    @probe:fusion-wakes-traps
    Scenario: A Fusion from the Dust sets off summon traps
      Given the sample cards "Dust Fusion"
      And it is South's turn 4, in the build phase
      And South's hand is Dust Fusion
      And South's dust is Hound, Wall
      And South's fusion deck is Chimera
      And North's traps are Snare
      When South plays "cast Dust Fusion for Chimera"
      And South plays "pick Hound"
      And South plays "pick Wall"
      Then North must act

    @probe:return-fires
    Scenario: A return from the Dust fires On summon
      Given it is North's turn 3, in the build phase
      And North's hand is Raise
      And North's dust is Sparker
      When North plays "cast Raise for Sparker"
      Then South's core is at most 7999

    @probe:return-fires
    Scenario: A return from the Dust fires On summon, from the other seat
      Given it is South's turn 4, in the build phase
      And South's hand is Raise
      And South's dust is Sparker
      When South plays "cast Raise for Sparker"
      Then North's core is at most 7999

    @probe:return-wakes-traps
    Scenario: A return from the Dust sets off summon traps
      Given it is North's turn 3, in the build phase
      And North's hand is Raise
      And North's dust is Hound
      And South's traps are Snare
      When North plays "cast Raise for Hound"
      Then South must act

    @probe:return-wakes-traps
    Scenario: A return from the Dust sets off summon traps, from the other seat
      Given it is South's turn 4, in the build phase
      And South's hand is Raise
      And South's dust is Hound
      And North's traps are Snare
      When South plays "cast Raise for Hound"
      Then North must act

    @probe:own-turn @SHARD-R9:return-wakes-traps
    Scenario: A summon trap can spring on its owner's own turn
      Given it is North's turn 3, in the battle phase
      And North's field is Scout
      And North's traps are Snare
      And South's traps are Rites
      And South's dust is Hound
      When North plays "attack 1 directly"
      And South plays "spring 1 for Hound"
      Then North can play "spring 1"

    @probe:own-turn @SHARD-R9:return-wakes-traps
    Scenario: A summon trap can spring on its owner's own turn, from the other seat
      Given it is South's turn 4, in the battle phase
      And South's field is Scout
      And South's traps are Snare
      And North's traps are Rites
      And North's dust is Hound
      When South plays "attack 1 directly"
      And North plays "spring 1 for Hound"
      Then South can play "spring 1"

    @probe:compulsory
    Scenario: An On summon cannot be declined
      Given it is North's turn 3, in the build phase
      And North's hand is Assassin
      And South's field is Hound, Wall
      When North plays "summon Assassin"
      Then North cannot play "decline", by SHARD-R9 or SHARD-R21 or SHARD-6.6

    @probe:compulsory
    Scenario: An On summon with one target happens without a question
      Given it is South's turn 4, in the build phase
      And South's field is Thief (face-down)
      And North's traps are Pit
      When South plays "flip 1"
      Then North's traps are empty

  @SHARD-R10
  Rule: How changes add up and end

    @probe:add-up
    Scenario: Changes of Power add up
      Given it is North's turn 3, in the build phase
      And North's hand is 2 x Sharpen
      And North's field is Scout
      When North plays "cast Sharpen on own 1" 2 times
      Then North's field is Scout (power change 1000)

    @probe:add-up
    Scenario: Changes of Power for this turn add up
      Given it is South's turn 4, in the build phase
      And South's hand is 2 x Rally
      And South's field is Scout
      When South plays "cast Rally" 2 times
      Then South's field is Scout (turn change 800)

    @probe:floored-once
    Scenario: The floor applies to the sum of the changes, not to each
      Given it is North's turn 3, in the build phase
      And North's hand is Curse, Frenzy
      And North's field is Scout
      When North plays "cast Curse on own 1"
      And North plays "cast Frenzy on own 1"
      And North plays "begin battle"
      And North plays "attack 1 directly"
      Then South's core is at least 7301

    @probe:floored-once
    Scenario: The floor applies to the sum of the changes, not to each, from the other seat
      Given it is South's turn 4, in the build phase
      And South's hand is Curse, Frenzy
      And South's field is Scout
      When South plays "cast Curse on own 1"
      And South plays "cast Frenzy on own 1"
      And South plays "begin battle"
      And South plays "attack 1 directly"
      Then North's core is at least 7301

    @probe:lasting
    Scenario: A change outlasts the turn unless its card says otherwise
      Given it is North's turn 3, in the end phase
      And North's hand is Sharpen
      And North's field is Scout
      And South's deck is Wall
      When North plays "cast Sharpen on own 1"
      And North plays "end turn"
      Then North's field is Scout (power change 500)

    @probe:lasting
    Scenario: A change outlasts the turn unless its card says otherwise, from the other seat
      Given it is South's turn 4, in the end phase
      And South's hand is Sharpen
      And South's field is Scout
      And North's deck is Wall
      When South plays "cast Sharpen on own 1"
      And South plays "end turn"
      Then South's field is Scout (power change 500)

    @probe:kept-on-turning
    Scenario: A change outlasts a change of position
      Given it is North's turn 3, in the build phase
      And North's field is Hound (power change 500)
      When North plays "switch 1"
      Then North's field is Hound (defense, power change 500)

    @probe:kept-on-turning
    Scenario: A change outlasts a change of position, from the other seat
      Given it is South's turn 4, in the build phase
      And South's field is Hound (power change 500)
      When South plays "switch 1"
      Then South's field is Hound (defense, power change 500)

    @probe:lost-on-leaving
    Scenario: A change ends when the creature leaves the field
      Given it is North's turn 3, in the build phase
      And North's hand is Recall
      And North's field is Hound (power change 500)
      When North plays "cast Recall on own 1"
      And North plays "set Hound"
      Then North's field is Hound (face-down)

  @SHARD-R25
  Rule: When the log gives both numbers

    @probe:at-change
    Scenario: The log gives both numbers when a Power is raised
      Given it is North's turn 3, in the build phase
      And North's hand is Sharpen
      And North's field is Hound
      When North plays "cast Sharpen on own 1"
      Then the log says "printed"

    @probe:at-change
    Scenario: The log gives both numbers when a Power is lowered
      Given it is South's turn 4, in the build phase
      And South's hand is Weaken
      And North's field is Hound
      When South plays "cast Weaken on enemy 1"
      Then the log says "printed"

    @probe:of-attacker
    Scenario: The log gives both numbers of an attacker that fights Power
      Given it is North's turn 3, in the battle phase
      And North's field is Hound (power change 500)
      And South's field is Scout
      When North plays "attack 1 at 1"
      Then the log says "printed"

    @probe:of-target
    Scenario: The log gives both numbers of a target
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Scout (power change -100)
      When North plays "attack 1 at 1"
      Then the log says "printed"

    @probe:against-guard
    Scenario: The log gives both numbers of an attacker that meets Guard
      Given it is North's turn 3, in the battle phase
      And North's field is Hound (power change 500)
      And South's field is Wall (defense)
      When North plays "attack 1 at 1"
      Then the log says "printed"

    @probe:direct
    Scenario: The log gives both numbers in a direct attack
      Given it is South's turn 4, in the battle phase
      And South's field is Hound (power change 500)
      When South plays "attack 1 directly"
      Then the log says "printed"
