Feature: A group attacks
  Several NPCs attack in one entry. Each makes a whole attack, in turn, with its own dice.

  Background:
    Given a Talorian campaign
    And Bork has REF 8
    And Mina has REF 7
    And Bork and Mina wear Plate with SP 99 all over
    And Thug is an NPC with REF 4 and BODY 6, in 3 copies
    And Thug 1, Thug 2 and Thug 3 get the weapon "Colt * P * 0 * J * C * 2d6+1 * 7 * 3 * ST", with a range of 50 m
    And a fight starts with Thug, with the whole party, as a group
    And the two sides are 20 m apart
    And the next turn comes, with dice: Bork's initiative 2, Mina's initiative 2, Thug 1's initiative 9

  Scenario: The targets named are shared out evenly, in the order given
    When Thug attacks Mina and Bork, with dice: Thug 1's roll 2, Thug 2's roll 3, Thug 3's roll 4
    Then the attacks are Thug 1 on Mina, Thug 2 on Bork and Thug 3 on Mina
    And Thug 3's Colt has shots 6

  Scenario: With no target named, each keeps its last, and the rest pick on the party
    Given Thug 3 shoots Bork, with dice: to hit 2
    When the group whose turn it is attacks
    Then the attacks are Thug 1 on Mina, Thug 2 on Bork and Thug 3 on Bork

  Scenario: It uses up the turn of every member
    When the group whose turn it is attacks, ending the turn, with dice: roll 2, roll 2, roll 2
    Then it is Bork's turn

  Scenario: A member who has had its turn does not attack again
    Given the fighter whose turn it is attacks Bork, ending the turn, with dice: roll 2
    When the group whose turn it is attacks
    Then the attacks are Thug 2 on Bork and Thug 3 on Mina

  Scenario: The stunned take no part
    Given Thug 2 is hit for 4 in the torso, with dice: stun save 10
    When Thug attacks Bork
    Then the attacks are Thug 1 on Bork and Thug 3 on Bork

  Scenario: One empty gun does not stop the rest, and its owner keeps the turn
    Given Thug 2 fires 7 shots from the Colt
    When the group whose turn it is attacks, ending the turn, with dice: roll 2, roll 2
    Then the GM is told "No attack by Thug 2"
    And it is Thug 2's turn

  Scenario: Players make their own attacks
    Given the next turn comes
    And the next turn comes
    And the next turn comes
    When the group whose turn it is attacks
    Then it is refused, naming "Bork is in no group"
