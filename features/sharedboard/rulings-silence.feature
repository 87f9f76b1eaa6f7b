@BOARD-R19 @BOARD-R20 @BOARD-R25
Feature: Sharedboard: rulings on silence

  Background:
    Given the cards:
      | name  | kind | cost | attack | health | tags  |
      | Mouse |      | 0    | 1      | 1      |       |
      | Hound |      | 2    | 3      | 4      | beast |
      | Wall  |      | 2    | 0      | 5      |       |
      | Ogre  |      | 5    | 5      | 6      |       |
      | Totem | aura | 1    |        |        |       |
    And it is North's turn 3

  @BOARD-R38
  Rule: Beings that are silenced together

    @BOARD-R32
    Scenario: A being keeps its health though its helper is silenced after it
      Given the cards:
        | name  | health | kind  | effects                                           |
        | Chief | 3      |       | passive (do boost, target other-beings, health 1) |
        | Hush  |        | spell | play (do silence, target enemy-beings)            |
      And North's hand is Hush
      And South's board is Mouse (damage 1), Chief (damage 2), Chief (damage 2)
      When North plays "play Hush"
      Then South's board is Mouse (silenced), Chief (damage 1, silenced), Chief (damage 1, silenced)
