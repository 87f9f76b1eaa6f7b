@BOARD-R19 @BOARD-R20 @BOARD-R25
Feature: Sharedboard: rulings on attachments

  Background:
    Given the cards:
      | name  | kind | cost | attack | health | tags  |
      | Mouse |      | 0    | 1      | 1      |       |
      | Hound |      | 2    | 3      | 4      | beast |
      | Wall  |      | 2    | 0      | 5      |       |
      | Ogre  |      | 5    | 5      | 6      |       |
      | Totem | aura | 1    |        |        |       |
    And it is North's turn 3

  @BOARD-R45
  Rule: Attachments

    @BOARD-R34
    Scenario: An attachment that is removed does what it does as it ends
      Given the cards:
        | name   | kind  | effects                                                                                   |
        | Locket | spell | play (do attach, target being), detached (do damage, target opponent, amount 5, attached) |
        | Strip  | spell | play (do detach, target being)                                                            |
      And North's hand is Locket, Strip
      And North's board is Hound
      When North plays "play Locket on own 1"
      And North plays "play Strip on own 1"
      Then South's life is 25

    @BOARD-R11 @BOARD-R32 @BOARD-R34
    Scenario: A being counts its attachments, and sees each one come
      Given the cards:
        | name  | attack | health | kind  | effects                                                                                                      |
        | Adept | 1      | 1      |       | passive (do boost, target self, attack 2, count [read attachments, of self]), equipped (do energy, amount 1) |
        | Blade |        |        | spell | play (do attach, target being), passive (do boost, target self, attack 1, attached, if [of owner])           |
      And North's hand is 2 x Blade
      And North's board is Adept
      When North plays "play Blade on own 1"
      And North plays "play Blade on own 1"
      And North plays "attack 1 directly"
      Then South's life is 23
      And North's energy is 2
