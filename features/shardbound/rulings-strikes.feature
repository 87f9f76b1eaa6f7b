@SHARD-R22
Feature: Shardbound: rulings on strikes by an effect

  Background:
    Given the cards:
      | name  | level | power | guard | element | tags       |
      | Hound | 4     | 1700  | 1000  | Fire    | beast      |
      | Wall  | 2     | 500   | 2000  | Earth   |            |
      | Scout | 3     | 1000  | 800   | Wind    | spy, beast |
      | Ogre  | 5     | 2000  | 1500  | Fire    |            |
    And it is North's turn 3

  @SHARD-R40
  Rule: A strike as an effect

    Scenario: A strike spends no attack
      Given the cards:
        | name | kind  | effects                                   |
        | Urge | spell | strike (target own-creature, at opponent) |
      And North's hand is Urge
      And North's field is Hound
      When North plays "cast Urge on own 1"
      And North plays "begin battle"
      Then North can play "attack 1 directly"
      And South's core is 6300

    Scenario: A strike at a creature is a fight by the table
      Given the cards:
        | name | kind  | effects                                                                  |
        | Urge | spell | choose (target enemy-creature), strike (target own-creatures, at chosen) |
      And North's hand is Urge
      And North's field is Hound
      And South's field is Scout
      When North plays "cast Urge on enemy 1"
      Then South's field is empty
      And South's core is 7300

    Scenario: A creature can strike its own Binder, and a set one does not strike
      Given the cards:
        | name | kind  | effects                                      |
        | Riot | spell | strike (target enemy-creatures, at opponent) |
      And North's hand is Riot
      And South's field is Scout, Ogre (face-down)
      When North plays "cast Riot"
      Then South's core is 7000
