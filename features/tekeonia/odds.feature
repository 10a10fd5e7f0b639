Feature: Exact odds in Tekeonia
  Two d20s fall in 400 ways. They tie in 20, and differ by n in 20 − n each way.

  Background:
    Given a Tekeonia campaign
    And Ayla is built with INT 5, CHA 3, ACC 5, SPD 4, STR 4, CON 4 and TEL 3, with telepathy telepath
    And Rook is built with INT 2, CHA 2, ACC 4, SPD 4, STR 7, CON 6 and TEL -8, with telepathy none

  Scenario: A skill roll against a DC
    When the GM asks for the odds when Ayla rolls SPD against 15
    Then the chance of success is 1/2
    And the chance of a margin of 0 is 1/20
    And the GM is told "Ayla rolls SPD 4 + d20 against DC 15"

  Scenario: Between equals, a tie fails
    When the GM asks for the odds when Ayla pits SPD against Rook's SPD
    Then the chance of success is 19/40

  Scenario: A melee attack does its margin, and a critical is ACC per cent of the hits
    When the GM asks for the odds when Ayla attacks Rook, against a dodge
    Then the chance of success is 19/40
    And the chance of a critical is 19/800
    And the chance of 20 damage is 1/8000

  Scenario: A fast shot must win or tie, and then get through
    When the GM asks for the odds when Rook attacks Ayla, with a fast shot, with ATK 0
    Then the chance of success is 399/1600
    And the chance of a critical is 0

  Scenario: Telepathy is halved by a narrow win, unless a critical doubles it
    When the GM asks for the odds when Ayla uses telepathy on Rook, at a cost of 10 CC
    Then the chance of success is 19/40
    And the chance of half strength is 703/8000
    And the chance of double strength is 153/8000
    And Ayla's current CC is 50

  Scenario: What a wound would leave of 12 HP
    When the GM asks for the odds when Ayla loses 1d50 HP
    Then the chance of being unconscious is 1/5
    And the chance of a coma is 11/50
    And the chance of being lost is 1/5
    And the chance of death is 4/25

  Scenario: Staying up with no CC left
    Given Ayla loses 50 CC
    When the GM asks for the odds when Ayla makes a save
    Then the chance of success is 97/100
