Feature: Wyrdstone: probes of energy and of changing form

  Background:
    Given the cards:
      | name       | kind  | element | cost | attack | health | effects                                                        |
      | Wall       |       | earth   | 0    | 0      | 20     |                                                                |
      | Ember      |       | fire    | 1    | 0      | 5      |                                                                |
      | Sprout     | token |         |      | 0      | 4      |                                                                |
      | Rod        |       |         |      | 0      | 3      | energy-gain (watch fire, do damage, target opponent, amount 2) |
      | Leech      |       |         |      | 0      | 3      | energy-loss (watch fire, do damage, target opponent, amount 1) |
      | Fire Rune  | rune  |         |      |        |        | _ (do energy, target owner, element fire, amount 1)            |
      | Drain Rune | rune  |         |      |        |        | _ (do energy, target owner, element fire, amount -3)           |
    And North's health is 60
    And South's health is 60

  @WYRD-R9
  Rule: Changes of energy

    @probe:no-cap
    Scenario: Energy has no cap
      Given it is North's turn 3
      And South's energy is fire 999
      When North plays "pass"
      Then South's fire energy is at least 1000

    @probe:floor
    Scenario: Energy stops at 0
      Given North's belt is Drain Rune
      And North's energy is fire 1
      When North plays "use Drain Rune"
      Then North's fire energy is at least 0

    @probe:one-change
    Scenario: An income is one change
      Given the cards:
        | name   | attack | health | effects                                            |
        | Sponge | 0      | 3      | energy-gain (do damage, target opponent, amount 1) |
      And it is North's turn 3
      And South's lanes are Sponge
      When North plays "pass"
      Then North's health is at least 59

    @probe:one-payment
    Scenario: A payment is one change
      Given the cards:
        | name   | element | costs           | attack | health | effects                                            |
        | Sieve  |         |                 | 0      | 3      | energy-loss (do damage, target opponent, amount 1) |
        | Geyser | neutral | fire 2, water 3 | 0      | 9      |                                                    |
      And it is North's turn 3
      And North's energy is fire 2, water 3
      And North's scrolls are Geyser
      And North's lanes are Sieve
      When North plays "summon Geyser in lane 2"
      Then South's health is at least 59

    @probe:pay-first
    Scenario: A scroll is paid for before it acts
      Given the cards:
        | name | element | cost | attack | health | effects                                                        |
        | Tick | fire    | 1    | 0      | 3      | energy-loss (watch fire, do damage, target opponent, amount 1) |
      And it is North's turn 3
      And North's energy is fire 1
      And North's scrolls are Tick
      When North plays "summon Tick in lane 1"
      Then South's health is 60

    @probe:target-gone @WYRD-R9:pay-first @WYRD-R13:after-trigger
    Scenario: A spell whose target the payment removes does nothing
      Given the cards:
        | name   | kind  | element | cost | attack | health | effects                                                                                  |
        | Zapper |       |         |      | 0      | 3      | energy-loss (watch fire, do damage, target enemy-creatures, amount 20)                   |
        | Lance  | spell | fire    | 1    |        |        | _ (do damage, target opponent, amount 4), _ (do damage, target enemy-creature, amount 3) |
      And it is North's turn 3
      And North's energy is fire 1
      And North's scrolls are Lance
      And North's lanes are Zapper
      And South's lanes are Wall
      When North plays "cast Lance on enemy 1"
      Then South's health is 60

    @probe:lane-filled @WYRD-R9:pay-first
    Scenario: A creature whose lane the payment fills does not come
      Given the cards:
        | name   | attack | health | effects                                                             |
        | Budder | 0      | 3      | energy-loss (watch fire, do summon, target empty-lane, card Sprout) |
      And it is North's turn 3
      And North's energy is fire 1
      And North's scrolls are Ember
      And North's lanes are Budder
      When North plays "summon Ember in lane 2"
      Then North's lanes has 0 of Ember

  @WYRD-R22
  Rule: Who answers a change

    @probe:owner-only
    Scenario: A change of energy triggers only its owner's cards
      Given North's belt is Fire Rune
      And South's lanes are Rod
      When North plays "use Fire Rune"
      Then North's health is 60

    @probe:left-first
    Scenario: Creatures answer a change of energy from left to right
      Given the cards:
        | name   | attack | health | effects                                                             |
        | Cutter | 0      | 9      | energy-gain (watch fire, do damage, target own-creatures, amount 2) |
        | Mender | 0      | 9      | energy-gain (watch fire, do heal, target own-creatures, amount 2)   |
      And it is South's turn 4
      And North's lanes are Cutter, Mender
      When South plays "pass"
      Then North's lanes are Cutter, Mender

    @probe:stages
    Scenario: Creatures answer a change of energy, then skills, then artifacts
      Given the cards:
        | name   | kind     | attack | health | effects                                                                                                                                  |
        | Cutter |          | 0      | 9      | energy-gain (watch fire, do damage, target own-creatures, amount 2)                                                                      |
        | Trade  | skill    |        |        | energy-gain (watch fire, do heal, target own-creatures, amount 2), energy-gain (watch fire, do damage, target enemy-creatures, amount 2) |
        | Balm   | artifact |        |        | energy-gain (watch fire, do heal, target enemy-creatures, amount 2)                                                                      |
      And it is South's turn 4
      And North's lanes are Cutter
      And North's skills are Trade
      And North's artifacts are Balm
      And South's lanes are Wall
      When South plays "pass"
      Then North's lanes are Cutter
      And South's lanes are Wall

    @probe:no-change @WYRD-R9:floor
    Scenario: A counter that stays as it was triggers nothing
      Given North's belt is Drain Rune
      And North's lanes are Leech
      When North plays "use Drain Rune"
      Then South's health is 60

    @probe:latecomers
    Scenario: A creature that comes after a change does not answer it
      Given the cards:
        | name    | attack | health | effects                                                          |
        | Spawner | 0      | 3      | energy-gain (watch fire, do summon, target empty-lane, card Rod) |
      And it is South's turn 4
      And North's lanes are Spawner
      When South plays "pass"
      Then South's health is 60

    @probe:every-change
    Scenario: A threshold triggers on every change that ends above it
      Given the cards:
        | name  | attack | health | effects                                                                  |
        | Gauge | 0      | 3      | energy-above (watch fire, above 3, do damage, target opponent, amount 1) |
      And it is South's turn 4
      And North's energy is fire 5
      And North's lanes are Gauge
      When South plays "pass"
      Then South's health is at most 59

  @WYRD-R16
  Rule: Changing form

    Background:
      Given the sample cards "Werewolf, Wolf"

    @probe:on-arrival
    Scenario: A Werewolf is checked as it arrives
      Given it is North's turn 3
      And North's energy is death 9
      And North's scrolls are Werewolf
      When North plays "summon Werewolf in lane 1"
      Then North's lanes has 1 of Wolf

    @probe:after-payment @WYRD-R9:pay-first
    Scenario: An arriving Werewolf is checked after its payment
      Given it is North's turn 3
      And North's energy is death 6
      And North's scrolls are Werewolf
      When North plays "summon Werewolf in lane 1"
      Then North's lanes has 1 of Werewolf

    @probe:one-way
    Scenario: A Wolf does not change back
      Given the cards:
        | name | element | cost | attack | health |
        | Tomb | death   | 5    | 0      | 9      |
      And it is South's turn 4
      And North's energy is death 6
      And North's scrolls are Tomb
      And North's lanes are Wolf
      And South's scrolls are Werewolf
      When South plays "pass"
      And North plays "summon Tomb in lane 2"
      Then North's lanes has 1 of Wolf

    @probe:keeps-wounds @WYRD-R6:wounds-stay
    Scenario: The Wolf keeps the Werewolf's wounds
      Given it is North's turn 3
      And South's energy is death 5
      And South's lanes are Werewolf (wounds 4)
      When North plays "pass"
      Then South's lanes are either Wolf (wounds 4) or Werewolf (wounds 4)

    @probe:keeps-effects
    Scenario: The Wolf keeps the Werewolf's effects
      Given it is North's turn 3
      And South's energy is death 5
      And South's lanes are Werewolf (effects [poison (amount 14, turns 2)])
      When North plays "pass"
      Then South's lanes are empty

    @probe:no-summon
    Scenario: A change of form is neither a death nor a summon
      Given the cards:
        | name    | attack | health | effects                                                                                                                   |
        | Herald  | 0      | 5      | summon (do damage, target opponent, amount 4)                                                                             |
        | Shifter | 0      | 9      | energy-above (watch death, above 5, do transform, target self, card Herald), death (do damage, target opponent, amount 2) |
      And it is North's turn 3
      And South's energy is death 5
      And South's lanes are Shifter
      When North plays "pass"
      Then North's health is 60

    @probe:strikes-on @WYRD-R4:once-a-round
    Scenario: A Wolf strikes in the turn of its change
      Given it is South's turn 4
      And North's energy is death 5
      And North's lanes are Werewolf
      When the player to act plays "pass" 2 times
      Then South's health is at most 59
