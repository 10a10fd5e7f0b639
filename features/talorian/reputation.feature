Feature: Reputation
  It starts at 0, and joins a social roll only when the GM invokes it.

  Background:
    Given a Talorian campaign
    And the GM has typed `new Ada --as-is Reputation=3 "Reputation (Vampires)=5" --adjectives fair,deadly`
    And the GM has typed `new Bea --as-is Reputation=-2`

  Scenario Outline: Invoking it
    EMP is 5, and so is the die.

    When the GM types `roll <who> Persuasion <invoked> --dice 5`
    Then the result has total = <total>

    Examples:
      | who | invoked                     | total |
      | Ada |                             | 10    |
      | Ada | --reputation                | 13    |
      | Ada | --infamy                    | 7     |
      | Ada | --society vampires          | 15    |
      | Ada | --society Vampires --infamy | 5     |
      | Bea | --reputation                | 8     |
      | Bea | --society Vampires          | 10    |

  Scenario: Both sides of an opposed roll can invoke it
    When the GM types `oppose Ada Intimidate Bea WILL --reputation --their-reputation --dice 5,5`
    Then the result has total = 13
    And the result has defender.total = 8

  Scenario: It cannot count both ways, or in a society that nobody knows
    Then `roll Ada Persuasion --reputation --infamy` is refused, naming "--reputation" and "--infamy"
    And `roll Ada Persuasion --society Mummies` is refused, naming "Reputation (Mummies)"

  Scenario: It has up to five adjectives
    Then Ada's sheet has adjectives = ["fair", "deadly"]
    And `adjust Ada Adjectives=a,b,c,d,e,f --why gossip` is refused, naming "to 5"

  Scenario Outline: The sheet says who has heard of the character
    When the GM types `adjust Bea Reputation=<level> --why deeds`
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
