@written
Feature: Sharedboard: heroes and losing

  Background:
    Given the cards:
      | name         | kind | cost | attack | health | life |
      | Queen        | hero |      |        |        | 30   |
      | King         | hero |      |        |        | 25   |
      | Archmage     | hero |      |        |        | 30   |
      | Mouse        |      | 0    | 1      | 1      |      |
      | Hound        |      | 2    | 3      | 4      |      |
      | Wall         |      | 2    | 0      | 5      |      |
      | Pebble 1..46 |      | 1    | 1      | 1      |      |
      | Totem        | aura | 1    |        |        |      |
    And the effects:
      | card     | when      | do     | target   | amount |
      | Archmage | activated | damage | opponent | 2      |

  @BOARD-1.1
  Rule: Two players, two heroes

    Scenario: Each side has its own hero
      Given it is North's turn 3
      And North's hero is Queen
      And South's hero is King
      Then North's hero is Queen
      And South's hero is King
      And North must act
      And the game goes on

    Scenario: A hero's ability is not the opponent's to use
      Given it is South's turn 4
      And North's hero is Archmage
      And South's hero is King
      Then South cannot play "activate hero", by BOARD-1.1 or BOARD-1.2 or BOARD-6.1 or BOARD-R16

    @BOARD-R6:three-shared
    Scenario: A game begins with the heroes that were brought
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And South brings:
        | hero | King |
      When the game starts
      Then North's hero is Queen
      And South's hero is King

    @BOARD-R6:three-shared
    Scenario Outline: A deck with <what> for its hero
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And North brings:
        | hero | <hero> |
      Then what North brings breaks BOARD-1.1

      Examples:
        | what    | hero  |
        | nothing |       |
        | a being | Hound |
        | an aura | Totem |

    @BOARD-R6:three-shared @BOARD-R6:hero-apart
    Scenario: A hero is not one of the 45
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And South brings:
        | cards | Pebble 1..44, King |
      Then what South brings breaks BOARD-1.1

  @BOARD-1.2
  Rule: One use of a hero's ability

    Background:
      Given the cards:
        | name   | cost | attack | health |
        | Mentor | 2    | 0      | 3      |
      And the effects:
        | card   | when      | do      | target |
        | Mentor | activated | refresh | owner  |

    Scenario Outline: <player> uses it, and cannot again
      Given it is <player>'s turn <turn>
      And <player>'s hero is Archmage
      When <player> plays "activate hero"
      Then <other>'s life is 28
      And <player>'s hero used is 1
      And nothing else changed
      And <player> cannot play "activate hero", by BOARD-1.2

      Examples:
        | player | other | turn |
        | North  | South | 3    |
        | South  | North | 4    |

    Scenario: A new turn does not bring the use back
      Given it is North's turn 3
      And North's hero is Archmage
      And North's deck is Mouse
      And South's deck is Mouse
      When North plays "activate hero"
      And North plays "end turn"
      And South plays "end turn"
      Then it is North's turn 5
      And North cannot play "activate hero", by BOARD-1.2

    Scenario: The opponent's hero keeps its own use
      Given it is North's turn 3
      And North's hero is Archmage
      And South's hero is Archmage
      And South's deck is Mouse
      When North plays "activate hero"
      And North plays "end turn"
      Then South can play "activate hero"

    Scenario: A card gives the use back
      Given it is North's turn 3
      And North's hero is Archmage
      And North's hero used is 1
      And South's hero is Archmage
      And South's hero used is 1
      And North's board is Mentor
      When North plays "activate 1"
      Then North's hero used is empty
      And South's hero used is 1
      And nothing else changed
      When North plays "activate hero"
      Then South's life is 28
      And North cannot play "activate hero", by BOARD-1.2

    Scenario: A use given back before it was spent is not saved up
      Given it is North's turn 3
      And North's hero is Archmage
      And North's board is Mentor
      When North plays "activate 1"
      And North plays "activate hero"
      Then North cannot play "activate hero", by BOARD-1.2

    Scenario Outline: <player>'s unused ability waits for a later turn, and is then spent for good
      Given it is <player>'s turn <turn>
      And <player>'s hero is Archmage
      And North's deck is 2 x Mouse
      And South's deck is 2 x Mouse
      When the player to act plays "end turn" 2 times
      And <player> plays "activate hero"
      And the player to act plays "end turn" 2 times
      Then <player> cannot play "activate hero", by BOARD-1.2

      Examples:
        | player | turn |
        | North  | 1    |
        | South  | 6    |

    Scenario: An ability with a cost and a target has one use too
      Given the cards:
        | name  | kind | life | effects                                                     |
        | Witch | hero | 30   | activated (cost 1, do damage, target enemy-being, amount 1) |
      And it is North's turn 9
      And North's hero is Witch
      And North's energy is 5
      And South's board is Wall, Hound
      When North plays "activate hero on enemy 1"
      Then South's board is Wall (damage 1), Hound
      And North cannot play "activate hero on enemy 1", by BOARD-1.2
      And North cannot play "activate hero on enemy 2", by BOARD-1.2

    Scenario: So has a hero's second ability
      Given the cards:
        | name    | kind | life | effects                                                                                            |
        | Warlord | hero | 30   | activated (do damage, target opponent, amount 1), activated (do damage, target opponent, amount 3) |
      And it is North's turn 3
      And North's hero is Warlord
      And North's deck is Mouse
      And South's deck is Mouse
      When North plays "activate hero ability 2"
      Then South's life is 27
      And North cannot play "activate hero ability 2", by BOARD-1.2
      When the player to act plays "end turn" 2 times
      Then North cannot play "activate hero ability 2", by BOARD-1.2

    Scenario: The hero's use and a being's are counted apart
      Given the cards:
        | name    | cost | attack | health | effects                                          |
        | Slinger | 1    | 1      | 3      | activated (do damage, target opponent, amount 1) |
      And it is North's turn 3
      And North's hero is Archmage
      And North's board is 2 x Slinger
      When North plays "activate 1"
      And North plays "activate hero"
      And North plays "activate 2"
      Then South's life is 26
      And North cannot play "activate hero", by BOARD-1.2

    Scenario: Cards, attacks and trades do not bring the use back
      Given it is North's turn 3
      And North's hero is Archmage
      And North's hand is 4 x Mouse
      And North's board is Hound
      And North's deck is Wall
      When North plays "activate hero"
      And North plays "play Mouse"
      And North plays "attack 1 directly"
      And North plays "trade"
      And North plays "discard Mouse" 3 times
      Then North cannot play "activate hero", by BOARD-1.2

    Scenario: A use given back is there in a later turn, and a spell can give it
      Given the cards:
        | name  | kind  | cost | effects                         |
        | Vigor | spell | 0    | play (do refresh, target owner) |
      And it is South's turn 4
      And South's hero is Archmage
      And South's hand is Vigor
      And North's deck is Mouse
      And South's deck is Mouse
      When South plays "activate hero"
      And South plays "play Vigor"
      And the player to act plays "end turn" 2 times
      And South plays "activate hero"
      Then South cannot play "activate hero", by BOARD-1.2

  @BOARD-1.3
  Rule: Starting life

    Scenario Outline: A hero with <life> life
      Given the cards:
        | name     | kind | life   |
        | Champion | hero | <life> |
      And it is North's turn 1, in the mulligan phase
      And North's hero is Champion
      And South's hero is King
      And North's hand is 4 x Mouse
      And South's hand is 4 x Mouse
      When the player to act plays "keep" 2 times
      Then North's life is <life>
      And South's life is 25
      And the game goes on

      Examples:
        | life |
        | 1    |
        | 30   |
        | 45   |

    @BOARD-R6:three-shared
    Scenario: Life in a game started from decks
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And North brings:
        | hero | King |
      When the game starts
      Then North's life is 25
      And South's life is 30

    @BOARD-R6:three-shared
    Scenario: Neither the coin nor the seat changes it
      Given the cards:
        | name     | kind | life |
        | Champion | hero | 45   |
      And both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And South brings:
        | hero | Champion |
      When the game starts
      And the coin winner plays "go second", if it is listed
      And the player to act plays "ban Pebble 1" 2 times
      And the player to act plays "keep" 2 times
      Then North's life is 30
      And South's life is 45

  @BOARD-1.4
  Rule: No life left

    Scenario: One life is enough
      Given it is North's turn 3
      And North's board is Hound
      And South's life is 4
      When North plays "attack 1 directly"
      Then South's life is 1
      And the game goes on
      And nothing else changed

    Scenario Outline: <player> takes the opponent from <life> to <left>
      Given it is <player>'s turn <turn>
      And <player>'s board is Hound
      And <other>'s life is <life>
      When <player> plays "attack 1 directly"
      Then <other>'s life is either <left> or 0
      And <player> wins, by BOARD-1.4
      And nothing else changed
      And <player> cannot play "end turn", by BOARD-1.4

      Examples:
        | player | other | turn | life | left |
        | North  | South | 3    | 3    | 0    |
        | North  | South | 3    | 2    | -1   |
        | South  | North | 4    | 3    | 0    |
        | South  | North | 4    | 1    | -2   |

    Scenario: A player's own card can take their last life
      Given the cards:
        | name    | cost | attack | health |
        | Fanatic | 1    | 1      | 1      |
      And the effects:
        | card    | when      | do     | target | amount |
        | Fanatic | activated | damage | owner  | 2      |
      And it is North's turn 3
      And North's board is Fanatic
      And North's life is 2
      When North plays "activate 1"
      Then North's life is 0
      And South wins, by BOARD-1.4
      And nothing else changed

    Scenario Outline: The last life goes to <what>
      Given the cards:
        | name | kind   | cost | health   | effects                                       |
        | Bane | <kind> | 0    | <health> | <when> (do damage, target opponent, amount 2) |
      And it is North's turn 3
      And North's <zone> is Bane
      And South's life is 2
      And South's deck is Mouse
      When North plays "<action>"
      Then North wins, by BOARD-1.4

      Examples:
        | what                      | kind  | health | when      | zone  | action     |
        | a spell                   | spell |        | play      | hand  | play Bane  |
        | a being as it enters      | being | 1      | play      | hand  | play Bane  |
        | an aura as it enters      | aura  |        | play      | hand  | play Bane  |
        | a being's ability         | being | 1      | activated | board | activate 1 |
        | an aura's ability         | aura  |        | activated | board | activate 1 |
        | an ability as a turn ends | being | 1      | turn-end  | board | end turn   |

    Scenario: The last life goes to a hero's ability
      Given it is South's turn 4
      And South's hero is Archmage
      And North's life is 1
      When South plays "activate hero"
      Then South wins, by BOARD-1.4

    Scenario Outline: The last life goes as a turn starts, to damage for the <target>
      Given the cards:
        | name | cost | health | effects                                           |
        | Bane | 0    | 1      | turn-start (do damage, target <target>, amount 2) |
      And it is North's turn 3
      And South's board is Bane
      And South's deck is Mouse
      And <loser>'s life is 2
      When North plays "end turn"
      Then <winner> wins, by BOARD-1.4

      Examples:
        | target   | loser | winner |
        | opponent | North | South  |
        | owner    | South | North  |

    Scenario Outline: The attacking player's last life goes to an ability on "<when>"
      Given the cards:
        | name | cost | health | effects                                       |
        | Bane | 0    | 5      | <when> (do damage, target opponent, amount 2) |
      And it is North's turn 3
      And North's life is 2
      And North's board is Hound (attack change 2)
      And South's board is Wall, Bane
      When North plays "attack 1 at <place>"
      Then South wins, by BOARD-1.4

      Examples:
        | when           | place |
        | destroyed      | 2     |
        | ally-destroyed | 1     |

    Scenario: Lost life adds up over turns
      Given it is North's turn 3
      And North's board is Hound
      And South's life is 6
      And North's deck is Mouse
      And South's deck is Mouse
      When North plays "attack 1 directly"
      And North plays "end turn"
      Then South's life is 3
      And the game goes on

    Scenario: Nothing is played once a player has lost
      Given it is North's turn 3
      And North's board is 2 x Hound
      And North's hand is 3 x Mouse
      And North's deck is Mouse
      And South's life is 3
      When North plays "attack 1 directly"
      Then North cannot play "attack 2 directly", by BOARD-1.4
      And North cannot play "play Mouse", by BOARD-1.4
      And North cannot play "trade", by BOARD-1.4
      And South cannot play "end turn", by BOARD-1.4 or BOARD-3.1

    Scenario: The game does not go on when both players have no life
      Given the cards:
        | name    | cost | attack | health | effects                                      |
        | Fanatic | 1    | 1      | 1      | activated (do damage, target both, amount 2) |
      And it is North's turn 3
      And North's board is Fanatic
      And North's life is 2
      And South's life is 2
      And South's deck is Mouse
      When North plays "activate 1"
      Then North cannot play "end turn", by BOARD-1.4 or BOARD-R20

  @BOARD-1.5
  Rule: The empty deck

    Background:
      Given the cards:
        | name | cost | attack | health |
        | Sage | 2    | 0      | 3      |
      And the effects:
        | card | when      | do   | target | amount |
        | Sage | activated | draw | owner  | 2      |

    Scenario Outline: <other> has nothing to draw
      Given it is <player>'s turn <turn>
      When <player> plays "end turn"
      Then <player> wins, by BOARD-1.5

      Examples:
        | player | other | turn |
        | North  | South | 3    |
        | South  | North | 4    |

    Scenario: Drawing the last card is safe until the next draw
      Given it is North's turn 3
      And North's deck is Mouse
      And South's deck is Hound
      When North plays "end turn"
      Then South's deck is empty
      And South's hand is Hound
      And the game goes on
      When South plays "end turn"
      Then the game goes on
      When North plays "end turn"
      Then North wins, by BOARD-1.5

    Scenario: An ability draws exactly what is left
      Given it is North's turn 3
      And North's board is Sage
      And North's deck is Hound, Wall
      When North plays "activate 1"
      Then North's hand is Hound, Wall
      And North's deck is empty
      And the game goes on
      And nothing else changed

    Scenario: An ability draws one card too many
      Given it is North's turn 3
      And North's board is Sage
      And North's deck is Hound
      When North plays "activate 1"
      Then South wins, by BOARD-1.5

    Scenario: A trade draws from the empty deck
      Given it is North's turn 3
      And North's hand is 3 x Mouse
      When North plays "trade"
      And North plays "discard Mouse" 3 times
      Then South wins, by BOARD-1.5

    Scenario: A full hand does not spare the draw
      Given it is North's turn 3
      And South's hand is 10 x Mouse
      When North plays "end turn"
      Then North wins, by BOARD-1.5

    Scenario Outline: The <target> must draw for <what>
      Given the cards:
        | name   | kind   | cost | health   | effects                                     |
        | Famine | <kind> | 0    | <health> | <when> (do draw, target <target>, amount 1) |
      And it is North's turn 3
      And North's <zone> is Famine
      And <winner>'s deck is 2 x Mouse
      When North plays "<action>"
      Then <winner> wins, by BOARD-1.5

      Examples:
        | target   | what                      | kind  | health | when      | zone  | action      | winner |
        | owner    | a spell                   | spell |        | play      | hand  | play Famine | South  |
        | opponent | a spell                   | spell |        | play      | hand  | play Famine | North  |
        | owner    | a being as it enters      | being | 1      | play      | hand  | play Famine | South  |
        | opponent | a being's ability         | being | 1      | activated | board | activate 1  | North  |
        | owner    | an aura's ability         | aura  |        | activated | board | activate 1  | South  |
        | owner    | an ability as a turn ends | being | 1      | turn-end  | board | end turn    | South  |

    Scenario: A destroyed being draws in the opponent's turn
      Given the cards:
        | name   | cost | health | effects                                     |
        | Scribe | 0    | 3      | destroyed (do draw, target owner, amount 1) |
      And it is North's turn 3
      And North's board is Hound
      And South's board is Scribe
      When North plays "attack 1 at 1"
      Then North wins, by BOARD-1.5

    Scenario: An ability and the draw phase share one last card
      Given the cards:
        | name   | cost | health | effects                                      |
        | Scribe | 0    | 3      | turn-start (do draw, target owner, amount 1) |
      And it is North's turn 3
      And South's board is Scribe
      And South's deck is Mouse
      When North plays "end turn"
      Then North wins, by BOARD-1.5

    Scenario: Cards elsewhere do not refill the deck
      Given it is North's turn 3
      And North's deck is Mouse
      And South's afterlife is Hound, Wall
      And South's hand is Mouse
      And South's board is Hound
      And the sharedboard is Wall
      When North plays "end turn"
      Then North wins, by BOARD-1.5

    Scenario: A trade for the last card is safe, and so is ending that turn
      Given it is North's turn 3
      And North's hand is 3 x Mouse
      And North's deck is Hound
      And South's deck is Mouse
      When North plays "trade"
      And North plays "discard Mouse" 3 times
      And North plays "end turn"
      Then the game goes on

    Scenario: A full hand does not spare an ability's draw
      Given it is North's turn 3
      And North's board is Sage
      And North's hand is 10 x Mouse
      And North's deck is Hound
      When North plays "activate 1"
      Then South wins, by BOARD-1.5

    @BOARD-R21:timeout-ends-the-turn
    Scenario: The draw after a timeout
      Given it is North's turn 3
      When North plays "wait 9000"
      Then North wins, by BOARD-1.5
