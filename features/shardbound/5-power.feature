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
      And the cards:
        | name    | kind  | trigger      | effects                                             |
        | Sharpen | spell |              | power (target own-creature, amount 500)             |
        | Weaken  | spell |              | power (target enemy-creature, amount -600)          |
        | Rally   | spell |              | power (target own-creatures, amount 400, this turn) |
        | Glyph   | trap  | enemy-summon | power (target intruder, amount -600)                |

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
      Then North's field is Scout, Hound (power change -600)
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

  @SHARD-5.2
  Rule: Both numbers in the log

    Background:
      Given the cards:
        | name    | kind  | effects                                 |
        | Sharpen | spell | power (target own-creature, amount 500) |

    Scenario: A raised attacker
      Given it is North's turn 3, in the battle phase
      And North's field is Hound (power change 500)
      And South's field is Scout
      When North plays "attack 1 at 1"
      Then the log says "2200, printed 1700"

    Scenario: A weakened target
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Ogre (turn change -600)
      When North plays "attack 1 at 1"
      Then the log says "1400, printed 2000"

    Scenario: A direct attack
      Given it is South's turn 4, in the battle phase
      And South's field is Hound (power change 500)
      When South plays "attack 1 directly"
      Then the log says "2200, printed 1700"

    Scenario: An attack on a defender
      Given it is North's turn 3, in the battle phase
      And North's field is Hound (power change 500)
      And South's field is Wall (defense)
      When North plays "attack 1 at 1"
      Then the log says "2200, printed 1700"

    Scenario: The change itself
      Given it is North's turn 3, in the build phase
      And North's hand is Sharpen
      And North's field is Hound
      When North plays "cast Sharpen on own 1"
      Then the log says "2200, printed 1700"

    Scenario: A Power at its floor
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Scout (power change -1500)
      When North plays "attack 1 at 1"
      Then the log says "0, printed 1000"

  @SHARD-5.3
  Rule: Never below 0

    Background:
      Given the cards:
        | name  | kind  | effects                               |
        | Curse | spell | power (target creature, amount -1500) |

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
