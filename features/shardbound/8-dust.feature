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
        | name  | kind  | trigger      | effects                              |
        | Bolt  | spell |              | damage (target opponent, amount 600) |
        | Doom  | spell |              | destroy (target all-creatures)       |
        | Alarm | trap  | enemy-summon | damage (target opponent, amount 400) |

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

    @SHARD-R1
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
      And North's field is Hound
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

  @SHARD-8.2
  Rule: Bringing back the strongest

    Background:
      Given the cards:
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
      Then North's field has 2 of Lich Queen, Dragon
      And North's dust is Scout, Hound, in any order

    @SHARD-R1 @SHARD-R9 @SHARD-R14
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

  @SHARD-8.3
  Rule: Unbinding

    Background:
      Given the cards:
        | name    | kind   | power | guard | recipe      |
        | Chimera | fusion | 2500  | 2100  | Hound, Wall |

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
      And North's dust is Shard Fusion, Unbinding, in any order

    @SHARD-R15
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
