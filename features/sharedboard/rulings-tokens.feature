@BOARD-R11 @BOARD-R18 @BOARD-R19 @BOARD-R20 @BOARD-R25 @BOARD-R26
Feature: Sharedboard: rulings on tokens, control, silence and stats that are set

  Background:
    Given the cards:
      | name   | kind  | cost | attack | health | keywords | tags  |
      | Mouse  |       | 0    | 1      | 1      |          |       |
      | Hound  |       | 2    | 3      | 4      |          | beast |
      | Wall   |       | 2    | 0      | 5      |          |       |
      | Ogre   |       | 5    | 5      | 6      |          |       |
      | Giant  |       | 8    | 7      | 20     |          |       |
      | Keeper |       | 2    | 1      | 4      | guard    |       |
      | Totem  | aura  | 1    |        |        |          |       |
      | Imp    | token | 0    | 1      | 2      |          |       |
    And it is North's turn 3

  @BOARD-R38
  Rule: Tokens, changes of side, transformation, silence and setting a stat

    Scenario: A token enters with Battle Fever, and has its effects on arriving but not on being played
      Given the cards:
        | name | kind  | effects                                     |
        | Call | spell | play (do summon, target owner, card Herald) |
      And the cards:
        | name   | attack | health |
        | Herald | 1      | 2      |
      And the effects:
        | card   | when   | do     | target   | amount |
        | Herald | play   | damage | opponent | 5      |
        | Herald | summon | damage | opponent | 1      |
      And North's hand is Call
      When North plays "play Call"
      Then North's board is Herald (token, fever)
      And South's life is 29
      And North cannot play "attack 1 directly", by BOARD-5.3

    Scenario: A summoned card of the kind token needs no mark
      Given the cards:
        | name | kind  | effects                                  |
        | Call | spell | play (do summon, target owner, card Imp) |
      And North's hand is Call
      When North plays "play Call"
      Then North's board is Imp (not token, fever)

    Scenario Outline: Two tokens are summoned beside <beings> beings
      Given the cards:
        | name | kind  | effects                                               |
        | Call | spell | play (do summon, target opponent, card Imp, amount 2) |
      And North's hand is Call
      And South's board is Totem, <beings> x Mouse
      When North plays "play Call"
      Then South's board has <tokens> of Imp
      And South's afterlife is empty
      And North's board is empty

      Examples:
        | beings | tokens |
        | 6      | 2      |
        | 7      | 1      |
        | 8      | 0      |

    Scenario Outline: A token leaves no card behind after a <do>
      Given the cards:
        | name | kind  | effects                             |
        | Doom | spell | play (do <do>, target enemy-beings) |
      And North's hand is Doom
      And South's board is Imp (token), Hound (token), Wall
      When North plays "play Doom"
      Then South's board is empty
      And South's <pile> is Wall
      And North's hand is empty
      And North's afterlife is Doom
      And nothing else changed

      Examples:
        | do      | pile      |
        | destroy | afterlife |
        | return  | hand      |

    Scenario: A token has its abilities on being destroyed
      Given the cards:
        | name  | kind  | health | effects                                          |
        | Spore | token | 1      | destroyed (do damage, target opponent, amount 2) |
      And North's board is Hound
      And South's board is Spore (token)
      When North plays "attack 1 at 1"
      Then North's life is 28
      And South's afterlife is empty

    Scenario Outline: Two copies are created in a hand of <before>
      Given the cards:
        | name  | kind  | effects                                                 |
        | Forge | spell | play (do create, target opponent, card Hound, amount 2) |
      And North's hand is Forge
      And South's hand is <before> x Mouse
      When North plays "play Forge"
      Then South's hand has <copies> of Hound

      Examples:
        | before | copies |
        | 8      | 2      |
        | 9      | 1      |
        | 10     | 0      |

    Scenario: A being that changes sides keeps its state, and gains Battle Fever
      Given the cards:
        | name  | kind  | effects                               |
        | Charm | spell | play (do control, target enemy-being) |
      And North's hand is Charm
      And North's board is 7 x Mouse
      And South's board is Ogre (damage 1, attack change 1)
      When North plays "play Charm on enemy 1"
      Then North's board is 7 x Mouse, Ogre (damage 1, attack change 1, fever, borrowed)
      And South's board is empty
      And North cannot play "attack 8 directly", by BOARD-5.3

    Scenario: A being does not change to a side without room
      Given the cards:
        | name  | kind  | effects                                |
        | Charm | spell | play (do control, target enemy-beings) |
      And North's hand is Charm
      And North's board is 8 x Mouse
      And South's board is Ogre
      When North plays "play Charm"
      Then North's board is 8 x Mouse
      And South's board is Ogre (not fever)

    Scenario: A borrowed being falls to its owner's Afterlife
      Given North's board is Hound (borrowed)
      And South's board is Giant
      When North plays "attack 1 at 1"
      Then North's afterlife is empty
      And South's afterlife is Hound

    Scenario: A being that is taken back is no longer borrowed
      Given the cards:
        | name  | kind  | effects                               |
        | Charm | spell | play (do control, target enemy-being) |
      And North's hand is Charm
      And South's board is Ogre (borrowed)
      When North plays "play Charm on enemy 1"
      Then North's board is Ogre (fever, not borrowed)

    @BOARD-R34
    Scenario Outline: A being taken for this turn goes back to a side that has gained <tokens> tokens
      Given the cards:
        | name  | kind  |
        | Charm | spell |
      And the effects:
        | card  | do      | target      | lasts |
        | Charm | control | enemy-being | 1     |
      And the cards:
        | name | kind  | effects                                                      |
        | Call | spell | play (do summon, target opponent, card Imp, amount <tokens>) |
      And North's hand is Charm, Call
      And South's board is Ogre
      And South's deck is Mouse
      When North plays "play Charm on enemy 1"
      And North plays "play Call"
      Then North's board is Ogre (borrowed)
      When North plays "end turn"
      Then North's board is empty
      And South's board is <board>
      And South's afterlife is <afterlife>

      Examples:
        | tokens | board                        | afterlife |
        | 7      | 7 x Imp, Ogre (not borrowed) | empty     |
        | 8      | 8 x Imp                      | Ogre      |

    Scenario: A transformed being is a new token in its place, and its card leaves the game
      Given the cards:
        | name   | kind  | health | effects                                          |
        | Hex    | spell |        | play (do transform, target being, card Mouse)    |
        | Martyr |       | 5      | destroyed (do damage, target opponent, amount 1) |
      And North's hand is Hex
      And South's board is Hound, Martyr (damage 3, attack change 2, granted [guard]), 6 x Wall
      When North plays "play Hex on enemy 2"
      Then South's board is Hound, Mouse (token, fever), 6 x Wall
      And South's gone is Martyr
      And South's afterlife is empty
      And North's life is 30

    Scenario Outline: The card of a transformed <being>
      Given the cards:
        | name | kind  | effects                                       |
        | Hex  | spell | play (do transform, target being, card Mouse) |
      And North's hand is Hex
      And South's board is <being>
      When North plays "play Hex on enemy 1"
      Then South's board is Mouse (token)
      And North's gone is <north>
      And South's gone is empty

      Examples:
        | being            | north |
        | Hound (token)    | empty |
        | Hound (borrowed) | Hound |

    @BOARD-R12
    Scenario: Silence takes keywords and changes for good
      Given the cards:
        | name | kind  | effects                                |
        | Mute | spell | play (do silence, target enemy-beings) |
      And North's hand is Mute
      And North's board is Hound
      And North's deck is Mouse
      And South's deck is Mouse
      And South's board is Keeper (attack change 2, health change 1, granted [aerial]), Ogre (damage 1)
      When North plays "play Mute"
      Then South's board is Keeper (silenced), Ogre (silenced, damage 1)
      When North plays "end turn"
      And South plays "end turn"
      Then North can play "attack 1 directly"
      And North can play "attack 1 at 1"

    Scenario: Silence does not destroy a being that lived by a boost
      Given the cards:
        | name | kind  | effects                         |
        | Mute | spell | play (do silence, target being) |
      And North's hand is Mute
      And South's board is Hound (health change 3, damage 5)
      When North plays "play Mute on enemy 1"
      Then South's board is Hound (silenced, damage 2)
      And South's afterlife is empty
      # It had 1 of its 6 health left, and keeps that.

    @BOARD-R34
    Scenario: Silence ends a boost that lasts
      Given the cards:
        | name | kind  | effects                                                                           |
        | Mute | spell | play (do boost, target being, attack 2, lasts 2), play (do silence, target being) |
      And North's hand is Mute
      And North's board is Hound
      When North plays "play Mute on own 1"
      And North plays "attack 1 directly"
      Then South's life is 27

    @BOARD-R16
    Scenario: A silenced being has no abilities
      Given the cards:
        | name | attack | health |
        | Sage | 1      | 1      |
      And the effects:
        | card | when      | do     | target       | amount | attack |
        | Sage | activated | damage | opponent     | 1      |        |
        | Sage | passive   | boost  | other-beings |        | 2      |
        | Sage | destroyed | damage | opponent     | 4      |        |
      And North's board is Sage (silenced), Hound
      And South's board is Ogre
      Then North cannot play "activate 1", by BOARD-6.1 or BOARD-R38
      When North plays "attack 2 directly"
      And North plays "attack 1 at 1"
      Then South's life is 27
      And North's afterlife is Sage

    @BOARD-R32
    Scenario Outline: An attack that is set to 2 on <board>
      Given the cards:
        | name | kind  | effects                                         |
        | Tame | spell | play (do set-attack, target being, amount 2)    |
        | Flag | aura  | passive (do boost, target own-beings, attack 4) |
      And North's hand is Tame
      And North's board is <board>
      When North plays "play Tame on own 1"
      And North plays "attack 1 directly"
      Then South's life is <life>

      Examples:
        | board                  | life |
        | Wall                   | 28   |
        | Ogre (attack change 3) | 28   |
        | Ogre, Flag             | 24   |

    Scenario: Silence takes a stat that was set
      Given the cards:
        | name | kind  | effects                                                                       |
        | Tame | spell | play (do set-attack, target being, amount 1), play (do silence, target being) |
      And North's hand is Tame
      And North's board is Ogre
      When North plays "play Tame on own 1"
      And North plays "attack 1 directly"
      Then South's life is 25

    @BOARD-R29 @BOARD-R32
    Scenario Outline: A health that is set to 2 on <board>
      Given the cards:
        | name   | kind  |
        | Wither | spell |
        | Feast  | aura  |
      And the effects:
        | card   | when    | do         | target     | amount | health | count                  |
        | Wither | play    | set-health | being      | 2      |        |                        |
        | Wither | play    | damage     | opponent   |        |        | read health, of chosen |
        | Feast  | passive | boost      | own-beings |        | 3      |                        |
      And North's hand is Wither
      And South's board is <board>
      When North plays "play Wither on enemy 1"
      Then South's life is <life>

      Examples:
        | board           | life |
        | Mouse           | 28   |
        | Ogre (damage 4) | 28   |
        | Ogre, Feast     | 25   |

    Scenario Outline: A life of 10 is set to <amount>
      Given the cards:
        | name | kind  | effects                                                |
        | Fate | spell | play (do set-health, target opponent, amount <amount>) |
      And North's hand is Fate
      And South's life is 10
      When North plays "play Fate"
      Then South's life is <life>

      Examples:
        | amount | life |
        | 1      | 1    |
        | 30     | 30   |
        | 31     | 30   |

    Scenario Outline: A swap of the stats of <before>
      Given the cards:
        | name | kind  | effects                      |
        | Flip | spell | play (do swap, target being) |
      And North's hand is Flip
      And South's board is <before>
      When North plays "play Flip on enemy 1"
      Then South's board is <after>

      Examples:
        | before                  | after                                     |
        | Hound                   | Hound (attack change 1, health change -1) |
        | Hound (attack change 3) | Hound (attack change 1, health change 2)  |
        | Wall                    | empty                                     |
