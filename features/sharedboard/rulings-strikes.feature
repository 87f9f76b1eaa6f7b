@BOARD-R19 @BOARD-R20 @BOARD-R25
Feature: Sharedboard: rulings on strikes by an effect

  Background:
    Given the cards:
      | name  | kind | cost | attack | health | tags  |
      | Mouse |      | 0    | 1      | 1      |       |
      | Hound |      | 2    | 3      | 4      | beast |
      | Wall  |      | 2    | 0      | 5      |       |
      | Ogre  |      | 5    | 5      | 6      |       |
      | Totem | aura | 1    |        |        |       |
    And it is North's turn 3

  @BOARD-R43
  Rule: A strike as an effect

    Scenario: Nothing strikes back at a strike
      Given the cards:
        | name | kind  | effects                                             |
        | Urge | spell | play (do strike, target own-being, at enemy-beings) |
      And North's hand is Urge
      And North's board is Hound
      And South's board is Ogre
      When North plays "play Urge on own 1"
      Then North's board is Hound
      And South's board is Ogre (damage 3)

    Scenario: A being strikes its own neighbors
      Given the cards:
        | name   | kind  | effects                                                   |
        | Betray | spell | play (do strike, target enemy-being, at chosen-neighbors) |
      And North's hand is Betray
      And South's board is Wall, Hound, Ogre, Wall
      When North plays "play Betray on enemy 2"
      Then South's board is Wall (damage 3), Hound, Ogre (damage 3), Wall

    @BOARD-R11 @BOARD-R35
    Scenario: An attack can bring a strike on those beside its target
      Given the cards:
        | name   | attack | health | effects                                               |
        | Reaper | 2      | 9      | attack (do strike, target self, at subject-neighbors) |
      And North's board is Reaper
      And South's board is Hound, Wall, Ogre
      When North plays "attack 1 at 2"
      Then South's board is Hound (damage 2), Wall (damage 2), Ogre (damage 2)
