@written
Feature: Shardbound: springing traps

  Background:
    Given the cards:
      | name  | power | guard |
      | Hound | 1700  | 1000  |
      | Wall  | 500   | 2000  |
      | Scout | 1000  | 800   |
      | Ogre  | 2000  | 1500  |

  @SHARD-6.6
  Rule: The owner's choice

    Background:
      Given the cards:
        | name   | kind | trigger      | effects                              |
        | Pit    | trap | enemy-attack | destroy (target intruder)            |
        | Thorns | trap | enemy-attack | damage (target opponent, amount 400) |
        | Snare  | trap | enemy-summon | destroy (target intruder)            |
        | Alarm  | trap | enemy-summon | damage (target opponent, amount 400) |
        | Ambush | trap | enemy-attack | destroy (target enemy-creature)      |

    @SHARD-R7:trap-before-fight
    Scenario: The attack waits for the answer
      Given it is North's turn 3, in the battle phase
      And North's field is Hound, Scout
      And South's traps are Pit
      When North plays "attack 1 directly"
      Then South must act
      And nothing else changed
      And South can only play "spring 1", "decline"
      And North cannot play "attack 2 directly", by SHARD-6.6 or SHARD-2.3
      And North cannot play "end turn", by SHARD-6.6 or SHARD-2.3
      And North cannot play "decline", by SHARD-6.6 or SHARD-2.3
      And South cannot play "end turn", by SHARD-6.6 or SHARD-2.3

    @SHARD-R7:attacker-leaves @SHARD-R7:trap-before-fight
    Scenario: Springing the trap
      Given it is North's turn 3, in the battle phase
      And North's field is Scout, Hound
      And South's traps are Pit
      When North plays "attack 2 directly"
      And South plays "spring 1"
      Then North's field is Scout
      And North's dust is Hound
      And South's traps are empty
      And South's dust is Pit
      And North must act
      And nothing else changed

    Scenario: Declining keeps the trap for the next attack
      Given it is South's turn 4, in the battle phase
      And South's field is Hound, Scout
      And North's traps are Pit
      When South plays "attack 1 directly"
      And North plays "decline"
      Then North's core is 6300
      And South must act
      And nothing else changed
      When South plays "attack 2 directly"
      Then North can play "spring 1"

    Scenario: Declining lets a summon stand
      Given it is North's turn 3, in the build phase
      And North's hand is Hound
      And South's traps are Snare
      When North plays "summon Hound"
      And South plays "decline"
      Then North's field has 1 of Hound
      And North's hand is empty
      And North must act
      And nothing else changed

    Scenario: No trap springs without its condition
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And North's traps are Thorns
      And South's traps are Pit
      Then South cannot play "spring 1", by SHARD-6.6 or SHARD-2.3
      And North cannot play "spring 1", by SHARD-6.6 or SHARD-2.3
      And North cannot play "decline", by SHARD-6.6 or SHARD-2.3

    Scenario: The owner picks which of two traps springs
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are Pit, Thorns
      When North plays "attack 1 directly"
      And South plays "spring 2"
      And South plays "decline", if it is listed
      Then North's core is 7600
      And North's field is Hound
      And South's traps are Pit
      And South's dust is Thorns

    Scenario: Of two copies, the chosen one springs
      Given it is South's turn 4, in the battle phase
      And South's field is Hound
      And North's traps are Thorns, Thorns
      When South plays "attack 1 directly"
      And North plays "spring 2"
      And North plays "decline", if it is listed
      Then South's core is 7600
      And North's traps are Thorns
      And North's dust is Thorns

    Scenario: A declined trap does nothing, and the fight takes place
      Given it is North's turn 3, in the battle phase
      And North's field is Wall, Hound
      And South's field is Ogre, Scout
      And South's traps are Thorns
      When North plays "attack 2 at 2"
      And South plays "decline"
      Then South's field is Ogre
      And South's dust is Scout
      And South's core is 7300
      And North must act
      And nothing else changed

    Scenario: A sprung trap is used up
      Given it is North's turn 3, in the battle phase
      And North's field is Hound, Scout
      And South's traps are Thorns
      When North plays "attack 1 directly"
      And South plays "spring 1"
      And North plays "attack 2 directly"
      Then North must act
      And North's core is 7600

    Scenario: Each attack of a turn can spring a trap
      Given it is North's turn 3, in the battle phase
      And North's field is Hound, Scout
      And South's traps are Thorns, Thorns
      When North plays "attack 1 directly"
      And South plays "spring 1"
      And South plays "decline", if it is listed
      And North plays "attack 2 directly"
      And South plays "spring 2"
      Then North's core is 7200

    Scenario: A summon and an attack of one turn can each spring a trap
      Given it is North's turn 3, in the build phase
      And North's hand is Scout
      And North's field is Hound
      And South's traps are Alarm, Thorns
      When North plays "summon Scout"
      And South plays "spring 1"
      And South plays "decline", if it is listed
      And North plays "begin battle"
      And North plays "attack 1 directly"
      And South plays "spring 2"
      Then North's core is 7200

    Scenario: A declined summon trap is offered again on a later turn
      Given it is North's turn 3, in the build phase
      And North's hand is Hound, Scout
      And North's deck is Wall
      And South's deck is Ogre
      And South's traps are Snare
      When North plays "summon Hound"
      And South plays "decline"
      Then South cannot play "spring 1", by SHARD-6.6 or SHARD-2.3
      When North plays "end turn"
      And South plays "end turn"
      And North plays "summon Scout"
      And South plays "spring 1"
      Then North's field has 1 of Hound
      And North's dust is Scout

    Scenario: A trap in the last place springs
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are _, _, _, _, Thorns
      When North plays "attack 1 directly"
      And South plays "spring 5"
      Then North's core is 7600
      And South's traps are empty

    Scenario: A trap in the hand or the Dust does not spring
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's hand is Pit
      And South's dust is Pit
      When North plays "attack 1 directly"
      Then South's core is 6300
      And North must act
      And nothing else changed

    Scenario: The owner chooses a trap's target
      Given it is North's turn 3, in the battle phase
      And North's field is Hound, Scout, Ogre
      And South's traps are Ambush
      When North plays "attack 1 directly"
      Then North cannot play "spring 1 on enemy 3", by SHARD-6.6 or SHARD-2.3
      When South plays "spring 1 on enemy 3"
      Then North's field is Hound, Scout
      And North's dust is Ogre

    @SHARD-R7:attacker-leaves @SHARD-R7:trap-before-fight
    Scenario: A trap that destroys the attacker of a creature does that and no more
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Scout
      And South's traps are Pit
      When North plays "attack 1 at 1"
      And South plays "spring 1"
      Then North's field is empty
      And North's dust is Hound
      And South's traps are empty
      And South's dust is Pit
      And nothing else changed

  @SHARD-6.7
  Rule: What sets off a trap

    Background:
      Given the cards:
        | name     | level | power | guard | keywords | effects                              |
        | Sparker  | 1     | 900   | 600   |          | damage (target opponent, amount 300) |
        | Lancer   | 1     | 1600  | 800   | piercing |                                      |
        | Assassin | 1     | 1100  | 500   |          | destroy (target enemy-creature)      |
        | Giant    | 8     | 3000  | 2600  |          |                                      |
      And the cards:
        | name | kind   | power | guard | recipe   |
        | Blob | fusion | 2200  | 2200  | any, any |
      And the cards:
        | name     | kind  | trigger      | min power | effects                              |
        | Bolt     | spell |              |           | damage (target opponent, amount 600) |
        | Pit      | trap  | enemy-attack |           | destroy (target intruder)            |
        | Thorns   | trap  | enemy-attack |           | damage (target opponent, amount 400) |
        | Deadfall | trap  | enemy-attack | 1700      | destroy (target intruder)            |
        | Snare    | trap  | enemy-summon |           | destroy (target intruder)            |
        | Net      | trap  | enemy-summon | 1700      | destroy (target intruder)            |

    Scenario: An attack offers only the attack traps
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Wall
      And South's traps are Snare, Pit, _, Thorns
      When North plays "attack 1 at 1"
      Then South can only play "spring 2", "spring 4", "decline"
      And South cannot play "spring 1", by SHARD-6.7 or SHARD-6.6
      And South cannot play "spring 3", by SHARD-6.6 or SHARD-6.7
      And South cannot play "spring 5", by SHARD-6.6 or SHARD-6.7

    Scenario: A summon offers only the summon traps
      Given it is South's turn 4, in the build phase
      And South's hand is Hound
      And North's traps are Snare, Pit
      When South plays "summon Hound"
      Then North can only play "spring 1", "decline"
      And North cannot play "spring 2", by SHARD-6.7 or SHARD-6.6
      When North plays "spring 1"
      Then South's field is empty
      And South's hand is empty
      And South's dust is Hound
      And North's traps are _, Pit
      And North's dust is Snare
      And nothing else changed

    @SHARD-R19:asked-if-able
    Scenario: A summon trap lets an attack pass
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are Snare
      When North plays "attack 1 directly"
      Then South's core is 6300
      And North must act
      And nothing else changed

    Scenario: A Binder's own traps ignore their summon and attack
      Given it is North's turn 3, in the build phase
      And North's hand is Scout
      And North's field is Hound
      And North's traps are Snare, Pit
      When North plays "summon Scout"
      And North plays "begin battle"
      And North plays "attack 1 directly"
      Then South's core is 6300
      And North's traps are Snare, Pit
      And North can play "end battle"

    Scenario: A spell, a set trap and a position change set off nothing
      Given it is North's turn 3, in the build phase
      And North's hand is Bolt, Thorns
      And North's field is Wall (defense)
      And South's traps are Snare, Pit
      When North plays "cast Bolt"
      And North plays "set Thorns"
      And North plays "switch 1"
      Then North must act

    @SHARD-R19:asked-if-able
    Scenario Outline: A trap for 1700 or more, against <attacker>
      Given it is North's turn 3, in the battle phase
      And North's field is <attacker>
      And South's traps are Deadfall
      When North plays "attack 1 directly"
      Then <player> must act

      Examples:
        | attacker                | player |
        | Hound                   | South  |
        | Hound (power change -1) | North  |
        | Ogre                    | South  |
        | Scout                   | North  |
        | Scout (turn change 700) | South  |

    @SHARD-R19:asked-if-able
    Scenario Outline: A trap for 1700 or more, against a summon of <power>
      Given the cards:
        | name     | power   | guard |
        | Newcomer | <power> | 2000  |
      And it is North's turn 3, in the build phase
      And North's hand is Newcomer
      And North's field is Ogre
      And South's traps are Net
      When North plays "summon Newcomer"
      Then <player> must act

      Examples:
        | power | player |
        | 1699  | North  |
        | 1700  | South  |

    Scenario Outline: An attack by <attacker> on <target> sets off an attack trap
      Given it is South's turn 4, in the battle phase
      And South's field is <attacker>
      And North's field is <target>
      And North's traps are Thorns
      When South plays "attack 1 at 1"
      Then North can play "spring 1"

      Examples:
        | attacker | target           |
        | Hound    | Scout            |
        | Hound    | Wall (defense)   |
        | Hound    | Wall (face-down) |
        | Blob     | Scout            |
        | Lancer   | Wall (defense)   |

    Scenario: A summon sets off a summon trap
      Given it is North's turn 3, in the build phase
      And North's hand is Hound
      And South's traps are Snare
      When North plays "summon Hound"
      Then South can play "spring 1"

    Scenario: A summon for sacrifices sets off a summon trap
      Given it is North's turn 3, in the build phase
      And North's hand is Giant
      And North's field is Scout, Hound, Wall
      And South's traps are Snare
      When North plays "summon Giant sacrificing 1", if it is listed
      And North plays "summon Giant sacrificing 1 2", if it is listed
      And North plays "summon Giant sacrificing 1 2 3", if it is listed
      And South plays "spring 1"
      Then North's dust has 1 of Giant

    @SHARD-R3:creature-in-end
    Scenario: A summon in End sets off a summon trap
      Given it is North's turn 3, in the end phase
      And North's hand is Hound
      And South's traps are Snare
      When North plays "summon Hound"
      Then South can play "spring 1"

    Scenario: A creature with an On summon sets off a summon trap
      Given it is North's turn 3, in the build phase
      And North's hand is Sparker
      And South's traps are Snare
      When North plays "summon Sparker"
      Then South can play "spring 1"

    Scenario: So does one whose On summon chooses a target
      Given it is North's turn 3, in the build phase
      And North's hand is Assassin
      And South's field is Hound, Wall
      And South's traps are Snare
      When North plays "summon Assassin"
      And North plays "choose enemy 1", if it is listed
      And South plays "spring 1"
      Then North's dust is Assassin

    @SHARD-R19:asked-if-able
    Scenario: An attack trap lets a summon pass
      Given it is North's turn 3, in the build phase
      And North's hand is Hound
      And South's traps are Pit
      When North plays "summon Hound"
      Then North must act
      When North plays "begin battle"
      Then North must act

    Scenario: A creature turned up by an attack is not summoned
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And North's traps are Snare
      And South's field is Wall (face-down)
      When North plays "attack 1 at 1"
      Then North's core is 7700
      And North can only play "end battle", "end turn"

    Scenario Outline: <trap> cannot spring, since its condition is not met
      Given it is North's turn 3, in the battle phase
      And North's field is Scout
      And South's traps are <trap>
      When North plays "attack 1 directly"
      And South plays "spring 1", if it is listed
      And South plays "decline", if it is listed
      Then North's field is Scout
      And South's core is 7000
      And South's traps are <trap>

      Examples:
        | trap     |
        | Snare    |
        | Deadfall |
