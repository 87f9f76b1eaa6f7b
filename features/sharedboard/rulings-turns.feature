@BOARD-R19 @BOARD-R20 @BOARD-R25
Feature: Sharedboard: rulings on a turn's memory

  Background:
    Given the cards:
      | name  | kind | cost | attack | health | tags  |
      | Mouse |      | 0    | 1      | 1      |       |
      | Hound |      | 2    | 3      | 4      | beast |
      | Wall  |      | 2    | 0      | 5      |       |
      | Ogre  |      | 5    | 5      | 6      |       |
      | Totem | aura | 1    |        |        |       |
    And it is North's turn 3

  @BOARD-R44
  Rule: What has happened in a turn

    @BOARD-R29
    Scenario: A card counts as played from its own moment on
      Given the cards:
        | name  | kind  | effects                                                  |
        | Tally | spell | play (do damage, target opponent, count [of turn-plays]) |
      And North's hand is Tally, Mouse
      When North plays "play Mouse"
      And North plays "play Tally"
      Then South's life is 28

    @BOARD-R37
    Scenario: Only the first being of a turn is cheaper
      Given the cards:
        | name  | health | effects                                                                                                                      |
        | Usher | 1      | passive (do cost, target owner, cards [kind being], amount -1, if [of turn-plays, filter [side own, kind being], at most 0]) |
      And North's board is Usher
      And North's hand is 2 x Hound
      And North's energy is 3
      When North plays "play Hound"
      Then North's energy is 2
      When North plays "play Hound"
      Then North's energy is 0

    @BOARD-R41
    Scenario: The beings that died in this turn can be copied
      Given the cards:
        | name  | kind  | effects                                                                                                                      |
        | Dirge | spell | play (do copy, target turn-deaths, filter [side own], to board), play (do damage, target opponent, count [of turn-arrivals]) |
      And North's hand is Dirge
      And North's turn plays are Wall
      And North's turn arrivals are Wall
      And North's turn deaths are Hound
      And South's turn deaths are Ogre
      When North plays "play Dirge"
      Then North's board is Hound (token, fever)
      And South's life is 28

    @BOARD-R35
    Scenario: A trigger with a limit happens only so often in a turn
      Given the cards:
        | name  | health | kind  | effects                                                   |
        | Nurse | 1      |       | any-damaged (do heal, target owner, amount 1, per turn 2) |
        | Zap   |        | spell | play (do damage, target opponent, amount 1, repeat 3)     |
      And North's board is Nurse
      And North's life is 20
      And North's hand is Zap
      When North plays "play Zap"
      Then North's life is 22

    @BOARD-R30
    Scenario: A filter can ask for the beings that have attacked
      Given the cards:
        | name | kind  | effects                                                   |
        | Rest | spell | play (do return, target own-beings, filter [is attacked]) |
      And North's hand is Rest
      And North's board is Hound (attacked), Wall
      When North plays "play Rest"
      Then North's hand is Hound

  @BOARD-R44
  Rule: As a card is played

    @BOARD-R35
    Scenario: A being answers the spell that kills it
      Given the cards:
        | name   | health | kind  | effects                                                                                             |
        | Broker | 1      |       | any-playing (do damage, target opponent, amount 2), any-play (do damage, target opponent, amount 5) |
        | Purge  |        | spell | play (do destroy, target all-beings)                                                                |
      And North's board is Broker
      And North's hand is Purge
      When North plays "play Purge"
      Then South's life is 28

    @BOARD-R35
    Scenario: A being that is destroyed as it is played has no effect of its own
      Given the cards:
        | name   | health | effects                                     |
        | Sentry | 1      | any-playing (do destroy, target subject)    |
        | Archer | 1      | play (do damage, target opponent, amount 3) |
      And South's board is Sentry
      And North's hand is Archer
      When North plays "play Archer"
      Then North's afterlife is Archer
      And South's life is 30
