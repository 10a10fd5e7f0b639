Feature: Damage scales
  A larger target is easier to hit and harder to hurt. BODY 2 takes nothing off the damage here.

  Background:
    Given a Talorian campaign

  Scenario Outline: The scale table, for 100 damage and a roll of 10
    Given Ship has Scale <attacker>
    And Prey has BODY 2 and Scale <target>
    And Ship gets the weapon "Gun * HVY * 0 * N * R * 100 * - * 1 * VR", on the <attacker> scale
    When Ship shoots Prey, against difficulty 99, with dice: to hit 5
    Then the total is <total>
    When Prey is hit for 100 in the torso, on the <attacker> scale
    Then Prey takes <damage> damage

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
    Given Bork is a character
    And Truck has BODY 2 and Scale vehicle
    And Bork gets the weapon "Rocket * HVY * 0 * N * R * 4d6 * 1 * 1 * VR", on the vehicle scale
    When Bork shoots Truck at 1 m, with dice: to hit 5, damage total 8
    Then the total is 13
    And Truck takes 8 damage

  Scenario: A gun with no scale is human, and a blow is on its dealer's scale
    Given Robot has BODY 5 and Scale vehicle
    And Bork has BODY 2
    And Robot gets the weapon "Colt * P * 0 * J * C * 1d6 * 7 * 2 * ST"
    When Robot shoots Bork, against difficulty 5, with dice: to hit 5, damage 2, location 3, stun save 1
    Then Bork takes 2 damage
    When Robot tries to kick Bork, against difficulty 5, with dice: to hit 5, damage 2, location 3, stun save 1
    Then Bork takes 8 damage

  Scenario Outline: Damage converts to the armour's scale and back, and is rounded once
    Given Prey has BODY 2 and Scale <target>
    And Prey wears Shield with SP <SP> all over, on the <armour> scale
    When Prey is hit for <rolled> in the torso, on the <weapon> scale
    Then Prey takes <damage> damage

    Examples:
      | weapon  | armour  | target  | rolled | SP | damage |
      | human   | vehicle | vehicle | 30     | 5  | 2      |
      | human   | vehicle | human   | 23     | 5  | 3      |
      | vehicle | human   | vehicle | 10     | 10 | 7      |
      | vehicle | human   | human   | 5      | 14 | 6      |
