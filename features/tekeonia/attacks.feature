Feature: Attacks
  Both sides roll a d20. Damage is the winning margin, and armour counts once, inside the roll.

  Background:
    Given a Tekeonia campaign
    And Rook has Level 7, STR 7 and ACC 9
    And Ayla has SPD 4, CON 6 and HP 40
    And Ayla gets the armour Mail of 2, but -3 against electricity

  Scenario Outline: Melee and slow shots, dodged and blocked
    When Rook attacks Ayla, <mode>, against a <defence>, with these dice:
      | to hit | defence roll | critical |
      | 12     | 9            | 50       |
    Then the total is <attack>
    And the defender's total is <against>
    And the first hit's damage is <damage>
    And Ayla has HP <left>

    Examples:
      | mode             | defence | attack | against | damage | left |
      | in melee         | dodge   | 19     | 15      | 4      | 36   |
      | in melee         | block   | 19     | 17      | 2      | 38   |
      | with a slow shot | dodge   | 21     | 15      | 6      | 34   |
      | with a slow shot | block   | 21     | 17      | 4      | 36   |

  Scenario Outline: A tie fails, and no critical is rolled
    When Rook attacks Ayla, <mode>, against a <defence>, with dice: to hit <to hit>, defence roll 10
    Then the margin is 0
    And the number of hits is 0
    And the outcome is <outcome>

    Examples:
      | mode             | defence | to hit | outcome |
      | in melee         | dodge   | 9      | miss    |
      | in melee         | block   | 11     | block   |
      | with a slow shot | dodge   | 7      | miss    |
      | with a slow shot | block   | 9      | block   |

  Scenario Outline: At LVL 7 with ACC 9, there is a 9% chance of 7 more damage
    When Rook attacks Ayla, <mode>, with dice: to hit 12, defence roll 9, critical <d100>
    Then the first hit's damage is <damage>

    Examples:
      | mode             | d100 | damage |
      | in melee         | 9    | 11     |
      | in melee         | 10   | 4      |
      | with a slow shot | 9    | 13     |

  Scenario Outline: A fast shot rolls ACC against SPD, then its ammunition against armour
    When Rook attacks Ayla, with a fast shot, with ATK 6, with these dice:
      | to hit   | defence roll | damage roll | armour roll |
      | <to hit> | <defence>    | <damage>    | <armour>    |
    Then the outcome is <outcome>
    And Ayla has HP <left>

    Examples:
      | to hit | defence | damage | armour | outcome | left |
      | 4      | 10      |        |        | miss    | 40   |
      | 6      | 10      | 10     | 5      | hit     | 31   |
      | 5      | 10      | 10     | 5      | graze   | 36   |
      | 20     | 1       | 6      | 10     | stopped | 40   |
      | 20     | 1       | 5      | 10     | stopped | 40   |

  Scenario: A fast shot has no critical, cannot be blocked and needs an ATK
    When Rook attacks Ayla, with a fast shot, with ATK 6, with these dice:
      | to hit | defence roll | damage roll | armour roll | critical |
      | 6      | 10           | 10          | 5           | 1        |
    Then it is refused, naming "dice"
    When Rook attacks Ayla, with a fast shot, with ATK 6, against a block
    Then it is refused, naming "cannot be blocked"
    When Rook attacks Ayla, with a fast shot
    Then it is refused, naming "--atk"

  Scenario Outline: Metal armour makes electricity worse, and a forcefield adds to it
    Given Ayla gets the armour Field of 1, but 5 against heat
    When Rook attacks Ayla, doing <type> damage, with dice: to hit 15, defence roll 5, critical 50
    Then the first hit's damage is <damage>

    Examples:
      | type        | damage |
      | Electricity | 15     |
      | heat        | 6      |
      | blunt       | 10     |

  Scenario: A character's only weapon is used, with its ATK and its type of damage
    Given Rook gets the weapon Prod, with ATK 2, doing electricity damage
    When Rook attacks Ayla, with dice: to hit 10, defence roll 10, critical 50
    Then the first hit's damage is 8
    When Rook attacks Ayla, unarmed, with dice: to hit 10, defence roll 10, critical 50
    Then the first hit's damage is 1

  Scenario: Of several weapons, the name or the mode picks one
    Given Rook gets the weapon Sword, with ATK 2
    And Rook gets the weapon Carbine, with a fast shot, with ATK 6, with ACC 1
    When Rook attacks Ayla
    Then it is refused, naming "Sword and Carbine"
    When Rook attacks Ayla, using the Sword, with a slow shot
    Then it is refused, naming "melee weapon"
    When Rook attacks Ayla, with a fast shot, with these dice:
      | to hit | defence roll | damage roll | armour roll |
      | 5      | 10           | 10          | 5           |
    Then the total is 15
    And the first hit's damage is 9

  Scenario: Both sides take modifiers
    When Rook attacks Ayla, modified by charge +3, the defender modified by prone -2, with these dice:
      | to hit | defence roll | critical |
      | 10     | 10           | 50       |
    Then the first hit's damage is 6

  Scenario: A helpless target has only its armour
    Given Ayla loses 40 HP
    When Rook attacks Ayla, with dice: to hit 10, defence roll 10, critical 50
    Then the defender's total is 12
    When Rook attacks Rook
    Then it is refused, naming "both sides"
