@WYRD-R1 @WYRD-R2 @WYRD-R17
Feature: Wyrdstone: rulings on filters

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

  @WYRD-R26
  Rule: Filters

    @WYRD-R19
    Scenario: A filter on a chosen target limits the choice
      Given the effects:
        | card  | do      | target   | filter                             |
        | Sigil | destroy | creature | stat attack, at least 2, at most 4 |
      And North's belt is Sigil
      And North's lanes are Boar
      And South's lanes are Rat, Boar, Hawk, Ogre
      Then North can only play "pass", "use Sigil on own 1", "use Sigil on enemy 2", "use Sigil on enemy 3"
      And North cannot play "use Sigil on enemy 4", by WYRD-R26 or WYRD-R19

    @WYRD-R19
    Scenario: A rune whose filter leaves no choice cannot be used
      Given the effects:
        | card  | do      | target   | filter     |
        | Sigil | destroy | creature | is damaged |
      And North's belt is Sigil
      And South's lanes are Rat, Boar
      Then North can only play "pass"

    @WYRD-R6:wounds-stay @WYRD-R9 @WYRD-R22
    Scenario: A choice stands although the payment has made its filter false
      Given the cards:
        | name   | kind  | element | cost |
        | Finish | spell | fire    | 1    |
      And the effects:
        | card   | when        | do     | target          | amount | filter     |
        | Finish |             | damage | enemy-creature  | 5      | is damaged |
        | Charm  | energy-loss | heal   | enemy-creatures | 2      |            |
      And North's skills are Charm
      And North's scrolls are Finish
      And North's energy is fire 1
      And South's lanes are Wall (wounds 2)
      When North plays "cast Finish on enemy 1"
      Then South's lanes are Wall (wounds 5)

    @WYRD-R21:printed-order
    Scenario: A filter on a group is asked when its effect happens
      Given the effects:
        | card  | do      | target          | amount | filter     |
        | Sigil | heal    | enemy-creatures | 2      |            |
        | Sigil | destroy | enemy-creatures |        | is damaged |
      And North's belt is Sigil
      And South's lanes are Wall (wounds 2), Boar (wounds 3), Ogre
      When North plays "use Sigil"
      Then South's lanes are Wall, _, Ogre

    Scenario Outline: The filter "<filter>" picks from both sides
      Given the cards:
        | name  | element | cost | attack | health | keywords  |
        | Totem | fire    | 1    | 5      | 3      | no-attack |
      And the effects:
        | card  | do      | target        | filter   |
        | Sigil | destroy | all-creatures | <filter> |
      And North's belt is Sigil
      And North's lanes are Rat, _, Ogre
      And South's lanes are Totem, Boar, Hawk
      When North plays "use Sigil"
      Then North's lanes are <north>
      And South's lanes are <south>

      Examples:
        | filter                    | north        | south             |
        | side own                  | empty        | Totem, Boar, Hawk |
        | side enemy                | Rat, _, Ogre | empty             |
        | name Boar                 | Rat, _, Ogre | Totem, _, Hawk    |
        | tag beast                 | _, _, Ogre   | Totem, _, Hawk    |
        | not tag beast             | Rat          | _, Boar           |
        | tag dragon                | Rat, _, Ogre | Totem, Boar, Hawk |
        | element fire              | Rat          | _, Boar, Hawk     |
        | keyword no-attack         | Rat, _, Ogre | _, Boar, Hawk     |
        | tag beast, side enemy     | Rat, _, Ogre | Totem, _, Hawk    |
        | is opposed                | empty        | _, Boar           |
        | not opposed               | Rat, _, Ogre | Totem, _, Hawk    |
        | beside Boar               | Rat, _, Ogre | _, Boar           |
        | beside Rat                | Rat, _, Ogre | Totem, Boar, Hawk |
        | stat cost, at least 4     | Rat          | Totem, Boar       |
        | stat health, at most 7    | _, _, Ogre   | _, Boar           |
        | highest attack            | Rat          | _, Boar, Hawk     |
        | lowest health             | _, _, Ogre   | _, Boar, Hawk     |
        | highest attack, limit 1   | Rat          | Totem, Boar, Hawk |
        | highest attack, limit 3   | Rat          | _, Boar           |
        | highest attack, tag beast | Rat, _, Ogre | Totem, _, Hawk    |
        | limit 3                   | empty        | _, Boar, Hawk     |
        | limit 6                   | empty        | empty             |

    Scenario: Among ties on one side a limit prefers the lowest lane
      Given the effects:
        | card  | do      | target          | filter                 |
        | Sigil | destroy | enemy-creatures | lowest attack, limit 1 |
      And North's belt is Sigil
      And South's lanes are Rat, Idol, Wall
      When North plays "use Sigil"
      Then South's lanes are Rat, _, Wall

    Scenario: Among ties a limit prefers South's side when South owns the card
      Given the effects:
        | card  | do      | target        | filter                  |
        | Sigil | destroy | all-creatures | highest attack, limit 1 |
      And it is South's turn 4
      And South's belt is Sigil
      And North's lanes are Ogre
      And South's lanes are Rat, Ogre
      When South plays "use Sigil"
      Then North's lanes are Ogre
      And South's lanes are Rat

    Scenario Outline: A filter finds the creatures that are <state>
      Given the effects:
        | card  | do   | target | count                                                |
        | Sigil | heal | owner  | read attack, of enemy-creatures, filter [is <state>] |
      And North's belt is Sigil
      And South's lanes are Rat (wounds 1), Boar (effects [stun (turns 1)]), Hawk (effects [poison (amount 1, turns 1)])
      When North plays "use Sigil"
      Then North's health is <health>

      Examples:
        | state    | health |
        | damaged  | 61     |
        | stunned  | 62     |
        | poisoned | 64     |

    @WYRD-R4 @WYRD-R8 @WYRD-R6
    Scenario Outline: A creature's filter "<filter>" counts from its own lane
      Given the effects:
        | card | when       | do      | target        | filter   |
        | Idol | turn-start | destroy | all-creatures | <filter> |
      And North's lanes are Wall, Wall
      And South's lanes are Rat, Idol, Boar, Hawk
      When North plays "pass"
      Then North's lanes are <north>
      And South's lanes are <south>

      Examples:
        | filter      | north      | south                 |
        | is facing   | Wall       | Rat, Idol, Boar, Hawk |
        | is neighbor | Wall, Wall | _, Idol, _, Hawk      |
        | is self     | Wall, Wall | Rat, _, Boar, Hawk    |
        | not self    | empty      | _, Idol               |

    Scenario: A filter spares the chosen creature
      Given the effects:
        | card  | do      | target          | amount | filter     |
        | Sigil | damage  | enemy-creature  | 1      |            |
        | Sigil | destroy | enemy-creatures |        | not chosen |
      And North's belt is Sigil
      And South's lanes are Wall, Wall, Wall
      When North plays "use Sigil on enemy 2"
      Then South's lanes are _, Wall (wounds 1)

    Scenario: A filter on a group finds the chosen creature
      Given the effects:
        | card  | do      | target          | amount | filter    |
        | Sigil | damage  | enemy-creature  | 1      |           |
        | Sigil | destroy | enemy-creatures |        | is chosen |
      And North's belt is Sigil
      And South's lanes are Wall, Wall, Wall
      When North plays "use Sigil on enemy 2"
      Then South's lanes are Wall, _, Wall

    @WYRD-R4 @WYRD-R6 @WYRD-R31
    Scenario: A filter on a group finds the subject of the trigger
      Given the effects:
        | card | when    | do      | target          | filter     |
        | Wall | damaged | destroy | enemy-creatures | is subject |
      And North's lanes are Rat, Rat
      And South's lanes are _, Wall
      When North plays "pass"
      Then North's lanes are Rat

    Scenario Outline: The neighbors of a creature chosen in lane <lane> are those next to it
      Given the effects:
        | card  | do      | target           | amount |
        | Sigil | damage  | enemy-creature   | 1      |
        | Sigil | destroy | chosen-neighbors |        |
      And North's belt is Sigil
      And South's lanes are Rat, Boar, Hawk, _, Ogre
      When North plays "use Sigil on enemy <lane>"
      Then South's lanes are <after>

      Examples:
        | lane | after                               |
        | 1    | Rat (wounds 1), _, Hawk, _, Ogre    |
        | 2    | _, Boar (wounds 1), _, _, Ogre      |
        | 5    | Rat, Boar, Hawk, _, Ogre (wounds 1) |

    @WYRD-R4 @WYRD-R6
    Scenario: A tag that is spelt like a keyword does nothing
      Given the cards:
        | name  | attack | health | tags             |
        | Mimic | 3      | 5      | twice, no-attack |
      And North's lanes are Mimic
      When North plays "pass"
      Then South's health is 57

    @WYRD-R9
    Scenario Outline: A creature fills the group <target>
      Given the cards:
        | name   | kind  | attack | health | effects                                          |
        | Sprout | token | 0      | 4      |                                                  |
        | Sower  |       | 0      | 5      | summon (do summon, target <target>, card Sprout) |
      And North's scrolls are Sower
      And North's lanes are _, _, Wall
      And South's lanes are Wall, _, Wall, Wall, Wall
      When North plays "summon Sower in lane 2"
      Then North's lanes are <north>
      And South's lanes are <south>

      Examples:
        | target            | north                           | south                          |
        | empty-lanes       | Sprout, Sower, Wall, 3 x Sprout | Wall, _, 3 x Wall              |
        | other-empty-lanes | Sprout, Sower, Wall, 3 x Sprout | Wall, _, 3 x Wall              |
        | empty-neighbors   | Sprout, Sower, Wall             | Wall, _, 3 x Wall              |
        | enemy-empty-lanes | _, Sower, Wall                  | Wall, Sprout, 3 x Wall, Sprout |

    @WYRD-R13
    Scenario Outline: A dead creature's lane is <state> the group <target>
      Given the cards:
        | name   | kind  | attack | health | effects                                         |
        | Sprout | token | 0      | 4      |                                                 |
        | Pod    |       | 0      | 5      | death (do summon, target <target>, card Sprout) |
      And the effects:
        | card  | do      | target       |
        | Sigil | destroy | own-creature |
      And North's belt is Sigil
      And North's lanes are Pod, _, 4 x Wall
      When North plays "use Sigil on own 1"
      Then North's lanes are <first>, Sprout, 4 x Wall

      Examples:
        | state  | target            | first  |
        | in     | empty-lanes       | Sprout |
        | not in | other-empty-lanes | _      |
