@written
Feature: Shardbound: recipes

  Background:
    Given the cards:
      | name  | power | guard | element |
      | Hound | 1700  | 1000  |         |
      | Wall  | 500   | 2000  |         |
      | Scout | 1000  | 800   |         |
      | Ogre  | 2000  | 1500  |         |
      | Wisp  | 0     | 0     |         |
      | Rival | 1700  | 1900  |         |
      | Imp   | 800   | 600   | Fire    |
      | Newt  | 900   | 700   | Fire    |
      | Otter | 1200  | 900   | Water   |

  @SHARD-7.4
  Rule: Recipes

    Background:
      Given the cards:
        | name    | kind   | power | guard | element | recipe                                  |
        | Chimera | fusion | 2500  | 2100  |         | Hound, Wall                             |
        | Blob    | fusion | 2200  | 2200  |         | any, any                                |
        | Steam   | fusion | 2300  | 1800  |         | any (element Fire), any (element Water) |
        | Hydra   | fusion | 3000  | 2500  |         | any, any, any                           |
        | Twins   | fusion | 2400  | 1400  |         | Hound, Hound                            |
        | Emperor | fusion | 3500  | 3000  |         | Chimera, any                            |
        | Inferno | fusion | 2600  | 1500  |         | any (element Fire), Imp                 |
        | Golem   | fusion | 2400  | 2400  |         | any, any (element Fire)                 |
        | Phantom | fusion | 2100  | 1500  | Fire    | any, any                                |
      And the cards:
        | name | kind  | trigger      | effects                              |
        | Bolt | spell |              | damage (target opponent, amount 600) |
        | Pit  | trap  | enemy-attack | destroy (target intruder)            |

    Scenario Outline: <materials> can make <creature>
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, <materials>
      And North's fusion deck is <creature>
      Then North can play "cast Shard Fusion for <creature>"

      Examples:
        | creature | materials       |
        | Chimera  | Wall, Hound     |
        | Twins    | Hound, Hound    |
        | Steam    | Otter, Imp      |
        | Steam    | Newt, Otter     |
        | Blob     | Wisp, Otter     |
        | Hydra    | Wisp, Wisp, Imp |

    Scenario Outline: <materials> cannot make <creature>
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, <materials>
      And North's fusion deck is <creature>
      Then North cannot play "cast Shard Fusion for <creature>", by SHARD-7.4 or SHARD-6.3 or SHARD-R13

      Examples:
        | creature | materials        |
        | Chimera  | Hound, Scout     |
        | Chimera  | Hound, Hound     |
        | Twins    | Hound, Rival     |
        | Steam    | Imp, Newt        |
        | Steam    | Imp, Hound       |
        | Blob     | Hound, Bolt, Pit |
        | Hydra    | Hound, Wall      |

    @SHARD-R13:any-order
    Scenario: Only cards that fit a part are offered
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Imp, Hound, Otter
      And North's field is Scout, Newt
      And North's fusion deck is Steam
      When North plays "cast Shard Fusion for Steam"
      Then North can only play "pick Imp", "pick Otter", "pick 2"
      And North cannot play "pick Hound", by SHARD-7.4
      And North cannot play "pick 1", by SHARD-7.4
      When North plays "pick Imp"
      Then North can only play "pick Otter"
      And North cannot play "pick 2", by SHARD-7.4

    Scenario: The sample recipe of a named card and an element
      Given the sample cards "Ember Hound, Ash Lancer, Twin-Flame Cerberus, Obsidian Colossus, Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Ember Hound, Ash Lancer
      And North's fusion deck is Twin-Flame Cerberus, Obsidian Colossus
      Then North can play "cast Shard Fusion for Twin-Flame Cerberus"
      And North cannot play "cast Shard Fusion for Obsidian Colossus", by SHARD-7.4 or SHARD-6.3

    Scenario Outline: <materials> in the <zone> can make <creature>
      Given the sample cards "Shard Fusion, Dust Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is <spell>
      And North's <zone> is <materials>
      And North's fusion deck is <creature>
      Then North can play "cast <spell> for <creature>"

      Examples:
        | spell        | zone  | creature | materials      |
        | Shard Fusion | field | Steam    | Otter, Imp     |
        | Shard Fusion | field | Steam    | Phantom, Otter |
        | Shard Fusion | field | Emperor  | Chimera, Wisp  |
        | Shard Fusion | field | Inferno  | Imp, Newt      |
        | Dust Fusion  | dust  | Steam    | Otter, Imp     |
        | Dust Fusion  | dust  | Twins    | Hound, Hound   |
        | Dust Fusion  | dust  | Inferno  | Imp, Newt      |
        | Dust Fusion  | dust  | Golem    | Imp, Hound     |

    Scenario Outline: <materials> in the <zone> cannot make <creature>
      Given the sample cards "Shard Fusion, Dust Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is <spell>
      And North's <zone> is <materials>
      And North's fusion deck is <creature>
      Then North cannot play "cast <spell> for <creature>", by SHARD-7.4 or SHARD-6.3 or SHARD-R13

      Examples:
        | spell        | zone  | creature | materials              |
        | Shard Fusion | field | Chimera  | Hound, Scout           |
        | Shard Fusion | field | Steam    | Imp, Hound (face-down) |
        | Shard Fusion | field | Inferno  | Newt, Newt             |
        | Shard Fusion | field | Inferno  | Imp, Hound             |
        | Shard Fusion | field | Twins    | Hound                  |
        | Dust Fusion  | dust  | Chimera  | Hound, Scout           |
        | Dust Fusion  | dust  | Steam    | Imp, Newt              |
        | Dust Fusion  | dust  | Twins    | Hound                  |
        | Dust Fusion  | dust  | Blob     | Hound, Bolt, Pit       |

    Scenario: A card that fits no open part is refused, first or last
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, 2 x Imp, Hound, Otter
      And North's field is Newt
      And North's fusion deck is Steam
      When North plays "cast Shard Fusion for Steam"
      Then North cannot play "pick Hound", by SHARD-7.4
      When North plays "pick Imp"
      Then North can only play "pick Otter"
      And North cannot play "pick Imp", by SHARD-7.4
      And North cannot play "pick 1", by SHARD-7.4

    Scenario: The same holds in the Dust
      Given the sample cards "Dust Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Dust Fusion
      And North's dust is 2 x Hound, Wall, Scout
      And North's fusion deck is Chimera
      When North plays "cast Dust Fusion for Chimera"
      Then North cannot play "pick Scout", by SHARD-7.4
      When North plays "pick Hound"
      Then North can only play "pick Wall"

    Scenario: A recipe of three takes three, and no more
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Hound, Wall, Scout, Ogre
      And North's fusion deck is Hydra
      When North plays "cast Shard Fusion for Hydra"
      And North plays "pick Hound"
      And North plays "pick Wall"
      Then North's field is empty
      When North plays "pick Scout"
      Then North's field has 1 of Hydra
      And North's hand is Ogre
      And North's dust is Hound, Wall, Scout, Shard Fusion, in any order
      And North cannot play "pick Ogre", by SHARD-7.1 or SHARD-7.2 or SHARD-7.4

    Scenario: A spell or a trap is not "any creature"
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Hound, Wall, Bolt, Pit
      And North's fusion deck is Blob
      When North plays "cast Shard Fusion for Blob"
      Then North can only play "pick Hound", "pick Wall"
