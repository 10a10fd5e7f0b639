Feature: Free dice
  They neither explode nor fumble.

  Background:
    Given a Talorian campaign

  Scenario Outline: A formula, in any letter case and spacing
    When the GM types `dice <typed> --dice <faces>`
    Then the result has formula = <formula>
    And the result has total = <total>

    Examples:
      | typed     | faces | formula   | total |
      | 2d6+3     | 4,5   | 2d6+3     | 12    |
      | 2 D 6 - 3 | 1,1   | 2d6-3     | -1    |
      | d10       | 10    | 1d10      | 10    |
      | d%        | 73    | 1d100     | 73    |
      | 1d6/2     | 5     | 1d6/2     | 3     |
      | 2d6-1d4+1 | 6,5,4 | 2d6-1d4+1 | 8     |
      | 3d6+1     | =12   | 3d6+1     | 12    |

  Scenario: Every face is recorded, with who rolled it
    Given the GM has typed `new Bork --as-is`
    When the GM types `dice 2d6+3 --for Bork --dice 4,5`
    Then the GM is told "Bork rolls 2d6+3 (4, 5) = 12"
    And the result has dice.1.face = 5
    And the result has dice.1.typed = yes

  Scenario: `auto` leaves a die to the ledger
    When the GM types `dice 3d6 --dice 4,auto`
    Then the result has dice.# = 3
    And the result has dice.0.face = 4

  Scenario Outline: What is not dice is refused
    Then `dice <typed>` is refused, naming "<cause>"

    Examples:
      | typed          | cause          |
      | 2d6 3          | not a dice     |
      | 2d6+           | like 2d6+3     |
      | 5d10>7         | successes      |
      | 7              | no dice        |
      | 0d6            | from 1 to 200  |
      | 201d6          | from 1 to 200  |
      | 1d1001         | from 2 to 1000 |
      | 1d6/0          | divisor        |
      | 1d6 --dice 7   | 1 to 6         |
      | 2d6 --dice =13 | from 2 to 12   |
