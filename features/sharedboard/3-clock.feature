@written
Feature: Sharedboard: the clock

  Background:
    Given the cards:
      | name  | cost | attack | health |
      | Mouse | 0    | 1      | 1      |
      | Hound | 2    | 3      | 4      |
      | Wall  | 2    | 0      | 5      |
      | Sage  | 2    | 0      | 3      |
    And the effects:
      | card | when      | do   | target | amount |
      | Sage | activated | draw | owner  | 2      |

  @BOARD-3.6
  Rule: Ninety seconds

    Scenario: After 89 seconds the player can still act
      Given it is North's turn 3
      And North's hand is Mouse
      And South's deck is Hound
      When North plays "wait 89"
      Then the clock is 89
      And nothing else changed
      And North can play "play Mouse"

    @BOARD-R21:only-when-asked
    Scenario: After 90 seconds they cannot
      Given it is North's turn 3
      And North's hand is Mouse
      And South's deck is Hound
      When North plays "wait 90"
      Then North cannot play "play Mouse", by BOARD-3.1 or BOARD-3.6 or BOARD-R21

    @BOARD-R21:only-when-asked
    Scenario: Seconds add up, whatever is played between them
      Given it is North's turn 3
      And North's hand is 2 x Mouse
      And South's deck is Hound
      When North plays "wait 60"
      And North plays "play Mouse"
      And North plays "wait 29"
      Then the clock is 89
      And North can play "play Mouse"
      When North plays "wait 1"
      Then North cannot play "play Mouse", by BOARD-3.1 or BOARD-3.6 or BOARD-R21

    Scenario: Each turn has its own 90 seconds
      Given it is North's turn 3
      And South's deck is Hound
      When North plays "wait 80"
      And North plays "end turn"
      And South plays "wait 89"
      Then it is South's turn 4
      And the clock is 89

    Scenario: No turn lasts for hours
      Given it is North's turn 3
      And North's hand is Mouse
      And South's deck is Hound
      When North plays "wait 9000"
      Then North cannot play "play Mouse", by BOARD-3.1 or BOARD-3.6 or BOARD-R21

    @BOARD-R21:only-when-asked
    Scenario Outline: <player> has 90 seconds in turn <turn>, for everything
      Given it is <player>'s turn <turn>
      And <player>'s hand is 3 x Mouse
      And <player>'s board is Hound, Sage
      And North's deck is 3 x Wall
      And South's deck is 3 x Wall
      When <player> plays "wait 89"
      Then <player> can play "attack 1 directly"
      When <player> plays "wait 1"
      Then <player> cannot play "attack 1 directly", by BOARD-3.1 or BOARD-3.6 or BOARD-R21
      And <player> cannot play "activate 2", by BOARD-3.1 or BOARD-3.6 or BOARD-R21
      And <player> cannot play "trade", by BOARD-3.1 or BOARD-3.6 or BOARD-R21

      Examples:
        | player | turn |
        | South  | 4    |
        | North  | 21   |

    @BOARD-R21:only-when-asked
    Scenario: The first turn has its 90 seconds
      Given it is North's turn 1, in the mulligan phase
      And North's hand is 4 x Mouse
      And South's hand is 4 x Mouse
      And South's deck is Hound
      When the player to act plays "keep" 2 times
      And North plays "wait 89"
      Then North can play "play Mouse"
      When North plays "wait 1"
      Then North cannot play "play Mouse", by BOARD-3.1 or BOARD-3.6 or BOARD-R21

    @BOARD-R21:only-when-asked
    Scenario: An attack, an ability and a trade neither stop nor reset the clock
      Given it is North's turn 3
      And North's hand is 4 x Mouse
      And North's board is Hound, Sage
      And North's deck is 3 x Wall
      And South's deck is Hound
      When North plays "wait 20"
      And North plays "attack 1 directly"
      And North plays "wait 20"
      And North plays "activate 2"
      And North plays "wait 20"
      And North plays "trade"
      And North plays "wait 20"
      And North plays "discard Mouse" 3 times
      And North plays "wait 9"
      Then North can play "play Mouse"
      When North plays "wait 1"
      Then North cannot play "play Mouse", by BOARD-3.1 or BOARD-3.6 or BOARD-R21

    @BOARD-R21:three-extensions
    Scenario: With no extension left, a turn ends at 90 seconds, an attack and an ability included
      Given it is North's turn 9
      And North's extensions used is 3
      And North's hand is Mouse
      And North's board is Hound, Sage
      And North's deck is 3 x Wall
      And South's deck is Hound
      When North plays "wait 30"
      And North plays "attack 1 directly"
      And North plays "wait 30"
      And North plays "activate 2"
      And North plays "wait 29"
      Then North can play "play Mouse"
      When North plays "wait 1"
      Then North cannot play "play Mouse", by BOARD-3.1 or BOARD-3.6 or BOARD-R21

    @BOARD-R21:only-when-asked
    Scenario: Seconds left over are not saved for a later turn
      Given it is North's turn 3
      And North's hand is Mouse
      And North's deck is Hound
      And South's deck is 2 x Hound
      When North plays "wait 10"
      And the player to act plays "end turn" 2 times
      And North plays "wait 89"
      Then North can play "play Mouse"
      When North plays "wait 1"
      Then North cannot play "play Mouse", by BOARD-3.1 or BOARD-3.6 or BOARD-R21

    @BOARD-R21:timeout-ends-the-turn @BOARD-R21:only-when-asked
    Scenario: The turn after a timeout has all its seconds
      Given it is North's turn 3
      And South's deck is Mouse
      When North plays "wait 90"
      And South plays "wait 89"
      Then South can play "play Mouse"

    @BOARD-R21:only-when-asked
    Scenario Outline: An extension does not lengthen <which>
      Given it is North's turn 3
      And <player>'s hand is Mouse
      And North's deck is 2 x Hound
      And South's deck is 2 x Hound
      When North plays "wait 80"
      And North plays "extend"
      And the player to act plays "end turn" <ends> times
      And <player> plays "wait 90"
      Then <player> cannot play "play Mouse", by BOARD-3.1 or BOARD-3.6 or BOARD-R21

      Examples:
        | which                  | player | ends |
        | the opponent's turn    | South  | 1    |
        | its player's next turn | North  | 2    |

    @BOARD-R21:three-extensions
    Scenario: An extension does not lengthen the turn of an opponent who has none left
      Given it is North's turn 9
      And South's extensions used is 3
      And South's hand is Mouse
      And North's deck is Hound
      And South's deck is Hound
      When North plays "wait 80"
      And North plays "extend"
      And North plays "end turn"
      And South plays "wait 90"
      Then South cannot play "play Mouse", by BOARD-3.1 or BOARD-3.6 or BOARD-R21

  @BOARD-3.7
  Rule: Extending the timer

    Scenario: An extension carries the turn past 90 seconds
      Given it is North's turn 3
      And North's hand is Mouse
      And South's deck is Hound
      When North plays "wait 89"
      And North plays "extend"
      And North plays "wait 1"
      Then North's extensions used is 1
      And South's extensions used is 0
      And nothing else changed
      And North can play "play Mouse"

    Scenario: The opponent's timer cannot be extended
      Given it is North's turn 3
      When North plays "wait 80"
      Then North can play "extend"
      And South cannot play "extend", by BOARD-3.1 or BOARD-3.7

    @BOARD-R21:three-extensions
    Scenario: Extensions run out
      Given it is South's turn 4
      And South's extensions used is 2
      When South plays "wait 80"
      And South plays "extend"
      Then South's extensions used is 3
      And nothing else changed
      And South cannot play "extend", by BOARD-3.7 or BOARD-R21

    Scenario: An extended turn still ends
      Given it is South's turn 4
      And South's hand is Mouse
      And North's deck is Hound
      When South plays "wait 80"
      And South plays "extend"
      And South plays "wait 10"
      Then South can play "play Mouse"
      When South plays "wait 9000"
      Then South cannot play "play Mouse", by BOARD-3.1 or BOARD-3.6 or BOARD-R21

    Scenario: Ten is more than a few
      Given it is North's turn 3
      When North plays "wait 80"
      And North plays "extend", if it is listed
      And North plays "extend", if it is listed
      And North plays "extend", if it is listed
      And North plays "extend", if it is listed
      And North plays "extend", if it is listed
      And North plays "extend", if it is listed
      And North plays "extend", if it is listed
      And North plays "extend", if it is listed
      And North plays "extend", if it is listed
      And North plays "extend", if it is listed
      Then North cannot play "extend", by BOARD-3.7 or BOARD-R21

    Scenario: An extension stays used in later turns, and only for its player
      Given it is North's turn 3
      And North's deck is Mouse
      And South's deck is Mouse
      When North plays "wait 80"
      And North plays "extend"
      And North plays "end turn"
      And South plays "wait 80"
      And South plays "extend"
      And South plays "end turn"
      Then North's extensions used is 1
      And South's extensions used is 1

    @BOARD-R21:three-extensions
    Scenario: A new turn brings no new extension, and the opponent keeps theirs
      Given it is North's turn 7
      And North's extensions used is 3
      And North's deck is Mouse
      And South's deck is Mouse
      When North plays "end turn"
      And South plays "wait 80"
      Then South can play "extend"
      When South plays "end turn"
      And North plays "wait 80"
      Then North cannot play "extend", by BOARD-3.7 or BOARD-R21

    @BOARD-R21:timeout-ends-the-turn @BOARD-R21:only-when-asked
    Scenario: Nor does it lengthen the turn after a timeout
      Given it is North's turn 3
      And North's deck is Hound
      And South's deck is Mouse
      When North plays "wait 80"
      And North plays "extend"
      And North plays "wait 9000"
      And South plays "wait 90"
      Then South cannot play "play Mouse", by BOARD-3.1 or BOARD-3.6 or BOARD-R21

    @BOARD-R21:three-extensions @BOARD-R21:several-in-a-turn @BOARD-R21:thirty-seconds
    Scenario: A second extension adds to the first
      Given it is North's turn 3
      And North's hand is Mouse
      When North plays "wait 89"
      And North plays "extend"
      And North plays "wait 30"
      And North plays "extend"
      And North plays "wait 30"
      Then North can play "play Mouse"
