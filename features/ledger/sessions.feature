Feature: Sessions

  Background:
    Given a Talorian campaign
    And the GM has typed `new Bork --as-is REF=6 Melee=4`

  Scenario: Sessions are numbered in order, and one is open at a time
    When the GM types `session start "The docks"`
    Then the GM is told "Session 1 begins: The docks"
    And `session start` is refused, naming "Session 1 is still open" and "session end"
    When the GM types `session end`
    Then `session end` is refused, naming "No session is open" and "session start"
    When the GM types `session start`
    Then the result has session = 2

  Scenario: Entries can be recorded between sessions
    When the GM types `award Bork 5`
    Then Bork now has IP = 5

  Scenario: The end of a session lists how each skill went, for awarding experience
    Given the GM has typed:
      """
      session start
      roll Bork Melee --vs 15 --dice 9
      roll Bork Melee --vs 15 --dice 2
      roll Bork Melee --vs 15 --dice 1,5
      roll Bork Dance --dice 4
      """
    When the GM types `session end`
    Then the GM is told "Melee: 3 rolls, 1 success, 2 failures, 1 fumble, best total 19"
    And the GM is told "Dance: 1 roll, best total 10"

  Scenario: That list has only the player characters' skills, from rolls of this session that stand
    Given the GM has typed:
      """
      new Guard --as-is --npc
      roll Bork Dance --dice 5
      session start
      oppose Bork Stealth Guard Awareness --dice 9,2
      roll Bork REF --dice 5
      sanity Bork 1 --dice 5
      roll Bork Melee --dice 5
      undo
      """
    When the GM types `session end`
    Then the result has skills_used.# = 1
    And the result has skills_used.Bork.# = 1
    And the result has skills_used.Bork.0.skill = Stealth
    And the result has skills_used.Bork.0.successes = 1

  Scenario: It refills everyone's pools, and prints a receipt
    Given the GM has typed:
      """
      new Guard --as-is --npc
      session start
      oppose Bork Stealth Guard Awareness --luck 2 --their-willpower --dice 5,5
      """
    When the GM types `session end`
    Then the GM is told "Receipt"
    And Bork now has Luck points = 5
    And Guard now has Willpower points = 3
