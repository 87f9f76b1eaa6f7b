Feature: Sharedboard: abilities

  Background:
    Given the cards:
      | name    | kind | cost | attack | health |
      | Mouse   |      | 0    | 1      | 1      |
      | Recruit |      | 1    | 1      | 2      |
      | Hound   |      | 2    | 3      | 4      |
      | Wall    |      | 2    | 0      | 5      |
      | Totem   | aura | 1    |        |        |
      | Slinger |      | 1    | 1      | 3      |
      | Shaman  |      | 2    | 0      | 3      |
      | Captain |      | 1    | 2      | 3      |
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
      And North's board is Hound, Captain
      Then North cannot play "activate 1", by BOARD-6.1 or BOARD-R16
      And North cannot play "activate 2", by BOARD-6.1 or BOARD-R16
      And North cannot play "activate 3", by BOARD-6.1 or BOARD-R16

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
      Then North's life is 28
      And South cannot play "activate 1", by BOARD-6.2

    Scenario: Each copy has its own use
      Given it is North's turn 3
      And North's board is 2 x Slinger
      When North plays "activate 1"
      And North plays "activate 2"
      Then South's life is 28
      And nothing else changed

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

  @BOARD-6.4
  Rule: Passive abilities

    @BOARD-R11
    Scenario: A passive stops when its card returns to the hand
      Given the cards:
        | name    | kind  | health | effects                                         |
        | Squire  | being | 2      |                                                 |
        | Pennant | aura  |        | passive (do boost, target own-beings, health 1) |
        | Breeze  | spell |        | play (do return, target enemy-aura)             |
      And North's hand is Breeze
      And South's board is Pennant, Squire (damage 2)
      When North plays "play Breeze on enemy 1"
      Then South's board is empty
      And South's hand is Pennant
      And South's afterlife is Squire

    Scenario: A being's passive works in the turn it is played
      Given it is North's turn 3
      And North's energy is 1
      And North's hand is Captain
      And North's board is Hound
      When North plays "play Captain"
      And North plays "attack 1 directly"
      Then South's life is 26

    Scenario: So does an aura's
      Given the cards:
        | name   | kind | cost |
        | Banner | aura | 1    |
      And the effects:
        | card   | when    | do    | target     | attack | health |
        | Banner | passive | boost | own-beings | 1      | 2      |
      And it is South's turn 4
      And South's energy is 1
      And South's hand is Banner
      And South's board is Hound
      When South plays "play Banner"
      And South plays "attack 1 directly"
      Then North's life is 26

    Scenario: It works when its card comes back from the Afterlife
      Given it is North's turn 3
      And North's board is Hound, Shaman
      And North's afterlife is Captain
      When North plays "activate 2 for Captain"
      And North plays "attack 1 directly"
      Then South's life is 26

    Scenario: It does nothing from the hand, the deck or the Afterlife
      Given it is North's turn 3
      And North's hand is Captain
      And North's deck is Captain
      And North's afterlife is Captain
      And North's board is Hound
      When North plays "attack 1 directly"
      Then South's life is 27
      And nothing else changed

    Scenario: A hero's passive is always at work
      Given the cards:
        | name    | kind | life |
        | General | hero | 30   |
      And the effects:
        | card    | when    | do    | target     | attack |
        | General | passive | boost | own-beings | 2      |
      And it is North's turn 3
      And North's hero is General
      And North's board is Hound
      When North plays "attack 1 directly"
      Then South's life is 25
      And nothing else changed

    @BOARD-R11
    Scenario: A passive that lowers health destroys at once
      Given the cards:
        | name   | kind | cost |
        | Blight | aura | 1    |
      And the effects:
        | card   | when    | do    | target       | health |
        | Blight | passive | boost | enemy-beings | -1     |
      And it is North's turn 3
      And North's energy is 1
      And North's hand is Blight
      And North's board is Mouse
      And South's board is Mouse, Recruit, Hound (damage 3), Totem
      When North plays "play Blight"
      Then South's board is Recruit, Totem
      And South's afterlife is Mouse, Hound
      And North's board is Mouse, Blight
      And North's hand is empty
      And North's energy is 0
      And nothing else changed
