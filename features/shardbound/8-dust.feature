@written
Feature: Shardbound: the Dust

  Background:
    Given the cards:
      | name        | level | power | guard |
      | Hound       | 1     | 1700  | 1000  |
      | Wall        | 1     | 500   | 2000  |
      | Scout       | 1     | 1000  | 800   |
      | Knight      | 5     | 2100  | 1600  |
      | Dragon      | 7     | 2800  | 2400  |
      | Pebble 1..6 | 1     | 100   | 100   |

  @SHARD-8.1
  Rule: What goes to the Dust

    Background:
      Given the cards:
        | name    | level | power | guard | effects                              |
        | Sparker | 1     | 900   | 600   | damage (target opponent, amount 300) |
        | Giant   | 8     | 3000  | 2600  |                                      |
      And the cards:
        | name    | kind   | power | guard | recipe      |
        | Chimera | fusion | 2500  | 2100  | Hound, Wall |
      And the cards:
        | name  | kind  | trigger      | effects                              |
        | Bolt  | spell |              | damage (target opponent, amount 600) |
        | Doom  | spell |              | destroy (target all-creatures)       |
        | Alarm | trap  | enemy-summon | damage (target opponent, amount 400) |
        | Pit   | trap  | enemy-attack | destroy (target intruder)            |

    Scenario: A creature destroyed in a fight joins its owner's Dust
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Scout (defense)
      And South's dust is Wall
      When North plays "attack 1 at 1"
      Then South's field is empty
      And South's dust is Wall, Scout, in any order
      And nothing else changed

    Scenario: Creatures destroyed by a spell, and the spell
      Given it is North's turn 3, in the build phase
      And North's hand is Doom
      And North's field is Hound
      And South's field is Scout, Wall (defense)
      When North plays "cast Doom"
      Then North's field is empty
      And South's field is empty
      And North's hand is empty
      And North's dust is Hound, Doom, in any order
      And South's dust is Scout, Wall, in any order
      And nothing else changed

    @SHARD-R1:one-from-5 @SHARD-R1:two-from-7
    Scenario: A sacrifice
      Given it is North's turn 3, in the build phase
      And North's hand is Knight
      And North's field is Scout
      When North plays "set Knight sacrificing 1"
      Then North's field is Knight (face-down)
      And North's hand is empty
      And North's dust is Scout
      And nothing else changed

    Scenario: A sprung trap
      Given it is North's turn 3, in the build phase
      And North's hand is Hound
      And South's traps are Alarm
      When North plays "summon Hound"
      And South plays "spring 1"
      Then South's traps are empty
      And South's dust is Alarm
      And North's core is 7600
      And North's field has 1 of Hound
      And North's hand is empty
      And nothing else changed

    Scenario: A discarded spell, which does nothing
      Given it is North's turn 3, in the end phase
      And North's hand is Pebble 1..6, Bolt
      And South's deck is Hound
      When North plays "end turn"
      And North plays "discard Bolt"
      Then North's dust is Bolt
      And South's core is 8000

    Scenario Outline: A Fusion creature that falls as <role>
      Given it is North's turn 3, in the battle phase
      And North's field is <attacker>
      And South's field is <target>
      When North plays "attack 1 at 1"
      Then North's dust is <North>
      And South's dust is <South>
      And North's fusion deck is empty
      And South's fusion deck is empty

      Examples:
        | role         | attacker | target            | North   | South   |
        | the target   | Dragon   | Chimera           | empty   | Chimera |
        | a defender   | Dragon   | Chimera (defense) | empty   | Chimera |
        | the attacker | Chimera  | Dragon            | Chimera | empty   |
        | one of a tie | Chimera  | Chimera           | Chimera | Chimera |

    Scenario: Fusion creatures destroyed by a spell
      Given it is North's turn 3, in the build phase
      And North's hand is Doom
      And North's field is Chimera
      And South's field is Chimera (defense)
      When North plays "cast Doom"
      Then North's dust is Chimera, Doom, in any order
      And South's dust is Chimera
      And North's fusion deck is empty
      And South's fusion deck is empty

    Scenario: A Fusion creature destroyed by a trap, and the trap
      Given it is South's turn 4, in the battle phase
      And South's field is Chimera
      And North's traps are Pit
      When South plays "attack 1 directly"
      And North plays "spring 1"
      Then South's dust is Chimera
      And South's fusion deck is empty
      And North's dust is Pit

    Scenario: A sacrificed Fusion creature
      Given it is North's turn 3, in the build phase
      And North's hand is Giant
      And North's field is Chimera, Scout, Hound
      When North plays "summon Giant sacrificing 1", if it is listed
      And North plays "summon Giant sacrificing 1 2", if it is listed
      And North plays "summon Giant sacrificing 1 2 3", if it is listed
      Then North's dust has 1 of Chimera
      And North's fusion deck is empty

    @SHARD-R12:set-in-group @SHARD-R12:set-power
    Scenario: A set creature destroyed by a spell, which fires nothing
      Given it is North's turn 3, in the build phase
      And North's hand is Doom
      And North's field is Hound
      And South's field is Sparker (face-down)
      When North plays "cast Doom"
      Then South's dust is Sparker
      And North's core is 8000

    Scenario Outline: A discarded <card>
      Given it is South's turn 4, in the end phase
      And South's hand is Pebble 1..6, <card>
      And North's deck is Hound
      When South plays "end turn"
      And South plays "discard <card>"
      Then South's dust is <card>
      And North's dust is empty
      And North's core is 8000
      And South's traps are empty
      And South's field is empty

      Examples:
        | card    |
        | Alarm   |
        | Sparker |

    Scenario: The Dust keeps its cards, copies too
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Scout
      And South's dust is Scout
      And North's dust is Wall
      And North's deck is Knight
      And South's deck is Knight
      When North plays "attack 1 at 1"
      And North plays "end turn"
      And South plays "end turn"
      Then South's dust is 2 x Scout
      And North's dust is Wall

  @SHARD-8.2
  Rule: Bringing back the strongest

    Background:
      Given the cards:
        | name    | kind   | power | guard | recipe      |
        | Chimera | fusion | 2500  | 2100  | Hound, Wall |
      And the cards:
        | name | kind  | trigger      | effects                              |
        | Bolt | spell |              | damage (target opponent, amount 600) |
        | Pit  | trap  | enemy-attack | destroy (target intruder)            |

    Scenario: Echo from the Dust brings back the strongest creature
      Given the sample cards "Echo from the Dust"
      And it is North's turn 3, in the build phase
      And North's hand is Echo from the Dust
      And North's dust is Scout, Dragon, Hound
      When North plays "cast Echo from the Dust for Dragon"
      Then North's field has 1 of Dragon
      And North's dust is Scout, Hound, Echo from the Dust, in any order
      And North's hand is empty

    Scenario: A weaker creature cannot be named
      Given the sample cards "Echo from the Dust"
      And it is North's turn 3, in the build phase
      And North's hand is Echo from the Dust
      And North's dust is Scout, Dragon
      Then North cannot play "cast Echo from the Dust for Scout", by SHARD-8.2 or SHARD-R14

    Scenario: The opponent's Dust does not count
      Given the sample cards "Echo from the Dust"
      And it is South's turn 4, in the build phase
      And South's hand is Echo from the Dust
      And South's dust is Scout
      And North's dust is Dragon
      Then South can play "cast Echo from the Dust for Scout"
      And South cannot play "cast Echo from the Dust for Dragon", by SHARD-8.2 or SHARD-R14 or SHARD-R21

    @SHARD-R12:never-set
    Scenario: A Dust without creatures has nothing to bring back
      Given the sample cards "Echo from the Dust"
      And it is North's turn 3, in the build phase
      And North's hand is Echo from the Dust
      And North's dust is Bolt, Pit
      Then North cannot play "cast Echo from the Dust for Bolt", by SHARD-8.2 or SHARD-R14 or SHARD-6.3
      And North can only play "begin battle", "end turn"

    Scenario: Lich Queen brings back the strongest when she is flipped
      Given the sample cards "Lich Queen"
      And it is North's turn 3, in the build phase
      And North's field is Lich Queen (face-down)
      And North's dust is Scout, Dragon, Hound
      When North plays "flip 1"
      And North plays "choose Dragon", if it is listed
      Then North's field has 2 of Lich Queen, Dragon
      And North's dust is Scout, Hound, in any order

    @SHARD-R1:two-from-7 @SHARD-R4:attack-position @SHARD-R9:compulsory @SHARD-R14:attack-position @SHARD-R14:by-power
    Scenario: Lich Queen may bring back her own sacrifice
      Given the sample cards "Lich Queen"
      And it is North's turn 3, in the build phase
      And North's hand is Lich Queen
      And North's field is Scout, Hound
      When North plays "summon Lich Queen sacrificing 1 2"
      Then North's field is Lich Queen, Hound
      And North's dust is Scout
      And North's hand is empty
      And nothing else changed

    Scenario Outline: The strongest comes back from a Dust of <dust>
      Given the sample cards "Echo from the Dust"
      And it is South's turn 4, in the end phase
      And South's hand is Echo from the Dust
      And South's dust is <dust>
      Then South cannot play "cast Echo from the Dust for Scout", by SHARD-8.2 or SHARD-R14
      When South plays "cast Echo from the Dust for Dragon"
      Then South's field has 1 of Dragon
      And South's field has 1 card
      And South's dust has <left> of Dragon
      And North's field is empty

      Examples:
        | dust                  | left |
        | Dragon, Knight, Scout | 0    |
        | Scout, Knight, Dragon | 0    |
        | Dragon, Scout, Dragon | 1    |

    Scenario: Stronger creatures outside the Dust do not count
      Given the sample cards "Echo from the Dust"
      And it is North's turn 3, in the build phase
      And North's hand is Echo from the Dust, Dragon
      And North's deck is Dragon
      And North's field is Knight
      And North's dust is Scout
      Then North cannot play "cast Echo from the Dust for Dragon", by SHARD-8.2 or SHARD-R14 or SHARD-R21
      When North plays "cast Echo from the Dust for Scout"
      Then North's field has 2 of Knight, Scout

    @SHARD-R14:no-allowance
    Scenario: The second Echo brings back the next strongest
      Given the sample cards "Echo from the Dust"
      And it is North's turn 3, in the build phase
      And North's hand is 2 x Echo from the Dust
      And North's dust is Scout, Dragon, Knight
      When North plays "cast Echo from the Dust for Dragon"
      And North plays "cast Echo from the Dust for Knight"
      Then North's field has 2 of Dragon, Knight
      And North's dust has 1 of Scout

    @SHARD-R14:by-power @SHARD-R14:fusion-returns
    Scenario: A Fusion creature in the Dust counts
      Given the sample cards "Echo from the Dust"
      And it is North's turn 3, in the build phase
      And North's hand is Echo from the Dust
      And North's dust is Scout, Chimera
      When North plays "cast Echo from the Dust for Chimera"
      Then North's field has 1 of Chimera
      And North's dust has 0 of Chimera
      And North's fusion deck is empty

    Scenario: Lich Queen looks only in her owner's Dust
      Given the sample cards "Lich Queen"
      And it is South's turn 4, in the build phase
      And South's field is Lich Queen (face-down)
      And South's dust is Scout, Knight
      And North's dust is Dragon
      When South plays "flip 1"
      And South plays "choose Knight", if it is listed
      Then South's field has 2 of Lich Queen, Knight
      And South's dust is Scout
      And North's dust is Dragon

    Scenario: Lich Queen brings back the strongest when she is summoned, whatever she costs
      Given the sample cards "Lich Queen"
      And it is North's turn 3, in the build phase
      And North's hand is Lich Queen
      And North's field is Scout, Hound
      And North's dust is Dragon
      When North plays "summon Lich Queen", if it is listed
      And North plays "summon Lich Queen sacrificing 1", if it is listed
      And North plays "summon Lich Queen sacrificing 1 2", if it is listed
      And North plays "choose Dragon", if it is listed
      Then North's field has 2 of Lich Queen, Dragon
      And North's dust has 0 of Dragon

    Scenario: Lich Queen brings back no spell or trap
      Given the sample cards "Lich Queen"
      And it is North's turn 3, in the build phase
      And North's field is Lich Queen (face-down)
      And North's dust is Bolt, Pit
      When North plays "flip 1"
      Then North's field is Lich Queen
      And nothing else changed

  @SHARD-8.3
  Rule: Unbinding

    Background:
      Given the cards:
        | name    | kind   | power | guard | recipe        |
        | Chimera | fusion | 2500  | 2100  | Hound, Wall   |
        | Blob    | fusion | 2200  | 2200  | any, any      |
        | Hydra   | fusion | 3000  | 2500  | any, any, any |

    Scenario: The materials of a Fusion come back to the hand
      Given the sample cards "Shard Fusion, Unbinding"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Unbinding, Hound, Wall
      And North's fusion deck is Chimera
      When North plays "cast Shard Fusion for Chimera"
      And North plays "pick Hound"
      And North plays "pick Wall"
      And North plays "cast Unbinding on own 1"
      Then North's hand is Hound, Wall, in any order
      And North's dust has 0 of Hound, Wall
      And North's dust has 2 of Shard Fusion, Unbinding

    @SHARD-R15:creature-goes @SHARD-R15:own-materials
    Scenario: Other creatures stay in the Dust
      Given the sample cards "Unbinding"
      And it is South's turn 4, in the build phase
      And South's hand is Unbinding
      And South's field is Chimera (materials [Hound, Wall])
      And South's dust is 2 x Hound, Wall, Scout
      When South plays "cast Unbinding on own 1"
      Then South's hand is Hound, Wall, in any order
      And South's dust is Hound, Scout, Unbinding, in any order
      And South's field is empty
      And South's fusion deck is Chimera
      And nothing else changed

    Scenario: Materials from the field come back to the hand, a round later
      Given the sample cards "Shard Fusion, Unbinding"
      And it is South's turn 4, in the build phase
      And South's hand is Shard Fusion, Unbinding
      And South's field is Hound, Wall (defense)
      And South's fusion deck is Chimera
      And South's deck is Scout
      And North's deck is Knight
      And North's dust is Hound
      When South plays "cast Shard Fusion for Chimera"
      And South plays "pick 1"
      And South plays "pick 2"
      And South plays "end turn"
      And North plays "end turn"
      And South plays "cast Unbinding on own 1"
      Then South's hand is Hound, Wall, Scout, in any order
      And South's field has 0 of Hound, Wall
      And North's dust is Hound
      And North's hand is Knight

    Scenario: Three materials come back, copies too
      Given the sample cards "Shard Fusion, Unbinding"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Unbinding, 2 x Hound, Wall
      And North's fusion deck is Hydra
      When North plays "cast Shard Fusion for Hydra"
      And North plays "pick Hound"
      And North plays "pick Hound"
      And North plays "pick Wall"
      And North plays "cast Unbinding on own 1"
      Then North's hand is 2 x Hound, Wall, in any order
      And North's dust has 0 of Hound, Wall

    Scenario: A material that has left the Dust is not made anew
      Given the sample cards "Shard Fusion, Unbinding, Echo from the Dust"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Echo from the Dust, Unbinding, Knight, Scout
      And North's fusion deck is Blob
      When North plays "cast Shard Fusion for Blob"
      And North plays "pick Knight"
      And North plays "pick Scout"
      And North plays "cast Echo from the Dust for Knight"
      And North plays "cast Unbinding on own 1", if it is listed
      Then North's hand has 0 of Knight
      And North's field has 1 of Knight
