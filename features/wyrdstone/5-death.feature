@written
Feature: Wyrdstone: a creature's death

  Background:
    # A mage who is healed stays under 20 health, which suits an engine that caps healing.
    Given the cards:
      | name   | kind  | element | cost | attack | health |
      | Straw  |       | earth   | 1    | 0      | 3      |
      | Wall   |       | earth   | 2    | 0      | 20     |
      | Hawk   |       | air     | 3    | 3      | 7      |
      | Sprout | token |         |      | 0      | 4      |
    And North's health is 60
    And South's health is 60

  @WYRD-5.1
  Rule: Posthumous properties come first

    Background:
      Given the cards:
        | name | attack | health |
        | Bomb | 0      | 3      |
      And the effects:
        | card | when  | do     | target   | amount |
        | Bomb | death | damage | opponent | 2      |

    @WYRD-R2:facing @WYRD-R4:once-a-round
    Scenario: A creature killed by a strike uses its posthumous property
      Given it is North's turn 3
      And North's lanes are Hawk
      And North's health is 30
      And South's lanes are Bomb
      When the player to act plays "pass" 2 times
      Then South's lanes are empty
      And North's health is 28

    Scenario Outline: In a round of spells, a strike on a row of <row> sets off the posthumous property
      # A round of spells has an attack, whenever attacks are made.
      # A row of six that is alike from both ends serves whichever lanes face each other.
      Given the cards:
        | name  | kind  | attack | health | effects                                            |
        | Study | spell |        |        | _ (do energy, target owner, element air, amount 1) |
      And it is North's turn 3
      And North's scrolls are Study
      And South's scrolls are Study
      And North's lanes are Hawk
      And North's health is 30
      And South's lanes are <row>
      When the player to act plays "cast Study" 2 times
      Then North's health is 28

      @WYRD-R2:facing
      Examples:
        | row  |
        | Bomb |

      @WYRD-R2:six-lanes
      Examples:
        | row                  |
        | Bomb, 4 x Wall, Bomb |

    @WYRD-R2:facing @WYRD-R4:once-a-round
    Scenario: A creature that survives does not
      Given the cards:
        | name | attack | health |
        | Rat  | 1      | 3      |
      And it is North's turn 3
      And North's lanes are Rat
      And North's health is 30
      And South's lanes are Bomb
      When the player to act plays "pass" 2 times
      Then South's lanes has 1 of Bomb
      And North's health is 30

    @WYRD-R2:facing @WYRD-R4:once-a-round
    Scenario: Another creature's death does not set it off
      Given it is North's turn 3
      And North's lanes are Hawk
      And North's health is 30
      And South's lanes are Straw, Bomb
      When the player to act plays "pass" 2 times
      Then South's lanes has 1 cards
      And North's health is 30

    Scenario: A creature killed by its owner's spell uses it
      Given the cards:
        | name  | kind  | element | cost |
        | Quake | spell | earth   | 2    |
      And the effects:
        | card  | do     | target        | amount |
        | Quake | damage | all-creatures | 3      |
      And it is South's turn 4
      And South's energy is earth 2
      And South's scrolls are Quake
      And South's lanes are Bomb
      And North's health is 30
      When South plays "cast Quake"
      Then South's lanes are empty
      And North's health is 28

    Scenario: A creature killed by poison uses it
      Given it is North's turn 3
      And North's health is 30
      And South's lanes are Bomb (effects [poison (amount 3, turns 2)])
      When North plays "pass"
      Then South's lanes are empty
      And North's health is 28

    Scenario Outline: A death by <route> sets off the posthumous property
      Given the cards:
        | name | kind   | attack | health | effects  |
        | Bane | <kind> |        |        | <effect> |
      And it is <acting>'s turn 3
      And North's <place> are Bane
      And North's health is 30
      And South's lanes are Wall, Bomb
      When <acting> plays "<action>"
      Then South's lanes has 1 cards
      And North's health is 28

      Examples:
        | route              | kind     | place     | effect                                                                | acting | action               |
        | a spell            | spell    | scrolls   | _ (do damage, target enemy-creatures, amount 3)                       | North  | cast Bane            |
        | a rune             | rune     | belt      | _ (do damage, target enemy-creature, amount 3)                        | North  | use Bane on enemy 2  |
        | destruction        | spell    | scrolls   | _ (do destroy, target enemy-creature)                                 | North  | cast Bane on enemy 2 |
        | a poison           | spell    | scrolls   | _ (do poison, target enemy-creature, amount 3, turns 2)               | North  | cast Bane on enemy 2 |
        | a skill            | skill    | skills    | turn-start (do damage, target enemy-creatures, amount 3)              | South  | pass                 |
        | an artifact        | artifact | artifacts | turn-start (do damage, target enemy-creatures, amount 3)              | South  | pass                 |
        | a change of energy | skill    | skills    | energy-gain (watch fire, do damage, target enemy-creatures, amount 3) | South  | pass                 |

    Scenario Outline: A creature that <mage>'s trait kills uses it, once
      Given the cards:
        | name   | attack | health | effects                                                  |
        | Sniper | 0      | 9      | turn-start (do damage, target enemy-creatures, amount 9) |
      And it is <other>'s turn 3
      And <mage>'s lanes are Sniper
      And <mage>'s health is 30
      And <other>'s lanes are Bomb
      When the player to act plays "pass" 3 times
      Then <other>'s lanes are empty
      And <mage>'s health is 28

      Examples:
        | mage  | other |
        | North | South |
        | South | North |

    Scenario Outline: <what> uses it
      Given the cards:
        | name       | kind  | attack | health | effects                                                                                    |
        | Spore      | token | 0      | 3      | death (do damage, target opponent, amount 2)                                               |
        | Keg        |       | 0      | 3      | death (do damage, target neighbors, amount 9)                                              |
        | Big Bomb   |       | 0      | 9      | death (do damage, target opponent, amount 2)                                               |
        | Twin Bomb  |       | 0      | 3      | death (do damage, target opponent, amount 1), death (do damage, target opponent, amount 4) |
        | Quake Rune | rune  |        |        | _ (do damage, target all-creatures, amount 3)                                              |
      And it is North's turn 3
      And North's belt is Quake Rune
      And North's health is 30
      And South's lanes are <lanes>
      When North plays "use Quake Rune"
      Then South's lanes are empty
      And North's health is <health>

      Examples:
        | what                                  | lanes         | health |
        | Each of three that die together       | 3 x Bomb      | 24     |
        | A token                               | Spore         | 28     |
        | A creature that another's death kills | Keg, Big Bomb | 28     |
        | A creature with two effects           | Twin Bomb     | 25     |

      @WYRD-R12:stun-no-trait
      Examples:
        | what               | lanes                           | health |
        | A stunned creature | Bomb (effects [stun (turns 2)]) | 28     |

    Scenario: Creatures of both sides that die together each use theirs
      Given the cards:
        | name       | kind | effects                                       |
        | Quake Rune | rune | _ (do damage, target all-creatures, amount 3) |
      And it is South's turn 4
      And South's belt is Quake Rune
      And North's lanes are Bomb, Bomb
      And North's health is 30
      And South's lanes are Bomb
      And South's health is 30
      When South plays "use Quake Rune"
      Then North's health is 28
      And South's health is 26

    Scenario: A creature that dies as it arrives uses it
      Given the cards:
        | name  | attack | health | effects                                                                                 |
        | Squib | 0      | 1      | summon (do damage, target self, amount 1), death (do damage, target opponent, amount 2) |
      And it is North's turn 3
      And North's scrolls are Squib
      And South's health is 30
      When North plays "summon Squib in lane 1"
      Then North's lanes are empty
      And South's health is 28

    @WYRD-R2:facing @WYRD-R4:once-a-round
    Scenario: A creature that the Keeper kills uses it
      Given the cards:
        | name   | attack | health | keywords |
        | Falcon | 3      | 5      | first    |
      And it is South's turn 4
      And South's lanes are Falcon
      And South's health is 30
      And North's lanes are Bomb
      When the player to act plays "pass" 2 times
      Then South's health is 28

  @WYRD-5.2
  Rule: Other creatures come second

    Background:
      Given the cards:
        | name    | attack | health |
        | Mourner | 0      | 3      |
        | Ghoul   | 0      | 3      |
      And the effects:
        | card    | when        | do   | target | amount |
        | Mourner | ally-death  | heal | owner  | 2      |
        | Ghoul   | enemy-death | heal | owner  | 3      |

    @WYRD-R2:facing @WYRD-R4:once-a-round
    Scenario: An ally and an enemy each answer a death
      Given it is North's turn 3
      And North's lanes are Hawk, Ghoul
      And North's health is 6
      And South's lanes are Straw, Mourner
      And South's health is 6
      When the player to act plays "pass" 2 times
      Then North's health is 9
      And South's health is 8

    @WYRD-R2:facing @WYRD-R4:once-a-round
    Scenario: Neither answers a death on the wrong side
      Given it is North's turn 3
      And North's lanes are Hawk, Mourner
      And North's health is 6
      And South's lanes are Straw, Ghoul
      And South's health is 6
      When the player to act plays "pass" 2 times
      Then South's lanes has 1 cards
      And North's health is 6
      And South's health is 6

    @WYRD-R2:facing @WYRD-R4:once-a-round
    Scenario: A creature does not answer its own death as an ally's
      Given it is North's turn 3
      And North's lanes are Hawk
      And South's lanes are Mourner
      And South's health is 6
      When the player to act plays "pass" 2 times
      Then South's lanes are empty
      And South's health is 6

    @WYRD-R2:facing @WYRD-R4:once-a-round @WYRD-R6:no-strike-back
    Scenario: An ally on the left reaches what the posthumous property has made
      Given the cards:
        | name    | attack | health | effects                                         |
        | Seedpod | 0      | 3      | death (do summon, target own-lane, card Sprout) |
        | Captain | 0      | 9      |                                                 |
      And the effects:
        | card    | when       | do         | target    | amount |
        | Captain | ally-death | strengthen | neighbors | 1      |
      And it is North's turn 3
      And North's lanes are _, Hawk
      And South's lanes are Captain, Seedpod
      When the player to act plays "pass" 2 times
      Then South's lanes are Captain, Sprout (attack change 1)

    @WYRD-R2:facing @WYRD-R4:once-a-round @WYRD-R13:after-trigger @WYRD-R13:together @WYRD-R15:dead-no-trigger
    Scenario: A creature that the posthumous property kills does not answer
      Given the cards:
        | name   | attack | health |
        | Martyr | 0      | 3      |
      And the effects:
        | card   | when  | do      | target          |
        | Martyr | death | destroy | enemy-creatures |
      And it is South's turn 4
      And South's lanes are Hawk, Ghoul
      And South's health is 6
      And North's lanes are Martyr
      When the player to act plays "pass" 2 times
      Then South's lanes are empty
      And South's health is 6

    Scenario Outline: A death by <route> sets off an ally's property
      Given the cards:
        | name    | kind   | attack | health | effects                                           |
        | Bane    | <kind> |        |        | <effect>                                          |
        | Avenger |        | 0      | 20     | ally-death (do damage, target opponent, amount 2) |
      And it is <acting>'s turn 3
      And North's <place> are Bane
      And North's health is 30
      And South's lanes are Avenger, Straw
      When <acting> plays "<action>"
      Then South's lanes has 1 cards
      And North's health is 28

      Examples:
        | route              | kind     | place     | effect                                                                | acting | action               |
        | a spell            | spell    | scrolls   | _ (do damage, target enemy-creatures, amount 3)                       | North  | cast Bane            |
        | a rune             | rune     | belt      | _ (do damage, target enemy-creature, amount 3)                        | North  | use Bane on enemy 2  |
        | destruction        | spell    | scrolls   | _ (do destroy, target enemy-creature)                                 | North  | cast Bane on enemy 2 |
        | a poison           | spell    | scrolls   | _ (do poison, target enemy-creature, amount 3, turns 2)               | North  | cast Bane on enemy 2 |
        | a skill            | skill    | skills    | turn-start (do damage, target enemy-creatures, amount 3)              | South  | pass                 |
        | an artifact        | artifact | artifacts | turn-start (do damage, target enemy-creatures, amount 3)              | South  | pass                 |
        | a change of energy | skill    | skills    | energy-gain (watch fire, do damage, target enemy-creatures, amount 3) | South  | pass                 |

    @WYRD-R2:facing @WYRD-R4:once-a-round
    Scenario: An ally answers a death by a strike
      Given it is South's turn 4
      And South's lanes are Hawk
      And North's lanes are Straw, Mourner
      And North's health is 6
      When the player to act plays "pass" 2 times
      Then North's health is 8

    Scenario Outline: In a round of spells, a strike on a row of <row> sets off an ally's property
      # A round of spells has an attack, whenever attacks are made.
      # A row of six that is alike from both ends serves whichever lanes face each other.
      Given the cards:
        | name    | kind  | attack | health | effects                                            |
        | Study   | spell |        |        | _ (do energy, target owner, element air, amount 1) |
        | Avenger |       | 0      | 20     | ally-death (do damage, target opponent, amount 2)  |
      And it is North's turn 3
      And North's scrolls are Study
      And South's scrolls are Study
      And North's lanes are Hawk
      And North's health is 30
      And South's lanes are <row>
      When the player to act plays "cast Study" 2 times
      Then North's health is 28

      @WYRD-R2:facing
      Examples:
        | row            |
        | Straw, Avenger |

      @WYRD-R2:six-lanes
      Examples:
        | row                             |
        | Straw, Avenger, 3 x Wall, Straw |

    Scenario Outline: Every other creature answers, when <acting> destroys <victim> of North's
      Given the cards:
        | name      | kind | attack | health | effects                         |
        | Doom Rune | rune |        |        | _ (do destroy, target creature) |
      And it is <acting>'s turn 3
      And <acting>'s belt is Doom Rune
      And North's lanes are Mourner, <creature>, Mourner
      And North's health is 6
      And South's lanes are 3 x Ghoul
      And South's health is 6
      When <acting> plays "use Doom Rune on <side> 2"
      Then North's health is 10
      And South's health is 15

      Examples:
        | acting | side  | victim          | creature |
        | North  | own   | a creature      | Straw    |
        | South  | enemy | a token         | Sprout   |
        | South  | enemy | a third Mourner | Mourner  |

    Scenario Outline: <who> answers after the posthumous property, in <acting>'s turn
      # It heals what that has just done.
      Given the cards:
        | name      | kind | attack | health | effects                                           |
        | Doom Rune | rune |        |        | _ (do destroy, target creature)                   |
        | Shell     |      | 0      | 3      | death (do damage, target all-creatures, amount 2) |
        | Nurse     |      | 0      | 9      | <when> (do heal, target self, amount 2)           |
      And it is <acting>'s turn 3
      And <acting>'s belt is Doom Rune
      And North's lanes are <north>
      And South's lanes are <south>
      When <acting> plays "use Doom Rune on <target>"
      Then <mage>'s lanes are either <after> or Nurse

      Examples:
        | who                  | acting | when        | north | south        | target  | mage  | after    |
        | An ally on the left  | North  | ally-death  | empty | Nurse, Shell | enemy 2 | South | Nurse    |
        | An ally on the right | South  | ally-death  | empty | Shell, Nurse | own 1   | South | _, Nurse |
        | An enemy             | North  | enemy-death | Nurse | _, Shell     | enemy 2 | North | Nurse    |
        | An enemy             | South  | enemy-death | Nurse | _, Shell     | own 2   | North | Nurse    |

    Scenario Outline: Other creatures answer each of <how>
      Given the cards:
        | name       | kind | attack | health | effects                                            |
        | Quake Rune | rune |        |        | _ (do damage, target enemy-creatures, amount 3)    |
        | Keg        |      | 0      | 3      | death (do damage, target neighbors, amount 1)      |
        | Post       |      | 0      | 4      |                                                    |
        | Revenge    |      | 0      | 20     | ally-death (do damage, target opponent, amount 2)  |
        | Gloat      |      | 0      | 20     | enemy-death (do damage, target opponent, amount 3) |
      And it is North's turn 3
      And North's belt is Quake Rune
      And North's health is 30
      And South's health is 30
      And South's lanes are <lanes>, Revenge
      And North's lanes are Gloat
      When North plays "use Quake Rune"
      Then North's health is 26
      And South's health is 24

      Examples:
        | how                   | lanes        |
        | two deaths together   | Straw, Straw |
        | two deaths in a chain | Keg, Post    |

    @WYRD-R2:facing @WYRD-R4:once-a-round
    Scenario: An enemy answers a death by a strike
      Given it is South's turn 4
      And South's lanes are Hawk, Ghoul
      And South's health is 6
      And North's lanes are Straw
      When the player to act plays "pass" 2 times
      Then South's health is 9
