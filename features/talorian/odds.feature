Feature: Exact odds
  `odds` before a command gives its chances, from the same rules that play it.

  Background:
    Given a Talorian campaign
    And the GM has typed `new Bob --as-is REF=6 BODY=6 WILL=5 LUCK=3 Stealth=3`

  Scenario Outline: A roll of 9 + d10, where a 1 fails and a 10 explodes
    When the GM types `odds roll Bob Stealth --vs <difficulty>`
    Then the result has success = <chance>

    Examples:
      | difficulty | chance    |
      | 5          | 9/10      |
      | 15         | 1/2       |
      | 20         | 1/10      |
      | 22         | 2/25      |
      | 30         | 1/100     |
      | 75         | 1/2000000 |

  Scenario Outline: The odds follow the house rules
    Given the GM has typed `rule set exploding_tens <setting>`
    When the GM types `odds roll Bob Stealth --vs <difficulty>`
    Then the result has success = <chance>

    Examples:
      | setting | difficulty | chance |
      | once    | 29         | 1/100  |
      | once    | 30         | "0"    |
      | never   | 19         | 1/10   |
      | never   | 20         | "0"    |

  Scenario: A fumble is a 1 and then 5 or more on its table
    When the GM types `odds -- roll Bob Stealth --vs 15`
    Then the result has fumble = 3/50
    And the GM is told "Bob rolls REF 6 + Stealth 3 + d10 against 15"
    And the GM is told "50.0%"

  Scenario: Each point of Luck that is left is priced, and none is spent
    When the GM types `odds roll Bob Stealth --vs 15 --luck 1`
    Then the result has success = 7/10
    And the result has luck.# = 4
    And the result has luck.0.success = 1/2
    And the result has luck.2.success = 9/10
    And the result has luck.3.success = 9/10
    And the GM is told "More Luck would buy nothing"
    When the GM types `roll Bob Stealth --luck 3 --dice 5`
    Then the result has entry = 3

  Scenario: A luck roll
    When the GM types `odds roll Bob LUCK`
    Then the result has success = 3/10

  Scenario: Between equals, the defender has the ties
    Two dice that explode tie once in 11 times, and the actor wins half of the rest.

    Given the GM has typed `new Twin --like Bob`
    When the GM types `odds oppose Bob Stealth Twin Stealth`
    Then the result has success = 5/11

  Scenario: Sanity, for each character named
    Given the GM has typed `new Mina --as-is WILL=9`
    When the GM types `odds sanity Bob,Mina 10`
    Then the result has results.0.success = 1/10
    And the result has results.0.insanity = 9/10
    And the result has results.0.lost.chances.10 = 9/10
    And the result has results.1.character = Mina
    And the result has results.1.success = 1/2

  Scenario: A wound that can land anywhere
    11 damage less 2 for Body is 9. That kills on the head, and destroys any of the four limbs,
    which are hit 6 times in 10 and bring a death save that fails 4 times in 10.

    When the GM types `odds wound Bob 11`
    Then the result has lost_limb = 3/5
    And the result has death = 17/50
    And the result has luck.1.death = 11/50
    And the result has luck.2.death = 1/10

  Scenario: A shot, from the roll to the saves
    Half the shots hit. On the torso, 3 times in 10, the vest stops all 11 damage.
    Anywhere else it goes as the wound above does.

    Given the GM has typed:
      """
      new Ann --as-is REF=7 Handgun=2 LUCK=1
      weapon Ann "Colt * P * 0 * J * C * 11 * 8 * 3 * ST" --range 50
      armour Bob Vest --sp 11 --covers torso
      """
    When the GM types `odds attack Ann Bob --distance 10`
    Then the result has success = 1/2
    And the result has lost_limb = 3/10
    And the result has death = 17/100
    And the result has damage.chances.0 = 13/20
    And the result has luck.1.death = 119/500
    And Ann's sheet has weapons.Colt.shots = 8
    And `odds attack Ann Bob --distance 10 --burst` is refused, naming "single shot"
    And `odds attack Ann Bob --distance 10 --area 3` is refused, naming "single shot"

  Scenario: What cannot be answered is refused
    Then `odds award Bob 5` is refused, naming "award" and "roll"
    And `odds roll Bob Stealth --vs 15 --dice 7` is refused, naming "--dice"
    And `odds roll Bob Stealth --vs 15 --luck 4` is refused, naming "4 Luck" and "3 left"
    And `odds wound Bob 200d100` is refused, naming "20000"
