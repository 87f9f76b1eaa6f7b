@BOARD-R5 @BOARD-R11 @BOARD-R19 @BOARD-R20 @BOARD-R25 @BOARD-R26
Feature: Sharedboard: rulings on effects that last

  Background:
    Given the cards:
      | name  | cost | attack | health | tags  |
      | Mouse | 0    | 1      | 1      |       |
      | Hound | 2    | 3      | 4      | beast |
      | Wall  | 2    | 0      | 5      |       |
      | Ogre  | 5    | 5      | 6      |       |
      | Giant | 8    | 7      | 20     |       |
    And it is North's turn 3
    And North's deck is 3 x Mouse
    And South's deck is 3 x Mouse

  @BOARD-R34
  Rule: Effects that last

    Scenario Outline: A boost for <turns> turns, in this turn and in its owner's next
      Given the cards:
        | name | kind  | effects                                                    |
        | Rage | spell | play (do boost, target own-being, attack 2, lasts <turns>) |
      And North's hand is Rage
      And North's board is Hound
      And South's board is Giant
      When North plays "play Rage on own 1"
      And North plays "attack 1 directly"
      Then South's life is 25
      When North plays "end turn"
      And South plays "end turn"
      And North plays "attack 1 directly"
      Then South's life is <life>

      Examples:
        | turns | life |
        | 1     | 22   |
        | 2     | 22   |
        | 3     | 20   |

    @BOARD-R12
    Scenario Outline: A keyword granted for <turns> turns, in the opponent's turn
      Given the cards:
        | name  | kind  | effects                                                         |
        | Watch | spell | play (do grant, target own-being, keyword guard, lasts <turns>) |
      And North's hand is Watch
      And North's board is Wall
      And South's board is Hound
      When North plays "play Watch on own 1"
      And North plays "end turn"
      Then South <can>

      Examples:
        | turns | can                                                        |
        | 1     | can play "attack 1 directly"                               |
        | 2     | cannot play "attack 1 directly", by BOARD-5.5 or BOARD-R12 |

    @BOARD-R29
    Scenario: An effect ends after the triggers of its last turn
      Given the cards:
        | name   | kind  | attack | health | effects                                                             |
        | Rage   | spell |        |        | play (do boost, target own-being, attack 2, lasts 1)                |
        | Howler |       | 1      | 3      | turn-end (do damage, target opponent, count [read attack, of self]) |
      And North's hand is Rage
      And North's board is Howler
      When North plays "play Rage on own 1"
      And North plays "end turn"
      Then South's life is 27

    Scenario: A wounded being falls when its lasting health ends
      Given the cards:
        | name  | kind  |
        | Vigor | spell |
      And the effects:
        | card  | when | do     | target     | health | lasts | amount |
        | Vigor | play | boost  | own-beings | 3      | 1     |        |
        | Vigor | play | damage | own-beings |        |       | 4      |
      And North's hand is Vigor
      And North's board is Hound, Wall
      When North plays "play Vigor"
      Then North's board has 2 cards
      When North plays "end turn"
      Then North's board is Wall (damage 4)

    @BOARD-R29 @BOARD-R36
    Scenario: The amount and the targets are fixed as an effect begins
      Given the cards:
        | name | kind  | effects                                                                    |
        | Rage | spell | play (do boost, target own-beings, attack 1, count [of own-hand], lasts 1) |
        | Spur | spell | play (do grant, target own-beings, keyword swift)                          |
      And North's hand is Rage, Mouse, Spur
      And North's board is Hound
      When North plays "play Rage"
      And North plays "play Mouse"
      And North plays "play Spur"
      And North plays "attack 1 directly"
      Then South's life is 25
      When North plays "attack 2 directly"
      Then South's life is 24

    Scenario: A position shows what is left of an effect
      Given the cards:
        | name | kind  | effects                                                           |
        | Hex  | spell | play (do boost, target enemy-being, attack -2, health 1, lasts 2) |
      And North's hand is Hex
      And South's board is Hound
      When North plays "play Hex on enemy 1"
      Then South's board is Hound (lasting [Hex (effect 1, enemy, amount -2, health 1, turns 2)])
      When North plays "end turn"
      Then South's board is Hound (lasting [Hex (effect 1, enemy, amount -2, health 1, turns 1)])
      When South plays "end turn"
      Then South's board is Hound (lasting [])

    Scenario Outline: An effect of a position with <turns> turns left keeps its amount
      Given the cards:
        | name | kind  | effects                                                                   |
        | Rage | spell | play (do boost, target own-being, attack 1, count [of own-hand], lasts 3) |
      And North's board is Hound (lasting [Rage (effect 1, amount 4, turns <turns>)])
      When North plays "attack 1 directly"
      And North plays "end turn"
      And South plays "end turn"
      And North plays "attack 1 directly"
      Then South's life is <life>

      Examples:
        | turns | life |
        | 2     | 20   |
        | 3     | 16   |

    @BOARD-R33
    Scenario Outline: A player's effect with <uses> uses left meets three hits
      Given the cards:
        | name | kind  | effects                                           |
        | Ward | spell | play (do prevent, target owner, amount 2, uses 4) |
      And North's board is 3 x Hound
      And South's lasting is Ward (effect 1, amount 2, uses <uses>)
      When North plays "attack 1 directly"
      And North plays "attack 2 directly"
      And North plays "attack 3 directly"
      Then South's life is <life>
      And South's lasting is <left>

      Examples:
        | uses | life | left                              |
        | 1    | 23   | empty                             |
        | 2    | 25   | empty                             |
        | 3    | 27   | empty                             |
        | 4    | 27   | Ward (effect 1, amount 2, uses 1) |

    @BOARD-R33
    Scenario Outline: An effect with one use and <turns> turns meets two hits in the second
      Given the cards:
        | name | kind  | effects                                                |
        | Ward | spell | play (do prevent, target owner, uses 1, lasts <turns>) |
      And North's hand is Ward
      And South's board is 2 x Hound
      When North plays "play Ward"
      And North plays "end turn"
      And South plays "attack 1 directly"
      And South plays "attack 2 directly"
      Then North's life is <life>

      Examples:
        | turns | life |
        | 1     | 24   |
        | 2     | 27   |

    @BOARD-R28 @BOARD-R36
    Scenario: An effect ends when its being leaves play
      Given the cards:
        | name   | kind  | attack | health | keywords |
        | Runner |       | 1      | 1      | swift    |
        | Rage   | spell |        |        |          |
      And the effects:
        | card | when | do     | target    | attack | lasts |
        | Rage | play | boost  | own-being | 2      | 3     |
        | Rage | play | return | own-being |        |       |
      And North's hand is Rage
      And North's board is Runner
      When North plays "play Rage on own 1"
      And North plays "play Runner"
      And North plays "attack 1 directly"
      Then South's life is 29

    @BOARD-R16
    Scenario: An effect outlasts the being that gave it
      Given the cards:
        | name   | health |
        | Squire | 1      |
      And the effects:
        | card   | when      | do      | target       | attack | lasts | also |
        | Squire | activated | boost   | other-beings | 2      | 1     |      |
        | Squire | activated | destroy | self         |        |       | yes  |
      And North's board is Squire, Hound
      When North plays "activate 1"
      Then North's afterlife is Squire
      When North plays "attack 1 directly"
      Then South's life is 25

    Scenario: An attached effect stays its giver's, and its holder is its self
      Given the cards:
        | name  | kind  |
        | Leech | spell |
      And the effects:
        | card  | when     | do     | target      | amount | attached |
        | Leech | play     | attach | enemy-being |        |          |
        | Leech | turn-end | damage | self        | 2      | yes      |
        | Leech | turn-end | heal   | owner       | 3      | yes      |
      And North's hand is Leech
      And North's life is 20
      And South's life is 20
      And South's board is Wall
      When North plays "play Leech on enemy 1"
      Then North's life is 20
      And South's board is Wall
      When North plays "end turn"
      Then North's life is 23
      And South's life is 20
      When South plays "end turn"
      Then North's life is 23
      And South's board is Wall

    @BOARD-R32
    Scenario: An attached passive effect strengthens its holder alone
      Given the cards:
        | name  | kind  | effects                                                                                 |
        | Sword | spell | play (do attach, target own-being), passive (do boost, target self, attack 2, attached) |
      And North's hand is Sword
      And North's board is 2 x Hound
      When North plays "play Sword on own 2"
      And North plays "attack 1 directly"
      Then South's life is 27
      When North plays "attack 2 directly"
      Then South's life is 22

    Scenario Outline: An effect attached to a player for <turns> turns
      Given the cards:
        | name | kind  |
        | Fuse | spell |
      And the effects:
        | card | when     | do     | target   | amount | lasts   | attached |
        | Fuse | play     | attach | owner    |        | <turns> |          |
        | Fuse | turn-end | damage | opponent | 4      |         | yes      |
      And North's hand is Fuse
      When North plays "play Fuse"
      And North plays "end turn"
      And South plays "end turn"
      And North plays "end turn"
      Then South's life is <life>

      Examples:
        | turns | life |
        | 1     | 26   |
        | 2     | 26   |
        | 3     | 22   |

    Scenario: A stunned enemy misses its next turn, and no later one
      Given the cards:
        | name  | kind  | effects                      |
        | Frost | spell | play (do stun, target being) |
      And North's hand is Frost
      And South's board is Hound
      When North plays "play Frost on enemy 1"
      And North plays "end turn"
      Then South cannot play "attack 1 directly", by BOARD-R34 or BOARD-R36
      When South plays "end turn"
      And North plays "end turn"
      Then South can play "attack 1 directly"

    Scenario: A being stunned in its own turn misses that turn and its next
      Given the cards:
        | name  | kind  | effects                      |
        | Frost | spell | play (do stun, target being) |
      And North's hand is Frost
      And North's board is Hound
      When North plays "play Frost on own 1"
      Then North cannot play "attack 1 directly", by BOARD-R34 or BOARD-R36
      When North plays "end turn"
      And South plays "end turn"
      Then North cannot play "attack 1 directly", by BOARD-R34 or BOARD-R36
      When North plays "end turn"
      And South plays "end turn"
      Then North can play "attack 1 directly"

    Scenario: A stunned being strikes back
      Given the cards:
        | name  | kind  | effects                      |
        | Frost | spell | play (do stun, target being) |
      And North's hand is Frost
      And North's board is Ogre
      And South's board is Hound
      When North plays "play Frost on enemy 1"
      And North plays "attack 1 at 1"
      Then North's board is Ogre (damage 3)
