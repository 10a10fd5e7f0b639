Feature: Healing and the game clock
  A box heals in 1, 3, 7 or 30 days, by the present wound level and the care that it gets.

  Background:
    Given a Talorian campaign

  Scenario Outline: The healing table, and the next slower rate without the care that it needs
    Given the GM has typed `new Bork --as-is Damage=<damage> Care=<care>`
    When the GM types `elapse <almost>d 23h 59m`
    Then Bork now has Damage = <damage>
    When the GM types `elapse 1m`
    Then the result has healed.Bork = 1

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
    Given the GM has typed `new Mina --as-is Damage=6`
    And the GM has typed `care Mina first-aid`
    When the GM types `elapse 1 week`
    Then Mina now has Damage = 3

  Scenario: Days in poor care count towards the next box only
    Given the GM has typed:
      """
      new Mina --as-is Damage=12
      elapse 20d
      care Mina medical
      """
    When the GM types `elapse 1d`
    Then Mina now has Damage = 11

  Scenario: Aggravated boxes heal last
    Given the GM has typed `new Mina --as-is Damage=4 Aggravated=2`
    When the GM types `elapse 2d`
    Then Mina now has Aggravated = 2
    When the GM types `elapse 1d`
    Then Mina now has Aggravated = 1

  Scenario: Mortal wounds do not heal without life support
    Given the GM has typed `new Bork --as-is Damage=13 Stabilised=yes Care=medical`
    When the GM types `elapse 1y`
    Then Bork now has Damage = 13
    And the GM is told "no healing without life-support"

  Scenario: On life support a box takes a month, with a death save each week
    Given the GM has typed `new Bork --as-is BODY=6 Damage=13 Stabilised=yes Care=life-support`
    When the GM types `elapse 37d --dice 6,6,6,6`
    Then Bork now has Damage = 11

  Scenario: A player character's weekly save is never rolled unasked
    Given the GM has typed `new Bork --as-is BODY=6 Damage=13 Stabilised=yes Care=life-support`
    And the GM has typed `elapse 6d`
    Then `elapse 1d` is refused, naming "Bork's death save" and "auto"
    When the GM types `elapse 30d --dice 7`
    Then Bork now has Dead = yes

  Scenario: An NPC's weekly save is rolled like any other die
    Given the GM has typed `new Thug --as-is --npc BODY=10 Damage=13 Stabilised=yes Care=life-support`
    When the GM types `elapse 2w`
    Then the result has dice.# = 2

  Scenario: Time cannot pass while a player character is dying, and a dying NPC dies
    Given the GM has typed `new Bork --as-is Damage=13`
    And the GM has typed `new Thug --as-is --npc Damage=13`
    Then `elapse 1m` is refused, naming "Bork" and "stabilise"
    When the GM types `adjust Bork stabilised=yes --why "a spell"`
    And the GM types `elapse 1m`
    Then Thug now has Dead = yes

  Scenario: The stunned come round after ten minutes
    Given the GM has typed:
      """
      new Bork --as-is
      elapse 1h
      wound Bork 4 --location torso --dice 10
      elapse 9m
      """
    Then Bork now has Stunned = yes
    When the GM types `elapse 1m`
    Then Bork now has Stunned = no

  Scenario: Vitae returns at a point a minute
    Given the GM has typed:
      """
      rule set supernatural on
      new Mina --as-is
      vitae Mina 5
      elapse 90s
      """
    When the GM types `elapse 90s`
    Then Mina now has Vitae = 8

  Scenario: Voiding a wound leaves the week of rest standing
    Given the GM has typed:
      """
      new Bork --as-is BODY=6
      wound Bork 6 --location torso --dice 1
      elapse 7d
      """
    When the GM types `void 3 --why "it missed"`
    Then Bork now has Damage = 0
    When the GM types `elapse 1d`
    Then the result has day = 9

  Scenario: A length of time needs a unit
    Then `elapse 7` is refused, naming "3d"
    And `elapse 0d` is refused, naming "1 second"
    And `elapse 3 moons` is refused, naming "moons"
