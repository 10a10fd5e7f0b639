Feature: Making a Tekeonia character
  Six stats share 25 points. TEL comes from the species.

  Background:
    Given a Tekeonia campaign

  Scenario: All 25 points are spent, and TEL is free
    When Ayla is built with INT 5, CHA 3, ACC 5, SPD 4, STR 3, CON 5 and TEL 6
    Then the points unspent are 0
    And Ayla's level is 1
    And Ayla's telepathy is telepath

  Scenario: Points left over are shown
    When Ayla is built with INT 4, CHA 3, ACC 4, SPD 4, STR 3, CON 5 and TEL 6
    Then the GM is told "Left unspent: 2 of the 25 points"

  Scenario: The budget is kept, and every problem is named at once
    When Ayla is built with INT 6, CHA 3, ACC 5, SPD 4, STR 3, CON 5 and TEL 6
    Then it is refused, naming "26" and "25"
    When Ayla is built with INT 0, CHA 3, ACC 5, SPD 4, STR 3, TEL 6 and Level 3
    Then it is refused, naming "INT must be from 1", "a value for CON" and "Level is not part of the budget"
    When Ayla is built with INT 4, CHA 3, ACC 4, SPD 4, STR 3, CON 5, TEL 6 and Int 1
    Then it is refused, naming "INT is given twice"

  Scenario Outline: First HP is 3 × CON and first CC is 10 × |TEL|, with floors of 10 and 50
    When Ayla is built with INT 1, CHA 1, ACC 1, SPD 1, STR 2, CON <CON> and TEL <TEL>
    Then Ayla's maximum HP is <HP>
    And Ayla's maximum CC is <CC>
    And Ayla's Carry is <carry>

    Examples:
      | CON | TEL | HP | CC | carry |
      | 3   | 1   | 10 | 50 | 40    |
      | 4   | 5   | 12 | 50 | 48    |
      | 9   | -8  | 27 | 80 | 88    |

  Scenario: A species gives the kind of telepathy, the first TEL and stat minimums
    Given the GM describes the species Veyl with INT 4 and TEL 6
    When Ayla is built with INT 4, CHA 3, ACC 5, SPD 4, STR 3 and CON 5, of the species veyl
    Then Ayla's base TEL is 6
    And Ayla's species is Veyl
    When Bo is built with INT 3, CHA 3, ACC 5, SPD 4, STR 3 and CON 5, of the species Veyl
    Then it is refused, naming "Veyl needs INT 4, not 3"
    When Bo is built with INT 4, CHA 3, ACC 5, SPD 4, STR 3, CON 5 and TEL 9, of the species Veyl
    Then it is refused, naming "TEL 6"
    When Bo is a character, of the species Martian
    Then it is refused, naming "no species 'Martian'"
    When the GM voids entry 2
    Then it is refused, naming "entry 3"

  Scenario: A definition takes only what fits its kind, and a free name
    When the GM describes the species Veyl with TEL -2, with telepathy telepath
    Then it is refused, naming "above 0"
    When the GM describes the species Veyl with INT 4
    Then it is refused, naming "first TEL"
    When the GM defines Pilot, at a cost of 3 CC
    Then it is refused, naming "--kind telepathic"
    When the GM defines hide
    Then it is refused, naming "Hide already exists"
    When the GM defines HP
    Then it is refused, naming "HP already exists"

  Scenario Outline: The first TEL must fit the kind of telepath
    When Bo is built with INT 4, CHA 4, ACC 4, SPD 4, STR 4, CON 4 and TEL <TEL>, with telepathy <kind>
    Then it is refused, naming "<rule>"

    Examples:
      | kind     | TEL | rule              |
      | none     | 0   | below 0           |
      | slight   | 1   | starts with TEL 0 |
      | somewhat | -1  | starts with TEL 0 |
      | telepath | 0   | above 0           |

  Scenario: A veteran has no budget, and the HP of every level
    When Vet has Level 3, STR 12 and CON 6, starting with 400 IP
    Then the GM is told "INT 4, CHA 4, ACC 4, SPD 4 and TEL -1"
    # 18, then (12 + 2) / 3 and (12 + 3) / 3
    And Vet's maximum HP is 27
    And Vet's experience is 400

  Scenario: An NPC's HP can be given outright
    Given Rat is an NPC with HP 3
    Then Rat's maximum HP is 3
    And Rat's current HP is 3

  Scenario: Copies have the gear, and none of the wounds or experience
    Given Guard is an NPC with CON 5, each with the armour Vest of 2, each with the item Tonic for HP +4
    And Guard loses 30 HP
    And Guard is treated for a coma, risking CON, with dice: treatment 3, stat loss 2
    And the GM awards 50 IP to Guard
    When Trooper is a copy of Guard, in 2 copies
    Then Trooper 2's usual armour is 2
    And Trooper 2's current HP is 19
    And Trooper 2's base CON is 5
    And Trooper 2's experience is 0
    And Trooper 2 is an NPC

  Scenario: A new character's gear can only be gear
    When Guard is a character, with the gear "wound 5"
    Then it is refused, naming "--gear takes only"
    When Guard is a character, with the gear "armour Vest 2 --sp 4"
    Then it is refused, naming "--sp"
