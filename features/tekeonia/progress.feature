Feature: Experience, levels and learning
  The GM declares level-ups. What a character may do with TEL depends on the kind of telepath.

  Background:
    Given a Tekeonia campaign
    And Ayla is built with INT 5, CHA 3, ACC 5, SPD 4, STR 3, CON 5 and TEL 6

  Scenario: Experience is recorded and triggers nothing
    When the GM awards 5000 IP to the party
    Then Ayla's experience is 5000
    And Ayla's level is 1
    When the GM adjusts Ayla: XP -5001
    Then it is refused, naming "5001" and "5000"

  Scenario: A level adds (2 × CON + LVL) / 3 to current and maximum HP, with the new CON
    Given Ayla loses 6 HP
    When Ayla gains a level with CON +2
    # (14 + 2) / 3
    Then Ayla's maximum HP is 20
    And Ayla's current HP is 14

  Scenario: HP grows from base CON, not from an item's
    Given Ayla gets the item Belt for CON +6
    When Ayla gains a level
    Then Ayla's maximum HP is 19

  Scenario: CC gains 10 for each point that TEL moves, even from its floor of 50
    Given Rook has TEL -1
    When Rook gains a level with TEL -2
    Then Rook's maximum CC is 70
    And Rook's current CC is 70

  Scenario: A level only raises a stat
    When Ayla gains a level with STR -1
    Then it is refused, naming "no gain"
    When Ayla gains a level with STR 1
    Then it is refused, naming "STR=+1"

  Scenario: Taking a level back takes its HP and CC too, and no level can be skipped
    Given Ayla gains a level with TEL +1
    And Ayla gains a level
    When the GM voids entry 3
    Then it is refused, naming "entry 4"
    When the GM voids entry 3, with all that depends on it
    Then Ayla's maximum HP is 15
    And Ayla's maximum CC is 60

  Scenario: A telepath's TEL only rises, and a non-telepath's only falls
    Given Rook has TEL -3
    When Ayla gains a level with TEL -1
    Then it is refused, naming "can only rise"
    When Rook gains a level with TEL +1
    Then it is refused, naming "can only fall"

  Scenario: TEL stays put while a non-telepath is unaware, unless the GM steps in
    Given Rook has TEL -3, unaware of telepathy
    When Rook gains a level with TEL -1
    Then it is refused, naming "unaware"
    When the GM adjusts Rook: TEL -1
    Then Rook's base TEL is -4
    And Rook's maximum CC is 60
    When the GM adjusts Rook: TEL 2
    Then it is refused, naming "below 0"

  Scenario Outline: The middle kinds choose a direction with their first move
    Given Pim is a character, with telepathy <kind>
    When Pim gains a level with TEL <first>
    Then Pim's maximum CC is 60
    When Pim gains a level with TEL <second>
    Then it is refused, naming "can only"

    Examples:
      | kind     | first | second |
      | slight   | +1    | -1     |
      | somewhat | -1    | +1     |

  Scenario Outline: What each kind may learn
    Given Pim is a character, with telepathy <kind>
    When Pim <how> <skill> at level <level>
    Then Pim has <skill> <level>

    Examples:
      | kind     | skill                | level | how       |
      | none     | Climb                | 4     | learns    |
      | slight   | Empathy              | 2     | is taught |
      | slight   | Conscious resistance | 1     | is taught |
      | somewhat | Neurological control | 2     | learns    |
      | somewhat | Conscious resistance | 1     | learns    |
      | somewhat | Telepathy            | 5     | is taught |
      | telepath | Nanokinesis          | 3     | learns    |

  Scenario Outline: What each kind may not learn
    Given Pim is a character, with telepathy <kind>
    When Pim <how> <skill> at level <level>
    Then it is refused, naming "<reason>"

    Examples:
      | kind     | skill                | level | how       | reason          |
      | none     | Empathy              | 1     | is taught | non-telepath    |
      | none     | Conscious resistance | 1     | is taught | non-telepath    |
      | slight   | Empathy              | 1     | learns    | only if taught  |
      | slight   | Telepathy            | 3     | is taught | level 2         |
      | somewhat | Empathy              | 3     | learns    | only if taught  |
      | somewhat | Nanokinesis          | 1     | is taught | only a telepath |

  Scenario: One who has turned away from telepathy learns only to resist it
    Given Pim has TEL -1, with telepathy somewhat
    When Pim is taught Empathy
    Then it is refused, naming "turned away"
    When Pim learns Conscious
    Then Pim has Conscious resistance 1

  Scenario: The GM's own telepathic skill is advanced, unless it is part of a simple one
    Given the GM defines Calm, as a telepathic skill, part of empathy
    And the GM defines Illusion, as a telepathic skill
    And Pim is a character, with telepathy slight
    When Pim is taught Calm
    Then Pim has Calm 1
    When Pim is taught Illusion
    Then it is refused, naming "cannot learn Illusion"

  Scenario: The limits hold at creation too
    When Rook is built with INT 4, CHA 4, ACC 4, SPD 4, STR 4, CON 4, TEL -2 and Empathy 1
    Then it is refused, naming "non-telepath"
