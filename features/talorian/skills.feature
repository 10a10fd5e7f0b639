Feature: Skills with rules of their own

  Background:
    Given a Talorian campaign
    And the house rule supernatural is on

  Scenario: Each subject is a skill of its own, in brackets or after a colon
    Given Ada has Lore (Vampire) 4 and lore: mummy 2
    When Ada rolls "LORE: vampire", with dice: roll 5
    Then the GM is told "INT 5 + Lore (Vampire) 4 + d10 5 = 14"
    When Ada rolls Lore (Mummy), with dice: roll 5
    Then the total is 12
    When Ada rolls Lore (Werewolf), with dice: roll 5
    Then the total is 10
    When Ada rolls Lore
    Then it is refused, naming "Lore (Vampire)" and "Lore (Mummy)"

  Scenario: After a colon a known subject can be cut short, and in brackets it is whole
    Given Ada has Expert (Artillery) 4, starting with 10 IP
    When Ada rolls "expert:art", with dice: roll 5
    Then the GM is told "Expert (Artillery) 4"
    When Ada buys Expert (Art)
    Then Ada has Expert (Art) 1 and Expert (Artillery) 4

  Scenario: Two spellings of a subject in one command are one skill
    When Ada has Know Language (WELSH) 9, Lore (FBI) 2 and IP (Lore (fbi)) 5, speaking welsh
    Then Ada's number of skills is 3
    And Ada has Know Language (Welsh) 9
    And Ada's Lore (FBI) has IP 5

  Scenario: A correction cannot split a subject into two spellings
    Given Ada has Lore (Fbi) 2
    And the GM awards 5 IP to Ada for lore (fbi)
    When the GM amends entry 3 so that Ada has Lore (FBI) 2
    Then it is refused, naming "entry 4" and "spelled Lore (FBI)"

  Scenario: Lore is ×2 for a member of the group, and ×3 for anyone else
    When Ada is built with Lore (Vampire) 4 and Lore (Mummy) 1, with every stat and MAG at 5, at the major hero tier, a member of Vampire
    Then the skill points spent are 11
    And Ada's Lore (Vampire) has next price 80
    And Ada's Lore (Mummy) has next price 30

  Scenario: Social stands alone for one's own culture, and takes a subject for another
    Given Biznark has EMP 6, Social 4 and Social (Human) 2
    When Biznark rolls Social against 10, in the situation alien form, with dice: roll 5
    Then the GM is told "= 15 against 25"
    When Biznark rolls Social (human) against 10, with dice: roll 5
    Then the GM is told "= 13 against 10"

  Scenario: Prerequisites hold at creation too
    When Ada is built with Physics 1, Mathematics 2 and CyberTech Design 1, with every stat and MAG at 5, at the major hero tier
    Then it is refused, naming "Physics needs Mathematics 3, and Ada has 2" and "CyberTech Design needs CyberTech 4, and Ada has 0"

  Scenario: The first level of Ritual Design needs a teacher
    Given Ada has Rituals 4, starting with 100 IP
    And Sage has INT 7 and Ritual Design 3
    When Ada buys Ritual Design
    Then it is refused, naming "needs a teacher"
    When Sage teaches Ritual Design to Ada, with dice: roll 5
    And Ada buys Ritual Design
    Then the cost is 50

  Scenario: Ritual Design improves without one, and caps the ritual's level
    Given Ada has Rituals 4 and Ritual Design 1, starting with 50 IP
    When Ada rolls Ritual Design, for a ritual of level 2
    Then it is refused, naming "level 2" and "has 1"
    When Ada buys Ritual Design
    And Ada rolls Ritual Design, for a ritual of level 2, with dice: roll 5
    Then the total is 12

  Scenario: At Medical Tech 5, another species comes at level 5 for 100 IP
    Given Doc has Medical Tech 4, starting with 370 IP
    When Doc buys Medical Tech (Elf)
    Then it is refused, naming "needs Medical Tech 5"
    When Doc buys Medical Tech
    And Doc buys Medical Tech (Elf) up to 3
    Then it is refused, naming "starts at level 5"
    When Doc buys Medical Tech (Elf)
    Then the cost is 100
    And Doc has Medical Tech (Elf) 5
    When Doc buys Medical Tech (Elf)
    Then the cost is 150
    And Doc has Medical Tech 5

  Scenario: Study alone does not buy that leap to level 5
    Given Doc has Medical Tech 5
    And Doc studies Medical Tech (Elf) for 50 days, at 2 IP a day
    When Doc buys Medical Tech (Elf)
    Then it is refused, naming "100 IP" and "lesson"

  Scenario: A musician has an instrument for each 2 levels, and more at 20 IP each
    Given Ada has Play Instrument 5, starting with 40 IP
    Then Ada's sheet shows "2 instruments"
    When Ada buys Extra Instruments up to 2
    Then the cost is 40
    And Ada's sheet shows "4 instruments"

  Scenario Outline: A skill with a number in its description shows it
    Given Ada has <skill> 3
    When Ada rolls <skill> against 10, with dice: roll 5
    Then the GM is told "<reach>"
    And Ada's sheet shows "<reach>"

    Examples:
      | skill            | reach         |
      | Group Leadership | 600 people    |
      | Jury Rig         | 3d6 turns     |
      | Ritual Design    | up to level 3 |

  Scenario Outline: Some skills add to others by themselves
    Every stat is 5, and so is the die.

    Given Ada has <skills>
    When Ada rolls <roll>, with dice: roll 5
    Then the total is <total>

    Examples:
      | skills                                              | roll                           | total |
      | First Aid 2 and Medical Tech 3                      | First Aid                      | 15    |
      | Medical Tech 3                                      | Diagnose Illness               | 13    |
      | Medical Tech 3 and Medical Specialisation (Burns) 4 | Medical Specialisation (Burns) | 17    |
      | Medical Tech 3 and Medical Specialisation (Burns) 4 | Medical Tech                   | 13    |
      | Pick Lock 2 and Locksmith 5                         | Pick Lock                      | 14    |
      | Programming 2 and Interface 4                       | Programming                    | 16    |
      | Computer 1 and Interface 4                          | Computer                       | 15    |
      | Group Leadership 2 and Oratory 6                    | Group Leadership               | 13    |
      | Group Leadership 2 and Oratory 5                    | Group Leadership               | 12    |
      | Oratory 6                                           | Group Leadership               | 10    |
      | Awareness 2 and Combat Sense 3                      | Awareness, to sense danger     | 15    |
      | Awareness 2 and Combat Sense 3                      | Awareness                      | 12    |
      | Combat Sense 3                                      | Combat Sense, to sense danger  | 13    |

  Scenario Outline: Anthropology eases foreign cultures, and Xenoanthropology alien ones
    Given Ada has Anthropology 4 and Xenoanthropology 2
    When Ada rolls Social against 15, in the situation <culture>, with dice: roll 5
    Then the difficulty is <difficulty>

    Examples:
      | culture           | adds | difficulty |
      | related culture   | 3    | 15         |
      | isolated culture  | 5    | 16         |
      | different culture | 8    | 19         |
      | alien species     | 12   | 25         |
      | alien form        | 15   | 28         |

  Scenario Outline: Social for a named culture takes no culture modifier
    Given Ada has Social 3 and Social (Human) 3
    When Ada rolls <skill> against 15, in the situation <situation>, with dice: roll 6
    Then the difficulty is <difficulty>

    Examples:
      | skill          | situation        | difficulty |
      | Social         | alien form       | 30         |
      | Social (Human) | alien form       | 15         |
      | Social (Human) | isolated culture | 15         |
      | Social (Human) | stress           | 19         |

  Scenario: Interface adds to AI Programming
    Given Ada has TECH 5, AI Programming 2 and Interface 3
    When Ada rolls AI Programming, with dice: roll 5
    Then the total is 15
