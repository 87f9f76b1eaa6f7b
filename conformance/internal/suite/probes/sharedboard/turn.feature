Feature: Sharedboard: probes of the turn, the trade and the clock

  Background:
    Given the cards:
      | name   | cost | attack | health | effects                                          |
      | Mouse  | 0    | 1      | 1      |                                                  |
      | Hound  | 2    | 3      | 4      |                                                  |
      | Wall   | 2    | 0      | 5      |                                                  |
      | Martyr | 0    | 0      | 1      | destroyed (do damage, target opponent, amount 1) |

  @BOARD-R10
  Rule: The stages of a turn

    @probe:energy-first @BOARD-R4:beyond-the-cap
    Scenario: Energy is refilled before the start-of-turn abilities
      Given the cards:
        | name   | cost | health | effects                                         |
        | Dynamo | 0    | 1      | turn-start (do energy, target owner, amount 30) |
      And it is North's turn 3
      And South's board is Dynamo
      And South's deck is Mouse
      When North plays "end turn"
      Then South's energy is at least 30

    @probe:healing-first
    Scenario: Beings heal before the start-of-turn abilities
      Given the cards:
        | name    | cost | health | effects                                       |
        | Fanatic | 0    | 5      | turn-start (do damage, target self, amount 1) |
      And it is North's turn 3
      And South's board is Fanatic
      And South's deck is Mouse
      When North plays "end turn"
      Then South's board is Fanatic (damage 1)

    @probe:draw-last
    Scenario: Start-of-turn abilities come before the draw
      Given the cards:
        | name   | cost | health | effects                             |
        | Sprite | 0    | 1      | turn-start (do return, target self) |
      And it is North's turn 3
      And South's board is Sprite
      And South's hand is 9 x Mouse
      And South's deck is Hound
      When North plays "end turn"
      Then South's hand has 1 of Sprite

    @probe:draw-last
    Scenario: A start-of-turn ability wins before the empty deck loses
      Given the cards:
        | name | cost | health | effects                                           |
        | Bane | 0    | 1      | turn-start (do damage, target opponent, amount 2) |
      And it is North's turn 3
      And North's life is 2
      And South's board is Bane
      When North plays "end turn"
      Then South wins, by BOARD-1.4

  @BOARD-R17
  Rule: The trade

    @probe:repeatable
    Scenario: A player may trade twice in a turn
      Given it is North's turn 3
      And North's hand is 7 x Mouse
      And North's deck is Hound, Wall
      When North plays "trade"
      And North plays "discard Mouse" 3 times
      Then North can play "trade"

    @probe:to-the-afterlife
    Scenario: Discards go to the Afterlife
      Given it is North's turn 3
      And North's hand is 3 x Mouse
      And North's deck is Hound
      When North plays "trade"
      And North plays "discard Mouse" 3 times
      Then North's afterlife is 3 x Mouse

    @probe:not-destroyed
    Scenario: A discard is not destroyed
      Given it is North's turn 3
      And North's hand is 3 x Martyr
      And North's deck is Hound
      When North plays "trade"
      And North plays "discard Martyr" 3 times
      Then South's life is 30

  @BOARD-R21
  Rule: The clock

    @probe:timeout-ends-the-turn
    Scenario Outline: When time runs out the turn passes to the opponent
      Given it is <player>'s turn <turn>
      And <other>'s deck is Mouse
      When <player> plays "wait 9000"
      Then <other> must act

      Examples:
        | player | other | turn |
        | North  | South | 3    |
        | South  | North | 4    |

    @probe:only-when-asked
    Scenario: No extension is used unless the player asks for it
      Given it is North's turn 3
      And South's deck is Mouse
      When North plays "wait 9000"
      Then North's extensions used is 0

    @probe:three-extensions
    Scenario: A player has three extensions
      Given it is North's turn 11
      And North's extensions used is 2
      And North's deck is Mouse
      And South's deck is Mouse
      When North plays "wait 80"
      And North plays "extend"
      And the player to act plays "end turn" 2 times
      And North plays "wait 80"
      Then North cannot play "extend", by BOARD-3.7 or BOARD-R21

    @probe:three-extensions
    Scenario: A player has three extensions to use in one turn
      Given it is South's turn 4
      When South plays "wait 80"
      And South plays "extend" 3 times
      Then South cannot play "extend", by BOARD-3.7 or BOARD-R21

    @probe:three-extensions
    Scenario Outline: A player's extensions number <count>
      Given the option "extensions" is <count>
      And it is North's turn 11
      And North's extensions used is <used>
      And North's deck is Mouse
      And South's deck is Mouse
      When North plays "wait 80"
      And North plays "extend"
      And the player to act plays "end turn" 2 times
      And North plays "wait 80"
      Then North cannot play "extend", by BOARD-3.7 or BOARD-R21

      Examples:
        | count | used |
        | 1     | 0    |
        | 2     | 1    |
        | 4     | 3    |
        | 5     | 4    |
        | 6     | 5    |

    @probe:several-in-a-turn @BOARD-R21:three-extensions
    Scenario: Several extensions can be used in one turn
      Given it is North's turn 3
      When North plays "wait 80"
      And North plays "extend"
      Then North can play "extend"

    @probe:at-any-time
    Scenario: An extension can be used with all 90 seconds left
      Given it is North's turn 3
      Then North can play "extend"

    @probe:thirty-seconds
    Scenario: An extension adds 30 seconds
      Given it is North's turn 3
      When North plays "wait 80"
      And North plays "extend"
      Then the time added is 30

    @probe:thirty-seconds @BOARD-R21:only-when-asked
    Scenario: A turn with one extension lasts 120 seconds
      Given it is North's turn 3
      And North's hand is Mouse
      And South's deck is Mouse
      When North plays "wait 79"
      And North plays "extend"
      And North plays "wait 10"
      And North plays "wait 30"
      Then North can play "play Mouse"
      When North plays "wait 1"
      Then North cannot play "play Mouse", by BOARD-3.1 or BOARD-3.6 or BOARD-R21

    @probe:thirty-seconds @BOARD-R21:only-when-asked
    Scenario Outline: An extension adds <seconds> seconds
      Given the option "extension_seconds" is <seconds>
      And it is North's turn 3
      And North's hand is Mouse
      And South's deck is Mouse
      When North plays "wait 79"
      And North plays "extend"
      And North plays "wait 10"
      And North plays "wait <seconds>"
      Then North can play "play Mouse"
      When North plays "wait 1"
      Then North cannot play "play Mouse", by BOARD-3.1 or BOARD-3.6 or BOARD-R21

      Examples:
        | seconds |
        | 1       |
        | 5       |
        | 10      |
        | 15      |
        | 20      |
        | 25      |
        | 40      |
        | 45      |
        | 60      |
        | 90      |
        | 120     |

    @probe:trade-cancelled @BOARD-R21:timeout-ends-the-turn
    Scenario: A timeout cancels a trade half chosen
      Given it is North's turn 3
      And North's hand is 3 x Hound
      And North's deck is Wall
      And South's deck is Mouse
      When North plays "trade"
      And North plays "discard Hound"
      And North plays "wait 9000"
      Then North's hand is 3 x Hound

    @probe:abilities-on-a-timeout @BOARD-R21:timeout-ends-the-turn
    Scenario: A timeout runs the end-of-turn abilities
      Given the cards:
        | name    | cost | health | effects                                         |
        | Drummer | 0    | 1      | turn-end (do damage, target opponent, amount 1) |
      And it is North's turn 3
      And North's board is Drummer
      And South's deck is Mouse
      When North plays "wait 9000"
      Then South's life is at most 29

    @probe:none-in-the-set-up
    Scenario: The set-up has no clock
      Given it is North's turn 1, in the mulligan phase
      And North's hand is 4 x Mouse
      And South's hand is 4 x Mouse
      When the player to act plays "wait 9000"
      And the player to act plays "keep"
      Then the phase is mulligan

    @probe:no-extension-in-the-set-up
    Scenario: No extension is used in the set-up
      Given it is North's turn 1, in the mulligan phase
      And North's hand is 4 x Mouse
      And South's hand is 4 x Mouse
      Then the player to act cannot play "extend", by BOARD-2.4 or BOARD-R21

    @probe:each-game @BOARD-R6:three-shared @BOARD-R24:concede
    Scenario: Each game of a series has its own extensions
      Given the cards:
        | name         | kind | health | life |
        | Queen        | hero |        | 30   |
        | Pebble 1..45 |      | 1      |      |
      And both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      When the game starts
      And the coin winner plays "go first", if it is listed
      And the player to act plays "ban Pebble 1" 2 times
      And the player to act plays "keep" 2 times
      And the player to act plays "wait 80"
      And the player to act plays "extend", if it is listed
      And the player to act plays "concede"
      And the next game starts
      Then North's extensions used is 0
      And South's extensions used is 0
