@SHARD-R22
Feature: Shardbound: rulings on a turn's limits and memory

  Background:
    Given the cards:
      | name  | level | power | guard | element | tags       |
      | Hound | 4     | 1700  | 1000  | Fire    | beast      |
      | Wall  | 2     | 500   | 2000  | Earth   |            |
      | Scout | 3     | 1000  | 800   | Wind    | spy, beast |
      | Ogre  | 5     | 2000  | 1500  | Fire    |            |
    And it is North's turn 3

  @SHARD-R41
  Rule: Bars, and what has happened in a turn

    Scenario: A bar on creatures forbids setting one too
      Given the cards:
        | name | kind  | effects                                            |
        | Lull | spell | bar (target owner, cards [kind creature], lasts 1) |
      And North's hand is Lull, Hound
      When North plays "cast Lull"
      Then North cannot play "set Hound", by SHARD-R41
      And North cannot play "summon Hound", by SHARD-R41

    @SHARD-R30 @SHARD-R19
    Scenario: A barred trap cannot spring
      Given the cards:
        | name | power | kind | trigger      | effects                                            |
        | Seal | 2000  |      |              | bar (when passive, target both, cards [kind trap]) |
        | Pit  |       | trap | enemy-attack | destroy (target intruder)                          |
      And North's field is Seal
      And South's traps are Pit
      When North plays "begin battle"
      And North plays "attack 1 directly"
      Then South's core is 6000

    @SHARD-R1 @SHARD-R27
    Scenario: A sacrifice is among a turn's deaths
      Given the cards:
        | name | kind  | effects                                                                    |
        | Will | spell | heal (target owner, amount 100, count [of turn-deaths, filter [side own]]) |
      And North's hand is Ogre, Will
      And North's field is Hound
      And North's core is 5000
      When North plays "summon Ogre sacrificing 1"
      And North plays "cast Will"
      Then North's core is 5100

    @SHARD-R27 @SHARD-R1
    Scenario: A card counts as played from its own moment on, and a set one does not count
      Given the cards:
        | name  | kind  | effects                                                                                                               |
        | Tally | spell | heal (target owner, amount 100, count [of turn-plays]), damage (target opponent, amount 10, count [of turn-arrivals]) |
      And North's hand is Tally, Wall
      And North's turn plays are Hound
      And North's turn arrivals are Hound, Scout
      And North's turn deaths are Ogre
      And North's core is 5000
      When North plays "set Wall"
      And North plays "cast Tally"
      Then North's core is 5200
      And South's core is 7980

    @SHARD-R27
    Scenario: A turn's memory ends with it
      Given the cards:
        | name  | kind  | effects                                                         |
        | Tally | spell | heal (target owner, amount 100, count [of turn-deaths, plus 1]) |
      And North's turn deaths are Ogre
      And South's hand is Tally
      And South's deck is Wall
      And South's core is 5000
      When North plays "end turn"
      And South plays "cast Tally"
      Then South's core is 5100

    @SHARD-R33
    Scenario: A trigger with a limit happens only so often in a turn
      Given the cards:
        | name  | power | kind  | effects                                                       |
        | Nurse | 0     |       | heal (when any-damaged, target owner, amount 100, per turn 1) |
        | Zap   |       | spell | damage (target opponent, amount 10)                           |
      And North's field is Nurse
      And North's core is 5000
      And North's hand is 2 x Zap
      When North plays "cast Zap"
      And North plays "cast Zap"
      Then North's core is 5100

    @SHARD-R28
    Scenario: A filter can ask for the creatures that have attacked
      Given the cards:
        | name | kind  | effects                                             |
        | Rest | spell | return (target own-creatures, filter [is attacked]) |
      And North's hand is Rest
      And North's field is Hound (attacked), Scout
      When North plays "cast Rest"
      Then North's hand is Hound

  @SHARD-R41
  Rule: An ability's uses, and creatures that go to the Dust

    @SHARD-R36 @SHARD-R24
    Scenario: An ability has no more uses than it says
      Given the cards:
        | name   | power | effects                                                          |
        | Sniper | 0     | damage (when activated, target opponent, amount 100, per turn 2) |
      And North's field is Sniper
      When North plays "activate 1"
      And North plays "activate 1"
      Then South's core is 7800
      And North cannot play "activate 1", by SHARD-R36

    @SHARD-R1 @SHARD-R33 @SHARD-R17
    Scenario: A sacrifice goes to the Dust, though it does not fall
      Given the cards:
        | name    | power | effects                                                                                          |
        | Mourner | 0     | heal (when any-to-dust, target owner, amount 100), heal (when any-death, target owner, amount 5) |
      And North's field is Mourner, Hound
      And North's hand is Ogre
      When North plays "summon Ogre sacrificing 2"
      Then North's core is 8100
