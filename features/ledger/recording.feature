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
