Feature: Sharedboard: probes of effects that happen together or in order

  Background:
    Given the cards:
      | name   | cost | attack | health | effects                                          |
      | Mouse  | 0    | 1      | 1      |                                                  |
      | Hound  | 2    | 3      | 4      |                                                  |
      | Wall   | 2    | 0      | 5      |                                                  |
      | Martyr | 0    | 0      | 1      | destroyed (do damage, target opponent, amount 1) |

  @BOARD-R20
  Rule: Things that happen together

    @probe:deaths-after-each-effect
    Scenario: A being falls before the card's next effect can save it
      Given the cards:
        | name    | cost | health | effects                                                                                        |
        | Surgeon | 0    | 9      | play (do damage, target other-beings, amount 1), play (do heal, target other-beings, amount 1) |
      And it is North's turn 3
      And North's hand is Surgeon
      And North's board is Mouse
      When North plays "play Surgeon"
      Then North's board is Surgeon

    @probe:deaths-together
    Scenario: Beings that fall to one effect do not see each other fall
      Given the cards:
        | name   | cost | health | effects                                               |
        | Widow  | 0    | 1      | ally-destroyed (do damage, target opponent, amount 1) |
        | Bomber | 0    | 1      | play (do damage, target enemy-beings, amount 1)       |
      And it is North's turn 3
      And North's hand is Bomber
      And South's board is Mouse, Widow, Mouse
      When North plays "play Bomber"
      Then North's life is 30

    @probe:acting-player-first
    Scenario: The acting player's triggers run first
      Given the cards:
        | name   | cost | health | effects                                       |
        | Bomber | 0    | 9      | play (do damage, target all-beings, amount 1) |
      And it is South's turn 4
      And North's life is 1
      And South's life is 1
      And South's hand is Bomber
      And North's board is Martyr
      And South's board is Martyr
      When South plays "play Bomber"
      Then South wins, by BOARD-1.4

    @probe:oldest-first
    Scenario: A side's oldest card triggers first
      Given the cards:
        | name    | cost | health | effects                                         |
        | Leech   | 0    | 1      | turn-end (do damage, target owner, amount 2)    |
        | Drummer | 0    | 1      | turn-end (do damage, target opponent, amount 2) |
      And it is North's turn 3
      And North's life is 2
      And South's life is 2
      And North's board is Drummer, Leech
      And South's deck is Mouse
      When North plays "end turn"
      Then North wins, by BOARD-1.4

    @probe:both-lose
    Scenario: Both players losing together is a draw
      Given the cards:
        | name    | cost | health | effects                                 |
        | Fanatic | 0    | 1      | play (do damage, target both, amount 2) |
      And it is North's turn 3
      And North's hand is Fanatic
      And North's life is 2
      And South's life is 1
      When North plays "play Fanatic"
      Then the game ends in a draw, by BOARD-R20

    @probe:healing-stops
    Scenario: Life cannot be healed above the hero's
      Given the cards:
        | name  | cost | health | effects                                |
        | Medic | 0    | 1      | play (do heal, target owner, amount 5) |
      And it is North's turn 3
      And North's hand is Medic
      And North's life is 28
      When North plays "play Medic"
      Then North's life is at most 30

    @probe:healing-stops
    Scenario: Life can be healed above the hero's
      Given the option "healing_uncapped" is yes
      And the cards:
        | name  | cost | health | effects                                |
        | Medic | 0    | 1      | play (do heal, target owner, amount 5) |
      And it is North's turn 3
      And North's hand is Medic
      And North's life is 28
      When North plays "play Medic"
      Then North's life is 33

    @probe:below-nothing
    Scenario: Life can end below 0
      Given it is North's turn 3
      And North's board is Hound
      And South's life is 1
      When North plays "attack 1 directly"
      Then South's life is at most -1

    @probe:below-nothing
    Scenario: Life stops at 0
      Given the option "life_stops_at_zero" is yes
      And it is North's turn 3
      And North's board is Hound
      And South's life is 1
      When North plays "attack 1 directly"
      Then South's life is 0

  @BOARD-R25
  Rule: The order within and after a card

    @probe:printed-order
    Scenario: A card's effects happen in their printed order
      Given the cards:
        | name  | cost | health | effects                                                                                |
        | Piper | 0    | 9      | play (do return, target other-beings), play (do damage, target other-beings, amount 9) |
      And it is North's turn 3
      And North's hand is Piper
      And North's board is Mouse
      When North plays "play Piper"
      Then North's hand is Mouse

    @probe:triggers-wait
    Scenario: A trigger waits until the card that caused it is done
      Given the cards:
        | name    | cost | health | effects                                                                        |
        | Vampire | 0    | 1      | play (do destroy, target enemy-beings), play (do heal, target owner, amount 2) |
      And it is North's turn 3
      And North's life is 1
      And North's hand is Vampire
      And South's board is Martyr
      When North plays "play Vampire"
      Then the game goes on

    @probe:in-order-of-arising @BOARD-R20:deaths-after-each-effect @BOARD-R25:printed-order
    Scenario: Triggers from two effects run in the order of those effects
      Given the cards:
        | name   | cost | health | effects                                                                        |
        | Reaper | 0    | 1      | play (do destroy, target enemy-beings), play (do destroy, target other-beings) |
      And it is North's turn 3
      And North's life is 1
      And South's life is 1
      And North's hand is Reaper
      And North's board is Martyr
      And South's board is Martyr
      When North plays "play Reaper"
      Then South wins, by BOARD-1.4

    @probe:hero-first @BOARD-R20:oldest-first
    Scenario: A hero triggers before the cards of its side
      Given the cards:
        | name   | kind | health | life | effects                                         |
        | Regent | hero |        | 30   | turn-end (do damage, target opponent, amount 2) |
        | Leech  |      | 1      |      | turn-end (do damage, target owner, amount 2)    |
      And it is North's turn 3
      And North's life is 2
      And South's life is 2
      And North's hero is Regent
      And North's board is Leech
      And South's deck is Mouse
      When North plays "end turn"
      Then North wins, by BOARD-1.4

    @probe:gone-does-nothing @BOARD-R25:printed-order
    Scenario: A card that has left the board loses its remaining effects
      Given the cards:
        | name   | cost | health | effects                                                                    |
        | Sprite | 0    | 1      | play (do return, target self), play (do damage, target opponent, amount 1) |
      And it is North's turn 3
      And North's hand is Sprite
      When North plays "play Sprite"
      Then South's life is 30
