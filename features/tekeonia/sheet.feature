Feature: Modifiers, and the sheet

  Background:
    Given a Tekeonia campaign
    And the GM has typed `new Ayla --as-is STR=3 CON=5 TEL=10 HP=20`

  Scenario: A stat is marked as the rules mark it
    Given the GM has typed:
      """
      wound Ayla 8
      item Ayla ring HP=+1
      item Ayla belt HP=+2
      item Ayla charm HP=+1
      """
    Then Ayla's sheet has notation.HP = 12/20 | +1 (ring), +2 (belt), +1 (charm) | (24)
    When the GM types `condition Ayla electricity HP=+3`
    And the GM types `condition Ayla heat HP=-2`
    Then Ayla's sheet shows "12/20 | +1 (ring), +2 (belt), +1 (charm) | (24) | +3 (electricity) -2 (heat)"

  Scenario: Rolls and carrying use what the sheet shows
    Given the GM has typed `item Ayla Gauntlets STR=+2`
    And the GM has typed `condition Ayla Poisoned STR=-1`
    When the GM types `roll Ayla STR --dice 10`
    Then the result has total = 14
    And Ayla's sheet shows "STR 4/3 | +2 (Gauntlets) | (5) | -1 (Poisoned)"
    And Ayla's sheet has derived.carry = 72
    When the GM types `condition Ayla poisoned --remove`
    Then Ayla's sheet has effective.STR = 5

  Scenario: An item can be temporary, a condition lasting, and either can modify a skill
    Given the GM has typed `item Ayla Stim STR=+2 Climb=+3 --temporary`
    And the GM has typed `condition Ayla Limp STR=-1 --lasting`
    Then Ayla's sheet has notation.STR = 4/3 | -1 (Limp) | (2) | +2 (Stim)
    When the GM types `roll Ayla Climb --dice 10`
    Then the result has total = 13

  Scenario: An item raises the most HP, and takes the surplus with it
    Given the GM has typed `item Ayla Amulet HP=+4`
    And the GM has typed `heal Ayla full`
    Then Ayla now has HP = 24
    When the GM types `item Ayla Amulet --remove`
    Then Ayla now has HP = 20

  Scenario: Giving a thing again replaces it
    Given the GM has typed `item Ayla Gauntlets STR=+2`
    When the GM types `item Ayla gauntlets STR=+1`
    Then Ayla's sheet has effective.STR = 4
    And `weapon Ayla Gauntlets` is refused, naming "has the item Gauntlets"
    And `item Ayla Boots --remove` is refused, naming "Gauntlets"

  Scenario: Armour has a row of its own, and does not help to carry
    When the GM types `armour Ayla Mail 3 --against electricity=-2 --weight 65`
    Then the GM is told "overloaded: 65 kg, and can carry 64"
    And Ayla's sheet shows "Armour 3/0 | +3 (Mail) | (3) | -5 (electricity)"

  Scenario Outline: A player knows HP and CC only roughly
    Given the GM has typed `adjust Ayla HP=<HP> CC=<CC> --why test`
    When the GM types `sheet Ayla --player`
    Then the result has hp = {"rough": "<words>", "state": "<state>"}
    And the result has cc.rough = <words>
    And the GM is told "HP <words>"

    Examples:
      | HP | CC  | words            | state       |
      | 20 | 100 | full             | conscious   |
      | 19 | 99  | lacking a little | conscious   |
      | 14 | 67  | lacking a little | conscious   |
      | 13 | 66  | half             | conscious   |
      | 7  | 34  | half             | conscious   |
      | 6  | 33  | close to zero    | conscious   |
      | 1  | 1   | only 1 left      | conscious   |
      | 0  | 0   | none left        | unconscious |

  Scenario: A telepath senses CC a little better
    Given the GM has typed `new Rook --as-is TEL=-10`
    And the GM has typed `drain --all 43`
    When the GM types `sheet Ayla --player`
    Then the result has cc.sensed = about 60%
    When the GM types `sheet Rook --player`
    Then the result has cc.sensed = none

  Scenario: The penalties for low CC do not give its amount away
    Given the GM has typed `drain Ayla 115`
    When the GM types `sheet Ayla --player`
    Then the GM is told "10/10 | ? (migraine)"
    And the GM is told "bad headache"

  Scenario: Players notice only a drastic loss of CC
    Given the GM has typed `drain Ayla 14`
    When the GM types `replay --all --player`
    Then the GM is not told "drained"
    When the GM types `drain Ayla 15`
    And the GM types `replay --all --player`
    Then the GM is told "Ayla is suddenly drained"
