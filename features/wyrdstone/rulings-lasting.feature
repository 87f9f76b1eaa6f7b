@WYRD-R1 @WYRD-R2 @WYRD-R4 @WYRD-R6 @WYRD-R17
Feature: Wyrdstone: rulings on effects that last, and on costs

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

  @WYRD-R30
  Rule: Effects that last

    Background:
      Given North's belt is Sigil

    Scenario Outline: A gain of attack that lasts <turns> turns is followed for five
      Given the effects:
        | card  | do         | target        | amount | lasts   |
        | Sigil | strengthen | own-creatures | 10     | <turns> |
      And North's lanes are Rat
      When North plays "use Sigil"
      And the player to act plays "pass" 5 times
      Then South's health is <health>

      Examples:
        | turns | health |
        | 1     | 47     |
        | 2     | 47     |
        | 3     | 37     |
        | 4     | 37     |

    @WYRD-R29
    Scenario Outline: A shield that lasts <turns> turns meets the opponent's next two attacks
      Given the effects:
        | card  | do      | target | lasts   |
        | Sigil | prevent | owner  | <turns> |
      And South's lanes are Ogre
      When North plays "use Sigil"
      And the player to act plays "pass" 4 times
      Then North's health is <health>

      Examples:
        | turns | health |
        | 1     | 50     |
        | 2     | 55     |
        | 3     | 55     |
        | 4     | 60     |

    @WYRD-R29 @WYRD-R31
    Scenario: An effect is still in force for the triggers at the end of its last turn
      Given the effects:
        | card  | when     | do     | target   | amount | lasts |
        | Sigil |          | expose | opponent | 10     | 1     |
        | Charm | turn-end | damage | opponent | 1      |       |
      And North's skills are Charm
      When North plays "use Sigil"
      And North plays "pass"
      Then South's health is 49
      When the player to act plays "pass" 2 times
      Then South's health is 48

    @WYRD-R8 @WYRD-R29
    Scenario: An effect has ended before the triggers at the start of the next turn
      Given the effects:
        | card  | when       | do      | target   | amount | lasts |
        | Sigil |            | prevent | owner    |        | 1     |
        | Charm | turn-start | damage  | opponent | 3      |       |
      And South's skills are Charm
      When North plays "use Sigil"
      And North plays "pass"
      Then North's health is 57

    @WYRD-R25
    Scenario: The amount of an effect that lasts is fixed as it begins
      Given the effects:
        | card  | do         | target        | element | amount | count               | lasts |
        | Sigil | strengthen | own-creatures |         |        | read fire, of owner | 1     |
        | Sigil | energy     | owner         | fire    | 5      |                     |       |
      And North's energy is fire 3
      And North's lanes are Rat
      When North plays "use Sigil"
      And North plays "pass"
      Then South's health is 56

    @WYRD-R26
    Scenario: The targets of an effect that lasts are fixed as it begins
      Given the effects:
        | card  | do         | target        | amount | filter                 | lasts |
        | Sigil | strengthen | own-creatures | 10     | stat wounds, at most 0 | 1     |
        | Sigil | damage     | own-creatures | 1      | tag beast              |       |
        | Sigil | heal       | own-creatures | 1      | tag bird               |       |
      And North's lanes are Rat, Hawk (wounds 1)
      When North plays "use Sigil"
      And North plays "pass"
      Then South's health is 45

    @WYRD-R29
    Scenario Outline: A shield with <uses> uses meets three strikes
      Given the effects:
        | card  | do      | target | uses   | lasts |
        | Sigil | prevent | owner  | <uses> | 9     |
      And South's lanes are Rat, Boar, Hawk
      When North plays "use Sigil"
      And the player to act plays "pass" 2 times
      Then North's health is <health>

      Examples:
        | uses | health |
        | 1    | 54     |
        | 2    | 56     |
        | 3    | 60     |

    @WYRD-R29
    Scenario: Uses that are left do not outlast the turns
      Given the effects:
        | card  | do      | target | uses | lasts |
        | Sigil | prevent | owner  | 5    | 2     |
      And South's lanes are Ogre
      When North plays "use Sigil"
      And the player to act plays "pass" 4 times
      Then North's health is 55

    @WYRD-R13 @WYRD-R29
    Scenario: An effect that lasts does not pass to the next creature in its lane
      Given the cards:
        | name | attack | health | effects                                       |
        | Pod  | 0      | 3      | death (do summon, target own-lane, card Wall) |
      And the effects:
        | card  | do      | target          | amount | lasts |
        | Sigil | expose  | enemy-creatures | 10     | 3     |
        | Sigil | destroy | enemy-creatures |        |       |
      And North's lanes are Rat
      And South's lanes are Pod
      When North plays "use Sigil"
      And North plays "pass"
      Then South's lanes are Wall (wounds 1)

    @WYRD-R29
    Scenario: A position shows the turns and uses that are left
      Given the effects:
        | card  | do     | target   | amount | uses | lasts |
        | Sigil | expose | opponent | 2      | 3    | 4     |
      And North's lanes are Rat
      When North plays "use Sigil"
      Then South's lasting is Sigil (effect 1, enemy, amount 2, turns 4, uses 3)
      When North plays "pass"
      Then South's lasting is Sigil (effect 1, enemy, amount 2, turns 3, uses 2)

    @WYRD-R29
    Scenario Outline: A position gives a mage a shield with <turns> turns and <uses> uses left
      Given the effects:
        | card  | do      | target | amount | uses | lasts |
        | Sigil | prevent | owner  | 3      | 5    | 5     |
      And South's lasting is Sigil (effect 1, amount 3, turns <turns>, uses <uses>)
      And North's lanes are Ogre, Ogre
      When the player to act plays "pass" 3 times
      Then South's health is <health>
      And South's lasting is empty

      Examples:
        | turns | uses | health |
        | 1     | 0    | 46     |
        | 3     | 0    | 52     |
        | 0     | 1    | 43     |
        | 0     | 4    | 52     |

    Scenario: A position gives a creature a gain of attack for its last turn
      Given the effects:
        | card  | do         | target       | amount | lasts |
        | Sigil | strengthen | own-creature | 3      | 5     |
      And North's lanes are Rat (lasting [Sigil (effect 1, amount 3, turns 1)])
      When North plays "pass"
      Then South's health is 56
      When the player to act plays "pass" 2 times
      Then South's health is 55

  @WYRD-R33 @WYRD-R8 @WYRD-R9 @WYRD-R28
  Rule: Costs and bars

    Background:
      Given the cards:
        | name  | kind  | element | cost | costs           | effects                                  |
        | Bolt  | spell | fire    | 3    |                 | _ (do damage, target opponent, amount 2) |
        | Spark | spell | fire    | 0    |                 | _ (do damage, target opponent, amount 1) |
        | Steam | spell | neutral |      | fire 1, water 3 | _ (do damage, target opponent, amount 4) |
        | Prism | spell | neutral | 2    |                 | _ (do damage, target opponent, amount 5) |
      And North's scrolls are Bolt, Spark, Steam, Prism, Wall
      And North's energy is fire 5, water 5, air 5, earth 5, death 5

    Scenario Outline: The cost of <scroll> is changed by <amount>
      Given the effects:
        | card  | when    | do   | target | amount   |
        | Charm | passive | cost | owner  | <amount> |
      And North's skills are Charm
      When North plays "cast <scroll>"
      Then North's energy is fire <fire>, water <water>, air <rest>, earth <rest>, death <rest>

      Examples:
        | scroll | amount | fire | water | rest |
        | Bolt   | -2     | 4    | 5     | 5    |
        | Bolt   | -3     | 5    | 5     | 5    |
        | Bolt   | -4     | 5    | 5     | 5    |
        | Bolt   | 2      | 0    | 5     | 5    |
        | Spark  | 2      | 3    | 5     | 5    |
        | Spark  | -1     | 5    | 5     | 5    |
        | Steam  | 1      | 3    | 1     | 5    |
        | Steam  | -2     | 5    | 4     | 5    |
        | Prism  | -1     | 4    | 4     | 4    |

    Scenario: A scroll whose raised cost is one too many cannot be played
      Given the effects:
        | card  | when    | do   | target   | amount |
        | Charm | passive | cost | opponent | 3      |
      And South's skills are Charm
      Then North cannot play "cast Bolt", by WYRD-6.1 or WYRD-6.2
      And North cannot play "cast Steam", by WYRD-6.2 or WYRD-6.3
      And North can play "cast Prism"

    @WYRD-R26
    Scenario Outline: A change of the cost of Fire scrolls meets <scroll>
      Given the effects:
        | card  | when    | do   | target | amount | cards        |
        | Charm | passive | cost | owner  | -1     | element fire |
      And North's skills are Charm
      When North plays "cast <scroll>"
      Then North's fire energy is <fire>

      Examples:
        | scroll | fire |
        | Bolt   | 3    |
        | Steam  | 4    |

    @WYRD-R25
    Scenario: A scroll changes its own cost and no other
      Given the effects:
        | card | when    | do   | target | amount | count              |
        | Ogre | passive | cost | self   | -1     | of enemy-creatures |
      And North's scrolls are Ogre, Bolt
      And North's energy is fire 2
      And South's lanes are Wall, Wall, Wall
      Then North cannot play "cast Bolt", by WYRD-6.1 or WYRD-6.2
      When North plays "summon Ogre in lane 1"
      Then North's fire energy is 0

    @WYRD-R30
    Scenario: A change of cost with one use serves one scroll
      Given the effects:
        | card  | do   | target | amount | uses |
        | Sigil | cost | owner  | -2     | 1    |
      And North's belt is Sigil
      When North plays "use Sigil"
      And North plays "cast Bolt"
      Then North's fire energy is 4
      When South plays "pass"
      And North plays "cast Bolt"
      Then North's fire energy is 2

    @WYRD-R26
    Scenario: A barred scroll cannot be played, and the others can
      Given the effects:
        | card  | when    | do  | target   | cards      |
        | Charm | passive | bar | opponent | kind spell |
      And South's skills are Charm
      Then North cannot play "cast Spark", by WYRD-R33
      And North can play "summon Wall in lane 1"

    @WYRD-R30
    Scenario: A bar for two turns holds in the opponent's next turn only
      Given the effects:
        | card  | do  | target   | lasts |
        | Sigil | bar | opponent | 2     |
      And North's belt is Sigil
      And South's scrolls are Spark
      When North plays "use Sigil"
      And North plays "cast Spark"
      Then South cannot play "cast Spark", by WYRD-R33
      When the player to act plays "pass" 2 times
      Then South can play "cast Spark"

    Scenario: A rune is neither made dearer nor barred
      Given the effects:
        | card  | when    | do     | target   | amount |
        | Charm | passive | bar    | opponent |        |
        | Charm | passive | cost   | opponent | 2      |
        | Sigil |         | damage | opponent | 3      |
      And North's belt is Sigil
      And South's skills are Charm
      Then North can only play "pass", "use Sigil"
      When North plays "use Sigil"
      Then South's health is 57
      And North's energy is fire 5, water 5, air 5, earth 5, death 5
