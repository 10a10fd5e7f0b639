Feature: Fumbles
  After a first die of 1, a second d10 is read on a fumble table.

  Background:
    Given a Talorian campaign
    And the house rule supernatural is on
    And Bob has Streetwise 4

  Scenario Outline: The table follows the skill
    When Bob rolls <trait>, with dice: roll 1, fumble 2
    Then the fumble table is <table>

    Examples:
      | trait               | table        |
      | Handgun             | combat       |
      | Brawling            | combat       |
      | Martial Arts (Judo) | combat       |
      | Stealth             | athletic     |
      | Swimming            | athletic     |
      | Electronics         | tech         |
      | Seduction           | empathy      |
      | Intimidate          | empathy      |
      | Personal Grooming   | empathy      |
      | Awareness           | int          |
      | Human Perception    | int          |
      | Enigmas             | supernatural |
      | BODY                | athletic     |

  Scenario Outline: A power goes wrong supernaturally, and a background as a special skill
    Given the GM defines Gift as a <kind>, on WILL
    When Bob rolls Gift, with dice: roll 1, fumble 2
    Then the fumble table is <table>

    Examples:
      | kind                                 | table        |
      | discipline                           | supernatural |
      | background                           | special      |
      | merit, with cost 2                   | special      |
      | skill, fumbling on the special table | special      |

  Scenario Outline: The tables, any of which the GM can name
    When Bob rolls Streetwise, fumbling on the <table> table, with dice: roll 1, fumble <from>
    Then the GM is told "<result>"
    When Bob rolls Streetwise, fumbling on the <table> table, with dice: roll 1, fumble <to>
    Then the GM is told "<result>"

    Examples:
      | table        | from | to | result                    |
      | combat       | 1    | 4  | a plain failure           |
      | combat       | 5    | 5  | the weapon is dropped     |
      | combat       | 6    | 6  | goes off or swings wild   |
      | combat       | 7    | 7  | the weapon jams           |
      | combat       | 8    | 8  | a self-inflicted wound    |
      | combat       | 9    | 10 | an ally is hit            |
      | athletic     | 1    | 4  | a plain failure           |
      | athletic     | 5    | 7  | for 1 damage              |
      | athletic     | 8    | 10 | for 1d6 damage            |
      | tech         | 1    | 4  | a plain failure           |
      | tech         | 5    | 7  | +5 difficulty             |
      | tech         | 8    | 10 | broken beyond repair      |
      | empathy      | 1    | 4  | a plain failure           |
      | empathy      | 5    | 6  | +6 social difficulty      |
      | empathy      | 7    | 10 | +10 social difficulty     |
      | int          | 1    | 4  | a plain failure           |
      | int          | 5    | 7  | anyone with the skill     |
      | int          | 8    | 10 | everyone can see          |
      | special      | 1    | 4  | a plain failure           |
      | special      | 5    | 9  | takes offence             |
      | special      | 10   | 10 | loses a level             |
      | supernatural | 1    | 4  | a plain failure           |
      | supernatural | 5    | 9  | the power's own mishap    |
      | supernatural | 10   | 10 | runs badly out of control |

  Scenario: A lasting penalty shows on the sheet until the GM clears it
    When Bob rolls Seduction, with dice: roll 1, fumble 5
    Then Bob's sheet shows "+6 social difficulty with the crowd of entry 4"
    When the GM adjusts Bob: Penalties none
    Then Bob's lasting penalties are none

  Scenario: The worst special fumble takes a level from the sheet
    When Bob rolls Streetwise, fumbling on the special table, with dice: roll 1, fumble 10
    Then Bob has Streetwise 3

  Scenario: Harm is left to the GM, who is given the command for it
    When Bob rolls Athletics, with dice: roll 1, fumble 6
    Then the GM is told "campaign wound Bob 1 --direct --location WHERE"
    And Bob has Damage 0
    When Bob is hit for 1 in the left leg, as direct damage, with dice: stun save 3
    Then Bob has Damage 1
