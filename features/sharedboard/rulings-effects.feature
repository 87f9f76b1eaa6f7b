Feature: Sharedboard: rulings on what effects do

  Background:
    Given the cards:
      | name   | kind | cost | attack | health | keywords |
      | Mouse  |      | 0    | 1      | 1      |          |
      | Hound  |      | 2    | 3      | 4      |          |
      | Wall   |      | 2    | 0      | 5      |          |
      | Scout  |      | 3    | 2      | 3      |          |
      | Ogre   |      | 5    | 5      | 6      |          |
      | Keeper |      | 2    | 1      | 4      | guard    |
      | Hawk   |      | 2    | 2      | 2      | aerial   |
      | Wisp   |      | 1    | 1      | 1      | fleeting |
      | Totem  | aura | 1    |        |        |          |

  @BOARD-R25
  Rule: The effects of a card

    Scenario Outline: Damage to the group <target>
      Given the cards:
        | name   | cost | attack | health |
        | Caster | 0    | 1      | 5      |
      And the effects:
        | card   | when | do     | target   | amount |
        | Caster | play | damage | <target> | 1      |
      And it is South's turn 4
      And South's heroic is Hound
      And South's hand is Caster
      And South's board is Hound, Totem, Wall
      And North's board is Hound, Totem
      When South plays "play Caster"
      Then South's board is <south>
      And North's board is <north>
      And South's hand is empty
      And nothing else changed

      Examples:
        | target       | south                                                       | north                   |
        | own-beings   | Hound (damage 1), Totem, Wall (damage 1), Caster (damage 1) | Hound, Totem            |
        | other-beings | Hound (damage 1), Totem, Wall (damage 1), Caster            | Hound, Totem            |
        | enemy-beings | Hound, Totem, Wall, Caster                                  | Hound (damage 1), Totem |
        | all-beings   | Hound (damage 1), Totem, Wall (damage 1), Caster (damage 1) | Hound (damage 1), Totem |
        | heroic       | Hound (damage 1), Totem, Wall, Caster                       | Hound, Totem            |
        | self         | Hound, Totem, Wall, Caster (damage 1)                       | Hound, Totem            |

    Scenario Outline: An effect of <do> 3 on <target>
      Given the cards:
        | name   | cost | attack | health |
        | Caster | 0    | 1      | 5      |
      And the effects:
        | card   | when      | do   | target   | amount |
        | Caster | activated | <do> | <target> | 3      |
      And it is South's turn 4
      And South's board is Caster
      And North's life is 10
      And South's life is 20
      When South plays "activate 1"
      Then South's life is <south>
      And North's life is <north>
      And nothing else changed

      Examples:
        | do     | target   | south | north |
        | damage | owner    | 17    | 10    |
        | damage | opponent | 20    | 7     |
        | damage | both     | 17    | 7     |
        | heal   | owner    | 23    | 10    |
        | heal   | opponent | 20    | 13    |
        | heal   | both     | 23    | 13    |

    Scenario Outline: A draw for <target>
      Given the cards:
        | name   | cost | attack | health |
        | Caster | 0    | 1      | 5      |
      And the effects:
        | card   | when      | do   | target   | amount |
        | Caster | activated | draw | <target> | 1      |
      And it is North's turn 3
      And North's board is Caster
      And North's deck is Hound, Mouse
      And South's deck is Wall, Mouse
      When North plays "activate 1"
      Then North's hand is <north>
      And South's hand is <south>

      Examples:
        | target   | north | south |
        | owner    | Hound | empty |
        | opponent | empty | Wall  |
        | both     | Hound | Wall  |

    @BOARD-R19
    Scenario: Healing takes damage off, down to none
      Given the cards:
        | name | kind  | cost |
        | Balm | spell | 0    |
      And the effects:
        | card | when | do   | target     | amount |
        | Balm | play | heal | own-beings | 2      |
      And it is North's turn 3
      And North's hand is Balm
      And North's board is Ogre (damage 3), Ogre (damage 2), Ogre (damage 1), Ogre
      When North plays "play Balm"
      Then North's board is Ogre (damage 1), 3 x Ogre
      And North's hand is empty
      And North's afterlife is Balm
      And nothing else changed

    @BOARD-R11
    Scenario Outline: A boost of <attack> and <health> on <before>
      Given the cards:
        | name | kind  | cost |
        | Hex  | spell | 0    |
      And the effects:
        | card | when | do    | target      | attack   | health   |
        | Hex  | play | boost | enemy-being | <attack> | <health> |
      And it is North's turn 3
      And North's hand is Hex
      And South's board is <before>
      When North plays "play Hex on enemy 1"
      Then South's board is <after>

      Examples:
        | attack | health | before                                             | after                                              |
        | 2      | 0      | Hound                                              | Hound (attack change 2)                            |
        | 2      | 3      | Hound (attack change 1, health change 1, damage 2) | Hound (attack change 3, health change 4, damage 2) |
        | -1     | -3     | Hound                                              | Hound (attack change -1, health change -3)         |
        | 0      | -4     | Hound                                              | empty                                              |
        | 0      | -3     | Hound (damage 1)                                   | empty                                              |

    @BOARD-R12 @BOARD-R13 @BOARD-R14 @BOARD-R28
    Scenario Outline: A grant of <keyword> lasts, and counts once
      Given the cards:
        | name | kind  | cost |
        | Gift | spell | 0    |
      And the effects:
        | card | when | do    | target    | keyword   |
        | Gift | play | grant | own-being | <keyword> |
      And it is North's turn 3
      And North's hand is 2 x Gift
      And North's board is Hound
      And South's board is Ogre
      And South's deck is Mouse
      When North plays "play Gift on own 1" 2 times
      And North plays "end turn"
      Then North's board is Hound (granted [<keyword>])
      And South cannot play "<attack>", by BOARD-5.5 or BOARD-R12 or BOARD-R13 or BOARD-R14

      Examples:
        | keyword | attack            |
        | guard   | attack 1 directly |
        | aerial  | attack 1 at 1     |
        | burrow  | attack 1 at 1     |

    Scenario: A grant adds to an earlier one
      Given the cards:
        | name | kind  | cost |
        | Gift | spell | 0    |
      And the effects:
        | card | when | do    | target    | keyword |
        | Gift | play | grant | own-being | aerial  |
      And it is North's turn 3
      And North's hand is Gift
      And North's board is Hound (granted [guard])
      When North plays "play Gift on own 1"
      Then North's board is Hound (granted [guard, aerial])

    @BOARD-R19
    Scenario: A returned being forgets what happened to it, and is not destroyed
      Given the cards:
        | name  | kind  | cost | attack | health |
        | Rat   |       | 1    | 1      | 1      |
        | Altar | aura  | 1    |        |        |
        | Gust  | spell | 1    |        |        |
      And the effects:
        | card  | when           | do     | target   | amount |
        | Rat   | destroyed      | damage | opponent | 1      |
        | Altar | ally-destroyed | damage | opponent | 1      |
        | Gust  | play           | return | being    |        |
      And it is North's turn 3
      And North's energy is 2
      And North's hand is Gust
      And North's board is Rat (attack change 2, health change 2, damage 1, granted [guard]), Altar
      When North plays "play Gust on own 1"
      Then North's hand is Rat
      And North's board is Altar
      And North's afterlife is Gust
      And North's energy is 1
      And nothing else changed
      When North plays "play Rat"
      Then North's board is Altar, Rat

    Scenario Outline: An effect of <do> on <target>
      Given the cards:
        | name   | cost | attack | health |
        | Caster | 0    | 1      | 5      |
      And the effects:
        | card   | when      | do   | target   |
        | Caster | activated | <do> | <target> |
      And it is North's turn 3
      And North's board is Caster, Wisp, Totem
      And South's board is Hound, Wall, Totem
      When North plays "<action>"
      Then North's board is <north>
      And South's board is <south>
      And North's <zone> is <north cards>
      And South's <zone> is <south cards>

      Examples:
        | do      | target     | action                | north               | south              | zone      | north cards  | south cards |
        | return  | self       | activate 1            | Wisp, Totem         | Hound, Wall, Totem | hand      | Caster       | empty       |
        | return  | enemy-aura | activate 1 on enemy 3 | Caster, Wisp, Totem | Hound, Wall        | hand      | empty        | Totem       |
        | return  | all-beings | activate 1            | Totem               | Totem              | hand      | Caster, Wisp | Hound, Wall |
        | destroy | self       | activate 1            | Wisp, Totem         | Hound, Wall, Totem | afterlife | Caster       | empty       |
        | destroy | all-beings | activate 1            | Totem               | Totem              | afterlife | Caster       | Hound, Wall |

    Scenario Outline: An aura can <do> itself
      Given the cards:
        | name   | kind | cost |
        | Candle | aura | 0    |
      And the effects:
        | card   | when     | do   | target |
        | Candle | turn-end | <do> | self   |
      And it is North's turn 3
      And North's board is Candle, Wall
      And South's deck is Mouse
      When North plays "end turn"
      Then North's board is Wall
      And North's <zone> is Candle

      Examples:
        | do      | zone      |
        | return  | hand      |
        | destroy | afterlife |

    @BOARD-R11
    Scenario Outline: A passive boost for <target>
      # North's Hound is Heroic. Each North being is previewed against South's Ogre, printed 5 and 6.
      Given the cards:
        | name   | cost | attack | health |
        | Leader | 0    | 1      | 9      |
      And the effects:
        | card   | when    | do    | target   | attack | health |
        | Leader | passive | boost | <target> | 1      | 2      |
      And it is North's turn 3
      And North's heroic is Hound
      And North's board is Leader, Hound (health change 5), Scout (health change 6)
      And South's board is Ogre
      Then North's preview of "attack 1 at 1" is:
        | attacker_health | target_health  |
        | <leader>        | <after leader> |
      And North's preview of "attack 2 at 1" is:
        | attacker_health | target_health |
        | <hound>         | <after hound> |
      And North's preview of "attack 3 at 1" is:
        | attacker_health | target_health |
        | <scout>         | <after scout> |

      Examples:
        | target       | leader | after leader | hound | after hound | scout | after scout |
        | own-beings   | 6      | 4            | 6     | 2           | 6     | 3           |
        | other-beings | 4      | 5            | 6     | 2           | 6     | 3           |
        | enemy-beings | 3      | 7            | 3     | 5           | 3     | 6           |
        | all-beings   | 5      | 6            | 5     | 4           | 5     | 5           |
        | heroic       | 4      | 5            | 6     | 2           | 4     | 4           |

    @BOARD-R9
    Scenario: An opponent's passive on its Heroic being leaves one's own alone
      Given the cards:
        | name   | kind | cost |
        | Wreath | aura | 1    |
      And the effects:
        | card   | when    | do    | target | attack | health |
        | Wreath | passive | boost | heroic | 2      | 2      |
      And it is North's turn 3
      And North's heroic is Hound
      And South's heroic is Hound
      And North's board is Hound
      And South's board is Wreath
      When North plays "attack 1 directly"
      Then South's life is 27

    Scenario: Passives add up before attack stops at 0
      Given the cards:
        | name   | kind | cost |
        | Gloom  | aura | 0    |
        | Banner | aura | 1    |
      And the effects:
        | card   | when    | do    | target       | attack | health |
        | Gloom  | passive | boost | enemy-beings | -2     |        |
        | Banner | passive | boost | own-beings   | 1      | 2      |
      And it is South's turn 4
      And South's board is Mouse, 3 x Banner
      And North's board is Gloom
      When South plays "attack 1 directly"
      Then North's life is 28
      And nothing else changed

    @BOARD-R12
    Scenario: A passive's keyword goes with its card
      Given the cards:
        | name    | kind | cost | attack | health |
        | Rampart | aura | 0    |        |        |
        | Wrecker |      | 2    | 0      | 3      |
      And the effects:
        | card    | when      | do      | target     | keyword |
        | Rampart | passive   | grant   | own-beings | guard   |
        | Wrecker | activated | destroy | enemy-aura |         |
      And it is North's turn 3
      And North's board is Hound, Wrecker
      And South's board is Rampart, Wall
      Then North cannot play "attack 1 directly", by BOARD-5.5 or BOARD-R12
      When North plays "activate 2 on enemy 1"
      Then South's board is Wall
      And North can play "attack 1 directly"

    @BOARD-R9 @BOARD-R12 @BOARD-R13
    Scenario: A hero's passive grants a keyword beside the printed one
      Given the cards:
        | name     | kind | life |
        | Falconer | hero | 30   |
      And the effects:
        | card     | when    | do    | target | keyword |
        | Falconer | passive | grant | heroic | aerial  |
      And it is North's turn 3
      And South's hero is Falconer
      And South's heroic is Keeper
      And South's board is Keeper, Wall
      And North's board is Hound, Hawk
      Then North cannot play "attack 1 at 1", by BOARD-5.5 or BOARD-R13
      And North can play "attack 1 at 2"
      And North can play "attack 2 at 1"
      And North cannot play "attack 2 at 2", by BOARD-5.5 or BOARD-R12 or BOARD-R13

    @BOARD-R4
    Scenario: Sums stop at a thousand million
      Given the cards:
        | name  | kind  | cost |
        | Flood | spell | 0    |
      And the effects:
        | card  | when | do     | target       | amount | attack | health |
        | Flood | play | energy | owner        | 5      |        |        |
        | Flood | play | boost  | own-beings   |        | 5      | 5      |
        | Flood | play | boost  | enemy-beings |        | -5     |        |
      And it is North's turn 3
      And North's energy is 999999998
      And North's hand is Flood
      And North's board is Wall (attack change 999999998, health change 999999998)
      And South's board is Wall (attack change -999999998)
      When North plays "play Flood"
      Then North's energy is 1000000000
      And North's board is Wall (attack change 1000000000, health change 1000000000)
      And South's board is Wall (attack change -1000000000)

  @BOARD-R28
  Rule: What a card keeps

    Scenario Outline: A <do> lasts through both players' turns
      Given the cards:
        | name    | cost | health | effects                                    |
        | Trainer | 0    | 1      | play (do <do>, target other-beings, <how>) |
      And it is North's turn 3
      And North's hand is Trainer
      And North's board is Hound
      And North's deck is Mouse
      And South's deck is Mouse
      When North plays "play Trainer"
      And the player to act plays "end turn" 2 times
      Then North's board is Hound (<change>), Trainer

      Examples:
        | do    | how                | change                           |
        | boost | attack 1, health 2 | attack change 1, health change 2 |
        | grant | keyword guard      | granted [guard]                  |

    Scenario: A being comes back from the Afterlife as printed
      Given the cards:
        | name    | cost | health | effects                            |
        | Phoenix | 1    | 1      | destroyed (do revive, target self) |
      And it is North's turn 3
      And North's board is Hound
      And South's board is Phoenix (health change 2, granted [guard])
      When North plays "attack 1 at 1"
      Then South's board is Phoenix
