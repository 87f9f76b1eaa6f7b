@written
Feature: Sharedboard: the coin and the bans

  Background:
    Given the cards:
      | name         | kind | cost | attack | health | life |
      | Queen        | hero |      |        |        | 30   |
      | Mouse        |      | 0    | 1      | 1      |      |
      | Recruit      |      | 1    | 1      | 2      |      |
      | Hound        |      | 2    | 3      | 4      |      |
      | Wall         |      | 2    | 0      | 5      |      |
      | Scout        |      | 3    | 2      | 3      |      |
      | Ogre         |      | 5    | 5      | 6      |      |
      | Pebble 1..46 |      | 1    | 1      | 1      |      |
      | Stone 1..45  |      | 1    | 1      | 1      |      |

  @BOARD-2.1
  Rule: The coin

    @BOARD-R6:three-shared
    Scenario: The coin can fall either way
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      Then either player can win the coin

    @BOARD-R6:three-shared
    Scenario: With two Sharedboard cards, the coin can fall either way
      Given the option "sharedboard_cards" is 2
      And both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..2  |
        | heroic      | Pebble 4     |
      Then either player can win the coin

    @BOARD-R6:three-shared @BOARD-R1:winner-chooses @BOARD-R9:in-the-deck
    Scenario: A game opens with the winner's choice
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      When the game starts
      Then it is the coin winner's turn 1, in the choose phase
      And the coin winner can play "go first"
      And the coin winner can play "go second"
      And the coin loser cannot play "go first", by BOARD-2.1 or BOARD-R1
      And North's hand is empty
      And South's hand is empty

    @BOARD-R1:winner-chooses
    Scenario Outline: <player> wins the coin and chooses to <choice>
      Given it is <player>'s turn 1, in the choose phase
      And North's offered is Hound, Wall, Ogre
      And South's offered is Mouse, Scout, Recruit
      When <player> plays "<choice>"
      Then it is <starter>'s turn 1, in the ban phase
      And North's offered is Hound, Wall, Ogre
      And South's offered is Mouse, Scout, Recruit

      Examples:
        | player | choice    | starter |
        | North  | go first  | North   |
        | North  | go second | South   |
        | South  | go first  | South   |
        | South  | go second | North   |

    @BOARD-R1:winner-chooses
    Scenario: The choice is made once
      Given it is North's turn 1, in the choose phase
      And North's offered is Hound, Wall, Ogre
      And South's offered is Mouse, Scout, Recruit
      When North plays "go first"
      Then North cannot play "go second", by BOARD-2.1 or BOARD-2.2
      And North cannot play "go first", by BOARD-2.1 or BOARD-2.2
      And South cannot play "go first", by BOARD-2.1 or BOARD-2.2

    @BOARD-R1:winner-chooses
    Scenario: Nothing comes before the choice
      Given it is North's turn 1, in the choose phase
      And North's offered is Hound, Wall, Ogre
      And South's offered is Mouse, Scout, Recruit
      Then North cannot play "ban Mouse", by BOARD-2.1 or BOARD-2.2
      And North cannot play "keep", by BOARD-2.1 or BOARD-2.4 or BOARD-2.5
      And North cannot play "end turn", by BOARD-2.1 or BOARD-3.1

    @BOARD-R1:winner-chooses
    Scenario Outline: After <player>'s "<choice>", the first turn is <starter>'s
      Given it is <player>'s turn 1, in the choose phase
      And North's offered is Hound, Wall, Ogre
      And South's offered is Hound, Wall, Ogre
      And North's deck is 9 x Mouse
      And South's deck is 9 x Mouse
      Then <other> cannot play "<choice>", by BOARD-2.1 or BOARD-R1
      When <player> plays "<choice>"
      And the player to act plays "ban Wall" 2 times
      And the player to act plays "keep" 2 times
      Then it is <starter>'s turn 1, in the main phase
      And <starter> cannot play "go second", by BOARD-2.1

      Examples:
        | player | other | choice    | starter |
        | North  | South | go first  | North   |
        | North  | South | go second | South   |
        | South  | North | go first  | South   |
        | South  | North | go second | North   |

    @BOARD-R6:three-shared @BOARD-R8:starter-bans-first
    Scenario: A winner who wants to start does so
      # This holds whether the winner chooses, or starts without a choice.
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      When the game starts
      And the coin winner plays "go first", if it is listed
      And the player to act plays "ban Pebble 1" 2 times
      And the player to act plays "keep" 2 times
      Then it is the coin winner's turn 1, in the main phase

    @BOARD-R6:three-shared
    Scenario Outline: With seed <seed> the coin has a winner
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      When the game starts with seed <seed>
      And the coin winner plays "go first", if it is listed
      Then the phase is ban

      Examples:
        | seed |
        | 2    |
        | 3    |
        | 4    |
        | 5    |
        | 6    |
        | 7    |

  @BOARD-2.2
  Rule: The bans

    @BOARD-R7:one-zone
    Scenario: Each side loses one of its Sharedboard cards
      # The sides are alike, so it does not matter who bans first.
      Given it is North's turn 1, in the ban phase
      And North's offered is Hound, Wall, Ogre
      And South's offered is Hound, Wall, Ogre
      And North's deck is Pebble 1..6
      And South's deck is Pebble 1..6
      When the player to act plays "ban Wall" 2 times
      Then the sharedboard has 0 of Wall
      And the sharedboard has 4 of Hound, Ogre
      And the phase is mulligan

    @BOARD-R8:starter-bans-first
    Scenario: Only the opponent's Sharedboard cards can be banned
      Given it is North's turn 1, in the ban phase
      And North's offered is Hound, Wall, Ogre
      And South's offered is Mouse, Scout, Recruit
      And North's deck is Pebble 1..6
      And South's deck is Stone 1..6
      Then North can play "ban Mouse"
      And North can play "ban Recruit"
      And North cannot play "ban Hound", by BOARD-2.2
      And North cannot play "ban Stone 1", by BOARD-2.2
      When North plays "ban Scout"
      Then South can play "ban Hound"
      And South can play "ban Wall"
      And South can play "ban Ogre"
      And South cannot play "ban Mouse", by BOARD-2.2
      And North cannot play "ban Mouse", by BOARD-2.2 or BOARD-R8

    Scenario: A ban cannot be skipped
      Given it is North's turn 1, in the ban phase
      And North's offered is Hound, Wall, Ogre
      And South's offered is Mouse, Scout, Recruit
      Then the player to act cannot play "keep", by BOARD-2.2 or BOARD-2.4 or BOARD-2.5
      And the player to act cannot play "end turn", by BOARD-2.2 or BOARD-3.1

    Scenario: There is no ban once the game is under way
      Given it is North's turn 1, in the ban phase
      And North's offered is Hound, Wall, Ogre
      And South's offered is Hound, Wall, Ogre
      And North's deck is Pebble 1..6
      And South's deck is Pebble 1..6
      When the player to act plays "ban Wall" 2 times
      Then the player to act cannot play "ban Hound", by BOARD-2.2 or BOARD-2.4
      When the player to act plays "keep" 2 times
      Then North cannot play "ban Hound", by BOARD-2.2

    Scenario Outline: In either order each player bans a card of the other's, when <player> starts
      Given it is <player>'s turn 1, in the ban phase
      And North's offered is Hound, Wall, Ogre
      And South's offered is Mouse, Scout, Recruit
      And North's deck is Pebble 1..6
      And South's deck is Stone 1..6
      Then North cannot play "ban Hound", by BOARD-2.2 or BOARD-R8
      And South cannot play "ban Mouse", by BOARD-2.2 or BOARD-R8
      And North cannot play "ban Stone 1", by BOARD-2.2 or BOARD-R8
      And South cannot play "ban Pebble 1", by BOARD-2.2 or BOARD-R8
      When North plays "ban <north bans>", if it is listed
      And South plays "ban <south bans>", if it is listed
      And North plays "ban <north bans>", if it is listed
      Then the phase is mulligan
      And North's offered has 0 of <south bans>
      And South's offered has 0 of <north bans>
      And the sharedboard has 0 of <north bans>, <south bans>

      Examples:
        | player | north bans | south bans |
        | North  | Mouse      | Ogre       |
        | South  | Recruit    | Hound      |

    @BOARD-R7:one-zone
    Scenario: A ban costs the opponent one copy, and spares one's own
      Given it is North's turn 1, in the ban phase
      And North's offered is Hound, Wall, Ogre
      And South's offered is 2 x Hound, Mouse
      And North's deck is Pebble 1..6
      And South's deck is Stone 1..6
      When North plays "ban Hound", if it is listed
      And South plays "ban Wall", if it is listed
      And North plays "ban Hound", if it is listed
      Then the sharedboard is 2 x Hound, Ogre, Mouse

    Scenario Outline: A card of the kind <kind> can be banned
      Given the cards:
        | name  | kind   | cost | effects                                     |
        | Relic | <kind> | 1    | play (do damage, target opponent, amount 1) |
      And it is North's turn 1, in the ban phase
      And North's offered is Hound, Wall, Relic
      And South's offered is Hound, Wall, Relic
      And North's deck is Pebble 1..6
      And South's deck is Stone 1..6
      When the player to act plays "ban Relic" 2 times
      Then the sharedboard has 0 of Relic

      Examples:
        | kind  |
        | aura  |
        | spell |
