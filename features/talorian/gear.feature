Feature: Weapons, items and encumbrance
  A weapon is entered from its code. Whatever a character carries weighs on REF by itself.

  Background:
    Given a Talorian campaign
    And the GM has typed:
      """
      new Bork --as-is REF=8 BODY=6 Submachinegun=6 Athletics=2
      new Jane --as-is
      weapon Bork "Minami 10 * SMG * 1 * J * E * 2d6+3/10mm * 40 * 20 * VR" --range 200 --weight 3
      """

  Scenario: A code has nine fields
    Then Bork's sheet has weapons.Minami 10.accuracy = 1
    And Bork's sheet has weapons.Minami 10.damage = 2d6+3
    And Bork's sheet has weapons.Minami 10.shots = 40
    And Bork's sheet has weapons.Minami 10.rate = 20
    And Bork's sheet has weapons.Minami 10.availability = excellent

  Scenario: The rule text's own example leaves out the shots, so none are counted
    When the GM types `weapon Jane "Minami 10 * SMG * 1 * J * E * 2d6+3/10mm * 20 * VR."`
    And the GM types `attack Jane Bork --distance 1 --dice 2`
    Then Jane's sheet has weapons.Minami 10.shots = none
    And Jane's sheet has weapons.Minami 10.rate = 20

  Scenario Outline: The skill follows from the type
    When the GM types `weapon Jane "Thing * <type> * 0 * N * C * 2d6 * - * - * ST"`
    Then Jane's sheet has weapons.Thing.skill = <skill>

    Examples:
      | type  | skill         |
      | P     | Handgun       |
      | SMG   | Submachinegun |
      | SHG   | Rifle         |
      | RIF   | Rifle         |
      | HVY   | Heavy Weapons |
      | melee | Melee         |

  Scenario Outline: After a slash comes the ammunition, unless it halves the dice
    When the GM types `weapon Jane "Thing * P * 0 * N * C * <field> * 5 * 1 * ST"`
    Then Jane's sheet has weapons.Thing.damage = <damage>

    Examples:
      | field       | damage |
      | 5d6/5.56    | 5d6    |
      | 4d6/20      | 4d6    |
      | 2d6/.22     | 2d6    |
      | 1d6/2       | 1d6/2  |
      | 1d6/2/darts | 1d6/2  |

  Scenario: A faulty code is refused
    Then `weapon Jane "Colt * P * 0"` is refused, naming "9 fields" and "3"
    And `weapon Jane "Colt * GUN * 0 * J * C * 2d6 * 7 * 2 * ST"` is refused, naming "GUN" and "SMG"
    And `weapon Jane "Colt * P * 0 * J * C * lots * 7 * 2 * ST"` is refused, naming "lots"
    And `weapon Jane "Bow * EX * 0 * N * C * 2d6 * - * 1 * ST"` is refused, naming "--skill"

  Scenario Outline: Availability multiplies the cost, and an unregistered weapon is harder to get
    When the GM types `weapon Jane "Colt * P * 0 * J * <code> * 2d6 * 7 * 2 * ST" --cost 100 --unregistered <levels>`
    Then Jane's sheet has weapons.Colt.availability = <availability>
    And Jane's sheet has weapons.Colt.price = <price>

    Examples:
      | code | levels | availability | price        |
      | E    | 0      | excellent    | [100, 100]   |
      | C    | 0      | common       | [100, 100]   |
      | P    | 0      | poor         | [500, 1000]  |
      | R    | 0      | rare         | [1000, 2500] |
      | E    | 2      | poor         | [500, 1000]  |
      | P    | 2      | rare         | [1000, 2500] |

  Scenario: Shots run out, and reloading fills the weapon
    Given the GM has typed `weapon Bork Minami --fire 39`
    Then `attack Bork Jane --distance 9 --burst` is refused, naming "3 shots", "1 left" and "--reload"
    When the GM types `weapon Bork Minami --reload`
    Then Bork's sheet has weapons.Minami 10.shots = 40

  Scenario: Changing a detail keeps the ammunition
    Given the GM has typed `weapon Bork Minami --fire 5`
    When the GM types `weapon Bork Minami --range 150`
    Then Bork's sheet has weapons.Minami 10.range = 150
    And Bork now has Minami 10 = 35/40 shots

  Scenario: A weapon is handed over as it is
    Given the GM has typed `weapon Bork Minami --fire 5`
    When the GM types `weapon Bork Minami --give Jane`
    Then Jane's sheet has weapons.Minami 10.shots = 35
    And Bork's sheet has weapons.# = 0

  Scenario: A dropped weapon weighs nothing and cannot be used until it is picked up
    When the GM types `weapon Bork Minami --drop`
    Then Bork's sheet has load = 0
    And `attack Bork Jane --with Minami --distance 9` is refused, naming "--pick-up"
    When the GM types `weapon Bork Minami --pick-up`
    Then Bork's sheet has load = 3

  Scenario: Items pile up, and some can be given away or used up
    When the GM types:
      """
      item Bork Rations --weight 0.5 --count 6
      item Bork rations --count 2
      item Bork Rations --count 3 --give Jane
      item Bork Rations --count 1 --remove
      """
    Then Bork's sheet has items.Rations.count = 4
    And Jane's sheet has load = 1.5
    And `item Jane Rations --count 4 --remove` is refused, naming "4" and "3"

  Scenario: Copies have the same gear, as good as new
    Given the GM has typed `weapon Bork Minami --fire 5`
    When the GM types `new Guard --like Bork --count 2`
    Then Guard 2's sheet has weapons.Minami 10.shots = 40

  Scenario Outline: Over 1.5 times Carry costs 3 on REF rolls, and over twice costs 6
    Bork has BODY 6, so his Carry is 60 kg, and his gun is 3 kg of the load.

    Given the GM has typed `item Bork Pack --weight <pack>`
    When the GM types `roll Bork Athletics --dice 5`
    Then the result has total = <total>
    And Bork's sheet has effective.REF = <REF>

    Examples:
      | pack  | REF | total |
      | 87    | 8   | 15    |
      | 87.1  | 5   | 12    |
      | 117   | 5   | 12    |
      | 117.1 | 2   | 9     |

  Scenario: Encumbrance reaches attacks and initiative, and no other stat
    Given the GM has typed `item Bork Pack --weight 100`
    When the GM types `attack Bork Jane --vs 40 --dice 5`
    Then the result has total = 17
    When the GM types `roll Bork Awareness --dice 5`
    Then the result has total = 10
    When the GM types `fight start Bork`
    And the GM types `fight next --dice 5`
    Then the result has order.0.initiative = 10

  Scenario: One command makes a squad with its gear
    When the GM types `new Guard --as-is --npc --count 6 --gear "armour Vest --sp 10 --covers torso"`
    Then Guard 6's sheet has armour.torso = 10
    And `new Spy --as-is --gear "award 5"` is refused, naming "weapon, armour or item"

  Scenario: A character file holds the gear
    Given the GM has typed:
      """
      weapon Bork Minami --fire 5
      weapon Bork "Acid's kiss * EX * -1 * Po * R * 1d6/2/vials * 2 * 1 * UR" --skill Athletics --area 2 --aggravated
      armour Bork Robe --sp 0 --covers all
      armour Bork Shield --sp 5 --covers arms --scale vehicle --weight 2.5
      armour Bork Shield --take-off
      item Bork Rations --weight 0.5 --count 6
      sheet Bork --output bork.toml
      """
    When the GM types `new Twin --from bork.toml`
    Then Twin's sheet has weapons.Minami 10.shots = 35
    And Twin's sheet has weapons.Acid's kiss.code = Acid's kiss * EX * -1 * Po * R * 1d6/2/vials * 2 * 1 * UR
    And Twin's sheet has weapons.Acid's kiss.area = 2
    And Twin's sheet has layers.Shield.scale = vehicle
    And Twin's sheet has layers.Shield.worn = no
    And Twin's sheet has load = 8.5

  Scenario: An item joins only a pile of its own weight that is being carried
    Given the GM has typed:
      """
      new Porter --as-is
      item Bork Sack --weight 110
      item Porter Sack --weight 1
      """
    Then `item Bork Sack --give Porter` is refused, naming "1 kg" and "110 kg"
    When the GM types `item Porter Sack --weight 110`
    And the GM types `item Porter Sack --drop`
    Then `item Bork Sack --give Porter` is refused, naming "--pick-up"
    And `item Porter Sack` is refused, naming "--pick-up"
    When the GM types `item Porter Sack --pick-up`
    And the GM types `item Bork Sack --give Porter`
    Then Porter's sheet has load = 220

  Scenario: A character file says which weapon is in hand
    Given the GM has typed:
      """
      weapon Bork "Club * MELEE * 0 * L * C * 1d6 * - * - * VR"
      weapon Bork Club --draw
      sheet Bork --output bork.toml
      """
    When the GM types `new Twin --from bork.toml`
    Then Twin's sheet has weapons.Club.in_hand = yes
