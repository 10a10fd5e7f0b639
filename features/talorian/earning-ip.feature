Feature: Gaining IP
  An award is untagged. IP from experience, study and lessons is tagged to one skill or power.

  Background:
    Given a Talorian campaign
    And the GM has typed:
      """
      new Joe --as-is INT=4
      new Mina --as-is INT=9
      new Sage --as-is --npc INT=7 Teaching=2 Handgun=6
      """

  Rule: Awards and experience

    Scenario: An award is untagged, and experience is tagged
      When the GM types `award Joe 10`
      And the GM types `award Joe 7 --for Dance`
      Then Joe's sheet has ip.untagged = 10
      And Joe's sheet has skills.Dance.ip = 7
      And Joe's sheet has skills.Dance.level = 0
      And Joe's sheet has ip.earned = 17

    Scenario: Several characters gain the same amount each
      When the GM types `award Joe,Sage 5`
      Then Joe now has IP = 5
      And Sage now has IP = 5
      And Mina now has IP = 0
      And `award Joe,joe 5` is refused, naming "Joe is named twice"

    Scenario: --all is the living, active player characters
      Given the GM has typed:
        """
        new Ghost --as-is Dead=yes
        retire Mina
        """
      When the GM types `award --all 5`
      Then the result has gained = {"Joe": 5}

    Scenario Outline: The charts are advice: the audit points out an unusual amount, and passes
      Given the GM has typed `award Joe <usual>`
      When the GM types `audit`
      Then the GM is not told "The rules advise"
      When the GM types `award Joe <unusual>`
      And the GM types `audit`
      Then the GM is told "The rules advise <advice>"
      And the check passes

      Examples:
        | usual          | unusual        | advice  |
        | 5              | 4              | 5 to 20 |
        | 20             | 21             | 5 to 20 |
        | 2 --for Dance  | 1 --for Dance  | 2 to 15 |
        | 15 --for Dance | 16 --for Dance | 2 to 15 |

    Scenario: An award is above zero, and is tagged only to a skill or a power
      Then `award Joe 0` is refused, naming "from 1"
      And `award Joe -5` is refused, naming "from 1"
      And `award Joe 5 --for REF` is refused, naming "skill or a power"

  Rule: Study gives 1 to 3 IP a day, and by itself stops at level 3

    Scenario: The GM gives the days and the rate
      When the GM types `study Joe Handgun --days 10 --rate 3`
      Then the GM is told "10 days × 3 = 30 IP"
      And Joe now has IP (Handgun) = 30
      And `study Joe Handgun --rate 4` is refused, naming "from 1 to 3"

    Scenario: At level 3, study neither goes on nor pays
      Given the GM has typed `study Joe Handgun --days 40 --rate 2`
      When the GM types `spend Joe Handgun --to 3`
      Then the result has cost = 40
      And `study Joe Handgun` is refused, naming "level 3" and "teach"
      And `spend Joe Handgun` is refused, naming "30 IP", "40 from study" and "teach"

    Scenario: A character file keeps study apart from other IP, and remembers lessons
      Given the GM has typed:
        """
        study Joe Handgun --days 40 --rate 2
        spend Joe Handgun --to 3
        award Joe 5 --for Handgun
        adjust Mina Handgun=3 --why "self-taught"
        teach Sage Handgun Mina --dice 2
        sheet Joe --output joe.toml
        sheet Mina --output mina.toml
        new Joseph --from joe.toml
        new Wilhelmina --from mina.toml
        """
      Then Joseph now has IP (Handgun) = 45
      And `spend Joseph Handgun` is refused, naming "30 IP" and "40 from study"
      When the GM types `study Wilhelmina Handgun`
      Then Wilhelmina now has IP (Handgun) = 2

    Scenario: No more can have come from study than the character opens with
      Then `new Ann --as-is "IP (Handgun)=5" --studied Handgun=6` is refused, naming "from 0 to 5"

    Scenario: Study pays for the steps up to level 3, and other IP for the rest
      Given the GM has typed `study Joe Handgun --days 40 --rate 2`
      And the GM has typed `award Joe 30`
      When the GM types `spend Joe Handgun --to 4`
      Then the GM is told "10 + 10 + 20 + 30 = 70 IP (40 from study, 30 untagged)"
      And Joe now has IP (Handgun) = 40

    Scenario: A lesson that gives IP lifts the limit, and one that gives none does not
      Given the GM has typed `adjust Joe Handgun=3 --why "self-taught"`
      When the GM types `teach Sage Handgun Joe --dice 1`
      Then `study Joe Handgun` is refused, naming "level 3"
      When the GM types `teach Sage Handgun Joe --dice 2`
      And the GM types `study Joe Handgun --days 29`
      And the GM types `spend Joe Handgun`
      Then Joe now has Handgun = 4

    Scenario: The limit is on skills, and not on powers
      Given the GM has typed:
        """
        define Telepathy --kind psychic-gift --gift-factor 2
        adjust Joe Telepathy=3 --why "born with it"
        study Joe Telepathy --days 10 --rate 3
        """
      When the GM types `spend Joe Telepathy`
      Then Joe now has Telepathy = 4

  Rule: A lesson is INT + Teaching + d10, and gives what goes over 10, up to the pupil's INT

    Scenario Outline: One roll serves every pupil
      When the GM types `teach Sage Handgun Joe,Mina <roll>`
      Then the result has total = <total>
      And Joe now has IP (Handgun) = <Joe, INT 4>
      And Mina now has IP (Handgun) = <Mina, INT 9>

      Examples:
        | roll                 | total | Joe, INT 4 | Mina, INT 9 |
        | --dice 3             | 12    | 2          | 2           |
        | --dice 8             | 17    | 4          | 7           |
        | --dice 10,6          | 25    | 4          | 9           |
        | --dice 3 --mod -2    | 10    | 0          | 0           |
        | --dice 2 --mod -5    | 6     | 0          | 0           |
        | --dice 1 --willpower | 15    | 0          | 0           |

    Scenario Outline: Each full five pupils beyond twice Teaching cost everyone 1 IP
      Sage can manage four pupils. The house rule can make it 2 IP, as the skill list has it.

      Given the GM has typed `rule set crowding_penalty <penalty>`
      When the GM types `teach Sage Handgun Joe,Mina --others <others> --dice 8`
      Then Joe now has IP (Handgun) = <Joe>
      And Mina now has IP (Handgun) = <Mina>

      Examples:
        | others | penalty | Joe | Mina |
        | 6      | 1       | 4   | 7    |
        | 7      | 1       | 3   | 6    |
        | 12     | 1       | 2   | 5    |
        | 7      | 2       | 2   | 5    |
        | 17     | 2       | 0   | 1    |

    Scenario: The teacher must be above every pupil
      Given the GM has typed `adjust Mina Handgun=6 --why "a veteran"`
      Then `teach Sage Handgun Joe,Mina` is refused, naming "Handgun 6" and "Mina's 6"

    Scenario: A lesson needs a pupil other than the teacher
      Then `teach Sage Handgun ""` is refused, naming "Name the pupils"
      And `teach Sage Handgun Sage` is refused, naming "leaves out Sage"
