Feature: Wyrdstone: probes of hidden cards, zones, results, strikes, turns and attachments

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

    @probe:shown-is-seen
    Scenario: A scroll that is shown counts as seen
      Given the cards:
        | name | kind | effects                      |
        | Eye  | rune | _ (do show, target opponent) |
      And North's belt is Eye
      And South's scrolls are Boar, Ogre
      When North plays "use Eye"
      Then South's played is Boar, Ogre

  @WYRD-R36
  Rule: Removing and copying creatures

    @probe:not-a-death
    Scenario: A creature that is removed does not die
      Given the cards:
        | name | kind | health | effects                                      |
        | Void | rune |        | _ (do move, target enemy-creature, to gone)  |
        | Bomb |      | 1      | death (do damage, target opponent, amount 5) |
      And North's belt is Void
      And South's lanes are Bomb
      When North plays "use Void on enemy 1"
      Then North's health is 60

  @WYRD-R42
  Rule: Lanes that a choice or a subject gives

    @probe:needs-a-creature
    Scenario: A creature that replaces another needs one to replace
      Given the cards:
        | name    | element | health | effects                                   |
        | Usurper | fire    | 20     | replace (do destroy, target own-creature) |
      And North's scrolls are Usurper
      And North's lanes are Boar
      Then North cannot play "summon Usurper in lane 2", by WYRD-R42

  @WYRD-R37
  Rule: What an effect has achieved

    @probe:really-lost
    Scenario: Health that a creature did not have is not lost
      Given the cards:
        | name | kind | effects                                                                                                 |
        | Sap  | rune | _ (do damage, target enemy-creatures, amount 20), _ (do damage, target opponent, count [read achieved]) |
      And North's belt is Sap
      And South's lanes are Boar
      When North plays "use Sap"
      Then South's health is 51

  @WYRD-R38
  Rule: A strike as an effect, and its aim

    @probe:no-attack
    Scenario: A stun does not stop a strike by an effect
      Given the cards:
        | name | kind | effects                            |
        | Urge | rune | _ (do strike, target own-creature) |
      And North's belt is Urge
      And North's lanes are Ogre (effects [stun (turns 1)])
      When North plays "use Urge on own 1"
      Then South's health is 55

  @WYRD-R39
  Rule: What has happened in a turn

    @probe:counts-itself
    Scenario: A scroll counts as played from its own moment on
      Given the cards:
        | name  | kind  | element | effects                                                         |
        | Tally | spell | fire    | _ (do damage, target opponent, amount 4, count [of turn-plays]) |
      And North's scrolls are Tally
      When North plays "cast Tally"
      Then South's health is 56

  @WYRD-R43
  Rule: The highest element

    @probe:first-of-a-tie
    Scenario: Of elements that tie, the first is the highest
      Given the cards:
        | name | kind | effects                                           |
        | Burn | rune | _ (do highest-energy, target opponent, amount -3) |
      And North's belt is Burn
      And South's energy is fire 2, water 7, earth 7
      When North plays "use Burn"
      Then South's energy is fire 2, water 4, earth 7

  @WYRD-R40
  Rule: Attachments

    @probe:ends-by-death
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

  @WYRD-R41
  Rule: Damage by its dealer, and wards

    @probe:by-side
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
