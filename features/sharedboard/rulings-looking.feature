@BOARD-R19 @BOARD-R20 @BOARD-R25
Feature: Sharedboard: rulings on looking at hidden cards, and picks

  Background:
    Given the cards:
      | name  | kind | cost | attack | health | tags  |
      | Mouse |      | 0    | 1      | 1      |       |
      | Hound |      | 2    | 3      | 4      | beast |
      | Wall  |      | 2    | 0      | 5      |       |
      | Ogre  |      | 5    | 5      | 6      |       |
      | Totem | aura | 1    |        |        |       |
    And it is North's turn 3

  @BOARD-R40
  Rule: Looking and showing

    @BOARD-R23
    Scenario: The top of a deck keeps its order when it is looked at
      Given the cards:
        | name | kind  | effects                                  |
        | Peek | spell | play (do look, target enemy-deck, top 2) |
      And North's hand is Peek
      And South's deck is Hound, Wall, Mouse, Ogre
      When North plays "play Peek"
      Then South's deck is Hound, Wall, Mouse, Ogre
      And North sees Hound, Wall
      And North does not see Mouse, Ogre
      And South does not see Hound, Wall

    @BOARD-R41 @BOARD-R47 @BOARD-R23
    Scenario: One of the top cards is taken unseen, and the rest are discarded
      Given the cards:
        | name  | kind  | effects                                                                                            |
        | Track | spell | play (do move, target own-deck, top 3, picks 1, to hand), play (do discard, target own-deck, rest) |
      And North's hand is Track
      And North's deck is Hound, Wall, Mouse, Ogre
      When North plays "play Track"
      And North plays "choose Wall"
      Then North's hand is Wall
      And North's deck is Ogre
      And North's afterlife is Hound, Mouse, Track
      And South does not see Wall

    @BOARD-R23
    Scenario: A hand that is shown is known
      Given the cards:
        | name  | kind  | effects                           |
        | Flare | spell | play (do show, target enemy-hand) |
      And North's hand is Flare
      And South's hand is Hound, Wall
      When North plays "play Flare"
      Then North sees Hound

    @BOARD-R31 @BOARD-R41 @BOARD-R23
    Scenario: A card that is put back unseen leaves nothing known of its hand
      Given the cards:
        | name | kind  | effects                                                     |
        | Spy  | spell | play (do look, target enemy-hand)                           |
        | Daze | spell | play (do move, target enemy-hand, random 1, to deck-bottom) |
      And North's hand is Spy, Daze
      And South's hand is Hound, Wall
      When North plays "play Spy"
      Then North sees Hound, Wall
      When North plays "play Daze"
      Then North does not see Hound, Wall

  @BOARD-R47
  Rule: Picks, and effects that can be declined

    @BOARD-R35
    Scenario: A card waits for its picks before its triggers run
      Given the cards:
        | name  | kind  | health | effects                                                  |
        | Fork  | spell |        | play (do damage, target enemy-beings, amount 1, picks 2) |
        | Nurse |       | 3      | any-damaged (do heal, target owner, amount 1)            |
      And North's hand is Fork
      And South's life is 20
      And South's board is Nurse, Wall
      When North plays "play Fork"
      And North plays "choose enemy 2"
      Then South's life is 20
      And North cannot play "end turn", by BOARD-R47
      When North plays "choose enemy 1"
      Then South's life is 22
      And North's afterlife is Fork

    Scenario: Only its holder picks from a hand
      Given the cards:
        | name | kind  | effects                                       |
        | Rob  | spell | play (do discard, target enemy-hand, picks 1) |
      And North's hand is Rob
      And South's hand is Hound, Wall
      When North plays "play Rob"
      Then South must act
      When South plays "choose Wall"
      Then South's hand is Hound
      And North must act

    Scenario: A card can have the opponent pick, and a being that a pick kills leaves at once
      Given the cards:
        | name | kind  | effects                                                                       |
        | Toll | spell | play (do destroy, target enemy-beings, picks 2, min picks 1, picker opponent) |
      And North's hand is Toll
      And South's board is Hound, Wall
      When North plays "play Toll"
      And South plays "choose own 1"
      Then South's board is Wall
      When South plays "decline"
      Then North must act

    Scenario: An effect that is declined takes those after it along
      Given the cards:
        | name | kind  | effects                                                                                         |
        | Pact | spell | play (do damage, target owner, amount 2, optional), play (do damage, target opponent, amount 5) |
      And North's hand is 2 x Pact
      When North plays "play Pact"
      And North plays "decline"
      Then South's life is 30
      When North plays "play Pact"
      And North plays "accept"
      Then North's life is 28
      And South's life is 25

    @BOARD-R21
    Scenario: Picks that are not made in time are lost
      Given the cards:
        | name | kind  | effects                                                                                               |
        | Fork | spell | play (do damage, target enemy-beings, amount 1, picks 2), play (do damage, target opponent, amount 3) |
      And North's hand is Fork
      And South's board is Hound, Wall
      And South's deck is Mouse
      When North plays "play Fork"
      And North plays "wait 90"
      Then South's life is 27
      And it is South's turn 4
