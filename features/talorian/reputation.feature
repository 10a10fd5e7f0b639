Feature: Reputation
  It starts at 0, and joins a social roll only when the GM invokes it.

  Background:
    Given a Talorian campaign
    And Ada has Reputation 3 and Reputation (Vampires) 5, known as fair and deadly
    And Bea has Reputation -2

  Scenario Outline: Invoking it
    EMP is 5, and so is the die.

    When <who> rolls Persuasion, <invoked>, with dice: roll 5
    Then the total is <total>

    Examples:
      | who | invoked                             | total |
      | Ada |                                     | 10    |
      | Ada | invoking reputation                 | 13    |
      | Ada | invoking infamy                     | 7     |
      | Ada | among the vampires                  | 15    |
      | Ada | among the Vampires, invoking infamy | 5     |
      | Bea | invoking reputation                 | 8     |
      | Bea | among the Vampires                  | 10    |

  Scenario: Both sides of an opposed roll can invoke it
    When Ada pits Intimidate against Bea's WILL, invoking reputation, the defender invoking reputation, with these dice:
      | Ada's roll | Bea's roll |
      | 5          | 5          |
    Then the total is 13
    And the defender's total is 8

  Scenario: It cannot count both ways, or in a society that nobody knows
    When Ada rolls Persuasion, invoking reputation, invoking infamy
    Then it is refused, naming "--reputation" and "--infamy"
    When Ada rolls Persuasion, among the Mummies
    Then it is refused, naming "Reputation (Mummies)"

  Scenario: It has up to five adjectives
    Then Ada's adjectives are fair and deadly
    When the GM adjusts Ada: Adjectives "a, b, c, d, e, f"
    Then it is refused, naming "to 5"

  Scenario Outline: The sheet says who has heard of the character
    When the GM adjusts Bea: Reputation <level>
    Then Bea's sheet shows "<renown>"

    Examples:
      | level | renown                    |
      | 1     | those who were there      |
      | 2     | the witnesses' friends    |
      | 3     | all friends               |
      | 4     | every acquaintance        |
      | 5     | in the city               |
      | 6     | across the region         |
      | 7     | by name beyond the region |
      | 8     | by sight beyond           |
      | 9     | in the news once or twice |
      | 10    | often in the news         |
      | 11    | always in the news        |
      | 12    | nearly everyone           |
