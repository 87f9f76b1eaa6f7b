@BOARD-R11 @BOARD-R19 @BOARD-R20 @BOARD-R25 @BOARD-R26 @BOARD-R29 @BOARD-R30
Feature: Sharedboard: rulings on triggers that watch what happens

  Background:
    Given the cards:
      | name  | kind  | cost | attack | health | tags  | effects                                |
      | Mouse |       | 0    | 1      | 1      |       |                                        |
      | Hound |       | 2    | 3      | 4      | beast |                                        |
      | Wall  |       | 2    | 0      | 5      |       |                                        |
      | Ogre  |       | 5    | 5      | 6      |       |                                        |
      | Spark | spell | 1    |        |        |       | play (do heal, target owner, amount 1) |
      | Imp   | token | 0    | 1      | 2      |       |                                        |
    And it is North's turn 3

  @BOARD-R35
  Rule: Triggers on damage, healing, attacks, arrivals and plays

    Scenario: A trigger on damage waits until the card that dealt it is done
      Given the cards:
        | name  | kind  | health | effects                                                                            |
        | Jab   | spell |        | play (do damage, target being, amount 2), play (do damage, target being, amount 2) |
        | Troll |       | 4      | damaged (do heal, target self, amount 2)                                           |
      And North's hand is Jab
      And South's board is Troll, Troll (health change 1)
      When North plays "play Jab on enemy 1"
      Then South's board is Troll (health change 1)

    Scenario: A trigger on damage sees the whole fight done
      Given the cards:
        | name   | attack | health | effects                                                                  |
        | Scribe | 2      | 9      | damaged (do damage, target opponent, count [read wounds, of all-beings]) |
      And North's board is Hound
      And South's board is Scribe
      When North plays "attack 1 at 1"
      Then North's life is 25

    Scenario: Triggers on damage run in the order in which they arose
      Given the cards:
        | name | kind  |
        | Jab  | spell |
        | Ear  | aura  |
        | Eye  | aura  |
      And the effects:
        | card | when        | about      | do         | target       | amount |
        | Jab  | play        |            | damage     | enemy-beings | 1      |
        | Jab  | play        |            | damage     | own-beings   | 1      |
        | Ear  | any-damaged | name Hound | set-health | owner        | 10     |
        | Eye  | any-damaged | name Wall  | set-health | opponent     | 20     |
      And North's hand is Jab
      And North's board is Ear, Hound
      And South's board is Eye, Wall
      When North plays "play Jab"
      Then North's life is 10

    Scenario Outline: For one event the acting side's trigger runs first, on "<when>"
      Given the cards:
        | name | kind | effects                                        |
        | Ear  | aura | <when> (do set-health, target both, amount 10) |
        | Eye  | aura | <when> (do set-health, target both, amount 20) |
      And North's board is Ear
      And South's board is Eye
      And South's deck is Mouse
      When North plays "end turn"
      And South plays "play Mouse"
      Then North's life is 10

      Examples:
        | when       |
        | any-summon |
        | any-play   |

    Scenario Outline: A trigger on <when> runs though its card has fallen in the fight
      Given the cards:
        | name | attack | health | effects                                       |
        | Wasp | 4      | 1      | <when> (do damage, target opponent, <number>) |
      And North's board is Wasp
      And South's board is Hound
      When North plays "attack 1 at 1"
      Then North's board is empty
      And South's board is empty
      And South's life is <life>

      Examples:
        | when         | number                        | life |
        | damaged      | count [read amount]           | 27   |
        | deals-damage | count [read amount]           | 26   |
        | kill         | count [read cost, of subject] | 28   |
        | any-damaged  | amount 1                      | 30   |
        | any-death    | amount 1                      | 30   |

    Scenario Outline: A trigger on a kill, after a fight with <target>
      Given the cards:
        | name   | attack | health | effects                                     |
        | Hunter | 4      | 9      | kill (do damage, target opponent, amount 2) |
      And North's board is Hunter
      And South's board is <target>
      When North plays "attack 1 at 1"
      Then South's life is <life>

      Examples:
        | target          | life |
        | Wall            | 30   |
        | Wall (damage 1) | 28   |

    Scenario Outline: The subject of a trigger on <when> is the other being of the fight
      Given the cards:
        | name | attack | health | effects                             |
        | Asp  | 1      | 9      | <when> (do destroy, target subject) |
      And North's board is Hound, Ogre
      And South's board is Asp
      When North plays "attack 2 at 1"
      Then North's board is Hound
      And South's board is Asp (damage 5)

      Examples:
        | when         |
        | damaged      |
        | deals-damage |

    Scenario: The subject of a trigger on dealing damage can be a player
      Given the cards:
        | name   | attack | health |
        | Raider | 2      | 2      |
      And the effects:
        | card   | when         | do     | target  | amount | about       | from  |
        | Raider | deals-damage | damage | subject | 5      | kind player | fight |
      And North's board is 2 x Raider
      And South's board is Wall
      When North plays "attack 1 at 1"
      And North plays "attack 2 directly"
      Then South's board is Wall (damage 2)
      And South's life is 23

    @BOARD-R16
    Scenario Outline: A trigger on damage from <from>
      Given the cards:
        | name   | kind  | health | effects                                                                |
        | Jab    | spell |        | play (do damage, target being, amount 1)                               |
        | Archer |       | 1      | activated (do damage, target being, amount 2)                          |
        | Thorn  |       | 20     | damaged (do damage, target opponent, count [read amount], from <from>) |
      And North's hand is Jab
      And North's board is Ogre, Archer
      And South's board is Thorn
      When North plays "play Jab on enemy 1"
      And North plays "activate 2 on enemy 1"
      And North plays "attack 1 at 1"
      Then North's life is <life>

      Examples:
        | from    | life |
        | fight   | 25   |
        | spell   | 29   |
        | ability | 28   |
        | effect  | 27   |

    Scenario Outline: A trigger on any damage to <target>
      Given the cards:
        | name | kind  | effects                                                             |
        | Jab  | spell | play (do damage, target <target>, amount 1)                         |
        | Drum | aura  | any-damaged (do energy, target owner, amount 1, about [side enemy]) |
      And North's hand is Jab
      And North's board is Drum, Wall
      And South's board is Wall, Mouse
      When North plays "play Jab"
      Then North's energy is <energy>

      Examples:
        | target  | energy |
        | allies  | 0      |
        | enemies | 3      |

    Scenario Outline: A trigger on healing 3 of <being>
      Given the cards:
        | name | kind  | effects                                                              |
        | Balm | spell | play (do heal, target being, amount 3)                               |
        | Font | aura  | any-healed (do damage, target opponent, count [read amount, plus 1]) |
      And North's hand is Balm
      And North's board is <being>, Font
      When North plays "play Balm on own 1"
      Then South's life is <life>

      Examples:
        | being           | life |
        | Ogre            | 30   |
        | Ogre (damage 1) | 28   |
        | Ogre (damage 4) | 26   |

    Scenario: The healing at the start of a turn sets off nothing
      Given the cards:
        | name | kind | effects                                           |
        | Font | aura | any-healed (do damage, target opponent, amount 1) |
      And South's board is Ogre (damage 2), Font
      And South's deck is Mouse
      When North plays "end turn"
      Then South's board is Ogre, Font
      And North's life is 30

    Scenario: A trigger on an attack comes before its damage
      Given the cards:
        | name | attack | health | effects                                  |
        | Boar | 1      | 9      | attack (do boost, target self, attack 2) |
      And North's board is Boar
      And South's board is Wall
      When North plays "attack 1 at 1"
      Then South's board is Wall (damage 3)

    Scenario Outline: An attack goes on only if its target outlives a first hit of <hit>
      Given the cards:
        | name   | attack | health | effects                                          |
        | Lancer | 1      | 9      | attack (do damage, target subject, amount <hit>) |
      And North's board is Lancer
      And South's board is Hound, Wall
      When North plays "attack 1 at 1"
      Then North's board is <north>
      And South's board is Wall
      And South's life is 30
      And North cannot play "attack 1 directly", by BOARD-R11

      Examples:
        | hit | north             |
        | 3   | Lancer (damage 3) |
        | 4   | Lancer            |

    Scenario Outline: An attack ends if a trigger does <do> on the attacker
      Given the cards:
        | name    | attack | health | effects                            |
        | Trapper | 1      | 9      | attacked (do <do>, target subject) |
      And North's board is Hound, Ogre
      And South's board is Trapper
      When North plays "attack 1 at 1"
      Then North's board is Ogre
      And South's board is Trapper

      Examples:
        | do      |
        | destroy |
        | return  |

    Scenario: A trigger on an arrival waits for the card's own effects, and is dropped if its card has left
      Given the cards:
        | name   | health | effects                                           |
        | Sentry | 1      | any-summon (do damage, target opponent, amount 1) |
        | Bomber | 5      | play (do damage, target enemy-beings, amount 1)   |
      And North's hand is Bomber
      And South's board is Sentry, Sentry (health change 1)
      When North plays "play Bomber"
      Then North's life is 29

    @BOARD-R38
    Scenario Outline: A card with a trigger on <when> sees itself, a being, a spell and a token
      Given the cards:
        | name   | kind  | health | effects                                               |
        | Sentry |       | 1      | <when> (do damage, target opponent, amount 1)         |
        | Call   | spell |        | play (do summon, target opponent, card Imp, amount 2) |
      And North's hand is Sentry, Mouse, Call
      When North plays "play Sentry"
      Then South's life is <itself>
      When North plays "play Mouse"
      Then South's life is <being>
      When North plays "play Call"
      Then South's life is <spell>

      Examples:
        | when       | itself | being | spell |
        | summon     | 29     | 29    | 29    |
        | any-summon | 30     | 29    | 27    |
        | any-play   | 30     | 29    | 28    |

    Scenario: A trigger on a play is narrowed to the opponent's spells
      Given the cards:
        | name  | kind | effects                                                                         |
        | Tithe | aura | any-play (do damage, target opponent, amount 2, about [side enemy, kind spell]) |
      And North's hand is Spark, Mouse
      And North's energy is 1
      And North's board is Tithe
      And South's board is Tithe
      When North plays "play Spark"
      And North plays "play Mouse"
      Then North's life is 28
      And South's life is 30

    Scenario: A trigger on any death reads each being that has died
      Given the cards:
        | name | kind | effects                                                                 |
        | Crow | aura | any-death (do damage, target opponent, count [read attack, of subject]) |
      And North's board is Hound (attack change 1), Crow
      And South's board is Hound (attack change 2)
      When North plays "attack 1 at 1"
      Then South's life is 21

    @BOARD-R5
    Scenario: Triggers on the start and the end of the opponent's turn
      Given the cards:
        | name  | kind |
        | Clock | aura |
      And the effects:
        | card  | when             | do     | target   | amount |
        | Clock | enemy-turn-start | damage | opponent | 1      |
        | Clock | enemy-turn-end   | damage | opponent | 4      |
      And North's board is Clock
      And North's deck is Mouse
      And South's deck is Mouse
      When North plays "end turn"
      Then South's life is 29
      When South plays "end turn"
      Then South's life is 25
      And North's life is 30
