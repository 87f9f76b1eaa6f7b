@written
Feature: Sharedboard: losing

  Background:
    Given the cards:
      | name     | kind | cost | attack | health | life |
      | Archmage | hero |      |        |        | 30   |
      | Mouse    |      | 0    | 1      | 1      |      |
      | Hound    |      | 2    | 3      | 4      |      |
      | Wall     |      | 2    | 0      | 5      |      |
    And the effects:
      | card     | when      | do     | target   | amount |
      | Archmage | activated | damage | opponent | 2      |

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
      Then <other>'s life is either <left> or 0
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

    Scenario Outline: The last life goes to <what>
      Given the cards:
        | name | kind   | cost | health   | effects                                       |
        | Bane | <kind> | 0    | <health> | <when> (do damage, target opponent, amount 2) |
      And it is North's turn 3
      And North's <zone> is Bane
      And South's life is 2
      And South's deck is Mouse
      When North plays "<action>"
      Then North wins, by BOARD-1.4

      Examples:
        | what                      | kind  | health | when      | zone  | action     |
        | a spell                   | spell |        | play      | hand  | play Bane  |
        | a being as it enters      | being | 1      | play      | hand  | play Bane  |
        | an aura as it enters      | aura  |        | play      | hand  | play Bane  |
        | a being's ability         | being | 1      | activated | board | activate 1 |
        | an aura's ability         | aura  |        | activated | board | activate 1 |
        | an ability as a turn ends | being | 1      | turn-end  | board | end turn   |

    Scenario: The last life goes to a hero's ability
      Given it is South's turn 4
      And South's hero is Archmage
      And North's life is 1
      When South plays "activate hero"
      Then South wins, by BOARD-1.4

    Scenario Outline: The last life goes as a turn starts, to damage for the <target>
      Given the cards:
        | name | cost | health | effects                                           |
        | Bane | 0    | 1      | turn-start (do damage, target <target>, amount 2) |
      And it is North's turn 3
      And South's board is Bane
      And South's deck is Mouse
      And <loser>'s life is 2
      When North plays "end turn"
      Then <winner> wins, by BOARD-1.4

      Examples:
        | target   | loser | winner |
        | opponent | North | South  |
        | owner    | South | North  |

    Scenario Outline: The attacking player's last life goes to an ability on "<when>"
      Given the cards:
        | name | cost | health | effects                                       |
        | Bane | 0    | 5      | <when> (do damage, target opponent, amount 2) |
      And it is North's turn 3
      And North's life is 2
      And North's board is Hound (attack change 2)
      And South's board is Wall, Bane
      When North plays "attack 1 at <place>"
      Then South wins, by BOARD-1.4

      Examples:
        | when           | place |
        | destroyed      | 2     |
        | ally-destroyed | 1     |

    Scenario: Lost life adds up over turns
      Given it is North's turn 3
      And North's board is Hound
      And South's life is 6
      And North's deck is Mouse
      And South's deck is Mouse
      When North plays "attack 1 directly"
      And North plays "end turn"
      Then South's life is 3
      And the game goes on

    Scenario: Nothing is played once a player has lost
      Given it is North's turn 3
      And North's board is 2 x Hound
      And North's hand is 3 x Mouse
      And North's deck is Mouse
      And South's life is 3
      When North plays "attack 1 directly"
      Then North cannot play "attack 2 directly", by BOARD-1.4
      And North cannot play "play Mouse", by BOARD-1.4
      And North cannot play "trade", by BOARD-1.4
      And South cannot play "end turn", by BOARD-1.4 or BOARD-3.1

    Scenario: The game does not go on when both players have no life
      Given the cards:
        | name    | cost | attack | health | effects                                      |
        | Fanatic | 1    | 1      | 1      | activated (do damage, target both, amount 2) |
      And it is North's turn 3
      And North's board is Fanatic
      And North's life is 2
      And South's life is 2
      And South's deck is Mouse
      When North plays "activate 1"
      Then North cannot play "end turn", by BOARD-1.4 or BOARD-R20

    Scenario: One life is enough for North too
      Given it is South's turn 4
      And South's board is Hound
      And North's life is 4
      When South plays "attack 1 directly"
      Then North's life is 1
      And the game goes on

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

    Scenario Outline: The <target> must draw for <what>
      Given the cards:
        | name   | kind   | cost | health   | effects                                     |
        | Famine | <kind> | 0    | <health> | <when> (do draw, target <target>, amount 1) |
      And it is North's turn 3
      And North's <zone> is Famine
      And <winner>'s deck is 2 x Mouse
      When North plays "<action>"
      Then <winner> wins, by BOARD-1.5

      Examples:
        | target   | what                      | kind  | health | when      | zone  | action      | winner |
        | owner    | a spell                   | spell |        | play      | hand  | play Famine | South  |
        | opponent | a spell                   | spell |        | play      | hand  | play Famine | North  |
        | owner    | a being as it enters      | being | 1      | play      | hand  | play Famine | South  |
        | opponent | a being's ability         | being | 1      | activated | board | activate 1  | North  |
        | owner    | an aura's ability         | aura  |        | activated | board | activate 1  | South  |
        | owner    | an ability as a turn ends | being | 1      | turn-end  | board | end turn    | South  |

    Scenario: A destroyed being draws in the opponent's turn
      Given the cards:
        | name   | cost | health | effects                                     |
        | Scribe | 0    | 3      | destroyed (do draw, target owner, amount 1) |
      And it is North's turn 3
      And North's board is Hound
      And South's board is Scribe
      When North plays "attack 1 at 1"
      Then North wins, by BOARD-1.5

    Scenario: An ability and the draw phase share one last card
      Given the cards:
        | name   | cost | health | effects                                      |
        | Scribe | 0    | 3      | turn-start (do draw, target owner, amount 1) |
      And it is North's turn 3
      And South's board is Scribe
      And South's deck is Mouse
      When North plays "end turn"
      Then North wins, by BOARD-1.5

    Scenario: Cards elsewhere do not refill the deck
      Given it is North's turn 3
      And North's deck is Mouse
      And South's afterlife is Hound, Wall
      And South's hand is Mouse
      And South's board is Hound
      And the sharedboard is Wall
      When North plays "end turn"
      Then North wins, by BOARD-1.5

    Scenario: A trade for the last card is safe, and so is ending that turn
      Given it is North's turn 3
      And North's hand is 3 x Mouse
      And North's deck is Hound
      And South's deck is Mouse
      When North plays "trade"
      And North plays "discard Mouse" 3 times
      And North plays "end turn"
      Then the game goes on

    Scenario: A full hand does not spare an ability's draw
      Given it is North's turn 3
      And North's board is Sage
      And North's hand is 10 x Mouse
      And North's deck is Hound
      When North plays "activate 1"
      Then South wins, by BOARD-1.5

    @BOARD-R21:timeout-ends-the-turn
    Scenario: The draw after a timeout
      Given it is North's turn 3
      When North plays "wait 9000"
      Then North wins, by BOARD-1.5
