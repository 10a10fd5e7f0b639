Feature: HP, healing and comas

  Background:
    Given a Tekeonia campaign
    And Ayla has SPD 13, CHA 3, CON 5 and TEL 6

  Scenario Outline: The five states
    When Ayla loses <damage> HP
    Then Ayla's current HP is <HP>
    And Ayla's state is <state>

    Examples:
      | damage | HP  | state       |
      | 14     | 1   | conscious   |
      | 15     | 0   | unconscious |
      | 24     | -9  | unconscious |
      | 25     | -10 | coma        |
      | 35     | -20 | coma        |
      | 36     | -21 | lost        |
      | 45     | -30 | lost        |
      | 46     | -31 | dead        |

  Scenario: The unconscious cannot act until they are healed
    Given Ayla loses 20 HP
    When Ayla rolls INT
    Then it is refused, naming "-5 HP" and "heal"
    When Ayla regains 2d6 HP, with dice: recovery 4 3
    Then the GM is told "Ayla has 2/15 HP: conscious"

  Scenario: Healing stops at the maximum, and outlives the wound that it healed
    Given Ayla loses 4 HP
    When Ayla regains 10 HP
    Then Ayla has HP 15
    When the GM voids entry 3
    Then Ayla has HP 15

  Scenario: An amount must be above zero
    When Ayla loses -3 HP
    Then it is refused, naming "above 0"
    When Ayla regains 0 HP
    Then it is refused, naming "above 0"

  Scenario Outline: Treating a coma
    Given Ayla loses 30 HP
    When Ayla is treated for a coma, risking SPD, with dice: treatment <treatment>, stat loss <stat loss>
    Then the GM is told "<damage> lasting damage"
    And Ayla has HP 1 and SPD <SPD>

    Examples:
      | treatment | stat loss | damage   | SPD |
      | 4         |           | no       | 13  |
      | 3         | 4         | minor    | 9   |
      | 2         | 8         | moderate | 5   |
      | 1         | 12        | major    | 1   |

  Scenario: Each grade of damage has its own die
    Given Ayla loses 30 HP
    When Ayla is treated for a coma, risking SPD, with dice: treatment 3, stat loss 5
    Then it is refused, naming "d4"
    When Ayla is treated for a coma, risking SPD, with dice: treatment 2, stat loss 9
    Then it is refused, naming "d8"
    When Ayla is treated for a coma, risking SPD, with dice: treatment 1, stat loss 13
    Then it is refused, naming "d12"

  Scenario: A stat falls no lower than 1, and cybernetics give back just what was lost
    Given Ayla loses 30 HP
    When Ayla is treated for a coma, risking CHA, with dice: treatment 1, stat loss 9
    Then Ayla has CHA 1
    When Ayla is fitted with cybernetics
    Then Ayla has CHA 3
    When Ayla is fitted with cybernetics
    Then it is refused, naming "lost no stat points"

  Scenario: Only a coma is treated, and only treatment ends one
    When Ayla is treated for a coma, risking SPD
    Then it is refused, naming "not in a coma"
    When Ayla loses 30 HP
    And Ayla is healed in full
    Then it is refused, naming "treat"
    When Ayla is treated for a coma
    Then it is refused, naming "--stat"
    When Ayla loses 10 HP
    And Ayla is treated for a coma, risking SPD
    Then it is refused, naming "lost at -25 HP"
    When Ayla loses 10 HP
    And Ayla regains 5 HP
    Then it is refused, naming "dead"

  Scenario: The GM can set HP below zero, and bring back the dead
    A signed value moves a trait, unless = stands before it.

    When the GM adjusts Ayla: HP =-35
    Then Ayla's state is dead
    When the GM adjusts Ayla: HP 5
    Then Ayla's state is conscious
    When the GM adjusts Ayla: HP 16
    Then it is refused, naming "15"

  Scenario: Players hear of fiat over their own HP, without the amount, and of none over an NPC's
    Given Guard is an NPC
    When the GM adjusts Guard: HP -1, because of a quiet fudge
    And the GM adjusts Ayla: HP =-35, because of the airlock
    Then the players' page has "The GM adjusts Ayla", "the airlock" and "Ayla is dead"
    And the players' page has no trace of "adjusts Guard", "a quiet fudge" and "HP to -35"
