Feature: Sharedboard: probes of kinds of card, abilities and full zones

  Background:
    Given the cards:
      | name    | kind  | cost | attack | health | effects                                                  |
      | Mouse   |       | 0    | 1      | 1      |                                                          |
      | Hound   |       | 2    | 3      | 4      |                                                          |
      | Wall    |       | 2    | 0      | 5      |                                                          |
      | Totem   | aura  | 0    |        |        |                                                          |
      | Spark   | spell | 0    |        |        | play (do damage, target opponent, amount 1)              |
      | Slinger |       | 0    | 1      | 3      | activated (do damage, target opponent, amount 1)         |
      | Gunner  |       | 0    | 1      | 3      | activated (cost 2, do damage, target opponent, amount 1) |
      | Sniper  |       | 0    | 0      | 3      | activated (do damage, target enemy-being, amount 1)      |
      | Martyr  |       | 0    | 0      | 1      | destroyed (do damage, target opponent, amount 1)         |
      | Shaman  |       | 0    | 0      | 3      | activated (do revive, target afterlife-being)            |
      | Priest  |       | 0    | 0      | 3      | activated (do recall, target afterlife-being)            |
      | Piper   |       | 0    | 0      | 3      | activated (do return, target own-being)                  |

  @BOARD-R16
  Rule: Activated abilities

    @probe:printed-cost
    Scenario: An ability costs its printed energy
      Given it is North's turn 5
      And North's energy is 3
      And North's board is Gunner
      When North plays "activate 1"
      Then North's energy is 1

    @probe:each-ability
    Scenario: Each ability of a card has its own use
      Given the cards:
        | name   | cost | health | effects                                                                                            |
        | Tinker | 0    | 3      | activated (do damage, target opponent, amount 1), activated (do damage, target opponent, amount 2) |
      And it is North's turn 3
      And North's board is Tinker
      When North plays "activate 1"
      Then North can play "activate 1 ability 2"

    @probe:each-hero-ability
    Scenario: Each ability of a hero has its own use
      Given the cards:
        | name    | kind | life | effects                                                                                            |
        | Warlord | hero | 30   | activated (do damage, target opponent, amount 1), activated (do damage, target opponent, amount 2) |
      And it is North's turn 3
      And North's hero is Warlord
      When North plays "activate hero"
      Then North can play "activate hero ability 2"

    @probe:attack-afterwards
    Scenario: A being that has used its ability can still attack
      Given it is North's turn 3
      And North's board is Slinger
      When North plays "activate 1"
      Then North can play "attack 1 directly"

    @probe:given-back-at-once
    Scenario: A hero's use that is given back serves in the same turn
      Given the cards:
        | name     | kind | health | life | effects                                          |
        | Archmage | hero |        | 30   | activated (do damage, target opponent, amount 1) |
        | Mentor   |      | 3      |      | activated (do refresh, target owner)             |
      And it is North's turn 3
      And North's hero is Archmage
      And North's board is Mentor
      When North plays "activate hero"
      And North plays "activate 1"
      Then North can play "activate hero"

  @BOARD-R18
  Rule: Full zones

    @probe:no-ninth-being
    Scenario: A being cannot be played beside eight others
      Given it is North's turn 3
      And North's board is 8 x Wall
      And North's hand is Mouse
      Then North cannot play "play Mouse", by BOARD-5.1 or BOARD-R18

    @probe:no-fifth-aura
    Scenario: An aura cannot be played beside four others
      Given it is North's turn 3
      And North's board is 4 x Totem
      And North's hand is Totem
      Then North cannot play "play Totem", by BOARD-5.2 or BOARD-R18

    @probe:effect-does-nothing
    Scenario: Reviving into a full board is allowed, and does nothing
      Given it is North's turn 3
      And North's board is Shaman, 7 x Wall
      And North's afterlife is Hound
      When North plays "activate 1 for Hound"
      Then North's afterlife is Hound

    @probe:full-hand-destroys
    Scenario: A card that is returned to a full hand is destroyed
      Given it is North's turn 3
      And North's board is Piper, Hound
      And North's hand is 10 x Mouse
      When North plays "activate 1 on own 2"
      Then North's afterlife is Hound

    @probe:nothing-triggers
    Scenario: A card that is drawn into a full hand triggers nothing
      Given it is North's turn 3
      And South's hand is 10 x Mouse
      And South's deck is Martyr
      When North plays "end turn"
      Then North's life is 30

  @BOARD-R19
  Rule: Beings, auras and spells

    @probe:spells-to-the-afterlife
    Scenario: A spell goes to the Afterlife
      Given it is North's turn 3
      And North's hand is Spark
      When North plays "play Spark"
      Then North's afterlife is Spark

    @probe:auras-stay
    Scenario: An aura stays from turn to turn
      Given it is North's turn 3
      And North's board is Totem
      And North's deck is 3 x Mouse
      And South's deck is 3 x Mouse
      When the player to act plays "end turn" 4 times
      Then North's board is Totem

    @probe:auras-not-attacked
    Scenario: An aura cannot be attacked
      Given it is North's turn 3
      And North's board is Hound
      And South's board is Totem
      Then North cannot play "attack 1 at 1", by BOARD-5.4 or BOARD-R19

  @BOARD-R26
  Rule: Choosing a target

    @probe:spell-needs-a-target
    Scenario: A spell that asks for a target cannot be played without one
      Given the cards:
        | name | kind  | cost | effects                                        |
        | Bolt | spell | 0    | play (do damage, target enemy-being, amount 1) |
      And it is North's turn 3
      And North's hand is Bolt
      Then North cannot play "play Bolt", by BOARD-R26

    @probe:ability-needs-a-target
    Scenario: An ability that asks for a target cannot be used without one
      Given it is North's turn 3
      And North's board is Sniper
      Then North cannot play "activate 1", by BOARD-R26

    @probe:being-needs-none
    Scenario: A being can be played where its effect has no target
      Given the cards:
        | name   | cost | health | effects                                        |
        | Archer | 0    | 1      | play (do damage, target enemy-being, amount 1) |
      And it is North's turn 3
      And North's hand is Archer
      Then North can play "play Archer"

    @probe:must-be-named
    Scenario: Where a being's effect has a target, one must be named
      Given the cards:
        | name   | cost | health | effects                                        |
        | Archer | 0    | 1      | play (do damage, target enemy-being, amount 1) |
      And it is North's turn 3
      And North's hand is Archer
      And South's board is Wall
      Then North cannot play "play Archer", by BOARD-R26

    @probe:not-itself
    Scenario: A being that is played is not its own target
      Given the cards:
        | name    | cost | health | effects                                     |
        | Trainer | 0    | 1      | play (do boost, target own-being, attack 1) |
      And it is North's turn 3
      And North's hand is Trainer
      Then North cannot play "play Trainer on own 1", by BOARD-R26

    @probe:own-afterlife
    Scenario: A card of the Afterlife is chosen from one's own
      Given it is North's turn 3
      And North's board is Priest
      And South's afterlife is Hound
      Then North cannot play "activate 1 for Hound", by BOARD-R26

    @probe:revived-is-not-played
    Scenario: A revived being does not have its effects on being played
      Given the cards:
        | name   | cost | health | effects                                     |
        | Herald | 0    | 1      | play (do damage, target opponent, amount 1) |
      And it is North's turn 3
      And North's board is Shaman
      And North's afterlife is Herald
      When North plays "activate 1 for Herald"
      Then South's life is 30

  @BOARD-R28
  Rule: What a card keeps

    @probe:changes-last
    Scenario: A boost lasts beyond the turn
      Given it is North's turn 3
      And North's board is Hound (attack change 1, health change 1)
      And North's deck is 3 x Mouse
      And South's deck is 3 x Mouse
      When the player to act plays "end turn" 2 times
      Then North's board is Hound (attack change 1, health change 1)

    @probe:grants-last
    Scenario: A granted keyword lasts beyond the turn
      Given it is North's turn 3
      And North's board is Hound (granted [guard])
      And North's deck is 3 x Mouse
      And South's deck is 3 x Mouse
      When the player to act plays "end turn" 2 times
      Then North's board is Hound (granted [guard])

    @probe:enters-as-new
    Scenario: A being that leaves the board and enters again has lost its changes
      Given the cards:
        | name   | cost | health | effects                            |
        | Sprite | 0    | 1      | activated (do return, target self) |
      And it is North's turn 3
      And North's board is Sprite (attack change 2)
      When North plays "activate 1"
      And North plays "play Sprite"
      Then North's board is Sprite

    @probe:new-use
    Scenario: A card that enters again has its abilities' use again
      Given the cards:
        | name   | cost | health | effects                            |
        | Sprite | 0    | 1      | activated (do return, target self) |
      And it is North's turn 3
      And North's board is Sprite
      When North plays "activate 1"
      And North plays "play Sprite"
      Then North can play "activate 1"
