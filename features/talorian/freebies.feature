Feature: Freebie points
  A new character has 15. Base is an average character who spends exactly the 50 stat points,
  and has 57 skill points, willpower 3 and sanity 6.

  Background:
    Given a Talorian campaign
    And Base has INT 6, REF 6, WILL 6, TECH 6, LUCK 6, ATTR 5, MA 5, EMP 5 and BODY 5

  Scenario Outline: What freebies buy
    When Ada is built like Base with <wanted>, at the average tier
    Then the freebies spent are <freebies>

    Examples: 3 for each stat point over the budget, and 2 for each skill point
      | wanted                                              | freebies |
      | BODY 5                                              | 0        |
      | BODY 6                                              | 3        |
      | BODY 8                                              | 12       |
      | Jury Rig 7, Interface 7 and Melee 1                 | 0        |
      | Jury Rig 7, Interface 7 and Melee 4                 | 6        |
      | Jury Rig 7, Interface 7, Melee 1 and Combat Sense 1 | 6        |
      | Jury Rig 7, Interface 7, Melee 2 and INT 7          | 3        |

    Examples: willpower is 1 a dot up to 5, and then 2
      | wanted      | freebies |
      | Willpower 5 | 2        |
      | Willpower 7 | 6        |

    Examples: the other rows that need no definition
      | wanted               | freebies |
      | Sanity 8             | 4        |
      | Reputation 5         | 10       |
      | Rage 3               | 6        |
      | Quickening 2         | 14       |
      | True Faith 3         | 15       |
      | Super Power Points 9 | 9        |

  Scenario Outline: What freebies buy, once the GM has defined it
    Given the GM defines Gift as a <kind>
    When Ada is built like Base with <wanted>, at the average tier
    Then the freebies spent are <freebies>

    Examples:
      | kind                             | wanted                          | freebies |
      | background                       | Gift 5                          | 5        |
      | background                       | Gift 7, by the GM's leave       | 9        |
      | merit, with cost 4               | Gift 1                          | 4        |
      | primary path                     | Gift 1                          | 14       |
      | primary path                     | Gift 1, with Gift from the clan | 10       |
      | path, with gift factor 4         | Gift 2                          | 6        |
      | path, with gift factor 1         | Gift 2                          | 2        |
      | psychic gift, with gift factor 4 | Gift 2                          | 8        |
      | discipline                       | Gift 2, with Gift from the clan | 10       |
      | discipline                       | Gift 2                          | 14       |
      | discipline, newly invented       | Gift 1                          | 9        |
      | werecreature gift                | Gift 3                          | 15       |
      | fairy magic                      | Gift 2                          | 14       |
      | lillanite power                  | Gift 2                          | 10       |
      | ka gift                          | Gift 2                          | 14       |
      | ka gift, newly invented          | Gift 1                          | 9        |

  Scenario: Flaws refund their cost, up to 10 in all
    Given the GM defines Lame as a flaw, with cost 3
    And the GM defines Hunted as a flaw, with cost 9
    When Ada is built like Base with BODY 9 and Lame 1, at the average tier
    Then the GM is told "freebies 15 of 15 (stats 18 - flaws 3)"
    When Bea is built like Base with BODY 9, Lame 1 and Hunted 1, at the average tier
    Then the GM is told "freebies 8 of 15 (stats 18 - flaws 10)"

  Scenario: Going over says by how much, and on what
    When Ada is built like Base with BODY 8 and Reputation 2, at the average tier
    Then it is refused, naming "1 freebie point over" and "16 of 15 (stats 12 + Reputation 4)"

  Scenario: House rule: the number of freebies
    Given the house rule freebies is 21
    When Ada is built like Base with BODY 9, at the average tier
    Then the GM is told "freebies 18 of 21"

  Scenario Outline: What freebies cannot do
    Given the GM defines Allies as a background
    When Ada is built like Base with <wanted>, at the average tier
    Then it is refused, naming "<cause>"

    Examples:
      | wanted                                  | cause                 |
      | Allies 6                                | --gm-leave            |
      | Allies 11, by the GM's leave            | from 0 to 10          |
      | Reputation 6                            | 5 at most             |
      | Willpower 2                             | Willpower starts at 3 |
      | Sanity 5                                | Sanity starts at 6    |
      | Sanity 6.5                              | whole points          |
      | Golconda 1                              | no freebie price      |
      | Medical Tech 5 and Medical Tech (Elf) 5 | bought with IP        |
      | Damage 2                                | adjust                |
