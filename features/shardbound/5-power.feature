@written
Feature: Shardbound: changes of Power

  Background:
    Given the cards:
      | name  | power | guard |
      | Hound | 1700  | 1000  |
      | Wall  | 500   | 2000  |
      | Scout | 1000  | 800   |
      | Ogre  | 2000  | 1500  |
      | Wisp  | 0     | 0     |

  @SHARD-5.1
  Rule: Raising and lowering Power

    Background:
      Given the cards:
        | name | power | guard | effects                                    |
        | Boar | 1300  | 900   | power (target self, amount 600, this turn) |
        | Moth | 1200  | 1000  | power (target enemy-creature, amount -400) |
      And the cards:
        | name | kind   | power | guard | recipe   |
        | Blob | fusion | 2200  | 2200  | any, any |
      And the cards:
        | name    | kind  | trigger      | effects                                                |
        | Sharpen | spell |              | power (target own-creature, amount 500)                |
        | Weaken  | spell |              | power (target enemy-creature, amount -600)             |
        | Rally   | spell |              | power (target own-creatures, amount 400, this turn)    |
        | Glyph   | trap  | enemy-summon | power (target intruder, amount -600)                   |
        | Mist    | spell |              | power (target enemy-creatures, amount -400, this turn) |
        | Banner  | trap  | enemy-attack | power (target own-creatures, amount 800)               |

    Scenario: A spell raises Power
      Given it is North's turn 3, in the build phase
      And North's hand is Sharpen
      And North's field is Scout, Hound
      When North plays "cast Sharpen on own 2"
      Then North's field is Scout, Hound (power change 500)
      And North's hand is empty
      And North's dust is Sharpen
      And nothing else changed

    Scenario: A spell lowers Power
      Given it is South's turn 4, in the build phase
      And South's hand is Weaken
      And South's field is Scout
      And North's field is Hound
      When South plays "cast Weaken on enemy 1"
      Then North's field is Hound (power change -600)
      And South's hand is empty
      And South's dust is Weaken
      And nothing else changed

    Scenario: A trap lowers Power
      Given it is North's turn 3, in the build phase
      And North's hand is Hound
      And North's field is Scout
      And South's traps are Glyph
      When North plays "summon Hound"
      And South plays "spring 1"
      Then North's field is either Scout, Hound (power change -600) or Scout, Hound (defense, power change -600)
      And North's hand is empty
      And South's traps are empty
      And South's dust is Glyph
      And nothing else changed

    Scenario: A creature's effect raises its own Power
      Given it is North's turn 3, in the build phase
      And North's field is Scout, Boar (face-down)
      When North plays "flip 2"
      Then North's field is Scout, Boar (turn change 600)
      And nothing else changed

    Scenario: A spell raises a whole side
      Given it is North's turn 3, in the build phase
      And North's hand is Rally
      And North's field is Scout, _, Wall (defense)
      And South's field is Hound
      When North plays "cast Rally"
      Then North's field is Scout (turn change 400), _, Wall (defense, turn change 400)
      And North's hand is empty
      And North's dust is Rally
      And nothing else changed

    Scenario: A creature's effect lowers an enemy's Power
      Given it is South's turn 4, in the build phase
      And South's hand is Moth
      And North's field is Hound, Hound
      When South plays "summon Moth"
      And South plays "choose enemy 2"
      Then North's field is Hound, Hound (power change -400)

    @SHARD-R7:trap-before-fight
    Scenario: A trap raises Power
      Given it is North's turn 3, in the battle phase
      And North's field is Scout
      And South's field is Hound, Wall (defense)
      And South's traps are Banner
      When North plays "attack 1 at 1"
      And South plays "spring 1"
      Then South's field is Hound (power change 800), Wall (defense, power change 800)

    Scenario: A spell lowers a whole side
      Given it is North's turn 3, in the build phase
      And North's hand is Mist
      And North's field is Scout
      And South's field is Hound, Wall (defense)
      When North plays "cast Mist"
      Then South's field is Hound (turn change -400), Wall (defense, turn change -400)
      And North's field is Scout

    Scenario: A Fusion creature's Power changes too
      Given it is North's turn 3, in the build phase
      And North's hand is Sharpen
      And North's field is Blob
      When North plays "cast Sharpen on own 1"
      Then North's field is Blob (power change 500)

    @SHARD-R10:add-up
    Scenario: Two changes both count
      Given it is North's turn 3, in the build phase
      And North's hand is 2 x Sharpen, 2 x Rally
      And North's field is Scout
      When North plays "cast Sharpen on own 1" 2 times
      And North plays "cast Rally" 2 times
      And North plays "begin battle"
      And North plays "attack 1 directly"
      Then South's core is 5200

    Scenario: A change for this turn is gone a round later
      Given it is North's turn 3, in the build phase
      And North's hand is Rally
      And North's field is Scout
      And North's deck is Wisp
      And South's deck is Wisp
      When North plays "cast Rally"
      And North plays "end turn"
      And South plays "end turn"
      And North plays "begin battle"
      And North plays "attack 1 directly"
      Then South's core is 7000

    @SHARD-R10:lasting
    Scenario: A lasting change is still there a round later
      Given it is North's turn 3, in the build phase
      And North's hand is Sharpen
      And North's field is Scout
      And North's deck is Wisp
      And South's deck is Wisp
      When North plays "cast Sharpen on own 1"
      And North plays "end turn"
      And South plays "end turn"
      And North plays "begin battle"
      And North plays "attack 1 directly"
      Then South's core is 6500

    Scenario: A newcomer does not inherit the change of the creature that had its place
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Scout (power change 500)
      And South's deck is Wall
      When North plays "attack 1 at 1"
      And North plays "end turn"
      And South plays "set Wall"
      Then South's field is Wall (face-down)

    Scenario: The smallest change for this turn ends too
      Given it is North's turn 3, in the end phase
      And North's field is Scout (turn change 1)
      And North's deck is Wisp
      And South's deck is Wisp
      When North plays "end turn"
      And South plays "end turn"
      Then North's field is Scout

  @SHARD-5.2
  Rule: Both numbers in the log

    Background:
      Given the cards:
        | name    | kind  | effects                                                |
        | Sharpen | spell | power (target own-creature, amount 500)                |
        | Curse   | spell | power (target creature, amount -1500)                  |
        | Mist    | spell | power (target enemy-creatures, amount -400, this turn) |

    @SHARD-R25:of-attacker
    Scenario: A raised attacker
      Given it is North's turn 3, in the battle phase
      And North's field is Hound (power change 500)
      And South's field is Scout
      When North plays "attack 1 at 1"
      Then the log says "2200, printed 1700"

    @SHARD-R25:of-target
    Scenario: A weakened target
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Ogre (turn change -600)
      When North plays "attack 1 at 1"
      Then the log says "1400, printed 2000"

    @SHARD-R25:direct
    Scenario: A direct attack
      Given it is South's turn 4, in the battle phase
      And South's field is Hound (power change 500)
      When South plays "attack 1 directly"
      Then the log says "2200, printed 1700"

    @SHARD-R25:against-guard
    Scenario: An attack on a defender
      Given it is North's turn 3, in the battle phase
      And North's field is Hound (power change 500)
      And South's field is Wall (defense)
      When North plays "attack 1 at 1"
      Then the log says "2200, printed 1700"

    @SHARD-R25:at-change
    Scenario: The change itself
      Given it is North's turn 3, in the build phase
      And North's hand is Sharpen
      And North's field is Hound
      When North plays "cast Sharpen on own 1"
      Then the log says "2200, printed 1700"

    @SHARD-R25:of-target
    Scenario: A Power at its floor
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Scout (power change -1501)
      When North plays "attack 1 at 1"
      Then the log says "0, printed 1000"

    Scenario: A raise, and the fight that follows
      Given it is North's turn 3, in the build phase
      And North's hand is Sharpen
      And North's field is Hound
      And South's field is Scout
      When North plays "cast Sharpen on own 1"
      And North plays "begin battle"
      And North plays "attack 1 at 1"
      Then the log says "2200, printed 1700"

    Scenario: A weakening, and the fight that follows
      Given it is North's turn 3, in the build phase
      And North's hand is Mist
      And North's field is Hound
      And South's field is Ogre
      When North plays "cast Mist"
      And North plays "begin battle"
      And North plays "attack 1 at 1"
      Then the log says "1600, printed 2000"

    Scenario: A weakening past the floor, and the fight that follows
      Given it is North's turn 3, in the build phase
      And North's hand is Curse
      And North's field is Scout
      And South's field is Wisp
      When North plays "cast Curse on own 1"
      And North plays "begin battle"
      And North plays "attack 1 at 1"
      Then the log says "0, printed 1000"

  @SHARD-5.3
  Rule: Never below 0

    Background:
      Given the cards:
        | name  | kind  | trigger      | effects                               |
        | Curse | spell |              | power (target creature, amount -1500) |
        | Bog   | trap  | enemy-attack | power (target intruder, amount -1000) |

    Scenario Outline: A Power of 1000 changed by <change> attacks directly
      Given it is North's turn 3, in the battle phase
      And North's field is Scout (power change <change>)
      When North plays "attack 1 directly"
      Then South's core is <core>
      And nothing else changed

      Examples:
        | change | core |
        | -999   | 7999 |
        | -1000  | 8000 |
        | -1001  | 8000 |

    Scenario: A target weakened past 0 costs only the attacker's Power
      Given it is North's turn 3, in the build phase
      And North's hand is Curse
      And North's field is Hound
      And South's field is Scout
      When North plays "cast Curse on enemy 1"
      And North plays "begin battle"
      And North plays "attack 1 at 1"
      Then South's core is 6300
      And South's field is empty

    Scenario: A Power at its floor ties with a printed 0
      Given it is North's turn 3, in the battle phase
      And North's field is Scout (power change -1500)
      And South's field is Wisp
      When North plays "attack 1 at 1"
      Then North's field is empty
      And South's field is empty
      And North's dust is Scout
      And South's dust is Wisp
      And nothing else changed

    Scenario Outline: <attacker> against <target>
      Given it is South's turn 4, in the battle phase
      And South's field is <attacker>
      And North's field is <target>
      When South plays "attack 1 at 1"
      Then South's field has <South left> cards
      And North's field has <North left> cards
      And South's core is <South>
      And North's core is <North>

      Examples:
        | attacker                   | target                                      | South left | North left | South | North |
        | Scout (power change -1500) | Hound                                       | 0          | 1          | 6300  | 8000  |
        | Scout (turn change -1500)  | Wall (defense)                              | 1          | 1          | 6000  | 8000  |
        | Scout (power change -1500) | Wisp (defense)                              | 1          | 1          | 8000  | 8000  |
        | Hound                      | Scout (turn change -1500)                   | 1          | 0          | 8000  | 6300  |
        | Hound                      | Scout (power change -600, turn change -600) | 1          | 0          | 8000  | 6300  |
        | Scout (power change -1100) | Wall (power change -1100)                   | 0          | 0          | 8000  | 8000  |

    Scenario: A creature weakened past 0 stays on the field, and heals nobody
      Given it is North's turn 3, in the build phase
      And North's hand is Curse
      And North's field is Scout
      And South's core is 5000
      When North plays "cast Curse on own 1"
      And North plays "begin battle"
      And North plays "attack 1 directly"
      Then North's field has 1 of Scout
      And South's core is 5000
      And North's core is 8000

    @SHARD-R7:goes-on @SHARD-R7:trap-before-fight
    Scenario: A trap weakens an attacker no further than 0
      Given it is North's turn 3, in the battle phase
      And North's field is Wall
      And South's field is Wall (defense)
      And South's traps are Bog
      When North plays "attack 1 at 1"
      And South plays "spring 1"
      Then North's core is 6000
