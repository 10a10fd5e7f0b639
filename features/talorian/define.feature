Feature: The GM's own skills and powers
  The rules name no backgrounds, merits, flaws or individual powers. The GM defines them, and
  the cost tables price them by their kind.

  Background:
    Given a Talorian campaign
    And the GM has typed `new Ada --as-is REF=7 WILL=6 --ip 100`

  Scenario: A skill of one's own is bought and rolled like any other
    When the GM types `define Sailing --stat Reflexes --multiplier 2`
    And the GM types `spend Ada sail --to 2`
    Then the result has cost = 40
    When the GM types `roll Ada Sailing --dice 5`
    Then the GM is told "REF 7 + Sailing 2 + d10 5 = 14"

  Scenario Outline: It can need a skill, a stat or willpower first
    Given the GM has typed `define Sailing --stat REF --requires <needs>=<level>`
    Then `spend Ada Sailing` is refused, naming "needs <needs> <level>" and "has <has>"
    When the GM types `adjust Ada <needs>=<level> --why practice`
    And the GM types `spend Ada Sailing`
    Then Ada now has Sailing = 1

    Examples:
      | needs     | level | has |
      | Swimming  | 2     | 0   |
      | REF       | 8     | 7   |
      | Willpower | 4     | 3   |

  Scenario: A subject can have a multiplier of its own, and keeps its family's fumbles
    When the GM types `define "Martial Arts (Aikido)" --stat REF --multiplier 3`
    And the GM types `spend Ada "martial arts: aikido"`
    Then the result has cost = 30
    When the GM types `roll Ada "Martial Arts (Aikido)" --dice 1,5`
    Then the result has fumble.table = combat

  Scenario: A power is rolled with the stat that it was given, or with one named at the table
    Given the GM has typed:
      """
      define Dominate --kind discipline --stat WILL
      define Auspex --kind discipline
      adjust Ada Dominate=2 Auspex=3 --why embraced
      """
    When the GM types `roll Ada Dominate --dice 5`
    Then the result has total = 13
    And `roll Ada Auspex` is refused, naming "--stat"
    When the GM types `roll Ada Auspex --stat INT --dice 5`
    Then the result has total = 13

  Scenario Outline: A definition that cannot be priced, or whose name is taken, is refused
    Then `define <definition>` is refused, naming "<cause>"

    Examples:
      | definition                             | cause                 |
      | Sailing                                | --stat                |
      | Sailing --stat MAG                     | supernatural          |
      | Sailing --stat REF --cost 2            | --cost does not apply |
      | Sailing --stat REF --invented          | --invented does not   |
      | Lucky --kind merit                     | --cost                |
      | Telepathy --kind psychic-gift          | --gift-factor         |
      | "hand gun" --stat REF                  | Handgun already       |
      | Damage --stat BODY                     | Damage already        |
      | "IP (Law)" --stat INT                  | IP (Law) already      |
      | IP --stat INT                          | IP already            |
      | Sailing --stat REF --requires Rowing=2 | Rowing                |
