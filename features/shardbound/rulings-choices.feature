Feature: Shardbound: rulings on picks, optional effects and abilities

  Background:
    Given the cards:
      | name  | level | power | guard | element | tags       |
      | Hound | 4     | 1700  | 1000  | Fire    | beast      |
      | Wall  | 2     | 500   | 2000  | Earth   |            |
      | Scout | 3     | 1000  | 800   | Wind    | spy, beast |
      | Ogre  | 5     | 2000  | 1500  | Fire    |            |

  @SHARD-R36 @SHARD-R22 @SHARD-R24
  Rule: Picks, optional effects and activated abilities

    Background:
      Given the cards:
        | name   | kind  | effects                                              |
        | Cull   | spell | destroy (target enemy-creatures, picks 2)            |
        | Gunner |       | damage (when activated, target opponent, amount 300) |
        | Sniper |       | destroy (when activated, target enemy-creature)      |

    @SHARD-R12
    Scenario: Picks are asked one at a time, and none twice
      Given it is North's turn 3
      And North's hand is Cull
      And South's field is Hound, Wall (face-down), Scout
      When North plays "cast Cull"
      Then North can only play "choose enemy 1", "choose enemy 2", "choose enemy 3"
      And North does not see Wall
      When North plays "choose enemy 3"
      Then North can only play "choose enemy 1", "choose enemy 2"
      And North cannot play "end turn", by SHARD-R36
      When North plays "choose enemy 1"
      Then South's field is _, Wall (face-down)
      And North can play "end turn"

    Scenario: A pick is asked even of one candidate, and picks end with the candidates
      Given it is North's turn 3
      And North's hand is Cull
      And South's field is Hound
      When North plays "cast Cull"
      Then North can only play "choose enemy 1"
      When North plays "choose enemy 1"
      Then South's field is empty
      And North can play "end turn"

    Scenario: A Binder may stop once the least number of picks is made
      Given the cards:
        | name | kind  | effects                                                |
        | Thin | spell | destroy (target enemy-creatures, picks 3, min picks 1) |
      And it is North's turn 3
      And North's hand is Thin
      And South's field is Hound, Wall, Scout
      When North plays "cast Thin"
      Then North cannot play "decline", by SHARD-R36
      When North plays "choose enemy 2"
      And North plays "decline"
      Then South's field is Hound, _, Scout
      And North can play "end turn"

    Scenario: A pick is asked when its moment comes
      Given the cards:
        | name | kind  | effects                                                           |
        | Sift | spell | draw (target owner, amount 1), discard (target own-hand, picks 1) |
      And it is North's turn 3
      And North's hand is Sift, Wall
      And North's deck is Hound
      When North plays "cast Sift"
      Then North can only play "choose Wall", "choose Hound"
      When North plays "choose Hound"
      Then North's hand is Wall
      And North's dust is Hound, Sift, in any order

    @SHARD-R19
    Scenario: Only its holder picks from a hand
      Given the cards:
        | name | kind  | effects                              |
        | Rob  | spell | discard (target enemy-hand, picks 1) |
      And it is North's turn 3
      And North's hand is Rob
      And South's hand is Hound, Ogre
      When North plays "cast Rob"
      Then South can only play "choose Hound", "choose Ogre"
      And North does not see Ogre
      When South plays "choose Hound"
      Then South's dust is Hound
      And North must act
      And North does not see Ogre

    @SHARD-R19 @SHARD-R28 @SHARD-R29
    Scenario: A card picked from the deck is shown, and the others are not
      Given the cards:
        | name | kind  | effects                                              |
        | Seek | spell | fetch (target own-deck, filter [tag beast], picks 1) |
      And it is North's turn 3
      And North's hand is Seek
      And North's deck is Wall, Hound, Scout
      When North plays "cast Seek"
      Then North can only play "choose Hound", "choose Scout"
      And South does not see Scout
      When North plays "choose Hound"
      Then North's hand is Hound
      And South does not see Scout
      And the log says "Hound"

    @SHARD-R35
    Scenario: A pick from either Dust says whose card it is
      Given the cards:
        | name | kind  | effects                              |
        | Rise | spell | deploy (target either-dust, picks 1) |
      And it is North's turn 3
      And North's hand is Rise
      And North's dust is Hound
      And South's dust is Hound
      When North plays "cast Rise"
      And North plays "choose enemy "Hound""
      Then North's field is Hound (borrowed)
      And South's dust is empty

    Scenario: A pick among set traps reaches both sides
      Given the cards:
        | name | kind  | trigger      | effects                             |
        | Pit  | trap  | enemy-attack | destroy (target intruder)           |
        | Gust | spell |              | destroy (target all-traps, picks 1) |
      And it is North's turn 3
      And North's hand is Gust
      And North's traps are Pit
      And South's traps are Pit
      When North plays "cast Gust"
      Then North can only play "choose own trap 1", "choose enemy trap 1"
      When North plays "choose own trap 1"
      Then North's traps are empty
      And South's traps are Pit

    Scenario Outline: An optional effect is answered with "<answer>", for itself and those that follow
      Given the cards:
        | name | kind  |
        | Pact | spell |
      And the effects:
        | card | do     | target   | amount | optional |
        | Pact | damage | opponent | 100    |          |
        | Pact | damage | owner    | 500    | yes      |
        | Pact | damage | opponent | 1000   |          |
      And it is North's turn 3
      And North's hand is Pact
      When North plays "cast Pact"
      Then South's core is 7900
      And North can only play "accept", "decline"
      When North plays "<answer>"
      Then North's core is <north>
      And South's core is <south>
      And North's dust is Pact

      Examples:
        | answer  | north | south |
        | accept  | 7500  | 6900  |
        | decline | 8000  | 7900  |

    @SHARD-R17:no-cap @SHARD-R33
    Scenario: An optional trigger asks its owner in the opponent's turn
      Given the cards:
        | name  | effects                                                  |
        | Medic | heal (when attacked, optional, target owner, amount 200) |
      And it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Medic
      When North plays "attack 1 at 1"
      Then South can only play "accept", "decline"
      When South plays "accept"
      Then South's core is 6500
      And North must act

    Scenario: An ability has one use in each turn, in Build or End
      Given it is North's turn 3
      And North's field is Gunner, Gunner (defense)
      And North's deck is 3 x Wall
      And South's deck is 3 x Wall
      When North plays "activate 1"
      Then South's core is 7700
      And North's field is Gunner (activated), Gunner (defense, not activated)
      And North cannot play "activate 1", by SHARD-R36
      When North plays "begin battle"
      Then North cannot play "activate 2", by SHARD-R36
      When North plays "end battle"
      And North plays "activate 2"
      Then South's core is 7400
      And North cannot play "activate 1", by SHARD-R36
      When the player to act plays "end turn" 2 times
      Then North can play "activate 1"
      And North can play "activate 2"

    @SHARD-R2 @SHARD-R30
    Scenario: A used, a set and a plain creature have no ability to use
      Given it is North's turn 3
      And North's field is Gunner (activated), Gunner (face-down), Hound, Gunner (arrived)
      Then North cannot play "activate 1", by SHARD-R36
      And North cannot play "activate 2", by SHARD-R30 or SHARD-R36
      And North cannot play "activate 3", by SHARD-R36
      And North can play "activate 4"

    @SHARD-R35
    Scenario: An ability is its controller's
      Given it is North's turn 3
      And North's field is Gunner (borrowed)
      And South's field is Gunner
      Then South cannot play "activate 1", by SHARD-2.3 or SHARD-R36
      When North plays "activate 1"
      Then South's core is 7700
      And North's core is 8000

    Scenario: An ability needs something to affect
      Given it is North's turn 3
      And North's field is Sniper, Sniper, Sniper
      And South's field is Hound, Wall
      When North plays "activate 1"
      Then North can only play "choose enemy 1", "choose enemy 2"
      When North plays "choose enemy 2"
      And North plays "activate 2"
      Then South's field is empty
      And North cannot play "activate 3", by SHARD-6.3 or SHARD-R36

    @SHARD-R17:no-cap
    Scenario: One use runs all the effects of an ability
      Given the cards:
        | name   | effects                                                                                      |
        | Martyr | heal (when activated, target owner, amount 700), destroy (when activated, also, target self) |
      And it is North's turn 3
      And North's field is Martyr
      When North plays "activate 1"
      Then North's core is 8700
      And North's dust is Martyr

  @SHARD-R36 @SHARD-R10 @SHARD-R22 @SHARD-R24 @SHARD-R27 @SHARD-R28
  Rule: What is left to pick

    Background:
      Given it is North's turn 3
      And South's field is Hound, Wall, Ogre

    Scenario Outline: A creature that stays is not picked twice: <keys>, and first place <first>
      Given the cards:
        | name | kind  | effects                                                                                                          |
        | Sap  | spell | power (target enemy-creatures, amount -100, <keys>), damage (target opponent, amount 100, count [read affected]) |
      And North's hand is Sap
      When North plays "cast Sap"
      And North plays "choose enemy <first>"
      Then North can only play "choose enemy <second>", "choose enemy 3"
      When North plays "choose enemy 3"
      Then South's core is 7800

      Examples:
        | keys                                     | first | second |
        | picks 2                                  | 1     | 2      |
        | picks 2, filter [highest level, limit 3] | 2     | 1      |

    Scenario: One pick is one that is affected
      Given the cards:
        | name | kind  | effects                                                                                                           |
        | Sap  | spell | power (target enemy-creatures, amount -100, picks 1), damage (target opponent, amount 100, count [read affected]) |
      And North's hand is Sap
      When North plays "cast Sap"
      And North plays "choose enemy 1"
      Then South's core is 7900

    Scenario: Copies are one choice in a hand, and two on the field
      Given the cards:
        | name | kind  | effects                                                                       |
        | Sift | spell | discard (target own-hand, picks 1), destroy (target enemy-creatures, picks 1) |
      And North's hand is Sift, 2 x Wall
      And South's field is 2 x Hound
      When North plays "cast Sift"
      Then North can only play "choose Wall"
      When North plays "choose Wall"
      Then North can only play "choose enemy 1", "choose enemy 2"

    @SHARD-R21
    Scenario: An ability does not ask where only one target would change
      Given the cards:
        | name   | effects                                            |
        | Herder | to-defense (when activated, target enemy-creature) |
      And North's field is Herder
      And South's field is Hound (defense), Wall
      When North plays "activate 1"
      Then South's field is Hound (defense), Wall (defense)

    @SHARD-R33
    Scenario: A creature that has fallen is still read after a question
      Given the cards:
        | name  | effects                                                                            |
        | Ghoul | damage (when any-death, target opponent, optional, count [read power, of subject]) |
      And North's field is Ghoul
      And North's hand is Cull
      And the cards:
        | name | kind  | effects                         |
        | Cull | spell | destroy (target enemy-creature) |
      When North plays "cast Cull on enemy 1"
      And North plays "accept"
      Then South's core is 6300

    @SHARD-R29 @SHARD-R19
    Scenario Outline: A spell can be cast where it may have something to affect: <effects>
      Given the cards:
        | name  | kind  | effects   |
        | Guess | spell | <effects> |
      And North's hand is Guess, Wall
      And South's hand is Wall
      And North's deck is Wall
      Then North can play "cast Guess"

      Examples:
        | effects                                                             |
        | discard (target enemy-hand, filter [tag spy])                       |
        | discard (target own-deck, filter [tag spy])                         |
        | damage (target opponent, amount 100, if [roll 1000, at least 1000]) |

    Scenario: A spell cannot be cast where its owner sees that no card of their hand fits
      Given the cards:
        | name  | kind  | effects                                     |
        | Guess | spell | discard (target own-hand, filter [tag spy]) |
      And North's hand is Guess, Wall
      Then North cannot play "cast Guess", by SHARD-6.3

    @SHARD-R21
    Scenario: A chosen creature that an effect does not change is not affected by it
      Given the cards:
        | name | kind  | effects                                                                                                                                    |
        | Sap  | spell | power (target enemy-creature, amount -100), to-attack (target enemy-creature), damage (target opponent, amount 100, count [read affected]) |
      And North's hand is Sap
      When North plays "cast Sap on enemy 1"
      Then South's core is 8000

    @SHARD-R29 @SHARD-R19
    Scenario: A deck is shuffled after a pick from it
      Given the cards:
        | name         | kind  | effects                            |
        | Dig          | spell | discard (target own-deck, picks 1) |
        | Pebble 1..30 |       |                                    |
      And North's hand is Dig
      And North's deck is Wall, Pebble 1..30
      When North plays "cast Dig"
      And North plays "choose Wall"
      Then North's deck is a shuffle of Pebble 1..30
