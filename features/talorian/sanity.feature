Feature: Sanity
  Sanity starts at WILL and is lost in tenths. A check is WILL + d10 against 15, and each
  success saves a tenth.

  Background:
    Given a Talorian campaign
    And the GM has typed `new Mina --as-is WILL=6 --ip 600`

  Scenario Outline: A horror worth 4 tenths
    When the GM types `sanity Mina 4 --dice <dice>`
    Then the result has lost = <lost>
    And Mina's sheet has sanity.tenths = <left>

    Examples:
      | dice | lost | left |
      | 8    | 4    | 56   |
      | 9    | 3    | 57   |
      | 10,1 | 2    | 58   |
      | 10,9 | 0    | 60   |

  Scenario: A 1 just fails, with no fumble die
    When the GM types `sanity Mina 4 --willpower --dice 1`
    Then the result has lost = 4

  Scenario: House rule: the difficulty, which the GM can also name for one check
    Given the GM has typed `rule set sanity_difficulty 10`
    When the GM types `sanity Mina 4 --dice 7`
    Then the result has lost = 1
    When the GM types `sanity Mina 4 --vs difficult --dice 7`
    Then the result has lost = 4

  Scenario Outline: The sanity table, in which the jaded lose a tenth less
    Given the GM has typed `new Hunter --as-is Jaded=yes`
    When the GM types `sanity Mina,Hunter <horror> --dice 2,2`
    Then the result has results.0.lost = <tenths>
    And the result has results.1.lost = <if jaded>

    Examples: named horrors
      | horror        | tenths | if jaded |
      | uncanny       | 1      | 0        |
      | attacked      | 2      | 1        |
      | almost-killed | 3      | 2        |
      | alien-horror  | 4      | 3        |
      | inexplicable  | 5      | 4        |

    Examples: the GM's own number is the same for all
      | horror | tenths | if jaded |
      | 3      | 3      | 3        |

  Scenario Outline: Losing 3 full points, or the house rule's number, makes a character jaded
    Given the GM has typed `rule set jaded_after <points>`
    When the GM types `sanity Mina <a tenth short> --dice 2`
    Then Mina's sheet has sanity.jaded = no
    When the GM types `sanity Mina uncanny --dice 2`
    Then Mina's sheet has sanity.jaded = yes
    When the GM types `sanity Mina attacked --dice 2`
    Then the result has lost = 1

    Examples:
      | points | a tenth short |
      | 3      | 29            |
      | 1      | 9             |

  Scenario: Each full point lost brings an insanity, which the GM names
    Given the GM has typed `sanity Mina 9 --dice 2`
    Then `insanity Mina "fear of water"` is refused, naming "no unnamed insanity" and "0.9"
    When the GM types `sanity Mina 12 --dice 2`
    Then the GM is told "2 insanities are due"
    When the GM types `insanity Mina "fear of water"`
    Then Mina's sheet has sanity.insanities = 2
    And Mina's sheet has sanity.named = ["fear of water"]
    And Mina's sheet shows "to be named"
    And `insanity Mina "Fear of Water"` is refused, naming "already has fear of water"

  Scenario: Sanity is bought back at the price of its whole points, and the insanity stays
    Given the GM has typed `sanity Mina 13 --dice 2`
    When the GM types `spend Mina Sanity`
    Then the result has cost = 200
    And Mina's sheet has sanity.tenths = 57
    And Mina's sheet has sanity.insanities = 1
    When the GM types `sanity Mina 7 --dice 2`
    Then Mina's sheet has sanity.insanities = 2

  Scenario: Raising WILL raises sanity by a point
    Given the GM has typed `sanity Mina 4 --dice 2`
    When the GM types `spend Mina WILL`
    Then Mina's sheet has sanity.tenths = 66

  Scenario: At 0 a character is completely insane, and can still be played
    When the GM types `sanity Mina 75 --dice 2`
    Then the GM is told "loses 60 tenths of sanity (horror 75, and no more was left)"
    And the GM is told "completely insane"
    And Mina's sheet has sanity.insanities = 6
    When the GM types `roll Mina WILL --dice 5`
    Then the result has total = 11
