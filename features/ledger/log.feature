Feature: The log
  It lists entries in the order of recording. Filters can be combined.

  Background:
    Given a Talorian campaign
    And the GM has typed:
      """
      new Bork --as-is
      new Mina --as-is
      session start
      award Bork 5 --why "held the Gangway"
      roll Mina Stealth --dice 5
      session end
      award Bork,Mina 10
      """

  Scenario Outline: Filters
    When the GM types `log <filters>`
    Then the result has entries.# = <entries>
    And the result has entries.0.entry = <first>

    Examples:
      | filters                       | entries | first |
      |                               | 8       | 1     |
      | --character mina              | 3       | 3     |
      | --session 1                   | 5       | 4     |
      | --kind award                  | 2       | 5     |
      | --text gangway                | 1       | 5     |
      | --text stealth                | 1       | 6     |
      | --kind award --character Mina | 1       | 8     |
      | --session 1 --character Bork  | 2       | 5     |
      | --limit 2                     | 2       | 7     |

  Scenario: A filter that names nothing is refused
    Then `log --session 2` is refused, naming "no session 2" and "latest is 1"
    And `log --kind awrad` is refused, naming "award"
    And `log --character Brok` is refused, naming "Bork"

  Scenario: A voided entry stays in the log, and is marked
    Given the GM has typed `void 5 --why "wrong character"`
    When the GM types `log --character Bork`
    Then the GM is told "[VOIDED] Bork gains 5 IP"
    And the GM is told "wrong character"
