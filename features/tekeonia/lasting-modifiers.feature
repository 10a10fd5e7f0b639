Feature: Modifiers that stay, in Tekeonia
  Items, armour, weapons and conditions carry modifiers, and each roll names those that it applies.

  Background:
    Given a Tekeonia campaign
    And Rook has STR 7, SPD 4 and Climb 2
    And Warden is an NPC with SPD 3

  Scenario: A modifier on a stat, or on all rolls, is named in the roll
    Given Rook gets the item Gauntlets for STR +1
    And Rook suffers from Fever, giving all -2
    When Rook rolls STR, with dice: roll 10
    Then the GM is told "STR 7 + Gauntlets 1 - Fever 2 + d20 10 = 16"

  Scenario: A modifier on attacks helps the attacker only
    Given Rook and Warden suffer from Rage, giving attacks +2
    When Rook attacks Warden, with dice: roll 2, defence roll 15
    Then the GM is told "STR 7 + Rage 2 + d20 2 = 11"
    And the GM is told "SPD 3 + d20 15 = 18"

  Scenario: Nothing modifies initiative, which is not rolled
    When Rook suffers from Haste, giving initiative +2
    Then it is refused, naming "fight order"

  Scenario: A condition runs out after some rounds
    Given a fight starts with Rook and Warden
    And Rook suffers from Poisoned, giving SPD -2, lasting 1r
    When the GM types `fight round`
    Then Rook's sheet shows "1 round left"
    When the GM types `fight round`
    Then the GM is told "Rook's Poisoned runs out."

  Scenario: A condition runs out with game time
    Given Rook suffers from Poisoned, giving SPD -2, lasting 8h
    When the clock moves on by 1 day
    And Rook rolls SPD, with dice: roll 10
    Then the total is 14

  Scenario: The reasons for a stat give its modified value
    Given Rook gets the item Gauntlets for STR +1
    When the GM types `why Rook STR`
    Then the GM is told "Gauntlets +1 (entry 4). It now counts as 8."
