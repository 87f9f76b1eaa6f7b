Feature: Shardbound: rulings on tokens, control and creatures put into play

  Background:
    Given the cards:
      | name  | level | power | guard | element | tags       |
      | Hound | 4     | 1700  | 1000  | Fire    | beast      |
      | Wall  | 2     | 500   | 2000  | Earth   |            |
      | Scout | 3     | 1000  | 800   | Wind    | spy, beast |
      | Ogre  | 5     | 2000  | 1500  | Fire    |            |

  @SHARD-R35 @SHARD-R2 @SHARD-R14 @SHARD-R22
  Rule: Tokens and changes of side

    Background:
      Given the cards:
        | name   | kind  | effects                                     |
        | Call   | spell | summon (target owner, card Scout, amount 2) |
        | Steal  | spell | control (target enemy-creature)             |
        | Borrow | spell | control (target enemy-creature, lasts 1)    |
        | Slay   | spell | destroy (target creature)                   |
        | Recall | spell | return (target creature)                    |

    Scenario Outline: Two tokens arrive while there is room, beside <walls> creatures
      Given it is North's turn 3
      And North's hand is Call
      And North's field is <walls> x Wall
      When North plays "cast Call"
      Then North's field is <walls> x Wall, <tokens>
      And the allowance is not spent

      Examples:
        | walls | tokens                                         |
        | 2     | Scout (token, arrived), Scout (token, arrived) |
        | 3     | Scout (token, arrived), Scout (token, arrived) |
        | 4     | Scout (token, arrived)                         |

    @SHARD-R5
    Scenario: A token can attack at once, but cannot change position
      Given it is North's turn 3
      And North's hand is Call
      When North plays "cast Call"
      Then North cannot play "switch 1", by SHARD-3.7
      When North plays "begin battle"
      And North plays "attack 1 directly"
      Then South's core is 7000

    Scenario: A token can be made for the opponent
      Given the cards:
        | name | kind  | effects                             |
        | Gift | spell | summon (target opponent, card Wall) |
      And it is North's turn 3
      And North's hand is Gift
      When North plays "cast Gift"
      Then South's field is Wall (token)
      And North's field is empty

    @SHARD-R9
    Scenario: A token fires On summon and wakes a summon trap
      Given the cards:
        | name    | kind  | trigger      | effects                              |
        | Sparker |       |              | damage (target opponent, amount 300) |
        | Kindle  | spell |              | summon (target owner, card Sparker)  |
        | Snare   | trap  | enemy-summon | destroy (target intruder)            |
      And it is North's turn 3
      And North's hand is Kindle
      And South's traps are Snare
      When North plays "cast Kindle"
      Then South's core is 7700
      And South can only play "spring 1", "decline"

    @SHARD-R1
    Scenario Outline: A token leaves no card behind after "<action>"
      Given it is North's turn 3
      And North's hand is Slay, Recall, Ogre
      And North's field is Scout (token)
      When North plays "<action>"
      Then North's field has 0 of Scout
      And North's dust has 0 of Scout
      And North's hand has 0 of Scout

      Examples:
        | action                    |
        | cast Slay on own 1        |
        | cast Recall on own 1      |
        | summon Ogre sacrificing 1 |

    Scenario: A token that falls in a fight costs Core, and leaves no card
      Given it is North's turn 3, in the battle phase
      And North's field is Hound
      And South's field is Scout (token)
      When North plays "attack 1 at 1"
      Then South's core is 7300
      And South's field is empty
      And South's dust is empty

    @SHARD-R12
    Scenario Outline: A creature in <position> position changes sides face-up, as an arrival
      Given it is North's turn 3
      And North's hand is Steal
      And North's field is Wall
      And South's field is Hound (<position>)
      When North plays "cast Steal on enemy 1"
      Then North's field is Wall, Hound (<after>, borrowed, arrived)
      And South's field is empty
      And North cannot play "switch 2", by SHARD-3.7

      Examples:
        | position  | after   |
        | attack    | attack  |
        | defense   | defense |
        | face-down | defense |

    @SHARD-R9
    Scenario: A change of sides is no summon
      Given the cards:
        | name    | kind | trigger      | effects                          |
        | Sparker |      |              | damage (target both, amount 300) |
        | Snare   | trap | enemy-summon | destroy (target intruder)        |
      And it is North's turn 3
      And North's hand is Steal
      And South's field is Sparker
      And South's traps are Snare
      When North plays "cast Steal on enemy 1"
      Then South's core is 8000
      And North must act
      And the allowance is not spent

    Scenario Outline: A creature changes sides only if there is room beside <walls> creatures
      Given the cards:
        | name      | kind  | effects                                                         |
        | Lure Away | spell | control (target enemy-creatures), heal (target owner, amount 1) |
      And it is North's turn 3
      And North's hand is Lure Away
      And North's field is <walls> x Wall
      And South's field is Hound
      When North plays "cast Lure Away"
      Then South's field is <left>
      And North's field has 5 cards

      Examples:
        | walls | left  |
        | 4     | empty |
        | 5     | Hound |

    @SHARD-R1
    Scenario Outline: A borrowed creature's card goes to its owner after "<action>"
      Given it is North's turn 3
      And North's hand is Slay, Recall, Ogre
      And North's field is Hound (borrowed)
      When North plays "<action>"
      Then South's <zone> is Hound
      And North's <zone> has 0 of Hound

      Examples:
        | action                    | zone |
        | cast Slay on own 1        | dust |
        | cast Recall on own 1      | hand |
        | summon Ogre sacrificing 1 | dust |

    @SHARD-R5 @SHARD-R32
    Scenario Outline: A creature taken by <spell> fights for its taker, who ends the turn
      Given it is North's turn 3
      And North's hand is <spell>
      And South's field is Hound
      And North's deck is 3 x Wall
      And South's deck is 3 x Wall
      When North plays "cast <spell> on enemy 1"
      And North plays "begin battle"
      And North plays "attack 1 directly"
      And North plays "end turn"
      Then South's core is 6300
      And North's field is <north>
      And South's field is <south>

      Examples:
        | spell  | north            | south                |
        | Steal  | Hound (borrowed) | empty                |
        | Borrow | empty            | Hound (not borrowed) |

    @SHARD-R32
    Scenario Outline: A borrowed creature needs room to go back, after <made> tokens have arrived
      Given the cards:
        | name  | kind  | effects                                            |
        | Crowd | spell | summon (target opponent, card Wall, amount <made>) |
      And it is North's turn 3
      And North's hand is Borrow, Crowd
      And South's field is Hound, Wall, Wall
      And North's deck is 3 x Wall
      And South's deck is 3 x Wall
      When North plays "cast Borrow on enemy 1"
      And North plays "cast Crowd"
      And North plays "end turn"
      Then North's field is empty
      And South's field has <back> of Hound
      And South's dust is <dust>

      Examples:
        | made | back | dust  |
        | 2    | 1    | empty |
        | 3    | 0    | Hound |

    @SHARD-R13
    Scenario Outline: A creature marked <mark> is no material
      Given the cards:
        | name    | kind   | recipe      | effects                     |
        | Meld    | spell  |             | fuse (target hand-or-field) |
        | Chimera | fusion | Hound, Wall |                             |
      And it is North's turn 3
      And North's hand is Meld, Hound
      And North's field is Hound (<mark>), Wall
      And North's fusion deck is Chimera
      When North plays "cast Meld for Chimera"
      Then North can only play "pick Hound", "pick 2"

      Examples:
        | mark     |
        | token    |
        | borrowed |

    @SHARD-R1 @SHARD-R28
    Scenario Outline: A creature put on the field from <target> arrives in attack position, free
      Given the cards:
        | name | kind  | effects                                      |
        | Gate | spell | deploy (target <target>, filter [name Ogre]) |
      And it is North's turn 3
      And <holder> is Ogre
      And North's hand is <hand>
      When North plays "cast Gate"
      Then North's field is Ogre (arrived, <mark>)
      And the allowance is not spent

      Examples:
        | target      | holder       | hand       | mark         |
        | own-deck    | North's deck | Gate       | not borrowed |
        | own-dust    | North's dust | Gate       | not borrowed |
        | enemy-dust  | South's dust | Gate       | borrowed     |
        | either-dust | South's dust | Gate       | borrowed     |
        | own-hand    | South's hand | Gate, Ogre | not borrowed |

    Scenario: Creatures that find no room stay where they are
      Given the cards:
        | name | kind  | effects                  |
        | Rise | spell | deploy (target own-dust) |
      And it is North's turn 3
      And North's hand is Rise
      And North's field is 4 x Wall
      And North's dust is 2 x Hound
      When North plays "cast Rise"
      Then North's field is 4 x Wall, Hound
      And North's dust is Hound, Rise, in any order

    @SHARD-R10
    Scenario Outline: Setting the Power of <before> is a change, to which later ones add
      Given the cards:
        | name    | kind  | effects                                  |
        | Mould   | spell | set-power (target creature, amount 1000) |
        | Sharpen | spell | power (target creature, amount 50)       |
      And it is North's turn 3
      And North's hand is Mould, Sharpen
      And North's field is <before>
      When North plays "cast Mould on own 1"
      And North plays "cast Sharpen on own 1"
      Then North's field is <after>

      Examples:
        | before                  | after                     |
        | Hound                   | Hound (power change -650) |
        | Wall (power change 200) | Wall (power change 550)   |
        | Scout                   | Scout (power change 50)   |
