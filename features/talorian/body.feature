Feature: What follows from the stats

  Background:
    Given a Talorian campaign

  Scenario: Run is 3 × MA, Leap is a quarter of that, and Swim is MA
    When the GM types `new Ada --as-is MA=7`
    Then Ada's sheet has derived.run = 21
    And Ada's sheet has derived.leap = 5.25
    And Ada's sheet has derived.swim = 7

  Scenario Outline: Carry is 10 kg a point of BODY and lift 40, with half of Strength Feat
    When the GM types `new Ada --as-is BODY=6 "Strength Feat=<feat>"`
    Then Ada's sheet has derived.carry = 60
    And Ada's sheet has derived.lift = <lift>

    Examples:
      | feat | lift |
      | 0    | 240  |
      | 4    | 320  |
      | 5    | 320  |

  Scenario: Willpower is half of WILL rounded up, sanity is WILL, and Humanity is 10 × EMP
    When the GM types `new Ada --as-is WILL=7 EMP=4 LUCK=6`
    Then Ada's sheet has pools.willpower.max = 4
    And Ada's sheet has sanity.tenths = 70
    And Ada's sheet has humanity = 40
    And Ada's sheet has pools.luck.max = 6

  Scenario Outline: The Body table
    When the GM types `new Low --as-is BODY=<from>`
    And the GM types `new High --as-is BODY=<to>`
    Then Low's sheet has derived.description = <build>
    And Low's sheet has derived.damage_taken = <taken>
    And Low's sheet has derived.damage_done = <done>
    And High's sheet has derived.damage_taken = <taken>
    And High's sheet has derived.damage_done = <done>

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
    Given the GM has typed `new Ada --as-is WILL=6 BODY=7 --ip 650`
    When the GM types `spend Ada WILL`
    And the GM types `spend Ada BODY`
    Then Ada's sheet has pools.willpower.max = 4
    And Ada's sheet has sanity.tenths = 70
    And Ada's sheet has derived.damage_taken = -3
    And Ada's sheet has derived.carry = 80
