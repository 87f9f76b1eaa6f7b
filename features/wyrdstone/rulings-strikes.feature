@WYRD-R1 @WYRD-R2 @WYRD-R17
Feature: Wyrdstone: rulings on strikes by an effect, and their aim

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

  @WYRD-R38
  Rule: A strike as an effect, and its aim

    @WYRD-R12
    Scenario: A stun does not stop a strike by an effect
      Given the cards:
        | name | kind | effects                            |
        | Urge | rune | _ (do strike, target own-creature) |
      And North's belt is Urge
      And North's lanes are Ogre (effects [stun (turns 1)])
      When North plays "use Urge on own 1"
      Then South's health is 55

    @WYRD-R26
    Scenario: The two strongest enemies strike their own mage
      Given the cards:
        | name   | kind | effects                                                                              |
        | Trance | rune | _ (do strike, target enemy-creatures, filter [highest attack, limit 2], at opponent) |
      And North's belt is Trance
      And South's lanes are Rat, Ogre, Boar
      When North plays "use Trance"
      Then South's health is 53

    @WYRD-R6 @WYRD-R4
    Scenario: An aimed strike hits the mage and every creature once
      Given the cards:
        | name  | attack | health | effects                                   |
        | Cloud | 4      | 9      | passive (do aim, target self, at enemies) |
      And North's lanes are Cloud
      And South's lanes are Wall, Rat, Boar
      When North plays "pass"
      Then South's lanes are Wall (wounds 4), _, Boar (wounds 4)
      And South's health is 56

    @WYRD-R6 @WYRD-R4
    Scenario: A creature can be aimed at itself
      Given the cards:
        | name  | health | kind | effects                                  |
        | Thief | 30     |      | passive (do aim, target facing, at each) |
        | Balm  |        | rune | _ (do heal, target allies, amount 1)     |
      And North's lanes are Ogre
      And North's belt is Balm
      And South's lanes are Thief
      When North plays "use Balm"
      And North plays "pass"
      Then North's lanes are Ogre (wounds 5)
      And South's lanes are Thief
      And North's health is 61
