Feature: Shardbound: probes of attacks and traps

  Background:
    Given the cards:
      | name       | power | guard | keywords           |
      | Hound      | 1700  | 1000  |                    |
      | Wall       | 500   | 2000  |                    |
      | Scout      | 1000  | 800   |                    |
      | Ogre       | 2000  | 1500  |                    |
      | Mauler     | 1500  | 1100  | crushing           |
      | Juggernaut | 1800  | 1200  | piercing, crushing |
      | Fortress   | 100   | 4000  |                    |
    And the cards:
      | name     | kind | trigger      | effects                              |
      | Pit      | trap | enemy-attack | destroy (target intruder)            |
      | Glyph    | trap | enemy-summon | power (target intruder, amount -600) |
      | Thorns   | trap | enemy-attack | damage (target opponent, amount 400) |
      | Roots    | trap | enemy-attack | to-defense (target intruder)         |
      | Rites    | trap | enemy-attack | revive (target strongest)            |
      | Catapult | trap | enemy-attack | return (target intruder)             |
      | Retreat  | trap | enemy-attack | return (target own-creature)         |

  @SHARD-R7
  Rule: The steps of an attack

    @probe:trap-before-fight
    Scenario: A trap springs before the attack does damage
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are Thorns
      When North plays "attack 1 directly"
      Then South's core is 8000

    @probe:trap-before-fight
    Scenario: A trap springs before the fight
      Given it is South's turn 4, in the battle phase
      And South's field is Hound
      And North's field is Scout
      And North's traps are Pit
      When South plays "attack 1 at 1"
      Then North's field has 1 of Scout

    @probe:trap-before-flip
    Scenario: A trap springs before a set target is turned up
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Wall (face-down)
      And South's traps are Thorns
      When North plays "attack 1 at 1"
      Then South's field is Wall (face-down)

    @probe:trap-before-flip
    Scenario: An attack waits for the trap before it turns up its target
      Given it is South's turn 4, in the battle phase
      And South's field is Hound
      And North's field is Wall (face-down)
      And North's traps are Pit
      When South plays "attack 1 at 1"
      Then North's field is Wall (face-down)

    @probe:goes-on
    Scenario: An attack goes on after a trap that does not upset it
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are Thorns
      When North plays "attack 1 directly"
      And South plays "spring 1"
      Then South's core is at most 7999

    @probe:goes-on
    Scenario: An attack goes on after a trap that does not upset it, from the other seat
      Given it is South's turn 4, in the battle phase
      And South's field is Hound
      And North's traps are Thorns
      When South plays "attack 1 directly"
      And North plays "spring 1"
      Then North's core is at most 7999

    @probe:stopped-flips-nothing
    Scenario: An attack that a trap has stopped turns up no target
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Wall (face-down)
      And South's traps are Pit
      When North plays "attack 1 at 1"
      And South plays "spring 1"
      Then South's field is Wall (face-down)

    @probe:attacker-leaves
    Scenario: An attack ends if the attacker is destroyed
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are Pit
      When North plays "attack 1 directly"
      And South plays "spring 1"
      Then South's core is 8000

    @probe:attacker-leaves
    Scenario: An attack ends if the attacker is returned
      Given it is South's turn 4, in the battle phase
      And South's field is Hound
      And North's traps are Catapult
      When South plays "attack 1 directly"
      And North plays "spring 1"
      Then North's core is 8000

    @probe:attacker-defends @SHARD-R6:forced-has-no-limit
    Scenario: An attack ends if the attacker is forced into defense
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are Roots
      When North plays "attack 1 directly"
      And South plays "spring 1"
      Then South's core is 8000

    @probe:attacker-defends @SHARD-R6:forced-has-no-limit
    Scenario: An attack ends if the attacker is forced into defense, from the other seat
      Given it is South's turn 4, in the battle phase
      And South's field is Hound
      And North's traps are Roots
      When South plays "attack 1 directly"
      And North plays "spring 1"
      Then North's core is 8000

    @probe:target-leaves
    Scenario: An attack ends if its target leaves
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Scout
      And South's traps are Retreat
      When North plays "attack 1 at 1"
      And South plays "spring 1 on own 1"
      Then South's core is 8000

    @probe:no-second-try
    Scenario: An attack whose target has left is spent
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Scout
      And South's traps are Retreat
      When North plays "attack 1 at 1"
      And South plays "spring 1 on own 1"
      Then North cannot play "attack 1 directly", by SHARD-2.7 or SHARD-R7

    @probe:spent-when-declared @SHARD-R6:forced-has-no-limit
    Scenario: An attack counts as made even if a trap stops it
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are Roots
      When North plays "attack 1 directly"
      And South plays "spring 1"
      Then North's field is Hound (defense, attacked)

    @probe:spent-when-declared @SHARD-R6:forced-has-no-limit
    Scenario: An attack counts as made even if a trap stops it, from the other seat
      Given it is South's turn 4, in the battle phase
      And South's field is Hound
      And North's traps are Roots
      When South plays "attack 1 directly"
      And North plays "spring 1"
      Then South's field is Hound (defense, attacked)

    @probe:blocked
    Scenario: A direct attack ends if a creature arrives in its way
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's dust is Scout
      And South's traps are Rites
      When North plays "attack 1 directly"
      And South plays "spring 1 for Scout"
      Then South's core is 8000
      And South's field has 1 of Scout

    @probe:blocked-spent
    Scenario: A direct attack that a creature has blocked is spent
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's dust is Scout
      And South's traps are Rites
      When North plays "attack 1 directly"
      And South plays "spring 1 for Scout"
      Then North cannot play "attack 1 at 1", by SHARD-2.7 or SHARD-4.1 or SHARD-R7

    @probe:loser-falls
    Scenario: The loser of a fight that ends the duel still falls
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Scout
      And South's core is 700
      When North plays "attack 1 at 1"
      Then South's field is empty

    @probe:loser-falls
    Scenario: An attacker that costs its owner the duel still falls
      Given it is South's turn 4, in the battle phase
      And South's field is Hound
      And South's core is 300
      And North's field is Ogre
      When South plays "attack 1 at 1"
      Then South's field is empty

  @SHARD-R8
  Rule: One trap for one event

    @probe:one-trap
    Scenario: One trap at most springs on an attack
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are Thorns, Thorns
      When North plays "attack 1 directly"
      And South plays "spring 1"
      Then North must act

    @probe:one-trap
    Scenario: One trap at most springs on a summon
      Given it is South's turn 4, in the build phase
      And South's hand is Hound
      And North's traps are Glyph, Glyph
      When South plays "summon Hound"
      And North plays "spring 1"
      Then South must act

    @probe:one-trap
    Scenario: The owner is asked again after each trap
      Given the option "several_traps" is yes
      And it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are 3 x Thorns
      When North plays "attack 1 directly"
      And South plays "spring 2"
      Then South can only play "spring 1", "spring 3", "decline"
      When South plays "spring 1"
      And South plays "decline"
      Then North's core is 7200
      And South's core is 6300
      And North must act

    @probe:resolves-at-once
    Scenario: A sprung trap resolves before a second is offered
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are Pit, Pit
      When North plays "attack 1 directly"
      And South plays "spring 1"
      Then North's field is empty

    @probe:resolves-at-once
    Scenario: A trap sprung on a summon resolves before a second is offered
      Given it is South's turn 4, in the build phase
      And South's hand is Hound
      And North's traps are Glyph, Glyph
      When South plays "summon Hound"
      And North plays "spring 1"
      Then North's dust has 1 of Glyph

  @SHARD-R11
  Rule: Half the Guard for the whole fight

    @probe:piercing
    Scenario: Piercing damage is counted from the halved Guard
      Given it is North's turn 3, in the battle phase
      And North's field is Juggernaut
      And South's field is Scout (defense)
      When North plays "attack 1 at 1"
      Then South's core is at most 6999

    @probe:piercing
    Scenario: Piercing damage is counted from the halved Guard, from the other seat
      Given it is South's turn 4, in the battle phase
      And South's field is Juggernaut
      And North's field is Scout (defense)
      When South plays "attack 1 at 1"
      Then North's core is at most 6999

    @probe:attacker-loss
    Scenario: The attacker's loss is counted from the halved Guard
      Given it is North's turn 3, in the battle phase
      And North's field is Mauler
      And South's field is Fortress (defense)
      When North plays "attack 1 at 1"
      Then North's core is at least 5501

    @probe:attacker-loss
    Scenario: The attacker's loss is counted from the halved Guard, from the other seat
      Given it is South's turn 4, in the battle phase
      And South's field is Mauler
      And North's field is Fortress (defense)
      When South plays "attack 1 at 1"
      Then South's core is at least 5501
