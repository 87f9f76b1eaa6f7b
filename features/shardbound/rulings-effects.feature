Feature: Shardbound: rulings on On summon and on changes of Power

  Background:
    Given the cards:
      | name  | power | guard |
      | Hound | 1700  | 1000  |
      | Wall  | 500   | 2000  |
      | Scout | 1000  | 800   |
      | Ogre  | 2000  | 1500  |

  @SHARD-R9
  Rule: What counts as a summon

    Background:
      Given the cards:
        | name      | kind   | power | guard | recipe      | effects                                    |
        | Sparker   |        | 900   | 600   |             | damage (target opponent, amount 300)       |
        | Boar      |        | 1300  | 900   |             | power (target self, amount 600, this turn) |
        | Sluggard  |        | 2000  | 900   |             | power (target self, amount -600)           |
        | Mayfly    |        | 1900  | 100   |             | destroy (target self)                      |
        | Homer     |        | 600   | 600   |             | return (target self)                       |
        | Turtle    |        | 600   | 1800  |             | to-defense (target self)                   |
        | Assassin  |        | 1100  | 500   |             | destroy (target enemy-creature)            |
        | Coach     |        | 400   | 400   |             | power (target own-creature, amount 200)    |
        | Trickster |        | 400   | 400   |             | return (target creature)                   |
        | Thief     |        | 800   | 800   |             | destroy (target enemy-trap)                |
        | Shaman    |        | 600   | 600   |             | revive (target strongest)                  |
        | Herald    | fusion | 2400  | 2000  | Hound, Wall | damage (target opponent, amount 300)       |
      And the cards:
        | name  | kind  | trigger      | min power | effects                              |
        | Raise | spell |              |           | revive (target strongest)            |
        | Rites | trap  | enemy-attack |           | revive (target strongest)            |
        | Snare | trap  | enemy-summon |           | destroy (target intruder)            |
        | Glyph | trap  | enemy-summon |           | power (target intruder, amount -600) |
        | Alarm | trap  | enemy-summon |           | damage (target opponent, amount 400) |
        | Net   | trap  | enemy-summon | 1700      | destroy (target intruder)            |
        | Vigil | trap  | enemy-summon |           | revive (target strongest)            |

    Scenario: Only its owner chooses an On summon's target, and before all else
      Given the cards:
        | name   | power | effects                         |
        | Hunter | 1000  | destroy (target enemy-creature) |
        | Prey   | 100   |                                 |
      And it is North's turn 3
      And North's hand is Hunter
      And South's field is Prey, Prey
      When North plays "summon Hunter"
      Then South cannot play "choose enemy 1", by SHARD-R9
      And North cannot play "end turn", by SHARD-R9
      And North can only play "choose enemy 1", "choose enemy 2"

    Scenario: A summon fires On summon, and then the trap is offered
      Given it is North's turn 3, in the build phase
      And North's hand is Sparker
      And South's traps are Snare
      When North plays "summon Sparker"
      Then South's core is 7700
      And South can only play "spring 1", "decline"
      When South plays "spring 1"
      Then North's field is empty
      And North's dust is Sparker
      And South's core is 7700

    Scenario: A flip does the same
      Given it is North's turn 3, in the build phase
      And North's field is Sparker (face-down)
      And South's traps are Snare
      When North plays "flip 1"
      Then South's core is 7700
      And South can only play "spring 1", "decline"

    @SHARD-R13
    Scenario: A Fusion does the same
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Hound, Wall
      And North's fusion deck is Herald
      And South's traps are Snare
      When North plays "cast Shard Fusion for Herald"
      And North plays "pick Hound"
      And North plays "pick Wall"
      Then South's core is 7700
      When South plays "spring 1"
      Then North's field is empty
      And North's dust is Hound, Wall, Shard Fusion, Herald, in any order

    @SHARD-R14
    Scenario: A return from the Dust does the same
      Given it is North's turn 3, in the build phase
      And North's hand is Raise
      And North's dust is Sparker
      And South's traps are Snare
      When North plays "cast Raise for Sparker"
      Then South's core is 7700
      And South can only play "spring 1", "decline"

    Scenario: A set does neither
      Given it is North's turn 3, in the build phase
      And North's hand is Sparker
      And South's traps are Snare
      When North plays "set Sparker"
      Then North's field is Sparker (face-down)
      And North's hand is empty
      And North must act
      And nothing else changed

    Scenario: A flip by an attack wakes no summon trap
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And North's traps are Snare
      And South's field is Wall (face-down)
      When North plays "attack 1 at 1"
      Then North's core is 7700
      And North can only play "end battle", "end turn"

    Scenario: No window opens for a creature that destroyed itself
      Given it is North's turn 3, in the build phase
      And North's hand is Mayfly
      And South's traps are Alarm
      When North plays "summon Mayfly"
      Then North's hand is empty
      And North's dust is Mayfly
      And North must act
      And nothing else changed

    Scenario: No window opens for a creature that returned itself
      Given it is North's turn 3, in the build phase
      And North's hand is Homer
      And South's traps are Alarm
      When North plays "summon Homer"
      Then North's hand is Homer
      And the allowance is spent
      And North must act
      And nothing else changed

    @SHARD-R6:forced-has-no-limit
    Scenario: A creature that moved itself into defense is still there
      Given it is North's turn 3, in the build phase
      And North's hand is Turtle
      And South's traps are Alarm
      When North plays "summon Turtle"
      Then North's field is Turtle (defense)
      And South must act

    @SHARD-R4:attack-position @SHARD-R12:trap-to-dust
    Scenario: On summon can destroy the trap that waited for it
      Given it is North's turn 3, in the build phase
      And North's hand is Thief
      And South's traps are Snare
      When North plays "summon Thief"
      Then North's field is Thief
      And North's hand is empty
      And South's traps are empty
      And South's dust is Snare
      And North must act
      And nothing else changed

    @SHARD-R19:asked-if-able
    Scenario Outline: A trap judges the Power of <creature> after On summon
      Given it is North's turn 3, in the build phase
      And North's hand is <creature>
      And South's traps are Net
      When North plays "summon <creature>"
      Then <player> must act

      Examples:
        | creature | player |
        | Boar     | South  |
        | Sluggard | North  |

    @SHARD-R4:attack-position
    Scenario: A single target is taken without asking
      Given it is South's turn 4, in the build phase
      And South's hand is Assassin
      And North's field is _, Hound
      When South plays "summon Assassin"
      Then South's field is Assassin
      And South's hand is empty
      And North's field is empty
      And North's dust is Hound
      And nothing else changed

    @SHARD-R12:set-chosen
    Scenario: Among several targets one must be chosen
      Given it is North's turn 3, in the build phase
      And North's hand is Assassin
      And South's field is Hound, _, Wall (face-down)
      When North plays "summon Assassin"
      Then North can only play "choose enemy 1", "choose enemy 3"
      And North cannot play "decline", by SHARD-R9 or SHARD-R21
      And North cannot play "end turn", by SHARD-R9 or SHARD-R21
      And North cannot play "choose own 1", by SHARD-R9 or SHARD-R21
      And North cannot play "choose enemy 2", by SHARD-R9 or SHARD-R21
      And South cannot play "choose enemy 1", by SHARD-R9 or SHARD-R21
      When North plays "choose enemy 3"
      Then South's field is Hound
      And South's dust is Wall
      And nothing else changed

    @SHARD-R4:attack-position
    Scenario: The trap waits for the choice
      Given it is North's turn 3, in the build phase
      And North's hand is Coach
      And North's field is Hound
      And South's traps are Snare
      When North plays "summon Coach"
      Then North can only play "choose own 1", "choose own 2"
      When North plays "choose own 1"
      Then North's field is Hound (power change 200), Coach
      When South plays "spring 1"
      Then North's field is Hound (power change 200)

    Scenario: On summon is compulsory even against its own creature
      Given it is North's turn 3, in the build phase
      And North's hand is Trickster
      When North plays "summon Trickster"
      Then North's field is empty
      And North's hand is Trickster
      And the allowance is spent
      And nothing else changed

    @SHARD-R4:attack-position
    Scenario: Without a target the creature simply arrives
      Given it is North's turn 3, in the build phase
      And North's hand is Assassin
      When North plays "summon Assassin"
      Then North's field is Assassin
      And North's hand is empty
      And nothing else changed
      And North can only play "begin battle", "end turn"

    @SHARD-R7 @SHARD-R14
    Scenario: A creature brought back by a trap chooses on the opponent's turn
      Given it is North's turn 3, in the battle phase
      And North's field is Hound, Scout
      And South's field is Wall
      And South's dust is Assassin
      And South's traps are Rites
      When North plays "attack 1 at 1"
      And South plays "spring 1 for Assassin"
      Then South can only play "choose enemy 1", "choose enemy 2"
      When South plays "choose enemy 1"
      Then North's field is _, Scout
      And North's dust is Hound
      And South's field is Wall, Assassin
      And South's core is 8000
      And North must act

    @SHARD-R4:attack-position @SHARD-R14
    Scenario: One return from the Dust leads to another
      Given it is North's turn 3, in the build phase
      And North's hand is Shaman
      And North's dust is Shaman, Wall
      When North plays "summon Shaman"
      Then North's field is Shaman, Shaman, Wall
      And North's dust is empty
      And North's hand is empty
      And nothing else changed

    @SHARD-R4:attack-position @SHARD-R14
    Scenario: A summon trap's creature wakes the other side's summon trap
      Given it is North's turn 3, in the build phase
      And North's hand is Hound
      And North's traps are Glyph
      And South's traps are Vigil
      And South's dust is Ogre
      When North plays "summon Hound"
      And South plays "spring 1 for Ogre"
      Then North can only play "spring 1", "decline"
      When North plays "spring 1"
      Then South's field is Ogre (power change -600)
      And North's field is Hound
      And North can only play "begin battle", "end turn"

    Scenario: With the option, a trap can forestall On summon
      Given the option "traps_first" is yes
      And it is North's turn 3, in the build phase
      And North's hand is Sparker
      And South's traps are Snare
      When North plays "summon Sparker"
      And South plays "spring 1"
      Then South's core is 8000
      And North's hand is empty
      And North's dust is Sparker
      And South's traps are empty
      And South's dust is Snare
      And nothing else changed

    Scenario Outline: With the option, On summon follows "<answer>"
      Given the option "traps_first" is yes
      And it is North's turn 3, in the build phase
      And North's hand is Sparker
      And South's traps are Glyph
      When North plays "summon Sparker"
      Then South's core is 8000
      When South plays "<answer>"
      Then South's core is 7700
      And North must act

      Examples:
        | answer   |
        | decline  |
        | spring 1 |

    @SHARD-R4:attack-position @SHARD-R19:asked-if-able
    Scenario: With the option, a trap judges Power before On summon
      Given the option "traps_first" is yes
      And it is North's turn 3, in the build phase
      And North's hand is Boar
      And South's traps are Net
      When North plays "summon Boar"
      Then North must act
      And North's field is Boar (turn change 600)

  @SHARD-R10
  Rule: How changes add up and end

    Background:
      Given the cards:
        | name    | power | guard | effects                                             |
        | Drummer | 1100  | 1200  | power (target own-creatures, amount 300, this turn) |
      And the cards:
        | name    | kind  | effects                                             |
        | Sharpen | spell | power (target own-creature, amount 500)             |
        | Frenzy  | spell | power (target own-creature, amount 700, this turn)  |
        | Curse   | spell | power (target creature, amount -1500)               |
        | Rally   | spell | power (target own-creatures, amount 400, this turn) |
        | Smite   | spell | destroy (target creature)                           |
        | Recall  | spell | return (target creature)                            |
        | Raise   | spell | revive (target strongest)                           |

    Scenario: Changes of each kind add up
      Given it is North's turn 3, in the build phase
      And North's hand is 2 x Sharpen, 2 x Frenzy
      And North's field is Scout
      When North plays "cast Sharpen on own 1" 2 times
      And North plays "cast Frenzy on own 1" 2 times
      Then North's field is Scout (power change 1000, turn change 1400)
      When North plays "begin battle"
      And North plays "attack 1 directly"
      Then South's core is 4600

    Scenario Outline: The floor applies to the sum, after <first> and then <second>
      Given it is North's turn 3, in the build phase
      And North's hand is Curse, Frenzy
      And North's field is Scout
      When North plays "cast <first> on own 1"
      And North plays "cast <second> on own 1"
      Then North's field is Scout (power change -1500, turn change 700)
      When North plays "begin battle"
      And North plays "attack 1 directly"
      Then South's core is 7800

      Examples:
        | first  | second |
        | Curse  | Frenzy |
        | Frenzy | Curse  |

    Scenario: The turn's changes end on both sides, and the lasting ones stay
      Given it is North's turn 3, in the end phase
      And North's field is Hound (power change 500, turn change 700)
      And South's field is Wall (defense, power change -100, turn change -400)
      And South's deck is Scout
      When North plays "end turn"
      Then North's field is Hound (power change 500)
      And South's field is Wall (defense, power change -100)
      And it is South's turn 4, in the build phase
      And South's hand is Scout
      And South's deck is empty
      And nothing else changed

    Scenario: The turn's changes last into the End phase
      Given it is North's turn 3, in the battle phase
      And North's field is Hound (turn change 700)
      When North plays "end battle"
      Then it is North's turn 3, in the end phase
      And North's field is Hound (turn change 700)
      And nothing else changed

    Scenario: A change survives a change of position
      Given it is North's turn 3, in the build phase
      And North's field is Hound (power change 500), Wall (face-down, turn change 400)
      When North plays "switch 1"
      And North plays "flip 2"
      Then North's field is Hound (defense, power change 500), Wall (turn change 400)
      And nothing else changed

    @SHARD-R4:attack-position
    Scenario: A creature comes back from the hand unchanged
      Given it is North's turn 3, in the build phase
      And North's hand is Recall
      And North's field is Hound (power change 500, turn change 700)
      When North plays "cast Recall on own 1"
      And North plays "summon Hound"
      Then North's field is Hound

    @SHARD-R14
    Scenario: A creature comes back from the Dust unchanged
      Given it is North's turn 3, in the build phase
      And North's hand is Smite, Raise
      And North's field is Hound (power change -600)
      When North plays "cast Smite on own 1"
      And North plays "cast Raise for Hound"
      Then North's field is Hound

    @SHARD-R4:attack-position
    Scenario: A change to a group misses a later arrival
      Given it is North's turn 3, in the build phase
      And North's hand is Rally, Hound
      And North's field is Scout
      When North plays "cast Rally"
      And North plays "summon Hound"
      Then North's field is Scout (turn change 400), Hound

    @SHARD-R4:attack-position @SHARD-R9
    Scenario: On summon for a group includes the creature itself
      Given it is North's turn 3, in the build phase
      And North's hand is Drummer
      And North's field is Scout
      When North plays "summon Drummer"
      Then North's field is Scout (turn change 300), Drummer (turn change 300)
      And North's hand is empty
      And nothing else changed

  @SHARD-R25
  Rule: When the log gives both numbers

    Background:
      Given the cards:
        | name   | kind  | effects                                    |
        | Weaken | spell | power (target enemy-creature, amount -600) |

    Scenario: A change is logged as it happens
      Given it is North's turn 3, in the build phase
      And North's hand is Weaken
      And South's field is Hound
      When North plays "cast Weaken on enemy 1"
      Then the log says "1100, printed 1700"

    Scenario: A fight logs the changed Power of both creatures
      Given it is North's turn 3, in the battle phase
      And North's field is Hound (power change 500)
      And South's field is Ogre (turn change -600)
      When North plays "attack 1 at 1"
      Then the log says "2200, printed 1700"
      And the log says "1400, printed 2000"
