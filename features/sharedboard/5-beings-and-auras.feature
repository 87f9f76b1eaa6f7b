Feature: Sharedboard: beings and auras

  Background:
    Given the cards:
      | name    | kind | cost | attack | health | keywords |
      | Mouse   |      | 0    | 1      | 1      |          |
      | Recruit |      | 1    | 1      | 2      |          |
      | Hound   |      | 2    | 3      | 4      |          |
      | Wall    |      | 2    | 0      | 5      |          |
      | Ogre    |      | 5    | 5      | 6      |          |
      | Keeper  |      | 2    | 1      | 4      | guard    |
      | Hawk    |      | 2    | 2      | 2      | aerial   |
      | Worm    |      | 2    | 3      | 3      | burrow   |
      | Wisp    |      | 1    | 1      | 1      | fleeting |
      | Totem   | aura | 1    |        |        |          |
      | Slayer  |      | 2    | 0      | 3      |          |
      | Wrecker |      | 2    | 0      | 3      |          |
    And the effects:
      | card    | when      | do      | target      |
      | Slayer  | activated | destroy | enemy-being |
      | Wrecker | activated | destroy | enemy-aura  |

  @BOARD-5.1
  Rule: Eight beings

    Scenario Outline: The eighth fits and the ninth does not, for <player>
      Given it is <player>'s turn <turn>
      And <player>'s board is 7 x Wall
      And <player>'s hand is 2 x Mouse
      When <player> plays "play Mouse"
      Then <player>'s board is 7 x Wall, Mouse
      And <player>'s hand is Mouse
      And nothing else changed
      And <player> cannot play "play Mouse", by BOARD-5.1 or BOARD-R18

      Examples:
        | player | turn |
        | North  | 3    |
        | South  | 4    |

    Scenario: Auras and enemy beings take no room
      Given it is North's turn 3
      And North's board is 4 x Totem, 7 x Wall
      And South's board is 8 x Wall
      And North's hand is Mouse
      When North plays "play Mouse"
      Then North's board is 4 x Totem, 7 x Wall, Mouse
      And North's hand is empty
      And nothing else changed

    @BOARD-R11
    Scenario: A being that falls makes room
      Given it is North's turn 3
      And North's board is Recruit, 7 x Wall
      And South's board is Ogre
      And North's hand is Mouse
      When North plays "attack 1 at 1"
      And North plays "play Mouse"
      Then North's board is 7 x Wall, Mouse

  @BOARD-5.2
  Rule: Four auras

    Scenario Outline: The fourth fits and the fifth does not, for <player>
      Given it is <player>'s turn <turn>
      And <player>'s energy is 2
      And <player>'s board is 3 x Totem
      And <player>'s hand is 2 x Totem
      When <player> plays "play Totem"
      Then <player>'s board is 4 x Totem
      And <player>'s hand is Totem
      And <player>'s energy is 1
      And nothing else changed
      And <player> cannot play "play Totem", by BOARD-5.2 or BOARD-R18

      Examples:
        | player | turn |
        | North  | 3    |
        | South  | 4    |

    Scenario: Beings and enemy auras take no room
      Given it is North's turn 3
      And North's energy is 1
      And North's board is 8 x Wall, 3 x Totem
      And South's board is 4 x Totem
      And North's hand is Totem
      When North plays "play Totem"
      Then North's board is 8 x Wall, 4 x Totem

  @BOARD-5.3
  Rule: Battle Fever

    Scenario: A new being attacks neither a being nor the player
      Given it is North's turn 3
      And North's energy is 2
      And North's hand is Hound
      And South's board is Wall
      When North plays "play Hound"
      Then North's board is Hound (fever)
      And North cannot play "attack 1 directly", by BOARD-5.3
      And North cannot play "attack 1 at 1", by BOARD-5.3

    Scenario: It attacks on its player's next turn
      Given it is South's turn 4
      And South's energy is 2
      And South's hand is Hound
      And North's deck is Mouse
      And South's deck is Mouse
      When South plays "play Hound"
      And the player to act plays "end turn" 2 times
      Then South's board is Hound (not fever)
      And South can play "attack 1 directly"

    Scenario: An older copy is not held back
      Given it is North's turn 3
      And North's energy is 2
      And North's hand is Hound
      And North's board is Hound
      When North plays "play Hound"
      Then North can play "attack 1 directly"
      And North cannot play "attack 2 directly", by BOARD-5.3

  @BOARD-5.4
  Rule: Choosing what to attack

    Scenario: Any enemy being, or the player behind them
      Given it is North's turn 3
      And North's board is Hound
      And South's board is Wall, Ogre
      Then North can play "attack 1 at 1"
      And North can play "attack 1 at 2"
      And North can play "attack 1 directly"

    Scenario: The player is attacked past their beings
      Given it is South's turn 4
      And South's board is Mouse, Hound
      And North's board is Wall, Ogre
      When South plays "attack 2 directly"
      Then North's life is 27
      And nothing else changed

    Scenario: A being is attacked
      Given it is North's turn 3
      And North's board is Hound
      And South's board is Ogre, Wall
      When North plays "attack 1 at 2"
      Then South's board is Ogre, Wall (damage 3)
      And nothing else changed

    Scenario: An attack needs an attacker and a target
      Given it is North's turn 3
      And North's board is Hound
      And South's board is Wall
      Then North cannot play "attack 2 directly", by BOARD-5.4
      And North cannot play "attack 2 at 1", by BOARD-5.4
      And North cannot play "attack 1 at 2", by BOARD-5.4

  @BOARD-5.5
  Rule: Abilities that limit attacks

    @BOARD-R12
    Scenario: Guard shields the rest of its side
      Given it is North's turn 3
      And North's board is Hound
      And South's board is Wall, Keeper
      Then North can play "attack 1 at 2"
      And North cannot play "attack 1 at 1", by BOARD-5.5 or BOARD-R12
      And North cannot play "attack 1 directly", by BOARD-5.5 or BOARD-R12

    @BOARD-R13
    Scenario: Aerial is out of reach
      Given it is North's turn 3
      And North's board is Hound
      And South's board is Wall, Hawk
      Then North can play "attack 1 at 1"
      And North cannot play "attack 1 at 2", by BOARD-5.5 or BOARD-R13

    @BOARD-R14
    Scenario: Burrow is hidden
      Given it is North's turn 3
      And North's board is Hound
      And South's board is Wall, Worm
      Then North can play "attack 1 at 1"
      And North cannot play "attack 1 at 2", by BOARD-5.5 or BOARD-R14

  @BOARD-5.6
  Rule: The Afterlife

    Scenario: A being destroyed by an attack
      Given it is North's turn 3
      And North's board is Ogre
      And South's board is Wall, Hound
      And South's afterlife is Mouse
      When North plays "attack 1 at 1"
      Then South's board is Hound
      And South's afterlife is Mouse, Wall
      And nothing else changed

    Scenario: A being destroyed by an ability
      Given it is South's turn 4
      And South's board is Slayer
      And North's board is Hound, Ogre
      When South plays "activate 1 on enemy 2"
      Then North's board is Hound
      And North's afterlife is Ogre
      And nothing else changed

    Scenario: An aura destroyed by an ability
      Given it is North's turn 3
      And North's board is Wrecker
      And South's board is Hound, Totem
      When North plays "activate 1 on enemy 2"
      Then South's board is Hound
      And South's afterlife is Totem
      And nothing else changed

  @BOARD-5.7
  Rule: Staying out of the Afterlife

    Scenario: A fleeting being is destroyed
      Given it is North's turn 3
      And North's board is Hound
      And South's board is Wisp
      When North plays "attack 1 at 1"
      Then South's board is empty
      And South's afterlife is empty
      And South's gone is Wisp

    Scenario: A fleeting aura is destroyed
      Given the cards:
        | name   | kind | cost | keywords |
        | Mirage | aura | 1    | fleeting |
      And it is North's turn 3
      And North's board is Wrecker
      And South's board is Mirage
      When North plays "activate 1 on enemy 1"
      Then South's board is empty
      And South's gone is Mirage
      And nothing else changed

    Scenario: A fleeting card is drawn into a full hand
      Given it is North's turn 3
      And South's hand is 10 x Mouse
      And South's deck is Wisp
      When North plays "end turn"
      Then South's afterlife is empty
      And South's gone is Wisp

    @BOARD-R17
    Scenario: A fleeting card is discarded
      Given it is North's turn 3
      And North's hand is Wisp, 2 x Mouse
      And North's deck is Hound
      When North plays "trade"
      And North plays "discard Wisp"
      And North plays "discard Mouse" 2 times
      Then North's afterlife is 2 x Mouse
      And North's gone is Wisp
      And North's hand is Hound
      And North's deck is empty
      And nothing else changed

    @BOARD-R19
    Scenario: A fleeting spell is cast
      Given the cards:
        | name  | kind  | cost | keywords |
        | Flash | spell | 0    | fleeting |
      And the effects:
        | card  | when | do     | target   | amount |
        | Flash | play | damage | opponent | 1      |
      And it is North's turn 3
      And North's hand is Flash
      When North plays "play Flash"
      Then South's life is 29
      And North's hand is empty
      And North's gone is Flash
      And nothing else changed

  @BOARD-5.8
  Rule: Back from the Afterlife

    Background:
      Given the cards:
        | name   | cost | attack | health |
        | Priest | 2    | 0      | 3      |
      And the effects:
        | card   | when      | do     | target         |
        | Priest | activated | recall | afterlife-card |

    Scenario: To the hand
      Given it is North's turn 3
      And North's board is Priest
      And North's afterlife is Totem, 2 x Hound
      When North plays "activate 1 for Hound"
      Then North's hand is Hound
      And North's afterlife is Totem, Hound
      And nothing else changed

    Scenario: To the board
      Given the cards:
        | name   | cost | attack | health |
        | Shaman | 2    | 0      | 3      |
      And the effects:
        | card   | when      | do     | target          |
        | Shaman | activated | revive | afterlife-being |
      And it is South's turn 4
      And South's board is Shaman
      And South's afterlife is Wall, Ogre
      When South plays "activate 1 for Ogre"
      Then South's board is Shaman, Ogre
      And South's afterlife is Wall
      And nothing else changed

    Scenario: A card that left the game is out of reach
      Given it is North's turn 3
      And North's board is Priest
      And North's afterlife is Hound
      And North's gone is Wisp
      Then North cannot play "activate 1 for Wisp", by BOARD-5.7 or BOARD-5.8 or BOARD-R26

    Scenario: A being brings itself back to the hand
      Given the cards:
        | name  | cost | attack | health |
        | Bones | 1    | 2      | 1      |
      And the effects:
        | card  | when      | do     | target |
        | Bones | destroyed | recall | self   |
      And it is North's turn 3
      And North's board is Slayer
      And South's board is Bones
      And South's afterlife is Hound
      When North plays "activate 1 on enemy 1"
      Then South's board is empty
      And South's hand is Bones
      And nothing else changed
