@written
Feature: Wyrdstone: the Wrath of the Gods

  Background:
    Given the cards:
      | name | element | cost | attack | health |
      | Wall | earth   | 2    | 0      | 20     |
      | Reed | water   | 1    | 0      | 1      |
    And North's health is 60
    And South's health is 60

  @WYRD-7.1
  Rule: The Wrath grows

    Scenario Outline: A mage with <health> health lasts until turn <turn>
      Given it is North's turn 47
      And North's health is 300
      And South's health is <health>
      When the player to act plays "pass" until the game ends
      Then the turn is <turn>
      And North's health is <left>
      And North wins, by WYRD-7.2

      Examples:
        | health | turn | left |
        | 1      | 50   | 299  |
        | 2      | 51   | 297  |
        | 3      | 51   | 297  |
        | 4      | 52   | 294  |
        | 6      | 52   | 294  |
        | 7      | 53   | 290  |
        | 55     | 59   | 245  |
        | 56     | 60   | 234  |
        | 210    | 69   | 90   |

    Scenario: Nobody is hurt before turn 50
      Given it is North's turn 48
      And North's health is 1
      And South's health is 1
      When North plays "pass"
      Then North's health is 1
      And South's health is 1
      And the game goes on

    @WYRD-R3:each-turn @WYRD-R7:turn-end
    Scenario: Turn 49 ends without it
      Given it is North's turn 49
      When North plays "pass"
      Then it is South's turn 50
      And North's health is 60
      And South's health is 60

    @WYRD-R3:each-turn @WYRD-R7:turn-end
    Scenario Outline: Turn <turn> leaves <north> and <south> health
      Given it is South's turn <turn>
      And North's health is 40
      And South's health is 30
      When South plays "pass"
      Then North's health is <north>
      And South's health is <south>
      And it is North's turn <next>

      Examples:
        | turn | north | south | next |
        | 50   | 39    | 29    | 51   |
        | 51   | 38    | 28    | 52   |
        | 52   | 37    | 27    | 53   |
        | 60   | 29    | 19    | 61   |
        | 69   | 20    | 10    | 70   |

    Scenario: Creatures are spared
      Given it is North's turn 48
      And North's lanes are Reed
      And South's lanes are Wall
      And North's health is 30
      And South's health is 6
      When the player to act plays "pass" until the game ends
      Then North's lanes are Reed
      And South's lanes are Wall

    Scenario: It strikes in turns with a spell
      Given the cards:
        | name  | kind  | effects                                            |
        | Study | spell | _ (do energy, target owner, element air, amount 1) |
      And it is North's turn 48
      And North's scrolls are Study
      And South's scrolls are Study
      And North's health is 30
      And South's health is 10
      When the player to act plays "cast Study" until the game ends
      Then the turn is 53
      And North's health is 20

    Scenario: It strikes in turns with a summon, and creatures shield nobody
      Given it is North's turn 49
      And North's energy is earth 8
      And North's scrolls are Wall
      And South's energy is earth 8
      And South's scrolls are Wall
      And North's health is 21
      And South's health is 30
      When the player to act plays "summon Wall in lane 1" 2 times
      And the player to act plays "summon Wall in lane 2" 2 times
      And the player to act plays "pass" until the game ends
      Then the turn is 55
      And South's health is 9

    Scenario: It strikes once in a turn with a rune, or with a pause
      Given the cards:
        | name     | kind | effects                                            |
        | Air Rune | rune | _ (do energy, target owner, element air, amount 1) |
      And it is North's turn 49
      And North's belt is Air Rune
      And South's belt is Air Rune
      And North's health is 30
      And South's health is 21
      When the player to act plays "pass" 2 times
      And North plays "use Air Rune"
      And North plays "wait 10"
      And North plays "pass"
      And South plays "use Air Rune"
      And the player to act plays "pass" until the game ends
      Then the turn is 55
      And North's health is 9

    @WYRD-3.6
    Scenario: It strikes in turns that are skipped
      Given the option "training_center" is yes
      And it is South's turn 48
      And North's health is 30
      And South's health is 10
      When the player to act plays "wait 61" until the game ends
      Then the turn is 53
      And North's health is 20

    Scenario: It comes on turn 50 of a battle that is played from turn 1
      Given it is North's turn 1
      And North's health is 3
      And South's health is 30
      When the player to act plays "pass" until the game ends
      Then the turn is 51
      And South's health is 27

    Scenario: It grows by the turn's number in a battle that is taken up late
      # Turn 60's may already have struck.
      Given it is South's turn 60
      And North's health is 12
      And South's health is 50
      When the player to act plays "pass" until the game ends
      Then the turn is 61
      And South's health is either 27 or 38

  @WYRD-7.2
  Rule: The Wrath kills one

    Scenario Outline: <loser> has one health less, in a battle from <first>'s turn
      Given it is <first>'s turn 48
      And <loser>'s health is 6
      And <winner>'s health is 7
      When the player to act plays "pass" until the game ends
      Then <winner> wins, by WYRD-7.2
      And <loser>'s health is 0
      And <winner>'s health is 1

      Examples:
        | first | loser | winner |
        | North | North | South  |
        | North | South | North  |
        | South | North | South  |
        | South | South | North  |

    Scenario: Nothing is played afterwards
      Given it is North's turn 48
      And North's health is 1
      When the player to act plays "pass" until the game ends
      Then South wins, by WYRD-7.2
      And South cannot play "pass", by WYRD-7.2
      And North cannot play "pass", by WYRD-7.2

    Scenario Outline: <loser> has less health than the strike takes
      Given it is North's turn 48
      And <loser>'s health is 4
      And <winner>'s health is 7
      And <loser>'s lanes are Wall
      When the player to act plays "pass" until the game ends
      Then <winner> wins, by WYRD-7.2
      And the turn is 52

      Examples:
        | loser | winner |
        | North | South  |
        | South | North  |

    @WYRD-R7:last-wrath
    Scenario: It kills one on turn 70
      Given it is North's turn 48
      And North's health is 231
      And South's health is 232
      When the player to act plays "pass" until the game ends
      Then South wins, by WYRD-7.2
      And the turn is 70

  @WYRD-7.3
  Rule: The Wrath kills both

    Scenario Outline: From <north> and <south> health
      Given it is North's turn 48
      And North's health is <north>
      And South's health is <south>
      When the player to act plays "pass" until the game ends
      Then the game ends in a draw, by WYRD-7.3
      And the turn is <turn>

      Examples:
        | north | south | turn |
        | 1     | 1     | 50   |
        | 2     | 3     | 51   |
        | 3     | 2     | 51   |
        | 4     | 6     | 52   |
        | 66    | 56    | 60   |

    Scenario: One strike, and the healthier mage dies too
      Given it is South's turn 54
      And North's health is 5
      And South's health is 1
      When the player to act plays "pass" until the game ends
      Then North's health is at most 0
      And South's health is at most 0
      And the game ends in a draw, by WYRD-7.3
      And North cannot play "pass", by WYRD-7.3
      And South cannot play "pass", by WYRD-7.3
