@BOARD-R5 @BOARD-R11 @BOARD-R16 @BOARD-R19 @BOARD-R20 @BOARD-R25 @BOARD-R26 @BOARD-R29 @BOARD-R30
Feature: Sharedboard: rulings on passive effects as the board changes

  Background:
    Given the cards:
      | name  | cost | attack | health | tags  |
      | Mouse | 0    | 1      | 1      |       |
      | Hound | 0    | 3      | 4      | beast |
      | Ogre  | 0    | 5      | 6      |       |
    And the cards:
      | name  | kind  | effects                                      |
      | Prick | spell | play (do damage, target being, amount 1)     |
      | Slay  | spell | play (do destroy, target being)              |
      | Hush  | spell | play (do silence, target being)              |
      | Arm   | spell | play (do grant, target being, keyword guard) |
      | Whet  | spell | play (do boost, target being, attack 3)      |
    And it is North's turn 3
    And North's deck is 3 x Mouse
    And South's deck is 3 x Mouse

  @BOARD-R32 @BOARD-R12 @BOARD-R38
  Rule: A passive effect follows what it reads

    Scenario Outline: A bonus for [<filter>] begins with "<action>"
      Given the cards:
        | name | health | effects                                                             |
        | Flag | 9      | passive (do boost, target own-beings, attack 10, filter [<filter>]) |
      And North's hand is Prick, Slay, Arm, Whet
      And North's board is Ogre, Hound, Flag
      When North plays "play <action>"
      And North plays "attack <place> directly"
      Then South's life is <life>

      Examples:
        | filter                 | action         | place | life |
        | is damaged             | Prick on own 2 | 2     | 17   |
        | keyword guard          | Arm on own 2   | 2     | 17   |
        | stat health, at most 3 | Prick on own 2 | 2     | 17   |
        | highest attack         | Whet on own 2  | 2     | 14   |
        | highest attack         | Slay on own 1  | 1     | 17   |
        | limit 1                | Slay on own 1  | 1     | 17   |

    Scenario Outline: A bonus for [<filter>] is lacking after "<action>"
      Given the cards:
        | name | health | effects                                                             |
        | Flag | 9      | passive (do boost, target own-beings, attack 10, filter [<filter>]) |
      And North's hand is Prick, Slay, Whet
      And North's board is Ogre, Hound, Flag
      When North plays "play <action>"
      And North plays "attack 1 directly"
      Then South's life is <life>

      Examples:
        | filter         | action         | life |
        | not damaged    | Prick on own 1 | 25   |
        | highest attack | Whet on own 2  | 25   |
        | tag beast      | Prick on own 1 | 25   |
        | beside Hound   | Slay on own 2  | 25   |
        | not neighbor   | Slay on own 2  | 25   |

    Scenario Outline: The being that closes up gains a bonus for <whom>
      Given the cards:
        | name | health | effects                               |
        | Flag | 9      | passive (do boost, attack 10, <whom>) |
      And North's hand is Slay
      And North's board is Ogre, Hound, Flag
      When North plays "play Slay on own 2"
      And North plays "attack 1 directly"
      Then South's life is 15

      Examples:
        | whom                                    |
        | target neighbors                        |
        | target own-beings, filter [is neighbor] |
        | target own-beings, filter [beside Flag] |

    Scenario Outline: A bonus with <keys> changes with "<action>"
      Given the cards:
        | name  | attack | health | effects                                           |
        | Brute | 1      | 9      | passive (do boost, target self, attack 1, <keys>) |
      And North's hand is Prick, Slay, Arm
      And North's board is Brute
      And South's board is Hound, Ogre
      When North plays "play <action>"
      And North plays "attack 1 directly"
      Then South's life is <life>

      Examples:
        | keys                                                                      | action           | life |
        | count [read wounds, of enemy-beings]                                      | Prick on enemy 1 | 28   |
        | if [read wounds, of enemy-beings]                                         | Prick on enemy 1 | 28   |
        | count [of enemy-beings, filter [is damaged]]                              | Prick on enemy 1 | 28   |
        | count [of enemy-beings, less [read wounds, of enemy-beings]]              | Prick on enemy 1 | 28   |
        | count [read health, of enemy-beings, less [read attack, of enemy-beings]] | Prick on enemy 1 | 28   |
        | count [of own-hand]                                                       | Prick on enemy 1 | 27   |
        | count [of enemy-beings]                                                   | Slay on enemy 1  | 28   |
        | if [of enemy-beings, at most 1]                                           | Slay on enemy 1  | 28   |

    Scenario: A bonus counts a keyword that another being gains
      Given the cards:
        | name  | attack | health | effects                                                                                  |
        | Brute | 1      | 9      | passive (do boost, target self, attack 1, count [of own-beings, filter [keyword guard]]) |
      And North's hand is Arm
      And North's board is Brute, Hound
      When North plays "play Arm on own 2"
      And North plays "attack 1 directly"
      Then South's life is 28

    Scenario: Health that comes with a wound keeps a being alive
      Given the cards:
        | name | health | effects                                                              |
        | Flag | 9      | passive (do boost, target own-beings, health 3, filter [is damaged]) |
      And North's hand is Prick
      And North's board is Mouse, Flag
      When North plays "play Prick on own 1"
      Then North's board is Mouse (damage 1), Flag

    Scenario: A keyword that comes with a wound holds at once
      Given the cards:
        | name | health | effects                                                                     |
        | Flag | 9      | passive (do grant, target enemy-beings, keyword guard, filter [is damaged]) |
      And North's hand is Prick
      And North's board is Hound, Flag
      And South's board is Ogre
      Then North can play "attack 1 directly"
      When North plays "play Prick on enemy 1"
      Then North cannot play "attack 1 directly", by BOARD-R12

    Scenario Outline: <what> ends when its giver meets <spell>
      Given the cards:
        | name | health | effects                               |
        | Flag | 9      | passive (target other-beings, <keys>) |
      And North's hand is <spell>
      And North's board is Hound, Flag
      When North plays "play <spell> on own 2"
      And North plays "attack 1 directly"
      Then South's life is 27

      Examples:
        | what      | keys                        | spell |
        | A bonus   | do boost, attack 10         | Hush  |
        | A bonus   | do boost, attack 10         | Slay  |
        | A setting | do set-attack, amount 10    | Slay  |
        | A keyword | do grant, keyword no-attack | Hush  |

    Scenario: An aura's health reaches the beings that are there already, and goes with it
      Given the cards:
        | name | kind  | effects                                         |
        | Ward | aura  | passive (do boost, target own-beings, health 1) |
        | Rend | spell | play (do return, target enemy-aura)             |
      And North's hand is Ward, Prick
      And South's hand is Rend
      And North's board is Mouse
      When North plays "play Ward"
      And North plays "play Prick on own 1"
      Then North's board is Mouse (damage 1), Ward
      When North plays "end turn"
      And South plays "play Rend on enemy 2"
      Then North's board is empty

  @BOARD-R32
  Rule: Several passive effects set one attack

    Background:
      Given the cards:
        | name | kind | effects                                              |
        | Dusk | aura | passive (do set-attack, target all-beings, amount 2) |
        | Noon | aura | passive (do set-attack, target all-beings, amount 7) |

    Scenario: The enemy's setting holds, in either player's turn
      Given North's board is Hound, Dusk
      And South's board is Ogre, Noon
      When North plays "attack 1 at 1"
      Then South's board is Noon
      And North's board is Hound (damage 2), Dusk

    Scenario Outline: Of one side's settings, that of the later place holds: <board>
      Given North's board is Hound, <board>
      When North plays "attack 1 directly"
      Then South's life is <life>

      Examples:
        | board      | life |
        | Dusk, Noon | 23   |
        | Noon, Dusk | 28   |

  @BOARD-R34 @BOARD-R32
  Rule: An attached passive effect

    Scenario: Its self is its holder, on either side
      Given the cards:
        | name  | kind  | effects                                                                              |
        | Curse | spell | play (do attach, target being), passive (do boost, target self, attack -4, attached) |
      And North's hand is Curse
      And North's board is Hound
      And South's board is Ogre
      When North plays "play Curse on enemy 1"
      And North plays "attack 1 at 1"
      Then North's board is Hound (damage 1)
