@WYRD-R1 @WYRD-R2 @WYRD-R17
Feature: Wyrdstone: rulings on who deals and who chooses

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

  @WYRD-R41
  Rule: Damage by its dealer, and wards

    @WYRD-R29
    Scenario: Only the damage of the enemy's cards is taken over
      Given the cards:
        | name  | health | kind | effects                                              |
        | Oak   | 30     |      | passive (do redirect, target owner, by [side enemy]) |
        | Blast |        | rune | _ (do damage, target both, amount 5)                 |
      And North's lanes are Oak
      And South's lanes are Oak
      And North's belt is Blast
      When North plays "use Blast"
      Then North's health is 55
      And South's health is 60
      And South's lanes are Oak (wounds 5)

    @WYRD-R19
    Scenario: A warded creature cannot be chosen
      Given the cards:
        | name  | health | kind | effects                         |
        | Shade | 2      |      | passive (do ward, target self)  |
        | Slay  |        | rune | _ (do destroy, target creature) |
      And South's lanes are Shade, Boar
      And North's belt is Slay
      Then North cannot play "use Slay on enemy 1", by WYRD-R19
      And North can play "use Slay on enemy 2"

  @WYRD-R41
  Rule: A loss is no hit

    @WYRD-R29
    Scenario: Health that is lost is not prevented
      Given the cards:
        | name  | health | kind | effects                             |
        | Aegis | 9      |      | passive (do prevent, target owner)  |
        | Pact  |        | rune | _ (do lose, target owner, amount 4) |
      And North's lanes are Aegis
      And North's belt is Pact
      When North plays "use Pact"
      Then North's health is 56
