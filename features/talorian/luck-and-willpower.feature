Feature: Luck and willpower
  Both are declared before the dice, and are spent whatever the dice then do.

  Background:
    Given a Talorian campaign
    And the GM has typed `rule set supernatural on`
    And the GM has typed `new Bob --as-is LUCK=4 WILL=4 Fortunes=3`

  Scenario: Each point of Luck adds 2 to one roll
    When the GM types `roll Bob Stealth --luck 3 --dice 5`
    Then the result has total = 16
    And Bob's sheet has pools.luck.current = 1
    And `roll Bob Stealth --luck 2` is refused, naming "2 Luck" and "1 left"

  Scenario: Luck does not save a 1
    When the GM types `roll Bob Stealth --vs 10 --luck 4 --dice 1,2`
    Then the result has success = no
    And Bob's sheet has pools.luck.current = 0

  Scenario Outline: A point of willpower adds 5, or 10 to resist
    When the GM types `<roll> --willpower --dice 5`
    Then the result has total = <total>
    And Bob's sheet has pools.willpower.current = 1

    Examples:
      | roll                            | total |
      | roll Bob Stealth                | 15    |
      | roll Bob Endurance              | 20    |
      | roll Bob "Resist Torture/Drugs" | 19    |
      | sanity Bob 1                    | 19    |

  Scenario: On a save, willpower raises the target by 10
    When the GM types `wound Bob 10 --location torso --willpower stun --dice 10`
    Then the GM is told "BODY 5 - wounds 1 + willpower 10 = 14"
    And Bob's sheet has wounds.stunned = no
    And Bob's sheet has pools.willpower.current = 1

  Scenario: Willpower runs out, and a refused roll spends nothing
    Given the GM has typed `adjust Bob "Willpower points=0" --why weary`
    Then `roll Bob Stealth --luck 1 --willpower` is refused, naming "willpower" and "0 left"
    And Bob's sheet has pools.luck.current = 4

  Scenario Outline: They refill when a session ends, willpower by a house rule
    Given the GM has typed:
      """
      rule set willpower_refill <rule>
      session start
      roll Bob Stealth --luck 3 --willpower --dice 5
      """
    When the GM types `session end`
    Then Bob's sheet has pools.luck.current = 4
    And Bob's sheet has pools.willpower.current = <willpower>

    Examples:
      | rule    | willpower |
      | session | 2         |
      | manual  | 1         |

  Scenario Outline: A luck roll is a plain d10 against base LUCK, however much is spent
    Given the GM has typed `roll Bob Stealth --luck 4 --dice 5`
    When the GM types `roll Bob Luck --dice <die>`
    Then the result has success = <lucky>

    Examples:
      | die | lucky |
      | 1   | yes   |
      | 4   | yes   |
      | 5   | no    |
      | 10  | no    |

  Scenario: A luck roll takes no modifier
    Then `roll Bob Luck --luck 1` is refused, naming "base LUCK"

  Scenario Outline: Fortunes gives back a point of Luck for each success, up to its base
    Given the GM has typed `roll Bob Stealth --luck 3 --dice 5`
    When the GM types `roll Bob Fortunes --vs 12 --dice <die>`
    Then Bob's sheet has pools.luck.current = <Luck>

    Examples:
      | die | Luck |
      | 3   | 1    |
      | 4   | 2    |
      | 6   | 3    |
      | 9   | 4    |

  Scenario: Fortunes can be tried once a game day
    Given the GM has typed `roll Bob Fortunes --vs 12 --dice 2`
    Then `roll Bob Fortunes --vs 12` is refused, naming "this game day"
    When the GM types `elapse 1d`
    And the GM types `roll Bob Fortunes --vs 12 --dice 9`
    Then the result has success = yes
