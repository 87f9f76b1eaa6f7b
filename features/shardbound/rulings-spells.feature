Feature: Shardbound: rulings on spells

  Background:
    Given the cards:
      | name  | power | guard |
      | Hound | 1700  | 1000  |
      | Wall  | 500   | 2000  |
      | Scout | 1000  | 800   |
      | Wisp  | 0     | 0     |
      | Rival | 1700  | 1900  |

  @SHARD-R12
  Rule: Spells take no place and reveal nothing

    Background:
      Given the cards:
        | name   | kind  | trigger      | effects                                                |
        | Bolt   | spell |              | damage (target opponent, amount 600)                   |
        | Weaken | spell |              | power (target enemy-creature, amount -600)             |
        | Mist   | spell |              | power (target enemy-creatures, amount -400, this turn) |
        | Pit    | trap  | enemy-attack | destroy (target intruder)                              |
        | Thorns | trap  | enemy-attack | damage (target opponent, amount 400)                   |

    Scenario: A spell cannot be set
      Given it is North's turn 3, in the build phase
      And North's hand is Bolt
      Then North cannot play "set Bolt", by SHARD-R12
      And North can only play "cast Bolt", "begin battle", "end turn"

    Scenario: A full trap zone does not stop a spell
      Given it is North's turn 3, in the build phase
      And North's hand is Bolt
      And North's traps are 3 x Pit, 2 x Thorns
      When North plays "cast Bolt"
      Then South's core is 7400
      And North's hand is empty
      And North's dust is Bolt
      And nothing else changed

    @SHARD-R10:floored-once @SHARD-R19
    Scenario: A set creature can be weakened, and stays hidden
      Given it is North's turn 3, in the build phase
      And North's hand is Weaken
      And South's field is Wisp (face-down)
      When North plays "cast Weaken on enemy 1"
      Then South's field is Wisp (face-down, power change -600)
      And North does not see Wisp

    @SHARD-R19
    Scenario: A group of set creatures can be weakened, and stays hidden
      Given it is North's turn 3, in the build phase
      And North's hand is Mist
      And South's field is Hound (face-down), Scout
      When North plays "cast Mist"
      Then South's field is Hound (face-down, turn change -400), Scout (turn change -400)
      And North does not see Hound

    Scenario: A destroyed trap lies in its owner's Dust
      Given the sample cards "Whirlwind"
      And it is North's turn 3, in the build phase
      And North's hand is Whirlwind
      And South's traps are Pit, Thorns
      When North plays "cast Whirlwind on enemy trap 2"
      Then South's dust is Thorns
      And North's dust is Whirlwind

  @SHARD-R16
  Rule: The answers to walls

    @SHARD-R12:set-in-group @SHARD-R12:set-power
    Scenario: Earthquake destroys every enemy defender
      Given the sample cards "Earthquake"
      And it is North's turn 3, in the build phase
      And North's hand is Earthquake
      And North's field is Rival (defense)
      And South's field is Wall (defense), Hound, Scout (face-down)
      When North plays "cast Earthquake"
      Then South's field is _, Hound
      And South's dust is Wall, Scout, in any order
      And North's hand is empty
      And North's dust is Earthquake
      And nothing else changed

    @SHARD-R12:never-set @SHARD-R12:set-chosen
    Scenario: Shield Crush destroys one
      Given the sample cards "Shield Crush"
      And it is North's turn 3, in the build phase
      And North's hand is Shield Crush
      And South's field is Wall (defense), Hound, Scout (face-down)
      Then North can only play "cast Shield Crush on enemy 1", "cast Shield Crush on enemy 3", "begin battle", "end turn"
      When North plays "cast Shield Crush on enemy 1"
      Then South's field is _, Hound, Scout (face-down)
      And South's dust is Wall
      And North's hand is empty
      And North's dust is Shield Crush
      And nothing else changed

    Scenario: Undertow returns one creature
      Given the sample cards "Undertow"
      And it is South's turn 4, in the build phase
      And South's hand is Undertow
      And South's field is Scout
      And North's field is Wall (defense), Hound
      Then South can play "cast Undertow on own 1"
      When South plays "cast Undertow on enemy 1"
      Then North's field is _, Hound
      And North's hand is Wall
      And South's hand is empty
      And South's dust is Undertow
      And nothing else changed

    @SHARD-R12:set-chosen @SHARD-R22:chosen-once
    Scenario Outline: Wither drags a wall in <position> position into the open
      Given the sample cards "Wither"
      And it is North's turn 3, in the build phase
      And North's hand is Wither
      And North's field is Hound
      And South's field is Rival (<position>)
      When North plays "cast Wither on enemy 1"
      Then South's field is Rival (power change -500)
      And North's hand is empty
      And North's dust is Wither
      And nothing else changed
      When North plays "begin battle"
      And North plays "attack 1 at 1"
      Then South's core is 7500

      Examples:
        | position  |
        | defense   |
        | face-down |

    @SHARD-R12:never-set
    Scenario: Without a defender only Undertow can be cast
      Given the sample cards "Earthquake, Shield Crush, Undertow, Wither"
      And it is North's turn 3, in the build phase
      And North's hand is Earthquake, Shield Crush, Undertow, Wither
      And South's field is Hound
      Then North can only play "cast Undertow on enemy 1", "begin battle", "end turn"
      And North cannot play "cast Earthquake", by SHARD-6.3
      And North cannot play "cast Wither on enemy 1", by SHARD-6.3 or SHARD-R21

  @SHARD-R24
  Rule: What is always there to affect

    Background:
      Given the cards:
        | name    | kind  | effects                                                |
        | Study   | spell | draw (target owner, amount 2)                          |
        | Lecture | spell | draw (target opponent, amount 2)                       |
        | Weaken  | spell | power (target enemy-creature, amount -600)             |
        | Mend    | spell | heal (target owner, amount 500)                        |
        | Mist    | spell | power (target enemy-creatures, amount -400, this turn) |

    Scenario Outline: A draw that the deck cannot supply may be cast
      Given it is North's turn 3, in the build phase
      And North's hand is Study, Lecture
      And North's deck is <deck>
      And South's deck is <deck>
      Then North can play "cast Study"
      And North can play "cast Lecture"

      Examples:
        | deck  |
        | Hound |
        | empty |

    Scenario: Healing may be cast on a Binder who has lost nothing
      Given it is North's turn 3, in the build phase
      And North's hand is Mend
      Then North can play "cast Mend"

    Scenario: A Power of 0 may be lowered
      Given it is North's turn 3, in the build phase
      And North's hand is Weaken, Mist
      And South's field is Wisp
      Then North can play "cast Weaken on enemy 1"
      And North can play "cast Mist"
