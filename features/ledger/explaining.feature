Feature: Explaining a sheet
  Every number can be traced to the entries that made it.

  Background:
    Given a Talorian campaign
    # Entries 2 to 9.
    And the GM has typed:
      """
      new Bork --as-is REF=6 BODY=6 WILL=5 LUCK=5 Melee=4 --ip 10
      new Mina --as-is
      session start
      award Bork 15 --for Melee --why "held the gangway"
      session end
      award Bork,Mina 20
      spend Bork Melee
      session start
      """

  Scenario: A statement has every movement, with its source, tag, session and reason
    When the GM types `statement Bork`
    Then the result has movements.# = 5
    And the result has movements.0.source = opening
    And the result has movements.1.source = experience
    And the result has movements.1.tag = Melee
    And the result has movements.1.session = 1
    And the result has movements.1.why = held the gangway
    And the result has movements.2.in_session = no
    And the result has movements.2.balance = 45
    And the result has movements.3.points = -15
    And the result has movements.4.points = -25
    And the GM is told "Earned 45 − spent 40 = 5 IP"
    And Bork's sheet has ip.balance = 5

  Scenario: Running balances follow a correction, and a voided movement stays in view
    Given the GM has typed `amend 7 --why "miscounted" -- award Bork,Mina 30`
    And the GM has typed `void 8 --why "changed his mind"`
    When the GM types `statement Bork`
    Then the result has movements.2.balance = 55
    And the result has movements.2.amended_by = 10
    And the result has balance = 55
    And the GM is told "Voided, and not counted: entry 8"

  Scenario: Why a skill is what it is, and what it cost
    When the GM types `why Bork melee`
    Then the GM is told "Bork's Melee is 5, and has cost 40 IP"
    And the result has entries.# = 2
    And the result has entries.0.entry = 2
    And the result has entries.0.after = 4
    And the result has entries.1.entry = 8
    And the result has entries.1.cost = 40

  Scenario Outline: Why works for anything on a sheet
    Given the GM has typed `<command>`
    When the GM types `why Bork <trait>`
    Then the result has value = <value>
    And the result has entries.-1.entry = 10
    And the result has entries.-1.after = <value>

    Examples:
      | command                                | trait       | value |
      | adjust Bork REF=+1 --why cyberware     | REF         | 7     |
      | wound Bork 5 --location torso --dice 1 | damage      | 3     |
      | sanity Bork 4 --dice 2                 | sanity      | 4.6   |
      | roll Bork REF --luck 2 --dice 5        | luck points | 3     |
      | counter Bork money +50                 | money       | 50    |
      | award Bork 7                           | IP          | 12    |

  Scenario: Why, for a skill that was never learned or does not exist
    When the GM types `why Bork Stealth`
    Then the GM is told "No entry has changed it"
    And `why Bork Melle` is refused, naming "Melee"

  Scenario: A replay tells a session, and tells typed dice from rolled
    Given the GM has typed `roll Bork Melee --vs 15 --dice 6`
    And the GM has typed `dice d6`
    When the GM types `replay`
    Then the result has entries.# = 3
    And the GM is told "REF 6 + Melee 5 + d10 6 = 17 against 15"
    And the GM is told "typed dice: 6"
    And the GM is told "rolled dice"

  Scenario Outline: A replay takes sessions, entries or a character
    When the GM types `replay <what>`
    Then the result has entries.0.entry = <first>
    And the result has entries.# = <count>

    Examples:
      | what            | first | count |
      | 1               | 4     | 5     |
      | 1-2             | 4     | 6     |
      | --from 5 --to 8 | 5     | 4     |
      | --from s2       | 9     | 1     |
      | Mina            | 3     | 2     |
      | 1 Bork          | 5     | 3     |
      | --all           | 1     | 9     |

  Scenario: A replay of what is not there is refused
    Then `replay 3` is refused, naming "no session 3" and "The latest is 2"
    And `replay 2-1` is refused, naming "backwards"
    And `replay Nobody` is refused, naming "no character"

  Scenario: A replay shows the state after each step
    When the GM types `replay --from 8 --to 8 --state`
    Then the GM is told "Melee 4 → 5"
    And the GM is told "Now IP 5"

  Scenario: Nobody can quietly reroll
    Given the GM has typed:
      """
      roll Bork Melee --vs 15 --dice 2
      undo
      roll Bork Melee --vs 15 --dice 3
      amend 12 --why "it was a 9" -- roll Bork Melee --vs 15 --dice 9
      """
    When the GM types `replay`
    Then the GM is told "[VOIDED] Bork rolls REF 6 + Melee 5 + d10 2"
    And the GM is told "[amended] Bork rolls REF 6 + Melee 5 + d10 9"
    And the GM is told "It read: Bork rolls REF 6 + Melee 5 + d10 3"

  Scenario: An inserted entry is told at its place, in the session or after it
    Given the GM has typed `insert 4 --why forgot -- note "A storm"`
    And the GM has typed `insert 6 --why forgot -- note "A quiet week"`
    When the GM types `replay 1`
    Then the result has entries.1.entry = 10
    And the result has entries.1.inserted = yes
    And the result has entries.1.in_session = yes
    And the result has entries.4.entry = 11
    And the result has entries.4.in_session = no

  Scenario: A recap is for the players, unless the GM asks for everything
    Given the GM has typed:
      """
      new Spy --as-is --npc REF=9
      roll Spy REF --dice 8
      award Bork 9 --secret --why "took the bribe"
      """
    When the GM types `replay --markdown --state`
    Then the GM is told "GM entry for Bork: IP 5 → 14"
    And the GM is not told "bribe"
    And the GM is not told "REF 9"
    When the GM types `replay --markdown --gm`
    Then the GM is told "took the bribe"
    And the GM is told "REF 9"

  Scenario: Statistics show who is falling behind
    When the GM types `stats`
    Then the result has ip.0.earned = 45
    And the result has ip.0.by_source.experience = 15
    And the result has ip.0.by_session.1 = 35
    And the result has ip.1.character = Mina
    And the result has ip.1.behind = 25
