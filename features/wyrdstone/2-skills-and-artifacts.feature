@written
Feature: Wyrdstone: skills and artifacts at the start of a turn

  Background:
    # A mage who is healed stays under 20 health, which suits an engine that caps healing.
    Given the cards:
      | name   | kind  | element | cost | attack | health |
      | Wall   |       | earth   | 2    | 0      | 20     |
      | Sprout | token |         |      | 0      | 4      |
    And North's health is 60
    And South's health is 60

  @WYRD-2.4
  Rule: Skills come fourth

    Scenario: A skill triggers
      Given the cards:
        | name   | kind  |
        | Prayer | skill |
      And the effects:
        | card   | when       | do   | target | amount |
        | Prayer | turn-start | heal | owner  | 2      |
      And it is North's turn 3
      And South's health is 6
      And South's skills are Prayer
      When North plays "pass"
      Then South's health is 8

    Scenario: A trait triggers before a skill destroys its creature
      Given the cards:
        | name      | kind  | attack | health |
        | Archer    |       | 0      | 3      |
        | Sacrifice | skill |        |        |
      And the effects:
        | card      | when       | do      | target        | amount |
        | Archer    | turn-start | damage  | opponent      | 2      |
        | Sacrifice | turn-start | destroy | own-creatures |        |
      And it is North's turn 3
      And North's health is 30
      And South's lanes are Archer
      And South's skills are Sacrifice
      When North plays "pass"
      Then North's health is 28
      And South's lanes are empty

    Scenario: A skill reaches the creature that a trait has just made
      Given the cards:
        | name  | kind  | attack | health | effects                                                |
        | Sower |       | 0      | 3      | turn-start (do summon, target empty-lane, card Sprout) |
        | Drill | skill |        |        |                                                        |
      And the effects:
        | card  | when       | do         | target        | amount |
        | Drill | turn-start | strengthen | own-creatures | 1      |
      And it is South's turn 4
      And North's lanes are Sower
      And North's skills are Drill
      When South plays "pass"
      Then North's lanes are Sower (attack change 1), Sprout (attack change 1)

    Scenario Outline: A skill of <mage>'s heals what a trait has just done
      Given the cards:
        | name   | kind  | attack | health | effects                                                |
        | Cutter |       | 0      | 9      | turn-start (do damage, target own-creatures, amount 2) |
        | Balm   | skill |        |        | turn-start (do heal, target own-creatures, amount 2)   |
      And it is <other>'s turn 3
      And <mage>'s lanes are Wall, _, Cutter
      And <mage>'s skills are Balm
      When <other> plays "pass"
      Then <mage>'s lanes are Wall, _, Cutter

      Examples:
        | mage  | other |
        | North | South |
        | South | North |

    Scenario: A skill heals what a poison has just done
      Given the cards:
        | name | kind  | effects                                              |
        | Balm | skill | turn-start (do heal, target own-creatures, amount 2) |
      And it is North's turn 3
      And South's lanes are Wall (effects [poison (amount 2, turns 3)])
      And South's skills are Balm
      When North plays "pass"
      Then South's lanes are Wall (effects [poison (amount 2, turns 2)])

    Scenario Outline: Each skill of <mage>'s triggers in every round, after "<action>" too
      # Twice a round, if every turn serves both mages.
      Given the cards:
        | name  | kind  | effects                                           |
        | Prick | skill | turn-start (do damage, target opponent, amount 1) |
        | Sting | skill | turn-start (do damage, target opponent, amount 2) |
        | Lash  | skill | turn-start (do damage, target opponent, amount 4) |
      And it is <other>'s turn 3
      And <other>'s health is 50
      And <other>'s energy is earth 2
      And <other>'s scrolls are Wall
      And <mage>'s skills are Prick, Sting, Lash
      When <other> plays "<action>"
      Then <other>'s health is 43
      When the player to act plays "pass" 4 times
      Then <other>'s health is either 29 or 15
      And <mage>'s skills are Prick, Sting, Lash

      Examples:
        | mage  | other | action                |
        | North | South | summon Wall in lane 1 |
        | South | North | pass                  |

  @WYRD-2.5
  Rule: Artifacts come last

    Background:
      Given the cards:
        | name   | kind     |
        | Amulet | artifact |
      And the effects:
        | card   | when       | do   | target | amount |
        | Amulet | turn-start | heal | owner  | 3      |

    Scenario: An artifact triggers
      Given it is South's turn 4
      And North's health is 6
      And North's artifacts are Amulet
      When South plays "pass"
      Then North's health is 9

    Scenario: An artifact reaches the creature that a skill has just made
      Given the cards:
        | name   | kind     | effects                                                |
        | Sowing | skill    | turn-start (do summon, target empty-lane, card Sprout) |
        | Banner | artifact |                                                        |
      And the effects:
        | card   | when       | do         | target        | amount |
        | Banner | turn-start | strengthen | own-creatures | 1      |
      And it is South's turn 4
      And North's skills are Sowing
      And North's artifacts are Banner
      When South plays "pass"
      Then North's lanes are Sprout (attack change 1)

    Scenario: A skill is too early for the creature that an artifact makes
      Given the cards:
        | name    | kind     | effects                                                |
        | Drill   | skill    |                                                        |
        | Planter | artifact | turn-start (do summon, target empty-lane, card Sprout) |
      And the effects:
        | card  | when       | do         | target        | amount |
        | Drill | turn-start | strengthen | own-creatures | 1      |
      And it is South's turn 4
      And North's skills are Drill
      And North's artifacts are Planter
      When South plays "pass"
      Then North's lanes are Sprout

    Scenario: All five steps in one turn
      Given the cards:
        | name   | kind     | attack | health |
        | Ruby   | artifact |        |        |
        | Vigor  | skill    |        |        |
        | Archer |          | 0      | 3      |
        | Prayer | skill    |        |        |
      And the effects:
        | card   | when       | do     | target   | element | amount |
        | Ruby   | setup      | energy | owner    | fire    | 2      |
        | Vigor  | setup      | heal   | owner    |         | 3      |
        | Archer | turn-start | damage | opponent |         | 2      |
        | Prayer | turn-start | heal   | owner    |         | 2      |
      And it is North's turn 3
      And South's health is 6
      And South's effects are poison (amount 1, turns 2)
      And South's lanes are Archer
      And South's skills are Prayer, Vigor
      And South's artifacts are Ruby, Amulet
      When North plays "pass"
      Then South's effects are poison (amount 1, turns 1)
      And North's health is 58
      And South's health is 10
      And it is South's turn
      And the turn is either 3 or 4
      And North's energy is either empty or fire 1, water 1, air 1, earth 1, death 1
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    Scenario Outline: An artifact of <mage>'s heals what a trait has just done
      Given the cards:
        | name   | kind     | attack | health | effects                                                |
        | Cutter |          | 0      | 9      | turn-start (do damage, target own-creatures, amount 2) |
        | Balm   | artifact |        |        | turn-start (do heal, target own-creatures, amount 2)   |
      And it is <other>'s turn 3
      And <mage>'s lanes are Wall, _, Cutter
      And <mage>'s artifacts are Balm
      When <other> plays "pass"
      Then <mage>'s lanes are Wall, _, Cutter

      Examples:
        | mage  | other |
        | North | South |
        | South | North |

    Scenario: An artifact heals what a poison has just done
      Given the cards:
        | name | kind     | effects                                              |
        | Balm | artifact | turn-start (do heal, target own-creatures, amount 2) |
      And it is North's turn 3
      And South's lanes are Wall (effects [poison (amount 2, turns 3)])
      And South's artifacts are Balm
      When North plays "pass"
      Then South's lanes are Wall (effects [poison (amount 2, turns 2)])

    Scenario Outline: Each artifact of <mage>'s triggers in every round, after "<action>" too
      # Twice a round, if every turn serves both mages.
      Given the cards:
        | name  | kind     | effects                                           |
        | Prick | artifact | turn-start (do damage, target opponent, amount 1) |
        | Sting | artifact | turn-start (do damage, target opponent, amount 2) |
        | Lash  | artifact | turn-start (do damage, target opponent, amount 4) |
      And it is <other>'s turn 3
      And <other>'s health is 50
      And <other>'s energy is earth 2
      And <other>'s scrolls are Wall
      And <mage>'s artifacts are Prick, Sting, Lash
      When <other> plays "<action>"
      Then <other>'s health is 43
      When the player to act plays "pass" 4 times
      Then <other>'s health is either 29 or 15
      And <mage>'s artifacts are Prick, Sting, Lash

      Examples:
        | mage  | other | action                |
        | North | South | summon Wall in lane 1 |
        | South | North | pass                  |

    Scenario: An artifact heals what the last skill has just done
      Given the cards:
        | name    | kind     | effects                                                |
        | Prayer  | skill    | turn-start (do heal, target owner, amount 2)           |
        | Scourge | skill    | turn-start (do damage, target own-creatures, amount 2) |
        | Balm    | artifact | turn-start (do heal, target own-creatures, amount 2)   |
      And it is North's turn 3
      And South's health is 6
      And South's lanes are Wall
      And South's skills are Prayer, Scourge
      And South's artifacts are Balm, Amulet
      When North plays "pass"
      Then South's lanes are Wall
      And South's health is 11

    Scenario: The steps run while the Wrath strikes
      Given the cards:
        | name   | kind     | attack | health | effects                                            |
        | Archer |          | 0      | 3      | turn-start (do damage, target opponent, amount 10) |
        | Lash   | skill    |        |        | turn-start (do damage, target opponent, amount 10) |
        | Flail  | artifact |        |        | turn-start (do damage, target opponent, amount 10) |
      And it is North's turn 52
      And North's health is 50
      And South's health is 50
      And South's effects are poison (amount 10, turns 3)
      And South's lanes are Archer
      And South's skills are Lash
      And South's artifacts are Flail
      When North plays "pass"
      Then North's health is at most 20
      And South's health is at most 40
