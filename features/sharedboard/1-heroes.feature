Feature: Sharedboard: heroes and losing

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

    @BOARD-R6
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

    @BOARD-R6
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

    @BOARD-R6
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

    @BOARD-R6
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

  @BOARD-1.4
  Rule: No life left

    Scenario: One life is enough
      Given it is North's turn 3
      And North's board is Hound
      And South's life is 4
      When North plays "attack 1 directly"
      Then South's life is 1
      And the game goes on
      And nothing else changed

    Scenario Outline: <player> takes the opponent from <life> to <left>
      Given it is <player>'s turn <turn>
      And <player>'s board is Hound
      And <other>'s life is <life>
      When <player> plays "attack 1 directly"
      Then <other>'s life is <left>
      And <player> wins, by BOARD-1.4
      And nothing else changed
      And <player> cannot play "end turn", by BOARD-1.4

      Examples:
        | player | other | turn | life | left |
        | North  | South | 3    | 3    | 0    |
        | North  | South | 3    | 2    | -1   |
        | South  | North | 4    | 3    | 0    |
        | South  | North | 4    | 1    | -2   |

    Scenario: A player's own card can take their last life
      Given the cards:
        | name    | cost | attack | health |
        | Fanatic | 1    | 1      | 1      |
      And the effects:
        | card    | when      | do     | target | amount |
        | Fanatic | activated | damage | owner  | 2      |
      And it is North's turn 3
      And North's board is Fanatic
      And North's life is 2
      When North plays "activate 1"
      Then North's life is 0
      And South wins, by BOARD-1.4
      And nothing else changed

  @BOARD-1.5
  Rule: The empty deck

    Background:
      Given the cards:
        | name | cost | attack | health |
        | Sage | 2    | 0      | 3      |
      And the effects:
        | card | when      | do   | target | amount |
        | Sage | activated | draw | owner  | 2      |

    Scenario Outline: <other> has nothing to draw
      Given it is <player>'s turn <turn>
      When <player> plays "end turn"
      Then <player> wins, by BOARD-1.5

      Examples:
        | player | other | turn |
        | North  | South | 3    |
        | South  | North | 4    |

    Scenario: Drawing the last card is safe until the next draw
      Given it is North's turn 3
      And North's deck is Mouse
      And South's deck is Hound
      When North plays "end turn"
      Then South's deck is empty
      And South's hand is Hound
      And the game goes on
      When South plays "end turn"
      Then the game goes on
      When North plays "end turn"
      Then North wins, by BOARD-1.5

    Scenario: An ability draws exactly what is left
      Given it is North's turn 3
      And North's board is Sage
      And North's deck is Hound, Wall
      When North plays "activate 1"
      Then North's hand is Hound, Wall
      And North's deck is empty
      And the game goes on
      And nothing else changed

    Scenario: An ability draws one card too many
      Given it is North's turn 3
      And North's board is Sage
      And North's deck is Hound
      When North plays "activate 1"
      Then South wins, by BOARD-1.5

    Scenario: A trade draws from the empty deck
      Given it is North's turn 3
      And North's hand is 3 x Mouse
      When North plays "trade"
      And North plays "discard Mouse" 3 times
      Then South wins, by BOARD-1.5

    Scenario: A full hand does not spare the draw
      Given it is North's turn 3
      And South's hand is 10 x Mouse
      When North plays "end turn"
      Then North wins, by BOARD-1.5
