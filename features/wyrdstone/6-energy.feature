@written
Feature: Wyrdstone: energy

  Background:
    Given the cards:
      | name   | element | cost | costs           | attack | health |
      | Wall   | earth   | 2    |                 | 0      | 20     |
      | Hawk   | air     | 3    |                 | 4      | 7      |
      | Geyser | neutral |      | fire 2, water 3 | 0      | 9      |
      | Opal   | neutral | 2    |                 | 0      | 9      |
    And North's health is 60
    And South's health is 60

  @WYRD-6.1
  Rule: Five counters

    Scenario Outline: A scroll of <element> takes only that element
      # The next turn may bring both mages an income.
      Given the cards:
        | name  | element   | cost | attack | health |
        | Totem | <element> | 3    | 0      | 5      |
      And it is North's turn 3
      And North's energy is fire 5, water 5, air 5, earth 5, death 5
      And North's scrolls are Totem
      When North plays "summon Totem in lane 1"
      Then North's energy is either <left> or <with income>

      Examples:
        | element | left                                     | with income                              |
        | fire    | fire 2, water 5, air 5, earth 5, death 5 | fire 3, water 6, air 6, earth 6, death 6 |
        | water   | fire 5, water 2, air 5, earth 5, death 5 | fire 6, water 3, air 6, earth 6, death 6 |
        | air     | fire 5, water 5, air 2, earth 5, death 5 | fire 6, water 6, air 3, earth 6, death 6 |
        | earth   | fire 5, water 5, air 5, earth 2, death 5 | fire 6, water 6, air 6, earth 3, death 6 |
        | death   | fire 5, water 5, air 5, earth 5, death 2 | fire 6, water 6, air 6, earth 6, death 3 |

    Scenario Outline: No surplus makes up for a lack of <element>
      Given the cards:
        | name | element   | cost | attack | health |
        | Idol | <element> | 3    | 0      | 5      |
      And it is North's turn 3
      And North's energy is <energy>
      And North's scrolls are Idol
      Then North cannot play "summon Idol in lane 1", by WYRD-6.1 or WYRD-6.2
      And North can only play "pass"

      Examples:
        | element | energy                                   |
        | fire    | fire 2, water 9, air 9, earth 9, death 9 |
        | water   | fire 9, water 2, air 9, earth 9, death 9 |
        | air     | fire 9, water 9, air 2, earth 9, death 9 |
        | earth   | fire 9, water 9, air 9, earth 2, death 9 |
        | death   | fire 9, water 9, air 9, earth 9, death 2 |

    Scenario Outline: A spell of <element> is paid in that element alone
      Given the cards:
        | name  | kind  | element   | cost | effects                                  |
        | Blast | spell | <element> | 3    | _ (do damage, target opponent, amount 1) |
      And it is South's turn 4
      And South's energy is <element> 3
      And South's scrolls are Blast
      And North's energy is <surplus>
      And North's scrolls are Blast
      When South plays "cast Blast"
      Then South's energy is either empty or fire 1, water 1, air 1, earth 1, death 1
      And North cannot play "cast Blast", by WYRD-6.1 or WYRD-6.2

      Examples:
        | element | surplus                                  |
        | fire    | fire 1, water 8, air 8, earth 8, death 8 |
        | water   | fire 8, water 1, air 8, earth 8, death 8 |
        | air     | fire 8, water 8, air 1, earth 8, death 8 |
        | earth   | fire 8, water 8, air 8, earth 1, death 8 |
        | death   | fire 8, water 8, air 8, earth 8, death 1 |

    Scenario Outline: An effect on <element> leaves the other counters alone
      Given the cards:
        | name      | kind | effects                                                  |
        | Well Rune | rune | _ (do energy, target owner, element <element>, amount 2) |
      And it is North's turn 3
      And North's belt is Well Rune
      When North plays "use Well Rune"
      Then North's energy is <element> 2
      And South's energy is empty

      Examples:
        | element |
        | fire    |
        | water   |
        | air     |
        | earth   |
        | death   |

  @WYRD-6.2
  Rule: Paying

    Scenario Outline: A cost of 2 is paid from <energy>
      Given it is South's turn 4
      And South's energy is earth <energy>
      And South's scrolls are Wall
      When South plays "summon Wall in lane 1"
      Then South's energy is either earth <left> or fire 1, water 1, air 1, earth <with income>, death 1
      And South's lanes are Wall

      Examples:
        | energy | left | with income |
        | 2      | 0    | 1           |
        | 3      | 1    | 2           |

    Scenario: One energy short, for a creature and for a spell
      Given the cards:
        | name | kind  | element | cost |
        | Bolt | spell | air     | 2    |
      And the effects:
        | card | do     | target   | amount |
        | Bolt | damage | opponent | 3      |
      And it is North's turn 3
      And North's energy is earth 1, air 1
      And North's scrolls are Wall, Bolt
      Then North cannot play "summon Wall in lane 1", by WYRD-6.2
      And North cannot play "cast Bolt", by WYRD-6.2
      And North can only play "pass"

    Scenario: A free scroll needs no energy
      Given the cards:
        | name | element | cost | attack | health |
        | Mote | fire    | 0    | 0      | 1      |
      And it is North's turn 3
      And North's scrolls are Mote
      When North plays "summon Mote in lane 1"
      Then North's lanes are Mote
      And North's energy is either empty or fire 1, water 1, air 1, earth 1, death 1

    Scenario: The opponent pays nothing
      Given it is North's turn 3
      And North's energy is earth 2
      And North's scrolls are Wall
      And South's energy is earth 5
      When North plays "summon Wall in lane 1"
      Then South's earth energy is 6

    Scenario Outline: A cost of 9 cannot be paid from <energy>
      Given the cards:
        | name  | element | cost | attack | health |
        | Titan | air     | 9    | 0      | 30     |
      And it is South's turn 4
      And South's energy is air <energy>
      And South's scrolls are Titan
      Then South cannot play "summon Titan in lane 1", by WYRD-6.2

      Examples:
        | energy |
        | 8      |
        | 0      |

    Scenario: A scroll is paid for every time
      Given it is North's turn 3
      And North's energy is air 8
      And North's scrolls are Hawk
      When North plays "summon Hawk in lane 1"
      And South plays "pass"
      And North plays "summon Hawk in lane 2"
      Then North's energy is either fire 1, water 1, air 3, earth 1, death 1 or fire 3, water 3, air 5, earth 3, death 3

    Scenario: A scroll that has been played, or whose creature is there, still needs its energy
      Given it is North's turn 3
      And North's energy is air 3
      And North's scrolls are Hawk
      When North plays "summon Hawk in lane 1"
      And South plays "pass"
      Then North cannot play "summon Hawk in lane 2", by WYRD-6.2

    Scenario: A spell with a target needs its energy, after a rune too
      Given the cards:
        | name       | kind  | element | cost | effects                                              |
        | Dart       | spell | fire    | 2    | _ (do damage, target enemy-creature, amount 3)       |
        | Drain Rune | rune  |         |      | _ (do energy, target owner, element fire, amount -1) |
      And it is North's turn 3
      And North's energy is fire 2
      And North's scrolls are Dart
      And North's belt is Drain Rune
      And South's lanes are Wall
      Then North can play "cast Dart on enemy 1"
      When North plays "use Drain Rune"
      Then North cannot play "cast Dart on enemy 1", by WYRD-6.2

  @WYRD-6.3
  Rule: Neutral scrolls

    Scenario: Every part is paid
      Given it is North's turn 3
      And North's energy is fire 2, water 4, air 1
      And North's scrolls are Geyser
      When North plays "summon Geyser in lane 1"
      Then North's energy is either water 1, air 1 or fire 1, water 2, air 2, earth 1, death 1
      And North's lanes are Geyser

    Scenario Outline: Two parts cannot be paid from <energy>
      Given it is North's turn 3
      And North's energy is <energy>
      And North's scrolls are Geyser
      Then North cannot play "summon Geyser in lane 1", by WYRD-6.3
      And North can only play "pass"

      Examples:
        | energy                  |
        | fire 1, water 9         |
        | fire 9, water 2         |
        | air 9, earth 9, death 9 |

    Scenario: A cost in all five elements
      Given it is South's turn 4
      And South's energy is fire 2, water 3, air 4, earth 5, death 2
      And South's scrolls are Opal
      When South plays "summon Opal in lane 1"
      Then South's energy is either water 1, air 2, earth 3 or fire 1, water 2, air 3, earth 4, death 1

    Scenario Outline: Five parts cannot be paid from <energy>
      Given it is North's turn 3
      And North's energy is <energy>
      And North's scrolls are Opal
      Then North cannot play "summon Opal in lane 1", by WYRD-6.3

      Examples:
        | energy                                   |
        | fire 1, water 2, air 2, earth 2, death 2 |
        | fire 2, water 2, air 1, earth 2, death 2 |
        | fire 2, water 2, air 2, earth 2, death 1 |
        | fire 9, water 1, air 9, earth 9, death 9 |
        | fire 9, water 9, air 9, earth 1, death 9 |

    Scenario: A Neutral spell is paid in every part, and needs no other element
      Given the cards:
        | name  | kind  | element | costs                   | effects                                  |
        | Storm | spell | neutral | air 1, earth 2, death 3 | _ (do damage, target opponent, amount 3) |
      And it is South's turn 4
      And South's energy is air 1, earth 2, death 3
      And South's scrolls are Storm
      And North's health is 30
      When South plays "cast Storm"
      Then North's health is 27
      And South's energy is either empty or fire 1, water 1, air 1, earth 1, death 1

    Scenario Outline: A Neutral spell cannot be paid from <energy>
      Given the cards:
        | name  | kind  | element | costs                   | effects                                  |
        | Storm | spell | neutral | air 1, earth 2, death 3 | _ (do damage, target opponent, amount 3) |
      And it is South's turn 4
      And South's energy is <energy>
      And South's scrolls are Storm
      Then South cannot play "cast Storm", by WYRD-6.3

      Examples:
        | energy                   |
        | fire 9, earth 9, death 9 |
        | air 9, earth 1, death 9  |
        | air 9, earth 9, death 2  |
