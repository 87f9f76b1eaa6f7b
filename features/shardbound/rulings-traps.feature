Feature: Shardbound: rulings on traps

  Background:
    Given the cards:
      | name  | power | guard |
      | Hound | 1700  | 1000  |
      | Scout | 1000  | 800   |

  @SHARD-R8
  Rule: One trap for one event

    Background:
      Given the cards:
        | name     | kind | trigger      | min power | effects                               |
        | Pit      | trap | enemy-attack |           | destroy (target intruder)             |
        | Thorns   | trap | enemy-attack |           | damage (target opponent, amount 400)  |
        | Roots    | trap | enemy-attack |           | to-defense (target intruder)          |
        | Bog      | trap | enemy-attack |           | power (target intruder, amount -1000) |
        | Retreat  | trap | enemy-attack |           | return (target own-creature)          |
        | Rites    | trap | enemy-attack |           | revive (target strongest)             |
        | Deadfall | trap | enemy-attack | 1700      | destroy (target intruder)             |
        | Snare    | trap | enemy-summon |           | destroy (target intruder)             |
        | Glyph    | trap | enemy-summon |           | power (target intruder, amount -600)  |
        | Alarm    | trap | enemy-summon |           | damage (target opponent, amount 400)  |

    @SHARD-R7:goes-on
    Scenario: The second trap waits for the next attack
      Given it is North's turn 3, in the battle phase
      And North's field is Hound, Scout
      And South's traps are Thorns, Pit
      When North plays "attack 1 directly"
      And South plays "spring 1"
      Then North's core is 7600
      And South's core is 6300
      And South's traps are _, Pit
      And South's dust is Thorns
      And North must act
      And nothing else changed
      And South cannot play "spring 2", by SHARD-R8 or SHARD-6.6 or SHARD-2.3
      When North plays "attack 2 directly"
      Then South can only play "spring 2", "decline"

    @SHARD-R4:attack-position
    Scenario: A summon springs one trap too
      Given it is North's turn 3, in the build phase
      And North's hand is Hound
      And South's traps are Snare, Alarm
      When North plays "summon Hound"
      And South plays "spring 2"
      Then North must act
      And North's field is Hound
      And South's traps are Snare

    @SHARD-R7:trap-before-fight
    Scenario: A sprung trap has resolved though another is armed
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Scout
      And South's traps are Pit, Pit
      When North plays "attack 1 at 1"
      And South plays "spring 1"
      Then North's dust is Hound
      And South's dust is Pit
      And South's traps are _, Pit

    @SHARD-R7:goes-on @SHARD-R7:trap-before-fight
    Scenario: With the option, the owner is asked again
      Given the option "several_traps" is yes
      And it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are Thorns, Bog
      When North plays "attack 1 directly"
      And South plays "spring 2"
      Then South can only play "spring 1", "decline"
      And South's core is 8000
      When South plays "spring 1"
      Then North's core is 7600
      And South's core is 7300
      And North must act

    @SHARD-R7:goes-on
    Scenario: With the option, declining closes the window
      Given the option "several_traps" is yes
      And it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are 3 x Thorns
      When North plays "attack 1 directly"
      And South plays "spring 1"
      And South plays "decline"
      Then North's core is 7600
      And South's core is 6300
      And South's traps are _, Thorns, Thorns
      And South's dust is Thorns
      And North must act
      And nothing else changed

    @SHARD-R6:forced-has-no-limit @SHARD-R7:attacker-defends @SHARD-R7:attacker-leaves @SHARD-R7:trap-before-fight
    Scenario Outline: With the option, an attack stopped by <trap> asks no more
      Given the option "several_traps" is yes
      And it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are <trap>, Thorns
      When North plays "attack 1 directly"
      And South plays "spring 1"
      Then North must act
      And South's core is 8000
      And South's traps are _, Thorns

      Examples:
        | trap  |
        | Pit   |
        | Roots |

    @SHARD-R7
    Scenario: With the option, an attack whose target has left asks no more
      Given the option "several_traps" is yes
      And it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Scout
      And South's traps are Retreat, Thorns
      When North plays "attack 1 at 1"
      And South plays "spring 1 on own 1"
      Then North must act
      And South's field is empty
      And South's traps are _, Thorns

    @SHARD-R7 @SHARD-R14
    Scenario: With the option, a blocked direct attack asks no more
      Given the option "several_traps" is yes
      And it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's dust is Scout
      And South's traps are Rites, Thorns
      When North plays "attack 1 directly"
      And South plays "spring 1 for Scout"
      Then North must act
      And South's core is 8000

    @SHARD-R9:still-there
    Scenario: With the option, a summon stands until the creature is gone
      Given the option "several_traps" is yes
      And it is North's turn 3, in the build phase
      And North's hand is Hound
      And South's traps are Glyph, Snare, Alarm
      When North plays "summon Hound"
      And South plays "spring 1"
      Then South can only play "spring 2", "spring 3", "decline"
      When South plays "spring 2"
      Then North must act
      And North's dust is Hound
      And South's traps are _, _, Alarm

    @SHARD-R7:goes-on @SHARD-R7:trap-before-fight @SHARD-R19:asked-if-able
    Scenario: With the option, the least Power is judged afresh
      Given the option "several_traps" is yes
      And it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are Bog, Deadfall
      When North plays "attack 1 directly"
      And South plays "spring 1"
      Then North must act
      And South's core is 7300
