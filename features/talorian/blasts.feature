Feature: Area effects
  The attacker rolls to hit a spot. Anyone in the area may dodge, at -3 a metre to its edge.
  Bork throws from 5 + 5 = 10, and Jane dodges from 10 + 10 = 20.

  Background:
    Given a Talorian campaign
    And the GM has typed:
      """
      new Bork --as-is Athletics=5
      new Jane --as-is REF=10 Dodge=10
      new Sam --as-is
      armour Jane,Sam Plate --sp 99 --covers all
      weapon Bork "Grenade * HVY * 0 * Po * P * 4d6 * 3 * 1 * VR" --skill Athletics --range 40 --area grenade
      """

  Scenario Outline: The common areas
    When the GM types `weapon Sam "Boom * HVY * 0 * N * P * 4d6 * 1 * 1 * VR" --area <name>`
    Then Sam's sheet has weapons.Boom.area = <metres>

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
    When the GM types `attack Bork Jane --distance 10 --apart Jane=<apart> --dice 5,<die>,auto`
    Then the result has defences.0.total = <dodge>
    And the result has hits.# = <hits>

    Examples:
      | apart | die | dodge | hits |
      | 0     | 9   | 14    | 1    |
      | 2     | 3   | 14    | 1    |
      | 2     | 4   | 15    | 0    |
      | 4.5   | 2   | 19    | 0    |

  Scenario: Each one who is caught takes a separate hit
    When the GM types `attack Bork Jane,Sam --distance 10 --no-dodge --dice 5,=9,1,=20,10`
    Then the result has hits.0.location = head
    And the result has hits.1.rolled = 20
    And the result has shots = 2

  Scenario: A miss scatters d10 × 36 degrees and d10 metres
    When the GM types `attack Bork Jane --distance 10 --dice 4,3,6`
    Then the result has scatter = {"degrees": 108, "metres": 6}
    And the result has hits.# = 0

  Scenario: A near miss must still be dodged
    When the GM types `attack Bork Jane --distance 10 --dice 4,3,2,2,=9,3`
    Then the result has defences.0.total = 13
    And the result has hits.# = 1

  Scenario Outline: A scatter can catch someone who stood apart
    Sam stands 9 m beyond the spot, and the grenade lands 6 m from it.

    When the GM types `attack Bork Sam --distance 10 --apart Sam=9 --no-dodge --dice 4,<direction>,6,auto`
    Then the result has hits.# = <hits>

    Examples:
      | direction | hits |
      | 10        | 1    |
      | 1         | 0    |
      | 5         | 0    |

  Scenario: Someone who has lost the round cannot dodge
    Given the GM has typed `fight start Bork,Jane`
    And the GM has typed `fight next --dice 5,1`
    When the GM types `attack Bork Jane --distance 10 --dice 5,=9,3`
    Then the result has defences.# = 0
    And the result has hits.# = 1
