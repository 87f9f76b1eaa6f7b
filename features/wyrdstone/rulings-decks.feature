Feature: Wyrdstone: rulings on decks and the set-up

  Background:
    Given the cards:
      | name        | element | cost | attack | health |
      | Flame 1..21 | fire    | 1    | 1      | 1      |
      | Wave 1..21  | water   | 1    | 1      | 1      |
      | Gust 1..21  | air     | 1    | 1      | 1      |
      | Stone 1..21 | earth   | 1    | 1      | 1      |
      | Bone 1..21  | death   | 1    | 1      | 1      |
      | Prism 1..21 | neutral | 1    | 1      | 1      |

  @WYRD-R10
  Rule: Kits and given energy

    @WYRD-R8
    Scenario Outline: An Elemental kit of <element>
      Given both bring:
        | school      | neutral                                                             |
        | kit         | elemental                                                           |
        | kit element | <element>                                                           |
        | scrolls     | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      When the game starts
      Then the coin loser's energy is <energy>

      Examples:
        | element | energy                                   |
        | fire    | fire 7, water 4, air 4, earth 4, death 4 |
        | air     | fire 4, water 4, air 7, earth 4, death 4 |
        | earth   | fire 4, water 4, air 4, earth 7, death 4 |

    Scenario Outline: An Elemental kit cannot choose <element>
      Given North brings:
        | school      | neutral                                                             |
        | kit         | elemental                                                           |
        | kit element | <element>                                                           |
        | scrolls     | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      Then what North brings breaks WYRD-R10

      Examples:
        | element |
        | death   |
        | neutral |

    Scenario: An Elemental kit must choose
      Given North brings:
        | school  | neutral                                                             |
        | kit     | elemental                                                           |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      Then what North brings breaks WYRD-R10

    Scenario: A Lich kit has no choice
      Given North brings:
        | school      | neutral                                                             |
        | kit         | lich                                                                |
        | kit element | fire                                                                |
        | scrolls     | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      Then what North brings breaks WYRD-R10

    Scenario: Only the Neutral school has a kit
      Given North brings:
        | school  | fire                                                                |
        | kit     | lich                                                                |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      Then what North brings breaks WYRD-R10

    @WYRD-R8
    Scenario Outline: Given energy replaces that of the school of <school>
      Given both bring:
        | school  | <school>                                                            |
        | energy  | water 9, death 1                                                    |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      Then what North brings is legal
      When the game starts
      Then the coin loser's energy is water 9, death 1

      Examples:
        | school  |
        | fire    |
        | neutral |

    Scenario: A mage without a school is refused
      Given North brings:
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      Then what North brings breaks WYRD-R10

  @WYRD-R11
  Rule: What a deck holds

    Scenario: A deck may be smaller than the capacity
      Given North brings:
        | school   | fire                                                    |
        | capacity | 120                                                     |
        | scrolls  | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6 |
      Then what North brings is legal

    Scenario: A larger capacity does not allow 29 scrolls
      Given North brings:
        | school   | fire                                                    |
        | capacity | 120                                                     |
        | scrolls  | Flame 1..5, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6 |
      Then what North brings breaks WYRD-1.4

    Scenario: No scroll twice
      Given South brings:
        | school  | fire                                                             |
        | scrolls | Flame 1..5, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6, Flame 1 |
      Then what South brings breaks WYRD-R11

    Scenario: Neutral scrolls count towards the 30
      Given North brings:
        | school  | fire                                                                 |
        | scrolls | Flame 1..4, Wave 1..4, Gust 1..4, Stone 1..4, Bone 1..4, Prism 1..10 |
      Then what North brings is legal

    Scenario: 21 Neutral scrolls are too many
      Given North brings:
        | school   | fire                                                                 |
        | capacity | 60                                                                   |
        | scrolls  | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6, Prism 1..21 |
      Then what North brings breaks WYRD-R11

    Scenario: Spells count with their element
      Given the cards:
        | name | kind  | element | cost |
        | Dart | spell | fire    | 2    |
      And the effects:
        | card | do     | target         | amount |
        | Dart | damage | enemy-creature | 3      |
      And North brings:
        | school  | fire                                                          |
        | scrolls | Flame 1..3, Dart, Wave 1..8, Gust 1..6, Stone 1..6, Bone 1..6 |
      Then what North brings is legal

    Scenario Outline: <card> is no scroll
      Given the cards:
        | name      | kind  | attack | health |
        | Wasp      | token | 2      | 3      |
        | Mend Rune | rune  |        |        |
        | Prayer    | skill |        |        |
      And the effects:
        | card      | when       | do   | target | amount |
        | Mend Rune |            | heal | owner  | 4      |
        | Prayer    | turn-start | heal | owner  | 2      |
      And North brings:
        | school   | fire                                                            |
        | capacity | 31                                                              |
        | scrolls  | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6, <card> |
      Then what North brings breaks WYRD-1.4

      Examples:
        | card      |
        | Wasp      |
        | Mend Rune |
        | Prayer    |

    Scenario Outline: The counts <counts> are allowed
      Given North brings:
        | school    | fire                                                                      |
        | capacity  | 40                                                                        |
        | spellbook | Flame 1..21, Wave 1..21, Gust 1..21, Stone 1..21, Bone 1..21, Prism 1..21 |
        | counts    | <counts>                                                                  |
      Then what North brings is legal

      Examples:
        | counts                                               |
        | fire 4, water 4, air 4, earth 4, death 14            |
        | fire 20, water 4, air 4, earth 4, death 4            |
        | fire 4, water 4, air 4, earth 4, death 4, neutral 20 |

    Scenario Outline: The counts <counts> are refused
      Given North brings:
        | school    | fire                                                                      |
        | capacity  | 41                                                                        |
        | spellbook | Flame 1..21, Wave 1..21, Gust 1..21, Stone 1..21, Bone 1..21, Prism 1..21 |
        | counts    | <counts>                                                                  |
      Then what North brings breaks <rule>

      Examples:
        | counts                                               | rule     |
        | fire 4, water 4, air 4, earth 4, death 13            | WYRD-1.4 |
        | fire 4, water 4, air 4, earth 10, death 20           | WYRD-1.4 |
        | fire 3, water 4, air 4, earth 4, death 15            | WYRD-1.5 |
        | fire 21, water 4, air 4, earth 4, death 4            | WYRD-1.5 |
        | fire 4, water 4, air 4, earth 4, death 4, neutral 21 | WYRD-R11 |

    Scenario: Counts can take the whole Spellbook
      Given both bring:
        | school    | fire                                                                |
        | capacity  | 32                                                                  |
        | spellbook | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6, Prism 1..2 |
        | counts    | fire 6, water 6, air 6, earth 6, death 6, neutral 2                 |
      Then what North brings is legal
      When the game starts
      Then South's scrolls are Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6, Prism 1..2, in any order

    Scenario: Counts cannot take more than the Spellbook has
      Given North brings:
        | school    | fire                                                    |
        | spellbook | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6 |
        | counts    | fire 7, water 5, air 6, earth 6, death 6                |
      Then what North brings breaks WYRD-1.4

    Scenario: A scroll named twice in the Spellbook is owned once
      Given North brings:
        | school    | fire                                                             |
        | spellbook | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6, Flame 1 |
        | counts    | fire 7, water 5, air 6, earth 6, death 6                         |
      Then what North brings breaks WYRD-1.4

    Scenario: Without a Spellbook, counts draw on every scroll of the set
      Given North brings:
        | school  | fire                                                    |
        | scrolls | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6 |
      And South brings:
        | school | fire                                     |
        | counts | fire 6, water 6, air 6, earth 6, death 6 |
      Then what South brings is legal
      When the game starts
      Then South's scrolls has 30 cards

    @WYRD-R2
    Scenario: The whole deck can be played on turn 1
      Given both bring:
        | school  | fire                                                    |
        | scrolls | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6 |
      When the game starts
      Then the coin winner can play "summon Flame 1 in lane 1"
      And the coin winner can play "summon Gust 3 in lane 2"
      And the coin winner can play "summon Bone 6 in lane 3"
      And the coin winner's played is empty

    Scenario: A deck may have no Neutral scroll
      Given North brings:
        | school  | fire                                                    |
        | scrolls | Flame 1..6, Wave 1..6, Gust 1..6, Stone 1..6, Bone 1..6 |
      Then what North brings is legal

  @WYRD-R17
  Rule: Runes, belts and the tavern

    Background:
      Given the cards:
        | name      | kind |
        | Mend Rune | rune |
        | Pain Rune | rune |
      And the effects:
        | card      | do     | target   | amount |
        | Mend Rune | heal   | owner    | 4      |
        | Pain Rune | damage | opponent | 3      |

    @WYRD-R1
    Scenario: A rune is free and is used up
      Given the cards:
        | name      | kind |
        | Fire Rune | rune |
      And the effects:
        | card      | do     | target | element | amount |
        | Fire Rune | energy | owner  | fire    | 2      |
      And it is North's turn 3
      And North's energy is fire 1, water 1, air 1, earth 1, death 1
      And North's belt is Pain Rune, Mend Rune, Fire Rune
      When North plays "use Mend Rune"
      Then North's health is 64
      And North's belt is Pain Rune, Fire Rune, in any order
      And nothing else changed
      When North plays "pass"
      And South plays "pass"
      Then North cannot play "use Mend Rune", by WYRD-3.1 or WYRD-R17
      And North can only play "use Pain Rune", "use Fire Rune", "pass"

    Scenario: Of two runes alike, one is used up
      Given it is South's turn 4
      And North's health is 60
      And South's belt is Pain Rune, Pain Rune
      Then South can only play "use Pain Rune", "pass"
      When South plays "use Pain Rune"
      Then North's health is 57
      And South's belt is Pain Rune
      And nothing else changed

    Scenario: A belt holds three runes
      Given both bring:
        | school  | fire                                                                |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
        | belt    | Pain Rune, Mend Rune, Pain Rune                                     |
      Then what North brings is legal
      When the game starts
      Then South's belt is Pain Rune, Pain Rune, Mend Rune, in any order

    Scenario: A fourth rune does not fit
      Given North brings:
        | school  | fire                                                                |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
        | belt    | 4 x Pain Rune                                                       |
      Then what North brings breaks WYRD-R17

    Scenario Outline: A belt of <size> holds <size> and no more
      Given the option "belt_size" is <size>
      And North brings:
        | school  | fire                                                                |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
        | belt    | <size> x Pain Rune                                                  |
      And South brings:
        | school  | fire                                                                |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
        | belt    | <more> x Pain Rune                                                  |
      Then what North brings is legal
      And what South brings breaks WYRD-R17

      Examples:
        | size | more |
        | 1    | 2    |
        | 8    | 9    |

    Scenario: A tavern effect does not come again
      Given the cards:
        | name | kind   |
        | Stew | tavern |
      And the effects:
        | card | do   | target | amount |
        | Stew | heal | owner  | 5      |
      And both bring:
        | school  | fire                                                                |
        | health  | 40                                                                  |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
        | tavern  | Stew                                                                |
      When the game starts
      And the player to act plays "pass" 4 times
      Then North's health is 45
      And South's health is 45

  @WYRD-R23
  Rule: The order of the set-up

    Background:
      Given the cards:
        | name     | kind   |
        | Hot Wine | tavern |
      And the effects:
        | card     | do     | target | element | amount |
        | Hot Wine | energy | owner  | fire    | 3      |

    @WYRD-R8 @WYRD-R9
    Scenario: Artifacts come before skills
      Given the cards:
        | name     | kind     |
        | Ash Ring | artifact |
        | Kindling | skill    |
      And the effects:
        | card     | when  | do     | target | element | amount |
        | Ash Ring | setup | energy | owner  | fire    | -9     |
        | Kindling | setup | energy | owner  | fire    | 2      |
      And both bring:
        | school    | fire                                                                |
        | scrolls   | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
        | artifacts | Ash Ring                                                            |
        | skills    | Kindling                                                            |
      When the game starts
      Then the coin loser's fire energy is 2

    @WYRD-R8 @WYRD-R9
    Scenario: Skills come before tavern effects
      Given the cards:
        | name    | kind  |
        | Fasting | skill |
      And the effects:
        | card    | when  | do     | target | element | amount |
        | Fasting | setup | energy | owner  | fire    | -9     |
      And both bring:
        | school  | fire                                                                |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
        | skills  | Fasting                                                             |
        | tavern  | Hot Wine                                                            |
      When the game starts
      Then the coin loser's fire energy is 3

    @WYRD-R8 @WYRD-R9
    Scenario Outline: Tavern effects keep the order <tavern>
      Given the cards:
        | name      | kind   |
        | Cold Wine | tavern |
      And the effects:
        | card      | do     | target | element | amount |
        | Cold Wine | energy | owner  | fire    | -9     |
      And both bring:
        | school  | fire                                                                |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
        | tavern  | <tavern>                                                            |
      When the game starts
      Then the coin loser's fire energy is <fire>

      Examples:
        | tavern              | fire |
        | Cold Wine, Hot Wine | 3    |
        | Hot Wine, Cold Wine | 1    |

    @WYRD-R8 @WYRD-R9
    Scenario Outline: The starting mage's come first, with seed <seed>
      Given the cards:
        | name  | kind   |
        | Theft | tavern |
      And the effects:
        | card  | do     | target   | element | amount |
        | Theft | energy | opponent | fire    | -9     |
        | Theft | energy | owner    | fire    | 2      |
      And both bring:
        | school  | fire                                                                |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
        | tavern  | Theft                                                               |
      When the game starts with seed <seed>
      Then the coin winner's fire energy is 1
      And the coin loser's fire energy is 2

      Examples:
        | seed |
        | 1    |
        | 2    |
        | 3    |
        | 4    |

    @WYRD-R1 @WYRD-R8
    Scenario: A tavern effect can reach the opponent
      Given the cards:
        | name  | kind   |
        | Toast | tavern |
      And the effects:
        | card  | do     | target   | amount |
        | Toast | energy | both     | 1      |
        | Toast | heal   | opponent | 2      |
      And North brings:
        | school  | fire                                                                |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
        | tavern  | Toast                                                               |
      And South brings:
        | school  | fire                                                                |
        | scrolls | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
      When the game starts
      And the player to act plays "pass"
      Then North's energy is fire 9, water 6, air 6, earth 6, death 6
      And South's energy is fire 9, water 6, air 6, earth 6, death 6
      And North's health is 60
      And South's health is 62

    @WYRD-R1 @WYRD-R8
    Scenario: The set-up triggers nothing, and the first income does
      Given the cards:
        | name      | kind     |
        | Alarm     | skill    |
        | Dark Ring | artifact |
      And the effects:
        | card      | when        | watch | do     | target   | element | amount |
        | Alarm     | energy-gain | death | damage | opponent |         | 1      |
        | Dark Ring | setup       |       | energy | owner    | death   | 2      |
      And both bring:
        | school    | fire                                                                |
        | scrolls   | Flame 1..5, Wave 1..5, Gust 1..5, Stone 1..5, Bone 1..5, Prism 1..5 |
        | artifacts | Dark Ring                                                           |
        | skills    | Alarm                                                               |
      When the game starts
      Then the coin loser's death energy is 6
      And the coin winner's health is 60
      And the coin loser's health is 59
