Feature: HP, healing and comas

  Background:
    Given a Tekeonia campaign
    And the GM has typed `new Ayla --as-is SPD=13 CHA=3 CON=5 TEL=6`

  Scenario Outline: The five states
    When the GM types `wound Ayla <damage>`
    Then Ayla's sheet has hp.current = <HP>
    And Ayla's sheet has hp.state = <state>

    Examples:
      | damage | HP  | state       |
      | 14     | 1   | conscious   |
      | 15     | 0   | unconscious |
      | 24     | -9  | unconscious |
      | 25     | -10 | coma        |
      | 35     | -20 | coma        |
      | 36     | -21 | lost        |
      | 45     | -30 | lost        |
      | 46     | -31 | dead        |

  Scenario: The unconscious cannot act until they are healed
    Given the GM has typed `wound Ayla 20`
    Then `roll Ayla INT` is refused, naming "-5 HP" and "heal"
    When the GM types `heal Ayla 2d6 --dice 4,3`
    Then the GM is told "Ayla has 2/15 HP: conscious"

  Scenario: Healing stops at the maximum, and outlives the wound that it healed
    Given the GM has typed `wound Ayla 4`
    And the GM has typed `heal Ayla 10`
    Then Ayla now has HP = 15
    When the GM types `void 3 --why "it missed"`
    Then Ayla now has HP = 15

  Scenario: An amount must be above zero
    Then `wound Ayla -3` is refused, naming "above 0"
    And `heal Ayla 0` is refused, naming "above 0"

  Scenario Outline: Treating a coma
    Given the GM has typed `wound Ayla 30`
    When the GM types `treat Ayla --stat SPD --dice <dice>`
    Then the GM is told "<damage> lasting damage"
    And Ayla now has HP = 1
    And Ayla now has SPD = <SPD>

    Examples:
      | dice | damage   | SPD |
      | 4    | no       | 13  |
      | 3,4  | minor    | 9   |
      | 2,8  | moderate | 5   |
      | 1,12 | major    | 1   |

  Scenario: Each grade of damage has its own die
    Given the GM has typed `wound Ayla 30`
    Then `treat Ayla --stat SPD --dice 3,5` is refused, naming "d4"
    And `treat Ayla --stat SPD --dice 2,9` is refused, naming "d8"
    And `treat Ayla --stat SPD --dice 1,13` is refused, naming "d12"

  Scenario: A stat falls no lower than 1, and cybernetics give back just what was lost
    Given the GM has typed `wound Ayla 30`
    And the GM has typed `treat Ayla --stat CHA --dice 1,9`
    Then Ayla now has CHA = 1
    When the GM types `treat Ayla --cybernetics`
    Then Ayla now has CHA = 3
    And `treat Ayla --cybernetics` is refused, naming "lost no stat points"

  Scenario: Only a coma is treated, and only treatment ends one
    Then `treat Ayla --stat SPD` is refused, naming "not in a coma"
    When the GM types `wound Ayla 30`
    Then `heal Ayla full` is refused, naming "treat"
    And `treat Ayla` is refused, naming "--stat"
    When the GM types `wound Ayla 10`
    Then `treat Ayla --stat SPD` is refused, naming "lost at -25 HP"
    When the GM types `wound Ayla 10`
    Then `heal Ayla 5` is refused, naming "dead"

  Scenario: The GM can set HP below zero, and bring back the dead
    When the GM types `adjust Ayla HP==-35 --why "the airlock"`
    Then Ayla's sheet has hp.state = dead
    When the GM types `adjust Ayla HP=5 --why "rewoken"`
    Then Ayla's sheet has hp.state = conscious
    And `adjust Ayla HP=16 --why test` is refused, naming "15"

  Scenario: Players hear of fiat over their own HP, without the amount, and of none over an NPC's
    Given the GM has typed:
      """
      new Guard --as-is --npc
      adjust Guard HP=-1 --why "a quiet fudge"
      adjust Ayla HP==-35 --why "the airlock"
      """
    Then the players' page has "The GM adjusts Ayla", "the airlock" and "Ayla is dead"
    And the players' page has no trace of "adjusts Guard", "a quiet fudge" and "HP to -35"
