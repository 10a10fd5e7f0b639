Feature: Gaining IP
  An award is untagged. IP from experience, study and lessons is tagged to one skill or power.

  Background:
    Given a Talorian campaign
    And Joe has INT 4
    And Mina has INT 9
    And Sage is an NPC with INT 7, Teaching 2 and Handgun 6

  Rule: Awards and experience

    Scenario: An award is untagged, and experience is tagged
      When the GM awards 10 IP to Joe
      And the GM awards 7 IP to Joe for Dance
      Then Joe's untagged IP is 10
      And Joe's Dance has IP 7 and level 0
      And Joe's IP earned is 17

    Scenario: Several characters gain the same amount each
      When the GM awards 5 IP to Joe and Sage
      Then Joe has IP 5
      And Sage has IP 5
      And Mina has IP 0
      When the GM awards 5 IP to Joe and joe
      Then it is refused, naming "Joe is named twice"

    Scenario: The party is the living, active player characters
      Given Ghost has Dead yes
      And Mina retires
      When the GM awards 5 IP to the party
      Then the gains are Joe 5

    Scenario Outline: The charts are advice: the audit points out an unusual amount, and passes
      Given the GM awards <usual> IP to <whom>
      Then the audit passes, and does not mention "The rules advise"
      When the GM awards <unusual> IP to <whom>
      Then the audit passes, and mentions "The rules advise <advice>"

      Examples:
        | whom          | usual | unusual | advice  |
        | Joe           | 5     | 4       | 5 to 20 |
        | Joe           | 20    | 21      | 5 to 20 |
        | Joe for Dance | 2     | 1       | 2 to 15 |
        | Joe for Dance | 15    | 16      | 2 to 15 |

    Scenario: An award is above zero, and is tagged only to a skill or a power
      When the GM awards 0 IP to Joe
      Then it is refused, naming "from 1"
      When the GM awards -5 IP to Joe
      Then it is refused, naming "from 1"
      When the GM awards 5 IP to Joe for REF
      Then it is refused, naming "skill or a power"

  Rule: Study gives 1 to 3 IP a day, and by itself stops at level 3

    Scenario: The GM gives the days and the rate
      When Joe studies Handgun for 10 days, at 3 IP a day
      Then the GM is told "10 days × 3 = 30 IP"
      And Joe has IP (Handgun) 30
      When Joe studies Handgun, at 4 IP a day
      Then it is refused, naming "from 1 to 3"

    Scenario: At level 3, study neither goes on nor pays
      Given Joe studies Handgun for 40 days, at 2 IP a day
      When Joe buys Handgun up to 3
      Then the cost is 40
      When Joe studies Handgun
      Then it is refused, naming "level 3" and "teach"
      When Joe buys Handgun
      Then it is refused, naming "30 IP", "40 from study" and "teach"

    Scenario: A character file keeps study apart from other IP, and remembers lessons
      Given Joe studies Handgun for 40 days, at 2 IP a day
      And Joe buys Handgun up to 3
      And the GM awards 5 IP to Joe for Handgun
      And the GM adjusts Mina: Handgun 3
      And Sage teaches Handgun to Mina, with dice: roll 2
      When Joseph is made from Joe's character file
      And Wilhelmina is made from Mina's character file
      Then Joseph has IP (Handgun) 45
      When Joseph buys Handgun
      Then it is refused, naming "30 IP" and "40 from study"
      When Wilhelmina studies Handgun
      Then Wilhelmina has IP (Handgun) 2

    Scenario: No more can have come from study than the character opens with
      When Ann has IP (Handgun) 5, with 6 of the IP for Handgun from study
      Then it is refused, naming "from 0 to 5"

    Scenario: Study pays for the steps up to level 3, and other IP for the rest
      Given Joe studies Handgun for 40 days, at 2 IP a day
      And the GM awards 30 IP to Joe
      When Joe buys Handgun up to 4
      Then the GM is told "10 + 10 + 20 + 30 = 70 IP (40 from study, 30 untagged)"
      And Joe has IP (Handgun) 40

    Scenario: A lesson that gives IP lifts the limit, and one that gives none does not
      Given the GM adjusts Joe: Handgun 3
      When Sage teaches Handgun to Joe, with dice: roll 1
      And Joe studies Handgun
      Then it is refused, naming "level 3"
      When Sage teaches Handgun to Joe, with dice: roll 2
      And Joe studies Handgun for 29 days
      And Joe buys Handgun
      Then Joe has Handgun 4

    Scenario: The limit is on skills, and not on powers
      Given the GM defines Telepathy as a psychic gift, with gift factor 2
      And the GM adjusts Joe: Telepathy 3
      And Joe studies Telepathy for 10 days, at 3 IP a day
      When Joe buys Telepathy
      Then Joe has Telepathy 4

  Rule: A lesson is INT + Teaching + d10, and gives what goes over 10, up to the pupil's INT

    Scenario Outline: One roll serves every pupil
      When Sage teaches Handgun to Joe and Mina, <declared>, with dice: <dice>
      Then the total is <total>
      And Joe has IP (Handgun) <Joe, INT 4>
      And Mina has IP (Handgun) <Mina, INT 9>

      Examples:
        | declared           | dice                     | total | Joe, INT 4 | Mina, INT 9 |
        |                    | roll 3                   | 12    | 2          | 2           |
        |                    | roll 8                   | 17    | 4          | 7           |
        |                    | roll 10, exploding ten 6 | 25    | 4          | 9           |
        | modified by -2     | roll 3                   | 10    | 0          | 0           |
        | modified by -5     | roll 2                   | 6     | 0          | 0           |
        | spending willpower | roll 1                   | 15    | 0          | 0           |

    Scenario Outline: Each full five pupils beyond twice Teaching cost everyone 1 IP
      Sage can manage four pupils. The house rule can make it 2 IP, as the skill list has it.

      Given the house rule crowding_penalty is <penalty>
      When Sage teaches Handgun to Joe and Mina, with <others> other pupils, with dice: roll 8
      Then Joe has IP (Handgun) <Joe>
      And Mina has IP (Handgun) <Mina>

      Examples:
        | others | penalty | Joe | Mina |
        | 6      | 1       | 4   | 7    |
        | 7      | 1       | 3   | 6    |
        | 12     | 1       | 2   | 5    |
        | 7      | 2       | 2   | 5    |
        | 17     | 2       | 0   | 1    |

    Scenario: The teacher must be above every pupil
      Given the GM adjusts Mina: Handgun 6
      When Sage teaches Handgun to Joe and Mina
      Then it is refused, naming "Handgun 6" and "Mina's 6"

    Scenario: A lesson needs a pupil other than the teacher
      When Sage teaches Handgun to nobody
      Then it is refused, naming "Name the pupils"
      When Sage teaches Handgun to Sage
      Then it is refused, naming "leaves out Sage"
