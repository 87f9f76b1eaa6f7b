@WYRD-R1 @WYRD-R2 @WYRD-R17
Feature: Wyrdstone: rulings on filters that compare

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

  @WYRD-R26
  Rule: Bounds that are read, and plain cards

    Scenario: A stat can be compared with a number of the game
      Given the cards:
        | name  | kind | effects                                                                                                                                                                                                      |
        | Dread | rune | _ (do damage, target enemy-creatures, amount 1, filter [stat cost, less than [read death, of owner]]), _ (do damage, target enemy-creatures, amount 2, filter [stat cost, more than [read death, of owner]]) |
      And North's belt is Dread
      And North's energy is death 3
      And South's lanes are Wall, Boar, Ogre
      When North plays "use Dread"
      Then South's lanes are Wall (wounds 1), Boar, Ogre (wounds 2)

    Scenario: A creature with an effect is not plain
      Given the cards:
        | name  | health | kind | effects                                                            |
        | Medic | 3      |      | summon (do heal, target owner, amount 1)                           |
        | Hail  |        | rune | _ (do damage, target enemy-creatures, amount 1, filter [is plain]) |
      And North's belt is Hail
      And South's lanes are Medic, Boar
      When North plays "use Hail"
      Then South's lanes are Medic, Boar (wounds 1)
