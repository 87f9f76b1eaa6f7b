Feature: Wyrdstone: the start of a turn

  Background:
    Given the cards:
      | name   | kind  | element | cost | attack | health |
      | Wall   |       | earth   | 2    | 0      | 20     |
      | Sprout | token |         |      | 0      | 4      |

  @WYRD-2.1
  Rule: Income

    Scenario: South gains 1 of each element
      Given it is North's turn 3
      And South's energy is fire 5, water 4, air 3, earth 2
      When North plays "pass"
      Then it is South's turn
      And South's energy is fire 6, water 5, air 4, earth 3, death 1

    Scenario: North gains it on each of their turns
      Given it is South's turn 4
      When South plays "pass"
      Then North's energy is fire 1, water 1, air 1, earth 1, death 1
      When North plays "pass"
      And South plays "pass"
      Then North's energy is fire 2, water 2, air 2, earth 2, death 2

    Scenario: The income can be spent at once
      Given it is North's turn 3
      And South's energy is earth 1
      And South's scrolls are Wall
      When North plays "pass"
      Then South can play "summon Wall in lane 1"

  @WYRD-2.2
  Rule: Temporary effects come second

    Scenario: Poison hurts a creature and a mage
      Given it is North's turn 3
      And South's health is 30
      And South's effects are poison (amount 3, turns 2)
      And South's lanes are Wall (effects [poison (amount 2, turns 3)])
      When North plays "pass"
      Then South's health is 27
      And South's effects are poison (amount 3, turns 1)
      And South's lanes are Wall (wounds 2, effects [poison (amount 2, turns 2)])

    Scenario: A creature answers the income before its poison kills it
      Given the cards:
        | name | attack | health |
        | Rod  | 0      | 3      |
      And the effects:
        | card | when        | watch | do     | target   | amount |
        | Rod  | energy-gain | fire  | damage | opponent | 2      |
      And it is North's turn 3
      And North's health is 30
      And South's lanes are Rod (effects [poison (amount 3, turns 2)])
      When North plays "pass"
      Then North's health is 28
      And South's lanes are empty

    @WYRD-R3 @WYRD-R16
    Scenario: The income saves a poisoned Werewolf
      Given the sample cards "Werewolf, Wolf"
      And it is North's turn 3
      And South's energy is death 5
      And South's lanes are Werewolf (wounds 10, effects [poison (amount 2, turns 2)])
      When North plays "pass"
      Then South's lanes are Wolf (wounds 12, effects [poison (amount 2, turns 1)])
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 6
      And nothing else changed

    @WYRD-R14
    Scenario: A mage who dies of poison has had the income
      Given it is North's turn 3
      And South's health is 2
      And South's effects are poison (amount 2, turns 2)
      When North plays "pass"
      Then North wins, by WYRD-8.1
      And South's energy is fire 1, water 1, air 1, earth 1, death 1

  @WYRD-2.3
  Rule: Traits come third

    Background:
      Given the cards:
        | name   | attack | health |
        | Archer | 0      | 3      |
      And the effects:
        | card   | when       | do     | target   | amount |
        | Archer | turn-start | damage | opponent | 2      |

    Scenario: Every trait triggers
      Given it is North's turn 3
      And North's health is 30
      And South's lanes are Archer, _, Archer
      When North plays "pass"
      Then North's health is 26

    Scenario: A creature that its poison kills uses no trait
      Given it is North's turn 3
      And North's health is 30
      And South's lanes are Archer (effects [poison (amount 3, turns 2)])
      When North plays "pass"
      Then South's lanes are empty
      And North's health is 30

    Scenario: A creature that survives its poison uses its trait
      Given it is North's turn 3
      And North's health is 30
      And South's lanes are Archer (effects [poison (amount 2, turns 2)])
      When North plays "pass"
      Then South's lanes are Archer (wounds 2, effects [poison (amount 2, turns 1)])
      And North's health is 28

    Scenario: A trait heals what the poison has just done
      Given the cards:
        | name  | attack | health |
        | Troll | 0      | 9      |
      And the effects:
        | card  | when       | do   | target | amount |
        | Troll | turn-start | heal | self   | 2      |
      And it is South's turn 4
      And North's lanes are Troll (effects [poison (amount 2, turns 2)])
      When South plays "pass"
      Then North's lanes are Troll (effects [poison (amount 2, turns 1)])

    Scenario Outline: Traits go from left to right: <lanes>
      Given the cards:
        | name  | attack | health |
        | Brute | 0      | 9      |
      And the effects:
        | card  | when       | do      | target    |
        | Brute | turn-start | destroy | neighbors |
      And it is North's turn 3
      And North's health is 30
      And South's lanes are <lanes>
      When North plays "pass"
      Then North's health is <health>
      And South's lanes are <after>

      Examples:
        | lanes         | health | after    |
        | Archer, Brute | 28     | _, Brute |
        | Brute, Archer | 30     | Brute    |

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
      And South's health is 30
      And South's skills are Prayer
      When North plays "pass"
      Then South's health is 32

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
      And North's health is 30
      And North's artifacts are Amulet
      When South plays "pass"
      Then North's health is 33

    Scenario: An artifact reaches the creature that a skill has just made
      Given the cards:
        | name   | kind     | effects                                                |
        | Sowing | skill    | turn-start (do summon, target empty-lane, card Sprout) |
        | Banner | artifact |                                                        |
      And the effects:
        | card   | when       | do         | target        | amount |
        | Banner | turn-start | strengthen | own-creatures | 1      |
      And it is North's turn 3
      And South's skills are Sowing
      And South's artifacts are Banner
      When North plays "pass"
      Then South's lanes are Sprout (attack change 1)

    Scenario: A skill is too early for the creature that an artifact makes
      Given the cards:
        | name    | kind     | effects                                                |
        | Drill   | skill    |                                                        |
        | Planter | artifact | turn-start (do summon, target empty-lane, card Sprout) |
      And the effects:
        | card  | when       | do         | target        | amount |
        | Drill | turn-start | strengthen | own-creatures | 1      |
      And it is North's turn 3
      And South's skills are Drill
      And South's artifacts are Planter
      When North plays "pass"
      Then South's lanes are Sprout

    @WYRD-R3 @WYRD-R8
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
      And South's effects are poison (amount 1, turns 2)
      And South's lanes are Archer
      And South's skills are Prayer, Vigor
      And South's artifacts are Ruby, Amulet
      When North plays "pass"
      Then South's effects are poison (amount 1, turns 1)
      And North's health is 58
      And South's health is 64
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed
