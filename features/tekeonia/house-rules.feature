Feature: Tekeonia's house rules
  The GM can change the budget, the formulas, the skills and the tables of size.

  Background:
    Given a Tekeonia campaign

  Scenario: The points for a new character
    Given the house rule stat_points is 30
    When Ayla is built with INT 5, CHA 5, ACC 5, SPD 4, STR 4, CON 5 and TEL 6
    Then the points unspent are 2

  Scenario: A new formula for HP leaves earlier characters as they are
    Given Ayla has CON 5
    When the table formulas gets hp-per-con=4
    And Rook has CON 5
    Then Ayla's maximum HP is 15
    And Rook's maximum HP is 20
    And the audit agrees with every entry

  Scenario: A skill gets a stat
    Given Ayla has STR 6 and Climb 2
    When the GM redefines Climb, on STR
    And the GM lists the skills of Ayla
    Then the listed bonus of Climb is 8

  Scenario: What height adds to a skill
    Given Ayla has Hide 1, 170 cm tall
    When the table height_bonuses gets Hide.160-189=2
    And the GM lists the skills of Ayla
    Then the listed bonus of Hide is 3

  Scenario: A retired skill cannot be learnt
    Given Ayla has CON 5
    And the GM retires the skill Tumble
    When Ayla learns Tumble
    Then it is refused, naming "retired"

  Scenario Outline: A value that would break the rules is refused
    When the table <table> gets <change>
    Then it is refused, naming "<cause>"

    Examples:
      | table       | change             | cause       |
      | formulas    | level-hp-divisor=0 | 1 or more   |
      | coma_damage | minor=1            | from 2      |
      | skills      | Climb.cost=5       | costs no CC |
      | skills      | Empathy.stat=STR   | TEL + INT   |
