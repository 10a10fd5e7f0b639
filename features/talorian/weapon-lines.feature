Feature: Weapons and locations as published tables print them
  A line can be copied from a table. Where it could mean two things, the ledger asks.

  Background:
    Given a Talorian campaign
    And Bork has REF 8, BODY 6 and Handgun 4
    And Jane is a character

  Scenario Outline: A type may be a word or another abbreviation
    When Jane gets the weapon "Thing * <type> * 0 * N * C * 2d6 * - * - * Standard"
    Then Jane's Thing has skill "<skill>" and reliability ST

    Examples:
      | type    | skill         |
      | Pistol  | Handgun       |
      | Rifle   | Rifle         |
      | Shotgun | Rifle         |
      | Heavy   | Heavy Weapons |
      | MEL     | Melee         |

  Scenario Outline: The damage and the ammunition are told apart
    When Jane gets the weapon "Thing * P * 0 * N * C * <field> * 5 * 1 * ST"
    Then Jane's Thing has code "Thing * P * 0 * N * C * <read as> * 5 * 1 * ST"

    Examples:
      | field        | read as      |
      | 2D6+1 (9mm)  | 2d6+1/9mm    |
      | 2D6+1(9mm)   | 2d6+1/9mm    |
      | 2d6/9mm (AP) | 2d6/9mm (AP) |
      | 2d6+1 AP     | 2d6+1/AP     |
      | 4D6AP (9mm)  | 4d6/9mm AP   |
      | 4D6 (00)     | 4d6/00       |
      | 2d6*3        | 2d6x3        |
      | (1d6/4)      | (1d6/4)      |
      | 1d6 (4)      | 1d6 (4)      |
      | N/A          | -            |
      | - (darts)    | -/darts      |

  Scenario: A number that could be a divisor or a calibre is refused, with both spellings
    When Jane gets the weapon "Sling * P * 0 * P * C * 1d6/4 * 6 * 1 * ST"
    Then it is refused, naming "(1d6/4)" and "1d6 (4)"

  Scenario: A rate of 1/2 is a shot every other round
    When Jane gets the weapon "Musket * RIF * NA * NA * NA * 3d6 * 1 * 1/2 * NA"
    Then Jane's Musket has rate 1
    And Jane's sheet shows "a shot every 2 rounds"

  Scenario: The range and the cost may follow the code
    When Jane gets the weapon "Gun * RIF * +1 * N * C * 5d6 * 5 * 1 * Very Reliable * 1.2km * $1,200"
    Then Jane's Gun has range 1200, accuracy 1 and reliability VR
    And Jane's price for the Gun is 1200 to 1200

  Scenario: A weapon with no damage hits, and what that does is up to the GM
    Given Bork gets the weapon "Taser * P * 0 * J * C * - * 10 * 1 * ST", with a range of 10 m
    When Bork shoots Jane at 1 m, with dice: to hit 5
    Then the attack hits
    And Jane has Damage 0
    And Bork's Taser has shots 9

  Scenario Outline: A limb may be abbreviated
    When Bork is hit for 3 in the <typed>, with dice: stun save 1
    Then Bork takes 1 damage to the <limb>

    Examples:
      | typed    | limb      |
      | lArm     | left arm  |
      | R. Leg   | right leg |
      | Rt Arm   | right arm |
      | Leg Left | left leg  |
