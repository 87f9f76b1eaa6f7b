Feature: Sharedboard: Guard, Aerial and Burrow together

  @BOARD-R12
  Rule: Guard among the other keywords

    @BOARD-R13 @BOARD-R14 @BOARD-R21
    Scenario Outline: Every attacker against every pair of defenders
      # Each defender is both a target and a bystander. Neither has attacked yet.
      Given the cards:
        | name    | cost | attack | health | keywords   |
        | Raider  | 0    | 1      | 1      | <attacker> |
        | Lookout | 0    | 1      | 1      | <first>    |
        | Picket  | 0    | 1      | 1      | <second>   |
      And it is North's turn 3
      And North's board is Raider
      And South's board is Lookout, Picket
      Then North can only play <attacks>, "extend", "end turn"

      Examples:
        | attacker              | first                 | second                | attacks                                               |
        | empty                 | empty                 | empty                 | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | empty                 | empty                 | guard                 | "attack 1 at 2"                                       |
        | empty                 | empty                 | aerial                | "attack 1 at 1", "attack 1 directly"                  |
        | empty                 | empty                 | burrow                | "attack 1 at 1", "attack 1 directly"                  |
        | empty                 | empty                 | guard, aerial         | "attack 1 at 1", "attack 1 directly"                  |
        | empty                 | empty                 | guard, burrow         | "attack 1 at 1", "attack 1 directly"                  |
        | empty                 | empty                 | aerial, burrow        | "attack 1 at 1", "attack 1 directly"                  |
        | empty                 | empty                 | guard, aerial, burrow | "attack 1 at 1", "attack 1 directly"                  |
        | empty                 | guard                 | guard                 | "attack 1 at 1", "attack 1 at 2"                      |
        | empty                 | guard                 | aerial                | "attack 1 at 1"                                       |
        | empty                 | guard                 | burrow                | "attack 1 at 1"                                       |
        | empty                 | guard                 | guard, aerial         | "attack 1 at 1"                                       |
        | empty                 | guard                 | guard, burrow         | "attack 1 at 1"                                       |
        | empty                 | guard                 | aerial, burrow        | "attack 1 at 1"                                       |
        | empty                 | guard                 | guard, aerial, burrow | "attack 1 at 1"                                       |
        | empty                 | aerial                | aerial                | "attack 1 directly"                                   |
        | empty                 | aerial                | burrow                | "attack 1 directly"                                   |
        | empty                 | aerial                | guard, aerial         | "attack 1 directly"                                   |
        | empty                 | aerial                | guard, burrow         | "attack 1 directly"                                   |
        | empty                 | aerial                | aerial, burrow        | "attack 1 directly"                                   |
        | empty                 | aerial                | guard, aerial, burrow | "attack 1 directly"                                   |
        | empty                 | burrow                | burrow                | "attack 1 directly"                                   |
        | empty                 | burrow                | guard, aerial         | "attack 1 directly"                                   |
        | empty                 | burrow                | guard, burrow         | "attack 1 directly"                                   |
        | empty                 | burrow                | aerial, burrow        | "attack 1 directly"                                   |
        | empty                 | burrow                | guard, aerial, burrow | "attack 1 directly"                                   |
        | empty                 | guard, aerial         | guard, aerial         | "attack 1 directly"                                   |
        | empty                 | guard, aerial         | guard, burrow         | "attack 1 directly"                                   |
        | empty                 | guard, aerial         | aerial, burrow        | "attack 1 directly"                                   |
        | empty                 | guard, aerial         | guard, aerial, burrow | "attack 1 directly"                                   |
        | empty                 | guard, burrow         | guard, burrow         | "attack 1 directly"                                   |
        | empty                 | guard, burrow         | aerial, burrow        | "attack 1 directly"                                   |
        | empty                 | guard, burrow         | guard, aerial, burrow | "attack 1 directly"                                   |
        | empty                 | aerial, burrow        | aerial, burrow        | "attack 1 directly"                                   |
        | empty                 | aerial, burrow        | guard, aerial, burrow | "attack 1 directly"                                   |
        | empty                 | guard, aerial, burrow | guard, aerial, burrow | "attack 1 directly"                                   |
        | guard                 | empty                 | empty                 | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | guard                 | empty                 | guard                 | "attack 1 at 2"                                       |
        | guard                 | empty                 | aerial                | "attack 1 at 1", "attack 1 directly"                  |
        | guard                 | empty                 | burrow                | "attack 1 at 1", "attack 1 directly"                  |
        | guard                 | empty                 | guard, aerial         | "attack 1 at 1", "attack 1 directly"                  |
        | guard                 | empty                 | guard, burrow         | "attack 1 at 1", "attack 1 directly"                  |
        | guard                 | empty                 | aerial, burrow        | "attack 1 at 1", "attack 1 directly"                  |
        | guard                 | empty                 | guard, aerial, burrow | "attack 1 at 1", "attack 1 directly"                  |
        | guard                 | guard                 | guard                 | "attack 1 at 1", "attack 1 at 2"                      |
        | guard                 | guard                 | aerial                | "attack 1 at 1"                                       |
        | guard                 | guard                 | burrow                | "attack 1 at 1"                                       |
        | guard                 | guard                 | guard, aerial         | "attack 1 at 1"                                       |
        | guard                 | guard                 | guard, burrow         | "attack 1 at 1"                                       |
        | guard                 | guard                 | aerial, burrow        | "attack 1 at 1"                                       |
        | guard                 | guard                 | guard, aerial, burrow | "attack 1 at 1"                                       |
        | guard                 | aerial                | aerial                | "attack 1 directly"                                   |
        | guard                 | aerial                | burrow                | "attack 1 directly"                                   |
        | guard                 | aerial                | guard, aerial         | "attack 1 directly"                                   |
        | guard                 | aerial                | guard, burrow         | "attack 1 directly"                                   |
        | guard                 | aerial                | aerial, burrow        | "attack 1 directly"                                   |
        | guard                 | aerial                | guard, aerial, burrow | "attack 1 directly"                                   |
        | guard                 | burrow                | burrow                | "attack 1 directly"                                   |
        | guard                 | burrow                | guard, aerial         | "attack 1 directly"                                   |
        | guard                 | burrow                | guard, burrow         | "attack 1 directly"                                   |
        | guard                 | burrow                | aerial, burrow        | "attack 1 directly"                                   |
        | guard                 | burrow                | guard, aerial, burrow | "attack 1 directly"                                   |
        | guard                 | guard, aerial         | guard, aerial         | "attack 1 directly"                                   |
        | guard                 | guard, aerial         | guard, burrow         | "attack 1 directly"                                   |
        | guard                 | guard, aerial         | aerial, burrow        | "attack 1 directly"                                   |
        | guard                 | guard, aerial         | guard, aerial, burrow | "attack 1 directly"                                   |
        | guard                 | guard, burrow         | guard, burrow         | "attack 1 directly"                                   |
        | guard                 | guard, burrow         | aerial, burrow        | "attack 1 directly"                                   |
        | guard                 | guard, burrow         | guard, aerial, burrow | "attack 1 directly"                                   |
        | guard                 | aerial, burrow        | aerial, burrow        | "attack 1 directly"                                   |
        | guard                 | aerial, burrow        | guard, aerial, burrow | "attack 1 directly"                                   |
        | guard                 | guard, aerial, burrow | guard, aerial, burrow | "attack 1 directly"                                   |
        | aerial                | empty                 | empty                 | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | aerial                | empty                 | guard                 | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | aerial                | empty                 | aerial                | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | aerial                | empty                 | burrow                | "attack 1 at 1", "attack 1 directly"                  |
        | aerial                | empty                 | guard, aerial         | "attack 1 at 2"                                       |
        | aerial                | empty                 | guard, burrow         | "attack 1 at 1", "attack 1 directly"                  |
        | aerial                | empty                 | aerial, burrow        | "attack 1 at 1", "attack 1 directly"                  |
        | aerial                | empty                 | guard, aerial, burrow | "attack 1 at 1", "attack 1 directly"                  |
        | aerial                | guard                 | guard                 | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | aerial                | guard                 | aerial                | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | aerial                | guard                 | burrow                | "attack 1 at 1", "attack 1 directly"                  |
        | aerial                | guard                 | guard, aerial         | "attack 1 at 2"                                       |
        | aerial                | guard                 | guard, burrow         | "attack 1 at 1", "attack 1 directly"                  |
        | aerial                | guard                 | aerial, burrow        | "attack 1 at 1", "attack 1 directly"                  |
        | aerial                | guard                 | guard, aerial, burrow | "attack 1 at 1", "attack 1 directly"                  |
        | aerial                | aerial                | aerial                | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | aerial                | aerial                | burrow                | "attack 1 at 1", "attack 1 directly"                  |
        | aerial                | aerial                | guard, aerial         | "attack 1 at 2"                                       |
        | aerial                | aerial                | guard, burrow         | "attack 1 at 1", "attack 1 directly"                  |
        | aerial                | aerial                | aerial, burrow        | "attack 1 at 1", "attack 1 directly"                  |
        | aerial                | aerial                | guard, aerial, burrow | "attack 1 at 1", "attack 1 directly"                  |
        | aerial                | burrow                | burrow                | "attack 1 directly"                                   |
        | aerial                | burrow                | guard, aerial         | "attack 1 at 2"                                       |
        | aerial                | burrow                | guard, burrow         | "attack 1 directly"                                   |
        | aerial                | burrow                | aerial, burrow        | "attack 1 directly"                                   |
        | aerial                | burrow                | guard, aerial, burrow | "attack 1 directly"                                   |
        | aerial                | guard, aerial         | guard, aerial         | "attack 1 at 1", "attack 1 at 2"                      |
        | aerial                | guard, aerial         | guard, burrow         | "attack 1 at 1"                                       |
        | aerial                | guard, aerial         | aerial, burrow        | "attack 1 at 1"                                       |
        | aerial                | guard, aerial         | guard, aerial, burrow | "attack 1 at 1"                                       |
        | aerial                | guard, burrow         | guard, burrow         | "attack 1 directly"                                   |
        | aerial                | guard, burrow         | aerial, burrow        | "attack 1 directly"                                   |
        | aerial                | guard, burrow         | guard, aerial, burrow | "attack 1 directly"                                   |
        | aerial                | aerial, burrow        | aerial, burrow        | "attack 1 directly"                                   |
        | aerial                | aerial, burrow        | guard, aerial, burrow | "attack 1 directly"                                   |
        | aerial                | guard, aerial, burrow | guard, aerial, burrow | "attack 1 directly"                                   |
        | burrow                | empty                 | empty                 | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | burrow                | empty                 | guard                 | "attack 1 at 2"                                       |
        | burrow                | empty                 | aerial                | "attack 1 at 1", "attack 1 directly"                  |
        | burrow                | empty                 | burrow                | "attack 1 at 1", "attack 1 directly"                  |
        | burrow                | empty                 | guard, aerial         | "attack 1 at 1", "attack 1 directly"                  |
        | burrow                | empty                 | guard, burrow         | "attack 1 at 1", "attack 1 directly"                  |
        | burrow                | empty                 | aerial, burrow        | "attack 1 at 1", "attack 1 directly"                  |
        | burrow                | empty                 | guard, aerial, burrow | "attack 1 at 1", "attack 1 directly"                  |
        | burrow                | guard                 | guard                 | "attack 1 at 1", "attack 1 at 2"                      |
        | burrow                | guard                 | aerial                | "attack 1 at 1"                                       |
        | burrow                | guard                 | burrow                | "attack 1 at 1"                                       |
        | burrow                | guard                 | guard, aerial         | "attack 1 at 1"                                       |
        | burrow                | guard                 | guard, burrow         | "attack 1 at 1"                                       |
        | burrow                | guard                 | aerial, burrow        | "attack 1 at 1"                                       |
        | burrow                | guard                 | guard, aerial, burrow | "attack 1 at 1"                                       |
        | burrow                | aerial                | aerial                | "attack 1 directly"                                   |
        | burrow                | aerial                | burrow                | "attack 1 directly"                                   |
        | burrow                | aerial                | guard, aerial         | "attack 1 directly"                                   |
        | burrow                | aerial                | guard, burrow         | "attack 1 directly"                                   |
        | burrow                | aerial                | aerial, burrow        | "attack 1 directly"                                   |
        | burrow                | aerial                | guard, aerial, burrow | "attack 1 directly"                                   |
        | burrow                | burrow                | burrow                | "attack 1 directly"                                   |
        | burrow                | burrow                | guard, aerial         | "attack 1 directly"                                   |
        | burrow                | burrow                | guard, burrow         | "attack 1 directly"                                   |
        | burrow                | burrow                | aerial, burrow        | "attack 1 directly"                                   |
        | burrow                | burrow                | guard, aerial, burrow | "attack 1 directly"                                   |
        | burrow                | guard, aerial         | guard, aerial         | "attack 1 directly"                                   |
        | burrow                | guard, aerial         | guard, burrow         | "attack 1 directly"                                   |
        | burrow                | guard, aerial         | aerial, burrow        | "attack 1 directly"                                   |
        | burrow                | guard, aerial         | guard, aerial, burrow | "attack 1 directly"                                   |
        | burrow                | guard, burrow         | guard, burrow         | "attack 1 directly"                                   |
        | burrow                | guard, burrow         | aerial, burrow        | "attack 1 directly"                                   |
        | burrow                | guard, burrow         | guard, aerial, burrow | "attack 1 directly"                                   |
        | burrow                | aerial, burrow        | aerial, burrow        | "attack 1 directly"                                   |
        | burrow                | aerial, burrow        | guard, aerial, burrow | "attack 1 directly"                                   |
        | burrow                | guard, aerial, burrow | guard, aerial, burrow | "attack 1 directly"                                   |
        | guard, aerial         | empty                 | empty                 | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | guard, aerial         | empty                 | guard                 | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | guard, aerial         | empty                 | aerial                | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | guard, aerial         | empty                 | burrow                | "attack 1 at 1", "attack 1 directly"                  |
        | guard, aerial         | empty                 | guard, aerial         | "attack 1 at 2"                                       |
        | guard, aerial         | empty                 | guard, burrow         | "attack 1 at 1", "attack 1 directly"                  |
        | guard, aerial         | empty                 | aerial, burrow        | "attack 1 at 1", "attack 1 directly"                  |
        | guard, aerial         | empty                 | guard, aerial, burrow | "attack 1 at 1", "attack 1 directly"                  |
        | guard, aerial         | guard                 | guard                 | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | guard, aerial         | guard                 | aerial                | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | guard, aerial         | guard                 | burrow                | "attack 1 at 1", "attack 1 directly"                  |
        | guard, aerial         | guard                 | guard, aerial         | "attack 1 at 2"                                       |
        | guard, aerial         | guard                 | guard, burrow         | "attack 1 at 1", "attack 1 directly"                  |
        | guard, aerial         | guard                 | aerial, burrow        | "attack 1 at 1", "attack 1 directly"                  |
        | guard, aerial         | guard                 | guard, aerial, burrow | "attack 1 at 1", "attack 1 directly"                  |
        | guard, aerial         | aerial                | aerial                | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | guard, aerial         | aerial                | burrow                | "attack 1 at 1", "attack 1 directly"                  |
        | guard, aerial         | aerial                | guard, aerial         | "attack 1 at 2"                                       |
        | guard, aerial         | aerial                | guard, burrow         | "attack 1 at 1", "attack 1 directly"                  |
        | guard, aerial         | aerial                | aerial, burrow        | "attack 1 at 1", "attack 1 directly"                  |
        | guard, aerial         | aerial                | guard, aerial, burrow | "attack 1 at 1", "attack 1 directly"                  |
        | guard, aerial         | burrow                | burrow                | "attack 1 directly"                                   |
        | guard, aerial         | burrow                | guard, aerial         | "attack 1 at 2"                                       |
        | guard, aerial         | burrow                | guard, burrow         | "attack 1 directly"                                   |
        | guard, aerial         | burrow                | aerial, burrow        | "attack 1 directly"                                   |
        | guard, aerial         | burrow                | guard, aerial, burrow | "attack 1 directly"                                   |
        | guard, aerial         | guard, aerial         | guard, aerial         | "attack 1 at 1", "attack 1 at 2"                      |
        | guard, aerial         | guard, aerial         | guard, burrow         | "attack 1 at 1"                                       |
        | guard, aerial         | guard, aerial         | aerial, burrow        | "attack 1 at 1"                                       |
        | guard, aerial         | guard, aerial         | guard, aerial, burrow | "attack 1 at 1"                                       |
        | guard, aerial         | guard, burrow         | guard, burrow         | "attack 1 directly"                                   |
        | guard, aerial         | guard, burrow         | aerial, burrow        | "attack 1 directly"                                   |
        | guard, aerial         | guard, burrow         | guard, aerial, burrow | "attack 1 directly"                                   |
        | guard, aerial         | aerial, burrow        | aerial, burrow        | "attack 1 directly"                                   |
        | guard, aerial         | aerial, burrow        | guard, aerial, burrow | "attack 1 directly"                                   |
        | guard, aerial         | guard, aerial, burrow | guard, aerial, burrow | "attack 1 directly"                                   |
        | guard, burrow         | empty                 | empty                 | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | guard, burrow         | empty                 | guard                 | "attack 1 at 2"                                       |
        | guard, burrow         | empty                 | aerial                | "attack 1 at 1", "attack 1 directly"                  |
        | guard, burrow         | empty                 | burrow                | "attack 1 at 1", "attack 1 directly"                  |
        | guard, burrow         | empty                 | guard, aerial         | "attack 1 at 1", "attack 1 directly"                  |
        | guard, burrow         | empty                 | guard, burrow         | "attack 1 at 1", "attack 1 directly"                  |
        | guard, burrow         | empty                 | aerial, burrow        | "attack 1 at 1", "attack 1 directly"                  |
        | guard, burrow         | empty                 | guard, aerial, burrow | "attack 1 at 1", "attack 1 directly"                  |
        | guard, burrow         | guard                 | guard                 | "attack 1 at 1", "attack 1 at 2"                      |
        | guard, burrow         | guard                 | aerial                | "attack 1 at 1"                                       |
        | guard, burrow         | guard                 | burrow                | "attack 1 at 1"                                       |
        | guard, burrow         | guard                 | guard, aerial         | "attack 1 at 1"                                       |
        | guard, burrow         | guard                 | guard, burrow         | "attack 1 at 1"                                       |
        | guard, burrow         | guard                 | aerial, burrow        | "attack 1 at 1"                                       |
        | guard, burrow         | guard                 | guard, aerial, burrow | "attack 1 at 1"                                       |
        | guard, burrow         | aerial                | aerial                | "attack 1 directly"                                   |
        | guard, burrow         | aerial                | burrow                | "attack 1 directly"                                   |
        | guard, burrow         | aerial                | guard, aerial         | "attack 1 directly"                                   |
        | guard, burrow         | aerial                | guard, burrow         | "attack 1 directly"                                   |
        | guard, burrow         | aerial                | aerial, burrow        | "attack 1 directly"                                   |
        | guard, burrow         | aerial                | guard, aerial, burrow | "attack 1 directly"                                   |
        | guard, burrow         | burrow                | burrow                | "attack 1 directly"                                   |
        | guard, burrow         | burrow                | guard, aerial         | "attack 1 directly"                                   |
        | guard, burrow         | burrow                | guard, burrow         | "attack 1 directly"                                   |
        | guard, burrow         | burrow                | aerial, burrow        | "attack 1 directly"                                   |
        | guard, burrow         | burrow                | guard, aerial, burrow | "attack 1 directly"                                   |
        | guard, burrow         | guard, aerial         | guard, aerial         | "attack 1 directly"                                   |
        | guard, burrow         | guard, aerial         | guard, burrow         | "attack 1 directly"                                   |
        | guard, burrow         | guard, aerial         | aerial, burrow        | "attack 1 directly"                                   |
        | guard, burrow         | guard, aerial         | guard, aerial, burrow | "attack 1 directly"                                   |
        | guard, burrow         | guard, burrow         | guard, burrow         | "attack 1 directly"                                   |
        | guard, burrow         | guard, burrow         | aerial, burrow        | "attack 1 directly"                                   |
        | guard, burrow         | guard, burrow         | guard, aerial, burrow | "attack 1 directly"                                   |
        | guard, burrow         | aerial, burrow        | aerial, burrow        | "attack 1 directly"                                   |
        | guard, burrow         | aerial, burrow        | guard, aerial, burrow | "attack 1 directly"                                   |
        | guard, burrow         | guard, aerial, burrow | guard, aerial, burrow | "attack 1 directly"                                   |
        | aerial, burrow        | empty                 | empty                 | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | aerial, burrow        | empty                 | guard                 | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | aerial, burrow        | empty                 | aerial                | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | aerial, burrow        | empty                 | burrow                | "attack 1 at 1", "attack 1 directly"                  |
        | aerial, burrow        | empty                 | guard, aerial         | "attack 1 at 2"                                       |
        | aerial, burrow        | empty                 | guard, burrow         | "attack 1 at 1", "attack 1 directly"                  |
        | aerial, burrow        | empty                 | aerial, burrow        | "attack 1 at 1", "attack 1 directly"                  |
        | aerial, burrow        | empty                 | guard, aerial, burrow | "attack 1 at 1", "attack 1 directly"                  |
        | aerial, burrow        | guard                 | guard                 | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | aerial, burrow        | guard                 | aerial                | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | aerial, burrow        | guard                 | burrow                | "attack 1 at 1", "attack 1 directly"                  |
        | aerial, burrow        | guard                 | guard, aerial         | "attack 1 at 2"                                       |
        | aerial, burrow        | guard                 | guard, burrow         | "attack 1 at 1", "attack 1 directly"                  |
        | aerial, burrow        | guard                 | aerial, burrow        | "attack 1 at 1", "attack 1 directly"                  |
        | aerial, burrow        | guard                 | guard, aerial, burrow | "attack 1 at 1", "attack 1 directly"                  |
        | aerial, burrow        | aerial                | aerial                | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | aerial, burrow        | aerial                | burrow                | "attack 1 at 1", "attack 1 directly"                  |
        | aerial, burrow        | aerial                | guard, aerial         | "attack 1 at 2"                                       |
        | aerial, burrow        | aerial                | guard, burrow         | "attack 1 at 1", "attack 1 directly"                  |
        | aerial, burrow        | aerial                | aerial, burrow        | "attack 1 at 1", "attack 1 directly"                  |
        | aerial, burrow        | aerial                | guard, aerial, burrow | "attack 1 at 1", "attack 1 directly"                  |
        | aerial, burrow        | burrow                | burrow                | "attack 1 directly"                                   |
        | aerial, burrow        | burrow                | guard, aerial         | "attack 1 at 2"                                       |
        | aerial, burrow        | burrow                | guard, burrow         | "attack 1 directly"                                   |
        | aerial, burrow        | burrow                | aerial, burrow        | "attack 1 directly"                                   |
        | aerial, burrow        | burrow                | guard, aerial, burrow | "attack 1 directly"                                   |
        | aerial, burrow        | guard, aerial         | guard, aerial         | "attack 1 at 1", "attack 1 at 2"                      |
        | aerial, burrow        | guard, aerial         | guard, burrow         | "attack 1 at 1"                                       |
        | aerial, burrow        | guard, aerial         | aerial, burrow        | "attack 1 at 1"                                       |
        | aerial, burrow        | guard, aerial         | guard, aerial, burrow | "attack 1 at 1"                                       |
        | aerial, burrow        | guard, burrow         | guard, burrow         | "attack 1 directly"                                   |
        | aerial, burrow        | guard, burrow         | aerial, burrow        | "attack 1 directly"                                   |
        | aerial, burrow        | guard, burrow         | guard, aerial, burrow | "attack 1 directly"                                   |
        | aerial, burrow        | aerial, burrow        | aerial, burrow        | "attack 1 directly"                                   |
        | aerial, burrow        | aerial, burrow        | guard, aerial, burrow | "attack 1 directly"                                   |
        | aerial, burrow        | guard, aerial, burrow | guard, aerial, burrow | "attack 1 directly"                                   |
        | guard, aerial, burrow | empty                 | empty                 | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | guard, aerial, burrow | empty                 | guard                 | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | guard, aerial, burrow | empty                 | aerial                | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | guard, aerial, burrow | empty                 | burrow                | "attack 1 at 1", "attack 1 directly"                  |
        | guard, aerial, burrow | empty                 | guard, aerial         | "attack 1 at 2"                                       |
        | guard, aerial, burrow | empty                 | guard, burrow         | "attack 1 at 1", "attack 1 directly"                  |
        | guard, aerial, burrow | empty                 | aerial, burrow        | "attack 1 at 1", "attack 1 directly"                  |
        | guard, aerial, burrow | empty                 | guard, aerial, burrow | "attack 1 at 1", "attack 1 directly"                  |
        | guard, aerial, burrow | guard                 | guard                 | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | guard, aerial, burrow | guard                 | aerial                | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | guard, aerial, burrow | guard                 | burrow                | "attack 1 at 1", "attack 1 directly"                  |
        | guard, aerial, burrow | guard                 | guard, aerial         | "attack 1 at 2"                                       |
        | guard, aerial, burrow | guard                 | guard, burrow         | "attack 1 at 1", "attack 1 directly"                  |
        | guard, aerial, burrow | guard                 | aerial, burrow        | "attack 1 at 1", "attack 1 directly"                  |
        | guard, aerial, burrow | guard                 | guard, aerial, burrow | "attack 1 at 1", "attack 1 directly"                  |
        | guard, aerial, burrow | aerial                | aerial                | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | guard, aerial, burrow | aerial                | burrow                | "attack 1 at 1", "attack 1 directly"                  |
        | guard, aerial, burrow | aerial                | guard, aerial         | "attack 1 at 2"                                       |
        | guard, aerial, burrow | aerial                | guard, burrow         | "attack 1 at 1", "attack 1 directly"                  |
        | guard, aerial, burrow | aerial                | aerial, burrow        | "attack 1 at 1", "attack 1 directly"                  |
        | guard, aerial, burrow | aerial                | guard, aerial, burrow | "attack 1 at 1", "attack 1 directly"                  |
        | guard, aerial, burrow | burrow                | burrow                | "attack 1 directly"                                   |
        | guard, aerial, burrow | burrow                | guard, aerial         | "attack 1 at 2"                                       |
        | guard, aerial, burrow | burrow                | guard, burrow         | "attack 1 directly"                                   |
        | guard, aerial, burrow | burrow                | aerial, burrow        | "attack 1 directly"                                   |
        | guard, aerial, burrow | burrow                | guard, aerial, burrow | "attack 1 directly"                                   |
        | guard, aerial, burrow | guard, aerial         | guard, aerial         | "attack 1 at 1", "attack 1 at 2"                      |
        | guard, aerial, burrow | guard, aerial         | guard, burrow         | "attack 1 at 1"                                       |
        | guard, aerial, burrow | guard, aerial         | aerial, burrow        | "attack 1 at 1"                                       |
        | guard, aerial, burrow | guard, aerial         | guard, aerial, burrow | "attack 1 at 1"                                       |
        | guard, aerial, burrow | guard, burrow         | guard, burrow         | "attack 1 directly"                                   |
        | guard, aerial, burrow | guard, burrow         | aerial, burrow        | "attack 1 directly"                                   |
        | guard, aerial, burrow | guard, burrow         | guard, aerial, burrow | "attack 1 directly"                                   |
        | guard, aerial, burrow | aerial, burrow        | aerial, burrow        | "attack 1 directly"                                   |
        | guard, aerial, burrow | aerial, burrow        | guard, aerial, burrow | "attack 1 directly"                                   |
        | guard, aerial, burrow | guard, aerial, burrow | guard, aerial, burrow | "attack 1 directly"                                   |

    @BOARD-R13 @BOARD-R14 @BOARD-R21
    Scenario Outline: The first defender has Burrow and has attacked
      Given the cards:
        | name    | cost | attack | health | keywords   |
        | Raider  | 0    | 1      | 1      | <attacker> |
        | Lookout | 0    | 1      | 1      | <first>    |
        | Picket  | 0    | 1      | 1      | <second>   |
      And it is South's turn 4
      And South's board is Raider
      And North's board is Lookout (surfaced), Picket
      Then South can only play <attacks>, "extend", "end turn"

      Examples:
        | attacker | first                 | second        | attacks                                               |
        | empty    | burrow                | empty         | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | empty    | burrow                | guard         | "attack 1 at 2"                                       |
        | empty    | burrow                | guard, aerial | "attack 1 at 1", "attack 1 directly"                  |
        | empty    | guard, burrow         | empty         | "attack 1 at 1"                                       |
        | empty    | guard, burrow         | guard         | "attack 1 at 1", "attack 1 at 2"                      |
        | empty    | guard, burrow         | guard, aerial | "attack 1 at 1"                                       |
        | empty    | aerial, burrow        | empty         | "attack 1 at 2", "attack 1 directly"                  |
        | empty    | aerial, burrow        | guard         | "attack 1 at 2"                                       |
        | empty    | aerial, burrow        | guard, aerial | "attack 1 directly"                                   |
        | empty    | guard, aerial, burrow | empty         | "attack 1 at 2", "attack 1 directly"                  |
        | empty    | guard, aerial, burrow | guard         | "attack 1 at 2"                                       |
        | empty    | guard, aerial, burrow | guard, aerial | "attack 1 directly"                                   |
        | aerial   | burrow                | empty         | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | aerial   | burrow                | guard         | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | aerial   | burrow                | guard, aerial | "attack 1 at 2"                                       |
        | aerial   | guard, burrow         | empty         | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | aerial   | guard, burrow         | guard         | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | aerial   | guard, burrow         | guard, aerial | "attack 1 at 2"                                       |
        | aerial   | aerial, burrow        | empty         | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | aerial   | aerial, burrow        | guard         | "attack 1 at 1", "attack 1 at 2", "attack 1 directly" |
        | aerial   | aerial, burrow        | guard, aerial | "attack 1 at 2"                                       |
        | aerial   | guard, aerial, burrow | empty         | "attack 1 at 1"                                       |
        | aerial   | guard, aerial, burrow | guard         | "attack 1 at 1"                                       |
        | aerial   | guard, aerial, burrow | guard, aerial | "attack 1 at 1", "attack 1 at 2"                      |
