Feature: Telepathy
  The user rolls TEL + INT + d20, and pays in CC whether it works or not.

  Background:
    Given a Tekeonia campaign
    And Ayla has Level 5, INT 7 and TEL 9
    And Rook has INT 5, TEL -4 and HP 40

  Scenario Outline: The three contests
    Given Pim has INT 5 and TEL <TEL>, with telepathy <kind>
    When Ayla uses telepathy on Pim, at a cost of 0 CC, <resist>, with these dice:
      | roll | defence roll | critical |
      | 10   | 10           | 50       |
    Then the total is 26
    And the defender's total is <defence>

    Examples:
      | kind     | TEL | resist               | defence |
      | telepath | 3   |                      | 18      |
      | somewhat | 3   | consciously resisted | 18      |
      | somewhat | -3  | consciously resisted | 12      |
      | somewhat | -3  |                      | 13      |
      | slight   | 3   |                      | 13      |
      | none     | -3  |                      | 13      |

  Scenario: Who can resist consciously
    Given Pim is a character, with telepathy slight
    When Ayla uses telepathy on Rook, at a cost of 0 CC, consciously resisted
    Then it is refused, naming "non-telepath"
    When Ayla uses telepathy on Pim, at a cost of 0 CC, consciously resisted
    Then it is refused, naming "only once taught"
    When Pim is taught Conscious resistance
    And Ayla uses telepathy on Pim, at a cost of 0 CC, consciously resisted, with these dice:
      | roll | defence roll | critical |
      | 10   | 10           | 50       |
    Then the defender's total is 14

  Scenario Outline: A tie fails, a win by 1 or 2 is half as strong, and a critical doubles
    When Ayla uses telepathy on Rook, at a cost of 10 CC, draining 9 CC, with these dice:
      | roll | defence roll | critical   |
      | 1    | <defence>    | <critical> |
    Then the strength is <strength>
    And Ayla has CC 80
    And Rook has CC <left>

    Examples:
      | defence | critical | strength | left |
      | 14      |          | 0        | 50   |
      | 13      |          | 0        | 50   |
      | 12      | 8        | 0.5      | 46   |
      | 11      | 8        | 0.5      | 46   |
      | 10      | 8        | 1        | 41   |
      | 10      | 7        | 2        | 32   |
      | 11      | 7        | 1        | 41   |

  Scenario Outline: At LVL 5 with INT 7, there is a 7% chance of 5 more damage
    When Ayla uses telepathy on Rook, at a cost of 0 CC, for damage of <amount>, with these dice:
      | roll | defence roll | critical   | damage        |
      | 1    | <defence>    | <critical> | <damage dice> |
    Then the damage is <damage>

    Examples:
      | amount | defence | critical | damage dice | damage |
      | margin | 11      | 8        |             | 2      |
      | margin | 11      | 7        |             | 7      |
      | 2d6    | 10      | 8        | 4, 5        | 9      |
      | 2d6    | 10      | 7        | 4, 5        | 14     |
      | 2d6    | 11      | 8        | 4, 5        | 4      |
      | 2d6    | 11      | 7        | 4, 5        | 9      |

  Scenario Outline: A cost that scales adds the user's TEL over the target's
    Given Pim has TEL <TEL>, with telepathy somewhat
    When Ayla uses telepathy on Pim, at a cost of 3 CC, scaled by TEL, with dice: roll 1, defence roll 20
    Then the cost is <cost>

    Examples:
      | TEL | cost |
      | -4  | 5    |
      | 0   | 12   |
      | 10  | 3    |

  Scenario: A skill brings its own cost, and must be known
    Given the GM defines Probe, as a telepathic skill, at a cost of 6 CC, scaled by TEL
    When Ayla uses telepathy on Rook, with the skill Probe
    Then it is refused, naming "does not know Probe"
    When Ayla learns Probe
    And Ayla uses telepathy on Rook, with the skill Probe, with dice: roll 1, defence roll 20
    Then the cost is 8

  Scenario: With no target, there is only the cost
    When Ayla uses telepathy, at a cost of 4 CC
    Then Ayla has CC 86
    When Ayla uses telepathy, at a cost of 4 CC, for damage of 1d6
    Then it is refused, naming "no target"

  Scenario: It needs a telepath and a cost
    When Rook uses telepathy on Ayla, at a cost of 1 CC
    Then it is refused, naming "non-telepath"
    When Ayla uses telepathy on Rook
    Then it is refused, naming "--cost"
