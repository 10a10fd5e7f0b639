Feature: Wounds and saves
  A hit is its damage, doubled on the head, less the Body modifier. Bork has BODY 6, which takes
  2 off. The dice are the damage, the location, the death save and the stun save, each when due.

  Background:
    Given a Talorian campaign
    And the GM has typed `new Bork --as-is REF=8 BODY=6`

  Rule: From the damage roll to the damage taken

    Scenario Outline: The damage taken
      When the GM types `wound Bork <hit>`
      Then the result has damage = <damage>

      Examples:
        | hit                                 | damage |
        | 7 --location torso --dice 1         | 5      |
        | 2d6+1 --location torso --dice 3,4,1 | 6      |
        | 2d6+1 --location torso --dice =8,1  | 6      |
        | 1d6/2 --location torso --dice 5,1   | 1      |
        | 1 --location torso                  | 0      |
        | 4 --location head --dice 1          | 6      |
        | 4 --location head --direct --dice 1 | 4      |

    Scenario: House rule: a head hit doubles after the Body modifier
      Given the GM has typed `rule set head_doubling after-body`
      When the GM types `wound Bork 4 --location head --dice 1`
      Then the result has damage = 4

    Scenario: House rule: a hit does some damage, however strong the Body
      Given the GM has typed `rule set minimum_damage 1`
      When the GM types `wound Bork 2 --location torso --dice 1`
      Then the result has damage = 1

    Scenario Outline: The location is a d10, which neither explodes nor fumbles
      When the GM types `wound Bork 1 --dice <from>`
      Then the result has location = <location>
      When the GM types `wound Bork 1 --dice <to>`
      Then the result has location = <location>

      Examples:
        | from | to | location  |
        | 1    | 1  | head      |
        | 2    | 4  | torso     |
        | 5    | 5  | right arm |
        | 6    | 6  | left arm  |
        | 7    | 8  | right leg |
        | 9    | 10 | left leg  |

    Scenario: Aggravated damage fills the same track, and is counted apart
      When the GM types `wound Bork 5 --location torso --aggravated --dice 1`
      And the GM types `wound Bork 4 --location torso --dice 1`
      Then Bork's sheet has wounds.damage = 5
      And Bork's sheet has wounds.aggravated = 3

  Rule: The track has nine levels of four boxes

    Scenario Outline: Each level lowers REF and the stun save
      When the GM types `adjust Bork damage=<from> BODY=12 --why "the first box"`
      Then Bork's sheet has wounds.level = <level>
      When the GM types `wound Bork 3 --direct --location torso --dice <dice>`
      Then the GM is told "<stun save> or less"
      And Bork's sheet has wounds.damage = <to>
      And Bork's sheet has wounds.level = <level>
      And Bork's sheet has effective.REF = <REF>

      Examples:
        | from | to | level    | REF | stun save     | dice |
        | 1    | 4  | light    | 8   | BODY 12       | 1    |
        | 5    | 8  | serious  | 6   | wounds 1 = 11 | 1    |
        | 9    | 12 | critical | 4   | wounds 2 = 10 | 1    |
        | 13   | 16 | mortal 0 | 2   | wounds 3 = 9  | 1,1  |
        | 17   | 20 | mortal 1 | 2   | wounds 4 = 8  | 1,1  |
        | 21   | 24 | mortal 2 | 2   | wounds 5 = 7  | 1,1  |
        | 25   | 28 | mortal 3 | 2   | wounds 6 = 6  | 1,1  |
        | 29   | 32 | mortal 4 | 2   | wounds 7 = 5  | 1,1  |
        | 33   | 36 | mortal 5 | 2   | wounds 8 = 4  | 1,1  |

    Scenario: At 37 a character is dead, with no save
      Given the GM has typed `adjust Bork damage=36 --why "the last box"`
      When the GM types `wound Bork 3 --location torso`
      Then Bork's sheet has wounds.dead = yes
      And the result has dice = []

    Scenario Outline: A roll uses the REF that the sheet shows, under either house rule
      Given the GM has typed `rule set wound_penalty <rule>`
      And the GM has typed `adjust Bork REF=<unhurt> damage=<damage> --why wounded`
      When the GM types `roll Bork Athletics --dice 5`
      Then the GM is told "REF <REF> +"
      And Bork's sheet has effective.REF = <REF>

      Examples:
        | rule      | unhurt | damage | REF |
        | flat      | 7      | 9      | 3   |
        | flat      | 4      | 13     | 1   |
        | fractions | 7      | 4      | 7   |
        | fractions | 7      | 5      | 5   |
        | fractions | 7      | 9      | 4   |
        | fractions | 7      | 13     | 3   |

    Scenario: The GM can waive the penalty for one roll
      Given the GM has typed `adjust Bork damage=9 --why wounded`
      When the GM types `roll Bork Handgun --ignore-wounds --dice 5`
      Then the result has total = 13

  Rule: Nine damage from one hit destroys a limb, and on the head it kills

    Scenario: Eight does neither
      When the GM types `wound Bork 10 --location "left arm" --dice 1`
      Then Bork's sheet has wounds.lost_limbs = []

    Scenario Outline: A lost limb brings one death save, at Mortal 0 or the real level if worse
      Given the GM has typed `adjust Bork damage=<before> --why "earlier wounds"`
      When the GM types `wound Bork 11 --location "left arm" --dice <dice>`
      Then Bork's sheet has wounds.lost_limbs = ["left arm"]
      And Bork's sheet has wounds.dead = <dead>

      Examples:
        | before | dice | dead |
        | 0      | 6,1  | no   |
        | 0      | 7    | yes  |
        | 8      | 5,1  | no   |
        | 8      | 6    | yes  |

    Scenario: The torso is no limb
      When the GM types `wound Bork 12 --location torso --dice 1`
      Then Bork's sheet has wounds.dying = no

    Scenario: A head wound kills outright
      When the GM types `wound Bork 6 --location head`
      Then the GM is told "dies of a head wound"

    Scenario: A supernatural so marked is left unconscious
      Given the GM has typed `adjust Bork "Survives head wounds=yes" --why vampire`
      When the GM types `wound Bork 6 --location head`
      Then Bork's sheet has wounds.dead = no
      And Bork's sheet has wounds.stunned = yes
      And Bork's sheet has wounds.damage = 10

  Rule: Any damage brings a stun save, and a Mortal wound a death save before it

    Scenario Outline: At Serious, BODY 6 needs 5 or less
      When the GM types `wound Bork 7 --location torso --dice <die>`
      Then Bork's sheet has wounds.stunned = <stunned>

      Examples:
        | die | stunned |
        | 5   | no      |
        | 6   | yes     |
        | 10  | yes     |

    Scenario Outline: At Mortal 2, BODY 6 needs 4 or less to live, and 1 to stay up
      When the GM types `wound Bork 23 --location torso --dice <dice>`
      Then Bork's sheet has wounds.dead = <dead>
      And Bork's sheet has wounds.dying = <dying>
      And Bork's sheet has wounds.stunned = <stunned>

      Examples:
        | dice | dead | dying | stunned |
        | 4,1  | no   | yes   | no      |
        | 4,2  | no   | yes   | yes     |
        | 5    | yes  | no    | no      |

    Scenario: A hit that does no damage brings no save, even to the dying
      Given the GM has typed `adjust Bork damage=14 --why "earlier wounds"`
      When the GM types `wound Bork 2 --location torso`
      Then the result has dice = []

    Scenario: Someone who is already out makes no stun save
      Given the GM has typed `wound Bork 7 --location torso --dice 6`
      When the GM types `wound Bork 3 --location torso`
      Then the result has dice = []

    Scenario: Luck goes on the first save that is due
      When the GM types `wound Bork 7 --location torso --luck 2 --dice 9`
      Then Bork's sheet has wounds.stunned = no
      And Bork's sheet has pools.luck.current = 3

    Scenario: The stunned and the dead cannot act
      When the GM types `wound Bork 7 --location torso --dice 6`
      Then `roll Bork Athletics` is refused, naming "stunned" and "First Aid"
      When the GM types `wound Bork 6 --location head`
      Then `roll Bork Athletics` is refused, naming "Bork is dead"
      And `study Bork Athletics` is refused, naming "Bork is dead"
