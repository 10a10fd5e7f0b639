Feature: Skill rolls, and the height and weight tables

  Background:
    Given a Tekeonia campaign

  Scenario Outline: A roll succeeds when it reaches the DC, and shows its margin
    Given the GM defines Pilot, on ACC
    And Ayla has ACC 5 and Pilot 3
    When Ayla rolls Pilot against 15, modified by storm -2, with dice: roll <d20>
    Then the roll <ends>
    And the margin is <margin>

    Examples:
      | d20 | ends     | margin |
      | 8   | fails    | -1     |
      | 9   | succeeds | 0      |
      | 20  | succeeds | 11     |

  Scenario: A skill adds a stat only if it was defined with one, or the GM names one
    Given Ayla has STR 6 and Climb 2
    When Ayla rolls Climb, with dice: roll 10
    Then the total is 12
    When Ayla rolls Climb, on STR, with dice: roll 10
    Then the total is 18
    When Ayla rolls Pilot
    Then it is refused, naming "define"
    When Ayla rolls Empathy
    Then it is refused, naming "telepathy --skill"

  Scenario Outline: Against another character, a tie goes to the defender
    Given Ayla has Hide 3
    And Rook has INT 5
    When Ayla pits Hide against Rook's INT, with dice: roll <roll>, defence roll 10
    Then the winner is <winner>

    Examples:
      | roll | winner |
      | 13   | Ayla   |
      | 12   | Rook   |

  Scenario Outline: Height
    Given Low is a character, <from> cm tall
    And High is a character, <to> cm tall
    Then Low's size gives Hide <Hide>, Grapple <Grapple>, Tumble <Tumble>, Climb 0 and Jump 0
    And High's size gives Hide <Hide>, Grapple <Grapple>, Tumble <Tumble>, Climb 0 and Jump 0

    Examples:
      | from | to    | Hide | Grapple | Tumble |
      | 10   | 79.9  | 3    | -3      | 4      |
      | 80   | 119   | 2    | -2      | 2      |
      | 120  | 159   | 1    | -1      | 1      |
      | 160  | 189   | 0    | 0       | 0      |
      | 190  | 209   | -1   | 0       | -1     |
      | 210  | 229   | -2   | 1       | -2     |
      | 230  | 250.9 | -3   | 3       | -3     |
      | 251  | 400   | -4   | 5       | -5     |

  Scenario Outline: Weight
    Given Low is a character, with a body weight of <from>
    And High is a character, with a body weight of <to> kg
    Then Low's size gives Climb <Climb>, Grapple <Grapple>, Jump <Jump>, Tumble <Tumble> and Hide 0
    And High's size gives Climb <Climb>, Grapple <Grapple>, Jump <Jump>, Tumble <Tumble> and Hide 0

    Examples:
      | from | to   | Climb | Grapple | Jump | Tumble |
      | 0.5  | 19   | 2     | -3      | 2    | 2      |
      | 20   | 29   | 2     | -2      | 2    | 2      |
      | 30   | 49   | 1     | -1      | 1    | 1      |
      | 50   | 80.5 | 0     | 0       | 0    | 0      |
      | 81   | 120  | -1    | 1       | -1   | 0      |
      | 121  | 200  | -2    | 3       | -3   | -2     |
      | 201  | 900  | -4    | 5       | -5   | -4     |

  Scenario: Both tables add to a roll
    Given Ogre has Grapple 1, 240 cm tall, with a body weight of 210 kg
    When Ogre rolls Grapple, with dice: roll 10
    Then the GM is told "Grapple 1 + height 3 + weight 5 + d20 10 = 19"
