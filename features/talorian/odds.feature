Feature: Exact odds
  The GM can ask for the chances of an action, from the same rules that play it.

  Background:
    Given a Talorian campaign
    And Bob has REF 6, BODY 6, WILL 5, LUCK 3 and Stealth 3

  Scenario Outline: A roll of 9 + d10, where a 1 fails and a 10 explodes
    When the GM asks for the odds when Bob rolls Stealth against <difficulty>
    Then the chance of success is <chance>

    Examples:
      | difficulty | chance    |
      | 5          | 9/10      |
      | 15         | 1/2       |
      | 20         | 1/10      |
      | 22         | 2/25      |
      | 30         | 1/100     |
      | 75         | 1/2000000 |

  Scenario Outline: The odds follow the house rules
    Given the house rule exploding_tens is <setting>
    When the GM asks for the odds when Bob rolls Stealth against <difficulty>
    Then the chance of success is <chance>

    Examples:
      | setting | difficulty | chance |
      | once    | 29         | 1/100  |
      | once    | 30         | 0      |
      | never   | 19         | 1/10   |
      | never   | 20         | 0      |

  Scenario: A fumble is a 1 and then 5 or more on its table
    When the GM asks for the odds when Bob rolls Stealth against 15
    Then the chance of a fumble is 3/50
    And the GM is told "Bob rolls REF 6 + Stealth 3 + d10 against 15"
    And the GM is told "50.0%"

  Scenario: Each point of Luck that is left is priced, and none is spent
    When the GM asks for the odds when Bob rolls Stealth against 15, spending 1 Luck
    Then the chance of success is 7/10
    And the number of Luck choices is 4
    And the chance of success with 0 Luck is 1/2
    And the chance of success with 2 Luck is 9/10
    And the chance of success with 3 Luck is 9/10
    And the GM is told "More Luck would buy nothing"
    When Bob rolls Stealth, spending 3 Luck, with dice: roll 5
    Then the entry's number is 3

  Scenario: A luck roll
    When the GM asks for the odds when Bob rolls LUCK
    Then the chance of success is 3/10

  Scenario: Between equals, the defender has the ties
    Two dice that explode tie once in 11 times, and the actor wins half of the rest.

    Given Twin is a copy of Bob
    When the GM asks for the odds when Bob pits Stealth against Twin's Stealth
    Then the chance of success is 5/11

  Scenario: Sanity, for each character named
    Given Mina has WILL 9
    When the GM asks for the odds when Bob and Mina face a horror worth 10 tenths
    Then the first character's chance of success is 1/10
    And the first character's chance of insanity is 9/10
    And the first character's chance of losing 10 tenths is 9/10
    And the second character is Mina
    And the second character's chance of success is 1/2

  Scenario: A wound that can land anywhere
    11 damage less 2 for Body is 9. That kills on the head, and destroys any of the four limbs,
    which are hit 6 times in 10 and bring a death save that fails 4 times in 10.

    When the GM asks for the odds when Bob is hit for 11
    Then the chance of a lost limb is 3/5
    And the chance of death is 17/50
    And the chance of death with 1 Luck is 11/50
    And the chance of death with 2 Luck is 1/10

  Scenario: A shot, from the roll to the saves
    Half the shots hit. On the torso, 3 times in 10, the vest stops all 11 damage.
    Anywhere else it goes as the wound above does.

    Given Ann has REF 7, Handgun 2 and LUCK 1
    And Ann gets the weapon "Colt * P * 0 * J * C * 11 * 8 * 3 * ST", with a range of 50 m
    And Bob wears Vest with SP 11 on the torso
    When the GM asks for the odds when Ann shoots Bob at 10 m
    Then the chance of success is 1/2
    And the chance of a lost limb is 3/10
    And the chance of death is 17/100
    And the chance of 0 damage is 13/20
    And the chance of death with 1 Luck is 119/500
    And Ann's Colt has shots 8

  Scenario: A burst's chance to hit is exact, and its harm is estimated
    With the burst's +3, Ann needs a 3 on her d10.

    Given Ann has REF 7 and Handgun 2
    And Ann gets the weapon "Colt * P * 0 * J * C * 11 * 8 * 3 * ST", with a range of 50 m
    When the GM asks for the odds when Ann shoots Bob at 10 m, firing a burst
    Then the chance of success is 4/5
    And the GM is told "estimated from 2,500 trials"

  Scenario: What cannot be answered is refused
    When the GM asks for the odds when the GM awards 5 IP to Bob
    Then it is refused, naming "award" and "roll"
    When the GM asks for the odds when Bob rolls Stealth against 15, with dice: roll 7
    Then it is refused, naming "--dice"
    When the GM asks for the odds when Bob rolls Stealth against 15, spending 4 Luck
    Then it is refused, naming "4 Luck" and "3 left"
    When the GM asks for the odds when Bob is hit for 200d100
    Then it is refused, naming "20000"
