@written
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

    Scenario: Every being makes its own attack, in any order and for no energy
      Given it is North's turn 5
      And North's energy is 3
      And North's board is Mouse, Hound, Recruit, Ogre
      And South's board is Wall
      When North plays "attack 4 directly"
      And North plays "attack 2 at 1"
      And North plays "attack 1 directly"
      And North plays "attack 3 at 1"
      Then South's life is 24
      And South's board is Wall (damage 4)
      And nothing else changed

    Scenario: A being attacks again in its player's next turn
      Given it is South's turn 4
      And South's board is Mouse, Hound
      And North's board is Wall
      And North's deck is Mouse
      And South's deck is Mouse
      When South plays "attack 1 at 1"
      And South plays "attack 2 directly"
      And the player to act plays "end turn" 2 times
      Then South can play "attack 1 directly"
      And South can play "attack 2 at 1"

    Scenario: A wounded being attacks, and may pick a stronger one or one that has just entered
      Given it is North's turn 3
      And North's board is Hound (damage 3)
      And South's board is Ogre, Wall (fever)
      Then North can play "attack 1 at 1"
      When North plays "attack 1 at 2"
      Then South's board is Ogre, Wall (damage 3)

    Scenario: The last place of a full board attacks the last of another
      Given it is North's turn 21
      And North's board is 4 x Totem, 7 x Wall, Hound
      And South's board is 4 x Totem, 8 x Wall
      When North plays "attack 12 at 12"
      Then South's board is 4 x Totem, 7 x Wall, Wall (damage 3)

    Scenario: An aura does not attack
      Given it is North's turn 3
      And North's board is Totem, Hound
      And South's board is Wall, Totem
      Then North cannot play "attack 1 directly", by BOARD-5.4 or BOARD-R19
      And North cannot play "attack 1 at 1", by BOARD-5.4 or BOARD-R19
      And North can play "attack 2 directly"

    Scenario: A Guard limits nothing from one's own side, or from off the board
      Given it is North's turn 3
      And North's board is Hound, Keeper
      And South's board is Wall
      And South's hand is Keeper
      And South's afterlife is Keeper
      And the sharedboard is Keeper
      Then North can play "attack 1 directly"
      And North can play "attack 1 at 1"

    Scenario: Attacks are free again once the Guard has fallen
      Given it is North's turn 3
      And North's board is Ogre, Hound
      And South's board is Keeper, Wall
      When North plays "attack 1 at 1"
      Then North can play "attack 2 directly"
      And North can play "attack 2 at 1"

  @BOARD-5.5
  Rule: Abilities that limit attacks

    @BOARD-R12:shields-the-player @BOARD-R12:shields-beings
    Scenario: Guard shields the rest of its side
      Given it is North's turn 3
      And North's board is Hound
      And South's board is Wall, Keeper
      Then North can play "attack 1 at 2"
      And North cannot play "attack 1 at 1", by BOARD-5.5 or BOARD-R12
      And North cannot play "attack 1 directly", by BOARD-5.5 or BOARD-R12

    @BOARD-R13:out-of-reach
    Scenario: Aerial is out of reach
      Given it is North's turn 3
      And North's board is Hound
      And South's board is Wall, Hawk
      Then North can play "attack 1 at 1"
      And North cannot play "attack 1 at 2", by BOARD-5.5 or BOARD-R13

    @BOARD-R14:hidden
    Scenario: Burrow is hidden
      Given it is North's turn 3
      And North's board is Hound
      And South's board is Wall, Worm
      Then North can play "attack 1 at 1"
      And North cannot play "attack 1 at 2", by BOARD-5.5 or BOARD-R14

    Scenario Outline: A Guard of <other>'s shields a being or the player, if not both
      Given it is <player>'s turn <turn>
      And <player>'s board is 2 x Hound
      And <other>'s board is <board>
      When <player> plays "attack 1 at <place>", if it is listed
      And <player> plays "attack 2 directly", if it is listed
      Then <player>'s board is either Hound (not attacked), Hound (not attacked) or Hound (attacked), Hound (not attacked) or Hound (not attacked), Hound (attacked)

      Examples:
        | player | other | turn | board        | place |
        | North  | South | 3    | Wall, Keeper | 1     |
        | South  | North | 4    | Keeper, Wall | 2     |

    Scenario Outline: Whatever <keyword> means, it changes some attack
      # Without the keyword, the first two attacks would be barred and the others made: Decoy alone would be left.
      Given the cards:
        | name   | attack | health | keywords  |
        | Beast  | 1      | 1      | <keyword> |
        | Lurker | 0      | 1      | <keyword> |
        | Picket | 0      | 1      | guard     |
        | Decoy  | 0      | 1      |           |
      And it is North's turn 3
      And North's board is 2 x Beast, Mouse
      And South's board is Lurker (fever), Picket, Decoy
      And South's life is 1
      When North plays "attack 1 directly", if it is listed
      And North plays "attack 1 at 3", if it is listed
      And North plays "attack 2 at 2", if it is listed
      And North plays "attack 3 at 1", if it is listed
      Then South's board is either Lurker, Picket, Decoy or Lurker, Picket or Lurker, Decoy or Picket, Decoy or Lurker or Picket or empty

      Examples:
        | keyword |
        | aerial  |
        | burrow  |

    @BOARD-R12:shields-the-player
    Scenario Outline: The Guard of <board> is heeded
      Given it is South's turn 4
      And South's board is Hound, Ogre
      And North's board is <board>
      Then South cannot play "attack 1 directly", by BOARD-5.5 or BOARD-R12
      And South cannot play "attack 2 directly", by BOARD-5.5 or BOARD-R12

      Examples:
        | board                       |
        | Keeper, Wall                |
        | 7 x Wall, Keeper (damage 3) |
        | Wall (granted [guard])      |

    @BOARD-R13:out-of-reach
    Scenario: A granted Aerial is heeded, and shields nothing else
      Given it is South's turn 4
      And South's board is Hound
      And North's board is Wall (granted [aerial]), Hawk
      Then South cannot play "attack 1 at 1", by BOARD-5.5 or BOARD-R13
      And South cannot play "attack 1 at 2", by BOARD-5.5 or BOARD-R13
      And South can play "attack 1 directly"

    @BOARD-R14:hidden
    Scenario: So is a granted Burrow
      Given it is South's turn 4
      And South's board is Hound
      And North's board is Wall (granted [burrow]), Worm
      Then South cannot play "attack 1 at 1", by BOARD-5.5 or BOARD-R14
      And South cannot play "attack 1 at 2", by BOARD-5.5 or BOARD-R14
      And South can play "attack 1 directly"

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

    @BOARD-R11:strike-back
    Scenario: An attacker that falls goes to its own player's
      Given it is South's turn 4
      And South's board is Mouse
      And North's board is Ogre
      When South plays "attack 1 at 1"
      Then South's board is empty
      And South's afterlife is Mouse
      And North's afterlife is empty

    Scenario Outline: Several beings of both sides are destroyed by "<do>"
      Given the cards:
        | name  | kind | cost | effects                                     |
        | Quake | aura | 0    | activated (do <do>, target all-beings<how>) |
      And it is North's turn 3
      And North's board is Quake, Mouse, Recruit
      And South's board is 2 x Hound, Ogre
      When North plays "activate 1"
      Then North's board is Quake
      And South's board is empty
      And North's afterlife is Mouse, Recruit
      And South's afterlife is 2 x Hound, Ogre
      And nothing else changed

      Examples:
        | do      | how        |
        | destroy |            |
        | damage  | , amount 6 |

    Scenario Outline: A card of the kind <kind> destroys itself
      Given the cards:
        | name   | kind   | cost | health   | effects                             |
        | Zealot | <kind> | 0    | <health> | activated (do destroy, target self) |
      And it is North's turn 3
      And North's board is Zealot, Wall
      When North plays "activate 1"
      Then North's board is Wall
      And North's afterlife is Zealot
      And nothing else changed

      Examples:
        | kind  | health |
        | being | 1      |
        | aura  |        |

    Scenario: A being with an ability on being destroyed goes there, and stays
      Given the cards:
        | name   | cost | health | effects                                          |
        | Martyr | 0    | 3      | destroyed (do damage, target opponent, amount 1) |
      And it is North's turn 3
      And North's board is Hound
      And South's board is Martyr
      And North's deck is Mouse
      And South's deck is Mouse
      When North plays "attack 1 at 1"
      Then North's life is 29
      When the player to act plays "end turn" 2 times
      Then South's afterlife is Martyr

    Scenario: The Heroic being goes there
      Given it is North's turn 3
      And North's board is Ogre
      And South's heroic is Wall
      And South's board is Wall
      When North plays "attack 1 at 1"
      Then South's afterlife is Wall

    @BOARD-R7:both-play @BOARD-R7:theirs
    Scenario: So does a being from the Sharedboard
      Given it is North's turn 3
      And North's energy is 2
      And the sharedboard is Mouse
      And South's board is Hound
      And South's deck is Wall
      When North plays "play shared Mouse"
      And North plays "end turn"
      And South plays "attack 1 at 1"
      Then North's afterlife is Mouse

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

    @BOARD-R17:to-the-afterlife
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

    Scenario Outline: Only the fleeting ones stay out, of beings that fall together to "<do>"
      Given the cards:
        | name  | cost | health | effects                                       |
        | Quake | 0    | 9      | activated (do <do>, target enemy-beings<how>) |
      And it is South's turn 4
      And South's board is Quake
      And North's board is Mouse, Wisp, Recruit
      When South plays "activate 1"
      Then North's afterlife is Mouse, Recruit
      And North's gone is Wisp

      Examples:
        | do      | how        |
        | destroy |            |
        | damage  | , amount 2 |

    @BOARD-R11:strike-back
    Scenario: A fleeting attacker falls
      Given it is North's turn 3
      And North's board is Wisp
      And South's board is Ogre
      When North plays "attack 1 at 1"
      Then North's afterlife is empty
      And North's gone is Wisp

    Scenario: A fleeting being that returns to the hand is not lost
      Given the cards:
        | name  | cost | health | effects                                   |
        | Piper | 0    | 3      | activated (do return, target enemy-being) |
      And it is North's turn 3
      And North's board is Piper
      And South's board is Wisp
      When North plays "activate 1 on enemy 1"
      Then South's hand is Wisp
      And South's board is empty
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

    Scenario Outline: A card of the kind <kind> comes back, and is played again
      Given the cards:
        | name  | kind   | cost | health   | effects                                     |
        | Relic | <kind> | 0    | <health> | play (do damage, target opponent, amount 1) |
      And it is South's turn 4
      And South's board is Priest
      And South's afterlife is Hound, Relic, Wall
      When South plays "activate 1 for Relic"
      Then South's afterlife is Hound, Wall
      When South plays "play Relic"
      Then North's life is 29

      Examples:
        | kind  | health |
        | being | 1      |
        | aura  |        |
        | spell |        |

    Scenario Outline: A spell brings one copy to the <zone>
      Given the cards:
        | name  | kind  | cost | effects                                |
        | Raise | spell | 0    | play (do <do>, target afterlife-being) |
      And it is North's turn 3
      And North's hand is Raise
      And North's afterlife is 2 x Ogre
      When North plays "play Raise for Ogre"
      Then North's <zone> is Ogre
      And North's afterlife has 1 of Ogre

      Examples:
        | do     | zone  |
        | recall | hand  |
        | revive | board |

    Scenario: A being that fell to damage comes back to the board alive
      Given the cards:
        | name    | cost | health | effects                            |
        | Phoenix | 1    | 3      | destroyed (do revive, target self) |
      And it is North's turn 3
      And North's board is Hound
      And South's board is Phoenix, Wall
      When North plays "attack 1 at 1"
      Then South's board is Wall, Phoenix
      And South's afterlife is empty

    Scenario: Only a card that is in the Afterlife comes back
      Given it is North's turn 3
      And North's board is Priest
      And North's afterlife is Hound
      And North's deck is Ogre
      Then North can play "activate 1 for Hound"
      And North cannot play "activate 1 for Ogre", by BOARD-5.8 or BOARD-R26
