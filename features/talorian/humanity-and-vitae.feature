Feature: Humanity and Vitae
  Humanity starts at 10 × EMP. In a supernatural campaign everyone has 10 Vitae.

  Background:
    Given a Talorian campaign
    And the house rule supernatural is on
    And Ada has EMP 6, starting with 300 IP

  Scenario Outline: Each full 10 Humanity lost cost 1 EMP and 1 maximum Vitae
    When Ada loses <loss>
    Then Ada's Humanity is <Humanity>
    And Ada's effective EMP is <EMP>
    And Ada's full Vitae is <Vitae>
    When Ada rolls Seduction, with dice: roll 5
    Then the GM is told "EMP <EMP> +"

    Examples:
      | loss                                       | Humanity | EMP | Vitae |
      | 9 Humanity                                 | 51       | 6   | 10    |
      | 10 Humanity                                | 50       | 5   | 9     |
      | 2d6 Humanity, with dice: Humanity loss 6 5 | 49       | 5   | 9     |
      | 29 Humanity                                | 31       | 4   | 8     |
      | 75 Humanity                                | 0        | 0   | 4     |

  Scenario: Losses add up, and EMP returns with the Humanity
    When Ada loses 6 Humanity
    And Ada loses 6 Humanity
    Then the EMP left is 5
    When Ada loses +3 Humanity
    Then it is refused, naming "adjust"
    When the GM adjusts Ada: Humanity +3
    Then Ada's effective EMP is 6

  Scenario: EMP is bought from its full rating, and brings 10 Humanity
    Given Ada loses 12 Humanity
    When Ada buys EMP
    Then the cost is 300
    And Ada's Humanity is 58
    And Ada's effective EMP is 6

  Scenario: Spent Vitae returns at a point a game minute
    When Ada spends 7 Vitae
    And Ada spends 4 Vitae
    Then it is refused, naming "4 Vitae" and "3 left"
    When the clock moves on by 2 minutes
    Then Ada has Vitae 5
    When the clock moves on by 1 hour
    Then Ada has Vitae 10

  Scenario: It can be regained at once, up to the maximum
    Given Ada spends 3 Vitae
    When Ada regains 5 Vitae
    Then Ada has Vitae 10

  Scenario: A campaign with nothing supernatural has no Vitae
    Given the house rule supernatural is off
    When Ada spends 1 Vitae
    Then it is refused, naming "rule set supernatural on"

  Scenario Outline: EMP that the GM takes away costs maximum Vitae, and EMP that is set does not
    When the GM adjusts Ada: EMP <change>
    Then Ada's full Vitae is <Vitae>

    Examples:
      | change | Vitae |
      | -2     | 8     |
      | 4      | 10    |
      | +1     | 10    |
