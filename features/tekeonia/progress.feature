Feature: Experience, levels and learning
  The GM declares level-ups. What a character may do with TEL depends on the kind of telepath.

  Background:
    Given a Tekeonia campaign
    And the GM has typed `new Ayla INT=5 CHA=3 ACC=5 SPD=4 STR=3 CON=5 TEL=6`

  Scenario: Experience is recorded and triggers nothing
    When the GM types `award --all 5000`
    Then Ayla's sheet has ip.balance = 5000
    And Ayla's sheet has level = 1
    And `adjust Ayla XP=-5001 --why test` is refused, naming "5001" and "5000"

  Scenario: A level adds (2 × CON + LVL) / 3 to current and maximum HP, with the new CON
    Given the GM has typed `wound Ayla 6`
    When the GM types `level-up Ayla CON=+2`
    # (14 + 2) / 3
    Then Ayla's sheet has hp.max = 20
    And Ayla's sheet has hp.current = 14

  Scenario: HP grows from base CON, not from an item's
    Given the GM has typed `item Ayla Belt CON=+6`
    When the GM types `level-up Ayla`
    Then Ayla's sheet has hp.max = 19

  Scenario: CC gains 10 for each point that TEL moves, even from its floor of 50
    Given the GM has typed `new Rook --as-is TEL=-1`
    When the GM types `level-up Rook TEL=-2`
    Then Rook's sheet has cc.max = 70
    And Rook's sheet has cc.current = 70

  Scenario: A level only raises a stat
    Then `level-up Ayla STR=-1` is refused, naming "no gain"
    And `level-up Ayla STR=1` is refused, naming "STR=+1"

  Scenario: Taking a level back takes its HP and CC too, and no level can be skipped
    Given the GM has typed `level-up Ayla TEL=+1`
    And the GM has typed `level-up Ayla`
    Then `void 3 --why early` is refused, naming "entry 4"
    When the GM types `void 3 --why early --cascade`
    Then Ayla's sheet has hp.max = 15
    And Ayla's sheet has cc.max = 60

  Scenario: A telepath's TEL only rises, and a non-telepath's only falls
    Given the GM has typed `new Rook --as-is TEL=-3`
    Then `level-up Ayla TEL=-1` is refused, naming "can only rise"
    And `level-up Rook TEL=+1` is refused, naming "can only fall"

  Scenario: TEL stays put while a non-telepath is unaware, unless the GM steps in
    Given the GM has typed `new Rook --as-is TEL=-3 --unaware`
    Then `level-up Rook TEL=-1` is refused, naming "unaware"
    When the GM types `adjust Rook TEL=-1 --why "touched by the cargo"`
    Then Rook's sheet has stats.TEL = -4
    And Rook's sheet has cc.max = 60
    And `adjust Rook TEL=2 --why test` is refused, naming "below 0"

  Scenario Outline: The middle kinds choose a direction with their first move
    Given the GM has typed `new Pim --as-is --telepathy <kind>`
    When the GM types `level-up Pim TEL=<first>`
    Then Pim's sheet has cc.max = 60
    And `level-up Pim TEL=<second>` is refused, naming "can only"

    Examples:
      | kind     | first | second |
      | slight   | +1    | -1     |
      | somewhat | -1    | +1     |

  Scenario Outline: What each kind may learn
    Given the GM has typed `new Pim --as-is --telepathy <kind>`
    When the GM types `learn Pim "<skill>" <level> <how>`
    Then Pim now has <skill> = <level>

    Examples:
      | kind     | skill                | level | how      |
      | none     | Climb                | 4     |          |
      | slight   | Empathy              | 2     | --taught |
      | slight   | Conscious resistance | 1     | --taught |
      | somewhat | Neurological control | 2     |          |
      | somewhat | Conscious resistance | 1     |          |
      | somewhat | Telepathy            | 5     | --taught |
      | telepath | Nanokinesis          | 3     |          |

  Scenario Outline: What each kind may not learn
    Given the GM has typed `new Pim --as-is --telepathy <kind>`
    Then `learn Pim "<skill>" <level> <how>` is refused, naming "<reason>"

    Examples:
      | kind     | skill                | level | how      | reason          |
      | none     | Empathy              | 1     | --taught | non-telepath    |
      | none     | Conscious resistance | 1     | --taught | non-telepath    |
      | slight   | Empathy              | 1     |          | only if taught  |
      | slight   | Telepathy            | 3     | --taught | level 2         |
      | somewhat | Empathy              | 3     |          | only if taught  |
      | somewhat | Nanokinesis          | 1     | --taught | only a telepath |

  Scenario: One who has turned away from telepathy learns only to resist it
    Given the GM has typed `new Pim --as-is TEL=-1 --telepathy somewhat`
    Then `learn Pim Empathy --taught` is refused, naming "turned away"
    When the GM types `learn Pim Conscious`
    Then Pim now has Conscious resistance = 1

  Scenario: The GM's own telepathic skill is advanced, unless it is part of a simple one
    Given the GM has typed:
      """
      define Calm --kind telepathic --branch empathy
      define Illusion --kind telepathic
      new Pim --as-is --telepathy slight
      learn Pim Calm --taught
      """
    Then Pim now has Calm = 1
    And `learn Pim Illusion --taught` is refused, naming "cannot learn Illusion"

  Scenario: The limits hold at creation too
    Then `new Rook INT=4 CHA=4 ACC=4 SPD=4 STR=4 CON=4 TEL=-2 Empathy=1` is refused, naming "non-telepath"
