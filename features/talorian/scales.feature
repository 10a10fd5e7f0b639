Feature: Damage scales
  A larger target is easier to hit and harder to hurt. BODY 2 takes nothing off the damage here.

  Background:
    Given a Talorian campaign

  Scenario Outline: The scale table, for 100 damage and a roll of 10
    Given the GM has typed `new Ship --as-is Scale=<attacker>`
    And the GM has typed `new Prey --as-is BODY=2 Scale=<target>`
    And the GM has typed `weapon Ship "Gun * HVY * 0 * N * R * 100 * - * 1 * VR" --scale <attacker>`
    When the GM types `attack Ship Prey --vs 99 --dice 5`
    Then the result has total = <total>
    When the GM types `wound Prey 100 --scale <attacker> --location torso`
    Then the result has damage = <damage>

    Examples:
      | attacker       | target         | damage | total |
      | tiny           | tiny           | 100    | 10    |
      | tiny           | human          | 25     | 13    |
      | tiny           | vehicle        | 10     | 16    |
      | tiny           | starship       | 4      | 19    |
      | tiny           | destroyer      | 1      | 22    |
      | human          | tiny           | 400    | 7     |
      | human          | human          | 100    | 10    |
      | human          | vehicle        | 25     | 13    |
      | human          | starship       | 10     | 16    |
      | human          | destroyer      | 4      | 19    |
      | vehicle        | tiny           | 1000   | 4     |
      | vehicle        | human          | 400    | 7     |
      | vehicle        | vehicle        | 100    | 10    |
      | vehicle        | starship       | 25     | 13    |
      | vehicle        | destroyer      | 10     | 16    |
      | starship       | tiny           | 2500   | 1     |
      | starship       | human          | 1000   | 4     |
      | starship       | vehicle        | 400    | 7     |
      | starship       | starship       | 100    | 10    |
      | starship       | destroyer      | 25     | 13    |
      | destroyer      | tiny           | 10000  | -2    |
      | destroyer      | human          | 2500   | 1     |
      | destroyer      | vehicle        | 1000   | 4     |
      | destroyer      | starship       | 400    | 7     |
      | destroyer      | destroyer      | 100    | 10    |
      | destroyer      | star-destroyer | 25     | 13    |
      | tiny           | star-destroyer | 1      | 22    |
      | star-destroyer | tiny           | 10000  | -2    |

  Scenario: A rocket launcher aims on its bearer's scale and does damage on its own
    Given the GM has typed:
      """
      new Bork --as-is
      new Truck --as-is BODY=2 Scale=vehicle
      weapon Bork "Rocket * HVY * 0 * N * R * 4d6 * 1 * 1 * VR" --scale vehicle
      """
    When the GM types `attack Bork Truck --distance 1 --dice 5,=8,3,1`
    Then the result has total = 13
    And the result has hits.0.damage = 8

  Scenario: A gun with no scale is human, and a blow is on its dealer's scale
    Given the GM has typed:
      """
      new Robot --as-is BODY=5 Scale=vehicle
      new Bork --as-is BODY=2
      weapon Robot "Colt * P * 0 * J * C * 1d6 * 7 * 2 * ST"
      """
    When the GM types `attack Robot Bork --vs 5 --dice 5,2,3,1`
    Then the result has hits.0.damage = 2
    When the GM types `attack Robot Bork --move kick --vs 5 --dice 5,2,3,1`
    Then the result has hits.0.damage = 8

  Scenario Outline: Damage converts to the armour's scale and back, and is rounded once
    Given the GM has typed `new Prey --as-is BODY=2 Scale=<target>`
    And the GM has typed `armour Prey Shield --sp <SP> --covers all --scale <armour>`
    When the GM types `wound Prey <rolled> --scale <weapon> --location torso`
    Then the result has damage = <damage>

    Examples:
      | weapon  | armour  | target  | rolled | SP | damage |
      | human   | vehicle | vehicle | 30     | 5  | 2      |
      | human   | vehicle | human   | 23     | 5  | 3      |
      | vehicle | human   | vehicle | 10     | 10 | 7      |
      | vehicle | human   | human   | 5      | 14 | 6      |
