Feature: Sharedboard: rulings on things that happen together

  Background:
    Given the cards:
      | name    | kind | cost | attack | health | life |
      | Queen   | hero |      |        |        | 30   |
      | King    | hero |      |        |        | 25   |
      | Mouse   |      | 0    | 1      | 1      |      |
      | Recruit |      | 1    | 1      | 2      |      |
      | Hound   |      | 2    | 3      | 4      |      |
      | Scout   |      | 3    | 2      | 3      |      |

  @BOARD-R20
  Rule: Things that happen together

    Background:
      Given the cards:
        | name  | kind  | cost | attack | health |
        | Rat   |       | 1    | 1      | 1      |
        | Quake | spell | 1    |        |        |
      And the effects:
        | card  | when      | do     | target     | amount |
        | Rat   | destroyed | damage | opponent   | 1      |
        | Quake | play      | damage | all-beings | 2      |

    @BOARD-R19
    Scenario: Beings hit by one effect fall together, and do not see each other fall
      Given the cards:
        | name  | kind | cost | attack | health |
        | Crow  |      | 1    | 1      | 2      |
        | Altar | aura | 1    |        |        |
      And the effects:
        | card  | when           | do     | target   | amount | attack |
        | Crow  | ally-destroyed | boost  | self     |        | 1      |
        | Altar | ally-destroyed | damage | opponent | 1      |        |
      And it is North's turn 3
      And North's energy is 1
      And North's hand is Quake
      And North's board is Mouse, Crow, Altar
      And South's board is Recruit, Scout
      When North plays "play Quake"
      Then North's board is Altar
      And North's afterlife is Mouse, Crow, Quake
      And South's board is Scout (damage 2)
      And South's afterlife is Recruit
      And South's life is 28
      And North's hand is empty
      And North's energy is 0
      And nothing else changed

    @BOARD-R11
    Scenario: A bonus holds for the whole of an effect
      # Scout has 4 health and takes 3. It falls only at the next check, once Captain has gone.
      Given the cards:
        | name    | kind  | cost | attack | health |
        | Blast   | spell | 0    |        |        |
        | Captain |       | 1    | 2      | 3      |
      And the effects:
        | card    | when    | do     | target       | amount | attack | health |
        | Blast   | play    | damage | enemy-beings | 3      |        |        |
        | Captain | passive | boost  | other-beings |        | 1      | 1      |
      And it is North's turn 3
      And North's hand is Blast
      And South's board is Captain, Scout, Hound
      When North plays "play Blast"
      Then South's board is Hound (damage 3)
      And South's afterlife is Captain, Scout

    @BOARD-R19
    Scenario: A being falls before the card's next effect can save it
      Given the cards:
        | name   | kind  | cost |
        | Ordeal | spell | 0    |
      And the effects:
        | card   | when | do     | target     | amount |
        | Ordeal | play | damage | own-beings | 2      |
        | Ordeal | play | heal   | own-beings | 2      |
      And it is North's turn 3
      And North's hand is Ordeal
      And North's board is Recruit, Scout
      When North plays "play Ordeal"
      Then North's board is Scout
      And North's afterlife is Recruit, Ordeal

    Scenario: So does a player
      Given the cards:
        | name   | kind  | cost |
        | Gamble | spell | 0    |
      And the effects:
        | card   | when | do     | target | amount |
        | Gamble | play | damage | owner  | 2      |
        | Gamble | play | heal   | owner  | 5      |
      And it is North's turn 3
      And North's hand is Gamble
      And North's life is 2
      When North plays "play Gamble"
      Then South wins, by BOARD-1.4
      And North's life is 0

    @BOARD-R11
    Scenario Outline: <player> is acting, so their trigger comes first
      Given it is <player>'s turn <turn>
      And North's life is 1
      And South's life is 1
      And North's board is Rat
      And South's board is Rat
      When <player> plays "attack 1 at 1"
      Then <player> wins, by BOARD-1.4
      And <player>'s life is 1

      Examples:
        | player | turn |
        | North  | 3    |
        | South  | 4    |

    @BOARD-R25
    Scenario: The acting player's trigger comes first even when the opponent's card causes both
      Given the cards:
        | name   | cost | attack | health |
        | Bomber | 1    | 0      | 1      |
        | Slayer | 2    | 0      | 3      |
      And the effects:
        | card   | when      | do      | target      | amount |
        | Bomber | destroyed | damage  | all-beings  | 1      |
        | Slayer | activated | destroy | enemy-being |        |
      And it is North's turn 3
      And North's life is 1
      And South's life is 1
      And North's board is Slayer, Rat
      And South's board is Bomber, Rat
      When North plays "activate 1 on enemy 1"
      Then North wins, by BOARD-1.4

    Scenario Outline: The oldest of <board> goes first
      Given the cards:
        | name   | kind | cost |
        | Spring | aura | 1    |
        | Leech  | aura | 1    |
      And the effects:
        | card   | when     | do     | target | amount |
        | Spring | turn-end | heal   | owner  | 2      |
        | Leech  | turn-end | damage | owner  | 2      |
      And it is North's turn 3
      And North's board is <board>
      And South's deck is Mouse
      When North plays "end turn"
      Then North's life is <life>

      Examples:
        | board         | life |
        | Leech, Spring | 30   |
        | Spring, Leech | 28   |

    Scenario Outline: Age also orders a fallen card among those that watch it, in <board>
      Given the cards:
        | name   | kind | cost | attack | health |
        | Martyr |      | 1    | 1      | 1      |
        | Chapel | aura | 1    |        |        |
      And the effects:
        | card   | when           | do     | target | amount |
        | Martyr | destroyed      | damage | owner  | 2      |
        | Chapel | ally-destroyed | heal   | owner  | 2      |
      And it is North's turn 3
      And North's energy is 1
      And North's hand is Quake
      And North's board is <board>
      When North plays "play Quake"
      Then North's life is <life>

      Examples:
        | board          | life |
        | Martyr, Chapel | 30   |
        | Chapel, Martyr | 28   |

    Scenario: Both players fall to one effect
      Given the cards:
        | name | kind  | cost |
        | Ruin | spell | 0    |
      And the effects:
        | card | when | do     | target | amount |
        | Ruin | play | damage | both   | 3      |
      And it is North's turn 3
      And North's hand is Ruin
      And North's life is 3
      And South's life is 1
      When North plays "play Ruin"
      Then the game ends in a draw, by BOARD-R20
      And North's life is 0
      And South's life is -2
      And North cannot play "end turn", by BOARD-R20

    Scenario: Only one of them does
      Given the cards:
        | name | kind  | cost |
        | Ruin | spell | 0    |
      And the effects:
        | card | when | do     | target | amount |
        | Ruin | play | damage | both   | 3      |
      And it is North's turn 3
      And North's hand is Ruin
      And North's life is 3
      And South's life is 4
      When North plays "play Ruin"
      Then South wins, by BOARD-1.4

    Scenario: Both draw from an empty deck
      Given the cards:
        | name   | kind  | cost |
        | Famine | spell | 0    |
      And the effects:
        | card   | when | do   | target | amount |
        | Famine | play | draw | both   | 1      |
      And it is North's turn 3
      And North's hand is Famine
      When North plays "play Famine"
      Then the game ends in a draw, by BOARD-R20

    Scenario: Only the opponent does
      Given the cards:
        | name   | kind  | cost |
        | Famine | spell | 0    |
      And the effects:
        | card   | when | do   | target | amount |
        | Famine | play | draw | both   | 1      |
      And it is North's turn 3
      And North's hand is Famine
      And North's deck is Mouse
      When North plays "play Famine"
      Then North wins, by BOARD-1.5

    Scenario Outline: Healing 3 from <life> under a hero of 25
      Given the cards:
        | name   | cost | attack | health |
        | Healer | 1    | 0      | 2      |
      And the effects:
        | card   | when      | do   | target | amount |
        | Healer | activated | heal | owner  | 3      |
      And it is South's turn 4
      And South's hero is King
      And North's hero is Queen
      And South's life is <life>
      And South's board is Healer
      When South plays "activate 1"
      Then South's life is <after>
      And nothing else changed

      Examples:
        | life | after |
        | 21   | 24    |
        | 22   | 25    |
        | 23   | 25    |
        | 25   | 25    |

    Scenario Outline: With the option, healing 3 from <life> passes the hero's 25
      Given the option "healing_uncapped" is yes
      And the cards:
        | name   | cost | health | effects                                     |
        | Healer | 1    | 2      | activated (do heal, target owner, amount 3) |
      And it is South's turn 4
      And South's hero is King
      And South's life is <life>
      And South's board is Healer
      When South plays "activate 1"
      Then South's life is <after>

      Examples:
        | life | after |
        | 23   | 26    |
        | 40   | 43    |

    Scenario: With the option, life stops at 0
      Given the option "life_stops_at_zero" is yes
      And it is North's turn 3
      And North's board is Hound
      And South's life is 1
      When North plays "attack 1 directly"
      Then South's life is 0
      And North wins, by BOARD-1.4

    @BOARD-R7 @BOARD-R8
    Scenario: Neither deck holds an opening hand
      Given it is North's turn 1, in the ban phase
      And North's offered is Hound, Scout, Recruit
      And South's offered is Hound, Scout, Recruit
      And North's deck is Mouse
      And South's deck is Mouse
      When the player to act plays "ban Hound" 2 times
      Then the game ends in a draw, by BOARD-R20
