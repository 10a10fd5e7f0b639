Feature: Everyone sees who falls
  Players are not told exact HP, but they are told when someone changes state.

  Scenario Outline: A wound that changes a character's state says so
    Given a Tekeonia campaign
    And Guard is an NPC with CON 5
    When Guard loses <damage> HP
    Then the players' replay says "<told>"

    Examples: From 15 HP
      | damage | told                 |
      | 14     | Guard is hurt        |
      | 15     | Guard is unconscious |
      | 25     | Guard is in a coma   |
      | 36     | Guard is lost        |
      | 46     | Guard is dead        |
