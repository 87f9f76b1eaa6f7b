@BOARD-R19 @BOARD-R20 @BOARD-R25
Feature: Sharedboard: rulings on what an effect has achieved

  Background:
    Given the cards:
      | name  | kind | cost | attack | health | tags  |
      | Mouse |      | 0    | 1      | 1      |       |
      | Hound |      | 2    | 3      | 4      | beast |
      | Wall  |      | 2    | 0      | 5      |       |
      | Ogre  |      | 5    | 5      | 6      |       |
      | Totem | aura | 1    |        |        |       |
    And it is North's turn 3

  @BOARD-R42
  Rule: What an effect has achieved

    Scenario: Health that a being did not have is not lost
      Given the cards:
        | name  | kind  | effects                                                                                              |
        | Leech | spell | play (do damage, target enemy-beings, amount 3), play (do heal, target owner, count [read achieved]) |
      And North's hand is Leech
      And North's life is 20
      And South's board is Mouse, Wall
      When North plays "play Leech"
      Then North's life is 24

    Scenario: Those that die and those that survive are counted apart
      Given the cards:
        | name  | kind  | effects                                                                                                                                                  |
        | Storm | spell | play (do damage, target enemy-beings, amount 4), play (do damage, target opponent, amount 3, count [of affected]), play (do energy, count [read killed]) |
      And North's hand is Storm
      And South's board is Mouse, Wall, Hound
      When North plays "play Storm"
      Then South's life is 27
      And North's energy is 2

    @BOARD-R38
    Scenario: A later effect acts on the tokens that were summoned
      Given the cards:
        | name | kind  | effects                                                                                                                                                  |
        | Call | spell | play (do summon, card Mouse, amount 2), play (do boost, target affected, attack 1), play (do damage, target own-beings, filter [not affected], amount 1) |
      And North's hand is Call
      And North's board is Wall
      When North plays "play Call"
      Then North's board is Wall (damage 1), 2 x Mouse (token, fever, attack change 1)

    @BOARD-R41
    Scenario: A card that was shown can be read where it has gone
      Given the cards:
        | name  | kind  | effects                                                                                                                   |
        | Wrath | spell | play (do move, target own-deck, top 1, to hand, shown), play (do damage, target opponent, count [read cost, of affected]) |
      And North's hand is Wrath
      And North's deck is Ogre
      When North plays "play Wrath"
      Then South's life is 25
