@BOARD-R11 @BOARD-R19 @BOARD-R20 @BOARD-R25 @BOARD-R26 @BOARD-R32
Feature: Sharedboard: rulings on changes of damage and on the keywords of a fight

  Background:
    Given the cards:
      | name   | cost | attack | health | keywords | tags  |
      | Mouse  | 0    | 1      | 1      |          |       |
      | Hound  | 2    | 3      | 4      |          | beast |
      | Wall   | 2    | 0      | 5      |          |       |
      | Ogre   | 5    | 5      | 6      |          |       |
      | Giant  | 8    | 7      | 20     |          |       |
      | Knight | 2    | 2      | 3      | shield   |       |
    And it is North's turn 3

  @BOARD-R33
  Rule: Changes of damage

    Scenario Outline: A hit of <hit> on a player who has "<change>"
      Given the cards:
        | name | kind  | effects                                         |
        | Bolt | spell | play (do damage, target opponent, amount <hit>) |
        | Ward | aura  | passive (target owner, do <change>)             |
      And North's hand is Bolt
      And South's board is Ward
      When North plays "play Bolt"
      Then South's life is <life>

      Examples:
        | change               | hit | life |
        | prevent, amount 3    | 2   | 30   |
        | prevent, amount 3    | 3   | 30   |
        | prevent, amount 3    | 4   | 29   |
        | prevent              | 9   | 30   |
        | prevent, percent 50  | 1   | 29   |
        | prevent, percent 50  | 4   | 28   |
        | prevent, percent 50  | 5   | 27   |
        | prevent, percent 100 | 5   | 30   |
        | cap, amount 3        | 2   | 28   |
        | cap, amount 3        | 3   | 27   |
        | cap, amount 3        | 4   | 27   |
        | expose, amount 2     | 1   | 27   |
        | expose, percent 50   | 1   | 29   |
        | expose, percent 50   | 5   | 23   |

    Scenario Outline: A hit of 5 meets "<older>" and then "<newer>"
      Given the cards:
        | name  | kind  | effects                                     |
        | Bolt  | spell | play (do damage, target opponent, amount 5) |
        | Ward  | aura  | passive (target owner, do <older>)          |
        | Sigil | aura  | passive (target owner, do <newer>)          |
      And North's hand is Bolt
      And South's board is Ward, Sigil
      When North plays "play Bolt"
      Then South's life is <life>

      Examples:
        | older               | newer               | life |
        | expose, percent 100 | expose, amount 2    | 16   |
        | prevent, percent 50 | prevent, amount 3   | 29   |
        | prevent, amount 2   | expose, percent 100 | 22   |
        | prevent, amount 6   | expose, amount 2    | 29   |
        | prevent             | expose, amount 2    | 30   |
        | cap, amount 3       | prevent, amount 1   | 27   |
        | cap, amount 3       | expose, amount 4    | 27   |
        | cap, amount 2       | cap, amount 4       | 28   |
        | prevent, amount 1   | prevent, amount 2   | 28   |

    Scenario: A hit is raised by its dealer before its victim
      Given the cards:
        | name | kind |
        | Fury | aura |
        | Mark | aura |
      And the effects:
        | card | when    | do      | target     | percent | amount |
        | Fury | passive | amplify | own-beings | 50      |        |
        | Fury | passive | amplify | own-beings |         | 2      |
        | Mark | passive | expose  | owner      |         | 3      |
      And North's board is Hound, Fury
      And South's board is Mark
      When North plays "attack 1 directly"
      # 3 and 2 are 5, half of which adds 2, and the victim adds 3.
      Then South's life is 20

    @BOARD-R29
    Scenario: A hit of 0 is not raised
      Given the cards:
        | name | kind  | effects                                                                                      |
        | Dud  | spell | play (do damage, target opponent, count [of enemy-beings])                                   |
        | Fury | aura  | passive (do amplify, target owner, amount 2), passive (do expose, target opponent, amount 2) |
      And North's hand is Dud
      And North's board is Fury
      When North plays "play Dud"
      Then South's life is 30

    Scenario: A being without attack has no strike to raise
      Given the cards:
        | name | kind | effects                                           |
        | Fury | aura | passive (do amplify, target own-beings, amount 2) |
      And North's board is Ogre, Ogre
      And South's board is Wall, Mouse, Fury
      When North plays "attack 1 at 1"
      And North plays "attack 2 at 1"
      Then North's board is Ogre, Ogre (damage 3)

    @BOARD-R16
    Scenario Outline: A change "<change>" of the hits from <from>
      Given the cards:
        | name   | kind  | attack | health | effects                                          |
        | Archer |       | 2      | 1      | activated (do damage, target opponent, amount 2) |
        | Bolt   | spell |        |        | play (do damage, target opponent, amount 2)      |
        | Sigil  | aura  |        |        | passive (do <change>, amount 1, from <from>)     |
      And North's board is Archer, Sigil
      And North's hand is Bolt
      When North plays "attack 1 directly"
      Then South's life is <fight>
      When North plays "play Bolt"
      Then South's life is <spell>
      When North plays "activate 1"
      Then South's life is <ability>

      Examples:
        | change                   | from    | fight | spell | ability |
        | prevent, target opponent | fight   | 29    | 27    | 25      |
        | prevent, target opponent | spell   | 28    | 27    | 25      |
        | prevent, target opponent | ability | 28    | 26    | 25      |
        | prevent, target opponent | effect  | 28    | 27    | 26      |
        | amplify, target owner    | spell   | 28    | 25    | 23      |
        | amplify, target owner    | fight   | 27    | 25    | 23      |

    @BOARD-R35
    Scenario Outline: A hit of <hit> lowered by 2 sets off a trigger only if it is damage
      Given the cards:
        | name  | kind  | health |
        | Bolt  | spell |        |
        | Thorn |       | 5      |
      And the effects:
        | card  | when    | do      | target   | amount |
        | Bolt  | play    | damage  | being    | <hit>  |
        | Thorn | passive | prevent | self     | 2      |
        | Thorn | damaged | damage  | opponent | 4      |
      And North's hand is Bolt
      And South's board is Thorn
      When North plays "play Bolt on enemy 1"
      Then North's life is <life>

      Examples:
        | hit | life |
        | 2   | 30   |
        | 3   | 26   |

    @BOARD-R34
    Scenario: A hit that is already at 0 spends no use of a cap
      Given the cards:
        | name | kind  | effects                                                                                      |
        | Ward | spell | play (do prevent, target opponent, uses 1), play (do cap, target opponent, amount 1, uses 1) |
      And North's hand is Ward
      And North's board is 3 x Ogre
      When North plays "play Ward"
      And North plays "attack 1 directly"
      Then South's life is 30
      When North plays "attack 2 directly"
      Then South's life is 29
      When North plays "attack 3 directly"
      Then South's life is 24

    @BOARD-R34
    Scenario: A hit that ends at 0 spends the use of an effect that has raised it
      Given the cards:
        | name | kind  |
        | Ward | spell |
      And the effects:
        | card | when | do      | target   | uses | amount |
        | Ward | play | prevent | opponent | 1    |        |
        | Ward | play | expose  | opponent | 1    | 2      |
      And North's hand is Ward
      And North's board is 2 x Ogre
      When North plays "play Ward"
      And North plays "attack 1 directly"
      And North plays "attack 2 directly"
      Then South's life is 25

    @BOARD-R5
    Scenario: Unspent energy deals no hit that could be changed
      Given the cards:
        | name | kind | effects                            |
        | Ward | aura | passive (do prevent, target owner) |
      And the option "unspent_energy_hurts" is yes
      And North's energy is 3
      And South's board is Ward
      And South's deck is Mouse
      When North plays "end turn"
      Then South's life is 27

  @BOARD-R36
  Rule: Swift, Twice, No-attack and Shield

    Scenario: A Swift being attacks at once, and still has Battle Fever
      Given the cards:
        | name   | attack | health | keywords |
        | Runner | 2      | 1      | swift    |
      And North's hand is Runner
      When North plays "play Runner"
      And North plays "attack 1 directly"
      Then South's life is 28
      And North's board is Runner (fever, attacked)
      And North cannot play "attack 1 directly", by BOARD-R11

    Scenario: A being that loses Swift is held by its Battle Fever again
      Given the cards:
        | name | kind | effects                                                                |
        | Spur | aura | passive (do grant, target own-beings, keyword swift, if [of own-hand]) |
      And North's board is Hound (fever), Spur
      And North's hand is Mouse
      Then North can play "attack 1 directly"
      When North plays "play Mouse"
      Then North cannot play "attack 1 directly", by BOARD-5.3

    Scenario: A being with Twice has two attacks, and no third
      Given the cards:
        | name   | attack | health | keywords |
        | Fencer | 2      | 3      | twice    |
      And North's board is Fencer
      When North plays "attack 1 directly"
      Then North's board is Fencer (attacked, not attacked twice)
      When North plays "attack 1 directly"
      Then South's life is 26
      And North's board is Fencer (attacked, attacked twice)
      And North cannot play "attack 1 directly", by BOARD-R36 or BOARD-R11

    @BOARD-R5:harmless
    Scenario: A being that has attacked twice has both attacks again in its next turn
      Given the cards:
        | name   | attack | health | keywords |
        | Fencer | 2      | 3      | twice    |
      And North's board is Fencer (attacked, attacked twice, surfaced)
      And North's deck is Mouse
      And South's deck is Mouse
      Then North cannot play "attack 1 directly", by BOARD-R36 or BOARD-R11
      When North plays "end turn"
      And South plays "end turn"
      And North plays "attack 1 directly" 2 times
      Then South's life is 26

    Scenario: Twice that is granted after an attack gives one more
      Given the cards:
        | name  | kind  | effects                                          |
        | Haste | spell | play (do grant, target own-being, keyword twice) |
      And North's board is Hound
      And North's hand is Haste
      When North plays "attack 1 directly"
      And North plays "play Haste on own 1"
      And North plays "attack 1 directly"
      Then South's life is 24
      And North cannot play "attack 1 directly", by BOARD-R36 or BOARD-R11

    Scenario: A being with No-attack cannot attack, even if Swift, and strikes back
      Given the cards:
        | name   | attack | health | keywords         |
        | Statue | 2      | 9      | no-attack, swift |
      And North's board is Statue, Hound
      And South's board is Statue
      Then North cannot play "attack 1 directly", by BOARD-R36
      And North cannot play "attack 1 at 1", by BOARD-R36
      When North plays "attack 2 at 1"
      Then North's board is Statue, Hound (damage 2)

    Scenario: A Shield takes the whole first hit, and not the second
      Given North's board is Giant, Hound
      And South's board is Knight (health change 1)
      When North plays "attack 1 at 1"
      Then South's board is Knight (health change 1, unshielded)
      And North's board is Giant (damage 2), Hound
      When North plays "attack 2 at 1"
      Then South's board is Knight (health change 1, unshielded, damage 3)

    @BOARD-R33
    Scenario Outline: A Shield and a hit of <hit> that is lowered by 2
      Given the cards:
        | name | kind  | effects                                           |
        | Bolt | spell | play (do damage, target being, amount <hit>)      |
        | Ward | aura  | passive (do prevent, target own-beings, amount 2) |
      And North's hand is Bolt
      And South's board is Knight, Ward
      When North plays "play Bolt on enemy 1"
      Then South's board is Knight (<mark>), Ward

      Examples:
        | hit | mark           |
        | 2   | not unshielded |
        | 3   | unshielded     |

    Scenario: A Shield that is gone does not come back with a new turn
      Given North's board is Ogre
      And South's board is Knight (unshielded)
      And North's deck is Mouse
      And South's deck is Mouse
      When North plays "end turn"
      And South plays "end turn"
      And North plays "attack 1 at 1"
      Then South's board is empty

    Scenario: A Shield that is granted again takes one more hit
      Given the cards:
        | name  | kind  | effects                                       |
        | Bless | spell | play (do grant, target being, keyword shield) |
      And North's board is 2 x Ogre
      And North's hand is 2 x Bless
      And South's board is Knight (unshielded)
      When North plays "play Bless on enemy 1" 2 times
      And North plays "attack 1 at 1"
      Then South's board has 1 cards
      When North plays "attack 2 at 1"
      Then South's board is empty

    Scenario: A Shield does not stop a being from being destroyed
      Given the cards:
        | name | kind  | effects                         |
        | Doom | spell | play (do destroy, target being) |
      And North's hand is Doom
      And South's board is Knight
      When North plays "play Doom on enemy 1"
      Then South's board is empty
