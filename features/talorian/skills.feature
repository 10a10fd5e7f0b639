Feature: Skills with rules of their own

  Background:
    Given a Talorian campaign
    And the GM has typed `rule set supernatural on`

  Scenario: Each subject is a skill of its own, in brackets or after a colon
    Given the GM has typed `new Ada --as-is "Lore (Vampire)=4" "lore: mummy=2"`
    When the GM types `roll Ada "LORE: vampire" --dice 5`
    Then the GM is told "INT 5 + Lore (Vampire) 4 + d10 5 = 14"
    When the GM types `roll Ada "Lore (Mummy)" --dice 5`
    Then the result has total = 12
    When the GM types `roll Ada "Lore (Werewolf)" --dice 5`
    Then the result has total = 10
    And `roll Ada Lore` is refused, naming "Lore (Vampire)" and "Lore (Mummy)"

  Scenario: After a colon a known subject can be cut short, and in brackets it is whole
    Given the GM has typed `new Ada --as-is "Expert (Artillery)=4" --ip 10`
    When the GM types `roll Ada expert:art --dice 5`
    Then the GM is told "Expert (Artillery) 4"
    When the GM types `spend Ada "Expert (Art)"`
    Then Ada now has Expert (Art) = 1
    And Ada now has Expert (Artillery) = 4

  Scenario: Two spellings of a subject in one command are one skill
    When the GM types `new Ada --as-is --language welsh "Know Language (WELSH)=9" "Lore (FBI)=2" "IP (Lore (fbi))=5"`
    Then Ada's sheet has skills.# = 3
    And Ada now has Know Language (Welsh) = 9
    And Ada's sheet has skills.Lore (FBI).ip = 5

  Scenario: A correction cannot split a subject into two spellings
    Given the GM has typed `new Ada --as-is "Lore (Fbi)=2"`
    And the GM has typed `award Ada 5 --for "lore (fbi)"`
    Then `amend 3 --why capitals -- new Ada --as-is "Lore (FBI)=2"` is refused, naming "entry 4" and "spelled Lore (FBI)"

  Scenario: Lore is ×2 for a member of the group, and ×3 for anyone else
    When the GM types `new Ada --tier major-hero --member Vampire INT=5 REF=5 WILL=5 TECH=5 MAG=5 LUCK=5 ATTR=5 MA=5 EMP=5 BODY=5 "Lore (Vampire)=4" "Lore (Mummy)=1"`
    Then the result has budget.skill_points.spent = 11
    And Ada's sheet has skills.Lore (Vampire).next_price = 80
    And Ada's sheet has skills.Lore (Mummy).next_price = 30

  Scenario: Social stands alone for one's own culture, and takes a subject for another
    Given the GM has typed `new Biznark --as-is EMP=6 Social=4 "Social (Human)=2"`
    When the GM types `roll Biznark Social --vs 10 --situation alien-form --dice 5`
    Then the GM is told "= 15 against 25"
    When the GM types `roll Biznark "Social (human)" --vs 10 --dice 5`
    Then the GM is told "= 13 against 10"

  Scenario: Prerequisites hold at creation too
    Then `new Ada --tier major-hero INT=5 REF=5 WILL=5 TECH=5 MAG=5 LUCK=5 ATTR=5 MA=5 EMP=5 BODY=5 Physics=1 Mathematics=2 "CyberTech Design=1"` is refused, naming "Physics needs Mathematics 3, and Ada has 2" and "CyberTech Design needs CyberTech 4, and Ada has 0"

  Scenario: The first level of Ritual Design needs a teacher
    Given the GM has typed `new Ada --as-is Rituals=4 --ip 100`
    And the GM has typed `new Sage --as-is INT=7 "Ritual Design=3"`
    Then `spend Ada "Ritual Design"` is refused, naming "needs a teacher"
    When the GM types `teach Sage "Ritual Design" Ada --dice 5`
    And the GM types `spend Ada "Ritual Design"`
    Then the result has cost = 50

  Scenario: Ritual Design improves without one, and caps the ritual's level
    Given the GM has typed `new Ada --as-is Rituals=4 "Ritual Design=1" --ip 50`
    Then `roll Ada "Ritual Design" --ritual-level 2` is refused, naming "level 2" and "has 1"
    When the GM types `spend Ada "Ritual Design"`
    And the GM types `roll Ada "Ritual Design" --ritual-level 2 --dice 5`
    Then the result has total = 12

  Scenario: At Medical Tech 5, another species comes at level 5 for 100 IP
    Given the GM has typed `new Doc --as-is "Medical Tech=4" --ip 370`
    Then `spend Doc "Medical Tech (Elf)"` is refused, naming "needs Medical Tech 5"
    When the GM types `spend Doc "Medical Tech"`
    Then `spend Doc "Medical Tech (Elf)" --to 3` is refused, naming "starts at level 5"
    When the GM types `spend Doc "Medical Tech (Elf)"`
    Then the result has cost = 100
    And Doc now has Medical Tech (Elf) = 5
    When the GM types `spend Doc "Medical Tech (Elf)"`
    Then the result has cost = 150
    And Doc now has Medical Tech = 5

  Scenario: Study alone does not buy that leap to level 5
    Given the GM has typed `new Doc --as-is "Medical Tech=5"`
    And the GM has typed `study Doc "Medical Tech (Elf)" --days 50 --rate 2`
    Then `spend Doc "Medical Tech (Elf)"` is refused, naming "100 IP" and "lesson"

  Scenario: A musician has an instrument for each 2 levels, and more at 20 IP each
    Given the GM has typed `new Ada --as-is "Play Instrument=5" --ip 40`
    Then Ada's sheet shows "2 instruments"
    When the GM types `spend Ada "Extra Instruments" --to 2`
    Then the result has cost = 40
    And Ada's sheet shows "4 instruments"

  Scenario Outline: A skill with a number in its description shows it
    Given the GM has typed `new Ada --as-is "<skill>=3"`
    When the GM types `roll Ada "<skill>" --vs 10 --dice 5`
    Then the GM is told "<reach>"
    And Ada's sheet shows "<reach>"

    Examples:
      | skill            | reach         |
      | Group Leadership | 600 people    |
      | Jury Rig         | 3d6 turns     |
      | Ritual Design    | up to level 3 |

  Scenario Outline: Some skills add to others by themselves
    Every stat is 5, and so is the die.

    Given the GM has typed `new Ada --as-is <skills>`
    When the GM types `roll Ada <roll> --dice 5`
    Then the result has total = <total>

    Examples:
      | skills                                              | roll                             | total |
      | "First Aid=2" "Medical Tech=3"                      | "First Aid"                      | 15    |
      | "Medical Tech=3"                                    | "Diagnose Illness"               | 13    |
      | "Medical Tech=3" "Medical Specialisation (Burns)=4" | "Medical Specialisation (Burns)" | 17    |
      | "Medical Tech=3" "Medical Specialisation (Burns)=4" | "Medical Tech"                   | 13    |
      | "Pick Lock=2" Locksmith=5                           | "Pick Lock"                      | 14    |
      | Programming=2 Interface=4                           | Programming                      | 16    |
      | Computer=1 Interface=4                              | Computer                         | 15    |
      | "Group Leadership=2" Oratory=6                      | "Group Leadership"               | 13    |
      | "Group Leadership=2" Oratory=5                      | "Group Leadership"               | 12    |
      | Oratory=6                                           | "Group Leadership"               | 10    |
      | Awareness=2 "Combat Sense=3"                        | Awareness --danger               | 15    |
      | Awareness=2 "Combat Sense=3"                        | Awareness                        | 12    |
      | "Combat Sense=3"                                    | "Combat Sense" --danger          | 13    |

  Scenario Outline: Anthropology eases foreign cultures, and Xenoanthropology alien ones
    Given the GM has typed `new Ada --as-is Anthropology=4 Xenoanthropology=2`
    When the GM types `roll Ada Social --vs 15 --situation <culture> --dice 5`
    Then the result has difficulty = <difficulty>

    Examples:
      | culture           | adds | difficulty |
      | related-culture   | 3    | 15         |
      | isolated-culture  | 5    | 16         |
      | different-culture | 8    | 19         |
      | alien-species     | 12   | 25         |
      | alien-form        | 15   | 28         |
