Feature: Sharedboard: rulings on previews of what an attack sets off

  Background:
    Given the cards:
      | name  | cost | attack | health |
      | Hound | 2    | 3      | 4      |
      | Wall  | 2    | 1      | 5      |
    And it is North's turn 3
    And North's deck is Hound, Wall

  @BOARD-R11 @BOARD-R31 @BOARD-R35
  Rule: What cannot be known is not in the preview

    Scenario Outline: <what> decides what follows <when>
      Given the cards:
        | name   | cost | attack | health |
        | Raider | 2    | 3      | 4      |
      And the effects:
        | card   | when     | do     | target       | amount | count   | filter   |
        | Raider | <moment> | damage | enemy-beings | 1      |         |          |
        | Raider | <moment> | <deed> | <target>     |        | <count> | <filter> |
        | Raider | <moment> | damage | enemy-beings | 1      |         |          |
      And North's board is Raider
      And South's board is Wall
      Then North's preview of "attack 1 at 1" is:
        | attacker_health | target_health | target_falls | uncertain |
        | 3               | <left>        | no           | yes       |

      Examples:
        | what   | when            | moment  | deed  | target   | count  | filter    | left |
        | A roll | the declaration | attack  | heal  | owner    | roll 6 |           | 2    |
        | A roll | the fight       | damaged | heal  | owner    | roll 6 |           | 1    |
        | A deck | the fight       | damaged | fetch | own-deck |        | name Wall | 1    |

  @BOARD-R11 @BOARD-R35
  Rule: A being that leaves the board in another way does not fall

    Scenario Outline: The target is <how> before the fight
      Given the cards:
        | name   | cost | attack | health |
        | Raider | 2    | 3      | 4      |
      And the effects:
        | card   | when   | do     | target  |
        | Raider | attack | <deed> | subject |
      And North's board is Raider
      And South's board is Wall
      Then North's preview of "attack 1 at 1" is:
        | attacker_falls | attacker_health | target_falls | target_health | uncertain |
        | no             | 4               | <falls>      | 0             | no        |

      Examples:
        | how       | deed    | falls |
        | returned  | return  | no    |
        | destroyed | destroy | yes   |
