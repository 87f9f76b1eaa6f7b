Feature: Sharedboard: probes of energy and Cheat

  Background:
    Given the cards:
      | name   | cost | attack | health | effects                                                  |
      | Mouse  | 0    | 1      | 1      |                                                          |
      | Hound  | 2    | 3      | 4      |                                                          |
      | Ogre   | 5    | 5      | 6      |                                                          |
      | Gunner | 0    | 1      | 3      | activated (cost 2, do damage, target opponent, amount 1) |

  @BOARD-R2
  Rule: Two grants of Cheat

    @probe:fifth-turn
    Scenario Outline: The second player gains Cheat on their fifth turn
      Given it is <player>'s turn 9
      And <other>'s deck is Mouse
      When <player> plays "end turn"
      Then <other>'s cheat is at least 1

      Examples:
        | player | other |
        | North  | South |
        | South  | North |

    @probe:fifth-turn
    Scenario: The second player gains Cheat on their first turn only
      Given the option "first_cheat_only" is yes
      And it is North's turn 7
      And North's deck is 3 x Mouse
      And South's deck is 3 x Mouse
      When the player to act plays "end turn" 3 times
      Then South's cheat is 0
      When the player to act plays "end turn" 2 times
      Then South's cheat is 0
      And North's cheat is 0

    @probe:adds-up @BOARD-R2:fifth-turn
    Scenario: The second grant adds to an unspent first
      Given it is North's turn 9
      And South's cheat is 1
      And South's deck is Mouse
      When North plays "end turn"
      Then South's cheat is at least 2

    @probe:second-stays
    Scenario: Cheat from the fifth turn does not expire
      Given it is South's turn 10
      And South's cheat is 1
      And North's deck is 3 x Mouse
      And South's deck is 3 x Mouse
      When the player to act plays "end turn" 2 times
      Then South's cheat is at least 1

    @probe:on-one-card
    Scenario: Two unspent grants go on the same card
      Given it is South's turn 10
      And South's cheat is 2
      And South's energy is 5
      And South's hand is Ogre
      When South plays "play Ogre"
      Then South's cheat is 0
      And South's energy is 2

    @probe:not-in-the-set-up
    Scenario: The first Cheat comes with the second player's turn, and not during the set-up
      Given it is North's turn 1, in the ban phase
      And North's offered is Mouse, Hound, Ogre
      And South's offered is Mouse, Hound, Ogre
      And North's deck is 9 x Mouse
      And South's deck is 9 x Mouse
      When the player to act plays "ban Hound" 2 times
      And the player to act plays "keep" 2 times
      Then South's cheat is 0

    @probe:not-with-the-coin @BOARD-R6:three-shared
    Scenario: The first Cheat comes with the second player's turn, and not with the coin
      Given the cards:
        | name         | kind | health | life |
        | Queen        | hero |        | 30   |
        | Pebble 1..45 |      | 1      |      |
      And both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      When the game starts
      And the coin winner plays "go first", if it is listed
      Then North's cheat is 0
      And South's cheat is 0

  @BOARD-R3
  Rule: How Cheat applies

    @probe:stops-at-nothing
    Scenario: Cheat does not take a cost below 0
      Given it is South's turn 2
      And South's cheat is 1
      And South's energy is 1
      And South's hand is Mouse
      When South plays "play Mouse"
      Then South's energy is at most 1

    @probe:not-for-abilities @BOARD-R16:printed-cost
    Scenario: Cheat does not make an ability cheaper
      Given it is South's turn 4
      And South's cheat is 1
      And South's energy is 2
      And South's board is Gunner
      When South plays "activate 1"
      Then South's energy is 0

  @BOARD-R4
  Rule: The supply of energy

    @probe:growth
    Scenario: A player has 1 energy on their first turn, and 2 on their second
      Given it is North's turn 1
      And North's deck is Mouse
      And South's deck is Mouse
      When North plays "end turn"
      Then South's energy is 1
      When South plays "end turn"
      Then North's energy is 2

    @probe:growth
    Scenario Outline: A player has <start> energy on their first turn, and <second> on their second
      Given the option "energy_start" is <start>
      And the option "energy_step" is <step>
      And it is North's turn 1
      And North's deck is Mouse
      And South's deck is Mouse
      When North plays "end turn"
      Then South's energy is <start>
      When South plays "end turn"
      Then North's energy is <second>

      Examples:
        | start | step | second |
        | 0     | 1    | 1      |
        | 2     | 1    | 3      |
        | 3     | 1    | 4      |
        | 4     | 1    | 5      |
        | 5     | 1    | 6      |
        | 6     | 1    | 7      |
        | 7     | 1    | 8      |
        | 8     | 1    | 8      |
        | 1     | 0    | 1      |
        | 1     | 2    | 3      |
        | 1     | 3    | 4      |
        | 2     | 2    | 4      |
        | 3     | 0    | 3      |
        | 4     | 0    | 4      |
        | 5     | 0    | 5      |
        | 6     | 0    | 6      |

    @probe:growth
    Scenario: A player has 10 energy in every turn
      Given the option "energy_start" is 10
      And the option "energy_cap" is 10
      And it is North's turn 1
      And North's deck is Mouse
      And South's deck is Mouse
      When North plays "end turn"
      Then South's energy is 10
      When South plays "end turn"
      Then North's energy is 10

    @probe:cap
    Scenario: A turn supplies at most 8 energy, and late ones that much
      Given it is North's turn 41
      And South's deck is Mouse
      When North plays "end turn"
      Then South's energy is 8

    @probe:cap
    Scenario Outline: A turn supplies at most <cap> energy, and late ones that much
      Given the option "energy_cap" is <cap>
      And it is North's turn 41
      And South's deck is Mouse
      When North plays "end turn"
      Then South's energy is <cap>

      Examples:
        | cap |
        | 2   |
        | 3   |
        | 4   |
        | 5   |
        | 6   |
        | 7   |
        | 9   |
        | 10  |
        | 11  |
        | 12  |
        | 15  |
        | 20  |

    @probe:cap
    Scenario: A late turn supplies no more than the first
      Given the option "energy_step" is 0
      And it is North's turn 41
      And South's deck is Mouse
      When North plays "end turn"
      Then South's energy is 1

    @probe:own-turn
    Scenario: A player gains no energy as the opponent's turn starts
      Given it is North's turn 3
      And South's deck is Mouse
      When North plays "end turn"
      Then North's energy is 0

    @probe:beyond-the-cap
    Scenario: A card can give energy beyond what a turn supplies
      Given the cards:
        | name   | cost | health | effects                                   |
        | Dynamo | 0    | 1      | play (do energy, target owner, amount 20) |
      And it is North's turn 15
      And North's energy is 1
      And North's hand is Dynamo
      When North plays "play Dynamo"
      Then North's energy is at least 20

  @BOARD-R5
  Rule: Unspent energy

    @probe:harmless
    Scenario Outline: Unspent energy hurts nobody
      Given it is <player>'s turn <turn>
      And <player>'s energy is 2
      And <other>'s deck is Mouse
      When <player> plays "end turn"
      Then North's life is at least 30
      And South's life is at least 30

      Examples:
        | player | other | turn |
        | North  | South | 3    |
        | South  | North | 4    |

    @probe:harmless
    Scenario: Each point of unspent energy costs the opponent 1 life
      Given the option "unspent_energy_hurts" is yes
      And it is North's turn 5
      And North's energy is 3
      And South's deck is Mouse
      When North plays "end turn"
      Then South's life is 27
      And North's life is 30

    @probe:lost @BOARD-R4:growth
    Scenario: Unspent energy does not add to the next turn's
      Given it is North's turn 1
      And North's energy is 1
      And North's deck is 3 x Mouse
      And South's deck is 3 x Mouse
      When the player to act plays "end turn" 2 times
      Then North's energy is at most 2

    @probe:gone-at-once @BOARD-R4:own-turn
    Scenario: Unspent energy is gone as its turn ends
      Given it is North's turn 3
      And North's energy is 2
      And South's deck is Mouse
      When North plays "end turn"
      Then North's energy is 0
