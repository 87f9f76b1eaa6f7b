Feature: Shardbound: rulings on filters

  Background:
    Given the cards:
      | name  | level | power | guard | element | tags       |
      | Hound | 4     | 1700  | 1000  | Fire    | beast      |
      | Wall  | 2     | 500   | 2000  | Earth   |            |
      | Scout | 3     | 1000  | 800   | Wind    | spy, beast |
      | Ogre  | 5     | 2000  | 1500  | Fire    |            |

  @SHARD-R28 @SHARD-R10 @SHARD-R12 @SHARD-R22
  Rule: Filters

    Scenario Outline: A group keeps what "<filter>" is true of
      Given the cards:
        | name   | kind  | power | guard | level | keywords | effects                                           |
        | Lancer |       | 1700  | 300   | 1     | piercing |                                                   |
        | Sweep  | spell |       |       |       |          | destroy (target all-creatures, filter [<filter>]) |
      And it is North's turn 3
      And North's hand is Sweep
      And North's field is Scout, Lancer
      And South's field is Hound, Wall (defense), Ogre (power change -1200)
      When North plays "cast Sweep"
      Then North's field is <north>
      And South's field is <south>

      Examples:
        | filter                            | north         | south                                            |
        | side enemy                        | Scout, Lancer | empty                                            |
        | side own                          | empty         | Hound, Wall (defense), Ogre (power change -1200) |
        | is active                         | empty         | Hound, Wall (defense), Ogre (power change -1200) |
        | name Ogre                         | Scout, Lancer | Hound, Wall (defense)                            |
        | tag beast                         | _, Lancer     | _, Wall (defense), Ogre (power change -1200)     |
        | not tag beast                     | Scout         | Hound                                            |
        | element Fire                      | Scout, Lancer | _, Wall (defense)                                |
        | element Fire, tag beast           | Scout, Lancer | _, Wall (defense), Ogre (power change -1200)     |
        | keyword piercing                  | Scout         | Hound, Wall (defense), Ogre (power change -1200) |
        | is attack-position                | empty         | _, Wall (defense)                                |
        | not attack-position               | Scout, Lancer | Hound, _, Ogre (power change -1200)              |
        | stat power, at most 999           | Scout, Lancer | Hound                                            |
        | stat power, at most 1000          | _, Lancer     | Hound                                            |
        | stat guard, at least 1500         | Scout, Lancer | Hound                                            |
        | stat guard, at least 1501         | Scout, Lancer | Hound, _, Ogre (power change -1200)              |
        | stat level, at least 3, at most 4 | _, Lancer     | _, Wall (defense), Ogre (power change -1200)     |
        | highest power                     | Scout         | _, Wall (defense), Ogre (power change -1200)     |
        | highest printed-power             | Scout, Lancer | Hound, Wall (defense)                            |
        | lowest level                      | Scout         | Hound, Wall (defense), Ogre (power change -1200) |
        | lowest power, limit 2             | Scout, Lancer | Hound                                            |
        | tag beast, lowest power           | _, Lancer     | Hound, Wall (defense), Ogre (power change -1200) |

    Scenario Outline: A limit of <limit> on the <end> Power prefers the owner's side, then the lowest place
      Given the cards:
        | name | kind  | effects                                                             |
        | Cull | spell | destroy (target all-creatures, filter [<end> power, limit <limit>]) |
      And it is South's turn 4
      And South's hand is Cull
      And South's field is _, Hound, Hound
      And North's field is Hound, Hound
      When South plays "cast Cull"
      Then South's field is <south>
      And North's field is <north>

      Examples:
        | end     | limit | south       | north        |
        | highest | 1     | _, _, Hound | Hound, Hound |
        | lowest  | 1     | _, _, Hound | Hound, Hound |
        | highest | 2     | empty       | Hound, Hound |
        | highest | 3     | empty       | _, Hound     |
        | highest | 4     | empty       | empty        |
        | highest | 5     | empty       | empty        |

    Scenario: A limit on a deck counts from its top
      Given the cards:
        | name  | kind  | effects                                       |
        | Erode | spell | discard (target enemy-deck, filter [limit 2]) |
      And it is North's turn 3
      And North's hand is Erode
      And South's deck is Wall, Ogre, Hound
      When North plays "cast Erode"
      Then South's deck is Hound
      And South's dust is Wall, Ogre, in any order

    @SHARD-R2
    Scenario: A filter limits the choice of a target
      Given the cards:
        | name  | kind  | effects                                                             |
        | Smite | spell | destroy (target enemy-creature, filter [stat power, at least 1700]) |
      And it is North's turn 3
      And North's hand is Smite
      And South's field is Hound (power change -1), Hound, Hound (power change 1), Ogre (face-down)
      Then North can only play "cast Smite on enemy 2", "cast Smite on enemy 3", "begin battle", "end turn"

    Scenario: A filter on a chosen target is not asked again
      Given the cards:
        | name   | kind  |
        | Humble | spell |
      And the effects:
        | card   | do         | target         | amount | filter                    |
        | Humble | power      | enemy-creature | -1000  | stat power, at least 1700 |
        | Humble | to-defense | enemy-creature |        |                           |
      And it is North's turn 3
      And North's hand is Humble
      And South's field is Hound
      When North plays "cast Humble on enemy 1"
      Then South's field is Hound (defense, power change -1000)

    Scenario: A filter on a group is asked when its effect happens
      Given the cards:
        | name   | kind  |
        | Blight | spell |
      And the effects:
        | card   | do      | target          | amount | filter                  |
        | Blight | power   | enemy-creatures | -500   |                         |
        | Blight | destroy | enemy-creatures |        | stat power, at most 500 |
      And it is North's turn 3
      And North's hand is Blight
      And South's field is Scout (power change 1), Scout
      When North plays "cast Blight"
      Then South's field is Scout (power change -499)

    Scenario: A filter can spare the chosen creature
      Given the cards:
        | name | kind  | effects                                                                           |
        | Duel | spell | to-defense (target creature), destroy (target all-creatures, filter [not chosen]) |
      And it is North's turn 3
      And North's hand is Duel
      And North's field is Hound, Hound
      And South's field is Hound
      When North plays "cast Duel on own 2"
      Then North's field is _, Hound (defense)
      And South's field is empty

    @SHARD-R9
    Scenario: A filter can spare the card's own creature
      Given the cards:
        | name  | power | effects                                                     |
        | Coach | 400   | power (target own-creatures, amount 200, filter [not self]) |
      And it is North's turn 3
      And North's field is Coach, Coach (face-down)
      When North plays "flip 2"
      Then North's field is Coach (power change 200), Coach

    Scenario: A filter tells a Fusion creature from the others
      Given the cards:
        | name    | kind   | power | recipe      | effects                                                |
        | Chimera | fusion | 2500  | Hound, Wall |                                                        |
        | Sever   | spell  |       |             | destroy (target enemy-creatures, filter [kind fusion]) |
      And it is North's turn 3
      And North's hand is Sever
      And South's field is Hound, Chimera
      When North plays "cast Sever"
      Then South's field is Hound

    Scenario: A tag that is spelled as a keyword does nothing
      Given the cards:
        | name  | power | tags                |
        | Poser | 2500  | piercing, no-attack |
      And it is North's turn 3, in the battle phase
      And North's field is Poser
      And South's field is Wall (defense)
      When North plays "attack 1 at 1"
      Then South's field is empty
      And South's core is 8000

    @SHARD-R24
    Scenario Outline: A set creature <verdict> the filter "<filter>"
      Given the cards:
        | name  | kind  | effects                                                                          |
        | Sweep | spell | destroy (target all-creatures, filter [<filter>]), heal (target owner, amount 1) |
      And it is North's turn 3
      And North's hand is Sweep
      And South's field is Hound (face-down)
      When North plays "cast Sweep"
      Then South's field has <left> cards

      Examples:
        | verdict | filter                   | left |
        | passes  | side enemy               | 0    |
        | passes  | not attack-position      | 0    |
        | passes  | not face-up              | 0    |
        | fails   | is face-up               | 1    |
        | fails   | side own                 | 1    |
        | fails   | name Hound               | 1    |
        | fails   | tag beast                | 1    |
        | fails   | not tag spy              | 1    |
        | fails   | element Fire             | 1    |
        | fails   | stat power, at least 1   | 1    |
        | fails   | stat power, at most 5000 | 1    |
        | fails   | highest guard            | 1    |
        | fails   | lowest power             | 1    |

    @SHARD-R17:no-cap @SHARD-R19 @SHARD-R27
    Scenario Outline: A set creature is counted, but its <stat> reads as 0
      Given the cards:
        | name   | kind  |
        | Survey | spell |
      And the effects:
        | card   | do     | target   | count                           |
        | Survey | damage | opponent | read <stat>, of enemy-creatures |
        | Survey | heal   | owner    | of enemy-creatures              |
      And it is North's turn 3
      And North's hand is Survey
      And South's field is Ogre (face-down), Scout
      When North plays "cast Survey"
      Then South's core is <core>
      And North's core is 8002
      And North does not see Ogre

      Examples:
        | stat          | core |
        | power         | 7000 |
        | printed-power | 7000 |
        | guard         | 7200 |
        | level         | 7997 |

    Scenario: A spell whose filter only a set creature would fit cannot be cast
      Given the cards:
        | name | kind  | effects                                              |
        | Hunt | spell | destroy (target enemy-creatures, filter [tag beast]) |
      And it is North's turn 3
      And North's hand is Hunt
      And South's field is Hound (face-down), Wall
      Then North cannot play "cast Hunt", by SHARD-6.3 or SHARD-R12 or SHARD-R28
