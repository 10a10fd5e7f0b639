Feature: CC and what its loss does
  Each effect applies at or below its threshold, on top of those before it.

  Background:
    Given a Tekeonia campaign
    And Ayla has INT 10 and TEL 10

  Scenario Outline: The thresholds
    When Ayla loses <loss> CC
    Then Ayla's current CC is <CC>
    And Ayla's number of CC effects is <effects>
    And Ayla's effective TEL is <TEL>
    And Ayla's effective INT is <INT>
    And Ayla's nerve damage is <nerves>
    And the GM is told "<newest>"

    Examples:
      | loss | CC  | effects | newest                  | TEL | INT | nerves   |
      | 99   | 1   | 0       | 1/100 CC.               | 10  | 10  | none     |
      | 100  | 0   | 1       | migraine and dizziness  | 10  | 10  | none     |
      | 111  | -11 | 1       | migraine and dizziness  | 7   | 10  | none     |
      | 112  | -12 | 2       | bad headache            | 6   | 9   | none     |
      | 119  | -19 | 2       | bad headache            | 4   | 9   | none     |
      | 120  | -20 | 3       | no body control         | 4   | 8   | none     |
      | 130  | -30 | 4       | no senses but telepathy | 0   | 7   | none     |
      | 149  | -49 | 4       | no senses but telepathy | 0   | 6   | none     |
      | 150  | -50 | 5       | unconscious             | 0   | 5   | none     |
      | 160  | -60 | 5       | minor nerve damage      | 0   | 4   | minor    |
      | 170  | -70 | 5       | some nerve damage       | 0   | 3   | some     |
      | 180  | -80 | 5       | moderate nerve damage   | 0   | 2   | moderate |
      | 190  | -90 | 5       | serious nerve damage    | 0   | 1   | serious  |

  Scenario: A migraine moves a non-telepath's TEL towards zero too
    Given Rook has TEL -5
    When Rook loses 59 CC
    Then Rook's effective TEL is -2

  Scenario: Rolls use the lowered stats
    Given Ayla loses 112 CC
    When Ayla rolls INT, with dice: roll 5
    Then the total is 14

  Scenario: Without body control, only the mind acts
    Given Rook is a character
    And Ayla loses 120 CC
    When Ayla attacks Rook
    Then it is refused, naming "no body control"
    When Ayla rolls Climb
    Then it is refused, naming "no body control"
    When Ayla uses telepathy on Rook, at a cost of 30 CC, with dice: roll 1, defence roll 20
    And Ayla uses telepathy on Rook, at a cost of 1 CC
    Then it is refused, naming "-50 CC (unconscious)"

  Scenario: Nerve damage stays after CC returns
    Given Ayla loses 175 CC
    When Ayla rests in full
    Then Ayla's current CC is 100
    And Ayla's number of CC effects is 0
    And Ayla's nerve damage is some

  Scenario: Voiding a loss takes away the nerve damage that it led to
    Given Ayla loses 100 CC
    And Ayla loses 65 CC
    When the GM voids entry 3
    Then Ayla's nerve damage is none

  Scenario: The chance of fainting for a turn is the original TEL
    When Ayla makes a save
    Then it is refused, naming "100 CC"
    When Ayla loses 109 CC
    And Ayla makes a save, with dice: fainting 10
    Then the fainting roll is failed
    When Ayla rolls INT
    Then it is refused, naming "fainted"
    When Ayla makes a save, with dice: fainting 11
    Then Ayla is not in a faint

  Scenario: Getting above 0 ends a faint
    Given Ayla loses 100 CC
    And Ayla makes a save, with dice: fainting 1
    When Ayla regains 1 CC
    Then Ayla is not in a faint

  Scenario: Nobody above 0 is left in a faint
    Given Ayla loses 100 CC
    And the GM adjusts Ayla: Fainted yes
    When the GM voids entry 3
    Then Ayla is not in a faint
