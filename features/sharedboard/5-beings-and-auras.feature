@written
Feature: Sharedboard: beings and auras

  Background:
    Given the cards:
      | name    | kind | cost | attack | health |
      | Mouse   |      | 0    | 1      | 1      |
      | Recruit |      | 1    | 1      | 2      |
      | Hound   |      | 2    | 3      | 4      |
      | Wall    |      | 2    | 0      | 5      |
      | Ogre    |      | 5    | 5      | 6      |
      | Totem   | aura | 1    |        |        |

  @BOARD-5.1
  Rule: Eight beings

    @BOARD-R18:no-ninth-being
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

    @BOARD-R11:strike-back
    Scenario: A being that falls makes room
      Given it is North's turn 3
      And North's board is Recruit, 7 x Wall
      And South's board is Ogre
      And North's hand is Mouse
      When North plays "attack 1 at 1"
      And North plays "play Mouse"
      Then North's board is 7 x Wall, Mouse

    Scenario Outline: <player> never has a ninth
      Given it is <player>'s turn <turn>
      And <player>'s board is 7 x Wall
      And <player>'s hand is 2 x Mouse
      When <player> plays "play Mouse"
      Then <player>'s board is 7 x Wall, Mouse
      When <player> plays "play Mouse", if it is listed
      Then <player>'s board has 8 cards

      Examples:
        | player | turn |
        | North  | 3    |
        | South  | 4    |

    Scenario: No ninth comes from the Sharedboard
      Given it is North's turn 3
      And North's board is 8 x Wall
      And the sharedboard is Mouse
      When North plays "play shared Mouse", if it is listed
      Then North's board has 8 cards

    Scenario Outline: A being is revived beside <beings>, and there are eight
      Given the cards:
        | name   | cost | health | effects                                       |
        | Shaman | 2    | 3      | activated (do revive, target afterlife-being) |
      And it is North's turn 3
      And North's board is Shaman, <walls> x Wall
      And North's afterlife is Hound
      When North plays "activate 1 for Hound", if it is listed
      Then North's board has 8 cards

      Examples:
        | beings | walls |
        | seven  | 6     |
        | eight  | 7     |

    Scenario: The eighth being revives no ninth as it enters
      Given the cards:
        | name   | cost | attack | health | effects                                  |
        | Medium | 0    | 1      | 1      | play (do revive, target afterlife-being) |
      And it is North's turn 3
      And North's board is 7 x Wall
      And North's hand is Medium
      And North's afterlife is Hound
      When North plays "play Medium for Hound", if it is listed
      And North plays "play Medium", if it is listed
      Then North's board has 8 cards

    Scenario Outline: A being that leaves by "<do>" makes room
      Given the cards:
        | name   | cost | attack | health | effects                          |
        | Zealot | 0    | 1      | 1      | activated (do <do>, target self) |
      And it is North's turn 3
      And North's board is Zealot, 7 x Wall
      And North's hand is Mouse
      When North plays "activate 1"
      And North plays "play Mouse"
      Then North's board is 7 x Wall, Mouse

      Examples:
        | do      |
        | destroy |
        | return  |

    Scenario: A full board leaves room for a spell
      Given the cards:
        | name  | kind  | cost | effects                                     |
        | Spark | spell | 0    | play (do damage, target opponent, amount 1) |
      And it is North's turn 3
      And North's board is 8 x Wall, 4 x Totem
      And North's hand is Spark
      Then North can play "play Spark"

    Scenario: An aura that leaves from among the beings makes no room for one
      Given the cards:
        | name   | kind | cost | effects                             |
        | Candle | aura | 0    | activated (do destroy, target self) |
      And it is North's turn 3
      And North's board is Candle, 8 x Wall
      And North's hand is Mouse
      When North plays "activate 1"
      And North plays "play Mouse", if it is listed
      Then North's board has 8 cards

  @BOARD-5.2
  Rule: Four auras

    @BOARD-R18:no-fifth-aura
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

    Scenario Outline: <player> never has a fifth, of any name
      Given the cards:
        | name   | kind | cost |
        | Shrine | aura | 0    |
      And it is <player>'s turn <turn>
      And <player>'s board is 3 x Totem
      And <player>'s hand is 2 x Shrine
      When <player> plays "play Shrine"
      Then <player>'s board is 3 x Totem, Shrine
      When <player> plays "play Shrine", if it is listed
      Then <player>'s board has 4 cards

      Examples:
        | player | turn |
        | North  | 3    |
        | South  | 4    |

    Scenario: No fifth comes from the Sharedboard
      Given it is North's turn 3
      And North's energy is 2
      And North's board is 4 x Totem
      And the sharedboard is Totem
      When North plays "play shared Totem", if it is listed
      Then North's board has 4 cards

    Scenario Outline: An aura that leaves by "<do>" makes room
      Given the cards:
        | name   | kind | cost | effects                          |
        | Candle | aura | 0    | activated (do <do>, target self) |
      And it is North's turn 3
      And North's energy is 1
      And North's board is Wall, Candle, 3 x Totem
      And North's hand is Totem
      When North plays "activate 2"
      And North plays "play Totem"
      Then North's board is Wall, 4 x Totem

      Examples:
        | do      |
        | destroy |
        | return  |

    Scenario: A being that leaves from among the auras makes no room for one
      Given the cards:
        | name   | cost | attack | health | effects                             |
        | Zealot | 0    | 1      | 1      | activated (do destroy, target self) |
      And it is North's turn 3
      And North's energy is 1
      And North's board is Zealot, 4 x Totem
      And North's hand is Totem
      When North plays "activate 1"
      And North plays "play Totem", if it is listed
      Then North's board has 4 cards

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

    Scenario Outline: A being with <keyword> has it too
      Given the cards:
        | name  | cost | attack | health | keywords  |
        | Beast | 0    | 1      | 4      | <keyword> |
      And it is South's turn 2
      And South's hand is Beast
      And North's board is Wall
      When South plays "play Beast"
      Then South cannot play "attack 1 directly", by BOARD-5.3
      And South cannot play "attack 1 at 1", by BOARD-5.3

      Examples:
        | keyword  |
        | guard    |
        | aerial   |
        | burrow   |
        | fleeting |

    Scenario: So has the Heroic being
      Given it is North's turn 1
      And North's heroic is Mouse
      And North's hand is Mouse
      When North plays "play Mouse"
      Then North cannot play "attack 1 directly", by BOARD-5.3

    @BOARD-R7:both-play
    Scenario: So has a being from the Sharedboard
      Given it is North's turn 3
      And North's energy is 2
      And the sharedboard is Mouse
      When North plays "play shared Mouse"
      Then North cannot play "attack 1 directly", by BOARD-5.3

    Scenario: So has a being from the Afterlife
      Given the cards:
        | name   | cost | health | effects                                       |
        | Shaman | 2    | 3      | activated (do revive, target afterlife-being) |
      And it is North's turn 3
      And North's board is Shaman
      And North's afterlife is Hound
      And North's deck is Mouse
      And South's deck is Mouse
      When North plays "activate 1 for Hound"
      Then North cannot play "attack 2 directly", by BOARD-5.3 or BOARD-R15
      When the player to act plays "end turn" 2 times
      Then North can play "attack 2 directly"

    Scenario: So has a being that is played again
      Given the cards:
        | name   | cost | attack | health | effects                            |
        | Sprite | 0    | 1      | 1      | activated (do return, target self) |
      And it is North's turn 3
      And North's board is Sprite
      When North plays "activate 1"
      And North plays "play Sprite"
      Then North cannot play "attack 1 directly", by BOARD-5.3 or BOARD-R15

    Scenario: Other cards, attacks and trades do not end it
      Given it is North's turn 3
      And North's board is Hound
      And North's hand is 5 x Mouse
      And North's deck is Wall
      When North plays "play Mouse" 2 times
      And North plays "attack 1 directly"
      And North plays "trade"
      And North plays "discard Mouse" 3 times
      Then North cannot play "attack 2 directly", by BOARD-5.3
      And North cannot play "attack 3 directly", by BOARD-5.3

    Scenario Outline: Nor does an effect of "<do>"
      Given the cards:
        | name  | cost | health | effects                                       |
        | Medic | 0    | 3      | activated (do <do>, target own-beings, <how>) |
      And it is North's turn 3
      And North's board is Medic
      And North's hand is Mouse
      When North plays "play Mouse"
      And North plays "activate 1"
      Then North cannot play "attack 2 directly", by BOARD-5.3

      Examples:
        | do    | how            |
        | boost | attack 1       |
        | heal  | amount 1       |
        | grant | keyword aerial |

    Scenario: It stays with its being when places shift
      Given the cards:
        | name   | cost | attack | health | effects                             |
        | Zealot | 0    | 1      | 1      | activated (do destroy, target self) |
      And it is North's turn 3
      And North's board is Zealot, Hound
      And North's hand is Mouse
      When North plays "play Mouse"
      And North plays "activate 1"
      Then North can play "attack 1 directly"
      And North cannot play "attack 2 directly", by BOARD-5.3

    Scenario: It ends for every being of a turn
      Given it is North's turn 1
      And North's hand is 8 x Mouse
      And North's deck is Wall
      And South's deck is Wall
      When North plays "play Mouse" 8 times
      And the player to act plays "end turn" 2 times
      Then North can play "attack 1 directly"
      And North can play "attack 2 directly"
      And North can play "attack 8 directly"

    @BOARD-R21:timeout-ends-the-turn
    Scenario: It ends when the turns pass by timeouts
      Given it is North's turn 3
      And North's hand is Mouse
      And North's deck is Wall
      And South's deck is Wall
      When North plays "play Mouse"
      And the player to act plays "wait 9000" 2 times
      Then North can play "attack 1 directly"
