Feature: Sharedboard: probes of the parts from which effects are built

  Background:
    Given the cards:
      | name  | cost | attack | health | tags  |
      | Mouse | 0    | 1      | 1      |       |
      | Hound | 2    | 3      | 4      | beast |
      | Wall  | 2    | 0      | 5      |       |
    And it is North's turn 3

  @BOARD-R29
  Rule: Conditions and counts

    @probe:read-late @BOARD-R25:printed-order
    Scenario: A count is read when its effect's moment comes
      Given the cards:
        | name | health |
        | Seer | 1      |
      And the effects:
        | card | do     | target   | amount | count                 |
        | Seer | damage | owner    | 2      |                       |
        | Seer | damage | opponent |        | read wounds, of owner |
      And North's hand is Seer
      When North plays "play Seer"
      Then South's life is 28

    @probe:read-once
    Scenario: The amounts for all targets are worked out before the first is affected
      Given the cards:
        | name | health | effects                                                                     |
        | Seer | 1      | play (do damage, target enemy-beings, count [read wounds, of enemy-beings]) |
      And North's hand is Seer
      And South's board is Wall (damage 1), Wall (damage 1)
      When North plays "play Seer"
      Then South's board is 2 x Wall (damage 3)

    @probe:rounds-down
    Scenario: A division rounds down
      Given the cards:
        | name | health | effects                                                              |
        | Seer | 1      | play (do damage, target opponent, count [of enemy-beings, divide 2]) |
      And North's hand is Seer
      And South's board is 3 x Wall
      When North plays "play Seer"
      Then South's life is 29

  @BOARD-R30
  Rule: Filters

    @probe:limits-the-choice
    Scenario: A filter on a chosen target limits the choice
      Given the cards:
        | name   | health | effects                                                    |
        | Hunter | 1      | play (do destroy, target enemy-being, filter [is damaged]) |
      And North's hand is Hunter
      And South's board is Wall, Wall (damage 1)
      Then North can play "play Hunter on enemy 2"
      And North cannot play "play Hunter on enemy 1", by BOARD-R30 or BOARD-R26

    @probe:ties-kept
    Scenario: Highest keeps all that tie
      Given the cards:
        | name   | health | effects                                                         |
        | Hunter | 1      | play (do destroy, target enemy-beings, filter [highest attack]) |
      And North's hand is Hunter
      And South's board is Hound, Wall, Hound
      When North plays "play Hunter"
      Then South's board is Wall

    @probe:lowest-place
    Scenario: Among those that tie, a limit prefers the lowest place
      Given the cards:
        | name   | health | effects                                                                  |
        | Hunter | 1      | play (do destroy, target enemy-beings, filter [highest attack, limit 1]) |
      And North's hand is Hunter
      And South's board is Hound, Wall, Hound
      When North plays "play Hunter"
      Then South's board is Wall, Hound

  @BOARD-R31
  Rule: Chance in effects

    @probe:none-twice
    Scenario: No candidate is taken twice in one pick
      Given the cards:
        | name   | health | effects                                                   |
        | Archer | 1      | play (do damage, target enemy-beings, amount 1, random 6) |
      And North's hand is Archer
      And South's board is 6 x Wall
      When North plays "play Archer"
      Then South's board is 6 x Wall (damage 1)

    @probe:afresh
    Scenario: An effect that repeats picks afresh each time
      Given the cards:
        | name   | health | effects                                                    |
        | Archer | 1      | play (do destroy, target enemy-beings, random 1, repeat 2) |
      And North's hand is Archer
      And South's board is 3 x Wall
      When North plays "play Archer"
      Then South's board is Wall

    @probe:search-shuffles
    Scenario: A deck that an effect has looked through is shuffled
      Given the cards:
        | name         | health | effects                                              |
        | Seeker       | 1      | play (do fetch, target own-deck, filter [name Wall]) |
        | Pebble 1..24 | 1      |                                                      |
      And North's hand is Seeker
      And North's deck is Wall, Pebble 1..24
      When North plays "play Seeker"
      Then North's deck is a shuffle of Pebble 1..24

  @BOARD-R32
  Rule: Passive effects

    @probe:while-true
    Scenario: A passive effect holds just while its condition is true
      Given the cards:
        | name  | attack | health | effects                                                     |
        | Miser | 1      | 1      | passive (do boost, target self, attack 2, if [of own-hand]) |
      And North's board is 2 x Miser
      And North's hand is Mouse
      When North plays "attack 1 directly"
      And North plays "play Mouse"
      And North plays "attack 2 directly"
      Then South's life is 26

    @probe:sets-the-printed
    Scenario: A passive effect that sets a stat replaces the printed number, and changes add to it
      Given the cards:
        | name  | attack | health | effects                                        |
        | Golem | 5      | 1      | passive (do set-attack, target self, amount 2) |
      And North's board is Golem (attack change 1)
      When North plays "attack 1 directly"
      Then South's life is 27

    @probe:reads-without
    Scenario: A passive effect on a stat reads the game without the passive effects on that stat
      Given the cards:
        | name | health | effects                                                                         |
        | Lens | 1      | passive (do boost, target other-beings, attack 1, count [read attack, of each]) |
      And North's board is Hound, 2 x Lens
      When North plays "attack 1 directly"
      Then South's life is 21

  @BOARD-R33
  Rule: Changes of damage

    @probe:raised-then-lowered
    Scenario: A hit is raised before it is lowered
      Given the cards:
        | name | health | effects                                                                                      |
        | Idol | 1      | passive (do prevent, target owner, amount 2), passive (do expose, target owner, percent 100) |
      And North's board is Hound
      And South's board is Idol
      When North plays "attack 1 directly"
      Then South's life is 26

    @probe:capped-last
    Scenario: A hit is lowered before it is capped
      Given the cards:
        | name | health | effects                                                                                |
        | Idol | 1      | passive (do cap, target owner, amount 2), passive (do prevent, target owner, amount 1) |
      And North's board is Hound
      And South's board is Idol
      When North plays "attack 1 directly"
      Then South's life is 28

    @probe:share-rounds-down
    Scenario: A share of a hit is rounded down
      Given the cards:
        | name | health | effects                                        |
        | Idol | 1      | passive (do prevent, target owner, percent 50) |
      And North's board is Hound
      And South's board is Idol
      When North plays "attack 1 directly"
      Then South's life is 28

  @BOARD-R34
  Rule: Effects that last

    @probe:every-turn-counts @BOARD-R5:harmless
    Scenario: An effect that lasts two turns covers this one, and not its player's next
      Given the cards:
        | name    | health | effects                                                 |
        | Drummer | 1      | play (do boost, target other-beings, attack 2, lasts 2) |
      And North's board is Hound
      And North's hand is Drummer
      And North's deck is Mouse
      And South's deck is Mouse
      When North plays "play Drummer"
      And North plays "attack 1 directly"
      And North plays "end turn"
      And South plays "end turn"
      And North plays "attack 1 directly"
      Then South's life is 22

    @probe:amount-fixed
    Scenario: The amount of an effect that lasts is fixed as it begins
      Given the cards:
        | name    | health | effects                                                                      |
        | Drummer | 1      | play (do boost, target other-beings, attack 1, count [of own-hand], lasts 1) |
      And North's board is Hound
      And North's hand is Drummer, Mouse
      When North plays "play Drummer"
      And North plays "play Mouse"
      And North plays "attack 1 directly"
      Then South's life is 26

    @probe:stun @BOARD-R5:harmless
    Scenario: A stun lasts to the end of its being's controller's next turn
      Given the cards:
        | name | health | effects                             |
        | Yeti | 1      | play (do stun, target enemy-beings) |
      And North's hand is Yeti
      And South's board is Hound
      And North's deck is Mouse
      And South's deck is 2 x Mouse
      When North plays "play Yeti"
      And North plays "end turn"
      And South plays "attack 1 directly", if it is listed
      Then North's life is 30
      When South plays "end turn"
      And North plays "end turn"
      Then South can play "attack 1 directly"

  @BOARD-R35
  Rule: Triggers on damage, healing, attacks, arrivals and plays

    @probe:own-damage-after-leaving
    Scenario: A trigger on a card's own damage runs though the card has left play
      Given the cards:
        | name | health | effects                                        |
        | Wasp | 1      | damaged (do damage, target opponent, amount 1) |
      And North's board is Hound
      And South's board is Wasp
      When North plays "attack 1 at 1"
      Then North's life is 29

    @probe:others-dropped
    Scenario: A trigger on any damage is dropped once its card has left play
      Given the cards:
        | name | health | effects                                                                |
        | Wasp | 1      | any-damaged (do damage, target opponent, amount 1, about [kind being]) |
      And North's board is Hound
      And South's board is Wasp
      When North plays "attack 1 at 1"
      Then North's life is 30

    @probe:attack-before-damage
    Scenario: A trigger on an attack comes before its damage
      Given the cards:
        | name | attack | health | effects                                  |
        | Boar | 1      | 1      | attack (do boost, target self, attack 2) |
      And North's board is Boar
      When North plays "attack 1 directly"
      Then South's life is 27

  @BOARD-R36
  Rule: Swift, Twice, No-attack and Shield

    @probe:swift
    Scenario: A Swift being attacks in spite of Battle Fever
      Given the cards:
        | name   | attack | health | keywords |
        | Runner | 1      | 1      | swift    |
      And North's board is Runner (fever)
      Then North can play "attack 1 directly"

    @probe:twice @BOARD-R11:once-a-turn
    Scenario: A being with Twice has two attacks a turn
      Given the cards:
        | name   | attack | health | keywords |
        | Fencer | 1      | 1      | twice    |
      And North's board is Fencer
      When North plays "attack 1 directly" 2 times
      Then North cannot play "attack 1 directly", by BOARD-R36 or BOARD-R11

    @probe:shield
    Scenario: A Shield takes the first hit, and is then gone
      Given the cards:
        | name   | health | keywords |
        | Squire | 5      | shield   |
      And North's board is Hound, Mouse
      And South's board is Squire
      When North plays "attack 1 at 1"
      And North plays "attack 2 at 1"
      Then South's board is Squire (damage 1)

  @BOARD-R37
  Rule: Changes of cost, and bars

    @probe:add-up
    Scenario: Changes of cost add up before they stop at 0
      Given the cards:
        | name   | health | effects                                                                               |
        | Patron | 1      | passive (do cost, target owner, amount -4), passive (do cost, target owner, amount 3) |
      And North's board is Patron
      And North's hand is Hound
      And North's energy is 3
      When North plays "play Hound"
      Then North's energy is 2

    @probe:shared-too @BOARD-R7:both-play
    Scenario: A change of cost applies to a card of the Sharedboard
      Given the cards:
        | name   | health | effects                                    |
        | Patron | 1      | passive (do cost, target owner, amount -1) |
      And North's board is Patron
      And the sharedboard is Hound
      And North's energy is 2
      When North plays "play shared Hound"
      Then North's energy is 1

    @probe:not-abilities @BOARD-R16:printed-cost
    Scenario: A change of cost does not touch an ability
      Given the cards:
        | name   | health |
        | Patron | 1      |
      And the effects:
        | card   | when      | do     | target   | amount | cost |
        | Patron | passive   | cost   | owner    | -1     |      |
        | Patron | activated | damage | opponent | 1      | 2    |
      And North's board is Patron
      And North's energy is 2
      When North plays "activate 1"
      Then North's energy is 0

  @BOARD-R38
  Rule: Tokens, changes of side, transformation, silence and setting a stat

    @probe:no-card-behind
    Scenario: A token leaves no card behind
      Given North's board is Hound
      And South's board is Mouse (token)
      When North plays "attack 1 at 1"
      Then South's board is empty
      And South's afterlife is empty

    @probe:fever-on-changing-sides
    Scenario: A being that changes sides gains Battle Fever
      Given the cards:
        | name  | health | effects                                |
        | Siren | 1      | play (do control, target enemy-beings) |
      And North's hand is Siren
      And South's board is Hound
      When North plays "play Siren"
      Then North's board is Siren (fever), Hound (fever)

    @probe:stays-its-owners
    Scenario: The card of a being that has changed sides stays its owner's
      Given North's board is Hound
      And South's board is Mouse (borrowed)
      When North plays "attack 1 at 1"
      Then North's afterlife is Mouse

  @BOARD-R39
  Rule: Modes, players as targets, and cards taken from a pile

    @probe:one-mode
    Scenario: A card with modes is played for one
      Given the cards:
        | name  | health |
        | Druid | 1      |
      And the effects:
        | card  | mode | do     | target   | amount |
        | Druid | 1    | damage | opponent | 1      |
        | Druid | 2    | damage | opponent | 2      |
      And North's hand is Druid
      When North plays "play Druid for mode 2"
      Then South's life is 28

    @probe:player-as-target
    Scenario: A player can be a chosen target where the card says so
      Given the cards:
        | name   | health | effects                                            |
        | Archer | 1      | play (do damage, target being-or-player, amount 1) |
      And North's hand is Archer
      Then North can play "play Archer on enemy hero"

    @probe:discard-not-destroyed
    Scenario: A card that an effect discards is not destroyed
      Given the cards:
        | name   | health | effects                                          |
        | Thief  | 1      | play (do discard, target enemy-hand)             |
        | Martyr | 1      | destroyed (do damage, target opponent, amount 1) |
      And North's hand is Thief
      And South's hand is Martyr
      When North plays "play Thief"
      Then South's hand is empty
      And North's life is 30
