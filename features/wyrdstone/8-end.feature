@written
Feature: Wyrdstone: the end

  Background:
    Given the cards:
      | name | element | cost | attack | health |
      | Wall | earth   | 2    | 0      | 20     |
      | Hawk | air     | 3    | 4      | 7      |
    And North's health is 60
    And South's health is 60

  @WYRD-8.1
  Rule: No health left

    @WYRD-R4:once-a-round
    Scenario Outline: <winner> takes the last point
      Given it is <winner>'s turn 3
      And <winner>'s lanes are Hawk
      And <loser>'s health is 4
      When the player to act plays "pass" until the game ends
      Then <loser>'s health is 0
      And <winner> wins, by WYRD-8.1
      And the turn is at most 5

      Examples:
        | winner | loser |
        | North  | South |
        | South  | North |

    @WYRD-R4:once-a-round
    Scenario: One point is enough to go on
      Given it is North's turn 3
      And North's lanes are Hawk
      And South's health is 5
      When the player to act plays "pass" 2 times
      Then South's health is 1
      And the game goes on

    @WYRD-R4:once-a-round
    Scenario: More damage than health also wins
      Given it is North's turn 3
      And North's lanes are Hawk
      And South's health is 3
      When the player to act plays "pass" until the game ends
      Then North wins, by WYRD-8.1
      And the turn is at most 5

    Scenario: A spell wins
      Given the cards:
        | name | kind  | element | cost |
        | Bolt | spell | air     | 2    |
      And the effects:
        | card | do     | target   | amount |
        | Bolt | damage | opponent | 3      |
      And it is North's turn 3
      And North's energy is air 2
      And North's scrolls are Bolt
      And South's health is 3
      When North plays "cast Bolt"
      Then South's health is 0
      And North wins, by WYRD-8.1

    @WYRD-R2:facing @WYRD-R4:once-a-round
    Scenario: A mage can lose in their own attack
      Given the cards:
        | name | attack | health |
        | Bomb | 0      | 4      |
      And the effects:
        | card | when  | do     | target   | amount |
        | Bomb | death | damage | opponent | 2      |
      And it is North's turn 3
      And North's lanes are Hawk
      And North's health is 2
      And South's lanes are Bomb
      When the player to act plays "pass" until the game ends
      Then North's health is 0
      And South wins, by WYRD-8.1
      And the turn is at most 5

    Scenario: Nothing is played once the battle is won
      Given the cards:
        | name      | kind |
        | Pain Rune | rune |
      And the effects:
        | card      | do     | target   | amount |
        | Pain Rune | damage | opponent | 3      |
      And it is North's turn 3
      And North's energy is earth 2
      And North's scrolls are Wall
      And North's belt is Pain Rune
      And South's health is 3
      When North plays "use Pain Rune"
      Then North wins, by WYRD-8.1
      And North cannot play "summon Wall in lane 1", by WYRD-8.1
      And North cannot play "pass", by WYRD-8.1
      And North cannot play "wait 60", by WYRD-8.1
      And South cannot play "pass", by WYRD-8.1

    Scenario Outline: Strikes bring <loser> down
      Given it is <winner>'s turn 3
      And <winner>'s lanes are Hawk
      And <winner>'s energy is earth 2
      And <winner>'s scrolls are Wall
      And <loser>'s health is 4
      When <winner> plays "summon Wall in lane 2"
      And <loser> plays "pass", if it is listed
      Then <winner> wins, by WYRD-8.1
      And <loser> cannot play "pass", by WYRD-8.1

      Examples:
        | winner | loser |
        | North  | South |
        | South  | North |

    Scenario Outline: <route> takes <loser>'s last health
      Given the cards:
        | name | kind   | attack   | health   | effects                                       |
        | Bane | <kind> | <attack> | <health> | <when> (do damage, target <target>, amount 3) |
      And it is <acting>'s turn 3
      And South's <place> are Bane
      And <loser>'s health is <left>
      When <acting> plays "<action>"
      Then <winner> wins, by WYRD-8.1

      Examples:
        | route              | kind     | attack | health | when        | target   | place     | acting | action                | loser | left | winner |
        | A spell            | spell    |        |        | _           | opponent | scrolls   | South  | cast Bane             | North | 1    | South  |
        | Their own spell    | spell    |        |        | _           | owner    | scrolls   | South  | cast Bane             | South | 3    | North  |
        | Their own rune     | rune     |        |        | _           | owner    | belt      | South  | use Bane              | South | 2    | North  |
        | A summon           | creature | 0      | 5      | summon      | opponent | scrolls   | South  | summon Bane in lane 1 | North | 3    | South  |
        | A trait            | creature | 0      | 5      | turn-start  | opponent | lanes     | North  | pass                  | North | 3    | South  |
        | Their own trait    | creature | 0      | 5      | turn-start  | owner    | lanes     | North  | pass                  | South | 3    | North  |
        | A skill            | skill    |        |        | turn-start  | opponent | skills    | North  | pass                  | North | 3    | South  |
        | An artifact        | artifact |        |        | turn-start  | opponent | artifacts | North  | pass                  | North | 2    | South  |
        | A change of energy | creature | 0      | 5      | energy-gain | opponent | lanes     | North  | pass                  | North | 3    | South  |

    Scenario: A poison takes the last health, whatever stands in the lanes
      Given it is South's turn 4
      And North's health is 2
      And North's effects are poison (amount 3, turns 2)
      And North's lanes are 3 x Wall
      When South plays "pass"
      Then South wins, by WYRD-8.1

    Scenario: A posthumous property takes the last health
      Given the cards:
        | name       | kind | attack | health | effects                                        |
        | Bomb       |      | 0      | 3      | death (do damage, target opponent, amount 2)   |
        | Spark Rune | rune |        |        | _ (do damage, target enemy-creature, amount 3) |
      And it is North's turn 3
      And North's belt is Spark Rune
      And North's health is 2
      And South's lanes are Bomb
      When North plays "use Spark Rune on enemy 1"
      Then South wins, by WYRD-8.1

    @WYRD-R14:no-return
    Scenario Outline: A <kind> is too late to heal a mage whom a poison has brought to zero
      Given the cards:
        | name  | kind   | attack   | health   | effects                                      |
        | Grace | <kind> | <attack> | <health> | turn-start (do heal, target owner, amount 9) |
      And it is North's turn 3
      And South's health is 2
      And South's effects are poison (amount 2, turns 2)
      And South's <place> are Grace
      When North plays "pass"
      Then North wins, by WYRD-8.1

      Examples:
        | kind     | attack | health | place     |
        | creature | 0      | 5      | lanes     |
        | skill    |        |        | skills    |
        | artifact |        |        | artifacts |

    @WYRD-R14:triggers-stop
    Scenario: A poison that brings a mage to zero leaves no step in which to heal them
      Given the cards:
        | name  | kind  | effects                                      |
        | Grace | skill | turn-start (do heal, target owner, amount 9) |
      And it is South's turn 4
      And North's health is 2
      And North's effects are poison (amount 2, turns 2)
      And North's skills are Grace
      When South plays "pass"
      Then South wins, by WYRD-8.1

    Scenario: The next turn is too late to heal a mage whom a spell has brought to zero
      Given the cards:
        | name  | kind  | effects                                      |
        | Bolt  | spell | _ (do damage, target opponent, amount 3)     |
        | Grace | skill | turn-start (do heal, target owner, amount 9) |
      And it is North's turn 3
      And North's scrolls are Bolt
      And South's health is 3
      And South's skills are Grace
      When North plays "cast Bolt"
      Then North wins, by WYRD-8.1

    @WYRD-R2:facing @WYRD-R4:turn-end @WYRD-R14:strikes-stop
    Scenario: The first to bring the other to zero wins, though the next strike would kill them
      Given the cards:
        | name | attack | health | effects                                      |
        | Bomb | 0      | 4      | death (do damage, target opponent, amount 2) |
      And it is North's turn 3
      And North's lanes are Hawk, Hawk
      And North's health is 2
      And South's lanes are _, Bomb
      And South's health is 4
      When North plays "pass"
      Then North wins, by WYRD-8.1

    @WYRD-R14:no-return
    Scenario: The first to bring the other to zero wins, though the Wrath would kill them
      Given the cards:
        | name | kind  | effects                                  |
        | Bolt | spell | _ (do damage, target opponent, amount 3) |
      And it is North's turn 55
      And North's scrolls are Bolt
      And North's health is 1
      And South's health is 3
      When North plays "cast Bolt"
      Then North wins, by WYRD-8.1

    @WYRD-R4:turn-end @WYRD-R7:after-attacks @WYRD-R14:no-return
    Scenario: A winning strike is not undone by the Wrath
      Given it is South's turn 56
      And South's lanes are Hawk
      And South's health is 1
      And North's health is 4
      When South plays "pass"
      Then South wins, by WYRD-8.1

  @WYRD-8.2
  Rule: Dying together

    Background:
      Given the cards:
        | name | kind  | element | cost |
        | Pact | spell | death   | 0    |
      And the effects:
        | card | do     | target | amount |
        | Pact | damage | both   | 8      |

    Scenario Outline: One spell kills mages with <north> and <south> health
      Given it is North's turn 3
      And North's scrolls are Pact
      And North's health is <north>
      And South's health is <south>
      When North plays "cast Pact"
      Then the game ends in a draw, by WYRD-8.2

      Examples:
        | north | south |
        | 8     | 8     |
        | 1     | 8     |
        | 8     | 1     |

    Scenario Outline: <winner> survives it by one point
      Given it is North's turn 3
      And North's scrolls are Pact
      And <winner>'s health is 9
      And <loser>'s health is 8
      When North plays "cast Pact"
      Then <winner>'s health is 1
      And <loser>'s health is 0
      And <winner> wins, by WYRD-8.1

      Examples:
        | winner | loser |
        | North  | South |
        | South  | North |

    Scenario Outline: <route> of South's kills both
      Given the cards:
        | name | kind   | attack   | health   | effects                                   |
        | Bane | <kind> | <attack> | <health> | <when> (do damage, target both, amount 3) |
      And it is <acting>'s turn 3
      And South's <place> are Bane
      And North's health is 2
      And South's health is 3
      When <acting> plays "<action>"
      Then the game ends in a draw, by WYRD-8.2
      And South cannot play "pass", by WYRD-8.2

      Examples:
        | route       | kind     | attack | health | when       | place     | acting | action                |
        | A spell     | spell    |        |        | _          | scrolls   | South  | cast Bane             |
        | A rune      | rune     |        |        | _          | belt      | South  | use Bane              |
        | A summon    | creature | 0      | 5      | summon     | scrolls   | South  | summon Bane in lane 1 |
        | A trait     | creature | 0      | 5      | turn-start | lanes     | North  | pass                  |
        | A skill     | skill    |        |        | turn-start | skills    | North  | pass                  |
        | An artifact | artifact |        |        | turn-start | artifacts | North  | pass                  |

    @WYRD-R2:facing @WYRD-R4:once-a-round
    Scenario: A posthumous property kills both during the attacks
      Given the cards:
        | name | attack | health | effects                                  |
        | Nova | 0      | 4      | death (do damage, target both, amount 2) |
      And it is North's turn 3
      And North's lanes are Hawk
      And North's health is 2
      And South's lanes are Nova
      And South's health is 1
      When the player to act plays "pass" until the game ends
      Then the game ends in a draw, by WYRD-8.2

  @WYRD-8.3
  Rule: Turn 70

    Scenario Outline: Mages with <north> and <south> health reach the draw
      Given it is North's turn 48
      And North's health is <north>
      And South's health is <south>
      When the player to act plays "pass" until the game ends
      Then the game ends in a draw, by WYRD-8.3
      And the turn is 70
      And North cannot play "pass", by WYRD-8.3
      And South cannot play "pass", by WYRD-8.3

      Examples:
        | north | south |
        | 500   | 500   |
        | 900   | 232   |
        | 232   | 900   |

    Scenario: Turn 69 is still played
      Given it is South's turn 68
      And North's health is 500
      And South's health is 500
      When South plays "pass"
      Then the game goes on
      And North can play "pass"

    @WYRD-R3:each-turn @WYRD-R7:turn-end @WYRD-R7:last-turn @WYRD-R7:last-wrath
    Scenario: The draw comes with turn 70 and not with turn 69
      Given it is North's turn 69
      And North's health is 50
      And South's health is 42
      When North plays "pass"
      Then the game goes on
      And North's health is 30
      And South's health is 22
      And it is South's turn 70
      When South plays "pass"
      Then North's health is 9
      And South's health is 1
      And the game ends in a draw, by WYRD-8.3

    Scenario: The draw comes after spells too, and creatures do not decide it
      Given the cards:
        | name | kind  | effects                                  |
        | Jab  | spell | _ (do damage, target opponent, amount 1) |
      And it is South's turn 66
      And North's scrolls are Jab
      And South's scrolls are Jab
      And North's lanes are Wall, Wall
      And North's health is 500
      And South's health is 300
      When the player to act plays "cast Jab" until the game ends
      Then the game ends in a draw, by WYRD-8.3
      And the turn is 70

    @WYRD-3.6
    Scenario: The draw comes after skipped turns too
      Given the option "training_center" is yes
      And it is North's turn 67
      And North's health is 500
      And South's health is 500
      When the player to act plays "wait 61" until the game ends
      Then the game ends in a draw, by WYRD-8.3
      And the turn is 70

    Scenario Outline: A mage who falls on turn <turn> loses
      Given the cards:
        | name | kind  | effects                                  |
        | Bolt | spell | _ (do damage, target opponent, amount 3) |
      And it is South's turn <turn>
      And South's scrolls are Bolt
      And North's health is 3
      When South plays "cast Bolt"
      Then South wins, by WYRD-8.1

      Examples:
        | turn |
        | 69   |

      @WYRD-R7:last-turn
      Examples:
        | turn |
        | 70   |
