@BOARD-R19 @BOARD-R20 @BOARD-R25 @BOARD-R26
Feature: Sharedboard: rulings on filters

  Background:
    Given the cards:
      | name  | kind | cost | attack | health | keywords | tags        |
      | Mouse |      | 0    | 1      | 1      |          |             |
      | Hound |      | 2    | 3      | 4      |          | beast       |
      | Wall  |      | 2    | 0      | 5      |          |             |
      | Scout |      | 3    | 2      | 3      |          |             |
      | Ogre  |      | 5    | 5      | 6      |          |             |
      | Hawk  |      | 2    | 2      | 2      | aerial   | beast, bird |
      | Totem | aura | 1    |        |        |          |             |
    And it is North's turn 3

  @BOARD-R30
  Rule: Filters

    Scenario: A filter on a chosen target limits the choice to its bounds
      Given the cards:
        | name  | kind  | effects                                                                            |
        | Snare | spell | play (do destroy, target enemy-being, filter [stat attack, at least 2, at most 3]) |
      And North's hand is Snare
      And South's board is Mouse, Scout, Hound, Hound (attack change 1)
      Then North can play "play Snare on enemy 2"
      And North can play "play Snare on enemy 3"
      And North cannot play "play Snare on enemy 1", by BOARD-R30 or BOARD-R26
      And North cannot play "play Snare on enemy 4", by BOARD-R30 or BOARD-R26

    Scenario: A spell whose filter leaves no choice cannot be played
      Given the cards:
        | name  | kind  | effects                                                    |
        | Snare | spell | play (do destroy, target enemy-being, filter [is damaged]) |
      And North's hand is Snare
      And South's board is Hound
      Then North cannot play "play Snare", by BOARD-R26 or BOARD-R30
      And North cannot play "play Snare on enemy 1", by BOARD-R26 or BOARD-R30

    Scenario: A filter on a chosen target is not asked again
      Given the cards:
        | name  | kind  |
        | Snare | spell |
      And the effects:
        | card  | do      | target       | amount | filter     |
        | Snare | heal    | enemy-beings | 5      |            |
        | Snare | destroy | enemy-being  |        | is damaged |
      And North's hand is Snare
      And South's board is Hound (damage 1), Wall
      When North plays "play Snare on enemy 1"
      Then South's board is Wall

    Scenario: A filter on a group is asked when its effect happens
      Given the cards:
        | name  | kind  |
        | Snare | spell |
      And the effects:
        | card  | do      | target       | amount | filter     |
        | Snare | heal    | enemy-beings | 1      |            |
        | Snare | destroy | enemy-beings |        | is damaged |
      And North's hand is Snare
      And South's board is Hound (damage 1), Ogre (damage 2), Wall
      When North plays "play Snare"
      Then South's board is Hound, Wall

    Scenario Outline: The filter "<filter>" on every being
      Given the cards:
        | name | kind  |
        | Cull | spell |
      And the effects:
        | card | do      | target     | filter   |
        | Cull | destroy | all-beings | <filter> |
      And North's hand is Cull
      And North's board is Hound, Mouse, Wall (damage 2)
      And South's board is Hawk, Hound, Ogre (damage 1)
      When North plays "play Cull"
      Then North's afterlife is <north>, in any order
      And South's afterlife has <number> cards
      And South's afterlife has <number> of <south>

      Examples:
        | filter                              | north                    | number | south             |
        | side own                            | Cull, Hound, Mouse, Wall | 0      | Hawk, Hound, Ogre |
        | side enemy                          | Cull                     | 3      | Hawk, Hound, Ogre |
        | name Hound                          | Cull, Hound              | 1      | Hound             |
        | tag beast                           | Cull, Hound              | 2      | Hawk, Hound       |
        | tag bird                            | Cull                     | 1      | Hawk              |
        | not tag beast                       | Cull, Mouse, Wall        | 1      | Ogre              |
        | tag beast, not tag bird, side enemy | Cull                     | 1      | Hound             |
        | keyword aerial                      | Cull                     | 1      | Hawk              |
        | is damaged                          | Cull, Wall               | 1      | Ogre              |
        | not damaged                         | Cull, Hound, Mouse       | 2      | Hawk, Hound       |
        | is active                           | Cull, Hound, Mouse, Wall | 0      | Hawk, Hound, Ogre |
        | not active                          | Cull                     | 3      | Hawk, Hound, Ogre |
        | beside Hound                        | Cull, Mouse              | 2      | Hawk, Ogre        |
        | stat health, at most 3              | Cull, Mouse, Wall        | 1      | Hawk              |
        | stat cost, at least 3               | Cull                     | 1      | Ogre              |
        | stat wounds, at least 2             | Cull, Wall               | 0      | Ogre              |
        | highest attack                      | Cull                     | 1      | Ogre              |
        | lowest health                       | Cull, Mouse              | 0      | Hawk              |
        | tag beast, highest attack           | Cull, Hound              | 1      | Hound             |
        | tag beast, highest attack, limit 1  | Cull, Hound              | 0      | Hound             |
        | highest attack, limit 2             | Cull, Hound              | 1      | Ogre              |
        | lowest attack, limit 3              | Cull, Mouse, Wall        | 1      | Hawk              |
        | limit 4                             | Cull, Hound, Mouse, Wall | 1      | Hawk              |
        | tag beast, limit 4                  | Cull, Hound              | 2      | Hawk, Hound       |

    Scenario Outline: Of beings that tie, "<filter>" played by South
      Given the cards:
        | name | kind  |
        | Dart | spell |
      And the effects:
        | card | do     | target     | amount | filter   |
        | Dart | damage | all-beings | 1      | <filter> |
      And South's deck is Dart
      And North's board is 2 x Wall
      And South's board is 2 x Wall
      When North plays "end turn"
      And South plays "play Dart"
      Then South's board is <south>
      And North's board is <north>

      Examples:
        | filter                  | south                 | north                 |
        | lowest attack           | 2 x Wall (damage 1)   | 2 x Wall (damage 1)   |
        | highest health, limit 1 | Wall (damage 1), Wall | 2 x Wall              |
        | lowest health, limit 3  | 2 x Wall (damage 1)   | Wall (damage 1), Wall |

    Scenario Outline: A filter of the kind <kind> on beings and players
      Given the cards:
        | name  | kind  | effects                                                           |
        | Quake | spell | play (do damage, target everyone, amount 1, filter [kind <kind>]) |
      And North's hand is Quake
      And South's board is Hound
      When North plays "play Quake"
      Then North's life is <life>
      And South's life is <life>
      And South's board is <board>

      Examples:
        | kind   | life | board            |
        | player | 29   | Hound            |
        | being  | 30   | Hound (damage 1) |

    Scenario: A filter sees a granted keyword
      Given the cards:
        | name | kind  | effects                                                         |
        | Net  | spell | play (do destroy, target enemy-beings, filter [keyword aerial]) |
      And North's hand is Net
      And South's board is Hound (granted [aerial]), Wall
      When North plays "play Net"
      Then South's board is Wall

    @BOARD-R34
    Scenario: A filter finds the stunned
      Given the cards:
        | name    | kind  | effects                                                     |
        | Frost   | spell | play (do stun, target enemy-being)                          |
        | Shatter | spell | play (do destroy, target enemy-beings, filter [is stunned]) |
      And North's hand is Frost, Shatter
      And South's board is Hound, Wall, Ogre
      When North plays "play Frost on enemy 3"
      And North plays "play Shatter"
      Then South's board is Hound, Wall

    @BOARD-R11
    Scenario: A tag that spells a keyword means nothing
      Given the cards:
        | name  | attack | health | tags                  |
        | Poser | 1      | 4      | guard, aerial, shield |
      And North's board is 2 x Hound
      And South's board is Poser
      Then North can play "attack 2 directly"
      When North plays "attack 1 at 1"
      Then South's board is Poser (damage 3)

    @BOARD-R16
    Scenario Outline: An ability on <target> with the filter "<filter>"
      Given the cards:
        | name | health | effects                                                             |
        | Bell | 5      | activated (do damage, target <target>, amount 1, filter [<filter>]) |
      And North's board is Ogre, Wall, Bell, Hound
      When North plays "activate 3"
      Then North's board is <board>

      Examples:
        | target     | filter       | board                                                    |
        | own-beings | is self      | Ogre, Wall, Bell (damage 1), Hound                       |
        | own-beings | not self     | Ogre (damage 1), Wall (damage 1), Bell, Hound (damage 1) |
        | own-beings | is neighbor  | Ogre, Wall (damage 1), Bell, Hound (damage 1)            |
        | own-beings | not neighbor | Ogre (damage 1), Wall, Bell (damage 1), Hound            |
        | neighbors  | tag beast    | Ogre, Wall, Bell, Hound (damage 1)                       |

    @BOARD-R16
    Scenario Outline: The neighbors in <before>
      Given the cards:
        | name | health | effects                                  |
        | Bell | 5      | activated (do destroy, target neighbors) |
      And North's board is <before>
      And South's board is 3 x Wall
      When North plays "activate <place>"
      Then North's board is <after>
      And South's board is 3 x Wall

      Examples:
        | before                                       | place | after                           |
        | Bell                                         | 1     | Bell                            |
        | Bell, Hound, Ogre                            | 1     | Bell, Ogre                      |
        | Hound, Ogre, Bell                            | 3     | Hound, Bell                     |
        | Mouse, Hound, Totem, Bell, Totem, Ogre, Wall | 4     | Mouse, Totem, Bell, Totem, Wall |

    Scenario Outline: The neighbors of the being chosen in place <place>
      Given the cards:
        | name   | kind  |
        | Cleave | spell |
      And the effects:
        | card   | when | do     | target           | amount |
        | Cleave | play | damage | enemy-being      | 2      |
        | Cleave | play | damage | chosen-neighbors | 1      |
      And North's hand is Cleave
      And South's board is 4 x Wall
      When North plays "play Cleave on enemy <place>"
      Then South's board is <board>

      Examples:
        | place | board                                                   |
        | 1     | Wall (damage 2), Wall (damage 1), Wall, Wall            |
        | 3     | Wall, Wall (damage 1), Wall (damage 2), Wall (damage 1) |

    Scenario: A filter spares the chosen being
      Given the cards:
        | name | kind  |
        | Duel | spell |
      And the effects:
        | card | do      | target     | amount | filter     |
        | Duel | heal    | being      | 1      |            |
        | Duel | destroy | all-beings |        | not chosen |
      And North's hand is Duel
      And North's board is Hound
      And South's board is Hound, Ogre (damage 2), Ogre
      When North plays "play Duel on enemy 2"
      Then North's board is empty
      And South's board is Ogre (damage 1)

    @BOARD-R35
    Scenario: A filter spares the subject
      Given the cards:
        | name | kind | effects                                                                   |
        | Gong | aura | any-summon (do damage, target own-beings, amount 1, filter [not subject]) |
      And North's hand is Mouse
      And North's board is Gong, Hound
      When North plays "play Mouse"
      Then North's board is Gong, Hound (damage 1), Mouse
