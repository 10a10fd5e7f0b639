Feature: Notes and counters

  Background:
    Given a Talorian campaign
    And the GM has typed `new Bork --as-is`

  Scenario: A note needs no quotes, and can be about characters
    When the GM types `note The harbour master is lying --about bork`
    Then the GM is told "Note on Bork: "The harbour master is lying""

  Scenario: A note cannot pass for a roll
    When the GM types `note "Bork rolls REF 5 + d10 9 = 14."`
    Then the GM is told "Note: "Bork rolls"
    When the GM types `log --kind roll`
    Then the result has entries = []

  Scenario: An empty note is refused
    Then `note " "` is refused, naming "1 to 10000 characters"

  Scenario: A signed amount moves a counter, and a plain one sets it
    When the GM types `counter Bork money +50`
    And the GM types `counter Bork Money -70`
    Then the result has value = -20
    When the GM types `counter Bork money 100`
    Then Bork now has money = 100
    And Bork's sheet shows "100"
    And `counter Bork money lots` is refused, naming "whole number"

  Scenario: A mistyped counter shows up beside the one that was meant
    Given the GM has typed `counter Bork money 100`
    When the GM types `counter Bork mony +5`
    Then the GM is told "It stands at 5, beside money 100"

  Scenario: A counter follows a correction to an earlier amount
    Given the GM has typed:
      """
      counter Bork money +50
      counter Bork money -20
      """
    When the GM types `amend 3 --why miscounted -- counter Bork money +80`
    Then Bork now has money = 60

  Scenario: A counter holds money exactly
    When the GM types `counter Bork money +0.10`
    And the GM types `counter Bork money +0.20`
    Then the result has value = 0.3
    When the GM types `counter Bork money +123456789.25`
    Then the GM is told "It stands at 123456789.55"
    When the GM types `counter Bork money -0.55`
    Then the GM is told "It stands at 123456789."
    And `counter Bork money +1.200` is refused, naming "two decimals"
