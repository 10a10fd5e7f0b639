Feature: Telepathy
  The user rolls TEL + INT + d20, and pays in CC whether it works or not.

  Background:
    Given a Tekeonia campaign
    And the GM has typed `new Ayla --as-is Level=5 INT=7 TEL=9`
    And the GM has typed `new Rook --as-is INT=5 TEL=-4 HP=40`

  Scenario Outline: The three contests
    Given the GM has typed `new Pim --as-is INT=5 TEL=<TEL> --telepathy <kind>`
    When the GM types `telepathy Ayla Pim --cost 0 <resist> --dice 10,10,50`
    Then the result has total = 26
    And the result has defender.total = <defence>

    Examples:
      | kind     | TEL | resist   | defence |
      | telepath | 3   |          | 18      |
      | somewhat | 3   | --resist | 18      |
      | somewhat | -3  | --resist | 12      |
      | somewhat | -3  |          | 13      |
      | slight   | 3   |          | 13      |
      | none     | -3  |          | 13      |

  Scenario: Who can resist consciously
    Given the GM has typed `new Pim --as-is --telepathy slight`
    Then `telepathy Ayla Rook --cost 0 --resist` is refused, naming "non-telepath"
    And `telepathy Ayla Pim --cost 0 --resist` is refused, naming "only once taught"
    When the GM types `learn Pim "Conscious resistance" --taught`
    And the GM types `telepathy Ayla Pim --cost 0 --resist --dice 10,10,50`
    Then the result has defender.total = 14

  Scenario Outline: A tie fails, a win by 1 or 2 is half as strong, and a critical doubles
    When the GM types `telepathy Ayla Rook --cost 10 --drain 9 --dice <dice>`
    Then the result has strength = <strength>
    And Ayla now has CC = 80
    And Rook now has CC = <left>

    Examples:
      | dice   | strength | left |
      | 1,14   | 0        | 50   |
      | 1,13   | 0        | 50   |
      | 1,12,8 | 0.5      | 46   |
      | 1,11,8 | 0.5      | 46   |
      | 1,10,8 | 1        | 41   |
      | 1,10,7 | 2        | 32   |
      | 1,11,7 | 1        | 41   |

  Scenario Outline: At LVL 5 with INT 7, there is a 7% chance of 5 more damage
    When the GM types `telepathy Ayla Rook --cost 0 --damage <amount> --dice <dice>`
    Then the result has damage = <damage>

    Examples:
      | amount | dice       | damage |
      | margin | 1,11,8     | 2      |
      | margin | 1,11,7     | 7      |
      | 2d6    | 1,10,8,4,5 | 9      |
      | 2d6    | 1,10,7,4,5 | 14     |
      | 2d6    | 1,11,8,4,5 | 4      |
      | 2d6    | 1,11,7,4,5 | 9      |

  Scenario Outline: A cost that scales adds the user's TEL over the target's
    Given the GM has typed `new Pim --as-is TEL=<TEL> --telepathy somewhat`
    When the GM types `telepathy Ayla Pim --cost 3 --scales --dice 1,20`
    Then the result has cost = <cost>

    Examples:
      | TEL | cost |
      | -4  | 5    |
      | 0   | 12   |
      | 10  | 3    |

  Scenario: A skill brings its own cost, and must be known
    Given the GM has typed `define Probe --kind telepathic --cost 6 --scales`
    Then `telepathy Ayla Rook --skill Probe` is refused, naming "does not know Probe"
    When the GM types `learn Ayla Probe`
    And the GM types `telepathy Ayla Rook --skill Probe --dice 1,20`
    Then the result has cost = 8

  Scenario: With no target, there is only the cost
    When the GM types `telepathy Ayla --cost 4`
    Then Ayla now has CC = 86
    And `telepathy Ayla --cost 4 --damage 1d6` is refused, naming "no target"

  Scenario: It needs a telepath and a cost
    Then `telepathy Rook Ayla --cost 1` is refused, naming "non-telepath"
    And `telepathy Ayla Rook` is refused, naming "--cost"
