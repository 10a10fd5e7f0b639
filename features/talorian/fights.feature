Feature: Fights
  Each round, everyone who can act rolls REF + Combat Sense + d10, in the order of joining.

  Background:
    Given a Talorian campaign
    And the GM has typed:
      """
      new Bork --as-is REF=8 BODY=6 "Combat Sense=2"
      new Mina --as-is REF=6
      new Thug --as-is --npc --count 3 REF=6 BODY=6
      """

  Scenario: The highest goes first, and the turn moves on into the next round
    Given the GM has typed `fight start`
    When the GM types `fight next --dice 2,7`
    Then the result has turn = Mina
    When the GM types `fight next`
    And the GM types `fight`
    Then the result has turn = Bork
    And the result has order.0.initiative = 12
    When the GM types `fight next --dice 5,5`
    Then the result has round = 2
    And the result has turn = Bork

  Scenario: A tie goes to the higher REF, and then to whoever joined first
    Given the GM has typed `fight start "Thug 2,Mina,Bork"`
    When the GM types `fight next --dice 6,6,2`
    Then the GM is told "The order is Bork, Thug 2 then Mina."

  Scenario: A 1 loses the round
    Given the GM has typed `fight start`
    When the GM types `fight next --dice 1,2`
    Then the GM is told "Bork loses the round"
    And the result has order.# = 1

  Scenario Outline: Each 20 gives an extra action, after everyone has had one
    Given the GM has typed `fight start`
    When the GM types `fight next --dice <dice>,2`
    Then the result has order.# = <turns>
    And the result has order.1.name = Mina

    Examples:
      | dice       | turns |
      | 9          | 2     |
      | 10,1       | 3     |
      | 10,10,9    | 3     |
      | 10,10,10,1 | 4     |

  Scenario: Surprise is +10 in the first round only
    Given the GM has typed `fight start --surprise Mina`
    When the GM types `fight round --dice 2,2`
    Then the result has order.0.initiative = 18
    When the GM types `fight round --dice 2,2`
    Then the result has order.1.initiative = 8

  Scenario: A snapshot is +3 to initiative and -3 to that round's attacks
    Given the GM has typed `fight start`
    When the GM types `fight round --snapshot Bork --dice 2,2`
    Then the result has order.0.initiative = 15
    When the GM types `attack Bork Mina --vs 99 --dice 5`
    Then the result has total = 10
    When the GM types `fight round --dice 2,2`
    And the GM types `attack Bork Mina --vs 99 --dice 5`
    Then the result has total = 13

  Scenario: The weapon in hand, Luck and the GM's modifier all add
    Given the GM has typed `weapon Bork "Rapier * MELEE * 0 * L * C * 2d6 * - * - * VR" --initiative 2`
    And the GM has typed `fight start`
    When the GM types `fight round --luck Bork=1 --mod Bork=1 --dice 2,2`
    Then the result has order.0.initiative = 17

  Scenario: Copies join by one name, and share one die
    Given the GM has typed `fight start Bork`
    And the GM has typed `fight join Thug --group`
    When the GM types `fight next --dice 2,7`
    Then the GM is told "The order is Thug 1, Thug 2, Thug 3 then Bork."

  Scenario: One name means only the latest copies
    Given the GM has typed `new Thug --like "Thug 1" --count 2`
    When the GM types `fight start Thug`
    Then the GM is told "Thug 4 and Thug 5 join the fight."

  Scenario: A group's 1 or 10 falls on one member, and the rest roll again
    Given the GM has typed `fight start Thug --group`
    When the GM types `fight next --dice 1,10,2,4`
    Then the GM is told "Thug 1 loses the round"
    And the result has order.0.initiative = 18
    And the result has order.1.initiative = 10

  Scenario: A held action waits for the end of the round, or breaks in
    Given the GM has typed `fight start "Bork,Mina,Thug 1"`
    And the GM has typed `fight next --dice 9,5,2`
    When the GM types `fight hold`
    Then the result has turn = Mina
    And the result has order.2.name = Bork
    When the GM types `fight act Bork`
    Then the result has turn = Bork
    When the GM types `fight next`
    Then the result has turn = Mina
    And the result has order.# = 2

  Scenario: The stunned, the dead and those who leave are passed over
    Given the GM has typed:
      """
      fight start Thug --all --group
      fight next --dice 9,2,5
      wound "Thug 1" 4 --location torso --dice 10
      wound "Thug 2" 20 --location head
      fight leave "Thug 3"
      """
    When the GM types `fight next`
    Then the result has turn = Mina

  Scenario: A new round asks the dying for their saves before initiative
    Given the GM has typed `fight start`
    And the GM has typed `wound Bork 15 --location torso --dice 1,1`
    When the GM types `fight next --dice 7,5`
    Then Bork now has Dead = yes
    And the result has order.# = 1

  Scenario: At the end the stunned come round, and dying NPCs die unless spared
    Given the GM has typed:
      """
      fight start Thug --all
      wound Mina 4 --location torso --dice 10
      wound Bork 15 --location torso --dice 1,1
      wound "Thug 1" 15 --location torso --dice 1,1
      wound "Thug 2" 15 --location torso --dice 1,1
      """
    When the GM types `fight end --spare "Thug 2"`
    Then Mina now has Stunned = no
    And Thug 1 now has Dead = yes
    And Thug 2's sheet has wounds.dying = yes
    And Bork's sheet has wounds.dying = yes
    And the GM is told "stabilise Bork"

  Scenario: Steps that make no sense are refused
    Then `fight next` is refused, naming "fight start"
    When the GM types `fight start`
    Then `fight start` is refused, naming "fight end"
    And `fight join Bork` is refused, naming "already"
    And `fight act Bork` is refused, naming "fight hold"
    And `fight round --snapshot "Thug 1"` is refused, naming "fight join"
    And `elapse 1h` is refused, naming "fight end"

  Scenario Outline: Correcting a fighter out of a round skips nobody else
    Given the GM has typed:
      """
      fight start "Bork,Mina,Thug 1,Thug 2"
      fight next --dice 9,8,6,4
      fight next
      fight next
      insert 6 --why "had already fled" -- fight leave <gone>
      """
    When the GM types `fight`
    Then the result has turn = Thug 1
    When the GM types `fight next`
    Then the result has turn = Thug 2

    Examples:
      | gone |
      | Bork |
      | Mina |
