Feature: House rules over time
  A setting is an entry, and holds from there on.
  `audit --what-if` shows what it would have done to the campaign so far.

  Background:
    Given a Talorian campaign
    And the GM has typed `new Bork --as-is REF=8 BODY=10 WILL=5 Melee=4`

  Scenario: A house rule leaves the past alone, and the audit knows which was in force
    Given the GM has typed:
      """
      wound Bork 2 --location torso
      rule set minimum_damage 1
      wound Bork 2 --location torso --dice 5
      rebuild
      """
    Then Bork now has Damage = 1
    When the GM types `audit`
    Then the check passes

  Scenario: Voiding a house rule ends it, and changes no outcome
    Given the GM has typed `rule set minimum_damage 1`
    And the GM has typed `wound Bork 2 --location torso --dice 5`
    When the GM types `void 3 --why "never agreed"`
    Then the result has would_differ = [4]
    And Bork now has Damage = 1
    When the GM types `rule list`
    Then the result has rules.minimum_damage = 0

  Scenario: What if lists the changes and records nothing
    Given the GM has typed `roll Bork Melee --vs 25 --dice 10,5`
    And the GM has typed `roll Bork Melee --vs 25 --dice 9`
    When the GM types `audit --what-if exploding_tens=never`
    Then the result has changes.# = 1
    And the result has changes.0.entry = 3
    And the GM is told "d10 10 = 22 against 25: failure"
    When the GM types `status`
    Then the result has entries = 4

  Scenario: What if invents no die
    Given the GM has typed `wound Bork 2 --location torso`
    When the GM types `audit --what-if minimum_damage=1`
    Then the result has changes.0.kind = needs a die
    And the GM is told "Bork's stun save (d10), which was never rolled"
    And the GM is told "Damage 0 → 1"

  Scenario: An outcome that cannot be told without a new die stays as it was recorded
    Given the GM has typed `rule set exploding_tens never`
    And the GM has typed `roll Bork Melee --vs 25 --luck 1 --dice 10`
    When the GM types `audit --what-if exploding_tens=repeat`
    Then the result has changes.# = 1
    And the result has changes.0.kind = needs a die
    And the result has sheets = {}

  Scenario: What if follows knock-on effects
    Given the GM has typed `wound Bork 5 --location torso --dice 1`
    And the GM has typed `roll Bork Melee --vs 15 --dice 4`
    When the GM types `audit --what-if minimum_damage=5`
    Then the result has changes.# = 2
    And the GM is told "= 14 against 15: failure"

  Scenario: What if says which entries could not have happened
    Given the GM has typed `wound Bork 5 --location torso --dice 10`
    And the GM has typed `roll Bork Melee --vs 15 --dice 4`
    When the GM types `audit --what-if minimum_damage=5`
    Then the result has changes.1.kind = refused
    And the GM is told "Bork is stunned"

  Scenario: What if blames the rule for nothing that a correction or a wrong price did
    Given the GM has typed:
      """
      award Bork 20
      spend Bork Melee --paid 20
      roll Bork Melee --vs 15 --dice 4
      amend 2 --why misread -- new Bork --as-is REF=5 Melee=4
      """
    When the GM types `audit --what-if minimum_damage=1`
    Then the result has changes.# = 0

  Scenario: What if takes only real rules and values
    Then `audit --what-if minimum_damge=1` is refused, naming "minimum_damage"
    And `audit --what-if exploding_tens=twice` is refused, naming "repeat"
    And `audit --what-if minimum_damage` is refused, naming "NAME=VALUE"
