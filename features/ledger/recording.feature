Feature: Recording entries
  Each command is one entry. It is recorded whole, or not at all.

  Background:
    Given a Talorian campaign
    And the GM has typed `new Bork --as-is`

  Scenario: A dry run shows the result and records nothing
    When the GM types `award Bork 5 --dry-run`
    Then the GM is told "Bork gains 5 IP"
    And the result has entry = none
    And Bork now has IP = 0

  Scenario: A repeated key returns the first result, dice included
    Given the GM has typed `dice 2d6 --dice 3,4 --key first`
    When the GM types `dice 2d6 --key first`
    Then the result has entry = 3
    And the result has total = 7
    And the GM is told "Already recorded as entry 3"

  Scenario: A key cannot be used for a different command
    Given the GM has typed `award Bork 7 --key abc`
    Then `award Bork 8 --key abc` is refused, naming "entry 3"
    And Bork's sheet has ip.untagged = 7

  Scenario: Sending a key again cannot make its entry secret
    Given the GM has typed `note vicar --key k`
    Then `note vicar --key k --secret` is refused, naming "entry 3" and "not secret"

  Scenario: Too many dice are refused, with the ones that were used
    Then `roll Bork Melee --dice 4,9` is refused, naming "roll 4" and "'9'"

  Scenario: A repeated end of a session gives its receipt and its skills again
    Given the GM has typed:
      """
      session start
      roll Bork Melee --dice 5
      session end --key end
      """
    When the GM types `session end --key end`
    Then the GM is told "Bork used"
    And the GM is told "Receipt"

  Scenario: A key cannot be used for an amendment to another day
    Given the GM has typed `award Bork 7`
    And the GM has typed `amend 3 --why late --key k --date 2020-03-14 -- award Bork 7`
    Then `amend 3 --why late --key k --date 2020-03-15 -- award Bork 7` is refused, naming "entry 4"
