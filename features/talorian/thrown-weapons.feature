Feature: Thrown weapons
  A weapon that is used with Athletics is thrown, and used up. Its shots are how many are carried.

  Background:
    Given a Talorian campaign
    And Bork has Athletics 5
    And Jane is a character
    And Jane wears Plate with SP 99 all over
    And Bork gets the weapon "Colt * P * 0 * J * C * 2d6+1 * 7 * 3 * ST", with a range of 50 m
    And Bork draws the Colt

  Scenario Outline: The last one leaves the sheet, and the weapon in hand stays in hand
    Given Bork gets the weapon "Grenade * HVY * 0 * Po * P * 4d6 * <shots> * 1 * VR", used with Athletics, with a range of 40 m, over an area of grenade
    When Bork attacks Jane at 10 m, using the Grenade, with dice: to hit 5, any others
    Then Bork's number of weapons is 1
    When Bork shoots Jane at 10 m, with dice: to hit 2
    Then the GM is told "Bork attacks Jane with Colt"
    When Bork reloads the Grenade
    Then it is refused, naming "Grenade"

    Examples:
      | shots |
      | 1     |
      | -     |

  Scenario: Reloading does not bring back one of several
    Given Bork gets the weapon "Knife * EX * 0 * P * C * 1d6 * 3 * 1 * VR", used with Athletics, with a range of 20 m
    When Bork attacks Jane at 5 m, using the Knife, with dice: to hit 2
    Then Bork's Knife has shots 2
    When Bork reloads the Knife
    Then it is refused, naming "full"
    And Bork's Knife has shots 2

  Scenario: They are thrown one at a time
    Given Bork gets the weapon "Knife * EX * 0 * P * C * 1d6 * 3 * 3 * VR", used with Athletics, with a range of 20 m
    When Bork attacks Jane at 5 m, using the Knife, firing a burst
    Then it is refused, naming "one at a time"
