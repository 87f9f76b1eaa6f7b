@written
Feature: Shardbound: the End phase

  Background:
    Given the cards:
      | name         | power | guard |
      | Hound        | 1700  | 1000  |
      | Wall         | 500   | 2000  |
      | Scout        | 1000  | 800   |
      | Ogre         | 2000  | 1500  |
      | Pebble 1..70 | 100   | 100   |

  @SHARD-2.10
  Rule: Cards in the End phase

    Background:
      Given the cards:
        | name | kind  | trigger      | effects                              |
        | Bolt | spell |              | damage (target opponent, amount 600) |
        | Pit  | trap  | enemy-attack | destroy (target intruder)            |

    Scenario: A spell after the battle
      Given it is North's turn 3, in the battle phase
      And North's hand is Bolt
      When North plays "end battle"
      And North plays "cast Bolt"
      Then it is North's turn 3, in the end phase
      And South's core is 7400
      And North's hand is empty
      And North's dust is Bolt
      And nothing else changed

    @SHARD-R1:exact @SHARD-R3:creature-in-end @SHARD-R3:trap-in-end @SHARD-R4:no-choice @SHARD-R6:no-way-down @SHARD-R12:never-set
    Scenario: Everything that End offers
      Given it is North's turn 3, in the end phase
      And North's hand is Hound, Bolt, Pit
      And North's field is Scout, Wall (face-down)
      Then North can only play "summon Hound", "set Hound", "cast Bolt", "set Pit", "switch 1", "flip 2", "end turn"

    Scenario: A spell after an attack and a spell in Build
      Given it is South's turn 4, in the build phase
      And South's hand is 2 x Bolt
      And South's field is Hound
      When South plays "cast Bolt"
      And South plays "begin battle"
      And South plays "attack 1 directly"
      And South plays "end battle"
      And South plays "cast Bolt"
      Then North's core is 5100
      And it is South's turn 4, in the end phase

    @SHARD-R3:creature-in-end
    Scenario Outline: A <play> after the battle
      Given it is North's turn 3, in the battle phase
      And North's hand is Wall
      And North's field is Hound
      When North plays "attack 1 directly"
      And North plays "end battle"
      And North plays "<play> Wall"
      Then North's field has 1 of Wall
      And North's hand is empty
      And it is North's turn 3, in the end phase

      Examples:
        | play   |
        | summon |
        | set    |

    @SHARD-R3:trap-in-end
    Scenario: A trap after the battle
      Given it is South's turn 4, in the battle phase
      And South's hand is Pit
      When South plays "end battle"
      And South plays "set Pit"
      Then South's traps are Pit
      And South's hand is empty
      And it is South's turn 4, in the end phase
      And nothing else changed

  @SHARD-2.11
  Rule: The hand limit

    Background:
      Given the cards:
        | name | kind   | power | guard | recipe   |
        | Blob | fusion | 2200  | 2200  | any, any |
      And the cards:
        | name   | kind  | trigger      | effects                              |
        | Bolt   | spell |              | damage (target opponent, amount 600) |
        | Study  | spell |              | draw (target owner, amount 2)        |
        | Pit    | trap  | enemy-attack | destroy (target intruder)            |
        | Recall | spell |              | return (target creature)             |

    Scenario: Six cards are kept
      Given it is North's turn 3, in the end phase
      And North's hand is Pebble 1..6
      And South's deck is Hound
      When North plays "end turn"
      Then it is South's turn 4, in the build phase
      And South's hand is Hound
      And South's deck is empty
      And nothing else changed

    Scenario: The seventh card is discarded before the opponent draws
      Given it is North's turn 3, in the end phase
      And North's hand is Pebble 1..6, Wall
      And South's deck is Hound
      When North plays "end turn"
      Then North must act
      And nothing else changed
      When North plays "discard Wall"
      Then North's hand is Pebble 1..6, in any order
      And North's dust is Wall
      And it is South's turn 4, in the build phase
      And South's hand is Hound
      And South's deck is empty
      And nothing else changed

    Scenario: Nine cards take three discards
      Given it is South's turn 4, in the build phase
      And South's hand is 3 x Hound, 3 x Wall, 3 x Scout
      And North's deck is Ogre
      When South plays "end turn"
      And South plays "discard Hound" 2 times
      Then it is South's turn 4, in the end phase
      And South must act
      When South plays "discard Wall"
      Then South's hand is Hound, 2 x Wall, 3 x Scout, in any order
      And South's dust is 2 x Hound, Wall, in any order
      And it is North's turn 5, in the build phase

    Scenario: Nothing but a discard will do
      Given it is North's turn 3, in the end phase
      And North's hand is 3 x Hound, 3 x Wall, Bolt
      And North's field is Scout
      And North's deck is Ogre
      When North plays "end turn"
      Then North can only play "discard Hound", "discard Wall", "discard Bolt"
      And North cannot play "end turn", by SHARD-2.11
      And North cannot play "cast Bolt", by SHARD-2.11
      And North cannot play "discard Ogre", by SHARD-2.11 or SHARD-2.3
      And South cannot play "discard Hound", by SHARD-2.11 or SHARD-2.3

    Scenario: No discard before the turn is ended
      Given it is North's turn 3, in the end phase
      And North's hand is Pebble 1..7
      Then North cannot play "discard Pebble 1", by SHARD-2.11

    Scenario: Playing down to six avoids the discard
      Given it is North's turn 3, in the end phase
      And North's hand is Pebble 1..6, Bolt
      And South's deck is Hound
      When North plays "cast Bolt"
      And North plays "end turn"
      Then it is South's turn 4, in the build phase
      And North's hand is Pebble 1..6, in any order

    Scenario: Only the Binder whose turn ends discards
      Given it is North's turn 3, in the end phase
      And South's hand is Pebble 1..7
      And South's deck is Hound
      When North plays "end turn"
      Then it is South's turn 4, in the build phase
      And South's hand has 8 cards
      And South's dust is empty

    Scenario Outline: The limit holds on turn <turn>, ended in the <phase> phase
      Given it is North's turn <turn>, in the <phase> phase
      And North's hand is Pebble 1..8
      And South's deck is Hound
      When North plays "end turn"
      And North plays "discard Pebble 8"
      Then North must act
      When North plays "discard Pebble 1"
      Then North's hand is Pebble 2..7, in any order
      And South must act

      Examples:
        | turn | phase  |
        | 1    | build  |
        | 3    | battle |

    Scenario: Cards drawn in End count, and are kept until the turn ends
      Given it is North's turn 3, in the end phase
      And North's hand is Pebble 1..5, Study
      And North's deck is Hound, Wall
      And South's deck is Scout
      When North plays "cast Study"
      Then North's hand has 7 cards
      And North can play "end turn"
      When North plays "end turn"
      And North plays "discard Wall"
      Then North's hand is Pebble 1..5, Hound, in any order
      And South must act

    Scenario: A creature returns to a full hand
      Given it is North's turn 3, in the build phase
      And North's hand is Recall
      And South's hand is Pebble 1..6
      And South's field is Hound
      When North plays "cast Recall on enemy 1"
      Then South's hand is Pebble 1..6, Hound, in any order
      And North must act

    Scenario: Spells and traps count
      Given it is South's turn 4, in the end phase
      And South's hand is 3 x Bolt, 3 x Pit, Hound
      And North's deck is Scout
      When South plays "end turn"
      Then South can only play "discard Bolt", "discard Pit", "discard Hound"

    Scenario: Only the hand counts
      Given it is South's turn 4, in the end phase
      And South's hand is Pebble 1..6
      And South's field is Wall (face-down)
      And South's traps are Pit
      And South's fusion deck is Blob
      And North's deck is Scout
      When South plays "end turn"
      Then North must act
      And South's hand has 6 cards

    Scenario: The limit holds again on the next turn
      Given it is North's turn 3, in the end phase
      And North's hand is Pebble 1..7
      And North's deck is Hound
      And South's deck is Scout, Wall
      When North plays "end turn"
      And North plays "discard Pebble 7"
      And South plays "end turn"
      And North plays "end turn"
      And North plays "discard Hound"
      Then North's hand is Pebble 1..6, in any order
      And South must act
