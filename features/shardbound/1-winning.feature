Feature: Shardbound: winning

  Background:
    Given the cards:
      | name         | power | guard |
      | Hound        | 1700  | 1000  |
      | Pebble 1..30 | 100   | 100   |

  @SHARD-1.1
  Rule: Starting Core

    Scenario: Both Binders start with 8000 Core
      Given both bring:
        | main | Pebble 1..30 |
      When the game starts
      Then North's core is 8000
      And South's core is 8000
      And the game goes on

  @SHARD-1.2
  Rule: Losing by Core

    Scenario: The last point of Core loses the duel
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's core is 1700
      When North plays "attack 1 directly"
      Then South's core is 0
      And North wins, by SHARD-1.2
      And nothing else changed
