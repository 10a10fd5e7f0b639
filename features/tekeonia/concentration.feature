Feature: CC and what its loss does
  Each effect applies at or below its threshold, on top of those before it.

  Background:
    Given a Tekeonia campaign
    And the GM has typed `new Ayla --as-is INT=10 TEL=10`

  Scenario Outline: The thresholds
    When the GM types `drain Ayla <loss>`
    Then Ayla's sheet has cc.current = <CC>
    And Ayla's sheet has cc.effects.# = <effects>
    And Ayla's sheet has effective.TEL = <TEL>
    And Ayla's sheet has effective.INT = <INT>
    And Ayla's sheet has cc.nerve_damage = "<nerves>"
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
    Given the GM has typed `new Rook --as-is TEL=-5`
    When the GM types `drain Rook 59`
    Then Rook's sheet has effective.TEL = -2

  Scenario: Rolls use the lowered stats
    Given the GM has typed `drain Ayla 112`
    When the GM types `roll Ayla INT --dice 5`
    Then the result has total = 14

  Scenario: Without body control, only the mind acts
    Given the GM has typed `new Rook --as-is`
    And the GM has typed `drain Ayla 120`
    Then `attack Ayla Rook` is refused, naming "no body control"
    And `roll Ayla Climb` is refused, naming "no body control"
    When the GM types `telepathy Ayla Rook --cost 30 --dice 1,20`
    Then `telepathy Ayla Rook --cost 1` is refused, naming "-50 CC (unconscious)"

  Scenario: Nerve damage stays after CC returns
    Given the GM has typed `drain Ayla 175`
    When the GM types `rest Ayla full`
    Then Ayla's sheet has cc.current = 100
    And Ayla's sheet has cc.effects = []
    And Ayla's sheet has cc.nerve_damage = some

  Scenario: Voiding a loss takes away the nerve damage that it led to
    Given the GM has typed `drain Ayla 100`
    And the GM has typed `drain Ayla 65`
    When the GM types `void 3 --why "wrong character"`
    Then Ayla's sheet has cc.nerve_damage = "none"

  Scenario: The chance of fainting for a turn is the original TEL
    Then `save Ayla` is refused, naming "100 CC"
    When the GM types `drain Ayla 109`
    And the GM types `save Ayla --dice 10`
    Then the result has fainted = yes
    And `roll Ayla INT` is refused, naming "fainted"
    When the GM types `save Ayla --dice 11`
    Then Ayla's sheet has cc.fainted = no

  Scenario: Getting above 0 ends a faint
    Given the GM has typed `drain Ayla 100`
    And the GM has typed `save Ayla --dice 1`
    When the GM types `rest Ayla 1`
    Then Ayla's sheet has cc.fainted = no

  Scenario: Nobody above 0 is left in a faint
    Given the GM has typed `drain Ayla 100`
    And the GM has typed `adjust Ayla fainted=yes --why "no need to roll"`
    When the GM types `void 3 --why "wrong character"`
    Then Ayla's sheet has cc.fainted = no
