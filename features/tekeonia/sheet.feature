Feature: Modifiers, and the sheet

  Background:
    Given a Tekeonia campaign
    And Ayla has STR 3, CON 5, TEL 10 and HP 20

  Scenario: A stat is marked as the rules mark it
    Given Ayla loses 8 HP
    And Ayla gets the item ring for HP +1
    And Ayla gets the item belt for HP +2
    And Ayla gets the item charm for HP +1
    Then Ayla's marking for HP is 12/20 | +1 (ring), +2 (belt), +1 (charm) | (24)
    When Ayla gets the condition electricity for HP +3
    And Ayla gets the condition heat for HP -2
    Then Ayla's sheet shows "12/20 | +1 (ring), +2 (belt), +1 (charm) | (24) | +3 (electricity) -2 (heat)"

  Scenario: Rolls and carrying use what the sheet shows
    Given Ayla gets the item Gauntlets for STR +2
    And Ayla gets the condition Poisoned for STR -1
    When Ayla rolls STR, with dice: roll 10
    Then the total is 14
    And Ayla's sheet shows "STR 4/3 | +2 (Gauntlets) | (5) | -1 (Poisoned)"
    And Ayla's Carry is 72
    When Ayla loses the condition poisoned
    Then Ayla's effective STR is 5

  Scenario: An item can be temporary, a condition lasting, and either can modify a skill
    Given Ayla gets the item Stim for STR +2 and Climb +3, for a while
    And Ayla gets the condition Limp for STR -1, for good
    Then Ayla's marking for STR is 4/3 | -1 (Limp) | (2) | +2 (Stim)
    When Ayla rolls Climb, with dice: roll 10
    Then the total is 13

  Scenario: An item raises the most HP, and takes the surplus with it
    Given Ayla gets the item Amulet for HP +4
    When Ayla is healed in full
    Then Ayla has HP 24
    When Ayla loses the item Amulet
    Then Ayla has HP 20

  Scenario: Giving a thing again replaces it
    Given Ayla gets the item Gauntlets for STR +2
    When Ayla gets the item gauntlets for STR +1
    Then Ayla's effective STR is 4
    When Ayla gets the weapon Gauntlets
    Then it is refused, naming "has the item Gauntlets"
    When Ayla loses the item Boots
    Then it is refused, naming "Gauntlets"

  Scenario: Armour has a row of its own, and does not help to carry
    When Ayla gets the armour Mail of 3, but -2 against electricity, weighing 65 kg
    Then the GM is told "overloaded: 65 kg, and can carry 64"
    And Ayla's sheet shows "Armour 3/0 | +3 (Mail) | (3) | -5 (electricity)"

  Scenario Outline: A player knows HP and CC only roughly
    Given the GM adjusts Ayla: HP <HP> and CC <CC>
    When Ayla's player looks at the sheet
    Then the HP that the player knows is only "<words>" and "<state>"
    And the CC that the player knows is <words>
    And the player reads "HP <words>"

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
    Given Rook has TEL -10
    And the party loses 43 CC
    When Ayla's player looks at the sheet
    Then the CC that the player senses is about 60%
    When Rook's player looks at the sheet
    Then the CC that the player senses is none

  Scenario: The penalties for low CC do not give its amount away
    Given Ayla loses 115 CC
    When Ayla's player looks at the sheet
    Then the player reads "10/10 | ? (migraine)"
    And the player reads "bad headache"

  Scenario: Players notice only a drastic loss of CC
    When Ayla loses 14 CC
    Then the players' replay does not say "drained"
    When Ayla loses 15 CC
    Then the players' replay says "Ayla is suddenly drained"
