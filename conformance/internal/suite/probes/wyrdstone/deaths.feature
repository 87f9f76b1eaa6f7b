Feature: Wyrdstone: probes of deaths

  Background:
    Given the cards:
      | name       | kind | element | cost | attack | health | effects                                           |
      | Wall       |      |         |      | 0      | 20     |                                                   |
      | Straw      |      |         |      | 0      | 3      |                                                   |
      | Hawk       |      |         |      | 3      | 7      |                                                   |
      | Shell      |      |         |      | 0      | 3      | death (do damage, target all-creatures, amount 2) |
      | Nurse      |      |         |      | 0      | 3      | death (do heal, target own-creatures, amount 2)   |
      | Medic      |      |         |      | 0      | 3      | death (do heal, target all-creatures, amount 5)   |
      | Archer     |      |         |      | 0      | 3      | turn-start (do damage, target opponent, amount 2) |
      | Quake Rune | rune |         |      |        |        | _ (do damage, target all-creatures, amount 3)     |
      | Spark Rune | rune |         |      |        |        | _ (do damage, target creature, amount 3)          |
    And North's health is 60
    And South's health is 60

  @WYRD-R13
  Rule: Several deaths

    @probe:after-strike @WYRD-R2:facing @WYRD-R4:once-a-round
    Scenario Outline: A death is dealt with before the next strike
      Given the cards:
        | name   | attack | health | effects                                             |
        | Martyr | 0      | 3      | death (do damage, target enemy-creatures, amount 7) |
      And it is <mage>'s turn 3
      And <mage>'s lanes are Hawk, Hawk, Hawk
      And <other>'s lanes are Martyr, _, Martyr
      When the player to act plays "pass" 2 times
      Then <other>'s health is 60

      Examples:
        | mage  | other |
        | North | South |
        | South | North |

    @probe:after-strike @WYRD-R2:facing @WYRD-R4:once-a-round
    Scenario: A posthumous property acts before the next strike
      Given the cards:
        | name   | attack | health | effects                                                  |
        | Curser | 0      | 3      | death (do strengthen, target enemy-creatures, amount -3) |
      And it is North's turn 3
      And North's lanes are Hawk, Hawk, Hawk
      And South's lanes are Curser, _, Curser
      When the player to act plays "pass" 2 times
      Then South's health is 60

    @probe:after-strike @WYRD-R2:facing @WYRD-R4:once-a-round
    Scenario: A death can open a lane for the next strike
      Given the cards:
        | name    | attack | health | effects                                       |
        | Blaster | 0      | 3      | death (do damage, target neighbors, amount 3) |
      And it is North's turn 3
      And North's lanes are Hawk, Hawk
      And South's lanes are Blaster, Straw
      When the player to act plays "pass" 2 times
      Then South's health is 57

    @probe:after-effect
    Scenario: Deaths are checked between two effects of a card
      Given the cards:
        | name       | kind | effects                                                                                        |
        | Twist Rune | rune | _ (do damage, target enemy-creatures, amount 3), _ (do heal, target enemy-creatures, amount 3) |
      And North's belt is Twist Rune
      And South's lanes are Straw
      When North plays "use Twist Rune"
      Then South's lanes are empty

    @probe:after-trigger
    Scenario Outline: Deaths are checked between two cards that trigger
      Given the cards:
        | name   | kind   | attack   | health   | effects                                                  |
        | Cutter | <kind> | <attack> | <health> | turn-start (do damage, target enemy-creatures, amount 3) |
        | Mender | <kind> | <attack> | <health> | turn-start (do heal, target enemy-creatures, amount 3)   |
      And it is South's turn 4
      And North's <place> are Cutter, Mender
      And South's lanes are Straw
      When South plays "pass"
      Then South's lanes are empty

      Examples:
        | kind     | attack | health | place  |
        | creature | 0      | 9      | lanes  |
        | skill    |        |        | skills |

    @probe:after-poison
    Scenario Outline: Deaths by poison are checked before the next step
      Given the cards:
        | name   | kind   | attack   | health   | effects                                              |
        | Mender | <kind> | <attack> | <health> | turn-start (do heal, target own-creatures, amount 3) |
      And it is South's turn 4
      And North's lanes are Straw (effects [poison (amount 3, turns 2)])
      And North's <place> are Mender
      When South plays "pass"
      Then North's lanes has 0 of Straw

      Examples:
        | kind     | attack | health | place     |
        | skill    |        |        | skills    |
        | artifact |        |        | artifacts |

    @probe:between-poisons
    Scenario: Deaths are checked between two poisons
      Given it is South's turn 4
      And North's lanes are Nurse (effects [poison (amount 3, turns 2)]), Straw (wounds 2, effects [poison (amount 1, turns 2)]), Nurse (effects [poison (amount 3, turns 2)])
      When South plays "pass"
      Then North's lanes has 1 of Straw

    @probe:leave-first
    Scenario Outline: A dead creature has left its lane when others answer its death
      Given the cards:
        | name     | kind   | attack | health | effects                                                |
        | Sprout   | token  | 0      | 4      |                                                        |
        | Regrowth | <kind> |        |        | ally-death (do summon, target empty-lane, card Sprout) |
      And North's belt is Spark Rune
      And North's lanes are Straw
      And North's <kind>s are Regrowth
      When North plays "use Spark Rune on own 1"
      Then North's lanes are either Sprout or empty

      Examples:
        | kind     |
        | skill    |
        | artifact |

    @probe:together
    Scenario: Creatures that die together do not answer each other
      Given the cards:
        | name    | attack | health | effects                                           |
        | Avenger | 0      | 3      | ally-death (do damage, target opponent, amount 2) |
      And North's belt is Quake Rune
      And South's lanes are Avenger, Avenger
      When North plays "use Quake Rune"
      Then North's health is 60

    @probe:acting-first
    Scenario: The acting side's dead are taken first
      Given it is South's turn 4
      And South's belt is Quake Rune
      And South's lanes are Wall, Shell
      And North's lanes are Medic
      When South plays "use Quake Rune"
      Then South's lanes are Wall

    @probe:left-first
    Scenario: The dead of a side are taken from left to right
      Given North's belt is Quake Rune
      And North's lanes are Shell, Medic
      And South's lanes are Wall
      When North plays "use Quake Rune"
      Then South's lanes are Wall

    @probe:death-by-death
    Scenario: All four stages of one death come before the next death
      # The skill heals the Post between the two blasts.
      Given the cards:
        | name | kind  | attack | health | effects                                              |
        | Post |       | 0      | 7      |                                                      |
        | Balm | skill |        |        | ally-death (do heal, target all-creatures, amount 2) |
      And North's belt is Quake Rune
      And North's lanes are Shell, Shell
      And North's skills are Balm
      And South's lanes are Post
      When North plays "use Quake Rune"
      Then South's lanes has 1 of Post

    @probe:dead-side-first
    Scenario: The dead creature's side answers first
      Given the cards:
        | name    | attack | health | effects                                                |
        | Avenger | 0      | 9      | ally-death (do damage, target all-creatures, amount 2) |
        | Mender  | 0      | 9      | enemy-death (do heal, target all-creatures, amount 2)  |
      And North's belt is Spark Rune
      And North's lanes are Mender
      And South's lanes are Avenger, Straw
      When North plays "use Spark Rune on enemy 2"
      Then North's lanes are Mender

    @probe:by-lane
    Scenario: Creatures answer a death by lane
      Given the cards:
        | name    | attack | health | effects                                                |
        | Avenger | 0      | 9      | ally-death (do damage, target own-creatures, amount 2) |
        | Mender  | 0      | 9      | ally-death (do heal, target own-creatures, amount 2)   |
      And North's belt is Spark Rune
      And North's lanes are Avenger, Mender, Straw
      When North plays "use Spark Rune on own 3"
      Then North's lanes are Avenger, Mender

    @probe:queue
    Scenario: A further death waits until the stages of the first are over
      # The skill heals the Post before the Keg that the Shell has killed goes off.
      Given the cards:
        | name | kind  | attack | health | effects                                              |
        | Keg  |       | 0      | 2      | death (do damage, target all-creatures, amount 2)    |
        | Post |       | 0      | 4      |                                                      |
        | Balm | skill |        |        | ally-death (do heal, target all-creatures, amount 2) |
      And North's belt is Spark Rune
      And North's lanes are Keg, Shell
      And North's skills are Balm
      And South's lanes are Post
      When North plays "use Spark Rune on own 2"
      Then South's lanes has 1 of Post

  @WYRD-R14
  Rule: A mage's death

    @probe:strikes-stop @WYRD-R2:facing @WYRD-R4:once-a-round
    Scenario Outline: No strike follows a mage's death
      Given it is <mage>'s turn 3
      And <mage>'s lanes are Hawk, Hawk, Hawk
      And <other>'s lanes are Straw, _, Straw
      And <other>'s health is 1
      When the player to act plays "pass" until the game ends
      Then <other>'s lanes has 1 of Straw

      Examples:
        | mage  | other |
        | North | South |
        | South | North |

    @probe:effects-stop
    Scenario: The rest of a card's effects are dropped when a mage dies
      Given the cards:
        | name   | kind  | effects                                                                         |
        | Gamble | spell | _ (do damage, target opponent, amount 5), _ (do damage, target owner, amount 5) |
      And North's scrolls are Gamble
      And South's health is 5
      When North plays "cast Gamble"
      Then North's health is 60

    @probe:triggers-stop
    Scenario: Cards that were still to trigger are dropped when a mage dies
      Given the cards:
        | name   | attack | health | effects                                      |
        | Priest | 0      | 3      | turn-start (do heal, target owner, amount 2) |
      And it is South's turn 4
      And South's health is 2
      And North's health is 30
      And North's lanes are Archer, Priest, Archer
      When South plays "pass"
      Then North's health is 30

    @probe:no-return
    Scenario: A mage at 0 is not healed by the same card
      Given the cards:
        | name        | kind  | effects                                                                    |
        | Blood Price | spell | _ (do damage, target owner, amount 5), _ (do heal, target owner, amount 9) |
      And North's scrolls are Blood Price
      And North's health is 5
      When North plays "cast Blood Price"
      Then North's health is at most 0

    @probe:no-return
    Scenario: A mage at 0 is not healed by a later step
      Given the cards:
        | name  | kind     | effects                                         |
        | Grace | artifact | turn-start (do heal, target opponent, amount 9) |
      And it is South's turn 4
      And South's health is 2
      And North's lanes are Archer
      And North's artifacts are Grace
      When South plays "pass"
      Then South's health is at most 0
