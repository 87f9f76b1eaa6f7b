Feature: Sharedboard: the turn

  Background:
    Given the cards:
      | name    | cost | attack | health |
      | Mouse   | 0    | 1      | 1      |
      | Recruit | 1    | 1      | 2      |
      | Hound   | 2    | 3      | 4      |
      | Wall    | 2    | 0      | 5      |
      | Scout   | 3    | 2      | 3      |
      | Ogre    | 5    | 5      | 6      |
      | Sage    | 2    | 0      | 3      |
    And the effects:
      | card | when      | do   | target | amount |
      | Sage | activated | draw | owner  | 2      |

  @BOARD-3.1
  Rule: Taking turns

    Scenario: The turn passes back and forth
      Given it is North's turn 3
      And North's deck is Mouse
      And South's deck is Mouse
      Then North must act
      When North plays "end turn"
      Then it is South's turn 4, in the main phase
      And South must act
      When South plays "end turn"
      Then it is North's turn 5, in the main phase
      And North must act

    Scenario Outline: <other> does nothing in the opponent's turn
      Given it is <player>'s turn <turn>
      And <other>'s hand is 3 x Mouse
      And <other>'s board is Hound
      And <other>'s deck is Wall
      Then <other> cannot play "play Mouse", by BOARD-3.1
      And <other> cannot play "attack 1 directly", by BOARD-3.1
      And <other> cannot play "end turn", by BOARD-3.1

      Examples:
        | player | other | turn |
        | North  | South | 3    |
        | South  | North | 4    |

    Scenario: Only a card in one's own hand is played from there
      Given it is North's turn 3
      And North's energy is 8
      And South's hand is Hound
      And North's deck is Wall
      And North's afterlife is Ogre
      Then North cannot play "play Hound", by BOARD-3.1 or BOARD-4.3
      And North cannot play "play Wall", by BOARD-3.1 or BOARD-4.3
      And North cannot play "play Ogre", by BOARD-3.1 or BOARD-4.3

  @BOARD-3.2
  Rule: Healing at the start of a turn

    Scenario: Only the beings of the player whose turn begins are healed
      Given it is North's turn 3
      And North's board is Hound (damage 2)
      And South's board is Ogre (damage 5), Mouse, Wall (damage 1)
      And North's deck is Mouse
      And South's deck is Mouse
      When North plays "end turn"
      Then South's board is Ogre, Mouse, Wall
      And North's board is Hound (damage 2)
      When South plays "end turn"
      Then North's board is Hound

    Scenario: The player is not healed
      Given it is North's turn 3
      And South's life is 12
      And South's deck is Mouse
      When North plays "end turn"
      Then South's life is 12

    Scenario: Full health includes a boost
      Given it is North's turn 3
      And South's board is Mouse (health change 4, attack change 1, damage 3)
      And South's deck is Mouse
      When North plays "end turn"
      Then South's board is Mouse (health change 4, attack change 1)

  @BOARD-3.3
  Rule: Drawing

    Scenario: One card, from the top, for the player whose turn begins
      Given it is North's turn 3
      And North's deck is Mouse, Scout
      And South's deck is Hound, Wall, Ogre
      And South's hand is Recruit
      When North plays "end turn"
      Then South's hand is Recruit, Hound
      And South's deck is Wall, Ogre
      And North's hand is empty
      And North's deck is Mouse, Scout

    Scenario: An ability draws on top of that
      Given it is North's turn 3
      And South's board is Sage
      And South's deck is Hound, Wall, Ogre, Mouse
      When North plays "end turn"
      And South plays "activate 1"
      Then South's hand is Hound, Wall, Ogre
      And South's deck is Mouse

  @BOARD-3.4
  Rule: Three cards for one

    Scenario Outline: <player> discards three and draws one
      Given it is <player>'s turn <turn>
      And <player>'s energy is 8
      And <player>'s hand is Hound, Wall, Ogre, Scout
      And <player>'s deck is Mouse, Recruit
      When <player> plays "trade"
      And <player> plays "discard Ogre"
      And <player> plays "discard Hound"
      And <player> plays "discard Scout"
      Then <player>'s hand is Wall, Mouse
      And <player>'s deck is Recruit
      And it is <player>'s turn <turn>

      Examples:
        | player | turn |
        | North  | 3    |
        | South  | 4    |

    Scenario: Three cards are enough
      Given it is North's turn 3
      And North's hand is 3 x Hound
      And North's deck is Mouse
      Then North can play "trade"

    Scenario Outline: A hand of <count> is not
      Given it is North's turn 3
      And North's hand is <hand>
      And North's deck is Mouse
      Then North cannot play "trade", by BOARD-3.4

      Examples:
        | count | hand        |
        | 0     | empty       |
        | 2     | Hound, Wall |

    Scenario: Two discards draw nothing
      Given it is North's turn 3
      And North's hand is 3 x Hound
      And North's deck is Mouse
      When North plays "trade"
      And North plays "discard Hound" 2 times
      Then North's deck is Mouse

    Scenario: A trade between a card and an attack
      Given it is North's turn 3
      And North's hand is 4 x Mouse
      And North's board is Hound
      And North's deck is Wall
      When North plays "play Mouse"
      And North plays "trade"
      And North plays "discard Mouse" 3 times
      And North plays "attack 1 directly"
      Then North's hand is Wall
      And South's life is 27

    Scenario: A trade after an attack
      Given it is North's turn 3
      And North's hand is 3 x Mouse
      And North's board is Hound
      And North's deck is Wall
      When North plays "attack 1 directly"
      Then North can play "trade"

    Scenario: Not in the opponent's turn
      Given it is North's turn 3
      And South's hand is 3 x Hound
      And South's deck is Mouse
      Then South cannot play "trade", by BOARD-3.1 or BOARD-3.4

    Scenario: Only cards in the hand are discarded, and only in a trade
      Given it is North's turn 3
      And North's hand is Hound, Wall, Ogre
      And North's deck is Mouse
      Then North cannot play "discard Hound", by BOARD-3.4
      When North plays "trade"
      And North plays "discard Hound"
      Then North cannot play "discard Hound", by BOARD-3.4
      And North cannot play "discard Mouse", by BOARD-3.4

  @BOARD-3.5
  Rule: Ten cards in hand

    Scenario Outline: The turn's draw with <held> cards in hand
      Given it is North's turn 3
      And South's hand is <held> x Mouse
      And South's deck is Hound, Wall
      When North plays "end turn"
      Then South's hand is <hand>
      And South's afterlife is <afterlife>
      And South's deck is Wall

      Examples:
        | held | hand             | afterlife |
        | 9    | 9 x Mouse, Hound | empty     |
        | 10   | 10 x Mouse       | Hound     |

    Scenario Outline: An ability draws two with <held> cards in hand
      Given it is North's turn 3
      And North's board is Sage
      And North's hand is <held> x Mouse
      And North's deck is Hound, Wall, Ogre
      When North plays "activate 1"
      Then North's hand is <hand>
      And North's afterlife is <afterlife>
      And North's deck is Ogre
      And nothing else changed

      Examples:
        | held | hand                   | afterlife   |
        | 8    | 8 x Mouse, Hound, Wall | empty       |
        | 9    | 9 x Mouse, Hound       | Wall        |
        | 10   | 10 x Mouse             | Hound, Wall |

    Scenario: A trade from a full hand has room for its card
      Given it is North's turn 3
      And North's hand is 10 x Mouse
      And North's deck is Hound
      When North plays "trade"
      And North plays "discard Mouse" 3 times
      Then North's hand is 7 x Mouse, Hound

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

    Scenario: After 90 seconds they cannot
      Given it is North's turn 3
      And North's hand is Mouse
      And South's deck is Hound
      When North plays "wait 90"
      Then North cannot play "play Mouse", by BOARD-3.1 or BOARD-3.6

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
      Then North cannot play "play Mouse", by BOARD-3.1 or BOARD-3.6

    Scenario: Each turn has its own 90 seconds
      Given it is North's turn 3
      And South's deck is Hound
      When North plays "wait 80"
      And North plays "end turn"
      And South plays "wait 89"
      Then it is South's turn 4
      And the clock is 89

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
      Then South cannot play "extend", by BOARD-3.1 or BOARD-3.7

    @BOARD-R21
    Scenario: Extensions run out
      Given it is South's turn 4
      And South's extensions used is 2
      When South plays "extend"
      Then South's extensions used is 3
      And nothing else changed
      And South cannot play "extend", by BOARD-3.7 or BOARD-R21
