Feature: Rolls
  A roll is STAT + skill + d10 + modifiers, and succeeds when it reaches the difficulty.

  Background:
    Given a Talorian campaign
    And Bob has REF 6, INT 4 and Stealth 3

  Scenario: Every roll shows its arithmetic
    When Bob rolls Stealth against 14, with dice: roll 5
    Then the GM is told "REF 6 + Stealth 3 + d10 5 = 14 against 14: success"

  Scenario Outline: What goes into the total
    When Bob rolls <roll>, with dice: roll 5
    Then the GM is told "<arithmetic>"
    And the roll has no verdict

    Examples:
      | roll                                 | arithmetic                                            |
      | REF                                  | REF 6 + d10 5 = 11                                    |
      | Dance                                | REF 6 + Dance 0 + d10 5 = 11                          |
      | Stealth, on INT                      | INT 4 + Stealth 3 + d10 5 = 12                        |
      | Stealth, modified by +2 and boots -3 | REF 6 + Stealth 3 + modifier 2 - boots 3 + d10 5 = 13 |

  Scenario Outline: A success counts each point over the difficulty, and at least one
    When Bob rolls Stealth against 14, with dice: roll <die>
    Then the roll <ends>
    And the number of successes is <successes>

    Examples:
      | die | ends     | successes |
      | 4   | fails    | 0         |
      | 5   | succeeds | 1         |
      | 6   | succeeds | 1         |
      | 9   | succeeds | 4         |

  Scenario Outline: A band's name means its lowest number
    When Bob rolls Stealth against <band>, with dice: roll 5
    Then the difficulty is <difficulty>

    Examples:
      | band                 | difficulty |
      | easy                 | 10         |
      | average              | 15         |
      | difficult            | 20         |
      | very difficult       | 25         |
      | incredibly difficult | 30         |
      | nearly impossible    | 35         |

  Scenario Outline: A situation adds to the difficulty, and not to the roll
    When Bob rolls Stealth against 10, in the situation <situation>, with dice: roll 5
    Then the difficulty is <difficulty>
    And the total is 14

    Examples:
      | situation               | difficulty |
      | stress                  | 14         |
      | guard on alert          | 14         |
      | brightly lit            | 14         |
      | insufficient light      | 14         |
      | pitch blackness         | 18         |
      | no sleep 2              | 16         |
      | missed sleep 5          | 15         |
      | related culture         | 13         |
      | isolated culture        | 15         |
      | different culture       | 18         |
      | alien species           | 22         |
      | alien form              | 25         |
      | stress and brightly lit | 18         |

  Scenario Outline: A situation with a range is its lowest, unless the GM says how bad it is
    When Bob rolls Stealth against 0, in the situation <situation>, with dice: roll 5
    Then the difficulty is <from>
    When Bob rolls Stealth against 0, in the situation <situation> <to>, with dice: roll 5
    Then the difficulty is <to>
    When Bob rolls Stealth against 0, in the situation <situation> 13
    Then it is refused, naming "from <from> to <to>"

    Examples:
      | situation           | from | to |
      | under attack        | 6    | 8  |
      | wounded             | 2    | 6  |
      | drunk               | 4    | 8  |
      | drugged             | 4    | 8  |
      | exhausted           | 4    | 6  |
      | hostile environment | 4    | 6  |
      | deadly environment  | 8    | 12 |

  Scenario Outline: A 10 is rolled again and added, as often as the house rule allows
    Given the house rule exploding_tens is <rule>
    When Bob rolls Stealth against 15, with dice: roll 10, exploding ten <again>
    Then the total is <total>
    And the roll succeeds

    Examples:
      | rule   | again | total |
      | repeat | 3     | 22    |
      | repeat | 10 4  | 33    |
      | repeat | 1     | 20    |
      | once   | 10    | 29    |
      | never  |       | 19    |

  Scenario: A first die of 1 fails, whatever the total
    When Bob rolls Stealth against 5, with dice: roll 1, fumble 3
    Then the total is 10
    And the roll fails

  Scenario: Typed dice must be just those that the rules ask for
    When Bob rolls Stealth, with dice: roll 11
    Then it is refused, naming "1 to 10"
    When Bob rolls Stealth, with dice: roll 5 5
    Then it is refused, naming "Too many dice"
    When Bob rolls Stealth, with dice: roll 10
    Then it is refused, naming "exploding ten"
    When Bob rolls Stealth, with dice: roll 1
    Then it is refused, naming "fumble"

  Scenario: Options that make no sense together are refused
    When Bob rolls Stealth, in the situation stress
    Then it is refused, naming "--vs"
    When Bob rolls Stealth against 10, in the situation stress and stress
    Then it is refused, naming "twice"
    When Bob rolls Stealth, modified by stress
    Then it is refused, naming "--situation"
    When Bob rolls REF, on INT
    Then it is refused, naming "--stat"
