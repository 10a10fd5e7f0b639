Feature: Sanity
  Sanity starts at WILL and is lost in tenths. A check is WILL + d10 against 15, and each
  success saves a tenth.

  Background:
    Given a Talorian campaign
    And Mina has WILL 6, starting with 600 IP

  Scenario Outline: A horror worth 4 tenths
    When Mina faces a horror worth 4 tenths, with dice: <dice>
    Then the tenths lost are <lost>
    And Mina's tenths of sanity are <left>

    Examples:
      | dice                     | lost | left |
      | roll 8                   | 4    | 56   |
      | roll 9                   | 3    | 57   |
      | roll 10, exploding ten 1 | 2    | 58   |
      | roll 10, exploding ten 9 | 0    | 60   |

  Scenario: A 1 just fails, with no fumble die
    When Mina faces a horror worth 4 tenths, spending willpower, with dice: roll 1
    Then the tenths lost are 4

  Scenario: House rule: the difficulty, which the GM can also name for one check
    Given the house rule sanity_difficulty is 10
    When Mina faces a horror worth 4 tenths, with dice: roll 7
    Then the tenths lost are 1
    When Mina faces a horror worth 4 tenths, against difficulty difficult, with dice: roll 7
    Then the tenths lost are 4

  Scenario Outline: The sanity table, in which the jaded lose a tenth less
    Given Hunter has Jaded yes
    When Mina and Hunter face the horror "<horror>", with dice: Mina's roll 2, Hunter's roll 2
    Then the first character's tenths lost are <tenths>
    And the second character's tenths lost are <if jaded>

    Examples: named horrors
      | horror        | tenths | if jaded |
      | uncanny       | 1      | 0        |
      | attacked      | 2      | 1        |
      | almost killed | 3      | 2        |
      | alien horror  | 4      | 3        |
      | inexplicable  | 5      | 4        |

    Examples: the GM's own number is the same for all
      | horror | tenths | if jaded |
      | 3      | 3      | 3        |

  Scenario Outline: Losing 3 full points, or the house rule's number, makes a character jaded
    Given the house rule jaded_after is <points>
    When Mina faces a horror worth <a tenth short> tenths, with dice: roll 2
    Then Mina is not jaded
    When Mina faces the horror "uncanny", with dice: roll 2
    Then Mina is jaded
    When Mina faces the horror "attacked", with dice: roll 2
    Then the tenths lost are 1

    Examples:
      | points | a tenth short |
      | 3      | 29            |
      | 1      | 9             |

  Scenario: Each full point lost brings an insanity, which the GM names
    Given Mina faces a horror worth 9 tenths, with dice: roll 2
    When the GM names Mina's insanity "fear of water"
    Then it is refused, naming "no unnamed insanity" and "0.9"
    When Mina faces a horror worth 12 tenths, with dice: roll 2
    Then the GM is told "2 insanities are due"
    When the GM names Mina's insanity "fear of water"
    Then Mina's number of insanities is 2
    And Mina's named insanities are fear of water
    And Mina's sheet shows "to be named"
    When the GM names Mina's insanity "Fear of Water"
    Then it is refused, naming "already has fear of water"

  Scenario: Sanity is bought back at the price of its whole points, and the insanity stays
    Given Mina faces a horror worth 13 tenths, with dice: roll 2
    When Mina buys Sanity
    Then the cost is 200
    And Mina's tenths of sanity are 57
    And Mina's number of insanities is 1
    When Mina faces a horror worth 7 tenths, with dice: roll 2
    Then Mina's number of insanities is 2

  Scenario: Raising WILL raises sanity by a point
    Given Mina faces a horror worth 4 tenths, with dice: roll 2
    When Mina buys WILL
    Then Mina's tenths of sanity are 66

  Scenario: At 0 a character is completely insane, and can still be played
    When Mina faces a horror worth 75 tenths, with dice: roll 2
    Then the GM is told "loses 60 tenths of sanity (horror 75, and no more was left)"
    And the GM is told "completely insane"
    And Mina's number of insanities is 6
    When Mina rolls WILL, with dice: roll 5
    Then the total is 11
