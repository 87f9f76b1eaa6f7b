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

    Scenario: Full health includes the passive bonus of another being
      Given the cards:
        | name    | cost | health | effects                                           |
        | Marshal | 1    | 3      | passive (do boost, target other-beings, health 5) |
      And it is North's turn 3
      And South's board is Marshal, Mouse (damage 5)
      And South's deck is Mouse
      When North plays "end turn"
      Then South's board is Marshal, Mouse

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
