Feature: Shooting
  REF + skill + accuracy + modifiers + d10 must reach the difficulty of the range.
  Bork's shots start from 8 + 6 + 1 = 15. The Dummy's armour stops everything.

  Background:
    Given a Talorian campaign
    And the GM has typed:
      """
      new Bork --as-is REF=8 Submachinegun=6
      new Jane --as-is BODY=6 REF=7 Dodge=5
      new Dummy --as-is --npc
      armour Dummy Plate --sp 99 --covers all
      weapon Bork "Minami 10 * SMG * 1 * J * E * 2d6+3/10mm * 40 * 20 * VR" --range 200
      """

  Scenario: One entry goes from the attack roll to the saves
    Given the GM has typed `armour Jane Vest --sp 9 --covers torso`
    When the GM types `attack Bork Jane --with Minami --distance 80 --dice 5,6,5,3,2`
    Then the GM is told "REF 8 + Submachinegun 6 + accuracy 1 + d10 5 = 20 against 20: success"
    And the GM is told "2d6+3 (6, 5) = 14"
    And the GM is told "Jane takes 3 damage to the torso (14, armour 9 → 5, Body -2 → 3)"
    And the result has hits.0.saves.0.success = yes
    And Bork's sheet has weapons.Minami 10.shots = 39

  Scenario: A miss still uses a shot
    When the GM types `attack Bork Jane --distance 80 --dice 4`
    Then the result has success = no
    And the result has shots = 39

  Scenario Outline: The difficulty follows from the share of the weapon's range
    When the GM types `attack Bork Dummy --distance <metres> --dice 2,auto`
    Then the result has difficulty = <difficulty>

    Examples:
      | metres | difficulty |
      | 1      | 10         |
      | 1.5    | 15         |
      | 50     | 15         |
      | 51     | 20         |
      | 100    | 20         |
      | 101    | 25         |
      | 200    | 25         |
      | 201    | 30         |
      | 400    | 30         |

  Scenario: A shot that cannot be made is refused
    Then `attack Bork Jane --distance 401` is refused, naming "400" and "401"
    And `attack Bork Jane` is refused, naming "--distance"
    And `attack Bork Jane --distance 9 --auto 21` is refused, naming "20" and "21"
    And `attack Bork Jane --distance 9 --parry` is refused, naming "--parry"
    And `attack Bork Jane,Dummy --distance 9` is refused, naming "--sweep"
    And `attack Bork Bork --distance 1` is refused, naming "both sides"

  Scenario Outline: The combat modifier table
    With a die of 5, the plain total is 20.

    When the GM types `attack Bork Dummy --vs 99 <declared> --dice 5`
    Then the result has total = <total>

    Examples:
      | declared                     | total |
      | --mod immobile               | 24    |
      | --mod silhouetted            | 22    |
      | --mod turret                 | 22    |
      | --mod laser-sight            | 21    |
      | --mod scope                  | 22    |
      | --mod ricochet               | 15    |
      | --mod blinded                | 17    |
      | --mod two-weapons            | 17    |
      | --mod two-actions            | 17    |
      | --mod from-hip               | 18    |
      | --mod no-turret              | 16    |
      | --mod snapshot               | 17    |
      | --mod laser,scope,cover=-4   | 19    |
      | --aim 1                      | 22    |
      | --aim 3                      | 26    |
      | --aim 4                      | 26    |
      | --at torso                   | 18    |
      | --at "left leg"              | 16    |
      | --at head                    | 14    |
      | --burst                      | 23    |
      | --auto 9                     | 20    |
      | --auto 19                    | 22    |
      | --auto 20                    | 24    |
      | --auto 20 --sweep 3          | 14    |
      | --luck 2 --willpower         | 29    |

  Scenario: A called shot rolls no location
    When the GM types `attack Bork Jane --distance 1 --at head --dice 2,1,1,1`
    Then the result has hits.0.location = head
    And the result has hits.0.damage = 8

  Scenario: A burst lands 1d3 hits, each with its own damage, location and saves
    When the GM types `attack Bork Jane --distance 9 --burst --dice 5,2,1,1,3,1,1,2,7,1`
    Then the result has hits.# = 2
    And the result has hits.1.location = right leg
    And Jane's sheet has wounds.damage = 7
    And the result has shots = 37

  Scenario Outline: Full auto lands a hit for each success, and at most the rounds fired
    When the GM types `attack Bork Dummy --distance <metres> --auto <rounds> --dice <die>,auto`
    Then the result has hits.# = <hits>

    Examples:
      | metres | rounds | die | hits |
      | 9      | 20     | 5   | 9    |
      | 9      | 4      | 9   | 4    |
      | 80     | 10     | 3   | 1    |
      | 80     | 10     | 2   | 0    |

  Scenario: A whole damage roll can be typed as its total
    When the GM types `attack Bork Dummy --distance 9 --auto 20 --dice 5,=9,1,=8,2,=7,3,=6,4,=5,5,=15,6,=14,7,=13,8,=12,9`
    Then the result has hits.8.rolled = 12
    And the result has hits.8.location = left leg

  Scenario: No more hits are rolled once the target is dead
    When the GM types `attack Bork Jane --distance 9 --auto 20 --dice 5,=15,1`
    Then the result has landed = 9
    And the result has hits.# = 1
    And Jane's sheet has wounds.dead = yes

  Scenario: A sweep shares its rounds evenly
    Given the GM has typed `new Target --like Dummy --count 3`
    When the GM types `attack Bork Target --distance 9 --auto 8 --sweep 2 --dice 9,auto`
    Then the result has successes = 5
    And the result has hits.# = 6
    And the result has shots = 32

  Scenario Outline: Against a declared dodge, the shot must also beat the dodge roll
    When the GM types `attack Bork Jane --distance 9 --dodge --dice 5,<dodge>,auto`
    Then the result has success = <hit>

    Examples:
      | dodge | hit |
      | 7     | yes |
      | 8     | no  |

  Scenario: The target's Luck goes on one save only
    When the GM types `attack Bork Jane --distance 9 --burst --save-luck 2 --dice 5,2,=5,3,10,=5,3,6`
    Then the result has hits.0.saves.0.target = 10
    And the result has hits.1.saves.0.target = 5
    And Jane's sheet has pools.luck.current = 3

  Scenario Outline: A jam needs a fumble of 7 and then the reliability roll
    Given the GM has typed `weapon Jane "Colt * P * 0 * J * C * 2d6 * 7 * 2 * <code>"`
    When the GM types `attack Jane Dummy --distance 1 --dice 1,7,<dice>`
    Then Jane's sheet has weapons.Colt.jam = <rounds>

    Examples:
      | code | dice | rounds |
      | VR   | 3,4  | 4      |
      | VR   | 4    | 0      |
      | ST   | 5,1  | 1      |
      | ST   | 6    | 0      |
      | UR   | 8,6  | 6      |
      | UR   | 9    | 0      |

  Scenario: A jam is cleared a round at a time in a fight, and at once outside one
    Given the GM has typed `attack Bork Dummy --distance 1 --dice 1,7,1,4`
    And the GM has typed `fight start`
    When the GM types `weapon Bork Minami --clear`
    Then `attack Bork Dummy --distance 1` is refused, naming "3 more rounds" and "--clear"
    When the GM types `fight end`
    And the GM types `weapon Bork Minami --clear`
    Then Bork's sheet has weapons.Minami 10.jam = 0

  Scenario: A fumble of 5 drops the weapon
    When the GM types `attack Bork Dummy --distance 1 --dice 1,5`
    Then Bork's sheet has weapons.Minami 10.dropped = yes

  Scenario: A fumble that hurts someone prints the command that applies it
    When the GM types `attack Bork Dummy --distance 1 --dice 1,8`
    Then the GM is told "campaign wound Bork 2d6+3"

  Scenario: Body adds to a bow's damage, and skill does not
    Given the GM has typed `new Ulf --as-is BODY=10 Archery=7`
    When the GM types `weapon Ulf "Bow * EX * 0 * N * C * 3d6 * - * 1 * VR" --skill Archery --range 100 --muscle`
    Then Ulf's sheet has weapons.Bow.damage = 3d6+2
