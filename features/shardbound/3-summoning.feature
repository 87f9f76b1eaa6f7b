@written
Feature: Shardbound: summoning

  Background:
    Given the cards:
      | name   | level | power | guard |
      | Hound  | 1     | 1700  | 1000  |
      | Wall   | 1     | 500   | 2000  |
      | Scout  | 1     | 1000  | 800   |
      | Ogre   | 1     | 2000  | 1500  |
      | Knight | 5     | 2100  | 1600  |
      | Dragon | 7     | 2800  | 2400  |

  @SHARD-3.1
  Rule: One creature a turn

    Background:
      Given the cards:
        | name    | level | power | guard | effects                              |
        | Sparker | 1     | 900   | 600   | damage (target opponent, amount 300) |
        | Giant   | 8     | 3000  | 2600  |                                      |
      And the cards:
        | name     | kind  | trigger      | effects                              |
        | Bolt     | spell |              | damage (target opponent, amount 600) |
        | Pit      | trap  | enemy-attack | destroy (target intruder)            |
        | Snare    | trap  | enemy-summon | destroy (target intruder)            |
        | Recall   | spell |              | return (target creature)             |
        | Trapdoor | trap  | enemy-summon | return (target intruder)             |

    Scenario Outline: After a <first> there is no second creature
      Given it is North's turn 3, in the build phase
      And North's hand is Hound, Wall
      When North plays "<first> Hound"
      Then the allowance is spent
      And North cannot play "summon Wall", by SHARD-3.1
      And North cannot play "set Wall", by SHARD-3.1
      And North can only play "begin battle", "end turn"

      Examples:
        | first  |
        | summon |
        | set    |

    Scenario: The End phase brings no new allowance
      Given it is North's turn 3, in the build phase
      And North's hand is Hound, Wall
      When North plays "summon Hound"
      And North plays "begin battle"
      And North plays "end battle"
      Then North cannot play "summon Wall", by SHARD-3.1 or SHARD-R3

    Scenario: Each turn has its own allowance
      Given it is North's turn 3, in the build phase
      And North's hand is Hound, Wall
      And North's deck is Ogre
      And South's deck is Scout
      When North plays "summon Hound"
      And North plays "end turn"
      Then the allowance is not spent
      When South plays "summon Scout"
      And South plays "end turn"
      Then North can play "summon Wall"

    Scenario: Spells, traps and flips leave the allowance alone
      Given it is North's turn 3, in the build phase
      And North's hand is Hound, Bolt, Pit
      And North's field is Wall (face-down)
      When North plays "cast Bolt"
      And North plays "set Pit"
      And North plays "flip 1"
      Then the allowance is not spent
      And North can play "summon Hound"

    Scenario: A spent allowance stops only creatures from the hand
      Given it is North's turn 3, in the build phase
      And the allowance is spent
      And North's hand is Hound, Bolt, Pit
      And North's field is Wall (face-down)
      Then North cannot play "summon Hound", by SHARD-3.1
      And North can play "cast Bolt"
      And North can play "set Pit"
      And North can play "flip 1"

    Scenario Outline: A <play> for sacrifices spends the allowance
      Given it is South's turn 4, in the build phase
      And South's hand is Giant, Wall
      And South's field is Scout, Hound, Ogre
      When South plays "<play> Giant sacrificing 1", if it is listed
      And South plays "<play> Giant sacrificing 1 2", if it is listed
      And South plays "<play> Giant sacrificing 1 2 3", if it is listed
      Then South's field has 1 of Giant
      And South cannot play "summon Wall", by SHARD-3.1
      And South cannot play "set Wall", by SHARD-3.1

      Examples:
        | play   |
        | summon |
        | set    |

    Scenario: Sacrifices buy no second creature
      Given it is North's turn 3, in the build phase
      And the allowance is spent
      And North's hand is Giant
      And North's field is Scout, Hound
      Then North cannot play "summon Giant sacrificing 1", by SHARD-3.1 or SHARD-3.2
      And North cannot play "summon Giant sacrificing 1 2", by SHARD-3.1 or SHARD-3.2
      And North cannot play "set Giant sacrificing 1 2", by SHARD-3.1 or SHARD-3.2

    Scenario Outline: A summon undone by <trap> is not given back
      Given it is North's turn 3, in the build phase
      And North's hand is Hound, Wall
      And South's traps are <trap>
      When North plays "summon Hound"
      And South plays "spring 1"
      Then North's field is empty
      And North cannot play "summon Wall", by SHARD-3.1

      Examples:
        | trap     |
        | Snare    |
        | Trapdoor |

    Scenario: A creature taken back is not summoned again
      Given it is North's turn 3, in the build phase
      And North's hand is Hound, Recall
      When North plays "summon Hound"
      And North plays "cast Recall on own 1"
      Then North's hand is Hound
      And North cannot play "summon Hound", by SHARD-3.1

    Scenario: A creature with an On summon spends the allowance too
      Given it is North's turn 3, in the build phase
      And North's hand is Sparker, Wall
      When North plays "summon Sparker"
      Then North cannot play "summon Wall", by SHARD-3.1

    Scenario Outline: "<action>" does not give the allowance back
      Given it is North's turn 3, in the build phase
      And the allowance is spent
      And North's hand is Hound, Bolt, Pit
      And North's field is Wall (face-down), Scout
      When North plays "<action>"
      Then North cannot play "summon Hound", by SHARD-3.1

      Examples:
        | action    |
        | flip 1    |
        | switch 2  |
        | cast Bolt |
        | set Pit   |

    Scenario: A change of position leaves the allowance alone
      Given it is South's turn 4, in the build phase
      And South's hand is Hound
      And South's field is Wall
      When South plays "switch 1"
      Then South can play "summon Hound"

    Scenario: An unused allowance is not saved up
      Given it is North's turn 3, in the build phase
      And North's hand is Hound, Wall
      And North's deck is Ogre
      And South's deck is Scout
      When North plays "end turn"
      And South plays "end turn"
      And North plays "summon Hound"
      Then North cannot play "summon Wall", by SHARD-3.1

    @SHARD-R3:creature-in-end
    Scenario Outline: A <first> in End is the only one too
      Given it is North's turn 3, in the end phase
      And North's hand is Hound, Wall
      When North plays "<first> Hound"
      Then North cannot play "summon Wall", by SHARD-3.1
      And North cannot play "set Wall", by SHARD-3.1

      Examples:
        | first  |
        | summon |
        | set    |

    Scenario: A set in Build leaves nothing for End
      Given it is South's turn 4, in the build phase
      And South's hand is Hound, Wall
      When South plays "set Hound"
      And South plays "begin battle"
      And South plays "end battle"
      Then South cannot play "set Wall", by SHARD-3.1 or SHARD-R3
      And South cannot play "summon Wall", by SHARD-3.1 or SHARD-R3

  @SHARD-3.2
  Rule: Sacrifices

    Background:
      Given the cards:
        | name    | level | power | guard | effects                              |
        | Sparker | 1     | 900   | 600   | damage (target opponent, amount 300) |
        | Giant   | 8     | 3000  | 2600  |                                      |
        | Dotard  | 8     | 300   | 300   |                                      |
        | Prodigy | 1     | 3200  | 3000  |                                      |

    @SHARD-R1:one-from-5 @SHARD-R1:two-from-7 @SHARD-R4:attack-position
    Scenario: The sacrifice goes to the Dust and frees its place
      Given it is North's turn 3, in the build phase
      And North's hand is Knight
      And North's field is Scout, Hound
      When North plays "summon Knight sacrificing 1"
      Then North's field is Knight, Hound
      And North's hand is empty
      And North's dust is Scout
      And the allowance is spent
      And nothing else changed

    @SHARD-R1:two-from-7 @SHARD-R4:attack-position
    Scenario: Two sacrifices, in any position
      Given it is South's turn 4, in the build phase
      And South's hand is Dragon
      And South's field is Scout, Wall (defense), Hound (face-down)
      When South plays "summon Dragon sacrificing 2 3"
      Then South's field is Scout, Dragon
      And South's hand is empty
      And South's dust is Wall, Hound, in any order
      And nothing else changed

    @SHARD-R1:one-from-5
    Scenario: The opponent's creatures cannot pay
      Given it is North's turn 3, in the build phase
      And North's hand is Knight
      And South's field is Scout
      Then North cannot play "summon Knight", by SHARD-3.2 or SHARD-R1
      And North cannot play "summon Knight sacrificing 1", by SHARD-3.2 or SHARD-R1
      And North can only play "begin battle", "end turn"

    @SHARD-R1:two-from-7
    Scenario: An empty place pays nothing
      Given it is North's turn 3, in the build phase
      And North's hand is Dragon
      And North's field is Scout, _, Hound
      Then North cannot play "summon Dragon sacrificing 1 2", by SHARD-3.2 or SHARD-R1
      And North cannot play "summon Dragon sacrificing 3 4", by SHARD-3.2 or SHARD-R1
      And North can play "summon Dragon sacrificing 1 3"

    Scenario: A high level is not free, however weak the creature
      Given it is North's turn 3, in the build phase
      And North's hand is Dotard
      And North's field is Scout, Hound
      Then North cannot play "summon Dotard", by SHARD-3.2 or SHARD-R1
      And North cannot play "set Dotard", by SHARD-3.2 or SHARD-R1

    Scenario: A high level cannot be played on an empty field
      Given it is South's turn 4, in the build phase
      And South's hand is Giant, Scout, Hound
      And North's field is Wall, Ogre
      Then South cannot play "summon Giant", by SHARD-3.2 or SHARD-R1
      And South cannot play "set Giant", by SHARD-3.2 or SHARD-R1
      And South cannot play "summon Giant sacrificing 1", by SHARD-3.2 or SHARD-R1
      And South cannot play "summon Giant sacrificing 1 2", by SHARD-3.2 or SHARD-R1

    Scenario: The lowest level is free, however strong the creature
      Given it is North's turn 3, in the build phase
      And North's hand is Prodigy
      And North's field is Scout
      When North plays "summon Prodigy"
      Then North's field has 2 of Scout, Prodigy
      And North's dust is empty

    Scenario Outline: A <play> of a high level is paid with creatures in <position> position
      # Whatever the price is, one of the three offers meets it.
      Given it is North's turn 3, in the build phase
      And North's hand is Giant
      And North's field is Scout (<position>), Hound (<position>), Wall (<position>)
      And South's field is Ogre
      When North plays "<play> Giant sacrificing 1", if it is listed
      And North plays "<play> Giant sacrificing 1 2", if it is listed
      And North plays "<play> Giant sacrificing 1 2 3", if it is listed
      Then North's field has 1 of Giant
      And North's field has 0 of Scout
      And North's dust has 1 of Scout
      And North's hand is empty
      And South's field is Ogre
      And South's dust is empty
      And North's core is 8000

      Examples:
        | play   | position  |
        | summon | attack    |
        | set    | attack    |
        | summon | defense   |
        | summon | face-down |

    @SHARD-R1:two-from-7
    Scenario: Both sacrifices leave, and no other
      Given it is North's turn 3, in the build phase
      And North's hand is Dragon
      And North's field is Scout, Wall, Hound
      When North plays "set Dragon sacrificing 1 3"
      Then North's field is Dragon (face-down), Wall
      And North's hand is empty
      And North's dust is Scout, Hound, in any order
      And nothing else changed

    @SHARD-R1:two-from-7
    Scenario: Too few sacrifices are refused
      Given it is North's turn 3, in the build phase
      And North's hand is Dragon
      And North's field is Scout
      Then North cannot play "summon Dragon sacrificing 1", by SHARD-3.2 or SHARD-R1
      And North cannot play "set Dragon sacrificing 1", by SHARD-3.2 or SHARD-R1

    Scenario: A sacrificed set creature fires nothing
      Given it is North's turn 3, in the build phase
      And North's hand is Giant
      And North's field is Sparker (face-down), Hound, Wall
      When North plays "summon Giant sacrificing 1", if it is listed
      And North plays "summon Giant sacrificing 1 2", if it is listed
      And North plays "summon Giant sacrificing 1 2 3", if it is listed
      Then North's dust has 1 of Sparker
      And South's core is 8000

    Scenario: A set creature of a high level is flipped for nothing
      Given it is North's turn 3, in the build phase
      And North's field is Giant (face-down), Scout
      When North plays "flip 1"
      Then North's field is Giant, Scout
      And nothing else changed

    Scenario: A high level is not free in End either
      Given it is North's turn 3, in the end phase
      And North's hand is Giant
      And North's field is Scout, Hound
      Then North cannot play "summon Giant", by SHARD-3.2 or SHARD-R1 or SHARD-R3
      And North cannot play "set Giant", by SHARD-3.2 or SHARD-R1 or SHARD-R3

  @SHARD-3.11
  Rule: A Fusion is free

    Background:
      Given the cards:
        | name    | kind   | power | guard | recipe      |
        | Chimera | fusion | 2500  | 2100  | Hound, Wall |

    Scenario: A summon after a Fusion
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Hound, Wall, Scout
      And North's fusion deck is Chimera
      When North plays "cast Shard Fusion for Chimera"
      And North plays "pick Hound"
      And North plays "pick Wall"
      Then the allowance is not spent
      And North can play "summon Scout"

    Scenario: A Fusion after a summon
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Hound, Wall, Scout
      And North's fusion deck is Chimera
      When North plays "summon Scout"
      And North plays "cast Shard Fusion for Chimera"
      And North plays "pick Hound"
      And North plays "pick Wall"
      Then North's field has 2 of Scout, Chimera
      And the allowance is spent

    Scenario: A set after a Fusion from the field
      Given the sample cards "Shard Fusion"
      And it is South's turn 4, in the build phase
      And South's hand is Shard Fusion, Scout
      And South's field is Hound, Wall
      And South's fusion deck is Chimera
      When South plays "cast Shard Fusion for Chimera"
      And South plays "pick 1"
      And South plays "pick 2"
      Then South can play "set Scout"

    Scenario: A summon after a Dust Fusion
      Given the sample cards "Dust Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Dust Fusion, Scout
      And North's dust is Hound, Wall
      And North's fusion deck is Chimera
      When North plays "cast Dust Fusion for Chimera"
      And North plays "pick Hound"
      And North plays "pick Wall"
      Then North can play "summon Scout"

    Scenario: A Dust Fusion after a set
      Given the sample cards "Dust Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Dust Fusion, Scout, Ogre
      And North's dust is Hound, Wall
      And North's fusion deck is Chimera
      When North plays "set Scout"
      And North plays "cast Dust Fusion for Chimera"
      And North plays "pick Hound"
      And North plays "pick Wall"
      Then North's field has 2 of Scout, Chimera
      And North cannot play "summon Ogre", by SHARD-3.1

    Scenario: Two Fusions and a summon in one turn
      Given the sample cards "Shard Fusion, Dust Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Dust Fusion, Hound, Wall, Scout
      And North's fusion deck is 2 x Chimera
      When North plays "cast Shard Fusion for Chimera"
      And North plays "pick Hound"
      And North plays "pick Wall"
      And North plays "cast Dust Fusion for Chimera"
      And North plays "pick Hound"
      And North plays "pick Wall"
      And North plays "summon Scout"
      Then North's field has 3 of Chimera, Scout

    Scenario: Using the summoned creature as a material gives no second summon
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Hound, Wall, Scout
      And North's fusion deck is Chimera
      When North plays "summon Hound"
      And North plays "cast Shard Fusion for Chimera"
      And North plays "pick 1"
      And North plays "pick Wall"
      Then North cannot play "summon Scout", by SHARD-3.1
