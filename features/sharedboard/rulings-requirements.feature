@BOARD-R19 @BOARD-R20 @BOARD-R25
Feature: Sharedboard: rulings on what a card requires

  Background:
    Given the cards:
      | name  | kind | cost | attack | health | tags  |
      | Mouse |      | 0    | 1      | 1      |       |
      | Hound |      | 2    | 3      | 4      | beast |
      | Wall  |      | 2    | 0      | 5      |       |
      | Ogre  |      | 5    | 5      | 6      |       |
      | Totem | aura | 1    |        |        |       |
    And it is North's turn 3

  @BOARD-R49
  Rule: Required effects

    Scenario: A spell cannot be played without a target that it requires
      Given the cards:
        | name | kind  | effects                                                                                     |
        | Rite | spell | play (do destroy, target own-beings, required), play (do damage, target opponent, amount 4) |
      And North's hand is Rite
      Then North cannot play "play Rite", by BOARD-R49

    @BOARD-R31
    Scenario: A spell cannot be played without all the targets that it requires
      Given the cards:
        | name | kind  | effects                                                             |
        | Fork | spell | play (do damage, target enemy-beings, random 2, amount 3, required) |
      And North's hand is Fork
      And South's board is Wall
      Then North cannot play "play Fork", by BOARD-R49

    @BOARD-R31
    Scenario: With them it can
      Given the cards:
        | name | kind  | effects                                                             |
        | Fork | spell | play (do damage, target enemy-beings, random 2, amount 3, required) |
      And North's hand is Fork
      And South's board is Wall, Ogre
      When North plays "play Fork"
      Then South's board is Wall (damage 3), Ogre (damage 3)

    @BOARD-R47
    Scenario: A spell is not the card that it must discard
      Given the cards:
        | name | kind  | effects                                                                                            |
        | Toll | spell | play (do discard, target own-hand, picks 1, required), play (do damage, target opponent, amount 4) |
      And North's hand is Toll
      Then North cannot play "play Toll", by BOARD-R49
