Feature: Spending IP
  A step costs its rate times the current level, and the first level costs as much as the second.

  Background:
    Given a Talorian campaign

  Scenario: The rule text's example: Joe picks up a gun
    Given the GM has typed `new Joe --as-is --ip 20`
    When the GM types `spend Joe Handgun`
    Then the result has cost = 10
    When the GM types `spend Joe Handgun`
    Then the result has cost = 10
    And Joe now has Handgun = 2

  Scenario: The rule text's example: Bork buys level 10 twice
    Given the GM has typed `new Bork --as-is Melee=9 --ip 400`
    When the GM types `spend Bork Melee --to 10+`
    Then the GM is told "from 9 to 10+ for 90 + 100 = 190 IP"
    When the GM types `roll Bork Melee --dice 5`
    Then the result has total = 20
    When the GM types `spend Bork Melee --to 12`
    Then the GM is told "from 10+ to 12 for 100 + 110 = 210 IP"

  Scenario Outline: The IP cost table
    Given the GM has typed `new Ada --as-is --ip 1000 "<trait>=<from>"`
    When the GM types `spend Ada "<trait>"`
    Then the result has cost = <cost>
    And Ada now has <trait> = <to>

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
    Given the GM has typed `define Gift --kind <kind>`
    And the GM has typed `new Ada --as-is --ip 1000 Gift=<from> <clan>`
    When the GM types `spend Ada Gift`
    Then the result has cost = <cost>
    And Ada now has Gift = <to>

    Examples: by the current level
      | kind                         | clan        | from | to | cost |
      | background                   |             | 3    | 4  | 75   |
      | primary-path                 | --clan Gift | 3    | 4  | 150  |
      | primary-path                 |             | 3    | 4  | 240  |
      | path --gift-factor 5         |             | 3    | 4  | 90   |
      | path --gift-factor 2         |             | 3    | 4  | 30   |
      | psychic-gift --gift-factor 5 |             | 3    | 4  | 120  |
      | psychic-gift --gift-factor 1 |             | 3    | 4  | 30   |
      | discipline                   | --clan Gift | 3    | 4  | 75   |
      | discipline                   |             | 3    | 4  | 120  |
      | discipline                   |             | 0    | 1  | 40   |
      | discipline --invented        |             | 3    | 4  | 240  |
      | fairy-magic                  |             | 3    | 4  | 120  |
      | ka-gift                      |             | 3    | 4  | 90   |
      | true-magic --multiplier 4    |             | 3    | 4  | 120  |

    Examples: by the level bought
      | kind              | clan | from | to | cost |
      | werecreature-gift |      | 3    | 4  | 100  |
      | lillanite-power   |      | 3    | 4  | 100  |

    Examples: once, or once to be rid of a flaw
      | kind                              | clan | from | to | cost |
      | merit --cost 3                    |      | 0    | 1  | 75   |
      | flaw --cost 2                     |      | 1    | 0  | 50   |
      | ritual --level 4                  |      | 0    | 1  | 100  |
      | formulaic-spell --difficulty 15   |      | 0    | 1  | 30   |
      | ritualistic-spell --difficulty 15 |      | 0    | 1  | 45   |

  Scenario Outline: House rule: a super power point costs a share of those held, rounded up
    Given the GM has typed `rule set power_level <power level>`
    And the GM has typed `new Ada --as-is --ip 100 "Super Power Points=41"`
    When the GM types `spend Ada "Super Power Points"`
    Then the result has cost = <cost>

    Examples:
      | power level | cost |
      | low         | 41   |
      | mid         | 21   |
      | high        | 11   |

  Scenario: Study IP pays first, then other tagged IP, then untagged IP
    Given the GM has typed:
      """
      new Ada --as-is Dance=2 --ip 50
      award Ada 9 --for Dance
      study Ada Dance --days 4
      """
    When the GM types `spend Ada Dance`
    Then the GM is told "20 IP (4 from study, 9 tagged, 7 untagged)"
    And Ada's sheet has ip.untagged = 43
    And Ada's sheet has ip.spent = 20

  Scenario: IP tagged to one skill buys no other, and no balance goes below zero
    Given the GM has typed `new Ada --as-is Melee=4 --ip 39 "IP (Dance)=100"`
    Then `spend Ada Melee` is refused, naming "costs 40 IP", "has 39" and "1 more"

  Scenario: Several steps are bought whole or not at all
    Given the GM has typed `new Ada --as-is Melee=4 --ip 60`
    Then `spend Ada Melee --to 6` is refused, naming "costs 90 IP" and "has 60"
    And Ada now has Melee = 4

  Scenario: What IP cannot buy
    Given the GM has typed:
      """
      define Allies --kind background
      define Ambidextrous --kind merit --cost 1
      define Lame --kind flaw --cost 3
      new Ada --as-is --ip 1000 Melee=4 Allies=10 Ambidextrous=1
      new Ghost --as-is --ip 1000 Dead=yes
      """
    Then `spend Ada Reputation` is refused, naming "no price in IP" and "adjust"
    And `spend Ada Allies` is refused, naming "Allies 10" and "highest"
    And `spend Ada Ambidextrous` is refused, naming "already has Ambidextrous"
    And `spend Ada Lame` is refused, naming "only buys off a flaw"
    And `spend Ada Melee --to 4` is refused, naming "has Melee 4" and "no higher"
    And `spend Ada Melee --to 7+` is refused, naming "10, 15, 20"
    And `spend Ghost Melee` is refused, naming "Ghost is dead"

  Scenario: `options` lists what is affordable and what is closest, at the price that is charged
    Given the GM has typed:
      """
      define Ambidextrous --kind merit --cost 1
      new Ada --as-is Melee=4 Stealth=6 Dance=5 --ip 30 "IP (Melee)=10"
      """
    When the GM types `options Ada`
    Then the result has affordable.# = 2
    And the result has affordable.0.trait = Ambidextrous
    And the result has affordable.1.trait = Melee
    And the result has affordable.1.price = 40
    And the result has closest.0.trait = Dance
    And the result has closest.0.short = 20
    And the result has closest.1.trait = Stealth
    And the GM is told "any new skill"
    When the GM types `spend Ada Melee`
    Then the result has cost = 40

  Scenario: `options` offers nothing that `spend` would refuse
    Given the GM has typed:
      """
      new Ada --as-is Dance=2 "IP (Physics)=50"
      study Ada Dance --days 100
      spend Ada Dance
      """
    When the GM types `options Ada`
    Then the result has affordable = []
    And the GM is told "nothing yet"
