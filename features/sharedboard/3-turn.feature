@written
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

    Scenario Outline: No card of the kind <kind> is played in the opponent's turn
      Given the cards:
        | name  | kind   | cost | effects                                     |
        | Relic | <kind> | 0    | play (do damage, target opponent, amount 1) |
      And it is North's turn 3
      And South's hand is Relic
      And North's hand is Relic
      Then South cannot play "play Relic", by BOARD-3.1
      And North can play "play Relic"

      Examples:
        | kind  |
        | aura  |
        | spell |

    Scenario: Nor is a card of the Sharedboard
      Given it is North's turn 3
      And the sharedboard is Mouse
      Then South cannot play "play shared Mouse", by BOARD-3.1 or BOARD-R7

    Scenario: An attack or a trade gives the opponent no chance to play
      Given it is North's turn 3
      And North's board is Hound
      And North's hand is 3 x Mouse
      And North's deck is Wall
      And South's hand is 3 x Mouse
      When North plays "attack 1 directly"
      Then South cannot play "play Mouse", by BOARD-3.1
      When North plays "trade"
      Then South cannot play "play Mouse", by BOARD-3.1 or BOARD-3.4
      And South cannot play "discard Mouse", by BOARD-3.1 or BOARD-3.4

    Scenario: A player who has ended their turn plays no more
      Given it is North's turn 3
      And North's hand is Mouse
      And North's board is Hound
      And South's deck is Wall
      When North plays "end turn"
      Then North cannot play "play Mouse", by BOARD-3.1
      And North cannot play "attack 1 directly", by BOARD-3.1
      And North cannot play "end turn", by BOARD-3.1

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

    @BOARD-R28:changes-last
    Scenario: Full health includes a boost
      Given it is North's turn 3
      And South's board is Mouse (health change 4, attack change 1, damage 3)
      And South's deck is Mouse
      When North plays "end turn"
      Then South's board is Mouse (health change 4, attack change 1)

    Scenario Outline: All eight of <other>'s beings heal as turn <next> starts
      Given it is <player>'s turn <turn>
      And <other>'s board is 7 x Ogre (damage 5), Wall (damage 4)
      And <other>'s deck is Mouse
      When <player> plays "end turn"
      Then <other>'s board is 7 x Ogre, Wall

      Examples:
        | player | other | turn | next |
        | South  | North | 8    | 9    |
        | North  | South | 9    | 10   |
        | South  | North | 30   | 31   |

    Scenario: A being heals that was attacked in its Battle Fever
      Given it is South's turn 2
      And South's board is Hound
      And North's board is Wall (fever)
      And North's deck is Mouse
      When South plays "attack 1 at 1"
      Then North's board is Wall (damage 3)
      When South plays "end turn"
      Then North's board is Wall

    Scenario: A being heals that has attacked and used its ability
      Given the cards:
        | name    | cost | attack | health | effects                                      |
        | Fanatic | 1    | 1      | 4      | activated (do damage, target self, amount 3) |
      And it is North's turn 3
      And North's board is Fanatic
      And North's deck is Mouse
      And South's deck is Mouse
      When North plays "attack 1 directly"
      And North plays "activate 1"
      And North plays "end turn"
      Then North's board is Fanatic (damage 3)
      When South plays "end turn"
      Then North's board is Fanatic

    @BOARD-R19:auras-stay
    Scenario: Full health includes a passive bonus, behind an aura too
      Given the cards:
        | name   | kind | cost | effects                                         |
        | Banner | aura | 1    | passive (do boost, target own-beings, health 5) |
      And it is North's turn 3
      And South's board is Mouse (damage 5), Banner, Hound (damage 8)
      And South's deck is Mouse
      When North plays "end turn"
      Then South's board is Mouse, Banner, Hound

    Scenario Outline: A being with <keyword> heals like any other
      Given the cards:
        | name  | cost | attack | health | keywords  |
        | Beast | 1    | 1      | 4      | <keyword> |
      And it is North's turn 3
      And South's board is Beast (damage 3)
      And South's deck is Mouse
      When North plays "end turn"
      Then South's board is Beast

      Examples:
        | keyword  |
        | guard    |
        | aerial   |
        | burrow   |
        | fleeting |

    Scenario: Damage stays until then
      Given it is North's turn 3
      And North's board is 2 x Hound, Ogre (damage 2)
      And North's hand is Mouse
      And South's board is Wall
      When North plays "attack 1 at 1"
      And North plays "play Mouse"
      And North plays "attack 2 at 1"
      Then South's board is empty
      And North's board is 2 x Hound, Ogre (damage 2), Mouse

    @BOARD-R21:timeout-ends-the-turn
    Scenario: Beings heal after the opponent's timeout
      Given it is North's turn 3
      And South's board is Ogre (damage 5)
      And South's deck is Mouse
      When North plays "wait 9000"
      Then South's board is Ogre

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

    Scenario Outline: <other> draws one card in turn <next>
      Given it is <player>'s turn <turn>
      And <other>'s hand is <held>
      And <other>'s deck is Hound, Wall, Ogre
      When <player> plays "end turn"
      Then <other>'s hand is <hand>
      And <other>'s deck is Wall, Ogre

      Examples:
        | player | other | turn | next | held      | hand             |
        | North  | South | 1    | 2    | 4 x Mouse | 4 x Mouse, Hound |
        | South  | North | 2    | 3    | empty     | Hound            |
        | North  | South | 9    | 10   | 7 x Mouse | 7 x Mouse, Hound |
        | South  | North | 30   | 31   | Hound     | 2 x Hound        |

    Scenario Outline: An ability on "<when>" draws beside the draw phase
      Given the cards:
        | name   | cost | health | effects                                  |
        | Scribe | 0    | 3      | <when> (do draw, target owner, amount 1) |
      And it is North's turn 3
      And North's board is Scribe
      And North's deck is Hound, Wall, Ogre
      And South's deck is Mouse
      When the player to act plays "end turn" 2 times
      Then North's hand is Hound, Wall
      And North's deck is Ogre

      Examples:
        | when       |
        | turn-start |
        | turn-end   |

    Scenario: A spell draws for both players, each from their own deck
      Given the cards:
        | name  | kind  | cost | effects                               |
        | Study | spell | 0    | play (do draw, target both, amount 2) |
      And it is North's turn 3
      And North's hand is Study
      And North's deck is Hound, Wall, Mouse
      And South's deck is Ogre, Scout, Mouse
      When North plays "play Study"
      Then North's hand is Hound, Wall
      And South's hand is Ogre, Scout

    Scenario: A trade does not take the place of the next draw
      Given it is North's turn 3
      And North's hand is 3 x Mouse
      And North's deck is Hound, Wall, Ogre
      And South's deck is Mouse
      When North plays "trade"
      And North plays "discard Mouse" 3 times
      And the player to act plays "end turn" 2 times
      Then North's hand is Hound, Wall

    @BOARD-R21:timeout-ends-the-turn
    Scenario: The draw phase follows the opponent's timeout
      Given it is North's turn 3
      And South's deck is Hound, Wall
      When North plays "wait 9000"
      Then South's hand is Hound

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
