Feature: Shardbound: rulings on attacks

  Background:
    Given the cards:
      | name  | power | guard |
      | Hound | 1700  | 1000  |
      | Wall  | 500   | 2000  |
      | Scout | 1000  | 800   |
      | Ogre  | 2000  | 1500  |
      | Wisp  | 0     | 0     |
      | Rival | 1700  | 1900  |

  @SHARD-R7
  Rule: The steps of an attack

    Background:
      Given the cards:
        | name     | power | guard | effects                              |
        | Assassin | 1100  | 500   | destroy (target enemy-creature)      |
        | Sparker  | 900   | 600   | damage (target opponent, amount 300) |
      And the cards:
        | name     | kind | trigger      | effects                                                     |
        | Pit      | trap | enemy-attack | destroy (target intruder)                                   |
        | Thorns   | trap | enemy-attack | damage (target opponent, amount 400)                        |
        | Roots    | trap | enemy-attack | to-defense (target intruder)                                |
        | Bog      | trap | enemy-attack | power (target intruder, amount -1000)                       |
        | Catapult | trap | enemy-attack | return (target intruder)                                    |
        | Resolve  | trap | enemy-attack | power (target own-creature, amount 700, this turn)          |
        | Retreat  | trap | enemy-attack | return (target own-creature)                                |
        | Duck     | trap | enemy-attack | to-defense (target own-creatures)                           |
        | Stand    | trap | enemy-attack | to-attack (target own-creatures)                            |
        | Rites    | trap | enemy-attack | revive (target strongest)                                   |
        | Ambush   | trap | enemy-attack | destroy (target enemy-creature)                             |
        | Snare    | trap | enemy-summon | destroy (target intruder)                                   |
        | Purge    | trap | enemy-summon | revive (target strongest), destroy (target enemy-creatures) |
        | Vigil    | trap | enemy-summon | revive (target strongest)                                   |

    @SHARD-R19
    Scenario: The trap comes before the flip
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Wall (face-down)
      And South's traps are Thorns
      When North plays "attack 1 at 1"
      Then South's field is Wall (face-down)
      And North's field is Hound (attacked)
      And North does not see Wall
      When South plays "spring 1"
      Then South's field is Wall (defense)
      And North's core is 7300
      And South's traps are empty
      And South's dust is Thorns
      And nothing else changed

    Scenario: A trap that weakens the attacker turns the fight
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Scout
      And South's traps are Bog
      When North plays "attack 1 at 1"
      And South plays "spring 1"
      Then North's field is empty
      And North's dust is Hound
      And North's core is 7700
      And South's traps are empty
      And South's dust is Bog
      And nothing else changed

    Scenario: A trap that raises the target turns the fight
      Given it is South's turn 4, in the battle phase
      And South's field is Hound
      And North's field is Wall, Rival
      And North's traps are Resolve
      When South plays "attack 1 at 2"
      Then North can only play "spring 1 on own 1", "spring 1 on own 2", "decline"
      When North plays "spring 1 on own 2"
      Then North's field is Wall, Rival (turn change 700)
      And South's field is empty
      And South's dust is Hound
      And South's core is 7300
      And North's traps are empty
      And North's dust is Resolve
      And nothing else changed

    Scenario: A weakened direct attack still lands
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are Bog
      When North plays "attack 1 directly"
      And South plays "spring 1"
      Then South's core is 7300
      And North's field is Hound (power change -1000)
      And South's traps are empty
      And South's dust is Bog
      And nothing else changed

    Scenario: A destroyed attacker flips nothing
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Wall (face-down)
      And South's traps are Pit
      When North plays "attack 1 at 1"
      And South plays "spring 1"
      Then North's field is empty
      And North's dust is Hound
      And South's traps are empty
      And South's dust is Pit
      And nothing else changed

    Scenario: A returned attacker does no damage
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are Catapult
      When North plays "attack 1 directly"
      And South plays "spring 1"
      Then North's field is empty
      And North's hand is Hound
      And South's traps are empty
      And South's dust is Catapult
      And nothing else changed

    @SHARD-R6:forced-has-no-limit
    Scenario: An attacker forced into defense has spent its attack
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Scout (face-down)
      And South's traps are Roots
      When North plays "attack 1 at 1"
      And South plays "spring 1"
      Then North's field is Hound (defense, attacked)
      And South's traps are empty
      And South's dust is Roots
      And nothing else changed
      When North plays "end battle"
      Then North cannot play "switch 1", by SHARD-3.8

    Scenario: A target that leaves ends the attack
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Scout
      And South's traps are Retreat
      When North plays "attack 1 at 1"
      And South plays "spring 1 on own 1"
      Then South's field is empty
      And South's hand is Scout
      And South's traps are empty
      And South's dust is Retreat
      And nothing else changed
      And North cannot play "attack 1 directly", by SHARD-2.7 or SHARD-R7

    Scenario: The fight goes on when a neighbour of the target leaves
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Wall, Scout
      And South's traps are Retreat
      When North plays "attack 1 at 2"
      And South plays "spring 1 on own 1"
      Then South's field is empty
      And South's hand is Wall
      And South's core is 7300
      And South's traps are empty
      And South's dust is Retreat, Scout, in any order
      And nothing else changed

    Scenario: The fight goes on when a neighbour of the attacker leaves
      Given it is North's turn 3, in the battle phase
      And North's field is Ogre, Hound
      And South's traps are Ambush
      When North plays "attack 2 directly"
      And South plays "spring 1 on enemy 1"
      Then North's field is _, Hound
      And North's dust is Ogre
      And South's core is 6300
      And South's traps are empty
      And South's dust is Ambush
      And nothing else changed

    Scenario: A target forced into defense blocks with its Guard
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Wall
      And South's traps are Duck
      When North plays "attack 1 at 1"
      And South plays "spring 1"
      Then South's field is Wall (defense)
      And North's core is 7700
      And South's traps are empty
      And South's dust is Duck
      And nothing else changed

    @SHARD-R12:set-in-group @SHARD-R12:set-power
    Scenario: A target forced into attack position fights with its Power
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Ogre (face-down)
      And South's traps are Stand
      When North plays "attack 1 at 1"
      And South plays "spring 1"
      Then South's field is Ogre
      And North's field is empty
      And North's dust is Hound
      And North's core is 7700
      And South's traps are empty
      And South's dust is Stand
      And nothing else changed

    @SHARD-R14
    Scenario: A creature that arrives stops a direct attack
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's dust is Scout
      And South's traps are Rites
      When North plays "attack 1 directly"
      Then South can only play "spring 1 for Scout", "decline"
      When South plays "spring 1 for Scout"
      Then South's field is Scout
      And South's traps are empty
      And South's dust is Rites
      And nothing else changed
      And North can only play "end battle", "end turn"

    @SHARD-R14
    Scenario: A creature that arrives does not stop an attack on another
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is _, Scout
      And South's dust is Ogre
      And South's traps are Rites
      When North plays "attack 1 at 2"
      And South plays "spring 1 for Ogre"
      Then South's field is Ogre
      And South's core is 7300
      And South's traps are empty
      And South's dust is Rites, Scout, in any order
      And nothing else changed

    Scenario: A blocked direct attack is not made again at the newcomer
      Given it is South's turn 4, in the battle phase
      And South's field is Hound, Ogre
      And North's dust is Scout
      And North's traps are Rites
      When South plays "attack 1 directly"
      And North plays "spring 1 for Scout"
      Then South cannot play "attack 1 at 1", by SHARD-2.7 or SHARD-R7
      And South can play "attack 2 at 1"

    @SHARD-R5:after-return @SHARD-R5:after-summon @SHARD-R9 @SHARD-R14
    Scenario: A newcomer in the attacker's place does not carry on its attack
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And North's traps are Vigil
      And South's field is Scout
      And South's dust is Assassin
      And South's traps are Rites
      When North plays "attack 1 at 1"
      And South plays "spring 1 for Assassin"
      Then North's field is empty
      When North plays "spring 1 for Hound"
      Then North's field is Hound (arrived, not attacked)
      And South's field is Scout, Assassin
      And South's core is 8000
      And North can play "attack 1 at 1"

    @SHARD-R9 @SHARD-R14 @SHARD-R22
    Scenario: A newcomer in the target's place is not the target
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And North's dust is Wisp
      And North's traps are Purge
      And South's field is Wall
      And South's dust is Scout
      And South's traps are Rites, Vigil
      When North plays "attack 1 at 1"
      And South plays "spring 1 for Scout"
      And North plays "spring 1 for Wisp"
      Then South's field is empty
      When South plays "spring 2 for Scout"
      Then South's field is Scout
      And South's core is 8000
      And North's field is Hound (attacked), Wisp
      And North must act

    @SHARD-R9 @SHARD-R14
    Scenario: A direct attack lands if its way is cleared again
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And North's traps are Snare
      And South's dust is Scout
      And South's traps are Rites
      When North plays "attack 1 directly"
      And South plays "spring 1 for Scout"
      And North plays "spring 1"
      Then South's core is 6300
      And North's traps are empty
      And North's dust is Snare
      And South's traps are empty
      And South's dust is Scout, Rites, in any order
      And nothing else changed

    Scenario: The loser of a lethal fight still falls
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Scout
      And South's core is 700
      When North plays "attack 1 at 1"
      Then South's core is 0
      And South's field is empty
      And South's dust is Scout
      And North wins, by SHARD-1.2
      And nothing else changed

    Scenario: An attacker that costs its owner the duel still falls
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And North's core is 300
      And South's field is Ogre
      When North plays "attack 1 at 1"
      Then North's core is 0
      And North's field is empty
      And North's dust is Hound
      And South wins, by SHARD-1.2
      And nothing else changed

    @SHARD-R9:return-fires
    Scenario: A trap whose summon wins the duel leaves no fight
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And North's core is 300
      And South's field is Scout
      And South's dust is Sparker
      And South's traps are Rites
      When North plays "attack 1 at 1"
      And South plays "spring 1 for Sparker"
      Then South wins, by SHARD-1.2
      And South's core is 8000

  @SHARD-R11
  Rule: Half the Guard for the whole fight

    Background:
      Given the cards:
        | name       | power | guard | keywords           |
        | Mauler     | 1500  | 1100  | crushing           |
        | Juggernaut | 1800  | 1200  | piercing, crushing |

    Scenario Outline: Piercing and Crushing 1800 against a Guard of <guard>
      Given the cards:
        | name   | power | guard   |
        | Target | 100   | <guard> |
      And it is North's turn 3, in the battle phase
      And North's field is Juggernaut
      And South's field is Target (defense)
      When North plays "attack 1 at 1"
      Then South's field is empty
      And South's dust is Target
      And South's core is <core>
      And nothing else changed

      Examples:
        | guard | core |
        | 1     | 6200 |
        | 2000  | 7200 |
        | 2001  | 7200 |
        | 3599  | 7999 |

    Scenario Outline: Crushing 1500 fails against a Guard of <guard>
      Given the cards:
        | name   | power | guard   |
        | Target | 100   | <guard> |
      And it is South's turn 4, in the battle phase
      And South's field is Mauler
      And North's field is Target (defense)
      When South plays "attack 1 at 1"
      Then South's core is <core>
      And nothing else changed

      Examples:
        | guard | core |
        | 3002  | 7999 |
        | 3003  | 7999 |
        | 4000  | 7500 |

    Scenario: The preview halves it too
      Given it is North's turn 3, in the battle phase
      And North's field is Juggernaut
      And South's field is Wall (defense)
      Then North's preview of "attack 1 at 1" is:
        | target falls | attacker owner damage | target owner damage | rule      |
        | yes          | 0                     | 800                 | SHARD-4.6 |
