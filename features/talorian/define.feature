Feature: The GM's own skills and powers
  The rules name no backgrounds, merits, flaws or individual powers. The GM defines them, and
  the cost tables price them by their kind.

  Background:
    Given a Talorian campaign
    And Ada has REF 7 and WILL 6, starting with 100 IP

  Scenario: A skill of one's own is bought and rolled like any other
    When the GM defines Sailing, on Reflexes, with multiplier 2
    And Ada buys sail up to 2
    Then the cost is 40
    When Ada rolls Sailing, with dice: roll 5
    Then the GM is told "REF 7 + Sailing 2 + d10 5 = 14"

  Scenario Outline: It can need a skill, a stat or willpower first
    Given the GM defines Sailing, on REF, needing <needs> <level>
    When Ada buys Sailing
    Then it is refused, naming "needs <needs> <level>" and "has <has>"
    When the GM adjusts Ada: <needs> <level>
    And Ada buys Sailing
    Then Ada has Sailing 1

    Examples:
      | needs     | level | has |
      | Swimming  | 2     | 0   |
      | REF       | 8     | 7   |
      | Willpower | 4     | 3   |

  Scenario: A subject can have a multiplier of its own, and keeps its family's fumbles
    When the GM defines Martial Arts (Aikido), on REF, with multiplier 3
    And Ada buys "martial arts: aikido"
    Then the cost is 30
    When Ada rolls Martial Arts (Aikido), with dice: roll 1, fumble 5
    Then the fumble table is combat

  Scenario: A power is rolled with the stat that it was given, or with one named at the table
    Given the GM defines Dominate as a discipline, on WILL
    And the GM defines Auspex as a discipline
    And the GM adjusts Ada: Dominate 2 and Auspex 3
    When Ada rolls Dominate, with dice: roll 5
    Then the total is 13
    When Ada rolls Auspex
    Then it is refused, naming "--stat"
    When Ada rolls Auspex, on INT, with dice: roll 5
    Then the total is 13

  Scenario Outline: A definition that cannot be priced, or whose name is taken, is refused
    When the GM defines <definition>
    Then it is refused, naming "<cause>"

    Examples:
      | definition                        | cause                 |
      | Sailing                           | --stat                |
      | Sailing, on MAG                   | supernatural          |
      | Sailing, on REF, with cost 2      | --cost does not apply |
      | Sailing, on REF, newly invented   | --invented does not   |
      | Lucky as a merit                  | --cost                |
      | Telepathy as a psychic gift       | --gift-factor         |
      | hand gun, on REF                  | Handgun already       |
      | Damage, on BODY                   | Damage already        |
      | IP (Law), on INT                  | IP (Law) already      |
      | IP, on INT                        | IP already            |
      | Sailing, on REF, needing Rowing 2 | Rowing                |
