Feature: Sharedboard: rulings on decks and series

  Background:
    Given the cards:
      | name         | kind  | cost | attack | health | life |
      | Queen        | hero  |      |        |        | 30   |
      | King         | hero  |      |        |        | 25   |
      | Hound        |       | 2    | 3      | 4      |      |
      | Wall         |       | 2    | 0      | 5      |      |
      | Pebble 1..46 |       | 1    | 1      | 1      |      |
      | Stone 1..45  |       | 1    | 1      | 1      |      |
      | Totem        | aura  | 1    |        |        |      |
      | Spark        | spell | 1    |        |        |      |
    And the effects:
      | card  | when | do     | target   | amount |
      | Spark | play | damage | opponent | 2      |

  @BOARD-R6
  Rule: What a deck is

    Scenario Outline: <what> is legal
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And North brings:
        | cards       | <cards>       |
        | sharedboard | <sharedboard> |
      Then what North brings is legal

      Examples:
        | what                          | cards                      | sharedboard            |
        | A deck of 45 different cards  | Pebble 1..45               | Pebble 1..3            |
        | A deck with three copies      | Pebble 1..42, 3 x Hound    | Pebble 1..3            |
        | A Sharedboard of three copies | Pebble 1..42, 3 x Hound    | 3 x Hound              |
        | A Sharedboard of all kinds    | Pebble 1..43, Totem, Spark | Pebble 1, Totem, Spark |

    Scenario Outline: <what> is not
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And South brings:
        | cards       | <cards>       |
        | sharedboard | <sharedboard> |
      Then what South brings breaks BOARD-R6
      And what North brings is legal

      Examples:
        | what                              | cards                   | sharedboard           |
        | A deck of 44                      | Pebble 1..44            | Pebble 1..3           |
        | A deck of 46                      | Pebble 1..46            | Pebble 1..3           |
        | A fourth copy                     | Pebble 1..41, 4 x Hound | Pebble 1..3           |
        | A fourth copy for the Sharedboard | Pebble 1..41, 4 x Hound | Pebble 1..2, Hound    |
        | No Sharedboard                    | Pebble 1..45            | empty                 |
        | A Sharedboard of two              | Pebble 1..45            | Pebble 1..2           |
        | A Sharedboard of four             | Pebble 1..45            | Pebble 1..3, Pebble 5 |
        | A Sharedboard card from outside   | Pebble 1..45            | Pebble 1..2, Hound    |
        | One card shared twice             | Pebble 1..44, Hound     | Pebble 1, 2 x Hound   |

    @BOARD-R9
    Scenario: The Heroic being is no Sharedboard card
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And North brings:
        | heroic | Pebble 3 |
      Then what North brings breaks BOARD-R6

    @BOARD-R9
    Scenario: Another copy of the Heroic being can be one
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And North brings:
        | cards       | Pebble 1..43, 2 x Hound |
        | sharedboard | Pebble 1..2, Hound      |
        | heroic      | Hound                   |
      Then what North brings is legal

    @BOARD-R9
    Scenario: The Sharedboard cards are set aside, and the other 42 shuffled
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And South brings:
        | cards       | Stone 1..45  |
        | sharedboard | Stone 43..45 |
        | heroic      | Stone 1      |
      When the game starts
      Then North's offered is Pebble 1..3
      And North's deck is a shuffle of Pebble 4..45
      And South's offered is Stone 43..45
      And South's deck is a shuffle of Stone 1..42
      And the sharedboard is empty

    @BOARD-R9
    Scenario: Only the named copy is set aside
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And North brings:
        | cards       | Pebble 1..42, 3 x Hound |
        | sharedboard | Pebble 1..2, Hound      |
      When the game starts
      Then North's deck has 2 of Hound
      And North's deck has 42 cards

    @BOARD-R1 @BOARD-R7 @BOARD-R8 @BOARD-R9
    Scenario Outline: With <count> Sharedboard cards a deck
      Given the option "sharedboard_cards" is <count>
      And both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And both bring:
        | sharedboard | <cards>   |
        | heroic      | Pebble 45 |
      When the game starts
      And the coin winner plays "go first"
      And the player to act plays "ban Pebble 1" 2 times
      Then the sharedboard has <shared> cards
      And North's deck has <deck> cards

      Examples:
        | count | cards       | shared | deck |
        | 2     | Pebble 1..2 | 2      | 39   |
        | 3     | Pebble 1..3 | 4      | 38   |
        | 5     | Pebble 1..5 | 8      | 36   |

    Scenario Outline: Three are wrong where the option asks for <count>
      Given the option "sharedboard_cards" is <count>
      And both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      Then what North brings breaks BOARD-R6

      Examples:
        | count |
        | 2     |
        | 4     |

    Scenario Outline: With the option, the most copies of a card is <most>
      Given the option "copies" is <most>
      And both bring:
        | hero        | Queen       |
        | sharedboard | Pebble 1..3 |
        | heroic      | Pebble 4    |
      And North brings:
        | cards | <legal> |
      And South brings:
        | cards | <one more> |
      Then what North brings is legal
      And what South brings breaks BOARD-R6

      Examples:
        | most | legal                   | one more                |
        | 1    | Pebble 1..44, 1 x Hound | Pebble 1..43, 2 x Hound |
        | 4    | Pebble 1..41, 4 x Hound | Pebble 1..40, 5 x Hound |

  @BOARD-R9
  Rule: The Heroic being

    @BOARD-R6
    Scenario Outline: It cannot be <what>
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And North brings:
        | cards  | Pebble 1..43, Totem, Spark |
        | heroic | <heroic>                   |
      Then what North brings breaks BOARD-R9

      Examples:
        | what                | heroic |
        | left out            |        |
        | from outside the 45 | Hound  |
        | an aura             | Totem  |
        | a spell             | Spark  |

    @BOARD-R6:three-shared
    Scenario: With the option a deck may name none, but none from outside the 45
      Given the option "heroic_optional" is yes
      And both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
      And South brings:
        | heroic | Hound |
      Then what North brings is legal
      And what South brings breaks BOARD-R9

    @BOARD-R6
    Scenario: It starts in the deck
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      When the game starts
      Then North's heroic is Pebble 4
      And North's deck has 1 of Pebble 4
      And North's board is empty
      And North's hand is empty

    Scenario: It is played and fights like any being
      Given it is North's turn 3
      And North's heroic is Hound
      And North's energy is 2
      And North's hand is Hound
      And North's board is Hound
      When North plays "play Hound"
      And North plays "attack 1 directly"
      Then South's life is 27
      And North's energy is 0
      And North cannot play "attack 2 directly", by BOARD-5.3

    @BOARD-R19
    Scenario: An effect means each copy on its controller's board
      Given the cards:
        | name   | kind  | cost |
        | Anthem | spell | 0    |
      And the effects:
        | card   | when | do    | target | attack |
        | Anthem | play | boost | heroic | 1      |
      And it is South's turn 4
      And South's heroic is Hound
      And North's heroic is Wall
      And South's hand is Anthem
      And South's board is Hound, Wall, Hound
      And North's board is Hound, Wall
      When South plays "play Anthem"
      Then South's board is Hound (attack change 1), Wall, Hound (attack change 1)
      And South's hand is empty
      And South's afterlife is Anthem
      And nothing else changed

    Scenario: A side that names none has none
      Given the cards:
        | name   | kind | cost |
        | Wreath | aura | 1    |
      And the effects:
        | card   | when    | do    | target | attack | health |
        | Wreath | passive | boost | heroic | 2      | 2      |
      And it is North's turn 3
      And North's board is Hound, Wreath
      And South's heroic is Hound
      When North plays "attack 1 directly"
      Then South's life is 27

  @BOARD-R27
  Rule: Owning the cards

    @BOARD-R6
    Scenario Outline: A collection with <what> is enough
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And North brings:
        | cards | Pebble 1..43, 2 x Hound |
      And North owns <owned>
      Then what North brings is legal

      Examples:
        | what           | owned                                |
        | just the deck  | Queen, Pebble 1..43, 2 x Hound       |
        | cards to spare | Queen, King, Pebble 1..45, 5 x Hound |

    @BOARD-R6
    Scenario Outline: A collection with <what> is not
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And South brings:
        | cards | Pebble 1..43, 2 x Hound |
      And South owns <owned>
      Then what South brings breaks BOARD-R27
      And what North brings is legal

      Examples:
        | what                       | owned                          |
        | a copy too few             | Queen, Pebble 1..43, Hound     |
        | a card missing             | Queen, Pebble 1..42, 2 x Hound |
        | a Sharedboard card missing | Queen, Pebble 2..43, 2 x Hound |
        | another hero               | King, Pebble 1..43, 2 x Hound  |
        | nothing in it              | empty                          |

    @BOARD-R6 @BOARD-R9
    Scenario: Every broken rule is named
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And North brings:
        | cards  | Pebble 1..44 |
        | heroic | Hound        |
      And North owns Queen, Pebble 1..43
      Then what North brings breaks BOARD-R6, BOARD-R9, BOARD-R27

  @BOARD-R22
  Rule: Deciding a series

    @BOARD-R6 @BOARD-R24
    Scenario Outline: <first> gives up the first game and <second> the second
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      When the game starts
      And <first> plays "concede"
      And the next game starts
      And <second> plays "concede"
      Then the series <result>
      And the next game cannot start, by BOARD-7.1 or BOARD-R22

      Examples:
        | first | second | result         |
        | South | South  | goes to North  |
        | North | North  | goes to South  |
        | North | South  | ends in a draw |
        | South | North  | ends in a draw |

    @BOARD-R1 @BOARD-R6 @BOARD-R7 @BOARD-R9 @BOARD-R24
    Scenario: The second game has its own coin and bans
      Given both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      When the game starts
      And the coin winner plays "go first"
      And the player to act plays "ban Pebble 1" 2 times
      And the player to act plays "keep" 2 times
      And South plays "concede"
      And the next game starts
      Then it is the coin winner's turn 1, in the choose phase
      And North's offered is Pebble 1..3
      And North's gone is empty
      And North's hand is empty
      And North's deck is a shuffle of Pebble 4..45
      And the sharedboard is empty
      When the coin winner plays "go second"
      And the player to act plays "ban Pebble 2" 2 times
      Then the sharedboard is 2 x Pebble 1, 2 x Pebble 3

    @BOARD-R6 @BOARD-R1 @BOARD-R7 @BOARD-R20 @BOARD-R24
    Scenario Outline: A drawn game and a win for <player>
      Given the cards:
        | name | kind  | cost |
        | Ruin | spell | 0    |
      And the effects:
        | card | when | do     | target | amount |
        | Ruin | play | damage | both   | 30     |
      And both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And both bring:
        | cards       | Pebble 1..44, Ruin |
        | sharedboard | Pebble 1..2, Ruin  |
      When the game starts
      And the coin winner plays "go first"
      And the player to act plays "ban Pebble 1" 2 times
      And the player to act plays "keep" 2 times
      And the coin winner plays "play shared Ruin"
      Then the game ends in a draw, by BOARD-R20
      And the series goes on
      When the next game starts
      And <other> plays "concede"
      Then the series goes to <player>

      Examples:
        | player | other |
        | North  | South |
        | South  | North |

    @BOARD-R6 @BOARD-R1 @BOARD-R7 @BOARD-R24
    Scenario: An aborted first game leaves no second
      Given the cards:
        | name   | cost | attack | health |
        | Mayfly | 0    | 1      | 1      |
      And the effects:
        | card   | when      | do     | target     | health |
        | Mayfly | passive   | boost  | own-beings | -1     |
        | Mayfly | destroyed | revive | self       |        |
      And both bring:
        | hero        | Queen        |
        | cards       | Pebble 1..45 |
        | sharedboard | Pebble 1..3  |
        | heroic      | Pebble 4     |
      And both bring:
        | cards       | Pebble 1..44, Mayfly |
        | sharedboard | Pebble 1..2, Mayfly  |
      When the game starts
      And the coin winner plays "go first"
      And the player to act plays "ban Pebble 1" 2 times
      And the player to act plays "keep" 2 times
      And the coin winner plays "play shared Mayfly"
      Then the game ends aborted, by BOARD-R24
      And the next game cannot start, by BOARD-R22 or BOARD-7.1
