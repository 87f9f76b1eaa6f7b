@BOARD-R5 @BOARD-R11 @BOARD-R19 @BOARD-R20 @BOARD-R25 @BOARD-R26
Feature: Sharedboard: rulings on effects that meet

  Background:
    Given the cards:
      | name   | cost | attack | health | keywords |
      | Mouse  | 0    | 1      | 1      |          |
      | Hound  | 2    | 3      | 4      |          |
      | Wall   | 2    | 0      | 5      |          |
      | Ogre   | 5    | 5      | 6      |          |
      | Squire | 1    | 2      | 5      | shield   |
    And it is North's turn 3
    And North's deck is 3 x Mouse
    And South's deck is 3 x Mouse

  @BOARD-R29
  Rule: What is read of a being that has left

    @BOARD-R30
    Scenario: The neighbors of a destroyed being are those that stood beside it
      Given the cards:
        | name  | kind  | effects                                                                              |
        | Blast | spell | play (do destroy, target being), play (do damage, target chosen-neighbors, amount 2) |
      And North's hand is Blast
      And South's board is Hound, Mouse, Wall, Ogre
      When North plays "play Blast on enemy 2"
      Then South's board is Hound (damage 2), Wall (damage 2), Ogre

    Scenario Outline: The <stat> of a being that has been destroyed outright
      Given the cards:
        | name  | kind  | effects                                                                                            |
        | Blast | spell | play (do destroy, target being), play (do damage, target opponent, count [read <stat>, of chosen]) |
      And North's hand is Blast
      And South's board is Ogre (damage 2, attack_change 3)
      When North plays "play Blast on enemy 1"
      Then South's life is <life>

      Examples:
        | stat           | life |
        | attack         | 22   |
        | printed-attack | 25   |
        | health         | 26   |
        | wounds         | 28   |

    Scenario: A being that falls in a fight has as many wounds as it had health
      Given the cards:
        | name | health | effects                                                              |
        | Husk | 4      | destroyed (do damage, target opponent, count [read wounds, of self]) |
      And North's board is Ogre
      And South's board is Husk (damage 1)
      When North plays "attack 1 at 1"
      Then North's life is 26

    Scenario Outline: A destroyed being still passes the filter <filter> if it last did
      Given the cards:
        | name  | kind  | effects                                                                                                                              |
        | Blast | spell | play (do destroy, target being), play (do damage, target opponent, amount 1, if [read printed-attack, of chosen, filter [<filter>]]) |
      And North's hand is Blast
      And South's board is <being>
      When North plays "play Blast on enemy 1"
      Then South's life is <life>

      Examples:
        | filter        | being                | life |
        | is damaged    | Ogre (damage 1)      | 29   |
        | is damaged    | Ogre                 | 30   |
        | keyword guard | Ogre (granted guard) | 29   |
        | keyword guard | Ogre                 | 30   |

  @BOARD-R38 @BOARD-R34
  Rule: Changes of side that overlap, silence and setting a stat

    Background:
      Given the cards:
        | name   | kind  | effects                                  |
        | Borrow | spell | play (do control, target being, lasts 1) |
        | Lease  | spell | play (do control, target being, lasts 2) |
        | Hire   | spell | play (do control, target being, lasts 3) |
        | Claim  | spell | play (do control, target being)          |
      And South's board is Ogre

    Scenario: Two loans end together, and the being is its first controller's
      Given North's hand is Lease
      And South's hand is Borrow
      When North plays "play Lease on enemy 1"
      And North plays "end turn"
      And South plays "play Borrow on enemy 1"
      And South plays "end turn"
      Then North's board is empty
      And South's board has 1 of Ogre

    Scenario: The later loan ends first, and the earlier one holds again until it ends
      Given North's hand is Hire
      And South's hand is Borrow
      When North plays "play Hire on enemy 1"
      And North plays "end turn"
      And South plays "play Borrow on enemy 1"
      And South plays "end turn"
      Then North's board has 1 of Ogre
      When North plays "end turn"
      Then South's board has 1 of Ogre

    Scenario: The earlier loan ends first, and the later one holds until it ends
      Given North's hand is Borrow, Lease
      When North plays "play Borrow on enemy 1"
      And North plays "play Lease on own 1"
      And North plays "end turn"
      Then North's board has 1 of Ogre
      When South plays "end turn"
      Then South's board has 1 of Ogre

    Scenario: A loan outlasts the one that it has undone
      Given North's hand is Lease
      And South's hand is Hire
      When North plays "play Lease on enemy 1"
      And North plays "end turn"
      And South plays "play Hire on enemy 1"
      And South plays "end turn"
      Then South's board has 1 of Ogre
      When North plays "end turn"
      And South plays "end turn"
      Then South's board has 1 of Ogre

    Scenario: A loan of one's own being changes nothing when it ends
      Given North's hand is Borrow
      And North's board is Hound
      When North plays "play Borrow on own 1"
      And North plays "end turn"
      Then North's board is Hound

    Scenario: A borrowed being is claimed for good, and another loan still ends
      Given North's hand is 2 x Borrow, Claim
      And South's board is Ogre, Wall
      When North plays "play Borrow on enemy 1"
      And North plays "play Borrow on enemy 1"
      And North plays "play Claim on own 1"
      And North plays "end turn"
      Then North's board has 1 of Ogre
      And South's board has 1 of Wall

    Scenario: Silence lifts a penalty, and leaves no damage
      Given the cards:
        | name | kind  | effects                         |
        | Hush | spell | play (do silence, target being) |
      And North's hand is Hush
      And South's board is Ogre (health_change -3)
      When North plays "play Hush on enemy 1"
      Then South's board is Ogre (silenced)

    Scenario Outline: Attack is set for <first> turns and then for <second>
      Given the cards:
        | name   | kind  | effects                                                      |
        | Shrink | spell | play (do set-attack, target being, amount 1, lasts <first>)  |
        | Grow   | spell | play (do set-attack, target being, amount 9, lasts <second>) |
      And North's hand is Shrink, Grow
      When North plays "play Shrink on enemy 1"
      And North plays "play Grow on enemy 1"
      And North plays "end turn"
      And South plays "attack 1 directly"
      Then North's life is <life>

      Examples:
        | first | second | life |
        | 1     | 2      | 21   |
        | 2     | 1      | 29   |
        | 1     | 1      | 25   |

    @BOARD-R28
    Scenario Outline: A timed boost ends after <deed> has set a stat for good
      Given the cards:
        | name | kind  | effects                                                         |
        | Rage | spell | play (do boost, target all-beings, attack 2, health 2, lasts 1) |
        | Fix  | spell | play (do <deed>, target being, amount 3)                        |
      And North's hand is Rage, Fix
      And South's board is Ogre, Wall
      When North plays "play Rage"
      And North plays "play Fix on enemy 1"
      And North plays "end turn"
      Then South's board is Ogre (<change>), Wall

      Examples:
        | deed       | change           |
        | set-attack | attack_change -2 |
        | set-health | health_change -3 |

    @BOARD-R32
    Scenario: A swap is told with what a passive ability adds
      Given the cards:
        | name | kind  | health | effects                                                     |
        | Flag |       | 1      | passive (do boost, target other-beings, attack 1, health 1) |
        | Flip | spell |        | play (do swap, target being)                                |
      And North's hand is Flip
      And North's board is Hound, Flag
      When North plays "play Flip on own 1"
      Then the log says "becomes 6/5"

  @BOARD-R36 @BOARD-R34
  Rule: A keyword that is granted again

    Scenario: A Shield for a time follows one that has been spent
      Given the cards:
        | name  | kind  | effects                                                |
        | Prick | spell | play (do damage, target being, amount 1)               |
        | Aegis | spell | play (do grant, target being, keyword shield, lasts 2) |
      And North's hand is 3 x Prick, Aegis
      And North's board is Squire
      When North plays "play Prick on own 1"
      And North plays "play Aegis on own 1"
      And North plays "play Prick on own 1"
      And North plays "play Prick on own 1"
      Then North's board is Squire (damage 1, unshielded)

    Scenario: A Shield for a time ends unused, and the spent one does not come back
      Given the cards:
        | name  | kind  | effects                                                |
        | Aegis | spell | play (do grant, target being, keyword shield, lasts 1) |
      And North's hand is Aegis
      And North's board is Squire (unshielded)
      And South's board is Mouse
      When North plays "play Aegis on own 1"
      And North plays "end turn"
      And South plays "attack 1 at 1"
      Then North's board is Squire (damage 1, unshielded)

    @BOARD-R14
    Scenario Outline: Burrow is granted <how> to a being that has attacked
      Given the cards:
        | name | kind  | effects                                                   |
        | Hide | spell | play (do grant, target own-beings, keyword burrow<lasts>) |
      And North's hand is Hide
      And North's board is Hound
      And South's board is Mouse
      When North plays "attack 1 directly"
      And North plays "play Hide"
      And North plays "end turn"
      Then South cannot play "attack 1 at 1", by BOARD-R14

      Examples:
        | how        | lasts     |
        | for good   |           |
        | for a time | , lasts 2 |

    @BOARD-R14
    Scenario: A being that has burrowed anew surfaces by its next attack
      Given North's board is Hound (granted burrow, submerged)
      And South's board is Mouse
      When North plays "attack 1 directly"
      And North plays "end turn"
      Then South can play "attack 1 at 1"

  @BOARD-R30 @BOARD-R39
  Rule: The first of a pile

    Scenario Outline: The first of the Afterlife <afterlife> is its oldest
      Given the cards:
        | name  | kind  | effects                                                  |
        | Raise | spell | play (do deploy, target own-afterlife, filter [limit 1]) |
      And North's hand is Raise
      And North's afterlife is <afterlife>
      When North plays "play Raise"
      Then North's board is <being> (fever)

      Examples:
        | afterlife   | being |
        | Hound, Wall | Hound |
        | Wall, Hound | Wall  |

  @BOARD-R29 @BOARD-R30
  Rule: What is read of the players

    Scenario Outline: A player with <life> life, and whether they count as damaged
      Given the cards:
        | name | kind  | effects                                                      |
        | Blow | spell | play (do damage, target both, amount 1, filter [is damaged]) |
      And North's hand is Blow
      And North's life is 30
      And South's life is <life>
      When North plays "play Blow"
      Then South's life is <after>
      And North's life is 30

      Examples:
        | life | after |
        | 30   | 30    |
        | 29   | 28    |

    Scenario: The player who waits has played no card in this turn
      Given the cards:
        | name | kind  | effects                                                                     |
        | Blow | spell | play (do damage, target opponent, count [read played, of opponent, plus 1]) |
      And North's hand is Mouse, Blow
      When North plays "play Mouse"
      And North plays "play Blow"
      Then South's life is 29

  @BOARD-R32 @BOARD-R30
  Rule: Passive effects beside others

    Scenario: Health that is given to the damaged does not save a being that is destroyed
      Given the cards:
        | name  | kind  | health | effects                                                                |
        | Medic |       | 3      | passive (do boost, target other-beings, health 2, filter [is damaged]) |
        | Blast | spell |        | play (do destroy, target being)                                        |
      And North's hand is Blast
      And South's board is Medic, Ogre
      When North plays "play Blast on enemy 2"
      Then South's board is Medic

    @BOARD-R12
    Scenario: A passive change of attack does not see a keyword that a passive effect gives
      Given the cards:
        | name    | health | effects                                                                   |
        | Smith   | 3      | passive (do grant, target other-beings, keyword guard)                    |
        | Drummer | 3      | passive (do boost, target other-beings, attack 2, filter [keyword guard]) |
      And North's board is Hound, Smith
      And North's hand is Drummer
      When North plays "play Drummer"
      And North plays "attack 1 directly"
      Then South's life is 27

  @BOARD-R38
  Rule: A being that has changed sides, or is silenced

    @BOARD-R18
    Scenario: A borrowed being is returned to its owner's hand
      Given the cards:
        | name | kind  | effects                        |
        | Gust | spell | play (do return, target being) |
      And North's hand is Gust
      And North's board is Hound (borrowed)
      When North plays "play Gust on own 1"
      Then South's hand is Hound
      And North's hand is empty

    @BOARD-R10 @BOARD-R18 @BOARD-R34
    Scenario: One that cannot go back is destroyed, though a loss of health ends with the same turn
      Given the cards:
        | name  | kind  | effects                                                                                     |
        | Charm | spell | play (do control, target being, lasts 1), play (do boost, target being, health -2, lasts 1) |
        | Crowd | spell | play (do summon, target opponent, card Mouse, amount 20)                                    |
      And North's hand is Charm, Crowd
      And South's board is Ogre
      When North plays "play Charm on enemy 1"
      And North plays "play Crowd"
      And North plays "end turn"
      Then North's board is empty
      And South's afterlife is Ogre

    Scenario: Silence adds no damage to a being that had more health left than is printed
      Given the cards:
        | name | kind  | effects                         |
        | Hush | spell | play (do silence, target being) |
      And North's hand is Hush
      And South's board is Hound (health change 3, damage 1)
      When North plays "play Hush on enemy 1"
      Then South's board is Hound (silenced)

  @BOARD-R30 @BOARD-R39
  Rule: Copies in a deck

    Scenario: The top card is discarded, and not its copy below
      Given the cards:
        | name | kind  | effects                                                |
        | Mill | spell | play (do discard, target enemy-deck, filter [limit 1]) |
      And North's hand is Mill
      And South's deck is Hound, Wall, Hound
      When North plays "play Mill"
      Then South's deck is Wall, Hound
