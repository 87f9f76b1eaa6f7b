Feature: Sharedboard: rulings on triggers and their order

  Background:
    Given the cards:
      | name  | cost | attack | health |
      | Mouse | 0    | 1      | 1      |
      | Hound | 2    | 3      | 4      |

  @BOARD-R25
  Rule: The order within and after a card

    Background:
      Given the cards:
        | name  | kind | cost | attack | health |
        | Rat   |      | 1    | 1      | 1      |
        | Altar | aura | 1    |        |        |
      And the effects:
        | card  | when           | do     | target   | amount |
        | Rat   | destroyed      | damage | opponent | 1      |
        | Altar | ally-destroyed | damage | opponent | 1      |

    @BOARD-R20
    Scenario Outline: Printed order: <first>, then <second>
      Given the cards:
        | name | kind  | cost |
        | Rite | spell | 0    |
      And the effects:
        | card | when | do       | target | amount |
        | Rite | play | <first>  | owner  | 2      |
        | Rite | play | <second> | owner  | 2      |
      And it is North's turn 3
      And North's hand is Rite
      When North plays "play Rite"
      Then North's life is <life>

      Examples:
        | first  | second | life |
        | damage | heal   | 30   |
        | heal   | damage | 28   |

    Scenario: A trigger waits until the card is done
      # Rat's damage would end the game if it came before the healing.
      Given the cards:
        | name  | kind  | cost |
        | Drain | spell | 0    |
      And the effects:
        | card  | when | do      | target      | amount |
        | Drain | play | destroy | enemy-being |        |
        | Drain | play | heal    | owner       | 2      |
      And it is North's turn 3
      And North's life is 1
      And North's hand is Drain
      And South's board is Rat
      When North plays "play Drain on enemy 1"
      Then North's life is 2
      And the game goes on

    @BOARD-R20
    Scenario: Triggers from two effects keep the order of those effects
      Given the cards:
        | name  | kind  | cost |
        | Purge | spell | 0    |
      And the effects:
        | card  | when | do      | target       |
        | Purge | play | destroy | enemy-beings |
        | Purge | play | destroy | own-beings   |
      And it is North's turn 3
      And North's life is 1
      And South's life is 1
      And North's hand is Purge
      And North's board is Rat
      And South's board is Rat
      When North plays "play Purge"
      Then South wins, by BOARD-1.4

    Scenario: A trigger's own triggers go behind those already waiting
      # Bomber fells Rat, whose damage comes after Saint's healing.
      Given the cards:
        | name   | kind  | cost | attack | health |
        | Bomber |       | 1    | 1      | 1      |
        | Saint  |       | 1    | 1      | 1      |
        | Purge  | spell | 0    |        |        |
      And the effects:
        | card   | when      | do      | target       | amount |
        | Bomber | destroyed | damage  | enemy-beings | 1      |
        | Saint  | destroyed | heal    | owner        | 2      |
        | Purge  | play      | destroy | own-beings   |        |
      And it is North's turn 3
      And North's life is 1
      And North's hand is Purge
      And North's board is Bomber, Saint
      And South's board is Rat
      When North plays "play Purge"
      Then North's life is 2
      And the game goes on

    Scenario: A hero goes before every card of its side
      Given the cards:
        | name     | kind | cost | life |
        | Penitent | hero |      | 30   |
        | Spring   | aura | 1    |      |
      And the effects:
        | card     | when     | do     | target | amount |
        | Penitent | turn-end | damage | owner  | 2      |
        | Spring   | turn-end | heal   | owner  | 2      |
      And it is North's turn 3
      And North's hero is Penitent
      And North's board is Spring
      And South's deck is Mouse
      When North plays "end turn"
      Then North's life is 30

    @BOARD-R20
    Scenario Outline: A card that has left the board loses its waiting trigger
      Given the cards:
        | name    | kind | cost | attack | health |
        | Reaper  | aura | 1    |        |        |
        | Drummer |      | 1    | 1      | 1      |
      And the effects:
        | card    | when     | do      | target     | amount |
        | Reaper  | turn-end | destroy | own-beings |        |
        | Drummer | turn-end | damage  | opponent   | 2      |
      And it is North's turn 3
      And North's board is <board>
      And South's deck is Mouse
      When North plays "end turn"
      Then South's life is <life>
      And North's afterlife is Drummer

      Examples:
        | board           | life |
        | Reaper, Drummer | 30   |
        | Drummer, Reaper | 28   |

    @BOARD-R20
    Scenario Outline: A card that has left the board loses its remaining effects
      Given the cards:
        | name   | cost | attack | health |
        | Zealot | 0    | 1      | 1      |
      And the effects:
        | card   | when | do     | target   | amount |
        | Zealot | play | damage | opponent | 1      |
        | Zealot | play | <do>   | self     |        |
        | Zealot | play | damage | opponent | 5      |
      And it is North's turn 3
      And North's hand is Zealot
      When North plays "play Zealot"
      Then South's life is 29
      And North's board is empty

      Examples:
        | do      |
        | destroy |
        | return  |

    Scenario: All of a card's abilities on being destroyed happen
      Given the cards:
        | name    | kind | cost | attack | health |
        | Urn     | aura | 1    |        |        |
        | Wrecker |      | 2    | 0      | 3      |
      And the effects:
        | card    | when      | do      | target     | amount |
        | Urn     | destroyed | damage  | opponent   | 2      |
        | Urn     | destroyed | draw    | owner      | 1      |
        | Wrecker | activated | destroy | enemy-aura |        |
      And it is North's turn 3
      And North's board is Wrecker
      And South's board is Urn, Altar
      And South's deck is Mouse
      When North plays "activate 1 on enemy 1"
      Then North's life is 28
      And South's hand is Mouse
      And South's deck is empty
      And South's board is Altar
      And South's afterlife is Urn
      And nothing else changed

    Scenario Outline: A fleeting being has its abilities on being destroyed, but cannot come back
      Given the cards:
        | name   | cost | attack | health | keywords |
        | Shade  | 1    | 1      | 1      | fleeting |
        | Slayer | 2    | 0      | 3      |          |
      And the effects:
        | card   | when      | do      | target      | amount |
        | Shade  | destroyed | damage  | opponent    | 2      |
        | Shade  | destroyed | <do>    | self        |        |
        | Slayer | activated | destroy | enemy-being |        |
      And it is North's turn 3
      And North's board is Slayer
      And South's board is Shade, Altar
      When North plays "activate 1 on enemy 1"
      Then North's life is 27
      And South's board is Altar
      And South's gone is Shade
      And nothing else changed

      Examples:
        | do     |
        | revive |
        | recall |

    @BOARD-R19
    Scenario: Each fallen being is seen by the beings, auras and hero of its own side
      Given the cards:
        | name    | kind  | cost | attack | health | life |
        | Mourner | hero  |      |        |        | 30   |
        | Volley  | spell | 0    |        |        |      |
        | Crow    |       | 1    | 1      | 2      |      |
      And the effects:
        | card    | when           | do     | target       | amount | attack |
        | Mourner | ally-destroyed | heal   | owner        | 3      |        |
        | Volley  | play           | damage | enemy-beings | 1      |        |
        | Crow    | ally-destroyed | boost  | self         |        | 1      |
      And it is North's turn 3
      And North's hand is Volley
      And North's board is Crow, Altar
      And South's hero is Mourner
      And South's life is 10
      And South's board is Mouse, Crow, Mouse, Altar
      When North plays "play Volley"
      Then South's board is Crow (damage 1, attack change 2), Altar
      And South's afterlife is 2 x Mouse
      And South's life is 16
      And North's life is 28
      And North's hand is empty
      And North's afterlife is Volley
      And nothing else changed

    Scenario Outline: A watcher that falls with its ally, or alone, does nothing
      Given the cards:
        | name  | kind  | cost | attack | health |
        | Widow |       | 1    | 1      | 2      |
        | Quake | spell | 1    |        |        |
      And the effects:
        | card  | when           | do     | target     | amount |
        | Widow | ally-destroyed | damage | opponent   | 3      |
        | Quake | play           | damage | all-beings | 2      |
      And it is North's turn 3
      And North's energy is 1
      And North's hand is Quake
      And South's board is <board>
      When North plays "play Quake"
      Then South's board is empty
      And North's life is 30

      Examples:
        | board        |
        | Widow        |
        | Mouse, Widow |
        | Widow, Mouse |

    @BOARD-R19
    Scenario: A spell cannot recall itself
      Given the cards:
        | name   | kind  | cost |
        | Memory | spell | 1    |
      And the effects:
        | card   | when | do     | target         |
        | Memory | play | recall | afterlife-card |
      And it is North's turn 3
      And North's energy is 1
      And North's hand is Memory
      And North's afterlife is Hound
      Then North cannot play "play Memory for Memory", by BOARD-R26 or BOARD-R25
      When North plays "play Memory for Hound"
      Then North's hand is Hound
      And North's afterlife is Memory
      And North's energy is 0
      And nothing else changed

    @BOARD-R20
    Scenario: A spell that ends the game does nothing more
      Given the cards:
        | name   | kind  | cost |
        | Finale | spell | 0    |
      And the effects:
        | card   | when | do     | target   | amount |
        | Finale | play | damage | opponent | 3      |
        | Finale | play | damage | owner    | 3      |
      And it is North's turn 3
      And North's life is 3
      And South's life is 3
      And North's hand is Finale
      When North plays "play Finale"
      Then North wins, by BOARD-1.4
      And North's life is 3

    @BOARD-R19 @BOARD-R26
    Scenario: A spell that recalls its own name twice finds only the earlier copy
      Given the cards:
        | name | kind  | cost | effects                                                                          |
        | Echo | spell | 0    | play (do recall, target afterlife-card), play (do recall, target afterlife-card) |
      And it is North's turn 3
      And North's hand is Echo
      And North's afterlife is Echo
      When North plays "play Echo for Echo"
      Then North's hand is Echo
      And North's afterlife is Echo

    @BOARD-R20
    Scenario: A hero sees an ally fall before that ally's own ability happens
      Given the cards:
        | name    | kind | life | effects                                               |
        | Avenger | hero | 30   | ally-destroyed (do damage, target opponent, amount 1) |
      And the cards:
        | name   | cost | health | effects                                                                            |
        | Zealot | 0    | 1      | activated (do destroy, target self), destroyed (do damage, target owner, amount 1) |
      And it is North's turn 3
      And North's hero is Avenger
      And North's board is Zealot
      And North's life is 1
      And South's life is 1
      When North plays "activate 1"
      Then North wins, by BOARD-1.4
