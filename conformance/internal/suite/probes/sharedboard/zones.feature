Feature: Sharedboard: probes of hidden cards, zones, results, strikes, turns and attachments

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

    @probe:no-shuffle
    Scenario: The top of a deck keeps its order when it is looked at
      Given the cards:
        | name | kind  | effects                                  |
        | Peek | spell | play (do look, target enemy-deck, top 2) |
      And North's hand is Peek
      And South's deck is Hound, Wall, Mouse, Ogre
      When North plays "play Peek"
      Then South's deck is Hound, Wall, Mouse, Ogre

  @BOARD-R47
  Rule: Picks, and effects that can be declined

    @probe:triggers-wait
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

    @probe:holder-picks
    Scenario: Only its holder picks from a hand
      Given the cards:
        | name | kind  | effects                                       |
        | Rob  | spell | play (do discard, target enemy-hand, picks 1) |
      And North's hand is Rob
      And South's hand is Hound, Wall
      When North plays "play Rob"
      Then South must act

  @BOARD-R41
  Rule: Moving and copying cards

    @probe:not-destroyed
    Scenario: A being that is moved to the Afterlife is not destroyed
      Given the cards:
        | name | kind  | health | effects                                           |
        | Bury | spell |        | play (do move, target enemy-beings, to afterlife) |
        | Bomb |       | 1      | destroyed (do damage, target opponent, amount 5)  |
      And North's hand is Bury
      And South's board is Bomb
      When North plays "play Bury"
      Then North's life is 30

    @probe:copy-leaves-card
    Scenario: A copy leaves its card where it is, and its holder alone sees it
      Given the cards:
        | name  | kind  | effects                                              |
        | Mimic | spell | play (do copy, target enemy-deck, random 2, to hand) |
      And North's hand is Mimic
      And South's deck is Hound, Wall
      When North plays "play Mimic"
      Then South's deck has 2 cards

  @BOARD-R48
  Rule: Choosing a place

    @probe:before-the-pick
    Scenario: A being takes the place before the one that is picked
      Given the cards:
        | name    | health | effects                                                      |
        | Captain | 3      | play (do place), play (do boost, target neighbors, attack 1) |
      And North's hand is Captain
      And North's board is Mouse, Hound, Wall
      When North plays "play Captain"
      And North plays "choose own 2"
      Then North's board is Mouse (attack change 1), Captain (fever), Hound (attack change 1), Wall

  @BOARD-R42
  Rule: What an effect has achieved

    @probe:really-lost
    Scenario: Health that a being did not have is not lost
      Given the cards:
        | name  | kind  | effects                                                                                              |
        | Leech | spell | play (do damage, target enemy-beings, amount 3), play (do heal, target owner, count [read achieved]) |
      And North's hand is Leech
      And North's life is 20
      And South's board is Mouse, Wall
      When North plays "play Leech"
      Then North's life is 24

  @BOARD-R43
  Rule: A strike as an effect

    @probe:no-strike-back
    Scenario: Nothing strikes back at a strike
      Given the cards:
        | name | kind  | effects                                             |
        | Urge | spell | play (do strike, target own-being, at enemy-beings) |
      And North's hand is Urge
      And North's board is Hound
      And South's board is Ogre
      When North plays "play Urge on own 1"
      Then North's board is Hound

  @BOARD-R44
  Rule: What has happened in a turn

    @probe:counts-itself
    Scenario: A card counts as played from its own moment on
      Given the cards:
        | name  | kind  | effects                                                  |
        | Tally | spell | play (do damage, target opponent, count [of turn-plays]) |
      And North's hand is Tally, Mouse
      When North plays "play Mouse"
      And North plays "play Tally"
      Then South's life is 28

  @BOARD-R45
  Rule: Attachments

    @probe:ends-by-removal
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

  @BOARD-R46
  Rule: Damage by its dealer, and wards

    @probe:by-side
    Scenario: Only the damage of the enemy's cards is taken over
      Given the cards:
        | name    | health | kind  | effects                                              |
        | Bulwark | 9      |       | passive (do redirect, target owner, by [side enemy]) |
        | Blast   |        | spell | play (do damage, target both, amount 2)              |
      And North's board is Bulwark
      And South's board is Bulwark
      And North's hand is Blast
      When North plays "play Blast"
      Then North's life is 28

  @BOARD-R49
  Rule: Required effects

    @probe:required
    Scenario: A spell cannot be played without a target that it requires
      Given the cards:
        | name | kind  | effects                                                                                     |
        | Rite | spell | play (do destroy, target own-beings, required), play (do damage, target opponent, amount 4) |
      And North's hand is Rite
      Then North cannot play "play Rite", by BOARD-R49
