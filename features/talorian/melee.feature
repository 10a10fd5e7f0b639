Feature: Melee and hand to hand
  A blow is an opposed roll. Body and skill add to its damage, and each full +4 becomes a d6.
  Ripper attacks from REF 8, and Jane dodges from 6 + 4 = 10.

  Background:
    Given a Talorian campaign
    And Ripper has REF 8, BODY 7, Fencing 6 and Brawling 5
    And Jane has REF 6, BODY 6, Dodge 4, Brawling 6 and Fencing 9
    And Ripper gets the weapon "Monokatana * MELEE * 0 * L * P * 4d6 * - * - * VR", used with Fencing

  Scenario: Ripper's monokatana
    The rule text gives BODY 7 a +1 that its own Body table does not, and so prints 5d6+3.

    Then Ripper's Monokatana has damage 5d6+2

  Scenario Outline: Body adds at most half the weapon's maximum
    Given Ulf has BODY <BODY> and Melee <skill>
    When Ulf gets the weapon "Blade * MELEE * 0 * J * C * <dice> * - * - * VR"
    Then Ulf's Blade has damage <damage>

    Examples:
      | BODY | skill | dice  | damage   |
      | 13   | 0     | 1d6   | 1d6+3    |
      | 13   | 0     | 2d6   | 3d6+2    |
      | 8    | 7     | 1d6   | 3d6      |
      | 2    | 0     | 2d6   | 2d6-2    |
      | 5    | 2     | 2d6+3 | 3d6+1    |
      | 5    | 4     | 1d10  | 1d10+1d6 |

  Scenario Outline: The defender dodges, and wins a tie
    When Ripper attacks Jane, with dice: <dice>, any others
    Then the attack <ends>

    Examples:
      | dice                                    | ends   |
      | to hit 2, defence 5                     | hits   |
      | to hit 2, defence 6                     | misses |
      | to hit 2, defence 1, fumble 2           | hits   |
      | to hit 1, fumble 2, defence 1, fumble 2 | misses |

  Scenario: The defender can turn the blow aside with another skill
    When Ripper attacks Jane, against a defence with Fencing, with dice: to hit 5, defence 4
    Then the GM is told "Jane parries"
    And the number of hits is 0

  Scenario: A block absorbs the skill's damage modifier
    When Ripper attacks Jane, against a parry, with these dice:
      | to hit | defence | damage total | location | stun save |
      | 2      | 9       | 10           | 3        | 1         |
    Then the GM is told "(10, parry 3 → 7, Body -2 → 5)"

  Scenario: A helpless target is difficulty 10
    Given the GM adjusts Jane: Stunned yes
    When Ripper attacks Jane, with dice: to hit 2, damage total 7, location 3
    Then the difficulty is 10
    And Jane takes 5 damage

  Scenario Outline: A weapon heavier than BODY in kilograms is at -4
    Given the GM changes Ripper's weapon Monokatana, weighing <kg> kg
    When Ripper attacks Jane, against difficulty 99, with dice: to hit 5
    Then the total is <total>

    Examples:
      | kg  | total |
      | 7   | 19    |
      | 7.5 | 15    |
      | 14  | 15    |

  Scenario: A weapon heavier than twice BODY cannot be wielded
    Given the GM changes Ripper's weapon Monokatana, weighing 14.5 kg
    When Ripper attacks Jane
    Then it is refused, naming "14.5 kg" and "14 kg"

  Scenario Outline: Brawling adds Body and half the skill, and a strike's 1d6/2 rounds up
    Given Ulf has BODY <BODY> and Brawling <skill>
    When Ulf tries to <move> Jane, against difficulty 5, with these dice:
      | to hit | damage  | location | stun save |
      | 5      | <faces> | 3        | 1         |
    Then the first hit's damage roll is <rolled>

    Examples:
      | BODY | skill | move   | faces | rolled |
      | 5    | 0     | strike | 5     | 3      |
      | 8    | 5     | strike | 3     | 5      |
      | 8    | 5     | kick   | 3     | 6      |
      | 10   | 6     | kick   | 3, 4  | 8      |

  Scenario Outline: A martial style grades each manoeuvre
    Given the GM describes the martial art Karate, with <grade>
    And Ulf has Martial Arts (Karate) 7
    When Ulf tries to kick Jane, against difficulty 5, with dice: to hit 5, any others
    Then the GM is told "1d6 + Martial Arts (Karate) <adds> → <damage> "

    Examples:
      | grade               | adds | damage |
      | kick as its primary | 14   | 4d6+2  |
      | kick as a strength  | 7    | 2d6+3  |
      | throw as a weakness | 3    | 1d6+3  |
      | kick as a weakness  | 1    | 1d6+1  |

  Scenario: A declared dodge costs both sides 3 on the next initiative only
    Given a fight starts
    And Ripper attacks Jane, against a declared dodge, with dice: to hit 2, defence 9
    When a new round starts, with dice: Ripper's initiative 5, Jane's initiative 5
    Then the first initiative is 10
    And the second initiative is 8
    When a new round starts, with dice: Ripper's initiative 5, Jane's initiative 5
    Then the first initiative is 13

  Scenario: Disarm
    When Jane tries to disarm Ripper, with dice: to hit 9, defence 2
    Then Ripper's Monokatana is dropped

  Scenario: A throw does 1d6, puts the stun save at -2 and floors the target
    When Ripper tries to throw Jane, with these dice:
      | to hit | defence | damage | location | stun save |
      | 9      | 2       | 2      | 3        | 5         |
    Then Jane takes 2 damage
    And the first hit's save target is 4
    And Jane has Prone yes

  Scenario: The attacker can throw without hurting
    When Ripper tries to throw Jane, without hurting, with dice: to hit 9, defence 2
    Then Jane has Damage 0 and Prone yes

  Scenario: After a sweep, the target attacks and dodges at -4 until standing
    Given Ripper tries to sweep Jane, with dice: to hit 9, defence 2
    When Jane tries to grapple Ripper, against difficulty 99, with dice: to hit 5
    Then the total is 13
    When Ripper tries to sweep Jane, with dice: to hit 2, defence 5
    Then the defender's total is 11
    When Jane stands up
    Then Jane has Prone no

  Scenario: A hold or a choke needs a grapple first
    When Ripper tries to hold Jane
    Then it is refused, naming "grapple"
    When Ripper tries to choke Jane
    Then it is refused, naming "grapple"

  Scenario: Someone who is held is helpless, and can only try to escape
    Given Ripper tries to grapple Jane, with dice: to hit 9, defence 2
    When Ripper tries to hold Jane, with dice: to hit 9, defence 2
    And Jane tries to kick Ripper
    Then it is refused, naming "--move escape"
    When Ripper tries to kick Jane, with dice: to hit 2, damage 1, location 3, stun save 1
    Then the difficulty is 10
    When Jane struggles to escape from Ripper, with dice: Jane's roll 6, Ripper's roll 5
    Then Jane's grip suffered is hold
    When Jane struggles to escape from Ripper, with dice: Jane's roll 7, Ripper's roll 5
    Then Jane's grip suffered is none

  Scenario: A shot at someone who is held is at +4
    Given Sam is a character
    And Sam gets the weapon "Colt * P * 0 * J * C * 2d6 * 7 * 2 * ST"
    And Ripper tries to grapple Jane, with dice: to hit 9, defence 2
    And Ripper tries to hold Jane, with dice: to hit 9, defence 2
    When Sam shoots Jane, against difficulty 99, with dice: to hit 5
    Then the total is 14

  Scenario: A choke passes armour, and goes on each turn without a roll until it is let go
    Given Jane wears Plate with SP 20 all over
    And Ripper tries to grapple Jane, with dice: to hit 9, defence 2
    And Ripper tries to choke Jane, with dice: to hit 9, defence 2, damage 3, stun save 1
    When Ripper tries to choke Jane, with dice: damage 4, stun save 1
    Then Jane has Damage 7
    When Jane is let go
    And Ripper tries to choke Jane
    Then it is refused, naming "grapple"

  Scenario: A grip does not come back when its owner is brought round
    Given Ripper tries to grapple Jane, with dice: to hit 9, defence 2
    And Ripper is hit for 4 in the torso, with dice: stun save 10
    When Jane gives First Aid to Ripper, with dice: roll 5
    Then Jane's grip suffered is none
