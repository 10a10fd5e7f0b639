Feature: Melee and hand to hand
  A blow is an opposed roll. Body and skill add to its damage, and each full +4 becomes a d6.
  Ripper attacks from REF 8, and Jane dodges from 6 + 4 = 10.

  Background:
    Given a Talorian campaign
    And the GM has typed:
      """
      new Ripper --as-is REF=8 BODY=7 Fencing=6 Brawling=5
      new Jane --as-is REF=6 BODY=6 Dodge=4 Brawling=6 Fencing=9
      weapon Ripper "Monokatana * MELEE * 0 * L * P * 4d6 * - * - * VR" --skill Fencing
      """

  Scenario: Ripper's monokatana
    The rule text gives BODY 7 a +1 that its own Body table does not, and so prints 5d6+3.

    Then Ripper's sheet has weapons.Monokatana.damage = 5d6+2

  Scenario Outline: Body adds at most half the weapon's maximum
    Given the GM has typed `new Ulf --as-is BODY=<BODY> Melee=<skill>`
    When the GM types `weapon Ulf "Blade * MELEE * 0 * J * C * <dice> * - * - * VR"`
    Then Ulf's sheet has weapons.Blade.damage = <damage>

    Examples:
      | BODY | skill | dice  | damage   |
      | 13   | 0     | 1d6   | 1d6+3    |
      | 13   | 0     | 2d6   | 3d6+2    |
      | 8    | 7     | 1d6   | 3d6      |
      | 2    | 0     | 2d6   | 2d6-2    |
      | 5    | 2     | 2d6+3 | 3d6+1    |
      | 5    | 4     | 1d10  | 1d10+1d6 |

  Scenario Outline: The defender dodges, and wins a tie
    When the GM types `attack Ripper Jane --dice <dice>,auto`
    Then the result has success = <hit>

    Examples:
      | dice    | hit |
      | 2,5     | yes |
      | 2,6     | no  |
      | 2,1,2   | yes |
      | 1,2,1,2 | no  |

  Scenario: The defender can turn the blow aside with another skill
    When the GM types `attack Ripper Jane --defend Fencing --dice 5,4`
    Then the GM is told "Jane parries"
    And the result has hits.# = 0

  Scenario: A block absorbs the skill's damage modifier
    When the GM types `attack Ripper Jane --parry --dice 2,9,=10,3,1`
    Then the GM is told "(10, parry 3 → 7, Body -2 → 5)"

  Scenario: A helpless target is difficulty 10
    Given the GM has typed `adjust Jane stunned=yes --why asleep`
    When the GM types `attack Ripper Jane --dice 2,=7,3`
    Then the result has difficulty = 10
    And the result has hits.0.damage = 5

  Scenario Outline: A weapon heavier than BODY in kilograms is at -4
    Given the GM has typed `weapon Ripper Monokatana --weight <kg>`
    When the GM types `attack Ripper Jane --vs 99 --dice 5`
    Then the result has total = <total>

    Examples:
      | kg  | total |
      | 7   | 19    |
      | 7.5 | 15    |
      | 14  | 15    |

  Scenario: A weapon heavier than twice BODY cannot be wielded
    Given the GM has typed `weapon Ripper Monokatana --weight 14.5`
    Then `attack Ripper Jane` is refused, naming "14.5 kg" and "14 kg"

  Scenario Outline: Brawling adds Body and half the skill, and a strike's 1d6/2 rounds up
    Given the GM has typed `new Ulf --as-is BODY=<BODY> Brawling=<skill>`
    When the GM types `attack Ulf Jane --move <move> --vs 5 --dice 5,<faces>,3,1`
    Then the result has hits.0.rolled = <rolled>

    Examples:
      | BODY | skill | move   | faces | rolled |
      | 5    | 0     | strike | 5     | 3      |
      | 8    | 5     | strike | 3     | 5      |
      | 8    | 5     | kick   | 3     | 6      |
      | 10   | 6     | kick   | 3,4   | 8      |

  Scenario Outline: A martial style grades each manoeuvre
    Given the GM has typed `define martial-art Karate <grade>`
    And the GM has typed `new Ulf --as-is "Martial Arts (Karate)=7"`
    When the GM types `attack Ulf Jane --move kick --vs 5 --dice 5,auto`
    Then the GM is told "1d6 + Martial Arts (Karate) <adds> → <damage> "

    Examples:
      | grade           | adds | damage |
      | --primary kick  | 14   | 4d6+2  |
      | --strength kick | 7    | 2d6+3  |
      | --weak throw    | 3    | 1d6+3  |
      | --weak kick     | 1    | 1d6+1  |

  Scenario: A declared dodge costs both sides 3 on the next initiative only
    Given the GM has typed `fight start`
    And the GM has typed `attack Ripper Jane --dodge --dice 2,9`
    When the GM types `fight round --dice 5,5`
    Then the result has order.0.initiative = 10
    And the result has order.1.initiative = 8
    When the GM types `fight round --dice 5,5`
    Then the result has order.0.initiative = 13

  Scenario: Disarm
    When the GM types `attack Jane Ripper --move disarm --dice 9,2`
    Then Ripper's sheet has weapons.Monokatana.dropped = yes

  Scenario: A throw does 1d6, puts the stun save at -2 and floors the target
    When the GM types `attack Ripper Jane --move throw --dice 9,2,2,3,5`
    Then the result has hits.0.damage = 2
    And the result has hits.0.saves.0.target = 4
    And Jane now has Prone = yes

  Scenario: The attacker can throw without hurting
    When the GM types `attack Ripper Jane --move throw --no-damage --dice 9,2`
    Then Jane now has Damage = 0
    And Jane now has Prone = yes

  Scenario: After a sweep, the target attacks and dodges at -4 until standing
    Given the GM has typed `attack Ripper Jane --move sweep --dice 9,2`
    When the GM types `attack Jane Ripper --move grapple --vs 99 --dice 5`
    Then the result has total = 13
    When the GM types `attack Ripper Jane --move sweep --dice 2,5`
    Then the result has defences.0.total = 11
    When the GM types `fight stand Jane`
    Then Jane now has Prone = no

  Scenario: A hold or a choke needs a grapple first
    Then `attack Ripper Jane --move hold` is refused, naming "grapple"
    And `attack Ripper Jane --move choke` is refused, naming "grapple"

  Scenario: Someone who is held is helpless, and can only try to escape
    Given the GM has typed `attack Ripper Jane --move grapple --dice 9,2`
    When the GM types `attack Ripper Jane --move hold --dice 9,2`
    Then `attack Jane Ripper --move kick` is refused, naming "--move escape"
    When the GM types `attack Ripper Jane --move kick --dice 2,1,3,1`
    Then the result has difficulty = 10
    When the GM types `attack Jane Ripper --move escape --dice 6,5`
    Then Jane's sheet has grip = hold
    When the GM types `attack Jane Ripper --move escape --dice 7,5`
    Then Jane's sheet has grip = none

  Scenario: A shot at someone who is held is at +4
    Given the GM has typed:
      """
      new Sam --as-is
      weapon Sam "Colt * P * 0 * J * C * 2d6 * 7 * 2 * ST"
      attack Ripper Jane --move grapple --dice 9,2
      attack Ripper Jane --move hold --dice 9,2
      """
    When the GM types `attack Sam Jane --vs 99 --dice 5`
    Then the result has total = 14

  Scenario: A choke passes armour, and goes on each turn without a roll until it is let go
    Given the GM has typed:
      """
      armour Jane Plate --sp 20 --covers all
      attack Ripper Jane --move grapple --dice 9,2
      attack Ripper Jane --move choke --dice 9,2,3,1
      """
    When the GM types `attack Ripper Jane --move choke --dice 4,1`
    Then Jane now has Damage = 7
    When the GM types `fight release Jane`
    Then `attack Ripper Jane --move choke` is refused, naming "grapple"

  Scenario: A grip does not come back when its owner is brought round
    Given the GM has typed:
      """
      attack Ripper Jane --move grapple --dice 9,2
      wound Ripper 4 --location torso --dice 10
      """
    When the GM types `stabilise Ripper --medic Jane --dice 5`
    Then Jane's sheet has grip = none
