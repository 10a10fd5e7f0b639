Feature: Armour
  Armour takes its SP off a hit where it covers, before the head doubles it and Body lessens it.

  Background:
    Given a Talorian campaign
    And Jane has BODY 6

  Scenario Outline: Two layers are the larger SP plus the table's bonus for their difference
    When Jane wears Shirt with SP 2 on the torso
    And Jane wears Plate with SP <plate> on the torso
    Then Jane's SP on the torso is <together>

    Examples:
      | plate | together |
      | 0     | 2        |
      | 2     | 7        |
      | 6     | 11       |
      | 7     | 11       |
      | 10    | 14       |
      | 11    | 14       |
      | 16    | 19       |
      | 17    | 19       |
      | 22    | 24       |
      | 23    | 24       |
      | 28    | 29       |
      | 29    | 29       |

  Scenario Outline: Layers combine from the lowest up, in whatever order they go on
    4 and 10 make 14, and 14 and 20 make 24.

    When Jane wears First with SP <first> all over
    And Jane wears Second with SP <second> all over
    And Jane wears Third with SP <third> all over
    Then Jane's SP on the head is 24

    Examples:
      | first | second | third |
      | 4     | 10     | 20    |
      | 20    | 4      | 10    |
      | 10    | 20     | 4     |

  Scenario Outline: A wound goes through armour unless told not to
    Given Jane wears Jacket with SP 4 on the torso and arms
    And Jane wears Helmet with SP 5 on the head
    When Jane is hit for 8 <how>, with dice: stun save 1
    Then Jane takes <damage> damage

    Examples:
      | how                            | damage |
      | in the torso                   | 2      |
      | in the left arm                | 2      |
      | in the left leg                | 6      |
      | in the head                    | 4      |
      | in the torso, ignoring armour  | 6      |
      | in the torso, as direct damage | 8      |

  Scenario: Minimum damage is only for a hit that gets through
    Given the house rule minimum_damage is 1
    And Jane wears Vest with SP 10 on the torso
    When Jane is hit for 10 in the torso
    Then Jane takes 0 damage
    When Jane is hit for 11 in the torso, with dice: stun save 1
    Then Jane takes 1 damage

  Scenario: Armour that is taken off is carried, and stops nothing
    Given Jane wears Vest with SP 10 on the torso, weighing 1 kg
    When Jane takes off the Vest
    Then Jane's SP on the torso is 0
    And Jane's load is 1
    When Jane puts on the Vest
    Then Jane has SP (torso) 10

  Scenario Outline: With staged penetration, a hit that gets through costs each layer there 1 SP
    Given the house rule staged_penetration is <setting>
    And Jane wears Shirt with SP 2 on the torso and arms
    And Jane wears Vest with SP 4 on the torso
    When Jane is hit for <damage> in the torso
    Then Jane's Vest's SP on the torso is <vest>
    And Jane's SP on the torso is <torso>
    And Jane's SP on the left arm is 2

    Examples:
      | setting | damage | vest | torso |
      | off     | 10     | 4    | 9     |
      | on      | 9      | 4    | 9     |
      | on      | 10     | 3    | 8     |

  Scenario: Repair gives the SP back
    Given the house rule staged_penetration is on
    And Jane wears Vest with SP 4 on the torso
    And Jane is hit for 5 in the torso
    When Jane repairs the Vest
    Then Jane's SP on the torso is 4
