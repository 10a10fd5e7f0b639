Feature: The campaign's library
  Gear and NPCs are defined once and used by name.

  Background:
    Given a Talorian campaign
    And the GM has typed:
      """
      new Mina --as-is --counter money=100
      new Bork --as-is --counter money=50
      define weapon "Colt * P * 0 * J * C * 2d6+1/.45 * 7 * 2 * ST" --range 50 --cost 60
      define armour Jacket --sp 10 --covers torso,arms
      define item Rope --weight 2.5 --cost 12.50
      define npc Ganger REF=6 Handgun=3 --gear "weapon Colt" --gear "armour Jacket"
      """

  Scenario: Gear is handed out by its name, or the start of it, and typed figures go on top
    When the GM types `weapon Mina Col --range 70`
    Then Mina's sheet has weapons.Colt.range = 70
    And Mina's sheet has weapons.Colt.capacity = 7
    And Mina's sheet has counters.money = 100

  Scenario: Buying pays in the same entry, and one undo takes back both
    When the GM types `weapon Mina Colt --buy`
    Then Mina's sheet has counters.money = 40
    When the GM types `undo`
    Then Mina's sheet has counters.money = 100
    And Mina's sheet has weapons.# = 0

  Scenario: Several items cost as many times the price
    When the GM types `item Mina Rope --count 3 --buy`
    And the GM types `item Mina Rope --buy`
    Then Mina's sheet has counters.money = 50
    And Mina's sheet has items.Rope.count = 4

  Scenario: What one of the buyers cannot afford is refused for all
    Then `weapon Mina,Bork Colt --buy` is refused, naming "costs 60" and "Bork has 50"

  Scenario: The GM can name another price
    Then `armour Mina Jacket --buy` is refused, naming "--price"
    When the GM types `armour Mina Jacket --price 35`
    Then Mina's sheet has counters.money = 65

  Scenario: A weapon of poor availability costs five times its listed cost
    Given the GM has typed `define weapon "Laser * P * 0 * J * P * 2d6 * 9 * 1 * ST" --cost 15`
    When the GM types `weapon Mina Laser --buy`
    Then Mina's sheet has counters.money = 25

  Scenario: Nobody pays for a weapon that they have already
    Given the GM has typed `weapon Mina Colt`
    Then `weapon Mina Colt --buy` is refused, naming "already has"

  Scenario: What the library lacks is copied from whoever has one, as new
    Given the GM has typed:
      """
      weapon Bork "Uzi * SMG * 0 * J * C * 2d6 * 30 * 20 * VR" --range 150
      weapon Bork Uzi --fire 10
      """
    When the GM types `weapon Mina Uzi`
    Then Mina's sheet has weapons.Uzi.shots = 30

  Scenario: --as-is takes nothing from the library
    When the GM types `item Mina Rope --as-is`
    Then Mina's sheet has load = 0

  Scenario Outline: A later change to a definition leaves alone what was handed out
    Given the GM has typed `weapon Mina Colt`
    And the GM has typed `library remove npc Ganger`
    When the GM types `<change>`
    Then Mina's sheet has weapons.Colt.range = 50
    And the audit agrees with every entry

    Examples:
      | change                                                           |
      | define weapon "Colt * P * 0 * J * C * 9d6 * 7 * 2 * ST" --range 5 |
      | library remove weapon Colt                                       |

  Scenario: Gear that a template has cannot be removed
    Then `library remove weapon Colt` is refused, naming "Ganger"

  Scenario: A definition is corrected like any entry
    When the GM types `amend 6 --why typo -- define item Rope --weight 4`
    And the GM types `item Mina Rope`
    Then Mina's sheet has load = 4

  Scenario: A template makes a gang, whose numbers go on
    When the GM types `new Ganger --count 6`
    And the GM types `new Ganger --count 2`
    Then Ganger 8's sheet has npc = true
    And Ganger 8's sheet has armour.torso = 10

  Scenario: A series gets gear together
    Given the GM has typed `new Ganger --count 3`
    When the GM types `item Ganger Rope`
    Then Ganger 3's sheet has items.Rope.count = 1

  Scenario: A template can be used under another name, with changes
    When the GM types `new Boss --like Ganger Reflexes=+2 BODY=9 --gear "item Rope"`
    Then Boss has REF 8, BODY 9 and Handgun 3
    And Boss's sheet has weapons.Colt.range = 50
    And Boss's sheet has load = 2.5

  Scenario: One template can start from another
    Given the GM has typed `define npc Veteran --like Ganger Handgun=6`
    When the GM types `new Veteran`
    Then Veteran has REF 6 and Handgun 6

  Scenario: With --as-is, a template's name is only a name
    When the GM types `new Ganger --as-is`
    Then Ganger's sheet has npc = false
    And Ganger has REF 5

  Scenario: A template that could not be made is refused when it is defined
    Then `define npc Clown Juggling=3` is refused, naming "Juggling"
    And `define npc Cop --gear "weapon Baton"` is refused, naming "Baton"

  Scenario: The library is searched by any words
    When the GM types `library colt`
    Then the result has definitions.# = 2
    When the GM types `library weapon 2d6`
    Then the result has definitions.0.cost = 60

  Scenario: Players hear of open gear, and never of secret gear or of templates
    Given the GM has typed `define item Doomstone Handgun=+5 --secret`
    Then the players' replay says "Colt"
    And the players' replay does not say "Doomstone"
    And the players' replay does not say "Ganger"

  Scenario: The starter set is marked as ours, and leaves the GM's own definitions alone
    When the GM types `library add starter`
    And the GM types `library rope`
    Then the result has definitions.0.cost = 12.5
    When the GM types `library hatchet`
    Then the GM is told "Campaign Ledger's own starter set"
