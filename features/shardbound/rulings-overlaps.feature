Feature: Shardbound: rulings on effects that meet

  Background:
    Given the cards:
      | name  | level | power | guard |
      | Hound | 4     | 1700  | 1000  |
      | Wall  | 2     | 500   | 2000  |
    And it is North's turn 3
    And North's deck is 3 x Wall
    And South's deck is 3 x Wall
    And South's field is Hound

  @SHARD-R32 @SHARD-R10 @SHARD-R22 @SHARD-R24
  Rule: Changes of Power that overlap

    Scenario Outline: Power is set for <first> turns and then for <second>
      Given the cards:
        | name | kind  | effects                                                                                                                       |
        | Warp | spell | set-power (target enemy-creatures, amount 100, lasts <first>), set-power (target enemy-creatures, amount 900, lasts <second>) |
      And North's hand is Warp
      When North plays "cast Warp"
      And North plays "end turn"
      And South plays "begin battle"
      And South plays "attack 1 directly"
      Then North's core is <core>

      Examples:
        | first | second | core |
        | 1     | 2      | 7100 |
        | 2     | 1      | 7900 |
        | 1     | 1      | 6300 |

    Scenario: A timed gain ends after the Power has been set for good
      Given the cards:
        | name | kind  | effects                                                                                             |
        | Warp | spell | power (target enemy-creatures, amount 500, lasts 1), set-power (target enemy-creatures, amount 900) |
      And North's hand is Warp
      When North plays "cast Warp"
      And North plays "end turn"
      And South plays "begin battle"
      And South plays "attack 1 directly"
      Then North's core is 7100

  @SHARD-R32 @SHARD-R10 @SHARD-R22 @SHARD-R24 @SHARD-R35
  Rule: Changes of control that overlap

    Scenario Outline: A creature is borrowed, and then taken <how>
      Given the cards:
        | name   | kind  | effects                            |
        | Borrow | spell | control (target creature, lasts 1) |
        | Take   | spell | control (target creature<lasts>)   |
      And North's hand is Borrow, Take
      When North plays "cast Borrow on enemy 1"
      And North plays "cast Take on own 1"
      And North plays "end turn"
      Then North's field has 1 of Hound
      When South plays "end turn"
      Then <holder>'s field has 1 of Hound

      Examples:
        | how        | lasts     | holder |
        | for good   |           | North  |
        | for longer | , lasts 2 | South  |

  @SHARD-R30
  Rule: Several passive effects set one Power

    Scenario: The enemy's setting holds, in either Binder's turn
      Given the cards:
        | name | effects                                                    |
        | Dusk | set-power (when passive, target all-creatures, amount 200) |
        | Noon | set-power (when passive, target all-creatures, amount 700) |
      And North's field is Dusk
      And South's field is Noon
      When North plays "begin battle"
      And North plays "attack 1 at 1"
      Then South's core is 7500

  @SHARD-R35 @SHARD-R12 @SHARD-R10 @SHARD-R22 @SHARD-R24 @SHARD-R32
  Rule: Setting the Power of a set creature

    Scenario: It stays as it is
      Given the cards:
        | name | kind  | effects                                        |
        | Warp | spell | set-power (target enemy-creatures, amount 900) |
      And North's hand is Warp
      And South's field is Hound, Wall (face-down)
      When North plays "cast Warp"
      Then South's field is Hound (power change -800), Wall (face-down)

  @SHARD-R31 @SHARD-R30 @SHARD-R1 @SHARD-R27
  Rule: A hit of 0

    Scenario: It is not raised
      Given the cards:
        | name | power | effects                                            |
        | Moth | 0     | expose (when passive, target opponent, amount 300) |
      And North's field is Moth
      And South's field is empty
      When North plays "begin battle"
      And North plays "attack 1 directly", if it is listed
      Then South's core is 8000

  @SHARD-R33 @SHARD-R27 @SHARD-R30 @SHARD-R22
  Rule: What a trigger reads of a Binder who is hit

    Scenario: Its condition is about the Core that the hit leaves
      Given the cards:
        | name  | power | effects                                                                             |
        | Leech | 1000  | damage (when deals-damage, target owner, amount 1, about [stat core, at most 7000]) |
      And North's field is Leech
      And South's field is empty
      When North plays "begin battle"
      And North plays "attack 1 directly"
      Then North's core is 7999

  @SHARD-R36 @SHARD-R13 @SHARD-R15 @SHARD-R22 @SHARD-R28
  Rule: A Fusion creature that is fetched

    Scenario: It goes to the Fusion Deck, as no hand can hold it
      Given the cards:
        | name    | kind   | recipe      | effects                 |
        | Chimera | fusion | Hound, Wall |                         |
        | Seek    | spell  |             | fetch (target own-dust) |
      And North's hand is Seek
      And North's dust is Chimera, Wall
      When North plays "cast Seek"
      Then North's fusion deck is Chimera
      And North's hand is Wall

  @SHARD-R35 @SHARD-R34 @SHARD-R5 @SHARD-R7 @SHARD-R22 @SHARD-R30 @SHARD-R33
  Rule: Marks of a creature that changes sides

    Scenario: It has made no attack for its new side
      Given the cards:
        | name  | kind  | power | keywords | effects                         |
        | Twin  |       | 1000  | twice    |                                 |
        | Steal | spell |       |          | control (target enemy-creature) |
      And North's hand is Steal
      And South's field is Twin (attacked, attacked twice)
      When North plays "cast Steal on enemy 1"
      Then North's field is Twin (borrowed, not attacked, not attacked twice)
