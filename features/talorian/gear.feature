Feature: Weapons, items and encumbrance
  A weapon is entered from its code. Whatever a character carries weighs on REF by itself.

  Background:
    Given a Talorian campaign
    And Bork has REF 8, BODY 6, Submachinegun 6 and Athletics 2
    And Jane is a character
    And Bork gets the weapon "Minami 10 * SMG * 1 * J * E * 2d6+3/10mm * 40 * 20 * VR", with a range of 200 m, weighing 3 kg

  Scenario: A code has nine fields
    Then Bork's Minami 10 has accuracy 1, damage 2d6+3, shots 40, rate 20 and availability excellent

  Scenario: The rule text's own example leaves out the shots, so none are counted
    When Jane gets the weapon "Minami 10 * SMG * 1 * J * E * 2d6+3/10mm * 20 * VR."
    And Jane shoots Bork at 1 m, with dice: to hit 2
    Then Jane's Minami 10 has shots none and rate 20

  Scenario Outline: The skill follows from the type
    When Jane gets the weapon "Thing * <type> * 0 * N * C * 2d6 * - * - * ST"
    Then Jane's Thing has skill "<skill>"

    Examples:
      | type  | skill         |
      | P     | Handgun       |
      | SMG   | Submachinegun |
      | SHG   | Rifle         |
      | RIF   | Rifle         |
      | HVY   | Heavy Weapons |
      | melee | Melee         |

  Scenario Outline: After a slash comes the ammunition, unless it halves the dice
    When Jane gets the weapon "Thing * P * 0 * N * C * <field> * 5 * 1 * ST"
    Then Jane's Thing has damage <damage>

    Examples:
      | field       | damage |
      | 5d6/5.56    | 5d6    |
      | 4d6/20      | 4d6    |
      | 2d6/.22     | 2d6    |
      | 1d6/2       | 1d6/2  |
      | 1d6/2/darts | 1d6/2  |

  Scenario: A faulty code is refused
    When Jane gets the weapon "Colt * P * 0"
    Then it is refused, naming "9 fields" and "3"
    When Jane gets the weapon "Colt * GUN * 0 * J * C * 2d6 * 7 * 2 * ST"
    Then it is refused, naming "GUN" and "SMG"
    When Jane gets the weapon "Colt * P * 0 * J * C * lots * 7 * 2 * ST"
    Then it is refused, naming "lots"
    When Jane gets the weapon "Bow * EX * 0 * N * C * 2d6 * - * 1 * ST"
    Then it is refused, naming "--skill"

  Scenario Outline: Availability multiplies the cost, and an unregistered weapon is harder to get
    When Jane gets the weapon "Colt * P * 0 * J * <code> * 2d6 * 7 * 2 * ST", with cost 100, unregistered by <levels> levels
    Then Jane's Colt has availability <availability>
    And Jane's price for the Colt is <price>

    Examples:
      | code | levels | availability | price        |
      | E    | 0      | excellent    | 100 to 100   |
      | C    | 0      | common       | 100 to 100   |
      | P    | 0      | poor         | 500 to 1000  |
      | R    | 0      | rare         | 1000 to 2500 |
      | E    | 2      | poor         | 500 to 1000  |
      | P    | 2      | rare         | 1000 to 2500 |

  Scenario: Shots run out, and reloading fills the weapon
    Given Bork fires 39 shots from the Minami
    When Bork shoots Jane at 9 m, firing a burst
    Then it is refused, naming "3 shots", "1 left" and "--reload"
    When Bork reloads the Minami
    Then Bork's Minami 10 has shots 40

  Scenario: Changing a detail keeps the ammunition
    Given Bork fires 5 shots from the Minami
    When the GM changes Bork's weapon Minami, with a range of 150 m
    Then Bork's Minami 10 has range 150
    And Bork has Minami 10 "35/40 shots"

  Scenario: A weapon is handed over as it is
    Given Bork fires 5 shots from the Minami
    When Bork gives the weapon Minami to Jane
    Then Jane's Minami 10 has shots 35
    And Bork's number of weapons is 0

  Scenario: A dropped weapon weighs nothing and cannot be used until it is picked up
    When Bork drops the weapon Minami
    Then Bork's load is 0
    When Bork shoots Jane at 9 m, using the Minami
    Then it is refused, naming "--pick-up"
    When Bork picks up the weapon Minami
    Then Bork's load is 3

  Scenario: Items pile up, and some can be given away or used up
    When Bork gets 6 of the item Rations, weighing 0.5 kg
    And Bork gets 2 of the item rations
    And Bork gives 3 of the item Rations to Jane
    And Bork uses up 1 of the item Rations
    Then Bork's Rations has count 4
    And Jane's load is 1.5
    When Jane uses up 4 of the item Rations
    Then it is refused, naming "4" and "3"

  Scenario: Copies have the same gear, as good as new
    Given Bork fires 5 shots from the Minami
    When Guard is a copy of Bork, in 2 copies
    Then Guard 2's Minami 10 has shots 40

  Scenario Outline: Over 1.5 times Carry costs 3 on REF rolls, and over twice costs 6
    Bork has BODY 6, so his Carry is 60 kg, and his gun is 3 kg of the load.

    Given Bork gets the item Pack, weighing <pack> kg
    When Bork rolls Athletics, with dice: roll 5
    Then the total is <total>
    And Bork's effective REF is <REF>

    Examples:
      | pack  | REF | total |
      | 87    | 8   | 15    |
      | 87.1  | 5   | 12    |
      | 117   | 5   | 12    |
      | 117.1 | 2   | 9     |

  Scenario: Encumbrance reaches attacks and initiative, and no other stat
    Given Bork gets the item Pack, weighing 100 kg
    When Bork shoots Jane, against difficulty 40, with dice: to hit 5
    Then the total is 17
    When Bork rolls Awareness, with dice: roll 5
    Then the total is 10
    When a fight starts with Bork
    And the next turn comes, with dice: initiative 5
    Then the first initiative is 10

  Scenario: One command makes a squad with its gear
    When Guard is an NPC, in 6 copies, each wearing Vest with SP 10 on the torso
    Then Guard 6's SP on the torso is 10
    When Spy is a character, with the gear "award 5"
    Then it is refused, naming "weapon, armour, item or condition"

  Scenario: A character file holds the gear
    Given Bork fires 5 shots from the Minami
    And Bork gets the weapon "Acid's kiss * EX * -1 * Po * R * 1d6/2/vials * 2 * 1 * UR", used with Athletics, over an area of 2, as aggravated damage
    And Bork wears Robe with SP 0 all over
    And Bork wears Shield with SP 5 on the arms, on the vehicle scale, weighing 2.5 kg
    And Bork takes off the Shield
    And Bork gets 6 of the item Rations, weighing 0.5 kg
    When Twin is made from Bork's character file
    Then Twin's Minami 10 has shots 35
    And Twin's Acid's kiss has code "Acid's kiss * EX * -1 * Po * R * 1d6/2/vials * 2 * 1 * UR"
    And Twin's Acid's kiss has area 2
    And Twin's Shield has scale vehicle
    And Twin's Shield is not worn
    And Twin's load is 8.5

  Scenario: An item joins only a pile of its own weight that is being carried
    Given Porter is a character
    And Bork gets the item Sack, weighing 110 kg
    And Porter gets the item Sack, weighing 1 kg
    When Bork gives the item Sack to Porter
    Then it is refused, naming "1 kg" and "110 kg"
    When the GM changes Porter's item Sack, weighing 110 kg
    And Porter drops the item Sack
    And Bork gives the item Sack to Porter
    Then it is refused, naming "--pick-up"
    When Porter gets the item Sack
    Then it is refused, naming "--pick-up"
    When Porter picks up the item Sack
    And Bork gives the item Sack to Porter
    Then Porter's load is 220

  Scenario: A character file says which weapon is in hand
    Given Bork gets the weapon "Club * MELEE * 0 * L * C * 1d6 * - * - * VR"
    And Bork draws the Club
    When Twin is made from Bork's character file
    Then Twin's Club is in hand
