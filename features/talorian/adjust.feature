Feature: GM fiat
  The GM can adjust anything on a sheet. It rolls nothing and charges nothing.

  Background:
    Given a Talorian campaign
    And the house rule supernatural is on
    And Bork has WILL 6, Melee 4, Damage 6 and IP (Melee) 8, starting with 20 IP

  Scenario: It needs a reason, and the audit shows it
    When the GM adjusts Bork: Melee 6, giving no reason
    Then it is refused, naming "--why"
    When the GM adjusts Bork: Melee 6, because of a year at sea
    Then the audit passes, and mentions "sets Bork's Melee to 6"
    And Bork has IP 20

  Scenario Outline: A plain value sets a trait, and a signed one moves it
    When the GM adjusts Bork: <trait> "<given>"
    Then Bork has <trait> "<becomes>"

    Examples:
      | trait            | given        | becomes       |
      | REF              | +2           | 7             |
      | Melee            | -1           | 3             |
      | Melee            | 10+          | 10+           |
      | IP               | 5            | 5             |
      | IP               | -20          | 0             |
      | IP (Melee)       | +4           | 12            |
      | Willpower        | 5            | 5             |
      | Willpower points | -1           | 2             |
      | Luck points      | 0            | 0             |
      | Sanity           | -0.4         | 5.6           |
      | Lost sanity      | 1.2          | 1.2           |
      | Insanities       | rats,heights | rats, heights |
      | Reputation       | -2           | -2            |
      | Humanity         | 35           | 35            |
      | Vitae            | 4            | 4             |
      | Maximum Vitae    | +5           | 15            |
      | Damage           | -2           | 4             |
      | Aggravated       | 3            | 3             |
      | Lost limbs       | left arm     | left arm      |
      | Stunned          | yes          | yes           |
      | Dead             | yes          | yes           |
      | Jaded            | yes          | yes           |

  Scenario: It says where a moved value now stands
    When the GM adjusts Bork: Damage -2 and IP +5
    Then the GM is told "Bork now has Damage 4 and IP 25"

  Scenario: IP that goes on something other than a trait is spent, and stays earned
    When the GM adjusts Bork: IP -5, as a spend
    Then Bork has IP 15
    And Bork's IP earned is 28
    And Bork's IP spent is 5
    When the GM adjusts Bork: Melee 3, as a spend
    Then it is refused, naming "only for IP"

  Scenario: LUCK and Willpower are the ratings, and the GM is told how to reach the pools
    When the GM adjusts Bork: Luck 3
    Then Bork has LUCK 3
    And the GM is told "Luck points"

  Scenario: The value that is set is the value that shows, whatever came before
    When the GM adjusts Bork: Willpower 0, WILL 2 and Willpower 3
    Then Bork has Willpower 3
    When the GM adjusts Bork: Maximum Vitae 1, Humanity 0 and Maximum Vitae 6
    Then Bork has Maximum Vitae 6

  Scenario: A value that is already right does not hold up the others
    When the GM adjusts Bork: IP 20 and Melee 5
    Then Bork has Melee 5
    When the GM adjusts Bork: IP 20 and Melee +0
    Then it is refused, naming "as it is"

  Scenario Outline: Even fiat keeps a sheet possible, and changes all or nothing
    When the GM adjusts Bork: REF 9 and <change>
    Then it is refused, naming "<cause>"
    And Bork has REF 5

    Examples:
      | change                     | cause                                 |
      | BODY 0                     | from 1                                |
      | Damage -7                  | has Damage 6, and -7 would make it -1 |
      | IP -21                     | has 20                                |
      | Aggravated 7               | from 0 to 6                           |
      | Luck points 6              | from 0 to 5                           |
      | Sanity 5.55                | tenths                                |
      | Stunned maybe              | yes or no                             |
      | Lost sanity 3 and Jaded no | jaded_after                           |
      | Meele 5                    | Melee                                 |

  Scenario: The dead come back, once their damage allows it
    Given Bork is hit for 40 in the torso
    When the GM adjusts Bork: Dead no
    Then it is refused, naming "44 damage" and "damage=36"
    When the GM adjusts Bork: Damage 4 and Dead no
    Then Bork is not dead
    And Bork's wound level is light

  Scenario: A value stays possible when the wound under it is voided
    Given Bork is hit for 4 in the torso, as direct damage, with dice: stun save 2
    And the GM adjusts Bork: Aggravated 9
    When the GM voids entry 4
    Then Bork has Aggravated 6
