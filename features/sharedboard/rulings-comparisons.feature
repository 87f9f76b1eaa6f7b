@BOARD-R19 @BOARD-R20 @BOARD-R25
Feature: Sharedboard: rulings on filters that compare

  Background:
    Given the cards:
      | name  | kind | cost | attack | health | tags  |
      | Mouse |      | 0    | 1      | 1      |       |
      | Hound |      | 2    | 3      | 4      | beast |
      | Wall  |      | 2    | 0      | 5      |       |
      | Ogre  |      | 5    | 5      | 6      |       |
      | Totem | aura | 1    |        |        |       |
    And it is North's turn 3

  @BOARD-R30
  Rule: Bounds that are read, and plain cards

    Scenario: A stat can be compared with a number of the game
      Given the cards:
        | name    | attack | health | effects                                                                                                                                                                                                 |
        | Duelist | 3      | 1      | play (do destroy, target enemy-beings, filter [stat attack, less than [read attack, of self]]), play (do damage, target enemy-beings, amount 1, filter [stat attack, more than [read attack, of self]]) |
      And North's hand is Duelist
      And South's board is Mouse, Hound, Ogre
      When North plays "play Duelist"
      Then South's board is Hound, Ogre (damage 1)

    Scenario: A being with an effect is not plain
      Given the cards:
        | name  | health | kind  | effects                                                            |
        | Medic | 3      |       | play (do heal, target owner, amount 1)                             |
        | Hail  |        | spell | play (do damage, target enemy-beings, amount 1, filter [is plain]) |
      And North's hand is Hail
      And South's board is Medic, Hound
      When North plays "play Hail"
      Then South's board is Medic, Hound (damage 1)
