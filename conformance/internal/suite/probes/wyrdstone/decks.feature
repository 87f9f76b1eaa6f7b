Feature: Wyrdstone: probes of decks, belts and the set-up

  Background:
    Given the cards:
      | name        | kind | element | cost | attack | health | effects                                  |
      | Pain Rune   | rune |         |      |        |        | _ (do damage, target opponent, amount 3) |
      | Flame 1..21 |      | fire    | 1    | 1      | 1      |                                          |
      | Wave 1..21  |      | water   | 1    | 1      | 1      |                                          |
      | Gust 1..21  |      | air     | 1    | 1      | 1      |                                          |
      | Stone 1..21 |      | earth   | 1    | 1      | 1      |                                          |
      | Bone 1..21  |      | death   | 1    | 1      | 1      |                                          |
      | Prism 1..21 |      | neutral | 1    | 1      | 1      |                                          |

  @WYRD-R10
  Rule: Kits and given energy

    @probe:lich
    Scenario: A Lich kit has its 7 in Death
      Given both bring:
        | school  | neutral                                                             |
        | kit     | lich                                                                |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      When the game starts
      Then the coin loser's energy is either fire 4, water 4, air 4, earth 4, death 7 or fire 5, water 5, air 5, earth 5, death 8

    @probe:elemental
    Scenario Outline: An Elemental kit has its 7 in the element that the player chooses
      Given both bring:
        | school      | neutral                                                             |
        | kit         | elemental                                                           |
        | kit element | <element>                                                           |
        | scrolls     | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      When the game starts
      Then the coin loser's <element> energy is either 7 or 8
      And the coin loser's death energy is either 4 or 5
      And the coin loser's earth energy is either 4 or 5

      Examples:
        | element |
        | water   |
        | air     |

    @probe:kit-needed
    Scenario: A Neutral mage without a kit is refused
      Given North brings:
        | school  | neutral                                                             |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      Then what North brings breaks WYRD-R10

    @probe:school-needed
    Scenario: A mage without a school is refused
      Given North brings:
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      Then what North brings breaks WYRD-R10

    @probe:given
    Scenario: Starting energy can be given outright
      Given both bring:
        | school  | fire                                                                |
        | energy  | water 9                                                             |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      When the game starts
      Then the coin loser's fire energy is at most 1

  @WYRD-R11
  Rule: What a deck holds

    @probe:below-capacity
    Scenario: A deck may be smaller than the capacity
      Given North brings:
        | school   | fire                                                                |
        | capacity | 60                                                                  |
        | scrolls  | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6, Prism 1..6 |
      Then what North brings is legal

    @probe:capacity-checked
    Scenario: A capacity above 120 is refused, even with a deck that would fit
      Given North brings:
        | school   | fire                                                                |
        | capacity | 500                                                                 |
        | scrolls  | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      Then what North brings breaks WYRD-R11

    @probe:all-different
    Scenario: The scrolls of a deck are all different
      Given North brings:
        | school  | fire                                                                         |
        | scrolls | Flame 1, Flame 1..4, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      Then what North brings breaks WYRD-R11

    @probe:neutral-optional
    Scenario: A deck needs no Neutral scroll
      Given North brings:
        | school  | fire                                                    |
        | scrolls | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6 |
      Then what North brings is legal

    @probe:neutral-limit
    Scenario: A deck has at most 20 Neutral scrolls
      Given North brings:
        | school   | fire                                                                 |
        | capacity | 46                                                                   |
        | scrolls  | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..21 |
      Then what North brings breaks WYRD-R11

    @probe:neutral-apart
    Scenario: A Neutral scroll counts for no element
      Given North brings:
        | school   | fire                                                                 |
        | capacity | 42                                                                   |
        | scrolls  | Flame 1..17, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      Then what North brings is legal

    @probe:neutral-apart
    Scenario: Neutral scrolls do not make up for an element
      Given North brings:
        | school  | fire                                                             |
        | scrolls | Flame 1, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6, Prism 1..5 |
      Then what North brings breaks WYRD-1.5

    @probe:all-available
    Scenario: The whole deck is available from turn 1
      Given both bring:
        | school  | fire                                                                |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      When the game starts
      Then the coin winner can play "summon Flame 1 in lane 1"
      And the coin winner can play "summon Wave 5 in lane 1"
      And the coin winner can play "summon Gust 3 in lane 1"
      And the coin winner can play "summon Stone 2 in lane 1"
      And the coin winner can play "summon Bone 5 in lane 1"

  @WYRD-R17
  Rule: Runes and belts

    @probe:free
    Scenario: A rune is free
      Given North's belt is Pain Rune
      And North's energy is fire 1, water 1, air 1, earth 1, death 1
      When North plays "use Pain Rune"
      Then North's energy is fire 1, water 1, air 1, earth 1, death 1

    @probe:used-up
    Scenario: A rune is used up
      Given it is North's turn 3
      And North's belt is Pain Rune
      When North plays "use Pain Rune"
      And the player to act plays "pass" 2 times
      Then North's belt is empty

    @probe:belt-of-three
    Scenario: A belt holds 3 runes
      Given both bring:
        | school  | fire                                                                |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      And North brings:
        | belt | 3 x Pain Rune |
      And South brings:
        | belt | 4 x Pain Rune |
      Then what North brings is legal
      And what South brings breaks WYRD-R17

    @probe:belt-of-three
    Scenario Outline: A belt holds <size>
      Given the option "belt_size" is <size>
      And both bring:
        | school  | fire                                                                |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      And North brings:
        | belt | <size> x Pain Rune |
      And South brings:
        | belt | <more> x Pain Rune |
      Then what North brings is legal
      And what South brings breaks WYRD-R17

      Examples:
        | size | more |
        | 1    | 2    |
        | 2    | 3    |
        | 4    | 5    |
        | 5    | 6    |
        | 6    | 7    |
        | 7    | 8    |
        | 8    | 9    |

  @WYRD-R23
  Rule: The order of the set-up

    @probe:order @WYRD-R9:floor
    Scenario: Artifacts alter the set-up, then skills, then tavern effects
      Given the cards:
        | name     | kind     | effects                                                                                                            |
        | Ash Ring | artifact | setup (do energy, target owner, element fire, amount -9)                                                           |
        | Fasting  | skill    | setup (do energy, target owner, element fire, amount 4), setup (do energy, target owner, element water, amount -9) |
        | Tea      | tavern   | setup (do energy, target owner, element water, amount 4)                                                           |
      And both bring:
        | school    | fire                                                                |
        | scrolls   | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
        | artifacts | Ash Ring                                                            |
        | skills    | Fasting                                                             |
        | tavern    | Tea                                                                 |
      When the game starts
      Then the coin loser's fire energy is at least 4
      And the coin loser's water energy is at least 4

    @probe:starter-first @WYRD-R9:floor
    Scenario: The starting mage's set-up comes first
      Given the cards:
        | name  | kind   | effects                                                                                                              |
        | Theft | tavern | setup (do energy, target opponent, element fire, amount -9), setup (do energy, target owner, element fire, amount 4) |
      And both bring:
        | school  | fire                                                                |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
        | tavern  | Theft                                                               |
      When the game starts
      Then the coin loser's fire energy is at least 4

    @probe:no-triggers
    Scenario: The set-up triggers nothing
      Given the cards:
        | name     | kind     | effects                                                        |
        | Alarm    | skill    | energy-loss (watch fire, do damage, target opponent, amount 1) |
        | Ash Ring | artifact | setup (do energy, target owner, element fire, amount -1)       |
      And both bring:
        | school    | fire                                                                |
        | health    | 40                                                                  |
        | scrolls   | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
        | artifacts | Ash Ring                                                            |
        | skills    | Alarm                                                               |
      When the game starts
      Then North's health is 40
