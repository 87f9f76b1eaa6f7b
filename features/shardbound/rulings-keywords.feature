Feature: Shardbound: rulings on the keywords of attacks

  Background:
    Given the cards:
      | name  | level | power | guard | element | tags       |
      | Hound | 4     | 1700  | 1000  | Fire    | beast      |
      | Wall  | 2     | 500   | 2000  | Earth   |            |
      | Scout | 3     | 1000  | 800   | Wind    | spy, beast |
      | Ogre  | 5     | 2000  | 1500  | Fire    |            |

  @SHARD-R34 @SHARD-R7
  Rule: Twice, No-attack, Lure and Unyielding

    Background:
      Given the cards:
        | name   | power | guard | keywords   |
        | Twin   | 1000  | 500   | twice      |
        | Statue | 1500  | 500   | no-attack  |
        | Decoy  | 800   | 1800  | lure       |
        | Rock   | 1700  | 1000  | unyielding |

    Scenario: Twice gives two attacks in each turn, and no third
      Given it is North's turn 3, in the battle phase
      And North's field is Twin
      And North's deck is 3 x Wall
      And South's deck is 3 x Wall
      When North plays "attack 1 directly"
      And North plays "attack 1 directly"
      Then South's core is 6000
      And North's field is Twin (attacked, attacked twice)
      And North cannot play "attack 1 directly", by SHARD-2.7 or SHARD-R34
      When the player to act plays "end turn" 2 times
      And North plays "begin battle"
      And North plays "attack 1 directly"
      And North plays "attack 1 directly"
      Then South's core is 4000

    Scenario: A position says how many of the two attacks are spent
      Given it is North's turn 3, in the battle phase
      And North's field is Twin (attacked), Twin (attacked, attacked twice), Hound (attacked)
      Then North can only play "attack 1 directly", "end battle", "end turn"

    Scenario: One of two attacks is enough to forbid a change of position
      Given it is North's turn 3, in the battle phase
      And North's field is Twin
      When North plays "attack 1 directly"
      And North plays "end battle"
      Then North cannot play "switch 1", by SHARD-3.8

    Scenario: No-attack gives no attack, even with Twice
      Given the cards:
        | name | power | keywords         |
        | Torn | 1000  | twice, no-attack |
      And it is North's turn 3, in the battle phase
      And North's field is Statue, Torn
      Then North cannot play "attack 1 directly", by SHARD-R34
      And North cannot play "attack 2 directly", by SHARD-R34

    Scenario: A creature with No-attack still fights when it is attacked
      Given it is North's turn 3, in the battle phase
      And North's field is Scout
      And South's field is Statue
      When North plays "attack 1 at 1"
      Then North's core is 7500
      And North's dust is Scout

    @SHARD-R2
    Scenario: Only creatures with Lure can be attacked, in either position
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Scout, Decoy, Wall (face-down), Decoy (defense)
      Then North can only play "attack 1 at 2", "attack 1 at 4", "end battle", "end turn"
      And North cannot play "attack 1 at 1", by SHARD-R34

    Scenario: Lure ends with its creature, and does not bind its own side
      Given it is North's turn 3, in the battle phase
      And North's field is Hound, Decoy
      And South's field is Scout, Decoy
      When North plays "attack 1 at 2"
      Then North can play "attack 2 at 1"

    @SHARD-R19 @SHARD-R30
    Scenario: A set creature lures nobody
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Scout, Decoy (face-down)
      Then North can play "attack 1 at 1"
      And North does not see Decoy

    Scenario Outline: An Unyielding creature attacks <target> and stands
      Given it is North's turn 3, in the battle phase
      And North's field is Rock
      And South's field is <target>
      When North plays "attack 1 at 1"
      Then North's field is Rock
      And North's core is <core>
      And South's field is <left>

      Examples:
        | target | core | left  |
        | Ogre   | 7700 | Ogre  |
        | Hound  | 8000 | empty |
        | Rock   | 8000 | Rock  |

    Scenario Outline: An Unyielding creature in <position> position stands, and the damage stays
      Given the cards:
        | name   | power | keywords |
        | Lancer | 2000  | piercing |
      And it is North's turn 3, in the battle phase
      And North's field is Lancer
      And South's field is Rock (<position>)
      When North plays "attack 1 at 1"
      Then South's field is Rock (<after>)
      And South's core is <core>

      Examples:
        | position  | after   | core |
        | attack    | attack  | 7700 |
        | defense   | defense | 7000 |
        | face-down | defense | 7000 |

    Scenario: An effect destroys an Unyielding creature
      Given the cards:
        | name | kind  | effects                   |
        | Slay | spell | destroy (target creature) |
      And it is North's turn 3
      And North's hand is Slay
      And South's field is Rock
      When North plays "cast Slay on enemy 1"
      Then South's dust is Rock

    Scenario: A stopped attack is spent, and flips nothing
      Given the cards:
        | name | kind | trigger      | effects                       |
        | Halt | trap | enemy-attack | stop-attack (target intruder) |
      And it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Scout (face-down)
      And South's traps are Halt
      When North plays "attack 1 at 1"
      And South plays "spring 1"
      Then South's field is Scout (face-down)
      And North's field is Hound (attacked)
      And North cannot play "attack 1 at 1", by SHARD-2.7 or SHARD-R7 or SHARD-R34

    Scenario: A stopped attack leaves the second of two
      Given the cards:
        | name | kind | trigger      | effects                       |
        | Halt | trap | enemy-attack | stop-attack (target intruder) |
      And it is North's turn 3, in the battle phase
      And North's field is Twin
      And South's traps are Halt
      When North plays "attack 1 directly"
      And South plays "spring 1"
      And North plays "attack 1 directly"
      Then South's core is 7000
      And North cannot play "attack 1 directly", by SHARD-2.7 or SHARD-R34

    @SHARD-R32
    Scenario: A given keyword works as a printed one
      Given the cards:
        | name | kind  | effects                                       |
        | Maul | spell | grant (target own-creature, keyword crushing) |
      And it is North's turn 3
      And North's hand is Maul
      And North's field is Hound
      And South's field is Wall (defense)
      When North plays "cast Maul on own 1"
      And North plays "begin battle"
      And North plays "attack 1 at 1"
      Then South's dust is Wall
