Feature: Entries that cannot be taken back
  A link that has been revoked never works again, whatever is corrected.

  Background:
    Given a Talorian campaign
    # Entries 2 to 4.
    And the GM has typed:
      """
      new Bork --as-is
      invite Ann --plays Bork
      revoke Ann
      """

  Scenario Outline: A revocation stays
    Then `<correction>` is refused, naming "Entry 4 cannot be taken back. It revoked a link"

    Examples:
      | correction                         |
      | undo                               |
      | void 4 --why oops                  |
      | void 4 --why oops --redecide       |
      | amend 4 --why oops -- note nothing |

  Scenario: An invitation that replaced a link stays, even in a cascade
    Given the GM has typed:
      """
      new Mina --as-is
      invite Ben --plays Bork
      invite Ben --plays Mina
      """
    Then `undo` is refused, naming "Entry 7 cannot be taken back"
    And `void 5 --why oops --cascade` is refused, naming "Entry 7 cannot be taken back"

  Scenario Outline: A revocation that a correction made stays too
    Given the GM has typed `invite Ben --gm`
    And the GM has typed `note nothing`
    And the GM has typed `<correction>`
    Then `undo` is refused, naming "Entry <entry> cannot be taken back"
    And `void <entry> --why oops` is refused, naming "Entry <entry> cannot be taken back"

    Examples:
      | correction                         | entry |
      | amend 6 --why meant -- revoke Ben  | 6     |
      | insert 6 --why meant -- revoke Ben | 7     |

  Scenario Outline: Voiding and restoring the invitation does not bring its link back
    Given the GM has typed `void 3 --why oops <option>`
    And the GM has typed `restore 3 --why right <option>`
    When the GM types `seats`
    Then the result has seats = []

    Examples:
      | option     |
      |            |
      | --redecide |

  Scenario: An invitation cannot be slipped in after a revocation
    Then `insert 4 --why again -- invite Ann --plays Bork` is refused, naming "inside another"

  Scenario: Deciding later entries again leaves a revocation as it is
    Given the GM has typed `invite Ben --plays Bork`
    And the GM has typed `invite Ben --gm`
    When the GM types `void 5 --why oops --redecide`
    Then the result has redecided = []
