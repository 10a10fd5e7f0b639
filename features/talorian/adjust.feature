Feature: GM fiat
  `adjust` changes anything on a sheet. It rolls nothing and charges nothing.

  Background:
    Given a Talorian campaign
    And the GM has typed `rule set supernatural on`
    And the GM has typed `new Bork --as-is WILL=6 Melee=4 Damage=6 --ip 20 "IP (Melee)=8"`

  Scenario: It needs a reason, and the audit shows it
    Then `adjust Bork Melee=6` is refused, naming "--why"
    When the GM types `adjust Bork Melee=6 --why "a year at sea"`
    And the GM types `audit`
    Then the GM is told "sets Bork's Melee to 6"
    And the check passes
    And Bork now has IP = 20

  Scenario Outline: A plain value sets a trait, and a signed one moves it
    When the GM types `adjust Bork "<trait>=<typed>" --why fiat`
    Then Bork now has <trait> = <becomes>

    Examples:
      | trait            | typed        | becomes       |
      | REF              | +2           | 7             |
      | Melee            | -1           | 3             |
      | Melee            | 10+          | 10+           |
      | IP               | 5            | 5             |
      | IP               | -20          | 0             |
      | IP (Melee)       | +4           | 12            |
      | Willpower        | 5            | 5             |
      | Willpower points | -1           | 2             |
      | Luck points      | 0            | 0             |
      | Sanity           | -0.4         | 5.6           |
      | Lost sanity      | 1.2          | 1.2           |
      | Insanities       | rats,heights | rats, heights |
      | Reputation       | -2           | -2            |
      | Humanity         | 35           | 35            |
      | Vitae            | 4            | 4             |
      | Maximum Vitae    | +5           | 15            |
      | Damage           | -2           | 4             |
      | Aggravated       | 3            | 3             |
      | Lost limbs       | left arm     | left arm      |
      | Stunned          | yes          | yes           |
      | Dead             | yes          | yes           |
      | Jaded            | yes          | yes           |

  Scenario: It says where a moved value now stands
    When the GM types `adjust Bork damage=-2 IP=+5 --why "a potion"`
    Then the GM is told "Bork now has Damage 4 and IP 25"

  Scenario: LUCK and Willpower are the ratings, and the GM is told how to reach the pools
    When the GM types `adjust Bork luck=3 --why "a curse"`
    Then Bork now has LUCK = 3
    And the GM is told "Luck points"

  Scenario: The value that is set is the value that shows, whatever came before
    When the GM types `adjust Bork Willpower=0 WILL=2 Willpower=3 --why broken`
    Then Bork now has Willpower = 3
    When the GM types `adjust Bork "Maximum Vitae=1" Humanity=0 "Maximum Vitae=6" --why drained`
    Then Bork now has Maximum Vitae = 6

  Scenario: A value that is already right does not hold up the others
    When the GM types `adjust Bork IP=20 Melee=5 --why "from the paper sheet"`
    Then Bork now has Melee = 5
    And `adjust Bork IP=20 Melee=+0 --why again` is refused, naming "as it is"

  Scenario Outline: Even fiat keeps a sheet possible, and changes all or nothing
    Then `adjust Bork REF=9 <change> --why fiat` is refused, naming "<cause>"
    And Bork now has REF = 5

    Examples:
      | change                   | cause                                 |
      | BODY=0                   | from 1                                |
      | damage=-7                | has Damage 6, and -7 would make it -1 |
      | IP=-21                   | has 20                                |
      | Aggravated=7             | from 0 to 6                           |
      | "Luck points=6"          | from 0 to 5                           |
      | Sanity=5.55              | tenths                                |
      | Stunned=maybe            | yes or no                             |
      | "Lost sanity=3" Jaded=no | jaded_after                           |
      | Meele=5                  | Melee                                 |

  Scenario: The dead come back, once their damage allows it
    Given the GM has typed `wound Bork 40 --location torso`
    Then `adjust Bork dead=no --why "a miracle"` is refused, naming "44 damage" and "damage=36"
    When the GM types `adjust Bork damage=4 dead=no --why "a miracle"`
    Then Bork's sheet has wounds.dead = no
    And Bork's sheet has wounds.level = light

  Scenario: A value stays possible when the wound under it is voided
    Given the GM has typed:
      """
      wound Bork 4 --location torso --direct --dice 2
      adjust Bork Aggravated=9 --why acid
      """
    When the GM types `void 4 --why "he dodged"`
    Then Bork now has Aggravated = 6
