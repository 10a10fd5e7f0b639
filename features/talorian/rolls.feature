Feature: Rolls
  A roll is STAT + skill + d10 + modifiers, and succeeds when it reaches the difficulty.

  Background:
    Given a Talorian campaign
    And the GM has typed `new Bob --as-is REF=6 INT=4 Stealth=3`

  Scenario: Every roll shows its arithmetic
    When the GM types `roll Bob Stealth --vs 14 --dice 5`
    Then the GM is told "REF 6 + Stealth 3 + d10 5 = 14 against 14: success"

  Scenario Outline: What goes into the total
    When the GM types `roll Bob <roll> --dice 5`
    Then the GM is told "<arithmetic>"
    And the result has success = none

    Examples:
      | roll                           | arithmetic                                            |
      | REF                            | REF 6 + d10 5 = 11                                    |
      | Dance                          | REF 6 + Dance 0 + d10 5 = 11                          |
      | Stealth --stat INT             | INT 4 + Stealth 3 + d10 5 = 12                        |
      | Stealth --mod 2 --mod boots=-3 | REF 6 + Stealth 3 + modifier 2 - boots 3 + d10 5 = 13 |

  Scenario Outline: A success counts each point over the difficulty, and at least one
    When the GM types `roll Bob Stealth --vs 14 --dice <die>`
    Then the result has success = <success>
    And the result has successes = <successes>

    Examples:
      | die | success | successes |
      | 4   | no      | 0         |
      | 5   | yes     | 1         |
      | 6   | yes     | 1         |
      | 9   | yes     | 4         |

  Scenario Outline: A band's name means its lowest number
    When the GM types `roll Bob Stealth --vs "<band>" --dice 5`
    Then the result has difficulty = <difficulty>

    Examples:
      | band                 | difficulty |
      | easy                 | 10         |
      | average              | 15         |
      | difficult            | 20         |
      | very difficult       | 25         |
      | incredibly difficult | 30         |
      | nearly impossible    | 35         |

  Scenario Outline: A situation adds to the difficulty, and not to the roll
    When the GM types `roll Bob Stealth --vs 10 --situation <situation> --dice 5`
    Then the result has difficulty = <difficulty>
    And the result has total = 14

    Examples:
      | situation           | difficulty |
      | stress              | 14         |
      | guard-on-alert      | 14         |
      | brightly-lit        | 14         |
      | insufficient-light  | 14         |
      | pitch-blackness     | 18         |
      | no-sleep=2          | 16         |
      | missed-sleep=5      | 15         |
      | related-culture     | 13         |
      | isolated-culture    | 15         |
      | different-culture   | 18         |
      | alien-species       | 22         |
      | alien-form          | 25         |
      | stress,brightly-lit | 18         |

  Scenario Outline: A situation with a range is its lowest, unless the GM says how bad it is
    When the GM types `roll Bob Stealth --vs 0 --situation <situation> --dice 5`
    Then the result has difficulty = <from>
    When the GM types `roll Bob Stealth --vs 0 --situation <situation>=<to> --dice 5`
    Then the result has difficulty = <to>
    And `roll Bob Stealth --vs 0 --situation <situation>=13` is refused, naming "from <from> to <to>"

    Examples:
      | situation           | from | to |
      | under-attack        | 6    | 8  |
      | wounded             | 2    | 6  |
      | drunk               | 4    | 8  |
      | drugged             | 4    | 8  |
      | exhausted           | 4    | 6  |
      | hostile-environment | 4    | 6  |
      | deadly-environment  | 8    | 12 |

  Scenario Outline: A 10 is rolled again and added, as often as the house rule allows
    Given the GM has typed `rule set exploding_tens <rule>`
    When the GM types `roll Bob Stealth --vs 15 --dice <dice>`
    Then the result has total = <total>
    And the result has success = yes

    Examples:
      | rule   | dice    | total |
      | repeat | 10,3    | 22    |
      | repeat | 10,10,4 | 33    |
      | repeat | 10,1    | 20    |
      | once   | 10,10   | 29    |
      | never  | 10      | 19    |

  Scenario: A first die of 1 fails, whatever the total
    When the GM types `roll Bob Stealth --vs 5 --dice 1,3`
    Then the result has total = 10
    And the result has success = no

  Scenario: Typed dice must be just those that the rules ask for
    Then `roll Bob Stealth --dice 11` is refused, naming "1 to 10"
    And `roll Bob Stealth --dice 5,5` is refused, naming "Too many dice"
    And `roll Bob Stealth --dice 10` is refused, naming "exploding ten"
    And `roll Bob Stealth --dice 1` is refused, naming "fumble"

  Scenario: Options that make no sense together are refused
    Then `roll Bob Stealth --situation stress` is refused, naming "--vs"
    And `roll Bob Stealth --vs 10 --situation stress,stress` is refused, naming "twice"
    And `roll Bob Stealth --mod stress` is refused, naming "--situation"
    And `roll Bob REF --stat INT` is refused, naming "--stat"
