Feature: Correcting mistakes
  A correction is a new entry. Nothing is erased, recorded outcomes never change,
  and a number always means the original entry.

  Background:
    Given a Talorian campaign
    # Entries 2 to 4.
    And the GM has typed:
      """
      new Bork --as-is REF=6 BODY=6 Melee=4
      award Bork 50
      spend Bork Melee
      """

  Scenario: Undo says what it took back, and takes back the level with the points
    When the GM types `undo`
    Then the GM is told "Bork raises Melee from 4 to 5"
    And Bork now has Melee = 4
    And Bork now has IP = 50

  Scenario: Repeated, undo steps further back, as far as the campaign's start
    When the GM types:
      """
      undo
      undo
      """
    Then Bork now has IP = 0
    When the GM types `undo`
    Then `undo` is refused, naming "nothing left to undo"

  Scenario Outline: Undo takes back a mistaken correction
    Given the GM has typed `<correction>`
    When the GM types `undo`
    Then Bork now has Melee = 5
    And Bork now has IP = 10

    Examples:
      | correction                            |
      | void 4 --why oops                     |
      | void 3 --why oops --cascade           |
      | amend 3 --why oops -- award Bork 70   |
      | insert 2 --why oops -- award Bork 100 |

  Scenario Outline: A correction needs a reason
    Then `<correction>` is refused, naming "--why"

    Examples:
      | correction               |
      | void 4                   |
      | restore 4                |
      | amend 3 -- award Bork 70 |
      | insert 3 -- award Bork 5 |

  Scenario: What cannot be corrected
    Given the GM has typed `void 4 --why oops`
    Then `void 1 --why oops` is refused, naming "starts the campaign"
    And `void 4 --why again` is refused, naming "restore 4"
    And `void 5 --why oops` is refused, naming "entry 4" and "undo"
    And `restore 3 --why oops` is refused, naming "stands"
    And `void 99 --why oops` is refused, naming "The latest is entry 5"
    And `insert 3 --why oops -- reveal 99` is refused, naming "no entry 99"

  Scenario: An entry keeps its number however often it is amended
    Given the GM has typed `amend 3 --why typo -- award Bork 60`
    And the GM has typed `amend 3 --why "typo again" -- award Bork 70`
    Then Bork now has IP = 30

  Scenario: An amendment is decided at its place, and keeps its dice unless given others
    Given the GM has typed `roll Bork Melee --vs 20 --dice 7`
    And the GM has typed `adjust Bork REF=10 --why cyberware`
    When the GM types `amend 5 --why "wrong difficulty" -- roll Bork Melee --vs 15`
    Then the GM is told "REF 6 + Melee 5 + d10 7 = 18 against 15: success"
    When the GM types `amend 5 --why misread -- roll Bork Melee --vs 15 --dice 2`
    Then the GM is told "d10 2 = 13 against 15: failure"

  Scenario: An amendment that needs a new die asks for it
    Given the GM has typed `dice d6 --dice 4`
    Then `amend 5 --why "two dice" -- dice 2d6` is refused, naming "--dice 4,auto"

  Scenario: An inserted entry pays at its own moment
    Given the GM has typed `award Bork 100`
    Then `insert 4 --why forgot -- spend Bork Melee` is refused, naming "50" and "10"
    And `insert 3 --why forgot -- spend Bork Stealth --to 2` is refused, naming "entry 4"

  Scenario: An overdraft at any moment is refused, though the final balance would be sound
    Given the GM has typed `award Bork 100`
    Then `void 3 --why typo` is refused, naming "entry 4" and "--cascade"
    And `amend 3 --why typo -- award Bork 39` is refused, naming "entry 4" and "40" and "39"

  Scenario: A skipped level is refused
    Given the GM has typed `award Bork 50`
    And the GM has typed `spend Bork Melee`
    Then `void 4 --why typo` is refused, naming "entry 6" and "from 5"

  Scenario: A missing prerequisite is refused
    Given the GM has typed:
      """
      adjust Bork Mathematics=3 IP=100 --why school
      award Bork 100
      spend Bork Physics
      """
    Then `void 5 --why typo` is refused, naming "entry 7" and "Mathematics"

  Scenario: A character who never existed is refused
    Then `void 2 --why typo` is refused, naming "entry 3" and "entry 4"

  Scenario: A cascade voids exactly the entries that could not stand
    Given the GM has typed `award Bork 7`
    When the GM types `void 3 --why "wrong character" --cascade`
    Then the result has voided = [3, 4]
    And Bork now has Melee = 4
    And Bork now has IP = 7

  Scenario: Restore brings back that entry alone, as it was when voided
    Given the GM has typed `amend 3 --why typo -- award Bork 45`
    And the GM has typed `void 3 --why oops --cascade`
    Then `restore 4 --why right` is refused, naming "entry 4" and "40"
    When the GM types `restore 3 --why right`
    Then Bork now has IP = 45
    And Bork now has Melee = 4

  Scenario: A dry run shows how each sheet would change
    When the GM types `void 4 --why oops --dry-run`
    Then the GM is told "Bork: Melee 5 → 4; IP 10 → 50"
    And Bork now has Melee = 5

  Scenario: A later roll that would have gone differently stands, and is pointed out
    Given the GM has typed `roll Bork Melee --vs 15 --dice 4`
    And the GM has typed `roll Bork REF --vs 15 --dice 4`
    When the GM types `void 4 --why oops`
    Then the result has would_differ = [5]
    When the GM types `replay --from 5 --to 5`
    Then the GM is told "Melee 5 + d10 4 = 15 against 15: success"

  Scenario: A later outcome without dice stands too, and is pointed out
    Given the GM has typed `adjust Bork IP=30 --why "rounded up"`
    When the GM types `amend 3 --why typo -- award Bork 55`
    Then the result has would_differ = [5]
    And Bork now has IP = 35

  Scenario: A revealed entry cannot be made secret again by amending it
    Given the GM has typed `note "A clue" --secret`
    And the GM has typed `reveal 5`
    Then `amend 5 --why more --secret -- note "The answer"` is refused, naming "revealed"

  Scenario: An amendment says the day that it gives, and is logged under the day of its recording
    When the GM types `amend 3 --why late --date 2020-03-14 -- award Bork 50`
    Then the GM is told "dated 2020-03-14"
    When the GM types `log`
    Then the GM is not told "  2020-03-14"

  Scenario Outline: An insert has the day of the entry that it follows
    Given the GM has typed `amend 3 --why late --date 2020-03-14 -- award Bork 50`
    And the GM has typed `insert 3 --why forgot <date> -- award Bork 1`
    And the GM has typed `insert 6 --why forgot -- award Bork 2`
    And the GM has typed `amend 7 --why typo -- award Bork 3`
    And the GM has typed `amend 3 --why later --date 2020-03-21 -- award Bork 50`
    When the GM types `statement Bork`
    Then the result has movements.0.date = "2020-03-21"
    And the result has movements.1.date = "<day>"
    And the result has movements.2.date = "<day>"

    Examples:
      | date              | day        |
      |                   | 2020-03-14 |
      | --date 2020-03-15 | 2020-03-15 |

  Scenario: A spend whose IP has since been tagged is recorded anew
    Given the GM has typed `void 4 --why "to mend the award"`
    And the GM has typed `amend 3 --why tagged -- award Bork 50 --for Melee`
    Then `restore 4 --why mended` is refused, naming "insert 4"
    When the GM types `insert 4 --why mended -- spend Bork Melee`
    Then Bork now has IP (Melee) = 10
