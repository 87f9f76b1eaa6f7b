Feature: Shardbound: rulings on what sets triggers off

  Background:
    Given the cards:
      | name  | level | power | guard | element | tags       |
      | Hound | 4     | 1700  | 1000  | Fire    | beast      |
      | Wall  | 2     | 500   | 2000  | Earth   |            |
      | Scout | 3     | 1000  | 800   | Wind    | spy, beast |
      | Ogre  | 5     | 2000  | 1500  | Fire    |            |

  @SHARD-R33 @SHARD-R9 @SHARD-R22 @SHARD-R24 @SHARD-R30
  Rule: What sets a trigger off

    Background:
      Given the cards:
        | name   | kind  | effects                              |
        | Slay   | spell | destroy (target creature)            |
        | Recall | spell | return (target creature)             |
        | Bolt   | spell | damage (target opponent, amount 400) |

    Scenario Outline: A trigger on <when> runs in its own part of the round
      Given the cards:
        | name | effects                                           |
        | Imp  | damage (when <when>, target opponent, amount 100) |
      And it is North's turn 3
      And North's field is Imp
      And North's deck is 3 x Wall
      And South's deck is 3 x Wall
      When North plays "end turn"
      Then South's core is <first>
      When South plays "end turn"
      Then South's core is 7900

      Examples:
        | when             | first |
        | turn-end         | 7900  |
        | enemy-turn-start | 7900  |
        | enemy-turn-end   | 8000  |
        | turn-start       | 8000  |

    @SHARD-R17:no-cap @SHARD-R27
    Scenario Outline: A trigger on <when> sees <held> cards in a hand that draws its first
      Given the cards:
        | name  | effects                                                                   |
        | Miser | heal (when <when>, target owner, amount 100, count [of own-hand, plus 1]) |
      And it is North's turn 3
      And South's field is Miser
      And North's deck is 3 x Wall
      And South's deck is 3 x Wall
      When North plays "end turn"
      Then South's core is <core>

      Examples:
        | when           | held | core |
        | enemy-turn-end | 0    | 8100 |
        | turn-start     | 1    | 8200 |

    Scenario Outline: A trigger on a turn's end comes before the discards, with <held> cards held
      Given the cards:
        | name   | effects                                      |
        | Scribe | draw (when turn-end, target owner, amount 1) |
      And it is North's turn 3
      And North's field is Scribe
      And North's hand is <held> x Wall
      And North's deck is 3 x Wall
      And South's deck is 3 x Wall
      When North plays "end turn"
      Then <who> must act
      And North's hand has <after> cards

      Examples:
        | held | after | who   |
        | 5    | 6     | South |
        | 6    | 7     | North |

    @SHARD-R1 @SHARD-R17:no-cap
    Scenario Outline: A trigger on <when>, after "<action>"
      Given the cards:
        | name | effects                                      |
        | Urn  | heal (when <when>, target owner, amount 100) |
      And it is North's turn 3
      And North's field is Urn
      And North's hand is Slay, Recall, Ogre
      When North plays "<action>"
      Then North's core is <core>

      Examples:
        | when      | action                    | core |
        | destroyed | cast Slay on own 1        | 8100 |
        | destroyed | summon Ogre sacrificing 1 | 8000 |
        | destroyed | cast Recall on own 1      | 8000 |
        | to-dust   | cast Slay on own 1        | 8100 |
        | to-dust   | summon Ogre sacrificing 1 | 8100 |
        | to-dust   | cast Recall on own 1      | 8000 |
        | leave     | cast Slay on own 1        | 8100 |
        | leave     | summon Ogre sacrificing 1 | 8100 |
        | leave     | cast Recall on own 1      | 8100 |

    @SHARD-R6 @SHARD-R17:no-cap
    Scenario Outline: A trigger on <when>, for a creature in <position> position, after "<action>"
      Given the cards:
        | name   | kind  | effects                                      |
        | Dancer |       | heal (when <when>, target owner, amount 100) |
        | Push   | spell | to-attack (target creature)                  |
        | Pull   | spell | to-defense (target creature)                 |
      And it is North's turn 3
      And North's field is Dancer (<position>)
      And North's hand is Push, Pull
      When North plays "<action>"
      Then North's core is <core>

      Examples:
        | when       | position | action             | core |
        | to-attack  | defense  | switch 1           | 8100 |
        | to-attack  | defense  | cast Push on own 1 | 8100 |
        | to-attack  | attack   | switch 1           | 8000 |
        | to-defense | attack   | switch 1           | 8100 |
        | to-defense | attack   | cast Pull on own 1 | 8100 |
        | to-defense | defense  | switch 1           | 8000 |

    @SHARD-R7 @SHARD-R17:no-cap
    Scenario Outline: A trigger on <when> of an attacker with <power> Power against 1000
      Given the cards:
        | name   | power   | effects                                     |
        | Knight | <power> | heal (when <when>, target owner, amount 10) |
      And it is North's turn 3, in the battle phase
      And North's field is Knight
      And South's field is Scout
      When North plays "attack 1 at 1"
      Then North's core is <core>

      Examples:
        | when         | power | core |
        | attack       | 1001  | 8010 |
        | attacked     | 1001  | 8000 |
        | kill         | 999   | 7999 |
        | kill         | 1000  | 8010 |
        | kill         | 1001  | 8010 |
        | fought       | 999   | 8009 |
        | fought       | 1000  | 8010 |
        | fought       | 1001  | 8010 |
        | deals-damage | 999   | 7999 |
        | deals-damage | 1000  | 8000 |
        | deals-damage | 1001  | 8010 |
        | destroyed    | 1000  | 8010 |
        | destroyed    | 1001  | 8000 |

    @SHARD-R7 @SHARD-R10
    Scenario: A trigger on an attack acts before any damage
      Given the cards:
        | name    | power | effects                                            |
        | Charger | 1000  | power (when attack, target self, amount 600)       |
        | Nettle  | 1000  | power (when attacked, target subject, amount -200) |
      And it is North's turn 3, in the battle phase
      And North's field is Charger
      And South's field is Nettle
      When North plays "attack 1 at 1"
      Then South's core is 7600
      And North's field is Charger (power change 400)

    @SHARD-R7
    Scenario: A fallen defender's trigger on its fight reaches the attacker
      Given the cards:
        | name | power | effects                               |
        | Wasp | 200   | destroy (when fought, target subject) |
      And it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Wasp
      When North plays "attack 1 at 1"
      Then South's core is 6500
      And North's dust is Hound
      And South's dust is Wasp

    @SHARD-R17:no-cap @SHARD-R27 @SHARD-R31
    Scenario: A trigger reads the damage that was dealt
      Given the cards:
        | name    | power | effects                                                     |
        | Vampire | 1500  | heal (when deals-damage, target owner, count [read amount]) |
        | Shield  | 1000  | prevent (when passive, target owner, amount 200)            |
      And it is North's turn 3, in the battle phase
      And North's field is Vampire
      And South's field is Scout, Shield
      When North plays "attack 1 at 1"
      Then North's core is 8300

    @SHARD-R17:no-cap @SHARD-R28 @SHARD-R31
    Scenario Outline: A trigger on damage, narrowed by <narrowed>
      Given the cards:
        | name  | effects                                                                |
        | Leech | heal (when any-damaged, <narrowed>, target owner, count [read amount]) |
      And it is North's turn 3
      And North's field is Scout, Leech
      And North's hand is Bolt
      When North plays "cast Bolt"
      And North plays "begin battle"
      And North plays "attack 1 directly"
      Then North's core is <core>

      Examples:
        | narrowed            | core |
        | from fight          | 9000 |
        | from spell          | 8400 |
        | from effect         | 8400 |
        | from ability        | 8000 |
        | about [side enemy]  | 9400 |
        | about [side own]    | 8000 |
        | about [kind player] | 9400 |

    @SHARD-R17:no-cap @SHARD-R27
    Scenario Outline: A trigger on healing, for <healed> healed
      Given the cards:
        | name  | kind  | effects                                                                           |
        | Spite |       | damage (when any-healed, target opponent, amount 2, count [read amount, plus 10]) |
        | Salve | spell | heal (target owner, count [of own-creatures]), damage (target opponent, amount 1) |
      And it is North's turn 3
      And North's hand is Salve
      And North's field is <field>
      And South's field is Spite
      When North plays "cast Salve"
      Then North's core is <core>

      Examples:
        | healed | field | core |
        | 0      | empty | 8000 |
        | 1      | Wall  | 7979 |

    @SHARD-R17:no-cap
    Scenario: The subject of a trigger on healing is the Binder who was healed
      Given the cards:
        | name  | kind  | effects                                             |
        | Spite |       | damage (when any-healed, target subject, amount 30) |
        | Salve | spell | heal (target owner, amount 100)                     |
      And it is North's turn 3
      And North's hand is Salve
      And South's field is Spite
      When North plays "cast Salve"
      Then North's core is 8070
      And South's core is 8000

    @SHARD-R1 @SHARD-R4 @SHARD-R10 @SHARD-R28
    Scenario Outline: A trigger on an arrival, after "<action>"
      Given the cards:
        | name   | effects                                                                |
        | Keeper | power (when any-summon, about [tag beast], target subject, amount 200) |
      And it is North's turn 3
      And North's hand is Hound, Wall
      And South's field is Keeper
      When North plays "<action>"
      Then North's field is <field>

      Examples:
        | action       | field                    |
        | summon Hound | Hound (power change 200) |
        | summon Wall  | Wall                     |
        | set Hound    | Hound (face-down)        |

    @SHARD-R17:no-cap
    Scenario: A creature's own arrival and death are not another's
      Given the cards:
        | name | effects                                                                                        |
        | Seer | heal (when any-summon, target owner, amount 1), heal (when any-death, target owner, amount 10) |
      And it is North's turn 3
      And North's hand is Seer, 2 x Slay
      And South's field is Wall
      When North plays "summon Seer"
      Then North's core is 8000
      When North plays "cast Slay on enemy 1"
      Then North's core is 8010
      When North plays "cast Slay on own 1"
      Then North's core is 8010

    @SHARD-R1 @SHARD-R4 @SHARD-R10 @SHARD-R28
    Scenario: A filter can leave out the subject of a trigger
      Given the cards:
        | name   | effects                                                                         |
        | Herald | power (when any-summon, target own-creatures, amount 100, filter [not subject]) |
      And it is North's turn 3
      And North's hand is Hound
      And North's field is Herald, Hound
      When North plays "summon Hound"
      Then North's field is Herald (power change 100), Hound (power change 100), Hound
