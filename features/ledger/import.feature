Feature: Importing an IP log
  A spreadsheet's rows go through the rules like typed commands. They are recorded all together,
  or not at all, and never twice.

  Background:
    Given a Talorian campaign
    And the GM has typed:
      """
      new Bork --as-is Melee=2
      new Mina --as-is
      """
    And a file "log.csv" that reads:
      """
      Date,Character,IP,Skill,Reason
      2026-03-14,Bork,12,Melee,Held the gangway
      2026-03-14,Bork,15,,End of the evening
      2026-03-14,Mina,15,,End of the evening
      2026-03-21,Bork,-20,Melee,Raised Melee
      """

  Scenario: A positive row is an award, and a negative row buys the next level
    When the GM types `import log.csv`
    Then the result has recorded = 4
    And Bork now has Melee = 3
    And Bork's sheet has ip.earned = 27
    And Bork's sheet has ip.untagged = 7
    And Mina's sheet has ip.untagged = 15

  Scenario: The row's date and reason are kept
    Given the GM has typed `import log.csv`
    When the GM types `statement Mina`
    Then the result has movements.0.date = 2026-03-14
    And the GM is told "End of the evening"

  Scenario: A dry run records nothing
    When the GM types `import log.csv --dry-run`
    Then the GM is told "4 rows would be imported"
    And Mina's sheet has ip.untagged = 0

  Scenario: Every problem is named by its row
    Given a file "bad.csv" that reads:
      """
      Character,IP,Skill
      Bork,10,
      Bor,10,
      Mina,ten,
      Mina,-10,Handgun
      Bork,-5,
      """
    Then `import bad.csv` is refused, naming "4 problems", "row 3: There is no character 'Bor'", "row 4: The amount", "row 5: Handgun 0 → 1 costs 10 IP" and "row 6: It moves -5 IP and names no trait or reason"

  Scenario: A wrong price stops the import, and the right one is named
    Given the GM has typed `adjust Bork Melee=3 --why veteran`
    Then `import log.csv` is refused, naming "row 5", "costs 30 IP" and "--as-is"

  Scenario: With --as-is a wrong price is recorded, and the audit finds it
    Given the GM has typed `adjust Bork Melee=3 --why veteran`
    When the GM types `import log.csv --as-is`
    Then the result has wrong_prices = [5]
    And Bork's sheet has ip.spent = 20
    When the GM types `audit`
    Then the check fails
    And the result has findings.# = 1

  Scenario: Importing a file again adds nothing
    Given the GM has typed `import log.csv`
    When the GM types `import log.csv`
    Then the GM is told "Nothing is new"
    And Bork's sheet has ip.earned = 27

  Scenario: Only added rows are imported, and a repeated row is a second award
    Given the GM has typed `import log.csv`
    And the file "log.csv" gains the line "2026-03-14,Mina,15,,End of the evening"
    When the GM types `import log.csv`
    Then the result has recorded = 1
    And Mina's sheet has ip.untagged = 30

  Scenario: An edited row is named, and stands once its entry is amended to match
    Given the GM has typed `import log.csv`
    And in the file "log.csv", "Mina,15" becomes "Mina,18"
    And the file "log.csv" gains the line "2026-03-28,Mina,5,,"
    Then `import log.csv` is refused, naming "row 4: Edited (amount)" and "amend 6 --why edited -- award Mina 18"
    When the GM types `amend 6 --why edited -- award Mina 18`
    And the GM types `import log.csv`
    Then Mina's sheet has ip.untagged = 23

  Scenario: An edited date is amended in place, and the spend that rests on the award stands
    Given the GM has typed `import log.csv`
    And in the file "log.csv", "14,Bork,12" becomes "13,Bork,12"
    Then `import log.csv` is refused, naming "row 2: Edited (date)" and "amend 4 --why edited --date 2026-03-13 -- award Bork 12 --for Melee"
    When the GM types `amend 4 --why edited --date 2026-03-13 -- award Bork 12 --for Melee`
    And the GM types `import log.csv`
    Then the result has recorded = 0
    And Bork now has Melee = 3
    When the GM types `statement Bork`
    Then the result has movements.0.date = 2026-03-13

  Scenario: An edited row is imported afresh once its entry is voided
    Given the GM has typed `import log.csv`
    And in the file "log.csv", "14,Mina" becomes "15,Mina"
    When the GM types `void 6 --why edited`
    And the GM types `import log.csv`
    Then the result has recorded = 1
    And Mina's sheet has ip.untagged = 15

  Scenario: A row whose entry the GM has voided does not come back
    Given the GM has typed `import log.csv`
    And the GM has typed `void 6 --why absent`
    When the GM types `import log.csv`
    Then the GM is told "voided since: row 4"
    And Mina's sheet has ip.untagged = 0

  Scenario: Another log is imported beside the first
    Given the GM has typed `import log.csv`
    And a file "april.csv" that reads:
      """
      Date,Character,IP,Skill,Reason
      2026-04-11,Mina,15,,End of the evening
      """
    When the GM types `import april.csv`
    Then Mina's sheet has ip.untagged = 30

  Scenario: A log with its newest row on top is read from the bottom
    Given a file "newest.csv" that reads:
      """
      Date,Character,IP,Skill
      2026-03-21,Bork,-20,Melee
      2026-03-14,Bork,25,
      Total,,5,
      """
    When the GM types `import newest.csv`
    Then Bork now has Melee = 3
    And the GM is told "a total, a remark or no IP: row 4"

  Scenario: A date that could be either day or month first is not guessed
    Given a file "dates.csv" that reads:
      """
      Date,Character,IP
      03/04/2026,Mina,10
      """
    Then `import dates.csv` is refused, naming "03/04/2026", "row 2" and "--date-order dmy (2026-04-03)"
    When the GM types `import dates.csv --date-order mdy`
    And the GM types `statement Mina`
    Then the result has movements.0.date = 2026-03-04
