Feature: Facedowns
  Each side rolls WILL + Reputation + d10. The loser attacks the winner at -3 until beating them.

  Background:
    Given a Talorian campaign
    And Bork has WILL 6, Reputation 2 and Reputation (Docks) 5
    And Jane has WILL 7
    And Sam is a character

  Scenario Outline: The higher total wins, and a tie goes to the second
    When Bork faces down Jane, <declared>, with dice: Bork's roll <Bork>, Jane's roll <Jane>
    Then the winner is <winner>

    Examples:
      | declared           | Bork | Jane | winner |
      |                    | 5    | 5    | Bork   |
      |                    | 5    | 6    | Jane   |
      |                    | 1    | 1    | Jane   |
      | known for a coward | 7    | 5    | Jane   |
      | among the Docks    | 5    | 8    | Bork   |

  Scenario: The penalty is only against the winner, and outlasts the session
    Given the session starts
    And Bork faces down Jane, with dice: Bork's roll 9, Jane's roll 2
    And the session ends
    Then Jane's sheet shows "-3 to attack Bork"
    When Jane attacks Bork, against difficulty 99, with dice: to hit 5
    Then the total is 7
    When Jane attacks Sam, against difficulty 99, with dice: to hit 5
    Then the total is 10

  Scenario Outline: Beating the winner ends it
    Given Bork faces down Jane, with dice: Bork's roll 9, Jane's roll 2
    When Jane <acts>, with dice: <dice>
    Then Jane's lost facedowns are <cowed by>

    Examples:
      | acts                                     | dice                                         | cowed by |
      | tries to kick Bork, against difficulty 5 | to hit 5, damage 6, location 3, stun save 1  | Bork     |
      | tries to kick Bork, against difficulty 5 | to hit 5, damage 6, location 3, stun save 10 | none     |
      | faces down Bork                          | Jane's roll 9, Bork's roll 2                 | none     |
      | has since beaten Bork                    |                                              | none     |
