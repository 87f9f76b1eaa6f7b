@SHARD-R22
Feature: Shardbound: rulings on attachments

  Background:
    Given the cards:
      | name  | level | power | guard | element | tags       |
      | Hound | 4     | 1700  | 1000  | Fire    | beast      |
      | Wall  | 2     | 500   | 2000  | Earth   |            |
      | Scout | 3     | 1000  | 800   | Wind    | spy, beast |
      | Ogre  | 5     | 2000  | 1500  | Fire    |            |
    And it is North's turn 3

  @SHARD-R42
  Rule: Attachments

    @SHARD-R32
    Scenario: An attachment that is removed does what it does as it ends
      Given the cards:
        | name   | kind  | effects                                                                                 |
        | Locket | spell | attach (target creature), damage (when detached, target opponent, amount 500, attached) |
        | Strip  | spell | detach (target creature)                                                                |
      And North's hand is Locket, Strip
      And North's field is Hound
      When North plays "cast Locket on own 1"
      And North plays "cast Strip on own 1"
      Then South's core is 7500

    @SHARD-R32
    Scenario: An attachment ends when its creature leaves
      Given the cards:
        | name   | kind  | effects                                                                                 |
        | Locket | spell | attach (target creature), damage (when detached, target opponent, amount 500, attached) |
        | Purge  | spell | destroy (target all-creatures, filter [stat attachments, at least 1])                   |
      And North's hand is Locket, Purge
      And North's field is Hound, Wall
      When North plays "cast Locket on own 1"
      And North plays "cast Purge"
      Then North's field is _, Wall
      And South's core is 7500

    @SHARD-R30 @SHARD-R32 @SHARD-R33 @SHARD-R17
    Scenario: A creature counts its attachments, and sees each one come
      Given the cards:
        | name  | power | kind  | effects                                                                                                                          |
        | Adept | 1000  |       | power (when passive, target self, amount 500, count [read attachments, of self]), heal (when equipped, target owner, amount 100) |
        | Blade |       | spell | attach (target creature), power (when passive, target self, amount 100, attached)                                                |
      And North's hand is 2 x Blade
      And North's field is Adept
      When North plays "cast Blade on own 1"
      And North plays "cast Blade on own 1"
      And North plays "begin battle"
      And North plays "attack 1 directly"
      Then South's core is 5800
      And North's core is 8200
