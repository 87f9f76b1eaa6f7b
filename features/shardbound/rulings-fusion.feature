Feature: Shardbound: rulings on Fusions

  Background:
    Given the cards:
      | name   | level | power | guard | element |
      | Hound  | 1     | 1700  | 1000  |         |
      | Wall   | 1     | 500   | 2000  |         |
      | Scout  | 1     | 1000  | 800   |         |
      | Ogre   | 1     | 2000  | 1500  |         |
      | Dragon | 7     | 2800  | 2400  |         |
      | Imp    | 1     | 800   | 600   | Fire    |
      | Newt   | 1     | 900   | 700   | Fire    |

  @SHARD-R13
  Rule: How a Fusion is made

    Background:
      Given the cards:
        | name     | kind   | level | power | guard | recipe                                  |
        | Chimera  | fusion | 1     | 2500  | 2100  | Hound, Wall                             |
        | Blob     | fusion | 1     | 2200  | 2200  | any, any                                |
        | Steam    | fusion | 1     | 2300  | 1800  | any (element Fire), any (element Water) |
        | Inferno  | fusion | 1     | 2600  | 1500  | any (element Fire), Imp                 |
        | Hydra    | fusion | 1     | 3000  | 2500  | any, any, any                           |
        | Golem    | fusion | 1     | 2400  | 2400  | any, any (element Fire)                 |
        | Titan    | fusion | 1     | 4000  | 4000  | any, any, any, any, any                 |
        | Emperor  | fusion | 1     | 3500  | 3000  | Chimera, any                            |
        | Sphinx   | fusion | 1     | 2700  | 2000  | any, any (element Fire), Imp            |
        | Colossus | fusion | 8     | 3200  | 3000  | Hound, Wall                             |
      And the cards:
        | name | kind  | effects                              |
        | Bolt | spell | damage (target opponent, amount 600) |

    Scenario: A high level arrives in attack position without a sacrifice
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Hound, Wall
      And North's field is Scout
      And North's fusion deck is Colossus
      When North plays "cast Shard Fusion for Colossus"
      And North plays "pick Hound"
      And North plays "pick Wall"
      Then North's field is Scout, Colossus (arrived, materials [Hound, Wall])
      And North's hand is empty
      And North's dust is Hound, Wall, Shard Fusion, in any order
      And North's fusion deck is empty
      And nothing else changed
      And North cannot play "switch 2", by SHARD-3.7

    Scenario: Each material moves as it is picked, and a set creature will do
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Hound
      And North's field is Scout, Wall (face-down), Ogre
      And North's fusion deck is Chimera
      When North plays "cast Shard Fusion for Chimera"
      Then North must act
      And nothing else changed
      When North plays "pick 2"
      Then North's field is Scout, _, Ogre
      And North's dust is Wall
      And nothing else changed
      When North plays "pick Hound"
      Then North's field is Scout, Chimera, Ogre
      And North's hand is empty
      And North's dust is Wall, Hound, Shard Fusion, in any order
      And North's fusion deck is empty
      And nothing else changed

    Scenario: A Fusion once begun must be finished
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Hound, Wall, Bolt
      And North's fusion deck is Chimera
      Then North cannot play "pick Hound", by SHARD-R13 or SHARD-7.1 or SHARD-7.2 or SHARD-7.4
      When North plays "cast Shard Fusion for Chimera"
      Then North can only play "pick Hound", "pick Wall"
      And North cannot play "end turn", by SHARD-R13 or SHARD-7.1 or SHARD-7.2 or SHARD-7.4
      And North cannot play "cast Bolt", by SHARD-R13 or SHARD-7.1 or SHARD-7.2 or SHARD-7.4
      And North cannot play "decline", by SHARD-R13 or SHARD-7.1 or SHARD-7.2 or SHARD-7.4
      And North cannot play "pick 1", by SHARD-R13 or SHARD-7.1 or SHARD-7.2 or SHARD-7.4
      And South cannot play "pick Hound", by SHARD-R13 or SHARD-7.1 or SHARD-7.2 or SHARD-7.4

    @SHARD-R12:never-set
    Scenario: Each creature that can be made is offered once
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion
      And North's field is Hound (arrived), Wall (arrived)
      And North's fusion deck is 2 x Chimera, Blob, Hydra, Steam
      Then North can only play "cast Shard Fusion for Chimera", "cast Shard Fusion for Blob", "begin battle", "end turn"
      And North cannot play "cast Shard Fusion", by SHARD-R13 or SHARD-7.1 or SHARD-7.2 or SHARD-7.4
      And North cannot play "cast Shard Fusion on own 1", by SHARD-R13 or SHARD-7.1 or SHARD-7.2 or SHARD-7.4

    Scenario: One card cannot fill two parts
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Imp, Hound
      And North's fusion deck is Inferno
      Then North cannot play "cast Shard Fusion for Inferno", by SHARD-R13 or SHARD-7.4 or SHARD-6.3

    Scenario: Two copies can
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, 2 x Imp
      And North's fusion deck is Inferno
      When North plays "cast Shard Fusion for Inferno"
      And North plays "pick Imp" 2 times
      Then North's field is Inferno
      And North's hand is empty
      And North's dust is 2 x Imp, Shard Fusion, in any order
      And North's fusion deck is empty
      And nothing else changed

    Scenario: The named card is kept for its own part
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Imp, 2 x Newt
      And North's fusion deck is Inferno
      When North plays "cast Shard Fusion for Inferno"
      And North plays "pick Newt"
      Then North can only play "pick Imp"

    Scenario: A card that fits two parts leaves both open
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Imp, Newt, Hound
      And North's fusion deck is Golem
      When North plays "cast Shard Fusion for Golem"
      And North plays "pick Imp"
      Then North can only play "pick Newt", "pick Hound"

    Scenario: A card that fits one part closes it
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Imp, Scout, Hound
      And North's fusion deck is Golem
      When North plays "cast Shard Fusion for Golem"
      And North plays "pick Hound"
      Then North can only play "pick Imp"
      And North cannot play "pick Scout", by SHARD-R13 or SHARD-7.4

    Scenario Outline: Three kinds of part, picked as <first>, <second>, <third>
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Imp, Newt, Hound
      And North's fusion deck is Sphinx
      When North plays "cast Shard Fusion for Sphinx"
      And North plays "pick <first>"
      And North plays "pick <second>"
      And North plays "pick <third>"
      Then North's field is Sphinx

      Examples:
        | first | second | third |
        | Imp   | Newt   | Hound |
        | Newt  | Hound  | Imp   |
        | Hound | Imp    | Newt  |

    Scenario: A recipe of five parts
      Given the sample cards "Shard Fusion"
      And it is South's turn 4, in the build phase
      And South's hand is Shard Fusion, 3 x Hound
      And South's field is Wall, Scout
      And South's fusion deck is Titan
      When South plays "cast Shard Fusion for Titan"
      And South plays "pick Hound" 3 times
      And South plays "pick 2"
      Then South can only play "pick 1"
      When South plays "pick 1"
      Then South's field is Titan
      And South's dust is 3 x Hound, Wall, Scout, Shard Fusion, in any order

    Scenario: A Fusion creature can be a material
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Scout
      And North's field is Chimera
      And North's fusion deck is Emperor
      When North plays "cast Shard Fusion for Emperor"
      And North plays "pick 1"
      And North plays "pick Scout"
      Then North's field is Emperor
      And North's hand is empty
      And North's dust is Chimera, Scout, Shard Fusion, in any order
      And North's fusion deck is empty
      And nothing else changed

    Scenario: A destroyed Fusion creature goes to the Dust
      Given it is North's turn 3, in the battle phase
      And North's field is Dragon
      And South's field is Chimera
      When North plays "attack 1 at 1"
      Then South's field is empty
      And South's dust is Chimera
      And South's core is 7700
      And nothing else changed

    Scenario: Dust Fusion sends a Fusion material to the Fusion Deck
      Given the sample cards "Dust Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Dust Fusion
      And North's dust is Chimera, Scout
      And North's fusion deck is Emperor
      When North plays "cast Dust Fusion for Emperor"
      And North plays "pick Chimera"
      And North plays "pick Scout"
      Then North's field is Emperor
      And North's fusion deck is Chimera
      And North's deck is Scout
      And North's hand is empty
      And North's dust is Dust Fusion
      And nothing else changed
