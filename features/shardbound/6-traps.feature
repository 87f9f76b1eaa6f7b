@written
Feature: Shardbound: setting, arming and destroying traps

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
        | name    | kind | trigger      | effects                              |
        | Pit     | trap | enemy-attack | destroy (target intruder)            |
        | Thorns  | trap | enemy-attack | damage (target opponent, amount 400) |
        | Roots   | trap | enemy-attack | to-defense (target intruder)         |
        | Snare   | trap | enemy-summon | destroy (target intruder)            |
        | Pitfall | trap | enemy-attack | destroy (target intruder)            |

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

    Scenario: Five traps are set in one turn, and no sixth
      Given it is North's turn 3, in the build phase
      And North's hand is 3 x Pit, 3 x Pitfall
      When North plays "set Pit" 3 times
      And North plays "set Pitfall" 2 times
      Then North's traps are 3 x Pit, 2 x Pitfall
      And North's hand is Pitfall
      And nothing else changed
      And North cannot play "set Pitfall", by SHARD-6.4

    Scenario: A full zone is still full in End
      Given it is North's turn 3, in the end phase
      And North's hand is Pitfall
      And North's traps are 3 x Pit, 2 x Pitfall
      Then North cannot play "set Pitfall", by SHARD-6.4 or SHARD-R3

    Scenario: A sprung trap frees its place
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are 3 x Pit, 2 x Pitfall
      And South's deck is Pitfall
      When North plays "attack 1 directly"
      And South plays "spring 2"
      And South plays "decline", if it is listed
      And North plays "end turn"
      And South plays "set Pitfall"
      Then South's traps are Pit, Pitfall, Pit, 2 x Pitfall

    Scenario: Creatures and traps take no room from each other
      Given it is North's turn 3, in the build phase
      And North's hand is Pitfall, Ogre
      And North's field is Hound, Wall
      And North's traps are 3 x Pit, Pitfall
      When North plays "set Pitfall"
      And North plays "summon Ogre"
      Then North's traps has 5 cards
      And North's field has 3 cards

    Scenario: A trap stays hidden once it is armed, and when it is declined
      Given it is South's turn 4, in the build phase
      And South's hand is Pit
      And North's field is Hound
      And North's deck is Wall
      When South plays "set Pit"
      And South plays "end turn"
      Then North does not see Pit
      When North plays "begin battle"
      And North plays "attack 1 directly"
      And South plays "decline"
      Then North does not see Pit

    Scenario: Springing one trap shows no other
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are Pit, Snare
      When North plays "attack 1 directly"
      And South plays "spring 1"
      Then North does not see Snare

    Scenario: Setting a trap does not spring it
      Given it is North's turn 3, in the build phase
      And North's hand is Thorns
      And South's field is Hound
      When North plays "set Thorns"
      Then North's traps are Thorns
      And North's hand is empty
      And North must act
      And nothing else changed

    Scenario: There is no sixth place to spring a trap from
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are Pit
      When North plays "attack 1 directly"
      Then South cannot play "spring 6", by SHARD-6.4 or SHARD-6.6

  @SHARD-6.5
  Rule: Arming

    Background:
      Given the cards:
        | name        | power | guard |
        | Pebble 1..7 | 100   | 100   |
      And the cards:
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
      Then South's field has 1 of Hound
      And North's traps are Snare (unarmed)
      And North cannot play "spring 1", by SHARD-6.5 or SHARD-6.6

    @SHARD-R9:own-turn @SHARD-R9:return-wakes-traps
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

    Scenario: A trap set on turn 1 answers a summon on turn 2
      Given it is South's turn 1, in the build phase
      And South's hand is Snare
      And North's deck is Hound
      When South plays "set Snare"
      Then South's traps are Snare (unarmed)
      When South plays "end turn"
      And North plays "summon Hound"
      Then South can play "spring 1"

    @SHARD-R3:trap-in-end
    Scenario: A trap set in End is armed as soon as one set in Build
      Given it is North's turn 3, in the end phase
      And North's hand is Snare
      And South's deck is Hound
      When North plays "set Snare"
      Then North's traps are Snare (unarmed)
      When North plays "end turn"
      And South plays "summon Hound"
      Then North can play "spring 1"

    Scenario: Every trap of a turn is armed, the last place too
      Given it is North's turn 3, in the build phase
      And North's hand is 2 x Snare
      And North's traps are 3 x Pit
      And South's deck is Hound
      When North plays "set Snare" 2 times
      And North plays "end turn"
      And South plays "summon Hound"
      Then North can play "spring 4"
      And North can play "spring 5"

    Scenario: A discard does not delay the arming
      Given it is North's turn 3, in the end phase
      And North's hand is Pebble 1..7
      And North's traps are Snare (unarmed)
      And South's deck is Hound
      When North plays "end turn"
      And North plays "discard Pebble 1"
      And South plays "summon Hound"
      Then North can play "spring 1"

    Scenario: A trap stays unarmed to the end of its turn, and disarms no other
      Given it is North's turn 3, in the build phase
      And North's hand is Snare
      And North's traps are Pit
      When North plays "set Snare"
      And North plays "begin battle"
      And North plays "end battle"
      Then North's traps are Pit (not unarmed), Snare (unarmed)
      And North cannot play "spring 2", by SHARD-6.5 or SHARD-6.6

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
      And South's dust is either Thorns or empty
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
      And North plays "choose enemy trap 1", if it is listed
      Then North's field is Tempest Roc
      And South's traps are empty
      And South's dust is either Pit or empty
      And nothing else changed

    @SHARD-R1:one-from-5 @SHARD-R1:two-from-7 @SHARD-R4:attack-position @SHARD-R9:compulsory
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
      And South's dust is either Thorns or empty
      And nothing else changed

    Scenario: Whirlwind destroys a summon trap in the last place, in End
      Given the sample cards "Whirlwind"
      And it is South's turn 4, in the end phase
      And South's hand is Whirlwind
      And North's traps are Pit, _, _, _, Snare
      When South plays "cast Whirlwind on enemy trap 5"
      Then North's traps are Pit
      And North's dust is either Snare or empty
      And South's hand is empty
      And South's dust is Whirlwind
      And nothing else changed

    Scenario: Whirlwind destroys one of two copies, and none of its caster's
      Given the sample cards "Whirlwind"
      And it is North's turn 3, in the build phase
      And North's hand is Whirlwind
      And North's traps are Pit
      And South's traps are Pit, Pit
      When North plays "cast Whirlwind on enemy trap 1"
      Then South's traps are _, Pit
      And South's dust is either Pit or empty
      And North's traps are Pit

    Scenario: A destroyed trap is not there for the attack
      Given the sample cards "Whirlwind"
      And it is North's turn 3, in the build phase
      And North's hand is Whirlwind
      And North's field is Hound
      And South's traps are Pit
      When North plays "cast Whirlwind on enemy trap 1"
      And North plays "begin battle"
      And North plays "attack 1 directly"
      Then South's core is 6300
      And North must act

    Scenario: Tempest Roc destroys a trap when it is summoned, whatever it costs
      Given the sample cards "Tempest Roc"
      And it is South's turn 4, in the build phase
      And South's hand is Tempest Roc
      And South's field is Scout, Hound
      And South's traps are Thorns
      And North's traps are Pit, Thorns
      When South plays "summon Tempest Roc", if it is listed
      And South plays "summon Tempest Roc sacrificing 1", if it is listed
      And South plays "summon Tempest Roc sacrificing 1 2", if it is listed
      And South plays "choose enemy trap 2"
      Then North's traps are Pit
      And North's dust is either Thorns or empty
      And South's traps are Thorns

    Scenario: Tempest Roc arrives without a trap to destroy
      Given the sample cards "Tempest Roc"
      And it is North's turn 3, in the build phase
      And North's hand is Tempest Roc
      And North's field is Scout, Hound
      When North plays "summon Tempest Roc", if it is listed
      And North plays "summon Tempest Roc sacrificing 1", if it is listed
      And North plays "summon Tempest Roc sacrificing 1 2", if it is listed
      Then North's field has 1 of Tempest Roc
      And North can play "end turn"

    Scenario: The trap's owner does not choose for Tempest Roc
      Given the sample cards "Tempest Roc"
      And it is North's turn 3, in the build phase
      And North's field is Tempest Roc (face-down)
      And North's traps are Pit
      And South's traps are Pit, Thorns
      When North plays "flip 1"
      Then South cannot play "choose enemy trap 1", by SHARD-6.8 or SHARD-2.3 or SHARD-R9
