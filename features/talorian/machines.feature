Feature: Machines
  A machine has no hit locations, limbs, saves, wound penalties or healing. It is wrecked at 37.

  Background:
    Given a Talorian campaign
    And Car is an NPC with Scale vehicle, BODY 2 and REF 8

  Scenario Outline: Whatever is of vehicle scale or larger is a machine, unless the GM says not
    When Thing is an NPC with <traits>
    Then Thing is <kind>

    Examples:
      | traits                       | kind          |
      | Scale vehicle                | a machine     |
      | Scale starship               | a machine     |
      | Scale vehicle and Machine no | not a machine |
      | Scale tiny                   | not a machine |
      | Machine yes                  | a machine     |

  Scenario: A huge beast's copy and its character file are no machines either
    Given Whale is an NPC with Scale vehicle and Machine no
    When Calf is a copy of Whale
    And Twin is made from Whale's character file
    Then Calf is not a machine
    And Twin is not a machine

  Scenario: A hit asks for no location and no save
    When Car is hit for 4d6, with dice: damage total 20
    Then Car's damage is 20
    And Car is not stunned
    And Car is not dying
    And Car's effective REF is 8

  Scenario Outline: It has no head to double the damage, and no limb to lose
    When Car is hit for 10 in the <part>
    Then Car's damage is 10
    And Car is not dead
    And Car's lost limbs are none

    Examples:
      | part     |
      | head     |
      | left leg |

  Scenario: Its armour counts
    Given Car wears Plating with SP 6 all over
    When Car is hit for 10
    Then Car's damage is 4

  Scenario: It is wrecked at 37
    When Car is hit for 36
    Then Car is not dead
    When Car is hit for 1
    Then the GM is told "Car is wrecked."
    And Car is dead

  Scenario: It neither heals nor dies of neglect
    Given Car is hit for 20
    And Drone is an NPC with Machine yes
    And Drone is hit for 2, as direct damage
    When the clock moves on by 1mo
    Then Car is not dead
    And Drone's damage is 2

  Scenario: No save can be called for
    When Car makes a stun save
    Then it is refused, naming "machine"
