Feature: Shardbound: traps

  Background:
    Given the cards:
      | name  | power | guard |
      | Hound | 1700  | 1000  |
      | Wall  | 500   | 2000  |
      | Scout | 1000  | 800   |
      | Ogre  | 2000  | 1500  |

  @SHARD-6.4
  Rule: Setting traps

    Background:
      Given the cards:
        | name   | kind | trigger      | effects                              |
        | Pit    | trap | enemy-attack | destroy (target intruder)            |
        | Thorns | trap | enemy-attack | damage (target opponent, amount 400) |
        | Roots  | trap | enemy-attack | to-defense (target intruder)         |
        | Snare  | trap | enemy-summon | destroy (target intruder)            |

    Scenario: A trap is set face-down
      Given it is North's turn 3, in the build phase
      And North's hand is Pit
      When North plays "set Pit"
      Then North's traps are Pit (unarmed)
      And North's hand is empty
      And nothing else changed
      And North sees Pit
      And South does not see Pit

    Scenario: The fifth trap fits and the sixth does not
      Given it is South's turn 4, in the build phase
      And South's hand is Snare, Roots
      And South's traps are 3 x Pit, Thorns
      When South plays "set Snare"
      Then South's traps are 3 x Pit, Thorns, Snare
      And South's hand is Roots
      And nothing else changed
      And South cannot play "set Roots", by SHARD-6.4
      And South can only play "begin battle", "end turn"

    Scenario: A trap takes the first empty place
      Given it is North's turn 3, in the build phase
      And North's hand is Snare, Roots
      And North's traps are Pit, _, Pit, _, Pit
      When North plays "set Snare"
      And North plays "set Roots"
      Then North's traps are Pit, Snare, Pit, Roots, Pit
      And North's hand is empty
      And nothing else changed

    Scenario: The opponent's traps take no room
      Given it is North's turn 3, in the build phase
      And North's hand is Snare
      And South's traps are 3 x Pit, 2 x Thorns
      Then North can play "set Snare"

    Scenario: A trap takes no sacrifice
      Given it is North's turn 3, in the build phase
      And North's hand is Pit
      And North's field is Hound
      Then North cannot play "set Pit sacrificing 1", by SHARD-6.4 or SHARD-3.2 or SHARD-R1

  @SHARD-6.5
  Rule: Arming

    Background:
      Given the cards:
        | name  | kind | trigger      | effects                              |
        | Pit   | trap | enemy-attack | destroy (target intruder)            |
        | Rites | trap | enemy-attack | revive (target strongest)            |
        | Snare | trap | enemy-summon | destroy (target intruder)            |
        | Glyph | trap | enemy-summon | power (target intruder, amount -600) |

    Scenario: A trap is armed for the opponent's next turn
      Given it is North's turn 3, in the build phase
      And North's hand is Pit
      And South's field is Hound
      And South's deck is Wall
      When North plays "set Pit"
      And North plays "end turn"
      Then North's traps are Pit (not unarmed)
      When South plays "begin battle"
      And South plays "attack 1 directly"
      Then North can only play "spring 1", "decline"

    Scenario: A trap stays armed on later turns
      Given it is North's turn 3, in the build phase
      And North's hand is Snare
      And North's deck is Scout
      And South's deck is Hound, Wall
      When North plays "set Snare"
      And North plays "end turn"
      And South plays "end turn"
      And North plays "end turn"
      And South plays "summon Hound"
      Then North can play "spring 1"

    @SHARD-R7 @SHARD-R9 @SHARD-R14
    Scenario: A trap set this turn sleeps through an enemy summon
      Given it is North's turn 3, in the build phase
      And North's hand is Snare
      And North's field is Scout
      And South's traps are Rites
      And South's dust is Hound
      When North plays "set Snare"
      And North plays "begin battle"
      And North plays "attack 1 directly"
      And South plays "spring 1 for Hound"
      Then South's field is Hound
      And North's traps are Snare (unarmed)
      And North can only play "end battle", "end turn"

    @SHARD-R9 @SHARD-R14
    Scenario: An older trap answers that same summon
      Given it is North's turn 3, in the build phase
      And North's hand is Glyph
      And North's traps are Snare
      And North's field is Scout
      And South's traps are Rites
      And South's dust is Hound
      When North plays "set Glyph"
      And North plays "begin battle"
      And North plays "attack 1 directly"
      And South plays "spring 1 for Hound"
      Then North can only play "spring 1", "decline"
      And North cannot play "spring 2", by SHARD-6.5

  @SHARD-6.6
  Rule: The owner's choice

    Background:
      Given the cards:
        | name   | kind | trigger      | effects                              |
        | Pit    | trap | enemy-attack | destroy (target intruder)            |
        | Thorns | trap | enemy-attack | damage (target opponent, amount 400) |
        | Snare  | trap | enemy-summon | destroy (target intruder)            |

    Scenario: The attack waits for the answer
      Given it is North's turn 3, in the battle phase
      And North's field is Hound, Scout
      And South's traps are Pit
      When North plays "attack 1 directly"
      Then South must act
      And nothing else changed
      And South can only play "spring 1", "decline"
      And North cannot play "attack 2 directly", by SHARD-6.6 or SHARD-2.3
      And North cannot play "end turn", by SHARD-6.6 or SHARD-2.3
      And North cannot play "decline", by SHARD-6.6 or SHARD-2.3
      And South cannot play "end turn", by SHARD-6.6 or SHARD-2.3

    Scenario: Springing the trap
      Given it is North's turn 3, in the battle phase
      And North's field is Scout, Hound
      And South's traps are Pit
      When North plays "attack 2 directly"
      And South plays "spring 1"
      Then North's field is Scout
      And North's dust is Hound
      And South's traps are empty
      And South's dust is Pit
      And North must act
      And nothing else changed

    Scenario: Declining keeps the trap for the next attack
      Given it is South's turn 4, in the battle phase
      And South's field is Hound, Scout
      And North's traps are Pit
      When South plays "attack 1 directly"
      And North plays "decline"
      Then North's core is 6300
      And South must act
      And nothing else changed
      When South plays "attack 2 directly"
      Then North can play "spring 1"

    Scenario: Declining lets a summon stand
      Given it is North's turn 3, in the build phase
      And North's hand is Hound
      And South's traps are Snare
      When North plays "summon Hound"
      And South plays "decline"
      Then North's field is Hound
      And North's hand is empty
      And North must act
      And nothing else changed

    Scenario: No trap springs without its condition
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And North's traps are Thorns
      And South's traps are Pit
      Then South cannot play "spring 1", by SHARD-6.6 or SHARD-2.3
      And North cannot play "spring 1", by SHARD-6.6 or SHARD-2.3
      And North cannot play "decline", by SHARD-6.6 or SHARD-2.3

  @SHARD-6.7
  Rule: What sets off a trap

    Background:
      Given the cards:
        | name     | kind  | trigger      | min power | effects                              |
        | Bolt     | spell |              |           | damage (target opponent, amount 600) |
        | Pit      | trap  | enemy-attack |           | destroy (target intruder)            |
        | Thorns   | trap  | enemy-attack |           | damage (target opponent, amount 400) |
        | Deadfall | trap  | enemy-attack | 1700      | destroy (target intruder)            |
        | Snare    | trap  | enemy-summon |           | destroy (target intruder)            |
        | Net      | trap  | enemy-summon | 1700      | destroy (target intruder)            |

    Scenario: An attack offers only the attack traps
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Wall
      And South's traps are Snare, Pit, _, Thorns
      When North plays "attack 1 at 1"
      Then South can only play "spring 2", "spring 4", "decline"
      And South cannot play "spring 1", by SHARD-6.7 or SHARD-6.6
      And South cannot play "spring 3", by SHARD-6.6 or SHARD-6.7
      And South cannot play "spring 5", by SHARD-6.6 or SHARD-6.7

    Scenario: A summon offers only the summon traps
      Given it is South's turn 4, in the build phase
      And South's hand is Hound
      And North's traps are Snare, Pit
      When South plays "summon Hound"
      Then North can only play "spring 1", "decline"
      And North cannot play "spring 2", by SHARD-6.7 or SHARD-6.6
      When North plays "spring 1"
      Then South's field is empty
      And South's hand is empty
      And South's dust is Hound
      And North's traps are _, Pit
      And North's dust is Snare
      And nothing else changed

    Scenario: A summon trap lets an attack pass
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are Snare
      When North plays "attack 1 directly"
      Then South's core is 6300
      And North must act
      And nothing else changed

    Scenario: A Binder's own traps ignore their summon and attack
      Given it is North's turn 3, in the build phase
      And North's hand is Scout
      And North's field is Hound
      And North's traps are Snare, Pit
      When North plays "summon Scout"
      And North plays "begin battle"
      And North plays "attack 1 directly"
      Then South's core is 6300
      And North's traps are Snare, Pit
      And North can only play "attack 2 directly", "end battle", "end turn"

    Scenario: A spell, a set trap and a position change set off nothing
      Given it is North's turn 3, in the build phase
      And North's hand is Bolt, Thorns
      And North's field is Wall (defense)
      And South's traps are Snare, Pit
      When North plays "cast Bolt"
      And North plays "set Thorns"
      And North plays "switch 1"
      Then North must act

    Scenario Outline: A trap for 1700 or more, against <attacker>
      Given it is North's turn 3, in the battle phase
      And North's field is <attacker>
      And South's traps are Deadfall
      When North plays "attack 1 directly"
      Then <player> must act

      Examples:
        | attacker                | player |
        | Hound                   | South  |
        | Hound (power change -1) | North  |
        | Ogre                    | South  |
        | Scout                   | North  |
        | Scout (turn change 700) | South  |

    Scenario Outline: A trap for 1700 or more, against a summon of <power>
      Given the cards:
        | name     | power   | guard |
        | Newcomer | <power> | 2000  |
      And it is North's turn 3, in the build phase
      And North's hand is Newcomer
      And North's field is Ogre
      And South's traps are Net
      When North plays "summon Newcomer"
      Then <player> must act

      Examples:
        | power | player |
        | 1699  | North  |
        | 1700  | South  |

  @SHARD-6.8
  Rule: Destroying a set trap

    Background:
      Given the cards:
        | name   | kind | trigger      | effects                              |
        | Pit    | trap | enemy-attack | destroy (target intruder)            |
        | Thorns | trap | enemy-attack | damage (target opponent, amount 400) |
        | Roots  | trap | enemy-attack | to-defense (target intruder)         |
        | Snare  | trap | enemy-summon | destroy (target intruder)            |

    Scenario: Whirlwind destroys the chosen trap, which does not spring
      Given the sample cards "Whirlwind"
      And it is North's turn 3, in the build phase
      And North's hand is Whirlwind
      And North's field is Hound
      And South's traps are Pit, Thorns
      When North plays "cast Whirlwind on enemy trap 2"
      Then South's traps are Pit
      And South's dust is Thorns
      And North's hand is empty
      And North's dust is Whirlwind
      And nothing else changed

    Scenario: Whirlwind aims at enemy traps only
      Given the sample cards "Whirlwind"
      And it is South's turn 4, in the build phase
      And South's hand is Whirlwind
      And South's traps are Snare, Roots
      And North's field is Hound
      And North's traps are Pit, _, Thorns
      Then South can play "cast Whirlwind on enemy trap 1"
      And South can play "cast Whirlwind on enemy trap 3"
      And South cannot play "cast Whirlwind on enemy trap 2", by SHARD-6.3 or SHARD-6.8 or SHARD-R21
      And South cannot play "cast Whirlwind on enemy 1", by SHARD-6.3 or SHARD-6.8 or SHARD-R21

    Scenario: Tempest Roc destroys a trap when it is flipped
      Given the sample cards "Tempest Roc"
      And it is North's turn 3, in the build phase
      And North's field is Tempest Roc (face-down)
      And South's traps are Pit
      When North plays "flip 1"
      Then North's field is Tempest Roc
      And South's traps are empty
      And South's dust is Pit
      And nothing else changed

    @SHARD-R1 @SHARD-R9
    Scenario: Tempest Roc chooses among several when it is summoned
      Given the sample cards "Tempest Roc"
      And it is North's turn 3, in the build phase
      And North's hand is Tempest Roc
      And North's field is Scout
      And South's traps are Pit, _, Thorns
      When North plays "summon Tempest Roc sacrificing 1"
      Then North can only play "choose enemy trap 1", "choose enemy trap 3"
      When North plays "choose enemy trap 3"
      Then North's field is Tempest Roc
      And North's hand is empty
      And North's dust is Scout
      And South's traps are Pit
      And South's dust is Thorns
      And nothing else changed
