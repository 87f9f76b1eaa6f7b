Feature: Wyrdstone: rulings on energy

  Background:
    Given the cards:
      | name   | kind  | element | cost | attack | health |
      | Wall   |       | earth   | 2    | 0      | 20     |
      | Rat    |       | death   | 1    | 1      | 3      |
      | Boar   |       | earth   | 2    | 2      | 9      |
      | Sprout | token |         |      | 0      | 4      |
    And North's health is 60
    And South's health is 60

  @WYRD-R9
  Rule: Changes of energy

    Background:
      Given the cards:
        | name   | kind  | element | cost | attack | health | effects                                                 |
        | Sponge |       |         |      | 0      | 3      |                                                         |
        | Sieve  |       |         |      | 0      | 3      |                                                         |
        | Zapper |       |         |      | 0      | 3      |                                                         |
        | Budder |       |         |      | 0      | 3      | energy-loss (do summon, target empty-lane, card Sprout) |
        | Herald |       | fire    | 2    | 0      | 5      |                                                         |
        | Lance  | spell | fire    | 2    |        |        |                                                         |
      And the effects:
        | card   | when        | watch | do      | target         | amount |
        | Sponge | energy-gain |       | heal    | owner          | 1      |
        | Sieve  | energy-loss |       | heal    | owner          | 2      |
        | Zapper | energy-loss | fire  | destroy | leftmost-enemy |        |
        | Herald | summon      |       | damage  | opponent       | 4      |
        | Lance  |             |       | damage  | opponent       | 4      |
        | Lance  |             |       | damage  | enemy-creature | 3      |

    Scenario Outline: Energy of <before> grows to <after>
      Given it is North's turn 3
      And South's energy is fire <before>
      When North plays "pass"
      Then South's fire energy is <after>

      Examples:
        | before     | after      |
        | 999        | 1000       |
        | 1000000000 | 1000000000 |

    @WYRD-R17
    Scenario Outline: A loss of 3 from <before> leaves <after>
      Given the cards:
        | name       | kind |
        | Drain Rune | rune |
      And the effects:
        | card       | do     | target   | element | amount |
        | Drain Rune | energy | opponent | fire    | -3     |
      And it is North's turn 3
      And North's belt is Drain Rune
      And South's energy is fire <before>, water 5
      When North plays "use Drain Rune"
      Then South's energy is fire <after>, water 5
      And North's belt is empty
      And nothing else changed

      Examples:
        | before | after |
        | 4      | 1     |
        | 3      | 0     |
        | 2      | 0     |

    @WYRD-R1 @WYRD-R3 @WYRD-R8
    Scenario: An income is one change
      Given it is North's turn 3
      And South's lanes are Sponge, Sieve
      When North plays "pass"
      Then South's health is 61
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R1 @WYRD-R3 @WYRD-R8 @WYRD-R22
    Scenario: A payment in several elements is one change
      Given the cards:
        | name   | element | costs           | attack | health |
        | Geyser | neutral | fire 2, water 3 | 0      | 9      |
      And it is North's turn 3
      And North's energy is fire 2, water 3
      And North's scrolls are Geyser
      And North's lanes are Sponge, Sieve
      When North plays "summon Geyser in lane 3"
      Then North's health is 62
      And North's lanes are Sponge, Sieve, Geyser
      And North's energy is empty
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R1 @WYRD-R17
    Scenario: A gain in all five elements is one change
      Given the cards:
        | name      | kind |
        | Well Rune | rune |
      And the effects:
        | card      | do     | target | amount |
        | Well Rune | energy | owner  | 2      |
      And it is North's turn 3
      And North's belt is Well Rune
      And North's energy is air 1
      And North's lanes are Sponge
      When North plays "use Well Rune"
      Then North's energy is fire 2, water 2, air 3, earth 2, death 2
      And North's health is 61
      And North's belt is empty
      And nothing else changed

    @WYRD-R1 @WYRD-R17 @WYRD-R22
    Scenario: A loss for both mages is one change for each
      Given the cards:
        | name      | kind |
        | Void Rune | rune |
      And the effects:
        | card      | do     | target | amount |
        | Void Rune | energy | both   | -2     |
      And it is North's turn 3
      And North's belt is Void Rune
      And North's energy is fire 3, death 1
      And North's lanes are Sieve
      And South's energy is death 5
      And South's lanes are Sieve
      When North plays "use Void Rune"
      Then North's energy is fire 1
      And South's energy is death 3
      And North's health is 62
      And South's health is 62
      And North's belt is empty
      And nothing else changed

    @WYRD-R3 @WYRD-R8
    Scenario: A payment triggers before the spell's effect
      Given the cards:
        | name  | kind  | element | cost | attack | health |
        | Leech |       |         |      | 0      | 3      |
        | Flare | spell | fire    | 2    |        |        |
      And the effects:
        | card  | when        | watch | do      | target        | amount |
        | Leech | energy-loss | fire  | damage  | opponent      | 1      |
        | Flare |             |       | destroy | own-creatures |        |
      And it is North's turn 3
      And North's energy is fire 2
      And North's scrolls are Flare
      And North's lanes are Leech
      When North plays "cast Flare"
      Then South's health is 59
      And North's lanes are empty
      And North's energy is empty
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R3 @WYRD-R8
    Scenario: A creature does not answer its own payment
      Given the cards:
        | name | element | cost | attack | health |
        | Tick | fire    | 2    | 0      | 3      |
      And the effects:
        | card | when        | watch | do     | target   | amount |
        | Tick | energy-loss | fire  | damage | opponent | 1      |
      And it is North's turn 3
      And North's energy is fire 2
      And North's scrolls are Tick
      When North plays "summon Tick in lane 1"
      Then North's lanes are Tick
      And North's energy is empty
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R2 @WYRD-R3 @WYRD-R4 @WYRD-R8 @WYRD-R13
    Scenario: A spell whose target the payment removes does nothing at all
      Given it is North's turn 3
      And North's energy is fire 2
      And North's scrolls are Lance
      And North's lanes are Zapper
      And South's lanes are Wall, Boar
      When North plays "cast Lance on enemy 1"
      Then South's lanes are _, Boar
      And North's energy is empty
      And North's played is Lance
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R3 @WYRD-R8 @WYRD-R13
    Scenario: It does not turn on the creature that takes its target's lane
      Given the cards:
        | name    | attack | health | effects                                         |
        | Seedpod | 0      | 3      | death (do summon, target own-lane, card Sprout) |
      And it is North's turn 3
      And North's energy is fire 2
      And North's scrolls are Lance
      And North's lanes are Zapper
      And South's lanes are Seedpod
      When North plays "cast Lance on enemy 1"
      Then South's lanes are Sprout
      And North's energy is empty
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R2 @WYRD-R3 @WYRD-R4 @WYRD-R6 @WYRD-R8
    Scenario: A spell whose target is spared works
      Given it is North's turn 3
      And North's energy is fire 2
      And North's scrolls are Lance
      And North's lanes are Zapper
      And South's lanes are Wall, Boar
      When North plays "cast Lance on enemy 2"
      Then South's lanes are _, Boar (wounds 3)
      And South's health is 56
      And North's energy is empty
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R3 @WYRD-R4 @WYRD-R8
    Scenario: A creature whose lane the payment fills does not come, and the turn ends
      Given it is North's turn 3
      And North's energy is fire 2
      And North's scrolls are Herald
      And North's lanes are Budder, _, Rat
      When North plays "summon Herald in lane 2"
      Then North's lanes are Budder, Sprout, Rat
      And South's health is 59
      And North's energy is empty
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R2 @WYRD-R3 @WYRD-R8
    Scenario: A creature whose lane is left free comes
      Given it is North's turn 3
      And North's energy is fire 2
      And North's scrolls are Herald
      And North's lanes are Budder
      When North plays "summon Herald in lane 3"
      Then North's lanes are Budder, Sprout, Herald
      And South's health is 56
      And North's energy is empty
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R17
    Scenario: A trigger interrupts a posthumous property
      Given the cards:
        | name      | kind | attack | health |
        | Doom Rune | rune |        |        |
        | Rod       |      | 0      | 3      |
        | Ember     |      | 0      | 3      |
      And the effects:
        | card      | when        | watch | do      | target        | element | amount |
        | Doom Rune |             |       | destroy | creature      |         |        |
        | Rod       | energy-gain | fire  | damage  | opponent      |         | 2      |
        | Ember     | death       |       | energy  | owner         | fire    | 1      |
        | Ember     | death       |       | destroy | own-creatures |         |        |
      And it is North's turn 3
      And North's belt is Doom Rune
      And South's lanes are Ember, Rod
      When North plays "use Doom Rune on enemy 1"
      Then North's health is 58
      And South's lanes are empty
      And South's energy is fire 1
      And North's belt is empty
      And nothing else changed

  @WYRD-R22
  Rule: Who answers a change

    Background:
      Given the cards:
        | name       | kind     | attack | health | effects                                                             |
        | Fire Rune  | rune     |        |        |                                                                     |
        | Rod        |          | 0      | 3      |                                                                     |
        | Drain Rune | rune     |        |        |                                                                     |
        | Gauge      |          | 0      | 3      |                                                                     |
        | Whip       | artifact |        |        |                                                                     |
        | Calling    | skill    |        |        | energy-gain (watch fire, do summon, target empty-lane, card Sprout) |
      And the effects:
        | card       | when         | watch | above | do     | target        | element | amount |
        | Fire Rune  |              |       |       | energy | owner         | fire    | 2      |
        | Rod        | energy-gain  | fire  |       | damage | opponent      |         | 2      |
        | Drain Rune |              |       |       | energy | opponent      | fire    | -3     |
        | Gauge      | energy-above | fire  | 3     | heal   | owner         |         | 1      |
        | Whip       | energy-gain  | fire  |       | damage | own-creatures |         | 1      |

    @WYRD-R17
    Scenario: The opponent's cards do not
      Given it is North's turn 3
      And North's belt is Fire Rune
      And South's lanes are Rod
      And South's skills are Calling
      And South's artifacts are Whip
      When North plays "use Fire Rune"
      Then North's energy is fire 2
      And North's belt is empty
      And nothing else changed

    @WYRD-R9 @WYRD-R17
    Scenario Outline: A loss that the opponent causes triggers, from <before> Fire
      Given the cards:
        | name  | attack | health |
        | Leech | 0      | 3      |
      And the effects:
        | card  | when        | watch | do     | target   | amount |
        | Leech | energy-loss | fire  | damage | opponent | 1      |
      And it is North's turn 3
      And North's belt is Drain Rune
      And North's lanes are Leech
      And South's energy is fire <before>
      And South's lanes are Leech
      When North plays "use Drain Rune"
      Then South's energy is empty
      And North's health is <health>
      And North's belt is empty
      And nothing else changed

      Examples:
        | before | health |
        | 3      | 59     |
        | 1      | 59     |
        | 0      | 60     |

    @WYRD-R3 @WYRD-R8
    Scenario: A free scroll is no change
      Given the cards:
        | name  | element | cost | attack | health |
        | Mote  | fire    | 0    | 0      | 1      |
        | Sieve |         |      | 0      | 3      |
      And the effects:
        | card  | when        | do   | target | amount |
        | Sieve | energy-loss | heal | owner  | 2      |
      And it is North's turn 3
      And North's energy is fire 5
      And North's scrolls are Mote
      And North's lanes are Sieve, Gauge
      When North plays "summon Mote in lane 3"
      Then North's lanes are Sieve, Gauge, Mote
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R13 @WYRD-R15
    Scenario Outline: Creatures answer from left to right: <lanes>
      Given the cards:
        | name  | attack | health |
        | Biter | 0      | 3      |
      And the effects:
        | card  | when        | watch | do      | target    |
        | Biter | energy-gain | fire  | destroy | neighbors |
      And it is North's turn 3
      And North's belt is Fire Rune
      And North's lanes are <lanes>
      When North plays "use Fire Rune"
      Then South's health is <health>

      Examples:
        | lanes      | health |
        | Rod, Biter | 58     |
        | Biter, Rod | 60     |

    @WYRD-R17
    Scenario: Creatures answer before skills
      Given the cards:
        | name     | kind  | attack | health | effects                                                             |
        | Grower   |       | 0      | 3      | energy-gain (watch fire, do summon, target empty-lane, card Sprout) |
        | Coaching | skill |        |        |                                                                     |
      And the effects:
        | card     | when        | watch | do         | target        | amount |
        | Coaching | energy-gain | fire  | strengthen | own-creatures | 1      |
      And it is North's turn 3
      And North's belt is Fire Rune
      And North's lanes are Grower
      And North's skills are Coaching
      When North plays "use Fire Rune"
      Then North's lanes are Grower (attack change 1), Sprout (attack change 1)
      And North's energy is fire 2
      And North's belt is empty
      And nothing else changed

    @WYRD-R17
    Scenario: Skills answer before artifacts
      Given it is North's turn 3
      And North's belt is Fire Rune
      And North's skills are Calling
      And North's artifacts are Whip
      When North plays "use Fire Rune"
      Then North's lanes are Sprout (wounds 1)
      And North's energy is fire 2
      And North's belt is empty
      And nothing else changed

    @WYRD-R17
    Scenario: A creature that comes after the change does not answer it
      Given the cards:
        | name    | attack | health | effects                                                          |
        | Spawner | 0      | 3      | energy-gain (watch fire, do summon, target empty-lane, card Rod) |
      And it is North's turn 3
      And North's belt is Fire Rune
      And North's lanes are Spawner
      When North plays "use Fire Rune"
      Then North's lanes are Spawner, Rod
      And North's energy is fire 2
      And North's belt is empty
      And nothing else changed

    @WYRD-R1 @WYRD-R17
    Scenario Outline: A threshold of 3 and a rise from <before> to <after>
      Given it is North's turn 3
      And North's belt is Fire Rune
      And North's energy is fire <before>
      And North's lanes are Gauge
      When North plays "use Fire Rune"
      Then North's fire energy is <after>
      And North's health is <health>
      And North's belt is empty
      And nothing else changed

      Examples:
        | before | after | health |
        | 1      | 3     | 60     |
        | 2      | 4     | 61     |
        | 4      | 6     | 61     |

    @WYRD-R1 @WYRD-R17
    Scenario Outline: A threshold of 3 and a fall from <before> to <after>
      Given it is North's turn 3
      And North's belt is Drain Rune
      And South's energy is fire <before>
      And South's lanes are Gauge
      When North plays "use Drain Rune"
      Then South's fire energy is <after>
      And South's health is <health>
      And North's belt is empty
      And nothing else changed

      Examples:
        | before | after | health |
        | 7      | 4     | 61     |
        | 6      | 3     | 60     |

    @WYRD-R1 @WYRD-R17
    Scenario Outline: A threshold on a mage's <kind>
      Given the cards:
        | name | kind   |
        | Kiln | <kind> |
      And the effects:
        | card | when         | watch | above | do   | target | amount |
        | Kiln | energy-above | fire  | 1     | heal | owner  | 1      |
        | Kiln | energy-loss  |       |       | heal | owner  | 4      |
      And it is North's turn 3
      And North's belt is Fire Rune
      And North's <kind>s are Kiln
      When North plays "use Fire Rune"
      Then North's fire energy is 2
      And North's health is 61
      And North's belt is empty
      And nothing else changed

      Examples:
        | kind     |
        | skill    |
        | artifact |

    @WYRD-R17
    Scenario: A threshold ignores a change in another element
      Given the cards:
        | name       | kind |
        | Night Rune | rune |
      And the effects:
        | card       | do     | target | element | amount |
        | Night Rune | energy | owner  | death   | 1      |
      And it is North's turn 3
      And North's belt is Night Rune
      And North's energy is fire 9, death 9
      And North's lanes are Gauge
      When North plays "use Night Rune"
      Then North's death energy is 10
      And North's belt is empty
      And nothing else changed
