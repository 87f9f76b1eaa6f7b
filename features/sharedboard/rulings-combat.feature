Feature: Sharedboard: rulings on combat

  Background:
    Given the cards:
      | name     | kind  | cost | attack | health | life | keywords      |
      | Queen    | hero  |      |        |        | 30   |               |
      | King     | hero  |      |        |        | 25   |               |
      | Mouse    |       | 0    | 1      | 1      |      |               |
      | Recruit  |       | 1    | 1      | 2      |      |               |
      | Hound    |       | 2    | 3      | 4      |      |               |
      | Wall     |       | 2    | 0      | 5      |      |               |
      | Scout    |       | 3    | 2      | 3      |      |               |
      | Ogre     |       | 5    | 5      | 6      |      |               |
      | Keeper   |       | 2    | 1      | 4      |      | guard         |
      | Hawk     |       | 2    | 2      | 2      |      | aerial        |
      | Worm     |       | 2    | 3      | 3      |      | burrow        |
      | Sentinel |       | 4    | 1      | 5      |      | guard, aerial |
      | Sniper   |       | 2    | 0      | 3      |      |               |
      | Slayer   |       | 2    | 0      | 3      |      |               |
      | Gust     | spell | 1    |        |        |      |               |
    And the effects:
      | card   | when      | do      | target      | amount |
      | Sniper | activated | damage  | enemy-being | 2      |
      | Slayer | activated | destroy | enemy-being |        |
      | Gust   | play      | return  | being       |        |

  @BOARD-R11
  Rule: What an attack does

    Background:
      Given the cards:
        | name   | kind | cost |
        | Banner | aura | 1    |
      And the effects:
        | card   | when    | do    | target     | attack | health |
        | Banner | passive | boost | own-beings | 1      | 2      |

    Scenario Outline: <attacker> attacks <target>
      Given it is North's turn 3
      And North's board is <attacker>
      And South's board is <target>
      When North plays "attack 1 at 1"
      Then North's board is <north>
      And South's board is <south>
      And North's afterlife is <north lost>
      And South's afterlife is <south lost>
      And nothing else changed

      Examples:
        | attacker         | target           | north            | south            | north lost | south lost |
        | Hound            | Hound            | Hound (damage 3) | Hound (damage 3) | empty      | empty      |
        | Hound            | Scout            | Hound (damage 2) | empty            | empty      | Scout      |
        | Scout            | Hound            | empty            | Hound (damage 2) | Scout      | empty      |
        | Mouse            | Mouse            | empty            | empty            | Mouse      | Mouse      |
        | Ogre             | Mouse            | Ogre (damage 1)  | empty            | empty      | Mouse      |
        | Mouse            | Ogre             | empty            | Ogre (damage 1)  | Mouse      | empty      |
        | Hound            | Wall (damage 1)  | Hound            | Wall (damage 4)  | empty      | empty      |
        | Hound (damage 1) | Hound (damage 1) | empty            | empty            | Hound      | Hound      |

    Scenario: Damage adds up over a turn, and the target strikes back each time
      Given it is South's turn 4
      And South's board is Scout, Hound
      And North's board is Wall, Hound
      When South plays "attack 2 at 2"
      And South plays "attack 1 at 2"
      Then South's board is Hound (damage 3)
      And South's afterlife is Scout
      And North's board is Wall
      And North's afterlife is Hound
      And nothing else changed

    @BOARD-R14
    Scenario Outline: One attack a turn, after "<action>"
      Given it is North's turn 3
      And North's board is Hound, Scout
      And South's board is Wall
      And North's deck is Mouse
      And South's deck is Mouse
      When North plays "<action>"
      Then North's board is Hound (attacked, surfaced), Scout
      And North cannot play "attack 1 directly", by BOARD-R11
      And North cannot play "attack 1 at 1", by BOARD-R11
      And North can play "attack 2 directly"
      When the player to act plays "end turn" 2 times
      Then North's board is Hound (not attacked, surfaced), Scout
      And North can play "attack 1 directly"

      Examples:
        | action            |
        | attack 1 directly |
        | attack 1 at 1     |

    Scenario Outline: <being> has no attack to make
      Given it is North's turn 3
      And North's board is <being>
      And South's board is Mouse
      Then North cannot play "attack 1 directly", by BOARD-R11
      And North cannot play "attack 1 at 1", by BOARD-R11

      Examples:
        | being                    |
        | Wall                     |
        | Hound (attack change -3) |
        | Hound (attack change -5) |

    Scenario: An attack of 1 is enough, wherever it comes from
      Given it is North's turn 3
      And North's board is Wall (attack change 1), Wall, Banner
      When North plays "attack 1 directly"
      And North plays "attack 2 directly"
      Then South's life is 27
      And nothing else changed

    Scenario: An attack lowered past 0 heals nobody
      Given it is North's turn 3
      And North's board is Hound (damage 1)
      And South's board is Ogre (attack change -7)
      When North plays "attack 1 at 1"
      Then South's board is Ogre (attack change -7, damage 3)
      And nothing else changed

    @BOARD-R21
    Scenario: Heroes do not fight, and one's own beings are no targets
      Given it is North's turn 3
      And North's hero is Queen
      And South's hero is King
      And North's board is Mouse, Wall
      Then North can only play "attack 1 directly", "extend", "end turn"
      When North plays "attack 1 directly"
      Then South's life is 24
      And nothing else changed

    Scenario: Losing a bonus destroys a being whose damage then reaches its health
      Given the cards:
        | name    | cost | attack | health |
        | Wrecker | 2    | 0      | 3      |
      And the effects:
        | card    | when      | do      | target     |
        | Wrecker | activated | destroy | enemy-aura |
      And it is North's turn 3
      And North's board is Wrecker
      And South's board is Banner, Hound (damage 3), Hound (damage 4), Hound (damage 5)
      When North plays "activate 1 on enemy 1"
      Then South's board is Hound (damage 3)
      And South's afterlife is Banner, 2 x Hound
      And nothing else changed

    Scenario: One fall brings on the next
      Given the cards:
        | name    | cost | attack | health |
        | Captain | 1    | 2      | 3      |
      And the effects:
        | card    | when    | do    | target       | attack | health |
        | Captain | passive | boost | other-beings | 1      | 1      |
      And it is North's turn 3
      And North's board is Slayer
      And South's board is Recruit (damage 2), Captain (damage 3), Captain
      When North plays "activate 1 on enemy 3"
      Then South's board is empty
      And South's afterlife is Recruit, 2 x Captain
      And nothing else changed

    Scenario: With the option the target does not strike back
      Given the option "no_strike_back" is yes
      And it is North's turn 3
      And North's board is Mouse
      And South's board is Ogre
      Then North's preview of "attack 1 at 1" is:
        | attacker_falls | target_falls | attacker_health | target_health | target_owner_damage |
        | no             | no           | 1               | 5             | 0                   |
      When North plays "attack 1 at 1"
      Then South's board is Ogre (damage 1)
      And nothing else changed

    Scenario Outline: The preview of <attacker> against <target>
      Given it is South's turn 4
      And South's board is Wall, <attacker>
      And North's board is <target>
      Then South's preview of "attack 2 at 1" is:
        | attacker_falls | target_falls | attacker_health | target_health | target_owner_damage |
        | <falls>        | <fells>      | <own>           | <enemy>       | 0                   |

      Examples:
        | attacker         | target                           | falls | fells | own | enemy |
        | Hound            | Hound                            | no    | no    | 1   | 1     |
        | Hound            | Scout                            | no    | yes   | 2   | 0     |
        | Scout            | Hound                            | yes   | no    | 0   | 2     |
        | Ogre             | Mouse                            | no    | yes   | 5   | 0     |
        | Mouse            | Ogre                             | yes   | no    | 0   | 5     |
        | Hound (damage 1) | Hound (damage 1)                 | yes   | yes   | 0   | 0     |
        | Ogre (damage 2)  | Wall (health change 3, damage 1) | no    | no    | 4   | 2     |

    @BOARD-R20
    Scenario Outline: The preview of a direct attack on <life> life
      Given it is North's turn 3
      And North's board is Hound (damage 1)
      And South's life is <life>
      Then North's preview of "attack 1 directly" is:
        | attacker_falls | target_falls | attacker_health | target_health | target_owner_damage |
        | no             | <fells>      | 3               | <left>        | 3                   |

      Examples:
        | life | fells | left |
        | 4    | no    | 1    |
        | 3    | yes   | 0    |
        | 2    | yes   | 0    |

    Scenario: A preview includes what the fight sets off
      Given the cards:
        | name   | cost | attack | health |
        | Bomber | 1    | 1      | 1      |
      And the effects:
        | card   | when      | do     | target       | amount |
        | Bomber | destroyed | damage | enemy-beings | 9      |
      And it is North's turn 3
      And North's board is Hound
      And South's board is Bomber
      Then North's preview of "attack 1 at 1" is:
        | attacker_falls | target_falls | attacker_health | target_health |
        | yes            | yes          | 0               | 0             |

  @BOARD-R15
  Rule: When Battle Fever ends

    Background:
      Given the cards:
        | name    | cost | attack | health |
        | Phoenix | 1    | 2      | 1      |
      And the effects:
        | card    | when      | do     | target |
        | Phoenix | destroyed | revive | self   |

    Scenario: A being that returns in the opponent's turn attacks in its own
      Given it is North's turn 3
      And North's board is Slayer
      And South's board is Phoenix
      And South's deck is Mouse
      When North plays "activate 1 on enemy 1"
      Then South's board is Phoenix (fever)
      When North plays "end turn"
      Then South's board is Phoenix (not fever)
      And South can play "attack 1 directly"

    Scenario: It lasts through the opponent's turn
      Given it is North's turn 3
      And North's hand is Mouse
      And South's deck is Mouse
      When North plays "play Mouse"
      And North plays "end turn"
      Then North's board is Mouse (fever)

    Scenario: A revived being has it
      Given the cards:
        | name   | cost | attack | health |
        | Shaman | 2    | 0      | 3      |
      And the effects:
        | card   | when      | do     | target          |
        | Shaman | activated | revive | afterlife-being |
      And it is North's turn 3
      And North's board is Shaman
      And North's afterlife is Hound
      When North plays "activate 1 for Hound"
      Then North cannot play "attack 2 directly", by BOARD-5.3 or BOARD-R15

    Scenario: A being played again has it again
      Given it is North's turn 3
      And North's energy is 1
      And North's board is Mouse
      And North's hand is Gust
      When North plays "play Gust on own 1"
      And North plays "play Mouse"
      Then North cannot play "attack 1 directly", by BOARD-5.3 or BOARD-R15

    @BOARD-R11
    Scenario: A being that falls in its own attack returns with it, and otherwise as new
      Given it is North's turn 3
      And North's board is Phoenix (attack change 1), Wall
      And South's board is Ogre
      When North plays "attack 1 at 1"
      Then North's board is Wall, Phoenix (fever, not attacked, not surfaced)
      And North cannot play "attack 2 directly", by BOARD-5.3 or BOARD-R15

    @BOARD-R11
    Scenario: It does not stop a being from striking back
      Given it is North's turn 3
      And North's board is Ogre
      And South's board is Hound (fever)
      When North plays "attack 1 at 1"
      Then North's board is Ogre (damage 3)

  @BOARD-R12
  Rule: Guard

    Scenario: Either of two Guards, and nothing else until both have fallen
      Given it is South's turn 4
      And South's board is 3 x Ogre
      And North's board is Keeper, Mouse, Keeper
      Then South can play "attack 1 at 1"
      And South can play "attack 1 at 3"
      And South cannot play "attack 1 at 2", by BOARD-R12 or BOARD-5.5
      When South plays "attack 1 at 3"
      Then South cannot play "attack 2 directly", by BOARD-R12 or BOARD-5.5
      When South plays "attack 2 at 1"
      Then South can play "attack 3 directly"
      And South can play "attack 3 at 1"

    Scenario: One's own Guard binds nobody on its side
      Given it is North's turn 3
      And North's board is Hound, Keeper
      Then North can play "attack 1 directly"
      And North can play "attack 2 directly"

    Scenario Outline: A Guard binds in Battle Fever, and when its Guard is granted
      Given it is North's turn 3
      And North's board is Hound
      And South's board is <guard>
      Then North cannot play "attack 1 directly", by BOARD-R12 or BOARD-5.5

      Examples:
        | guard                  |
        | Keeper (fever)         |
        | Wall (granted [guard]) |

    Scenario: Guard does not draw abilities
      Given the cards:
        | name    | cost | attack | health |
        | Slinger | 1    | 1      | 3      |
      And the effects:
        | card    | when      | do     | target   | amount |
        | Slinger | activated | damage | opponent | 1      |
      And it is North's turn 3
      And North's board is Sniper, Slinger
      And South's board is Keeper, Hound
      When North plays "activate 1 on enemy 2"
      And North plays "activate 2"
      Then South's board is Keeper, Hound (damage 2)
      And South's life is 29
      And nothing else changed

  @BOARD-R13
  Rule: Aerial

    Scenario: Only an Aerial being reaches another
      Given it is South's turn 4
      And South's board is Hound, Hawk, Scout (granted [aerial])
      And North's board is Hawk
      Then South cannot play "attack 1 at 1", by BOARD-R13 or BOARD-5.5
      And South can play "attack 2 at 1"
      And South can play "attack 3 at 1"

    @BOARD-R12
    Scenario: It flies over a Guard on the ground
      Given it is North's turn 3
      And North's board is Hawk, Hound
      And South's board is Keeper, Wall
      Then North can play "attack 1 directly"
      And North can play "attack 1 at 1"
      And North can play "attack 1 at 2"
      And North cannot play "attack 2 directly", by BOARD-R12 or BOARD-5.5

    @BOARD-R12
    Scenario: An Aerial Guard binds it, and a Guard on the ground is then no choice
      Given it is North's turn 3
      And North's board is Hawk, Hound
      And South's board is Keeper, Sentinel
      Then North can play "attack 1 at 2"
      And North cannot play "attack 1 at 1", by BOARD-R12 or BOARD-R13 or BOARD-5.5
      And North cannot play "attack 1 directly", by BOARD-R12 or BOARD-R13 or BOARD-5.5
      And North can play "attack 2 at 1"
      And North cannot play "attack 2 at 2", by BOARD-R13 or BOARD-5.5

    @BOARD-R11
    Scenario: A being on the ground strikes back at it
      Given it is North's turn 3
      And North's board is Hawk
      And South's board is Hound
      When North plays "attack 1 at 1"
      Then North's board is empty
      And North's afterlife is Hawk
      And South's board is Hound (damage 2)
      And nothing else changed

    Scenario: Abilities reach it
      Given it is North's turn 3
      And North's board is Sniper
      And South's board is Sentinel
      When North plays "activate 1 on enemy 1"
      Then South's board is Sentinel (damage 2)
      And nothing else changed

  @BOARD-R14
  Rule: Burrow

    Scenario Outline: After "<action>" it can be attacked, in later turns too
      Given it is North's turn 3
      And North's board is Worm
      And South's board is Wall, Hound
      And North's deck is Mouse
      And South's deck is 2 x Mouse
      When North plays "<action>"
      And North plays "end turn"
      Then North's board is Worm (surfaced)
      And South can play "attack 2 at 1"
      When the player to act plays "end turn" 2 times
      Then South can play "attack 2 at 1"

      Examples:
        | action            |
        | attack 1 directly |
        | attack 1 at 1     |

    Scenario: Neither time nor an ability brings it up
      Given the cards:
        | name | cost | attack | health | keywords |
        | Mole | 1    | 1      | 3      | burrow   |
      And the effects:
        | card | when      | do     | target   | amount |
        | Mole | activated | damage | opponent | 1      |
      And it is North's turn 3
      And North's board is Mole
      And South's board is Hawk
      And South's deck is Mouse
      When North plays "activate 1"
      And North plays "end turn"
      Then South cannot play "attack 1 at 1", by BOARD-R14 or BOARD-5.5

    Scenario: Abilities reach it, and leave it hidden
      Given it is North's turn 3
      And North's board is Sniper, Hound
      And South's board is Worm
      When North plays "activate 1 on enemy 1"
      Then South's board is Worm (damage 2)
      And nothing else changed
      And North cannot play "attack 2 at 1", by BOARD-R14 or BOARD-5.5

    Scenario: It is hidden again when it enters again
      Given it is North's turn 3
      And North's energy is 3
      And North's hand is Gust
      And North's board is Worm (surfaced)
      And South's board is Hound
      And South's deck is Mouse
      When North plays "play Gust on own 1"
      And North plays "play Worm"
      And North plays "end turn"
      Then South cannot play "attack 1 at 1", by BOARD-R14 or BOARD-5.5

    Scenario: Granted Burrow hides only a being that has not attacked
      Given it is North's turn 3
      And North's board is Hound
      And South's board is Scout (granted [burrow]), Scout (granted [burrow], surfaced)
      Then North cannot play "attack 1 at 1", by BOARD-R14 or BOARD-5.5
      And North can play "attack 1 at 2"
