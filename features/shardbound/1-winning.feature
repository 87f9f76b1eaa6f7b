@written
Feature: Shardbound: winning

  Background:
    Given the cards:
      | name         | power | guard |
      | Hound        | 1700  | 1000  |
      | Wall         | 500   | 2000  |
      | Scout        | 1000  | 800   |
      | Pebble 1..30 | 100   | 100   |

  @SHARD-1.1
  Rule: Starting Core

    Scenario: Both Binders start with 8000 Core
      Given both bring:
        | main | Pebble 1..30 |
      When the game starts
      Then North's core is 8000
      And South's core is 8000
      And the game goes on

  @SHARD-1.2
  Rule: Losing by Core

    Background:
      Given the cards:
        | name    | power | guard | effects                              |
        | Ogre    | 2000  | 1500  |                                      |
        | Sparker | 900   | 600   | damage (target opponent, amount 300) |
      And the cards:
        | name     | kind  | trigger      | effects                              |
        | Bolt     | spell |              | damage (target opponent, amount 600) |
        | Backfire | spell |              | damage (target owner, amount 600)    |
        | Thorns   | trap  | enemy-attack | damage (target opponent, amount 400) |
        | Alarm    | trap  | enemy-summon | damage (target opponent, amount 400) |

    Scenario: The last point of Core loses the duel
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's core is 1700
      When North plays "attack 1 directly"
      Then South's core is 0
      And North wins, by SHARD-1.2
      And nothing else changed

    Scenario: One point of Core is enough to go on
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's core is 1701
      When North plays "attack 1 directly"
      Then South's core is 1
      And the game goes on
      And nothing else changed

    Scenario: South wins in the same way
      Given it is South's turn 4, in the battle phase
      And South's field is Hound
      And North's core is 1700
      When South plays "attack 1 directly"
      Then North's core is 0
      And South wins, by SHARD-1.2
      And nothing else changed

    Scenario: More damage than there is Core also wins
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's core is 1699
      When North plays "attack 1 directly"
      Then North wins, by SHARD-1.2

    Scenario: A Binder can lose by their own attack
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And North's core is 300
      And South's field is Wall (defense)
      When North plays "attack 1 at 1"
      Then North's core is 0
      And South wins, by SHARD-1.2
      And nothing else changed

    Scenario: A spell can take the last point
      Given it is North's turn 3, in the build phase
      And North's hand is Bolt
      And South's core is 600
      When North plays "cast Bolt"
      Then South's core is 0
      And North wins, by SHARD-1.2

    Scenario: A spell that leaves one point ends nothing
      Given it is North's turn 3, in the build phase
      And North's hand is Bolt
      And South's core is 601
      When North plays "cast Bolt"
      Then South's core is 1
      And North's hand is empty
      And North's dust is Bolt
      And the game goes on
      And nothing else changed

    Scenario: Nothing is played once the duel is won
      Given it is North's turn 3, in the battle phase
      And North's field is Hound, Scout
      And South's core is 1700
      When North plays "attack 1 directly"
      Then North wins, by SHARD-1.2
      And North cannot play "attack 2 directly", by SHARD-1.2
      And North cannot play "end turn", by SHARD-1.2

    Scenario Outline: <spell> takes more than <loser> has
      Given it is South's turn 4, in the end phase
      And South's hand is <spell>
      And North's core is <North>
      And South's core is <South>
      When South plays "cast <spell>"
      Then <winner> wins, by SHARD-1.2

      Examples:
        | spell    | North | South | loser | winner |
        | Bolt     | 599   | 8000  | North | South  |
        | Backfire | 8000  | 599   | South | North  |

    Scenario Outline: An attack on <target> costs more than its owner has
      Given it is South's turn 4, in the battle phase
      And South's field is Hound
      And South's core is 100
      And North's field is <target>
      When South plays "attack 1 at 1"
      Then North wins, by SHARD-1.2

      Examples:
        | target           |
        | Ogre             |
        | Wall (defense)   |
        | Wall (face-down) |

    Scenario: A won fight takes more than is left
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Scout
      And South's core is 100
      When North plays "attack 1 at 1"
      Then North wins, by SHARD-1.2

    Scenario: A trap can take the last point of an attacker's owner
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And North's core is 400
      And South's traps are Thorns
      When North plays "attack 1 directly"
      And South plays "spring 1"
      Then North's core is 0
      And South wins, by SHARD-1.2

    Scenario: A trap can take the last point of a summoner
      Given it is South's turn 4, in the build phase
      And South's hand is Hound
      And South's core is 400
      And North's traps are Alarm
      When South plays "summon Hound"
      And North plays "spring 1"
      Then South's core is 0
      And North wins, by SHARD-1.2

    Scenario Outline: An On summon can take the last point, after "<action>"
      Given it is North's turn 3, in the build phase
      And North's hand is Sparker
      And North's field is Sparker (face-down)
      And South's core is 300
      When North plays "<action>"
      Then South's core is 0
      And North wins, by SHARD-1.2

      Examples:
        | action         |
        | flip 1         |
        | summon Sparker |

    Scenario: An attack that a trap let pass can take the last point
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's core is 1700
      And South's traps are Thorns
      When North plays "attack 1 directly"
      And South plays "decline", if it is listed
      Then North wins, by SHARD-1.2

    Scenario: Lost Core stays lost
      Given it is North's turn 3, in the end phase
      And North's core is 300
      And South's core is 200
      And North's deck is Scout
      And South's deck is Wall
      When North plays "end turn"
      And South plays "end turn"
      Then North's core is 300
      And South's core is 200
      And the game goes on

  @SHARD-1.3
  Rule: Losing by an empty deck

    Background:
      Given the cards:
        | name    | power | guard | effects                       |
        | Scholar | 700   | 900   | draw (target owner, amount 1) |
      And the cards:
        | name    | kind   | power | guard | recipe      |
        | Chimera | fusion | 2500  | 2100  | Hound, Wall |
        | Blob    | fusion | 2200  | 2200  | any, any    |
      And the cards:
        | name    | kind  | trigger      | effects                          |
        | Study   | spell |              | draw (target owner, amount 2)    |
        | Lecture | spell |              | draw (target opponent, amount 2) |
        | Riddle  | trap  | enemy-attack | draw (target opponent, amount 1) |

    Scenario: South has no card to draw
      Given it is North's turn 3, in the end phase
      And North's deck is Hound
      And South's deck is empty
      When North plays "end turn"
      Then North wins, by SHARD-1.3
      And South's core is 8000

    Scenario: North has no card to draw
      Given it is South's turn 4, in the end phase
      And South's deck is Hound
      And North's deck is empty
      And North's hand is Scout
      And North's dust is Wall
      When South plays "end turn"
      Then South wins, by SHARD-1.3

    Scenario: Drawing the last card is safe
      Given it is North's turn 3, in the end phase
      And South's deck is Hound
      When North plays "end turn"
      Then it is South's turn 4, in the build phase
      And South's hand is Hound
      And South's deck is empty
      And the game goes on
      And nothing else changed

    Scenario: The loss waits for the next draw
      Given it is North's turn 3, in the end phase
      And North's deck is Scout
      And South's deck is Hound
      When North plays "end turn"
      And South plays "end turn"
      Then it is North's turn 5, in the build phase
      And the game goes on
      When North plays "end turn"
      Then North wins, by SHARD-1.3

    Scenario: A spell may draw the whole deck
      Given it is North's turn 3, in the build phase
      And North's hand is Study
      And North's deck is Hound, Wall
      When North plays "cast Study"
      Then North's hand is Hound, Wall, in any order
      And North's deck is empty
      And North's dust is Study
      And the game goes on
      And nothing else changed

    @SHARD-R24:overdraw
    Scenario: A spell that draws one card too many loses
      Given it is North's turn 3, in the build phase
      And North's hand is Study
      And North's deck is Hound
      When North plays "cast Study"
      Then South wins, by SHARD-1.3

    @SHARD-R24:overdraw
    Scenario: Making the opponent draw one card too many wins
      Given it is North's turn 3, in the build phase
      And North's hand is Lecture
      And South's deck is Hound
      When North plays "cast Lecture"
      Then North wins, by SHARD-1.3

    Scenario: The Fusion Deck is no reserve
      Given it is North's turn 3, in the end phase
      And South's fusion deck is Blob
      When North plays "end turn"
      Then North wins, by SHARD-1.3

    Scenario: The draw after a discard can lose too
      Given it is North's turn 3, in the end phase
      And North's hand is Pebble 1..7
      When North plays "end turn"
      Then the game goes on
      When North plays "discard Pebble 1"
      Then North wins, by SHARD-1.3

    Scenario: A full hand is no excuse
      Given it is South's turn 4, in the build phase
      And North's hand is Pebble 1..6
      When South plays "end turn"
      Then South wins, by SHARD-1.3

    Scenario: An On summon that draws from an empty deck loses
      Given it is South's turn 4, in the build phase
      And South's field is Scholar (face-down)
      And North's deck is Hound
      When South plays "flip 1"
      Then North wins, by SHARD-1.3

    Scenario: A trap that makes the attacker's owner draw from an empty deck wins
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's traps are Riddle
      When North plays "attack 1 directly"
      And South plays "spring 1"
      Then South wins, by SHARD-1.3

    Scenario: Materials shuffled into an empty deck put off the loss
      Given the sample cards "Dust Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Dust Fusion
      And North's dust is Hound, Wall
      And North's fusion deck is Chimera
      And South's deck is Scout
      When North plays "cast Dust Fusion for Chimera"
      And North plays "pick Hound"
      And North plays "pick Wall"
      And North plays "end turn"
      And South plays "end turn"
      Then the game goes on
      And North's hand has 1 of Hound, Wall
