Feature: Secrets
  Players get what they were told openly, and the numbers on their sheets. The rest is not in the file.

  Background:
    Given a Talorian campaign
    And the GM has typed `new Bork --as-is REF=8 Melee=2`

  Scenario: An NPC has no sheet
    Given the GM has typed `new Ghoul --as-is --npc Forgery=7 --why "raised by the vicar"`
    Then only the GM's page has "Ghoul", "Forgery" and "raised by the vicar"

  Scenario: Players learn who won against an NPC, and not its numbers
    Given the GM has typed:
      """
      new Guard --as-is --npc INT=9 Awareness=7
      oppose Bork Stealth Guard Awareness --dice 6,4 --why "past the gate"
      """
    Then the players' page has "Bork rolls REF 8", "Guard wins against Bork" and "past the gate"
    And only the GM's page has "Guard rolls", "Awareness/Notice 7" and "= 20"

  Scenario: Players see an NPC hit, and not how hard
    Given the GM has typed:
      """
      new Guard --as-is --npc
      wound Guard 7 --location torso --dice 2 --why "he has two boxes left"
      """
    Then the players' page has "Guard is hit in the torso"
    And only the GM's page has "takes 5 damage" and "two boxes left"

  Scenario: A secret note and a secret roll are left out with their reasons
    Given the GM has typed:
      """
      note "The vicar did it" --secret
      roll Bork Awareness --vs 23 --dice 4 --secret --why "the thing in the rafters"
      """
    Then only the GM's page has "The vicar did it", "against 23" and "the rafters"
    And the players' page has no trace of "GM entry"

  Scenario: A secret award is an unexplained amount, and the total adds up
    Given the GM has typed:
      """
      award Bork 10 --why "the docks"
      award Bork 15 --secret --why "sold out the party"
      spend Bork Melee
      """
    Then only the GM's page has "sold out the party" and "gains 15 IP"
    And the players' page has "GM entry for Bork: IP 10 → 25"
    And the statement that Bork's player gets reads:
      | For                | IP  | Balance |
      | Raised Melee 2 → 3 | -20 | 5       |
      | GM entry           | +15 | 25      |
      | Award the docks    | +10 | 10      |

  Scenario: A secret wound shows on the sheet, without its cause
    Given the GM has typed `wound Bork 1d6+3 --location left-leg --dice 2,1 --secret --why "a bite"`
    Then the players' page has "GM entry for Bork: Damage 0 → 3"
    And only the GM's page has "a bite", "left leg" and "1d6+3"

  Scenario: An amendment of a secret entry is secret
    Given the GM has typed:
      """
      award Bork 5 --secret --why "the first bribe"
      amend 3 --why "the cult pays better" -- award Bork 9 --why "the second bribe"
      """
    Then only the GM's page has "the cult pays better", "the second bribe" and "Amends entry 3"
    And the statement that Bork's player gets reads:
      | For      | IP | Balance |
      | GM entry | +9 | 9       |

  Scenario: The voiding of a secret entry is secret
    Given the GM has typed:
      """
      award Bork 5 --secret --why "the bribe"
      void 3 --why "the cult never paid"
      """
    Then only the GM's page has "the bribe", "the cult never paid" and "Voids entry 3"
    And the players' page has no trace of "GM entry"

  Scenario: A correction can be secret by itself
    Given the GM has typed:
      """
      award Bork 5
      void 3 --secret --why "that was his double"
      undo --why "no, the double is dead"
      """
    Then only the GM's page has "his double" and "the double is dead"

  Scenario: An entry that should have been secret is made so by amending it
    Given the GM has typed:
      """
      note "The vicar did it"
      amend 3 --secret --why "too soon" -- note "The vicar did it"
      """
    Then only the GM's page has "The vicar did it" and "too soon"

  Scenario: An entry that should have been secret is taken back
    Given the GM has typed:
      """
      note "The vicar did it"
      undo
      new Vicar --as-is Forgery=7
      undo
      """
    Then only the GM's page has "The vicar did it" and "Forgery"

  Scenario: A roll that is undone stays in view, unless it is undone in secret
    Given the GM has typed:
      """
      roll Bork Melee --dice 2 --why "the first try"
      undo
      roll Bork Melee --dice 3 --why "a hidden watcher"
      undo --secret
      """
    Then the players' page has "the first try"
    And only the GM's page has "a hidden watcher"

  Scenario: An open correction of an open entry is there for the players to see
    Given the GM has typed:
      """
      award Bork 5 --why "held the gate"
      void 3 --why "that was Mina"
      """
    Then the players' page has "held the gate", "Voids entry 3" and "that was Mina"

  Scenario: Voiding in secret takes the entry with it
    Given the GM has typed:
      """
      note "The vicar did it"
      void 3 --secret --why "too soon"
      """
    Then only the GM's page has "The vicar did it" and "too soon"

  Scenario: A forgotten secret is inserted as one
    Given the GM has typed `insert 2 --why "meant to hint" -- note "The vicar did it" --secret`
    Then only the GM's page has "The vicar did it" and "meant to hint"

  Scenario: The audit keeps quiet about secret fiat
    Given the GM has typed:
      """
      adjust Bork REF=9 --secret --why "the blood is working"
      adjust Bork INT=6 --why "night school"
      """
    Then only the GM's page has "sets Bork's REF" and "the blood is working"
    And the players' page has "sets Bork's INT to 6" and "night school"

  Scenario: A secret character is absent, even from entries that are not secret
    Given the GM has typed:
      """
      new Changeling --as-is Forgery=7 --secret
      award --all 10
      note "Hides in the loft" --about Changeling
      oppose Bork Melee Changeling Melee --dice 9,2
      """
    Then only the GM's page has "Changeling", "Forgery" and "in the loft"
    And the players' page has "Bork gains 10 IP" and "Bork wins against Someone"

  Scenario: An NPC keeps the name that the players know
    Given the GM has typed:
      """
      new Stranger --as-is --npc
      rename Stranger Pedlar
      oppose Bork Melee Pedlar Melee --dice 9,2
      rename Pedlar Dracula --secret
      """
    Then the players' page has "Bork wins against Pedlar"
    And only the GM's page has "Dracula"

  Scenario: A player's sheet does not name a secret NPC
    Given the GM has typed:
      """
      new Dracula --as-is --npc --secret WILL=10
      facedown Bork Dracula --dice 2,9
      """
    Then the players' page has "-3 to attack an opponent"
    And only the GM's page has "Dracula"

  Scenario: A fight is told without the NPCs' numbers
    Given the GM has typed:
      """
      new Guard --as-is --npc REF=9 Dodge=7
      fight start Bork,Guard
      fight next --dice 8,2
      attack Bork Guard --dice 9,2,auto
      """
    Then the players' page has "Bork rolls REF 8"
    And only the GM's page has "REF 9" and "Dodge & Escape 7"

  Scenario: Secret definitions, house rules and session titles are left out
    Given the GM has typed:
      """
      define "Mark of Dagon" --kind flaw --cost 3 --secret
      rule set sanity_difficulty 25 --secret
      session start "Mina's betrayal" --secret
      rule set minimum_damage 1
      """
    Then only the GM's page has "Mark of Dagon", "sanity_difficulty" and "betrayal"
    And the players' page has "minimum_damage is now 1" and "Session 1"

  Scenario: The backup folder is no business of the players
    Given the GM has typed:
      """
      rule set backup_folder private-drive --why "beside my diary"
      amend 3 --why "moved" -- rule set backup_folder other-drive
      """
    Then the players' page has no trace of "private-drive", "other-drive" and "my diary"

  Scenario: Revealing an entry ends its secret, and no other
    Given the GM has typed:
      """
      award Bork 15 --secret --why "sold out the party"
      note "The vicar did it" --secret
      reveal 3
      """
    Then the players' page has "Bork gains 15 IP" and "sold out the party"
    And the players' page has no trace of "GM entry" and "The vicar did it"

  Scenario: Revealing a character brings its sheet and its past
    Given the GM has typed:
      """
      new Changeling --as-is Forgery=7 --secret
      award Changeling 10 --why "stayed hidden"
      reveal 3
      """
    Then the players' page has "Changeling", "Forgery" and "stayed hidden"

  Scenario: A revealed NPC is still an NPC
    Given the GM has typed:
      """
      new Ghoul --as-is --npc Forgery=7 --secret
      reveal 3
      """
    Then only the GM's page has "Forgery"

  Scenario: Taking back a reveal makes the entry secret again
    Given the GM has typed:
      """
      note "The vicar did it" --secret
      reveal 3
      undo
      """
    Then only the GM's page has "The vicar did it"

  Scenario: Only a secret can be revealed
    Then `reveal 2` is refused, naming "not secret"

  Scenario: Undoing a secret amendment does not read as undoing the entry
    Given the GM has typed:
      """
      award Bork 5
      amend 3 --secret --why "a bribe" -- award Bork 6
      undo
      """
    When the GM types `replay --all --player`
    Then the GM is told "Bork gains 5 IP"
    And the GM is not told "back"

  Scenario: The order of turns does not give away an NPC who joined in secret
    Given the GM has typed:
      """
      new Lurker --as-is --npc
      fight start
      fight join Lurker --secret
      fight next --dice 5,9
      """
    Then only the GM's page has "Lurker"

  Scenario: Players see an NPC drop a weapon
    Given the GM has typed:
      """
      new Guard --as-is --npc
      weapon Guard "Zip * P * 0 * J * C * 3d6 * 8 * 2 * UR" --range 50
      attack Bork Guard --move disarm --dice 9,2
      """
    Then the players' page has "Guard drops Zip"

  Scenario Outline: A player's sheet of the past leaves out what was taken back in secret
    Given the GM has typed:
      """
      counter Bork curse 1
      undo --secret
      """
    When the GM types `sheet Bork --as-of 3`
    Then the GM is told "curse"
    When the GM types `sheet Bork --as-of 3 <for the player>`
    Then the GM is not told "curse"

    Examples:
      | for the player    |
      | --player          |
      | --format markdown |

  Scenario: A pupil does not learn by how much an NPC's lesson succeeded
    Given the GM has typed `new Sage --as-is --npc INT=10 Teaching=8 Melee=9`
    And the GM has typed `teach Sage Melee Bork --dice 6`
    Then the players' page has "Bork gains 5 IP in Melee"
    And the players' page has no trace of "14 over"

  Scenario: The reason for a correction is as open as the entry's own
    Given the GM has typed:
      """
      new Guard --as-is --npc
      oppose Bork Melee Guard Melee --dice 7,2
      void 4 --why "he was asleep"
      roll Guard Awareness --dice 4
      void 6 --why "he is a ghoul"
      """
    Then the players' page has "he was asleep"
    And only the GM's page has "he is a ghoul"
