@SHARD-R22
Feature: Shardbound: rulings on looking at hidden cards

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

    Scenario: The top of a deck keeps its order when it is looked at
      Given the cards:
        | name | kind  | effects                       |
        | Peek | spell | look (target own-deck, top 2) |
      And North's hand is Peek
      And North's deck is Hound, Wall, Scout, Ogre
      When North plays "cast Peek"
      Then North's deck is Hound, Wall, Scout, Ogre
      And North sees Hound, Wall
      And North does not see Scout, Ogre
      And South does not see Hound, Wall

    @SHARD-R36 @SHARD-R38
    Scenario: Each pick goes on top of the one before
      Given the cards:
        | name | kind  | effects                                             |
        | Sort | spell | move (target own-deck, top 3, picks 3, to deck-top) |
      And North's hand is Sort
      And North's deck is Hound, Wall, Scout, Ogre
      When North plays "cast Sort"
      Then North can only play "choose Hound", "choose Wall", "choose Scout"
      And South does not see Hound, Wall, Scout
      When North plays "choose Wall"
      Then North can only play "choose Hound", "choose Scout"
      When North plays "choose Hound"
      And North plays "choose Scout"
      Then North's deck is Scout, Hound, Wall, Ogre
      And North sees Scout, Hound, Wall
      And South does not see Hound, Wall, Scout

    @SHARD-R36 @SHARD-R38 @SHARD-R19
    Scenario: The rest of the top cards are those that were not picked
      Given the cards:
        | name | kind  | effects                                                                                       |
        | Sift | spell | move (target own-deck, top 3, picks 1, to hand), move (target own-deck, rest, to deck-bottom) |
      And North's hand is Sift
      And North's deck is Hound, Wall, Scout, Ogre
      When North plays "cast Sift"
      And North plays "choose Wall"
      Then North's hand is Wall
      And North's deck is Ogre, Hound, Scout
      And South does not see Hound, Wall, Scout

    @SHARD-R19
    Scenario: A card of the opponent's deck that was seen is known once it is drawn
      Given the cards:
        | name | kind  | effects                         |
        | Peek | spell | look (target enemy-deck, top 1) |
      And North's hand is Peek
      And South's deck is Hound, Wall
      When North plays "cast Peek"
      Then South does not see Hound
      When North plays "end turn"
      Then North sees Hound
      And North does not see Wall

    @SHARD-R38
    Scenario: A shuffle leaves nothing known of a deck
      Given the cards:
        | name | kind  | effects                                |
        | Peek | spell | look (target own-deck, top 2)          |
        | Stir | spell | move (target own-deck, top 1, to deck) |
      And North's hand is Peek, Stir
      And North's deck is Hound, Wall, Scout
      When North plays "cast Peek"
      Then North sees Hound
      When North plays "cast Stir"
      Then North does not see Wall

    @SHARD-R12
    Scenario: A set card that is seen stays set
      Given the cards:
        | name | kind  | effects                       |
        | Spy  | spell | look (target enemy-creatures) |
      And North's hand is Spy
      And South's field is Wall (face-down)
      When North plays "cast Spy"
      Then South's field is Wall (face-down)
      And North sees Wall

    Scenario: What is shown, both Binders see
      Given the cards:
        | name  | kind  | effects                                                 |
        | Flare | spell | show (target own-deck, top 1), show (target enemy-hand) |
      And North's hand is Flare
      And North's deck is Hound, Wall
      And South's hand is Ogre
      When North plays "cast Flare"
      Then South sees Hound
      And South does not see Wall
      And North sees Hound, Ogre

    @SHARD-R36
    Scenario: One who picks from the opponent's hand sees all of it
      Given the cards:
        | name | kind  | effects                                            |
        | Rob  | spell | discard (target enemy-hand, picks 1, picker owner) |
      And North's hand is Rob
      And South's hand is Hound, Wall
      When North plays "cast Rob"
      Then North sees Hound, Wall
      When North plays "choose enemy "Hound""
      Then South's hand is Wall
      And North sees Wall
