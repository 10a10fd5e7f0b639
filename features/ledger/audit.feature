Feature: Auditing
  The audit decides every recorded command again, with its dice and with what was known then.
  A finding fails it. A note does not.

  Background:
    Given a Talorian campaign
    And the GM has typed `new Bork --as-is REF=8 BODY=6 Melee=4`
    And the GM has typed `award Bork 50`

  Scenario: Opening balances, unusual awards, fiat and corrections are notes
    Given the GM has typed:
      """
      adjust Bork REF=9 --why cyberware
      award Bork 10
      undo
      """
    When the GM types `audit`
    Then the check passes
    And the result has notes.# = 4
    And the result has notes.0.kind = opening balance
    And the result has notes.1.kind = unusual award
    And the result has notes.2.kind = fiat
    And the result has notes.2.why = cyberware
    And the result has notes.3.kind = correction

  Scenario: A wrong price is a finding, with its entry and the right price
    Given the GM has typed `spend Bork Melee --paid 25`
    When the GM types `audit`
    Then the check fails
    And the result has findings.0.entry = 4
    And the GM is told "25 IP was paid, and the right price is 40 IP"

  Scenario: One character's audit leaves out the others
    Given the GM has typed `spend Bork Melee --paid 25`
    And the GM has typed `new Mina --as-is`
    When the GM types `audit Mina`
    Then the check passes
    And the result has notes.# = 1

  Scenario Outline: A finding that is mended becomes a note, and returns if that is undone
    Given the GM has typed `spend Bork Melee --paid 25`
    And the GM has typed `<correction>`
    When the GM types `audit`
    Then the check passes
    And the GM is told "Notes: mended"
    Given the GM has typed `undo`
    When the GM types `audit`
    Then the check fails

    Examples:
      | correction                              |
      | void 4 --why wrong                      |
      | amend 4 --why wrong -- spend Bork Melee |

  Scenario: An entry is judged by what was known when it was recorded
    Given the GM has typed `roll Bork Melee --vs 15 --dice 4`
    And the GM has typed `amend 2 --why misread -- new Bork --as-is REF=5 Melee=4`
    When the GM types `audit`
    Then the check passes

  Scenario: An inserted entry is judged at its place, and its correction's reason is enough
    Given the GM has typed:
      """
      spend Bork Melee
      insert 3 --why forgot -- roll Bork Melee --vs 15 --dice 4
      insert 3 --why "a potion" -- adjust Bork BODY=7
      """
    When the GM types `audit`
    Then the check passes
    And the GM is told "d10 4 = 16 against 15"

  Scenario: A paper sheet that agrees
    When the GM types `reconcile Bork ref=8 melee=4 Stealth=0 IP=50 dead=no sanity=5`
    Then the check passes
    And the result has compared = 6

  Scenario Outline: A paper sheet's differences are priced
    When the GM types `reconcile Bork <claims>`
    Then the check fails
    And the result has differences.# = <differences>
    And the result has unaccounted_ip = <ip>

    Examples:
      | claims            | differences | ip  |
      | Melee=6           | 1           | 90  |
      | Melee=3           | 1           | -30 |
      | Melee=5 Stealth=2 | 2           | 60  |
      | IP=65             | 1           | 15  |
      | Melee=5 IP=10     | 2           | 0   |
      | damage=3          | 1           | 0   |

  Scenario: A paper sheet that cannot be read is refused
    Then `reconcile Bork Melee=lots` is refused, naming "Melee" and "lots"
    And `reconcile Bork Melle=4` is refused, naming "Melee"
    And `reconcile Bork` is refused, naming "TRAIT=VALUE"
