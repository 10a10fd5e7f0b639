Feature: Building a character
  The player states final values, and the ledger works out what they cost: stat points and
  skill points first, then freebies for whatever goes over.

  Background:
    Given a Talorian campaign

  Scenario Outline: Each tier has its own budget, and INT and REF add to the skill points
    When the GM types `new Ada --tier <tier> INT=6 REF=7 WILL=5 TECH=5 LUCK=5 ATTR=5 MA=5 EMP=5 BODY=5 Melee=<cap>`
    Then the result has budget.stat_points.allowed = <stat points>
    And the result has budget.skill_points.allowed = <with INT and REF>
    And the result has budget.freebies.allowed = 15
    And `new Bea --tier <tier> --like Ada Melee=<too high>` is refused, naming "Melee <too high>" and "cap of <cap>"

    Examples:
      | tier             | stat points | with INT and REF | cap | too high |
      | major-hero       | 80          | 88               | 10  | 10+      |
      | major-supporting | 70          | 78               | 10  | 11       |
      | minor-hero       | 75          | 73               | 8   | 9        |
      | minor-supporting | 60          | 63               | 8   | 9        |
      | average          | 50          | 58               | 7   | 8        |

  Scenario Outline: A stat's price adds up level by level
    The other eight stats are 1, and cost 8 between them.

    When the GM types `new Ada --tier major-hero BODY=<level> INT=1 REF=1 WILL=1 TECH=1 LUCK=1 ATTR=1 MA=1 EMP=1`
    Then the result has budget.stat_points.spent = <with the others>

    Examples:
      | level | price | with the others |
      | 1     | 1     | 9               |
      | 7     | 7     | 15              |
      | 8     | 9     | 17              |
      | 9     | 11    | 19              |
      | 10    | 14    | 22              |
      | 11    | 17    | 25              |
      | 12    | 21    | 29              |
      | 14    | 29    | 37              |
      | 15    | 34    | 42              |
      | 16    | 39    | 47              |

  Scenario: No stat is below 1
    Then `new Ada --as-is BODY=0` is refused, naming "BODY" and "from 1"

  Scenario: MAG and Vitae are only for a supernatural campaign
    Then `new Ada --as-is MAG=5` is refused, naming "MAG" and "rule set supernatural on"
    And `new Ada --as-is Enigmas=2` is refused, naming "Enigmas needs MAG"
    And `new Ada --as-is Vitae=3` is refused, naming "Vitae is not in this campaign"

  Scenario: TECH and MAG together bring 4 more stat points
    Given the GM has typed `rule set supernatural on`
    When the GM types `new Ada --tier average INT=5 REF=5 WILL=5 TECH=5 MAG=5 LUCK=5 ATTR=5 MA=5 EMP=5 BODY=5`
    Then the result has budget.stat_points.allowed = 54
    And the result has budget.stat_points.spent = 50

  Scenario: MAG in place of TECH brings none
    Given the GM has typed `rule set supernatural on`
    And the GM has typed `rule set tech off`
    When the GM types `new Ada --tier average INT=5 REF=5 WILL=5 MAG=5 LUCK=5 ATTR=5 MA=5 EMP=5 BODY=5`
    Then the result has budget.stat_points.allowed = 50
    And `roll Ada Electronics` is refused, naming "Electronics needs TECH" and "rule set tech on"

  Scenario: A stat that joins the campaign later is the GM's to give
    Given the GM has typed `new Ada --as-is`
    And the GM has typed `rule set supernatural on`
    Then `roll Ada Enigmas` is refused, naming "MAG" and "adjust"
    When the GM types `adjust Ada MAG=4 --why "the veil lifts"`
    And the GM types `roll Ada Enigmas --dice 5`
    Then the result has total = 9

  Scenario: A skill costs its level times its multiplier
    Bob's CyberTech 4 is the rule text's own example.

    When the GM types `new Bob --tier average INT=5 REF=5 WILL=5 TECH=5 LUCK=5 ATTR=5 MA=5 EMP=5 BODY=5 CyberTech=4`
    Then the result has budget.skill_points.spent = 8
    And Bob's sheet has skills.CyberTech.next_price = 80

  Scenario: The native language is free, and may be above the tier's cap
    When the GM types `new Ada --tier average --language Welsh INT=5 REF=5 WILL=5 TECH=5 LUCK=5 ATTR=5 MA=5 EMP=5 BODY=5`
    Then the result has budget.skill_points.spent = 0
    And Ada now has Know Language (Welsh) = 8
    And Ada now has Written Language (Welsh) = 5

  Scenario: Only the levels above the free ones are paid for
    When the GM types `new Ada --tier major-hero --language Welsh INT=5 REF=5 WILL=5 TECH=5 LUCK=5 ATTR=5 MA=5 EMP=5 BODY=5 "Know Language (Welsh)=9" "Written Language (Welsh)=7" "Know Language (Latin)=4"`
    Then the result has budget.skill_points.spent = 7

  Scenario: House rule: where people cannot read, the written language is not free
    Given the GM has typed `rule set literacy off`
    When the GM types `new Ada --tier average --language Welsh INT=5 REF=5 WILL=5 TECH=5 LUCK=5 ATTR=5 MA=5 EMP=5 BODY=5`
    Then Ada now has Know Language (Welsh) = 8
    And Ada now has Written Language (Welsh) = 0

  Scenario: The tier's cap binds only at creation
    Given the GM has typed `new Ada --tier average --ip 70 INT=5 REF=5 WILL=5 TECH=5 LUCK=5 ATTR=5 MA=5 EMP=5 BODY=5 Melee=7`
    When the GM types `spend Ada Melee`
    Then Ada now has Melee = 8

  Scenario: Unspent points are shown, and then lapse
    When the GM types `new Ada --tier average INT=5 REF=5 WILL=5 TECH=5 LUCK=5 ATTR=5 MA=5 EMP=5 BODY=5 Melee=5`
    Then the GM is told "5 stat points, 50 skill points and 15 freebies"
    And Ada now has IP = 0

  Scenario: A bad build gets all of its problems in one message
    Then `new Ada --tier average INT=9 REF=9 WILL=9 TECH=9 LUCK=9 ATTR=9 MA=9 EMP=9 Handgun=8 Physics=2 Sailing=3 Reputation=6` is refused, naming "6 problems", "a value for BODY", "Handgun 8", "Mathematics 3", "Sailing", "Reputation" and "126 freebie points over"

  Scenario: A taken name is one of those problems
    Given the GM has typed `new Ada --as-is`
    Then `new ada --as-is Sailing=3 IP:INT=5` is refused, naming "3 problems", "already a character called Ada", "Sailing" and "untagged"

  Scenario: A character needs either a tier or --as-is
    Then `new Ada REF=8` is refused, naming "--tier" and "--as-is"
    And `new Ada --tier average --as-is` is refused, naming "--tier" and "--as-is"

  Scenario: A veteran has no budget, and a stat left out is 5
    When the GM types `new Bork --as-is INT=3 REF=14 WILL=6 TECH=2 LUCK=4 ATTR=3 MA=7 Melee=10+ Damage=3`
    Then the GM is told "Left out, and so 5: EMP and BODY"
    And Bork now has BODY = 5
    And Bork now has Melee = 10+
    And Bork now has Damage = 3

  Scenario: A late joiner opens with IP
    When the GM types `new Bork --as-is --ip 120 "IP (Melee)=15"`
    Then Bork's sheet has ip.untagged = 120
    And Bork's sheet has skills.Melee.ip = 15
    And Bork's sheet has ip.earned = 135
