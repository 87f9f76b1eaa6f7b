Feature: Wyrdstone: rulings on deaths

  Background:
    Given the cards:
      | name | element | cost | attack | health |
      | Rat  | death   | 1    | 1      | 3      |
      | Boar | earth   | 2    | 2      | 9      |
    And North's health is 60
    And South's health is 60

  @WYRD-R13
  Rule: Several deaths

    Background:
      Given the cards:
        | name       | kind     | attack | health |
        | Quake Rune | rune     |        |        |
        | Doom Rune  | rune     |        |        |
        | Bomb       |          | 0      | 3      |
        | Mourner    |          | 0      | 3      |
        | Harvest    | skill    |        |        |
        | Douser     |          | 0      | 3      |
        | Kindler    |          | 0      | 3      |
        | Stoker     |          | 0      | 9      |
        | Smother    | artifact |        |        |
        | Fuse       |          | 0      | 3      |
        | Forge      | skill    |        |        |
      And the effects:
        | card       | when         | watch | above | do      | target        | element | amount |
        | Quake Rune |              |       |       | damage  | all-creatures |         | 3      |
        | Doom Rune  |              |       |       | destroy | creature      |         |        |
        | Bomb       | death        |       |       | damage  | opponent      |         | 2      |
        | Mourner    | ally-death   |       |       | heal    | owner         |         | 2      |
        | Harvest    | enemy-death  |       |       | heal    | owner         |         | 3      |
        | Douser     | death        |       |       | energy  | owner         | fire    | -9     |
        | Kindler    | death        |       |       | energy  | owner         | fire    | 2      |
        | Stoker     | ally-death   |       |       | energy  | owner         | fire    | 2      |
        | Smother    | ally-death   |       |       | energy  | owner         | fire    | -9     |
        | Fuse       | death        |       |       | destroy | neighbors     |         |        |
        | Forge      | energy-above | fire  | 2     | damage  | opponent      |         | 1      |

    @WYRD-R2 @WYRD-R17
    Scenario: Deaths are checked between two effects of a card
      Given the cards:
        | name       | kind |
        | Twist Rune | rune |
      And the effects:
        | card       | do     | target        | amount |
        | Twist Rune | damage | all-creatures | 3      |
        | Twist Rune | heal   | all-creatures | 3      |
      And it is North's turn 3
      And North's belt is Twist Rune
      And South's lanes are Rat, Boar
      When North plays "use Twist Rune"
      Then South's lanes are _, Boar
      And North's belt is empty
      And nothing else changed

    @WYRD-R17
    Scenario: Creatures that die together do not answer each other
      Given the cards:
        | name  | attack | health |
        | Ghoul | 0      | 3      |
      And the effects:
        | card  | when        | do   | target | amount |
        | Ghoul | enemy-death | heal | owner  | 3      |
      And it is North's turn 3
      And North's belt is Quake Rune
      And North's lanes are Ghoul
      And South's lanes are Mourner, Mourner
      When North plays "use Quake Rune"
      Then North's lanes are empty
      And South's lanes are empty
      And North's belt is empty
      And nothing else changed

    @WYRD-R17
    Scenario: Nor can one save another
      Given the cards:
        | name  | attack | health |
        | Nurse | 0      | 3      |
      And the effects:
        | card  | when  | do   | target    | amount |
        | Nurse | death | heal | neighbors | 5      |
      And it is North's turn 3
      And North's belt is Quake Rune
      And South's lanes are Nurse, Rat
      When North plays "use Quake Rune"
      Then South's lanes are empty
      And North's belt is empty
      And nothing else changed

    @WYRD-R1 @WYRD-R2 @WYRD-R17
    Scenario: A survivor answers each death
      Given it is North's turn 3
      And North's belt is Quake Rune
      And North's lanes are Rat, Stoker, Rat
      And North's skills are Harvest
      And South's lanes are Bomb
      When North plays "use Quake Rune"
      Then North's lanes are _, Stoker (wounds 3)
      And South's lanes are empty
      And North's fire energy is 4
      And North's health is 61
      And North's belt is empty
      And nothing else changed

    @WYRD-R9
    Scenario Outline: The dead are taken from left to right: <lanes>
      # Fire stops at 0, so what is left shows which came last.
      Given it is North's turn 3
      And North's belt is Quake Rune
      And South's lanes are <lanes>
      When North plays "use Quake Rune"
      Then South's fire energy is <fire>

      Examples:
        | lanes           | fire |
        | Douser, Kindler | 2    |
        | Kindler, Douser | 0    |

    @WYRD-R9
    Scenario Outline: The dead of <acting>, who acts, are taken first
      Given the cards:
        | name  | attack | health |
        | Thief | 0      | 3      |
      And the effects:
        | card  | when  | do     | target   | element | amount |
        | Thief | death | energy | opponent | fire    | -9     |
      And it is <acting>'s turn 3
      And <acting>'s belt is Quake Rune
      And North's lanes are _, Kindler
      And South's lanes are Thief
      When <acting> plays "use Quake Rune"
      Then North's fire energy is <fire>

      Examples:
        | acting | fire |
        | North  | 0    |
        | South  | 2    |

    @WYRD-R9
    Scenario: All four stages of one death come before the next death
      # Smother takes the first 2 Fire before the second 2 come, so Forge never sees 4.
      Given it is North's turn 3
      And North's belt is Quake Rune
      And South's lanes are Kindler, Kindler
      And South's artifacts are Smother
      And South's skills are Forge
      When North plays "use Quake Rune"
      Then South's lanes are empty
      And North's health is 60
      And South's fire energy is 0

    @WYRD-R2 @WYRD-R9
    Scenario Outline: Creatures answer by lane: <lanes>
      Given the cards:
        | name   | attack | health |
        | Damper | 0      | 9      |
      And the effects:
        | card   | when       | do     | target | element | amount |
        | Damper | ally-death | energy | owner  | fire    | -9     |
      And it is North's turn 3
      And North's belt is Doom Rune
      And South's lanes are <lanes>
      When North plays "use Doom Rune on enemy 2"
      Then South's fire energy is <fire>

      Examples:
        | lanes               | fire |
        | Damper, Rat, Stoker | 2    |
        | Stoker, Rat, Damper | 0    |

    @WYRD-R2 @WYRD-R9
    Scenario Outline: The dead creature's side answers first, in <acting>'s turn
      Given the cards:
        | name   | attack | health |
        | Robber | 0      | 9      |
      And the effects:
        | card   | when        | do     | target   | element | amount |
        | Robber | enemy-death | energy | opponent | fire    | -9     |
      And it is <acting>'s turn 3
      And <acting>'s belt is Doom Rune
      And North's lanes are Robber
      And South's lanes are Rat, Stoker
      When <acting> plays "use Doom Rune on <side> 1"
      Then South's lanes are _, Stoker
      And South's fire energy is 0

      Examples:
        | acting | side  |
        | North  | enemy |
        | South  | own   |

    @WYRD-R9
    Scenario Outline: The <kind>s answer in the order <loadout>
      Given the cards:
        | name    | kind   |
        | Stoking | <kind> |
        | Damping | <kind> |
      And the effects:
        | card    | when       | do     | target | element | amount |
        | Stoking | ally-death | energy | owner  | fire    | 2      |
        | Damping | ally-death | energy | owner  | fire    | -9     |
      And it is North's turn 3
      And North's belt is Doom Rune
      And South's lanes are Rat
      And South's <kind>s are <loadout>
      When North plays "use Doom Rune on enemy 1"
      Then South's fire energy is <fire>

      Examples:
        | kind     | loadout          | fire |
        | skill    | Damping, Stoking | 2    |
        | skill    | Stoking, Damping | 0    |
        | artifact | Damping, Stoking | 2    |
        | artifact | Stoking, Damping | 0    |

    @WYRD-R9
    Scenario Outline: The <kind> of the dead creature's side comes first
      Given the cards:
        | name    | kind   |
        | Fanning | <kind> |
        | Robbing | <kind> |
      And the effects:
        | card    | when        | do     | target   | element | amount |
        | Fanning | ally-death  | energy | owner    | fire    | 2      |
        | Robbing | enemy-death | energy | opponent | fire    | -9     |
      And it is North's turn 3
      And North's belt is Doom Rune
      And North's <kind>s are Robbing
      And South's lanes are Rat
      And South's energy is fire 5
      And South's <kind>s are Fanning
      When North plays "use Doom Rune on enemy 1"
      Then South's fire energy is 0

      Examples:
        | kind     |
        | skill    |
        | artifact |

    @WYRD-R1 @WYRD-R17
    Scenario: A chain of deaths runs to its end
      Given it is North's turn 3
      And North's belt is Doom Rune
      And North's skills are Harvest
      And South's lanes are Fuse, Fuse, Bomb
      When North plays "use Doom Rune on enemy 1"
      Then South's lanes are empty
      And North's health is 67
      And North's belt is empty
      And nothing else changed

    @WYRD-R9 @WYRD-R17
    Scenario: A further death waits behind those already there
      # Smother takes the 1 Fire before Kindler adds 2, so Forge never sees 3.
      Given it is North's turn 3
      And North's belt is Doom Rune
      And South's lanes are Fuse, Kindler
      And South's artifacts are Smother
      And South's skills are Forge
      And South's energy is fire 1
      When North plays "use Doom Rune on enemy 1"
      Then South's lanes are empty
      And South's fire energy is 0
      And North's belt is empty
      And nothing else changed

    @WYRD-R9 @WYRD-R17
    Scenario: A further death waits behind one further to the right
      Given the cards:
        | name        | attack | health |
        | Keg         | 0      | 3      |
        | Big Kindler | 0      | 9      |
      And the effects:
        | card        | when  | do     | target    | element | amount |
        | Keg         | death | damage | neighbors |         | 6      |
        | Big Kindler | death | energy | owner     | fire    | 2      |
      And it is North's turn 3
      And North's belt is Quake Rune
      And South's lanes are Keg, Big Kindler, Douser
      When North plays "use Quake Rune"
      Then South's lanes are empty
      And South's fire energy is 2
      And North's belt is empty
      And nothing else changed

    @WYRD-R1 @WYRD-R15 @WYRD-R17
    Scenario: A creature that a posthumous property makes answers that death
      Given the cards:
        | name | attack | health | effects                                          |
        | Tomb | 0      | 3      | death (do summon, target own-lane, card Mourner) |
      And it is North's turn 3
      And North's belt is Doom Rune
      And South's lanes are Tomb
      When North plays "use Doom Rune on enemy 1"
      Then South's lanes are Mourner
      And South's health is 62
      And North's belt is empty
      And nothing else changed
