@written
Feature: Wyrdstone: the time of a turn

  Background:
    Given the cards:
      | name | element | cost | attack | health |
      | Wall | earth   | 2    | 0      | 20     |
      | Ogre | fire    | 5    | 5      | 12     |
    And North's health is 60
    And South's health is 60

  @WYRD-3.5
  Rule: Running out of time

    @WYRD-3.6
    Scenario: 59 seconds are in time
      Given the option "training_center" is no
      And it is North's turn 3
      When North plays "wait 59"
      Then the clock is 59
      And the game goes on
      And North can play "pass"
      And nothing else changed

    @WYRD-3.6
    Scenario Outline: <slow> loses after 61 seconds
      Given the option "training_center" is no
      And it is <slow>'s turn 3
      When <slow> plays "wait 61"
      Then <other> wins, by WYRD-3.5
      And nothing else changed

      Examples:
        | slow  | other |
        | North | South |
        | South | North |

    @WYRD-3.6 @WYRD-R18:sixty-is-out
    Scenario: The 60th second loses, before any creature attacks
      Given the option "training_center" is no
      And it is North's turn 3
      And North's lanes are Ogre
      And South's health is 1
      When North plays "wait 60"
      Then South wins, by WYRD-3.5
      And North cannot play "pass", by WYRD-3.5
      And nothing else changed

    @WYRD-3.6
    Scenario: Every turn has its own time
      Given the option "training_center" is no
      And it is North's turn 3
      When North plays "wait 59"
      And North plays "pass"
      And South plays "wait 59"
      And South plays "pass"
      And North plays "wait 59"
      Then the game goes on
      And North must act

    @WYRD-3.6
    Scenario: The seconds of a turn add up
      Given the option "training_center" is no
      And it is South's turn 4
      When South plays "wait 20" 2 times
      And South plays "wait 19"
      Then the game goes on
      When South plays "wait 2"
      Then North wins, by WYRD-3.5

    @WYRD-3.6
    Scenario: A rune gives no more time, and takes none
      Given the cards:
        | name      | kind | effects                                  |
        | Pain Rune | rune | _ (do damage, target opponent, amount 3) |
      And the option "training_center" is no
      And it is North's turn 3
      And North's belt is Pain Rune
      When North plays "wait 40"
      And North plays "use Pain Rune"
      And North plays "wait 19"
      Then the game goes on
      When North plays "wait 2"
      Then South wins, by WYRD-3.5

    @WYRD-3.6
    Scenario: Time that is left over is not saved
      Given the option "training_center" is no
      And it is North's turn 3
      When North plays "wait 1"
      And the player to act plays "pass" 2 times
      And North plays "wait 61"
      Then South wins, by WYRD-3.5

    @WYRD-3.6
    Scenario: The turn after a scroll has its own time
      Given the option "training_center" is no
      And it is North's turn 3
      And North's energy is earth 2
      And North's scrolls are Wall
      When North plays "wait 59"
      And North plays "summon Wall in lane 1"
      And South plays "wait 59"
      Then South must act
      When South plays "wait 2"
      Then North wins, by WYRD-3.5

    @WYRD-3.6
    Scenario Outline: A mage who is about to win loses on time, on turn <turn>
      Given the option "training_center" is no
      And it is North's turn <turn>
      And North's lanes are Ogre
      And South's health is 1
      When North plays "wait 59"
      Then the game goes on
      When North plays "wait 2"
      Then South wins, by WYRD-3.5
      And North cannot play "pass", by WYRD-3.5
      And South cannot play "pass", by WYRD-3.5

      Examples:
        | turn |
        | 1    |
        | 55   |
        | 69   |

  @WYRD-3.6
  Rule: The Training Center

    Scenario: Running out of time skips the turn
      Given the option "training_center" is yes
      And it is North's turn 3
      And North's energy is earth 2
      And North's scrolls are Wall
      When North plays "wait 61"
      Then the game goes on
      And it is South's turn
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And North's earth energy is either 2 or 3
      And North's health is 60
      And North's lanes are empty

    Scenario: 59 seconds skip nothing
      Given the option "training_center" is yes
      And it is North's turn 3
      When North plays "wait 59"
      Then North must act
      And the clock is 59
      And nothing else changed

    @WYRD-R18:sixty-is-out
    Scenario: The 60th second skips the turn
      Given the option "training_center" is yes
      And it is South's turn 4
      And the clock is 59
      When South plays "wait 1"
      Then the clock is 0
      And it is North's turn
      And North's energy is fire 1, water 1, air 1, earth 1, death 1

    Scenario: A long wait skips only one turn
      Given the option "training_center" is yes
      And it is North's turn 3
      When North plays "wait 150"
      Then the clock is 0
      And it is South's turn
      And South's energy is fire 1, water 1, air 1, earth 1, death 1

    Scenario: No number of skipped turns loses the battle
      Given the option "training_center" is yes
      And it is South's turn 4
      And North's health is 30
      And South's health is 30
      When the player to act plays "wait 61" 9 times
      Then the game goes on
      And North must act
      And North's health is 30
      And South's health is 30

    Scenario: The turns after a skipped one are whole
      Given the cards:
        | name      | kind | effects                                  |
        | Pain Rune | rune | _ (do damage, target opponent, amount 3) |
      And the option "training_center" is yes
      And it is North's turn 3
      And North's belt is Pain Rune
      And South's health is 30
      And South's belt is Pain Rune
      When North plays "use Pain Rune"
      And North plays "wait 40"
      And North plays "wait 21"
      And South plays "wait 59"
      Then South's health is 27
      And South can play "use Pain Rune"
      When South plays "pass"
      And North plays "wait 59"
      Then North must act

    Scenario: The next turn starts with all its steps
      Given the cards:
        | name   | kind     | attack | health | effects                                           |
        | Archer |          | 0      | 3      | turn-start (do damage, target opponent, amount 1) |
        | Sting  | skill    |        |        | turn-start (do damage, target opponent, amount 2) |
        | Flail  | artifact |        |        | turn-start (do damage, target opponent, amount 4) |
      And the option "training_center" is yes
      And it is North's turn 3
      And North's health is 30
      And South's health is 30
      And South's effects are poison (amount 3, turns 2)
      And South's lanes are Archer
      And South's skills are Sting
      And South's artifacts are Flail
      When North plays "wait 61"
      Then North's health is 23
      And South's health is 27

    Scenario: A battle in the Training Center is lost like any other
      Given the option "training_center" is yes
      And it is North's turn 48
      And North's health is 3
      When the player to act plays "pass" until the game ends
      Then South wins, by WYRD-7.2
      And the turn is 51
