Feature: Fumbles
  After a first die of 1, a second d10 is read on a fumble table.

  Background:
    Given a Talorian campaign
    And the GM has typed `rule set supernatural on`
    And the GM has typed `new Bob --as-is Streetwise=4`

  Scenario Outline: The table follows the skill
    When the GM types `roll Bob "<trait>" --dice 1,2`
    Then the result has fumble.table = <table>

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
    Given the GM has typed `define Gift --stat WILL --kind <kind>`
    When the GM types `roll Bob Gift --dice 1,2`
    Then the result has fumble.table = <table>

    Examples:
      | kind                   | table        |
      | discipline             | supernatural |
      | background             | special      |
      | merit --cost 2         | special      |
      | skill --fumble special | special      |

  Scenario Outline: The tables, any of which the GM can name
    When the GM types `roll Bob Streetwise --fumble <table> --dice 1,<from>`
    Then the GM is told "<result>"
    When the GM types `roll Bob Streetwise --fumble <table> --dice 1,<to>`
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
    When the GM types `roll Bob Seduction --dice 1,5`
    Then Bob's sheet shows "+6 social difficulty with the crowd of entry 4"
    When the GM types `adjust Bob Penalties=none --why "a week has passed"`
    Then Bob's sheet has penalties = []

  Scenario: The worst special fumble takes a level from the sheet
    When the GM types `roll Bob Streetwise --fumble special --dice 1,10`
    Then Bob now has Streetwise = 3

  Scenario: Harm is left to the GM, who is given the command for it
    When the GM types `roll Bob Athletics --dice 1,6`
    Then the GM is told "campaign wound Bob 1 --direct --location WHERE"
    And Bob now has Damage = 0
    When the GM types `wound Bob 1 --direct --location "left leg" --dice 3`
    Then Bob now has Damage = 1
