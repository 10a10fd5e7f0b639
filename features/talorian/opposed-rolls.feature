Feature: Opposed rolls
  Each side rolls STAT + skill + d10, and the higher wins. The character named second defends.

  Background:
    Given a Talorian campaign
    And the GM has typed `new Bob --as-is REF=6 Stealth=3`
    And the GM has typed `new Jane --as-is INT=5 Awareness=4 "Combat Sense=2"`

  Scenario: The rule text's example: Bob sneaks past Jane, unless she is on alert
    When the GM types `oppose Bob Stealth Jane Awareness --dice 5,4`
    Then the result has total = 14
    And the result has defender.total = 13
    And the result has winner = Bob
    When the GM types `oppose Bob Stealth Jane Awareness --situation guard-on-alert --dice 5,4`
    Then the result has defender.total = 17
    And the result has winner = Jane

  Scenario Outline: Who wins
    The dice are Bob's, with any explosion or fumble die, and then Jane's.

    When the GM types `oppose Bob Stealth Jane Awareness <options> --dice <dice>`
    Then the result has total = <Bob>
    And the result has defender.total = <Jane>
    And the result has winner = <winner>

    Examples: a tie goes to the defender
      | options | dice | Bob | Jane | winner |
      |         | 5,5  | 14  | 14   | Jane   |

    Examples: tens explode on both sides
      | options | dice      | Bob | Jane | winner |
      |         | 10,4,10,3 | 23  | 22   | Bob    |

    Examples: a 1 loses, and two of them go to the defender
      | options       | dice    | Bob | Jane | winner |
      | --mod 9       | 1,2,2   | 19  | 11   | Jane   |
      | --their-mod 9 | 2,1,2   | 11  | 19   | Bob    |
      | --mod 9       | 1,2,1,2 | 19  | 10   | Jane   |

    Examples: either side can add to its roll
      | options                      | dice | Bob | Jane | winner |
      | --luck 2 --their-luck 1      | 5,5  | 18  | 16   | Bob    |
      | --luck 2 --their-willpower   | 5,5  | 18  | 19   | Jane   |
      | --danger                     | 6,5  | 15  | 16   | Jane   |
      | --stat INT --their-stat BODY | 5,5  | 13  | 14   | Jane   |

  Scenario: Each side fumbles on its own table
    When the GM types `oppose Bob Stealth Jane Awareness --dice 1,6,1,9`
    Then the result has fumble.table = athletic
    And the result has defender.fumble.table = int

  Scenario: It takes two characters who can act
    Given the GM has typed `adjust Jane stunned=yes --why coshed`
    Then `oppose Bob Stealth Jane Awareness` is refused, naming "Jane is stunned"
    And `oppose Bob Stealth Bob Awareness` is refused, naming "both sides"
