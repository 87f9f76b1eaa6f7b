@WYRD-R1 @WYRD-R2 @WYRD-R4 @WYRD-R6 @WYRD-R17 @WYRD-R28
Feature: Wyrdstone: rulings on changes of damage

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

  @WYRD-R29
  Rule: Changes of damage

    Scenario Outline: A strike for 5 meets <do> with <keys>
      Given the cards:
        | name  | attack | health | effects                                |
        | Dummy | 0      | 20     | passive (do <do>, target self, <keys>) |
      And North's lanes are Ogre
      And South's lanes are Dummy (wounds 1)
      When North plays "pass"
      Then South's lanes are Dummy (wounds <wounds>)

      Examples:
        | do      | keys        | wounds |
        | prevent | amount 4    | 2      |
        | prevent | amount 5    | 1      |
        | prevent | amount 6    | 1      |
        | prevent | percent 19  | 6      |
        | prevent | percent 20  | 5      |
        | prevent | percent 50  | 4      |
        | prevent | percent 100 | 1      |
        | prevent | from fight  | 1      |
        | cap     | amount 4    | 5      |
        | cap     | amount 5    | 6      |
        | cap     | amount 6    | 6      |
        | expose  | amount 2    | 8      |
        | expose  | percent 19  | 6      |
        | expose  | percent 50  | 8      |
        | amplify | amount 2    | 6      |

    Scenario Outline: A hit is raised twice, lowered and then capped at <cap>, amounts before shares
      Given the effects:
        | card  | when    | do      | target | amount | percent |
        | Ogre  | passive | amplify | self   |        | 50      |
        | Ogre  | passive | amplify | self   | 2      |         |
        | Charm | passive | cap     | owner  | <cap>  |         |
        | Charm | passive | prevent | owner  |        | 25      |
        | Charm | passive | prevent | owner  | 4      |         |
        | Charm | passive | expose  | owner  |        | 100     |
        | Charm | passive | expose  | owner  | 3      |         |
      And North's lanes are Ogre
      And South's skills are Charm
      When North plays "pass"
      Then South's health is <health>
      # 5 becomes 7 and 10, then 13 and 26, then 22 and 17.

      Examples:
        | cap | health |
        | 16  | 44     |
        | 18  | 43     |

    Scenario: A strike for 0 is not raised
      Given the effects:
        | card | when    | do      | target | amount |
        | Wall | passive | amplify | self   | 2      |
        | Idol | passive | expose  | self   | 3      |
      And North's lanes are Wall
      And South's lanes are Idol
      When North plays "pass"
      Then South's lanes are Idol

    @WYRD-R31
    Scenario Outline: A hit of 5 that is lowered by <amount> <does> as damage
      Given the effects:
        | card | when         | do      | target | amount   |
        | Wall | passive      | prevent | self   | <amount> |
        | Wall | damaged      | heal    | owner  | 3        |
        | Ogre | deals-damage | heal    | owner  | 3        |
      And North's lanes are Ogre
      And South's lanes are Wall
      When North plays "pass"
      Then North's health is <health>
      And South's health is <health>

      Examples:
        | amount | does           | health |
        | 4      | counts         | 63     |
        | 5      | does not count | 60     |

    @WYRD-R30
    Scenario Outline: One use of <do> is spent only by a hit that it changes, among <lanes>
      Given the effects:
        | card  | do   | target   | amount | uses |
        | Sigil | <do> | opponent | 2      | 1    |
      And North's belt is Sigil
      And North's lanes are <lanes>
      When North plays "use Sigil"
      And North plays "pass"
      Then South's health is <health>

      Examples:
        | do      | lanes            | health |
        | prevent | Wall, Ogre, Ogre | 52     |
        | prevent | Rat, Ogre        | 55     |
        | expose  | Wall, Ogre, Ogre | 48     |

    @WYRD-R30
    Scenario: A hit that is prevented altogether spends no use of a cap
      Given the effects:
        | card  | when    | do      | target   | amount | uses |
        | Charm | passive | prevent | owner    | 2      |      |
        | Sigil |         | cap     | opponent | 1      | 1    |
      And North's belt is Sigil
      And South's skills are Charm
      And North's lanes are Boar, Ogre, Ogre
      When North plays "use Sigil"
      And North plays "pass"
      Then South's health is 56

    @WYRD-R8 @WYRD-R12
    Scenario Outline: A shield against the source <from> meets a strike, a spell, a rune and a poison
      Given the cards:
        | name | kind  |
        | Bolt | spell |
      And the effects:
        | card  | when    | do      | target   | amount | from   |
        | Charm | passive | prevent | owner    |        | <from> |
        | Bolt  |         | damage  | opponent | 2      |        |
        | Sigil |         | damage  | opponent | 4      |        |
      And North's belt is Sigil
      And North's scrolls are Bolt
      And North's lanes are Rat
      And South's skills are Charm
      And South's effects are poison (amount 8, turns 1)
      When North plays "use Sigil"
      And North plays "cast Bolt"
      Then South's health is <health>

      Examples:
        | from    | health |
        | fight   | 46     |
        | spell   | 47     |
        | ability | 57     |
        | effect  | 59     |

    Scenario: A mage's effect raises the hits of their own cards only
      Given the cards:
        | name | kind  | effects                                  |
        | Bolt | spell | _ (do damage, target opponent, amount 2) |
      And the effects:
        | card  | when    | do      | target | amount | from  |
        | Charm | passive | amplify | owner  | 3      | spell |
      And North's skills are Charm
      And North's scrolls are Bolt
      And South's scrolls are Bolt
      And North's lanes are Rat
      When North plays "cast Bolt"
      And South plays "cast Bolt"
      Then South's health is 54
      And North's health is 58

    Scenario: A redirected hit has its dealer's effects and those of its new victim
      Given the effects:
        | card  | when    | do       | target | amount |
        | Ogre  | passive | amplify  | self   | 2      |
        | Charm | passive | cap      | owner  | 1      |
        | Wall  | passive | redirect | owner  |        |
        | Wall  | passive | prevent  | self   | 3      |
      And North's lanes are Ogre
      And South's skills are Charm
      And South's lanes are _, Wall
      When North plays "pass"
      Then South's health is 60
      And South's lanes are _, Wall (wounds 4)

    Scenario: A hit is not redirected a second time
      Given the effects:
        | card | when    | do       | target    |
        | Wall | passive | redirect | owner     |
        | Idol | passive | redirect | neighbors |
      And North's lanes are Ogre, Boar
      And South's lanes are _, Wall, Idol
      When North plays "pass"
      Then South's health is 60
      And South's lanes are _, Wall (wounds 5), Idol (wounds 2)

    @WYRD-R3 @WYRD-R7
    Scenario Outline: The Wrath is not changed by <do>
      Given the effects:
        | card | when    | do   | target | amount   |
        | Wall | passive | <do> | owner  | <amount> |
      And it is North's turn 53
      And North's lanes are Wall
      When North plays "pass"
      Then North's health is 56
      And North's lanes are Wall

      Examples:
        | do       | amount |
        | prevent  |        |
        | cap      | 1      |
        | expose   | 2      |
        | redirect |        |
