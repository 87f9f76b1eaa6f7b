Feature: Wyrdstone: a creature's death

  Background:
    Given the cards:
      | name   | kind  | element | cost | attack | health |
      | Rat    |       | death   | 1    | 1      | 3      |
      | Boar   |       | earth   | 2    | 2      | 9      |
      | Hawk   |       | air     | 3    | 4      | 7      |
      | Sprout | token |         |      | 0      | 4      |

  @WYRD-5.1
  Rule: Posthumous properties come first

    Background:
      Given the cards:
        | name | attack | health |
        | Bomb | 0      | 3      |
      And the effects:
        | card | when  | do     | target   | amount |
        | Bomb | death | damage | opponent | 2      |

    Scenario: A creature killed by a strike uses its posthumous property
      Given it is North's turn 3
      And North's lanes are Hawk
      And North's health is 30
      And South's lanes are Bomb
      When North plays "pass"
      Then South's lanes are empty
      And North's health is 28

    Scenario: A creature that survives does not
      Given it is North's turn 3
      And North's lanes are Boar
      And North's health is 30
      And South's lanes are Bomb
      When North plays "pass"
      Then South's lanes are Bomb (wounds 2)
      And North's health is 30

    Scenario: Another creature's death does not set it off
      Given it is North's turn 3
      And North's lanes are Hawk
      And North's health is 30
      And South's lanes are Rat, Bomb
      When North plays "pass"
      Then South's lanes are _, Bomb
      And North's health is 30

    Scenario: A creature killed by its owner's spell uses it
      Given the cards:
        | name  | kind  | element | cost |
        | Quake | spell | earth   | 2    |
      And the effects:
        | card  | do     | target        | amount |
        | Quake | damage | all-creatures | 3      |
      And it is South's turn 4
      And South's energy is earth 2
      And South's scrolls are Quake
      And South's lanes are Bomb
      And North's health is 30
      When South plays "cast Quake"
      Then South's lanes are empty
      And North's health is 28

    Scenario: A creature killed by poison uses it
      Given it is North's turn 3
      And North's health is 30
      And South's lanes are Bomb (effects [poison (amount 3, turns 1)])
      When North plays "pass"
      Then South's lanes are empty
      And North's health is 28

  @WYRD-5.2
  Rule: Other creatures come second

    Background:
      Given the cards:
        | name    | attack | health |
        | Mourner | 0      | 3      |
        | Ghoul   | 0      | 3      |
      And the effects:
        | card    | when        | do   | target | amount |
        | Mourner | ally-death  | heal | owner  | 2      |
        | Ghoul   | enemy-death | heal | owner  | 3      |

    Scenario: An ally and an enemy each answer a death
      Given it is North's turn 3
      And North's lanes are Hawk, Ghoul
      And North's health is 30
      And South's lanes are Rat, Mourner
      And South's health is 30
      When North plays "pass"
      Then North's health is 33
      And South's health is 32

    Scenario: Neither answers a death on the wrong side
      Given it is North's turn 3
      And North's lanes are Hawk, Mourner
      And North's health is 30
      And South's lanes are Rat, Ghoul
      And South's health is 30
      When North plays "pass"
      Then South's lanes are _, Ghoul
      And North's health is 30
      And South's health is 30

    Scenario: A creature does not answer its own death as an ally's
      Given it is North's turn 3
      And North's lanes are Hawk
      And South's lanes are Mourner
      And South's health is 30
      When North plays "pass"
      Then South's lanes are empty
      And South's health is 30

    Scenario: An ally on the left reaches what the posthumous property has made
      Given the cards:
        | name    | attack | health | effects                                         |
        | Seedpod | 0      | 3      | death (do summon, target own-lane, card Sprout) |
        | Captain | 0      | 9      |                                                 |
      And the effects:
        | card    | when       | do         | target    | amount |
        | Captain | ally-death | strengthen | neighbors | 1      |
      And it is North's turn 3
      And North's lanes are _, Hawk
      And South's lanes are Captain, Seedpod
      When North plays "pass"
      Then South's lanes are Captain, Sprout (attack change 1)

    @WYRD-R13
    Scenario: A creature that the posthumous property kills does not answer
      Given the cards:
        | name   | attack | health |
        | Martyr | 0      | 1      |
      And the effects:
        | card   | when  | do      | target          |
        | Martyr | death | destroy | enemy-creatures |
      And it is South's turn 4
      And South's lanes are Hawk, Ghoul
      And South's health is 30
      And North's lanes are Martyr
      When South plays "pass"
      Then South's lanes are empty
      And South's health is 30

  @WYRD-5.3
  Rule: Skills come third

    Scenario: Each mage's skill answers the side that it watches
      Given the cards:
        | name    | kind  |
        | Grief   | skill |
        | Harvest | skill |
      And the effects:
        | card    | when        | do   | target | amount |
        | Grief   | ally-death  | heal | owner  | 2      |
        | Harvest | enemy-death | heal | owner  | 3      |
      And it is North's turn 3
      And North's lanes are Hawk
      And North's health is 30
      And North's skills are Grief, Harvest
      And South's lanes are Rat
      And South's health is 30
      And South's skills are Grief, Harvest
      When North plays "pass"
      Then North's health is 33
      And South's health is 32

    Scenario: A skill reaches what another creature has made
      Given the cards:
        | name     | kind  | attack | health | effects                                                |
        | Gardener |       | 0      | 9      | ally-death (do summon, target empty-lane, card Sprout) |
        | Rally    | skill |        |        |                                                        |
      And the effects:
        | card  | when       | do         | target        | amount |
        | Rally | ally-death | strengthen | own-creatures | 1      |
      And it is North's turn 3
      And North's lanes are Hawk
      And South's lanes are Rat, Gardener
      And South's skills are Rally
      When North plays "pass"
      Then South's lanes are Sprout (attack change 1), Gardener (attack change 1)

    Scenario: An enemy creature answers before a skill destroys it
      Given the cards:
        | name  | kind  | attack | health |
        | Ghoul |       | 0      | 3      |
        | Hex   | skill |        |        |
      And the effects:
        | card  | when        | do      | target          | amount |
        | Ghoul | enemy-death | heal    | owner           | 3      |
        | Hex   | ally-death  | destroy | enemy-creatures |        |
      And it is North's turn 3
      And North's lanes are Hawk, Ghoul
      And North's health is 30
      And South's lanes are Rat
      And South's skills are Hex
      When North plays "pass"
      Then North's health is 33
      And North's lanes are empty

  @WYRD-5.4
  Rule: Artifacts come last

    Background:
      Given the cards:
        | name     | kind     | effects                                                |
        | Seed Bag | artifact | ally-death (do summon, target empty-lane, card Sprout) |

    Scenario: Each mage's artifact answers the side that it watches
      Given the cards:
        | name   | kind     |
        | Urn    | artifact |
        | Trophy | artifact |
      And the effects:
        | card   | when        | do   | target | amount |
        | Urn    | ally-death  | heal | owner  | 2      |
        | Trophy | enemy-death | heal | owner  | 3      |
      And it is South's turn 4
      And South's lanes are Hawk
      And South's health is 30
      And South's artifacts are Urn, Trophy
      And North's lanes are Rat
      And North's health is 30
      And North's artifacts are Urn, Trophy
      When South plays "pass"
      Then South's health is 33
      And North's health is 32

    Scenario: An artifact reaches what a skill has made
      Given the cards:
        | name     | kind     | effects                                                |
        | Regrowth | skill    | ally-death (do summon, target empty-lane, card Sprout) |
        | Horn     | artifact |                                                        |
      And the effects:
        | card | when       | do         | target        | amount |
        | Horn | ally-death | strengthen | own-creatures | 1      |
      And it is North's turn 3
      And North's lanes are Hawk
      And South's lanes are Rat
      And South's skills are Regrowth
      And South's artifacts are Horn
      When North plays "pass"
      Then South's lanes are Sprout (attack change 1)

    Scenario: A skill is too early for what an artifact makes
      Given the cards:
        | name  | kind  |
        | Rally | skill |
      And the effects:
        | card  | when       | do         | target        | amount |
        | Rally | ally-death | strengthen | own-creatures | 1      |
      And it is North's turn 3
      And North's lanes are Hawk
      And South's lanes are Rat
      And South's skills are Rally
      And South's artifacts are Seed Bag
      When North plays "pass"
      Then South's lanes are Sprout

    Scenario: The enemy's skill is too early as well
      Given the cards:
        | name  | kind  |
        | Scorn | skill |
      And the effects:
        | card  | when        | do     | target          | amount |
        | Scorn | enemy-death | damage | enemy-creatures | 1      |
      And it is North's turn 3
      And North's lanes are Hawk
      And North's skills are Scorn
      And South's lanes are Rat
      And South's artifacts are Seed Bag
      When North plays "pass"
      Then South's lanes are Sprout
