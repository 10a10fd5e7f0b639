Feature: Parrying with a weapon
  A parry uses the melee weapon in hand and its skill, and a win deflects the whole blow.
  With bare hands it is a block, which only absorbs some of the damage.

  Background:
    Given a Talorian campaign
    And Al has REF 8, BODY 7 and Fencing 6
    And Bo has REF 6, BODY 6, Fencing 5 and Brawling 4
    And Al gets the weapon Sword * MELEE * 0 * L * C * 4d6 * - * - * VR, used with Fencing
    And Bo gets the weapon Sword * MELEE * 0 * L * C * 4d6 * - * - * VR, used with Fencing

  Scenario: A sword deflects the blow
    When Al attacks Bo, against a parry, with dice: to hit 2, defence 9
    Then the defender's total is 20
    And the GM is told "Bo parries."
    And Bo's damage is 0

  Scenario: A lost parry stops nothing
    When Al attacks Bo, against a parry, with these dice:
      | to hit | defence | damage total | location | stun save |
      | 9      | 2       | 10           | 3        | 1         |
    Then Bo takes 8 damage

  Scenario: A defender with only a gun blocks with bare hands
    Given Bo drops the weapon Sword
    And Bo gets the weapon Colt * P * 0 * J * C * 2d6 * 7 * 2 * ST
    When Al attacks Bo, against a parry, with these dice:
      | to hit | defence | damage total | location | stun save |
      | 2      | 9       | 10           | 3        | 1         |
    Then the defender's total is 19
    And Bo takes 6 damage
