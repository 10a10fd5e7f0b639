Feature: Looking at a past moment
  A moment is an entry number, or s1 for the end of session 1.
  It shows what was known then, unless the GM asks for later corrections too.

  Background:
    Given a Talorian campaign
    # Entries 2 to 9.
    And the GM has typed:
      """
      new Bork --as-is Melee=4
      session start
      award Bork 50
      session end
      spend Bork Melee
      amend 4 --why typo -- award Bork 45
      rename Bork Borkus
      new Mina --as-is
      """

  Scenario Outline: A sheet, the party and a statement agree at any moment
    When the GM types `sheet Borkus <moment>`
    Then the result has ip.untagged = <ip>
    And the result has skills.Melee.level = <melee>
    When the GM types `party <moment>`
    Then the result has characters.0.ip.untagged = <ip>
    When the GM types `statement Borkus <moment>`
    Then the result has balance = <ip>
    When the GM types `why Borkus IP <moment>`
    Then the result has value = <ip>

    Examples:
      | moment                 | ip | melee |
      | --as-of 3              | 0  | 4     |
      | --as-of s1             | 50 | 4     |
      | --as-of s1 --corrected | 45 | 4     |
      | --as-of 6              | 10 | 5     |
      | --as-of 6 --corrected  | 5  | 5     |
      | --as-of 7              | 5  | 5     |

  Scenario: A character answers to the name that it had then
    When the GM types `sheet Bork --as-of s1`
    Then the result has name = Bork

  Scenario: A moment that never was is refused
    Then `sheet Borkus --as-of 99` is refused, naming "The latest is entry 9"
    And `statement Borkus --as-of s2` is refused, naming "no session 2"
    And `diff Borkus yesterday` is refused, naming "not a moment"
    And `sheet Mina --as-of s1` is refused, naming "entry 9"

  Scenario: What changed between two moments
    When the GM types `diff Borkus s1 6`
    Then the result has changes.# = 2
    And the result has changes.0.trait = Melee
    And the result has changes.0.before = 4
    And the result has changes.0.after = 5
    And the result has changes.1.after = 10

  Scenario: What changed since, with later corrections at both ends
    When the GM types `diff Borkus s1 --corrected`
    Then the result has changes.-1.before = 45
    And the result has changes.-1.after = 5

  Scenario: Nothing changed
    When the GM types `diff Borkus 4 s1`
    Then the GM is told "Nothing changed"
