Feature: Skills as people spell them
  A skill can be typed as the rule text or a character sheet prints it.

  Background:
    Given a Talorian campaign

  Scenario: The rule text's own spellings
    Then these spellings name these skills:
      | spelling                    | skill                              |
      | Vampiric Lore               | Lore (Vampire)                     |
      | Werecreature Lore           | Lore (Werecreature)                |
      | FBI Lore                    | Lore (FBI)                         |
      | Gyro and Rotorcraft (3)     | Piloting (Gyro and Rotorcraft)     |
      | Vector Thrust Areodines (3) | Piloting (Vector Thrust Areodines) |
      | DarkGate Travel             | Space Flight (DarkGate Travel)     |
      | Medical Tech (3)            | Medical Tech                       |

  Scenario: Character sheets' spellings
    Then these spellings name these skills:
      | spelling              | skill                          |
      | Pilot: Gyro           | Piloting (Gyro and Rotorcraft) |
      | Pilot (Fixed Wing)    | Piloting (Fixed Wing)          |
      | Expert - Art          | Expert (Art)                   |
      | Language: French      | Know Language (French)         |
      | Dodge/Escape          | Dodge & Escape                 |
      | Education & Gen. Know | Education & General Knowledge  |
