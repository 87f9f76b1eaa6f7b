@SHARD-R22
Feature: Shardbound: rulings on what an effect has achieved

  Background:
    Given the cards:
      | name  | level | power | guard | element | tags       |
      | Hound | 4     | 1700  | 1000  | Fire    | beast      |
      | Wall  | 2     | 500   | 2000  | Earth   |            |
      | Scout | 3     | 1000  | 800   | Wind    | spy, beast |
      | Ogre  | 5     | 2000  | 1500  | Fire    |            |
    And it is North's turn 3

  @SHARD-R39
  Rule: What an effect has achieved

    @SHARD-R17
    Scenario: Core that a Binder did not have is not lost
      Given the cards:
        | name  | kind  | power | effects                                                                          |
        | Leech | spell |       | damage (target opponent, amount 900), heal (target owner, count [read achieved]) |
        | Aegis |       | 0     | prevent (when passive, target owner, amount 600)                                 |
      And North's core is 5000
      And North's hand is Leech
      And South's field is Aegis
      When North plays "cast Leech"
      Then North's core is 5300

    @SHARD-R12
    Scenario: Two effects count the same deaths
      Given the cards:
        | name  | kind  | effects                                                                                                                                           |
        | Purge | spell | destroy (target enemy-creatures), heal (target owner, amount 100, count [read killed]), damage (target opponent, amount 200, count [read killed]) |
      And North's hand is Purge
      And South's field is Hound, Wall (face-down)
      And North's core is 5000
      When North plays "cast Purge"
      Then North's core is 5200
      And South's core is 7600

    @SHARD-R35
    Scenario: A later effect acts on the creature that was brought
      Given the cards:
        | name  | kind  | effects                                                       |
        | Raise | spell | deploy (target own-dust), power (target affected, amount 300) |
      And North's hand is Raise
      And North's field is Wall
      And North's dust is Hound
      When North plays "cast Raise"
      Then North's field is Wall, Hound (power change 300)

    @SHARD-R36
    Scenario: All fall but the one that was picked
      Given the cards:
        | name | kind  | effects                                                                                       |
        | Duel | spell | choose (target all-creatures, picks 1), destroy (target all-creatures, filter [not affected]) |
      And North's hand is Duel
      And North's field is Wall, Hound
      And South's field is Ogre
      When North plays "cast Duel"
      And North plays "choose own 2"
      Then North's field is _, Hound
      And South's field is empty
