@written
Feature: Shardbound: the turn, up to Build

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
      Then North's field is either Wall (defense), Hound or Wall (defense), Hound (defense)
      And North's traps are Pit
      And North's hand is empty
      And North's dust is Bolt
      And South's core is 7400
      And nothing else changed

    @SHARD-R1:exact @SHARD-R2:five-places @SHARD-R4:no-choice @SHARD-R6:no-way-down @SHARD-R12:never-set
    Scenario: Everything that Build offers
      Given it is North's turn 3, in the build phase
      And North's hand is Hound, Bolt, Pit
      And North's field is Scout, Wall (defense), Ogre (face-down)
      Then North can only play "summon Hound", "set Hound", "cast Bolt", "set Pit", "switch 1", "switch 2", "flip 3", "begin battle", "end turn"

    @SHARD-R4:no-choice @SHARD-R12:never-set
    Scenario: Copies in the hand are offered once
      Given it is South's turn 4, in the build phase
      And South's hand is 2 x Hound, 2 x Bolt, 2 x Pit
      Then South can only play "summon Hound", "set Hound", "cast Bolt", "set Pit", "begin battle", "end turn"

    Scenario: Playing one copy leaves the others
      Given it is North's turn 3, in the build phase
      And North's hand is Wall, 3 x Hound
      When North plays "summon Hound"
      Then North's field is either Hound or Hound (defense)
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
      Then North's field has 1 of Hound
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
