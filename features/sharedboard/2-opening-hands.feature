@written
Feature: Sharedboard: opening hands

  Background:
    Given the cards:
      | name         | kind | cost | attack | health | life |
      | Queen        | hero |      |        |        | 30   |
      | Mouse        |      | 0    | 1      | 1      |      |
      | Hound        |      | 2    | 3      | 4      |      |
      | Wall         |      | 2    | 0      | 5      |      |
      | Scout        |      | 3    | 2      | 3      |      |
      | Ogre         |      | 5    | 5      | 6      |      |
      | Pebble 1..46 |      | 1    | 1      | 1      |      |
      | Stone 1..45  |      | 1    | 1      | 1      |      |

  @BOARD-2.3
  Rule: Opening hands

    @BOARD-R6:shuffled-first @BOARD-R7:one-zone @BOARD-R8:banned-card-leaves
    Scenario: Four cards each, and only after the bans
      Given it is North's turn 1, in the ban phase
      And North's offered is Hound, Wall, Ogre
      And South's offered is Hound, Wall, Ogre
      And North's deck is Pebble 1..6
      And South's deck is Stone 1..7
      When the player to act plays "ban Wall"
      Then North's hand is empty
      And South's hand is empty
      When the player to act plays "ban Ogre"
      Then North's hand is Pebble 1..4
      And North's deck is Pebble 5..6
      And South's hand is Stone 1..4
      And South's deck is Stone 5..7

    @BOARD-R6:three-shared @BOARD-R6:forty-two @BOARD-R7:one-zone @BOARD-R8:banned-card-leaves @BOARD-R9:in-the-deck
    Scenario: Opening hands in a game started from decks
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      When the game starts
      And the coin winner plays "go first", if it is listed
      And the player to act plays "ban Pebble 1" 2 times
      Then North's hand has 4 cards
      And South's hand has 4 cards
      And North's deck has 38 cards
      And South's deck has 38 cards

    Scenario Outline: Each player has four cards of their own, when <player> starts
      Given it is <player>'s turn 1, in the ban phase
      And North's offered is Hound, Wall, Ogre
      And South's offered is Hound, Wall, Ogre
      And North's deck is Pebble 1..30
      And South's deck is Stone 1..30
      When the player to act plays "ban Wall"
      Then North's hand is empty
      And South's hand is empty
      When the player to act plays "ban Wall"
      Then North's hand has 4 cards
      And South's hand has 4 cards
      And North's hand has 0 of Stone 1..30
      And South's hand has 0 of Pebble 1..30

      Examples:
        | player |
        | North  |
        | South  |

  @BOARD-2.4
  Rule: Replacing opening cards

    Scenario: The new cards come off the top before the shuffle, and the old ones are shuffled in
      Given it is North's turn 1, in the mulligan phase
      And North's hand is Hound, Wall, Ogre, Scout
      And South's hand is Hound, Wall, Ogre, Scout
      And North's deck is Pebble 1..30
      And South's deck is Stone 1..30
      When the player to act plays "replace Hound"
      And the player to act plays "replace Ogre"
      And the player to act plays "keep"
      And the player to act plays "replace Hound"
      And the player to act plays "replace Ogre"
      And the player to act plays "keep"
      Then North's hand is Wall, Scout, Pebble 1..2
      And South's hand is Wall, Scout, Stone 1..2
      And North's deck is a shuffle of Pebble 3..30, Hound, Ogre
      And South's deck is a shuffle of Stone 3..30, Hound, Ogre

    Scenario: The old cards are under the deck before the draw
      # One card is in each deck and two are drawn, so the second is one of those put back.
      Given it is North's turn 1, in the mulligan phase
      And North's hand is 4 x Hound
      And South's hand is 4 x Hound
      And North's deck is Wall
      And South's deck is Ogre
      When the player to act plays "replace Hound" 2 times
      And the player to act plays "keep"
      And the player to act plays "replace Hound" 2 times
      And the player to act plays "keep"
      Then North's hand is 3 x Hound, Wall
      And South's hand is 3 x Hound, Ogre
      And North's deck is Hound
      And South's deck is Hound
      And the game goes on

    Scenario: All four can go
      Given it is North's turn 1, in the mulligan phase
      And North's hand is 4 x Hound
      And South's hand is 4 x Hound
      And North's deck is Pebble 1..30
      And South's deck is Stone 1..30
      When the player to act plays "replace Hound" 4 times
      And the player to act plays "keep"
      And the player to act plays "replace Hound" 4 times
      And the player to act plays "keep"
      Then North's hand is Pebble 1..4
      And South's hand is Stone 1..4
      And North's deck is a shuffle of Pebble 5..30, 4 x Hound

    Scenario: All four can stay
      Given it is North's turn 1, in the mulligan phase
      And North's hand is Pebble 1..4
      And South's hand is Stone 1..4
      And North's deck is Pebble 5..9
      And South's deck is Stone 5..9
      When the player to act plays "keep" 2 times
      Then it is North's turn 1, in the main phase
      And North's hand is Pebble 1..4
      And South's hand is Stone 1..4
      And North's deck is Pebble 5..9, in any order

    Scenario: Only a card in the hand can be replaced, and each copy once
      Given it is North's turn 1, in the mulligan phase
      And North's hand is 2 x Hound, Wall, Ogre
      And South's hand is 2 x Hound, Wall, Ogre
      And North's deck is Pebble 1..9
      And South's deck is Pebble 1..9
      Then the player to act cannot play "replace Pebble 1", by BOARD-2.4
      When the player to act plays "replace Hound"
      And the player to act plays "replace Wall"
      Then the player to act cannot play "replace Wall", by BOARD-2.4 or BOARD-2.5
      And the player to act cannot play "replace Pebble 1", by BOARD-2.4 or BOARD-2.5
      When the player to act plays "replace Hound"
      And the player to act plays "replace Ogre"
      Then the player to act cannot play "replace Hound", by BOARD-2.4 or BOARD-2.5
      And the player to act can play "keep"

    Scenario: No card is played while hands are being chosen
      Given it is North's turn 1, in the mulligan phase
      And North's hand is 4 x Mouse
      And South's hand is 4 x Mouse
      Then the player to act cannot play "play Mouse", by BOARD-2.4 or BOARD-3.1
      And the player to act cannot play "trade", by BOARD-2.4 or BOARD-3.1 or BOARD-3.4
      And the player to act cannot play "end turn", by BOARD-2.4 or BOARD-3.1

    Scenario Outline: Only <player> replaces a card, when <starter> starts
      Given it is <starter>'s turn 1, in the mulligan phase
      And <player>'s hand is Hound, 3 x Wall
      And <other>'s hand is 4 x Ogre
      And <player>'s deck is Pebble 1..30
      And <other>'s deck is Stone 1..30
      When the player to act plays "replace Hound", if it is listed
      And the player to act plays "keep"
      And the player to act plays "replace Hound", if it is listed
      And the player to act plays "keep"
      Then <player>'s hand is Pebble 1, 3 x Wall
      And <player>'s deck is a shuffle of Pebble 2..30, Hound
      And <other>'s hand is 4 x Ogre
      And <other>'s deck is Stone 1..30, in any order
      And <player>'s afterlife is empty

      Examples:
        | player | other | starter |
        | North  | South | North   |
        | North  | South | South   |
        | South  | North | North   |
        | South  | North | South   |

    Scenario: Three cards of any kind can go
      Given the cards:
        | name  | kind  | cost | effects                                     |
        | Totem | aura  | 1    |                                             |
        | Spark | spell | 1    | play (do damage, target opponent, amount 1) |
      And it is North's turn 1, in the mulligan phase
      And North's hand is Wall, Totem, Spark, Hound
      And South's hand is 4 x Ogre
      And North's deck is Pebble 1..30
      And South's deck is Stone 1..30
      When South plays "keep", if it is listed
      And North plays "replace Spark"
      And North plays "replace Hound"
      And North plays "replace Totem"
      And North plays "keep"
      And South plays "keep", if it is listed
      Then North's hand is Wall, Pebble 1..3
      And North's deck is a shuffle of Pebble 4..30, Totem, Spark, Hound

  @BOARD-2.5
  Rule: One replacement only

    Scenario: Neither the new cards nor the kept ones can be replaced
      Given it is North's turn 1, in the mulligan phase
      And North's hand is 4 x Hound
      And South's hand is 4 x Hound
      And North's deck is Pebble 1..9
      And South's deck is Pebble 1..9
      When the player to act plays "replace Hound"
      And the player to act plays "keep"
      And the player to act plays "replace Hound"
      And the player to act plays "keep"
      Then it is North's turn 1, in the main phase
      And North cannot play "replace Pebble 1", by BOARD-2.5
      And North cannot play "replace Hound", by BOARD-2.5
      And North cannot play "keep", by BOARD-2.5

    @BOARD-R8:starter-replaces-first
    Scenario: Keeping is final while the opponent still chooses
      Given it is North's turn 1, in the mulligan phase
      And North's hand is 4 x Hound
      And South's hand is 4 x Wall
      When North plays "keep"
      Then North cannot play "replace Hound", by BOARD-2.5 or BOARD-R8

    Scenario: A player who has replaced a card is not asked again
      Given it is North's turn 1, in the mulligan phase
      And North's hand is 4 x Hound
      And South's hand is 4 x Wall
      And North's deck is 9 x Hound
      And South's deck is 9 x Wall
      When South plays "keep", if it is listed
      And North plays "replace Hound"
      And North plays "keep"
      Then North cannot play "replace Hound", by BOARD-2.5 or BOARD-R8
      And North cannot play "keep", by BOARD-2.5 or BOARD-R8

    Scenario: The second player cannot replace in their first turn, even after keeping all
      Given it is North's turn 1, in the mulligan phase
      And North's hand is 4 x Hound
      And South's hand is 4 x Hound
      And South's deck is 9 x Hound
      When the player to act plays "keep" 2 times
      And North plays "end turn"
      Then South cannot play "replace Hound", by BOARD-2.5

  @BOARD-2.6
  Rule: No draw on the first turn

    Scenario Outline: <player> starts without a draw, and every later turn has one
      Given it is <player>'s turn 1, in the mulligan phase
      And <player>'s hand is 4 x Mouse
      And <other>'s hand is 4 x Mouse
      And <player>'s deck is 3 x Hound
      And <other>'s deck is 3 x Wall
      When the player to act plays "keep" 2 times
      Then it is <player>'s turn 1, in the main phase
      And <player>'s hand is 4 x Mouse
      And <player>'s deck is 3 x Hound
      When <player> plays "end turn"
      Then <other>'s hand is 4 x Mouse, Wall
      When <other> plays "end turn"
      Then <player>'s hand is 4 x Mouse, Hound

      Examples:
        | player | other |
        | North  | South |
        | South  | North |

    Scenario: An ability still draws on the first turn
      Given the cards:
        | name | cost | attack | health | effects                                     |
        | Sage | 0    | 0      | 3      | activated (do draw, target owner, amount 2) |
      And it is North's turn 1, in the mulligan phase
      And North's hand is Sage, 3 x Mouse
      And South's hand is 4 x Mouse
      And North's deck is 3 x Hound
      When the player to act plays "keep" 2 times
      And North plays "play Sage"
      And North plays "activate 1"
      Then North's hand is 3 x Mouse, 2 x Hound
      And North's deck is Hound

    Scenario: A trade still draws on the first turn
      Given it is North's turn 1, in the mulligan phase
      And North's hand is 4 x Mouse
      And South's hand is 4 x Mouse
      And North's deck is 3 x Hound
      When the player to act plays "keep" 2 times
      And North plays "trade"
      And North plays "discard Mouse" 3 times
      Then North's hand is Mouse, Hound

    @BOARD-R1:winner-chooses
    Scenario Outline: A coin's winner who goes second draws, and <other> does not
      Given it is <player>'s turn 1, in the choose phase
      And North's offered is Hound, Wall, Ogre
      And South's offered is Hound, Wall, Ogre
      And North's deck is 9 x Mouse
      And South's deck is 9 x Mouse
      When <player> plays "go second"
      And the player to act plays "ban Wall" 2 times
      And the player to act plays "keep" 2 times
      Then <other>'s hand has 4 cards
      When <other> plays "end turn"
      Then <player>'s hand has 5 cards

      Examples:
        | player | other |
        | North  | South |
        | South  | North |
