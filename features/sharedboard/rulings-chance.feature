@BOARD-R19 @BOARD-R20 @BOARD-R25
Feature: Sharedboard: rulings on chance and on choices

  Background:
    Given the cards:
      | name  | kind  | cost | attack | health | keywords | tags        | effects                                |
      | Mouse |       | 0    | 1      | 1      |          |             |                                        |
      | Hound |       | 2    | 3      | 4      |          | beast       |                                        |
      | Wall  |       | 2    | 0      | 5      |          |             |                                        |
      | Scout |       | 3    | 2      | 3      |          |             |                                        |
      | Ogre  |       | 5    | 5      | 6      |          |             |                                        |
      | Hawk  |       | 2    | 2      | 2      | aerial   | beast, bird |                                        |
      | Totem | aura  | 1    |        |        |          |             |                                        |
      | Spark | spell | 1    |        |        |          |             | play (do heal, target owner, amount 1) |
    And it is North's turn 3

  @BOARD-R31
  Rule: Chance in effects

    Scenario Outline: <picks> random picks among <board>
      Given the cards:
        | name   | kind  | effects                                                |
        | Volley | spell | play (do destroy, target enemy-beings, random <picks>) |
      And North's hand is Volley
      And South's board is <board>
      When North plays "play Volley"
      Then South's afterlife has <taken> cards
      And South's board has <left> cards

      Examples:
        | picks | board              | taken | left |
        | 1     | Totem              | 0     | 1    |
        | 1     | Mouse, Hound, Ogre | 1     | 2    |
        | 2     | Mouse, Hound, Ogre | 2     | 1    |
        | 3     | Mouse, Hound, Ogre | 3     | 0    |
        | 4     | Mouse, Hound, Ogre | 3     | 0    |
        | 7     | 8 x Mouse          | 7     | 1    |

    Scenario: No being is picked twice in one pick
      Given the cards:
        | name   | kind  | effects                                                   |
        | Volley | spell | play (do damage, target enemy-beings, amount 1, random 8) |
      And North's hand is Volley
      And South's board is 5 x Wall
      When North plays "play Volley"
      Then South's board is 5 x Wall (damage 1)

    @BOARD-R30
    Scenario: Chance picks among what the filter has left
      Given the cards:
        | name   | kind  | effects                                                              |
        | Volley | spell | play (do destroy, target enemy-beings, filter [tag beast], random 1) |
      And North's hand is Volley
      And South's board is 3 x Wall, Hound, Hawk, 3 x Wall
      When North plays "play Volley"
      Then South's afterlife is either Hound or Hawk

    Scenario Outline: An effect that repeats <times> times picks afresh among four beings
      Given the cards:
        | name   | kind  | effects                                                                   |
        | Volley | spell | play (do damage, target enemy-beings, amount 1, random 1, repeat <times>) |
      And North's hand is Volley
      And South's board is 4 x Mouse
      When North plays "play Volley"
      Then South's board has <left> cards

      Examples:
        | times | left |
        | 3     | 1    |
        | 4     | 0    |
        | 5     | 0    |

    Scenario: An effect that repeats can pick the same being again
      Given the cards:
        | name   | kind  | effects                                                             |
        | Volley | spell | play (do damage, target enemy-beings, amount 1, random 1, repeat 3) |
      And North's hand is Volley
      And South's board is Wall
      When North plays "play Volley"
      Then South's board is Wall (damage 3)

    @BOARD-R29
    Scenario Outline: The roll "<count>" stays within its bounds
      Given the cards:
        | name | kind  | effects                                            |
        | Dice | spell | play (do damage, target opponent, count [<count>]) |
      And North's hand is 4 x Dice
      When North plays "play Dice" 4 times
      Then South's life is at least <least>
      And South's life is at most <most>

      Examples:
        | count          | least | most |
        | roll 2         | 22    | 26   |
        | roll 6         | 6     | 26   |
        | roll 2, plus 3 | 10    | 14   |
        | roll 6, max 1  | 26    | 26   |

    @BOARD-R39
    Scenario: Chance picks a card among those with a tag
      Given the cards:
        | name | kind  | effects                                      |
        | Lure | spell | play (do create, target owner, tagged beast) |
      And North's hand is Lure
      And South's hand is Hound, Hawk, Ogre, Wall, Mouse
      When North plays "play Lure"
      Then North's hand is either Hound or Hawk

    @BOARD-R38
    Scenario: The only card with a tag is the one summoned
      Given the cards:
        | name | kind  | effects                                     |
        | Lure | spell | play (do summon, target owner, tagged bird) |
      And North's hand is Lure
      And South's hand is Hound, Hawk, Ogre
      When North plays "play Lure"
      Then North's board is Hawk (token)

    @BOARD-R30 @BOARD-R39
    Scenario: A deck that an effect has looked through is shuffled
      Given the cards:
        | name         | kind  | health | effects                                              |
        | Seek         | spell |        | play (do fetch, target own-deck, filter [tag beast]) |
        | Pebble 1..24 |       | 1      |                                                      |
      And North's hand is Seek
      And North's deck is Hound, Pebble 1..24
      And South's deck is Pebble 1..24
      When North plays "play Seek"
      Then North's hand is Hound
      And North's deck is a shuffle of Pebble 1..24
      And South's deck is Pebble 1..24

    @BOARD-R30 @BOARD-R39
    Scenario: A deck is shuffled though the search has found nothing
      Given the cards:
        | name         | kind  | health | effects                                              |
        | Seek         | spell |        | play (do fetch, target own-deck, filter [tag beast]) |
        | Pebble 1..24 |       | 1      |                                                      |
      And North's hand is Seek
      And North's deck is Pebble 1..24
      And South's hand is Hound
      When North plays "play Seek"
      Then North's hand is empty
      And North's deck is a shuffle of Pebble 1..24

  @BOARD-R39 @BOARD-R26 @BOARD-R30
  Rule: Modes, players as targets, and cards taken from a pile

    Scenario Outline: A card with modes played <how>
      Given the cards:
        | name | kind  |
        | Fork | spell |
      And the effects:
        | card | mode | do     | target      | amount |
        | Fork | 1    | damage | enemy-being | 2      |
        | Fork | 2    | heal   | own-being   | 1      |
        | Fork | 3    | damage | opponent    | 4      |
        | Fork |      | damage | owner       | 1      |
      And North's hand is Fork
      And North's board is Ogre (damage 2)
      And South's board is Wall
      When North plays "play Fork <how>"
      Then North's board is <north>
      And South's board is <south>
      And South's life is <life>
      And North's life is 29

      Examples:
        | how                   | north           | south           | life |
        | for mode 1 on enemy 1 | Ogre (damage 2) | Wall (damage 2) | 30   |
        | for mode 2 on own 1   | Ogre (damage 1) | Wall            | 30   |
        | for mode 3            | Ogre (damage 2) | Wall            | 26   |

    Scenario Outline: A card with modes cannot be played as "<action>"
      Given the cards:
        | name | kind  |
        | Fork | spell |
      And the effects:
        | card | mode | do     | target      | amount |
        | Fork | 1    | damage | enemy-being | 2      |
        | Fork | 2    | heal   | own-being   | 1      |
        | Fork | 3    | damage | opponent    | 4      |
      And North's hand is Fork
      And South's board is Wall
      Then North can play "play Fork for mode 3"
      And North cannot play "<action>", by BOARD-R39 or BOARD-R26

      Examples:
        | action                          |
        | play Fork                       |
        | play Fork for mode 1            |
        | play Fork for mode 2            |
        | play Fork for mode 2 on enemy 1 |
        | play Fork for mode 3 on enemy 1 |
        | play Fork for mode 4            |

    Scenario Outline: A spell for a being or a player is aimed at <aim>
      Given the cards:
        | name | kind  | effects                                            |
        | Bolt | spell | play (do damage, target being-or-player, amount 3) |
      And North's hand is Bolt
      And South's board is Wall
      When North plays "play Bolt on <aim>"
      Then North's life is <north>
      And South's life is <south>
      And South's board is <board>

      Examples:
        | aim        | north | south | board           |
        | own hero   | 27    | 30    | Wall            |
        | enemy hero | 30    | 27    | Wall            |
        | enemy 1    | 30    | 30    | Wall (damage 3) |

    Scenario: A player is no target where the card does not say so
      Given the cards:
        | name | kind  | effects                                                                 |
        | Bolt | spell | play (do damage, target being, amount 3)                                |
        | Ray  | spell | play (do damage, target being-or-player, amount 3, filter [side enemy]) |
      And North's hand is Bolt, Ray
      And South's board is Wall
      Then North cannot play "play Bolt on enemy hero", by BOARD-R39 or BOARD-R26
      And North can play "play Ray on enemy hero"
      And North cannot play "play Ray on own hero", by BOARD-R39 or BOARD-R26 or BOARD-R30

    @BOARD-R31
    Scenario Outline: A discard from <target> with "<keys>"
      Given the cards:
        | name | kind  | effects                                    |
        | Rot  | spell | play (do discard, target <target>, <keys>) |
      And North's hand is Rot, Mouse, Ogre
      And North's deck is Wall, Hound, Ogre
      And South's hand is Hound, Spark, Ogre
      And South's deck is Scout, Mouse, Wall
      When North plays "play Rot"
      Then <pile> has <left> cards
      And <afterlife>
      And North must act
      And North can play "end turn"

      Examples:
        | target     | keys                  | pile         | left | afterlife                         |
        | own-hand   | filter [highest cost] | North's hand | 1    | North's afterlife is Ogre, Rot    |
        | enemy-hand | filter [kind spell]   | South's hand | 2    | South's afterlife is Spark        |
        | enemy-hand | filter [kind aura]    | South's hand | 3    | South's afterlife is empty        |
        | enemy-hand | random 2              | South's hand | 1    | South's afterlife has 2 cards     |
        | enemy-hand | random 4              | South's hand | 0    | South's afterlife has 3 cards     |
        | own-deck   | filter [limit 1]      | North's deck | 2    | North's afterlife is Wall, Rot    |
        | enemy-deck | filter [limit 2]      | South's deck | 1    | South's afterlife is Scout, Mouse |
        | enemy-deck | filter [limit 4]      | South's deck | 0    | South's afterlife has 3 cards     |

    Scenario: A card that an effect discards is not destroyed
      Given the cards:
        | name   | kind  | health | effects                                               |
        | Rot    | spell |        | play (do discard, target enemy-hand)                  |
        | Martyr |       | 1      | destroyed (do damage, target opponent, amount 1)      |
        | Widow  |       | 1      | ally-destroyed (do damage, target opponent, amount 2) |
      And North's hand is Rot
      And South's hand is Martyr
      And South's board is Widow
      When North plays "play Rot"
      Then South's afterlife is Martyr
      And North's life is 30

    @BOARD-R23
    Scenario: A search does not show the rest of the deck
      Given the cards:
        | name | kind  | effects                                              |
        | Seek | spell | play (do fetch, target own-deck, filter [tag beast]) |
      And North's hand is Seek
      And North's deck is Ogre, Hound
      When North plays "play Seek"
      Then North's hand is Hound
      And South does not see Ogre

    Scenario: A fetch takes from the Afterlife what its filter keeps
      Given the cards:
        | name | kind  | effects                                                   |
        | Seek | spell | play (do fetch, target own-afterlife, filter [tag beast]) |
      And North's hand is Seek
      And North's afterlife is Hound, Ogre, Hawk
      When North plays "play Seek"
      Then North's hand is Hound, Hawk
      And North's afterlife is Ogre, Seek

    @BOARD-R7:both-play
    Scenario Outline: A being is deployed from the <pile>, free and without being played
      Given the cards:
        | name   | kind  | cost | health |
        | Call   | spell |      |        |
        | Herald |       | 7    | 2      |
      And the effects:
        | card   | when   | do     | target     | filter      | amount |
        | Call   | play   | deploy | own-<pile> | name Herald |        |
        | Herald | play   | damage | opponent   |             | 5      |
        | Herald | summon | damage | opponent   |             | 1      |
      And the sharedboard is Call
      And North's <pile> is Ogre, Herald
      When North plays "play shared Call"
      Then North's board is Herald (fever)
      And North's <pile> has 0 of Herald
      And South's life is 29

      Examples:
        | pile      |
        | hand      |
        | deck      |
        | afterlife |

    @BOARD-R18
    Scenario: A deploy stops when the board is full
      Given the cards:
        | name | kind  | effects                           |
        | Call | spell | play (do deploy, target own-hand) |
      And North's hand is Call, 2 x Ogre
      And North's board is 7 x Mouse
      When North plays "play Call"
      Then North's board is 7 x Mouse, Ogre
      And North's hand is Ogre
