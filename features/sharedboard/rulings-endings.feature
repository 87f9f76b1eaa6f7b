Feature: Sharedboard: rulings on conceding and endless games

  Background:
    Given the cards:
      | name  | cost | attack | health |
      | Mouse | 0    | 1      | 1      |
      | Hound | 2    | 3      | 4      |
      | Wall  | 2    | 0      | 5      |
      | Ogre  | 5    | 5      | 6      |

  @BOARD-R24
  Rule: Conceding, and the limits

    Background:
      Given the cards:
        | name    | kind | cost | attack | health |
        | Phoenix |      | 1    | 2      | 1      |
        | Blight  | aura | 1    |        |        |
        | Altar   | aura | 1    |        |        |
      And the effects:
        | card    | when           | do     | target       | amount | health |
        | Phoenix | destroyed      | revive | self         |        |        |
        | Blight  | passive        | boost  | enemy-beings |        | -1     |
        | Altar   | ally-destroyed | damage | opponent     | 1      |        |

    Scenario Outline: <other> concedes in turn 3, which is North's
      Given it is North's turn 3
      And North's board is Hound
      When <other> plays "concede"
      Then <player> wins, by BOARD-R24
      And nothing else changed
      And <other> cannot play "end turn", by BOARD-R24
      And <player> cannot play "concede", by BOARD-R24
      And North cannot play "wait 1", by BOARD-R24

      Examples:
        | player | other |
        | North  | South |
        | South  | North |

    @BOARD-R1
    Scenario Outline: A player concedes in the <phase> phase
      Given it is North's turn 1, in the <phase> phase
      And North's offered is <offered>
      And South's offered is <offered>
      When South plays "concede"
      Then North wins, by BOARD-R24
      And nothing else changed

      Examples:
        | phase    | offered           |
        | choose   | Hound, Wall, Ogre |
        | ban      | Hound, Wall, Ogre |
        | mulligan | empty             |

    Scenario: A player concedes in the middle of a trade
      Given it is North's turn 3
      And North's hand is 3 x Mouse
      When North plays "trade"
      And North plays "discard Mouse"
      And North plays "concede"
      Then South wins, by BOARD-R24
      And nothing else changed

    Scenario: A being that falls and returns for ever
      Given it is North's turn 3
      And North's energy is 1
      And North's hand is Blight
      And South's board is Phoenix
      When North plays "play Blight"
      Then the game ends aborted, by BOARD-R24
      And North cannot play "end turn", by BOARD-R24
      And South cannot play "concede", by BOARD-R24

    Scenario: Two beings that destroy each other for ever
      Given the cards:
        | name   | kind  | cost | attack | health |
        | Feuder |       | 1    | 1      | 1      |
        | Doom   | spell | 1    |        |        |
      And the effects:
        | card   | when      | do      | target       | amount |
        | Feuder | destroyed | revive  | self         |        |
        | Feuder | destroyed | damage  | enemy-beings | 1      |
        | Doom   | play      | destroy | being        |        |
      And it is North's turn 3
      And North's energy is 1
      And North's hand is Doom
      And North's board is Feuder
      And South's board is Feuder
      When North plays "play Doom on enemy 1"
      Then the game ends aborted, by BOARD-R24

    Scenario: A loop that wins is no abort
      Given it is North's turn 3
      And North's energy is 1
      And North's hand is Blight
      And South's board is Altar, Phoenix
      When North plays "play Blight"
      Then South wins, by BOARD-1.4
      And North's life is 0

    @BOARD-R20 @BOARD-R25
    Scenario: The 10,000th trigger of an action still happens
      # Altar answers Mouse once. Then Altar and Phoenix alternate, so Altar's 5,001st is the 10,000th.
      Given the cards:
        | name  | kind | life |
        | Titan | hero | 5001 |
      And it is North's turn 3
      And North's hero is Titan
      And North's energy is 1
      And North's hand is Blight
      And South's board is Altar, Mouse, Phoenix
      When North plays "play Blight"
      Then South wins, by BOARD-1.4

    @BOARD-R20 @BOARD-R25
    Scenario: The 10,001st does not
      # Altar and Phoenix alternate, so Altar's 5,001st would be the 10,001st.
      Given the cards:
        | name  | kind | life |
        | Titan | hero | 5001 |
      And it is North's turn 3
      And North's hero is Titan
      And North's energy is 1
      And North's hand is Blight
      And South's board is Altar, Phoenix
      When North plays "play Blight"
      Then the game ends aborted, by BOARD-R24

    @BOARD-R11 @BOARD-R20 @BOARD-R25
    Scenario: Each action has its own count of triggers
      # Each Leper lasts for 6,000 triggers.
      Given the cards:
        | name   | kind | cost | health | effects                                                   |
        | Leper  |      | 0    | 3000   | passive (do boost, target enemy-beings, health -1)        |
        | Thorns | aura | 0    |        | ally-destroyed (do damage, target enemy-beings, amount 1) |
      And it is North's turn 3
      And North's hand is 2 x Leper
      And South's board is Thorns, Phoenix
      When North plays "play Leper" 2 times
      Then North's afterlife is 2 x Leper
      And the game goes on
