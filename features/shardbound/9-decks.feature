@written
Feature: Shardbound: decks

  Background:
    Given the cards:
      | name         | power | guard |
      | Hound        | 1700  | 1000  |
      | Wall         | 500   | 2000  |
      | Pebble 1..41 | 100   | 100   |

  @SHARD-9.1
  Rule: The size of the main deck

    Background:
      Given the cards:
        | name | kind  | trigger      | effects                              |
        | Bolt | spell |              | damage (target opponent, amount 600) |
        | Pit  | trap  | enemy-attack | destroy (target intruder)            |

    Scenario Outline: <size> cards are allowed
      Given North brings:
        | main | Pebble 1..<size> |
      Then what North brings is legal

      Examples:
        | size |
        | 30   |
        | 31   |
        | 39   |
        | 40   |

    Scenario Outline: <size> cards are refused
      Given South brings:
        | main | <cards> |
      Then what South brings breaks SHARD-9.1

      Examples:
        | size | cards        |
        | 0    | empty        |
        | 29   | Pebble 1..29 |
        | 41   | Pebble 1..41 |

    Scenario: Copies, spells and traps all count
      Given North brings:
        | main | Pebble 1..24, 3 x Bolt, 3 x Pit |
      Then what North brings is legal

    Scenario: Copies count toward the most as well
      Given North brings:
        | main | Pebble 1..35, 3 x Bolt, 3 x Hound |
      Then what North brings breaks SHARD-9.1

  @SHARD-9.2
  Rule: Three copies

    Background:
      Given the cards:
        | name | kind   | power | guard | recipe   |
        | Blob | fusion | 2200  | 2200  | any, any |
      And the cards:
        | name | kind  | trigger      | effects                              |
        | Bolt | spell |              | damage (target opponent, amount 600) |
        | Pit  | trap  | enemy-attack | destroy (target intruder)            |

    Scenario: Three copies each of several cards
      Given North brings:
        | main | Pebble 1..24, 3 x Hound, 3 x Wall |
      Then what North brings is legal

    Scenario Outline: A fourth <card>, wherever it lies in the deck
      Given North brings:
        | main | 2 x <card>, Pebble 1..30, 2 x <card> |
      Then what North brings breaks SHARD-9.2

      Examples:
        | card  |
        | Hound |
        | Bolt  |
        | Pit   |

    Scenario: A deck can break two rules at once
      Given North brings:
        | main | 4 x Hound |
      Then what North brings breaks SHARD-9.1, SHARD-9.2

    Scenario: A fourth copy in a row, at the end of a full deck
      Given South brings:
        | main | Pebble 1..36, 4 x Wall |
      Then what South brings breaks SHARD-9.2

    @SHARD-R18:fusion-copies
    Scenario: A fourth copy of a Fusion creature
      Given North brings:
        | main   | Pebble 1..30 |
        | fusion | 4 x Blob     |
      Then what North brings breaks SHARD-R18

    Scenario: Owning a fourth copy does not allow it
      Given North brings:
        | main | Pebble 1..30, 4 x Hound |
      And North owns Pebble 1..30, 4 x Hound
      Then what North brings breaks SHARD-9.2

  @SHARD-9.3
  Rule: The size of the Fusion Deck

    Background:
      Given the cards:
        | name         | kind   | power | guard | recipe                  |
        | Chimera      | fusion | 2500  | 2100  | Hound, Wall             |
        | Blob         | fusion | 2200  | 2200  | any, any                |
        | Hydra        | fusion | 3000  | 2500  | any, any, any           |
        | Titan        | fusion | 4000  | 4000  | any, any, any, any, any |
        | Fusion 1..11 | fusion | 2000  | 2000  | any, any                |
      And the cards:
        | name | kind  | effects                              |
        | Bolt | spell | damage (target opponent, amount 600) |

    Scenario: Ten Fusion creatures on top of forty cards
      Given North brings:
        | main   | Pebble 1..40                            |
        | fusion | 3 x Blob, 3 x Hydra, 3 x Titan, Chimera |
      Then what North brings is legal

    Scenario: Eleven are too many
      Given North brings:
        | main   | Pebble 1..30                                |
        | fusion | 3 x Blob, 3 x Hydra, 3 x Titan, 2 x Chimera |
      Then what North brings breaks SHARD-9.3

    Scenario: Fusion creatures do not fill up a short main deck
      Given North brings:
        | main   | Pebble 1..29 |
        | fusion | Blob         |
      Then what North brings breaks SHARD-9.1

    Scenario: A Fusion creature has no place in the main deck
      Given North brings:
        | main | Pebble 1..30, Blob |
      Then what North brings breaks SHARD-7.1

    Scenario Outline: <card> has no place in the Fusion Deck
      Given North brings:
        | main   | Pebble 1..30 |
        | fusion | Blob, <card> |
      Then what North brings breaks SHARD-7.1

      Examples:
        | card  |
        | Hound |
        | Bolt  |

    Scenario: Eleven different ones are too many
      Given South brings:
        | main   | Pebble 1..30 |
        | fusion | Fusion 1..11 |
      Then what South brings breaks SHARD-9.3

  @SHARD-9.4
  Rule: Only your own cards

    Background:
      Given the cards:
        | name | kind   | power | guard | recipe   |
        | Blob | fusion | 2200  | 2200  | any, any |
      And the cards:
        | name | kind  | trigger      | effects                              |
        | Bolt | spell |              | damage (target opponent, amount 600) |
        | Pit  | trap  | enemy-attack | destroy (target intruder)            |

    Scenario Outline: A deck with two Hounds, from a collection with <owned>
      Given North brings:
        | main | Pebble 1..30, 2 x Hound |
      And North owns Pebble 1..30, <owned>
      Then what North brings <verdict>

      Examples:
        | owned           | verdict  |
        | 3 x Hound, Wall | is legal |
        | 2 x Hound       | is legal |

      @SHARD-R18:each-copy
      Examples:
        | owned | verdict          |
        | Hound | breaks SHARD-9.4 |

      Examples:
        | owned    | verdict          |
        | 2 x Wall | breaks SHARD-9.4 |

    Scenario: The Fusion Deck must be owned too
      Given South brings:
        | main   | Pebble 1..30 |
        | fusion | Blob         |
      And South owns Pebble 1..30
      Then what South brings breaks SHARD-9.4

    Scenario: An owned Fusion creature is allowed
      Given South brings:
        | main   | Pebble 1..30 |
        | fusion | Blob         |
      And South owns Pebble 1..30, Blob
      Then what South brings is legal

    Scenario Outline: <card> must be owned too
      Given North brings:
        | main | <card>, Pebble 1..30 |
      And North owns Pebble 1..30
      Then what North brings breaks SHARD-9.4

      Examples:
        | card |
        | Bolt |
        | Pit  |
