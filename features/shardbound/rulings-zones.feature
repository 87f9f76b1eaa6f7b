@SHARD-R22
Feature: Shardbound: rulings on moves between zones

  Background:
    Given the cards:
      | name  | level | power | guard | element | tags       |
      | Hound | 4     | 1700  | 1000  | Fire    | beast      |
      | Wall  | 2     | 500   | 2000  | Earth   |            |
      | Scout | 3     | 1000  | 800   | Wind    | spy, beast |
      | Ogre  | 5     | 2000  | 1500  | Fire    |            |
    And it is North's turn 3

  @SHARD-R38
  Rule: Moving and copying cards

    @SHARD-R33
    Scenario: A creature that is moved to the Dust is not destroyed
      Given the cards:
        | name | kind  | power | effects                                              |
        | Bury | spell |       | move (target enemy-creatures, to dust)               |
        | Bomb |       | 100   | damage (when destroyed, target opponent, amount 500) |
      And North's hand is Bury
      And South's field is Bomb
      When North plays "cast Bury"
      Then North's core is 8000
      And South's dust is Bomb

    @SHARD-R19
    Scenario: Set traps go back to their owners' hands unseen
      Given the cards:
        | name | kind  | trigger      | effects                          |
        | Gust | spell |              | move (target all-traps, to hand) |
        | Pit  | trap  | enemy-attack | destroy (target intruder)        |
      And North's hand is Gust
      And South's traps are Pit
      When North plays "cast Gust"
      Then South's hand is Pit
      And South's traps are empty
      And North does not see Pit

    @SHARD-R36
    Scenario: Cards of either Dust leave the game
      Given the cards:
        | name    | kind  | effects                                                  |
        | Release | spell | move (target either-dust, picks 2, min picks 0, to gone) |
      And North's hand is Release
      And North's dust is Hound
      And South's dust is Wall, Ogre
      When North plays "cast Release"
      And North plays "choose enemy "Ogre""
      And North plays "choose Hound"
      Then North's gone is Hound
      And South's gone is Ogre
      And South's dust is Wall

    Scenario: A card that has left the game can be brought back
      Given the cards:
        | name | kind  | effects                                                                    |
        | Call | spell | move (target own-gone, to field), move (target enemy-gone, to deck-bottom) |
      And North's hand is Call
      And North's gone is Hound
      And South's gone is Wall
      And South's deck is Ogre
      When North plays "cast Call"
      Then North's field is Hound
      And South's deck is Ogre, Wall

    @SHARD-R19
    Scenario: A copy leaves its card where it is
      Given the cards:
        | name  | kind  | effects                                  |
        | Mimic | spell | copy (target enemy-deck, top 1, to hand) |
      And North's hand is Mimic
      And South's deck is Hound, Wall
      When North plays "cast Mimic"
      Then South's deck is Hound, Wall
      And North's hand is Hound
      And South does not see Hound

    @SHARD-R35
    Scenario: A copy on the field is a token, as printed
      Given the cards:
        | name   | kind  | effects                                |
        | Mirror | spell | copy (target enemy-creature, to field) |
      And North's hand is Mirror
      And South's field is Hound (power change 500)
      When North plays "cast Mirror on enemy 1"
      Then North's field is Hound (token)

    Scenario: A card that goes to the other side's hand is that Binder's, and is seen if it is shown
      Given the cards:
        | name  | kind  | effects                                                    |
        | Steal | spell | move (target enemy-deck, top 1, to hand, whose own, shown) |
      And North's hand is Steal
      And South's deck is Hound, Wall
      When North plays "cast Steal"
      Then North's hand is Hound
      And South sees Hound

    @SHARD-R33
    Scenario: A creature that has left the field is moved from the Dust
      Given the cards:
        | name | power | kind  | effects                                       |
        | Weed | 100   |       | move (when to-dust, target self, to deck-top) |
        | Slay |       | spell | destroy (target creature)                     |
      And North's hand is Slay
      And North's field is Weed
      And North's deck is Wall
      When North plays "cast Slay on own 1"
      Then North's deck is Weed, Wall
      And North's dust is Slay

    @SHARD-R35
    Scenario: A Fusion creature comes from the Fusion Deck, and goes back to it in place of a deck
      Given the cards:
        | name  | kind   | power | recipe  | effects                                  |
        | Blend | fusion | 2500  | 2 x any |                                          |
        | Rite  | spell  |       |         | move (target own-fusion-deck, to field)  |
        | Sweep | spell  |       |         | move (target own-creatures, to deck-top) |
      And North's hand is Rite, Sweep
      And North's fusion deck is Blend
      When North plays "cast Rite"
      Then North's field is Blend
      When North plays "cast Sweep"
      Then North's fusion deck is Blend
      And North's deck is empty
