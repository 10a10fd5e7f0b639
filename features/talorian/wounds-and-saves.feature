Feature: Wounds and saves
  A hit is its damage, doubled on the head, less the Body modifier. Bork has BODY 6, which takes
  2 off. The dice are the damage, the location, the death save and the stun save, each when due.

  Background:
    Given a Talorian campaign
    And Bork has REF 8 and BODY 6

  Rule: From the damage roll to the damage taken

    Scenario Outline: The damage taken
      When Bork is hit for <hit>, with dice: <dice>
      Then Bork takes <damage> damage

      Examples:
        | hit                             | dice                        | damage |
        | 7 in the torso                  | stun save 1                 | 5      |
        | 2d6+1 in the torso              | damage 3 4, stun save 1     | 6      |
        | 2d6+1 in the torso              | damage total 8, stun save 1 | 6      |
        | 1d6/2 in the torso              | damage 5, stun save 1       | 1      |
        | 1 in the torso                  |                             | 0      |
        | 4 in the head                   | stun save 1                 | 6      |
        | 4 in the head, as direct damage | stun save 1                 | 4      |

    Scenario: House rule: a head hit doubles after the Body modifier
      Given the house rule head_doubling is after-body
      When Bork is hit for 4 in the head, with dice: stun save 1
      Then Bork takes 4 damage

    Scenario: House rule: a hit does some damage, however strong the Body
      Given the house rule minimum_damage is 1
      When Bork is hit for 2 in the torso, with dice: stun save 1
      Then Bork takes 1 damage

    Scenario Outline: The location is a d10, which neither explodes nor fumbles
      When Bork is hit for 1, with dice: location <from>
      Then the location is <location>
      When Bork is hit for 1, with dice: location <to>
      Then the location is <location>

      Examples:
        | from | to | location  |
        | 1    | 1  | head      |
        | 2    | 4  | torso     |
        | 5    | 5  | right arm |
        | 6    | 6  | left arm  |
        | 7    | 8  | right leg |
        | 9    | 10 | left leg  |

    Scenario: Aggravated damage fills the same track, and is counted apart
      When Bork is hit for 5 in the torso, as aggravated damage, with dice: stun save 1
      And Bork is hit for 4 in the torso, with dice: stun save 1
      Then Bork's damage is 5
      And Bork's aggravated damage is 3

  Rule: The track has nine levels of four boxes

    Scenario Outline: Each level lowers REF and the stun save
      Given the GM adjusts Bork: Damage <from> and BODY 12
      Then Bork's wound level is <level>
      When Bork is hit for 3 in the torso, as direct damage, with dice: <dice>
      Then the GM is told "<stun save> or less"
      And Bork's damage is <to>
      And Bork's wound level is <level>
      And Bork's effective REF is <REF>

      Examples:
        | from | to | level    | REF | stun save     | dice                      |
        | 1    | 4  | light    | 8   | BODY 12       | stun save 1               |
        | 5    | 8  | serious  | 6   | wounds 1 = 11 | stun save 1               |
        | 9    | 12 | critical | 4   | wounds 2 = 10 | stun save 1               |
        | 13   | 16 | mortal 0 | 2   | wounds 3 = 9  | death save 1, stun save 1 |
        | 17   | 20 | mortal 1 | 2   | wounds 4 = 8  | death save 1, stun save 1 |
        | 21   | 24 | mortal 2 | 2   | wounds 5 = 7  | death save 1, stun save 1 |
        | 25   | 28 | mortal 3 | 2   | wounds 6 = 6  | death save 1, stun save 1 |
        | 29   | 32 | mortal 4 | 2   | wounds 7 = 5  | death save 1, stun save 1 |
        | 33   | 36 | mortal 5 | 2   | wounds 8 = 4  | death save 1, stun save 1 |

    Scenario: At 37 a character is dead, with no save
      Given the GM adjusts Bork: Damage 36
      When Bork is hit for 3 in the torso
      Then Bork is dead
      And the number of dice rolled is 0

    Scenario Outline: A roll uses the REF that the sheet shows, under either house rule
      Given the house rule wound_penalty is <rule>
      And the GM adjusts Bork: REF <unhurt> and Damage <damage>
      When Bork rolls Athletics, with dice: roll 5
      Then the GM is told "REF <REF> +"
      And Bork's effective REF is <REF>

      Examples:
        | rule      | unhurt | damage | REF |
        | flat      | 7      | 9      | 3   |
        | flat      | 4      | 13     | 1   |
        | fractions | 7      | 4      | 7   |
        | fractions | 7      | 5      | 5   |
        | fractions | 7      | 9      | 4   |
        | fractions | 7      | 13     | 3   |

    Scenario: The GM can waive the penalty for one roll
      Given the GM adjusts Bork: Damage 9
      When Bork rolls Handgun, ignoring wounds, with dice: roll 5
      Then the total is 13

  Rule: Nine damage from one hit destroys a limb, and on the head it kills

    Scenario: Eight does neither
      When Bork is hit for 10 in the left arm, with dice: stun save 1
      Then Bork's lost limbs are none

    Scenario Outline: A lost limb brings one death save, at Mortal 0 or the real level if worse
      Given the GM adjusts Bork: Damage <before>
      When Bork is hit for 11 in the left arm, with dice: death save <death save>, stun save <stun save>
      Then Bork's lost limbs are left arm
      And Bork is <dead>

      Examples:
        | before | death save | stun save | dead     |
        | 0      | 6          | 1         | not dead |
        | 0      | 7          |           | dead     |
        | 8      | 5          | 1         | not dead |
        | 8      | 6          |           | dead     |

    Scenario: The torso is no limb
      When Bork is hit for 12 in the torso, with dice: stun save 1
      Then Bork is not dying

    Scenario: A head wound kills outright
      When Bork is hit for 6 in the head
      Then the GM is told "dies of a head wound"

    Scenario: A supernatural so marked is left unconscious
      Given the GM adjusts Bork: Survives head wounds yes
      When Bork is hit for 6 in the head
      Then Bork is not dead
      And Bork is stunned
      And Bork's damage is 10

  Rule: Any damage brings a stun save, and a Mortal wound a death save before it

    Scenario Outline: At Serious, BODY 6 needs 5 or less
      When Bork is hit for 7 in the torso, with dice: stun save <die>
      Then Bork is <stunned>

      Examples:
        | die | stunned     |
        | 5   | not stunned |
        | 6   | stunned     |
        | 10  | stunned     |

    Scenario Outline: At Mortal 2, BODY 6 needs 4 or less to live, and 1 to stay up
      When Bork is hit for 23 in the torso, with dice: death save <death save>, stun save <stun save>
      Then Bork is <dead>
      And Bork is <dying>
      And Bork is <stunned>

      Examples:
        | death save | stun save | dead     | dying     | stunned     |
        | 4          | 1         | not dead | dying     | not stunned |
        | 4          | 2         | not dead | dying     | stunned     |
        | 5          |           | dead     | not dying | not stunned |

    Scenario: A hit that does no damage brings no save, even to the dying
      Given the GM adjusts Bork: Damage 14
      When Bork is hit for 2 in the torso
      Then the number of dice rolled is 0

    Scenario: Someone who is already out makes no stun save
      Given Bork is hit for 7 in the torso, with dice: stun save 6
      When Bork is hit for 3 in the torso
      Then the number of dice rolled is 0

    Scenario: Luck goes on the first save that is due
      When Bork is hit for 7 in the torso, spending 2 Luck, with dice: stun save 9
      Then Bork is not stunned
      And Bork's Luck left is 3

    Scenario: The stunned and the dead cannot act
      When Bork is hit for 7 in the torso, with dice: stun save 6
      And Bork rolls Athletics
      Then it is refused, naming "stunned" and "First Aid"
      When Bork is hit for 6 in the head
      And Bork rolls Athletics
      Then it is refused, naming "Bork is dead"
      When Bork studies Athletics
      Then it is refused, naming "Bork is dead"
