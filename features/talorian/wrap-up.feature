Feature: The awards that the wrap-up suggests
  The chart for experience gives 2 IP for using a skill, 3 for using it often, 5 for using it
  effectively, 6 for both, and 7 for something out of the ordinary. Above that, the GM judges.
  Often is three rolls, and effective is no more failures than successes. Out of the ordinary is a
  success by 10 against 15 or more, or any against 25 or more. Those lines are ours.

  Background:
    Given a Talorian campaign
    And Bork has REF 8, Melee 4 and Stealth 1
    And the GM has typed `session start`

  Scenario Outline: Experience follows the chart
    When the dice of Bork show <dice> in rolls of Melee against <difficulty>
    Then the wrap-up suggests <IP> IP in Melee for Bork

    Examples:
      | difficulty | dice     | IP |
      | 18         | 2        | 2  |
      | 18         | 2, 3     | 2  |
      | 18         | 2, 3, 6  | 3  |
      | 18         | 6        | 5  |
      | 18         | 2, 6     | 5  |
      | 18         | 2, 6, 7  | 6  |
      | 11         | 9        | 5  |
      | 15         | 10 and 2 | 5  |
      | 15         | 10 and 3 | 7  |
      | 25         | 10 and 3 | 7  |
      | 25         | 9        | 2  |

  Scenario: A quiet session earns 10 untagged IP, and a dangerous one 15
    Then the wrap-up suggests 10 untagged IP for Bork
    When the GM types `wound Bork 2 --direct --location torso --dice 2`
    Then the wrap-up suggests 15 untagged IP for Bork

  Scenario: What was awarded during the session is not suggested again
    Given Bork rolls Melee against 15, with dice: roll 6
    And the GM awards 3 IP to Bork for Melee
    And the GM awards 12 IP to Bork
    Then the wrap-up suggests 2 IP in Melee for Bork
    And the wrap-up suggests 0 untagged IP for Bork

  Scenario: A roll that was taken back earns nothing, and nor does a secret one
    Given the GM has typed:
      """
      roll Bork Melee --vs 15 --dice 6
      undo
      roll Bork Awareness --vs 5 --dice 6 --secret
      """
    Then the wrap-up suggests 0 IP in Melee for Bork
    And the wrap-up suggests 0 IP in Awareness/Notice for Bork

  Scenario: It offers what the suggested awards would pay for
    Given Bork rolls Stealth against 12, with dice: roll 6
    Then the wrap-up offers Bork only "Stealth 1 → 2, for 10 IP"
