@BOARD-R11 @BOARD-R19 @BOARD-R20 @BOARD-R25 @BOARD-R26
Feature: Sharedboard: rulings on passive effects and on costs

  Background:
    Given the cards:
      | name   | kind  | cost | attack | health | keywords | tags  | effects                                |
      | Mouse  |       | 0    | 1      | 1      |          |       |                                        |
      | Hound  |       | 2    | 3      | 4      |          | beast |                                        |
      | Wall   |       | 2    | 0      | 5      |          |       |                                        |
      | Ogre   |       | 5    | 5      | 6      |          |       |                                        |
      | Keeper |       | 2    | 1      | 4      | guard    |       |                                        |
      | Spark  | spell | 1    |        |        |          |       | play (do heal, target owner, amount 1) |
    And it is North's turn 3

  @BOARD-R32 @BOARD-R29 @BOARD-R30
  Rule: Passive effects

    Scenario Outline: A passive boost that needs two enemies, against <board>
      Given the cards:
        | name | kind | effects                                                                           |
        | Flag | aura | passive (do boost, target own-beings, attack 2, if [of enemy-beings, at least 2]) |
      And North's board is Hound, Flag
      And South's board is <board>
      When North plays "attack 1 directly"
      Then South's life is <life>

      Examples:
        | board     | life |
        | Mouse     | 27   |
        | 2 x Mouse | 25   |
        | 3 x Mouse | 25   |

    Scenario: A passive effect ends as soon as its condition fails
      Given the cards:
        | name | kind | effects                                                                           |
        | Flag | aura | passive (do boost, target own-beings, attack 2, if [of enemy-beings, at least 2]) |
      And North's board is Hound, Hound, Flag
      And South's board is 2 x Mouse
      When North plays "attack 1 at 1"
      And North plays "attack 2 directly"
      Then South's life is 27

    Scenario: A wounded being falls when the condition of its health bonus fails
      Given the cards:
        | name | kind | effects                                                           |
        | Flag | aura | passive (do boost, target own-beings, health 2, if [of own-hand]) |
      And North's board is Flag, Hound (damage 4), Hound (damage 3)
      And North's hand is Mouse
      When North plays "play Mouse"
      Then North's board is Flag, Hound (damage 3), Mouse

    Scenario: A passive effect ends when its card leaves play
      Given the cards:
        | name   | kind  | effects                                                |
        | Curse  | aura  | passive (do set-attack, target enemy-beings, amount 1) |
        | Dispel | spell | play (do destroy, target enemy-aura)                   |
      And North's board is 2 x Ogre
      And North's hand is Dispel
      And South's board is Curse
      When North plays "attack 1 directly"
      Then South's life is 29
      When North plays "play Dispel on enemy 1"
      And North plays "attack 2 directly"
      Then South's life is 24

    Scenario Outline: A passive effect that sets attack, in <board>
      Given the cards:
        | name | kind | effects                                              |
        | Norm | aura | passive (do set-attack, target own-beings, amount 2) |
        | Flag | aura | passive (do boost, target own-beings, attack 4)      |
      And North's board is <board>
      When North plays "attack 1 directly"
      Then South's life is <life>

      Examples:
        | board                         | life |
        | Wall, Norm                    | 28   |
        | Ogre (attack change 1), Norm  | 27   |
        | Ogre (attack change -1), Norm | 29   |
        | Ogre, Norm, Flag              | 24   |
        | Ogre, Flag, Norm              | 24   |

    Scenario Outline: A passive effect on attack reads <being> without such effects
      Given the cards:
        | name | kind | effects                                                                           |
        | Flag | aura | passive (do boost, target own-beings, attack 4)                                   |
        | Pity | aura | passive (do boost, target own-beings, attack 10, filter [stat attack, at most 3]) |
      And North's board is <being>, Flag, Pity
      When North plays "attack 1 directly"
      Then South's life is <life>

      Examples:
        | being                   | life |
        | Hound                   | 13   |
        | Hound (attack change 1) | 22   |

    Scenario: Two passive effects that double attack do not feed each other
      Given the cards:
        | name | kind | effects                                                                       |
        | Lens | aura | passive (do boost, target own-beings, attack 1, count [read attack, of each]) |
      And North's board is Hound, 2 x Lens
      When North plays "attack 1 directly"
      Then South's life is 21

    Scenario: A passive effect on attack sees a passive effect on health
      Given the cards:
        | name  | kind | effects                                                                  |
        | Bulk  | aura | passive (do set-attack, target own-beings, count [read health, of each]) |
        | Feast | aura | passive (do boost, target own-beings, health 2)                          |
      And North's board is Wall (damage 1), Bulk, Feast
      When North plays "attack 1 directly"
      Then South's life is 24

    Scenario: A passive effect on health reads the game without any passive effect
      Given the cards:
        | name  | kind  | effects                                                                       |
        | Flag  | aura  | passive (do boost, target own-beings, attack 4)                               |
        | Hide  | aura  | passive (do boost, target own-beings, health 1, count [read attack, of each]) |
        | Blast | spell | play (do damage, target enemy-beings, amount 7)                               |
      And North's hand is Blast
      And South's board is Flag, Hide, Hound, Hound (attack change 1)
      When North plays "play Blast"
      Then South's board is Flag, Hide, Hound (attack change 1, damage 7)

    @BOARD-R12 @BOARD-R13
    Scenario: A passive keyword does not see a keyword that a passive effect gives
      Given the cards:
        | name | kind | effects                                                                       |
        | Post | aura | passive (do grant, target own-beings, keyword guard)                          |
        | Wind | aura | passive (do grant, target own-beings, keyword aerial, filter [keyword guard]) |
      And North's board is Hound
      And South's board is Wall, Keeper, Post, Wind
      Then North can play "attack 1 at 1"
      And North cannot play "attack 1 at 2", by BOARD-5.5 or BOARD-R13
      And North cannot play "attack 1 directly", by BOARD-5.5 or BOARD-R12

    Scenario Outline: A hero's passive effect holds at a life of <life>
      Given the cards:
        | name  | kind | life |
        | Chief | hero | 20   |
      And the effects:
        | card  | when    | do    | target     | attack | if                                |
        | Chief | passive | boost | own-beings | 2      | read wounds, of owner, at least 5 |
      And North's hero is Chief
      And North's life is <life>
      And North's board is Hound
      When North plays "attack 1 directly"
      Then South's life is <south>

      Examples:
        | life | south |
        | 16   | 27    |
        | 15   | 25    |

  @BOARD-R37 @BOARD-R32
  Rule: Changes of cost, and bars

    @BOARD-R3:stops-at-nothing
    Scenario Outline: A cost of 5 changed by <first> and <second>, with Cheat <cheat>
      Given the cards:
        | name | kind | effects                                             |
        | Toll | aura | passive (do cost, target owner, amount <first>)     |
        | Levy | aura | passive (do cost, target opponent, amount <second>) |
      And North's board is Toll
      And South's board is Levy
      And North's hand is Ogre
      And North's energy is 8
      And North's cheat is <cheat>
      When North plays "play Ogre"
      Then North's energy is <left>
      And North's cheat is 0

      Examples:
        | first | second | cheat | left |
        | -1    | -3     | 0     | 7    |
        | -2    | -3     | 0     | 8    |
        | -3    | -3     | 0     | 8    |
        | -7    | 3      | 0     | 7    |
        | 3     | -7     | 0     | 7    |
        | 1     | 2      | 0     | 0    |
        | 2     | 2      | 1     | 0    |
        | -1    | -2     | 1     | 7    |
        | -3    | -3     | 1     | 8    |

    Scenario: A raised cost can put a card out of reach
      Given the cards:
        | name | kind | effects                                      |
        | Levy | aura | passive (do cost, target opponent, amount 1) |
      And South's board is Levy
      And North's hand is Hound
      And North's energy is 2
      Then North cannot play "play Hound", by BOARD-4.2 or BOARD-R37

    @BOARD-R3
    Scenario: Cheat comes after a raise of a cost of 0
      Given the cards:
        | name | kind | effects                                      |
        | Levy | aura | passive (do cost, target opponent, amount 1) |
      And South's board is Levy
      And North's hand is Mouse
      And North's energy is 1
      And North's cheat is 1
      When North plays "play Mouse"
      Then North's energy is 1

    @BOARD-R7 @BOARD-R30
    Scenario Outline: A discount for beasts on "<action>"
      Given the cards:
        | name   | kind | effects                                                       |
        | Kennel | aura | passive (do cost, target owner, amount -1, cards [tag beast]) |
      And North's board is Kennel
      And North's hand is Hound, Wall
      And the sharedboard is Hound, Wall
      And North's energy is 2
      When North plays "<action>"
      Then North's energy is <left>

      Examples:
        | action            | left |
        | play Hound        | 1    |
        | play Wall         | 0    |
        | play shared Hound | 1    |
        | play shared Wall  | 0    |

    @BOARD-R7 @BOARD-R29
    Scenario Outline: A card that changes its own cost, on "<action>"
      Given the cards:
        | name  | cost | health | effects                                                            |
        | Titan | 6    | 6      | passive (do cost, target self, amount -1, count [of enemy-beings]) |
      And North's hand is Titan, Hound
      And the sharedboard is Titan
      And South's board is 2 x Mouse
      And North's energy is 6
      When North plays "<action>"
      Then North's energy is <left>

      Examples:
        | action            | left |
        | play Titan        | 2    |
        | play shared Titan | 2    |
        | play Hound        | 4    |

    @BOARD-R7 @BOARD-R30
    Scenario: A bar keeps its cards from the hand and from the Sharedboard
      Given the cards:
        | name | kind | effects                                               |
        | Hush | aura | passive (do bar, target opponent, cards [kind spell]) |
      And South's board is Hush
      And North's hand is Spark, Mouse
      And the sharedboard is Spark, Mouse
      And North's energy is 1
      And South's deck is Spark
      Then North cannot play "play Spark", by BOARD-R37
      And North cannot play "play shared Spark", by BOARD-R37
      And North can play "play Mouse"
      And North can play "play shared Mouse"
      When North plays "end turn"
      Then South can play "play Spark"

    @BOARD-R16
    Scenario: Neither a change of cost nor a bar touches an ability
      Given the cards:
        | name   | kind | health | effects                                                                         |
        | Hush   | aura |        | passive (do bar, target opponent), passive (do cost, target opponent, amount 2) |
        | Archer |      | 1      | activated (do damage, target opponent, amount 1, cost 2)                        |
      And South's board is Hush
      And North's board is Archer
      And North's hand is Mouse
      And North's energy is 4
      Then North cannot play "play Mouse", by BOARD-R37
      When North plays "activate 1"
      Then North's energy is 2
      And South's life is 29

    @BOARD-R30 @BOARD-R34
    Scenario: A discount is spent only by the cards that it means
      Given the cards:
        | name | kind  | effects                                                            |
        | Bait | spell | play (do cost, target owner, amount -1, cards [tag beast], uses 2) |
      And North's hand is Bait, Wall, 3 x Hound
      And North's energy is 8
      When North plays "play Bait"
      And North plays "play Wall"
      And North plays "play Hound" 2 times
      Then North's energy is 4
      When North plays "play Hound"
      Then North's energy is 2

    @BOARD-R34
    Scenario: A bar for two turns covers the opponent's next, and no later one
      Given the cards:
        | name | kind  | effects                                 |
        | Gag  | spell | play (do bar, target opponent, lasts 2) |
      And North's hand is Gag
      And North's deck is Mouse
      And South's deck is 2 x Mouse
      When North plays "play Gag"
      And North plays "end turn"
      Then South cannot play "play Mouse", by BOARD-R37
      When South plays "end turn"
      And North plays "end turn"
      Then South can play "play Mouse"

    Scenario Outline: A drain of <amount> takes from 3 energy
      Given the cards:
        | name | kind  | effects                                        |
        | Sap  | spell | play (do drain, target owner, amount <amount>) |
      And North's hand is Sap
      And North's energy is 3
      When North plays "play Sap"
      Then North's energy is <left>

      Examples:
        | amount | left |
        | 2      | 1    |
        | 3      | 0    |
        | 4      | 0    |
