@written
Feature: Shardbound: Fusion

  Background:
    Given the cards:
      | name         | power | guard | element |
      | Hound        | 1700  | 1000  |         |
      | Wall         | 500   | 2000  |         |
      | Scout        | 1000  | 800   |         |
      | Ogre         | 2000  | 1500  |         |
      | Imp          | 800   | 600   | Fire    |
      | Newt         | 900   | 700   | Fire    |
      | Pebble 1..30 | 100   | 100   |         |

  @SHARD-7.1
  Rule: The Fusion Deck

    Background:
      Given the cards:
        | name    | kind   | power | guard | recipe        |
        | Chimera | fusion | 2500  | 2100  | Hound, Wall   |
        | Blob    | fusion | 2200  | 2200  | any, any      |
        | Hydra   | fusion | 3000  | 2500  | any, any, any |

    Scenario: Fusion creatures start apart from the main deck
      Given North brings:
        | main   | Pebble 1..30    |
        | fusion | 2 x Blob, Hydra |
      And South brings:
        | main   | Pebble 1..30 |
        | fusion | Hydra        |
      When the game starts
      Then North's fusion deck is 2 x Blob, Hydra, in any order
      And South's fusion deck is Hydra
      And North's hand has 5 of Pebble 1..30
      And North's deck has 25 cards

    Scenario: A Fusion creature is neither summoned nor set
      Given it is North's turn 3, in the build phase
      And North's fusion deck is Chimera
      And North's field is Hound, Wall
      Then North cannot play "summon Chimera", by SHARD-7.1 or SHARD-2.6
      And North cannot play "set Chimera", by SHARD-7.1 or SHARD-2.6
      And North cannot play "summon Chimera sacrificing 1 2", by SHARD-7.1 or SHARD-2.6

    Scenario: The spell takes one copy from the Fusion Deck
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Hound, Wall
      And North's fusion deck is 2 x Chimera, Blob
      When North plays "cast Shard Fusion for Chimera"
      And North plays "pick Hound"
      And North plays "pick Wall"
      Then North's field has 1 of Chimera
      And North's fusion deck is Chimera, Blob, in any order

    Scenario: The creature must be in its caster's Fusion Deck
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Hound, Wall
      And North's dust is Chimera
      And South's fusion deck is Chimera
      Then North cannot play "cast Shard Fusion for Chimera", by SHARD-7.1 or SHARD-6.3
      And North cannot play "cast Shard Fusion for Hound", by SHARD-7.1 or SHARD-2.6

    Scenario: The opponent's Fusion Deck is left alone
      Given the sample cards "Dust Fusion"
      And it is South's turn 4, in the build phase
      And South's hand is Dust Fusion
      And South's dust is Hound, Wall
      And South's fusion deck is Blob, Chimera
      And North's fusion deck is Chimera
      When South plays "cast Dust Fusion for Chimera"
      And South plays "pick Hound"
      And South plays "pick Wall"
      Then South's field has 1 of Chimera
      And South's fusion deck is Blob
      And North's fusion deck is Chimera
      And North's field is empty

    Scenario: One copy is summoned once
      Given the sample cards "Shard Fusion, Dust Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Dust Fusion, Hound, Wall
      And North's fusion deck is Chimera
      When North plays "cast Shard Fusion for Chimera"
      And North plays "pick Hound"
      And North plays "pick Wall"
      Then North cannot play "cast Dust Fusion for Chimera", by SHARD-7.1 or SHARD-6.3

    Scenario: There is no Fusion without the spell
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Hound, Wall
      And North's dust is Shard Fusion
      And North's fusion deck is Chimera
      Then North cannot play "cast Shard Fusion for Chimera", by SHARD-7.1 or SHARD-2.6
      And North cannot play "pick Hound", by SHARD-7.1 or SHARD-7.2 or SHARD-7.4

  @SHARD-7.2
  Rule: Shard Fusion

    Background:
      Given the cards:
        | name    | power | guard | effects                              |
        | Sparker | 900   | 600   | damage (target opponent, amount 300) |
      And the cards:
        | name    | kind   | power | guard | recipe      |
        | Chimera | fusion | 2500  | 2100  | Hound, Wall |
        | Blob    | fusion | 2200  | 2200  | any, any    |

    Scenario: Materials from the hand
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Hound, Wall, Scout
      And North's fusion deck is Chimera
      When North plays "cast Shard Fusion for Chimera"
      And North plays "pick Hound"
      And North plays "pick Wall"
      Then North's field has 1 of Chimera
      And North's hand is Scout
      And North's dust is Hound, Wall, Shard Fusion, in any order
      And North's fusion deck is empty
      And nothing else changed

    Scenario: Materials from the field
      Given the sample cards "Shard Fusion"
      And it is South's turn 4, in the build phase
      And South's hand is Shard Fusion
      And South's field is Hound, Wall (defense)
      And South's fusion deck is Chimera
      When South plays "cast Shard Fusion for Chimera"
      And South plays "pick 1"
      And South plays "pick 2"
      Then South's field has 1 card
      And South's field has 1 of Chimera
      And South's dust is Hound, Wall, Shard Fusion, in any order

    Scenario: One material from each
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the end phase
      And North's hand is Shard Fusion, Hound
      And North's field is Wall
      And North's fusion deck is Chimera
      When North plays "cast Shard Fusion for Chimera"
      And North plays "pick Hound"
      And North plays "pick 1"
      Then North's field has 1 of Chimera
      And North's field has 1 card
      And North's hand is empty
      And North's dust is Hound, Wall, Shard Fusion, in any order

    Scenario: Not from the Dust, the deck or the opponent
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Hound
      And North's dust is Wall
      And North's deck is Wall
      And South's field is Wall
      And South's hand is Wall
      And North's fusion deck is Chimera
      Then North cannot play "cast Shard Fusion for Chimera", by SHARD-7.2 or SHARD-7.4 or SHARD-6.3

    Scenario: Only the picked copies go
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is 2 x Shard Fusion, 2 x Hound, Wall
      And North's field is Hound, Wall
      And North's fusion deck is Chimera
      When North plays "cast Shard Fusion for Chimera"
      And North plays "pick Hound"
      And North plays "pick 2"
      Then North's field has 2 of Hound, Chimera
      And North's field has 0 of Wall
      And North's hand is Shard Fusion, Hound, Wall, in any order
      And North's dust is Hound, Wall, Shard Fusion, in any order

    Scenario Outline: <material> is a material
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the end phase
      And North's hand is Shard Fusion, Hound
      And North's field is <material>
      And North's fusion deck is Blob
      When North plays "cast Shard Fusion for Blob"
      And North plays "pick 1"
      And North plays "pick Hound"
      Then North's field has 1 card
      And North's field has 1 of Blob
      And North's dust has 3 cards
      And South's core is 8000

      Examples:
        | material            |
        | Wall (face-down)    |
        | Wall (arrived)      |
        | Wall (attacked)     |
        | Sparker (face-down) |
        | Chimera             |

    Scenario: Only the hand and the field are offered
      Given the sample cards "Shard Fusion"
      And it is South's turn 4, in the build phase
      And South's hand is Shard Fusion, Hound
      And South's field is Wall
      And South's dust is Scout
      And South's deck is Ogre
      And South's fusion deck is Blob, Chimera
      And North's field is Imp, Newt
      When South plays "cast Shard Fusion for Blob"
      Then South can only play "pick Hound", "pick 1"
      And South cannot play "pick Scout", by SHARD-7.2 or SHARD-7.4
      And South cannot play "pick Chimera", by SHARD-7.2 or SHARD-7.4
      And South cannot play "pick 2", by SHARD-7.2 or SHARD-7.4

    Scenario: The opponent picks no material
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Hound, Wall
      And North's fusion deck is Chimera
      And South's hand is Hound, Wall
      When North plays "cast Shard Fusion for Chimera"
      Then South cannot play "pick Hound", by SHARD-7.2 or SHARD-7.4 or SHARD-2.3

    Scenario: The deck keeps its order
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Hound, Wall
      And North's deck is Pebble 1..10
      And North's fusion deck is Chimera
      When North plays "cast Shard Fusion for Chimera"
      And North plays "pick Hound"
      And North plays "pick Wall"
      Then North's deck is Pebble 1..10

  @SHARD-7.3
  Rule: Dust Fusion

    Background:
      Given the cards:
        | name    | kind   | power | guard | recipe        |
        | Chimera | fusion | 2500  | 2100  | Hound, Wall   |
        | Blob    | fusion | 2200  | 2200  | any, any      |
        | Hydra   | fusion | 3000  | 2500  | any, any, any |
      And the cards:
        | name | kind  | trigger      | effects                              |
        | Bolt | spell |              | damage (target opponent, amount 600) |
        | Pit  | trap  | enemy-attack | destroy (target intruder)            |

    Scenario: The materials go from the Dust into the deck
      Given the sample cards "Dust Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Dust Fusion
      And North's dust is Hound, Scout, Wall
      And North's deck is Ogre
      And North's fusion deck is Chimera
      When North plays "cast Dust Fusion for Chimera"
      And North plays "pick Hound"
      And North plays "pick Wall"
      Then North's field has 1 of Chimera
      And North's deck is Ogre, Hound, Wall, in any order
      And North's dust is Scout, Dust Fusion, in any order
      And North's hand is empty
      And North's fusion deck is empty

    Scenario: The deck is shuffled
      Given the sample cards "Dust Fusion"
      And it is South's turn 4, in the build phase
      And South's hand is Dust Fusion
      And South's dust is Hound, Wall
      And South's deck is Pebble 1..25
      And South's fusion deck is Chimera
      When South plays "cast Dust Fusion for Chimera"
      And South plays "pick Hound"
      And South plays "pick Wall"
      Then South's deck is a shuffle of Pebble 1..25, Hound, Wall

    Scenario: Not from the hand, the field or the opponent's Dust
      Given the sample cards "Dust Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Dust Fusion, Wall
      And North's field is Wall
      And North's dust is Hound
      And South's dust is Wall
      And North's fusion deck is Chimera
      Then North cannot play "cast Dust Fusion for Chimera", by SHARD-7.3 or SHARD-7.4 or SHARD-6.3

    Scenario: Only creatures in the Dust are offered
      Given the sample cards "Dust Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Dust Fusion, Ogre
      And North's field is Scout
      And North's dust is 2 x Hound, Wall, Bolt, Pit
      And North's fusion deck is Blob
      When North plays "cast Dust Fusion for Blob"
      Then North can only play "pick Hound", "pick Wall"
      And North cannot play "pick Ogre", by SHARD-7.3 or SHARD-7.4
      And North cannot play "pick 1", by SHARD-7.3 or SHARD-7.4

    Scenario: Only the picked copies go, and to their owner's deck
      Given the sample cards "Dust Fusion"
      And it is South's turn 4, in the end phase
      And South's hand is Dust Fusion, Hound
      And South's field is Wall
      And South's dust is 2 x Hound, 2 x Wall
      And South's fusion deck is Chimera
      And North's dust is Hound
      And North's deck is Pebble 1..10
      When South plays "cast Dust Fusion for Chimera"
      And South plays "pick Hound"
      And South plays "pick Wall"
      Then South's deck is Hound, Wall, in any order
      And South's dust is Hound, Wall, Dust Fusion, in any order
      And South's hand is Hound
      And South's field has 2 of Wall, Chimera
      And South's fusion deck is empty
      And nothing else changed

    Scenario: Three materials all go to the deck
      Given the sample cards "Dust Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Dust Fusion
      And North's dust is 2 x Hound, Wall
      And North's fusion deck is Hydra
      When North plays "cast Dust Fusion for Hydra"
      And North plays "pick Hound"
      And North plays "pick Hound"
      And North plays "pick Wall"
      Then North's deck is 2 x Hound, Wall, in any order
      And North's dust is Dust Fusion
      And North's field has 1 of Hydra

    @SHARD-R13:fusion-material
    Scenario: A material that is a Fusion creature leaves the Dust too
      Given the sample cards "Dust Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Dust Fusion
      And North's dust is Chimera, Scout
      And North's fusion deck is Blob
      When North plays "cast Dust Fusion for Blob"
      And North plays "pick Chimera"
      And North plays "pick Scout"
      Then North's dust is Dust Fusion

    Scenario: A creature that fell this turn is a material
      Given the sample cards "Dust Fusion"
      And it is North's turn 3, in the battle phase
      And North's hand is Dust Fusion
      And North's field is Hound
      And North's dust is Wall
      And North's fusion deck is Chimera
      And South's field is Ogre
      When North plays "attack 1 at 1"
      And North plays "end battle"
      And North plays "cast Dust Fusion for Chimera"
      And North plays "pick Hound"
      And North plays "pick Wall"
      Then North's field has 1 of Chimera

  @SHARD-7.5
  Rule: Never to the hand

    Background:
      Given the cards:
        | name   | power | guard | effects                        |
        | Caller | 900   | 900   | return (target enemy-creature) |
      And the cards:
        | name    | kind   | power | guard | recipe       |
        | Chimera | fusion | 2500  | 2100  | Hound, Wall  |
        | Emperor | fusion | 3500  | 3000  | Chimera, any |
      And the cards:
        | name     | kind  | trigger      | effects                         |
        | Recall   | spell |              | return (target creature)        |
        | Flood    | spell |              | return (target all-creatures)   |
        | Catapult | trap  | enemy-attack | return (target intruder)        |
        | Raise    | spell |              | revive (target strongest)       |
        | Wave     | trap  | enemy-attack | return (target enemy-attackers) |

    Scenario: A returned Fusion creature goes to its owner's Fusion Deck
      Given it is North's turn 3, in the build phase
      And North's hand is Recall
      And South's field is Chimera
      When North plays "cast Recall on enemy 1"
      Then South's field is empty
      And South's fusion deck is Chimera
      And South's hand is empty
      And North's hand is empty
      And North's dust is Recall
      And nothing else changed

    Scenario: Returned together, each kind goes its own way
      Given it is North's turn 3, in the build phase
      And North's hand is Flood
      And North's field is Chimera, Hound
      When North plays "cast Flood"
      Then North's field is empty
      And North's fusion deck is Chimera
      And North's hand is Hound
      And North's dust is Flood
      And nothing else changed

    Scenario Outline: <trap> returns an attacking Fusion creature to the Fusion Deck
      Given it is North's turn 3, in the battle phase
      And North's field is Chimera
      And South's traps are <trap>
      When North plays "attack 1 directly"
      And South plays "spring 1"
      Then North's field is empty
      And North's hand is empty
      And North's fusion deck is Chimera
      And North's dust is empty
      And South's fusion deck is empty

      Examples:
        | trap     |
        | Catapult |
        | Wave     |

    Scenario: An On summon returns a defending Fusion creature to the Fusion Deck
      Given it is South's turn 4, in the build phase
      And South's hand is Caller
      And North's field is Hound, Chimera (defense)
      When South plays "summon Caller"
      And South plays "choose enemy 2"
      Then North's field is Hound
      And North's hand is empty
      And North's fusion deck is Chimera

    Scenario: A returned Fusion creature can be made again
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Recall, Shard Fusion, Hound, Wall
      And North's field is Chimera
      When North plays "cast Recall on own 1"
      And North plays "cast Shard Fusion for Chimera"
      And North plays "pick Hound"
      And North plays "pick Wall"
      Then North's field has 1 of Chimera
      And North's hand is empty
      And North's fusion deck is empty

    @SHARD-R14:fusion-returns
    Scenario: A Fusion creature that came back from the Dust is no different
      Given it is North's turn 3, in the build phase
      And North's hand is Raise, Recall
      And North's dust is Chimera
      When North plays "cast Raise for Chimera"
      And North plays "cast Recall on own 1"
      Then North's hand is empty
      And North's fusion deck is Chimera

    Scenario: Unbinding puts no Fusion creature in the hand, not even a material
      Given the sample cards "Shard Fusion, Unbinding"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Unbinding, Scout
      And North's field is Chimera
      And North's fusion deck is Emperor
      When North plays "cast Shard Fusion for Emperor"
      And North plays "pick 1"
      And North plays "pick Scout"
      And North plays "cast Unbinding on own 1"
      Then North's hand is Scout
      And North's fusion deck has 1 of Chimera
