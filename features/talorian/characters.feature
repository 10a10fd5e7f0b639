Feature: Building a character
  The player states final values, and the ledger works out what they cost: stat points and
  skill points first, then freebies for whatever goes over.

  Background:
    Given a Talorian campaign

  Scenario Outline: Each tier has its own budget, and INT and REF add to the skill points
    When Ada is built with INT 6, REF 7, WILL 5, TECH 5, LUCK 5, ATTR 5, MA 5, EMP 5, BODY 5 and Melee <cap>, at the <tier> tier
    Then the stat points allowed are <stat points>
    And the skill points allowed are <with INT and REF>
    And the freebies allowed are 15
    When Bea is built like Ada with Melee <too high>, at the <tier> tier
    Then it is refused, naming "Melee <too high>" and "cap of <cap>"

    Examples:
      | tier             | stat points | with INT and REF | cap | too high |
      | major hero       | 80          | 88               | 10  | 10+      |
      | major supporting | 70          | 78               | 10  | 11       |
      | minor hero       | 75          | 73               | 8   | 9        |
      | minor supporting | 60          | 63               | 8   | 9        |
      | average          | 50          | 58               | 7   | 8        |

  Scenario Outline: A stat's price adds up level by level
    The other eight stats are 1, and cost 8 between them.

    When Ada is built with BODY <level>, INT 1, REF 1, WILL 1, TECH 1, LUCK 1, ATTR 1, MA 1 and EMP 1, at the major hero tier
    Then the stat points spent are <with the others>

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
    When Ada has BODY 0
    Then it is refused, naming "BODY" and "from 1"

  Scenario: MAG and Vitae are only for a supernatural campaign
    When Ada has MAG 5
    Then it is refused, naming "MAG" and "rule set supernatural on"
    When Ada has Enigmas 2
    Then it is refused, naming "Enigmas needs MAG"
    When Ada has Vitae 3
    Then it is refused, naming "Vitae is not in this campaign"

  Scenario: TECH and MAG together bring 4 more stat points
    Given the house rule supernatural is on
    When Ada is built, with every stat and MAG at 5, at the average tier
    Then the stat points allowed are 54
    And the stat points spent are 50

  Scenario: MAG in place of TECH brings none
    Given the house rule supernatural is on
    And the house rule tech is off
    When Ada is built with INT 5, REF 5, WILL 5, MAG 5, LUCK 5, ATTR 5, MA 5, EMP 5 and BODY 5, at the average tier
    Then the stat points allowed are 50
    When Ada rolls Electronics
    Then it is refused, naming "Electronics needs TECH" and "rule set tech on"

  Scenario: A stat that joins the campaign later is the GM's to give
    Given Ada is a character
    And the house rule supernatural is on
    When Ada rolls Enigmas
    Then it is refused, naming "MAG" and "adjust"
    When the GM adjusts Ada: MAG 4
    And Ada rolls Enigmas, with dice: roll 5
    Then the total is 9

  Scenario: A skill costs its level times its multiplier
    Bob's CyberTech 4 is the rule text's own example.

    When Bob is built with CyberTech 4, with every stat at 5, at the average tier
    Then the skill points spent are 8
    And Bob's CyberTech has next price 80

  Scenario: The native language is free, and may be above the tier's cap
    When Ada is built, with every stat at 5, at the average tier, speaking Welsh
    Then the skill points spent are 0
    And Ada has Know Language (Welsh) 8 and Written Language (Welsh) 5

  Scenario: Only the levels above the free ones are paid for
    When Ada is built with Know Language (Welsh) 9, Written Language (Welsh) 7 and Know Language (Latin) 4, with every stat at 5, at the major hero tier, speaking Welsh
    Then the skill points spent are 7

  Scenario: House rule: where people cannot read, the written language is not free
    Given the house rule literacy is off
    When Ada is built, with every stat at 5, at the average tier, speaking Welsh
    Then Ada has Know Language (Welsh) 8 and Written Language (Welsh) 0

  Scenario: The tier's cap binds only at creation
    Given Ada is built with Melee 7, with every stat at 5, at the average tier, starting with 70 IP
    When Ada buys Melee
    Then Ada has Melee 8

  Scenario: Unspent points are shown, and then lapse
    When Ada is built with Melee 5, with every stat at 5, at the average tier
    Then the GM is told "5 stat points, 50 skill points and 15 freebies"
    And Ada has IP 0

  Scenario: A bad build gets all of its problems in one message
    When Ada is built with INT 9, REF 9, WILL 9, TECH 9, LUCK 9, ATTR 9, MA 9, EMP 9, Handgun 8, Physics 2, Sailing 3 and Reputation 6, at the average tier
    Then it is refused, naming "6 problems", "a value for BODY", "Handgun 8", "Mathematics 3", "Sailing", "Reputation" and "126 freebie points over"

  Scenario: A taken name is one of those problems
    Given Ada is a character
    When ada has Sailing 3 and IP:INT 5
    Then it is refused, naming "3 problems", "already a character called Ada", "Sailing" and "untagged"

  Scenario: A character is either built at a tier or taken as is
    When Ada is built with REF 8
    Then it is refused, naming "--tier" and "--as-is"
    When Ada is built, at the average tier, taken as is
    Then it is refused, naming "--tier" and "--as-is"

  Scenario: A veteran has no budget, and a stat left out is 5
    When Bork has INT 3, REF 14, WILL 6, TECH 2, LUCK 4, ATTR 3, MA 7, Melee 10+ and Damage 3
    Then the GM is told "Left out, and so 5: EMP and BODY"
    And Bork has BODY 5, Melee 10+ and Damage 3

  Scenario: A late joiner opens with IP
    Given Bork has IP (Melee) 15, starting with 120 IP
    Then Bork's untagged IP is 120
    And Bork's Melee has IP 15
    And Bork's IP earned is 135
