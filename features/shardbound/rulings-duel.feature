Feature: Shardbound: rulings on Core, decks, hidden cards and the end of a duel

  Background:
    Given the cards:
      | name         | level | power | guard |
      | Hound        | 1     | 1700  | 1000  |
      | Wall         | 1     | 500   | 2000  |
      | Scout        | 1     | 1000  | 800   |
      | Ogre         | 1     | 2000  | 1500  |
      | Wisp         | 1     | 0     | 0     |
      | Rival        | 1     | 1700  | 1900  |
      | Knight       | 5     | 2100  | 1600  |
      | Pebble 1..30 | 1     | 100   | 100   |

  @SHARD-R17
  Rule: The ends of Core

    Background:
      Given the cards:
        | name    | power | guard | effects                              |
        | Sparker | 900   | 600   | damage (target opponent, amount 300) |
        | Bomber  | 700   | 500   | damage (target both, amount 500)     |
      And the cards:
        | name   | kind  | trigger      | effects                                                                 |
        | Blast  | spell |              | damage (target both, amount 1000)                                       |
        | Mend   | spell |              | heal (target owner, amount 500)                                         |
        | Duel   | spell |              | damage (target opponent, amount 500), damage (target owner, amount 500) |
        | Cram   | spell |              | draw (target owner, amount 2), damage (target opponent, amount 500)     |
        | Thorns | trap  | enemy-attack | damage (target opponent, amount 400)                                    |
        | Snare  | trap  | enemy-summon | destroy (target intruder)                                               |

    @SHARD-R24:full-core
    Scenario: Core rises above 8000
      Given it is North's turn 3, in the build phase
      And North's hand is Mend
      When North plays "cast Mend"
      Then North's core is 8500
      And North's hand is empty
      And North's dust is Mend
      And nothing else changed

    Scenario: Core stops at 0
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's core is 100
      When North plays "attack 1 directly"
      Then South's core is 0
      And North wins, by SHARD-1.2
      And nothing else changed

    Scenario: With the option, Core goes below 0
      Given the option "core_below_zero" is yes
      And it is North's turn 3, in the build phase
      And North's hand is Blast
      And South's core is 400
      When North plays "cast Blast"
      Then South's core is -600
      And North wins, by SHARD-1.2

    Scenario: With the option, two Binders below 0 draw whoever is lower
      Given the option "core_below_zero" is yes
      And it is North's turn 3, in the build phase
      And North's hand is Blast
      And North's core is 900
      And South's core is 400
      When North plays "cast Blast"
      Then the game ends in a draw, by SHARD-R17

    @SHARD-R24:full-core
    Scenario Outline: With the option, healing 500 takes Core from <before> to <after>
      Given the option "core_capped" is yes
      And it is North's turn 3, in the build phase
      And North's hand is Mend
      And North's core is <before>
      When North plays "cast Mend"
      Then North's core is <after>

      Examples:
        | before | after |
        | 7499   | 7999  |
        | 7501   | 8000  |
        | 8000   | 8000  |
        | 8200   | 8200  |

    Scenario: One effect that empties both Cores is a draw
      Given it is North's turn 3, in the build phase
      And North's hand is Blast
      And North's core is 1000
      And South's core is 400
      When North plays "cast Blast"
      Then North's core is 0
      And South's core is 0
      And the game ends in a draw, by SHARD-R17

    Scenario Outline: One point left wins it for <winner>
      Given it is North's turn 3, in the build phase
      And North's hand is Blast
      And North's core is <North>
      And South's core is <South>
      When North plays "cast Blast"
      Then <winner> wins, by SHARD-1.2

      Examples:
        | North | South | winner |
        | 1001  | 1000  | North  |
        | 1000  | 1001  | South  |

    @SHARD-R22
    Scenario: Two effects are no draw: the first loss ends the duel
      Given it is North's turn 3, in the build phase
      And North's hand is Duel
      And North's core is 500
      And South's core is 500
      When North plays "cast Duel"
      Then North's core is 500
      And South's core is 0
      And North wins, by SHARD-1.2

    @SHARD-R22 @SHARD-R24:overdraw
    Scenario: A failed draw ends the duel before the next effect
      Given it is North's turn 3, in the build phase
      And North's hand is Cram
      And North's deck is Hound
      And South's core is 500
      When North plays "cast Cram"
      Then South's core is 500
      And South wins, by SHARD-1.3

    @SHARD-R7
    Scenario: A lethal trap ends the duel before the attack lands
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And North's core is 400
      And South's core is 100
      And South's traps are Thorns
      When North plays "attack 1 directly"
      And South plays "spring 1"
      Then North's core is 0
      And South's core is 100
      And South wins, by SHARD-1.2

    @SHARD-R9
    Scenario: A lethal On summon leaves no time for a trap
      Given it is North's turn 3, in the build phase
      And North's hand is Sparker
      And South's core is 300
      And South's traps are Snare
      When North plays "summon Sparker"
      Then North wins, by SHARD-1.2
      And South cannot play "spring 1", by SHARD-1.2 or SHARD-R17

    Scenario: A lethal spell goes to the Dust
      Given it is North's turn 3, in the build phase
      And North's hand is Blast
      And South's core is 1000
      When North plays "cast Blast"
      Then North wins, by SHARD-1.2
      And North's hand is empty
      And North's traps are empty
      And North's dust is Blast

    Scenario: A lethal trap goes to the Dust
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And North's core is 400
      And South's traps are Thorns
      When North plays "attack 1 directly"
      And South plays "spring 1"
      Then South wins, by SHARD-1.2
      And South's traps are empty
      And South's dust is Thorns

    @SHARD-R9
    Scenario: An On summon can draw the duel
      Given it is South's turn 4, in the build phase
      And South's hand is Bomber
      And North's core is 500
      And South's core is 500
      When South plays "summon Bomber"
      Then the game ends in a draw, by SHARD-R17

  @SHARD-R18
  Rule: Copies and collections

    Background:
      Given the cards:
        | name | kind   | power | guard | recipe   |
        | Blob | fusion | 2200  | 2200  | any, any |

    Scenario: Three copies of a Fusion creature are allowed, with no collection to check
      Given North brings:
        | main   | Pebble 1..30 |
        | fusion | 3 x Blob     |
      Then what North brings is legal

    Scenario: Four are not
      Given North brings:
        | main   | Pebble 1..30 |
        | fusion | 4 x Blob     |
      Then what North brings breaks SHARD-R18

    Scenario: Owning four copies does not lift the limit
      Given North brings:
        | main | Pebble 1..30, 4 x Hound |
      And North owns Pebble 1..30, 4 x Hound
      Then what North brings breaks SHARD-9.2

    Scenario: An empty collection is still a collection
      Given North brings:
        | main | Pebble 1..30 |
      And North owns empty
      Then what North brings breaks SHARD-9.4

    Scenario: Two owned copies do not serve for three
      Given North brings:
        | main | Pebble 1..30, 3 x Hound |
      And North owns Pebble 1..30, 2 x Hound
      Then what North brings breaks SHARD-9.4

  @SHARD-R19
  Rule: What each Binder sees

    Background:
      Given the cards:
        | name       | kind   | power | guard | keywords           | recipe        |
        | Lancer     |        | 1600  | 800   | piercing           |               |
        | Mauler     |        | 1500  | 1100  | crushing           |               |
        | Juggernaut |        | 1800  | 1200  | piercing, crushing |               |
        | Blob       | fusion | 2200  | 2200  |                    | any, any      |
        | Hydra      | fusion | 3000  | 2500  |                    | any, any, any |
      And the cards:
        | name    | kind  | trigger      | effects                              |
        | Bolt    | spell |              | damage (target opponent, amount 600) |
        | Lecture | spell |              | draw (target opponent, amount 2)     |
        | Smite   | spell |              | destroy (target creature)            |
        | Recall  | spell |              | return (target creature)             |
        | Gust    | spell |              | destroy (target enemy-trap)          |
        | Pit     | trap  | enemy-attack | destroy (target intruder)            |
        | Snare   | trap  | enemy-summon | destroy (target intruder)            |

    Scenario Outline: <owner>'s cards, as each Binder sees them
      Given it is North's turn 3, in the build phase
      And <owner>'s hand is Hound
      And <owner>'s deck is Ogre
      And <owner>'s fusion deck is Blob
      And <owner>'s field is Wall (face-down), Scout, Rival (defense)
      And <owner>'s traps are Pit
      And <owner>'s dust is Bolt
      Then <owner> sees Hound, Blob, Wall, Scout, Rival, Pit, Bolt
      And <other> sees Scout, Rival, Bolt
      And <other> does not see Hound, Ogre, Blob, Wall, Pit

      Examples:
        | owner | other |
        | North | South |
        | South | North |

    Scenario: The turn's draw is private
      Given it is North's turn 3, in the end phase
      And South's deck is Hound, Wall
      When North plays "end turn"
      Then South sees Hound
      And North does not see Hound, Wall

    Scenario: A spell's draw is private, whoever cast it
      Given it is North's turn 3, in the build phase
      And North's hand is Lecture
      And South's deck is Hound, Wall
      When North plays "cast Lecture"
      Then South sees Hound, Wall, Lecture
      And North does not see Hound, Wall

    @SHARD-R12:set-chosen
    Scenario: A set creature returned to the hand stays unknown
      Given it is North's turn 3, in the build phase
      And North's hand is Recall
      And South's field is Wall (face-down)
      When North plays "cast Recall on enemy 1"
      Then South sees Wall
      And North does not see Wall

    @SHARD-R12:set-chosen @SHARD-R12:trap-to-dust
    Scenario: Set cards are seen once they reach the Dust
      Given it is North's turn 3, in the build phase
      And North's hand is Smite, Gust
      And South's field is Wall (face-down)
      And South's traps are Pit, Snare
      When North plays "cast Smite on enemy 1"
      And North plays "cast Gust on enemy trap 1"
      Then North sees Wall, Pit
      And North does not see Snare

    Scenario: A discard shows only the discarded card
      Given it is North's turn 3, in the end phase
      And North's hand is Pebble 1..6, Hound
      And South's deck is Wall
      When North plays "end turn"
      Then South does not see Hound
      When North plays "discard Hound"
      Then South sees Hound
      And South does not see Pebble 1..6

    Scenario: The question is public, and the trap is not
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are Pit
      When North plays "attack 1 directly"
      Then South must act
      And North does not see Pit
      When South plays "decline"
      Then North does not see Pit

    @SHARD-R1
    Scenario: A set creature's sacrifice is seen, and the creature is not
      Given it is North's turn 3, in the build phase
      And North's hand is Knight
      And North's field is Scout (face-down)
      When North plays "set Knight sacrificing 1"
      Then South sees Scout
      And South does not see Knight

    Scenario: A Fusion in the making shows nothing else of the hand or the Fusion Deck
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Hound, Wall, Scout
      And North's fusion deck is Blob, Hydra
      When North plays "cast Shard Fusion for Blob"
      And North plays "pick Hound"
      Then South sees Hound
      And South does not see Wall, Scout, Hydra

    Scenario Outline: The preview against a set <target> gives every range of Guard
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is <target> (face-down)
      Then North's preview of "attack 1 at 1" is:
        | min guard | max guard | attacker falls | target falls | attacker owner damage | target owner damage | rule      |
        | 0         | 1699      | no             | yes          | 0                     | 0                   | SHARD-4.5 |
        | 1700      | 1700      | no             | no           | 0                     | 0                   | SHARD-4.7 |
        | 1701      |           | no             | no           | 1                     | 0                   | SHARD-4.8 |

      Examples:
        | target |
        | Wall   |
        | Wisp   |

    Scenario: The ranges reach the highest Guard that a card can have
      Given it is North's turn 3, in the battle phase
      And North's field is Wisp (power change 1000000)
      And South's field is Wall (face-down)
      Then North's preview of "attack 1 at 1" is:
        | min guard | max guard | target falls | rule      |
        | 0         | 999999    | yes          | SHARD-4.5 |
        | 1000000   |           | no           | SHARD-4.7 |

    @SHARD-R11:attacker-loss
    Scenario Outline: The ranges for <attacker>
      Given it is South's turn 4, in the battle phase
      And South's field is <attacker>
      And North's field is Wall (face-down)
      Then South's preview of "attack 1 at 1" is:
        | min guard    | max guard   | target falls | attacker owner damage | target owner damage | rule      |
        | 0            | <breaks to> | yes          | 0                     | <damage>            | <rule>    |
        | <ties from>  | <ties to>   | no           | 0                     | 0                   | SHARD-4.7 |
        | <fails from> |             | no           | 1                     | 0                   | SHARD-4.8 |

      Examples:
        | attacker                 | breaks to | ties from | ties to | fails from | damage | rule      |
        | Lancer                   | 1599      | 1600      | 1600    | 1601       | 1600   | SHARD-4.6 |
        | Mauler                   | 2999      | 3000      | 3001    | 3002       | 0      | SHARD-4.5 |
        | Juggernaut               | 3599      | 3600      | 3601    | 3602       | 1800   | SHARD-4.6 |
        | Hound (power change 500) | 2199      | 2200      | 2200    | 2201       | 0      | SHARD-4.5 |
        | Wisp (power change 1)    | 0         | 1         | 1       | 2          | 0      | SHARD-4.5 |

    @SHARD-R11:attacker-loss
    Scenario Outline: <attacker> has no range in which it wins
      Given it is North's turn 3, in the battle phase
      And North's field is <attacker>
      And South's field is Wall (face-down)
      Then North's preview of "attack 1 at 1" is:
        | min guard    | max guard | target falls | attacker owner damage | rule      |
        | 0            | <ties to> | no           | 0                     | SHARD-4.7 |
        | <fails from> |           | no           | 1                     | SHARD-4.8 |

      Examples:
        | attacker                    | ties to | fails from |
        | Wisp                        | 0       | 1          |
        | Mauler (power change -2000) | 1       | 2          |

    Scenario: A preview knows nothing of traps
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Scout
      And South's traps are Pit
      Then North's preview of "attack 1 at 1" is:
        | attacker falls | target falls | attacker owner damage | target owner damage |
        | no             | yes          | 0                     | 700                 |

  @SHARD-R20
  Rule: Conceding, and duels without an end

    Background:
      Given the cards:
        | name    | power | guard | effects                                          |
        | Phoenix | 1000  | 1000  | revive (target strongest), destroy (target self) |
      And the cards:
        | name | kind | trigger      | effects                   |
        | Pit  | trap | enemy-attack | destroy (target intruder) |

    Scenario Outline: <loser> concedes on North's turn
      Given it is North's turn 3, in the build phase
      And North's field is Hound
      When <loser> plays "concede"
      Then <winner> wins, by SHARD-R20
      And nothing else changed

      Examples:
        | loser | winner |
        | North | South  |
        | South | North  |

    @SHARD-R7:trap-before-fight
    Scenario Outline: <loser> concedes while a trap is offered
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are Pit
      When North plays "attack 1 directly"
      And <loser> plays "concede"
      Then <winner> wins, by SHARD-R20
      And nothing else changed

      Examples:
        | loser | winner |
        | North | South  |
        | South | North  |

    Scenario: Conceding instead of discarding
      Given it is North's turn 3, in the end phase
      And North's hand is Pebble 1..7
      When North plays "end turn"
      And North plays "concede"
      Then South wins, by SHARD-R20

    Scenario: A finished duel cannot be conceded
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's core is 1700
      When North plays "attack 1 directly"
      Then North cannot play "concede", by SHARD-1.2 or SHARD-R20
      And South cannot play "concede", by SHARD-1.2 or SHARD-R20
      And North wins, by SHARD-1.2

    @SHARD-R9 @SHARD-R14 @SHARD-R22
    Scenario: Two creatures that bring each other back for ever
      Given it is North's turn 3, in the build phase
      And North's hand is Phoenix
      And North's dust is Phoenix
      When North plays "summon Phoenix"
      Then the game ends aborted, by SHARD-R20
