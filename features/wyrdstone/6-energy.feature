Feature: Wyrdstone: energy

  Background:
    Given the cards:
      | name   | element | cost | costs           | attack | health |
      | Wall   | earth   | 2    |                 | 0      | 20     |
      | Rat    | death   | 1    |                 | 1      | 3      |
      | Hawk   | air     | 3    |                 | 4      | 7      |
      | Geyser | neutral |      | fire 2, water 3 | 0      | 9      |
      | Opal   | neutral | 2    |                 | 0      | 9      |

  @WYRD-6.1
  Rule: Five counters

    Scenario Outline: A scroll of <element> takes only that element
      Given the cards:
        | name  | element   | cost | attack | health |
        | Totem | <element> | 3    | 0      | 5      |
      And it is North's turn 3
      And North's energy is fire 5, water 5, air 5, earth 5, death 5
      And North's scrolls are Totem
      When North plays "summon Totem in lane 1"
      Then North's energy is <left>

      Examples:
        | element | left                                     |
        | fire    | fire 2, water 5, air 5, earth 5, death 5 |
        | water   | fire 5, water 2, air 5, earth 5, death 5 |
        | air     | fire 5, water 5, air 2, earth 5, death 5 |
        | earth   | fire 5, water 5, air 5, earth 2, death 5 |
        | death   | fire 5, water 5, air 5, earth 5, death 2 |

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

  @WYRD-6.2
  Rule: Paying

    Scenario Outline: A cost of 2 is paid from <energy>
      Given it is South's turn 4
      And South's energy is earth <energy>
      And South's scrolls are Wall
      When South plays "summon Wall in lane 3"
      Then South's earth energy is <left>
      And South's lanes are _, _, Wall

      Examples:
        | energy | left |
        | 2      | 0    |
        | 3      | 1    |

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
      And North's energy is empty

  @WYRD-6.3
  Rule: Neutral scrolls

    Scenario: Every part is paid
      Given it is North's turn 3
      And North's energy is fire 2, water 4, air 1
      And North's scrolls are Geyser
      When North plays "summon Geyser in lane 1"
      Then North's energy is water 1, air 1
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
      Then South's energy is water 1, air 2, earth 3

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
        | Fire Rune | energy | owner  | fire    | 2      |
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

    Scenario: A payment triggers a loss and no gain
      Given the cards:
        | name | kind  | element | cost |
        | Dart | spell | fire    | 2    |
      And the effects:
        | card | do     | target         | amount |
        | Dart | damage | enemy-creature | 3      |
      And it is North's turn 3
      And North's energy is fire 2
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

    Scenario: A trigger interrupts the stages of a death
      Given the cards:
        | name   | kind  | attack | health |
        | Cinder |       | 0      | 3      |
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

    @WYRD-R3 @WYRD-R16
    Scenario: An instant above 5 is enough
      Given the cards:
        | name    | kind  | element | cost |
        | Eclipse | spell | air     | 0    |
      And the effects:
        | card    | do     | target | element | amount |
        | Eclipse | energy | owner  | death   | 1      |
        | Eclipse | energy | owner  | death   | -1     |
      And it is North's turn 3
      And North's energy is death 5
      And North's scrolls are Eclipse
      And North's lanes are Werewolf
      When North plays "cast Eclipse"
      Then North's lanes are Wolf
      And South's health is 54
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

    @WYRD-R3 @WYRD-R15 @WYRD-R16
    Scenario: It changes between two strikes, and strikes as a Wolf
      Given the cards:
        | name    | kind  |
        | Reaping | skill |
      And the effects:
        | card    | when        | do     | target | element | amount |
        | Reaping | enemy-death | energy | owner  | death   | 1      |
      And it is North's turn 3
      And North's energy is death 5
      And North's skills are Reaping
      And North's lanes are Hawk, Werewolf
      And South's lanes are Rat
      When North plays "pass"
      Then North's lanes are Hawk, Wolf
      And North's death energy is 6
      And South's lanes are empty
      And South's health is 54
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed
