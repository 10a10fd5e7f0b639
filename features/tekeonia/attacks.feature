Feature: Attacks
  Both sides roll a d20. Damage is the winning margin, and armour counts once, inside the roll.

  Background:
    Given a Tekeonia campaign
    And the GM has typed `new Rook --as-is Level=7 STR=7 ACC=9`
    And the GM has typed `new Ayla --as-is SPD=4 CON=6 HP=40 --gear "armour Mail 2 --against electricity=-3"`

  Scenario Outline: Melee and slow shots, dodged and blocked
    When the GM types `attack Rook Ayla --mode <mode> --defence <defence> --dice 12,9,50`
    Then the result has total = <attack>
    And the result has defender.total = <against>
    And the result has hits.0.damage = <damage>
    And Ayla now has HP = <left>

    Examples:
      | mode  | defence | attack | against | damage | left |
      | melee | dodge   | 19     | 15      | 4      | 36   |
      | melee | block   | 19     | 17      | 2      | 38   |
      | slow  | dodge   | 21     | 15      | 6      | 34   |
      | slow  | block   | 21     | 17      | 4      | 36   |

  Scenario Outline: A tie fails, and no critical is rolled
    When the GM types `attack Rook Ayla --mode <mode> --defence <defence> --dice <dice>`
    Then the result has margin = 0
    And the result has hits = []
    And the result has outcome = <outcome>

    Examples:
      | mode  | defence | dice  | outcome |
      | melee | dodge   | 9,10  | miss    |
      | melee | block   | 11,10 | block   |
      | slow  | dodge   | 7,10  | miss    |
      | slow  | block   | 9,10  | block   |

  Scenario Outline: At LVL 7 with ACC 9, there is a 9% chance of 7 more damage
    When the GM types `attack Rook Ayla --mode <mode> --dice 12,9,<d100>`
    Then the result has hits.0.damage = <damage>

    Examples:
      | mode  | d100 | damage |
      | melee | 9    | 11     |
      | melee | 10   | 4      |
      | slow  | 9    | 13     |

  Scenario Outline: A fast shot rolls ACC against SPD, then its ammunition against armour
    When the GM types `attack Rook Ayla --mode fast --atk 6 --dice <dice>`
    Then the result has outcome = <outcome>
    And Ayla now has HP = <left>

    Examples:
      | dice       | outcome | left |
      | 4,10       | miss    | 40   |
      | 6,10,10,5  | hit     | 31   |
      | 5,10,10,5  | graze   | 36   |
      | 20,1,6,10  | stopped | 40   |
      | 20,1,5,10  | stopped | 40   |

  Scenario: A fast shot has no critical, cannot be blocked and needs an ATK
    Then `attack Rook Ayla --mode fast --atk 6 --dice 6,10,10,5,1` is refused, naming "dice"
    And `attack Rook Ayla --mode fast --atk 6 --defence block` is refused, naming "cannot be blocked"
    And `attack Rook Ayla --mode fast` is refused, naming "--atk"

  Scenario Outline: Metal armour makes electricity worse, and a forcefield adds to it
    Given the GM has typed `armour Ayla Field 1 --against heat=5`
    When the GM types `attack Rook Ayla --type <type> --dice 15,5,50`
    Then the result has hits.0.damage = <damage>

    Examples:
      | type        | damage |
      | Electricity | 15     |
      | heat        | 6      |
      | blunt       | 10     |

  Scenario: A character's only weapon is used, with its ATK and its type of damage
    Given the GM has typed `weapon Rook Prod --atk 2 --type electricity`
    When the GM types `attack Rook Ayla --dice 10,10,50`
    Then the result has hits.0.damage = 8
    When the GM types `attack Rook Ayla --unarmed --dice 10,10,50`
    Then the result has hits.0.damage = 1

  Scenario: Of several weapons, the name or the mode picks one
    Given the GM has typed `weapon Rook Sword --atk 2`
    And the GM has typed `weapon Rook Carbine --mode fast --atk 6 --acc 1`
    Then `attack Rook Ayla` is refused, naming "Sword and Carbine"
    And `attack Rook Ayla --weapon Sword --mode slow` is refused, naming "melee weapon"
    When the GM types `attack Rook Ayla --mode fast --dice 5,10,10,5`
    Then the result has total = 15
    And the result has hits.0.damage = 9

  Scenario: Both sides take modifiers
    When the GM types `attack Rook Ayla --mod charge=+3 --their-mod prone=-2 --dice 10,10,50`
    Then the result has hits.0.damage = 6

  Scenario: A helpless target has only its armour
    Given the GM has typed `wound Ayla 40`
    When the GM types `attack Rook Ayla --dice 10,10,50`
    Then the result has defender.total = 12
    And `attack Rook Rook` is refused, naming "both sides"
