Feature: House rules
  A house rule is an entry, and holds from that entry on.

  Background:
    Given a Talorian campaign

  Scenario: A new campaign has the defaults
    When the GM types `rule list`
    Then the result has rules.dice = roll
    And the result has rules.supernatural = off
    And the result has rules.tech = on
    And the result has rules.literacy = on
    And the result has rules.freebies = 15
    And the result has rules.power_level = low
    And the result has rules.crowding_penalty = 1
    And the result has rules.exploding_tens = repeat
    And the result has rules.willpower_refill = session
    And the result has rules.sanity_difficulty = 15
    And the result has rules.jaded_after = 3
    And the result has rules.minimum_damage = 0
    And the result has rules.head_doubling = before-body
    And the result has rules.wound_penalty = flat

  Scenario: The list shows a changed rule with its choices and its default
    When the GM types `rule set Exploding-Tens nev`
    And the GM types `rule list`
    Then the GM is told "exploding_tens = never  (repeat, once or never; default repeat)"

  Scenario: A rule does not change the past
    Given the GM has typed:
      """
      new Bork --as-is BODY=10
      wound Bork 2 --location torso
      rule set minimum_damage 1
      wound Bork 2 --location torso --dice 5
      """
    When the GM types `rebuild`
    Then Bork now has Damage = 1

  Scenario Outline: An unknown rule or value is refused with the choices
    Then `rule set <setting>` is refused, naming "<way out>"

    Examples:
      | setting            | way out                |
      | exploding_tens off | repeat, once or never  |
      | freebies -1        | from 0 to 1000         |
      | supernatural maybe | yes or no              |
      | freebeis 20        | Did you mean freebies  |

  Scenario: With `dice ask`, the ledger rolls nothing unasked
    Given the GM has typed `rule set dice ask`
    Then `dice 1d6` is refused, naming "the roll (d6)" and "--dice auto"

  Scenario: With `dice players`, it rolls only for the GM's characters
    Given the GM has typed:
      """
      rule set dice players
      new Bork --as-is
      new Guard --as-is --npc
      """
    When the GM types `dice 1d6 --for Guard`
    Then the result has dice.# = 1
    And `dice 1d6 --for Bork` is refused, naming "Bork's roll (d6)"
