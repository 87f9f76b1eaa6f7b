Feature: Wyrdstone: rulings on changing form

  Background:
    Given North's health is 60
    And South's health is 60

  @WYRD-R16
  Rule: Changing form

    Background:
      Given the sample cards "Werewolf, Wolf"
      And the cards:
        | name       | kind |
        | Night Rune | rune |
      And the effects:
        | card       | do     | target | element | amount |
        | Night Rune | energy | owner  | death   | 1      |

    @WYRD-R2 @WYRD-R3 @WYRD-R5 @WYRD-R8 @WYRD-R9
    Scenario Outline: A Werewolf summoned from <before> Death energy
      Given it is North's turn 3
      And North's energy is death <before>
      And North's scrolls are Werewolf
      When North plays "summon Werewolf in lane 2"
      Then North's lanes are _, <creature>
      And North's death energy is <after>
      And South's health is <health>
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed

      Examples:
        | before | after | creature | health |
        | 6      | 3     | Werewolf | 57     |
        | 8      | 5     | Werewolf | 57     |
        | 9      | 6     | Wolf     | 54     |

    @WYRD-R17
    Scenario: A Werewolf that an effect summons is checked too
      Given the cards:
        | name      | kind | effects                                         |
        | Moon Rune | rune | _ (do summon, target empty-lane, card Werewolf) |
      And it is North's turn 3
      And North's energy is death 6
      And North's belt is Moon Rune
      When North plays "use Moon Rune"
      Then North's lanes are Wolf (arrived)
      And North's belt is empty
      And nothing else changed

    @WYRD-R12 @WYRD-R17
    Scenario: The Wolf keeps lane, wounds and effects
      Given it is North's turn 3
      And North's energy is death 5
      And North's belt is Night Rune
      And North's lanes are _, Werewolf (wounds 4, attack change 1, effects [stun (turns 1), poison (amount 1, turns 2)])
      When North plays "use Night Rune"
      Then North's lanes are _, Wolf (not arrived, wounds 4, attack change 1, effects [stun (turns 1), poison (amount 1, turns 2)])
      And North's death energy is 6
      And North's belt is empty
      And nothing else changed

    @WYRD-R9 @WYRD-R17
    Scenario: The Wolf does not change back
      Given the cards:
        | name      | kind |
        | Void Rune | rune |
      And the effects:
        | card      | do     | target | amount |
        | Void Rune | energy | both   | -2     |
      And it is North's turn 3
      And North's energy is death 6
      And North's belt is Void Rune
      And North's lanes are Wolf
      When North plays "use Void Rune"
      Then North's death energy is 4
      And North's belt is empty
      And nothing else changed

    @WYRD-R17
    Scenario: A change is neither a death nor a summon
      Given the cards:
        | name    | element | cost | attack | health | effects                                                                                                         |
        | Mourner |         |      | 0      | 3      |                                                                                                                 |
        | Ghoul   |         |      | 0      | 3      |                                                                                                                 |
        | Herald  | fire    | 2    | 0      | 5      |                                                                                                                 |
        | Shifter |         |      | 0      | 9      | energy-gain (watch death, do transform, target self, card Herald), death (do damage, target opponent, amount 2) |
      And the effects:
        | card    | when        | do     | target   | amount |
        | Mourner | ally-death  | heal   | owner    | 2      |
        | Ghoul   | enemy-death | heal   | owner    | 3      |
        | Herald  | summon      | damage | opponent | 4      |
      And it is North's turn 3
      And North's belt is Night Rune
      And North's lanes are Shifter, Mourner
      And South's lanes are Ghoul
      When North plays "use Night Rune"
      Then North's lanes are Herald, Mourner
      And North's death energy is 1
      And North's belt is empty
      And nothing else changed

    @WYRD-R6 @WYRD-R17
    Scenario Outline: <wounds> wounds and a new form with 3 health
      Given the cards:
        | name     | attack | health | effects                                                         |
        | Bomb     | 0      | 3      |                                                                 |
        | Shrinker | 0      | 9      | energy-gain (watch death, do transform, target self, card Bomb) |
      And the effects:
        | card | when  | do     | target   | amount |
        | Bomb | death | damage | opponent | 2      |
      And it is North's turn 3
      And North's belt is Night Rune
      And North's lanes are Shrinker (wounds <wounds>)
      When North plays "use Night Rune"
      Then North's lanes are <after>
      And South's health is <health>
      And North's death energy is 1
      And North's belt is empty
      And nothing else changed

      Examples:
        | wounds | after           | health |
        | 2      | Bomb (wounds 2) | 60     |
        | 3      | empty           | 58     |

    @WYRD-R3 @WYRD-R4 @WYRD-R8 @WYRD-R21
    Scenario: A chosen creature is still the target in its new form
      Given the cards:
        | name | kind  |
        | Howl | spell |
      And the effects:
        | card | do         | target       | element | amount |
        | Howl | energy     | owner        | death   | 1      |
        | Howl | strengthen | own-creature |         | 2      |
      And it is North's turn 3
      And North's energy is death 5
      And North's scrolls are Howl
      And North's lanes are Werewolf
      When North plays "cast Howl on own 1"
      Then North's lanes are Wolf (attack change 2)
      And North's death energy is 6
      And South's health is 52
      And it is South's turn 4
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed
