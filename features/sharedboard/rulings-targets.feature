Feature: Sharedboard: rulings on targets

  Background:
    Given the cards:
      | name  | kind | cost | attack | health | keywords |
      | Mouse |      | 0    | 1      | 1      |          |
      | Hound |      | 2    | 3      | 4      |          |
      | Wall  |      | 2    | 0      | 5      |          |
      | Scout |      | 3    | 2      | 3      |          |
      | Ogre  |      | 5    | 5      | 6      |          |
      | Hawk  |      | 2    | 2      | 2      | aerial   |
      | Worm  |      | 2    | 3      | 3      | burrow   |
      | Totem | aura | 1    |        |        |          |

  @BOARD-R26
  Rule: Choosing a target

    Background:
      Given the cards:
        | name   | cost | attack | health |
        | Sniper | 2    | 0      | 3      |
        | Herald | 1    | 2      | 2      |
      And the effects:
        | card   | when      | do     | target      | amount |
        | Sniper | activated | damage | enemy-being | 2      |
        | Herald | play      | damage | opponent    | 2      |

    @BOARD-R11 @BOARD-R14 @BOARD-R21
    Scenario Outline: A spell's choices for <target>
      Given the cards:
        | name  | kind  | cost |
        | Charm | spell | 0    |
        | Spark | spell | 1    |
      And the effects:
        | card  | when | do     | target   | amount |
        | Charm | play | <do>   | <target> |        |
        | Spark | play | damage | opponent | 2      |
      And it is North's turn 3
      And North's hand is Charm
      And North's board is Totem, Wall
      And South's board is Hawk, Totem, Worm
      And North's afterlife is 2 x Hound, Totem, Spark
      And South's afterlife is Ogre
      Then North can only play <actions>, "extend", "end turn"
      And North cannot play "play Charm", by BOARD-R26

      Examples:
        | do      | target          | actions                                                                 |
        | destroy | being           | "play Charm on own 2", "play Charm on enemy 1", "play Charm on enemy 3" |
        | destroy | own-being       | "play Charm on own 2"                                                   |
        | destroy | enemy-being     | "play Charm on enemy 1", "play Charm on enemy 3"                        |
        | destroy | enemy-aura      | "play Charm on enemy 2"                                                 |
        | recall  | afterlife-card  | "play Charm for Hound", "play Charm for Totem", "play Charm for Spark"  |
        | recall  | afterlife-being | "play Charm for Hound"                                                  |
        | revive  | afterlife-being | "play Charm for Hound"                                                  |

    Scenario Outline: "<choice>" is no choice for <target>
      Given the cards:
        | name  | kind  | cost |
        | Charm | spell | 0    |
      And the effects:
        | card  | when | do   | target   |
        | Charm | play | <do> | <target> |
      And it is South's turn 4
      And South's hand is Charm
      And South's board is Totem, Wall
      And North's board is Hound, Totem
      And South's afterlife is Hound, Totem
      And North's afterlife is Ogre
      Then South cannot play "play Charm <choice>", by BOARD-R26

      Examples:
        | do      | target          | choice     |
        | destroy | being           | on own 1   |
        | destroy | being           | on enemy 2 |
        | destroy | being           | on own 3   |
        | destroy | being           | on enemy 3 |
        | destroy | being           | for Hound  |
        | destroy | own-being       | on enemy 1 |
        | destroy | enemy-being     | on own 2   |
        | destroy | enemy-aura      | on own 1   |
        | destroy | enemy-aura      | on enemy 1 |
        | destroy | all-beings      | on enemy 1 |
        | destroy | all-beings      | for Hound  |
        | recall  | afterlife-card  | for Ogre   |
        | recall  | afterlife-card  | on own 2   |
        | revive  | afterlife-being | for Totem  |

    @BOARD-R11 @BOARD-R21
    Scenario: A spell or ability without a target cannot be used
      Given the cards:
        | name   | kind  | cost | attack | health |
        | Priest |       | 2    | 0      | 3      |
        | Dispel | spell | 1    |        |        |
        | Raise  | spell | 1    |        |        |
      And the effects:
        | card   | when      | do      | target          |
        | Priest | activated | recall  | afterlife-card  |
        | Dispel | play      | destroy | enemy-aura      |
        | Raise  | play      | revive  | afterlife-being |
      And it is North's turn 3
      And North's energy is 2
      And North's hand is Dispel, Raise
      And North's board is Sniper, Priest
      Then North can only play "extend", "end turn"
      And North cannot play "play Dispel", by BOARD-R26
      And North cannot play "play Raise", by BOARD-R26
      And North cannot play "activate 1", by BOARD-R26
      And North cannot play "activate 2", by BOARD-R26

    @BOARD-R19
    Scenario: A spell on a group needs nobody in it
      Given the cards:
        | name  | kind  | cost |
        | Quake | spell | 1    |
      And the effects:
        | card  | when | do     | target     | amount |
        | Quake | play | damage | all-beings | 2      |
      And it is North's turn 3
      And North's energy is 1
      And North's hand is Quake
      When North plays "play Quake"
      Then North's hand is empty
      And North's energy is 0
      And North's afterlife is Quake
      And nothing else changed

    Scenario Outline: Without a target, <card> skips only the effect that needs one
      Given the cards:
        | name   | kind | cost | attack | health |
        | Raider |      | 0    | 1      | 3      |
        | Snare  | aura | 0    |        |        |
      And the effects:
        | card   | when | do     | target      | amount |
        | Raider | play | damage | enemy-being | 1      |
        | Raider | play | damage | opponent    | 2      |
        | Snare  | play | damage | enemy-being | 1      |
        | Snare  | play | damage | opponent    | 2      |
      And it is North's turn 3
      And North's hand is <card>
      And North's board is Wall
      When North plays "play <card>"
      Then North's board is Wall, <card>
      And South's life is 28
      And North's hand is empty
      And nothing else changed

      Examples:
        | card   |
        | Raider |
        | Snare  |

    @BOARD-R21
    Scenario: Where there is a target a being must name it
      Given the cards:
        | name   | cost | attack | health |
        | Archer | 1    | 2      | 3      |
      And the effects:
        | card   | when | do     | target      | amount |
        | Archer | play | damage | enemy-being | 1      |
      And it is North's turn 3
      And North's energy is 1
      And North's hand is Archer
      And South's board is Hound, Wall
      Then North can only play "play Archer on enemy 1", "play Archer on enemy 2", "extend", "end turn"
      And North cannot play "play Archer", by BOARD-R26
      When North plays "play Archer on enemy 2"
      Then South's board is Hound, Wall (damage 1)
      And North's board is Archer
      And North's hand is empty
      And North's energy is 0
      And nothing else changed

    Scenario: A being is not its own target as it is played
      Given the cards:
        | name    | cost | attack | health |
        | Trainer | 1    | 2      | 3      |
      And the effects:
        | card    | when | do    | target    | attack | health |
        | Trainer | play | boost | own-being | 1      | 1      |
      And it is North's turn 3
      And North's energy is 2
      And North's hand is 2 x Trainer
      Then North cannot play "play Trainer on own 1", by BOARD-R26
      When North plays "play Trainer"
      Then North's board is Trainer
      And North cannot play "play Trainer", by BOARD-R26
      And North cannot play "play Trainer on own 2", by BOARD-R26
      When North plays "play Trainer on own 1"
      Then North's board is Trainer (attack change 1, health change 1), Trainer

    @BOARD-R11 @BOARD-R21
    Scenario: An ability's target must be named, and can be its own card
      Given the cards:
        | name  | cost | attack | health |
        | Medic | 1    | 0      | 3      |
      And the effects:
        | card  | when      | do   | target    | amount |
        | Medic | activated | heal | own-being | 1      |
      And it is North's turn 3
      And North's board is Medic (damage 2), Wall
      Then North can only play "activate 1 on own 1", "activate 1 on own 2", "extend", "end turn"
      And North cannot play "activate 1", by BOARD-R26
      When North plays "activate 1 on own 1"
      Then North's board is Medic (damage 1), Wall
      And nothing else changed

    @BOARD-R16 @BOARD-R21
    Scenario: A hero's abilities take targets
      Given the cards:
        | name  | kind | life |
        | Witch | hero | 30   |
      And the effects:
        | card  | when      | do     | target          | amount |
        | Witch | activated | damage | being           | 2      |
        | Witch | activated | revive | afterlife-being |        |
      And it is South's turn 4
      And South's hero is Witch
      And South's afterlife is Hound
      And North's board is Ogre
      Then South can only play "activate hero on enemy 1", "activate hero ability 2 for Hound", "extend", "end turn"
      When South plays "activate hero on enemy 1"
      And South plays "activate hero ability 2 for Hound"
      Then North's board is Ogre (damage 2)
      And South's board is Hound
      And South's afterlife is empty
      And nothing else changed

    Scenario: The target of an activated ability is not asked for as its card is played
      Given it is North's turn 3
      And North's energy is 2
      And North's hand is Sniper
      And South's board is Hound
      Then North cannot play "play Sniper on enemy 1", by BOARD-R26
      When North plays "play Sniper"
      Then North's board is Sniper
      And North's hand is empty
      And North's energy is 0
      And nothing else changed

    Scenario: A revived being was not played
      Given the cards:
        | name   | cost | attack | health |
        | Shaman | 2    | 0      | 3      |
      And the effects:
        | card   | when      | do     | target          |
        | Shaman | activated | revive | afterlife-being |
      And it is North's turn 3
      And North's board is Shaman
      And North's afterlife is Herald
      When North plays "activate 1 for Herald"
      Then North's board is Shaman, Herald
      And North's afterlife is empty
      And nothing else changed

    @BOARD-R7
    Scenario: A being from the Sharedboard was
      Given it is North's turn 3
      And North's energy is 1
      And the sharedboard is Herald
      When North plays "play shared Herald"
      Then South's life is 28

    @BOARD-R19
    Scenario: One choice serves all of a card's effects
      Given the cards:
        | name    | kind  | cost |
        | Resolve | spell | 0    |
      And the effects:
        | card    | when | do    | target    | health | keyword |
        | Resolve | play | grant | own-being |        | guard   |
        | Resolve | play | boost | own-being | 2      |         |
      And it is North's turn 3
      And North's hand is Resolve
      And North's board is Hound, Scout
      When North plays "play Resolve on own 2"
      Then North's board is Hound, Scout (granted [guard], health change 2)
      And North's hand is empty
      And North's afterlife is Resolve
      And nothing else changed

    @BOARD-R20
    Scenario: A target that has left is not replaced by its neighbour
      Given the cards:
        | name    | kind  | cost |
        | Barrage | spell | 0    |
      And the effects:
        | card    | when | do     | target      | amount |
        | Barrage | play | damage | enemy-being | 2      |
        | Barrage | play | damage | enemy-being | 2      |
      And it is North's turn 3
      And North's hand is Barrage
      And South's board is Mouse, Ogre
      When North plays "play Barrage on enemy 1"
      Then South's board is Ogre
      And South's afterlife is Mouse

    @BOARD-R20
    Scenario: A target that moves up is still the target
      Given the cards:
        | name   | kind  | cost |
        | Volley | spell | 0    |
      And the effects:
        | card   | when | do     | target       | amount |
        | Volley | play | damage | enemy-beings | 1      |
        | Volley | play | damage | enemy-being  | 2      |
      And it is North's turn 3
      And North's hand is Volley
      And South's board is Mouse, Ogre, Wall
      When North plays "play Volley on enemy 2"
      Then South's board is Ogre (damage 3), Wall (damage 1)

    @BOARD-R19
    Scenario: A card chosen in the Afterlife comes back once
      Given the cards:
        | name | kind  | cost |
        | Echo | spell | 0    |
      And the effects:
        | card | when | do     | target         |
        | Echo | play | recall | afterlife-card |
        | Echo | play | recall | afterlife-card |
      And it is North's turn 3
      And North's hand is Echo
      And North's afterlife is Hound, Wall
      When North plays "play Echo for Hound"
      Then North's hand is Hound
      And North's afterlife is Wall, Echo
      And nothing else changed
