Feature: Progress in Talents
  The rules have no dice or prices, so the GM records each change with a reason.

  Background:
    Given a Talents campaign
    And Mira has Combative 5 and Archery 6, with a body weight of 90 kg

  Scenario: A change needs a reason
    When the GM adjusts Mira: Combative 6, giving no reason
    Then it is refused, naming "--why"

  Scenario: A talent carries its defaults with it, and the ledger can say why
    When the GM adjusts Mira: Combative 6, because of a winter of drill
    Then Mira has Melee Combat 3 and Archery 6
    And the reasons for Mira's Melee Combat include "a winter of drill"

  Scenario: A skill moves from its present level, and not below its default
    When the GM adjusts Mira: Marksmanship +1 and Riding +1
    Then Mira has Marksmanship 6 and Riding 1
    When the GM adjusts Mira: Marksmanship -2
    Then it is refused, naming "default of 5"
    When the GM adjusts Mira: Archery none
    Then Mira has Archery 2

  Scenario: Voiding one step leaves the later ones
    Given the GM adjusts Mira: Archery +1
    And the GM adjusts Mira: Archery +1
    When the GM voids entry 3
    Then Mira has Archery 7

  Scenario: A new body weight brings its class, and a new class drops the old body weight
    When the GM adjusts Mira: Weight 170lb
    Then the GM is told "Weight 4, Strength 7, Toughness 5.5"
    When the GM adjusts Mira: Weight +1
    Then Mira's body weight is none

  Scenario: A known subject is enough to name its skill
    Given the GM adjusts Mira: Language: french 3
    When the GM adjusts Mira: French +2
    Then Mira has Language (French) 5

  Scenario: Free dice work, and other games' commands name the nearest
    When Mira throws the dice 2d6, with dice: roll 3 4
    Then the total is 7
    And `roll Mira Archery` is refused, naming "Talents has no" and "dice"
    And `award Mira 5` is refused, naming "adjust"
