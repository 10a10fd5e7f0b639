Feature: Seats, proposals and calls for rolls

  A player asks from a seat at the served table. Here the GM types `propose` in her place.

  Background:
    Given a Talorian campaign
    And the GM has typed:
      """
      new Bork --as-is REF=6 LUCK=4 Melee=4
      new Thug --as-is --npc
      invite Ann --plays Bork
      award Bork 50
      """

  Scenario: A proposal changes nothing until the GM approves it
    When the GM types `propose Ann -- spend Bork Melee`
    Then the GM is told "Ann asks the GM for `spend Bork Melee`"
    And Bork now has Melee = 4
    When the GM types `approve 6`
    Then Bork now has Melee = 5
    And Bork now has IP = 10
    And the result has asked_by = Ann
    And `approve 6` is refused, naming "not a waiting proposal"

  Scenario: A proposal is decided when it is approved, and not when it was made
    Given the GM has typed:
      """
      propose Ann -- spend Bork Melee
      spend Bork Melee
      """
    When the GM types `proposals`
    Then the GM is told "It would be refused"
    And `approve 6` is refused, naming "50"

  Scenario: A proposal outlasts a change of name
    Given the GM has typed:
      """
      propose Ann -- spend Bork Melee
      rename Bork Borkan
      approve 6
      """
    Then Borkan now has Melee = 5

  Scenario: Declining needs a reason, and undoing an answer puts the proposal back
    Given the GM has typed `propose Ann -- spend Bork Melee`
    Then `decline 6` is refused, naming "--why"
    When the GM types:
      """
      decline 6 --why "find a teacher first"
      undo
      approve 6
      """
    Then Bork now has Melee = 5

  Scenario: A seat plays the character that it proposed
    Given the GM has typed:
      """
      propose Ann -- new Mina --as-is
      approve 6
      """
    When the GM types `seats`
    Then the GM is told "Ann: Bork and Mina"

  Scenario: A seat plays no NPC
    Then `invite Ben --plays Thug` is refused, naming "only player characters"

  Scenario: No correction brings a revoked link back
    Given the GM has typed `revoke Ann`
    Then `undo` is refused, naming "never works again"
    And `void 6 --why x` is refused, naming "never works again"
    And `amend 6 --why x -- note nothing` is refused, naming "never works again"

  Scenario: The player adds Luck to a called roll, and cannot change its difficulty
    Given the GM has typed `call Bork Melee --vs 17`
    Then `answer Bork -- --vs 5` is refused, naming "--vs"
    When the GM types `answer Bork --dice 5 -- --luck 1`
    Then the result has total = 17
    And the result has success = yes
    And `answer Bork` is refused, naming "waiting for no roll"
