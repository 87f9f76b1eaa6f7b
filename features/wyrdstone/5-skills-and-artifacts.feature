@written
Feature: Wyrdstone: skills and artifacts on a death

  Background:
    # A mage who is healed stays under 20 health, which suits an engine that caps healing.
    Given the cards:
      | name   | kind  | element | cost | attack | health |
      | Straw  |       | earth   | 1    | 0      | 3      |
      | Wall   |       | earth   | 2    | 0      | 20     |
      | Hawk   |       | air     | 3    | 3      | 7      |
      | Sprout | token |         |      | 0      | 4      |
    And North's health is 60
    And South's health is 60

  @WYRD-5.3
  Rule: Skills come third

    @WYRD-R2:facing @WYRD-R4:once-a-round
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
      And North's health is 6
      And North's skills are Grief, Harvest
      And South's lanes are Straw
      And South's health is 6
      And South's skills are Grief, Harvest
      When the player to act plays "pass" 2 times
      Then North's health is 9
      And South's health is 8

    @WYRD-R2:facing @WYRD-R2:south-left @WYRD-R2:stay-put @WYRD-R4:once-a-round @WYRD-R6:no-strike-back @WYRD-R13:leave-first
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
      And South's lanes are Straw, Gardener
      And South's skills are Rally
      When the player to act plays "pass" 2 times
      Then South's lanes are Sprout (attack change 1), Gardener (attack change 1)

    @WYRD-R2:facing @WYRD-R4:once-a-round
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
      And North's health is 6
      And South's lanes are Straw
      And South's skills are Hex
      When the player to act plays "pass" 2 times
      Then North's health is 9
      And North's lanes are empty

    Scenario Outline: A death by <route> sets off a skill
      Given the cards:
        | name    | kind   | attack | health | effects                                           |
        | Bane    | <kind> |        |        | <effect>                                          |
        | Revenge | skill  |        |        | ally-death (do damage, target opponent, amount 2) |
      And it is <acting>'s turn 3
      And North's <place> are Bane
      And North's health is 30
      And South's lanes are Wall, Straw
      And South's skills are Revenge
      When <acting> plays "<action>"
      Then South's lanes has 1 cards
      And North's health is 28

      Examples:
        | route              | kind     | place     | effect                                                                | acting | action               |
        | a spell            | spell    | scrolls   | _ (do damage, target enemy-creatures, amount 3)                       | North  | cast Bane            |
        | a rune             | rune     | belt      | _ (do damage, target enemy-creature, amount 3)                        | North  | use Bane on enemy 2  |
        | destruction        | spell    | scrolls   | _ (do destroy, target enemy-creature)                                 | North  | cast Bane on enemy 2 |
        | a poison           | spell    | scrolls   | _ (do poison, target enemy-creature, amount 3, turns 2)               | North  | cast Bane on enemy 2 |
        | a skill            | skill    | skills    | turn-start (do damage, target enemy-creatures, amount 3)              | South  | pass                 |
        | an artifact        | artifact | artifacts | turn-start (do damage, target enemy-creatures, amount 3)              | South  | pass                 |
        | a change of energy | skill    | skills    | energy-gain (watch fire, do damage, target enemy-creatures, amount 3) | South  | pass                 |

    Scenario Outline: In a round of spells, a strike on a row of <row> sets off a skill
      # A round of spells has an attack, whenever attacks are made.
      # A row of six that is alike from both ends serves whichever lanes face each other.
      Given the cards:
        | name    | kind  | attack | health | effects                                            |
        | Study   | spell |        |        | _ (do energy, target owner, element air, amount 1) |
        | Revenge | skill |        |        | ally-death (do damage, target opponent, amount 2)  |
      And it is North's turn 3
      And North's scrolls are Study
      And South's scrolls are Study
      And North's lanes are Hawk
      And North's health is 30
      And South's lanes are <row>
      And South's skills are Revenge
      When the player to act plays "cast Study" 2 times
      Then North's health is 28

      @WYRD-R2:facing
      Examples:
        | row   |
        | Straw |

      @WYRD-R2:six-lanes
      Examples:
        | row                    |
        | Straw, 4 x Wall, Straw |

    Scenario Outline: Skills answer each of <how>
      Given the cards:
        | name       | kind  | attack | health | effects                                            |
        | Quake Rune | rune  |        |        | _ (do damage, target enemy-creatures, amount 3)    |
        | Keg        |       | 0      | 3      | death (do damage, target neighbors, amount 1)      |
        | Post       |       | 0      | 4      |                                                    |
        | Revenge    | skill |        |        | ally-death (do damage, target opponent, amount 2)  |
        | Gloat      | skill |        |        | enemy-death (do damage, target opponent, amount 3) |
      And it is North's turn 3
      And North's belt is Quake Rune
      And North's health is 30
      And South's health is 30
      And South's lanes are <lanes>
      And South's skills are Revenge
      And North's skills are Gloat
      When North plays "use Quake Rune"
      Then North's health is 26
      And South's health is 24

      Examples:
        | how                   | lanes        |
        | two deaths together   | Straw, Straw |
        | two deaths in a chain | Keg, Post    |

    Scenario Outline: Every skill answers, when <acting> destroys <victim> of North's
      Given the cards:
        | name      | kind  | attack | health | effects                                       |
        | Doom Rune | rune  |        |        | _ (do destroy, target creature)               |
        | Grief     | skill |        |        | ally-death (do heal, target owner, amount 1)  |
        | Lament    | skill |        |        | ally-death (do heal, target owner, amount 2)  |
        | Gloat     | skill |        |        | enemy-death (do heal, target owner, amount 4) |
        | Harvest   | skill |        |        | enemy-death (do heal, target owner, amount 8) |
      And it is <acting>'s turn 3
      And <acting>'s belt is Doom Rune
      And North's lanes are <creature>
      And North's health is 6
      And North's skills are Grief, Gloat, Lament, Harvest
      And South's health is 6
      And South's skills are Grief, Gloat, Lament, Harvest
      When <acting> plays "use Doom Rune on <side> 1"
      Then North's health is 9
      And South's health is 18

      Examples:
        | acting | side  | victim     | creature |
        | North  | own   | a creature | Straw    |
        | South  | enemy | a token    | Sprout   |

    Scenario Outline: A skill of <mage>'s heals what <earlier> has just done
      Given the cards:
        | name      | kind  | attack | health | effects                                                 |
        | Doom Rune | rune  |        |        | _ (do destroy, target creature)                         |
        | Shell     |       | 0      | 3      | death (do damage, target all-creatures, amount 2)       |
        | Avenger   |       | 0      | 9      | ally-death (do damage, target all-creatures, amount 2)  |
        | Gloater   |       | 0      | 9      | enemy-death (do damage, target all-creatures, amount 2) |
        | Balm      | skill |        |        | <when> (do heal, target own-creatures, amount 2)        |
      And it is North's turn 3
      And North's belt is Doom Rune
      And North's lanes are <north>
      And South's lanes are <south>
      And <mage>'s skills are Balm
      When North plays "use Doom Rune on enemy 2"
      Then <mage>'s lanes are <after>

      Examples:
        | mage  | earlier                 | when        | north   | south          | after   |
        | South | the posthumous property | ally-death  | Wall    | Wall, Shell    | Wall    |
        | North | the posthumous property | enemy-death | Wall    | Wall, Shell    | Wall    |
        | South | a creature of South's   | ally-death  | Wall    | Avenger, Straw | Avenger |
        | North | a creature of South's   | enemy-death | Wall    | Avenger, Straw | Wall    |
        | South | a creature of North's   | ally-death  | Gloater | Wall, Straw    | Wall    |
        | North | a creature of North's   | enemy-death | Gloater | Wall, Straw    | Gloater |

    Scenario: A skill of the enemy's answers a death by poison
      Given the cards:
        | name    | kind  | effects                                       |
        | Harvest | skill | enemy-death (do heal, target owner, amount 3) |
      And it is North's turn 3
      And North's health is 6
      And North's skills are Harvest
      And South's lanes are Straw (effects [poison (amount 3, turns 2)])
      When North plays "pass"
      Then North's health is 9

  @WYRD-5.4
  Rule: Artifacts come last

    Background:
      Given the cards:
        | name     | kind     | effects                                                |
        | Seed Bag | artifact | ally-death (do summon, target empty-lane, card Sprout) |

    @WYRD-R2:facing @WYRD-R4:once-a-round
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
      And South's health is 6
      And South's artifacts are Urn, Trophy
      And North's lanes are Straw
      And North's health is 6
      And North's artifacts are Urn, Trophy
      When the player to act plays "pass" 2 times
      Then South's health is 9
      And North's health is 8

    @WYRD-R2:facing @WYRD-R2:south-left @WYRD-R4:once-a-round @WYRD-R6:no-strike-back @WYRD-R13:leave-first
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
      And South's lanes are Straw
      And South's skills are Regrowth
      And South's artifacts are Horn
      When the player to act plays "pass" 2 times
      Then South's lanes are Sprout (attack change 1)

    @WYRD-R2:facing @WYRD-R2:south-left @WYRD-R4:once-a-round @WYRD-R6:no-strike-back @WYRD-R13:leave-first
    Scenario: A skill is too early for what an artifact makes
      Given the cards:
        | name  | kind  |
        | Rally | skill |
      And the effects:
        | card  | when       | do         | target        | amount |
        | Rally | ally-death | strengthen | own-creatures | 1      |
      And it is North's turn 3
      And North's lanes are Hawk
      And South's lanes are Straw
      And South's skills are Rally
      And South's artifacts are Seed Bag
      When the player to act plays "pass" 2 times
      Then South's lanes are Sprout

    @WYRD-R2:facing @WYRD-R2:south-left @WYRD-R4:once-a-round @WYRD-R6:no-strike-back @WYRD-R13:leave-first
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
      And South's lanes are Straw
      And South's artifacts are Seed Bag
      When the player to act plays "pass" 2 times
      Then South's lanes are Sprout

    Scenario Outline: A death by <route> sets off an artifact
      Given the cards:
        | name    | kind     | attack | health | effects                                           |
        | Bane    | <kind>   |        |        | <effect>                                          |
        | Revenge | artifact |        |        | ally-death (do damage, target opponent, amount 2) |
      And it is <acting>'s turn 3
      And North's <place> are Bane
      And North's health is 30
      And South's lanes are Wall, Straw
      And South's artifacts are Revenge
      When <acting> plays "<action>"
      Then South's lanes has 1 cards
      And North's health is 28

      Examples:
        | route              | kind     | place     | effect                                                                | acting | action               |
        | a spell            | spell    | scrolls   | _ (do damage, target enemy-creatures, amount 3)                       | North  | cast Bane            |
        | a rune             | rune     | belt      | _ (do damage, target enemy-creature, amount 3)                        | North  | use Bane on enemy 2  |
        | destruction        | spell    | scrolls   | _ (do destroy, target enemy-creature)                                 | North  | cast Bane on enemy 2 |
        | a poison           | spell    | scrolls   | _ (do poison, target enemy-creature, amount 3, turns 2)               | North  | cast Bane on enemy 2 |
        | a skill            | skill    | skills    | turn-start (do damage, target enemy-creatures, amount 3)              | South  | pass                 |
        | an artifact        | artifact | artifacts | turn-start (do damage, target enemy-creatures, amount 3)              | South  | pass                 |
        | a change of energy | skill    | skills    | energy-gain (watch fire, do damage, target enemy-creatures, amount 3) | South  | pass                 |

    Scenario Outline: In a round of spells, a strike on a row of <row> sets off an artifact
      # A round of spells has an attack, whenever attacks are made.
      # A row of six that is alike from both ends serves whichever lanes face each other.
      Given the cards:
        | name    | kind     | attack | health | effects                                            |
        | Study   | spell    |        |        | _ (do energy, target owner, element air, amount 1) |
        | Revenge | artifact |        |        | ally-death (do damage, target opponent, amount 2)  |
      And it is North's turn 3
      And North's scrolls are Study
      And South's scrolls are Study
      And North's lanes are Hawk
      And North's health is 30
      And South's lanes are <row>
      And South's artifacts are Revenge
      When the player to act plays "cast Study" 2 times
      Then North's health is 28

      @WYRD-R2:facing
      Examples:
        | row   |
        | Straw |

      @WYRD-R2:six-lanes
      Examples:
        | row                    |
        | Straw, 4 x Wall, Straw |

    Scenario Outline: Artifacts answer each of <how>
      Given the cards:
        | name       | kind     | attack | health | effects                                            |
        | Quake Rune | rune     |        |        | _ (do damage, target enemy-creatures, amount 3)    |
        | Keg        |          | 0      | 3      | death (do damage, target neighbors, amount 1)      |
        | Post       |          | 0      | 4      |                                                    |
        | Revenge    | artifact |        |        | ally-death (do damage, target opponent, amount 2)  |
        | Gloat      | artifact |        |        | enemy-death (do damage, target opponent, amount 3) |
      And it is North's turn 3
      And North's belt is Quake Rune
      And North's health is 30
      And South's health is 30
      And South's lanes are <lanes>
      And South's artifacts are Revenge
      And North's artifacts are Gloat
      When North plays "use Quake Rune"
      Then North's health is 26
      And South's health is 24

      Examples:
        | how                   | lanes        |
        | two deaths together   | Straw, Straw |
        | two deaths in a chain | Keg, Post    |

    Scenario Outline: Every artifact answers, when <acting> destroys <victim> of North's
      Given the cards:
        | name      | kind     | attack | health | effects                                       |
        | Doom Rune | rune     |        |        | _ (do destroy, target creature)               |
        | Grief     | artifact |        |        | ally-death (do heal, target owner, amount 1)  |
        | Lament    | artifact |        |        | ally-death (do heal, target owner, amount 2)  |
        | Gloat     | artifact |        |        | enemy-death (do heal, target owner, amount 4) |
        | Harvest   | artifact |        |        | enemy-death (do heal, target owner, amount 8) |
      And it is <acting>'s turn 3
      And <acting>'s belt is Doom Rune
      And North's lanes are <creature>
      And North's health is 6
      And North's artifacts are Grief, Gloat, Lament, Harvest
      And South's health is 6
      And South's artifacts are Grief, Gloat, Lament, Harvest
      When <acting> plays "use Doom Rune on <side> 1"
      Then North's health is 9
      And South's health is 18

      Examples:
        | acting | side  | victim     | creature |
        | North  | own   | a creature | Straw    |
        | South  | enemy | a token    | Sprout   |

    Scenario Outline: An artifact of <mage>'s heals what <earlier> has just done
      Given the cards:
        | name      | kind     | attack | health | effects                                                 |
        | Doom Rune | rune     |        |        | _ (do destroy, target creature)                         |
        | Shell     |          | 0      | 3      | death (do damage, target all-creatures, amount 2)       |
        | Avenger   |          | 0      | 9      | ally-death (do damage, target all-creatures, amount 2)  |
        | Gloater   |          | 0      | 9      | enemy-death (do damage, target all-creatures, amount 2) |
        | Balm      | artifact |        |        | <when> (do heal, target own-creatures, amount 2)        |
      And it is North's turn 3
      And North's belt is Doom Rune
      And North's lanes are <north>
      And South's lanes are <south>
      And <mage>'s artifacts are Balm
      When North plays "use Doom Rune on enemy 2"
      Then <mage>'s lanes are <after>

      Examples:
        | mage  | earlier                 | when        | north   | south          | after   |
        | South | the posthumous property | ally-death  | Wall    | Wall, Shell    | Wall    |
        | North | the posthumous property | enemy-death | Wall    | Wall, Shell    | Wall    |
        | South | a creature of South's   | ally-death  | Wall    | Avenger, Straw | Avenger |
        | North | a creature of South's   | enemy-death | Wall    | Avenger, Straw | Wall    |
        | South | a creature of North's   | ally-death  | Gloater | Wall, Straw    | Wall    |
        | North | a creature of North's   | enemy-death | Gloater | Wall, Straw    | Gloater |

    Scenario: An artifact of the enemy's answers a death by poison
      Given the cards:
        | name    | kind     | effects                                       |
        | Harvest | artifact | enemy-death (do heal, target owner, amount 3) |
      And it is North's turn 3
      And North's health is 6
      And North's artifacts are Harvest
      And South's lanes are Straw (effects [poison (amount 3, turns 2)])
      When North plays "pass"
      Then North's health is 9

    Scenario Outline: An artifact of <mage>'s heals what a skill of <skilled>'s has just done, in <acting>'s turn
      Given the cards:
        | name      | kind     | attack | health | effects                                              |
        | Doom Rune | rune     |        |        | _ (do destroy, target creature)                      |
        | Fury      | skill    |        |        | <skill> (do damage, target all-creatures, amount 2)  |
        | Balm      | artifact |        |        | <artifact> (do heal, target all-creatures, amount 2) |
      And it is <acting>'s turn 3
      And <acting>'s belt is Doom Rune
      And South's lanes are Wall, Straw
      And <skilled>'s skills are Fury
      And <mage>'s artifacts are Balm
      When <acting> plays "use Doom Rune on <side> 2"
      Then South's lanes are Wall

      Examples:
        | mage  | artifact    | skilled | skill       | acting | side  |
        | South | ally-death  | South   | ally-death  | South  | own   |
        | South | ally-death  | North   | enemy-death | South  | own   |
        | North | enemy-death | South   | ally-death  | North  | enemy |
        | North | enemy-death | North   | enemy-death | North  | enemy |
