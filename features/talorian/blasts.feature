Feature: Area effects
  The attacker rolls to hit a spot. Anyone in the area may dodge, at -3 a metre to its edge.
  Bork throws from 5 + 5 = 10, and Jane dodges from 10 + 10 = 20.

  Background:
    Given a Talorian campaign
    And Bork has Athletics 5
    And Jane has REF 10 and Dodge 10
    And Sam is a character
    And Jane and Sam wear Plate with SP 99 all over
    And Bork gets the weapon "Grenade * HVY * 0 * Po * P * 4d6 * 3 * 1 * VR", used with Athletics, with a range of 40 m, over an area of grenade

  Scenario Outline: The common areas
    When Sam gets the weapon "Boom * HVY * 0 * N * P * 4d6 * 1 * 1 * VR", over an area of <name>
    Then Sam's Boom has area <metres>

    Examples:
      | name               | metres |
      | grenade            | 5      |
      | molotov            | 2      |
      | molotov=3          | 6      |
      | mine               | 2      |
      | shotgun-close      | 1      |
      | shotgun-medium     | 2      |
      | shotgun-long       | 3      |
      | minimissile        | 1      |
      | aircraft-missile   | 2      |
      | spacecraft-missile | 4      |
      | destroyer-missile  | 6      |
      | capital-missile    | 10     |
      | small-flamethrower | 1      |
      | flamethrower       | 3      |
      | 12                 | 12     |

  Scenario Outline: The dodge opposes the attack's total of 15
    When Bork attacks Jane at 10 m, with Jane <apart> m from the spot, with dice: to hit 5, defence <die>, any others
    Then the defender's total is <dodge>
    And the number of hits is <hits>

    Examples:
      | apart | die | dodge | hits |
      | 0     | 9   | 14    | 1    |
      | 2     | 3   | 14    | 1    |
      | 2     | 4   | 15    | 0    |
      | 4.5   | 2   | 19    | 0    |

  Scenario: Each one who is caught takes a separate hit
    When Bork attacks Jane and Sam at 10 m, with no dodge, with these dice:
      | to hit | damage total | location |
      | 5      | 9            | 1        |
      |        | 20           | 10       |
    Then the first hit's location is head
    And the second hit's damage roll is 20
    And the shots left are 2

  Scenario: A miss scatters d10 × 36 degrees and d10 metres
    When Bork attacks Jane at 10 m, with these dice:
      | to hit | scatter direction | scatter distance |
      | 4      | 3                 | 6                |
    Then the scatter is 6 m at 108 degrees
    And the number of hits is 0

  Scenario: A near miss must still be dodged
    When Bork attacks Jane at 10 m, with these dice:
      | to hit | scatter direction | scatter distance | defence | damage total | location |
      | 4      | 3                 | 2                | 2       | 9            | 3        |
    Then the defender's total is 13
    And the number of hits is 1

  Scenario Outline: A scatter can catch someone who stood apart
    Sam stands 9 m beyond the spot, and the grenade lands 6 m from it.

    When Bork attacks Sam at 10 m, with Sam 9 m from the spot, with no dodge, with dice: to hit 4, scatter direction <direction>, scatter distance 6, any others
    Then the number of hits is <hits>

    Examples:
      | direction | hits |
      | 10        | 1    |
      | 1         | 0    |
      | 5         | 0    |

  Scenario: Someone who has lost the round cannot dodge
    Given a fight starts with Bork and Jane
    And the next turn comes, with dice: Bork's initiative 5, Jane's initiative 1
    When Bork attacks Jane at 10 m, with dice: to hit 5, damage total 9, location 3
    Then the number of defence rolls is 0
    And the number of hits is 1

  Scenario: No wound is offered for a fumbled dive that ended in death
    Given Rat has BODY 2
    When the GM types `attack Bork Rat --vs 5 --dice 9,1,7,=24,1`
    Then Rat is dead
    And the GM is not told "campaign wound"
