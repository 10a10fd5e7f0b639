Feature: Attacking in turn
  In a fight, an attack can leave out whatever is as it last was: the attacker, who has the turn,
  the target, the weapon and the distance. The Colt's difficulty is 15 up to 12.5 m, and 20 up to 25.

  Background:
    Given a Talorian campaign
    And Bork has REF 8
    And Mina has REF 6
    And Thug is an NPC with REF 4 and BODY 6, in 2 copies
    And Bork and Mina wear Plate with SP 99 all over
    And Bork gets the weapon "Colt * P * 0 * J * C * 2d6+1 * 7 * 3 * ST", with a range of 50 m
    And a fight starts with Thug, with the whole party, as a group
    And the next turn comes, with dice: Bork's initiative 5, Mina's initiative 5, Thug 1's initiative 5

  Scenario: The attacker is whoever has the turn
    When the fighter whose turn it is attacks T2 at 20 m, with dice: Bork's roll 2
    Then the GM is told "Bork attacks Thug 2 with Colt, at 20 m."
    And the GM is told "Assumed: Bork attacks, with Colt."

  Scenario: The target and the distance are as they last were
    Given Bork shoots Thug 2 at 20 m, with dice: to hit 2
    When the fighter whose turn it is attacks as before, with dice: Bork's roll 2
    Then the difficulty is 20
    And the GM is told "Assumed: Bork attacks, Thug 2 again, with Colt, at 20 m."

  Scenario: Each target has a distance of its own
    Given Bork shoots Thug 2 at 20 m, with dice: to hit 2
    When Bork shoots Thug 1
    Then it is refused, naming "--distance"
    When Bork shoots Thug 1 at 10 m, with dice: to hit 2
    And Bork shoots Thug 2, with dice: to hit 2
    Then the difficulty is 20

  Scenario: A distance holds both ways
    Given Thug 2 gets the weapon "Colt * P * 0 * J * C * 2d6+1 * 7 * 3 * ST", with a range of 50 m
    And Bork shoots Thug 2 at 20 m, with dice: to hit 2
    When Thug 2 shoots Bork, with dice: to hit 2
    Then the difficulty is 20

  Scenario: The GM gives the distance between the sides, and then the exceptions
    Given the two sides are 20 m apart
    And Bork stands 1 m from Thug 1
    When Bork shoots Thug 2, with dice: to hit 2
    Then the difficulty is 20
    When Bork shoots Thug 1, with dice: to hit 2, any others
    Then the difficulty is 10

  Scenario: After a blow, the two are no longer where they were
    Given the two sides are 20 m apart
    And Thug 1 attacks Bork, with dice: to hit 2, defence 9
    When Bork shoots Thug 1
    Then it is refused, naming "--distance"

  Scenario: A dead target is not attacked again
    Given Bork shoots Thug 2 at 20 m, with dice: to hit 2
    And Thug 2 is hit for 40 in the torso, as direct damage
    When the fighter whose turn it is attacks as before
    Then it is refused, naming "Thug 2" and "dead"

  Scenario: The next fight remembers nothing
    Given Bork shoots Thug 2 at 20 m, with dice: to hit 2
    And the fight ends
    And a fight starts with Bork and Thug 2
    When Bork shoots Thug 2
    Then it is refused, naming "--distance"

  Scenario: An attack ends the turn only when asked to
    When Bork shoots Thug 2 at 20 m, with dice: to hit 2
    Then it is Bork's turn
    When Bork shoots Thug 2, ending the turn, with dice: to hit 2
    Then it is Mina's turn

  Scenario: Whoever is felled by the attack is passed over
    Given the next turn comes
    When Mina tries to kick Thug 1, ending the turn, with these dice:
      | to hit | defence | damage | location | stun save |
      | 9      | 2       | 6      | 3        | 10        |
    Then it is Thug 2's turn

  Scenario: An attack out of turn is pointed out, and cannot end another's turn
    When Mina attacks Thug 1, with dice: to hit 2, defence 9
    Then the GM is told "out of turn"
    When Mina attacks Thug 1, ending the turn
    Then it is refused, naming "Bork's turn"

  Scenario: Outside a fight nothing is assumed
    Given the fight ends
    When the fighter whose turn it is attacks Thug 1
    Then it is refused, naming "attack WHO TARGET"
