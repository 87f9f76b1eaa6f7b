@WYRD-R1 @WYRD-R2 @WYRD-R17
Feature: Wyrdstone: rulings on hidden scrolls, zones and places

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

  @WYRD-R35
  Rule: Showing scrolls

    @WYRD-R19
    Scenario: A scroll that is shown counts as seen
      Given the cards:
        | name | kind | effects                      |
        | Eye  | rune | _ (do show, target opponent) |
      And North's belt is Eye
      And South's scrolls are Boar, Ogre
      When North plays "use Eye"
      Then South's played is Boar, Ogre
      And North sees Boar, Ogre

    @WYRD-R27
    Scenario: Chance picks among the scrolls that are still hidden
      Given the cards:
        | name | kind | effects                                |
        | Eye  | rune | _ (do show, target opponent, amount 1) |
      And North's belt is Eye
      And South's scrolls are Boar, Ogre, Rat
      And South's played is Rat
      When North plays "use Eye"
      Then South's played has 2 cards

  @WYRD-R36
  Rule: Removing and copying creatures

    Scenario: A creature that is removed does not die
      Given the cards:
        | name | kind | health | effects                                      |
        | Void | rune |        | _ (do move, target enemy-creature, to gone)  |
        | Bomb |      | 1      | death (do damage, target opponent, amount 5) |
      And North's belt is Void
      And South's lanes are Bomb
      When North plays "use Void on enemy 1"
      Then North's health is 60
      And South's lanes are empty

    Scenario: A copy arrives as printed, in the leftmost empty lane
      Given the cards:
        | name   | kind | effects                                     |
        | Mirror | rune | _ (do copy, target enemy-creature, to lane) |
      And North's belt is Mirror
      And North's lanes are Wall, _, Wall
      And South's lanes are Boar (wounds 4)
      When North plays "use Mirror on enemy 1"
      Then North's lanes are Wall, Boar, Wall
      And South's lanes are Boar (wounds 4)

    Scenario: A creature that is moved to a lane arrives anew
      Given the cards:
        | name  | kind | effects                                                |
        | Charm | rune | _ (do move, target enemy-creature, to lane, whose own) |
      And North's belt is Charm
      And South's lanes are _, Boar (wounds 4)
      When North plays "use Charm on enemy 2"
      Then North's lanes are Boar
      And South's lanes are empty

  @WYRD-R42
  Rule: Lanes that a choice or a subject gives

    Scenario: A creature that replaces another needs one to replace
      Given the cards:
        | name    | element | health | effects                                   |
        | Usurper | fire    | 20     | replace (do destroy, target own-creature) |
      And North's scrolls are Usurper
      And North's lanes are Boar
      Then North cannot play "summon Usurper in lane 2", by WYRD-R42

    @WYRD-R5 @WYRD-R13
    Scenario: The creature that is replaced dies first
      Given the cards:
        | name    | element | health | effects                                                       |
        | Usurper | fire    | 20     | replace (do destroy, target own-creature, filter [name Bomb]) |
        | Bomb    |         | 1      | death (do damage, target opponent, amount 5)                  |
      And North's scrolls are Usurper
      And North's lanes are Wall, Bomb
      Then North cannot play "summon Usurper in lane 1", by WYRD-R42
      When North plays "summon Usurper in lane 2"
      Then North's lanes are Wall, Usurper
      And South's health is 55

    @WYRD-R21
    Scenario: A lane is still known once its creature has died
      Given the cards:
        | name  | kind | effects                                                                                                                         |
        | Blast | rune | _ (do destroy, target own-creature), _ (do damage, target chosen-facing, amount 8), _ (do summon, card Rat, target chosen-lane) |
      And North's belt is Blast
      And North's lanes are _, Boar
      And South's lanes are Wall, Ogre
      When North plays "use Blast on own 2"
      Then South's lanes are Wall, Ogre (wounds 8)
      And North's lanes are _, Rat

    Scenario: A trigger finds the lane of its subject, and those beside it
      Given the cards:
        | name  | health | kind | effects                                                                                                             |
        | Crypt | 9      |      | enemy-death (do summon, card Rat, target subject-lane), enemy-death (do damage, target subject-neighbors, amount 2) |
        | Slay  |        | rune | _ (do destroy, target enemy-creature)                                                                               |
      And North's belt is Slay
      And North's lanes are Crypt
      And South's lanes are Wall, Boar, _, Wall
      When North plays "use Slay on enemy 2"
      Then South's lanes are Wall (wounds 2), Rat, _, Wall
