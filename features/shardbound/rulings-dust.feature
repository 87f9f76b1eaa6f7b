Feature: Shardbound: rulings on the Dust

  Background:
    Given the cards:
      | name        | level | power | guard | element |
      | Hound       | 1     | 1700  | 1000  |         |
      | Wall        | 1     | 500   | 2000  |         |
      | Scout       | 1     | 1000  | 800   |         |
      | Wisp        | 1     | 0     | 0     |         |
      | Rival       | 1     | 1700  | 1900  |         |
      | Dragon      | 7     | 2800  | 2400  |         |
      | Imp         | 1     | 800   | 600   | Fire    |
      | Otter       | 1     | 1200  | 900   | Water   |
      | Pebble 1..5 | 1     | 100   | 100   |         |

  @SHARD-R14
  Rule: The strongest creature

    Background:
      Given the cards:
        | name    | kind   | power | guard | recipe      | effects                   |
        | Shaman  |        | 600   | 600   |             | revive (target strongest) |
        | Chimera | fusion | 2500  | 2100  | Hound, Wall |                           |
      And the cards:
        | name  | kind  | trigger      | effects                              |
        | Bolt  | spell |              | damage (target opponent, amount 600) |
        | Raise | spell |              | revive (target strongest)            |
        | Pit   | trap  | enemy-attack | destroy (target intruder)            |

    @SHARD-R12:never-set
    Scenario: Power decides, not Guard or level
      Given the cards:
        | name  | level | power | guard |
        | Elder | 8     | 1699  | 3000  |
      And it is North's turn 3, in the build phase
      And North's hand is Raise
      And North's dust is Elder, Hound, Wall
      Then North can only play "cast Raise for Hound", "begin battle", "end turn"
      And North cannot play "cast Raise for Elder", by SHARD-R14 or SHARD-8.2

    @SHARD-R21
    Scenario: The strongest must be named, even when it is alone
      Given it is North's turn 3, in the build phase
      And North's hand is Raise
      And North's dust is Hound
      Then North can play "cast Raise for Hound"
      And North cannot play "cast Raise", by SHARD-R14 or SHARD-R21

    Scenario: It returns in attack position as a new arrival
      Given it is North's turn 3, in the build phase
      And North's hand is Raise
      And North's dust is Dragon
      When North plays "cast Raise for Dragon"
      Then North's field is Dragon (arrived)
      And North's hand is empty
      And North's dust is Raise
      And the allowance is not spent
      And nothing else changed
      And North cannot play "switch 1", by SHARD-3.7

    @SHARD-R12:never-set
    Scenario: The caster breaks a tie
      Given it is South's turn 4, in the build phase
      And the allowance is spent
      And South's hand is Raise
      And South's dust is Scout, 2 x Hound, Wall, Rival
      Then South can only play "cast Raise for Hound", "cast Raise for Rival", "begin battle", "end turn"
      When South plays "cast Raise for Hound"
      Then South's field is Hound
      And South's dust is Scout, Hound, Wall, Rival, Raise, in any order

    @SHARD-R4:attack-position @SHARD-R9
    Scenario: An On summon asks about a tie
      Given it is North's turn 3, in the build phase
      And North's hand is Shaman
      And North's dust is Hound, Rival, Scout
      When North plays "summon Shaman"
      Then North can only play "choose Hound", "choose Rival"
      And North cannot play "choose Scout", by SHARD-R14 or SHARD-8.2
      When North plays "choose Rival"
      Then North's field is Shaman, Rival
      And North's dust is Hound, Scout, in any order
      And nothing else changed

    @SHARD-R4:attack-position @SHARD-R9
    Scenario: Copies of one card are no tie
      Given it is North's turn 3, in the build phase
      And North's hand is Shaman
      And North's dust is 2 x Hound
      When North plays "summon Shaman"
      Then North's field is Shaman, Hound
      And North's dust is Hound
      And North's hand is empty
      And nothing else changed

    @SHARD-R12:never-set
    Scenario: A creature of 0 Power can be the strongest
      Given it is North's turn 3, in the build phase
      And North's hand is Raise
      And North's dust is Bolt, Wisp, Pit
      Then North can only play "cast Raise for Wisp", "begin battle", "end turn"

    Scenario: So can a Fusion creature
      Given it is North's turn 3, in the build phase
      And North's hand is Raise
      And North's dust is Hound, Chimera
      When North plays "cast Raise for Chimera"
      Then North's field is Chimera
      And North's dust is Hound, Raise, in any order
      And North's hand is empty
      And nothing else changed

    @SHARD-R2
    Scenario: The last free place will do
      Given it is North's turn 3, in the build phase
      And North's hand is Raise
      And North's field is Pebble 1..4
      And North's dust is Hound
      When North plays "cast Raise for Hound"
      Then North's field is Pebble 1..4, Hound

    @SHARD-R2
    Scenario: A full field stops the spell
      Given it is North's turn 3, in the build phase
      And North's hand is Raise
      And North's field is Pebble 1..5
      And North's dust is Hound
      Then North cannot play "cast Raise for Hound", by SHARD-R14 or SHARD-R2 or SHARD-6.3

    @SHARD-R2 @SHARD-R4:attack-position @SHARD-R9
    Scenario: An On summon that fills the field brings nothing back
      Given it is North's turn 3, in the build phase
      And North's hand is Shaman
      And North's field is Pebble 1..4
      And North's dust is Hound
      When North plays "summon Shaman"
      Then North's field is Pebble 1..4, Shaman
      And North's hand is empty
      And nothing else changed

  @SHARD-R15
  Rule: What Unbinding undoes

    Background:
      Given the cards:
        | name    | kind   | power | guard | recipe                                  | effects                    |
        | Unmaker |        | 300   | 300   |                                         | unbind (target own-fusion) |
        | Chimera | fusion | 2500  | 2100  | Hound, Wall                             |                            |
        | Blob    | fusion | 2200  | 2200  | any, any                                |                            |
        | Steam   | fusion | 2300  | 1800  | any (element Fire), any (element Water) |                            |
        | Twins   | fusion | 2400  | 1400  | Hound, Hound                            |                            |
        | Emperor | fusion | 3500  | 3000  | Chimera, any                            |                            |
      And the cards:
        | name   | kind  | effects                   |
        | Recall | spell | return (target creature)  |
        | Raise  | spell | revive (target strongest) |

    @SHARD-R12:never-set
    Scenario: Only the caster's own Fusion creatures can be unbound
      Given the sample cards "Unbinding"
      And it is North's turn 3, in the build phase
      And North's hand is Unbinding
      And North's field is Hound (arrived), Chimera (arrived)
      And South's field is Blob
      Then North can only play "cast Unbinding on own 2", "begin battle", "end turn"
      And North cannot play "cast Unbinding on own 1", by SHARD-R15 or SHARD-R21 or SHARD-6.3
      And North cannot play "cast Unbinding on enemy 1", by SHARD-R15 or SHARD-R21 or SHARD-6.3

    Scenario: Each Fusion creature has its own materials
      Given the sample cards "Unbinding"
      And it is North's turn 3, in the build phase
      And North's hand is Unbinding
      And North's field is Chimera (materials [Hound, Wall]), Steam (materials [Imp, Otter])
      And North's dust is Hound, Wall, Imp, Otter
      When North plays "cast Unbinding on own 2"
      Then North's field is Chimera (materials [Hound, Wall])
      And North's fusion deck is Steam
      And North's hand is Imp, Otter, in any order
      And North's dust is Hound, Wall, Unbinding, in any order
      And nothing else changed

    @SHARD-R14
    Scenario: A material that has left the Dust stays where it is
      Given the sample cards "Unbinding"
      And it is North's turn 3, in the build phase
      And North's hand is Raise, Unbinding
      And North's field is Chimera (materials [Hound, Wall])
      And North's dust is Hound, Wall
      When North plays "cast Raise for Hound"
      And North plays "cast Unbinding on own 1"
      Then North's field is _, Hound
      And North's fusion deck is Chimera
      And North's hand is Wall
      And North's dust is Raise, Unbinding, in any order
      And nothing else changed

    Scenario: A Dust Fusion has no materials to give back
      Given the sample cards "Dust Fusion, Unbinding"
      And it is North's turn 3, in the build phase
      And North's hand is Dust Fusion, Unbinding
      And North's dust is 2 x Hound, 2 x Wall
      And North's fusion deck is Chimera
      When North plays "cast Dust Fusion for Chimera"
      And North plays "pick Hound"
      And North plays "pick Wall"
      And North plays "cast Unbinding on own 1"
      Then North's hand is empty
      And North's deck is Hound, Wall, in any order
      And North's dust is Hound, Wall, Dust Fusion, Unbinding, in any order
      And nothing else changed

    Scenario: A material that is a Fusion creature goes to the Fusion Deck
      Given the sample cards "Unbinding"
      And it is North's turn 3, in the build phase
      And North's hand is Unbinding
      And North's field is Emperor (materials [Chimera, Scout])
      And North's dust is Chimera, Scout
      When North plays "cast Unbinding on own 1"
      Then North's field is empty
      And North's fusion deck is Emperor, Chimera, in any order
      And North's hand is Scout
      And North's dust is Unbinding
      And nothing else changed

    Scenario: A plain return gives no materials back
      Given it is North's turn 3, in the build phase
      And North's hand is Recall
      And North's field is Chimera (materials [Hound, Wall])
      And North's dust is Hound, Wall
      When North plays "cast Recall on own 1"
      Then North's field is empty
      And North's fusion deck is Chimera
      And North's hand is empty
      And North's dust is Hound, Wall, Recall, in any order
      And nothing else changed

    @SHARD-R4:attack-position @SHARD-R9
    Scenario: An On summon can unbind too
      Given it is North's turn 3, in the build phase
      And North's hand is Unmaker
      And North's field is Twins (materials [Hound, Hound])
      And North's dust is 2 x Hound
      When North plays "summon Unmaker"
      Then North's field is _, Unmaker
      And North's fusion deck is Twins
      And North's hand is 2 x Hound
      And North's dust is empty
      And nothing else changed

  @SHARD-R23
  Rule: Copies in the Dust

    Background:
      Given the cards:
        | name    | kind   | power | guard | recipe                                  |
        | Chimera | fusion | 2500  | 2100  | Hound, Wall                             |
        | Blob    | fusion | 2200  | 2200  | any, any                                |
        | Steam   | fusion | 2300  | 1800  | any (element Fire), any (element Water) |
        | Twins   | fusion | 2400  | 1400  | Hound, Hound                            |
      And the cards:
        | name  | kind  | effects                   |
        | Smite | spell | destroy (target creature) |
        | Raise | spell | revive (target strongest) |

    @SHARD-R14 @SHARD-R15
    Scenario: A spare copy leaves first
      Given the sample cards "Unbinding"
      And it is North's turn 3, in the build phase
      And North's hand is Raise, Unbinding
      And North's field is Chimera (materials [Hound, Wall])
      And North's dust is 2 x Hound, Wall
      When North plays "cast Raise for Hound"
      Then North's field is Chimera (materials [Hound, Wall]), Hound
      When North plays "cast Unbinding on own 1"
      Then North's hand is Hound, Wall, in any order

    @SHARD-R14
    Scenario: Without a spare, the Fusion in the lowest place loses its material
      Given it is North's turn 3, in the build phase
      And North's hand is Raise
      And North's field is Chimera (materials [Hound, Wall]), Blob (materials [Hound, Scout])
      And North's dust is 2 x Hound, Wall, Scout
      When North plays "cast Raise for Hound"
      Then North's field is Chimera (materials [Wall]), Blob (materials [Hound, Scout]), Hound

    @SHARD-R14
    Scenario: A Fusion without that material is passed over
      Given it is North's turn 3, in the build phase
      And North's hand is Raise
      And North's field is Steam (materials [Imp, Otter]), Twins (materials [Hound, Hound])
      And North's dust is 2 x Hound, Imp, Otter
      When North plays "cast Raise for Hound"
      Then North's field is Steam (materials [Imp, Otter]), Twins (materials [Hound]), Hound

    @SHARD-R14 @SHARD-R15
    Scenario: A material that comes back is one no longer
      Given the sample cards "Unbinding"
      And it is North's turn 3, in the build phase
      And North's hand is Raise, Smite, Unbinding
      And North's field is Chimera (materials [Hound, Wall])
      And North's dust is Hound, Wall
      When North plays "cast Raise for Hound"
      And North plays "cast Smite on own 2"
      And North plays "cast Unbinding on own 1"
      Then North's hand is Wall
      And North's dust is Hound, Raise, Smite, Unbinding, in any order

    @SHARD-R13
    Scenario: Dust Fusion takes materials away from an earlier Fusion
      Given the sample cards "Dust Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Dust Fusion
      And North's field is Chimera (materials [Hound, Wall])
      And North's dust is Hound, Wall, Scout
      And North's fusion deck is Blob
      When North plays "cast Dust Fusion for Blob"
      And North plays "pick Wall"
      And North plays "pick Scout"
      Then North's field is Chimera (materials [Hound]), Blob

    @SHARD-R15
    Scenario: Unbinding one Fusion leaves another its own copies
      Given the sample cards "Unbinding"
      And it is North's turn 3, in the build phase
      And North's hand is Unbinding
      And North's field is Chimera (materials [Hound, Wall]), Blob (materials [Hound, Wall])
      And North's dust is 2 x Hound, 2 x Wall
      When North plays "cast Unbinding on own 2"
      Then North's field is Chimera (materials [Hound, Wall])
      And North's hand is Hound, Wall, in any order
      And North's dust is Hound, Wall, Unbinding, in any order
      And North's fusion deck is Blob
      And nothing else changed
