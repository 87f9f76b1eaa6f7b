@written
Feature: Sharedboard: attacks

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
      | Totem   | aura | 1    |        |        |          |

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
