@written
Feature: Sharedboard: the Afterlife

  Background:
    Given the cards:
      | name    | kind | cost | attack | health | keywords |
      | Mouse   |      | 0    | 1      | 1      |          |
      | Recruit |      | 1    | 1      | 2      |          |
      | Hound   |      | 2    | 3      | 4      |          |
      | Wall    |      | 2    | 0      | 5      |          |
      | Ogre    |      | 5    | 5      | 6      |          |
      | Wisp    |      | 1    | 1      | 1      | fleeting |
      | Totem   | aura | 1    |        |        |          |
      | Slayer  |      | 2    | 0      | 3      |          |
      | Wrecker |      | 2    | 0      | 3      |          |
    And the effects:
      | card    | when      | do      | target      |
      | Slayer  | activated | destroy | enemy-being |
      | Wrecker | activated | destroy | enemy-aura  |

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

    @BOARD-R7:both-play @BOARD-R7:theirs
    Scenario: A being from the Sharedboard goes there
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

    @BOARD-R18:full-hand-destroys
    Scenario: A fleeting being is returned to a full hand
      Given the cards:
        | name  | cost | health | effects                                   |
        | Piper | 0    | 3      | activated (do return, target enemy-being) |
      And it is North's turn 3
      And North's board is Piper
      And South's board is Wisp
      And South's hand is 10 x Mouse
      When North plays "activate 1 on enemy 1"
      Then South's afterlife is empty
      And South's gone is Wisp

    Scenario Outline: A fleeting being is not there to <do> itself
      Given the cards:
        | name  | cost | attack | health | keywords | effects                          |
        | Shade | 1    | 0      | 3      | fleeting | destroyed (do <do>, target self) |
      And it is North's turn 3
      And North's board is Hound
      And South's board is Shade
      When North plays "attack 1 at 1"
      Then South's board is empty
      And South's hand is empty
      And South's gone is Shade

      Examples:
        | do     |
        | recall |
        | revive |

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

    Scenario: A being that a spell destroys brings itself back
      Given the cards:
        | name    | kind  | cost | health | effects                               |
        | Phoenix |       | 1    | 3      | destroyed (do revive, target self)    |
        | Doom    | spell | 0    |        | play (do destroy, target enemy-being) |
      And it is North's turn 3
      And North's hand is Doom
      And South's board is Phoenix, Wall
      When North plays "play Doom on enemy 1"
      Then South's board is Wall, Phoenix
