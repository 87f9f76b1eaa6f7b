Feature: Sharedboard: probes of the coin, the bans and what is hidden

  Background:
    Given the cards:
      | name         | kind | cost | attack | health | life |
      | Queen        | hero |      |        |        | 30   |
      | Mouse        |      | 0    | 1      | 1      |      |
      | Hound        |      | 2    | 3      | 4      |      |
      | Wall         |      | 2    | 0      | 5      |      |
      | Ogre         |      | 5    | 5      | 6      |      |
      | Pebble 1..46 |      | 1    | 1      | 1      |      |
      | Stone 1..45  |      | 1    | 1      | 1      |      |

  @BOARD-R1
  Rule: Who starts

    @probe:winner-chooses
    Scenario Outline: The coin's winner has a choice of who starts
      Given it is <player>'s turn 1, in the choose phase
      And North's offered is Hound, Wall, Ogre
      And South's offered is Hound, Wall, Ogre
      Then <player> can play "<choice>"

      Examples:
        | player | choice    |
        | North  | go second |
        | South  | go first  |

    @probe:winner-chooses @BOARD-R6:three-shared
    Scenario: A game opens with the choice of who starts
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 44    |
      When the game starts
      Then the coin winner can play "go second"

    @probe:winner-chooses @BOARD-R6:three-shared
    Scenario: The coin's winner starts without a choice
      Given the option "winner_starts" is yes
      And both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 44    |
      When the game starts
      Then the phase is ban
      And the coin winner cannot play "go second", by BOARD-2.1 or BOARD-2.2 or BOARD-R1

  @BOARD-R7
  Rule: The Sharedboard

    @probe:one-zone
    Scenario Outline: The cards left after the bans lie on the Sharedboard
      Given it is North's turn 1, in the ban phase
      And North's offered is Hound, Wall, Ogre
      And South's offered is Hound, Wall, Ogre
      And North's deck is Pebble 1..30
      And South's deck is Stone 1..30
      When the player to act plays "ban <banned>" 2 times
      Then the sharedboard has 2 of <left>

      Examples:
        | banned | left  |
        | Wall   | Hound |
        | Hound  | Ogre  |

    @probe:both-play
    Scenario Outline: Either player may play a card from the Sharedboard
      Given it is <player>'s turn <turn>
      And <player>'s energy is 2
      And the sharedboard is Mouse
      Then <player> can play "play shared Mouse"

      Examples:
        | player | turn |
        | North  | 3    |
        | South  | 4    |

    @probe:leaves @BOARD-R7:both-play
    Scenario: A played card leaves the Sharedboard
      Given it is North's turn 3
      And North's energy is 2
      And the sharedboard is Mouse
      When North plays "play shared Mouse"
      Then the sharedboard is empty

    @probe:any-number @BOARD-R7:both-play
    Scenario: Several cards can be played from the Sharedboard in one turn
      Given it is North's turn 15
      And North's energy is 8
      And the sharedboard is Mouse, Hound
      When North plays "play shared Mouse"
      Then North can play "play shared Hound"

    @probe:theirs @BOARD-R7:both-play @BOARD-R7:leaves
    Scenario: A card from the Sharedboard is its player's, and does not go back when it falls
      Given it is North's turn 3
      And North's energy is 2
      And the sharedboard is Mouse
      And South's board is Hound
      And South's deck is Wall
      When North plays "play shared Mouse"
      And North plays "end turn"
      And South plays "attack 1 at 1"
      Then the sharedboard is empty
      And South's afterlife is empty

    @probe:no-hand
    Scenario: The Sharedboard's cards cannot be discarded
      Given it is North's turn 3
      And the sharedboard is Hound
      And North's hand is 3 x Mouse
      And North's deck is Wall
      When North plays "trade", if it is listed
      Then North cannot play "discard Hound", by BOARD-3.4 or BOARD-R7

    @probe:no-room-in-a-hand
    Scenario: The Sharedboard's cards do not count towards a full hand
      Given it is North's turn 3
      And the sharedboard is Pebble 1..4
      And South's hand is 7 x Mouse
      And South's deck is Hound
      When North plays "end turn"
      Then South's afterlife is empty

  @BOARD-R8
  Rule: Bans and replacements

    @probe:starter-bans-first
    Scenario Outline: The starting player bans first
      Given it is <player>'s turn 1, in the ban phase
      And North's offered is Hound, Wall, Ogre
      And South's offered is Hound, Wall, Ogre
      Then <player> must act

      Examples:
        | player |
        | North  |
        | South  |

    @probe:starter-replaces-first
    Scenario Outline: The starting player replaces cards first
      Given it is <player>'s turn 1, in the mulligan phase
      And North's hand is 4 x Hound
      And South's hand is 4 x Hound
      Then <player> must act

      Examples:
        | player |
        | North  |
        | South  |

    @probe:bans-unseen
    Scenario: The first ban does not show until the second is made
      Given it is North's turn 1, in the ban phase
      And North's offered is Hound, Wall, Ogre
      And South's offered is Hound, Wall, Ogre
      And North's deck is Pebble 1..30
      And South's deck is Stone 1..30
      When the player to act plays "ban Wall"
      Then North's offered has 3 cards
      And South's offered has 3 cards

    @probe:replacements-unseen
    Scenario: No card is replaced until both players have chosen
      Given it is North's turn 1, in the mulligan phase
      And North's hand is 4 x Hound
      And South's hand is 4 x Hound
      And North's deck is Pebble 1..30
      And South's deck is Stone 1..30
      When the player to act plays "replace Hound"
      And the player to act plays "keep"
      Then North's hand is 4 x Hound
      And South's hand is 4 x Hound

    @probe:banned-card-leaves
    Scenario Outline: A banned card leaves the game
      Given it is North's turn 1, in the ban phase
      And North's offered is Hound, Wall, Ogre
      And South's offered is Hound, Wall, Ogre
      And North's deck is Pebble 1..30
      And South's deck is Stone 1..30
      When the player to act plays "ban Wall" 2 times
      Then <player>'s gone is Wall

      Examples:
        | player |
        | North  |
        | South  |

    @probe:no-shuffle-on-keeping
    Scenario: A player who keeps all their cards does not shuffle
      Given it is North's turn 1, in the mulligan phase
      And North's hand is 4 x Hound
      And South's hand is 4 x Hound
      And North's deck is Pebble 1..30
      And South's deck is Stone 1..30
      When the player to act plays "keep" 2 times
      Then South's deck is Stone 1..30

  @BOARD-R23
  Rule: What each player sees

    @probe:hand-hidden
    Scenario: A hand is hidden from the opponent
      Given it is North's turn 3
      And North's hand is Hound
      Then South does not see Hound

    @probe:deck-hidden
    Scenario: A player does not see their own deck
      Given it is North's turn 3
      And North's deck is Hound, Ogre
      Then North does not see Hound, Ogre

    @probe:afterlife-public
    Scenario: The Afterlife is public
      Given it is North's turn 3
      And North's afterlife is Hound
      Then South sees Hound

    @probe:sharedboard-public
    Scenario: The Sharedboard is public
      Given it is North's turn 3
      And the sharedboard is Hound
      Then South sees Hound

  @BOARD-R24
  Rule: Conceding

    @probe:concede
    Scenario Outline: A player may concede in their turn, and loses
      Given it is <player>'s turn <turn>
      When <player> plays "concede"
      Then <other> wins, by BOARD-R24

      Examples:
        | player | other | turn |
        | North  | South | 3    |
        | South  | North | 4    |

    @probe:concede-out-of-turn
    Scenario: A player may concede in the opponent's turn
      Given it is North's turn 3
      When South plays "concede"
      Then North wins, by BOARD-R24

    @probe:concede-in-the-set-up @BOARD-R24:concede-out-of-turn @BOARD-R24:concede
    Scenario: A player may concede during the set-up
      Given it is North's turn 1, in the ban phase
      And North's offered is Hound, Wall, Ogre
      And South's offered is Hound, Wall, Ogre
      And North's deck is Pebble 1..30
      And South's deck is Stone 1..30
      When South plays "concede"
      Then North wins, by BOARD-R24
