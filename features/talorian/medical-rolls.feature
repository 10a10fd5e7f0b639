Feature: Medical rolls
  The medical era adds to every roll of First Aid, Medical Tech or a specialisation.

  Background:
    Given a Talorian campaign
    And the house rule medical_era is primitive
    And Doc has TECH 6, INT 6, First Aid 2, Medical Tech 3 and Medical Specialisation (Trauma) 4
    And Bork has Damage 14

  Scenario Outline: A primitive era takes 5 off
    When Doc rolls <skill>, with dice: roll 5
    Then the total is <total>

    Examples:
      | skill                           | total |
      | First Aid                       | 11    |
      | Medical Tech                    | 9     |
      | Medical Specialisation (Trauma) | 13    |
      | Diagnose Illness                | 14    |

  Scenario: Stabilising counts the era once
    When Doc gives First Aid to Bork, with dice: roll 5
    Then the total is 11
    And Bork is dying

  Scenario: A medic can name a specialisation, and add it
    When Doc gives First Aid to Bork, specialising in trauma, with dice: roll 5
    Then the total is 15
    And Bork is not dying

  Scenario: It must be one that the medic has
    When Doc gives First Aid to Bork, specialising in dentistry
    Then it is refused, naming "dentistry" and "Trauma"
