Feature: Skills of the table's own
  The GM can add a skill under any talent, change one, or retire it.

  Background:
    Given a Talents campaign
    And Mira is built with Athletic 5 and Social 6

  Scenario Outline: Everyone has a new skill at its default
    When the GM defines Sailing, under the talent Athletic, <default>
    And the GM lists the skills of Mira
    Then the listed level of Sailing is <level>

    Examples:
      | default                 | level |
      |                         | 2     |
      | with a default of whole | 5     |
      | with a default of none  | none  |

  Scenario: It is raised and compared like any other
    Given the GM defines Sailing, under the talent Athletic
    And Tom is built with Sailing 6
    When the GM adjusts Mira: Sailing +1
    And the GM compares Tom with Mira in Sailing
    Then the difference is 3
    And the audit agrees with every entry

  Scenario: A skill moves to another talent
    When the GM redefines Dance, under the talent Social, with a default of whole
    Then Mira has Dance 6

  Scenario: A retired skill loses its default, and a level that was bought stays
    Given Tom is built with Dance 5
    When the GM retires the skill Dance
    Then Mira has Dance 0
    And Tom has Dance 5

  Scenario Outline: A name that is taken is refused
    When the GM defines <name>, under the talent Athletic
    Then it is refused, naming "already exists"

    Examples:
      | name     |
      | Archery  |
      | Sneaking |
      | Fitness  |

  Scenario: A definition cannot be voided while a sheet has the skill
    Given the GM defines Sailing, under the talent Athletic
    And Tom is built with Sailing 6
    When the GM voids entry 3
    Then it is refused, naming "Sailing"
