Feature: Wyrdstone: probes of counts, filters, chance, passives, damage, durations and triggers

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

  @WYRD-R25
  Rule: Conditions and counts

    @probe:read-late @WYRD-R21:printed-order
    Scenario: A count is read when its effect's moment comes
      Given the effects:
        | card  | do     | target   | element | amount | count               |
        | Sigil | energy | owner    | fire    | 2      |                     |
        | Sigil | damage | opponent |         |        | read fire, of owner |
      And North's belt is Sigil
      When North plays "use Sigil"
      Then South's health is 58

    @probe:read-once
    Scenario: The amounts for all targets are worked out first
      Given the effects:
        | card  | do     | target          | count                           |
        | Sigil | damage | enemy-creatures | read wounds, of enemy-creatures |
      And North's belt is Sigil
      And South's lanes are Wall (wounds 1), Wall (wounds 1)
      When North plays "use Sigil"
      Then South's lanes are Wall (wounds 3), Wall (wounds 3)

    @probe:rounds-down
    Scenario: A division rounds down
      Given the effects:
        | card  | do     | target   | count                         |
        | Sigil | damage | opponent | read fire, of owner, divide 3 |
      And North's belt is Sigil
      And North's energy is fire 5
      When North plays "use Sigil"
      Then South's health is 59

  @WYRD-R26
  Rule: Filters

    @probe:limits-choice
    Scenario: A filter on a chosen target limits what can be chosen
      Given the effects:
        | card  | do      | target         | filter    |
        | Sigil | destroy | enemy-creature | tag beast |
      And North's belt is Sigil
      And South's lanes are Wall, Rat
      Then North cannot play "use Sigil on enemy 1", by WYRD-R26 or WYRD-R19

    @probe:ties-kept
    Scenario: Highest keeps all that tie
      Given the effects:
        | card  | do      | target          | filter         |
        | Sigil | destroy | enemy-creatures | highest attack |
      And North's belt is Sigil
      And South's lanes are Ogre, Rat, Ogre
      When North plays "use Sigil"
      Then South's lanes has 0 of Ogre

    @probe:limit-order @WYRD-R2:stay-put
    Scenario: A limit prefers the owner's side, and the lowest lane
      Given the effects:
        | card  | do      | target        | filter                  |
        | Sigil | destroy | all-creatures | highest attack, limit 1 |
      And North's belt is Sigil
      And North's lanes are _, Ogre, Ogre
      And South's lanes are Ogre
      When North plays "use Sigil"
      Then North's lanes are _, _, Ogre

  @WYRD-R27
  Rule: Chance

    @probe:none-twice
    Scenario: No candidate is taken twice in one pick
      Given the effects:
        | card  | do     | target          | amount | random |
        | Sigil | damage | enemy-creatures | 1      | 4      |
      And North's belt is Sigil
      And South's lanes are 3 x Wall
      When North plays "use Sigil"
      Then South's lanes are Wall (wounds 1), Wall (wounds 1), Wall (wounds 1)

    @probe:afresh @WYRD-R13:after-effect
    Scenario: An effect that repeats picks afresh
      Given the effects:
        | card  | do      | target          | random | repeat |
        | Sigil | destroy | enemy-creatures | 1      | 3      |
      And North's belt is Sigil
      And South's lanes are 3 x Wall
      When North plays "use Sigil"
      Then South's lanes are empty

  @WYRD-R28
  Rule: Passive effects

    @probe:while-in-play
    Scenario: A passive effect ends when its card leaves play
      Given the effects:
        | card  | when    | do         | target       | amount |
        | Idol  | passive | strengthen | neighbors    | 3      |
        | Sigil |         | destroy    | own-creature |        |
      And North's belt is Sigil
      And North's lanes are Idol, Wall
      When North plays "use Sigil on own 1"
      And the player to act plays "pass" 2 times
      Then South's health is 60

    @probe:set-then-add @WYRD-R4:once-a-round
    Scenario: Other changes add to an attack that a passive effect sets
      Given the effects:
        | card | when    | do         | target | amount |
        | Ogre | passive | set-attack | self   | 1      |
      And North's lanes are Ogre (attack change 2)
      When the player to act plays "pass" 2 times
      Then South's health is 57

    @probe:not-itself @WYRD-R4:once-a-round
    Scenario: A passive effect on attack reads attack without such effects
      Given the effects:
        | card | when    | do         | target | amount | count                |
        | Boar | passive | strengthen | self   | 10     |                      |
        | Boar | passive | strengthen | self   |        | read attack, of self |
      And North's lanes are Boar
      When the player to act plays "pass" 2 times
      Then South's health is 46

  @WYRD-R29
  Rule: Changes of damage

    @probe:stages
    Scenario: A hit is raised, then lowered, then capped
      Given the effects:
        | card  | when    | do      | target   | amount | percent |
        | Sigil |         | damage  | opponent | 5      |         |
        | Charm | passive | cap     | owner    | 8      |         |
        | Charm | passive | prevent | owner    | 3      |         |
        | Charm | passive | expose  | owner    |        | 100     |
      And North's belt is Sigil
      And South's skills are Charm
      When North plays "use Sigil"
      Then South's health is 53

    @probe:amounts-first
    Scenario: An amount comes before a share
      Given the effects:
        | card  | when    | do      | target   | amount | percent |
        | Sigil |         | damage  | opponent | 10     |         |
        | Charm | passive | prevent | owner    |        | 50      |
        | Charm | passive | prevent | owner    | 2      |         |
      And North's belt is Sigil
      And South's skills are Charm
      When North plays "use Sigil"
      Then South's health is 56

    @probe:rune-is-ability
    Scenario: A rune's damage is that of an ability
      Given the effects:
        | card  | when    | do      | target   | amount | from    |
        | Sigil |         | damage  | opponent | 5      |         |
        | Charm | passive | prevent | owner    |        | ability |
      And North's belt is Sigil
      And South's skills are Charm
      When North plays "use Sigil"
      Then South's health is 60

  @WYRD-R30
  Rule: Effects that last

    @probe:every-turn @WYRD-R4:once-a-round @WYRD-R4:turn-end
    Scenario: A duration counts the turns of both players, and the one in which it began
      Given the effects:
        | card  | do         | target        | amount | lasts |
        | Sigil | strengthen | own-creatures | 1      | 2     |
      And North's belt is Sigil
      And North's lanes are Wall
      When North plays "use Sigil"
      And the player to act plays "pass" 6 times
      Then South's health is 59

    @probe:targets-fixed @WYRD-R5:at-once
    Scenario: An effect that lasts does not reach a creature that arrives later
      Given the effects:
        | card  | do         | target        | amount | lasts |
        | Sigil | strengthen | own-creatures | 1      | 9     |
      And North's belt is Sigil
      And North's scrolls are Idol
      When North plays "use Sigil"
      And North plays "summon Idol in lane 1"
      And the player to act plays "pass" 2 times
      Then South's health is 60

  @WYRD-R31
  Rule: Triggers that wait

    @probe:waits
    Scenario: A trigger on damage waits until the effect is done
      Given the effects:
        | card  | when    | do     | target          | amount |
        | Sigil |         | damage | enemy-creatures | 2      |
        | Wall  | damaged | heal   | own-creatures   | 2      |
      And North's belt is Sigil
      And South's lanes are Wall, Boar
      When North plays "use Sigil"
      Then South's lanes are Wall, Boar

    @probe:own-damage
    Scenario: A trigger on a card's own damage runs though the card has died
      Given the effects:
        | card  | when    | do     | target          | amount |
        | Sigil |         | damage | enemy-creatures | 3      |
        | Rat   | damaged | damage | opponent        | 2      |
      And North's belt is Sigil
      And South's lanes are Rat
      When North plays "use Sigil"
      Then North's health is 58

    @probe:scrolls-only
    Scenario: A rune is not played
      Given the effects:
        | card  | when     | do     | target   | amount |
        | Sigil |          | damage | opponent | 1      |
        | Charm | any-play | damage | owner    | 2      |
      And North's belt is Sigil
      And North's skills are Charm
      When North plays "use Sigil"
      Then North's health is 60

  @WYRD-R32
  Rule: Striking twice, or never

    Background:
      Given the cards:
        | name   | attack | health | keywords  |
        | Fencer | 3      | 8      | twice     |
        | Totem  | 3      | 8      | no-attack |

    @probe:second-target @WYRD-R4:once-a-round @WYRD-R13:after-strike
    Scenario: A second strike goes to what then faces the creature
      Given North's lanes are Fencer
      And South's lanes are Rat
      When the player to act plays "pass" 2 times
      Then South's health is 57

    @probe:stun-both @WYRD-R4:once-a-round @WYRD-R12:stun-turns
    Scenario: A stun skips both strikes
      Given North's lanes are Fencer (effects [stun (turns 1)])
      When the player to act plays "pass" 2 times
      Then South's health is 60

    @probe:counts-down @WYRD-R4:once-a-round @WYRD-R12:countdown
    Scenario: A creature that never strikes counts its stun down
      Given North's lanes are Totem (effects [stun (turns 3)])
      When the player to act plays "pass" 2 times
      Then North's lanes are Totem (effects [stun (turns 2)])

  @WYRD-R33
  Rule: Costs and bars

    @probe:each-element
    Scenario: A change of cost applies to each element that is paid
      Given the cards:
        | name  | kind  | costs           | effects                                  |
        | Steam | spell | fire 2, water 3 | _ (do damage, target opponent, amount 1) |
      And the effects:
        | card  | when    | do   | target | amount |
        | Charm | passive | cost | owner  | -1     |
      And North's skills are Charm
      And North's scrolls are Steam
      And North's energy is fire 1, water 2
      Then North can play "cast Steam"

    @probe:free-scroll
    Scenario: A free scroll is made dearer in its own element
      Given the effects:
        | card  | when    | do   | target | amount |
        | Charm | passive | cost | owner  | 1      |
      And North's skills are Charm
      And North's scrolls are Idol
      And North's energy is fire 1, air 1, earth 1, death 1
      Then North cannot play "summon Idol in lane 1", by WYRD-6.1 or WYRD-6.2

    @probe:runes-apart
    Scenario: A rune is not barred
      Given the effects:
        | card  | when    | do     | target   | amount |
        | Charm | passive | bar    | owner    |        |
        | Sigil |         | damage | opponent | 1      |
      And North's belt is Sigil
      And North's skills are Charm
      Then North can play "use Sigil"

  @WYRD-R34
  Rule: Moves and missed turns

    @probe:keeps-wounds @WYRD-R2:six-lanes @WYRD-R2:stay-put
    Scenario: A creature that moves keeps its wounds
      Given the effects:
        | card  | do   | target       |
        | Sigil | move | own-creature |
      And North's belt is Sigil
      And North's lanes are Boar (wounds 2), _, 4 x Wall
      When North plays "use Sigil on own 1"
      Then North's lanes are _, Boar (wounds 2), 4 x Wall

    @probe:missed-number @WYRD-R3:each-turn
    Scenario: A missed turn has its number
      Given the effects:
        | card  | do        | target   |
        | Sigil | skip-turn | opponent |
      And North's belt is Sigil
      When North plays "use Sigil"
      And North plays "pass"
      Then it is North's turn 5

    @probe:missed-energy @WYRD-R8:own-income
    Scenario: A missed turn brings no energy
      Given the effects:
        | card  | do        | target   |
        | Sigil | skip-turn | opponent |
      And North's belt is Sigil
      When North plays "use Sigil"
      And North plays "pass"
      Then South's fire energy is 0
