@SHARD-R22
Feature: Shardbound: rulings on what a card requires

  Background:
    Given the cards:
      | name  | level | power | guard | element | tags       |
      | Hound | 4     | 1700  | 1000  | Fire    | beast      |
      | Wall  | 2     | 500   | 2000  | Earth   |            |
      | Scout | 3     | 1000  | 800   | Wind    | spy, beast |
      | Ogre  | 5     | 2000  | 1500  | Fire    |            |
    And it is North's turn 3

  @SHARD-R44
  Rule: Required effects

    @SHARD-R36
    Scenario: A spell cannot be cast without the card that it discards
      Given the cards:
        | name | kind  | effects                                                                            |
        | Toll | spell | discard (target own-hand, picks 1, required), damage (target opponent, amount 900) |
      And North's hand is Toll
      Then North cannot play "cast Toll", by SHARD-R44

    @SHARD-R36
    Scenario: A second copy can be that card
      Given the cards:
        | name | kind  | effects                                                                            |
        | Toll | spell | discard (target own-hand, picks 1, required), damage (target opponent, amount 900) |
      And North's hand is 2 x Toll
      When North plays "cast Toll"
      And North plays "choose Toll"
      Then South's core is 7100
      And North's hand is empty

    @SHARD-R27 @SHARD-R43
    Scenario: A required condition keeps a spell with a chosen target from being cast
      Given the cards:
        | name | kind  | effects                                                                                                      |
        | Pact | spell | lose (target owner, amount 800, if [read core, of owner, at least 801], required), destroy (target creature) |
      And North's hand is Pact
      And North's core is 800
      And South's field is Hound
      Then North cannot play "cast Pact on enemy 1", by SHARD-R44

    @SHARD-R27 @SHARD-R19
    Scenario: A trap whose requirement fails opens no window
      Given the cards:
        | name  | kind | trigger      | effects                                                                     |
        | Ditch | trap | enemy-attack | destroy (target intruder, if [read core, of owner, at most 1000], required) |
      And North's field is Hound
      And South's traps are Ditch
      When North plays "begin battle"
      And North plays "attack 1 directly"
      Then South's core is 6300

    @SHARD-R27 @SHARD-R7
    Scenario: A trap whose requirement holds can spring
      Given the cards:
        | name  | kind | trigger      | effects                                                                     |
        | Ditch | trap | enemy-attack | destroy (target intruder, if [read core, of owner, at most 1000], required) |
      And North's field is Hound
      And South's core is 1000
      And South's traps are Ditch
      When North plays "begin battle"
      And North plays "attack 1 directly"
      And South plays "spring 1"
      Then North's field is empty

    @SHARD-R36 @SHARD-R38 @SHARD-R41 @SHARD-R28
    Scenario: An ability is used as often as it says, while it has what it requires
      Given the cards:
        | name   | power | effects                                                                                                                                                            |
        | Mortar | 0     | move (when activated, target own-creatures, filter [not self], picks 1, to dust, required, per turn 3), damage (when activated, target opponent, amount 500, also) |
      And North's field is Mortar, Hound, Wall
      When North plays "activate 1"
      And North plays "choose own 2"
      And North plays "activate 1"
      And North plays "choose own 3"
      Then South's core is 7000
      And North cannot play "activate 1", by SHARD-R44

  @SHARD-R27
  Rule: A spell does not count itself

    @SHARD-R24
    Scenario: A spell that needs an empty hand can be its last card
      Given the cards:
        | name | kind  | effects                                                      |
        | Void | spell | heal (target owner, amount 500, if [of own-hand, at most 0]) |
      And North's hand is Void
      And North's core is 5000
      When North plays "cast Void"
      Then North's core is 5500

    @SHARD-R36
    Scenario: A spell that is alone in the hand has no card to discard
      Given the cards:
        | name  | kind  | effects                            |
        | Purge | spell | discard (target own-hand, picks 1) |
      And North's hand is Purge
      Then North cannot play "cast Purge", by SHARD-6.3

    Scenario: What follows from an effect that reaches nothing is nothing to affect
      Given the cards:
        | name   | kind  | effects                                                                               |
        | Spoils | spell | destroy (target enemy-creatures), heal (target owner, amount 500, if [read affected]) |
      And North's hand is Spoils
      Then North cannot play "cast Spoils", by SHARD-6.3
