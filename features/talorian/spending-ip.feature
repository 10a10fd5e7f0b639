Feature: Spending IP
  A step costs its rate times the current level, and the first level costs as much as the second.

  Background:
    Given a Talorian campaign

  Scenario: The rule text's example: Joe picks up a gun
    Given Joe is a character, starting with 20 IP
    When Joe buys Handgun
    Then the cost is 10
    When Joe buys Handgun
    Then the cost is 10
    And Joe has Handgun 2

  Scenario: The rule text's example: Bork buys level 10 twice
    Given Bork has Melee 9, starting with 400 IP
    When Bork buys Melee up to 10+
    Then the GM is told "from 9 to 10+ for 90 + 100 = 190 IP"
    When Bork rolls Melee, with dice: roll 5
    Then the total is 20
    When Bork buys Melee up to 12
    Then the GM is told "from 10+ to 12 for 100 + 110 = 210 IP"

  Scenario Outline: The IP cost table
    Given Ada has <trait> <from>, starting with 1000 IP
    When Ada buys <trait>
    Then the cost is <cost>
    And Ada has <trait> <to>

    Examples: skills, of which every fifth level from 10 is bought twice
      | trait     | from | to  | cost |
      | Melee     | 4    | 5   | 40   |
      | Melee     | 5    | 6   | 50   |
      | Melee     | 14   | 15  | 140  |
      | Melee     | 15   | 15+ | 150  |
      | Melee     | 15+  | 16  | 150  |
      | Melee     | 20   | 20+ | 200  |
      | CyberTech | 4    | 5   | 80   |
      | CyberTech | 10   | 10+ | 200  |

    Examples: the other rows that need no definition
      | trait      | from | to | cost |
      | REF        | 7    | 8  | 350  |
      | REF        | 10   | 11 | 500  |
      | Willpower  | 3    | 4  | 120  |
      | Sanity     | 5    | 6  | 250  |
      | Rage       | 3    | 4  | 75   |
      | Golconda   | 0    | 1  | 50   |
      | Golconda   | 3    | 4  | 150  |
      | Quickening | 3    | 4  | 45   |
      | True Faith | 3    | 4  | 75   |

  Scenario Outline: The IP cost table, for what the GM defines
    Given the GM defines Gift as a <kind>
    And Ada has Gift <from>, starting with 1000 IP, <clan>
    When Ada buys Gift
    Then the cost is <cost>
    And Ada has Gift <to>

    Examples: by the current level
      | kind                             | clan                    | from | to | cost |
      | background                       |                         | 3    | 4  | 75   |
      | primary path                     | with Gift from the clan | 3    | 4  | 150  |
      | primary path                     |                         | 3    | 4  | 240  |
      | path, with gift factor 5         |                         | 3    | 4  | 90   |
      | path, with gift factor 2         |                         | 3    | 4  | 30   |
      | psychic gift, with gift factor 5 |                         | 3    | 4  | 120  |
      | psychic gift, with gift factor 1 |                         | 3    | 4  | 30   |
      | discipline                       | with Gift from the clan | 3    | 4  | 75   |
      | discipline                       |                         | 3    | 4  | 120  |
      | discipline                       |                         | 0    | 1  | 40   |
      | discipline, newly invented       |                         | 3    | 4  | 240  |
      | fairy magic                      |                         | 3    | 4  | 120  |
      | ka gift                          |                         | 3    | 4  | 90   |
      | true magic, with multiplier 4    |                         | 3    | 4  | 120  |

    Examples: by the level bought
      | kind              | clan | from | to | cost |
      | werecreature gift |      | 3    | 4  | 100  |
      | lillanite power   |      | 3    | 4  | 100  |

    Examples: once, or once to be rid of a flaw
      | kind                                | clan | from | to | cost |
      | merit, with cost 3                  |      | 0    | 1  | 75   |
      | flaw, with cost 2                   |      | 1    | 0  | 50   |
      | ritual, of level 4                  |      | 0    | 1  | 100  |
      | formulaic spell, of difficulty 15   |      | 0    | 1  | 30   |
      | ritualistic spell, of difficulty 15 |      | 0    | 1  | 45   |

  Scenario Outline: House rule: a super power point costs a share of those held, rounded up
    Given the house rule power_level is <power level>
    And Ada has Super Power Points 41, starting with 100 IP
    When Ada buys Super Power Points
    Then the cost is <cost>

    Examples:
      | power level | cost |
      | low         | 41   |
      | mid         | 21   |
      | high        | 11   |

  Scenario: Study IP pays first, then other tagged IP, then untagged IP
    Given Ada has Dance 2, starting with 50 IP
    And the GM awards 9 IP to Ada for Dance
    And Ada studies Dance for 4 days
    When Ada buys Dance
    Then the GM is told "20 IP (4 from study, 9 tagged, 7 untagged)"
    And Ada's untagged IP is 43
    And Ada's IP spent is 20

  Scenario: IP tagged to one skill buys no other, and no balance goes below zero
    Given Ada has Melee 4 and IP (Dance) 100, starting with 39 IP
    When Ada buys Melee
    Then it is refused, naming "costs 40 IP", "has 39" and "1 more"

  Scenario: Several steps are bought whole or not at all
    Given Ada has Melee 4, starting with 60 IP
    When Ada buys Melee up to 6
    Then it is refused, naming "costs 90 IP" and "has 60"
    And Ada has Melee 4

  Scenario: What IP cannot buy
    Given the GM defines Allies as a background
    And the GM defines Ambidextrous as a merit, with cost 1
    And the GM defines Lame as a flaw, with cost 3
    And Ada has Melee 4, Allies 10 and Ambidextrous 1, starting with 1000 IP
    And Ghost has Dead yes, starting with 1000 IP
    When Ada buys Reputation
    Then it is refused, naming "no price in IP" and "adjust"
    When Ada buys Allies
    Then it is refused, naming "Allies 10" and "highest"
    When Ada buys Ambidextrous
    Then it is refused, naming "already has Ambidextrous"
    When Ada buys Lame
    Then it is refused, naming "only buys off a flaw"
    When Ada buys Melee up to 4
    Then it is refused, naming "has Melee 4" and "no higher"
    When Ada buys Melee up to 7+
    Then it is refused, naming "10, 15, 20"
    When Ghost buys Melee
    Then it is refused, naming "Ghost is dead"

  Scenario: A player can see what is affordable and what is closest, at the price that is charged
    Given the GM defines Ambidextrous as a merit, with cost 1
    And Ada has Melee 4, Stealth 6, Dance 5 and IP (Melee) 10, starting with 30 IP
    When Ada asks what IP can buy
    Then the affordable traits are Ambidextrous and Melee
    And the second affordable trait's price is 40
    And the first closest trait is Dance
    And the first closest trait's shortfall is 20
    And the second closest trait is Stealth
    And the GM is told "any new skill"
    When Ada buys Melee
    Then the cost is 40

  Scenario: A player is offered nothing that would be refused
    Given Ada has Dance 2 and IP (Physics) 50
    And Ada studies Dance for 100 days
    And Ada buys Dance
    When Ada asks what IP can buy
    Then the affordable traits are none
    And the GM is told "nothing yet"
