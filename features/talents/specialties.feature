Feature: Specialties
  A specialty may have a level of its own, and otherwise has its skill's.

  Background:
    Given a Talents campaign
    And Mira is built with Mechanics 3, Mechanics (Lockpicking) 6 and Specialties (Mechanics) clocks
    And Tom is built with Mechanics 4

  Scenario: Its level is its own, and leaves the skill's alone
    Then Mira has Mechanics (Lockpicking) 6 and Mechanics 3
    And Mira's sheet shows "clocks 3, Lockpicking 6"

  Scenario Outline: Without a level of its own, it has the skill's
    When the GM compares Mira with Tom in <specialty>
    Then the ratings are <ratings>

    Examples:
      | specialty   | ratings |
      | Lockpicking | 6 and 4 |
      | clocks      | 3 and 4 |

  Scenario: It rises from its own level, or else from the skill's
    When the GM adjusts Mira: Lockpicking +1 and clocks +2
    Then Mira has Mechanics (Lockpicking) 7 and Mechanics (clocks) 5

  Scenario: Its level can be taken away again
    When the GM adjusts Mira: Lockpicking none
    And the GM compares Mira with Tom in Lockpicking
    Then the ratings are 3 and 4

  Scenario: A skill with a subject has specialties too
    When the GM adjusts Mira: Sport (Tennis) 4 and Sport (Tennis) (Serve) 7
    And Twin is made from Mira's character file
    Then Twin has Sport (Tennis) (Serve) 7 and Sport (Tennis) 4
