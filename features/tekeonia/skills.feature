Feature: Skill rolls, and the height and weight tables

  Background:
    Given a Tekeonia campaign

  Scenario Outline: A roll succeeds when it reaches the DC, and shows its margin
    Given the GM has typed `define Pilot --stat ACC`
    And the GM has typed `new Ayla --as-is ACC=5 Pilot=3`
    When the GM types `roll Ayla Pilot --vs 15 --mod storm=-2 --dice <d20>`
    Then the result has success = <success>
    And the result has margin = <margin>

    Examples:
      | d20 | success | margin |
      | 8   | no      | -1     |
      | 9   | yes     | 0      |
      | 20  | yes     | 11     |

  Scenario: A skill adds a stat only if it was defined with one, or the GM names one
    Given the GM has typed `new Ayla --as-is STR=6 Climb=2`
    When the GM types `roll Ayla Climb --dice 10`
    Then the result has total = 12
    When the GM types `roll Ayla Climb --stat STR --dice 10`
    Then the result has total = 18
    And `roll Ayla Pilot` is refused, naming "define"
    And `roll Ayla Empathy` is refused, naming "telepathy --skill"

  Scenario Outline: Against another character, a tie goes to the defender
    Given the GM has typed `new Ayla --as-is Hide=3`
    And the GM has typed `new Rook --as-is INT=5`
    When the GM types `oppose Ayla Hide Rook INT --dice <dice>`
    Then the result has winner = <winner>

    Examples:
      | dice  | winner |
      | 13,10 | Ayla   |
      | 12,10 | Rook   |

  Scenario Outline: Height
    Given the GM has typed `new Low --as-is --height <from>`
    And the GM has typed `new High --as-is --height <to>`
    Then Low's sheet has derived.size = {"Hide": <Hide>, "Grapple": <Grapple>, "Tumble": <Tumble>, "Climb": 0, "Jump": 0}
    And High's sheet has derived.size = {"Hide": <Hide>, "Grapple": <Grapple>, "Tumble": <Tumble>, "Climb": 0, "Jump": 0}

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
    Given the GM has typed `new Low --as-is --weight <from>`
    And the GM has typed `new High --as-is --weight <to>kg`
    Then Low's sheet has derived.size = {"Climb": <Climb>, "Grapple": <Grapple>, "Jump": <Jump>, "Tumble": <Tumble>, "Hide": 0}
    And High's sheet has derived.size = {"Climb": <Climb>, "Grapple": <Grapple>, "Jump": <Jump>, "Tumble": <Tumble>, "Hide": 0}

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
    Given the GM has typed `new Ogre --as-is Grapple=1 --height 240 --weight 210`
    When the GM types `roll Ogre Grapple --dice 10`
    Then the GM is told "Grapple 1 + height 3 + weight 5 + d20 10 = 19"
