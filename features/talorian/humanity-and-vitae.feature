Feature: Humanity and Vitae
  Humanity starts at 10 × EMP. In a supernatural campaign everyone has 10 Vitae.

  Background:
    Given a Talorian campaign
    And the GM has typed `rule set supernatural on`
    And the GM has typed `new Ada --as-is EMP=6 --ip 300`

  Scenario Outline: Each full 10 Humanity lost cost 1 EMP and 1 maximum Vitae
    When the GM types `humanity Ada <loss>`
    Then Ada's sheet has humanity = <Humanity>
    And Ada's sheet has effective.EMP = <EMP>
    And Ada's sheet has pools.vitae.max = <Vitae>
    When the GM types `roll Ada Seduction --dice 5`
    Then the GM is told "EMP <EMP> +"

    Examples:
      | loss           | Humanity | EMP | Vitae |
      | 9              | 51       | 6   | 10    |
      | 10             | 50       | 5   | 9     |
      | 2d6 --dice 6,5 | 49       | 5   | 9     |
      | 29             | 31       | 4   | 8     |
      | 75             | 0        | 0   | 4     |

  Scenario: Losses add up, and EMP returns with the Humanity
    When the GM types `humanity Ada 6`
    And the GM types `humanity Ada 6`
    Then the result has EMP = 5
    And `humanity Ada +3` is refused, naming "adjust"
    When the GM types `adjust Ada Humanity=+3 --why therapy`
    Then Ada's sheet has effective.EMP = 6

  Scenario: EMP is bought from its full rating, and brings 10 Humanity
    Given the GM has typed `humanity Ada 12`
    When the GM types `spend Ada EMP`
    Then the result has cost = 300
    And Ada's sheet has humanity = 58
    And Ada's sheet has effective.EMP = 6

  Scenario: Spent Vitae returns at a point a game minute
    When the GM types `vitae Ada 7`
    Then `vitae Ada 4` is refused, naming "4 Vitae" and "3 left"
    When the GM types `elapse 2min`
    Then Ada now has Vitae = 5
    When the GM types `elapse 1h`
    Then Ada now has Vitae = 10

  Scenario: It can be regained at once, up to the maximum
    Given the GM has typed `vitae Ada 3`
    When the GM types `vitae Ada 5 --regain`
    Then Ada now has Vitae = 10

  Scenario: A campaign with nothing supernatural has no Vitae
    Given the GM has typed `rule set supernatural off`
    Then `vitae Ada 1` is refused, naming "rule set supernatural on"
