Feature: Opposed rolls
  Each side rolls STAT + skill + d10, and the higher wins. The character named second defends.

  Background:
    Given a Talorian campaign
    And Bob has REF 6 and Stealth 3
    And Jane has INT 5, Awareness 4 and Combat Sense 2

  Scenario: The rule text's example: Bob sneaks past Jane, unless she is on alert
    When Bob pits Stealth against Jane's Awareness, with dice: Bob's roll 5, Jane's roll 4
    Then the total is 14
    And the defender's total is 13
    And the winner is Bob
    When Bob pits Stealth against Jane's Awareness, in the situation guard on alert, with these dice:
      | Bob's roll | Jane's roll |
      | 5          | 4           |
    Then the defender's total is 17
    And the winner is Jane

  Scenario Outline: Who wins
    When Bob pits Stealth against Jane's Awareness, <declared>, with dice: <dice>
    Then the total is <Bob>
    And the defender's total is <Jane>
    And the winner is <winner>

    Examples: a tie goes to the defender
      | declared | dice                        | Bob | Jane | winner |
      |          | Bob's roll 5, Jane's roll 5 | 14  | 14   | Jane   |

    Examples: tens explode on both sides
      | declared | dice                                                            | Bob | Jane | winner |
      |          | Bob's roll 10, exploding ten 4, Jane's roll 10, exploding ten 3 | 23  | 22   | Bob    |

    Examples: a 1 loses, and two of them go to the defender
      | declared                    | dice                                            | Bob | Jane | winner |
      | modified by +9              | Bob's roll 1, fumble 2, Jane's roll 2           | 19  | 11   | Jane   |
      | the defender modified by +9 | Bob's roll 2, Jane's roll 1, fumble 2           | 11  | 19   | Bob    |
      | modified by +9              | Bob's roll 1, fumble 2, Jane's roll 1, fumble 2 | 19  | 10   | Jane   |

    Examples: either side can add to its roll
      | declared                                         | dice                        | Bob | Jane | winner |
      | spending 2 Luck, the defender spending 1 Luck    | Bob's roll 5, Jane's roll 5 | 18  | 16   | Bob    |
      | spending 2 Luck, the defender spending willpower | Bob's roll 5, Jane's roll 5 | 18  | 19   | Jane   |
      | to sense danger                                  | Bob's roll 6, Jane's roll 5 | 15  | 16   | Jane   |
      | on INT, the defender on BODY                     | Bob's roll 5, Jane's roll 5 | 13  | 14   | Jane   |

  Scenario: Each side fumbles on its own table
    When Bob pits Stealth against Jane's Awareness, with these dice:
      | Bob's roll | Bob's fumble | Jane's roll | Jane's fumble |
      | 1          | 6            | 1           | 9             |
    Then the fumble table is athletic
    And the defender's fumble table is int

  Scenario: It takes two characters who can act
    Given the GM adjusts Jane: Stunned yes
    When Bob pits Stealth against Jane's Awareness
    Then it is refused, naming "Jane is stunned"
    When Bob pits Stealth against Bob's Awareness
    Then it is refused, naming "both sides"
