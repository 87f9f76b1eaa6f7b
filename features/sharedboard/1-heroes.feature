@written
Feature: Sharedboard: heroes

  Background:
    Given the cards:
      | name         | kind | cost | attack | health | life |
      | Queen        | hero |      |        |        | 30   |
      | King         | hero |      |        |        | 25   |
      | Archmage     | hero |      |        |        | 30   |
      | Mouse        |      | 0    | 1      | 1      |      |
      | Hound        |      | 2    | 3      | 4      |      |
      | Wall         |      | 2    | 0      | 5      |      |
      | Pebble 1..46 |      | 1    | 1      | 1      |      |
      | Totem        | aura | 1    |        |        |      |
    And the effects:
      | card     | when      | do     | target   | amount |
      | Archmage | activated | damage | opponent | 2      |

  @BOARD-1.1
  Rule: Two players, two heroes

    Scenario: Each side has its own hero
      Given it is North's turn 3
      And North's hero is Queen
      And South's hero is King
      Then North's hero is Queen
      And South's hero is King
      And North must act
      And the game goes on

    Scenario: A hero's ability is not the opponent's to use
      Given it is South's turn 4
      And North's hero is Archmage
      And South's hero is King
      Then South cannot play "activate hero", by BOARD-1.1 or BOARD-1.2 or BOARD-6.1 or BOARD-R16

    @BOARD-R6:three-shared
    Scenario: A game begins with the heroes that were brought
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And South brings:
        | hero | King |
      When the game starts
      Then North's hero is Queen
      And South's hero is King

    @BOARD-R6:three-shared
    Scenario Outline: A deck with <what> for its hero
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And North brings:
        | hero | <hero> |
      Then what North brings breaks BOARD-1.1

      Examples:
        | what    | hero  |
        | nothing |       |
        | a being | Hound |
        | an aura | Totem |

    @BOARD-R6:three-shared
    Scenario: With two Sharedboard cards, a deck needs a hero
      Given the option "sharedboard_cards" is 2
      And both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..2  |
        | heroic      | Pebble 4     |
      And North brings:
        | hero |  |
      Then what North brings breaks BOARD-1.1
      And what South brings is legal

    @BOARD-R6:three-shared @BOARD-R6:hero-apart
    Scenario: A hero is not one of the 45
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And South brings:
        | cards | Pebble 1..44, King |
      Then what South brings breaks BOARD-1.1

  @BOARD-1.2
  Rule: One use of a hero's ability

    Background:
      Given the cards:
        | name   | cost | attack | health |
        | Mentor | 2    | 0      | 3      |
      And the effects:
        | card   | when      | do      | target |
        | Mentor | activated | refresh | owner  |

    Scenario Outline: <player> uses it, and cannot again
      Given it is <player>'s turn <turn>
      And <player>'s hero is Archmage
      When <player> plays "activate hero"
      Then <other>'s life is 28
      And <player>'s hero used is 1
      And nothing else changed
      And <player> cannot play "activate hero", by BOARD-1.2

      Examples:
        | player | other | turn |
        | North  | South | 3    |
        | South  | North | 4    |

    Scenario: A new turn does not bring the use back
      Given it is North's turn 3
      And North's hero is Archmage
      And North's deck is Mouse
      And South's deck is Mouse
      When North plays "activate hero"
      And North plays "end turn"
      And South plays "end turn"
      Then it is North's turn 5
      And North cannot play "activate hero", by BOARD-1.2

    Scenario: The opponent's hero keeps its own use
      Given it is North's turn 3
      And North's hero is Archmage
      And South's hero is Archmage
      And South's deck is Mouse
      When North plays "activate hero"
      And North plays "end turn"
      Then South can play "activate hero"

    Scenario: A card gives the use back
      Given it is North's turn 3
      And North's hero is Archmage
      And North's hero used is 1
      And South's hero is Archmage
      And South's hero used is 1
      And North's board is Mentor
      When North plays "activate 1"
      Then North's hero used is empty
      And South's hero used is 1
      And nothing else changed
      When North plays "activate hero"
      Then South's life is 28
      And North cannot play "activate hero", by BOARD-1.2

    Scenario: A use given back before it was spent is not saved up
      Given it is North's turn 3
      And North's hero is Archmage
      And North's board is Mentor
      When North plays "activate 1"
      And North plays "activate hero"
      Then North cannot play "activate hero", by BOARD-1.2

    Scenario Outline: <player>'s unused ability waits for a later turn, and is then spent for good
      Given it is <player>'s turn <turn>
      And <player>'s hero is Archmage
      And North's deck is 2 x Mouse
      And South's deck is 2 x Mouse
      When the player to act plays "end turn" 2 times
      And <player> plays "activate hero"
      And the player to act plays "end turn" 2 times
      Then <player> cannot play "activate hero", by BOARD-1.2

      Examples:
        | player | turn |
        | North  | 1    |
        | South  | 6    |

    Scenario: An ability with a cost and a target has one use too
      Given the cards:
        | name  | kind | life | effects                                                     |
        | Witch | hero | 30   | activated (cost 1, do damage, target enemy-being, amount 1) |
      And it is North's turn 9
      And North's hero is Witch
      And North's energy is 5
      And South's board is Wall, Hound
      When North plays "activate hero on enemy 1"
      Then South's board is Wall (damage 1), Hound
      And North cannot play "activate hero on enemy 1", by BOARD-1.2
      And North cannot play "activate hero on enemy 2", by BOARD-1.2

    Scenario: So has a hero's second ability
      Given the cards:
        | name    | kind | life | effects                                                                                            |
        | Warlord | hero | 30   | activated (do damage, target opponent, amount 1), activated (do damage, target opponent, amount 3) |
      And it is North's turn 3
      And North's hero is Warlord
      And North's deck is Mouse
      And South's deck is Mouse
      When North plays "activate hero ability 2"
      Then South's life is 27
      And North cannot play "activate hero ability 2", by BOARD-1.2
      When the player to act plays "end turn" 2 times
      Then North cannot play "activate hero ability 2", by BOARD-1.2

    Scenario: The hero's use and a being's are counted apart
      Given the cards:
        | name    | cost | attack | health | effects                                          |
        | Slinger | 1    | 1      | 3      | activated (do damage, target opponent, amount 1) |
      And it is North's turn 3
      And North's hero is Archmage
      And North's board is 2 x Slinger
      When North plays "activate 1"
      And North plays "activate hero"
      And North plays "activate 2"
      Then South's life is 26
      And North cannot play "activate hero", by BOARD-1.2

    Scenario: Cards, attacks and trades do not bring the use back
      Given it is North's turn 3
      And North's hero is Archmage
      And North's hand is 4 x Mouse
      And North's board is Hound
      And North's deck is Wall
      When North plays "activate hero"
      And North plays "play Mouse"
      And North plays "attack 1 directly"
      And North plays "trade"
      And North plays "discard Mouse" 3 times
      Then North cannot play "activate hero", by BOARD-1.2

    Scenario: A use given back is there in a later turn, and a spell can give it
      Given the cards:
        | name  | kind  | cost | effects                         |
        | Vigor | spell | 0    | play (do refresh, target owner) |
      And it is South's turn 4
      And South's hero is Archmage
      And South's hand is Vigor
      And North's deck is Mouse
      And South's deck is Mouse
      When South plays "activate hero"
      And South plays "play Vigor"
      And the player to act plays "end turn" 2 times
      And South plays "activate hero"
      Then South cannot play "activate hero", by BOARD-1.2

  @BOARD-1.3
  Rule: Starting life

    Scenario Outline: A hero with <life> life
      Given the cards:
        | name     | kind | life   |
        | Champion | hero | <life> |
      And it is North's turn 1, in the mulligan phase
      And North's hero is Champion
      And South's hero is King
      And North's hand is 4 x Mouse
      And South's hand is 4 x Mouse
      When the player to act plays "keep" 2 times
      Then North's life is <life>
      And South's life is 25
      And the game goes on

      Examples:
        | life |
        | 1    |
        | 30   |
        | 45   |

    @BOARD-R6:three-shared
    Scenario: Life in a game started from decks
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And North brings:
        | hero | King |
      When the game starts
      Then North's life is 25
      And South's life is 30

    @BOARD-R6:three-shared
    Scenario: Neither the coin nor the seat changes it
      Given the cards:
        | name     | kind | life |
        | Champion | hero | 45   |
      And both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And South brings:
        | hero | Champion |
      When the game starts
      And the coin winner plays "go second", if it is listed
      And the player to act plays "ban Pebble 1" 2 times
      And the player to act plays "keep" 2 times
      Then North's life is 30
      And South's life is 45

    @BOARD-R6:three-shared
    Scenario: With two Sharedboard cards, each player starts with their hero's life
      Given the option "sharedboard_cards" is 2
      And both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..2  |
        | heroic      | Pebble 4     |
      And North brings:
        | hero | King |
      When the game starts
      Then North's life is 25
      And South's life is 30
