@written
Feature: Wyrdstone: the deck

  Background:
    # Decks have at least 4 Neutral scrolls, which suits an engine that takes Neutral for a sixth element.
    Given the cards:
      | name        | element | cost | attack | health |
      | Wall        | earth   | 2    | 0      | 20     |
      | Boar        | earth   | 2    | 2      | 9      |
      | Flame 1..21 | fire    | 1    | 1      | 1      |
      | Wave 1..21  | water   | 1    | 1      | 1      |
      | Gust 1..21  | air     | 1    | 1      | 1      |
      | Stone 1..21 | earth   | 1    | 1      | 1      |
      | Bone 1..21  | death   | 1    | 1      | 1      |
      | Prism 1..21 | neutral | 1    | 1      | 1      |

  @WYRD-1.4
  Rule: The size of the deck

    Scenario: 30 scrolls are a deck
      Given North brings:
        | school  | fire                                                                |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      Then what North brings is legal

    Scenario: A deck of scrolls that its mage owns
      Given North brings:
        | school  | fire                                                                |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      And North owns Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5
      Then what North brings is legal

    Scenario: A deck with one scroll that its mage does not own
      Given North brings:
        | school  | fire                                                                |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      And North owns Flame 2..6, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5
      Then what North brings breaks WYRD-1.4

    Scenario: 29 scrolls are too few
      Given South brings:
        | school  | fire                                                                |
        | scrolls | Flame 1..4, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      Then what South brings breaks WYRD-1.4

    Scenario: 31 scrolls are too many without a purchase
      Given North brings:
        | school  | fire                                                                |
        | scrolls | Flame 1..6, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      Then what North brings breaks WYRD-1.4

    Scenario: A purchase makes room for the 31st
      Given North brings:
        | school   | fire                                                                |
        | capacity | 31                                                                  |
        | scrolls  | Flame 1..6, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      Then what North brings is legal

    Scenario: A purchase of one does not make room for two
      Given North brings:
        | school   | fire                                                                |
        | capacity | 31                                                                  |
        | scrolls  | Flame 1..7, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      Then what North brings breaks WYRD-1.4

    @WYRD-R11:neutral-apart
    Scenario: The largest deck has 120 scrolls
      Given both bring:
        | school   | fire                                                                      |
        | capacity | 120                                                                       |
        | scrolls  | Flame 1..20, Wave 1..20, Gust 1..20, Stone 1..20, Bone 1..20, Prism 1..20 |
      Then what North brings is legal
      When the game starts
      Then North's scrolls has 120 cards

    @WYRD-R11:capacity-checked
    Scenario Outline: No mage has a capacity of <capacity>
      Given North brings:
        | school   | fire                                                                |
        | capacity | <capacity>                                                          |
        | scrolls  | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      Then what North brings breaks WYRD-R11

      Examples:
        | capacity |
        | 29       |
        | 121      |

    Scenario: Every scroll is in the Spellbook
      Given North brings:
        | school    | fire                                                                      |
        | spellbook | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5, Wall |
        | scrolls   | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5       |
      Then what North brings is legal

    Scenario: One scroll is not in the Spellbook
      Given North brings:
        | school    | fire                                                                |
        | spellbook | Flame 2..6, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
        | scrolls   | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      Then what North brings breaks WYRD-1.4

    Scenario: A scroll outside the deck cannot be played
      Given the cards:
        | name | kind  | element | cost |
        | Bolt | spell | air     | 2    |
      And the effects:
        | card | do     | target   | amount |
        | Bolt | damage | opponent | 3      |
      And North brings:
        | school  | fire                                                                      |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..4, Wall, Bone 1..5, Prism 1..5 |
      And it is North's turn 3
      And North's energy is earth 2, air 2
      And North's scrolls are Wall
      Then North can play "summon Wall in lane 1"
      And North cannot play "summon Boar in lane 1", by WYRD-1.4 or WYRD-3.2
      And North cannot play "cast Bolt", by WYRD-1.4 or WYRD-3.2
      And what North brings is legal

    Scenario Outline: A deck of <size> with a capacity of <size>
      Given South brings:
        | school   | fire                                                                            |
        | capacity | <size>                                                                          |
        | scrolls  | Flame 1..<n>, Wave 1..<n>, Gust 1..<n>, Stone 1..<n>, Bone 1..<n>, Prism 1..<n> |
      Then what South brings is legal

      Examples:
        | size | n  |
        | 60   | 10 |

      @WYRD-R11:neutral-apart
      Examples:
        | size | n  |
        | 102  | 17 |
        | 120  | 20 |

    @WYRD-R11:neutral-apart @WYRD-R11:neutral-limit
    Scenario: No purchase makes room for 121
      Given North brings:
        | school   | fire                                                                      |
        | capacity | 121                                                                       |
        | scrolls  | Flame 1..20, Wave 1..20, Gust 1..20, Stone 1..20, Bone 1..20, Prism 1..21 |
      Then what North brings breaks WYRD-1.4, WYRD-R11

    Scenario: A purchase does not lower the least size
      Given North brings:
        | school   | fire                                                                |
        | capacity | 60                                                                  |
        | scrolls  | Flame 1..4, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      Then what North brings breaks WYRD-1.4

    Scenario: Neutral scrolls take room in the deck
      Given North brings:
        | school  | fire                                                                |
        | scrolls | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6, Prism 1..4 |
      Then what North brings breaks WYRD-1.4

    Scenario: Spells take room in the deck
      Given the cards:
        | name | kind  | element | cost | effects                                  |
        | Bolt | spell | air     | 2    | _ (do damage, target opponent, amount 3) |
      And North brings:
        | school  | fire                                                                      |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5, Bolt |
      And South brings:
        | school  | fire                                                                      |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..4, Stone 1..5, Bone 1..5, Prism 1..5, Bolt |
      Then what North brings breaks WYRD-1.4
      And what South brings is legal

    Scenario Outline: A Spellbook lacks one scroll of <element>
      Given North brings:
        | school    | fire                                                                |
        | spellbook | <spellbook>                                                         |
        | scrolls   | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      Then what North brings breaks WYRD-1.4

      Examples:
        | element | spellbook                                                           |
        | Death   | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 2..6, Prism 1..5 |
        | Neutral | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 2..6 |

    Scenario Outline: Counts that add up to <total> are refused
      Given North brings:
        | school    | fire                                                                      |
        | spellbook | Flame 1..21, Wave 1..21, Gust 1..21, Stone 1..21, Bone 1..21, Prism 1..21 |
        | counts    | fire <fire>, water 5, air 5, earth 5, death 5, neutral 5                  |
      Then what North brings breaks WYRD-1.4

      Examples:
        | total | fire |
        | 29    | 4    |
        | 31    | 6    |

    Scenario: A deck that is drawn comes from the Spellbook alone
      Given North brings:
        | school    | fire                                                                |
        | spellbook | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
        | counts    | fire 5, water 5, air 5, earth 5, death 5, neutral 5                 |
      And South brings:
        | school    | fire                                                                      |
        | spellbook | Flame 6..10, Wave 6..10, Gust 6..10, Stone 6..10, Bone 6..10, Prism 6..10 |
        | counts    | fire 5, water 5, air 5, earth 5, death 5, neutral 5                       |
      Then what North brings is legal
      When the game starts
      Then North's scrolls has 30 of Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5
      And South's scrolls has 30 of Flame 6..10, Wave 6..10, Gust 6..10, Stone 6..10, Bone 6..10, Prism 6..10

    @WYRD-R11:all-different
    Scenario: No more is drawn than the Spellbook has
      Given North brings:
        | school    | fire                                                                |
        | spellbook | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
        | counts    | fire 6, water 4, air 5, earth 5, death 5, neutral 5                 |
      Then what North brings breaks WYRD-1.4

    Scenario Outline: A <kind> cannot stand in for a scroll
      Given the cards:
        | name  | kind   | effects                                  |
        | Charm | <kind> | <when> (do heal, target owner, amount 2) |
      And North brings:
        | school  | fire                                                                       |
        | scrolls | Flame 1..4, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5, Charm |
      Then what North brings breaks WYRD-1.4

      Examples:
        | kind  | when       |
        | rune  | _          |
        | skill | turn-start |

  @WYRD-1.5
  Rule: Scrolls of each element

    @WYRD-R11:neutral-apart
    Scenario Outline: <fire>, <water>, <air>, <earth> and <death> scrolls are allowed
      Given North brings:
        | school   | fire                                                                                           |
        | capacity | 40                                                                                             |
        | scrolls  | Flame 1..<fire>, Wave 1..<water>, Gust 1..<air>, Stone 1..<earth>, Bone 1..<death>, Prism 1..4 |
      Then what North brings is legal

      Examples:
        | fire | water | air | earth | death |
        | 20   | 4     | 4   | 4     | 4     |
        | 4    | 20    | 4   | 4     | 4     |
        | 4    | 4     | 20  | 4     | 4     |
        | 4    | 4     | 4   | 20    | 4     |
        | 4    | 4     | 4   | 4     | 20    |

    @WYRD-R11:neutral-apart
    Scenario Outline: <fire>, <water>, <air>, <earth> and <death> scrolls are refused
      Given South brings:
        | school   | fire                                                                                           |
        | capacity | 41                                                                                             |
        | scrolls  | Flame 1..<fire>, Wave 1..<water>, Gust 1..<air>, Stone 1..<earth>, Bone 1..<death>, Prism 1..4 |
      Then what South brings breaks WYRD-1.5

      Examples:
        | fire | water | air | earth | death |
        | 21   | 4     | 4   | 4     | 4     |
        | 4    | 4     | 21  | 4     | 4     |
        | 4    | 4     | 4   | 4     | 21    |
        | 3    | 10    | 8   | 8     | 8     |
        | 10   | 3     | 8   | 8     | 8     |
        | 10   | 8     | 3   | 8     | 8     |
        | 10   | 8     | 8   | 3     | 8     |
        | 10   | 8     | 8   | 8     | 3     |
        | 4    | 21    | 4   | 4     | 4     |
        | 4    | 4     | 4   | 21    | 4     |

    Scenario: The deck is drawn in the numbers that the player sets
      Given both bring:
        | school    | fire                                                                      |
        | capacity  | 34                                                                        |
        | counts    | fire 4, water 5, air 6, earth 7, death 8, neutral 4                       |
        | spellbook | Flame 1..21, Wave 1..21, Gust 1..21, Stone 1..21, Bone 1..21, Prism 1..21 |
      When the game starts
      Then North's scrolls has 34 cards
      And North's scrolls has 4 of Flame 1..21
      And North's scrolls has 5 of Wave 1..21
      And North's scrolls has 6 of Gust 1..21
      And South's scrolls has 7 of Stone 1..21
      And South's scrolls has 8 of Bone 1..21

    Scenario: A deck can break both limits
      Given North brings:
        | school  | fire                    |
        | scrolls | Flame 1..21, Prism 1..4 |
      Then what North brings breaks WYRD-1.4, WYRD-1.5

    @WYRD-R11:neutral-apart
    Scenario Outline: No element may be left out, by a mage of <school>
      Given North brings:
        | school  | <school>                                                 |
        | scrolls | Flame 1..7, Wave 1..7, Gust 1..6, Stone 1..6, Prism 1..4 |
      Then what North brings breaks WYRD-1.5

      Examples:
        | school |
        | fire   |
        | death  |

    Scenario Outline: <what> is too few in a deck without Neutral scrolls
      Given North brings:
        | school  | fire      |
        | scrolls | <scrolls> |
      Then what North brings breaks WYRD-1.5

      Examples:
        | what          | scrolls                                                 |
        | None of Death | Flame 1..8, Wave 1..8, Gust 1..7, Stone 1..7            |
        | 3 of Water    | Flame 1..7, Wave 1..3, Gust 1..7, Stone 1..7, Bone 1..6 |

    Scenario Outline: 21 of one element are too many for a mage of <school>, with room for <capacity>
      Given North brings:
        | school   | <school>                                                                     |
        | capacity | <capacity>                                                                   |
        | scrolls  | Flame 1..<n>, Wave 1..21, Gust 1..<n>, Stone 1..<n>, Bone 1..<n>, Prism 1..4 |
      Then what North brings breaks WYRD-1.5

      Examples:
        | school | capacity | n  |
        | water  | 41       | 4  |
        | earth  | 85       | 15 |

    @WYRD-R11:neutral-apart
    Scenario: The limits hold for counts too
      Given North brings:
        | school    | fire                                                                      |
        | capacity  | 40                                                                        |
        | spellbook | Flame 1..21, Wave 1..21, Gust 1..21, Stone 1..21, Bone 1..21, Prism 1..21 |
        | counts    | fire 4, water 4, air 20, earth 4, death 4, neutral 4                      |
      And South brings:
        | school    | fire                                                                      |
        | capacity  | 41                                                                        |
        | spellbook | Flame 1..21, Wave 1..21, Gust 1..21, Stone 1..21, Bone 1..21, Prism 1..21 |
        | counts    | fire 4, water 4, air 21, earth 4, death 4, neutral 4                      |
      Then what North brings is legal
      And what South brings breaks WYRD-1.5

    @WYRD-R11:neutral-apart
    Scenario: A count of 3 is too low
      Given North brings:
        | school    | fire                                                                      |
        | spellbook | Flame 1..21, Wave 1..21, Gust 1..21, Stone 1..21, Bone 1..21, Prism 1..21 |
        | counts    | fire 6, water 6, air 6, earth 3, death 5, neutral 4                       |
      Then what North brings breaks WYRD-1.5

    @WYRD-R11:neutral-apart
    Scenario: A spell counts for its element
      Given the cards:
        | name | kind  | element | cost | effects                                  |
        | Bolt | spell | air     | 2    | _ (do damage, target opponent, amount 3) |
      And North brings:
        | school  | fire                                                                      |
        | scrolls | Flame 1..6, Wave 1..6, Gust 1..3, Bolt, Stone 1..5, Bone 1..5, Prism 1..4 |
      And South brings:
        | school   | fire                                                                       |
        | capacity | 41                                                                         |
        | scrolls  | Flame 1..4, Wave 1..4, Gust 1..20, Bolt, Stone 1..4, Bone 1..4, Prism 1..4 |
      Then what North brings is legal
      And what South brings breaks WYRD-1.5
