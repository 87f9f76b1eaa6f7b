@SHARD-R22
Feature: Shardbound: rulings on who deals and who chooses

  Background:
    Given the cards:
      | name  | level | power | guard | element | tags       |
      | Hound | 4     | 1700  | 1000  | Fire    | beast      |
      | Wall  | 2     | 500   | 2000  | Earth   |            |
      | Scout | 3     | 1000  | 800   | Wind    | spy, beast |
      | Ogre  | 5     | 2000  | 1500  | Fire    |            |
    And it is North's turn 3

  @SHARD-R43
  Rule: Damage by its dealer, and wards

    @SHARD-R31
    Scenario: A change of damage can be about one side's cards
      Given the cards:
        | name  | power | kind  | effects                                               |
        | Aegis | 0     |       | prevent (when passive, target owner, by [side enemy]) |
        | Blast |       | spell | damage (target both, amount 500)                      |
      And North's field is Aegis
      And South's field is Aegis
      And North's hand is Blast
      When North plays "cast Blast"
      Then North's core is 7500
      And South's core is 8000

    Scenario: A ward keeps a creature from being chosen, and not from a group's effect
      Given the cards:
        | name  | power | kind  | effects                          |
        | Shade | 100   |       | ward (when passive, target self) |
        | Slay  |       | spell | destroy (target creature)        |
        | Purge |       | spell | destroy (target enemy-creatures) |
      And South's field is Shade, Hound
      And North's hand is Slay, Purge
      When North plays "cast Purge"
      Then South's field is empty

    @SHARD-R21
    Scenario: A warded creature cannot be chosen
      Given the cards:
        | name  | power | kind  | effects                                           |
        | Shade | 100   |       | ward (when passive, target self, by [kind spell]) |
        | Slay  |       | spell | destroy (target creature)                         |
      And South's field is Shade, Hound
      And North's hand is Slay
      Then North cannot play "cast Slay on enemy 1", by SHARD-R21
      And North can play "cast Slay on enemy 2"

  @SHARD-R43
  Rule: A loss is no hit

    @SHARD-R31 @SHARD-R24 @SHARD-R30
    Scenario: Core that is lost is not prevented
      Given the cards:
        | name  | power | kind  | effects                              |
        | Aegis | 0     |       | prevent (when passive, target owner) |
        | Pact  |       | spell | lose (target owner, amount 800)      |
      And North's field is Aegis
      And North's hand is Pact
      When North plays "cast Pact"
      Then North's core is 7200
