@written
Feature: Sharedboard: passive abilities

  Background:
    Given the cards:
      | name    | kind | cost | attack | health |
      | Mouse   |      | 0    | 1      | 1      |
      | Recruit |      | 1    | 1      | 2      |
      | Hound   |      | 2    | 3      | 4      |
      | Wall    |      | 2    | 0      | 5      |
      | Totem   | aura | 1    |        |        |
      | Shaman  |      | 2    | 0      | 3      |
      | Captain |      | 1    | 2      | 3      |
    And the effects:
      | card    | when      | do     | target          | attack | health |
      | Shaman  | activated | revive | afterlife-being |        |        |
      | Captain | passive   | boost  | other-beings    | 1      | 1      |

  @BOARD-6.4
  Rule: Passive abilities

    @BOARD-R11:lost-bonus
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

    @BOARD-R11:lowered-health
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

    @BOARD-R7:both-play
    Scenario: It works when its card comes from the Sharedboard
      Given it is North's turn 3
      And North's energy is 2
      And the sharedboard is Captain
      And North's board is Hound
      When North plays "play shared Captain"
      And North plays "attack 1 directly"
      Then South's life is 26

    Scenario: It is at work before its card's effect on being played
      Given the cards:
        | name     | cost | health | effects                                                                                            |
        | Sergeant | 0    | 3      | play (do damage, target other-beings, amount 1), passive (do boost, target other-beings, health 1) |
      And it is North's turn 3
      And North's hand is Sergeant
      And North's board is Mouse
      When North plays "play Sergeant"
      Then North's board is Mouse (damage 1), Sergeant

    Scenario: It reaches the enemy's beings at once
      Given the cards:
        | name  | cost | health | effects                                            |
        | Leper | 0    | 1      | passive (do boost, target enemy-beings, health -2) |
      And it is North's turn 3
      And North's hand is Leper
      And North's board is Hound
      And South's board is Wall
      When North plays "play Leper"
      And North plays "attack 1 at 1"
      Then South's afterlife is Wall

    Scenario: It reaches a being that enters later, and holds in the opponent's turn
      Given it is North's turn 3
      And North's board is Captain
      And North's hand is Mouse
      And South's board is Recruit
      And South's deck is Wall
      When North plays "play Mouse"
      And North plays "end turn"
      And South plays "attack 1 at 2"
      Then North's board is Captain, Mouse (damage 1)

    Scenario: It counts once, however many cards and turns follow
      Given the cards:
        | name   | cost | health | effects                                              |
        | Sniper | 0    | 1      | activated (do damage, target other-beings, amount 2) |
      And it is North's turn 3
      And North's energy is 1
      And North's board is Mouse, Recruit
      And North's hand is Captain, Sniper
      And North's deck is Wall
      And South's deck is Wall
      When North plays "play Captain"
      And the player to act plays "end turn" 2 times
      And North plays "play Sniper"
      And North plays "activate 4"
      Then North's board is Recruit (damage 2), Captain (damage 2), Sniper

    Scenario: Two cards' passives both work, and so do two of one card
      Given the cards:
        | name    | cost | health | effects                                                                                          |
        | Drummer | 0    | 1      | passive (do boost, target own-beings, attack 2), passive (do boost, target all-beings, attack 4) |
      And it is North's turn 3
      And North's board is Hound, Captain
      And North's hand is Drummer
      When North plays "play Drummer"
      And North plays "attack 1 directly"
      Then South's life is 20

    Scenario: It reaches only the beings that it names
      Given it is North's turn 3
      And North's board is Captain
      And South's board is Mouse
      And South's deck is Wall
      When North plays "attack 1 directly"
      And North plays "end turn"
      And South plays "attack 1 directly"
      Then South's life is 28
      And North's life is 29

    Scenario Outline: It ends when its card leaves by "<do>"
      Given the cards:
        | name    | cost | health | effects                                                                           |
        | Drummer | 0    | 1      | passive (do boost, target own-beings, attack 2), activated (do <do>, target self) |
      And it is North's turn 3
      And North's board is Hound, Drummer
      When North plays "activate 2"
      And North plays "attack 1 directly"
      Then South's life is 27

      Examples:
        | do      |
        | destroy |
        | return  |

    @BOARD-R13:out-of-reach
    Scenario: A keyword that it grants holds from then on
      Given the cards:
        | name     | cost | health | effects                                                 |
        | Falconer | 0    | 1      | passive (do grant, target other-beings, keyword aerial) |
      And it is North's turn 3
      And North's board is Wall
      And North's hand is Falconer
      And South's board is Hound
      And South's deck is Mouse
      When North plays "play Falconer"
      And North plays "end turn"
      Then South cannot play "attack 1 at 1", by BOARD-5.5 or BOARD-R13
      And South can play "attack 1 at 2"

    Scenario: A hero's passive reaches a being as it enters, and holds in the opponent's turn
      Given the cards:
        | name    | kind | life | effects                                         |
        | General | hero | 30   | passive (do boost, target own-beings, health 1) |
      And it is South's turn 4
      And South's hero is General
      And South's hand is Mouse
      And North's board is Mouse
      And North's deck is Wall
      When South plays "play Mouse"
      And South plays "end turn"
      And North plays "attack 1 at 1"
      Then South's board is Mouse (damage 1)

    Scenario Outline: It reaches an enemy being that enters by "<action>"
      Given the cards:
        | name   | cost | health | effects                                              |
        | Leper  | 0    | 1      | passive (do boost, target enemy-beings, health -3)   |
        | Sniper | 0    | 9      | activated (do damage, target other-beings, amount 2) |
      And it is North's turn 3
      And North's energy is 2
      And South's board is Leper
      And North's board is Sniper, Shaman (health change 9)
      And North's hand is Wall
      And North's afterlife is Wall
      When North plays "<action>"
      And North plays "activate 1"
      Then North's board has 0 of Wall

      Examples:
        | action              |
        | play Wall           |
        | activate 2 for Wall |

    Scenario: It works when its card comes back by its own ability, in the opponent's turn
      Given the cards:
        | name    | cost | health | effects                                                                                |
        | Phoenix | 1    | 3      | destroyed (do revive, target self), passive (do boost, target enemy-beings, attack -1) |
      And it is North's turn 3
      And North's board is Hound (attack change 1), Hound
      And South's board is Phoenix
      When North plays "attack 1 at 1"
      And North plays "attack 2 directly"
      Then South's life is 28
