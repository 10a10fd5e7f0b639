Feature: Renaming, retiring and copying characters

  Background:
    Given a Talorian campaign
    And the GM has typed `new Bork --as-is REF=8 Melee=4 --ip 30`
    And the GM has typed `new Mina --as-is`

  Scenario: A renamed character keeps the sheet and the history, and frees the old name
    Given the GM has typed `award Bork 5`
    When the GM types `rename Bork "Sir Aldous"`
    Then Sir Aldous now has IP = 35
    And `award Bork 5` is refused, naming "no character 'Bork'"
    When the GM types `log --kind award`
    Then the GM is told "Sir Aldous gains 5 IP"
    When the GM types `new Bork --as-is`
    Then Bork now has IP = 0

  Scenario: A new name must be free, and new
    Then `rename Bork mina` is refused, naming "already a character called Mina"
    And `rename Bork Bork` is refused, naming "already"
    When the GM types `rename Bork BORK`
    Then the GM is told "Bork is now called BORK"

  Scenario: A retired character keeps the sheet, is left out of --all, and can come back
    When the GM types `retire Bork`
    And the GM types `award --all 5`
    Then Bork now has IP = 30
    And `retire Bork` is refused, naming "already retired" and "--back"
    When the GM types `retire Bork --back`
    And the GM types `award --all 5`
    Then Bork now has IP = 35

  Scenario: --all needs somebody, and no list beside it
    Then `award Bork --all 5` is refused, naming "not both"
    And `award 5` is refused, naming "--all"
    When the GM types `retire Bork,Mina`
    Then `award --all 5` is refused, naming "nobody"

  Scenario: A copy has the traits, and not the IP, wounds or spent pools
    Given the GM has typed:
      """
      roll Bork Melee --luck 2 --dice 5
      sanity Bork 4 --dice 2
      wound Bork 7 --location torso --dice 9
      """
    When the GM types `new Twin --like Bork Melee=6`
    Then Twin now has REF = 8
    And Twin now has Melee = 6
    And Twin now has IP = 0
    And Twin now has Damage = 0
    And Twin now has Stunned = no
    And Twin now has Luck points = 5
    And Twin now has Sanity = 5

  Scenario: A signed value moves a trait from the original's
    When the GM types `new Twin --like Bork REF=+1 Melee=-2`
    Then Twin now has REF = 9
    And Twin now has Melee = 2

  Scenario: Copies are numbered on from the last, and each has a sheet of its own
    When the GM types `new Guard --like Bork --npc --count 2`
    And the GM types `new Guard --like "Guard 1" --count 2`
    Then the result has characters = ["Guard 3", "Guard 4"]
    When the GM types `wound guard3 4 --location torso --dice 1`
    Then Guard 3 now has Damage = 2
    And Guard 4 now has Damage = 0

  Scenario: A number once used is not used again
    Given the GM has typed `new Guard --as-is --npc --count 2`
    And the GM has typed `rename "Guard 2" Otto`
    When the GM types `new Guard --like Otto --count 1`
    Then the result has characters = ["Guard 3"]

  Scenario: A copy of an NPC is an NPC
    Given the GM has typed `new Ogre --as-is --npc`
    When the GM types `new Troll --like Ogre`
    Then the GM is told "Troll joins as an NPC"

  Scenario: There is a limit to the copies made at once
    Then `new Rat --as-is --count 101` is refused, naming "from 1 to 100"
