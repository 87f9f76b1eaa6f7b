Feature: Sharedboard: rulings on the coin, the bans and what is hidden

  Background:
    Given the cards:
      | name         | kind | cost | attack | health | life |
      | Queen        | hero |      |        |        | 30   |
      | King         | hero |      |        |        | 25   |
      | Mouse        |      | 0    | 1      | 1      |      |
      | Recruit      |      | 1    | 1      | 2      |      |
      | Hound        |      | 2    | 3      | 4      |      |
      | Wall         |      | 2    | 0      | 5      |      |
      | Scout        |      | 3    | 2      | 3      |      |
      | Ogre         |      | 5    | 5      | 6      |      |
      | Pebble 1..46 |      | 1    | 1      | 1      |      |
      | Stone 1..45  |      | 1    | 1      | 1      |      |
      | Totem        | aura | 1    |        |        |      |

  @BOARD-R1
  Rule: Who starts

    @BOARD-R6
    Scenario: By default the winner may hand over the start, and with it the skipped draw
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      When the game starts
      And the coin winner plays "go second"
      And the player to act plays "ban Pebble 1" 2 times
      And the player to act plays "keep" 2 times
      Then it is the coin loser's turn 1, in the main phase
      And the coin loser's hand has 4 cards
      And the coin loser's cheat is 0
      When the coin loser plays "end turn"
      Then it is the coin winner's turn 2
      And the coin winner's hand has 5 cards
      And the coin winner's cheat is 1

    @BOARD-R6
    Scenario: By default the winner may also start
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      When the game starts
      And the coin winner plays "go first"
      And the player to act plays "ban Pebble 1" 2 times
      And the player to act plays "keep" 2 times
      Then it is the coin winner's turn 1, in the main phase
      And the coin winner's hand has 4 cards
      And the coin winner's cheat is 0
      When the coin winner plays "end turn"
      Then the coin loser's hand has 5 cards
      And the coin loser's cheat is 1

    @BOARD-R6 @BOARD-R8
    Scenario: Under the other reading the winner starts without a choice
      Given the option "winner_starts" is yes
      And both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      When the game starts
      Then it is the coin winner's turn 1, in the ban phase
      And the coin winner can only play "ban Pebble 1", "ban Pebble 2", "ban Pebble 3"
      And the coin winner cannot play "go second", by BOARD-2.1 or BOARD-2.2 or BOARD-R1
      When the player to act plays "ban Pebble 1" 2 times
      And the player to act plays "keep" 2 times
      Then it is the coin winner's turn 1, in the main phase
      And the coin winner's hand has 4 cards
      When the coin winner plays "end turn"
      Then the coin loser's cheat is 1

    @BOARD-R6
    Scenario: Under the other reading the coin is still fair
      Given the option "winner_starts" is yes
      And both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      Then either player can win the coin

  @BOARD-R8
  Rule: Bans and replacements are chosen unseen

    @BOARD-R2 @BOARD-R6 @BOARD-R7
    Scenario Outline: <player> starts and bans first, and nothing shows until both have banned
      Given it is <player>'s turn 1, in the ban phase
      And <player>'s offered is Hound, Wall, Ogre
      And <other>'s offered is Mouse, Scout, Recruit
      And <player>'s deck is Pebble 1..5
      And <other>'s deck is Stone 1..5
      Then <player> must act
      And <other> cannot play "ban Hound", by BOARD-R8 or BOARD-2.2
      When <player> plays "ban Scout"
      Then nothing else changed
      And <other> must act
      And <other>'s offered is Mouse, Scout, Recruit
      And <other>'s gone is empty
      When <other> plays "ban Ogre"
      Then it is <player>'s turn 1, in the mulligan phase
      And the sharedboard is Hound, Wall, Mouse, Recruit
      And <player>'s gone is Ogre
      And <other>'s gone is Scout
      And <player>'s offered is empty
      And <other>'s offered is empty
      And <player>'s hand is Pebble 1..4
      And <player>'s deck is Pebble 5
      And <other>'s hand is Stone 1..4
      And <other>'s deck is Stone 5
      And nothing else changed
      And <player> must act

      Examples:
        | player | other |
        | North  | South |
        | South  | North |

    @BOARD-R7
    Scenario: A ban takes one copy, from the opponent's cards alone
      Given it is North's turn 1, in the ban phase
      And North's offered is Hound, Wall, Ogre
      And South's offered is 2 x Hound, Mouse
      And North's deck is Pebble 1..5
      And South's deck is Stone 1..5
      Then North can only play "ban Hound", "ban Mouse"
      When North plays "ban Hound"
      And South plays "ban Wall"
      Then the sharedboard is 2 x Hound, Ogre, Mouse
      And South's gone is Hound
      And North's gone is Wall

    @BOARD-R23
    Scenario Outline: <player> starts and replaces first, and nothing shows until both have kept
      Given it is <player>'s turn 1, in the mulligan phase
      And <player>'s hand is Hound, 3 x Wall
      And <other>'s hand is Ogre, 3 x Mouse
      And <player>'s deck is Scout
      And <other>'s deck is Recruit
      Then <other> cannot play "keep", by BOARD-R8 or BOARD-2.4
      And <other> cannot play "replace Ogre", by BOARD-R8 or BOARD-2.4
      When <player> plays "replace Hound"
      And <player> plays "keep"
      Then nothing else changed
      And <other> can only play "replace Ogre", "replace Mouse", "keep"
      And <other> cannot play "replace Hound", by BOARD-2.4
      And <other> does not see Hound, Scout
      And <player> does not see Scout
      When <other> plays "replace Ogre"
      And <other> plays "keep"
      Then <player>'s hand is Scout, 3 x Wall
      And <player>'s deck is Hound
      And <other>'s hand is Recruit, 3 x Mouse
      And <other>'s deck is Ogre
      And <other> does not see Hound, Scout
      And <player> does not see Ogre, Recruit

      Examples:
        | player | other |
        | North  | South |
        | South  | North |

    Scenario: One player's marks do not touch the other's copies, or the other's deck
      Given it is North's turn 1, in the mulligan phase
      And North's hand is Hound, 3 x Wall
      And South's hand is Hound, 3 x Wall
      And North's deck is Pebble 1..30
      And South's deck is Stone 1..30
      When North plays "replace Hound"
      And North plays "keep"
      Then South can only play "replace Hound", "replace Wall", "keep"
      When South plays "keep"
      Then North's hand is Pebble 1, 3 x Wall
      And North's deck is a shuffle of Pebble 2..30, Hound
      And South's hand is Hound, 3 x Wall
      And South's deck is Stone 1..30

    Scenario: Only the second player replaces
      Given it is North's turn 1, in the mulligan phase
      And North's hand is Hound, 3 x Wall
      And South's hand is Hound, 3 x Wall
      And North's deck is Pebble 1..30
      And South's deck is Stone 1..30
      When North plays "keep"
      And South plays "replace Hound"
      And South plays "keep"
      Then South's hand is Stone 1, 3 x Wall
      And South's deck is a shuffle of Stone 2..30, Hound
      And North's hand is Hound, 3 x Wall
      And North's deck is Pebble 1..30

  @BOARD-R23
  Rule: What each player sees

    Scenario Outline: <player>'s cards, from both seats
      Given it is North's turn 3
      And <player>'s hero is King
      And <player>'s hand is Hound
      And <player>'s deck is Ogre
      And <player>'s board is Wall, Totem
      And <player>'s afterlife is Scout
      And the sharedboard is Recruit
      Then <player> sees King, Hound, Wall, Totem, Scout, Recruit
      And <other> sees King, Wall, Totem, Scout, Recruit
      And <other> does not see Hound, Ogre
      And <player> does not see Ogre

      Examples:
        | player | other |
        | North  | South |
        | South  | North |

    Scenario: A drawn card shows to its player alone
      Given it is North's turn 3
      And South's deck is Hound, Ogre
      When North plays "end turn"
      Then South sees Hound
      And North does not see Hound, Ogre
      And South does not see Ogre

    Scenario: A played card shows to both
      Given it is North's turn 3
      And North's hand is Mouse, Hound
      When North plays "play Mouse"
      Then South sees Mouse
      And South does not see Hound

    Scenario: A card drawn into a full hand shows to both
      Given it is North's turn 3
      And South's hand is 10 x Mouse
      And South's deck is Hound
      When North plays "end turn"
      Then North sees Hound
      And North does not see Mouse

    Scenario: Discards show only when the trade is made, and its draw never
      Given it is North's turn 3
      And North's hand is Hound, Wall, Ogre
      And North's deck is Scout
      When North plays "trade"
      And North plays "discard Hound"
      And North plays "discard Wall"
      Then South does not see Hound, Wall, Ogre
      When North plays "discard Ogre"
      Then South sees Hound, Wall, Ogre
      And South does not see Scout

    @BOARD-R6 @BOARD-R8
    Scenario: The cards on offer show, and the opening hands do not
      Given it is North's turn 1, in the ban phase
      And North's offered is Hound, Wall, Ogre
      And South's offered is Mouse, Scout, Recruit
      And North's deck is Pebble 1..5
      And South's deck is Stone 1..5
      Then North sees Mouse, Scout, Recruit
      And South sees Hound, Wall, Ogre
      When North plays "ban Mouse"
      And South plays "ban Hound"
      Then North sees Pebble 1..4
      And North does not see Stone 1..5, Pebble 5
      And South sees Stone 1..4
      And South does not see Pebble 1..5, Stone 5

  @BOARD-R7
  Rule: Playing from the Sharedboard

    Scenario Outline: <player> plays a card from it, at its cost
      Given it is <player>'s turn <turn>
      And <player>'s energy is 3
      And the sharedboard is 2 x Hound, Wall
      And <player>'s hand is Hound
      When <player> plays "play shared Hound"
      Then <player>'s board is Hound (fever)
      And <player>'s energy is 1
      And the sharedboard is Hound, Wall
      And nothing else changed
      And <player> cannot play "play shared Wall", by BOARD-4.2

      Examples:
        | player | turn |
        | North  | 5    |
        | South  | 6    |

    @BOARD-R21
    Scenario: The hand and the Sharedboard are listed apart
      Given it is North's turn 5
      And North's energy is 2
      And the sharedboard is 2 x Hound, Wall, Ogre
      And North's hand is Hound, Mouse
      Then North can only play "play Hound", "play Mouse", "play shared Hound", "play shared Wall", "extend", "end turn"
      And North cannot play "play shared Mouse", by BOARD-R7
      And North cannot play "play Wall", by BOARD-R7 or BOARD-3.1 or BOARD-4.3

    Scenario: Not in the opponent's turn
      Given it is North's turn 3
      And the sharedboard is Mouse
      Then South cannot play "play shared Mouse", by BOARD-3.1 or BOARD-R7

    Scenario: A card that one player took is gone for the other
      Given it is North's turn 3
      And the sharedboard is Mouse
      And South's deck is Wall
      When North plays "play shared Mouse"
      And North plays "end turn"
      Then South cannot play "play shared Mouse", by BOARD-R7

    @BOARD-R19 @BOARD-R21
    Scenario: A spell goes to the Afterlife of the player who cast it
      Given the cards:
        | name | kind  | cost |
        | Bolt | spell | 1    |
      And the effects:
        | card | when | do     | target | amount |
        | Bolt | play | damage | being  | 3      |
      And it is South's turn 4
      And South's energy is 1
      And the sharedboard is Bolt
      And North's board is Ogre
      Then South can only play "play shared Bolt on enemy 1", "extend", "end turn"
      When South plays "play shared Bolt on enemy 1"
      Then North's board is Ogre (damage 3)
      And South's afterlife is Bolt
      And the sharedboard is empty
      And South's energy is 0
      And nothing else changed

    Scenario: A being that is returned goes to the hand, and not back to the Sharedboard
      Given the cards:
        | name | kind  | cost |
        | Gust | spell | 1    |
      And the effects:
        | card | when | do     | target |
        | Gust | play | return | being  |
      And it is North's turn 3
      And North's energy is 1
      And the sharedboard is Mouse
      And North's hand is Gust
      When North plays "play shared Mouse"
      And North plays "play Gust on own 1"
      Then North's hand is Mouse
      And the sharedboard is empty

    Scenario: Its cards cannot be traded
      Given it is North's turn 3
      And the sharedboard is Hound, Wall
      And North's hand is 3 x Mouse
      When North plays "trade"
      Then North cannot play "discard Hound", by BOARD-3.4 or BOARD-R7

    Scenario: Its cards do not fill a hand
      Given it is North's turn 3
      And the sharedboard is Pebble 1..4
      And South's hand is 9 x Mouse
      And South's deck is Hound
      When North plays "end turn"
      Then South's hand is 9 x Mouse, Hound
