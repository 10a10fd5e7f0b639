Feature: Shooting
  REF + skill + accuracy + modifiers + d10 must reach the difficulty of the range.
  Bork's shots start from 8 + 6 + 1 = 15. The Dummy's armour stops everything.

  Background:
    Given a Talorian campaign
    And Bork has REF 8 and Submachinegun 6
    And Jane has BODY 6, REF 7 and Dodge 5
    And Dummy is an NPC
    And Dummy wears Plate with SP 99 all over
    And Bork gets the weapon "Minami 10 * SMG * 1 * J * E * 2d6+3/10mm * 40 * 20 * VR", with a range of 200 m

  Scenario: One entry goes from the attack roll to the saves
    Given Jane wears Vest with SP 9 on the torso
    When Bork shoots Jane at 80 m, using the Minami, with these dice:
      | to hit | damage | location | stun save |
      | 5      | 6, 5   | 3        | 2         |
    Then the GM is told "REF 8 + Submachinegun 6 + accuracy 1 + d10 5 = 20 against 20: success"
    And the GM is told "2d6+3 (6, 5) = 14"
    And the GM is told "Jane takes 3 damage to the torso (14, armour 9 → 5, Body -2 → 3)"
    And the first hit's save is passed
    And Bork's Minami 10 has shots 39

  Scenario: A miss still uses a shot
    When Bork shoots Jane at 80 m, with dice: to hit 4
    Then the attack misses
    And the shots left are 39

  Scenario Outline: The difficulty follows from the share of the weapon's range
    When Bork shoots Dummy at <metres> m, with dice: to hit 2, any others
    Then the difficulty is <difficulty>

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
    When Bork shoots Jane at 401 m
    Then it is refused, naming "400" and "401"
    When Bork shoots Jane
    Then it is refused, naming "--distance"
    When Bork shoots Jane at 9 m, firing 21 rounds
    Then it is refused, naming "20" and "21"
    When Bork shoots Jane at 9 m, against a parry
    Then it is refused, naming "--parry"
    When Bork shoots Jane and Dummy at 9 m
    Then it is refused, naming "--sweep"
    When Bork shoots Bork at 1 m
    Then it is refused, naming "both sides"

  Scenario Outline: The combat modifier table
    With a die of 5, the plain total is 20.

    When Bork shoots Dummy, against difficulty 99, <declared>, with dice: to hit 5
    Then the total is <total>

    Examples:
      | declared                                 | total |
      | modified by immobile                     | 24    |
      | modified by silhouetted                  | 22    |
      | modified by turret                       | 22    |
      | modified by laser sight                  | 21    |
      | modified by scope                        | 22    |
      | modified by ricochet                     | 15    |
      | modified by blinded                      | 17    |
      | modified by two weapons                  | 17    |
      | modified by two actions                  | 17    |
      | modified by from hip                     | 18    |
      | modified by no turret                    | 16    |
      | modified by snapshot                     | 17    |
      | modified by laser and scope and cover -4 | 19    |
      | aiming for 1 round                       | 22    |
      | aiming for 3 rounds                      | 26    |
      | aiming for 4 rounds                      | 26    |
      | aiming at the torso                      | 18    |
      | aiming at the left leg                   | 16    |
      | aiming at the head                       | 14    |
      | firing a burst                           | 23    |
      | firing 9 rounds                          | 20    |
      | firing 19 rounds                         | 22    |
      | firing 20 rounds                         | 24    |
      | firing 20 rounds, sweeping 3 m           | 14    |
      | spending 2 Luck, spending willpower      | 29    |

  Scenario: A called shot rolls no location
    When Bork shoots Jane at 1 m, aiming at the head, with these dice:
      | to hit | damage | stun save |
      | 2      | 1, 1   | 1         |
    Then Jane takes 8 damage to the head

  Scenario: A burst lands 1d3 hits, each with its own damage, location and saves
    When Bork shoots Jane at 9 m, firing a burst, with these dice:
      | to hit | number of hits | damage | location | stun save |
      | 5      | 2              | 1, 1   | 3        | 1         |
      |        |                | 1, 2   | 7        | 1         |
    Then the number of hits is 2
    And the second hit's location is right leg
    And Jane's damage is 7
    And the shots left are 37

  Scenario Outline: Full auto lands a hit for each success, and at most the rounds fired
    When Bork shoots Dummy at <metres> m, firing <rounds> rounds, with dice: to hit <die>, any others
    Then the number of hits is <hits>

    Examples:
      | metres | rounds | die | hits |
      | 9      | 20     | 5   | 9    |
      | 9      | 4      | 9   | 4    |
      | 80     | 10     | 3   | 1    |
      | 80     | 10     | 2   | 0    |

  Scenario: A whole damage roll can be typed as its total
    When Bork shoots Dummy at 9 m, firing 20 rounds, with these dice:
      | to hit | damage total | location |
      | 5      | 9            | 1        |
      |        | 8            | 2        |
      |        | 7            | 3        |
      |        | 6            | 4        |
      |        | 5            | 5        |
      |        | 15           | 6        |
      |        | 14           | 7        |
      |        | 13           | 8        |
      |        | 12           | 9        |
    Then the ninth hit's damage roll is 12
    And the ninth hit's location is left leg

  Scenario: No more hits are rolled once the target is dead
    When Bork shoots Jane at 9 m, firing 20 rounds, with dice: to hit 5, damage total 15, location 1
    Then the number of rounds on target is 9
    And the number of hits is 1
    And Jane is dead

  Scenario: A sweep shares its rounds evenly
    Given Target is a copy of Dummy, in 3 copies
    When Bork shoots Target at 9 m, firing 8 rounds, sweeping 2 m, with dice: to hit 9, any others
    Then the number of successes is 5
    And the number of hits is 6
    And the shots left are 32

  Scenario Outline: Against a declared dodge, the shot must also beat the dodge roll
    When Bork shoots Jane at 9 m, against a declared dodge, with dice: to hit 5, defence <dodge>, any others
    Then the attack <ends>

    Examples:
      | dodge | ends   |
      | 7     | hits   |
      | 8     | misses |

  Scenario: The target's Luck goes on one save only
    When Bork shoots Jane at 9 m, firing a burst, the defender spending 2 Luck on a save, with these dice:
      | to hit | number of hits | damage total | location | stun save |
      | 5      | 2              | 5            | 3        | 10        |
      |        |                | 5            | 3        | 6         |
    Then the first hit's save target is 10
    And the second hit's save target is 5
    And Jane's Luck left is 3

  Scenario Outline: A jam needs a fumble of 7 and then the reliability roll
    Given Jane gets the weapon "Colt * P * 0 * J * C * 2d6 * 7 * 2 * <code>"
    When Jane shoots Dummy at 1 m, with these dice:
      | to hit | fumble | reliability   | jam       |
      | 1      | 7      | <reliability> | <jam die> |
    Then Jane's Colt has jam <rounds>

    Examples:
      | code | reliability | jam die | rounds |
      | VR   | 3           | 4       | 4      |
      | VR   | 4           |         | 0      |
      | ST   | 5           | 1       | 1      |
      | ST   | 6           |         | 0      |
      | UR   | 8           | 6       | 6      |
      | UR   | 9           |         | 0      |

  Scenario: A jam is cleared a round at a time in a fight, and at once outside one
    Given Bork shoots Dummy at 1 m, with dice: to hit 1, fumble 7, reliability 1, jam 4
    And a fight starts
    When Bork works on the jam in the Minami
    And Bork shoots Dummy at 1 m
    Then it is refused, naming "3 more rounds" and "--clear"
    When the fight ends
    And Bork works on the jam in the Minami
    Then Bork's Minami 10 has jam 0

  Scenario: A fumble of 5 drops the weapon
    When Bork shoots Dummy at 1 m, with dice: to hit 1, fumble 5
    Then Bork's Minami 10 is dropped

  Scenario: A fumble that hurts someone prints the command that applies it
    When Bork shoots Dummy at 1 m, with dice: to hit 1, fumble 8
    Then the GM is told "campaign wound Bork 2d6+3"

  Scenario: Body adds to a bow's damage, and skill does not
    Given Ulf has BODY 10 and Archery 7
    When Ulf gets the weapon "Bow * EX * 0 * N * C * 3d6 * - * 1 * VR", used with Archery, with a range of 100 m, drawn by muscle
    Then Ulf's Bow has damage 3d6+2
