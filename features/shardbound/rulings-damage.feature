Feature: Shardbound: rulings on changes of damage

  Background:
    Given the cards:
      | name  | level | power | guard | element | tags       |
      | Hound | 4     | 1700  | 1000  | Fire    | beast      |
      | Wall  | 2     | 500   | 2000  | Earth   |            |
      | Scout | 3     | 1000  | 800   | Wind    | spy, beast |
      | Ogre  | 5     | 2000  | 1500  | Fire    |            |

  @SHARD-R31 @SHARD-R24 @SHARD-R30
  Rule: Changes of damage

    Background:
      Given the cards:
        | name   | effects                                          |
        | Horn   | amplify (when passive, target owner, amount 100) |
        | Drum   | amplify (when passive, target owner, percent 50) |
        | Hex    | expose (when passive, target owner, amount 200)  |
        | Curse  | expose (when passive, target owner, percent 100) |
        | Shield | prevent (when passive, target owner, amount 300) |
        | Veil   | prevent (when passive, target owner, percent 50) |
        | Aegis  | prevent (when passive, target owner)             |
        | Dome   | cap (when passive, target owner, amount 500)     |

    Scenario Outline: A hit of <hit>, from beside <north>, on a Binder with <south>
      Given the cards:
        | name | kind  | effects                                |
        | Bolt | spell | damage (target opponent, amount <hit>) |
      And it is North's turn 3
      And North's hand is Bolt
      And North's field is <north>
      And South's field is <south>
      When North plays "cast Bolt"
      Then South's core is <core>

      Examples:
        | hit  | north      | south          | core |
        | 1    | Horn       | Wall           | 7899 |
        | 1000 | Wall       | Horn           | 7000 |
        | 1000 | Shield     | Wall           | 7000 |
        | 101  | Drum       | Wall           | 7849 |
        | 1000 | Drum, Horn | Wall           | 6350 |
        | 1000 | Wall       | Curse, Hex     | 5600 |
        | 1000 | Drum       | Hex            | 6300 |
        | 1000 | Horn       | Curse          | 5800 |
        | 1000 | Wall       | Shield, Curse  | 6300 |
        | 1000 | Wall       | Veil, Shield   | 7650 |
        | 101  | Wall       | Veil           | 7949 |
        | 1    | Wall       | Veil           | 7999 |
        | 299  | Wall       | Shield         | 8000 |
        | 300  | Wall       | Shield         | 8000 |
        | 301  | Wall       | Shield         | 7999 |
        | 250  | Horn       | Shield         | 7950 |
        | 1000 | Wall       | Shield, Shield | 7600 |
        | 5000 | Horn       | Aegis, Hex     | 8000 |
        | 499  | Wall       | Dome           | 7501 |
        | 500  | Wall       | Dome           | 7500 |
        | 501  | Wall       | Dome           | 7500 |
        | 900  | Wall       | Dome, Shield   | 7500 |
        | 400  | Drum       | Dome, Curse    | 7500 |

    @SHARD-R10
    Scenario Outline: A hit of 0 is not raised
      Given it is North's turn 3, in the battle phase
      And North's field is Scout (power change <change>), Horn
      And South's field is Hex
      When North plays "attack 1 at 1"
      Then South's core is <core>

      Examples:
        | change | core |
        | -1000  | 8000 |
        | -999   | 7699 |

    @SHARD-R17:no-cap @SHARD-R33
    Scenario Outline: A hit of <hit> against a shield of 300 is damage only if some is left
      Given the cards:
        | name  | kind  | effects                                          |
        | Bolt  | spell | damage (target opponent, amount <hit>)           |
        | Leech |       | heal (when any-damaged, target owner, amount 50) |
      And it is North's turn 3
      And North's hand is Bolt
      And North's field is Leech
      And South's field is Shield
      When North plays "cast Bolt"
      Then North's core is <core>

      Examples:
        | hit | core |
        | 300 | 8000 |
        | 301 | 8050 |

    Scenario: A shield saves the Binder's Core, and no creature
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Scout, Aegis
      When North plays "attack 1 at 1"
      Then South's core is 8000
      And South's dust is Scout

    Scenario Outline: The creature on the other side of a fight deals the hit, in <position> position
      Given the cards:
        | name  | power | guard | effects                                        |
        | Thorn | 2000  | 1800  | amplify (when passive, target self, amount 50) |
      And it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Thorn (<position>)
      When North plays "attack 1 at 1"
      Then North's core is <core>

      Examples:
        | position | core |
        | attack   | 7650 |
        | defense  | 7850 |

    Scenario: A creature raises only the hits that it deals itself
      Given the cards:
        | name  | power | effects                                          |
        | Brute | 1000  | amplify (when passive, target self, percent 100) |
      And it is North's turn 3, in the battle phase
      And North's field is Brute, Scout
      When North plays "attack 2 directly"
      Then South's core is 7000
      When North plays "attack 1 directly"
      Then South's core is 5000

    @SHARD-R7 @SHARD-R9 @SHARD-R10:lasting
    Scenario Outline: A shield against damage from "<from>"
      Given the cards:
        | name    | kind  | trigger      | effects                                           |
        | Ward    |       |              | prevent (when passive, target owner, from <from>) |
        | Bolt    | spell |              | damage (target opponent, amount 1)                |
        | Sparker |       |              | damage (target opponent, amount 10)               |
        | Spikes  | trap  | enemy-attack | damage (target opponent, amount 100)              |
      # The hits are 1 for a spell, 10 for an On summon, 100 for a trap and 500 for a fight.
      And it is North's turn 3
      And North's hand is Bolt
      And North's field is Sparker (face-down), Wall
      And North's traps are Spikes
      And South's field is Ward, Scout (power change -1000)
      And North's deck is 3 x Wall
      And South's deck is 3 x Wall
      When North plays "cast Bolt"
      And North plays "flip 1"
      And North plays "end turn"
      And South plays "begin battle"
      And South plays "attack 2 at 2"
      And North plays "spring 1"
      Then South's core is <core>

      Examples:
        | from    | core |
        | fight   | 7889 |
        | spell   | 7390 |
        | ability | 7499 |
        | effect  | 7500 |
