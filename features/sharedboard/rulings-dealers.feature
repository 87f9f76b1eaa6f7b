@BOARD-R19 @BOARD-R20 @BOARD-R25
Feature: Sharedboard: rulings on who deals and who chooses

  Background:
    Given the cards:
      | name  | kind | cost | attack | health | tags  |
      | Mouse |      | 0    | 1      | 1      |       |
      | Hound |      | 2    | 3      | 4      | beast |
      | Wall  |      | 2    | 0      | 5      |       |
      | Ogre  |      | 5    | 5      | 6      |       |
      | Totem | aura | 1    |        |        |       |
    And it is North's turn 3

  @BOARD-R46
  Rule: Damage by its dealer, and wards

    @BOARD-R33
    Scenario: Only the damage of the enemy's cards is taken over
      Given the cards:
        | name    | health | kind  | effects                                              |
        | Bulwark | 9      |       | passive (do redirect, target owner, by [side enemy]) |
        | Blast   |        | spell | play (do damage, target both, amount 2)              |
      And North's board is Bulwark
      And South's board is Bulwark
      And North's hand is Blast
      When North plays "play Blast"
      Then North's life is 28
      And South's life is 30
      And South's board is Bulwark (damage 2)

    @BOARD-R26
    Scenario: A ward can be against spells alone
      Given the cards:
        | name   | health | kind  | effects                                         |
        | Shade  | 2      |       | passive (do ward, target self, by [kind spell]) |
        | Slay   |        | spell | play (do destroy, target being)                 |
        | Sniper | 1      |       | play (do damage, target being, amount 1)        |
      And South's board is Shade, Hound
      And North's hand is Slay, Sniper
      Then North cannot play "play Slay on enemy 1", by BOARD-R26
      And North can play "play Sniper on enemy 1"

    @BOARD-R29
    Scenario: A choice can serve later effects without doing anything itself
      Given the cards:
        | name | kind  | effects                                                                                           |
        | Envy | spell | play (do choose, target being), play (do damage, target opponent, count [read attack, of chosen]) |
      And South's board is Ogre
      And North's hand is Envy
      When North plays "play Envy on enemy 1"
      Then South's life is 25
      And South's board is Ogre

  @BOARD-R46
  Rule: A loss is no hit

    @BOARD-R33
    Scenario: Life that is lost is not prevented
      Given the cards:
        | name  | health | kind  | effects                                |
        | Aegis | 1      |       | passive (do prevent, target owner)     |
        | Pact  |        | spell | play (do lose, target owner, amount 4) |
      And North's board is Aegis
      And North's hand is Pact
      When North plays "play Pact"
      Then North's life is 26
