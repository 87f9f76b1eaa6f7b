Feature: Sharedboard: probes of combat

  Background:
    Given the cards:
      | name     | cost | attack | health | keywords      | effects                                             |
      | Mouse    | 0    | 1      | 1      |               |                                                     |
      | Hound    | 2    | 3      | 4      |               |                                                     |
      | Wall     | 2    | 0      | 5      |               |                                                     |
      | Ogre     | 5    | 5      | 6      |               |                                                     |
      | Keeper   | 2    | 1      | 4      | guard         |                                                     |
      | Hawk     | 2    | 2      | 2      | aerial        |                                                     |
      | Worm     | 2    | 3      | 3      | burrow        |                                                     |
      | Sentinel | 4    | 1      | 5      | guard, aerial |                                                     |
      | Sniper   | 0    | 0      | 3      |               | activated (do damage, target enemy-being, amount 1) |

  @BOARD-R11
  Rule: What an attack does

    @probe:strike-back
    Scenario Outline: An attacked being strikes back
      Given it is <player>'s turn <turn>
      And <player>'s board is Mouse
      And <other>'s board is Ogre
      When <player> plays "attack 1 at 1"
      Then <player>'s board is empty

      Examples:
        | player | other | turn |
        | North  | South | 3    |
        | South  | North | 4    |

    @probe:strike-back
    Scenario: An attacked being does not strike back
      Given the option "no_strike_back" is yes
      And it is North's turn 3
      And North's board is Mouse
      And South's board is Ogre
      When North plays "attack 1 at 1"
      Then North's board is Mouse
      And South's board is Ogre (damage 1)

    @probe:same-moment @BOARD-R11:strike-back
    Scenario: A being strikes back even as it falls
      Given it is North's turn 3
      And North's board is Mouse
      And South's board is Mouse
      When North plays "attack 1 at 1"
      Then North's board is empty

    @probe:once-a-turn
    Scenario: A being attacks once a turn
      Given it is North's turn 3
      And North's board is Hound
      When North plays "attack 1 directly"
      Then North cannot play "attack 1 directly", by BOARD-R11

    @probe:needs-attack
    Scenario: A being with no attack cannot attack
      Given it is North's turn 3
      And North's board is Wall
      Then North cannot play "attack 1 directly", by BOARD-R11

    @probe:no-excess
    Scenario: Damage beyond a being's health does not reach its player
      Given it is North's turn 3
      And North's board is Ogre
      And South's board is Mouse
      When North plays "attack 1 at 1"
      Then South's life is 30

    @probe:lost-bonus
    Scenario: Losing a health bonus can destroy a wounded being
      Given the cards:
        | name    | cost | health | effects                                           |
        | Captain | 0    | 3      | passive (do boost, target other-beings, health 2) |
      And it is North's turn 3
      And North's board is Hound
      And South's board is Captain, Wall (damage 5)
      When North plays "attack 1 at 1"
      Then South's board is empty

    @probe:lowered-health
    Scenario Outline: Lowering a being's health to its damage destroys it
      Given the cards:
        | name  | cost | health | effects                                           |
        | Leper | 0    | 1      | <when> (do boost, target enemy-beings, health -1) |
      And it is North's turn 3
      And North's hand is Leper
      And South's board is Mouse, Wall (damage 4)
      When North plays "play Leper"
      Then South's board is empty

      Examples:
        | when    |
        | play    |
        | passive |

  @BOARD-R12
  Rule: Guard

    @probe:shields-the-player
    Scenario Outline: A Guard keeps attackers from its player
      Given it is <player>'s turn <turn>
      And <player>'s board is Hound
      And <other>'s board is Keeper
      Then <player> cannot play "attack 1 directly", by BOARD-5.5 or BOARD-R12

      Examples:
        | player | other | turn |
        | North  | South | 3    |
        | South  | North | 4    |

    @probe:shields-beings
    Scenario Outline: A Guard keeps attackers from the other beings
      Given it is North's turn 3
      And North's board is Hound
      And South's board is <board>
      Then North cannot play "attack 1 at <place>", by BOARD-5.5 or BOARD-R12

      Examples:
        | board        | place |
        | Wall, Keeper | 1     |
        | Keeper, Wall | 2     |

    @probe:any-guard
    Scenario: An attacker chooses among several Guards
      Given it is North's turn 3
      And North's board is Hound
      And South's board is 2 x Keeper
      Then North can play "attack 1 at 1"
      And North can play "attack 1 at 2"

    @probe:in-fever @BOARD-R12:shields-the-player
    Scenario: A Guard binds while it has Battle Fever
      Given it is North's turn 3
      And North's board is Hound
      And South's board is Keeper (fever)
      Then North cannot play "attack 1 directly", by BOARD-5.5 or BOARD-R12

    @probe:only-within-reach @BOARD-R13:out-of-reach
    Scenario: A Guard that cannot be attacked binds nobody
      Given it is North's turn 3
      And North's board is Hound
      And South's board is Sentinel
      Then North can play "attack 1 directly"

    @probe:hidden-guard @BOARD-R14:hidden
    Scenario: A Guard hidden by Burrow binds nobody
      Given it is North's turn 3
      And North's board is Hound
      And South's board is Worm (granted [guard])
      Then North can play "attack 1 directly"

    @probe:guards-attack
    Scenario: A Guard can itself attack
      Given it is North's turn 3
      And North's board is Keeper
      Then North can play "attack 1 directly"

    @probe:not-abilities
    Scenario: A Guard does not draw abilities
      Given it is North's turn 3
      And North's board is Sniper
      And South's board is Keeper, Wall
      Then North can play "activate 1 on enemy 2"

  @BOARD-R13
  Rule: Aerial

    @probe:out-of-reach
    Scenario Outline: A being without Aerial cannot attack one with it
      Given it is <player>'s turn <turn>
      And <player>'s board is Hound
      And <other>'s board is Hawk
      Then <player> cannot play "attack 1 at 1", by BOARD-5.5 or BOARD-R13

      Examples:
        | player | other | turn |
        | North  | South | 3    |
        | South  | North | 4    |

    @probe:reaches-all
    Scenario: An Aerial being can attack beings with and without Aerial
      Given it is North's turn 3
      And North's board is Hawk
      And South's board is Hawk, Wall
      Then North can play "attack 1 at 1"
      And North can play "attack 1 at 2"

    @probe:over-guards
    Scenario: A Guard without Aerial does not bind an Aerial being
      Given it is North's turn 3
      And North's board is Hawk
      And South's board is Keeper
      Then North can play "attack 1 directly"

    @probe:aerial-guard @BOARD-R12:shields-the-player
    Scenario: An Aerial Guard binds an Aerial being
      Given it is North's turn 3
      And North's board is Hawk
      And South's board is Sentinel
      Then North cannot play "attack 1 directly", by BOARD-5.5 or BOARD-R12 or BOARD-R13

    @probe:struck-back @BOARD-R11:strike-back @BOARD-R13:reaches-all
    Scenario: A being without Aerial strikes back at one with it
      Given it is North's turn 3
      And North's board is Hawk
      And South's board is Ogre
      When North plays "attack 1 at 1"
      Then North's board is empty

  @BOARD-R14
  Rule: Burrow

    @probe:hidden
    Scenario Outline: A being with Burrow that has not attacked cannot be attacked
      Given it is <player>'s turn <turn>
      And <player>'s board is Hound
      And <other>'s board is Worm
      Then <player> cannot play "attack 1 at 1", by BOARD-5.5 or BOARD-R14

      Examples:
        | player | other | turn |
        | North  | South | 3    |
        | South  | North | 4    |

    @probe:hidden-from-burrow
    Scenario: Not even a being with Burrow can attack it
      Given it is North's turn 3
      And North's board is Worm
      And South's board is Worm
      Then North cannot play "attack 1 at 1", by BOARD-5.5 or BOARD-R14

    @probe:surfaces
    Scenario: It can be attacked once it has itself attacked
      Given it is North's turn 3
      And North's board is Worm
      And South's board is Hound
      And South's deck is Mouse
      When North plays "attack 1 directly"
      And North plays "end turn"
      Then South can play "attack 1 at 1"

    @probe:stays-up @BOARD-R14:surfaces
    Scenario: It does not hide again in a later turn
      Given it is North's turn 3
      And North's board is Worm
      And South's board is Hound
      And North's deck is 3 x Mouse
      And South's deck is 3 x Mouse
      When North plays "attack 1 directly"
      And the player to act plays "end turn" 3 times
      Then South can play "attack 1 at 1"

    @probe:bound-by-guards @BOARD-R12:shields-the-player
    Scenario: A Guard binds an attacker with Burrow
      Given it is North's turn 3
      And North's board is Worm
      And South's board is Keeper
      Then North cannot play "attack 1 directly", by BOARD-5.5 or BOARD-R12

    @probe:abilities-reach
    Scenario: An ability can be aimed at a hidden being
      Given it is North's turn 3
      And North's board is Sniper
      And South's board is Worm
      Then North can play "activate 1 on enemy 1"

  @BOARD-R15
  Rule: When Battle Fever ends

    @probe:ends-as-the-turn-starts
    Scenario: A being that entered in the opponent's turn can attack in its player's next
      Given the cards:
        | name    | cost | attack | health | effects                            |
        | Phoenix | 1    | 1      | 3      | destroyed (do revive, target self) |
      And it is North's turn 3
      And North's board is Hound
      And South's board is Phoenix
      And South's deck is Mouse
      When North plays "attack 1 at 1"
      And North plays "end turn"
      Then South can play "attack 1 directly"

    @probe:ends-as-the-turn-starts
    Scenario: Battle Fever is gone when its player's next turn has started
      Given it is North's turn 3
      And South's board is Hound (fever)
      And South's deck is Mouse
      When North plays "end turn"
      Then South can play "attack 1 directly"

    @probe:lasts
    Scenario: Battle Fever lasts through the opponent's turn
      Given it is North's turn 3
      And North's board is Hound (fever)
      And South's deck is Mouse
      When North plays "end turn"
      Then North's board is Hound (fever)

    @probe:strikes-back @BOARD-R11:strike-back
    Scenario: A being with Battle Fever strikes back
      Given it is North's turn 3
      And North's board is Mouse
      And South's board is Ogre (fever)
      When North plays "attack 1 at 1"
      Then North's board is empty
