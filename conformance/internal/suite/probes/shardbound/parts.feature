Feature: Shardbound: probes of the parts that effects are built from

  Background:
    Given the cards:
      | name  | level | power | guard | element | tags       |
      | Hound | 4     | 1700  | 1000  | Fire    | beast      |
      | Wall  | 2     | 500   | 2000  | Earth   |            |
      | Scout | 3     | 1000  | 800   | Wind    | spy, beast |
      | Ogre  | 5     | 2000  | 1500  | Fire    |            |

  @SHARD-R27
  Rule: Conditions and counts

    @probe:read-late
    Scenario: A count is read after the effects before it
      Given the cards:
        | name | kind  | effects                                                                                      |
        | Echo | spell | damage (target opponent, amount 7000), damage (target owner, count [read core, of opponent]) |
      And it is North's turn 3
      And North's hand is Echo
      When North plays "cast Echo"
      Then North's core is 7000

    @probe:read-once
    Scenario: An effect's amounts are worked out before its first target is affected
      Given the cards:
        | name  | kind  | effects                                                     |
        | Tithe | spell | damage (target both, count [read core, of owner, divide 2]) |
      And it is North's turn 3
      And North's hand is Tithe
      When North plays "cast Tithe"
      Then South's core is 4000

    @probe:rounds-down
    Scenario: A count's division rounds down
      Given the cards:
        | name  | kind  | effects                                                               |
        | Tally | spell | damage (target opponent, amount 100, count [of enemy-hand, divide 2]) |
      And it is North's turn 3
      And North's hand is Tally
      And South's hand is 3 x Wall
      When North plays "cast Tally"
      Then South's core is 7900

  @SHARD-R28
  Rule: Filters

    @probe:ties-kept
    Scenario: Highest keeps all that tie
      Given the cards:
        | name | kind  | effects                                                  |
        | Cull | spell | destroy (target enemy-creatures, filter [highest power]) |
      And it is North's turn 3
      And North's hand is Cull
      And South's field is Wall, Hound, Hound
      When North plays "cast Cull"
      Then South's field is Wall

    @probe:limit-order
    Scenario: A limit prefers the owner's side, and the lowest place
      Given the cards:
        | name | kind  | effects                                                         |
        | Cull | spell | destroy (target all-creatures, filter [highest power, limit 1]) |
      And it is North's turn 3
      And North's hand is Cull
      And North's field is _, Hound, Hound
      And South's field is Hound
      When North plays "cast Cull"
      Then North's field is _, _, Hound

    @probe:set-fails
    Scenario: A set creature fails a filter on its tags
      Given the cards:
        | name | kind  | effects                                              |
        | Hunt | spell | destroy (target enemy-creatures, filter [tag beast]) |
      And it is North's turn 3
      And North's hand is Hunt
      And South's field is Hound (face-down), Scout
      When North plays "cast Hunt"
      Then South's field has 1 of Hound

  @SHARD-R29
  Rule: Random targets, cards and numbers

    @probe:none-twice
    Scenario: Chance takes no candidate twice in one pick
      Given the cards:
        | name | kind  | effects                                    |
        | Hail | spell | damage (target both, amount 100, random 3) |
      And it is North's turn 3
      And North's hand is Hail
      When North plays "cast Hail"
      Then North's core is 7900
      And South's core is 7900

    @probe:afresh
    Scenario: An effect that repeats picks afresh
      Given the cards:
        | name | kind  | effects                                              |
        | Hail | spell | destroy (target enemy-creatures, random 1, repeat 2) |
      And it is North's turn 3
      And North's hand is Hail
      And South's field is Hound, Wall
      When North plays "cast Hail"
      Then South's field is empty

    @probe:search-shuffles
    Scenario: A deck that an effect has looked through is shuffled
      Given the cards:
        | name         | kind  | effects                                      |
        | Pebble 1..30 |       |                                              |
        | Seek         | spell | fetch (target own-deck, filter [name Hound]) |
      And it is North's turn 3
      And North's hand is Seek
      And North's deck is Hound, Pebble 1..30
      When North plays "cast Seek"
      Then North's deck is a shuffle of Pebble 1..30

  @SHARD-R30
  Rule: Passive effects

    @probe:set-is-printed
    Scenario: Changes add to a Power that a passive effect has set
      Given the cards:
        | name  | power | effects                                            |
        | Mimic | 300   | set-power (when passive, target self, amount 1000) |
      And it is North's turn 3, in the battle phase
      And North's field is Mimic (power change 200)
      When North plays "attack 1 directly"
      Then South's core is 6800

    @probe:reads-without
    Scenario: A passive effect on Power reads Power without such effects
      Given the cards:
        | name   | power | effects                                                                 |
        | Mirror | 400   | power (when passive, target self, count [read power, of own-creatures]) |
      And it is North's turn 3, in the battle phase
      And North's field is Mirror, Mirror
      When North plays "attack 1 directly"
      Then South's core is 6800

    @probe:set-is-idle
    Scenario: A set creature has no passive effect
      Given the cards:
        | name   | effects                                                |
        | Banner | power (when passive, target own-creatures, amount 500) |
      And it is North's turn 3, in the battle phase
      And North's field is Hound, Banner (face-down)
      When North plays "attack 1 directly"
      Then South's core is 6300

  @SHARD-R31
  Rule: Changes of damage

    Background:
      Given the cards:
        | name   | kind  | effects                                          |
        | Bolt   | spell | damage (target opponent, amount 1000)            |
        | Curse  |       | expose (when passive, target owner, percent 100) |
        | Shield |       | prevent (when passive, target owner, amount 300) |
        | Veil   |       | prevent (when passive, target owner, percent 50) |
        | Dome   |       | cap (when passive, target owner, amount 500)     |

    @probe:raised-first
    Scenario: A hit is raised before it is lowered
      Given it is North's turn 3
      And North's hand is Bolt
      And South's field is Shield, Curse
      When North plays "cast Bolt"
      Then South's core is 6300

    @probe:capped-last
    Scenario: A hit is capped last
      Given it is North's turn 3
      And North's hand is Bolt
      And South's field is Dome, Shield
      When North plays "cast Bolt"
      Then South's core is 7500

    @probe:amounts-first
    Scenario: An amount changes a hit before a share does
      Given it is North's turn 3
      And North's hand is Bolt
      And South's field is Veil, Shield
      When North plays "cast Bolt"
      Then South's core is 7650

  @SHARD-R32
  Rule: Effects that last

    @probe:every-turn
    Scenario: The turns of both players count towards an effect's end
      Given the cards:
        | name | kind  | effects                                           |
        | Fury | spell | power (target own-creatures, amount 500, lasts 2) |
      And it is North's turn 3
      And North's hand is Fury
      And North's field is Hound
      And North's deck is 3 x Wall
      And South's deck is 3 x Wall
      When North plays "cast Fury"
      And the player to act plays "end turn" 2 times
      And North plays "begin battle"
      And North plays "attack 1 directly"
      Then South's core is 6300

    @probe:stays-givers
    Scenario: An attached effect stays its giver's
      Given the cards:
        | name  | kind  | effects                                                                               |
        | Leech | spell | attach (target creature), damage (attached, when turn-end, target opponent, amount 9) |
      And it is North's turn 3
      And North's hand is Leech
      And South's field is Hound
      And North's deck is 3 x Wall
      And South's deck is 3 x Wall
      When North plays "cast Leech on enemy 1"
      And the player to act plays "end turn" 2 times
      Then South's core is 7991

  @SHARD-R33
  Rule: Triggers

    @probe:after-draw
    Scenario: A trigger on a turn's start follows the draw
      Given the cards:
        | name  | effects                                                                    |
        | Miser | damage (when turn-start, target opponent, amount 100, count [of own-hand]) |
      And it is North's turn 3
      And South's field is Miser
      And North's deck is 3 x Wall
      And South's deck is 3 x Wall
      When North plays "end turn"
      Then North's core is 7900

    @probe:own-kill
    Scenario: A trigger on a card's own kill runs though the card has fallen
      Given the cards:
        | name   | power | effects                                         |
        | Knight | 1000  | damage (when kill, target opponent, amount 100) |
      And it is North's turn 3, in the battle phase
      And North's field is Knight
      And South's field is Scout
      When North plays "attack 1 at 1"
      Then South's core is 7900

    @probe:dropped
    Scenario: A waiting trigger on another's damage is dropped when its card leaves
      Given the cards:
        | name  | kind  | effects                                                                 |
        | Spite |       | damage (when any-damaged, about [side own], target opponent, amount 50) |
        | Blast | spell | damage (target opponent, amount 400), destroy (target enemy-creatures)  |
      And it is North's turn 3
      And North's hand is Blast
      And South's field is Spite
      When North plays "cast Blast"
      Then North's core is 8000

  @SHARD-R34
  Rule: Twice, No-attack, Lure and Unyielding

    Background:
      Given the cards:
        | name  | power | keywords   |
        | Twin  | 1000  | twice      |
        | Decoy | 800   | lure       |
        | Rock  | 1000  | unyielding |

    @probe:twice
    Scenario: Twice gives a second attack
      Given it is North's turn 3, in the battle phase
      And North's field is Twin
      When North plays "attack 1 directly"
      Then North can play "attack 1 directly"

    @probe:lure
    Scenario: Only a creature with Lure can be attacked
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Scout, Decoy
      Then North cannot play "attack 1 at 1", by SHARD-R34

    @probe:unyielding
    Scenario: An Unyielding creature stands, and the damage stays
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Rock
      When North plays "attack 1 at 1"
      Then South's field is Rock
      And South's core is at most 7999

  @SHARD-R35
  Rule: Tokens and changes of side

    Background:
      Given the cards:
        | name  | kind  | effects                         |
        | Slay  | spell | destroy (target creature)       |
        | Steal | spell | control (target enemy-creature) |

    @probe:no-card
    Scenario: A token leaves no card behind
      Given it is North's turn 3
      And North's hand is Slay
      And South's field is Scout (token)
      When North plays "cast Slay on enemy 1"
      Then South's dust is empty

    @probe:stays-owners
    Scenario: A borrowed creature's card stays its owner's
      Given it is North's turn 3
      And North's hand is Slay
      And North's field is Hound (borrowed)
      When North plays "cast Slay on own 1"
      Then North's dust has 0 of Hound

    @probe:arrives
    Scenario: A creature that changes sides counts as having arrived
      Given it is North's turn 3
      And North's hand is Steal
      And South's field is Hound
      When North plays "cast Steal on enemy 1"
      Then North cannot play "switch 1", by SHARD-3.7

  @SHARD-R36
  Rule: Picks, optional effects and activated abilities

    Background:
      Given the cards:
        | name   | kind  | effects                                              |
        | Rob    | spell | discard (target enemy-hand, picks 1)                 |
        | Gunner |       | damage (when activated, target opponent, amount 300) |

    @probe:holder-picks
    Scenario: Only its holder picks from a hand
      Given it is North's turn 3
      And North's hand is Rob
      And South's hand is Hound, Wall
      When North plays "cast Rob"
      Then South must act

    @probe:one-use
    Scenario: An ability has one use a turn
      Given it is North's turn 3
      And North's field is Gunner
      When North plays "activate 1"
      Then North cannot play "activate 1", by SHARD-R36

    @probe:not-in-battle
    Scenario: An ability cannot be used in Battle
      Given it is North's turn 3, in the battle phase
      And North's field is Gunner
      Then North cannot play "activate 1", by SHARD-R36
