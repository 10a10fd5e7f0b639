Feature: Saves and First Aid
  Bork has 13 damage, which is Mortal 0. Doc gives aid from TECH 6 + First Aid 3 + Medical Tech 2.

  Background:
    Given a Talorian campaign
    And Bork has BODY 6
    And Doc has TECH 6, First Aid 3 and Medical Tech 2
    And Bork is hit for 15 in the torso, with dice: death save 2, stun save 2

  Scenario Outline: Outside a fight, the dying save when the GM calls for it
    When Bork makes a save, <declared>, with dice: death save <die>
    Then Bork is <dead>

    Examples:
      | declared           | die | dead     |
      |                    | 6   | not dead |
      |                    | 7   | dead     |
      | spending 1 Luck    | 8   | not dead |
      | spending willpower | 10  | not dead |

  Scenario: The GM can call for a save that is not due
    When Doc makes a save
    Then it is refused, naming "not dying"
    When Doc makes a stun save, modified by -2, with dice: stun save 4
    Then Doc is stunned

  Scenario Outline: The roll must reach the total damage
    When Doc gives First Aid to Bork, <declared>, with dice: roll <die>
    Then the roll <ends>
    And Bork has Stabilised <stabilised>

    Examples:
      | declared       | die | ends     | stabilised |
      |                | 2   | succeeds | yes        |
      | modified by -1 | 2   | fails    | no         |
      | modified by +9 | 1   | fails    | no         |

  Scenario Outline: The era and the facilities add to the roll
    Given the house rule medical_era is <era>
    When Doc gives First Aid to Bork, <facility>, with dice: roll 9
    Then the total is <total>

    Examples:
      | era              | facility                        | total |
      | primitive        |                                 | 15    |
      | early-allopathic |                                 | 13    |
      | mid-allopathic   |                                 | 17    |
      | late-allopathic  |                                 | 19    |
      | intrusive        |                                 | 20    |
      | bioengineering   |                                 | 23    |
      | intrusive        | helped by the hospital          | 25    |
      | intrusive        | helped by the ambulance         | 23    |
      | intrusive        | helped by the tank              | 23    |
      | intrusive        | helped by the hospital and tank | 28    |

  Scenario: The stabilised make no more saves, until they take new damage
    Given Doc gives First Aid to Bork, with dice: roll 2
    When Bork makes a save
    Then it is refused, naming "not dying"
    When Bork is hit for 2 in the torso
    Then Bork is not dying
    When Bork is hit for 3 in the torso, with dice: death save 1, stun save 1
    Then Bork is dying

  Scenario: First Aid brings the stunned round
    Given Jane has Damage 4 and Stunned yes
    When Doc gives First Aid to Jane, with dice: roll 2
    Then Jane is not stunned
    When Doc gives First Aid to Jane
    Then it is refused, naming "neither dying nor stunned"

  Scenario: The GM can stabilise by fiat
    When the GM adjusts Bork: Stabilised yes
    Then Bork is not dying

  Scenario: Where there is no TECH, the medic rolls INT
    Given the house rule tech is off
    And Monk has INT 8
    When Monk gives First Aid to Bork, with dice: roll 5
    Then the total is 13
