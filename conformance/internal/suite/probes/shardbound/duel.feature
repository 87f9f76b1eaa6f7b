Feature: Shardbound: probes of Core, decks, hidden cards and conceding

  Background:
    Given the cards:
      | name         | power | guard | effects                         |
      | Hound        | 1700  | 1000  |                                 |
      | Wall         | 500   | 2000  |                                 |
      | Scout        | 1000  | 800   |                                 |
      | Medic        | 500   | 500   | heal (target owner, amount 500) |
      | Pebble 1..40 | 100   | 100   |                                 |
    And the cards:
      | name  | kind   | power | guard | recipe        |
      | Blob  | fusion | 2200  | 2200  | any, any      |
      | Hydra | fusion | 3000  | 2500  | any, any, any |
    And the cards:
      | name   | kind  | trigger      | effects                                                                 |
      | Pit    | trap  | enemy-attack | destroy (target intruder)                                               |
      | Snare  | trap  | enemy-summon | destroy (target intruder)                                               |
      | Blast  | spell |              | damage (target both, amount 1000)                                       |
      | Mend   | spell |              | heal (target owner, amount 500)                                         |
      | Recall | spell |              | return (target creature)                                                |
      | Duel   | spell |              | damage (target opponent, amount 500), damage (target owner, amount 500) |

  @SHARD-R17
  Rule: The ends of Core

    @probe:no-cap
    Scenario: Core can rise above 8000
      Given it is North's turn 3, in the build phase
      And North's hand is Mend
      And North's core is 7800
      When North plays "cast Mend"
      Then North's core is at least 8001

    @probe:no-cap
    Scenario: An On summon can raise Core above 8000
      Given it is South's turn 4, in the build phase
      And South's hand is Medic
      And South's core is 7800
      When South plays "summon Medic"
      Then South's core is at least 8001

    @probe:no-cap
    Scenario: Healing stops at 8000 Core
      Given the option "core_capped" is yes
      And it is North's turn 3, in the build phase
      And North's hand is Mend
      And North's core is 7800
      When North plays "cast Mend"
      Then North's core is 8000

    @probe:no-cap
    Scenario: An On summon heals no further than 8000 Core
      Given the option "core_capped" is yes
      And it is South's turn 4, in the build phase
      And South's hand is Medic
      And South's core is 7800
      When South plays "summon Medic"
      Then South's core is 8000

    @probe:stops-at-0
    Scenario: Core stops at 0
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's core is 100
      When North plays "attack 1 directly"
      Then South's core is 0

    @probe:stops-at-0
    Scenario: Core stops at 0 in a fight
      Given it is South's turn 4, in the battle phase
      And South's field is Hound
      And North's field is Scout
      And North's core is 100
      When South plays "attack 1 at 1"
      Then North's core is 0

    @probe:stops-at-0
    Scenario: Core goes below 0
      Given the option "core_below_zero" is yes
      And it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's core is 100
      When North plays "attack 1 directly"
      Then South's core is at most -1

    @probe:both-draw
    Scenario: One effect that empties both Cores draws the duel
      Given it is North's turn 3, in the build phase
      And North's hand is Blast
      And North's core is 1000
      And South's core is 1000
      When North plays "cast Blast"
      Then the game ends in a draw, by SHARD-R17

    @probe:at-once @SHARD-R22:printed-order
    Scenario: A loss ends the duel before a card's next effect
      Given it is North's turn 3, in the build phase
      And North's hand is Duel
      And South's core is 500
      When North plays "cast Duel"
      Then North's core is 8000

    @probe:last-spell-spent
    Scenario: The spell that ends the duel still goes to the Dust
      Given it is North's turn 3, in the build phase
      And North's hand is Blast
      And South's core is 1000
      When North plays "cast Blast"
      Then North's dust has 1 of Blast

    @probe:last-trap-spent
    Scenario: The trap that ends the duel still goes to the Dust
      Given the cards:
        | name   | kind | trigger      | effects                              |
        | Thorns | trap | enemy-attack | damage (target opponent, amount 400) |
      And it is North's turn 3, in the battle phase
      And North's field is Hound
      And North's core is 400
      And South's traps are Thorns
      When North plays "attack 1 directly"
      And South plays "spring 1"
      Then South's dust has 1 of Thorns

  @SHARD-R18
  Rule: Copies and collections

    @probe:fusion-copies
    Scenario: The copy limit covers the Fusion Deck
      Given North brings:
        | main   | Pebble 1..30 |
        | fusion | 4 x Blob     |
      Then what North brings breaks SHARD-R18

    @probe:fusion-copies
    Scenario: The copy limit covers a Fusion Deck of several cards
      Given South brings:
        | main   | Pebble 1..35    |
        | fusion | Hydra, 6 x Blob |
      Then what South brings breaks SHARD-R18

    @probe:each-copy
    Scenario: Each copy in a deck must be owned
      Given North brings:
        | main | Pebble 1..30, 2 x Hound |
      And North owns Pebble 1..30, Hound
      Then what North brings breaks SHARD-9.4

  @SHARD-R19
  Rule: What each Binder sees

    @probe:hand-hidden
    Scenario: A hand is hidden from the opponent
      Given it is North's turn 3, in the build phase
      And North's hand is Hound
      Then South does not see Hound

    @probe:hand-hidden
    Scenario: A hand is hidden from the opponent, from the other seat
      Given it is South's turn 4, in the build phase
      And South's hand is Hound
      Then North does not see Hound

    @probe:deck-hidden
    Scenario: A deck is hidden from the opponent
      Given it is North's turn 3, in the build phase
      And North's deck is Hound
      Then South does not see Hound

    @probe:fusion-deck-hidden
    Scenario: A Fusion Deck is hidden from the opponent
      Given it is North's turn 3, in the build phase
      And North's fusion deck is Blob
      Then South does not see Blob

    @probe:fusion-deck-hidden
    Scenario: A Fusion Deck is hidden from the opponent, from the other seat
      Given it is South's turn 4, in the build phase
      And South's fusion deck is Blob
      Then North does not see Blob

    @probe:dust-public
    Scenario: The Dust is public
      Given it is North's turn 3, in the build phase
      And North's dust is Hound
      Then South sees Hound

    @probe:dust-public
    Scenario: The Dust is public, from the other seat
      Given it is South's turn 4, in the build phase
      And South's dust is Hound
      Then North sees Hound

    @probe:returned-unseen @SHARD-R12:set-chosen @SHARD-R19:hand-hidden
    Scenario: A set creature that is returned to the hand is not shown
      Given it is North's turn 3, in the build phase
      And North's hand is Recall
      And South's field is Wall (face-down)
      When North plays "cast Recall on enemy 1"
      Then North does not see Wall

    @probe:asked-if-able
    Scenario: A Binder is asked about a trap only if one can spring
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are Snare
      When North plays "attack 1 directly"
      Then North must act

    @probe:asked-if-able
    Scenario: A Binder is asked about a summon only if a trap can spring
      Given it is South's turn 4, in the build phase
      And South's hand is Hound
      And North's traps are Pit
      When South plays "summon Hound"
      Then South must act

    @probe:shuffled
    Scenario Outline: Decks start shuffled
      # An unshuffled hand has the first card or the last. A fair shuffle fails every row less than once in a million times.
      Given both bring:
        | main | Pebble 1..40 |
      When the game starts with seed <seed>
      Then North's hand has 0 of Pebble 1, Pebble 40

      Examples:
        | seed |
        | 1    |
        | 3    |
        | 4    |
        | 5    |
        | 6    |
        | 9    |
        | 10   |
        | 11   |
        | 13   |
        | 16   |

    @probe:ranges
    Scenario: The preview of an attack on a set creature gives each range of Guard
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Wall (face-down)
      Then North's preview of "attack 1 at 1" is:
        | attacker falls |
        | no             |
        | no             |
        | no             |

    @probe:ranges
    Scenario: The preview of an attack on a set creature gives each range of Guard, from the other seat
      Given it is South's turn 4, in the battle phase
      And South's field is Hound
      And North's field is Wall (face-down)
      Then South's preview of "attack 1 at 1" is:
        | attacker falls |
        | no             |
        | no             |
        | no             |

    @probe:traps-ignored
    Scenario: A preview takes no account of traps
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Scout
      And South's traps are Pit
      Then North's preview of "attack 1 at 1" is:
        | attacker falls |
        | no             |

  @SHARD-R20
  Rule: Conceding

    @probe:concede
    Scenario: A Binder may concede
      Given it is North's turn 3, in the build phase
      When North plays "concede"
      Then South wins, by SHARD-R20

    @probe:concede
    Scenario: A Binder may concede, from the other seat
      Given it is South's turn 4, in the build phase
      When South plays "concede"
      Then North wins, by SHARD-R20

    @probe:any-time
    Scenario: A Binder may concede while the opponent is to act
      Given it is North's turn 3, in the build phase
      When South plays "concede"
      Then North wins, by SHARD-R20

    @probe:any-time
    Scenario: A Binder may concede while the opponent is to act, from the other seat
      Given it is South's turn 4, in the build phase
      When North plays "concede"
      Then South wins, by SHARD-R20
