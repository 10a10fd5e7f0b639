Feature: Running a script
  A script is commands as they would be typed, one a line. Each is its own entry, and they are
  recorded all together or not at all.

  Background:
    Given a Talorian campaign
    And a file "evening.txt" that reads:
      """
      # The docks
      new Bork --as-is Melee=2

      campaign award Bork 25 --why "held the gangway"  # and how
      spend Bork Melee
      """

  Scenario: Each line is an entry, and comments and empty lines are not
    When the GM types `run evening.txt`
    Then the result has commands = 3
    And the result has entry = 4
    And Bork now has Melee = 3

  Scenario: One refused line stops them all
    Given the file "evening.txt" gains the line "spend Bork Melee"
    Then `run evening.txt` is refused, naming "line 6" and "costs 30 IP"

  Scenario: A dry run tries the whole script and records nothing
    When the GM types `run evening.txt --dry-run`
    Then the GM is told "3 commands would go through"
    And `sheet Bork` is refused, naming "no character"

  Scenario: With a key, a script is recorded once
    Given the GM has typed `run evening.txt --key docks`
    When the GM types `run evening.txt --key docks`
    Then the result has recorded = 0
    And Bork's sheet has ip.earned = 25

  Scenario: A script written in a word processor runs as it was meant
    Given a file "typed.txt" that reads:
      """
      new “Bork the Bold” –as-is
      award Bork 10 —why ‘Mina’s idea’
      counter Bork money –20
      """
    When the GM types `run typed.txt`
    And the GM types `statement "Bork the Bold"`
    Then the GM is told "Mina’s idea"
    And Bork's sheet has counters.money = -20

  Scenario: A script cannot ask for a missing die
    Given the file "evening.txt" gains the line "roll Bork Melee --vs 15 --dice 10"
    Then `run evening.txt` is refused, naming "line 6" and "d10"
