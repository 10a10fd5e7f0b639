Feature: Making a Tekeonia character
  Six stats share 25 points. TEL comes from the species.

  Background:
    Given a Tekeonia campaign

  Scenario: All 25 points are spent, and TEL is free
    When the GM types `new Ayla INT=5 CHA=3 ACC=5 SPD=4 STR=3 CON=5 TEL=6`
    Then the result has budget.unspent = 0
    And Ayla's sheet has level = 1
    And Ayla's sheet has telepathy = telepath

  Scenario: Points left over are shown
    When the GM types `new Ayla INT=4 CHA=3 ACC=4 SPD=4 STR=3 CON=5 TEL=6`
    Then the GM is told "Left unspent: 2 of the 25 points"

  Scenario: The budget is kept, and every problem is named at once
    Then `new Ayla INT=6 CHA=3 ACC=5 SPD=4 STR=3 CON=5 TEL=6` is refused, naming "26" and "25"
    And `new Ayla INT=0 CHA=3 ACC=5 SPD=4 STR=3 TEL=6 Level=3` is refused, naming "INT must be from 1", "a value for CON" and "Level is not part of the budget"
    And `new Ayla INT=4 CHA=3 ACC=4 SPD=4 STR=3 CON=5 TEL=6 Int=1` is refused, naming "INT is given twice"

  Scenario Outline: First HP is 3 × CON and first CC is 10 × |TEL|, with floors of 10 and 50
    When the GM types `new Ayla INT=1 CHA=1 ACC=1 SPD=1 STR=2 CON=<CON> TEL=<TEL>`
    Then Ayla's sheet has hp.max = <HP>
    And Ayla's sheet has cc.max = <CC>
    And Ayla's sheet has derived.carry = <carry>

    Examples:
      | CON | TEL | HP | CC | carry |
      | 3   | 1   | 10 | 50 | 40    |
      | 4   | 5   | 12 | 50 | 48    |
      | 9   | -8  | 27 | 80 | 88    |

  Scenario: A species gives the kind of telepathy, the first TEL and stat minimums
    Given the GM has typed `define Veyl --kind species INT=4 TEL=6`
    When the GM types `new Ayla --species veyl INT=4 CHA=3 ACC=5 SPD=4 STR=3 CON=5`
    Then Ayla's sheet has stats.TEL = 6
    And Ayla's sheet has species = Veyl
    And `new Bo --species Veyl INT=3 CHA=3 ACC=5 SPD=4 STR=3 CON=5` is refused, naming "Veyl needs INT 4, not 3"
    And `new Bo --species Veyl INT=4 CHA=3 ACC=5 SPD=4 STR=3 CON=5 TEL=9` is refused, naming "TEL 6"
    And `new Bo --species Martian --as-is` is refused, naming "no species 'Martian'"
    And `void 2 --why oops` is refused, naming "entry 3"

  Scenario: A definition takes only what fits its kind, and a free name
    Then `define Veyl --kind species TEL=-2 --telepathy telepath` is refused, naming "above 0"
    And `define Veyl --kind species INT=4` is refused, naming "first TEL"
    And `define Pilot --cost 3` is refused, naming "--kind telepathic"
    And `define hide` is refused, naming "Hide already exists"
    And `define HP` is refused, naming "HP already exists"

  Scenario Outline: The first TEL must fit the kind of telepath
    Then `new Bo INT=4 CHA=4 ACC=4 SPD=4 STR=4 CON=4 TEL=<TEL> --telepathy <kind>` is refused, naming "<rule>"

    Examples:
      | kind     | TEL | rule              |
      | none     | 0   | below 0           |
      | slight   | 1   | starts with TEL 0 |
      | somewhat | -1  | starts with TEL 0 |
      | telepath | 0   | above 0           |

  Scenario: A veteran has no budget, and the HP of every level
    When the GM types `new Vet --as-is Level=3 STR=12 CON=6 --ip 400`
    Then the GM is told "INT 4, CHA 4, ACC 4, SPD 4 and TEL -1"
    # 18, then (12 + 2) / 3 and (12 + 3) / 3
    And Vet's sheet has hp.max = 27
    And Vet's sheet has ip.balance = 400

  Scenario: An NPC's HP can be given outright
    When the GM types `new Rat --as-is --npc HP=3`
    Then Rat's sheet has hp.max = 3
    And Rat's sheet has hp.current = 3

  Scenario: Copies have the gear, and none of the wounds or experience
    Given the GM has typed:
      """
      new Guard --as-is --npc CON=5 --gear "armour Vest 2" --gear "item Tonic HP=+4"
      wound Guard 30
      treat Guard --stat CON --dice 3,2
      award Guard 50
      """
    When the GM types `new Trooper --like Guard --count 2`
    Then Trooper 2's sheet has armour.usual = 2
    And Trooper 2's sheet has hp.current = 19
    And Trooper 2's sheet has stats.CON = 5
    And Trooper 2's sheet has ip.balance = 0
    And Trooper 2's sheet has npc = yes

  Scenario: Only gear can be given with --gear
    Then `new Guard --as-is --gear "wound 5"` is refused, naming "--gear takes only"
    And `new Guard --as-is --gear "armour Vest 2 --sp 4"` is refused, naming "--sp"
