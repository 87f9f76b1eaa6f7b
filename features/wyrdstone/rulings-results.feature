@WYRD-R1 @WYRD-R2 @WYRD-R17
Feature: Wyrdstone: rulings on what an effect has achieved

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

  @WYRD-R37
  Rule: What an effect has achieved

    Scenario: Health that a creature did not have is not lost
      Given the cards:
        | name | kind | effects                                                                                                 |
        | Sap  | rune | _ (do damage, target enemy-creatures, amount 20), _ (do damage, target opponent, count [read achieved]) |
      And North's belt is Sap
      And South's lanes are Boar
      When North plays "use Sap"
      Then South's health is 51

    @WYRD-R31
    Scenario: A trigger on a hit reads the health that was really lost
      Given the cards:
        | name   | health | kind | effects                                                     |
        | Mirror | 4      |      | damaged (do damage, target opponent, count [read achieved]) |
        | Bolt   |        | rune | _ (do damage, target enemy-creature, amount 9)              |
      And North's belt is Bolt
      And South's lanes are Mirror
      When North plays "use Bolt on enemy 1"
      Then North's health is 56

    @WYRD-R13
    Scenario: Those that die and those that survive are counted apart
      Given the cards:
        | name  | kind | effects                                                                                                                                                                         |
        | Storm | rune | _ (do damage, target enemy-creatures, amount 12), _ (do damage, target opponent, amount 3, count [of affected]), _ (do energy, target owner, element fire, count [read killed]) |
      And North's belt is Storm
      And South's lanes are Rat, Wall, Ogre
      When North plays "use Storm"
      Then South's health is 57
      And North's fire energy is 2

    @WYRD-R26
    Scenario: A choice by a filter serves the next effect
      Given the cards:
        | name | kind | effects                                                                                                                   |
        | Cull | rune | _ (do choose, target all-creatures, filter [highest attack]), _ (do destroy, target all-creatures, filter [not affected]) |
      And North's belt is Cull
      And North's lanes are Rat
      And South's lanes are Wall, Ogre
      When North plays "use Cull"
      Then North's lanes are empty
      And South's lanes are _, Ogre
