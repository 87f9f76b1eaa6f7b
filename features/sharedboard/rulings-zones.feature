@BOARD-R19 @BOARD-R20 @BOARD-R25
Feature: Sharedboard: rulings on moves between zones, and places

  Background:
    Given the cards:
      | name  | kind | cost | attack | health | tags  |
      | Mouse |      | 0    | 1      | 1      |       |
      | Hound |      | 2    | 3      | 4      | beast |
      | Wall  |      | 2    | 0      | 5      |       |
      | Ogre  |      | 5    | 5      | 6      |       |
      | Totem | aura | 1    |        |        |       |
    And it is North's turn 3

  @BOARD-R41
  Rule: Moving and copying cards

    Scenario: A being that is moved to the Afterlife is not destroyed
      Given the cards:
        | name | kind  | health | effects                                           |
        | Bury | spell |        | play (do move, target enemy-beings, to afterlife) |
        | Bomb |       | 1      | destroyed (do damage, target opponent, amount 5)  |
      And North's hand is Bury
      And South's board is Bomb
      When North plays "play Bury"
      Then North's life is 30
      And South's afterlife is Bomb

    @BOARD-R31 @BOARD-R23
    Scenario: A copy leaves its card where it is, and its holder alone sees it
      Given the cards:
        | name  | kind  | effects                                              |
        | Mimic | spell | play (do copy, target enemy-deck, random 2, to hand) |
      And North's hand is Mimic
      And South's deck is Hound, Wall
      When North plays "play Mimic"
      Then South's deck has 2 cards
      And North's hand is Hound, Wall, in any order
      And South does not see Hound, Wall

    @BOARD-R38
    Scenario: A copy on the board is a token, as printed
      Given the cards:
        | name   | kind  | effects                                      |
        | Mirror | spell | play (do copy, target enemy-being, to board) |
      And North's hand is Mirror
      And South's board is Hound (damage 2, attack change 1)
      When North plays "play Mirror on enemy 1"
      Then North's board is Hound (token, fever)

    @BOARD-R35
    Scenario: A spell that has been played is copied for the other player
      Given the cards:
        | name   | health | kind  | effects                                                                                |
        | Scribe | 4      |       | any-play (do copy, about [kind spell, side own], target subject, to hand, whose enemy) |
        | Zap    |        | spell | play (do damage, target opponent, amount 1)                                            |
      And North's board is Scribe
      And North's hand is Zap
      When North plays "play Zap"
      Then South's hand is Zap

    Scenario: Auras and the Afterlife leave the game, and come back to a deck
      Given the cards:
        | name | kind  | effects                                                                                                                                     |
        | Void | spell | play (do move, target enemy-auras, to gone), play (do move, target enemy-afterlife, to gone), play (do move, target own-auras, to deck-top) |
        | Undo | spell | play (do move, target enemy-gone, filter [kind aura], to deck), play (do move, target own-gone, to hand)                                    |
      And North's hand is Void, Undo
      And North's board is Totem
      And North's gone is Mouse
      And South's board is Totem
      And South's afterlife is Hound
      When North plays "play Void"
      Then South's gone is Totem, Hound
      And North's deck is Totem
      When North plays "play Undo"
      Then South's deck is Totem
      And North's hand is Mouse

    @BOARD-R23
    Scenario: A card from a deck is seen only if it is shown
      Given the cards:
        | name  | kind  | effects                                                                                                 |
        | Boast | spell | play (do move, target own-deck, top 1, to hand, shown), play (do move, target own-deck, top 1, to hand) |
      And North's hand is Boast
      And North's deck is Hound, Wall
      When North plays "play Boast"
      Then North's hand is Hound, Wall
      And South sees Hound
      And South does not see Wall

  @BOARD-R48
  Rule: Choosing a place

    @BOARD-R47
    Scenario: A being takes the place before the one that is picked
      Given the cards:
        | name    | health | effects                                                      |
        | Captain | 3      | play (do place), play (do boost, target neighbors, attack 1) |
      And North's hand is Captain
      And North's board is Mouse, Hound, Wall
      When North plays "play Captain"
      And North plays "choose own 2"
      Then North's board is Mouse (attack change 1), Captain (fever), Hound (attack change 1), Wall

    @BOARD-R47
    Scenario: A being that is given no place stays last
      Given the cards:
        | name    | health | effects                                                      |
        | Captain | 3      | play (do place), play (do boost, target neighbors, attack 1) |
      And North's hand is Captain
      And North's board is Mouse, Hound
      When North plays "play Captain"
      And North plays "decline"
      Then North's board is Mouse, Hound (attack change 1), Captain (fever)
