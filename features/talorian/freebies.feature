Feature: Freebie points
  A new character has 15. Base is an average character who spends exactly the 50 stat points,
  and has 57 skill points, willpower 3 and sanity 6.

  Background:
    Given a Talorian campaign
    And the GM has typed `new Base --as-is INT=6 REF=6 WILL=6 TECH=6 LUCK=6 ATTR=5 MA=5 EMP=5 BODY=5`

  Scenario Outline: What freebies buy
    When the GM types `new Ada --tier average --like Base <wanted>`
    Then the result has budget.freebies.spent = <freebies>

    Examples: 3 for each stat point over the budget, and 2 for each skill point
      | wanted                                            | freebies |
      | BODY=5                                            | 0        |
      | BODY=6                                            | 3        |
      | BODY=8                                            | 12       |
      | "Jury Rig=7" Interface=7 Melee=1                  | 0        |
      | "Jury Rig=7" Interface=7 Melee=4                  | 6        |
      | "Jury Rig=7" Interface=7 Melee=1 "Combat Sense=1" | 6        |
      | "Jury Rig=7" Interface=7 Melee=2 INT=7            | 3        |

    Examples: willpower is 1 a dot up to 5, and then 2
      | wanted      | freebies |
      | Willpower=5 | 2        |
      | Willpower=7 | 6        |

    Examples: the other rows that need no definition
      | wanted                 | freebies |
      | Sanity=8               | 4        |
      | Reputation=5           | 10       |
      | Rage=3                 | 6        |
      | Quickening=2           | 14       |
      | "True Faith=3"         | 15       |
      | "Super Power Points=9" | 9        |

  Scenario Outline: What freebies buy, once the GM has defined it
    Given the GM has typed `define Gift --kind <kind>`
    When the GM types `new Ada --tier average --like Base <wanted>`
    Then the result has budget.freebies.spent = <freebies>

    Examples:
      | kind                         | wanted             | freebies |
      | background                   | Gift=5             | 5        |
      | background                   | Gift=7 --gm-leave  | 9        |
      | merit --cost 4               | Gift=1             | 4        |
      | primary-path                 | Gift=1             | 14       |
      | primary-path                 | Gift=1 --clan Gift | 10       |
      | path --gift-factor 4         | Gift=2             | 6        |
      | path --gift-factor 1         | Gift=2             | 2        |
      | psychic-gift --gift-factor 4 | Gift=2             | 8        |
      | discipline                   | Gift=2 --clan Gift | 10       |
      | discipline                   | Gift=2             | 14       |
      | discipline --invented        | Gift=1             | 9        |
      | werecreature-gift            | Gift=3             | 15       |
      | fairy-magic                  | Gift=2             | 14       |
      | lillanite-power              | Gift=2             | 10       |
      | ka-gift                      | Gift=2             | 14       |
      | ka-gift --invented           | Gift=1             | 9        |

  Scenario: Flaws refund their cost, up to 10 in all
    Given the GM has typed:
      """
      define Lame --kind flaw --cost 3
      define Hunted --kind flaw --cost 9
      """
    When the GM types `new Ada --tier average --like Base BODY=9 Lame=1`
    Then the GM is told "freebies 15 of 15 (stats 18 - flaws 3)"
    When the GM types `new Bea --tier average --like Base BODY=9 Lame=1 Hunted=1`
    Then the GM is told "freebies 8 of 15 (stats 18 - flaws 10)"

  Scenario: Going over says by how much, and on what
    Then `new Ada --tier average --like Base BODY=8 Reputation=2` is refused, naming "1 freebie point over" and "16 of 15 (stats 12 + Reputation 4)"

  Scenario: House rule: the number of freebies
    Given the GM has typed `rule set freebies 21`
    When the GM types `new Ada --tier average --like Base BODY=9`
    Then the GM is told "freebies 18 of 21"

  Scenario Outline: What freebies cannot do
    Given the GM has typed `define Allies --kind background`
    Then `new Ada --tier average --like Base <wanted>` is refused, naming "<cause>"

    Examples:
      | wanted                                  | cause                 |
      | Allies=6                                | --gm-leave            |
      | Allies=11 --gm-leave                    | from 0 to 10          |
      | Reputation=6                            | 5 at most             |
      | Willpower=2                             | Willpower starts at 3 |
      | Sanity=5                                | Sanity starts at 6    |
      | Sanity=6.5                              | whole points          |
      | Golconda=1                              | no freebie price      |
      | "Medical Tech=5" "Medical Tech (Elf)=5" | bought with IP        |
      | Damage=2                                | adjust                |
