@written
Feature: Shardbound: the Battle phase

  Background:
    Given the cards:
      | name         | power | guard |
      | Hound        | 1700  | 1000  |
      | Wall         | 500   | 2000  |
      | Scout        | 1000  | 800   |
      | Ogre         | 2000  | 1500  |
      | Wisp         | 0     | 0     |
      | Pebble 1..70 | 100   | 100   |

  @SHARD-2.7
  Rule: One attack for each creature

    Background:
      Given the cards:
        | name   | power | guard | keywords |
        | Mauler | 1500  | 1100  | crushing |
        | Lancer | 1600  | 800   | piercing |
      And the cards:
        | name | kind   | power | guard | recipe   |
        | Blob | fusion | 2200  | 2200  | any, any |
      And the cards:
        | name   | kind | trigger      | effects                              |
        | Thorns | trap | enemy-attack | damage (target opponent, amount 400) |

    Scenario: A second attack is refused
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      When North plays "attack 1 directly"
      Then South's core is 6300
      And North's field is Hound (attacked)
      And nothing else changed
      And North cannot play "attack 1 directly", by SHARD-2.7

    Scenario: Each creature has its own attack, in any order
      Given it is North's turn 3, in the battle phase
      And North's field is Hound, Scout
      When North plays "attack 2 directly"
      Then North can only play "attack 1 directly", "end battle", "end turn"
      When North plays "attack 1 directly"
      Then South's core is 5300
      And North can only play "end battle", "end turn"

    Scenario: Every attacker may pick any target
      Given it is South's turn 4, in the battle phase
      And South's field is Hound, Wall (defense), Scout
      And North's field is Ogre, _, Wisp (face-down)
      Then South can only play "attack 1 at 1", "attack 1 at 3", "attack 3 at 1", "attack 3 at 3", "end battle", "end turn"
      And South cannot play "attack 1 at 2", by SHARD-2.7 or SHARD-4.1
      And South cannot play "attack 1 at 4", by SHARD-2.7 or SHARD-4.1
      And South cannot play "attack 4 at 1", by SHARD-2.7 or SHARD-4.1

    Scenario: Nobody has to attack
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      When North plays "end battle"
      Then it is North's turn 3, in the end phase
      And nothing else changed

    Scenario Outline: No attack in the <phase> phase
      Given it is North's turn 3, in the <phase> phase
      And North's field is Hound
      Then North cannot play "attack 1 directly", by SHARD-2.7 or SHARD-2.3

      Examples:
        | phase |
        | build |
        | end   |

    Scenario: The attack comes back on the owner's next turn
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And North's deck is Scout
      And South's deck is Wall
      When North plays "attack 1 directly"
      And North plays "end turn"
      And South plays "end turn"
      And North plays "begin battle"
      And North plays "attack 1 directly"
      Then South's core is 4600

    Scenario Outline: No second attack after one on <target>
      Given it is South's turn 4, in the battle phase
      And South's field is Hound
      And North's field is <target>, Wisp
      When South plays "attack 1 at 1"
      Then South cannot play "attack 1 at 2", by SHARD-2.7
      And South can only play "end battle", "end turn"

      Examples:
        | target            |
        | Scout             |
        | Scout (defense)   |
        | Scout (face-down) |
        | Wall (defense)    |
        | Wall (face-down)  |

    Scenario: A tie with a Guard spends the attack
      Given it is North's turn 3, in the battle phase
      And North's field is Ogre
      And South's field is Wall (defense)
      When North plays "attack 1 at 1"
      Then North cannot play "attack 1 at 1", by SHARD-2.7

    Scenario Outline: Clearing the field earns <attacker> no direct attack
      Given it is North's turn 3, in the battle phase
      And North's field is <attacker>
      And South's field is Scout (defense)
      When North plays "attack 1 at 1"
      Then North cannot play "attack 1 directly", by SHARD-2.7

      Examples:
        | attacker |
        | Hound    |
        | Lancer   |
        | Mauler   |
        | Blob     |

    Scenario Outline: The attack is spent after "<answer>"
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are Thorns
      When North plays "attack 1 directly"
      And South plays "<answer>"
      Then North cannot play "attack 1 directly", by SHARD-2.7

      Examples:
        | answer  |
        | decline |

      @SHARD-R7:goes-on
      Examples:
        | answer   |
        | spring 1 |

    Scenario: Copies of a card each have an attack
      Given it is South's turn 4, in the battle phase
      And South's field is 3 x Scout
      When South plays "attack 2 directly"
      And South plays "attack 3 directly"
      And South plays "attack 1 directly"
      Then North's core is 5000

    Scenario: A fallen attacker does not end the battle
      Given it is North's turn 3, in the battle phase
      And North's field is Scout, Ogre
      And South's field is Hound
      When North plays "attack 1 at 1"
      And North plays "attack 2 at 1"
      Then South's field is empty
      And North's core is 7300
      And South's core is 7700

    @SHARD-R2:five-places
    Scenario: The last places attack and are attacked
      Given it is North's turn 3, in the battle phase
      And North's field is _, _, _, _, Hound
      And South's field is _, _, _, _, Scout
      When North plays "attack 5 at 5"
      Then South's field is empty
      And South's core is 7300

    Scenario Outline: No attack on a creature in the <phase> phase
      Given it is South's turn 4, in the <phase> phase
      And South's field is Hound
      And North's field is Scout
      Then South cannot play "attack 1 at 1", by SHARD-2.7 or SHARD-2.3

      Examples:
        | phase |
        | build |
        | end   |

    Scenario: No attack in the opponent's Battle
      Given it is North's turn 3, in the battle phase
      And North's field is Scout
      And South's field is Hound
      Then South cannot play "attack 1 at 1", by SHARD-2.7 or SHARD-2.3

    Scenario: South's attack comes back too, and an unused one is not saved up
      Given it is South's turn 4, in the battle phase
      And South's field is Hound, Scout
      And North's deck is Wisp
      And South's deck is Wall
      When South plays "attack 1 directly"
      And South plays "end turn"
      And North plays "end turn"
      And South plays "begin battle"
      And South plays "attack 1 directly"
      And South plays "attack 2 directly"
      Then North's core is 3600
      And South can only play "end battle", "end turn"

    Scenario: The attack comes back after a turn that ended with a discard
      Given it is North's turn 3, in the end phase
      And North's field is Hound (attacked)
      And North's hand is Pebble 1..7
      And North's deck is Scout
      And South's deck is Wall
      When North plays "end turn"
      And North plays "discard Pebble 1"
      And South plays "end turn"
      And North plays "begin battle"
      Then North can play "attack 1 directly"

    @SHARD-R4:attack-position @SHARD-R5:after-flip @SHARD-R5:after-summon @SHARD-R5:after-switch
    Scenario Outline: A creature attacks after "<action>"
      Given it is North's turn 3, in the build phase
      And North's hand is <hand>
      And North's field is <field>
      When North plays "<action>"
      And North plays "begin battle"
      And North plays "attack 1 directly"
      Then South's core is 6300

      Examples:
        | action       | hand  | field             |
        | summon Hound | Hound | empty             |
        | flip 1       | empty | Hound (face-down) |
        | switch 1     | empty | Hound (defense)   |

    Scenario: A creature attacks on the turn after it was switched
      Given it is North's turn 3, in the build phase
      And North's field is Hound (defense)
      And North's deck is Scout
      And South's deck is Wall
      When North plays "switch 1"
      And North plays "end turn"
      And South plays "end turn"
      And North plays "begin battle"
      And North plays "attack 1 directly"
      Then South's core is 6300

  @SHARD-2.8
  Rule: No cards in Battle

    Background:
      Given the cards:
        | name  | level | power | guard |
        | Giant | 8     | 3000  | 2600  |
      And the cards:
        | name | kind  | trigger      | effects                              |
        | Bolt | spell |              | damage (target opponent, amount 600) |
        | Pit  | trap  | enemy-attack | destroy (target intruder)            |

    Scenario: The hand is closed during Battle
      Given it is North's turn 3, in the battle phase
      And North's hand is Hound, Bolt, Pit
      Then North cannot play "summon Hound", by SHARD-2.8
      And North cannot play "set Hound", by SHARD-2.8
      And North cannot play "set Pit", by SHARD-2.8
      And North cannot play "cast Bolt", by SHARD-2.8 or SHARD-6.1
      And North can only play "end battle", "end turn"

    Scenario: A set trap still springs
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are Pit
      When North plays "attack 1 directly"
      Then South can play "spring 1"

    Scenario: No creature is played before or after an attack
      Given it is South's turn 4, in the battle phase
      And South's hand is Wall
      And South's field is Hound
      Then South cannot play "summon Wall", by SHARD-2.8
      And South cannot play "set Wall", by SHARD-2.8
      When South plays "attack 1 directly"
      Then South cannot play "summon Wall", by SHARD-2.8
      And South cannot play "set Wall", by SHARD-2.8

    Scenario: No creature is played for sacrifices
      Given it is North's turn 3, in the battle phase
      And North's hand is Giant
      And North's field is Scout, Hound
      Then North cannot play "summon Giant sacrificing 1", by SHARD-2.8 or SHARD-3.2
      And North cannot play "summon Giant sacrificing 1 2", by SHARD-2.8 or SHARD-3.2

    Scenario: The attacked Binder plays no card either
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's hand is Wall, Pit
      And South's traps are Pit
      When North plays "attack 1 directly"
      Then South cannot play "set Wall", by SHARD-2.8 or SHARD-2.6 or SHARD-2.3 or SHARD-6.6
      And South cannot play "set Pit", by SHARD-2.8 or SHARD-2.6 or SHARD-2.3 or SHARD-6.6

  @SHARD-2.9
  Rule: No attacks on turn 1

    Background:
      Given the cards:
        | name   | power | guard | keywords |
        | Lancer | 1600  | 800   | piercing |
      And the cards:
        | name | kind   | power | guard | recipe   |
        | Blob | fusion | 2200  | 2200  | any, any |

    @SHARD-R26:first-battle
    Scenario: Turn 1 allows no attack of either kind
      Given it is North's turn 1, in the battle phase
      And North's field is Hound
      And South's field is Scout
      Then North cannot play "attack 1 at 1", by SHARD-2.9
      And North can only play "end battle", "end turn"

    @SHARD-R26:first-battle
    Scenario: South cannot attack directly when South goes first
      Given it is South's turn 1, in the battle phase
      And South's field is Hound
      Then South cannot play "attack 1 directly", by SHARD-2.9

    Scenario: The second Binder may attack on turn 2
      Given it is South's turn 2, in the battle phase
      And South's field is Hound
      When South plays "attack 1 directly"
      Then North's core is 6300
      And nothing else changed

    Scenario Outline: <creature> does not attack on turn 1
      Given it is North's turn 1, in the build phase
      And North's field is <creature>
      When North plays "begin battle", if it is listed
      Then North cannot play "attack 1 directly", by SHARD-2.9

      Examples:
        | creature |
        | Lancer   |
        | Blob     |

    Scenario: Nor does a creature summoned on turn 1
      Given it is North's turn 1, in the build phase
      And North's hand is Hound
      When North plays "summon Hound"
      And North plays "begin battle", if it is listed
      Then North cannot play "attack 1 directly", by SHARD-2.9 or SHARD-3.4 or SHARD-R5

    Scenario: No creature is attacked on turn 1, whether or not it has a Battle phase
      Given it is South's turn 1, in the build phase
      And South's field is Hound
      And North's field is Scout
      When South plays "begin battle", if it is listed
      Then South cannot play "attack 1 at 1", by SHARD-2.9 or SHARD-2.7

    Scenario: North may attack on turn 2 when South goes first
      Given it is South's turn 1, in the build phase
      And North's field is Hound
      And South's field is Scout
      And North's deck is Wall
      When South plays "end turn"
      And North plays "begin battle"
      And North plays "attack 1 at 1"
      Then South's core is 7300
