Feature: Willpower on a resistance roll
  A point of willpower gives +10 to resist, and +5 on any other roll.

  Background:
    Given a Talorian campaign
    And Cop has WILL 5
    And Suspect has WILL 6, BODY 6 and REF 6

  Scenario Outline: A defender's bare WILL or BODY resists
    When Cop pits Interrogation against Suspect's <trait>, the defender spending willpower, with dice: Cop's roll 5, Suspect's roll 5
    Then the defender's total is <total>

    Examples:
      | trait      | total |
      | WILL       | 21    |
      | BODY       | 21    |
      | Endurance  | 21    |
      | REF        | 16    |
      | Intimidate | 16    |

  Scenario: A bare WILL that is not defending gets +5
    When Suspect rolls WILL, spending willpower, with dice: roll 5
    Then the total is 16

  Scenario: The GM can mark any roll as resistance
    When Suspect rolls WILL, spending willpower, to resist, with dice: roll 5
    Then the total is 21
    When Cop pits Interrogation against Suspect's REF, the defender spending willpower, the defender resisting, with dice: Cop's roll 5, Suspect's roll 5
    Then the defender's total is 21
