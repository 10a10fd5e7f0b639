Feature: Lessons from a beginner
  Study stops at level 3 until a teacher of level 4 or more has given IP in the skill.

  Background:
    Given a Talorian campaign
    And the house rule supernatural is on

  Scenario: A beginner's lesson gives IP, and leaves the limit
    Given Tutor has Teaching 1 and Handgun 3
    And Pupil is a character
    When Tutor teaches Handgun to Pupil, with dice: roll 5
    Then Pupil has IP (Handgun) 1
    When Pupil studies Handgun for 40 days, at 3 IP a day
    And Pupil buys Handgun up to 3
    And Pupil buys Handgun
    Then it is refused, naming "teacher of level 4"

  Scenario: A teacher of level 4 lifts it
    Given Tutor has Teaching 1 and Handgun 4
    And Pupil is a character
    When Tutor teaches Handgun to Pupil, with dice: roll 5
    And Pupil studies Handgun for 40 days, at 3 IP a day
    And Pupil buys Handgun up to 4
    Then Pupil has Handgun 4

  Scenario: Any teacher will do for the first level of Ritual Design
    Given Tutor has Teaching 1 and Ritual Design 1
    And Pupil has Rituals 4, starting with 100 IP
    When Tutor teaches Ritual Design to Pupil, with dice: roll 5
    And Twin is made from Pupil's character file
    And Twin buys Ritual Design
    Then Twin has Ritual Design 1
