Feature: Facedowns
  Each side rolls WILL + Reputation + d10. The loser attacks the winner at -3 until beating them.

  Background:
    Given a Talorian campaign
    And the GM has typed:
      """
      new Bork --as-is WILL=6 Reputation=2 "Reputation (Docks)=5"
      new Jane --as-is WILL=7
      new Sam --as-is
      """

  Scenario Outline: The higher total wins, and a tie goes to the second
    When the GM types `facedown Bork Jane <declared> --dice <dice>`
    Then the result has winner = <winner>

    Examples:
      | declared        | dice | winner |
      |                 | 5,5  | Bork   |
      |                 | 5,6  | Jane   |
      |                 | 1,1  | Jane   |
      | --coward        | 7,5  | Jane   |
      | --society Docks | 5,8  | Bork   |

  Scenario: The penalty is only against the winner, and outlasts the session
    Given the GM has typed:
      """
      session start
      facedown Bork Jane --dice 9,2
      session end
      """
    Then Jane's sheet shows "-3 to attack Bork"
    When the GM types `attack Jane Bork --vs 99 --dice 5`
    Then the result has total = 7
    When the GM types `attack Jane Sam --vs 99 --dice 5`
    Then the result has total = 10

  Scenario Outline: Beating the winner ends it
    Given the GM has typed `facedown Bork Jane --dice 9,2`
    When the GM types `<deed>`
    Then Jane's sheet has faced_down_by = <cowed>

    Examples:
      | deed                                                | cowed    |
      | attack Jane Bork --move kick --vs 5 --dice 5,6,3,1  | ["Bork"] |
      | attack Jane Bork --move kick --vs 5 --dice 5,6,3,10 | []       |
      | facedown Jane Bork --dice 9,2                       | []       |
      | facedown Jane Bork --beaten                         | []       |
