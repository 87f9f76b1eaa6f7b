@written
Feature: Sharedboard: series

  Background:
    Given the cards:
      | name         | kind | cost | attack | health | life |
      | Queen        | hero |      |        |        | 30   |
      | King         | hero |      |        |        | 25   |
      | Hound        |      | 2    | 3      | 4      |      |
      | Wall         |      | 2    | 0      | 5      |      |
      | Pebble 1..46 |      | 1    | 1      | 1      |      |

  @BOARD-7.1
  Rule: Best of 2

    @BOARD-R6:three-shared @BOARD-R24:concede-in-the-set-up
    Scenario: Two games make a series
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      When the game starts
      Then the series goes on
      When South plays "concede"
      Then the series goes on
      When the next game starts
      Then the game goes on
      And the series goes on
      When South plays "concede"
      Then the series goes to North
      And the next game cannot start, by BOARD-7.1 or BOARD-R22

    @BOARD-R6:three-shared @BOARD-R22:one-at-a-time
    Scenario: The second game waits for the first to end
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      When the game starts
      Then the next game cannot start, by BOARD-7.1 or BOARD-R22

    @BOARD-R6:three-shared @BOARD-R24:concede-in-the-set-up
    Scenario: South's two wins take the series, and one does not
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      When the game starts
      And North plays "concede"
      Then the series goes on
      When the next game starts
      And North plays "concede"
      Then the series goes to South

    @BOARD-R6:three-shared
    Scenario: The second game begins afresh, after one that was played out
      Given the cards:
        | name     | kind | life | effects                                          |
        | Archmage | hero | 25   | activated (do damage, target opponent, amount 2) |
      And both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And both bring:
        | hero | Archmage |
      When the game starts
      And the coin winner plays "go first", if it is listed
      And the player to act plays "ban Pebble 1" 2 times
      And the player to act plays "keep" 2 times
      And the player to act plays "activate hero"
      And the player to act plays "end turn"
      And the player to act plays "activate hero"
      And the player to act plays "end turn" until the game ends
      Then the series goes on
      When the next game starts
      Then North's life is 25
      And South's life is 25
      And North's hero used is empty
      And South's hero used is empty
      And North's afterlife is empty
      And South's afterlife is empty
      And North's offered is Pebble 1..3
      And South's offered is Pebble 1..3
      When the coin winner plays "go first", if it is listed
      And the player to act plays "ban Pebble 2" 2 times
      And the player to act plays "keep" 2 times
      Then the turn is 1
      And the player to act can play "activate hero"

    @BOARD-R6:three-shared
    Scenario: With two Sharedboard cards, one game does not end a series
      Given the option "sharedboard_cards" is 2
      And both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..2  |
        | heroic      | Pebble 4     |
      When the game starts
      And the coin winner plays "go first", if it is listed
      And the player to act plays "ban Pebble 1" 2 times
      And the player to act plays "keep" 2 times
      And the player to act plays "end turn" until the game ends
      Then the series goes on

    @BOARD-R6:three-shared
    Scenario: Two wins in play take the series
      Given the cards:
        | name   | kind | life | effects                                           |
        | Slayer | hero | 30   | activated (do damage, target opponent, amount 30) |
      And both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And North brings:
        | hero | Slayer |
      When the game starts
      And the coin winner plays "go first", if it is listed
      And the player to act plays "ban Pebble 1" 2 times
      And the player to act plays "keep" 2 times
      And South plays "end turn", if it is listed
      And North plays "activate hero"
      And the next game starts
      And the coin winner plays "go first", if it is listed
      And the player to act plays "ban Pebble 1" 2 times
      And the player to act plays "keep" 2 times
      And South plays "end turn", if it is listed
      And North plays "activate hero"
      Then the series goes to North

  @BOARD-7.2
  Rule: Changes between games

    @BOARD-R6:three-shared @BOARD-R6:forty-two @BOARD-R24:concede-in-the-set-up
    Scenario Outline: <player> picks other Sharedboard cards
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And for the next game <player> changes:
        | sharedboard | Pebble 1, Pebble 20..21 |
      When the game starts
      And South plays "concede"
      And the next game starts
      Then <player>'s offered is Pebble 1, Pebble 20..21
      And <other>'s offered is Pebble 1..3
      And <player>'s deck has 2 of Pebble 2..3
      And <player>'s deck has 0 of Pebble 20..21

      Examples:
        | player | other |
        | North  | South |
        | South  | North |

    @BOARD-R6:three-shared @BOARD-R24:concede-in-the-set-up
    Scenario: Another Heroic being
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And for the next game South changes:
        | heroic | Pebble 45 |
      When the game starts
      And South plays "concede"
      And the next game starts
      Then South's heroic is Pebble 45
      And North's heroic is Pebble 4

    @BOARD-R6:three-shared @BOARD-R24:concede-in-the-set-up
    Scenario: The Heroic being and a Sharedboard card change places
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And for the next game North changes:
        | sharedboard | Pebble 2..4 |
        | heroic      | Pebble 1    |
      When the game starts
      And North plays "concede"
      And the next game starts
      Then North's heroic is Pebble 1
      And North's offered is Pebble 2..4

    @BOARD-R6:three-shared @BOARD-R6:only-three @BOARD-R24:concede-in-the-set-up
    Scenario Outline: The changed deck must still be legal
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And for the next game <player> changes:
        | sharedboard | Pebble 1..2 |
      When the game starts
      And South plays "concede"
      Then the next game cannot start, by BOARD-R6
      And the series goes on

      Examples:
        | player |
        | North  |
        | South  |

    @BOARD-R6:three-shared
    Scenario: Both players change all that they may, after a game that was played out
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And for the next game North changes:
        | sharedboard | Pebble 10..12 |
        | heroic      | Pebble 13     |
      And for the next game South changes:
        | sharedboard | Pebble 20..22 |
        | heroic      | Pebble 23     |
      When the game starts
      And the coin winner plays "go first", if it is listed
      And the player to act plays "ban Pebble 1" 2 times
      And the player to act plays "keep" 2 times
      And the player to act plays "end turn" until the game ends
      And the next game starts
      Then North's offered is Pebble 10..12
      And North's heroic is Pebble 13
      And South's offered is Pebble 20..22
      And South's heroic is Pebble 23

    @BOARD-R6:three-shared
    Scenario: With two Sharedboard cards, a player changes them and the Heroic being
      Given the option "sharedboard_cards" is 2
      And both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..2  |
        | heroic      | Pebble 4     |
      And for the next game North changes:
        | sharedboard | Pebble 10..11 |
        | heroic      | Pebble 13     |
      When the game starts
      And the coin winner plays "go first", if it is listed
      And the player to act plays "ban Pebble 1" 2 times
      And the player to act plays "keep" 2 times
      And the player to act plays "end turn" until the game ends
      And the next game starts
      Then North's offered is Pebble 10..11
      And North's heroic is Pebble 13

  @BOARD-7.3
  Rule: What stays the same

    @BOARD-R6:three-shared @BOARD-R24:concede-in-the-set-up
    Scenario Outline: <player> cannot bring <what>
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And for the next game <player> changes:
        | <key> | <value> |
      When the game starts
      And South plays "concede"
      Then the next game cannot start, by BOARD-7.3

      Examples:
        | player | what         | key   | value               |
        | North  | another hero | hero  | King                |
        | South  | another hero | hero  | King                |
        | North  | one new card | cards | Pebble 1..44, Hound |
        | South  | one new card | cards | Pebble 1..44, Hound |

      @BOARD-R6:copies
      Examples:
        | player | what                           | key   | value                   |
        | North  | a second copy for another card | cards | Pebble 1..44, Pebble 44 |

    @BOARD-R6:three-shared @BOARD-R6:copies @BOARD-R24:concede-in-the-set-up
    Scenario: The same names in other numbers are other cards
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And North brings:
        | cards | Pebble 1..42, 2 x Hound, Wall |
      And for the next game North changes:
        | cards | Pebble 1..42, Hound, 2 x Wall |
      When the game starts
      And South plays "concede"
      Then the next game cannot start, by BOARD-7.3

    @BOARD-R6:three-shared @BOARD-R24:concede-in-the-set-up
    Scenario Outline: The <key> cannot come from outside the 45
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And for the next game North changes:
        | <key> | <value> |
      When the game starts
      And South plays "concede"
      Then the next game cannot start, by BOARD-7.3 or BOARD-R6 or BOARD-R9

      Examples:
        | key         | value              |
        | sharedboard | Pebble 1..2, Hound |
        | heroic      | Hound              |

    @BOARD-R6:three-shared @BOARD-R24:concede-in-the-set-up
    Scenario: The order of the list does not matter, and each player is held to their own deck
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And South brings:
        | hero  | King                |
        | cards | Pebble 1..44, Hound |
      And for the next game South changes:
        | cards | Hound, Pebble 20..44, Pebble 1..19 |
      When the game starts
      And South plays "concede"
      And the next game starts
      Then the game goes on
      And North's hero is Queen
      And South's hero is King
      And South's deck has 1 of Hound

    @BOARD-R6:three-shared
    Scenario Outline: After a game that was played out, <player> cannot bring <what>
      Given the cards:
        | name   | kind | life |
        | Prince | hero | 30   |
      And both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And for the next game <player> changes:
        | <key> | <value> |
      When the game starts
      And the coin winner plays "go first", if it is listed
      And the player to act plays "ban Pebble 1" 2 times
      And the player to act plays "keep" 2 times
      And the player to act plays "end turn" until the game ends
      Then the next game cannot start, by BOARD-7.3 or BOARD-R6

      Examples:
        | player | what                      | key   | value                   |
        | North  | a hero of the same life   | hero  | Prince                  |
        | South  | a card of the same values | cards | Pebble 1..44, Pebble 46 |
        | North  | a card fewer              | cards | Pebble 1..44            |
        | South  | a card more               | cards | Pebble 1..46            |

    @BOARD-R6:three-shared
    Scenario Outline: With two Sharedboard cards, a player cannot bring <what>
      Given the option "sharedboard_cards" is 2
      And both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..2  |
        | heroic      | Pebble 4     |
      And for the next game North changes:
        | <key> | <value> |
      When the game starts
      And the coin winner plays "go first", if it is listed
      And the player to act plays "ban Pebble 1" 2 times
      And the player to act plays "keep" 2 times
      And the player to act plays "end turn" until the game ends
      Then the next game cannot start, by BOARD-7.3

      Examples:
        | what         | key   | value               |
        | another hero | hero  | King                |
        | one new card | cards | Pebble 1..44, Hound |

    @BOARD-R6:three-shared @BOARD-R24:concede-in-the-set-up
    Scenario Outline: A new card does not come in as the <key>
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And for the next game South changes:
        | cards | <cards> |
        | <key> | <value> |
      When the game starts
      And South plays "concede"
      Then the next game cannot start, by BOARD-7.3

      Examples:
        | key         | cards                            | value              |
        | sharedboard | Hound, Pebble 2..45              | Hound, Pebble 2..3 |
        | heroic      | Pebble 1..3, Hound, Pebble 5..45 | Hound              |
