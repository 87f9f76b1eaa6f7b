Feature: Shardbound: probes of Fusions and the Dust

  Background:
    Given the cards:
      | name   | level | power | guard | effects                   |
      | Hound  | 1     | 1700  | 1000  |                           |
      | Wall   | 1     | 500   | 2000  |                           |
      | Scout  | 1     | 1000  | 800   |                           |
      | Ogre   | 1     | 2000  | 1500  |                           |
      | Rival  | 1     | 1700  | 1900  |                           |
      | Shaman | 1     | 600   | 600   | revive (target strongest) |
      | Elder  | 4     | 1600  | 3000  |                           |
    And the cards:
      | name     | kind   | level | power | guard | recipe      |
      | Chimera  | fusion | 1     | 2500  | 2100  | Hound, Wall |
      | Blob     | fusion | 1     | 2200  | 2200  | any, any    |
      | Colossus | fusion | 8     | 3200  | 3000  | Hound, Wall |
    And the cards:
      | name  | kind  | effects                   |
      | Smite | spell | destroy (target creature) |
      | Raise | spell | revive (target strongest) |

  @SHARD-R13
  Rule: How a Fusion is made

    @probe:any-order
    Scenario: Materials are picked in any order
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Hound, Wall
      And North's fusion deck is Chimera
      When North plays "cast Shard Fusion for Chimera"
      Then North can play "pick Hound"
      And North can play "pick Wall"

    @probe:any-order
    Scenario: Materials are picked from the Dust in any order
      Given the sample cards "Dust Fusion"
      And it is South's turn 4, in the build phase
      And South's hand is Dust Fusion
      And South's dust is Hound, Wall
      And South's fusion deck is Chimera
      When South plays "cast Dust Fusion for Chimera"
      Then South can play "pick Hound"
      And South can play "pick Wall"

    @probe:attack-position
    Scenario: A Fusion creature arrives in attack position
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Hound, Wall
      And North's fusion deck is Chimera
      When North plays "cast Shard Fusion for Chimera"
      And North plays "pick Hound"
      And North plays "pick Wall"
      Then North's field is Chimera

    @probe:attack-position
    Scenario: A Fusion creature made from the Dust arrives in attack position
      Given the sample cards "Dust Fusion"
      And it is South's turn 4, in the build phase
      And South's hand is Dust Fusion
      And South's dust is Hound, Wall
      And South's fusion deck is Chimera
      When South plays "cast Dust Fusion for Chimera"
      And South plays "pick Hound"
      And South plays "pick Wall"
      Then South's field is Chimera

    @probe:no-sacrifice
    Scenario: A Fusion creature of a high level needs no sacrifice
      Given the sample cards "Shard Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Hound, Wall
      And North's fusion deck is Colossus
      When North plays "cast Shard Fusion for Colossus"
      And North plays "pick Hound"
      And North plays "pick Wall"
      Then North's field has 1 of Colossus

    @probe:fusion-material
    Scenario: Dust Fusion sends a material that is a Fusion creature to the Fusion Deck
      Given the sample cards "Dust Fusion"
      And it is North's turn 3, in the build phase
      And North's hand is Dust Fusion
      And North's dust is Chimera, Scout
      And North's fusion deck is Blob
      When North plays "cast Dust Fusion for Blob"
      And North plays "pick Chimera"
      And North plays "pick Scout"
      Then North's fusion deck has 1 of Chimera

  @SHARD-R14
  Rule: The strongest creature

    @probe:by-power
    Scenario: The strongest is the one with the most Power, whatever its Guard or level
      Given it is North's turn 3, in the build phase
      And North's hand is Raise
      And North's dust is Elder, Hound
      Then North can play "cast Raise for Hound"

    @probe:by-power
    Scenario: An On summon takes the strongest to be the one with the most Power
      Given it is South's turn 4, in the build phase
      And South's field is Shaman (face-down)
      And South's dust is Hound, Elder
      When South plays "flip 1"
      And South plays "choose Hound", if it is listed
      Then South's field has 1 of Hound

    @probe:owner-breaks-tie
    Scenario: The owner breaks a tie of Power
      Given it is North's turn 3, in the build phase
      And North's hand is Raise
      And North's dust is Hound, Rival
      Then North can play "cast Raise for Hound"
      And North can play "cast Raise for Rival"

    @probe:attack-position
    Scenario: A creature comes back in attack position
      Given it is North's turn 3, in the build phase
      And North's hand is Raise
      And North's dust is Hound
      When North plays "cast Raise for Hound"
      Then North's field is Hound

    @probe:attack-position
    Scenario: A creature comes back in attack position, from the other seat
      Given it is South's turn 4, in the build phase
      And South's hand is Raise
      And South's dust is Hound
      When South plays "cast Raise for Hound"
      Then South's field is Hound

    @probe:no-allowance
    Scenario: A return from the Dust spends no allowance
      Given it is North's turn 3, in the build phase
      And North's hand is Raise, Scout
      And North's dust is Hound
      When North plays "cast Raise for Hound"
      Then North can play "summon Scout"

    @probe:no-allowance
    Scenario: A return from the Dust spends no allowance, from the other seat
      Given it is South's turn 4, in the build phase
      And South's hand is Raise, Scout
      And South's dust is Hound
      When South plays "cast Raise for Hound"
      Then South can play "summon Scout"

    @probe:fusion-returns
    Scenario: A Fusion creature can be brought back
      Given it is North's turn 3, in the build phase
      And North's hand is Raise
      And North's dust is Chimera
      When North plays "cast Raise for Chimera"
      Then North's field has 1 of Chimera

    @probe:fusion-returns
    Scenario: A Fusion creature can be brought back, from the other seat
      Given it is South's turn 4, in the build phase
      And South's hand is Raise
      And South's dust is Chimera
      When South plays "cast Raise for Chimera"
      Then South's field has 1 of Chimera

  @SHARD-R15
  Rule: What Unbinding undoes

    @probe:creature-goes
    Scenario: The unbound creature goes to the Fusion Deck
      Given the sample cards "Unbinding"
      And it is North's turn 3, in the build phase
      And North's hand is Unbinding
      And North's field is Chimera (materials [Hound, Wall])
      And North's dust is Hound, Wall
      When North plays "cast Unbinding on own 1"
      Then North's fusion deck is Chimera

    @probe:creature-goes
    Scenario: The unbound creature goes to the Fusion Deck, from the other seat
      Given the sample cards "Unbinding"
      And it is South's turn 4, in the build phase
      And South's hand is Unbinding
      And South's field is Chimera (materials [Hound, Wall])
      And South's dust is Hound, Wall
      When South plays "cast Unbinding on own 1"
      Then South's fusion deck is Chimera

    @probe:own-materials
    Scenario: Only the cards that made the creature come back
      Given the sample cards "Shard Fusion, Unbinding"
      And it is North's turn 3, in the build phase
      And North's hand is Shard Fusion, Unbinding, Hound, Wall
      And North's dust is Scout, Ogre
      And North's fusion deck is Blob
      When North plays "cast Shard Fusion for Blob"
      And North plays "pick Hound"
      And North plays "pick Wall"
      And North plays "cast Unbinding on own 1"
      Then North's hand has 0 of Scout, Ogre

    @probe:own-materials
    Scenario: Only the cards that made the creature come back, from the other seat
      Given the sample cards "Shard Fusion, Unbinding"
      And it is South's turn 4, in the build phase
      And South's hand is Shard Fusion, Unbinding, Hound, Wall
      And South's dust is Scout, Ogre
      And South's fusion deck is Blob
      When South plays "cast Shard Fusion for Blob"
      And South plays "pick Hound"
      And South plays "pick Wall"
      And South plays "cast Unbinding on own 1"
      Then South's hand has 0 of Scout, Ogre

    @probe:without-materials
    Scenario: A creature can be unbound though none of its materials is in the Dust
      Given the sample cards "Unbinding"
      And it is North's turn 3, in the build phase
      And North's hand is Unbinding
      And North's field is Chimera
      Then North can play "cast Unbinding on own 1"

  @SHARD-R23
  Rule: Copies in the Dust

    @probe:spare-first @SHARD-R14:by-power @SHARD-R15:own-materials
    Scenario: A copy that is no material leaves the Dust first
      Given the sample cards "Unbinding"
      And it is North's turn 3, in the build phase
      And North's hand is Raise, Unbinding
      And North's field is Chimera (materials [Hound, Wall])
      And North's dust is 2 x Hound, Wall
      When North plays "cast Raise for Hound"
      And North plays "cast Unbinding on own 1"
      Then North's hand has 1 of Hound

    @probe:lowest-place @SHARD-R14:by-power @SHARD-R15:own-materials
    Scenario: Otherwise the Fusion creature in the lowest place loses its material
      Given the sample cards "Unbinding"
      And it is North's turn 3, in the build phase
      And North's hand is Raise, Unbinding
      And North's field is Chimera (materials [Hound, Wall]), Blob (materials [Hound, Scout])
      And North's dust is 2 x Hound, Wall, Scout
      When North plays "cast Raise for Hound"
      And North plays "cast Unbinding on own 1"
      Then North's hand has 0 of Hound

    @probe:no-longer @SHARD-R14:by-power @SHARD-R15:own-materials
    Scenario: A material that leaves the Dust and comes back is one no longer
      Given the sample cards "Unbinding"
      And it is North's turn 3, in the build phase
      And North's hand is Raise, Smite, Unbinding
      And North's field is Chimera (materials [Hound, Wall])
      And North's dust is Hound, Wall
      When North plays "cast Raise for Hound"
      And North plays "cast Smite on own 2"
      And North plays "cast Unbinding on own 1"
      Then North's hand has 0 of Hound
