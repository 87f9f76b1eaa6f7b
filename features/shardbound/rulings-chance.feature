Feature: Shardbound: rulings on chance

  Background:
    Given the cards:
      | name  | level | power | guard | element | tags       |
      | Hound | 4     | 1700  | 1000  | Fire    | beast      |
      | Wall  | 2     | 500   | 2000  | Earth   |            |
      | Scout | 3     | 1000  | 800   | Wind    | spy, beast |
      | Ogre  | 5     | 2000  | 1500  | Fire    |            |

  @SHARD-R29 @SHARD-R22
  Rule: Random targets, cards and numbers

    @SHARD-R12
    Scenario Outline: Chance picks <picks> of three creatures, and none twice
      Given the cards:
        | name | kind  | effects                                          |
        | Hail | spell | destroy (target enemy-creatures, random <picks>) |
      And it is North's turn 3
      And North's hand is Hail
      And North's field is Ogre
      And South's field is Hound, Wall (face-down), Scout
      When North plays "cast Hail"
      Then South's field has <left> cards
      And South's dust has <fallen> of Hound, Wall, Scout
      And North's field is Ogre

      Examples:
        | picks | left | fallen |
        | 1     | 2    | 1      |
        | 2     | 1    | 2      |
        | 3     | 0    | 3      |
        | 4     | 0    | 3      |

    @SHARD-R10
    Scenario Outline: With <picks> picks for two candidates, each is taken once
      Given the cards:
        | name  | kind  | effects                                                  |
        | Bless | spell | power (target own-creatures, amount 100, random <picks>) |
      And it is North's turn 3
      And North's hand is Bless
      And North's field is Hound, Wall
      When North plays "cast Bless"
      Then North's field is Hound (power change 100), Wall (power change 100)

      Examples:
        | picks |
        | 2     |
        | 3     |
        | 100   |

    @SHARD-R2 @SHARD-R28
    Scenario: Chance picks among what the filter has left
      Given the cards:
        | name | kind  | effects                                                        |
        | Hunt | spell | destroy (target enemy-creatures, filter [tag beast], random 1) |
      And it is North's turn 3
      And North's hand is Hunt
      And South's field is Wall, Hound, Ogre, Scout, Wall
      When North plays "cast Hunt"
      Then South's dust is either Hound or Scout
      And South's field has 3 of Wall, Ogre

    @SHARD-R10
    Scenario: A repeated pick may fall on the same creature again
      Given the cards:
        | name  | kind  | effects                                                      |
        | Bless | spell | power (target own-creatures, amount 100, random 1, repeat 3) |
      And it is North's turn 3
      And North's hand is Bless
      And North's field is Hound
      When North plays "cast Bless"
      Then North's field is Hound (power change 300)

    Scenario Outline: A pick that is repeated <times> times is made among those still there
      Given the cards:
        | name | kind  | effects                                                    |
        | Hail | spell | destroy (target enemy-creatures, random 1, repeat <times>) |
      And it is North's turn 3
      And North's hand is Hail
      And South's field is Hound, Wall, Scout
      When North plays "cast Hail"
      Then South's field has <left> cards

      Examples:
        | times | left |
        | 2     | 1    |
        | 3     | 0    |
        | 4     | 0    |

    @SHARD-R19
    Scenario: A random discard shows only the card that it takes
      Given the cards:
        | name | kind  | effects                                                   |
        | Rob  | spell | discard (target enemy-hand, filter [tag beast], random 1) |
      And it is North's turn 3
      And North's hand is Rob
      And South's hand is Hound, Ogre, Hound
      When North plays "cast Rob"
      Then South's hand is Hound, Ogre, in any order
      And South's dust is Hound
      And North does not see Ogre

    @SHARD-R24 @SHARD-R27
    Scenario Outline: Twenty rolls of a die with <sides> sides stay within its bounds
      Given the cards:
        | name | kind  | effects                                                               |
        | Dice | spell | damage (target opponent, amount 100, count [roll <sides>], repeat 20) |
      And it is North's turn 3
      And North's hand is Dice
      When North plays "cast Dice"
      Then South's core is at most 6000
      And South's core is at least <least>

      Examples:
        | sides | least |
        | 2     | 4000  |
        | 3     | 2000  |

    @SHARD-R2 @SHARD-R35
    Scenario: A random card comes from those with the tag
      Given the cards:
        | name    | kind  | effects                                       |
        | Whistle | spell | summon (target owner, tagged beast, amount 4) |
      And it is North's turn 3
      And North's hand is Whistle
      And South's hand is Hound, Scout, Wall, Ogre
      When North plays "cast Whistle"
      Then North's field has 4 of Hound, Scout

    @SHARD-R28 @SHARD-R35
    Scenario Outline: A deck that an effect has looked through to <deed> is shuffled
      Given the cards:
        | name         | kind  | effects                                       |
        | Pebble 1..30 |       |                                               |
        | Seek         | spell | <deed> (target own-deck, filter [name Hound]) |
      And it is North's turn 3
      And North's hand is Seek
      And North's deck is Hound, Pebble 1..30
      When North plays "cast Seek"
      Then North's <zone> is Hound
      And North's deck is a shuffle of Pebble 1..30

      Examples:
        | deed   | zone  |
        | fetch  | hand  |
        | deploy | field |

    @SHARD-R28
    Scenario: Taking the top of a deck is not looking through it
      Given the cards:
        | name         | kind  | effects                                     |
        | Pebble 1..30 |       |                                             |
        | Erode        | spell | discard (target own-deck, filter [limit 1]) |
      And it is North's turn 3
      And North's hand is Erode
      And North's deck is Hound, Pebble 1..30
      When North plays "cast Erode"
      Then North's deck is Pebble 1..30
