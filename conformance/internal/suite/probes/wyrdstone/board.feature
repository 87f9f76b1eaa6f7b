Feature: Wyrdstone: probes of health, lanes and turns

  Background:
    Given the cards:
      | name        | kind     | element | cost | attack | health | effects                                                |
      | Wall        |          | earth   | 0    | 0      | 20     |                                                        |
      | Straw       |          | earth   | 0    | 0      | 4      |                                                        |
      | Hawk        |          | air     | 0    | 4      | 7      |                                                        |
      | Mend Rune   | rune     |         |      |        |        | _ (do heal, target owner, amount 4)                    |
      | Salve Rune  | rune     |         |      |        |        | _ (do heal, target own-creatures, amount 4)            |
      | Quake Rune  | rune     |         |      |        |        | _ (do damage, target enemy-creatures, amount 4)        |
      | Priest      |          |         |      | 0      | 5      | turn-start (do heal, target owner, amount 4)           |
      | Troll       |          |         |      | 0      | 9      | turn-start (do heal, target self, amount 4)            |
      | Archer      |          |         |      | 0      | 3      | turn-start (do damage, target opponent, amount 2)      |
      | Cutter      |          |         |      | 0      | 9      | turn-start (do damage, target own-creatures, amount 2) |
      | Mender      |          |         |      | 0      | 9      | turn-start (do heal, target own-creatures, amount 2)   |
      | Sting       | skill    |         |      |        |        | turn-start (do damage, target opponent, amount 2)      |
      | Flail       | artifact |         |      |        |        | turn-start (do damage, target opponent, amount 2)      |
      | Flame 1..21 |          | fire    | 1    | 1      | 1      |                                                        |
      | Wave 1..21  |          | water   | 1    | 1      | 1      |                                                        |
      | Gust 1..21  |          | air     | 1    | 1      | 1      |                                                        |
      | Stone 1..21 |          | earth   | 1    | 1      | 1      |                                                        |
      | Bone 1..21  |          | death   | 1    | 1      | 1      |                                                        |
      | Prism 1..21 |          | neutral | 1    | 1      | 1      |                                                        |
    And North's health is 60
    And South's health is 60

  @WYRD-R1
  Rule: Health

    @probe:sixty
    Scenario: A mage starts with 60 health
      Given both bring:
        | school  | fire                                                                |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      When the game starts
      Then North's health is 60

    @probe:mage-uncapped
    Scenario: A mage can be healed above 60
      Given North's belt is Mend Rune
      When North plays "use Mend Rune"
      Then North's health is at least 61

    @probe:mage-uncapped
    Scenario: A trait can heal a mage above 60
      Given it is North's turn 3
      And South's lanes are Priest
      When North plays "pass"
      Then South's health is at least 61

    @probe:mage-uncapped
    Scenario Outline: Healing stops at <cap> health
      Given the option "health_cap" is <cap>
      And North's health is <before>
      And North's belt is Mend Rune
      When North plays "use Mend Rune"
      Then North's health is <cap>

      Examples:
        | cap | before |
        | 20  | 19     |
        | 25  | 24     |
        | 30  | 29     |
        | 40  | 39     |
        | 50  | 49     |
        | 60  | 59     |

    @probe:mage-uncapped
    Scenario: A trait heals a mage no further than 60
      Given the option "health_cap" is 60
      And it is North's turn 3
      And South's health is 59
      And South's lanes are Priest
      When North plays "pass"
      Then South's health is 60

    @probe:creature-capped
    Scenario: A creature is not healed above its health
      Given North's belt is Salve Rune
      And North's lanes are Wall (wounds 1)
      When North plays "use Salve Rune"
      Then North's lanes are either Wall or Wall (wounds 1)

    @probe:creature-capped
    Scenario: A trait does not heal a creature above its health
      Given it is North's turn 3
      And South's lanes are Troll
      When North plays "pass"
      Then South's lanes are Troll

    @probe:stops-at-zero
    Scenario: A mage's health stops at 0
      Given it is North's turn 48
      And South's health is 2
      When the player to act plays "pass" until the game ends
      Then South's health is at least 0

    @probe:stops-at-zero
    Scenario: A mage's health goes below 0
      Given the option "health_below_zero" is yes
      And it is North's turn 48
      And South's health is 2
      When the player to act plays "pass" until the game ends
      Then South's health is at most -1

  @WYRD-R2
  Rule: Lanes

    @probe:six-lanes
    Scenario: A side has 6 lanes
      Given North's scrolls are Wall
      Then North can play "summon Wall in lane 6"
      And North cannot play "summon Wall in lane 7", by WYRD-R2

    @probe:six-lanes
    Scenario: Six creatures fill a side
      Given North's scrolls are Wall
      And South's scrolls are Wall
      When the player to act plays "summon Wall in lane 1" 2 times
      And the player to act plays "summon Wall in lane 2" 2 times
      And the player to act plays "summon Wall in lane 3" 2 times
      And the player to act plays "summon Wall in lane 4" 2 times
      And the player to act plays "summon Wall in lane 5" 2 times
      And the player to act plays "summon Wall in lane 6" 2 times
      Then North cannot play "summon Wall in lane 7", by WYRD-R2

    @probe:six-lanes
    Scenario Outline: A side has <lanes> lanes
      Given the option "lanes" is <lanes>
      And North's scrolls are Wall
      Then North can play "summon Wall in lane <lanes>"
      And North cannot play "summon Wall in lane <beyond>", by WYRD-R2

      Examples:
        | lanes | beyond |
        | 3     | 4      |
        | 4     | 5      |
        | 5     | 6      |
        | 7     | 8      |
        | 8     | 9      |

    @probe:facing @WYRD-R4:once-a-round
    Scenario Outline: Lanes of the same number face each other
      Given it is <mage>'s turn 3
      And <mage>'s lanes are Hawk
      And <other>'s lanes are Straw
      When the player to act plays "pass" 2 times
      Then <other>'s lanes are empty

      Examples:
        | mage  | other |
        | North | South |
        | South | North |

    @probe:facing
    Scenario Outline: A creature in lane 1 shields its mage from lane 1
      Given it is <mage>'s turn 3
      And <mage>'s lanes are Hawk
      And <mage>'s scrolls are Straw
      And <other>'s lanes are Wall
      When <mage> plays "summon Straw in lane 2"
      And <other> plays "pass"
      Then <other>'s health is 60

      Examples:
        | mage  | other |
        | North | South |
        | South | North |

    @probe:south-left @WYRD-R2:facing @WYRD-R4:once-a-round
    Scenario: Lane 1 is South's left too
      Given it is South's turn 4
      And South's lanes are Hawk, Hawk
      And North's lanes are Straw
      And North's health is 1
      When the player to act plays "pass" until the game ends
      Then North's lanes are empty

    @probe:south-left
    Scenario: South's traits begin in lane 1
      Given it is North's turn 3
      And South's lanes are Cutter, Mender
      When North plays "pass"
      Then South's lanes are Cutter, Mender

    @probe:any-lane
    Scenario: A creature is summoned into any empty lane
      Given North's scrolls are Wall
      When North plays "summon Wall in lane 3"
      Then North's lanes are _, _, Wall

    @probe:empty-lane
    Scenario: No creature is summoned in place of another
      Given North's scrolls are Wall
      And North's lanes are Straw
      Then North cannot play "summon Wall in lane 1", by WYRD-R2

    @probe:stay-put
    Scenario: Creatures keep their lanes when another dies
      Given North's belt is Quake Rune
      And South's lanes are Straw, Wall
      When North plays "use Quake Rune"
      Then South's lanes are either _, Wall (wounds 4) or Straw (wounds 4), Wall (wounds 4)

    @probe:stay-put @WYRD-R2:facing @WYRD-R4:once-a-round
    Scenario: Creatures keep their lanes when a strike kills another
      Given it is North's turn 3
      And North's lanes are Hawk
      And South's lanes are Straw, Wall
      When the player to act plays "pass" 2 times
      Then South's lanes are _, Wall

  @WYRD-R3
  Rule: Counting turns

    @probe:each-turn
    Scenario Outline: Each mage's turn has its own number
      Given it is <mage>'s turn 3
      When the player to act plays "pass" 2 times
      Then the turn is at least 5

      Examples:
        | mage  |
        | North |
        | South |

    @probe:each-turn
    Scenario: Two turns share a number
      Given the option "count_rounds" is yes
      And it is North's turn 3
      When North plays "pass"
      Then the turn is 3
      When South plays "pass"
      Then the turn is 4
      When the player to act plays "pass" 2 times
      Then the turn is 5

  @WYRD-R7
  Rule: The moment of the Wrath

    @probe:turn-end
    Scenario Outline: The Wrath strikes as the turn ends
      Given it is <mage>'s turn 55
      And North's health is 1
      And South's health is 1
      When the player to act plays "pass" until the game ends
      Then the turn is 55

      Examples:
        | mage  |
        | North |
        | South |

    @probe:turn-end @WYRD-R3:each-turn
    Scenario: The Wrath and the draw come before the turn's energy
      Given the option "wrath_first" is yes
      And it is North's turn 68
      And North's health is 500
      And South's health is 500
      When the player to act plays "pass" until the game ends
      Then the turn is 70
      And North's health is 459
      And North's energy is empty

    @probe:after-attacks @WYRD-R4:turn-end
    Scenario Outline: The attacks come before the Wrath
      Given it is <mage>'s turn 55
      And <mage>'s lanes are Hawk
      And <other>'s health is 4
      When <mage> plays "pass"
      Then <mage>'s health is 60

      Examples:
        | mage  | other |
        | North | South |
        | South | North |

    @probe:last-turn
    Scenario: Turn 70 is played
      Given it is North's turn 69
      And North's health is 500
      And South's health is 500
      When North plays "pass"
      Then the game goes on

    @probe:last-turn @WYRD-R3:each-turn
    Scenario: The battle is drawn before turn 70's energy
      Given the option "wrath_first" is yes
      And it is North's turn 69
      And North's health is 500
      And South's health is 500
      When North plays "pass"
      Then the game ends in a draw, by WYRD-8.3
      And North's health is 479
      And South's energy is empty

    @probe:last-wrath
    Scenario: The Wrath of turn 70 comes before the draw
      Given it is North's turn 48
      And North's health is 500
      And South's health is 500
      When the player to act plays "pass" until the game ends
      Then North's health is at most 289

  @WYRD-R8
  Rule: Whose turn starts

    @probe:own-income
    Scenario Outline: Only the mage whose turn starts gains energy
      Given it is <mage>'s turn 3
      When <mage> plays "pass"
      Then <mage>'s energy is empty

      Examples:
        | mage  |
        | North |
        | South |

    @probe:own-update
    Scenario Outline: Temporary effects update only in their own side's turn
      Given it is <mage>'s turn 3
      And <mage>'s effects are poison (amount 1, turns 3)
      When <mage> plays "pass"
      Then <mage>'s effects are poison (amount 1, turns 3)

      Examples:
        | mage  |
        | North |
        | South |

    @probe:own-traits
    Scenario: Traits trigger only in their owner's turn
      Given it is North's turn 3
      And North's lanes are Archer
      When North plays "pass"
      Then South's health is 60

    @probe:own-equipment
    Scenario Outline: Skills and artifacts trigger only in their owner's turn
      Given it is North's turn 3
      And North's <place> are <card>
      When North plays "pass"
      Then South's health is 60

      Examples:
        | place     | card  |
        | skills    | Sting |
        | artifacts | Flail |

    @probe:loadout-order
    Scenario Outline: Skills and artifacts trigger in loadout order
      Given the cards:
        | name    | kind   | effects                                                |
        | Scourge | <kind> | turn-start (do damage, target own-creatures, amount 2) |
        | Balm    | <kind> | turn-start (do heal, target own-creatures, amount 2)   |
      And it is North's turn 3
      And South's lanes are Wall
      And South's <kind>s are Scourge, Balm
      When North plays "pass"
      Then South's lanes are Wall

      Examples:
        | kind     |
        | skill    |
        | artifact |

    @probe:first-turn
    Scenario: Turn 1 has an income
      Given both bring:
        | school  | fire                                                                |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      When the game starts
      Then the coin winner's water energy is at least 5

    @probe:coin
    Scenario: A coin picks who starts
      Given both bring:
        | school  | fire                                                                |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      Then either player can win the coin
