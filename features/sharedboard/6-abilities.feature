@written
Feature: Sharedboard: activated abilities

  Background:
    Given the cards:
      | name    | cost | attack | health |
      | Mouse   | 0    | 1      | 1      |
      | Recruit | 1    | 1      | 2      |
      | Hound   | 2    | 3      | 4      |
      | Wall    | 2    | 0      | 5      |
      | Slinger | 1    | 1      | 3      |
      | Shaman  | 2    | 0      | 3      |
      | Captain | 1    | 2      | 3      |
    And the effects:
      | card    | when      | do     | target          | amount | attack | health |
      | Slinger | activated | damage | opponent        | 1      |        |        |
      | Shaman  | activated | revive | afterlife-being |        |        |        |
      | Captain | passive   | boost  | other-beings    |        | 1      | 1      |

  @BOARD-6.1
  Rule: When an ability can be activated

    Scenario Outline: As the first action of <player>'s turn
      Given it is <player>'s turn <turn>
      And <player>'s board is Wall, Slinger
      When <player> plays "activate 2"
      Then <other>'s life is 29
      And nothing else changed

      Examples:
        | player | other | turn |
        | North  | South | 3    |
        | South  | North | 4    |

    Scenario: After a card and an attack, in the last second
      Given it is North's turn 3
      And North's board is Slinger, Hound
      And North's hand is Mouse
      When North plays "play Mouse"
      And North plays "attack 2 directly"
      And North plays "wait 89"
      And North plays "activate 1"
      Then South's life is 26
      And North can play "end turn"

    Scenario: An aura's ability
      Given the cards:
        | name  | kind | cost |
        | Tower | aura | 1    |
      And the effects:
        | card  | when      | do     | target   | amount |
        | Tower | activated | damage | opponent | 3      |
      And it is North's turn 3
      And North's board is Tower
      When North plays "activate 1"
      Then South's life is 27
      And nothing else changed
      And North cannot play "activate 1", by BOARD-6.2

    Scenario: Only an activated ability can be activated
      Given it is North's turn 3
      And North's board is Hound, Captain, Slinger
      Then North cannot play "activate 1", by BOARD-6.1 or BOARD-R16
      And North cannot play "activate 2", by BOARD-6.1 or BOARD-R16
      And North cannot play "activate 4", by BOARD-6.1 or BOARD-R16
      And North can play "activate 3"

    Scenario Outline: After its own being's "<action>"
      Given it is North's turn 3
      And North's board is Slinger
      And South's board is Wall
      When North plays "<action>"
      Then North can play "activate 1"

      Examples:
        | action            |
        | attack 1 directly |
        | attack 1 at 1     |

    Scenario: After a trade, and before a card and an attack
      Given it is North's turn 3
      And North's board is Slinger (damage 2), Hound
      And North's hand is 4 x Mouse
      And North's deck is Wall
      When North plays "trade"
      And North plays "discard Mouse" 3 times
      And North plays "activate 1"
      And North plays "play Mouse"
      And North plays "attack 2 directly"
      Then South's life is 26

    Scenario Outline: A hero's ability in turn <turn>, after a card
      Given the cards:
        | name     | kind | life | effects                                          |
        | Archmage | hero | 30   | activated (do damage, target opponent, amount 2) |
      And it is North's turn <turn>
      And North's hero is Archmage
      And North's hand is Mouse
      When North plays "play Mouse"
      And North plays "activate hero"
      Then South's life is 28

      Examples:
        | turn |
        | 1    |
        | 2    |

    Scenario: An ability with a cost, on the turn's last energy
      Given the cards:
        | name   | cost | attack | health | effects                                                  |
        | Gunner | 2    | 1      | 3      | activated (cost 2, do damage, target opponent, amount 2) |
      And it is North's turn 5
      And North's energy is 3
      And North's board is Gunner
      And North's hand is Recruit
      When North plays "play Recruit"
      And North plays "activate 1"
      Then South's life is 28

  @BOARD-6.2
  Rule: Once a turn

    Scenario: A second use is refused
      Given it is North's turn 3
      And North's board is Slinger
      When North plays "activate 1"
      Then North's board is Slinger (used [1])
      And North cannot play "activate 1", by BOARD-6.2

    Scenario: The owner's next turn brings a new use
      Given it is South's turn 4
      And South's board is Slinger
      And North's deck is Mouse
      And South's deck is Mouse
      When South plays "activate 1"
      And the player to act plays "end turn" 2 times
      Then South can play "activate 1"
      When South plays "activate 1"
      Then North's life is at most 28
      And South cannot play "activate 1", by BOARD-6.2

    Scenario: Each copy has its own use
      Given it is North's turn 3
      And North's board is 2 x Slinger
      When North plays "activate 1"
      And North plays "activate 2"
      Then South's life is 28
      And nothing else changed

    @BOARD-R19:auras-stay
    Scenario Outline: <player>'s aura has a new use in each of their turns
      Given the cards:
        | name  | kind | cost | effects                                          |
        | Tower | aura | 1    | activated (do damage, target opponent, amount 1) |
      And it is <player>'s turn <turn>
      And <player>'s board is Wall, Tower
      And North's deck is 2 x Mouse
      And South's deck is 2 x Mouse
      When <player> plays "activate 2"
      And the player to act plays "end turn" 2 times
      And <player> plays "activate 2"
      Then <player> cannot play "activate 2", by BOARD-6.2
      When the player to act plays "end turn" 2 times
      Then <player> can play "activate 2"

      Examples:
        | player | turn |
        | North  | 3    |
        | South  | 4    |

    Scenario: Every being's use comes back, whether it attacked or had just entered
      Given it is North's turn 3
      And North's energy is 1
      And North's board is 7 x Slinger
      And North's hand is Slinger
      And North's deck is Mouse
      And South's deck is Mouse
      When North plays "attack 1 directly"
      And North plays "activate 1"
      And North plays "activate 2"
      And North plays "play Slinger"
      And North plays "activate 8"
      And the player to act plays "end turn" 2 times
      Then North can play "activate 1"
      And North can play "activate 2"
      And North can play "activate 8"

    Scenario: A card's second ability, with a cost and a target, has one use a turn
      Given the cards:
        | name   | cost | health | effects                                                                                                       |
        | Tinker | 1    | 3      | activated (do damage, target opponent, amount 1), activated (cost 1, do damage, target enemy-being, amount 1) |
      And it is North's turn 15
      And North's energy is 8
      And North's board is Tinker
      And South's board is Wall, Hound
      And North's deck is Mouse
      And South's deck is Mouse
      When North plays "activate 1 ability 2 on enemy 1"
      Then North cannot play "activate 1 ability 2 on enemy 1", by BOARD-6.2
      And North cannot play "activate 1 ability 2 on enemy 2", by BOARD-6.2
      When the player to act plays "end turn" 2 times
      Then North can play "activate 1 ability 2 on enemy 1"

    Scenario: One ability of a card does not give back the other
      Given the cards:
        | name   | cost | health | effects                                                                                            |
        | Tinker | 1    | 3      | activated (do damage, target opponent, amount 1), activated (do damage, target opponent, amount 2) |
      And it is North's turn 3
      And North's board is Tinker
      When North plays "activate 1"
      And North plays "activate 1 ability 2", if it is listed
      Then North cannot play "activate 1", by BOARD-6.2

    Scenario: Uses are not saved up
      Given it is North's turn 3
      And North's board is Slinger
      And North's deck is Mouse
      And South's deck is Mouse
      When the player to act plays "end turn" 2 times
      And North plays "activate 1"
      Then North cannot play "activate 1", by BOARD-6.2

    Scenario: Attacks, cards, trades and extensions bring no new use
      Given it is North's turn 3
      And North's board is Slinger
      And North's hand is 4 x Mouse
      And North's deck is Wall
      When North plays "activate 1"
      And North plays "attack 1 directly", if it is listed
      And North plays "play Mouse"
      And North plays "trade"
      And North plays "discard Mouse" 3 times
      And North plays "extend", if it is listed
      Then North cannot play "activate 1", by BOARD-6.2

    Scenario Outline: Nor does an effect of "<do>"
      Given the cards:
        | name   | cost | health | effects                    |
        | Mentor | 2    | 3      | activated (do <do>, <how>) |
      And it is North's turn 3
      And North's board is Slinger (damage 1), Mentor
      When North plays "activate 1"
      And North plays "activate 2"
      Then North cannot play "activate 1", by BOARD-6.2
      And North cannot play "activate 2", by BOARD-6.2

      Examples:
        | do      | how                         |
        | refresh | target owner                |
        | boost   | target own-beings, attack 1 |
        | heal    | target own-beings, amount 1 |

    Scenario: A use stays with its card when places shift
      Given the cards:
        | name   | cost | attack | health | effects                             |
        | Zealot | 0    | 1      | 1      | activated (do destroy, target self) |
      And it is North's turn 3
      And North's board is Zealot, 2 x Slinger
      When North plays "activate 3"
      And North plays "activate 1"
      Then North can play "activate 1"
      And North cannot play "activate 2", by BOARD-6.2

    Scenario: The opponent's turn brings no use
      Given it is North's turn 3
      And North's board is Slinger
      And South's deck is Mouse
      When North plays "activate 1"
      And North plays "end turn"
      Then North cannot play "activate 1", by BOARD-3.1 or BOARD-6.2 or BOARD-R16

    @BOARD-R21:timeout-ends-the-turn
    Scenario: The use comes back when the turns pass by timeouts
      Given it is North's turn 3
      And North's board is Slinger
      And North's deck is Mouse
      And South's deck is Mouse
      When North plays "activate 1"
      And the player to act plays "wait 9000" 2 times
      Then North can play "activate 1"

    Scenario: An unused ability waits for its owner's turn
      Given it is North's turn 3
      And North's board is Slinger
      And South's board is Slinger
      Then South cannot play "activate 1", by BOARD-3.1 or BOARD-6.2 or BOARD-R16
      And North can play "activate 1"

  @BOARD-6.3
  Rule: Abilities during Battle Fever

    Scenario: A being just played uses its ability, and still cannot attack
      Given it is North's turn 3
      And North's energy is 1
      And North's hand is Slinger
      When North plays "play Slinger"
      And North plays "activate 1"
      Then South's life is 29
      And North's board is Slinger (fever)
      And North's hand is empty
      And North's energy is 0
      And nothing else changed
      And North cannot play "attack 1 directly", by BOARD-5.3

    Scenario: So does a being just brought back
      Given it is North's turn 3
      And North's board is Shaman
      And North's afterlife is Slinger
      When North plays "activate 1 for Slinger"
      And North plays "activate 2"
      Then South's life is 29

    Scenario Outline: A card of the kind <kind> pays for an aimed ability at once
      Given the cards:
        | name  | kind   | cost | health   | effects                                                     |
        | Tower | <kind> | 1    | <health> | activated (cost 1, do damage, target enemy-being, amount 1) |
      And it is South's turn 4
      And South's energy is 2
      And South's hand is Tower
      And North's board is Wall
      When South plays "play Tower"
      And South plays "activate 1 on enemy 1"
      Then North's board is Wall (damage 1)

      Examples:
        | kind  | health |
        | being | 1      |
        | aura  |        |

    @BOARD-R7:both-play
    Scenario: A being from the Sharedboard uses its ability at once
      Given it is North's turn 3
      And North's energy is 2
      And the sharedboard is Slinger
      When North plays "play shared Slinger"
      And North plays "activate 1"
      Then South's life is 29
