Feature: Wyrdstone: the end

  Background:
    Given the cards:
      | name | element | cost | attack | health |
      | Wall | earth   | 2    | 0      | 20     |
      | Hawk | air     | 3    | 4      | 7      |

  @WYRD-8.1
  Rule: No health left

    Scenario Outline: <winner> takes the last point
      Given it is <winner>'s turn 3
      And <winner>'s lanes are Hawk
      And <loser>'s health is 4
      When <winner> plays "pass"
      Then <loser>'s health is 0
      And <winner> wins, by WYRD-8.1
      And nothing else changed

      Examples:
        | winner | loser |
        | North  | South |
        | South  | North |

    Scenario: One point is enough to go on
      Given it is North's turn 3
      And North's lanes are Hawk
      And South's health is 5
      When North plays "pass"
      Then South's health is 1
      And the game goes on

    Scenario: More damage than health also wins
      Given it is North's turn 3
      And North's lanes are Hawk
      And South's health is 3
      When North plays "pass"
      Then North wins, by WYRD-8.1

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
      And North's energy is empty
      And North wins, by WYRD-8.1
      And nothing else changed

    Scenario: A mage can lose in their own attack
      Given the cards:
        | name | attack | health |
        | Bomb | 0      | 3      |
      And the effects:
        | card | when  | do     | target   | amount |
        | Bomb | death | damage | opponent | 2      |
      And it is North's turn 3
      And North's lanes are Hawk
      And North's health is 2
      And South's lanes are Bomb
      When North plays "pass"
      Then North's health is 0
      And South wins, by WYRD-8.1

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
      And nothing else changed

      Examples:
        | winner | loser |
        | North  | South |
        | South  | North |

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
      Given it is South's turn 69
      And South's lanes are Hawk
      And North's health is 4
      Then the game goes on
      When South plays "pass"
      Then South wins, by WYRD-8.1

    @WYRD-R3 @WYRD-R7
    Scenario: The draw comes with turn 70 and not with turn 69
      Given it is North's turn 69
      And North's health is 50
      And South's health is 42
      When North plays "pass"
      Then the game goes on
      And North's health is 30
      And South's health is 22
      And it is South's turn 70
      And South's energy is fire 1, water 1, air 1, earth 1, death 1
      And nothing else changed
      When South plays "pass"
      Then North's health is 9
      And South's health is 1
      And the game ends in a draw, by WYRD-8.3
      And nothing else changed
