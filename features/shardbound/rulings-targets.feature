Feature: Shardbound: rulings on targets and on several effects

  Background:
    Given the cards:
      | name  | power | guard |
      | Hound | 1700  | 1000  |
      | Wall  | 500   | 2000  |
      | Scout | 1000  | 800   |
      | Ogre  | 2000  | 1500  |
      | Rival | 1700  | 1900  |

  @SHARD-R21
  Rule: Chosen targets

    Background:
      Given the cards:
        | name    | kind   | power | guard | recipe      | effects                                                          |
        | Reaper  |        | 1100  | 900   |             | destroy (target enemy-creature), heal (target owner, amount 400) |
        | Chimera | fusion | 2500  | 2100  | Hound, Wall |                                                                  |
        | Blob    | fusion | 2200  | 2200  | any, any    |                                                                  |
      And the cards:
        | name     | kind  | trigger      | effects                                                                       |
        | Bolt     | spell |              | damage (target opponent, amount 600)                                          |
        | Sharpen  | spell |              | power (target own-creature, amount 500)                                       |
        | Rally    | spell |              | power (target own-creatures, amount 400, this turn)                           |
        | Drain    | spell |              | destroy (target enemy-creature), heal (target owner, amount 400)              |
        | Pit      | trap  | enemy-attack | destroy (target intruder)                                                     |
        | Rites    | trap  | enemy-attack | revive (target strongest)                                                     |
        | Sabotage | trap  | enemy-attack | destroy (target enemy-trap)                                                   |
        | Toll     | trap  | enemy-attack | power (target own-creature, amount 700), damage (target opponent, amount 400) |
        | Snare    | trap  | enemy-summon | destroy (target intruder)                                                     |

    @SHARD-R12:never-set @SHARD-R12:set-chosen @SHARD-R12:set-power
    Scenario Outline: The choices for <target>
      Given the cards:
        | name | kind  |
        | Hex  | spell |
      And the effects:
        | card | do    | target   | amount |
        | Hex  | power | <target> | -100   |
      And it is North's turn 3, in the build phase
      And North's hand is Hex
      And North's field is Hound (arrived), Chimera (arrived)
      And South's field is Blob, Wall (defense), Scout (face-down)
      Then North can only play <choices>, "begin battle", "end turn"

      Examples:
        | target         | choices                                                                                                       |
        | creature       | "cast Hex on own 1", "cast Hex on own 2", "cast Hex on enemy 1", "cast Hex on enemy 2", "cast Hex on enemy 3" |
        | own-creature   | "cast Hex on own 1", "cast Hex on own 2"                                                                      |
        | enemy-creature | "cast Hex on enemy 1", "cast Hex on enemy 2", "cast Hex on enemy 3"                                           |
        | enemy-defender | "cast Hex on enemy 2", "cast Hex on enemy 3"                                                                  |
        | own-fusion     | "cast Hex on own 2"                                                                                           |

    Scenario: A target that exists must be named
      Given it is North's turn 3, in the build phase
      And North's hand is Sharpen
      And North's field is Hound
      Then North can play "cast Sharpen on own 1"
      And North cannot play "cast Sharpen", by SHARD-R21

    Scenario: The target must fit
      Given it is North's turn 3, in the build phase
      And North's hand is Sharpen
      And North's field is Hound
      And South's field is Scout
      Then North cannot play "cast Sharpen on enemy 1", by SHARD-R21 or SHARD-6.3
      And North cannot play "cast Sharpen on own 2", by SHARD-R21 or SHARD-6.3
      And North cannot play "cast Sharpen for Hound", by SHARD-R21

    Scenario: A spell without a chosen target takes none
      Given it is North's turn 3, in the build phase
      And North's hand is Bolt, Rally
      And North's field is Hound
      Then North cannot play "cast Bolt on own 1", by SHARD-R21
      And North cannot play "cast Rally on own 1", by SHARD-R21
      And North cannot play "cast Bolt for Hound", by SHARD-R21

    @SHARD-R12:never-set
    Scenario: A second effect does not excuse a missing target
      Given it is North's turn 3, in the build phase
      And North's hand is Drain
      Then North cannot play "cast Drain", by SHARD-R21 or SHARD-6.3
      And North can only play "begin battle", "end turn"

    Scenario: With its target, the whole spell happens
      Given it is North's turn 3, in the build phase
      And North's hand is Drain
      And North's core is 5000
      And South's field is Hound
      When North plays "cast Drain on enemy 1"
      Then South's field is empty
      And South's dust is Hound
      And North's core is 5400
      And North's hand is empty
      And North's dust is Drain
      And nothing else changed

    @SHARD-R4:attack-position @SHARD-R9
    Scenario: An On summon without its target skips its other effects too
      Given it is North's turn 3, in the build phase
      And North's hand is Reaper
      And North's core is 5000
      When North plays "summon Reaper"
      Then North's field is Reaper
      And North's hand is empty
      And nothing else changed

    @SHARD-R7:goes-on
    Scenario: A trap without a target may be sprung, to no effect
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are Toll
      When North plays "attack 1 directly"
      Then South can only play "spring 1", "decline"
      When South plays "spring 1"
      Then South's core is 6300
      And South's traps are empty
      And South's dust is Toll
      And nothing else changed

    @SHARD-R7:goes-on
    Scenario: A trap with a target must name it
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Wall (defense)
      And South's traps are Toll
      When North plays "attack 1 at 1"
      Then South can only play "spring 1 on own 1", "decline"
      And South cannot play "spring 1", by SHARD-R21
      And South cannot play "spring 1 on enemy 1", by SHARD-R21
      When South plays "spring 1 on own 1"
      Then North's core is 7300
      And South's field is Wall (defense, power change 700)

    @SHARD-R7:goes-on
    Scenario: A trap that revives may be sprung over an empty Dust
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are Rites
      When North plays "attack 1 directly"
      And South plays "spring 1"
      Then South's core is 6300
      And South's traps are empty
      And South's dust is Rites
      And nothing else changed

    @SHARD-R7:goes-on @SHARD-R12:trap-to-dust
    Scenario: A trap may choose an enemy trap
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And North's traps are Pit, Snare
      And South's traps are Sabotage
      When North plays "attack 1 directly"
      Then South can only play "spring 1 on enemy trap 1", "spring 1 on enemy trap 2", "decline"
      When South plays "spring 1 on enemy trap 1"
      Then North's traps are _, Snare
      And North's dust is Pit
      And South's core is 6300
      And South's traps are empty
      And South's dust is Sabotage
      And nothing else changed

  @SHARD-R22
  Rule: Several effects, and groups

    Background:
      Given the cards:
        | name   | power | guard | effects                           |
        | Hermit | 900   | 900   | damage (target owner, amount 300) |
      And the cards:
        | name     | kind  | trigger      | effects                                                                         |
        | Taunt    | spell |              | to-attack (target creature)                                                     |
        | Lull     | spell |              | to-defense (target creature)                                                    |
        | Uproar   | spell |              | to-attack (target all-creatures)                                                |
        | Hush     | spell |              | to-defense (target all-creatures)                                               |
        | Tremor   | spell |              | destroy (target enemy-defenders), damage (target opponent, amount 200)          |
        | Gamble   | spell |              | damage (target owner, amount 500), heal (target owner, amount 2000)             |
        | Bargain  | spell |              | heal (target owner, amount 2000), damage (target owner, amount 500)             |
        | Topple   | spell |              | to-defense (target enemy-creatures), destroy (target enemy-defenders)           |
        | Expose   | spell |              | to-attack (target enemy-defenders), power (target enemy-defenders, amount -300) |
        | Goad     | spell |              | to-attack (target enemy-creature), power (target enemy-creature, amount -300)   |
        | Overkill | spell |              | return (target enemy-creature), destroy (target enemy-creature)                 |
        | Rouse    | spell |              | revive (target strongest), power (target own-creatures, amount 100)             |
        | Wave     | trap  | enemy-attack | return (target enemy-attackers)                                                 |
        | Lure     | spell |              | to-attack (target enemy-defender), power (target enemy-defender, amount -300)   |
        | Flare    | spell |              | revive (target strongest), damage (target opponent, amount 500)                 |

    @SHARD-R12:set-in-group @SHARD-R12:set-power
    Scenario Outline: The group <target>
      Given the cards:
        | name | kind  | effects                   |
        | Hex  | spell | destroy (target <target>) |
      And it is South's turn 4, in the build phase
      And South's hand is Hex
      And South's field is Ogre, Rival (defense)
      And North's field is Hound, Wall (defense), Scout (face-down)
      When South plays "cast Hex"
      Then South's field is <South>
      And North's field is <North>

      Examples:
        | target          | South                 | North                                    |
        | all-creatures   | empty                 | empty                                    |
        | own-creatures   | empty                 | Hound, Wall (defense), Scout (face-down) |
        | enemy-creatures | Ogre, Rival (defense) | empty                                    |
        | enemy-defenders | Ogre, Rival (defense) | Hound                                    |
        | enemy-attackers | Ogre, Rival (defense) | _, Wall (defense), Scout (face-down)     |

    @SHARD-R7:trap-before-fight
    Scenario: A trap's group is seen from its owner's side
      Given it is North's turn 3, in the battle phase
      And North's field is Hound, Wall (defense), Ogre
      And South's field is Scout
      And South's traps are Wave
      When North plays "attack 1 at 1"
      And South plays "spring 1"
      Then North's field is _, Wall (defense)
      And North's hand is Hound, Ogre, in any order
      And South's traps are empty
      And South's dust is Wave
      And nothing else changed

    Scenario: Healing before damage saves the caster
      Given it is North's turn 3, in the build phase
      And North's hand is Bargain
      And North's core is 500
      When North plays "cast Bargain"
      Then North's core is 2000
      And the game goes on

    @SHARD-R17
    Scenario: Damage before healing does not
      Given it is North's turn 3, in the build phase
      And North's hand is Gamble
      And North's core is 500
      When North plays "cast Gamble"
      Then North's core is 0
      And South wins, by SHARD-1.2

    Scenario: A group takes in what an earlier effect moved into it
      Given it is North's turn 3, in the build phase
      And North's hand is Topple
      And South's field is Hound, Scout
      When North plays "cast Topple"
      Then South's field is empty
      And South's dust is Hound, Scout, in any order
      And North's hand is empty
      And North's dust is Topple
      And nothing else changed

    Scenario: A group leaves out what an earlier effect moved out of it
      Given it is North's turn 3, in the build phase
      And North's hand is Expose
      And South's field is Wall (defense)
      When North plays "cast Expose"
      Then South's field is Wall
      And North's hand is empty
      And North's dust is Expose
      And nothing else changed

    @SHARD-R14
    Scenario: A revived creature is in the next effect's group
      Given it is North's turn 3, in the build phase
      And North's hand is Rouse
      And North's field is Scout
      And North's dust is Hound
      When North plays "cast Rouse for Hound"
      Then North's field is Scout (power change 100), Hound (power change 100)
      And North's hand is empty
      And North's dust is Rouse
      And nothing else changed

    Scenario: A chosen creature that has left is out of reach
      Given it is North's turn 3, in the build phase
      And North's hand is Overkill
      And South's field is Hound, Scout
      When North plays "cast Overkill on enemy 1"
      Then South's field is _, Scout
      And South's hand is Hound
      And North's hand is empty
      And North's dust is Overkill
      And nothing else changed

    Scenario: One effect with something to affect is enough
      Given it is North's turn 3, in the build phase
      And North's hand is Tremor
      When North plays "cast Tremor"
      Then South's core is 7800
      And North's hand is empty
      And North's dust is Tremor
      And nothing else changed

    @SHARD-R12:never-set @SHARD-R12:set-chosen
    Scenario: A creature is not forced into the position it has
      Given it is North's turn 3, in the build phase
      And North's hand is Taunt, Lull
      And South's field is Hound, Wall (defense), Scout (face-down)
      Then North can only play "cast Lull on enemy 1", "cast Taunt on enemy 2", "cast Taunt on enemy 3", "begin battle", "end turn"
      And North cannot play "cast Taunt on enemy 1", by SHARD-6.3 or SHARD-R22 or SHARD-R21
      And North cannot play "cast Lull on enemy 3", by SHARD-6.3 or SHARD-R22 or SHARD-R21

    Scenario: A creature is a fit choice if any of the effects would affect it
      Given it is North's turn 3, in the build phase
      And North's hand is Goad
      And South's field is Hound
      When North plays "cast Goad on enemy 1"
      Then South's field is Hound (power change -300)
      And North's hand is empty
      And North's dust is Goad
      And nothing else changed

    Scenario Outline: <spell> finds everyone in position already
      Given it is North's turn 3, in the build phase
      And North's hand is <spell>
      And North's field is <North>
      And South's field is <South>
      Then North cannot play "cast <spell>", by SHARD-6.3 or SHARD-R22

      Examples:
        | spell  | North           | South             |
        | Uproar | Hound           | Scout             |
        | Hush   | Hound (defense) | Scout (face-down) |

    Scenario: Forcing everyone into defense leaves a set creature hidden
      Given it is North's turn 3, in the build phase
      And North's hand is Hush
      And North's field is Hound
      And South's field is Scout (face-down), Ogre
      When North plays "cast Hush"
      Then North's field is Hound (defense)
      And South's field is Scout (face-down), Ogre (defense)
      And North's hand is empty
      And North's dust is Hush
      And nothing else changed

    @SHARD-R12:set-in-group @SHARD-R12:set-power
    Scenario: Forcing everyone into attack position
      Given it is North's turn 3, in the build phase
      And North's hand is Uproar
      And North's field is Hound (defense)
      And South's field is Scout (face-down), Ogre
      When North plays "cast Uproar"
      Then North's field is Hound
      And South's field is Scout, Ogre
      And North's hand is empty
      And North's dust is Uproar
      And nothing else changed

    Scenario: A summon's effect waits until the card is done
      Given it is North's turn 3, in the build phase
      And North's hand is Flare
      And North's dust is Hermit
      And North's core is 300
      And South's core is 500
      When North plays "cast Flare for Hermit"
      Then North wins, by SHARD-1.2
      And North's core is 300

    Scenario: A chosen creature stays chosen after an effect has moved it
      Given it is North's turn 3, in the build phase
      And North's hand is Lure
      And South's field is Wall (defense)
      When North plays "cast Lure on enemy 1"
      Then South's field is Wall (power change -300)
