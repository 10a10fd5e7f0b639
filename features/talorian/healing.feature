Feature: Healing and the game clock
  A box heals in 1, 3, 7 or 30 days, by the present wound level and the care that it gets.

  Background:
    Given a Talorian campaign

  Scenario Outline: The healing table, and the next slower rate without the care that it needs
    Given Bork has Damage <damage> and Care <care>
    When the clock moves on by <almost> days 23 hours 59 minutes
    Then Bork has Damage <damage>
    When the clock moves on by 1 minute
    Then the number of boxes that Bork heals is 1

    Examples:
      | damage | care         | almost |
      | 4      | rest         | 0      |
      | 4      | life-support | 0      |
      | 4      | none         | 2      |
      | 8      | first-aid    | 2      |
      | 8      | rest         | 6      |
      | 8      | none         | 6      |
      | 12     | medical      | 6      |
      | 12     | first-aid    | 29     |

  Scenario: The rate quickens as the wounds lessen
    Given Mina has Damage 6
    And Mina is cared for with first aid
    When the clock moves on by 1 week
    Then Mina has Damage 3

  Scenario: Days in poor care count towards the next box only
    Given Mina has Damage 12
    And the clock moves on by 20 days
    And Mina is cared for with medical
    When the clock moves on by 1 day
    Then Mina has Damage 11

  Scenario: Aggravated boxes heal last
    Given Mina has Damage 4 and Aggravated 2
    When the clock moves on by 2 days
    Then Mina has Aggravated 2
    When the clock moves on by 1 day
    Then Mina has Aggravated 1

  Scenario: Mortal wounds do not heal without life support
    Given Bork has Damage 13, Stabilised yes and Care medical
    When the clock moves on by 1 year
    Then Bork has Damage 13
    And the GM is told "no healing without life-support"

  Scenario: On life support a box takes a month, with a death save each week
    Given Bork has BODY 6, Damage 13, Stabilised yes and Care life-support
    When the clock moves on by 37 days, with dice: death save 6 6 6 6
    Then Bork has Damage 11

  Scenario: A player character's weekly save is never rolled unasked
    Given Bork has BODY 6, Damage 13, Stabilised yes and Care life-support
    And the clock moves on by 6 days
    When the clock moves on by 1 day
    Then it is refused, naming "Bork's death save" and "auto"
    When the clock moves on by 30 days, with dice: death save 7
    Then Bork is dead

  Scenario: An NPC's weekly save is rolled like any other die
    Given Thug is an NPC with BODY 10, Damage 13, Stabilised yes and Care life-support
    When the clock moves on by 2 weeks
    Then the number of dice rolled is 2

  Scenario: Time cannot pass while a player character is dying, and a dying NPC dies
    Given Bork has Damage 13
    And Thug is an NPC with Damage 13
    When the clock moves on by 1 minute
    Then it is refused, naming "Bork" and "stabilise"
    When the GM adjusts Bork: Stabilised yes
    And the clock moves on by 1 minute
    Then Thug is dead

  Scenario: The stunned come round after ten minutes
    Given Bork is a character
    And the clock moves on by 1h
    And Bork is hit for 4 in the torso, with dice: stun save 10
    When the clock moves on by 9m
    Then Bork is stunned
    When the clock moves on by 1m
    Then Bork is not stunned

  Scenario: Vitae returns at a point a minute
    Given the house rule supernatural is on
    And Mina is a character
    And Mina spends 5 Vitae
    And the clock moves on by 90 seconds
    When the clock moves on by 90 seconds
    Then Mina has Vitae 8

  Scenario: Voiding a wound leaves the week of rest standing
    Given Bork has BODY 6
    And Bork is hit for 6 in the torso, with dice: stun save 1
    And the clock moves on by 7 days
    When the GM voids entry 3
    Then Bork has Damage 0
    When the clock moves on by 1 day
    Then the game day is 9

  Scenario: A length of time needs a unit
    When the clock moves on by 7
    Then it is refused, naming "3d"
    When the clock moves on by 0 days
    Then it is refused, naming "1 second"
    When the clock moves on by 3 moons
    Then it is refused, naming "moons"
