@WYRD-R1 @WYRD-R2 @WYRD-R17
Feature: Wyrdstone: rulings on attachments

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

  @WYRD-R40
  Rule: Attachments

    Scenario: An attachment ends with its creature
      Given the cards:
        | name   | kind  | element | effects                                                                                   |
        | Locket | rune  |         | _ (do attach, target creature), detached (do damage, target opponent, amount 5, attached) |
        | Slay   | spell | fire    | _ (do destroy, target all-creatures, filter [stat attachments, at least 1])               |
      And North's belt is Locket
      And North's scrolls are Slay
      And North's lanes are Wall, Wall
      When North plays "use Locket on own 1"
      And North plays "cast Slay"
      Then South's health is 55
      And North's lanes are _, Wall

    Scenario: An attached effect acts on its creature's death
      Given the cards:
        | name  | kind  | element | effects                                                                                    |
        | Ember | rune  |         | _ (do attach, target own-creature), death (do summon, card Rat, target own-lane, attached) |
        | Slay  | spell | fire    | _ (do destroy, target own-creature)                                                        |
      And North's belt is Ember
      And North's scrolls are Slay
      And North's lanes are _, Wall
      When North plays "use Ember on own 2"
      And North plays "cast Slay on own 2"
      Then North's lanes are _, Rat

    @WYRD-R3
    Scenario: An effect on a mage acts as its giver's turn starts
      Given the cards:
        | name  | kind | effects                                                                                     |
        | Curse | rune | _ (do attach, target opponent), turn-start (do damage, target opponent, amount 4, attached) |
      And North's belt is Curse
      When North plays "use Curse"
      And North plays "pass"
      Then South's health is 60
      When South plays "pass"
      Then South's health is 56

    @WYRD-R31
    Scenario: A creature can shed each attachment as it comes
      Given the cards:
        | name   | health | kind | effects                                                                                   |
        | Iron   | 9      |      | equipped (do detach, target self)                                                         |
        | Locket |        | rune | _ (do attach, target creature), detached (do damage, target opponent, amount 5, attached) |
      And North's belt is Locket
      And North's lanes are Iron
      When North plays "use Locket on own 1"
      Then South's health is 55
