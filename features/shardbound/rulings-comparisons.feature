@SHARD-R22
Feature: Shardbound: rulings on filters that compare, and Rooted

  Background:
    Given the cards:
      | name  | level | power | guard | element | tags       |
      | Hound | 4     | 1700  | 1000  | Fire    | beast      |
      | Wall  | 2     | 500   | 2000  | Earth   |            |
      | Scout | 3     | 1000  | 800   | Wind    | spy, beast |
      | Ogre  | 5     | 2000  | 1500  | Fire    |            |
    And it is North's turn 3

  @SHARD-R28
  Rule: Bounds that are read, and plain cards

    Scenario: A stat can be compared with a number of the game
      Given the cards:
        | name | kind  | effects                                                                        |
        | Cull | spell | destroy (target enemy-creatures, filter [stat level, less than [of own-hand]]) |
      And North's hand is Cull, 4 x Wall
      And South's field is Hound, Scout, Ogre
      When North plays "cast Cull"
      Then South's field is Hound, _, Ogre

    @SHARD-R27
    Scenario: A stat that equals such a number is not more than it
      Given the cards:
        | name | kind  | effects                                                                                         |
        | Cull | spell | destroy (target enemy-creatures, filter [stat power, more than [read power, of own-creatures]]) |
      And North's hand is Cull
      And North's field is Hound
      And South's field is Hound, Ogre
      When North plays "cast Cull"
      Then South's field is Hound

    @SHARD-R36
    Scenario: A card with an effect or a keyword is not plain
      Given the cards:
        | name   | keywords | power | kind  | effects                                    |
        | Lancer | piercing |       |       |                                            |
        | Medic  |          | 100   |       | heal (target owner, amount 100)            |
        | Call   |          |       | spell | fetch (target own-dust, filter [is plain]) |
      And North's hand is Call
      And North's dust is Lancer, Hound, Medic
      When North plays "cast Call"
      Then North's hand is Hound

  @SHARD-R34
  Rule: Rooted

    @SHARD-R6
    Scenario: Only an effect changes the position of a Rooted creature
      Given the cards:
        | name  | power | keywords | kind  | effects                           |
        | Stump | 900   | rooted   |       |                                   |
        | Trip  |       |          | spell | to-defense (target own-creatures) |
      And North's field is Stump
      And North's hand is Trip
      Then North cannot play "switch 1", by SHARD-R34
      When North plays "cast Trip"
      Then North's field is Stump (defense)
