Feature: Physical traits
  They are on a logarithmic scale: 2 points more is twice the capability.

  Background:
    Given a Talents campaign

  Scenario Outline: Weight class, looked up in the unit given
    Given A is built, with a body weight of <from kg> kg
    And B is built, with a body weight of <to kg> kg
    And C is built, with a body weight of <from lb> lb
    And D is built, with a body weight of <to lb> pounds
    Then A has Weight <class>
    And B has Weight <class>
    And C has Weight <class>
    And D has Weight <class>
    And A's Weight class is <description>
    And A's average height is <height>

    Examples:
      | class | description        | from kg | to kg | from lb | to lb | height |
      | 1     | Fly-weight         | 20      | 27.9  | 44      | 61    | 4'4"   |
      | 2     | Feather-weight     | 28      | 39    | 62      | 87    | 4'9"   |
      | 3     | Light-weight       | 40      | 56    | 88      | 124   | 5'2"   |
      | 4     | Middle-weight      | 57      | 79    | 125     | 174   | 5'8"   |
      | 5     | Heavy-weight       | 80      | 112   | 175     | 249   | 6'2"   |
      | 6     | Super-heavy-weight | 113     | 160   | 250     | 350   | 7'4"   |

  Scenario: Outside the table, the GM names the class
    When Bear is built, with a body weight of 400 kg
    Then it is refused, naming "20 to 160 kg" and "Weight=N"
    When Cat is built, with a body weight of 9 lb
    Then it is refused, naming "44 to 350 lb"
    When Bear is built with Weight 9, with a body weight of 400 kg
    Then Bear has Strength 12

  Scenario: A weight needs its unit
    When Mira is built, with a body weight of 90
    Then it is refused, naming "without kg or lb"
    When Mira is built, with a body weight of 14st
    Then it is refused, naming "90kg or 90lb"

  Scenario: A class that the table would not give is pointed out
    When Mira is built with Weight 3, with a body weight of 90kg
    Then the GM is told "90 kg is Weight 5, not 3"

  Scenario Outline: Fitness and Speed, and the Strength and Toughness of Weight 4
    When Mira is built with Weight 4, Fitness <class> and Speed <speed>
    Then Mira's Fitness class is <fitness>
    And Mira's Speed rating is <class>
    And Mira's metres a second are <m/s>
    And Mira's Strength rating is <Strength>
    And Mira's Toughness rating is <Toughness>

    Examples:
      | class | fitness     | speed       | m/s | Strength | Toughness |
      | 1     | Sickly      | Crippled    | 3   | 5        | 4.5       |
      | 2     | Sedentary   | Slow        | 4.5 | 6        | 5         |
      | 3     | Active      | Limber      | 6   | 7        | 5.5       |
      | 4     | Athletic    | Sprinter    | 9   | 8        | 6         |
      | 5     | World-class | World-class | 12  | 9        | 6.5       |

  Scenario: Strength and Toughness are never set directly
    When Mira is built with Strength 9
    Then it is refused, naming "follows from Weight and Fitness"

  Scenario Outline: Comparing on the scale
    Given Mira has Weight <weight> and Fitness <fitness>
    And Tom has Weight 3 and Fitness 3
    When the GM compares Mira with Tom in <trait>
    Then the difference is <difference>
    And the GM is told "<verdict>"

    Examples:
      | weight | fitness | trait     | difference | verdict                               |
      | 5      | 3       | Strength  | 2          | Mira is 2 up: 2 times as capable      |
      | 6      | 4       | Strength  | 4          | Mira is 4 up: 4 times as capable      |
      | 2      | 3       | Weight    | -1         | Tom is 1 up: 1.41 times as capable    |
      | 3      | 4       | Toughness | 0.5        | Mira is 0.5 up: 1.19 times as capable |
      | 2      | 4       | Strength  | 0          | evenly matched                        |

  Scenario: Two points less is half as powerful
    Given Mira has Weight 5
    And Tom has Weight 3
    When the GM compares Tom with Mira in Strength
    Then the ratio is 0.5

  Scenario: Upper Body Strength counts only when invoked, and flows into Strength and Toughness
    Given Mira has Weight 4, Fitness 3 and Weight (Upper Body Strength) +1
    And Tom has Weight 4, Fitness 3 and Fitness: Asthma -1
    When the GM compares Mira with Tom in Strength
    Then the ratings are 7 and 7
    When the GM compares Mira with Tom in Strength, modified by upper, the defender modified by asthma
    Then the ratings are 8 and 6
    When the GM compares Mira with Tom in Toughness, modified by upper, the defender modified by asthma
    Then the ratings are 6.5 and 5
    When the GM compares Mira with Tom in Speed, modified by upper
    Then it is refused, naming "no bearing on Speed"
    When the GM compares Tom with Mira in Strength, modified by upper
    Then it is refused, naming "Asthma"

  Scenario: A modifier is +1 or -1, and 0 removes it
    Given Mira has Speed (Uphill) +1
    When the GM adjusts Mira: Speed (Uphill) +2
    Then it is refused, naming "+1 or -1"
    When the GM adjusts Mira: Speed: uphill 0
    Then Mira's modifiers are none
