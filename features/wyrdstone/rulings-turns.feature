@WYRD-R1 @WYRD-R2 @WYRD-R17
Feature: Wyrdstone: rulings on a turn's memory, and the highest element

  Background:
    Given the cards:
      | name | element | cost | attack | health | tags  |
      | Wall | earth   | 2    | 0      | 20     |       |
      | Rat  | death   | 1    | 1      | 3      | beast |
      | Boar | earth   | 3    | 2      | 9      | beast |
      | Ogre | fire    | 5    | 5      | 12     |       |
    And it is North's turn 3
    And North's health is 60
    And South's health is 60

  @WYRD-R39
  Rule: What has happened in a turn

    @WYRD-R25
    Scenario: A scroll counts as played from its own moment on
      Given the cards:
        | name  | kind  | element | effects                                                         |
        | Tally | spell | fire    | _ (do damage, target opponent, amount 4, count [of turn-plays]) |
      And North's scrolls are Tally
      When North plays "cast Tally"
      Then South's health is 56

    @WYRD-R25 @WYRD-R36
    Scenario: The deaths of this turn are counted and copied
      Given the cards:
        | name  | kind | effects                                                                                                               |
        | Dirge | rune | _ (do copy, target turn-deaths, filter [side own], to lane), _ (do damage, target opponent, count [of turn-arrivals]) |
      And North's belt is Dirge
      And North's turn plays are Wall
      And North's turn arrivals are Wall
      And North's turn deaths are Boar
      And South's turn deaths are Ogre
      When North plays "use Dirge"
      Then North's lanes are Boar
      And South's health is 58

    Scenario: A trigger with a limit happens only so often in a turn
      Given the cards:
        | name    | health | kind | effects                                                   |
        | Vulture | 9      |      | enemy-death (do heal, target owner, amount 2, per turn 1) |
        | Doom    |        | rune | _ (do destroy, target enemy-creatures)                    |
      And North's lanes are Vulture
      And North's belt is Doom
      And South's lanes are Rat, Boar
      When North plays "use Doom"
      Then North's health is 62

  @WYRD-R43
  Rule: The highest element

    @WYRD-R9
    Scenario: Of elements that tie, the first is the highest
      Given the cards:
        | name | kind | effects                                           |
        | Burn | rune | _ (do highest-energy, target opponent, amount -3) |
      And North's belt is Burn
      And South's energy is fire 2, water 7, earth 7
      When North plays "use Burn"
      Then South's energy is fire 2, water 4, earth 7

    @WYRD-R25
    Scenario: The highest element can be counted
      Given the cards:
        | name | kind | effects                                                                  |
        | Burn | rune | _ (do damage, target opponent, count [read highest-energy, of opponent]) |
      And North's belt is Burn
      And South's energy is fire 2, water 7
      When North plays "use Burn"
      Then South's health is 53
