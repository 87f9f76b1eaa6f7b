@written
Feature: Shardbound: the turn

  Background:
    Given the cards:
      | name         | power | guard |
      | Hound        | 1700  | 1000  |
      | Wall         | 500   | 2000  |
      | Scout        | 1000  | 800   |
      | Ogre         | 2000  | 1500  |
      | Wisp         | 0     | 0     |
      | Pebble 1..70 | 100   | 100   |

  @SHARD-2.1
  Rule: The opening hand

    Scenario: Five cards each come off the deck
      Given both bring:
        | main | Pebble 1..30 |
      When the game starts
      Then North's hand has 5 cards
      And South's hand has 5 cards
      And North's deck has 25 cards
      And South's deck has 25 cards
      And North's field is empty
      And South's field is empty
      And North's dust is empty
      And South's dust is empty

    Scenario: Each hand comes from its Binder's own deck
      Given North brings:
        | main | Pebble 1..30 |
      And South brings:
        | main | Pebble 31..70 |
      When the game starts with seed 7
      Then North's hand has 5 of Pebble 1..30
      And North's deck has 25 of Pebble 1..30
      And South's hand has 5 of Pebble 31..70
      And South's deck has 35 of Pebble 31..70

  @SHARD-2.2
  Rule: The coin toss

    Scenario: Either Binder may go first
      Given both bring:
        | main | Pebble 1..30 |
      Then either player can win the coin

    Scenario: The winner of the toss takes turn 1 and the loser turn 2
      Given both bring:
        | main | Pebble 1..30 |
      When the game starts
      Then it is the coin winner's turn 1, in the build phase
      When the player to act plays "end turn"
      Then it is the coin loser's turn 2, in the build phase
      And the coin loser must act

  @SHARD-2.3
  Rule: The order of the phases

    Scenario: One whole turn
      Given it is North's turn 3, in the build phase
      And South's deck is Hound, Wall
      When North plays "begin battle"
      Then it is North's turn 3, in the battle phase
      And nothing else changed
      When North plays "end battle"
      Then it is North's turn 3, in the end phase
      And nothing else changed
      When North plays "end turn"
      Then it is South's turn 4, in the build phase
      And South's hand is Hound
      And South's deck is Wall
      And South must act
      And nothing else changed

    Scenario: Build leads to Battle
      Given it is North's turn 3, in the build phase
      Then North can only play "begin battle", "end turn"
      And North cannot play "end battle", by SHARD-2.3

    Scenario: Battle leads to End
      Given it is South's turn 4, in the battle phase
      Then South can only play "end battle", "end turn"
      And South cannot play "begin battle", by SHARD-2.3

    Scenario: There is no way back from End
      Given it is North's turn 3, in the end phase
      Then North can only play "end turn"
      And North cannot play "begin battle", by SHARD-2.3
      And North cannot play "end battle", by SHARD-2.3

    Scenario Outline: Ending the turn in the <phase> phase lets the rest pass
      Given it is South's turn 4, in the <phase> phase
      And South's field is Hound
      And North's deck is Scout
      When South plays "end turn"
      Then it is North's turn 5, in the build phase
      And North's hand is Scout
      And North's deck is empty
      And nothing else changed

      Examples:
        | phase  |
        | build  |
        | battle |
        | end    |

    Scenario: The other Binder waits
      Given it is North's turn 3, in the build phase
      And South's hand is Hound
      Then North must act
      And South cannot play "summon Hound", by SHARD-2.3 or SHARD-2.6
      And South cannot play "begin battle", by SHARD-2.3
      And South cannot play "end turn", by SHARD-2.3

  @SHARD-2.4
  Rule: The draw

    Background:
      Given the cards:
        | name    | kind  | effects                          |
        | Lecture | spell | draw (target opponent, amount 2) |

    Scenario: The top card joins the hand
      Given it is South's turn 4, in the end phase
      And North's hand is Scout
      And North's deck is Hound, Wall, Ogre
      And South's deck is Wisp
      When South plays "end turn"
      Then it is North's turn 5, in the build phase
      And North's hand is Scout, Hound, in any order
      And North's deck is Wall, Ogre
      And nothing else changed

    Scenario: A full hand still draws
      Given it is North's turn 3, in the end phase
      And South's hand is Pebble 1..6
      And South's deck is Hound, Wall
      When North plays "end turn"
      Then it is South's turn 4, in the build phase
      And South's hand is Pebble 1..6, Hound, in any order
      And South's deck is Wall
      And nothing else changed

    Scenario: Whoever is second draws on turn 2, and whoever is first on turn 3
      Given it is South's turn 1, in the build phase
      And North's deck is Hound, Wall
      And South's deck is Scout, Ogre
      When South plays "end turn"
      Then North's hand is Hound
      And North's deck is Wall
      And South's hand is empty
      When North plays "end turn"
      Then South's hand is Scout
      And South's deck is Ogre
      And North's hand is Hound

    Scenario: North draws on turn 3
      Given it is South's turn 2, in the end phase
      And North's deck is Hound, Wall
      When South plays "end turn"
      Then it is North's turn 3, in the build phase
      And North's hand is Hound
      And North's deck is Wall
      And nothing else changed

    Scenario: A late turn still draws one card
      Given it is North's turn 41, in the end phase
      And South's deck is Hound, Wall, Scout
      When North plays "end turn"
      Then it is South's turn 42, in the build phase
      And South's hand is Hound
      And South's deck is Wall, Scout
      And nothing else changed

    Scenario: A card drawn on the opponent's turn does not replace the draw
      Given it is North's turn 3, in the build phase
      And North's hand is Lecture
      And South's deck is Hound, Wall, Scout, Ogre
      When North plays "cast Lecture"
      And North plays "end turn"
      Then South's hand is Hound, Wall, Scout, in any order
      And South's deck is Ogre

  @SHARD-2.5
  Rule: No draw on turn 1

    Scenario: The first Binder starts without a draw, and the second draws
      Given both bring:
        | main | Pebble 1..30 |
      When the game starts
      Then the coin winner's hand has 5 cards
      When the coin winner plays "end turn"
      Then the coin loser's hand has 6 cards
      And the coin loser's deck has 24 cards
      And the coin winner's hand has 5 cards

    Scenario: The first Binder draws on turn 3
      Given both bring:
        | main | Pebble 1..30 |
      When the game starts
      Then the coin winner's hand has 5 cards
      When the coin winner plays "end turn"
      And the coin loser plays "end turn"
      Then the coin winner's hand has 6 cards
      And the coin winner's deck has 24 cards

    Scenario Outline: Whoever wins the toss goes without, with seed <seed>
      Given both bring:
        | main | Pebble 1..30 |
      When the game starts with seed <seed>
      Then the coin winner's hand has 5 cards
      And the coin loser's hand has 5 cards
      When the coin winner plays "end turn"
      Then the coin loser's hand has 6 cards

      Examples:
        | seed |
        | 2    |
        | 3    |
        | 4    |
        | 5    |
        | 6    |
        | 7    |

  @SHARD-2.6
  Rule: The Build phase

    Background:
      Given the cards:
        | name  | kind  | trigger      | effects                              |
        | Bolt  | spell |              | damage (target opponent, amount 600) |
        | Pit   | trap  | enemy-attack | destroy (target intruder)            |
        | Study | spell |              | draw (target owner, amount 2)        |

    Scenario: A creature, a spell, a trap and a position change in one Build
      Given it is North's turn 3, in the build phase
      And North's hand is Hound, Bolt, Pit
      And North's field is Wall
      When North plays "cast Bolt"
      And North plays "summon Hound"
      And North plays "switch 1"
      And North plays "set Pit"
      Then North's field is Wall (defense), Hound
      And North's traps are Pit
      And North's hand is empty
      And North's dust is Bolt
      And South's core is 7400
      And nothing else changed

    Scenario: Everything that Build offers
      Given it is North's turn 3, in the build phase
      And North's hand is Hound, Bolt, Pit
      And North's field is Scout, Wall (defense), Ogre (face-down)
      Then North can only play "summon Hound", "set Hound", "cast Bolt", "set Pit", "switch 1", "switch 2", "flip 3", "begin battle", "end turn"

    Scenario: Copies in the hand are offered once
      Given it is South's turn 4, in the build phase
      And South's hand is 2 x Hound, 2 x Bolt, 2 x Pit
      Then South can only play "summon Hound", "set Hound", "cast Bolt", "set Pit", "begin battle", "end turn"

    Scenario: Playing one copy leaves the others
      Given it is North's turn 3, in the build phase
      And North's hand is Wall, 3 x Hound
      When North plays "summon Hound"
      Then North's field is Hound
      And North's hand is Wall, 2 x Hound, in any order
      And nothing else changed

    Scenario: Only cards in the hand are played
      Given it is North's turn 3, in the build phase
      And North's deck is Hound, Bolt
      And North's dust is Scout, Pit
      And South's hand is Wall
      Then North cannot play "summon Hound", by SHARD-2.6
      And North cannot play "cast Bolt", by SHARD-2.6
      And North cannot play "set Scout", by SHARD-2.6
      And North cannot play "set Pit", by SHARD-2.6
      And North cannot play "summon Wall", by SHARD-2.6

    Scenario: Each kind of card is played in its own way
      Given it is North's turn 3, in the build phase
      And North's hand is Hound, Bolt, Pit
      Then North cannot play "cast Hound", by SHARD-2.6 or SHARD-6.1
      And North cannot play "summon Bolt", by SHARD-2.6
      And North cannot play "summon Pit", by SHARD-2.6
      And North cannot play "cast Pit", by SHARD-2.6 or SHARD-6.1 or SHARD-6.4

    Scenario: Cards are played on turn 1 too
      Given it is North's turn 1, in the build phase
      And North's hand is Hound, Bolt
      When North plays "summon Hound"
      And North plays "cast Bolt"
      Then North's field is Hound
      And North's hand is empty
      And North's dust is Bolt
      And South's core is 7400
      And nothing else changed

    Scenario: A spell draws on turn 1 too
      Given it is North's turn 1, in the build phase
      And North's hand is Study
      And North's deck is Hound, Wall, Scout
      When North plays "cast Study"
      Then North's hand is Hound, Wall, in any order
      And North's deck is Scout

    Scenario: A creature and a trap are set on turn 1 too
      Given it is South's turn 1, in the build phase
      And South's hand is Wall, Pit
      When South plays "set Wall"
      And South plays "set Pit"
      Then South's field is Wall (face-down)
      And South's traps are Pit
      And South's hand is empty

    Scenario: Nothing is set on the opponent's turn
      Given it is South's turn 4, in the build phase
      And North's hand is Wall, Pit
      Then North cannot play "set Wall", by SHARD-2.6 or SHARD-2.3
      And North cannot play "set Pit", by SHARD-2.6 or SHARD-2.3

    Scenario Outline: Build goes on after <first>
      Given it is North's turn 3, in the build phase
      And North's hand is Hound, Bolt, Pit
      And North's field is Wall
      When North plays "<first>"
      Then it is North's turn 3, in the build phase
      And North can play "<second>"
      And North can play "begin battle"

      Examples:
        | first        | second       |
        | summon Hound | cast Bolt    |
        | set Hound    | switch 1     |
        | set Pit      | summon Hound |
        | switch 1     | set Hound    |
        | cast Bolt    | set Pit      |

    Scenario: Setting one copy leaves the others
      Given it is South's turn 4, in the build phase
      And South's hand is 2 x Wall, 2 x Pit
      When South plays "set Wall"
      And South plays "set Pit"
      Then South's hand is Wall, Pit, in any order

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
      Then South's core is 6300
      And North cannot play "attack 1 directly", by SHARD-2.7

      Examples:
        | answer   |
        | decline  |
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

    Scenario: Turn 1 allows no attack of either kind
      Given it is North's turn 1, in the battle phase
      And North's field is Hound
      And South's field is Scout
      Then North cannot play "attack 1 at 1", by SHARD-2.9
      And North can only play "end battle", "end turn"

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
      Then North cannot play "attack 1 directly", by SHARD-2.9 or SHARD-3.4

    Scenario: North may attack on turn 2 when South goes first
      Given it is South's turn 1, in the build phase
      And North's field is Hound
      And South's field is Scout
      And North's deck is Wall
      When South plays "end turn"
      And North plays "begin battle"
      And North plays "attack 1 at 1"
      Then South's core is 7300

  @SHARD-2.10
  Rule: Cards in the End phase

    Background:
      Given the cards:
        | name | kind  | trigger      | effects                              |
        | Bolt | spell |              | damage (target opponent, amount 600) |
        | Pit  | trap  | enemy-attack | destroy (target intruder)            |

    Scenario: A spell after the battle
      Given it is North's turn 3, in the battle phase
      And North's hand is Bolt
      When North plays "end battle"
      And North plays "cast Bolt"
      Then it is North's turn 3, in the end phase
      And South's core is 7400
      And North's hand is empty
      And North's dust is Bolt
      And nothing else changed

    Scenario: Everything that End offers
      Given it is North's turn 3, in the end phase
      And North's hand is Hound, Bolt, Pit
      And North's field is Scout, Wall (face-down)
      Then North can only play "summon Hound", "set Hound", "cast Bolt", "set Pit", "switch 1", "flip 2", "end turn"

    Scenario: A spell after an attack and a spell in Build
      Given it is South's turn 4, in the build phase
      And South's hand is 2 x Bolt
      And South's field is Hound
      When South plays "cast Bolt"
      And South plays "begin battle"
      And South plays "attack 1 directly"
      And South plays "end battle"
      And South plays "cast Bolt"
      Then North's core is 5100
      And it is South's turn 4, in the end phase

    Scenario Outline: A <play> after the battle
      Given it is North's turn 3, in the battle phase
      And North's hand is Wall
      And North's field is Hound
      When North plays "attack 1 directly"
      And North plays "end battle"
      And North plays "<play> Wall"
      Then North's field has 1 of Wall
      And North's hand is empty
      And it is North's turn 3, in the end phase

      Examples:
        | play   |
        | summon |
        | set    |

    Scenario: A trap after the battle
      Given it is South's turn 4, in the battle phase
      And South's hand is Pit
      When South plays "end battle"
      And South plays "set Pit"
      Then South's traps are Pit
      And South's hand is empty
      And it is South's turn 4, in the end phase
      And nothing else changed

  @SHARD-2.11
  Rule: The hand limit

    Background:
      Given the cards:
        | name | kind   | power | guard | recipe   |
        | Blob | fusion | 2200  | 2200  | any, any |
      And the cards:
        | name   | kind  | trigger      | effects                              |
        | Bolt   | spell |              | damage (target opponent, amount 600) |
        | Study  | spell |              | draw (target owner, amount 2)        |
        | Pit    | trap  | enemy-attack | destroy (target intruder)            |
        | Recall | spell |              | return (target creature)             |

    Scenario: Six cards are kept
      Given it is North's turn 3, in the end phase
      And North's hand is Pebble 1..6
      And South's deck is Hound
      When North plays "end turn"
      Then it is South's turn 4, in the build phase
      And South's hand is Hound
      And South's deck is empty
      And nothing else changed

    Scenario: The seventh card is discarded before the opponent draws
      Given it is North's turn 3, in the end phase
      And North's hand is Pebble 1..6, Wall
      And South's deck is Hound
      When North plays "end turn"
      Then North must act
      And nothing else changed
      When North plays "discard Wall"
      Then North's hand is Pebble 1..6, in any order
      And North's dust is Wall
      And it is South's turn 4, in the build phase
      And South's hand is Hound
      And South's deck is empty
      And nothing else changed

    Scenario: Nine cards take three discards
      Given it is South's turn 4, in the build phase
      And South's hand is 3 x Hound, 3 x Wall, 3 x Scout
      And North's deck is Ogre
      When South plays "end turn"
      And South plays "discard Hound" 2 times
      Then it is South's turn 4, in the end phase
      And South must act
      When South plays "discard Wall"
      Then South's hand is Hound, 2 x Wall, 3 x Scout, in any order
      And South's dust is 2 x Hound, Wall, in any order
      And it is North's turn 5, in the build phase

    Scenario: Nothing but a discard will do
      Given it is North's turn 3, in the end phase
      And North's hand is 3 x Hound, 3 x Wall, Bolt
      And North's field is Scout
      And North's deck is Ogre
      When North plays "end turn"
      Then North can only play "discard Hound", "discard Wall", "discard Bolt"
      And North cannot play "end turn", by SHARD-2.11
      And North cannot play "cast Bolt", by SHARD-2.11
      And North cannot play "discard Ogre", by SHARD-2.11 or SHARD-2.3
      And South cannot play "discard Hound", by SHARD-2.11 or SHARD-2.3

    Scenario: No discard before the turn is ended
      Given it is North's turn 3, in the end phase
      And North's hand is Pebble 1..7
      Then North cannot play "discard Pebble 1", by SHARD-2.11

    Scenario: Playing down to six avoids the discard
      Given it is North's turn 3, in the end phase
      And North's hand is Pebble 1..6, Bolt
      And South's deck is Hound
      When North plays "cast Bolt"
      And North plays "end turn"
      Then it is South's turn 4, in the build phase
      And North's hand is Pebble 1..6, in any order

    Scenario: Only the Binder whose turn ends discards
      Given it is North's turn 3, in the end phase
      And South's hand is Pebble 1..7
      And South's deck is Hound
      When North plays "end turn"
      Then it is South's turn 4, in the build phase
      And South's hand has 8 cards
      And South's dust is empty

    Scenario Outline: The limit holds on turn <turn>, ended in the <phase> phase
      Given it is North's turn <turn>, in the <phase> phase
      And North's hand is Pebble 1..8
      And South's deck is Hound
      When North plays "end turn"
      And North plays "discard Pebble 8"
      Then North must act
      When North plays "discard Pebble 1"
      Then North's hand is Pebble 2..7, in any order
      And South must act

      Examples:
        | turn | phase  |
        | 1    | build  |
        | 3    | battle |

    Scenario: Cards drawn in End count, and are kept until the turn ends
      Given it is North's turn 3, in the end phase
      And North's hand is Pebble 1..5, Study
      And North's deck is Hound, Wall
      And South's deck is Scout
      When North plays "cast Study"
      Then North's hand has 7 cards
      And North can play "end turn"
      When North plays "end turn"
      And North plays "discard Wall"
      Then North's hand is Pebble 1..5, Hound, in any order
      And South must act

    Scenario: A creature returns to a full hand
      Given it is North's turn 3, in the build phase
      And North's hand is Recall
      And South's hand is Pebble 1..6
      And South's field is Hound
      When North plays "cast Recall on enemy 1"
      Then South's hand is Pebble 1..6, Hound, in any order
      And North must act

    Scenario: Spells and traps count
      Given it is South's turn 4, in the end phase
      And South's hand is 3 x Bolt, 3 x Pit, Hound
      And North's deck is Scout
      When South plays "end turn"
      Then South can only play "discard Bolt", "discard Pit", "discard Hound"

    Scenario: Only the hand counts
      Given it is South's turn 4, in the end phase
      And South's hand is Pebble 1..6
      And South's field is Wall (face-down)
      And South's traps are Pit
      And South's fusion deck is Blob
      And North's deck is Scout
      When South plays "end turn"
      Then North must act
      And South's hand has 6 cards

    Scenario: The limit holds again on the next turn
      Given it is North's turn 3, in the end phase
      And North's hand is Pebble 1..7
      And North's deck is Hound
      And South's deck is Scout, Wall
      When North plays "end turn"
      And North plays "discard Pebble 7"
      And South plays "end turn"
      And North plays "end turn"
      And North plays "discard Hound"
      Then North's hand is Pebble 1..6, in any order
      And South must act
