@written
Feature: Sharedboard: the trade and the size of a hand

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

    Scenario: The three cards are the whole price
      Given it is North's turn 5
      And North's energy is 3
      And North's hand is 5 x Mouse
      And North's deck is Hound, Wall
      And South's hand is 3 x Mouse
      When North plays "trade"
      And North plays "discard Mouse" 3 times
      Then North's hand is 2 x Mouse, Hound
      And North's energy is 3
      And North's life is 30
      And South's hand is 3 x Mouse
      And North cannot play "discard Mouse", by BOARD-3.4

    Scenario: Cards of any kind can be discarded, and do not act
      Given the cards:
        | name  | kind  | cost | effects                                     |
        | Totem | aura  | 1    |                                             |
        | Spark | spell | 1    | play (do damage, target opponent, amount 1) |
      And it is North's turn 3
      And North's hand is Totem, Spark, Ogre
      And North's deck is Hound
      When North plays "trade"
      And North plays "discard Spark"
      And North plays "discard Totem"
      And North plays "discard Ogre"
      Then North's hand is Hound
      And South's life is 30

    Scenario: A trade after an ability, with the cards that it drew, in the last second
      Given it is North's turn 3
      And North's board is Sage
      And North's hand is Mouse
      And North's deck is Hound, Wall, Ogre
      When North plays "activate 1"
      And North plays "wait 89"
      And North plays "trade"
      And North plays "discard Hound"
      And North plays "discard Wall"
      And North plays "discard Mouse"
      Then North's hand is Ogre

    Scenario: The card drawn can be played at once
      Given it is South's turn 2
      And South's hand is 3 x Hound
      And South's deck is Mouse
      When South plays "trade"
      And South plays "discard Hound" 3 times
      Then South can play "play Mouse"

    Scenario: Both players trade, and the first again in a later turn
      Given it is North's turn 3
      And North's hand is 6 x Mouse
      And South's hand is 3 x Mouse
      And North's deck is Hound, Wall, Ogre
      And South's deck is Scout, Recruit
      When North plays "trade"
      And North plays "discard Mouse" 3 times
      And North plays "end turn"
      And South plays "trade"
      And South plays "discard Mouse" 3 times
      And South plays "end turn"
      And North plays "trade"
      And North plays "discard Mouse" 3 times
      Then North's hand is Hound, Wall, Ogre
      And South's hand is Scout, Recruit

    Scenario: Cards on the board or in the Afterlife are not discarded
      Given it is North's turn 3
      And North's hand is 3 x Mouse
      And North's board is Hound
      And North's afterlife is Wall
      And North's deck is Ogre
      And South's hand is Scout
      When North plays "trade"
      Then North cannot play "discard Hound", by BOARD-3.4
      And North cannot play "discard Wall", by BOARD-3.4
      And North cannot play "discard Scout", by BOARD-3.4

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

    Scenario: Ten cards are kept through a turn's end, and the eleventh is lost
      Given it is North's turn 3
      And North's hand is 10 x Mouse
      And North's deck is Hound, Wall
      And South's deck is Ogre
      When the player to act plays "end turn" 2 times
      Then North's hand is 10 x Mouse
      And North's afterlife is Hound
      And South's hand is Ogre
      And South's afterlife is empty

    Scenario: An aura and a spell are destroyed too, and do not act
      Given the cards:
        | name  | kind  | cost | effects                                     |
        | Totem | aura  | 1    |                                             |
        | Spark | spell | 1    | play (do damage, target opponent, amount 1) |
      And it is North's turn 3
      And North's board is Sage
      And North's hand is 5 x Totem, 5 x Spark
      And North's deck is Totem, Spark
      When North plays "activate 1"
      Then North's afterlife is Totem, Spark
      And North's deck is empty
      And nothing else changed

    Scenario: A card that the opponent is made to draw counts against their hand
      Given the cards:
        | name  | cost | health | effects                                        |
        | Tutor | 0    | 3      | activated (do draw, target opponent, amount 2) |
      And it is North's turn 3
      And North's board is Tutor
      And South's hand is 9 x Mouse
      And South's deck is Hound, Wall
      When North plays "activate 1"
      Then South's hand is 9 x Mouse, Hound
      And South's afterlife is Wall
      And South's deck is empty
      And nothing else changed

    Scenario: A being played from a full hand leaves room for one card
      Given the cards:
        | name  | cost | health | effects                                |
        | Tutor | 0    | 3      | play (do draw, target owner, amount 2) |
      And it is North's turn 3
      And North's hand is Tutor, 9 x Mouse
      And North's deck is Hound, Wall
      When North plays "play Tutor"
      Then North's hand is 9 x Mouse, Hound
      And North's afterlife is Wall

    Scenario Outline: No eleventh card comes by "<do>"
      Given the cards:
        | name   | cost | health | effects                              |
        | Priest | 0    | 3      | activated (do <do>, target <target>) |
      And it is North's turn 3
      And North's board is Priest, Hound
      And North's afterlife is Ogre
      And North's hand is <held> x Mouse
      When North plays "activate 1 <choice>", if it is listed
      Then North's hand has 10 cards

      Examples:
        | do     | target         | choice   | held |
        | recall | afterlife-card | for Ogre | 9    |
        | recall | afterlife-card | for Ogre | 10   |
        | return | own-being      | on own 2 | 9    |
        | return | own-being      | on own 2 | 10   |
