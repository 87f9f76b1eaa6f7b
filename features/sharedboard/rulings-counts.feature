@BOARD-R19 @BOARD-R20 @BOARD-R25
Feature: Sharedboard: rulings on conditions and counts

  Background:
    Given the cards:
      | name  | kind  | cost | attack | health | keywords | tags        | effects                                |
      | Mouse |       | 0    | 1      | 1      |          |             |                                        |
      | Hound |       | 2    | 3      | 4      |          | beast       |                                        |
      | Wall  |       | 2    | 0      | 5      |          |             |                                        |
      | Ogre  |       | 5    | 5      | 6      |          |             |                                        |
      | Hawk  |       | 2    | 2      | 2      | aerial   | beast, bird |                                        |
      | Totem | aura  | 1    |        |        |          |             |                                        |
      | Spark | spell | 1    |        |        |          |             | play (do heal, target owner, amount 1) |
    And it is North's turn 3

  @BOARD-R29
  Rule: Conditions and counts

    Scenario Outline: A condition of <bounds> at a life of <life>
      Given the cards:
        | name | kind  |
        | Omen | spell |
      And the effects:
        | card | do     | target   | amount | if                              | else |
        | Omen | damage | opponent | 5      | read health, of owner, <bounds> |      |
        | Omen | damage | opponent | 1      |                                 | yes  |
      And North's hand is Omen
      And North's life is <life>
      When North plays "play Omen"
      Then South's life is <south>

      Examples:
        | bounds                | life | south |
        | at least 5            | 4    | 29    |
        | at least 5            | 5    | 25    |
        | at least 5            | 6    | 25    |
        | at most 10            | 10   | 25    |
        | at most 10            | 11   | 29    |
        | at least 5, at most 6 | 4    | 29    |
        | at least 5, at most 6 | 6    | 25    |
        | at least 5, at most 6 | 7    | 29    |

    Scenario Outline: The condition "<if>" against a board of <board>
      Given the cards:
        | name | kind  |
        | Omen | spell |
      And the effects:
        | card | do     | target   | amount | if   |
        | Omen | damage | opponent | 5      | <if> |
      And North's hand is Omen
      And South's board is <board>
      When North plays "play Omen"
      Then South's life is <life>

      Examples:
        | if                         | board | life |
        | of enemy-beings            | Totem | 30   |
        | of enemy-beings            | Mouse | 25   |
        | of enemy-beings, at most 0 | Totem | 25   |
        | of enemy-beings, at most 0 | Mouse | 30   |

    Scenario Outline: A condition sees what the effect before has done to a life of <before>
      Given the cards:
        | name | kind  |
        | Omen | spell |
      And the effects:
        | card | do     | target   | amount | if                                   |
        | Omen | damage | opponent | 2      |                                      |
        | Omen | damage | opponent | 5      | read health, of opponent, at most 10 |
      And North's hand is Omen
      And South's life is <before>
      When North plays "play Omen"
      Then South's life is <after>

      Examples:
        | before | after |
        | 13     | 11    |
        | 12     | 5     |

    Scenario: An else does not judge its condition again
      Given the cards:
        | name | kind  |
        | Omen | spell |
      And the effects:
        | card | do     | target   | amount | if                                    | else |
        | Omen | damage | opponent | 5      | read health, of opponent, at least 30 |      |
        | Omen | damage | opponent | 1      |                                       | yes  |
      And North's hand is Omen
      When North plays "play Omen"
      Then South's life is 25

    Scenario Outline: The count "<count>"
      Given the cards:
        | name  | kind  |
        | Tally | spell |
      And the effects:
        | card  | do     | target   | count   |
        | Tally | damage | opponent | <count> |
      And North's hand is Tally, Mouse, Ogre
      And North's deck is 4 x Mouse
      And North's afterlife is Ogre, Hound, Spark
      And North's life is 21
      And North's energy is 7
      And North's board is Hound (damage 1, attack change 2), Totem, Hawk, Ogre (damage 3)
      And South's board is Wall
      And South's hand is 5 x Mouse
      And South's deck is 6 x Mouse
      When North plays "play Tally"
      Then South's life is <life>

      Examples:
        | count                                                  | life |
        | of own-beings                                          | 27   |
        | read count, of all-beings                              | 26   |
        | of own-beings, filter [tag beast]                      | 28   |
        | of own-beings, filter [tag dragon]                     | 30   |
        | of allies                                              | 26   |
        | of enemies                                             | 28   |
        | of everyone                                            | 24   |
        | of own-hand                                            | 28   |
        | of enemy-hand                                          | 25   |
        | of own-deck                                            | 26   |
        | of enemy-deck                                          | 24   |
        | of own-afterlife                                       | 27   |
        | read attack, of own-beings                             | 18   |
        | read printed-attack, of own-beings                     | 20   |
        | read health, of own-beings                             | 22   |
        | read wounds, of own-beings                             | 26   |
        | read cost, of own-beings                               | 21   |
        | read cost, of own-afterlife                            | 22   |
        | read health, of owner                                  | 9    |
        | read wounds, of owner                                  | 21   |
        | read energy, of owner                                  | 23   |
        | of own-beings, less [of enemy-beings]                  | 28   |
        | of enemy-beings, less [of own-beings]                  | 30   |
        | of enemy-beings, less [of own-beings], plus 3          | 29   |
        | read health, of opponent, less [read health, of owner] | 21   |

    Scenario Outline: An amount of 2 times the count "<keys>" of <energy>
      Given the cards:
        | name  | kind  |
        | Tally | spell |
      And the effects:
        | card  | do     | target   | amount | count                         |
        | Tally | damage | opponent | 2      | read energy, of owner, <keys> |
      And North's hand is Tally
      And North's energy is <energy>
      And South's life is 25
      When North plays "play Tally"
      Then South's life is <life>

      Examples:
        | keys                      | energy | life |
        | times 3                   | 2      | 13   |
        | divide 3                  | 2      | 25   |
        | divide 3                  | 3      | 23   |
        | divide 3                  | 5      | 23   |
        | divide 3, round up        | 0      | 25   |
        | divide 3, round up        | 3      | 23   |
        | divide 3, round up        | 4      | 21   |
        | plus 2                    | 0      | 21   |
        | plus -3                   | 2      | 25   |
        | plus -3                   | 3      | 25   |
        | plus -3                   | 4      | 23   |
        | max 4                     | 3      | 19   |
        | max 4                     | 4      | 17   |
        | max 4                     | 5      | 17   |
        | times 3, divide 2, plus 1 | 3      | 15   |
        | times 3, plus 2, max 7    | 2      | 11   |

    @BOARD-R28
    Scenario: A count multiplies both numbers of a boost
      Given the cards:
        | name  | kind  | effects                                                                         |
        | Rally | spell | play (do boost, target own-beings, attack 1, health 2, count [of enemy-beings]) |
      And North's hand is Rally
      And North's board is Hound
      And South's board is 3 x Mouse
      When North plays "play Rally"
      Then North's board is Hound (attack change 3, health change 6)

    Scenario: A count is read once for all of an effect's targets
      Given the cards:
        | name | kind  | effects                                                                     |
        | Echo | spell | play (do damage, target enemy-beings, count [read wounds, of enemy-beings]) |
      And North's hand is Echo
      And South's board is Ogre (damage 1), Ogre, Ogre
      When North plays "play Echo"
      Then South's board is Ogre (damage 2), Ogre (damage 1), Ogre (damage 1)

    Scenario: A count of each gives every target its own amount
      Given the cards:
        | name   | kind  | effects                                                             |
        | Mirror | spell | play (do damage, target enemy-beings, count [read attack, of each]) |
      And North's hand is Mirror
      And South's board is Hound, Wall, Mouse, Ogre
      When North plays "play Mirror"
      Then South's board is Hound (damage 3), Wall, Ogre (damage 5)

    Scenario: The amounts for each target are worked out before the first is hit
      Given the cards:
        | name  | kind  |
        | Level | spell |
      And the effects:
        | card  | do     | target       | count                                                     |
        | Level | damage | enemy-beings | read health, of each, less [read wounds, of enemy-beings] |
      And North's hand is Level
      And South's board is Ogre (damage 2), Ogre
      When North plays "play Level"
      Then South's board is Ogre (damage 4), Ogre (damage 4)

    @BOARD-R26
    Scenario: A count reads the chosen being as the effect before has left it
      Given the cards:
        | name  | kind  |
        | Fling | spell |
      And the effects:
        | card  | do     | target    | attack | count                  |
        | Fling | boost  | own-being | 2      |                        |
        | Fling | damage | opponent  |        | read attack, of chosen |
      And North's hand is Fling
      And North's board is Ogre, Hound
      When North plays "play Fling on own 2"
      Then South's life is 25

    @BOARD-R26
    Scenario Outline: A chosen being is read as it last was after a <do>
      Given the cards:
        | name  | kind  |
        | Fling | spell |
      And the effects:
        | card  | do     | target    | count                  |
        | Fling | <do>   | own-being |                        |
        | Fling | damage | opponent  | read attack, of chosen |
      And North's hand is Fling
      And North's board is Hound (attack change 4), Ogre
      When North plays "play Fling on own 1"
      Then South's life is 23
      And North's board is Ogre

      Examples:
        | do      |
        | destroy |
        | return  |

    @BOARD-R26
    Scenario: A destroyed being reads itself as it last was
      Given the cards:
        | name | kind  | attack | health | effects                                                              |
        | Bomb |       | 1      | 1      | destroyed (do damage, target opponent, count [read attack, of self]) |
        | Doom | spell |        |        | play (do destroy, target being)                                      |
      And North's hand is Doom
      And North's board is Bomb (attack change 3)
      When North plays "play Doom on own 1"
      Then South's life is 26

    Scenario Outline: A count of the affected after destroying <board>
      Given the cards:
        | name  | kind  |
        | Purge | spell |
      And the effects:
        | card  | do      | target       | amount | count         |
        | Purge | destroy | enemy-beings |        |               |
        | Purge | damage  | opponent     | 2      | read affected |
      And North's hand is Purge
      And South's board is <board>
      When North plays "play Purge"
      Then South's life is <life>

      Examples:
        | board              | life |
        | Totem              | 30   |
        | Mouse, Totem, Ogre | 26   |

    Scenario: A card does not count itself as played
      Given the cards:
        | name  | kind  | effects                                                          |
        | Combo | spell | play (do damage, target opponent, count [read played, of owner]) |
      And North's hand is 3 x Combo
      When North plays "play Combo"
      Then South's life is 30
      And the played is 1
      When North plays "play Combo" 2 times
      Then South's life is 27
      And the played is 3

    Scenario: The cards played are counted from the position, and anew in each turn
      Given the cards:
        | name  | kind  | effects                                                          |
        | Combo | spell | play (do damage, target opponent, count [read played, of owner]) |
      And the played is 4
      And North's hand is Combo
      And South's hand is Combo
      And South's deck is Mouse
      When North plays "play Combo"
      And North plays "end turn"
      And South plays "play Combo"
      Then South's life is 26
      And North's life is 30

    @BOARD-R35
    Scenario: A card counts as played for the triggers that wait for it
      Given the cards:
        | name   | kind | effects                                                              |
        | Ledger | aura | any-play (do damage, target opponent, count [read played, of owner]) |
      And North's board is Ledger
      And North's hand is Mouse
      When North plays "play Mouse"
      Then South's life is 29
