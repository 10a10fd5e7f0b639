Feature: What follows from the stats

  Background:
    Given a Talorian campaign

  Scenario: Run is 3 × MA, Leap is a quarter of that, and Swim is MA
    Given Ada has MA 7
    Then Ada's Run is 21
    And Ada's Leap is 5.25
    And Ada's Swim is 7

  Scenario Outline: Carry is 10 kg a point of BODY and lift 40, with half of Strength Feat
    Given Ada has BODY 6 and Strength Feat <feat>
    Then Ada's Carry is 60
    And Ada's Lift is <lift>

    Examples:
      | feat | lift |
      | 0    | 240  |
      | 4    | 320  |
      | 5    | 320  |

  Scenario: Willpower is half of WILL rounded up, sanity is WILL, and Humanity is 10 × EMP
    Given Ada has WILL 7, EMP 4 and LUCK 6
    Then Ada's full willpower is 4
    And Ada's tenths of sanity are 70
    And Ada's Humanity is 40
    And Ada's full Luck is 6

  Scenario Outline: The Body table
    Given Low has BODY <from>
    And High has BODY <to>
    Then Low's build is <build>
    And Low's modifier to damage taken is <taken>
    And Low's modifier to damage done is <done>
    And High's modifier to damage taken is <taken>
    And High's modifier to damage done is <done>

    Examples:
      | from | to | build       | taken | done |
      | 1    | 2  | very weak   | 0     | -2   |
      | 3    | 4  | weak        | -1    | -1   |
      | 5    | 7  | average     | -2    | 0    |
      | 8    | 9  | strong      | -3    | 1    |
      | 10   | 10 | very strong | -4    | 2    |
      | 11   | 12 | superhuman  | -5    | 4    |
      | 13   | 14 | superhuman  | -5    | 6    |
      | 15   | 20 | superhuman  | -6    | 8    |
      | 21   | 25 | superhuman  | -7    | 10   |
      | 26   | 30 | superhuman  | -8    | 12   |
      | 31   | 35 | superhuman  | -9    | 14   |

  Scenario: They follow a stat that is raised
    Given Ada has WILL 6 and BODY 7, starting with 650 IP
    When Ada buys WILL
    And Ada buys BODY
    Then Ada's full willpower is 4
    And Ada's tenths of sanity are 70
    And Ada's modifier to damage taken is -3
    And Ada's Carry is 80
