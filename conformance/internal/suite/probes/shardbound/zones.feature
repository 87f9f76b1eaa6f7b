Feature: Shardbound: probes of hidden cards, zones, results, strikes, turns and attachments

  Background:
    Given the cards:
      | name  | level | power | guard | element | tags       |
      | Hound | 4     | 1700  | 1000  | Fire    | beast      |
      | Wall  | 2     | 500   | 2000  | Earth   |            |
      | Scout | 3     | 1000  | 800   | Wind    | spy, beast |
      | Ogre  | 5     | 2000  | 1500  | Fire    |            |
    And it is North's turn 3

  @SHARD-R37
  Rule: Looking, showing and picking

    @probe:no-shuffle
    Scenario: The top of a deck keeps its order when it is looked at
      Given the cards:
        | name | kind  | effects                       |
        | Peek | spell | look (target own-deck, top 2) |
      And North's hand is Peek
      And North's deck is Hound, Wall, Scout, Ogre
      When North plays "cast Peek"
      Then North's deck is Hound, Wall, Scout, Ogre

  @SHARD-R38
  Rule: Moving and copying cards

    @probe:not-destroyed
    Scenario: A creature that is moved to the Dust is not destroyed
      Given the cards:
        | name | kind  | power | effects                                              |
        | Bury | spell |       | move (target enemy-creatures, to dust)               |
        | Bomb |       | 100   | damage (when destroyed, target opponent, amount 500) |
      And North's hand is Bury
      And South's field is Bomb
      When North plays "cast Bury"
      Then North's core is 8000

    @probe:copy-leaves-card
    Scenario: A copy leaves its card where it is
      Given the cards:
        | name  | kind  | effects                                  |
        | Mimic | spell | copy (target enemy-deck, top 1, to hand) |
      And North's hand is Mimic
      And South's deck is Hound, Wall
      When North plays "cast Mimic"
      Then South's deck is Hound, Wall

  @SHARD-R39
  Rule: What an effect has achieved

    @probe:really-lost
    Scenario: Core that a Binder did not have is not lost
      Given the cards:
        | name  | kind  | power | effects                                                                          |
        | Leech | spell |       | damage (target opponent, amount 900), heal (target owner, count [read achieved]) |
        | Aegis |       | 0     | prevent (when passive, target owner, amount 600)                                 |
      And North's core is 5000
      And North's hand is Leech
      And South's field is Aegis
      When North plays "cast Leech"
      Then North's core is 5300

  @SHARD-R40
  Rule: A strike as an effect

    @probe:no-attack-spent
    Scenario: A strike spends no attack
      Given the cards:
        | name | kind  | effects                                   |
        | Urge | spell | strike (target own-creature, at opponent) |
      And North's hand is Urge
      And North's field is Hound
      When North plays "cast Urge on own 1"
      And North plays "begin battle"
      Then North can play "attack 1 directly"

  @SHARD-R41
  Rule: Bars, and what has happened in a turn

    @probe:bar-covers-set
    Scenario: A bar on creatures forbids setting one too
      Given the cards:
        | name | kind  | effects                                            |
        | Lull | spell | bar (target owner, cards [kind creature], lasts 1) |
      And North's hand is Lull, Hound
      When North plays "cast Lull"
      Then North cannot play "set Hound", by SHARD-R41

  @SHARD-R42
  Rule: Attachments

    @probe:ends-by-removal
    Scenario: An attachment that is removed does what it does as it ends
      Given the cards:
        | name   | kind  | effects                                                                                 |
        | Locket | spell | attach (target creature), damage (when detached, target opponent, amount 500, attached) |
        | Strip  | spell | detach (target creature)                                                                |
      And North's hand is Locket, Strip
      And North's field is Hound
      When North plays "cast Locket on own 1"
      And North plays "cast Strip on own 1"
      Then South's core is 7500

  @SHARD-R43
  Rule: Damage by its dealer, and wards

    @probe:by-side
    Scenario: A change of damage can be about one side's cards
      Given the cards:
        | name  | power | kind  | effects                                               |
        | Aegis | 0     |       | prevent (when passive, target owner, by [side enemy]) |
        | Blast |       | spell | damage (target both, amount 500)                      |
      And North's field is Aegis
      And South's field is Aegis
      And North's hand is Blast
      When North plays "cast Blast"
      Then North's core is 7500

    @probe:ward-not-groups
    Scenario: A ward keeps a creature from being chosen, and not from a group's effect
      Given the cards:
        | name  | power | kind  | effects                          |
        | Shade | 100   |       | ward (when passive, target self) |
        | Slay  |       | spell | destroy (target creature)        |
        | Purge |       | spell | destroy (target enemy-creatures) |
      And South's field is Shade, Hound
      And North's hand is Slay, Purge
      When North plays "cast Purge"
      Then South's field is empty

  @SHARD-R44
  Rule: Required effects

    @probe:required
    Scenario: A spell cannot be cast without the card that it discards
      Given the cards:
        | name | kind  | effects                                                                            |
        | Toll | spell | discard (target own-hand, picks 1, required), damage (target opponent, amount 900) |
      And North's hand is Toll
      Then North cannot play "cast Toll", by SHARD-R44
