Feature: Several at once
  A roll, an opposed roll or an award can be for several characters, and is still one entry.
  The name Guard stands for Guard 1, Guard 2 and Guard 3, who were made together.

  Background:
    Given a Talorian campaign
    And Bork has REF 6, Stealth 3 and Awareness 2
    And Mina has INT 7, Awareness 4 and Stealth 1
    And Guard is an NPC with Awareness 2, in 3 copies

  Scenario: Everybody rolls their own skill and their own die
    When the whole party rolls Awareness against 14, with dice: Bork's roll 6, Mina's roll 3
    Then the rollers are Bork and Mina
    And the totals are 13 and 14
    And the verdicts are no and yes

  Scenario: A ten explodes and a one fumbles before the next character rolls
    When Guard rolls Awareness against 12, with these dice:
      | Guard 1's roll | exploding ten | Guard 2's roll | fumble | Guard 3's roll |
      | 10             | 2             | 1              | 3      | 5              |
    Then the totals are 19, 8 and 12
    And the verdicts are yes, no and yes

  Scenario: Each spends the Luck that is declared
    When Bork and Mina roll Stealth, spending 1 Luck, with dice: roll 5, roll 5
    Then the totals are 16 and 13
    And Bork's Luck left is 4
    And Mina's Luck left is 4

  Scenario: The stunned are left out of the party's roll, and refused by name
    Given the GM adjusts Bork: Stunned yes
    When the whole party rolls Awareness, with dice: Mina's roll 5
    Then the rollers are Mina
    When Bork and Mina roll Awareness
    Then it is refused, naming "Bork" and "stunned"

  Scenario: A sneak rolls once, and each guard rolls against that
    When Bork pits Stealth against the Awareness of Guard, with these dice:
      | Bork's roll | Guard 1's roll | Guard 2's roll | Guard 3's roll |
      | 5           | 6              | 7              | 8              |
    Then the totals are 14, 14 and 14
    And the winners are Bork, Guard 2 and Guard 3

  Scenario: A party sneaks past one guard, whose alertness hinders each of them
    When the whole party pits Stealth against the Awareness of Guard 1, in the situation guard on alert, with these dice:
      | Bork's roll | Mina's roll | Guard 1's roll |
      | 7           | 7           | 4              |
    Then the totals are 12 and 9
    And the winners are Bork and Guard 1

  Scenario: Nobody is on both sides
    When Bork and Mina pit Stealth against the Awareness of Guard and Mina
    Then it is refused, naming "Mina" and "both sides"

  Scenario: Experience in several skills, with untagged IP beside it
    When the GM awards Bork experience of Stealth 6 and Athletics 8, with 10 untagged IP
    Then the gains are Bork 24
    And Bork's untagged IP is 10
    And the GM is told "6 IP in Stealth, 8 IP in Athletics"

  Scenario: One skill that cannot take experience refuses the whole award
    When the GM awards Bork experience of Stealth 6 and REF 8
    Then it is refused, naming "REF" and "untagged"
