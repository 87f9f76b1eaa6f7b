Feature: Wyrdstone: probes of attacks

  Background:
    Given the cards:
      | name   | kind  | element | cost | attack | health | effects                                           |
      | Wall   |       | earth   | 0    | 0      | 20     |                                                   |
      | Straw  |       | earth   | 0    | 0      | 4      |                                                   |
      | Reed   |       | earth   | 0    | 0      | 1      |                                                   |
      | Hawk   |       | air     | 0    | 4      | 7      |                                                   |
      | Ogre   |       | fire    | 0    | 5      | 30     |                                                   |
      | Wasp   | token |         |      | 2      | 3      |                                                   |
      | Archer |       |         |      | 0      | 3      | turn-start (do damage, target opponent, amount 2) |
    And North's health is 60
    And South's health is 60

  @WYRD-R4
  Rule: When creatures attack

    @probe:once-a-round
    Scenario Outline: In a round of two passes, a creature attacks once
      Given it is <first>'s turn 3
      And <mage>'s lanes are Hawk
      When the player to act plays "pass" 2 times
      Then <other>'s health is at most 59
      And <other>'s health is at least 53

      Examples:
        | first | mage  | other |
        | North | North | South |
        | South | South | North |

    @probe:turn-end
    Scenario Outline: The acting mage's creatures, and no others, attack after a pass
      Given it is <mage>'s turn 3
      And <mage>'s lanes are Hawk
      And <other>'s lanes are _, Hawk
      When <mage> plays "pass"
      Then <other>'s health is at most 59
      And <mage>'s health is 60
      When <other> plays "pass"
      Then <mage>'s health is at most 59

      Examples:
        | mage  | other |
        | North | South |
        | South | North |

    @probe:turn-end
    Scenario: One creature attacks after its mage's pass, and not after the other's
      Given it is North's turn 3
      And North's lanes are Hawk
      When North plays "pass"
      Then South's health is 56
      When South plays "pass"
      Then South's health is 56

    @probe:after-scroll
    Scenario: Creatures attack after a scroll
      Given it is North's turn 3
      And North's lanes are Hawk
      And North's scrolls are Wall
      And South's health is 1
      When North plays "summon Wall in lane 2"
      Then South's health is at most 0
      And North's lanes are Hawk, Wall

    @probe:after-skip @WYRD-3.6
    Scenario: Creatures attack after a skipped turn
      Given the option "training_center" is yes
      And it is North's turn 3
      And North's lanes are Hawk
      When North plays "wait 61"
      And South plays "wait 61"
      Then South's health is at most 59

  @WYRD-R5
  Rule: A new creature

    @probe:at-once @WYRD-R4:after-scroll
    Scenario: A creature attacks on the turn it is summoned
      Given it is North's turn 3
      And North's scrolls are Hawk
      When North plays "summon Hawk in lane 1"
      Then South's health is at most 59

    @probe:at-once @WYRD-R4:after-scroll
    Scenario: A creature waits a turn
      Given the option "summoning_delay" is yes
      And it is North's turn 3
      And North's scrolls are Hawk
      When North plays "summon Hawk in lane 1"
      Then South's health is 60
      When South plays "pass"
      And North plays "pass"
      Then South's health is at most 56

  @WYRD-R6
  Rule: What a strike does

    @probe:no-strike-back @WYRD-R2:facing @WYRD-R4:once-a-round
    Scenario Outline: Nothing strikes back
      # The Ogre has one strike of its own in the round, which the Bear outlives.
      Given the cards:
        | name | attack | health |
        | Bear | 1      | 6      |
      And it is <mage>'s turn 3
      And <mage>'s lanes are Bear
      And <other>'s lanes are Ogre
      When the player to act plays "pass" 2 times
      Then <mage>'s lanes has 1 of Bear

      Examples:
        | mage  | other |
        | North | South |
        | South | North |

    @probe:no-excess @WYRD-R2:facing @WYRD-R4:once-a-round
    Scenario Outline: No excess damage reaches the mage
      Given it is <mage>'s turn 3
      And <mage>'s lanes are Ogre
      And <other>'s lanes are Reed
      When the player to act plays "pass" 2 times
      Then <other>'s health is 60

      Examples:
        | mage  | other |
        | North | South |
        | South | North |

    @probe:wounds-stay
    Scenario: Wounds remain
      Given it is North's turn 3
      And South's lanes are Wall (wounds 4)
      When the player to act plays "pass" 3 times
      Then South's lanes are Wall (wounds 4)

    @probe:at-least-zero
    Scenario: An attack below 0 heals nobody
      Given it is North's turn 3
      And North's lanes are Hawk (attack change -6)
      And South's health is 30
      When the player to act plays "pass" 2 times
      Then South's health is at most 30

  @WYRD-R15
  Rule: A step in progress

    @probe:arrivals-no-strike @WYRD-R2:facing @WYRD-R4:turn-end
    Scenario: A creature that arrives during the attacks does not join them
      Given the cards:
        | name  | kind  | effects                                               |
        | Swarm | skill | enemy-death (do summon, target empty-lane, card Wasp) |
      And it is North's turn 3
      And North's lanes are Hawk
      And North's skills are Swarm
      And South's lanes are Straw
      When North plays "pass"
      Then South's health is 60

    @probe:dead-no-strike @WYRD-R2:facing @WYRD-R4:once-a-round @WYRD-R13:after-strike
    Scenario: A creature that dies during the attacks does not strike
      Given the cards:
        | name   | attack | health | effects                                             |
        | Martyr | 0      | 4      | death (do damage, target enemy-creatures, amount 7) |
      And it is North's turn 3
      And North's lanes are Hawk, Hawk, Hawk
      And South's lanes are Martyr, _, Martyr
      When the player to act plays "pass" 2 times
      Then South's health is 60

    @probe:live-targets @WYRD-R2:facing @WYRD-R4:once-a-round @WYRD-R13:after-strike
    Scenario: A target is found when the creature strikes
      Given the cards:
        | name    | attack | health | effects                                       |
        | Blaster | 0      | 4      | death (do damage, target neighbors, amount 4) |
      And it is North's turn 3
      And North's lanes are Hawk, Hawk, Hawk
      And South's lanes are Blaster, Straw, Blaster
      When the player to act plays "pass" 2 times
      Then South's health is at most 59

    @probe:arrivals-no-trait
    Scenario: A creature that arrives during the traits does not use its own
      Given the cards:
        | name    | attack | health | effects                                                |
        | Breeder | 0      | 5      | turn-start (do summon, target empty-lane, card Archer) |
      And it is South's turn 4
      And North's lanes are Breeder
      When South plays "pass"
      Then South's health is 60

    @probe:dead-no-trigger @WYRD-R13:after-trigger
    Scenario: A creature that dies earlier in a step does not trigger in it
      Given the cards:
        | name  | attack | health | effects                                                |
        | Brute | 0      | 9      | turn-start (do damage, target own-creatures, amount 3) |
      And it is South's turn 4
      And North's lanes are Brute, Archer
      When South plays "pass"
      Then South's health is 60

    @probe:dead-no-trigger @WYRD-R13:after-trigger
    Scenario: A creature that an earlier answer kills does not answer a change of energy
      Given the cards:
        | name  | attack | health | effects                                                             |
        | Biter | 0      | 9      | energy-gain (watch fire, do damage, target own-creatures, amount 3) |
        | Rod   | 0      | 3      | energy-gain (watch fire, do damage, target opponent, amount 2)      |
      And it is South's turn 4
      And North's lanes are Biter, Rod, Biter
      When South plays "pass"
      Then South's health is 60

    @probe:live-values @WYRD-R2:facing @WYRD-R4:once-a-round @WYRD-R13:after-strike
    Scenario: An attack value is read when the creature strikes
      Given the cards:
        | name   | attack | health | effects                                                  |
        | Curser | 0      | 4      | death (do strengthen, target enemy-creatures, amount -4) |
      And it is North's turn 3
      And North's lanes are Hawk, Hawk, Hawk
      And South's lanes are Curser
      When the player to act plays "pass" 2 times
      Then South's health is 60

    @probe:keeper-own-turn @WYRD-R4:once-a-round
    Scenario Outline: A Keeper strikes only in its owner's turn
      Given the cards:
        | name   | attack | health | keywords |
        | Falcon | 3      | 5      | first    |
      And it is North's turn 3
      And South's lanes are Falcon
      When the player to act plays "pass" <passes> times
      Then North's health is at least <health>

      Examples:
        | passes | health |
        | 1      | 60     |
        | 2      | 57     |
