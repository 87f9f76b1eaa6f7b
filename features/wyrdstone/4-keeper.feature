@written
Feature: Wyrdstone: the Keeper of the Heights

  Background:
    Given the cards:
      | name  | element | cost | attack | health |
      | Wall  | earth   | 2    | 0      | 20     |
      | Rat   | death   | 1    | 1      | 3      |
      | Boar  | earth   | 2    | 2      | 9      |
      | Hawk  | air     | 3    | 4      | 7      |
      | Ogre  | fire    | 5    | 5      | 12     |
      | Straw | earth   | 1    | 0      | 4      |
      | Mote  | fire    | 0    | 0      | 1      |
    And North's health is 60
    And South's health is 60

  @WYRD-4.4
  Rule: The Keeper strikes first

    Background:
      Given the sample cards "Keeper of the Heights"
      And the cards:
        | name   | attack | health |
        | Martyr | 0      | 1      |
      And the effects:
        | card   | when  | do      | target          |
        | Martyr | death | destroy | enemy-creatures |

    @WYRD-R2:facing @WYRD-R4:once-a-round @WYRD-R13:after-strike @WYRD-R15:keeper-own-turn @WYRD-R15:dead-no-strike
    Scenario: The Keeper strikes from the right before the others are destroyed
      Given it is North's turn 3
      And North's lanes are Rat, Boar, Keeper of the Heights
      And South's lanes are Martyr
      And South's health is 30
      When the player to act plays "pass" 2 times
      Then South's health is 25
      And North's lanes are empty

    @WYRD-R2:facing @WYRD-R4:once-a-round @WYRD-R13:after-strike @WYRD-R15:dead-no-strike
    Scenario: An ordinary creature in its place is too late
      Given it is North's turn 3
      And North's lanes are Rat, Boar, Ogre
      And North's scrolls are Keeper of the Heights
      And South's lanes are Martyr
      And South's health is 30
      When the player to act plays "pass" 2 times
      Then South's health is 30
      And North's lanes are empty

    @WYRD-R2:facing @WYRD-R4:once-a-round @WYRD-R14:strikes-stop
    Scenario: The Keeper wins before the left lane strikes
      Given it is South's turn 4
      And South's lanes are Hawk, Keeper of the Heights, Hawk
      And North's lanes are Straw, _, Straw
      And North's health is 5
      When the player to act plays "pass" until the game ends
      Then North's health is 0
      And North's lanes are Straw, _, Straw
      And South wins, by WYRD-8.1

    @WYRD-R2:facing @WYRD-R4:turn-end @WYRD-R6:wounds-stay
    Scenario: The Keeper strikes what faces it, and the others keep their order
      Given it is North's turn 3
      And North's lanes are Rat, Keeper of the Heights, Boar
      And South's lanes are _, Wall
      And South's health is 30
      Then North's preview of "pass" is:
        | lane | attacker              | target | damage | target health | target falls |
        | 2    | Keeper of the Heights | Wall   | 5      | 15            | no           |
        | 1    | Rat                   |        | 1      | 29            | no           |
        | 3    | Boar                  |        | 2      | 27            | no           |
      When North plays "pass"
      Then South's lanes are _, Wall (wounds 5)
      And South's health is 27

    Scenario: The Keeper strikes once in an attack, and the others still strike
      Given it is North's turn 3
      And North's lanes are Rat, Keeper of the Heights
      And North's scrolls are Mote
      And South's health is 30
      When North plays "summon Mote in lane 3"
      Then South's health is either 30 or 24 or 25
      When South plays "pass"
      Then South's health is either 24 or 19 or 18

    @WYRD-R4:once-a-round @WYRD-R15:keeper-own-turn
    Scenario Outline: In a round, <mage>'s Keeper and those on both sides of it strike once each
      Given it is <mage>'s turn 3
      And <mage>'s lanes are Rat, Keeper of the Heights, Boar
      And <other>'s health is 30
      When the player to act plays "pass" 4 times
      Then <other>'s health is 14

      Examples:
        | mage  | other |
        | North | South |
        | South | North |

    @WYRD-R2:facing @WYRD-R4:once-a-round @WYRD-R14:strikes-stop
    Scenario Outline: <what> strikes before the left lane wins
      Given the cards:
        | name | attack | health |
        | Post | 0      | 5      |
      And it is North's turn 3
      And North's lanes are <lanes>
      And South's lanes are <posts>
      And South's health is 1
      When the player to act plays "pass" until the game ends
      Then North wins, by WYRD-8.1
      And South's lanes are empty

      Examples:
        | what                | lanes                                 | posts         |
        | A wounded Keeper    | Rat, Keeper of the Heights (wounds 9) | _, Post       |
        | Each of two Keepers | Rat, 2 x Keeper of the Heights        | _, Post, Post |

      @WYRD-R2:six-lanes
      Examples:
        | what                      | lanes                                  | posts               |
        | A Keeper in the last lane | Rat, _, _, _, _, Keeper of the Heights | _, _, _, _, _, Post |

    Scenario Outline: In rounds of spells, both Keepers strike a row of <row> before the left lane wins
      # A round of spells has an attack, whenever attacks are made.
      # A row of six that is alike from both ends serves whichever lanes face each other.
      Given the cards:
        | name  | kind  | attack | health | effects                                            |
        | Study | spell |        |        | _ (do energy, target owner, element air, amount 1) |
        | Post  |       | 0      | 5      |                                                    |
      And it is North's turn 3
      And North's scrolls are Study
      And South's scrolls are Study
      And North's lanes are Rat, 2 x Keeper of the Heights
      And South's lanes are <row>
      And South's health is 1
      When the player to act plays "cast Study" until the game ends
      Then North wins, by WYRD-8.1
      And South's lanes has <left> of Post

      @WYRD-R2:facing
      Examples:
        | row         | left |
        | _, 2 x Post | 0    |

      @WYRD-R2:six-lanes
      Examples:
        | row         | left |
        | _, 4 x Post | 2    |

    @WYRD-R2:facing @WYRD-R4:once-a-round @WYRD-R13:after-strike @WYRD-R15:keeper-own-turn @WYRD-R15:dead-no-strike
    Scenario: Both Keepers strike before a death on the left destroys them
      Given it is North's turn 3
      And North's lanes are Rat, 2 x Keeper of the Heights
      And South's lanes are Martyr
      And South's health is 30
      When the player to act plays "pass" 2 times
      Then South's health is 20

    @WYRD-R2:facing @WYRD-R4:once-a-round @WYRD-R14:strikes-stop
    Scenario Outline: The order is kept <among>
      Given the cards:
        | name | attack | health |
        | Post | 0      | 5      |
      And it is North's turn 3
      And North's lanes are <lanes>
      And North's scrolls are Keeper of the Heights
      And South's lanes are <posts>
      And South's health is <health>
      When the player to act plays "pass" until the game ends
      Then North wins, by WYRD-8.1
      And South's lanes are <posts>

      Examples:
        | among                                 | lanes                     | posts    | health |
        | among Keepers                         | 2 x Keeper of the Heights | _, Post  | 5      |
        | by a creature of the Keeper's element | Rat, Hawk                 | _, Straw | 1      |

      @WYRD-R15:keeper-own-turn
      Examples:
        | among             | lanes                            | posts      | health |
        | behind the Keeper | Rat, Keeper of the Heights, Ogre | _, _, Post | 6      |

    @WYRD-R2:facing @WYRD-R4:turn-end @WYRD-R4:after-scroll @WYRD-R5:at-once @WYRD-R14:strikes-stop
    Scenario: A Keeper that has just been summoned strikes first
      Given it is North's turn 3
      And North's energy is air 6
      And North's scrolls are Keeper of the Heights
      And North's lanes are Hawk
      And South's lanes are Straw
      And South's health is 5
      When North plays "summon Keeper of the Heights in lane 2"
      Then North wins, by WYRD-8.1
      And South's lanes are Straw

    @WYRD-R2:facing @WYRD-R4:turn-end @WYRD-R4:after-scroll @WYRD-R5:at-once
    Scenario: A Keeper that has just been summoned strikes before a death on the left destroys it
      Given it is North's turn 3
      And North's energy is air 6
      And North's scrolls are Keeper of the Heights
      And North's lanes are Rat
      And South's lanes are Martyr
      And South's health is 30
      When North plays "summon Keeper of the Heights in lane 2"
      Then South's health is 25
