Feature: Sharedboard: rulings on kinds of card, abilities and full zones

  Background:
    Given the cards:
      | name  | kind  | cost | attack | health |
      | Mouse |       | 0    | 1      | 1      |
      | Hound |       | 2    | 3      | 4      |
      | Wall  |       | 2    | 0      | 5      |
      | Ogre  |       | 5    | 5      | 6      |
      | Totem | aura  | 1    |        |        |
      | Spark | spell | 1    |        |        |
      | Gust  | spell | 1    |        |        |
    And the effects:
      | card  | when | do     | target   | amount |
      | Spark | play | damage | opponent | 2      |
      | Gust  | play | return | being    |        |

  @BOARD-R16
  Rule: Activated abilities

    Background:
      Given the cards:
        | name    | kind | cost | attack | health | life |
        | Warlord | hero |      |        |        | 30   |
        | Slinger |      | 1    | 1      | 3      |      |
        | Gunner  |      | 2    | 1      | 3      |      |
      And the effects:
        | card    | when      | cost | do     | target   | amount |
        | Warlord | activated | 1    | damage | opponent | 2      |
        | Warlord | activated | 2    | heal   | owner    | 3      |
        | Slinger | activated |      | damage | opponent | 1      |
        | Gunner  | activated | 2    | damage | opponent | 2      |

    Scenario Outline: An ability costs its printed energy
      Given it is North's turn 5
      And North's energy is <energy>
      And North's board is Gunner
      When North plays "activate 1"
      Then North's energy is <left>
      And South's life is 28
      And nothing else changed

      Examples:
        | energy | left |
        | 2      | 0    |
        | 3      | 1    |

    Scenario: Too little energy for a being's ability or a hero's
      Given it is North's turn 3
      And North's energy is 1
      And North's board is Gunner
      And North's hero is Warlord
      Then North cannot play "activate 1", by BOARD-R16 or BOARD-4.2
      And North cannot play "activate hero ability 2", by BOARD-R16 or BOARD-4.2
      And North can play "activate hero"

    Scenario: Not in the opponent's turn
      Given the cards:
        | name     | kind | life |
        | Archmage | hero | 30   |
      And the effects:
        | card     | when      | do     | target   | amount |
        | Archmage | activated | damage | opponent | 2      |
      And it is North's turn 3
      And South's board is Slinger
      And South's hero is Archmage
      Then South cannot play "activate 1", by BOARD-R16 or BOARD-3.1
      And South cannot play "activate hero", by BOARD-R16 or BOARD-3.1

    @BOARD-R21
    Scenario: Each ability of a card has its own use
      Given the cards:
        | name     | cost | attack | health |
        | Engineer | 2    | 1      | 4      |
      And the effects:
        | card     | when      | cost | do     | target   | amount |
        | Engineer | activated | 1    | damage | opponent | 2      |
        | Engineer | activated | 2    | heal   | owner    | 3      |
      And it is North's turn 15
      And North's energy is 8
      And North's life is 20
      And North's board is Engineer (fever)
      Then North can only play "activate 1", "activate 1 ability 2", "extend", "end turn"
      And North cannot play "activate 1 ability 3", by BOARD-R16 or BOARD-6.1
      When North plays "activate 1 ability 2"
      Then North's life is 23
      And North's energy is 6
      And North's board is Engineer (used [2])
      And nothing else changed
      And North can only play "activate 1", "extend", "end turn"
      And North cannot play "activate 1 ability 2", by BOARD-6.2
      When North plays "activate 1"
      Then South's life is 28
      And North's energy is 5
      And North's board is Engineer (used [1, 2])
      And nothing else changed
      And North can only play "extend", "end turn"

    @BOARD-R11 @BOARD-R21
    Scenario: Each ability of a hero has its own use, and a card gives both back
      Given the cards:
        | name   | cost | attack | health |
        | Mentor | 2    | 0      | 3      |
      And the effects:
        | card   | when      | do      | target |
        | Mentor | activated | refresh | owner  |
      And it is South's turn 16
      And South's energy is 8
      And South's life is 20
      And South's hero is Warlord
      And South's board is Mentor
      When South plays "activate hero ability 2"
      Then South's life is 23
      And South's energy is 6
      And South's hero used is 2
      And nothing else changed
      And South can only play "activate hero", "activate 1", "extend", "end turn"
      And South cannot play "activate hero ability 2", by BOARD-1.2
      And South cannot play "activate hero ability 3", by BOARD-R16 or BOARD-6.1
      When South plays "activate hero"
      Then North's life is 28
      And South's energy is 5
      And South's hero used is 1, 2
      And nothing else changed
      When South plays "activate 1"
      Then South can only play "activate hero", "activate hero ability 2", "extend", "end turn"

    @BOARD-R11 @BOARD-R21
    Scenario: Only activated abilities are numbered
      Given the cards:
        | name   | cost | attack | health |
        | Tinker | 1    | 0      | 3      |
      And the effects:
        | card   | when      | do     | target      | amount |
        | Tinker | play      | draw   | owner       | 1      |
        | Tinker | activated | damage | opponent    | 1      |
        | Tinker | turn-end  | heal   | owner       | 1      |
        | Tinker | activated | damage | enemy-being | 2      |
      And it is North's turn 3
      And North's board is Tinker
      And South's board is Ogre
      Then North can only play "activate 1", "activate 1 ability 2 on enemy 1", "extend", "end turn"
      When North plays "activate 1 ability 2 on enemy 1"
      Then South's board is Ogre (damage 2)
      And nothing else changed

    Scenario: Using an ability and attacking do not exclude each other
      Given it is North's turn 3
      And North's board is 2 x Slinger
      When North plays "activate 1"
      And North plays "attack 1 directly"
      And North plays "attack 2 directly"
      And North plays "activate 2"
      Then South's life is 26
      And nothing else changed

    @BOARD-R28
    Scenario: A card that enters again has its use again
      Given it is North's turn 3
      And North's energy is 2
      And North's board is Slinger
      And North's hand is Gust
      When North plays "activate 1"
      And North plays "play Gust on own 1"
      And North plays "play Slinger"
      And North plays "activate 1"
      Then South's life is 28

    Scenario: A side without a hero has no hero's ability
      Given it is North's turn 3
      Then North cannot play "activate hero", by BOARD-R16 or BOARD-6.1 or BOARD-1.2

    Scenario: A hero's use that is given back serves in the same turn
      Given the cards:
        | name   | cost | health | effects                              |
        | Mentor | 2    | 3      | activated (do refresh, target owner) |
      And it is North's turn 5
      And North's energy is 2
      And North's hero is Warlord
      And North's board is Mentor
      When North plays "activate hero"
      And North plays "activate 1"
      And North plays "activate hero"
      Then South's life is 26

  @BOARD-R18
  Rule: Full zones

    Background:
      Given the cards:
        | name    | cost | attack | health |
        | Slayer  | 2    | 0      | 3      |
        | Phoenix | 1    | 2      | 1      |
      And the effects:
        | card    | when      | do      | target      |
        | Slayer  | activated | destroy | enemy-being |
        | Phoenix | destroyed | revive  | self        |

    @BOARD-R7
    Scenario: A full board takes nothing from the hand or the Sharedboard but a spell
      Given it is North's turn 3
      And North's energy is 2
      And North's board is 8 x Wall, 4 x Totem
      And North's hand is Mouse, Spark
      And the sharedboard is Mouse, Totem, Spark
      Then North cannot play "play Mouse", by BOARD-5.1 or BOARD-R18
      And North cannot play "play shared Mouse", by BOARD-5.1 or BOARD-R18
      And North cannot play "play shared Totem", by BOARD-5.2 or BOARD-R18
      And North can play "play Spark"
      And North can play "play shared Spark"

    @BOARD-R7
    Scenario: The last places can be filled from the Sharedboard
      Given it is North's turn 3
      And North's energy is 1
      And North's board is 7 x Wall, 3 x Totem
      And the sharedboard is Mouse, Totem
      When North plays "play shared Mouse"
      And North plays "play shared Totem"
      Then North's board is 7 x Wall, 3 x Totem, Mouse, Totem

    @BOARD-R19
    Scenario Outline: Reviving beside <beings> beings
      Given the cards:
        | name  | kind  | cost |
        | Raise | spell | 1    |
      And the effects:
        | card  | when | do     | target          |
        | Raise | play | revive | afterlife-being |
      And it is North's turn 3
      And North's energy is 1
      And North's board is Totem, <beings> x Wall
      And North's hand is Raise
      And North's afterlife is Hound
      When North plays "play Raise for Hound"
      Then North's board is <board>
      And North's afterlife is <afterlife>
      And North's hand is empty
      And North's energy is 0
      And nothing else changed

      Examples:
        | beings | board                  | afterlife    |
        | 7      | Totem, 7 x Wall, Hound | Raise        |
        | 8      | Totem, 8 x Wall        | Hound, Raise |

    Scenario: A being that takes the last place has none left to revive into
      Given the cards:
        | name   | cost | attack | health |
        | Medium | 0    | 1      | 1      |
      And the effects:
        | card   | when | do     | target          |
        | Medium | play | revive | afterlife-being |
      And it is North's turn 3
      And North's board is 7 x Wall
      And North's hand is Medium
      And North's afterlife is Hound
      When North plays "play Medium for Hound"
      Then North's board is 7 x Wall, Medium
      And North's hand is empty
      And nothing else changed

    Scenario: A being returns to the place that it freed
      Given it is North's turn 3
      And North's board is Slayer
      And South's board is Phoenix, 7 x Wall
      When North plays "activate 1 on enemy 1"
      Then South's board is 7 x Wall, Phoenix
      And nothing else changed

    @BOARD-R19 @BOARD-R25
    Scenario: It stays in the Afterlife if that place has been taken
      Given the cards:
        | name    | kind  | cost |
        | Rebirth | spell | 0    |
      And the effects:
        | card    | when | do      | target          |
        | Rebirth | play | destroy | heroic          |
        | Rebirth | play | revive  | afterlife-being |
      And it is North's turn 3
      And North's heroic is Phoenix
      And North's board is Phoenix, 7 x Wall
      And North's hand is Rebirth
      And North's afterlife is Hound
      When North plays "play Rebirth for Hound"
      Then North's board is 7 x Wall, Hound
      And North's afterlife is Phoenix, Rebirth
      And North's hand is empty
      And nothing else changed

    Scenario Outline: A being is returned to a hand of <held>
      Given it is North's turn 3
      And North's energy is 1
      And North's hand is Gust
      And South's board is Hound
      And South's hand is <held> x Mouse
      When North plays "play Gust on enemy 1"
      Then South's board is empty
      And South's hand is <hand>
      And South's afterlife is <afterlife>

      Examples:
        | held | hand             | afterlife |
        | 9    | 9 x Mouse, Hound | empty     |
        | 10   | 10 x Mouse       | Hound     |

    Scenario Outline: A card is recalled to a hand of <held>
      Given the cards:
        | name   | cost | attack | health |
        | Priest | 2    | 0      | 3      |
      And the effects:
        | card   | when      | do     | target         |
        | Priest | activated | recall | afterlife-card |
      And it is North's turn 3
      And North's board is Priest
      And North's afterlife is Hound
      And North's hand is <held> x Mouse
      When North plays "activate 1 for Hound"
      Then North's hand is <hand>
      And North's afterlife is <afterlife>
      And nothing else changed

      Examples:
        | held | hand             | afterlife |
        | 9    | 9 x Mouse, Hound | empty     |
        | 10   | 10 x Mouse       | Hound     |

    Scenario: A being recalls itself to a full hand, once
      Given the cards:
        | name  | cost | attack | health |
        | Bones | 1    | 2      | 1      |
      And the effects:
        | card  | when      | do     | target |
        | Bones | destroyed | recall | self   |
      And it is North's turn 3
      And North's board is Slayer
      And South's board is Bones
      And South's hand is 10 x Mouse
      When North plays "activate 1 on enemy 1"
      Then South's board is empty
      And South's afterlife is Bones
      And nothing else changed

    Scenario: A card drawn into a full hand sets nothing off
      Given the cards:
        | name  | kind | cost | attack | health |
        | Sage  |      | 2    | 0      | 3      |
        | Rat   |      | 1    | 1      | 1      |
        | Altar | aura | 1    |        |        |
      And the effects:
        | card  | when           | do     | target   | amount |
        | Sage  | activated      | draw   | owner    | 2      |
        | Rat   | destroyed      | damage | opponent | 1      |
        | Altar | ally-destroyed | damage | opponent | 1      |
      And it is North's turn 3
      And North's board is Sage, Altar
      And North's hand is 10 x Mouse
      And North's deck is Rat, Phoenix
      When North plays "activate 1"
      Then North's afterlife is Rat, Phoenix
      And North's deck is empty
      And nothing else changed

    @BOARD-R19
    Scenario: A spell has left the hand when it draws
      Given the cards:
        | name  | kind  | cost |
        | Study | spell | 1    |
      And the effects:
        | card  | when | do   | target | amount |
        | Study | play | draw | owner  | 2      |
      And it is North's turn 3
      And North's energy is 1
      And North's hand is Study, 9 x Mouse
      And North's deck is Hound, Wall
      When North plays "play Study"
      Then North's hand is 9 x Mouse, Hound
      And North's afterlife is Wall, Study

  @BOARD-R19
  Rule: Beings, auras and spells

    Scenario: A spell acts and goes to the Afterlife
      Given it is North's turn 3
      And North's energy is 2
      And North's hand is Spark
      When North plays "play Spark"
      Then South's life is 28
      And North's energy is 1
      And North's hand is empty
      And North's afterlife is Spark
      And nothing else changed

    Scenario: An aura stays from turn to turn
      Given it is North's turn 3
      And North's energy is 1
      And North's hand is Totem
      And North's deck is Mouse
      And South's deck is Mouse
      When North plays "play Totem"
      And the player to act plays "end turn" 2 times
      Then North's board is Totem

    Scenario: An aura neither attacks nor is attacked
      Given the cards:
        | name   | kind | cost |
        | Banner | aura | 1    |
      And the effects:
        | card   | when    | do    | target     | attack | health |
        | Banner | passive | boost | own-beings | 1      | 2      |
      And it is North's turn 3
      And North's board is Totem, Hound, Banner
      And South's board is Totem, Wall
      Then North cannot play "attack 2 at 1", by BOARD-R19 or BOARD-5.4
      And North cannot play "attack 1 directly", by BOARD-R19 or BOARD-5.4
      And North cannot play "attack 1 at 2", by BOARD-R19 or BOARD-5.4
      And North can play "attack 2 at 2"

    Scenario: An aura's effect on being played
      Given the cards:
        | name   | kind | cost |
        | Shrine | aura | 0    |
      And the effects:
        | card   | when | do     | target   | amount |
        | Shrine | play | damage | opponent | 3      |
      And it is South's turn 4
      And South's hand is Shrine
      When South plays "play Shrine"
      Then North's life is 27
      And South's board is Shrine
      And South's hand is empty
      And nothing else changed

    Scenario: Names that could be read as part of an action are quoted
      Given the cards:
        | name           | cost | attack | health |
        | Call for Aid   | 0    | 1      | 1      |
        | 7 Swords       | 0    | 1      | 1      |
        | Shared Fate    | 0    | 1      | 1      |
        | Hold on        | 0    | 1      | 1      |
        | Onward Fortune | 0    | 1      | 1      |
      And it is North's turn 3
      And North's hand is Call for Aid, 7 Swords, Shared Fate, Hold on, Onward Fortune
      When North plays "play "Call for Aid""
      And North plays "play "7 Swords""
      And North plays "play "Shared Fate""
      And North plays "play "Hold on""
      And North plays "PLAY onward fortune"
      Then North's board is Call for Aid, 7 Swords, Shared Fate, Hold on, Onward Fortune
      And North's hand is empty
      And nothing else changed
