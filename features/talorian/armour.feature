Feature: Armour
  Armour takes its SP off a hit where it covers, before the head doubles it and Body lessens it.

  Background:
    Given a Talorian campaign
    And the GM has typed `new Jane --as-is BODY=6`

  Scenario Outline: Two layers are the larger SP plus the table's bonus for their difference
    When the GM types `armour Jane Shirt --sp 2 --covers torso`
    And the GM types `armour Jane Plate --sp <plate> --covers torso`
    Then Jane's sheet has armour.torso = <together>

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

    When the GM types `armour Jane First --sp <first> --covers all`
    And the GM types `armour Jane Second --sp <second> --covers all`
    And the GM types `armour Jane Third --sp <third> --covers all`
    Then Jane's sheet has armour.head = 24

    Examples:
      | first | second | third |
      | 4     | 10     | 20    |
      | 20    | 4      | 10    |
      | 10    | 20     | 4     |

  Scenario Outline: A wound goes through armour unless told not to
    Given the GM has typed `armour Jane Jacket --sp 4 --covers torso,arms`
    And the GM has typed `armour Jane Helmet --sp 5 --covers head`
    When the GM types `wound Jane 8 <how> --dice 1`
    Then the result has damage = <damage>

    Examples:
      | how                              | damage |
      | --location torso                 | 2      |
      | --location "left arm"            | 2      |
      | --location "left leg"            | 6      |
      | --location head                  | 4      |
      | --location torso --ignore-armour | 6      |
      | --location torso --direct        | 8      |

  Scenario: Minimum damage is only for a hit that gets through
    Given the GM has typed `rule set minimum_damage 1`
    And the GM has typed `armour Jane Vest --sp 10 --covers torso`
    When the GM types `wound Jane 10 --location torso`
    Then the result has damage = 0
    When the GM types `wound Jane 11 --location torso --dice 1`
    Then the result has damage = 1

  Scenario: Armour that is taken off is carried, and stops nothing
    Given the GM has typed `armour Jane Vest --sp 10 --covers torso --weight 1`
    When the GM types `armour Jane Vest --take-off`
    Then Jane's sheet has armour.torso = 0
    And Jane's sheet has load = 1
    When the GM types `armour Jane Vest --put-on`
    Then Jane now has SP (torso) = 10

  Scenario Outline: With staged penetration, a hit that gets through costs each layer there 1 SP
    Given the GM has typed `rule set staged_penetration <setting>`
    And the GM has typed `armour Jane Shirt --sp 2 --covers torso,arms`
    And the GM has typed `armour Jane Vest --sp 4 --covers torso`
    When the GM types `wound Jane <damage> --location torso`
    Then Jane's sheet has layers.Vest.sp.torso = <vest>
    And Jane's sheet has armour.torso = <torso>
    And Jane's sheet has armour.left arm = 2

    Examples:
      | setting | damage | vest | torso |
      | off     | 10     | 4    | 9     |
      | on      | 9      | 4    | 9     |
      | on      | 10     | 3    | 8     |

  Scenario: Repair gives the SP back
    Given the GM has typed:
      """
      rule set staged_penetration on
      armour Jane Vest --sp 4 --covers torso
      wound Jane 5 --location torso
      """
    When the GM types `armour Jane Vest --repair`
    Then Jane's sheet has armour.torso = 4
