@written
Feature: Wyrdstone: setting up

  Background:
    # Decks have at least 4 Neutral scrolls, which suits an engine that takes Neutral for a sixth element.
    Given the cards:
      | name        | element | cost | attack | health |
      | Wall        | earth   | 2    | 0      | 20     |
      | Flame 1..21 | fire    | 1    | 1      | 1      |
      | Wave 1..21  | water   | 1    | 1      | 1      |
      | Gust 1..21  | air     | 1    | 1      | 1      |
      | Stone 1..21 | earth   | 1    | 1      | 1      |
      | Bone 1..21  | death   | 1    | 1      | 1      |
      | Prism 1..21 | neutral | 1    | 1      | 1      |
    And North's health is 60
    And South's health is 60

  @WYRD-1.1
  Rule: Two mages

    Scenario: North and South act in turn
      Given it is North's turn 3
      Then North must act
      When North plays "pass"
      Then it is South's turn
      And South must act
      When South plays "pass"
      Then it is North's turn
      And North must act

    Scenario: Nothing is played in the other mage's turn
      Given the cards:
        | name      | kind  | element | cost |
        | Bolt      | spell | air     | 2    |
        | Mend Rune | rune  |         |      |
      And the effects:
        | card      | do     | target   | amount |
        | Bolt      | damage | opponent | 3      |
        | Mend Rune | heal   | owner    | 4      |
      And it is North's turn 3
      And South's energy is earth 2, air 2
      And South's scrolls are Wall, Bolt
      And South's belt is Mend Rune
      Then South cannot play "pass", by WYRD-1.1
      And South cannot play "summon Wall in lane 1", by WYRD-1.1
      And South cannot play "cast Bolt", by WYRD-1.1
      And South cannot play "use Mend Rune", by WYRD-1.1

    Scenario: The opponent's scrolls cannot be borrowed
      Given it is South's turn 4
      And South's energy is earth 2
      And North's scrolls are Wall
      Then South cannot play "summon Wall in lane 1", by WYRD-1.1 or WYRD-1.4 or WYRD-3.2
      And South can only play "pass"

    Scenario: The opponent's energy cannot be borrowed
      Given it is North's turn 3
      And North's scrolls are Wall
      And South's energy is earth 9
      Then North cannot play "summon Wall in lane 1", by WYRD-1.1 or WYRD-6.2
      And North can only play "pass"

    Scenario: Each mage starts with what they brought
      Given North brings:
        | school  | fire                                                                |
        | health  | 41                                                                  |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      And South brings:
        | school  | water                                                                     |
        | health  | 52                                                                        |
        | scrolls | Flame 6..10, Wave 6..10, Gust 6..10, Stone 6..10, Bone 6..10, Prism 6..10 |
      When the game starts
      Then North's health is 41
      And South's health is 52
      And North's scrolls are Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5, in any order
      And South's scrolls are Flame 6..10, Wave 6..10, Gust 6..10, Stone 6..10, Bone 6..10, Prism 6..10, in any order
      And North's lanes are empty
      And South's lanes are empty
      And the game goes on

    Scenario: The turns go on alternating
      Given it is South's turn 3
      When the player to act plays "pass" 21 times
      Then North must act
      And South cannot play "pass", by WYRD-1.1

    Scenario: The mage who starts is followed by the other
      Given both bring:
        | school  | fire                                                                |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      When the game starts
      Then the turn is 1
      And the coin loser cannot play "pass", by WYRD-1.1
      When the coin winner plays "pass"
      Then the coin loser must act
      When the coin loser plays "pass"
      Then the coin winner must act

    Scenario: Both mages can hold and play the same scroll
      Given it is North's turn 3
      And North's energy is earth 2
      And North's scrolls are Wall
      And South's energy is earth 2
      And South's scrolls are Wall
      When North plays "summon Wall in lane 1"
      And South plays "summon Wall in lane 1"
      Then North's lanes are Wall
      And South's lanes are Wall

  @WYRD-1.2
  Rule: Opening energy

    Scenario: A mage needs a school
      # It is all that they need for their energy, whichever element most of their scrolls have.
      Given both bring:
        | school  | earth                                                                |
        | scrolls | Flame 1..10, Wave 1..4, Gust 1..4, Stone 1..4, Bone 1..4, Prism 1..4 |
      When the game starts
      Then the coin loser's earth energy is either 7 or 8
      And the coin loser's fire energy is either 4 or 5

    Scenario Outline: The school of <school>
      # Either mage may already have had an income.
      Given both bring:
        | school  | <school>                                                            |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      When the game starts
      Then the coin loser's energy is either <energy> or <with income>
      And the coin winner's energy is either <energy> or <with income>

      Examples:
        | school | energy                                   | with income                              |
        | fire   | fire 7, water 4, air 4, earth 4, death 4 | fire 8, water 5, air 5, earth 5, death 5 |
        | water  | fire 4, water 7, air 4, earth 4, death 4 | fire 5, water 8, air 5, earth 5, death 5 |
        | air    | fire 4, water 4, air 7, earth 4, death 4 | fire 5, water 5, air 8, earth 5, death 5 |
        | earth  | fire 4, water 4, air 4, earth 7, death 4 | fire 5, water 5, air 5, earth 8, death 5 |
        | death  | fire 4, water 4, air 4, earth 4, death 7 | fire 5, water 5, air 5, earth 5, death 8 |

    @WYRD-R8:own-income @WYRD-R8:first-turn
    Scenario: Two mages of different schools
      # After one pass, each has had one income.
      Given North brings:
        | school  | air                                                                 |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      And South brings:
        | school  | earth                                                               |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      When the game starts
      And the player to act plays "pass"
      Then North's energy is fire 5, water 5, air 8, earth 5, death 5
      And South's energy is fire 5, water 5, air 5, earth 8, death 5

    @WYRD-R8:own-income
    Scenario Outline: A mage of <school> has just 23 energy before their first turn
      Given both bring:
        | school  | <school>                                                            |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      When the game starts
      Then the coin loser's energy is <energy>

      Examples:
        | school | energy                                   |
        | fire   | fire 7, water 4, air 4, earth 4, death 4 |
        | water  | fire 4, water 7, air 4, earth 4, death 4 |
        | air    | fire 4, water 4, air 7, earth 4, death 4 |
        | earth  | fire 4, water 4, air 4, earth 7, death 4 |
        | death  | fire 4, water 4, air 4, earth 4, death 7 |

    Scenario Outline: Each mage has the energy of their own school, with seed <seed>
      Given North brings:
        | school  | water                                                               |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      And South brings:
        | school  | death                                                               |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      When the game starts with seed <seed>
      Then North's energy is either fire 4, water 7, air 4, earth 4, death 4 or fire 5, water 8, air 5, earth 5, death 5
      And South's energy is either fire 4, water 4, air 4, earth 4, death 7 or fire 5, water 5, air 5, earth 5, death 8

      Examples:
        | seed |
        | 1    |
        | 2    |
        | 3    |

  @WYRD-1.3
  Rule: The Neutral school

    @WYRD-R8:own-income @WYRD-R10:lich
    Scenario: A Lich kit
      Given both bring:
        | school  | neutral                                                             |
        | kit     | lich                                                                |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      Then what North brings is legal
      When the game starts
      Then the coin loser's energy is fire 4, water 4, air 4, earth 4, death 7

    @WYRD-R8:own-income @WYRD-R10:elemental
    Scenario: An Elemental kit
      Given both bring:
        | school      | neutral                                                             |
        | kit         | elemental                                                           |
        | kit element | water                                                               |
        | scrolls     | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      Then what South brings is legal
      When the game starts
      Then the coin loser's energy is fire 4, water 7, air 4, earth 4, death 4

    @WYRD-R10:kit-needed
    Scenario: A Neutral mage needs a kit
      Given North brings:
        | school  | neutral                                                             |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      Then what North brings breaks WYRD-R10

    Scenario: Each kit opens the battle with energy
      Given North brings:
        | school  | neutral                                                             |
        | kit     | lich                                                                |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      And South brings:
        | school      | neutral                                                             |
        | kit         | elemental                                                           |
        | kit element | water                                                               |
        | scrolls     | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      When the game starts
      Then North's death energy is at least 4
      And South's water energy is at least 4

  @WYRD-1.6
  Rule: Scrolls stay

    Scenario: The same creature is summoned twice
      Given it is North's turn 3
      And North's energy is earth 4
      And North's scrolls are Wall
      When North plays "summon Wall in lane 1"
      And South plays "pass"
      And North plays "summon Wall in lane 2"
      Then North's lanes are Wall, Wall
      And North's scrolls are Wall

    @WYRD-R8:own-income
    Scenario: The same spell is cast while the energy lasts
      Given the cards:
        | name | kind  | element | cost |
        | Bolt | spell | air     | 2    |
      And the effects:
        | card | do     | target   | amount |
        | Bolt | damage | opponent | 3      |
      And it is South's turn 4
      And South's energy is air 3
      And South's scrolls are Bolt
      And North's health is 30
      When South plays "cast Bolt"
      And North plays "pass"
      And South plays "cast Bolt"
      And North plays "pass"
      Then North's health is 24
      And South's scrolls are Bolt
      And South's air energy is 1
      And South cannot play "cast Bolt", by WYRD-6.2

    Scenario: A spell is cast in three turns running, and nothing takes its place
      Given the cards:
        | name | kind  | element | cost | effects                                  |
        | Bolt | spell | air     | 2    | _ (do damage, target opponent, amount 3) |
      And it is North's turn 3
      And North's energy is air 6
      And North's scrolls are Bolt, Wall
      And South's health is 30
      When North plays "cast Bolt"
      And South plays "pass"
      And North plays "cast Bolt"
      And South plays "pass"
      And North plays "cast Bolt"
      Then South's health is 21
      And North's scrolls are Bolt, Wall, in any order

    Scenario: A Neutral scroll stays
      Given the cards:
        | name   | element | costs           | attack | health |
        | Geyser | neutral | fire 1, water 1 | 0      | 9      |
      And it is South's turn 4
      And South's energy is fire 3, water 3
      And South's scrolls are Geyser
      When South plays "summon Geyser in lane 1"
      And North plays "pass"
      And South plays "summon Geyser in lane 2"
      And North plays "pass"
      Then South can play "summon Geyser in lane 3"
      And South's scrolls are Geyser

    Scenario: A scroll outlasts its creature
      Given the cards:
        | name | kind  | element | cost | effects                                |
        | Doom | spell | death   | 1    | _ (do destroy, target enemy-creatures) |
      And it is North's turn 3
      And North's energy is earth 4
      And North's scrolls are Wall
      And South's scrolls are Doom
      When North plays "summon Wall in lane 1"
      And South plays "cast Doom"
      Then North's lanes are empty
      And North can play "summon Wall in lane 1"

    Scenario: A scroll that has emptied its counter comes back with the energy, at the same cost
      Given it is North's turn 3
      And North's energy is earth 2
      And North's scrolls are Wall
      When North plays "summon Wall in lane 1"
      And the player to act plays "pass" 3 times
      Then North can play "summon Wall in lane 2"

    @WYRD-R11:all-available
    Scenario: A scroll stays in a battle that is played from its start
      Given both bring:
        | school  | earth                                                                     |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..4, Wall, Bone 1..5, Prism 1..5 |
      When the game starts
      And the player to act plays "summon Wall in lane 1" 2 times
      Then the coin winner can play "summon Wall in lane 2"
      And North's scrolls are Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..4, Wall, Bone 1..5, Prism 1..5, in any order

  @WYRD-1.7
  Rule: Additions to the set-up

    Scenario: An artifact adds energy
      Given the cards:
        | name | kind     |
        | Ruby | artifact |
      And the effects:
        | card | when  | do     | target | element | amount |
        | Ruby | setup | energy | owner  | fire    | 2      |
      And both bring:
        | school    | fire                                                                |
        | scrolls   | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
        | artifacts | Ruby                                                                |
      When the game starts
      Then the coin loser's energy is either fire 9, water 4, air 4, earth 4, death 4 or fire 10, water 5, air 5, earth 5, death 5
      And the coin loser's artifacts are Ruby

    Scenario: A skill and a tavern effect add health, each for its own mage
      Given the cards:
        | name  | kind   |
        | Vigor | skill  |
        | Stew  | tavern |
      And the effects:
        | card  | when  | do   | target | amount |
        | Vigor | setup | heal | owner  | 3      |
        | Stew  |       | heal | owner  | 5      |
      And North brings:
        | school  | fire                                                                |
        | health  | 40                                                                  |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
        | skills  | Vigor                                                               |
      And South brings:
        | school  | fire                                                                |
        | health  | 40                                                                  |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
        | tavern  | Stew                                                                |
      Then what North brings is legal
      And what South brings is legal
      When the game starts
      Then North's health is 43
      And South's health is 45
      And North's skills are Vigor
      And South's skills are empty

    Scenario Outline: Two cards among the <place> add to both mages' set-up, once
      Given the cards:
        | name  | kind   |
        | Charm | <kind> |
        | Boon  | <kind> |
      And the effects:
        | card  | when  | do     | target | element | amount |
        | Charm | setup | heal   | owner  |         | 3      |
        | Boon  | setup | heal   | owner  |         | 5      |
        | Boon  | setup | energy | owner  | water   | 3      |
      And both bring:
        | school  | fire                                                                |
        | health  | 40                                                                  |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
        | <key>   | Charm, Boon                                                         |
      When the game starts
      Then North's health is 48
      And South's health is 48
      And North's energy is either fire 7, water 7, air 4, earth 4, death 4 or fire 8, water 8, air 5, earth 5, death 5
      And South's energy is either fire 7, water 7, air 4, earth 4, death 4 or fire 8, water 8, air 5, earth 5, death 5
      When the player to act plays "pass" 4 times
      Then North's health is 48
      And South's health is 48

      Examples:
        | place          | kind     | key       |
        | artifacts      | artifact | artifacts |
        | skills         | skill    | skills    |
        | tavern effects | tavern   | tavern    |

    Scenario Outline: An artifact, a skill and a tavern effect add up, for <mage> alone
      Given the cards:
        | name  | kind     | effects                                 |
        | Ring  | artifact | setup (do heal, target owner, amount 1) |
        | Vigor | skill    | setup (do heal, target owner, amount 2) |
        | Stew  | tavern   | setup (do heal, target owner, amount 4) |
      And both bring:
        | school  | fire                                                                |
        | health  | 40                                                                  |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      And <mage> brings:
        | artifacts | Ring  |
        | skills    | Vigor |
        | tavern    | Stew  |
      When the game starts
      Then <mage>'s health is 47
      And <other>'s health is 40
      And <mage>'s scrolls has 30 cards

      Examples:
        | mage  | other |
        | North | South |
        | South | North |

    Scenario Outline: What a mage brings among the <kind>s works in the battle, with a deck from <key>
      Given the cards:
        | name  | kind   | effects                                           |
        | Sting | <kind> | turn-start (do damage, target opponent, amount 2) |
      And both bring:
        | school    | fire                                                                |
        | health    | 40                                                                  |
        | spellbook | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
        | <key>     | <deck>                                                              |
        | <kind>s   | Sting                                                               |
      When the game starts
      And the player to act plays "pass" 3 times
      Then North's health is at most 38
      And South's health is at most 38

      Examples:
        | kind     | key     | deck                                                                |
        | skill    | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
        | artifact | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
        | skill    | counts  | fire 5, water 5, air 5, earth 5, death 5, neutral 5                 |
        | artifact | counts  | fire 5, water 5, air 5, earth 5, death 5, neutral 5                 |

  @WYRD-1.8
  Rule: Locked equipment

    Background:
      Given the cards:
        | name | kind     |
        | Ruby | artifact |
      And the effects:
        | card | when  | do     | target | element | amount |
        | Ruby | setup | energy | owner  | fire    | 2      |

    Scenario: No artifact is put on during the battle
      Given the cards:
        | name   | kind     |
        | Amulet | artifact |
      And the effects:
        | card   | when       | do   | target | amount |
        | Amulet | turn-start | heal | owner  | 3      |
      And it is North's turn 3
      And North's artifacts are Amulet
      Then North cannot play "equip Ruby", by WYRD-1.8
      And North cannot play "equip Amulet", by WYRD-1.8
      And North can only play "pass"

    Scenario: Not even before the first action
      Given both bring:
        | school  | fire                                                                |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      When the game starts
      Then the coin winner cannot play "equip Ruby", by WYRD-1.8

    Scenario: Nor late in the battle, by either mage
      Given it is South's turn 30
      And North's artifacts are Ruby
      Then South cannot play "equip Ruby", by WYRD-1.8
      And North cannot play "equip Ruby", by WYRD-1.8 or WYRD-1.1
      When the player to act plays "pass" 2 times
      Then North's artifacts are Ruby
      And South's artifacts are empty

    Scenario Outline: Nor is a <kind> taken up
      Given the cards:
        | name  | kind   | effects                                  |
        | Charm | <kind> | <when> (do heal, target owner, amount 3) |
      And it is North's turn 3
      Then North cannot play "equip Charm", by WYRD-1.8

      Examples:
        | kind  | when       |
        | rune  | _          |
        | skill | turn-start |
