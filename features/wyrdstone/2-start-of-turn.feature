@written
Feature: Wyrdstone: the start of a turn

  Background:
    Given the cards:
      | name   | kind  | element | cost | attack | health |
      | Wall   |       | earth   | 2    | 0      | 20     |
      | Sprout | token |         |      | 0      | 4      |
    And North's health is 60
    And South's health is 60

  @WYRD-2.1
  Rule: Income

    Scenario: South gains 1 of each element
      Given it is North's turn 3
      And South's energy is fire 5, water 4, air 3, earth 2
      When North plays "pass"
      Then it is South's turn
      And South's energy is fire 6, water 5, air 4, earth 3, death 1

    @WYRD-R8:own-income
    Scenario: North gains it on each of their turns
      Given it is South's turn 4
      When South plays "pass"
      Then North's energy is fire 1, water 1, air 1, earth 1, death 1
      When North plays "pass"
      And South plays "pass"
      Then North's energy is fire 2, water 2, air 2, earth 2, death 2

    Scenario: The income can be spent at once
      Given it is North's turn 3
      And South's energy is earth 1
      And South's scrolls are Wall
      When North plays "pass"
      Then South can play "summon Wall in lane 1"

    Scenario Outline: The income of <next> follows "<action>" on turn <turn>
      Given it is <mage>'s turn <turn>
      And <mage>'s energy is earth 2
      And <mage>'s scrolls are Wall
      And <next>'s energy is fire 8, water 7, air 6, death 1
      And <next>'s lanes are <lanes>
      When <mage> plays "<action>"
      Then <next>'s energy is fire 9, water 8, air 7, earth 1, death 2

      Examples:
        | mage  | next  | turn | action                | lanes    |
        | South | North | 4    | pass                  | empty    |
        | North | South | 3    | summon Wall in lane 1 | empty    |
        | South | North | 20   | summon Wall in lane 1 | 3 x Wall |
        | North | South | 49   | pass                  | Wall     |
        | South | North | 60   | pass                  | empty    |

    Scenario Outline: A mage who has played "<action>" has their next income
      # They have had two if every turn serves both mages.
      Given it is North's turn 3
      And North's energy is earth 2
      And North's scrolls are Wall
      When North plays "<action>"
      And South plays "pass"
      Then North's fire energy is either 1 or 2
      And North's earth energy is at least <earth>

      Examples:
        | action                | earth |
        | pass                  | 3     |
        | summon Wall in lane 1 | 1     |

    Scenario: Poison does not stop the income
      Given it is North's turn 3
      And South's effects are poison (amount 1, turns 3)
      When North plays "pass"
      Then South's energy is fire 1, water 1, air 1, earth 1, death 1

    @WYRD-R8:own-income
    Scenario: The income is 1 in every turn
      Given it is North's turn 3
      When the player to act plays "pass" 14 times
      Then North's energy is fire 7, water 7, air 7, earth 7, death 7
      And South's energy is fire 7, water 7, air 7, earth 7, death 7

  @WYRD-2.2
  Rule: Temporary effects come second

    Scenario: Poison hurts a creature and a mage
      Given it is North's turn 3
      And South's health is 30
      And South's effects are poison (amount 3, turns 2)
      And South's lanes are Wall (effects [poison (amount 2, turns 3)])
      When North plays "pass"
      Then South's health is 27
      And South's effects are poison (amount 3, turns 1)
      And South's lanes are Wall (wounds 2, effects [poison (amount 2, turns 2)])

    Scenario: A creature answers the income before its poison kills it
      Given the cards:
        | name | attack | health |
        | Rod  | 0      | 3      |
      And the effects:
        | card | when        | watch | do     | target   | amount |
        | Rod  | energy-gain | fire  | damage | opponent | 2      |
      And it is North's turn 3
      And North's health is 30
      And South's lanes are Rod (effects [poison (amount 3, turns 2)])
      When North plays "pass"
      Then North's health is 28
      And South's lanes are empty

    @WYRD-R16:keeps-wounds
    Scenario: The income saves a poisoned Werewolf
      Given the sample cards "Werewolf, Wolf"
      And it is North's turn 3
      And South's energy is death 5
      And South's lanes are Werewolf (wounds 10, effects [poison (amount 2, turns 2)])
      When North plays "pass"
      Then South's lanes has 1 of Wolf

    Scenario: A mage who dies of poison has had the income
      Given it is North's turn 3
      And South's health is 2
      And South's effects are poison (amount 2, turns 2)
      When North plays "pass"
      Then North wins, by WYRD-8.1
      And South's energy is fire 1, water 1, air 1, earth 1, death 1

    Scenario Outline: Every poison of North's side hurts, after "<action>"
      Given it is South's turn 4
      And South's energy is earth 2
      And South's scrolls are Wall
      And North's health is 30
      And North's effects are poison (amount 4, turns 3)
      And North's lanes are Wall (effects [poison (amount 1, turns 3)]), Wall, Wall (effects [poison (amount 2, turns 3)])
      When South plays "<action>"
      Then North's health is 26
      And North's lanes are Wall (wounds 1, effects [poison (amount 1, turns 2)]), Wall, Wall (wounds 2, effects [poison (amount 2, turns 2)])

      Examples:
        | action                |
        | pass                  |
        | summon Wall in lane 1 |

    Scenario: A poison hurts in later turns too, and runs out
      Given it is North's turn 3
      And South's health is 30
      And South's effects are poison (amount 2, turns 3)
      When the player to act plays "pass" 10 times
      Then South's health is at most 26
      And South's health is at least 22
      And South's effects are empty

    @WYRD-R4:once-a-round
    Scenario Outline: A creature's <kind> runs out
      Given it is North's turn 3
      And North's lanes are Wall (effects [<effect>])
      And South's lanes are _, Sprout (effects [<effect>])
      When the player to act plays "pass" 10 times
      Then North's lanes are Wall
      And South's lanes are _, Sprout

      Examples:
        | kind | effect                    |
        | stun | stun (turns 2)            |
        | buff | buff (amount -1, turns 2) |

    Scenario Outline: A creature's <kind> runs out in rounds of spells
      Given the cards:
        | name  | kind  | attack | health | effects                                            |
        | Study | spell |        |        | _ (do energy, target owner, element air, amount 1) |
      And it is North's turn 3
      And North's scrolls are Study
      And South's scrolls are Study
      And North's lanes are Wall (effects [<effect>])
      When the player to act plays "cast Study" 10 times
      Then North's lanes are Wall

      Examples:
        | kind | effect                    |
        | stun | stun (turns 2)            |
        | buff | buff (amount -1, turns 2) |

    @WYRD-R4:once-a-round @WYRD-R8:own-update @WYRD-R12:stun-turns @WYRD-R12:buff-turns
    Scenario Outline: A <kind> of 3 turns is still there after one round
      Given it is North's turn 3
      And South's lanes are Wall (effects [<kind> (<before>)])
      When the player to act plays "pass" 2 times
      Then South's lanes are Wall (effects [<kind> (<after>)])

      Examples:
        | kind | before             | after              |
        | stun | turns 3            | turns 2            |
        | buff | amount -1, turns 3 | amount -1, turns 2 |

    Scenario: A poison that a spell gives hurts as the next turn starts
      Given the cards:
        | name   | kind  | effects                                           |
        | Blight | spell | _ (do poison, target opponent, amount 2, turns 3) |
      And it is North's turn 3
      And North's scrolls are Blight
      And South's health is 30
      When North plays "cast Blight"
      Then South's health is 28

    Scenario: A stunned creature's poison hurts it
      Given it is North's turn 3
      And South's lanes are Sprout (effects [stun (turns 3), poison (amount 4, turns 3)])
      When North plays "pass"
      Then South's lanes are empty

    @WYRD-R12:side-by-side
    Scenario: Two poisons on one mage both hurt
      Given it is North's turn 3
      And South's health is 30
      And South's effects are poison (amount 1, turns 2), poison (amount 2, turns 3)
      When North plays "pass"
      Then South's health is 27

  @WYRD-2.3
  Rule: Traits come third

    Background:
      Given the cards:
        | name   | attack | health |
        | Archer | 0      | 3      |
      And the effects:
        | card   | when       | do     | target   | amount |
        | Archer | turn-start | damage | opponent | 2      |

    Scenario: Every trait triggers
      Given it is North's turn 3
      And North's health is 30
      And South's lanes are Archer, _, Archer
      When North plays "pass"
      Then North's health is 26

    @WYRD-R13:after-poison
    Scenario: A creature that its poison kills uses no trait
      Given it is North's turn 3
      And North's health is 30
      And South's lanes are Archer (effects [poison (amount 3, turns 2)])
      When North plays "pass"
      Then South's lanes are empty
      And North's health is 30

    Scenario: A creature that survives its poison uses its trait
      Given it is North's turn 3
      And North's health is 30
      And South's lanes are Archer (effects [poison (amount 2, turns 2)])
      When North plays "pass"
      Then South's lanes are Archer (wounds 2, effects [poison (amount 2, turns 1)])
      And North's health is 28

    Scenario: A trait heals what the poison has just done
      Given the cards:
        | name  | attack | health |
        | Troll | 0      | 9      |
      And the effects:
        | card  | when       | do   | target | amount |
        | Troll | turn-start | heal | self   | 2      |
      And it is South's turn 4
      And North's lanes are Troll (effects [poison (amount 2, turns 2)])
      When South plays "pass"
      Then North's lanes are Troll (effects [poison (amount 2, turns 1)])

    @WYRD-R2:south-left @WYRD-R13:after-trigger @WYRD-R15:dead-no-trigger
    Scenario Outline: Traits go from left to right: <lanes>
      Given the cards:
        | name  | attack | health |
        | Brute | 0      | 9      |
      And the effects:
        | card  | when       | do      | target    |
        | Brute | turn-start | destroy | neighbors |
      And it is North's turn 3
      And North's health is 30
      And South's lanes are <lanes>
      When North plays "pass"
      Then North's health is <health>
      And South's lanes has 1 cards

      Examples:
        | lanes         | health |
        | Archer, Brute | 28     |
        | Brute, Archer | 30     |

    Scenario Outline: A trait heals what one to its left has done: <lanes>
      Given the cards:
        | name   | attack | health | keywords | effects                                                |
        | Cutter | 0      | 9      |          | turn-start (do damage, target own-creatures, amount 2) |
        | Mender | 0      | 9      |          | turn-start (do heal, target own-creatures, amount 2)   |
      And it is <other>'s turn 3
      And <mage>'s lanes are <lanes>
      When <other> plays "pass"
      Then <mage>'s lanes are <after>

      Examples:
        | mage  | other | lanes                | after                |
        | North | South | Cutter, Mender       | Cutter, Mender       |
        | North | South | Wall, Cutter, Mender | Wall, Cutter, Mender |

      @WYRD-R1:creature-capped
      Examples:
        | mage  | other | lanes             | after                                   |
        | North | South | Mender, _, Cutter | Mender (wounds 2), _, Cutter (wounds 2) |

      @WYRD-R2:south-left
      Examples:
        | mage  | other | lanes             | after             |
        | South | North | Cutter, _, Mender | Cutter, _, Mender |

      @WYRD-R2:six-lanes
      Examples:
        | mage  | other | lanes                                | after                                |
        | North | South | _, _, Cutter, Mender, Cutter, Mender | _, _, Cutter, Mender, Cutter, Mender |

    Scenario: The order goes by lane, and not by age
      Given the cards:
        | name   | attack | health | effects                                                |
        | Cutter | 0      | 9      | turn-start (do damage, target own-creatures, amount 2) |
        | Mender | 0      | 9      | turn-start (do heal, target own-creatures, amount 2)   |
      And it is North's turn 3
      And North's scrolls are Cutter
      And North's lanes are _, Mender
      When North plays "summon Cutter in lane 1"
      And South plays "pass"
      Then North's lanes are Cutter, Mender

    Scenario: A creature that strikes first has its trait in its lane's turn
      Given the cards:
        | name         | attack | health | keywords | effects                                                |
        | Cutter       | 0      | 9      |          | turn-start (do damage, target own-creatures, amount 2) |
        | Swift Mender | 0      | 9      | first    | turn-start (do heal, target own-creatures, amount 2)   |
      And it is South's turn 4
      And North's lanes are Cutter, Swift Mender
      When South plays "pass"
      Then North's lanes are Cutter, Swift Mender

    Scenario: A trait waits for the poison of a creature to its right
      Given the cards:
        | name   | attack | health | effects                                          |
        | Mender | 0      | 9      | turn-start (do heal, target neighbors, amount 2) |
      And it is South's turn 4
      And North's lanes are Mender, Wall (effects [poison (amount 2, turns 3)])
      When South plays "pass"
      Then North's lanes are Mender, Wall (effects [poison (amount 2, turns 2)])

    Scenario: A poison that a trait gives has missed this turn's update
      Given the cards:
        | name | attack | health | effects                                                 |
        | Toad | 0      | 9      | turn-start (do poison, target owner, amount 2, turns 3) |
      And it is North's turn 3
      And South's health is 30
      And South's lanes are Toad
      When North plays "pass"
      Then South's health is 30
      And South's effects are poison (amount 2, turns 3)

    Scenario: A trait can take the income away
      Given the cards:
        | name   | attack | health | effects                                                       |
        | Damper | 0      | 9      | turn-start (do energy, target owner, element fire, amount -1) |
      And it is North's turn 3
      And South's lanes are Damper
      When North plays "pass"
      Then South's fire energy is 0

    Scenario: A trait triggers again and again, from the turn after its summon
      Given it is North's turn 3
      And North's scrolls are Archer
      And South's health is 30
      When North plays "summon Archer in lane 1"
      And South plays "pass"
      Then South's health is either 28 or 26
      When the player to act plays "pass" 4 times
      Then South's health is either 24 or 18

    Scenario: A token has its trait
      Given the cards:
        | name | kind  | attack | health | effects                                           |
        | Gnat | token | 0      | 1      | turn-start (do damage, target opponent, amount 1) |
      And it is South's turn 4
      And South's health is 30
      And North's lanes are Gnat, Archer (wounds 2), Gnat
      When South plays "pass"
      Then South's health is 26

    @WYRD-R2:six-lanes
    Scenario: Six traits trigger
      Given it is North's turn 3
      And North's health is 30
      And South's lanes are 6 x Archer
      When North plays "pass"
      Then North's health is 18
