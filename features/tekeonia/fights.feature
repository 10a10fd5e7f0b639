Feature: Fights
  Tekeonia rolls no initiative. Everyone who is awake acts once a round, in the GM's order.

  Background:
    Given a Tekeonia campaign
    And Rook has STR 7 and HP 40
    And Ayla has SPD 4 and HP 40
    And Guard is an NPC with HP 20, in 2 copies
    And a fight starts with Ayla, Rook and Guard, as a group
    And the next turn comes

  Scenario: The order is the one in which the fighters were named, round after round
    Then it is Ayla's turn
    And the number of dice rolled is 0
    When the next turn comes
    Then it is Rook's turn
    When a new round starts
    Then the round is 2
    And it is Ayla's turn

  Scenario: The GM changes the order, for this round and those after it
    When the GM puts Guard and Rook first in the order
    Then it is Guard 1's turn
    When a new round starts
    Then the GM is told "The order is Guard 1, Guard 2, Rook then Ayla."

  Scenario: The unconscious are passed over
    Given Rook loses 40 HP
    When the next turn comes
    Then it is Guard 1's turn

  Scenario: An attack is by whoever has the turn, with the last weapon and at the last target
    Given Ayla gets the weapon Sword, in melee
    And Ayla gets the weapon Bow, with a slow shot
    And the fighter whose turn it is attacks G2, using the Bow, with dice: roll 2, defence roll 19
    When the fighter whose turn it is attacks as before, ending the turn, with dice: roll 2, defence roll 19
    Then the GM is told "Assumed: Ayla attacks, Guard 2 again, with Bow."
    And it is Rook's turn

  Scenario: A group attacks in one entry, and shares out the party
    Given the GM puts Guard first in the order
    When the group whose turn it is attacks, ending the turn, with these dice:
      | roll | defence roll |
      | 2    | 19           |
      | 2    | 19           |
    Then the attacks are Guard 1 on Ayla and Guard 2 on Rook
    And it is Ayla's turn

  Scenario: The dizzy roll for fainting as each round begins
    Given Mira has TEL 30
    And Mira loses 300 CC
    And Mira joins the fight
    When a new round starts, with dice: Mira's fainting 30
    Then Mira is in a faint
    And the number of turns in the round is 4
    When a new round starts, with dice: Mira's fainting 31
    Then the number of turns in the round is 5
