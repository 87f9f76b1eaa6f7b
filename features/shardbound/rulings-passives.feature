Feature: Shardbound: rulings on passive effects

  Background:
    Given the cards:
      | name  | level | power | guard | element | tags       |
      | Hound | 4     | 1700  | 1000  | Fire    | beast      |
      | Wall  | 2     | 500   | 2000  | Earth   |            |
      | Scout | 3     | 1000  | 800   | Wind    | spy, beast |
      | Ogre  | 5     | 2000  | 1500  | Fire    |            |

  @SHARD-R30 @SHARD-R10 @SHARD-R12
  Rule: Passive effects

    Background:
      Given the cards:
        | name    | kind  | power | effects                                                       |
        | Banner  |       | 300   | power (when passive, target own-creatures, amount 500)        |
        | Leveler |       | 300   | set-power (when passive, target enemy-creatures, amount 1000) |
        | Slay    | spell |       | destroy (target creature)                                     |
        | Recall  | spell |       | return (target creature)                                      |

    Scenario Outline: A passive effect holds from the <zone> only if that is in play
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And North's <zone> is Banner
      When North plays "attack 1 directly"
      Then South's core is 6300

      Examples:
        | zone |
        | hand |
        | dust |
        | deck |

    @SHARD-R1 @SHARD-R4 @SHARD-R5
    Scenario: Passive effects add up, and reach a creature that arrives later
      Given it is North's turn 3
      And North's field is Banner, Banner (defense)
      And North's hand is Hound
      When North plays "summon Hound"
      And North plays "begin battle"
      And North plays "attack 3 directly"
      Then South's core is 5300

    Scenario Outline: A passive effect ends when <spell> takes its card from the field
      Given it is North's turn 3
      And North's field is Hound, Banner
      And North's hand is <spell>
      When North plays "cast <spell> on own 2"
      And North plays "begin battle"
      And North plays "attack 1 directly"
      Then South's core is 6300

      Examples:
        | spell  |
        | Slay   |
        | Recall |

    @SHARD-R27
    Scenario Outline: A passive effect with a condition, at a Core of <core>
      Given the cards:
        | name   | power | effects                                                                               |
        | Zealot | 1000  | power (when passive, target self, amount 700, if [read core, of owner, at most 2000]) |
      And it is North's turn 3, in the battle phase
      And North's field is Zealot
      And North's core is <core>
      When North plays "attack 1 directly"
      Then South's core is <left>

      Examples:
        | core | left |
        | 1999 | 6300 |
        | 2000 | 6300 |
        | 2001 | 7000 |

    @SHARD-R27
    Scenario: A passive effect stops as soon as its condition fails
      Given the cards:
        | name  | power | effects                                                                |
        | Bully | 1000  | power (when passive, target self, amount 700, if [of enemy-creatures]) |
      And it is North's turn 3, in the battle phase
      And North's field is Bully, Bully
      And South's field is Wall
      When North plays "attack 1 at 1"
      Then South's core is 6800
      When North plays "attack 2 directly"
      Then South's core is 5800

    @SHARD-R27
    Scenario: A passive count follows the game
      Given the cards:
        | name  | power | effects                                                              |
        | Ghoul | 1000  | power (when passive, target self, amount 100, count [of enemy-dust]) |
      And it is North's turn 3, in the battle phase
      And North's field is Ghoul, Ghoul
      And South's field is Wall
      When North plays "attack 1 at 1"
      Then South's core is 7500
      When North plays "attack 2 directly"
      Then South's core is 6400

    Scenario Outline: A passive that sets Power replaces the printed number of <field>
      Given it is North's turn 3, in the battle phase
      And North's field is <field>
      And South's field is Leveler
      When North plays "attack 1 at 1"
      Then South's core is <core>

      Examples:
        | field                    | core |
        | Hound                    | 7300 |
        | Wall                     | 7300 |
        | Hound (power change 200) | 7100 |
        | Hound (turn change -200) | 7500 |
        | Hound, Banner            | 6800 |

    @SHARD-R28
    Scenario Outline: A passive effect on Power filters by the Power without such effects, at a change of <change>
      Given the cards:
        | name   | power |
        | Patron | 3000  |
      And the effects:
        | card   | when    | do    | target        | amount | filter                   |
        | Patron | passive | power | own-creatures | 2000   | stat power, at most 1000 |
      And it is North's turn 3, in the battle phase
      And North's field is Scout (power change <change>), Banner, Patron
      When North plays "attack 1 directly"
      Then South's core is <core>

      Examples:
        | change | core |
        | -1     | 4501 |
        | 0      | 4500 |
        | 1      | 6499 |

    @SHARD-R27
    Scenario: Two passive effects that count Power do not feed each other
      Given the cards:
        | name   | power | effects                                                                 |
        | Mirror | 400   | power (when passive, target self, count [read power, of own-creatures]) |
      And it is North's turn 3, in the battle phase
      And North's field is Mirror, Mirror (power change 100)
      When North plays "attack 1 directly"
      Then South's core is 6700

    @SHARD-R28 @SHARD-R34
    Scenario: A passive keyword sees the passive effects on Power
      Given the cards:
        | name   | effects                                                                                             |
        | Jailer | grant (when passive, target enemy-creatures, keyword no-attack, filter [stat power, at least 2200]) |
      And it is North's turn 3, in the battle phase
      And North's field is Hound, Hound (power change -1), Banner
      And South's field is Jailer
      Then North cannot play "attack 1 at 1", by SHARD-R34
      And North can play "attack 2 at 1"

    @SHARD-R2 @SHARD-R28 @SHARD-R34
    Scenario: A passive keyword does not see the keywords that passive effects give
      Given the cards:
        | name    | power | keywords |
        | Lancer  | 1000  | piercing |
        | Smith   |       |          |
        | Drummer |       |          |
      And the effects:
        | card    | when    | do    | target        | keyword  | filter           |
        | Smith   | passive | grant | own-creatures | piercing |                  |
        | Drummer | passive | grant | own-creatures | twice    | keyword piercing |
      And it is North's turn 3, in the battle phase
      And North's field is Lancer, Scout, Smith, Drummer
      When North plays "attack 1 directly"
      And North plays "attack 2 directly"
      Then North can play "attack 1 directly"
      And North cannot play "attack 2 directly", by SHARD-2.7 or SHARD-R34

    @SHARD-R19
    Scenario: A set creature's passive effect starts when it is flipped
      Given it is North's turn 3
      And North's field is Hound, Banner (face-down), Banner (face-down)
      When North plays "flip 2"
      And North plays "begin battle"
      And North plays "attack 1 directly"
      Then South's core is 5800

    @SHARD-R7
    Scenario: A set creature's passive effect starts when an attack turns it up
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Warden (face-down)
      And the cards:
        | name   | guard | effects                                                   |
        | Warden | 1500  | power (when passive, target enemy-creatures, amount -500) |
      When North plays "attack 1 at 1"
      Then North's core is 7700
      And South's field is Warden (defense)

    @SHARD-R19 @SHARD-R33
    Scenario Outline: A set creature's trigger on <when> does not run
      Given the cards:
        | name | effects                                           |
        | Imp  | damage (when <when>, target opponent, amount 300) |
      And it is North's turn 3
      And North's field is Imp (face-down), Imp (face-down)
      And North's hand is Slay
      And North's deck is 3 x Wall
      And South's deck is 3 x Wall
      When North plays "cast Slay on own 2"
      And the player to act plays "end turn" 2 times
      Then South's core is 8000

      Examples:
        | when       |
        | turn-start |
        | turn-end   |
        | any-death  |

    @SHARD-R33
    Scenario: A set creature that an effect destroys is shown, and triggers on its fall
      Given the cards:
        | name | effects                                              |
        | Bomb | damage (when destroyed, target opponent, amount 300) |
      And it is North's turn 3
      And North's field is Bomb (face-down)
      And North's hand is Slay
      When North plays "cast Slay on own 1"
      Then South's core is 7700

    @SHARD-R2
    Scenario: Passive effects on Power leave Guard alone
      Given it is North's turn 3, in the battle phase
      And North's field is Ogre
      And South's field is Hound (defense), Banner, Banner, Banner
      When North plays "attack 1 at 1"
      Then South's dust is Hound
      And North's core is 8000
