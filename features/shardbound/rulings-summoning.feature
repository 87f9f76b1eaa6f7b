Feature: Shardbound: rulings on summoning and positions

  Background:
    Given the cards:
      | name        | level | power | guard |
      | Hound       | 1     | 1700  | 1000  |
      | Wall        | 1     | 500   | 2000  |
      | Scout       | 1     | 1000  | 800   |
      | Ogre        | 1     | 2000  | 1500  |
      | Knight      | 5     | 2100  | 1600  |
      | Dragon      | 7     | 2800  | 2400  |
      | Pebble 1..8 | 1     | 100   | 100   |

  @SHARD-R1
  Rule: Sacrifices by level

    @SHARD-R4
    Scenario Outline: Level <level> needs no sacrifice and takes none
      Given the cards:
        | name  | level   | power | guard |
        | Beast | <level> | 1500  | 1500  |
      And it is North's turn 3, in the build phase
      And North's hand is Beast
      And North's field is Scout (arrived)
      Then North can only play "summon Beast", "set Beast", "begin battle", "end turn"
      And North cannot play "summon Beast sacrificing 1", by SHARD-R1 or SHARD-3.2

      Examples:
        | level |
        | 1     |
        | 4     |

    @SHARD-R4 @SHARD-R6:no-way-down
    Scenario Outline: Level <level> needs exactly one
      Given the cards:
        | name  | level   | power | guard |
        | Beast | <level> | 1500  | 1500  |
      And it is North's turn 3, in the build phase
      And North's hand is Beast
      And North's field is Scout, Hound
      Then North can only play "summon Beast sacrificing 1", "summon Beast sacrificing 2", "set Beast sacrificing 1", "set Beast sacrificing 2", "switch 1", "switch 2", "begin battle", "end turn"
      And North cannot play "set Beast", by SHARD-R1 or SHARD-3.2
      And North cannot play "summon Beast sacrificing 1 2", by SHARD-R1 or SHARD-3.2

      Examples:
        | level |
        | 5     |
        | 6     |

    Scenario Outline: Level <level> needs exactly two
      Given the cards:
        | name  | level   | power | guard |
        | Beast | <level> | 1500  | 1500  |
      And it is North's turn 3, in the build phase
      And North's hand is Beast
      And North's field is Scout, Hound, Wall
      Then North can play "summon Beast sacrificing 1 2"
      And North can play "set Beast sacrificing 2 3"
      And North cannot play "summon Beast", by SHARD-R1 or SHARD-3.2
      And North cannot play "summon Beast sacrificing 1", by SHARD-R1 or SHARD-3.2
      And North cannot play "summon Beast sacrificing 1 2 3", by SHARD-R1 or SHARD-3.2

      Examples:
        | level |
        | 7     |
        | 8     |
        | 12    |

    @SHARD-R2 @SHARD-R4
    Scenario: Every pair of creatures can pay
      Given it is North's turn 3, in the build phase
      And North's hand is Dragon
      And North's field is Scout (arrived), _, Hound (arrived), Wall (arrived)
      Then North can only play "summon Dragon sacrificing 1 3", "summon Dragon sacrificing 1 4", "summon Dragon sacrificing 3 4", "set Dragon sacrificing 1 3", "set Dragon sacrificing 1 4", "set Dragon sacrificing 3 4", "begin battle", "end turn"

    Scenario Outline: With the steps at levels <one> and <two>, level <level>
      Given the option "one_sacrifice_level" is <one>
      And the option "two_sacrifices_level" is <two>
      And the cards:
        | name  | level   | power | guard |
        | Beast | <level> | 1500  | 1500  |
      And it is North's turn 3, in the build phase
      And North's hand is Beast
      And North's field is Scout, Hound
      Then North can play "<action>"

      Examples:
        | one | two | level | action                       |
        | 2   | 9   | 1     | summon Beast                 |
        | 2   | 9   | 2     | summon Beast sacrificing 1   |
        | 2   | 9   | 8     | summon Beast sacrificing 1   |
        | 2   | 9   | 9     | summon Beast sacrificing 1 2 |
        | 6   | 6   | 5     | summon Beast                 |
        | 6   | 6   | 6     | summon Beast sacrificing 1 2 |

  @SHARD-R2
  Rule: The size of a field

    Background:
      Given the cards:
        | name   | power | guard | effects                   |
        | Shaman | 600   | 600   | revive (target strongest) |
      And the cards:
        | name    | kind   | power | guard | recipe      |
        | Chimera | fusion | 2500  | 2100  | Hound, Wall |
        | Blob    | fusion | 2200  | 2200  | any, any    |
      And the cards:
        | name   | kind | trigger      | effects                              |
        | Pit    | trap | enemy-attack | destroy (target intruder)            |
        | Thorns | trap | enemy-attack | damage (target opponent, amount 400) |
        | Roots  | trap | enemy-attack | to-defense (target intruder)         |
        | Vigil  | trap | enemy-summon | revive (target strongest)            |

    @SHARD-R4:attack-position
    Scenario: The fifth creature fits
      Given it is North's turn 3, in the build phase
      And North's hand is Hound
      And North's field is Pebble 1..4
      And South's field is Pebble 1..5
      When North plays "summon Hound"
      Then North's field is Pebble 1..4, Hound
      And North's hand is empty
      And nothing else changed

    Scenario: The sixth does not
      Given it is North's turn 3, in the build phase
      And North's hand is Hound, Pit
      And North's field is Pebble 1..5
      Then North cannot play "summon Hound", by SHARD-R2
      And North cannot play "set Hound", by SHARD-R2
      And North can play "set Pit"

    Scenario: A new creature takes the first empty place
      Given it is South's turn 4, in the build phase
      And South's hand is Hound
      And South's field is Scout, _, Wall, _, Ogre
      When South plays "set Hound"
      Then South's field is Scout, Hound (face-down), Wall, _, Ogre
      And South's hand is empty
      And nothing else changed

    @SHARD-R1 @SHARD-R4:attack-position
    Scenario: A sacrifice makes room on a full field
      Given it is North's turn 3, in the build phase
      And North's hand is Knight
      And North's field is Pebble 1..4, Scout
      When North plays "summon Knight sacrificing 5"
      Then North's field is Pebble 1..4, Knight
      And North's hand is empty
      And North's dust is Scout
      And nothing else changed

    @SHARD-R13
    Scenario: A Fusion on a full field must take a material from it
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Hound, Wall
      And North's field is Pebble 1..4, Wall
      And North's fusion deck is Chimera
      When North plays "cast Shard Fusion for Chimera"
      Then North can only play "pick Hound", "pick 5"
      And North cannot play "pick Wall", by SHARD-R2 or SHARD-7.4
      When North plays "pick Hound"
      Then North can only play "pick 5"
      When North plays "pick 5"
      Then North's field is Pebble 1..4, Chimera

    @SHARD-R13
    Scenario: Once there is room, the hand may supply the rest
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Hound
      And North's field is Pebble 1..5
      And North's fusion deck is Blob
      When North plays "cast Shard Fusion for Blob"
      And North plays "pick 1"
      Then North can only play "pick Hound", "pick 2", "pick 3", "pick 4", "pick 5"
      When North plays "pick Hound"
      Then North's field is Blob, Pebble 2..5

    Scenario: With no material on a full field there is no Fusion
      Given the sample cards "Shard Fusion, Dust Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Dust Fusion, Hound, Wall
      And North's dust is Hound, Wall
      And North's field is Pebble 1..5
      And North's fusion deck is Chimera
      Then North cannot play "cast Shard Fusion for Chimera", by SHARD-R2 or SHARD-6.3
      And North cannot play "cast Dust Fusion for Chimera", by SHARD-R2 or SHARD-6.3

    @SHARD-R13
    Scenario: A Fusion may take the last place
      Given the sample cards "Dust Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Dust Fusion
      And North's dust is Hound, Wall
      And North's field is Pebble 1..4
      And North's fusion deck is Chimera
      When North plays "cast Dust Fusion for Chimera"
      And North plays "pick Hound"
      And North plays "pick Wall"
      Then North's field is Pebble 1..4, Chimera

    @SHARD-R4:attack-position
    Scenario Outline: A field of <places> places takes one last creature
      Given the option "creature_places" is <places>
      And it is North's turn 3, in the build phase
      And North's hand is Hound
      And North's field is <field>
      When North plays "summon Hound"
      Then North's field is <field>, Hound

      Examples:
        | places | field       |
        | 3      | Pebble 1..2 |
        | 8      | Pebble 1..7 |

    Scenario Outline: A field of <places> places is full
      Given the option "creature_places" is <places>
      And it is North's turn 3, in the build phase
      And North's hand is Hound, Pit
      And North's field is <field>
      And North's traps are 3 x Thorns, Roots
      Then North cannot play "summon Hound", by SHARD-R2
      And North can play "set Pit"

      Examples:
        | places | field       |
        | 3      | Pebble 1..3 |
        | 8      | Pebble 1..8 |

    @SHARD-R4 @SHARD-R9 @SHARD-R14
    Scenario: Two fields of 8 fill up from one summon
      Given the option "creature_places" is 8
      And the cards:
        | name   | power | effects                   |
        | Shaman | 600   | revive (target strongest) |
        | Seer   | 500   | revive (target strongest) |
        | Witch  | 400   | revive (target strongest) |
      And it is North's turn 3, in the build phase
      And North's hand is Shaman
      And North's dust is 2 x Shaman, 3 x Seer, 2 x Witch
      And South's dust is 3 x Shaman, 3 x Seer, 2 x Witch
      And South's traps are Vigil
      When North plays "summon Shaman"
      And South plays "spring 1 for Shaman"
      Then North's field has 8 cards
      And South's field has 8 cards
      And North must act

  @SHARD-R3
  Rule: Creatures and traps in End

    Background:
      Given the cards:
        | name | kind  | trigger      | effects                              |
        | Bolt | spell |              | damage (target opponent, amount 600) |
        | Pit  | trap  | enemy-attack | destroy (target intruder)            |

    @SHARD-R4:attack-position
    Scenario: A summon and a trap after the battle
      Given it is North's turn 3, in the end phase
      And North's hand is Hound, Pit
      When North plays "summon Hound"
      And North plays "set Pit"
      Then North's field is Hound
      And North's traps are Pit
      And North's hand is empty
      And the allowance is spent
      And nothing else changed

    @SHARD-R1
    Scenario: A creature that has attacked can be sacrificed in End
      Given it is North's turn 3, in the end phase
      And North's hand is Knight
      And North's field is Hound (attacked)
      When North plays "set Knight sacrificing 1"
      Then North's field is Knight (face-down, not attacked)
      And North's hand is empty
      And North's dust is Hound
      And nothing else changed

    @SHARD-R12:never-set
    Scenario: With the option, End takes no creature from the hand
      Given the option "summon_in_build_only" is yes
      And it is North's turn 3, in the end phase
      And North's hand is Hound, Pit, Bolt
      And North's field is Wall (face-down)
      Then North cannot play "summon Hound", by SHARD-R3
      And North cannot play "set Hound", by SHARD-R3
      And North can only play "set Pit", "cast Bolt", "flip 1", "end turn"

    Scenario: With the option, Build is as before
      Given the option "summon_in_build_only" is yes
      And it is North's turn 3, in the build phase
      And North's hand is Hound
      Then North can play "summon Hound"
      And North can play "set Hound"

  @SHARD-R4
  Rule: The position on arrival

    Background:
      Given the cards:
        | name    | power | guard | effects                              |
        | Sparker | 900   | 600   | damage (target opponent, amount 300) |
      And the cards:
        | name  | kind | trigger      | effects                   |
        | Pit   | trap | enemy-attack | destroy (target intruder) |
        | Snare | trap | enemy-summon | destroy (target intruder) |

    Scenario: No summon in face-up defense
      Given it is North's turn 3, in the build phase
      And North's hand is Wall
      Then North can only play "summon Wall", "set Wall", "begin battle", "end turn"
      And North cannot play "summon Wall in defense", by SHARD-R4

    Scenario: With the option, a third way to arrive
      Given the option "summon_in_defense" is yes
      And it is North's turn 3, in the build phase
      And North's hand is Wall, Pit
      Then North can only play "summon Wall", "summon Wall in defense", "set Wall", "set Pit", "begin battle", "end turn"
      When North plays "summon Wall in defense"
      Then North's field is Wall (defense, arrived)
      And North's hand is Pit
      And the allowance is spent
      And nothing else changed

    @SHARD-R1
    Scenario: With the option, a summon in defense pays its sacrifice
      Given the option "summon_in_defense" is yes
      And it is North's turn 3, in the build phase
      And North's hand is Knight
      And North's field is Scout
      Then North cannot play "summon Knight in defense", by SHARD-R1 or SHARD-3.2
      When North plays "summon Knight in defense sacrificing 1"
      Then North's field is Knight (defense)
      And North's hand is empty
      And North's dust is Scout
      And nothing else changed

    @SHARD-R9
    Scenario: With the option, a summon in defense is still a summon
      Given the option "summon_in_defense" is yes
      And it is North's turn 3, in the build phase
      And North's hand is Sparker
      And South's traps are Snare
      When North plays "summon Sparker in defense"
      Then South's core is 7700
      And South can only play "spring 1", "decline"

  @SHARD-R5
  Rule: Attacking at once

    Background:
      Given the cards:
        | name    | kind   | power | guard | recipe      |
        | Chimera | fusion | 2500  | 2100  | Hound, Wall |

    @SHARD-R4:attack-position
    Scenario Outline: An attack straight after "<action>"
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

    @SHARD-R13
    Scenario: A Fusion creature attacks at once, though its material had changed position
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Hound
      And North's field is Wall (changed)
      And North's fusion deck is Chimera
      When North plays "cast Shard Fusion for Chimera"
      And North plays "pick 1"
      And North plays "pick Hound"
      And North plays "begin battle"
      And North plays "attack 1 directly"
      Then South's core is 5500

  @SHARD-R6
  Rule: Flips and forced positions

    Background:
      Given the cards:
        | name    | power | guard | effects                              |
        | Sparker | 900   | 600   | damage (target opponent, amount 300) |
      And the cards:
        | name  | kind  | trigger      | effects                      |
        | Taunt | spell |              | to-attack (target creature)  |
        | Lull  | spell |              | to-defense (target creature) |
        | Snare | trap  | enemy-summon | destroy (target intruder)    |

    Scenario: A flip is the turn's change
      Given it is North's turn 3, in the build phase
      And North's field is Wall (face-down)
      When North plays "flip 1"
      Then North's field is Wall (changed)
      And North cannot play "switch 1", by SHARD-3.6 or SHARD-R6

    Scenario: Nothing is turned face-down by hand
      Given it is North's turn 3, in the build phase
      And North's field is Hound, Wall (defense)
      Then North can only play "switch 1", "switch 2", "begin battle", "end turn"
      And North cannot play "set Hound", by SHARD-R6 or SHARD-2.6

    @SHARD-R12:set-chosen
    Scenario: A set creature forced into attack position fires nothing and wakes no trap
      Given it is North's turn 3, in the build phase
      And North's hand is Taunt
      And North's field is Sparker (face-down)
      And South's traps are Snare
      When North plays "cast Taunt on own 1"
      Then North's field is Sparker (not changed)
      And North's hand is empty
      And North's dust is Taunt
      And nothing else changed
      And North can play "switch 1"

    Scenario: A creature forced into defense may change back
      Given it is North's turn 3, in the build phase
      And North's hand is Lull
      And North's field is Hound
      When North plays "cast Lull on own 1"
      Then North's field is Hound (defense, not changed)
      When North plays "switch 1"
      Then North's field is Hound

    Scenario Outline: An effect moves a creature that has <mark>
      Given it is North's turn 3, in the end phase
      And North's hand is Lull
      And North's field is Hound (<mark>)
      When North plays "cast Lull on own 1"
      Then North's field is Hound (defense, <mark>)
      And North's hand is empty
      And North's dust is Lull
      And nothing else changed
      And North cannot play "switch 1", by <rule>

      Examples:
        | mark     | rule      |
        | arrived  | SHARD-3.7 |
        | attacked | SHARD-3.8 |
        | changed  | SHARD-3.6 |

  @SHARD-R26
  Rule: The first turn's Battle phase

    Scenario: The first Binder goes through Battle to End
      Given it is North's turn 1, in the build phase
      When North plays "begin battle"
      Then the phase is battle
      And North can only play "end battle", "end turn"
      When North plays "end battle"
      Then the phase is end
