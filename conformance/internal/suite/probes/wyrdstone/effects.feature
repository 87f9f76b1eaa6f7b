Feature: Wyrdstone: probes of effects, the clock, secrets and conceding

  Background:
    Given the cards:
      | name      | kind  | element | cost | attack | health | effects                                           |
      | Wall      |       |         |      | 0      | 20     |                                                   |
      | Straw     |       |         |      | 0      | 3      |                                                   |
      | Hawk      |       |         |      | 4      | 7      |                                                   |
      | Sprout    | token |         |      | 0      | 4      |                                                   |
      | Archer    |       |         |      | 0      | 3      | turn-start (do damage, target opponent, amount 2) |
      | Bomb      |       |         |      | 0      | 3      | death (do damage, target opponent, amount 2)      |
      | Dart      | spell |         |      |        |        | _ (do damage, target enemy-creature, amount 3)    |
      | Pain Rune | rune  |         |      |        |        | _ (do damage, target opponent, amount 3)          |
    And North's health is 60
    And South's health is 60

  @WYRD-R12
  Rule: Poison, stun and buff

    @probe:poison-turns
    Scenario: A poison of n turns hurts n times
      Given it is North's turn 3
      And South's effects are poison (amount 1, turns 2)
      When the player to act plays "pass" 8 times
      Then South's health is 58

    @probe:stun-turns @WYRD-R4:once-a-round
    Scenario: A stun of n turns skips n attacks
      Given it is North's turn 3
      And South's lanes are Hawk (effects [stun (turns 2)])
      When the player to act plays "pass" 6 times
      Then North's health is 56

    @probe:buff-turns @WYRD-R4:once-a-round
    Scenario: A buff of n turns lasts for n attacks
      Given it is North's turn 3
      And South's lanes are Wall (effects [buff (amount 1, turns 2)])
      When the player to act plays "pass" 8 times
      Then North's health is 58

    @probe:countdown @WYRD-R4:turn-end @WYRD-R8:own-update
    Scenario: A stun counts down at the moment to strike, and stays until the next update
      Given it is North's turn 3
      And North's lanes are Wall (effects [stun (turns 1)])
      When North plays "pass"
      Then North's lanes are Wall (effects [stun (turns 0)])

    @probe:stun-no-trait
    Scenario: A stun stops no property
      Given it is North's turn 3
      And South's lanes are Archer (effects [stun (turns 3)])
      When North plays "pass"
      Then North's health is at most 59

    @probe:side-by-side
    Scenario: Several poisons run side by side
      Given the cards:
        | name        | kind | effects                                           |
        | Blight Rune | rune | _ (do poison, target opponent, amount 2, turns 2) |
      And North's belt is Blight Rune
      And South's effects are poison (amount 1, turns 3)
      When North plays "use Blight Rune"
      Then South's effects are poison (amount 1, turns 3), poison (amount 2, turns 2), in any order

    @probe:mage-first @WYRD-R13:between-poisons @WYRD-R14:triggers-stop
    Scenario: A mage's poison comes before the creatures'
      Given it is North's turn 3
      And South's health is 1
      And South's effects are poison (amount 1, turns 2)
      And South's lanes are Bomb (effects [poison (amount 3, turns 2)])
      When North plays "pass"
      Then North's health is 60

    @probe:by-lane @WYRD-R13:between-poisons
    Scenario: Creatures' poisons go by lane
      Given the cards:
        | name  | attack | health | effects                                         |
        | Nurse | 0      | 3      | death (do heal, target own-creatures, amount 2) |
      And it is South's turn 4
      And North's lanes are Nurse (effects [poison (amount 3, turns 2)]), Straw (wounds 2, effects [poison (amount 1, turns 2)])
      When South plays "pass"
      Then North's lanes has 1 of Straw

    @probe:oldest-first @WYRD-R14:triggers-stop
    Scenario: The oldest poison comes first
      Given it is North's turn 3
      And South's health is 2
      And South's effects are poison (amount 2, turns 3), poison (amount 5, turns 3)
      When North plays "pass"
      Then South's effects are poison (amount 2, turns 2), poison (amount 5, turns 3)

  @WYRD-R18
  Rule: The clock

    @probe:sixty-is-out
    Scenario: Time has run out at 60 seconds
      When North plays "wait 60"
      Then North cannot play "pass", by WYRD-3.5 or WYRD-1.1

    @probe:own-wait
    Scenario: Only the acting mage lets time pass
      Then South cannot play "wait 1", by WYRD-1.1

  @WYRD-R19
  Rule: Targets and secrets

    @probe:needs-target
    Scenario: A spell that needs a target cannot be played without one
      Given North's scrolls are Dart
      Then North cannot play "cast Dart", by WYRD-R19

    @probe:no-target-needed
    Scenario: A spell on all enemy creatures can be played when there is none
      Given the cards:
        | name  | kind  | effects                                         |
        | Quake | spell | _ (do damage, target enemy-creatures, amount 3) |
      And North's scrolls are Quake
      Then North can play "cast Quake"

    @probe:scrolls-hidden
    Scenario: Scrolls that have not been played are hidden
      Given North's scrolls are Hawk
      Then South does not see Hawk

    @probe:runes-hidden
    Scenario: Unused runes are hidden
      Given North's belt is Pain Rune
      Then South does not see Pain Rune

    @probe:played-public
    Scenario: A scroll that has been played is public
      Given North's scrolls are Hawk
      And North's played is Hawk
      Then South sees Hawk

    @probe:equipment-public
    Scenario: Skills are public
      Given the cards:
        | name  | kind  | effects                                           |
        | Sting | skill | turn-start (do damage, target opponent, amount 2) |
      And North's skills are Sting
      Then South sees Sting

  @WYRD-R20
  Rule: Conceding

    @probe:concede
    Scenario: A mage may concede
      When North plays "concede"
      Then South wins, by WYRD-R20

    @probe:any-time @WYRD-R20:concede
    Scenario: A mage may concede in the other's turn
      When South plays "concede"
      Then North wins, by WYRD-R20

  @WYRD-R21
  Rule: The order of effects

    @probe:printed-order
    Scenario: A card's effects happen in their printed order
      Given the cards:
        | name       | kind | effects                                                                                        |
        | Twist Rune | rune | _ (do damage, target enemy-creatures, amount 3), _ (do heal, target enemy-creatures, amount 3) |
      And North's belt is Twist Rune
      And South's lanes are Wall
      When North plays "use Twist Rune"
      Then South's lanes are Wall

    @probe:owner-first @WYRD-R22:owner-only
    Scenario: An effect reaches its owner's side first
      Given the cards:
        | name       | kind | attack | health | effects                                                               |
        | Surge Rune | rune |        |        | _ (do energy, target both, element fire, amount 1)                    |
        | Cutter     |      | 0      | 9      | energy-gain (watch fire, do damage, target enemy-creatures, amount 2) |
        | Mender     |      | 0      | 9      | energy-gain (watch fire, do heal, target self, amount 2)              |
      And it is South's turn 4
      And South's belt is Surge Rune
      And South's lanes are Cutter
      And North's lanes are Mender
      When South plays "use Surge Rune"
      Then North's lanes are Mender

    @probe:gone-drops @WYRD-R13:after-effect
    Scenario: The rest of a creature's effects are dropped when it leaves
      Given the cards:
        | name   | attack | health | effects                                                                                  |
        | Zealot | 0      | 3      | summon (do damage, target self, amount 3), summon (do damage, target opponent, amount 2) |
      And it is North's turn 3
      And North's scrolls are Zealot
      When North plays "summon Zealot in lane 1"
      Then South's health is 60

    @probe:chosen-left @WYRD-R13:after-effect
    Scenario: Effects on a chosen creature that has left are dropped, and the others happen
      Given the cards:
        | name      | kind | attack | health | effects                                                                                                                      |
        | Seedpod   |      | 0      | 3      | death (do summon, target own-lane, card Sprout)                                                                              |
        | Twin Rune | rune |        |        | _ (do damage, target creature, amount 3), _ (do damage, target creature, amount 1), _ (do damage, target opponent, amount 1) |
      And North's belt is Twin Rune
      And South's lanes are Seedpod
      When North plays "use Twin Rune on enemy 1"
      Then South's lanes are either Sprout or empty
      And South's health is 59

    @probe:energy-first @WYRD-R16:on-arrival
    Scenario: An arriving creature is checked for energy before its summon effects
      Given the cards:
        | name | attack | health | effects                                                                                                       |
        | Seer | 0      | 5      | summon (do heal, target self, amount 2), energy-above (watch fire, above 2, do damage, target self, amount 2) |
      And the cards:
        | name      | kind | effects                                     |
        | Call Rune | rune | _ (do summon, target empty-lane, card Seer) |
      And North's energy is fire 3
      And North's belt is Call Rune
      When North plays "use Call Rune"
      Then North's lanes are Seer

  @WYRD-R24
  Rule: The text of an action

    @probe:any-case
    Scenario: An action is read in any letter case
      Given North's scrolls are Wall
      When North plays "SUMMON wall IN Lane 1"
      Then North's lanes are Wall

    @probe:quotation-marks
    Scenario: A name that could be misread stands in quotation marks
      Given the cards:
        | name         | attack | health |
        | Man in Black | 0      | 5      |
      And North's scrolls are Man in Black
      Then North can play "summon "Man in Black" in lane 1"
