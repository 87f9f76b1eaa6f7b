Feature: Shardbound: rulings on previews of what an attack sets off

  Background:
    Given the cards:
      | name  | level | power | guard |
      | Hound | 4     | 1700  | 1000  |
      | Scout | 3     | 1000  | 800   |
      | Wall  | 2     | 500   | 2000  |
    And it is North's turn 3, in the battle phase
    And North's deck is Wall, Scout

  @SHARD-R19 @SHARD-R7 @SHARD-R10 @SHARD-R11 @SHARD-R22 @SHARD-R24 @SHARD-R30 @SHARD-R33
  Rule: What can be known is in the preview

    Scenario Outline: A Raider that <does>
      Given the cards:
        | name   | power | effects   |
        | Raider | 1700  | <effects> |
      And North's field is Raider
      And South's field is Scout
      Then North's preview of "attack 1 at 1" is:
        | attacker falls | target falls | attacker owner damage | target owner damage | rule   | uncertain |
        | <falls>        | <fells>      | <own>                 | <enemy>             | <rule> | no        |

      Examples:
        | does                     | effects                                         | falls | fells | own  | enemy | rule      |
        | gains Power              | power (when attack, target self, amount 300)    | no    | yes   | 0    | 1000  | SHARD-4.2 |
        | loses Power              | power (when attack, target self, amount -900)   | yes   | no    | 200  | 0     | SHARD-4.4 |
        | hurts both first         | damage (when attack, target both, amount 100)   | no    | yes   | 100  | 800   | SHARD-4.2 |
        | hurts on a kill          | damage (when kill, target opponent, amount 50)  | no    | yes   | 0    | 750   | SHARD-4.2 |
        | falls after its fight    | destroy (when fought, target self)              | yes   | yes   | 0    | 700   | SHARD-4.2 |
        | destroys its target      | destroy (when attack, target subject)           | no    | yes   | 0    | 0     | SHARD-R7  |
        | returns its target       | return (when attack, target subject)            | no    | no    | 0    | 0     | SHARD-R7  |
        | ends the duel beforehand | damage (when attack, target owner, amount 8000) | no    | no    | 8000 | 0     | SHARD-R7  |

    Scenario: A target that has left does not fall with another creature
      Given the cards:
        | name   | power | effects                                                                             |
        | Raider | 1700  | return (when attack, target subject), destroy (when attack, target enemy-creatures) |
      And North's field is Raider
      And South's field is Scout, Wall
      Then North's preview of "attack 1 at 1" is:
        | target falls | rule     |
        | no           | SHARD-R7 |

    @SHARD-R35 @SHARD-R14
    Scenario: A direct attack finds a token in its way
      Given the cards:
        | name   | power | effects                                          |
        | Raider | 1700  | summon (when attack, target opponent, card Wall) |
      And North's field is Raider
      Then North's preview of "attack 1 directly" is:
        | target owner damage | rule     | uncertain |
        | 0                   | SHARD-R7 | no        |

  @SHARD-R19 @SHARD-R7 @SHARD-R10 @SHARD-R11 @SHARD-R12 @SHARD-R22 @SHARD-R24 @SHARD-R27 @SHARD-R28 @SHARD-R29 @SHARD-R30 @SHARD-R33 @SHARD-R36
  Rule: What cannot be known is not

    Background:
      Given the cards:
        | name | kind | trigger      | effects                   |
        | Pit  | trap | enemy-attack | destroy (target intruder) |

    Scenario Outline: <what> decides what follows <when>
      Given the cards:
        | name   | power | effects                                                                                                                                 |
        | Raider | 1700  | damage (when <moment>, target opponent, amount 10), <deed> (when <moment>, <keys>), damage (when <moment>, target opponent, amount 100) |
      And North's field is Raider
      And South's field is Scout, Wall (face-down)
      And South's traps are Pit
      Then North's preview of "attack 1 at 1" is:
        | target falls | target owner damage | rule      | uncertain |
        | yes          | <damage>            | SHARD-4.2 | yes       |

      Examples:
        | what           | when            | moment | deed    | keys                                 | damage |
        | A roll         | the declaration | attack | heal    | target owner, count [roll 6]         | 700    |
        | A roll         | the fight       | fought | heal    | target owner, count [roll 6]         | 710    |
        | A deck         | the fight       | fought | fetch   | target own-deck, filter [name Wall]  | 710    |
        | A choice       | the declaration | attack | heal    | target owner, amount 1, optional yes | 700    |
        | A choice       | the fight       | fought | heal    | target owner, amount 1, optional yes | 710    |
        | A set creature | the fight       | fought | destroy | target enemy-creatures               | 710    |
        | A set trap     | the fight       | fought | destroy | target enemy-traps                   | 710    |

    Scenario: What came before the fight is in each range of a set target's Guard
      Given the cards:
        | name   | power | effects                                       |
        | Raider | 1700  | damage (when attack, target both, amount 100) |
      And North's field is Raider
      And South's field is Wall (face-down)
      Then North's preview of "attack 1 at 1" is:
        | min guard | attacker owner damage | target owner damage | uncertain |
        | 0         | 100                   | 100                 | no        |
        | 1700      | 100                   | 100                 | no        |
        | 1701      | 101                   | 100                 | no        |

    @SHARD-R34
    Scenario: The fight alone spares an Unyielding target
      Given the cards:
        | name   | power | keywords   | effects                                          |
        | Raider | 1700  |            | heal (when attack, target owner, count [roll 6]) |
        | Statue | 1000  | unyielding |                                                  |
      And North's field is Raider
      And South's field is Statue
      Then North's preview of "attack 1 at 1" is:
        | target falls | target owner damage | uncertain |
        | no           | 700                 | yes       |
