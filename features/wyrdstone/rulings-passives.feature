@WYRD-R1 @WYRD-R2 @WYRD-R4 @WYRD-R6 @WYRD-R17
Feature: Wyrdstone: rulings on passive effects

  Background:
    Given the cards:
      | name  | kind  | element | cost | attack | health | tags  |
      | Wall  |       | earth   | 2    | 0      | 20     |       |
      | Rat   |       | death   | 1    | 1      | 3      | beast |
      | Boar  |       | earth   | 3    | 2      | 9      | beast |
      | Hawk  |       | air     | 4    | 4      | 7      | bird  |
      | Ogre  |       | fire    | 5    | 5      | 12     |       |
      | Idol  |       | water   | 0    | 0      | 10     |       |
      | Sigil | rune  |         |      |        |        |       |
      | Charm | skill |         |      |        |        |       |
    And it is North's turn 3
    And North's health is 60
    And South's health is 60

  @WYRD-R28
  Rule: Passive effects

    Scenario: A passive effect holds while its creature is in play, and no longer
      Given the effects:
        | card  | when    | do         | target       | amount |
        | Idol  | passive | strengthen | neighbors    | 3      |
        | Sigil |         | destroy    | own-creature |        |
      And North's belt is Sigil
      And North's lanes are Idol, Boar, Rat
      When the player to act plays "pass" 2 times
      Then South's health is 54
      When North plays "use Sigil on own 1"
      And North plays "pass"
      Then South's health is 51
      And North's lanes are _, Boar, Rat

    Scenario: A passive effect of an unplayed scroll does nothing
      Given the effects:
        | card | when    | do         | target        | amount |
        | Idol | passive | strengthen | own-creatures | 3      |
      And North's scrolls are Idol
      And North's lanes are Boar
      When North plays "pass"
      Then South's health is 58

    @WYRD-R13 @WYRD-R15
    Scenario: A passive effect ends between two strikes when its creature dies
      Given the effects:
        | card | when    | do      | target | amount |
        | Rat  | passive | prevent | owner  |        |
      And North's lanes are Boar, Hawk, Ogre
      And South's lanes are _, Rat
      When North plays "pass"
      Then South's health is 55

    @WYRD-R25
    Scenario Outline: A passive effect that needs 3 Fire follows a change from <fire> by <change>
      Given the effects:
        | card  | when    | do         | target | element | amount   | if                              |
        | Boar  | passive | strengthen | self   |         | 3        | read fire, of owner, at least 3 |
        | Sigil |         | energy     | owner  | fire    | <change> |                                 |
      And North's belt is Sigil
      And North's energy is fire <fire>
      And North's lanes are Boar
      When North plays "use Sigil"
      And North plays "pass"
      Then South's health is <health>

      Examples:
        | fire | change | health |
        | 1    | 1      | 58     |
        | 2    | 1      | 55     |
        | 3    | -1     | 58     |
        | 4    | -1     | 55     |

    @WYRD-R12
    Scenario Outline: A passive attack of <set> replaces the printed number, and other changes add to it
      Given the effects:
        | card  | when    | do         | target        | amount |
        | Charm | passive | strengthen | own-creatures | 1      |
        | Ogre  | passive | set-attack | self          | <set>  |
      And North's skills are Charm
      And North's lanes are Ogre (attack change 2, effects [buff (amount 4, turns 1)])
      When North plays "pass"
      Then South's health is <health>

      Examples:
        | set | health |
        | 0   | 53     |
        | 9   | 44     |

    Scenario: Setting an attack once changes it to that number
      Given the effects:
        | card  | do         | target       | amount |
        | Sigil | set-attack | own-creature | 3      |
      And North's belt is Sigil
      And North's lanes are Ogre (attack change 2)
      When North plays "use Sigil on own 1"
      And North plays "pass"
      Then South's health is 57

    @WYRD-R25
    Scenario: A passive count of attack reads it without the passive effects on attack
      Given the effects:
        | card  | when    | do         | target        | amount | count                         |
        | Boar  | passive | strengthen | self          |        | read attack, of own-creatures |
        | Charm | passive | strengthen | own-creatures | 10     |                               |
      And North's skills are Charm
      And North's lanes are Boar (attack change 1), Rat
      When North plays "pass"
      Then South's health is 32
      # The Boar strikes for 3 + 4 + 10, and the Rat for 1 + 10.

    @WYRD-R26
    Scenario: A passive filter on attack does not undo itself
      Given the effects:
        | card  | when    | do         | target        | amount | filter                 |
        | Charm | passive | strengthen | own-creatures | 5      | stat attack, at most 2 |
      And North's skills are Charm
      And North's lanes are Boar, Boar (attack change 1)
      When North plays "pass"
      Then South's health is 50

    @WYRD-R26 @WYRD-R32
    Scenario: A passive keyword is given to those that a passive attack has lifted
      Given the effects:
        | card  | when    | do         | target        | amount | keyword | filter                  |
        | Charm | passive | strengthen | own-creatures | 1      |         |                         |
        | Charm | passive | grant      | own-creatures |        | twice   | stat attack, at least 3 |
      And North's skills are Charm
      And North's lanes are Rat, Boar
      When North plays "pass"
      Then South's health is 52

    @WYRD-R26 @WYRD-R32
    Scenario: A passive keyword does not see the keywords that passive effects give
      Given the effects:
        | card  | when    | do    | target        | keyword | filter        |
        | Charm | passive | grant | own-creatures | first   |               |
        | Charm | passive | grant | own-creatures | twice   | keyword first |
      And North's skills are Charm
      And North's lanes are Boar
      When North plays "pass"
      Then South's health is 58

    @WYRD-R25
    Scenario: An effect that is not passive reads attack with the passive effects
      Given the effects:
        | card  | when    | do         | target        | amount | count                         |
        | Charm | passive | strengthen | own-creatures | 3      |                               |
        | Sigil |         | damage     | opponent      |        | read attack, of own-creatures |
      And North's skills are Charm
      And North's belt is Sigil
      And North's lanes are Boar
      When North plays "use Sigil"
      Then South's health is 55

    Scenario Outline: The passive effect of an opponent's <kind> holds in North's turn
      Given the cards:
        | name | kind   | effects                                                    |
        | Hex  | <kind> | passive (do strengthen, target enemy-creatures, amount -2) |
      And South's <kind>s are Hex
      And North's lanes are Rat, Boar, Ogre
      When North plays "pass"
      Then South's health is 57

      Examples:
        | kind     |
        | skill    |
        | artifact |

  @WYRD-R32
  Rule: Striking twice, or never

    Background:
      Given the cards:
        | name   | attack | health | keywords  |
        | Fencer | 3      | 8      | twice     |
        | Totem  | 3      | 8      | no-attack |

    @WYRD-R13 @WYRD-R15
    Scenario Outline: A second strike goes to what is left of <before>
      Given North's lanes are Fencer
      And South's lanes are <before>
      When North plays "pass"
      Then South's lanes are <after>
      And South's health is <health>

      Examples:
        | before          | after           | health |
        | Hawk            | Hawk (wounds 6) | 60     |
        | Hawk (wounds 3) | empty           | 60     |
        | Hawk (wounds 4) | empty           | 57     |
        | _, Hawk         | _, Hawk         | 54     |

    @WYRD-R13 @WYRD-R15
    Scenario: A second strike hits the creature that has taken the dead one's lane
      Given the cards:
        | name | attack | health | effects                                       |
        | Pod  | 0      | 3      | death (do summon, target own-lane, card Wall) |
      And North's lanes are Fencer
      And South's lanes are Pod
      When North plays "pass"
      Then South's lanes are Wall (wounds 3)
      And South's health is 60

    Scenario: Both strikes come before the next creature's
      Given North's lanes are Fencer, Boar
      Then North's preview of "pass" is:
        | lane | target health |
        | 1    | 57            |
        | 1    | 54            |
        | 2    | 52            |

    @WYRD-R12
    Scenario Outline: A stun of <turns> skips both strikes, and counts down once
      Given North's lanes are Fencer (effects [stun (turns <turns>)])
      When North plays "pass"
      Then South's health is 60
      And North's lanes are Fencer (effects [stun (turns <left>)])
      When the player to act plays "pass" 2 times
      Then South's health is <later>

      Examples:
        | turns | left | later |
        | 1     | 0    | 54    |
        | 2     | 1    | 60    |

    @WYRD-R12
    Scenario: A buff's last turn serves both strikes
      Given North's lanes are Fencer (effects [buff (amount 2, turns 1)])
      When North plays "pass"
      Then South's health is 50

    @WYRD-R31 @WYRD-R13
    Scenario: A creature that dies of its first strike makes no second
      Given the effects:
        | card | when    | do      | target  |
        | Wall | damaged | destroy | subject |
      And North's lanes are Fencer
      And South's lanes are Wall
      When North plays "pass"
      Then South's lanes are Wall (wounds 3)
      And North's lanes are empty

    @WYRD-R12
    Scenario: A creature that never strikes still counts its stuns and buffs down
      Given North's lanes are Totem (effects [buff (amount 2, turns 2)]), Totem (effects [stun (turns 2)])
      When North plays "pass"
      Then South's health is 60
      And North's lanes are Totem (effects [buff (amount 2, turns 1)]), Totem (effects [stun (turns 1)])

    Scenario: A creature that strikes twice and never does not strike
      Given the effects:
        | card  | do    | target       | keyword   |
        | Sigil | grant | own-creature | no-attack |
      And North's belt is Sigil
      And North's lanes are Fencer
      When North plays "use Sigil on own 1"
      And North plays "pass"
      Then South's health is 60

    @WYRD-R5
    Scenario: A swift creature strikes twice as it arrives, in spite of a delay
      Given the cards:
        | name   | attack | health | keywords     |
        | Raider | 3      | 8      | swift, twice |
      And the option "summoning_delay" is yes
      And North's scrolls are Raider
      When North plays "summon Raider in lane 1"
      Then South's health is 54
