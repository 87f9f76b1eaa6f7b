Feature: Wyrdstone: setting up

  Background:
    Given the cards:
      | name        | element | cost | attack | health |
      | Wall        | earth   | 2    | 0      | 20     |
      | Boar        | earth   | 2    | 2      | 9      |
      | Flame 1..21 | fire    | 1    | 1      | 1      |
      | Wave 1..21  | water   | 1    | 1      | 1      |
      | Gust 1..21  | air     | 1    | 1      | 1      |
      | Stone 1..21 | earth   | 1    | 1      | 1      |
      | Bone 1..21  | death   | 1    | 1      | 1      |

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
      And South cannot play "wait 60", by WYRD-1.1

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
        | school  | fire                                                    |
        | health  | 41                                                      |
        | scrolls | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6 |
      And South brings:
        | school  | water                                                        |
        | health  | 52                                                           |
        | scrolls | Flame 7..12, Wave 7..12, Gust 7..12, Stone 7..12, Bone 7..12 |
      When the game starts
      Then North's health is 41
      And South's health is 52
      And North's scrolls are Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6, in any order
      And South's scrolls are Flame 7..12, Wave 7..12, Gust 7..12, Stone 7..12, Bone 7..12, in any order
      And North's lanes are empty
      And South's lanes are empty
      And the game goes on

  @WYRD-1.2
  Rule: Opening energy

    Scenario: A mage needs a school
      Given North brings:
        | scrolls | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6 |
      Then what North brings breaks WYRD-1.2

    Scenario Outline: The school of <school>
      # The first to act has already had an income.
      Given both bring:
        | school  | <school>                                                |
        | scrolls | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6 |
      When the game starts
      Then the coin loser's energy is <energy>

      Examples:
        | school | energy                                   |
        | fire   | fire 7, water 4, air 4, earth 4, death 4 |
        | water  | fire 4, water 7, air 4, earth 4, death 4 |
        | air    | fire 4, water 4, air 7, earth 4, death 4 |
        | earth  | fire 4, water 4, air 4, earth 7, death 4 |
        | death  | fire 4, water 4, air 4, earth 4, death 7 |

    @WYRD-R8
    Scenario: Two mages of different schools
      # After one pass, each has had one income.
      Given North brings:
        | school  | air                                                     |
        | scrolls | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6 |
      And South brings:
        | school  | earth                                                   |
        | scrolls | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6 |
      When the game starts
      And the player to act plays "pass"
      Then North's energy is fire 5, water 5, air 8, earth 5, death 5
      And South's energy is fire 5, water 5, air 5, earth 8, death 5

  @WYRD-1.3
  Rule: The Neutral school

    @WYRD-R10
    Scenario: A Lich kit
      Given both bring:
        | school  | neutral                                                 |
        | kit     | lich                                                    |
        | scrolls | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6 |
      Then what North brings is legal
      When the game starts
      Then the coin loser's energy is fire 4, water 4, air 4, earth 4, death 7

    @WYRD-R10
    Scenario: An Elemental kit
      Given both bring:
        | school      | neutral                                                 |
        | kit         | elemental                                               |
        | kit element | water                                                   |
        | scrolls     | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6 |
      Then what South brings is legal
      When the game starts
      Then the coin loser's energy is fire 4, water 7, air 4, earth 4, death 4

    @WYRD-R10
    Scenario: A Neutral mage needs a kit
      Given North brings:
        | school  | neutral                                                 |
        | scrolls | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6 |
      Then what North brings breaks WYRD-1.3

  @WYRD-1.4
  Rule: The size of the deck

    Scenario: 30 scrolls are a deck
      Given North brings:
        | school  | fire                                                    |
        | scrolls | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6 |
      Then what North brings is legal

    Scenario: A deck of scrolls that its mage owns
      Given North brings:
        | school  | fire                                                    |
        | scrolls | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6 |
      And North owns Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6
      Then what North brings is legal

    Scenario: A deck with one scroll that its mage does not own
      Given North brings:
        | school  | fire                                                    |
        | scrolls | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6 |
      And North owns Flame 2..7, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6
      Then what North brings breaks WYRD-1.4

    Scenario: 29 scrolls are too few
      Given South brings:
        | school  | fire                                                    |
        | scrolls | Flame 1..5, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6 |
      Then what South brings breaks WYRD-1.4

    Scenario: 31 scrolls are too many without a purchase
      Given North brings:
        | school  | fire                                                    |
        | scrolls | Flame 1..7, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6 |
      Then what North brings breaks WYRD-1.4

    Scenario: A purchase makes room for the 31st
      Given North brings:
        | school   | fire                                                    |
        | capacity | 31                                                      |
        | scrolls  | Flame 1..7, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6 |
      Then what North brings is legal

    Scenario: A purchase of one does not make room for two
      Given North brings:
        | school   | fire                                                    |
        | capacity | 31                                                      |
        | scrolls  | Flame 1..8, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6 |
      Then what North brings breaks WYRD-1.4

    @WYRD-R11
    Scenario: The largest deck has 120 scrolls
      Given the cards:
        | name        | element | cost | attack | health |
        | Prism 1..21 | neutral | 1    | 1      | 1      |
      And both bring:
        | school   | fire                                                                      |
        | capacity | 120                                                                       |
        | scrolls  | Flame 1..20, Wave 1..20, Gust 1..20, Stone 1..20, Bone 1..20, Prism 1..20 |
      Then what North brings is legal
      When the game starts
      Then North's scrolls has 120 cards

    @WYRD-R11
    Scenario Outline: No mage has a capacity of <capacity>
      Given North brings:
        | school   | fire                                                    |
        | capacity | <capacity>                                              |
        | scrolls  | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6 |
      Then what North brings breaks WYRD-1.4

      Examples:
        | capacity |
        | 29       |
        | 121      |

    Scenario: Every scroll is in the Spellbook
      Given North brings:
        | school    | fire                                                          |
        | spellbook | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6, Wall |
        | scrolls   | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6       |
      Then what North brings is legal

    Scenario: One scroll is not in the Spellbook
      Given North brings:
        | school    | fire                                                    |
        | spellbook | Flame 2..7, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6 |
        | scrolls   | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6 |
      Then what North brings breaks WYRD-1.4

    Scenario: A scroll outside the deck cannot be played
      Given the cards:
        | name | kind  | element | cost |
        | Bolt | spell | air     | 2    |
      And the effects:
        | card | do     | target   | amount |
        | Bolt | damage | opponent | 3      |
      And it is North's turn 3
      And North's energy is earth 2, air 2
      And North's scrolls are Wall
      Then North can play "summon Wall in lane 1"
      And North cannot play "summon Boar in lane 1", by WYRD-1.4 or WYRD-3.2
      And North cannot play "cast Bolt", by WYRD-1.4 or WYRD-3.2

  @WYRD-1.5
  Rule: Scrolls of each element

    Scenario Outline: <fire>, <water>, <air>, <earth> and <death> scrolls are allowed
      Given North brings:
        | school   | fire                                                                               |
        | capacity | 36                                                                                 |
        | scrolls  | Flame 1..<fire>, Wave 1..<water>, Gust 1..<air>, Stone 1..<earth>, Bone 1..<death> |
      Then what North brings is legal

      Examples:
        | fire | water | air | earth | death |
        | 20   | 4     | 4   | 4     | 4     |
        | 4    | 20    | 4   | 4     | 4     |
        | 4    | 4     | 20  | 4     | 4     |
        | 4    | 4     | 4   | 20    | 4     |
        | 4    | 4     | 4   | 4     | 20    |

    Scenario Outline: <fire>, <water>, <air>, <earth> and <death> scrolls are refused
      Given South brings:
        | school   | fire                                                                               |
        | capacity | 37                                                                                 |
        | scrolls  | Flame 1..<fire>, Wave 1..<water>, Gust 1..<air>, Stone 1..<earth>, Bone 1..<death> |
      Then what South brings breaks WYRD-1.5

      Examples:
        | fire | water | air | earth | death |
        | 21   | 4     | 4   | 4     | 4     |
        | 4    | 4     | 21  | 4     | 4     |
        | 4    | 4     | 4   | 4     | 21    |
        | 3    | 10    | 8   | 8     | 8     |
        | 10   | 3     | 8   | 8     | 8     |
        | 10   | 8     | 3   | 8     | 8     |
        | 10   | 8     | 8   | 3     | 8     |
        | 10   | 8     | 8   | 8     | 3     |

    Scenario: The deck is drawn in the numbers that the player sets
      Given both bring:
        | school    | fire                                                         |
        | counts    | fire 4, water 5, air 6, earth 7, death 8                     |
        | spellbook | Flame 1..21, Wave 1..21, Gust 1..21, Stone 1..21, Bone 1..21 |
      When the game starts
      Then North's scrolls has 30 cards
      And North's scrolls has 4 of Flame 1..21
      And North's scrolls has 5 of Wave 1..21
      And North's scrolls has 6 of Gust 1..21
      And South's scrolls has 7 of Stone 1..21
      And South's scrolls has 8 of Bone 1..21

    Scenario: A deck can break both limits
      Given North brings:
        | school  | fire        |
        | scrolls | Flame 1..20 |
      Then what North brings breaks WYRD-1.4, WYRD-1.5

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
      And North's earth energy is 1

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
        | school    | fire                                                    |
        | scrolls   | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6 |
        | artifacts | Ruby                                                    |
      When the game starts
      Then the coin loser's energy is fire 9, water 4, air 4, earth 4, death 4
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
        | school  | fire                                                    |
        | health  | 40                                                      |
        | scrolls | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6 |
        | skills  | Vigor                                                   |
      And South brings:
        | school  | fire                                                    |
        | health  | 40                                                      |
        | scrolls | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6 |
        | tavern  | Stew                                                    |
      Then what North brings is legal
      And what South brings is legal
      When the game starts
      Then North's health is 43
      And South's health is 45
      And North's skills are Vigor
      And South's skills are empty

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
        | school  | fire                                                    |
        | scrolls | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6 |
      When the game starts
      Then the coin winner cannot play "equip Ruby", by WYRD-1.8
