Feature: Fights
  Each round, everyone who can act rolls REF + Combat Sense + d10, in the order of joining.

  Background:
    Given a Talorian campaign
    And Bork has REF 8, BODY 6 and Combat Sense 2
    And Mina has REF 6
    And Thug is an NPC with REF 6 and BODY 6, in 3 copies

  Scenario: The highest goes first, and the turn moves on into the next round
    Given a fight starts
    When the next turn comes, with dice: Bork's initiative 2, Mina's initiative 7
    Then it is Mina's turn
    When the next turn comes
    And the GM looks at the fight
    Then it is Bork's turn
    And the first initiative is 12
    When the next turn comes, with dice: Bork's initiative 5, Mina's initiative 5
    Then the round is 2
    And it is Bork's turn

  Scenario: A tie goes to the higher REF, and then to whoever joined first
    Given a fight starts with Thug 2, Mina and Bork
    When the next turn comes, with dice: Thug 2's initiative 6, Mina's initiative 6, Bork's initiative 2
    Then the GM is told "The order is Bork, Thug 2 then Mina."

  Scenario: A 1 loses the round
    Given a fight starts
    When the next turn comes, with dice: Bork's initiative 1, Mina's initiative 2
    Then the GM is told "Bork loses the round"
    And the number of turns in the round is 1

  Scenario Outline: Each 20 gives an extra action, after everyone has had one
    Given a fight starts
    When the next turn comes, with these dice:
      | Bork's initiative | exploding ten | Mina's initiative |
      | <die>             | <again>       | 2                 |
    Then the number of turns in the round is <turns>
    And the second to act is Mina

    Examples:
      | die | again     | turns |
      | 9   |           | 2     |
      | 10  | 1         | 3     |
      | 10  | 10, 9     | 3     |
      | 10  | 10, 10, 1 | 4     |

  Scenario: Surprise is +10 in the first round only
    Given a fight starts, with surprise for Mina
    When a new round starts, with dice: Bork's initiative 2, Mina's initiative 2
    Then the first initiative is 18
    When a new round starts, with dice: Bork's initiative 2, Mina's initiative 2
    Then the second initiative is 8

  Scenario: A snapshot is +3 to initiative and -3 to that round's attacks
    Given a fight starts
    When a new round starts, with a snapshot by Bork, with dice: Bork's initiative 2, Mina's initiative 2
    Then the first initiative is 15
    When Bork attacks Mina, against difficulty 99, with dice: to hit 5
    Then the total is 10
    When a new round starts, with dice: Bork's initiative 2, Mina's initiative 2
    And Bork attacks Mina, against difficulty 99, with dice: to hit 5
    Then the total is 13

  Scenario: The weapon in hand, Luck and the GM's modifier all add
    Given Bork gets the weapon "Rapier * MELEE * 0 * L * C * 2d6 * - * - * VR", with +2 to initiative
    And a fight starts
    When a new round starts, with 1 Luck from Bork, with +1 for Bork, with these dice:
      | Bork's initiative | Mina's initiative |
      | 2                 | 2                 |
    Then the first initiative is 17

  Scenario: Copies join by one name, and share one die
    Given a fight starts with Bork
    And Thug joins the fight, as a group
    When the next turn comes, with dice: Bork's initiative 2, Thug 1's initiative 7
    Then the GM is told "The order is Thug 1, Thug 2, Thug 3 then Bork."

  Scenario: One name means only the latest copies
    Given Thug is a copy of Thug 1, in 2 copies
    When a fight starts with Thug
    Then the GM is told "Thug 4 and Thug 5 join the fight."

  Scenario: A group's 1 or 10 falls on one member, and the rest roll again
    Given a fight starts with Thug, as a group
    When the next turn comes, with these dice:
      | Thug 1's initiative | Thug 2's initiative | exploding ten | Thug 3's initiative |
      | 1                   | 10                  | 2             | 4                   |
    Then the GM is told "Thug 1 loses the round"
    And the first initiative is 18
    And the second initiative is 10

  Scenario: A held action waits for the end of the round, or breaks in
    Given a fight starts with Bork, Mina and Thug 1
    And the next turn comes, with dice: Bork's initiative 9, Mina's initiative 5, Thug 1's initiative 2
    When the action is held
    Then it is Mina's turn
    And the third to act is Bork
    When Bork takes the held action
    Then it is Bork's turn
    When the next turn comes
    Then it is Mina's turn
    And the number of turns in the round is 2

  Scenario: The stunned, the dead and those who leave are passed over
    Given a fight starts with Thug, with the whole party, as a group
    And the next turn comes, with dice: initiative 9 2 5
    And Thug 1 is hit for 4 in the torso, with dice: stun save 10
    And Thug 2 is hit for 20 in the head
    And Thug 3 leaves the fight
    When the next turn comes
    Then it is Mina's turn

  Scenario: A new round asks the dying for their saves before initiative
    Given a fight starts
    And Bork is hit for 15 in the torso, with dice: death save 1, stun save 1
    When the next turn comes, with dice: Bork's death save 7, Mina's initiative 5
    Then Bork is dead
    And the number of turns in the round is 1

  Scenario: At the end the stunned come round, and dying NPCs die unless spared
    Given a fight starts with Thug, with the whole party
    And Mina is hit for 4 in the torso, with dice: stun save 10
    And Bork is hit for 15 in the torso, with dice: death save 1, stun save 1
    And Thug 1 is hit for 15 in the torso, with dice: death save 1, stun save 1
    And Thug 2 is hit for 15 in the torso, with dice: death save 1, stun save 1
    When the fight ends, sparing Thug 2
    Then Mina is not stunned
    And Thug 1 is dead
    And Thug 2 is dying
    And Bork is dying
    And the GM is told "stabilise Bork"

  Scenario: Steps that make no sense are refused
    When the next turn comes
    Then it is refused, naming "fight start"
    When a fight starts
    And a fight starts
    Then it is refused, naming "fight end"
    When Bork joins the fight
    Then it is refused, naming "already"
    When Bork takes the held action
    Then it is refused, naming "fight hold"
    When a new round starts, with a snapshot by Thug 1
    Then it is refused, naming "fight join"
    When the clock moves on by 1 hour
    Then it is refused, naming "fight end"

  Scenario Outline: Correcting a fighter out of a round skips nobody else
    Given a fight starts with Bork, Mina, Thug 1 and Thug 2
    And the next turn comes, with these dice:
      | Bork's initiative | Mina's initiative | Thug 1's initiative | Thug 2's initiative |
      | 9                 | 8                 | 6                   | 4                   |
    And the next turn comes
    And the next turn comes
    And the GM inserts after entry 6 that <gone> leaves the fight
    When the GM looks at the fight
    Then it is Thug 1's turn
    When the next turn comes
    Then it is Thug 2's turn

    Examples:
      | gone |
      | Bork |
      | Mina |
