Feature: Talorian's house rules
  The GM can change the figures in the book's tables. A change holds from its entry on.

  Background:
    Given a Talorian campaign
    And Bork has REF 8, Stealth 3 and Handgun 4, starting with 500 IP

  Rule: A trait can be redefined

    Scenario: A new multiplier leaves the earlier price alone
      Given Bork buys Stealth
      When the GM redefines Stealth, with multiplier 2
      And Bork buys Stealth
      Then the cost is 80
      And Bork's IP spent is 110
      And the audit agrees with every entry

    Scenario: A skill moves to another stat, and back
      When the GM redefines Stealth, on INT
      And Bork rolls Stealth, with dice: roll 5
      Then the total is 13
      When the GM redefines Stealth, as in the book
      And Bork rolls Stealth, with dice: roll 5
      Then the total is 16

    Scenario: A new prerequisite bars the next level
      Given the GM redefines Stealth, needing Athletics 2
      When Bork buys Stealth
      Then it is refused, naming "Athletics 2"

    Scenario: Two skills cannot need each other
      Given the GM redefines Stealth, needing Athletics 2
      When the GM redefines Athletics, needing Stealth 1
      Then it is refused, naming "Nobody could learn"

    Scenario: A retired skill stays on the sheet, and is out of play until it is brought back
      When the GM retires the skill Stealth
      Then the GM is told "Stealth is retired"
      And Bork has Stealth 3
      When Bork rolls Stealth
      Then it is refused, naming "retired"
      When the GM brings back the skill Stealth
      And Bork buys Stealth
      Then the cost is 30

    Scenario: A change to Lore holds for every subject
      Given the GM redefines Lore, with multiplier 1
      When Bork buys Lore (Vampire)
      Then the cost is 10

    Scenario: The list of skills follows the changes
      Given the GM redefines Stealth, with multiplier 2, on INT, needing Handgun 4
      When the GM lists the skills of Bork
      Then the listed stat of Stealth is INT
      And the listed multiplier of Stealth is 2
      And the listed requires of Stealth is Handgun 4
      And the listed level of Stealth is 3
      And the next price of Stealth is 60

  Rule: Prices and creation

    Scenario: The IP rate of a kind of trait
      Given the table ip_rates gets skill=5 and stat=20
      When Bork buys Stealth
      Then the cost is 15
      When Bork buys REF
      Then the cost is 160

    Scenario: The freebie rate of a kind of trait
      Given the table freebie_rates gets reputation=4
      When Mina is built with Reputation 3, at the average tier, with every stat at 5
      Then the freebies spent are 12

    Scenario: A tier of the table's own, and a change to one of the book's
      Given the table tiers gets heroic=90/80/12 and average.skill_cap=5
      When Mina is built with Melee 12, at the heroic tier, with every stat at 5
      Then the stat points allowed are 90
      And the skill points allowed are 90
      When Teo is built with Melee 6, at the average tier, with every stat at 5
      Then it is refused, naming "cap of 5"

  Rule: Rolls

    Scenario: What Luck and willpower give
      Given the house rule luck_bonus is 1
      And the house rule willpower_bonus is 3
      When Bork rolls Stealth, spending 2 Luck, spending willpower, with dice: roll 5
      Then the total is 21

    Scenario Outline: With the fumble tables out of use, a 1 still fails and rolls no second die
      Given the house rule fumbles is <setting>
      When Bork rolls Stealth against 10, with dice: roll 1
      Then the roll fails
      And the GM is <told> "fumble"

      Examples:
        | setting | told     |
        | plain   | told     |
        | off     | not told |

    Scenario: A 1 can count like any other face
      Given the house rule natural_one is counts
      When Bork rolls Stealth against 10, with dice: roll 1
      Then the roll succeeds

    Scenario: The difficulty bands
      Given the table difficulties gets easy=12 and epic=40
      When Bork rolls Stealth against easy, with dice: roll 5
      Then the difficulty is 12
      When Bork rolls Stealth against epic, with dice: roll 5
      Then the difficulty is 40

    Scenario: A modifier and a situation of the table's own
      Given the table modifiers gets hungover=-2
      And the table situations gets fog=3/6
      When Bork rolls Stealth against 10, modified by hungover, in the situation fog, with dice: roll 5
      Then the total is 14
      And the difficulty is 13

  Rule: Shots and wounds

    Scenario: The range bands
      Given Jane is an NPC
      And Bork gets the weapon "Colt * P * 0 * J * C * 2d6/.45 * 7 * 2 * ST", with a range of 50 m
      And the table range_bands gets close=18/40
      When Bork shoots Jane at 20 m, with dice: to hit 5
      Then the difficulty is 18
      And the attack misses

    Scenario: The hit locations
      Given the table hit_locations gets head=1-2 and torso=3-4
      When Bork is hit for 4, with dice: location 2, stun save 1
      Then Bork takes 6 damage to the head

    Scenario: The damage that destroys a limb
      Given the house rule limb_damage is 4
      When Bork is hit for 6 in the left arm, with dice: death save 1, stun save 1
      Then Bork's lost limbs are left arm

  Rule: A table must make sense

    Scenario Outline: A value that would break the rules is refused
      When the table <table> gets <change>
      Then it is refused, naming "<cause>"

      Examples:
        | table         | change         | cause                    |
        | hit_locations | torso=2-3      | A 4 would hit nothing    |
        | hit_locations | head=1-2       | would hit head and torso |
        | range_bands   | close=90       | would be easier than     |
        | difficulties  | easy=16        | would be easier than     |
        | situations    | fog=6/3        | from 6 up to 3           |
        | ip_rates      | skill=0        | from 1                   |
        | ip_rates      | skil1=5        | Did you mean skill       |
        | tiers         | heroic=90      | needs its skill_points   |
        | tiers         | average=3/45/7 | stat_points              |

  Rule: The GM can see what differs from the book, and what it would have done

    Scenario: The list names each difference, until the table goes back to the book
      Given the table ip_rates gets skill=5
      And the table tiers gets average=none
      And the house rule luck_bonus is 1
      When the GM lists the house rules
      Then the GM is told "ip_rates: skill has rate 5, not 10"
      And the GM is told "tiers: average is removed"
      And the GM is told "luck_bonus = 1, not 2"
      When the table ip_rates goes back to the book
      And the GM lists the house rules
      Then the GM is not told "skill has rate"

    Scenario Outline: A change to a table can be tried on the past
      Given Bork buys Stealth
      When the GM asks what <change> would have changed
      Then entry 3 would have said "for <price> IP"
      And Bork's IP spent is 30

      Examples:
        | change                      | price |
        | ip_rates.skill=20           | 60    |
        | traits.Stealth.multiplier=3 | 90    |
