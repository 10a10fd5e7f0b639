Feature: Correcting the cause of a death
  A correction never leaves a character dead of nothing, unless the GM says so.
  --redecide decides the later entries again with their own dice, as part of the same correction.

  Background:
    Given a Talorian campaign
    # Entries 2 to 4. With BODY 10, Bork lives through 20 damage and dies of 38.
    And the GM has typed:
      """
      new Bork --as-is REF=6 BODY=10 Melee=4
      wound Bork 20 --direct --location torso --dice 1,1
      wound Bork 18 --direct --location torso
      """

  Scenario Outline: A correction that takes away the cause of a death is refused
    Then `<correction>` is refused, naming "Bork's death in entry 4" and "--redecide" and "--as-played"

    Examples:
      | correction                                                       |
      | void 3 --why missed                                              |
      | amend 3 --why graze -- wound Bork 5 --direct --location torso    |
      | insert 3 --why healed -- adjust Bork damage=0 --why "a miracle"  |

  Scenario: Restoring a cure takes away the cause of a death too
    Given the GM has typed `insert 3 --why healed --as-played -- adjust Bork damage=0 --why cure`
    And the GM has typed `void 5 --why "no cure after all"`
    Then `restore 5 --why "there was"` is refused, naming "Bork's death in entry 4"
    When the GM types `restore 5 --why "there was" --redecide --dice 1,1`
    Then Bork's sheet has wounds.damage = 18
    And Bork's sheet has wounds.dead = no

  Scenario: A death cannot be restored once its cause is gone
    Given the GM has typed `void 4 --why missed`
    And the GM has typed `void 3 --why missed`
    Then `restore 4 --why hit` is refused, naming "Bork's death in entry 4"

  Scenario: A death that would still have happened is no obstacle
    When the GM types `amend 3 --why worse -- wound Bork 21 --direct --location torso`
    Then Bork's sheet has wounds.damage = 39
    And Bork's sheet has wounds.dead = yes

  Scenario: The death itself can be voided
    When the GM types `void 4 --why missed`
    Then Bork's sheet has wounds.dead = no

  Scenario: Decided again, the second wound calls for the saves that were never rolled
    Then `void 3 --why missed --redecide` is refused, naming "Entry 4" and "death save"
    When the GM types `void 3 --why missed --redecide --dice 1,1`
    Then the result has redecided = [4]
    And the GM is told "Entry 4, decided again, now reads:"
    And Bork's sheet has wounds.damage = 18
    And Bork's sheet has wounds.dead = no
    When the GM types `audit`
    Then the check passes

  Scenario: The new save can still fail
    When the GM types `void 3 --why missed --redecide --dice 10`
    Then Bork's sheet has wounds.damage = 18
    And Bork's sheet has wounds.dead = yes

  Scenario: An amendment takes its own dice after the --, and the later entries' before it
    When the GM types `amend 3 --why graze --redecide --dice 2,3 -- wound Bork 5 --direct --location torso --dice 4`
    Then the GM is told "d10 4, needing BODY 10 - wounds 1"
    And the GM is told "death save holds: d10 2"
    And the GM is told "d10 3, needing BODY 10 - wounds 5"
    And Bork's sheet has wounds.damage = 23

  Scenario: A dry run shows all of it
    When the GM types `void 3 --why missed --redecide --dice 1,1 --dry-run`
    Then the GM is told "Damage 38 → 18; Dead yes → no"
    And Bork's sheet has wounds.dead = yes

  Scenario: One undo takes all of it back
    Given the GM has typed `void 3 --why missed --redecide --dice 1,1`
    When the GM types `undo`
    Then Bork's sheet has wounds.damage = 38
    And Bork's sheet has wounds.dead = yes
    When the GM types `audit`
    Then the check passes

  Scenario: An entry that was decided again keeps its number, and can be corrected
    Given the GM has typed `void 3 --why missed --redecide --dice 1,1`
    When the GM types `void 4 --why "that missed too"`
    Then Bork's sheet has wounds.damage = 0
    When the GM types `restore 4 --why "no, it hit"`
    Then Bork's sheet has wounds.damage = 18
    And Bork's sheet has wounds.dead = no

  Scenario: Sent twice with one key, it is recorded once
    Given the GM has typed `void 3 --why missed --redecide --dice 1,1 --key once`
    When the GM types `void 3 --why missed --redecide --dice 1,1 --key once`
    Then the result has repeated = yes
    And `void 3 --why missed --redecide --dice 2,2 --key once` is refused, naming "different"

  Scenario: The GM can keep the death as it was played
    When the GM types `void 3 --why missed --as-played`
    Then the result has would_differ = [4]
    And Bork's sheet has wounds.damage = 18
    And Bork's sheet has wounds.dead = yes
    When the GM types `insert 2 --why forgot -- award Bork 5`
    And the GM types `audit`
    Then the check passes

  Scenario: A roll that is decided again keeps its die
    Given the GM has typed:
      """
      new Mina --as-is REF=6 Melee=4
      roll Mina Melee --vs 15 --dice 4
      roll Mina REF --vs 15 --dice 4
      """
    When the GM types `insert 5 --why forgot --redecide -- adjust Mina Melee=5 --why training`
    Then the result has redecided = [6]
    And the GM is told "REF 6 + Melee 5 + d10 4 = 15 against 15: success"
