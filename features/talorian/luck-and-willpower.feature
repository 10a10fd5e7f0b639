Feature: Luck and willpower
  Both are declared before the dice, and are spent whatever the dice then do.

  Background:
    Given a Talorian campaign
    And the house rule supernatural is on
    And Bob has LUCK 4, WILL 4 and Fortunes 3

  Scenario: Each point of Luck adds 2 to one roll
    When Bob rolls Stealth, spending 3 Luck, with dice: roll 5
    Then the total is 16
    And Bob's Luck left is 1
    When Bob rolls Stealth, spending 2 Luck
    Then it is refused, naming "2 Luck" and "1 left"

  Scenario: Luck does not save a 1
    When Bob rolls Stealth against 10, spending 4 Luck, with dice: roll 1, fumble 2
    Then the roll fails
    And Bob's Luck left is 0

  Scenario Outline: A point of willpower adds 5, or 10 to resist
    When Bob <acts>, spending willpower, with dice: roll 5
    Then the total is <total>
    And Bob's willpower left is 1

    Examples:
      | acts                         | total |
      | rolls Stealth                | 15    |
      | rolls Endurance              | 20    |
      | rolls Resist Torture/Drugs   | 19    |
      | faces a horror worth 1 tenth | 19    |

  Scenario: On a save, willpower raises the target by 10
    When Bob is hit for 10 in the torso, spending willpower on the stun save, with dice: stun save 10
    Then the GM is told "BODY 5 - wounds 1 + willpower 10 = 14"
    And Bob is not stunned
    And Bob's willpower left is 1

  Scenario: Willpower runs out, and a refused roll spends nothing
    Given the GM adjusts Bob: Willpower points 0
    When Bob rolls Stealth, spending 1 Luck, spending willpower
    Then it is refused, naming "willpower" and "0 left"
    And Bob's Luck left is 4

  Scenario Outline: They refill when a session ends, willpower by a house rule
    Given the house rule willpower_refill is <rule>
    And the session starts
    And Bob rolls Stealth, spending 3 Luck, spending willpower, with dice: roll 5
    When the session ends
    Then Bob's Luck left is 4
    And Bob's willpower left is <willpower>

    Examples:
      | rule    | willpower |
      | session | 2         |
      | manual  | 1         |

  Scenario Outline: A luck roll is a plain d10 against base LUCK, however much is spent
    Given Bob rolls Stealth, spending 4 Luck, with dice: roll 5
    When Bob rolls Luck, with dice: roll <die>
    Then the roll <ends>

    Examples:
      | die | ends     |
      | 1   | succeeds |
      | 4   | succeeds |
      | 5   | fails    |
      | 10  | fails    |

  Scenario: A luck roll takes no modifier
    When Bob rolls Luck, spending 1 Luck
    Then it is refused, naming "base LUCK"

  Scenario Outline: Fortunes gives back a point of Luck for each success, up to its base
    Given Bob rolls Stealth, spending 3 Luck, with dice: roll 5
    When Bob rolls Fortunes against 12, with dice: roll <die>
    Then Bob's Luck left is <Luck>

    Examples:
      | die | Luck |
      | 3   | 1    |
      | 4   | 2    |
      | 6   | 3    |
      | 9   | 4    |

  Scenario: Fortunes can be tried once a game day
    Given Bob rolls Fortunes against 12, with dice: roll 2
    When Bob rolls Fortunes against 12
    Then it is refused, naming "this game day"
    When the clock moves on by 1 day
    And Bob rolls Fortunes against 12, with dice: roll 9
    Then the roll succeeds
