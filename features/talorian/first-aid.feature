Feature: Saves and First Aid
  Bork has 13 damage, which is Mortal 0. Doc gives aid from TECH 6 + First Aid 3 + Medical Tech 2.

  Background:
    Given a Talorian campaign
    And the GM has typed:
      """
      new Bork --as-is BODY=6
      new Doc --as-is TECH=6 "First Aid=3" "Medical Tech=2"
      wound Bork 15 --location torso --dice 2,2
      """

  Scenario Outline: Outside a fight, the dying save with `save`
    When the GM types `save Bork <declared> --dice <die>`
    Then Bork now has Dead = <dead>

    Examples:
      | declared    | die | dead |
      |             | 6   | no   |
      |             | 7   | yes  |
      | --luck 1    | 8   | no   |
      | --willpower | 10  | no   |

  Scenario: The GM can call for a save that is not due
    Then `save Doc` is refused, naming "not dying"
    When the GM types `save Doc stun --mod -2 --dice 4`
    Then Doc now has Stunned = yes

  Scenario Outline: The roll must reach the total damage
    When the GM types `stabilise Bork --medic Doc <declared> --dice <die>`
    Then the result has success = <stabilised>
    And Bork now has Stabilised = <stabilised>

    Examples:
      | declared | die | stabilised |
      |          | 2   | yes        |
      | --mod -1 | 2   | no         |
      | --mod 9  | 1   | no         |

  Scenario Outline: The era and the facilities add to the roll
    Given the GM has typed `rule set medical_era <era>`
    When the GM types `stabilise Bork --medic Doc <facility> --dice 9`
    Then the result has total = <total>

    Examples:
      | era              | facility                 | total |
      | primitive        |                          | 15    |
      | early-allopathic |                          | 13    |
      | mid-allopathic   |                          | 17    |
      | late-allopathic  |                          | 19    |
      | intrusive        |                          | 20    |
      | bioengineering   |                          | 23    |
      | intrusive        | --facility hospital      | 25    |
      | intrusive        | --facility ambulance     | 23    |
      | intrusive        | --facility tank          | 23    |
      | intrusive        | --facility hospital,tank | 28    |

  Scenario: The stabilised make no more saves, until they take new damage
    Given the GM has typed `stabilise Bork --medic Doc --dice 2`
    Then `save Bork` is refused, naming "not dying"
    When the GM types `wound Bork 2 --location torso`
    Then Bork's sheet has wounds.dying = no
    When the GM types `wound Bork 3 --location torso --dice 1,1`
    Then Bork's sheet has wounds.dying = yes

  Scenario: First Aid brings the stunned round
    Given the GM has typed `new Jane --as-is Damage=4 Stunned=yes`
    When the GM types `stabilise Jane --medic Doc --dice 2`
    Then Jane now has Stunned = no
    And `stabilise Jane --medic Doc` is refused, naming "neither dying nor stunned"

  Scenario: The GM can stabilise by fiat
    When the GM types `adjust Bork stabilised=yes --why "a spell"`
    Then Bork's sheet has wounds.dying = no

  Scenario: Where there is no TECH, the medic rolls INT
    Given the GM has typed `rule set tech off`
    And the GM has typed `new Monk --as-is INT=8`
    When the GM types `stabilise Bork --medic Monk --dice 5`
    Then the result has total = 13
