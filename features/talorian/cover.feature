Feature: Cover and armour-piercing ammunition
  Cover is one more layer of armour. Armour-piercing ammunition halves SP, and then halves the
  damage that gets through. Jane's BODY of 2 takes nothing off a hit.

  Background:
    Given a Talorian campaign
    And Jane has BODY 2

  Scenario: Cover stops damage at every location
    Given Jane takes cover of SP 5
    When Jane is hit for 8 in the left leg
    Then Jane takes 3 damage

  Scenario: Cover can be for some locations only
    Given Jane takes cover of SP 5 for the torso and legs
    Then Jane's sheet shows "cover SP 5 (torso, right leg, left leg)"
    When Jane is hit for 6 in the right leg
    Then Jane takes 1 damage
    When Jane is hit for 6 in the right arm
    Then Jane takes 6 damage

  Scenario: Cover and armour combine as layers do
    SP 10 and SP 4 differ by 6, which adds 4 to the larger.

    Given Jane wears Vest with SP 4 on the torso
    And Jane takes cover of SP 10
    When Jane is hit for 17 in the torso
    Then Jane takes 3 damage

  Scenario: New cover takes the place of the old
    Given Jane takes cover of SP 10
    And Jane takes cover of SP 2
    When Jane is hit for 5 in the torso
    Then Jane takes 3 damage

  Scenario Outline: Cover lasts until it is left, or the fight ends
    Given a fight starts
    And Jane takes cover of SP 10
    And <it ends>
    When Jane is hit for 5 in the torso
    Then Jane takes 5 damage

    Examples:
      | it ends               |
      | Jane leaves cover     |
      | Jane leaves the fight |
      | the fight ends        |

  Scenario Outline: Armour-piercing halves SP and then the damage, each rounded down
    Given Jane wears Vest with SP <sp> on the torso
    When Jane is hit for <hit> in the torso, with armour-piercing ammunition
    Then Jane takes <damage> damage

    Examples:
      | sp | hit | damage |
      | 10 | 13  | 4      |
      | 11 | 12  | 3      |
      | 20 | 10  | 0      |

  Scenario: With no armour in the way, it only halves the damage
    When Jane is hit for 9 in the torso, with armour-piercing ammunition
    Then Jane takes 4 damage

  Scenario: It halves armour and cover together
    Given Jane wears Vest with SP 4 on the torso
    And Jane takes cover of SP 10
    When Jane is hit for 17 in the torso, with armour-piercing ammunition
    Then Jane takes 5 damage

  Scenario: A weapon whose ammunition is marked AP always fires it
    Given Bork has REF 8
    And Bork gets the weapon "Colt * P * 0 * J * C * 13/9mm AP * 7 * 3 * ST", with a range of 50 m
    And Jane wears Vest with SP 10 on the torso
    When Bork shoots Jane at 10 m, with dice: to hit 9, location 3, any others
    Then Jane takes 4 damage to the torso
