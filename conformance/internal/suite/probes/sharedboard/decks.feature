Feature: Sharedboard: probes of decks and series

  Background:
    Given the cards:
      | name         | kind | cost | attack | health | life |
      | Queen        | hero |      |        |        | 30   |
      | King         | hero |      |        |        | 25   |
      | Hound        |      | 2    | 3      | 4      |      |
      | Wall         |      | 2    | 0      | 5      |      |
      | Ogre         |      | 5    | 5      | 6      |      |
      | Pebble 1..46 |      | 1    | 1      | 1      |      |
      | Stone 1..45  |      | 1    | 1      | 1      |      |

  @BOARD-R6
  Rule: What a deck is

    @probe:three-shared
    Scenario: A deck with three Sharedboard cards is legal
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 44    |
      Then what North brings is legal

    @probe:three-shared
    Scenario: A game can start with three Sharedboard cards a side
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 44    |
      When the game starts
      Then the game goes on

    @probe:three-shared
    Scenario Outline: A deck has <count> Sharedboard cards
      Given the option "sharedboard_cards" is <count>
      And both bring:
        | hero        | Queen             |
        | cards       | Pebble 1..45      |
        | sharedboard | Pebble 1..<count> |
        | heroic      | Pebble 44         |
      Then what North brings is legal

      Examples:
        | count |
        | 2     |
        | 4     |
        | 5     |

    @probe:three-shared
    Scenario Outline: A game starts with <count> Sharedboard cards a side
      Given the option "sharedboard_cards" is <count>
      And both bring:
        | hero        | Queen             |
        | cards       | Pebble 1..45      |
        | sharedboard | Pebble 1..<count> |
        | heroic      | Pebble 44         |
      When the game starts
      Then the game goes on

      Examples:
        | count |
        | 2     |
        | 4     |
        | 5     |

    @probe:only-three @BOARD-R6:three-shared
    Scenario: A deck with two or four Sharedboard cards is not legal
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..2  |
        | heroic      | Pebble 44    |
      And South brings:
        | sharedboard | Pebble 1..4 |
      Then what North brings breaks BOARD-R6
      And what South brings breaks BOARD-R6

    @probe:only-three @BOARD-R6:three-shared @BOARD-R24:concede-in-the-set-up
    Scenario: A series does not go on with two Sharedboard cards
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 44    |
      And for the next game North changes:
        | sharedboard | Pebble 1..2 |
      When the game starts
      And South plays "concede"
      Then the next game cannot start, by BOARD-R6

    @probe:forty-five @BOARD-R6:three-shared
    Scenario: A deck of 44 or 46 cards is not legal
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..44 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 44    |
      And South brings:
        | cards | Pebble 1..46 |
      Then what North brings breaks BOARD-R6
      And what South brings breaks BOARD-R6

    @probe:copies @BOARD-R6:three-shared
    Scenario: A deck may have three copies of a card
      Given both bring:
        | hero        | Queen                   |
        | cards       | Pebble 1..42, 3 x Hound |
        | sharedboard | Pebble 1..3             |
        | heroic      | Pebble 4                |
      Then what North brings is legal

    @probe:copies @BOARD-R6:three-shared
    Scenario: A game can start with three copies of a card
      Given both bring:
        | hero        | Queen                   |
        | cards       | Pebble 1..42, 3 x Hound |
        | sharedboard | Pebble 1..3             |
        | heroic      | Pebble 4                |
      When the game starts
      Then the game goes on

    @probe:copies @BOARD-R6:three-shared
    Scenario Outline: The most copies of a card is <most>
      Given the option "copies" is <most>
      And both bring:
        | hero        | Queen       |
        | sharedboard | Pebble 1..3 |
        | heroic      | Pebble 4    |
      And North brings:
        | cards | <legal> |
      And South brings:
        | cards | <one more> |
      Then what North brings is legal
      And what South brings breaks BOARD-R6

      Examples:
        | most | legal                   | one more                |
        | 1    | Pebble 1..44, 1 x Hound | Pebble 1..43, 2 x Hound |
        | 2    | Pebble 1..43, 2 x Hound | Pebble 1..42, 3 x Hound |

    @probe:no-fourth-copy @BOARD-R6:three-shared
    Scenario: A deck may not have four copies of a card
      Given both bring:
        | hero        | Queen                   |
        | cards       | Pebble 1..41, 4 x Hound |
        | sharedboard | Pebble 1..3             |
        | heroic      | Pebble 4                |
      Then what North brings breaks BOARD-R6

    @probe:no-fourth-copy @BOARD-R6:three-shared
    Scenario Outline: The most copies of a card is <most>
      Given the option "copies" is <most>
      And both bring:
        | hero        | Queen       |
        | sharedboard | Pebble 1..3 |
        | heroic      | Pebble 4    |
      And North brings:
        | cards | <legal> |
      And South brings:
        | cards | <one more> |
      Then what North brings is legal
      And what South brings breaks BOARD-R6

      Examples:
        | most | legal                   | one more                |
        | 4    | Pebble 1..41, 4 x Hound | Pebble 1..40, 5 x Hound |
        | 5    | Pebble 1..40, 5 x Hound | Pebble 1..39, 6 x Hound |

    @probe:no-fourth-copy @BOARD-R6:three-shared
    Scenario: A deck may have any number of copies
      Given the option "copies" is 45
      And both bring:
        | hero        | Queen                   |
        | cards       | Pebble 1..4, 41 x Hound |
        | sharedboard | Pebble 1..3             |
        | heroic      | Pebble 4                |
      Then what North brings is legal

    @probe:hero-apart @BOARD-R6:three-shared
    Scenario: No hero is among the 45
      Given both bring:
        | hero        | Queen              |
        | cards       | Pebble 1..44, King |
        | sharedboard | Pebble 1..3        |
        | heroic      | Pebble 44          |
      Then what North brings breaks BOARD-1.1

    @probe:among-the-cards @BOARD-R6:three-shared
    Scenario: The Sharedboard cards are among the 45
      Given both bring:
        | hero        | Queen              |
        | cards       | Pebble 1..45       |
        | sharedboard | Pebble 1..2, Hound |
        | heroic      | Pebble 44          |
      Then what North brings breaks BOARD-R6

    @probe:heroic-not-shared @BOARD-R6:three-shared
    Scenario: The Heroic being is no Sharedboard card
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 3     |
      Then what North brings breaks BOARD-R6

    @probe:forty-two @BOARD-R6:three-shared
    Scenario: The Sharedboard cards are set aside from the deck
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 44    |
      When the game starts
      Then North's deck has 0 of Pebble 1..3

    @probe:shuffled-first
    Scenario Outline: A deck is not shuffled between the bans and the opening hand
      Given it is North's turn 1, in the ban phase
      And North's offered is Hound, Wall, Ogre
      And South's offered is Hound, Wall, Ogre
      And North's deck is Pebble 1..30
      And South's deck is Stone 1..30
      When the player to act plays "ban Wall" 2 times
      Then <player>'s hand has 3 of <top>

      Examples:
        | player | top         |
        | North  | Pebble 1..3 |
        | South  | Stone 1..3  |

  @BOARD-R9
  Rule: The Heroic being

    @probe:named @BOARD-R6:three-shared
    Scenario: A deck must name a Heroic being
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      |              |
      Then what North brings breaks BOARD-R9

    @probe:named @BOARD-R6:three-shared
    Scenario: A deck need not name a Heroic being
      Given the option "heroic_optional" is yes
      And both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      |              |
      Then what North brings is legal

    @probe:one-of-the-cards @BOARD-R6:three-shared
    Scenario: The Heroic being is among the 45
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Hound        |
      Then what North brings breaks BOARD-R9

    @probe:in-the-deck @BOARD-R6:three-shared
    Scenario Outline: The Heroic being is shuffled into the deck
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 44    |
      When the game starts
      Then <player>'s deck has 1 of Pebble 44

      Examples:
        | player |
        | North  |
        | South  |

    @probe:no-power
    Scenario: The Heroic being costs what it says
      Given it is North's turn 15
      And North's heroic is Hound
      And North's energy is 1
      And North's hand is Hound
      Then North cannot play "play Hound", by BOARD-4.2

    @probe:no-power-in-a-fight
    Scenario: The Heroic being has no strength of its own
      Given it is North's turn 3
      And North's heroic is Hound
      And North's board is Hound
      When North plays "attack 1 directly"
      Then South's life is at least 27

    @probe:each-copy
    Scenario: A card that refers to the Heroic being means each copy
      Given the cards:
        | name   | cost | health | effects                                  |
        | Herald | 0    | 1      | play (do boost, target heroic, attack 1) |
      And it is North's turn 3
      And North's heroic is Hound
      And North's board is 2 x Hound
      And North's hand is Herald
      When North plays "play Herald"
      Then North's board is 2 x Hound (attack change 1), Herald

    @probe:falls-like-any
    Scenario: The Heroic being does not come back by itself
      Given it is North's turn 3
      And North's board is Ogre
      And South's heroic is Wall
      And South's board is Wall
      When North plays "attack 1 at 1"
      Then South's hand is empty
      And South's deck is empty

  @BOARD-R22
  Rule: Deciding a series

    @probe:two-games @BOARD-R6:three-shared @BOARD-R24:concede-in-the-set-up
    Scenario: A series with a win each has no third game
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 44    |
      When the game starts
      And North plays "concede"
      And the next game starts
      And South plays "concede"
      Then the next game cannot start, by BOARD-7.1 or BOARD-R22

    @probe:level-is-a-draw @BOARD-R6:three-shared @BOARD-R24:concede-in-the-set-up @BOARD-R22:two-games
    Scenario: A win each draws the series
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 44    |
      When the game starts
      And North plays "concede"
      And the next game starts
      And South plays "concede"
      Then the series ends in a draw

    @probe:one-at-a-time @BOARD-R6:three-shared
    Scenario: The second game cannot start before the first has ended
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 44    |
      When the game starts
      Then the next game cannot start, by BOARD-7.1 or BOARD-R22

    @probe:own-bans @BOARD-R6:three-shared @BOARD-R24:concede-in-the-set-up
    Scenario: The second game has its own bans
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 44    |
      When the game starts
      And South plays "concede"
      And the next game starts
      And the coin winner plays "go first", if it is listed
      Then the phase is ban

  @BOARD-R27
  Rule: Owning the cards

    @probe:owned @BOARD-R6:three-shared
    Scenario: A deck uses only cards of its player's collection
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 44    |
      And North owns Queen, Pebble 1..44
      Then what North brings breaks BOARD-R27

    @probe:each-copy @BOARD-R6:three-shared @BOARD-R6:copies
    Scenario: Each copy must be owned
      Given both bring:
        | hero        | Queen                   |
        | cards       | Pebble 1..43, 2 x Hound |
        | sharedboard | Pebble 1..3             |
        | heroic      | Pebble 4                |
      And North owns Queen, Pebble 1..43, Hound
      Then what North brings breaks BOARD-R27
