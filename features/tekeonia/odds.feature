Feature: Exact odds in Tekeonia
  Two d20s fall in 400 ways. They tie in 20, and differ by n in 20 − n each way.

  Background:
    Given a Tekeonia campaign
    And the GM has typed:
      """
      new Ayla INT=5 CHA=3 ACC=5 SPD=4 STR=4 CON=4 TEL=3 --telepathy telepath
      new Rook INT=2 CHA=2 ACC=4 SPD=4 STR=7 CON=6 TEL=-8 --telepathy none
      """

  Scenario: A skill roll against a DC
    When the GM types `odds roll Ayla SPD --vs 15`
    Then the result has success = 1/2
    And the result has margin.chances.0 = 1/20
    And the GM is told "Ayla rolls SPD 4 + d20 against DC 15"

  Scenario: Between equals, a tie fails
    When the GM types `odds oppose Ayla SPD Rook SPD`
    Then the result has success = 19/40

  Scenario: A melee attack does its margin, and a critical is ACC per cent of the hits
    When the GM types `odds attack Ayla Rook --defence dodge`
    Then the result has success = 19/40
    And the result has critical = 19/800
    And the result has damage.chances.20 = 1/8000

  Scenario: A fast shot must win or tie, and then get through
    When the GM types `odds attack Rook Ayla --mode fast --atk 0`
    Then the result has success = 399/1600
    And the result has critical = "0"

  Scenario: Telepathy is halved by a narrow win, unless a critical doubles it
    When the GM types `odds telepathy Ayla Rook --cost 10`
    Then the result has success = 19/40
    And the result has half = 703/8000
    And the result has double = 153/8000
    And Ayla's sheet has cc.current = 50

  Scenario: What a wound would leave of 12 HP
    When the GM types `odds wound Ayla 1d50`
    Then the result has unconscious = 1/5
    And the result has coma = 11/50
    And the result has lost = 1/5
    And the result has death = 4/25

  Scenario: Staying up with no CC left
    Given the GM has typed `drain Ayla 50`
    When the GM types `odds save Ayla`
    Then the result has success = 97/100
