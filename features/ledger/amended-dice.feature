Feature: An amendment keeps its dice
  Nobody gets a second roll, or someone else's, by correcting an entry.

  Background:
    Given a Talorian campaign
    And the GM has typed:
      """
      new Ana --as-is
      new Guard --as-is --npc
      """

  Scenario: A roll that was put down to the wrong character moves with its die
    Given the GM has typed `roll Ana Melee --dice 7`
    When the GM types `amend 4 --why "it was the guard" -- roll Guard Melee`
    Then the GM is told "Guard rolls REF 5 + Melee 0 + d10 7 = 12"

  Scenario: A die stays with the character who rolled it
    Given the GM has typed `oppose Ana Melee Guard Melee --dice 7,2`
    When the GM types `amend 4 --why "the other way round" -- oppose Guard Melee Ana Melee`
    Then the GM is told "Ana rolls REF 5 + Melee 0 + d10 7 = 12"

  Scenario: A character who had no die is not handed another's
    Given the GM has typed `sanity Guard 2 --dice 7`
    Then `amend 4 --why both -- sanity Ana,Guard 2` is refused, naming "Ana's roll"

  Scenario: An amendment rolls nothing unasked
    Given the GM has typed `award Ana 5`
    Then `amend 4 --why x -- roll Ana Melee` is refused, naming "Ana's roll"

  Scenario: Dice that were amended away still fell, and dice that were kept fell once
    Given the GM has typed:
      """
      roll Ana Melee --dice 2
      amend 4 --why "the wrong skill" -- roll Ana Stealth
      amend 4 --why "misread" -- roll Ana Stealth --dice 9
      """
    When the GM types `stats`
    Then the result has dice.0.rolls = 2

  Scenario: Having a new die rolled does not roll the old ones again
    Given the GM has typed `dice 1d1000 --dice 777`
    Then `amend 4 --why "two dice" -- dice 2d1000` is refused, naming "--dice 777,auto"
    When the GM types `amend 4 --why "two dice" -- dice 2d1000 --dice auto`
    Then the result has dice.0.face = 777

  Scenario Outline: A typed face replaces its own die, and the others stay
    Given the GM has typed `dice 3d1000 --dice 111,222,333`
    When the GM types `amend 4 --why misread -- dice 3d1000 --dice <typed>`
    Then the GM is told "(999, 222, 333)"

    Examples:
      | typed    |
      | 999      |
      | 999,auto |

  Scenario: Typed faces replace a typed total
    Given the GM has typed `dice 2d6 --dice =7`
    When the GM types `amend 4 --why misread -- dice 2d6 --dice 6,5`
    Then the GM is told "(6, 5) = 11"
