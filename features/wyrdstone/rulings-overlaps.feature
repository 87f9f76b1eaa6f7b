@WYRD-R1 @WYRD-R2 @WYRD-R4 @WYRD-R6 @WYRD-R17
Feature: Wyrdstone: rulings on effects that meet

  Background:
    Given the cards:
      | name  | kind | element | cost | attack | health |
      | Wall  |      | earth   | 2    | 0      | 20     |
      | Ogre  |      | fire    | 5    | 5      | 12     |
      | Sigil | rune |         |      |        |        |
    And it is North's turn 3
    And North's health is 60
    And South's health is 60

  @WYRD-R25
  Rule: What is read of a creature that has died

    Scenario Outline: The <stat> of a creature that has been destroyed outright
      Given the effects:
        | card  | do      | target         | count                  |
        | Sigil | destroy | enemy-creature |                        |
        | Sigil | damage  | opponent       | read <stat>, of chosen |
      And South's lanes are Ogre (wounds 4)
      And North's belt is Sigil
      When North plays "use Sigil on enemy 1"
      Then South's health is <health>

      Examples:
        | stat   | health |
        | attack | 55     |
        | health | 52     |
        | wounds | 56     |

  @WYRD-R30
  Rule: Changes of attack that overlap

    Scenario Outline: Attack is set for <first> turns and then for <second>
      Given the effects:
        | card  | do         | target          | amount | lasts    |
        | Sigil | set-attack | enemy-creatures | 1      | <first>  |
        | Sigil | set-attack | enemy-creatures | 9      | <second> |
      And South's lanes are Ogre
      And North's belt is Sigil
      When North plays "use Sigil"
      And North plays "pass"
      And South plays "pass"
      Then North's health is <health>

      Examples:
        | first | second | health |
        | 1     | 2      | 51     |
        | 2     | 1      | 59     |
        | 1     | 1      | 55     |

    Scenario: A timed gain ends after the attack has been set for good
      Given the effects:
        | card  | do         | target          | amount | lasts |
        | Sigil | strengthen | enemy-creatures | 2      | 1     |
        | Sigil | set-attack | enemy-creatures | 3      |       |
      And South's lanes are Ogre
      And North's belt is Sigil
      When North plays "use Sigil"
      And North plays "pass"
      And South plays "pass"
      Then North's health is 57

    Scenario: One creature's attack is set for good, and another's timed gain stays
      Given the effects:
        | card  | do         | target        | amount | lasts |
        | Sigil | strengthen | own-creatures | 2      | 1     |
        | Sigil | set-attack | own-creature  | 1      |       |
      And North's lanes are Ogre, Ogre
      And North's belt is Sigil
      When North plays "use Sigil on own 1"
      And North plays "pass"
      Then South's health is 52

  @WYRD-R28
  Rule: Several passive effects set one attack

    Scenario: The enemy's setting holds, in either mage's turn
      Given the cards:
        | name | kind  | effects                                                 |
        | Dusk | skill | passive (do set-attack, target all-creatures, amount 2) |
        | Noon | skill | passive (do set-attack, target all-creatures, amount 7) |
      And North's skills are Dusk
      And South's skills are Noon
      And North's lanes are Ogre
      And South's lanes are _, Ogre
      When North plays "pass"
      And South plays "pass"
      Then South's health is 53
      And North's health is 58

  @WYRD-R29 @WYRD-R28 @WYRD-R31
  Rule: A hit that several would take, or change

    Background:
      Given the cards:
        | name  | attack | health | effects                                     |
        | Guard | 0      | 8      | passive (do redirect, target own-creatures) |

    Scenario Outline: Of two that would take it, the leftmost other does: a strike in lane <lane>
      Given North's lanes are <attackers>
      And South's lanes are Guard, Guard, Wall
      When North plays "pass"
      Then South's lanes are <after>

      Examples:
        | lane | attackers  | after                         |
        | 1    | Ogre       | Guard, Guard (wounds 5), Wall |
        | 3    | _, _, Ogre | Guard (wounds 5), Guard, Wall |

    Scenario: One without health left takes no more
      Given the effects:
        | card  | do     | target          | amount |
        | Sigil | damage | enemy-creatures | 8      |
      And South's lanes are Guard, Wall
      And North's belt is Sigil
      When North plays "use Sigil"
      Then South's lanes are _, Wall (wounds 8)

    Scenario: The one that takes it is the one that is damaged
      Given the cards:
        | name  | attack | health | effects                                                                             |
        | Thorn | 0      | 8      | passive (do redirect, target owner), damaged (do damage, target opponent, amount 1) |
      And North's lanes are Ogre
      And South's lanes are _, Thorn
      When North plays "pass"
      Then North's health is 59

    Scenario: A preview has what each target takes
      Given the cards:
        | name  | attack | health | effects                                                                          |
        | Dummy | 0      | 20     | passive (do prevent, target self, amount 2), passive (do redirect, target owner) |
      And North's lanes are Ogre, Ogre
      And South's lanes are Dummy
      Then North's preview of "pass" is:
        | lane | damage | target health |
        | 1    | 3      | 17            |
        | 2    | 0      | 60            |

  @WYRD-R25 @WYRD-R26 @WYRD-R31
  Rule: What is read beside a creature that dies

    Scenario Outline: A trigger on a neighbor's death, as the creature in lane <lane> is destroyed
      Given the cards:
        | name | health | effects                                                               |
        | Crow | 1      | any-death (about [is neighbor], do damage, target opponent, amount 1) |
      And the effects:
        | card  | do      | target       |
        | Sigil | destroy | own-creature |
      And North's lanes are Crow, Wall, Ogre
      And North's belt is Sigil
      When North plays "use Sigil on own <lane>"
      Then South's health is <health>

      Examples:
        | lane | health |
        | 2    | 59     |
        | 3    | 60     |

    Scenario: A count of 0 leaves no poison
      Given the effects:
        | card  | do     | target   | turns | count            |
        | Sigil | poison | opponent | 2     | of own-creatures |
      And North's belt is Sigil
      When North plays "use Sigil"
      Then South's effects are empty

  @WYRD-R25 @WYRD-R12 @WYRD-R26 @WYRD-R28 @WYRD-R13
  Rule: What is read of a creature under other effects

    Scenario Outline: The attack of a creature with a buff that has <turns> turns left
      Given the effects:
        | card  | do     | target   | count                           |
        | Sigil | damage | opponent | read attack, of enemy-creatures |
      And South's lanes are Ogre (effects [buff (amount 2, turns <turns>)])
      And North's belt is Sigil
      When North plays "use Sigil"
      Then South's health is <health>

      Examples:
        | turns | health |
        | 1     | 53     |
        | 0     | 55     |

    Scenario Outline: Whether a creature is stunned by a stun that has <turns> turns left
      Given the effects:
        | card  | do     | target   | count                                   |
        | Sigil | damage | opponent | of enemy-creatures, filter [is stunned] |
      And South's lanes are Ogre (effects [stun (turns <turns>)])
      And North's belt is Sigil
      When North plays "use Sigil"
      Then South's health is <health>

      Examples:
        | turns | health |
        | 1     | 59     |
        | 0     | 60     |

    Scenario: A creature that dies with the one that strengthens it is read with that strength
      Given the cards:
        | name   | attack | health | effects                                                          |
        | Banner | 0      | 1      | passive (do strengthen, target own-creatures, amount 2)          |
        | Martyr | 3      | 1      | death (do damage, target opponent, count [read attack, of self]) |
      And the effects:
        | card  | do     | target          | amount |
        | Sigil | damage | enemy-creatures | 1      |
      And South's lanes are Banner, Martyr
      And North's belt is Sigil
      When North plays "use Sigil"
      Then North's health is 55

  @WYRD-R30 @WYRD-R12
  Rule: What the setting of an attack overrides

    Scenario: It ends that creature's buffs, and neither its poison nor another's buff
      Given the effects:
        | card  | do         | target         | amount |
        | Sigil | set-attack | enemy-creature | 1      |
      And South's lanes are Ogre (effects [buff (amount 2, turns 2), poison (amount 1, turns 2)]), Ogre (effects [buff (amount 2, turns 2)])
      And North's belt is Sigil
      When North plays "use Sigil on enemy 1"
      Then South's lanes are Ogre (attack change -4, effects [poison (amount 1, turns 2)]), Ogre (effects [buff (amount 2, turns 2)])

  @WYRD-R31 @WYRD-R5 @WYRD-R9 @WYRD-R26 @WYRD-R28
  Rule: A trigger on a creature's scroll

    Scenario: Its subject is the creature, and it comes before the attack
      Given the cards:
        | name | kind  | effects                                            |
        | Drum | skill | any-play (do strengthen, target subject, amount 2) |
      And North's skills are Drum
      And North's fire energy is 5
      And North's scrolls are Ogre
      When North plays "summon Ogre in lane 2"
      Then South's health is 53

  @WYRD-R34 @WYRD-R27 @WYRD-R5
  Rule: A creature that moves in the turn of its arrival

    Scenario: It has still just arrived
      Given the effects:
        | card  | do   | target       |
        | Sigil | move | own-creature |
      And North's lanes are Ogre (arrived), _, 4 x Wall
      And North's belt is Sigil
      When North plays "use Sigil on own 1"
      Then North's lanes are _, Ogre (arrived), 4 x Wall
