@written
Feature: Wyrdstone: properties that depend on energy

  Background:
    Given the cards:
      | name | element | cost | costs | attack | health |
      | Wall | earth   | 2    |       | 0      | 20     |
      | Rat  | death   | 1    |       | 1      | 3      |
      | Hawk | air     | 3    |       | 4      | 7      |
    And North's health is 60
    And South's health is 60

  @WYRD-6.4
  Rule: Energy triggers are instant

    Background:
      Given the cards:
        | name  | attack | health |
        | Rod   | 0      | 3      |
        | Leech | 0      | 3      |
      And the effects:
        | card  | when        | watch | do     | target   | amount |
        | Rod   | energy-gain | fire  | damage | opponent | 2      |
        | Leech | energy-loss | fire  | damage | opponent | 1      |

    Scenario: A gain from a rune triggers before the turn goes on
      Given the cards:
        | name      | kind |
        | Fire Rune | rune |
      And the effects:
        | card      | do     | target | element | amount |
        | Fire Rune | energy | owner  | fire    | 1      |
      And it is North's turn 3
      And North's lanes are Rod
      And North's belt is Fire Rune
      And South's health is 30
      When North plays "use Fire Rune"
      Then South's health is 28
      And North must act

    Scenario: The income triggers
      Given it is North's turn 3
      And South's lanes are Rod
      And North's health is 30
      When North plays "pass"
      Then North's health is 28

    @WYRD-R8:own-income @WYRD-R22:owner-only
    Scenario: A payment triggers a loss and no gain
      Given the cards:
        | name | kind  | element | cost |
        | Dart | spell | fire    | 1    |
      And the effects:
        | card | do     | target         | amount |
        | Dart | damage | enemy-creature | 3      |
      And it is North's turn 3
      And North's energy is fire 1
      And North's scrolls are Dart
      And North's lanes are Rod, Leech
      And South's lanes are Wall
      And South's health is 30
      When North plays "cast Dart on enemy 1"
      Then South's health is 29

    Scenario: An income triggers no loss
      Given it is North's turn 3
      And South's lanes are Leech
      And North's health is 30
      When North plays "pass"
      Then North's health is 30

    @WYRD-R8:own-income @WYRD-R22:owner-only
    Scenario: Another element triggers nothing
      Given the cards:
        | name       | kind |
        | Night Rune | rune |
      And the effects:
        | card       | do     | target | element | amount |
        | Night Rune | energy | owner  | death   | 1      |
      And it is North's turn 3
      And North's energy is earth 2
      And North's scrolls are Wall
      And North's belt is Night Rune
      And North's lanes are Rod, Leech
      And South's health is 30
      When North plays "use Night Rune"
      And North plays "summon Wall in lane 3"
      Then South's health is 30

    Scenario: A trigger interrupts a spell
      Given the cards:
        | name | kind  | element | cost |
        | Pyre | spell | air     | 0    |
      And the effects:
        | card | do      | target        | element | amount |
        | Pyre | energy  | owner         | fire    | 1      |
        | Pyre | destroy | own-creatures |         |        |
      And it is North's turn 3
      And North's scrolls are Pyre
      And North's lanes are Rod
      And South's health is 30
      When North plays "cast Pyre"
      Then South's health is 28
      And North's lanes are empty

    @WYRD-R2:facing @WYRD-R4:turn-end
    Scenario: A trigger interrupts the stages of a death
      Given the cards:
        | name   | kind  | attack | health |
        | Cinder |       | 0      | 4      |
        | Purge  | skill |        |        |
      And the effects:
        | card   | when       | do      | target        | element | amount |
        | Cinder | death      | energy  | owner         | fire    | 1      |
        | Purge  | ally-death | destroy | own-creatures |         |        |
      And it is North's turn 3
      And North's lanes are Hawk
      And North's health is 30
      And South's lanes are Cinder, Rod
      And South's skills are Purge
      When North plays "pass"
      Then North's health is 28
      And South's lanes are empty

    Scenario Outline: The payment for <what> triggers
      Given the cards:
        | name  | element | cost | costs           | attack | health |
        | Ember | fire    | 1    |                 | 0      | 5      |
        | Steam | neutral |      | fire 1, water 1 | 0      | 5      |
      And it is <mage>'s turn 3
      And <mage>'s energy is fire <fire>, water 1
      And <mage>'s scrolls are <creature>
      And <mage>'s lanes are Leech
      And <other>'s health is 30
      When <mage> plays "summon <creature> in lane 2"
      Then <other>'s health is 29

      Examples:
        | what                              | creature | fire | mage  | other |
        | a creature                        | Ember    | 3    | North | South |
        | a creature, with the last energy, | Ember    | 1    | South | North |
        | a Neutral scroll                  | Steam    | 1    | North | South |

    Scenario Outline: The income of <element> triggers every creature that watches it
      Given the cards:
        | name | attack | health | effects                                                             |
        | Vane | 0      | 3      | energy-gain (watch <element>, do damage, target opponent, amount 2) |
      And it is South's turn 4
      And South's health is 30
      And North's lanes are Vane, _, Vane
      When South plays "pass"
      Then South's health is 26

      Examples:
        | element |
        | water   |
        | air     |
        | earth   |
        | death   |

    Scenario Outline: A <kind> answers "<when>" when <acting>'s rune changes the energy
      Given the cards:
        | name      | kind   | attack   | health   | effects                                                      |
        | Gauge     | <kind> | <attack> | <health> | <when> (watch air, do damage, target opponent, amount 2)     |
        | Wind Rune | rune   |          |          | _ (do energy, target <target>, element air, amount <amount>) |
      And it is <acting>'s turn 3
      And <acting>'s belt is Wind Rune
      And North's energy is air 3
      And North's <place> are Gauge
      And South's health is 30
      When <acting> plays "use Wind Rune"
      Then South's health is 28

      Examples:
        | kind     | place     | attack | health | when        | amount | acting | target   |
        | creature | lanes     | 0      | 3      | energy-gain | 1      | South  | opponent |
        | creature | lanes     | 0      | 3      | energy-loss | -1     | South  | opponent |
        | creature | lanes     | 0      | 3      | energy-loss | -1     | North  | owner    |
        | token    | lanes     | 0      | 3      | energy-gain | 1      | North  | owner    |
        | skill    | skills    |        |        | energy-gain | 1      | North  | owner    |
        | skill    | skills    |        |        | energy-loss | -1     | South  | opponent |
        | artifact | artifacts |        |        | energy-gain | 1      | South  | opponent |
        | artifact | artifacts |        |        | energy-loss | -1     | North  | owner    |

    Scenario Outline: A <what> does not pass for the other
      Given the cards:
        | name      | kind | effects                                                         |
        | Wind Rune | rune | _ (do energy, target owner, element <element>, amount <amount>) |
      And it is North's turn 3
      And North's belt is Wind Rune
      And North's energy is fire 3, air 3
      And North's lanes are Rod, Leech
      And South's health is 30
      When North plays "use Wind Rune"
      Then South's health is <health>

      Examples:
        | what                | element | amount | health |
        | gain                | fire    | 1      | 28     |
        | loss                | fire    | -1     | 29     |
        | gain in one element | air     | 1      | 30     |
        | loss in one element | air     | -1     | 30     |

    Scenario: Each change of one card triggers, even if they cancel out
      Given the cards:
        | name      | kind |
        | Tide Rune | rune |
      And the effects:
        | card      | do     | target | element | amount |
        | Tide Rune | energy | owner  | fire    | 1      |
        | Tide Rune | energy | owner  | fire    | -1     |
        | Tide Rune | energy | owner  | fire    | 1      |
        | Tide Rune | energy | owner  | fire    | -1     |
      And it is North's turn 3
      And North's belt is Tide Rune
      And North's lanes are Rod, Leech
      And South's health is 30
      When North plays "use Tide Rune"
      Then South's health is 24

    Scenario: A change that a trigger makes triggers in its turn
      Given the cards:
        | name    | attack | health | effects                                                                  |
        | Bellows | 0      | 3      | energy-gain (watch air, do energy, target owner, element fire, amount 1) |
      And it is North's turn 3
      And North's health is 30
      And South's lanes are Rod, Bellows
      When North plays "pass"
      Then North's health is 26

    Scenario Outline: A gain from <source> triggers before the artifacts
      # The creatures are hurt by the income and by the gain, and then healed of both.
      Given the cards:
        | name    | kind     | attack | health | effects                                                                                                                             |
        | Fuse    |          | 0      | 9      | energy-gain (watch fire, do damage, target own-creatures, amount 1), energy-gain (watch fire, do damage, target opponent, amount 1) |
        | Stoker  |          | 0      | 9      | turn-start (do energy, target owner, element fire, amount 1)                                                                        |
        | Stoking | skill    |        |        | turn-start (do energy, target owner, element fire, amount 1)                                                                        |
        | Balm    | artifact |        |        | turn-start (do heal, target own-creatures, amount 2)                                                                                |
      And it is North's turn 3
      And North's health is 30
      And South's lanes are <lanes>
      And South's skills are <skills>
      And South's artifacts are Balm
      When North plays "pass"
      Then North's health is 28
      And South's lanes are <lanes>

      Examples:
        | source  | lanes        | skills  |
        | a trait | Fuse, Stoker | empty   |
        | a skill | Fuse         | Stoking |

    @WYRD-R9:pay-first
    Scenario: A payment triggers before the spell acts
      Given the cards:
        | name  | kind  | element | cost | effects                              |
        | Flare | spell | fire    | 1    | _ (do destroy, target own-creatures) |
      And it is North's turn 3
      And North's energy is fire 1
      And North's scrolls are Flare
      And North's lanes are Leech
      And South's health is 30
      When North plays "cast Flare"
      Then South's health is 29

    Scenario: A gain by a posthumous property triggers before the skills
      Given the cards:
        | name      | kind  | attack | health | effects                                                 |
        | Doom Rune | rune  |        |        | _ (do destroy, target creature)                         |
        | Cinder    |       | 0      | 3      | death (do energy, target owner, element fire, amount 1) |
        | Purge     | skill |        |        | ally-death (do destroy, target own-creatures)           |
      And it is North's turn 3
      And North's belt is Doom Rune
      And North's health is 30
      And South's lanes are Rod, Cinder
      And South's skills are Purge
      When North plays "use Doom Rune on enemy 2"
      Then North's health is 28
      And South's lanes are empty

  @WYRD-6.5
  Rule: The Werewolf

    Background:
      Given the sample cards "Werewolf, Wolf"
      And the cards:
        | name       | kind |
        | Night Rune | rune |
      And the effects:
        | card       | do     | target | element | amount |
        | Night Rune | energy | owner  | death   | 1      |

    Scenario Outline: A rune raises Death energy from <before> to <after>
      Given it is North's turn 3
      And North's energy is death <before>
      And North's lanes are Werewolf
      And North's belt is Night Rune
      When North plays "use Night Rune"
      Then North's death energy is <after>
      And North's lanes are <creature>

      Examples:
        | before | after | creature |
        | 4      | 5     | Werewolf |
        | 5      | 6     | Wolf     |

    Scenario Outline: The income raises Death energy from <before> to <after>
      Given it is North's turn 3
      And South's energy is death <before>
      And South's lanes are Werewolf, _, Werewolf
      When North plays "pass"
      Then South's death energy is <after>
      And South's lanes are <creature>, _, <creature>

      Examples:
        | before | after | creature |
        | 4      | 5     | Werewolf |
        | 5      | 6     | Wolf     |

    Scenario: Other elements do not change it
      Given it is North's turn 3
      And South's energy is fire 5, water 5, air 5, earth 5
      And South's lanes are Werewolf
      When North plays "pass"
      Then South's lanes are Werewolf

    Scenario: The opponent's Death energy does not change it
      Given it is North's turn 3
      And North's energy is death 5
      And North's belt is Night Rune
      And South's lanes are Werewolf
      When North plays "use Night Rune"
      Then South's lanes are Werewolf

    @WYRD-R16:one-way
    Scenario: An instant above 5 is enough
      Given the cards:
        | name    | kind  | element | cost |
        | Eclipse | spell | air     | 0    |
      And the effects:
        | card    | do     | target | element | amount |
        | Eclipse | energy | owner  | death   | 1      |
        | Eclipse | energy | owner  | death   | -3     |
      And it is North's turn 3
      And North's energy is death 5
      And North's scrolls are Eclipse
      And North's lanes are Werewolf
      When North plays "cast Eclipse"
      Then North's lanes are Wolf

    @WYRD-R2:facing @WYRD-R4:once-a-round @WYRD-R13:after-strike @WYRD-R15:live-values @WYRD-R16:strikes-on @WYRD-R16:no-summon
    Scenario: It changes between two strikes, and strikes as a Wolf
      Given the cards:
        | name    | kind  | attack | health | effects                                                        |
        | Reaping | skill |        |        | enemy-death (do energy, target owner, element death, amount 3) |
        | Straw   |       | 0      | 4      |                                                                |
      And it is North's turn 3
      And North's energy is death 3
      And North's skills are Reaping
      And North's lanes are Hawk, Werewolf
      And South's lanes are Straw
      And South's health is 30
      When the player to act plays "pass" 2 times
      Then North's lanes are Hawk, Wolf
      And South's health is 24

    Scenario Outline: <source> takes Death energy from 2 past 5
      Given the cards:
        | name | kind   | attack   | health   | effects                                                      |
        | Dusk | <kind> | <attack> | <health> | <when> (do energy, target <target>, element death, amount 5) |
      And it is <acting>'s turn 3
      And North's energy is death 2
      And North's lanes are Werewolf
      And <holder>'s <place> are Dusk
      When <acting> plays "<action>"
      Then North's lanes has 1 of Wolf

      Examples:
        | source              | kind     | attack | health | when       | target   | holder | place     | acting | action                |
        | A spell             | spell    |        |        | _          | owner    | North  | scrolls   | North  | cast Dusk             |
        | The opponent's rune | rune     |        |        | _          | opponent | South  | belt      | South  | use Dusk              |
        | A skill             | skill    |        |        | turn-start | owner    | North  | skills    | South  | pass                  |
        | An artifact         | artifact |        |        | turn-start | owner    | North  | artifacts | South  | pass                  |
        | A summon            | creature | 0      | 5      | summon     | owner    | North  | scrolls   | North  | summon Dusk in lane 2 |

    Scenario Outline: A Werewolf that is <state> changes
      Given it is South's turn 4
      And South's energy is death 5
      And South's belt is Night Rune
      And South's lanes are Wall, _, Werewolf (<keys>)
      When South plays "use Night Rune"
      Then South's lanes has 1 of Wolf
      And South's lanes has 2 cards
      And South's death energy is 6

      Examples:
        | state    | keys                                 |
        | wounded  | wounds 11                            |
        | poisoned | effects [poison (amount 1, turns 2)] |
        | new      | arrived                              |

      @WYRD-R12:stun-no-trait
      Examples:
        | state   | keys                     |
        | stunned | effects [stun (turns 2)] |

    Scenario: Only the Werewolf of the mage whose energy passes 5 changes
      Given it is North's turn 3
      And North's energy is death 5
      And North's belt is Night Rune
      And North's lanes are Werewolf, Rat
      And South's energy is death 5
      And South's lanes are Werewolf
      When North plays "use Night Rune"
      Then North's lanes are Wolf, Rat
      And South's lanes are Werewolf

    Scenario: A Werewolf that is summoned changes when the energy has grown
      Given it is North's turn 3
      And North's energy is death 5
      And North's scrolls are Werewolf
      When North plays "summon Werewolf in lane 1"
      Then North's lanes are Werewolf
      When the player to act plays "pass" 7 times
      Then North's lanes are Wolf
      And North's scrolls are Werewolf

    @WYRD-R4:once-a-round @WYRD-R16:strikes-on
    Scenario: The Wolf strikes as a Wolf
      Given it is South's turn 4
      And South's health is 30
      And North's energy is death 5
      And North's lanes are Werewolf
      When the player to act plays "pass" 4 times
      Then South's health is either 18 or 21
