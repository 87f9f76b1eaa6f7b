@BOARD-R5 @BOARD-R11 @BOARD-R19 @BOARD-R20 @BOARD-R25 @BOARD-R26
Feature: Sharedboard: rulings on what an effect reaches, and what it leaves alone

  Background:
    Given the cards:
      | name   | cost | attack | health | keywords |
      | Mouse  | 0    | 1      | 1      |          |
      | Hound  | 0    | 3      | 4      |          |
      | Wall   | 0    | 0      | 5      |          |
      | Ogre   | 0    | 5      | 6      |          |
      | Squire | 0    | 2      | 5      | shield   |
    And the cards:
      | name  | kind  | effects                                  |
      | Prick | spell | play (do damage, target being, amount 1) |
      | Slay  | spell | play (do destroy, target being)          |
    And it is North's turn 3
    And North's deck is 3 x Mouse
    And South's deck is 3 x Mouse

  @BOARD-R29 @BOARD-R30
  Rule: Counts at their edges

    Scenario Outline: A count below 0 is divided before it is raised: <rounding>
      Given the cards:
        | name | kind  | effects                                                                                                        |
        | Bolt | spell | play (do damage, target opponent, count [of own-beings, less [of enemy-beings], divide 2, plus 5, <rounding>]) |
      And North's hand is Bolt
      And South's board is 3 x Wall
      When North plays "play Bolt"
      Then South's life is <life>

      Examples:
        | rounding     | life |
        | not round up | 27   |
        | round up     | 26   |

    Scenario: What is taken off a count can be each target's own
      Given the cards:
        | name | kind  | effects                                                                                                                                                          |
        | Bolt | spell | play (do damage, target enemy-beings, count [read attack, of own-beings, less [read attack, of each]]), play (do damage, target opponent, count [read affected]) |
      And North's hand is Bolt
      And North's board is Ogre
      And South's board is Hound, Mouse (health change 8)
      When North plays "play Bolt"
      Then South's board is Hound (damage 2), Mouse (health change 8, damage 4)
      And South's life is 28

    Scenario: A stat can be set to a count of 0
      Given the cards:
        | name  | kind  | effects                                                   |
        | Drain | spell | play (do set-health, target being, count [of own-beings]) |
      And North's hand is Drain
      And South's board is Ogre
      When North plays "play Drain on enemy 1"
      Then South's board is empty

    Scenario: An effect finds nothing of a being that has left
      Given the cards:
        | name | kind  | effects                                                                                                                             |
        | Bolt | spell | play (do destroy, target being), play (do damage, target being, amount 2), play (do damage, target opponent, count [read affected]) |
      And North's hand is Bolt
      And South's board is Hound, Ogre
      When North plays "play Bolt on enemy 1"
      Then South's board is Ogre
      And South's life is 30

    @BOARD-R38
    Scenario: A being that has changed sides and left is read as of its last side
      Given the cards:
        | name | kind  | effects                                                                                                                                                |
        | Bolt | spell | play (do control, target being), play (do destroy, target being), play (do damage, target opponent, count [read attack, of chosen, filter [side own]]) |
      And North's hand is Bolt
      And South's board is Ogre
      When North plays "play Bolt on enemy 1"
      Then South's life is 25

    @BOARD-R35
    Scenario: A trigger on a death sees the health that a being had until it was destroyed
      Given the cards:
        | name | health | effects                                                                           |
        | Crow | 1      | any-death (about [stat health, at least 6], do damage, target opponent, amount 1) |
      And North's hand is Slay
      And North's board is Crow, Ogre
      When North plays "play Slay on own 2"
      Then South's life is 29

    @BOARD-R35
    Scenario Outline: A being that falls in a fight is read as it last was, by <reader>
      Given the cards:
        | name | health | effects  |
        | Husk | 2      | <effect> |
      And North's board is Ogre
      And South's board is Husk (damage 1), Wall
      When North plays "attack 1 at 1"
      Then South's board is Wall (damage 1)

      Examples:
        | reader      | effect                                                                        |
        | a target    | destroyed (do damage, target neighbors, amount 1)                             |
        | a filter    | destroyed (do damage, target own-beings, amount 1, filter [is neighbor])      |
        | a condition | destroyed (do damage, target own-beings, amount 1, if [read wounds, of self]) |

    @BOARD-R35
    Scenario: A being that falls in a fight is read as it last was, by a trigger
      Given the cards:
        | name | health | effects                                                              |
        | Crow | 1      | any-death (about [is damaged], do damage, target opponent, amount 1) |
      And North's board is Ogre, Crow
      And South's board is Mouse
      When North plays "attack 1 at 1"
      Then South's life is 29

    @BOARD-R31
    Scenario: An effect that repeats ends when its card has left
      Given the cards:
        | name | health | effects                                                 |
        | Keg  | 1      | play (do damage, target all-beings, amount 1, repeat 3) |
      And North's hand is Keg
      And South's board is Ogre
      When North plays "play Keg"
      Then South's board is Ogre (damage 1)

  @BOARD-R30
  Rule: Who is among an effect's targets

    Scenario: A player is never the one with the lowest attack
      Given the cards:
        | name | kind  | effects                                                            |
        | Bolt | spell | play (do damage, target enemies, amount 1, filter [lowest attack]) |
      And North's hand is Bolt
      And South's board is Hound, Ogre
      When North plays "play Bolt"
      Then South's board is Hound (damage 1), Ogre
      And South's life is 30

    Scenario: Among no beings none is the highest
      Given the cards:
        | name | kind  | effects                                                             |
        | Bolt | spell | play (do damage, target enemies, amount 1, filter [highest attack]) |
      And North's hand is Bolt
      When North plays "play Bolt"
      Then South's life is 30

    Scenario: A player and their only being are both reached
      Given the cards:
        | name | kind  | effects                                   |
        | Bolt | spell | play (do damage, target allies, amount 1) |
      And North's hand is Bolt
      And North's board is Hound
      When North plays "play Bolt"
      Then North's board is Hound (damage 1)
      And North's life is 29

    Scenario Outline: Neighbors end with their side: "<target>"
      Given the cards:
        | name | kind  | effects                                                                                               |
        | Bolt | spell | play (do heal, target being-or-player, amount 1), play (do damage, target chosen-neighbors, amount 1) |
      And North's hand is Bolt
      And North's board is Hound
      And South's board is Ogre, Wall
      When North plays "play Bolt on <target>"
      Then North's board is Hound
      And South's board is Ogre, <wall>

      Examples:
        | target     | wall            |
        | enemy 1    | Wall (damage 1) |
        | own 1      | Wall            |
        | enemy hero | Wall            |

    Scenario: A destroyed being's others include the one that has taken its place
      Given the cards:
        | name | health | effects                                              |
        | Keg  | 1      | destroyed (do damage, target other-beings, amount 1) |
      And North's hand is Slay
      And North's board is Keg, Hound
      When North plays "play Slay on own 1"
      Then North's board is Hound (damage 1)

    @BOARD-R29 @BOARD-R35
    Scenario Outline: A trigger on a neighbor's death, as the being in place <place> is destroyed
      Given the cards:
        | name | health | effects                                                               |
        | Crow | 1      | any-death (about [is neighbor], do damage, target opponent, amount 1) |
      And North's hand is Slay
      And North's board is Mouse, Hound, Crow, Wall, Ogre
      When North plays "play Slay on own <place>"
      Then South's life is <life>

      Examples:
        | place | life |
        | 1     | 30   |
        | 2     | 29   |
        | 4     | 29   |
        | 5     | 30   |

    Scenario: A chosen player is left out as the chosen one
      Given the cards:
        | name | kind  | effects                                                                                                             |
        | Bolt | spell | play (do damage, target being-or-player, amount 3), play (do damage, target enemies, amount 1, filter [not chosen]) |
      And North's hand is Bolt
      And South's board is Hound
      When North plays "play Bolt on enemy hero"
      Then South's life is 27
      And South's board is Hound (damage 1)

    @BOARD-R38
    Scenario Outline: A card in a hand has only what is printed: [<filter>]
      Given the cards:
        | name | kind  | effects                                                 |
        | Rob  | spell | play (do discard, target enemy-hand, filter [<filter>]) |
      And North's hand is Rob
      And South's hand is Hound, Squire
      And South's board is Wall (granted guard, damage 1)
      When North plays "play Rob"
      Then South's hand is <left>

      Examples:
        | filter         | left          |
        | keyword shield | Hound         |
        | keyword guard  | Hound, Squire |

    @BOARD-R35
    Scenario Outline: A spell that has been played is in no state: <state>
      Given the cards:
        | name | health | effects                                                             |
        | Crow | 1      | any-play (about [is <state>], do damage, target opponent, amount 1) |
      And North's hand is Prick
      And North's board is Crow, Ogre
      When North plays "play Prick on own 2"
      Then South's life is 30

      Examples:
        | state   |
        | damaged |
        | active  |

    @BOARD-R31 @BOARD-R38
    Scenario: The first card that fits is taken before the deck is shuffled
      Given the cards:
        | name         | health | tags  |
        | Pebble 1..30 | 1      | stone |
      And the cards:
        | name | kind  | effects                                                       |
        | Dig  | spell | play (do fetch, target own-deck, filter [tag stone, limit 1]) |
      And North's hand is Dig
      And North's deck is Hound, Pebble 1..30
      When North plays "play Dig"
      Then North's hand is Pebble 1

  @BOARD-R35 @BOARD-R33 @BOARD-R32
  Rule: Who deals a hit, and what it sets off

    Scenario: The being that takes a dealer's place adds nothing to its hit
      Given the cards:
        | name | health | effects                                          |
        | Keg  | 1      | destroyed (do damage, target opponent, amount 1) |
        | Lens | 1      | passive (do amplify, target self, amount 5)      |
      And North's hand is Slay
      And North's board is Keg, Lens
      When North plays "play Slay on own 1"
      Then South's life is 29

    @BOARD-R36
    Scenario: A hit that a Shield takes sets nothing off
      Given the cards:
        | name | health | effects                                                                |
        | Crow | 1      | any-damaged (about [kind being], do damage, target opponent, amount 1) |
      And North's hand is Prick
      And North's board is Crow, Squire
      When North plays "play Prick on own 2"
      Then South's life is 30

    Scenario: The attacker's trigger comes before its target's
      Given the cards:
        | name   | attack | health | effects                               |
        | Lancer | 1      | 1      | attack (do destroy, target subject)   |
        | Briar  | 0      | 1      | attacked (do destroy, target subject) |
      And North's board is Lancer
      And South's board is Briar
      When North plays "attack 1 at 1"
      Then North's board is Lancer
      And South's board is empty

    @BOARD-R34 @BOARD-R38
    Scenario Outline: A player is not given <what>
      Given the cards:
        | name | attack | health | effects                                        |
        | Hex  | 1      | 1      | deals-damage (target subject, lasts 2, <keys>) |
      And North's board is Hex
      When North plays "attack 1 directly"
      Then South's lasting is empty
      And South's life is 29

      Examples:
        | what           | keys                    |
        | a timed bonus  | do boost, attack 1      |
        | a timed attack | do set-attack, amount 4 |

  @BOARD-R34 @BOARD-R38
  Rule: What lasts on one being is nothing to another

    @BOARD-R36
    Scenario Outline: A timed Shield on <given> renews no other, and a hit spends no other
      Given the cards:
        | name | kind  | effects                                                                              |
        | Ward | spell | play (do grant, target own-beings, keyword shield, lasts 2, filter [limit <number>]) |
      And North's hand is Ward, 3 x Prick
      And North's board is 2 x Squire (unshielded)
      When North plays "play Ward"
      And North plays "play Prick on own 1" 2 times
      And North plays "play Prick on own 2"
      Then North's board is Squire (damage 1), <second>

      Examples:
        | given      | number | second            |
        | one being  | 1      | Squire (damage 1) |
        | two beings | 2      | Squire            |

    @BOARD-R36
    Scenario: A timed Shield that is spent stays so when the beings change, and another stays whole
      Given the cards:
        | name | kind  | effects                                                                                     |
        | Ward | spell | play (do grant, target own-beings, keyword shield, lasts 2)                                 |
        | Rain | spell | play (do boost, target own-beings, attack 1), play (do damage, target own-beings, amount 1) |
      And North's hand is Ward, Prick, Rain
      And North's board is 2 x Squire (unshielded)
      When North plays "play Ward"
      And North plays "play Prick on own 1"
      And North plays "play Rain"
      Then North's board is Squire (attack change 1, damage 1), Squire (attack change 1)

    Scenario: Silence leaves another being's bonus, and its own change of side
      Given the cards:
        | name   | kind  | effects                                                                                                                          |
        | Borrow | spell | play (do control, target being, lasts 1), play (do boost, target own-beings, attack 4, lasts 1), play (do silence, target being) |
      And North's hand is Borrow
      And North's board is Hound
      And South's board is Ogre
      When North plays "play Borrow on enemy 1"
      And North plays "attack 1 directly"
      And North plays "end turn"
      Then South's life is 23
      And South's board is Ogre

    Scenario Outline: One being's attack is set <how>, and another's bonus stays until it ends
      Given the cards:
        | name  | kind  | effects                                                                                                    |
        | Rally | spell | play (do boost, target own-beings, attack 4, lasts 1), play (do set-attack, target being, amount 1<lasts>) |
      And North's hand is Rally
      And North's board is Hound, Ogre
      When North plays "play Rally on own 2"
      And North plays "attack 1 directly"
      And North plays "end turn"
      And South plays "end turn"
      And North plays "attack 2 directly"
      Then South's life is 22

      Examples:
        | how         | lasts     |
        | for good    |           |
        | for a while | , lasts 3 |

    Scenario: A later bonus does not take over one that ends
      Given the cards:
        | name  | kind  | effects                                                                                                      |
        | Rally | spell | play (do boost, target own-beings, attack 4, lasts 1), play (do boost, target own-beings, attack 1, lasts 3) |
      And North's hand is Rally
      And North's board is Hound
      When North plays "play Rally"
      And North plays "end turn"
      And South plays "end turn"
      And North plays "attack 1 directly"
      Then South's life is 26

  @BOARD-R38 @BOARD-R34
  Rule: How loans end

    Background:
      Given the cards:
        | name  | kind  | effects                                  |
        | Lease | spell | play (do control, target being, lasts 2) |
        | Hire  | spell | play (do control, target being, lasts 4) |
      And South's board is Ogre

    Scenario Outline: Borrowed beings go back in the order of their places, from a board that was <board>
      Given the cards:
        | name  | kind  | effects                                         |
        | Draft | spell | play (do control, target enemy-beings, lasts 1) |
      And North's hand is Draft
      And North's board is <board>
      And South's board is Ogre, Hound, Wall
      When North plays "play Draft"
      And North plays "end turn"
      Then South's board is Ogre, Hound, Wall

      Examples:
        | board |
        | empty |
        | Mouse |

    Scenario: A being goes back though its borrower's bonus is still on it
      Given the cards:
        | name | kind  | effects                                                                                    |
        | Urge | spell | play (do control, target being, lasts 1), play (do boost, target being, attack 1, lasts 3) |
      And North's hand is Urge
      When North plays "play Urge on enemy 1"
      And North plays "end turn"
      Then South's board is Ogre

    Scenario: Without room there is no loan
      Given North's hand is Lease
      And North's board is 8 x Mouse
      When North plays "play Lease on enemy 1"
      Then South's board is Ogre (lasting [])

    Scenario: A loan that has only undone another ends with that
      Given North's hand is Lease
      And South's hand is Hire
      When North plays "play Lease on enemy 1"
      And North plays "end turn"
      And South plays "play Hire on enemy 1"
      And South plays "end turn"
      Then South's board is Ogre (lasting [])

    Scenario: Of three loans the first ends, and the last still holds
      Given North's hand is Lease, Hire
      And South's hand is Hire
      When North plays "play Lease on enemy 1"
      And North plays "play Hire on own 1"
      And North plays "end turn"
      And South plays "play Hire on enemy 1"
      And South plays "end turn"
      Then South's board is Ogre

  @BOARD-R31 @BOARD-R29
  Rule: A roll

    Scenario: A hundred rolls of two sides show both
      Given the cards:
        | name | kind  | effects                                                       |
        | Hail | spell | play (do damage, target opponent, count [roll 2], repeat 100) |
      And the cards:
        | name  | kind | life |
        | Titan | hero | 300  |
      And South's hero is Titan
      And North's hand is Hail
      When North plays "play Hail"
      Then South's life is at least 101
      And South's life is at most 199
