Feature: Physical traits
  They are on a logarithmic scale: 2 points more is twice the capability.

  Background:
    Given a Talents campaign

  Scenario Outline: Weight class, looked up in the unit given
    Given the GM has typed:
      """
      new A --weight <from kg>kg
      new B --weight <to kg>kg
      new C --weight <from lb>lb
      new D --weight "<to lb> pounds"
      """
    Then A now has Weight = <class>
    And B now has Weight = <class>
    And C now has Weight = <class>
    And D now has Weight = <class>
    And A's sheet has classes.Weight = <description>
    And A's sheet has derived.average_height = <height>

    Examples:
      | class | description        | from kg | to kg | from lb | to lb | height |
      | 1     | Fly-weight         | 20      | 27.9  | 44      | 61    | 4'4"   |
      | 2     | Feather-weight     | 28      | 39    | 62      | 87    | 4'9"   |
      | 3     | Light-weight       | 40      | 56    | 88      | 124   | 5'2"   |
      | 4     | Middle-weight      | 57      | 79    | 125     | 174   | 5'8"   |
      | 5     | Heavy-weight       | 80      | 112   | 175     | 249   | 6'2"   |
      | 6     | Super-heavy-weight | 113     | 160   | 250     | 350   | 7'4"   |

  Scenario: Outside the table, the GM names the class
    Then `new Bear --weight 400kg` is refused, naming "20 to 160 kg" and "Weight=N"
    And `new Cat --weight 9lb` is refused, naming "44 to 350 lb"
    When the GM types `new Bear --weight 400kg Weight=9`
    Then Bear now has Strength = 12

  Scenario: A weight needs its unit
    Then `new Mira --weight 90` is refused, naming "without kg or lb"
    And `new Mira --weight 14st` is refused, naming "90kg or 90lb"

  Scenario: A class that the table would not give is pointed out
    When the GM types `new Mira --weight 90kg Weight=3`
    Then the GM is told "90 kg is Weight 5, not 3"

  Scenario Outline: Fitness and Speed, and the Strength and Toughness of Weight 4
    When the GM types `new Mira Weight=4 Fitness=<class> Speed=<speed>`
    Then Mira's sheet has classes.Fitness = <fitness>
    And Mira's sheet has traits.Speed = <class>
    And Mira's sheet has derived.metres_a_second = <m/s>
    And Mira's sheet has traits.Strength = <Strength>
    And Mira's sheet has traits.Toughness = <Toughness>

    Examples:
      | class | fitness     | speed       | m/s | Strength | Toughness |
      | 1     | Sickly      | Crippled    | 3   | 5        | 4.5       |
      | 2     | Sedentary   | Slow        | 4.5 | 6        | 5         |
      | 3     | Active      | Limber      | 6   | 7        | 5.5       |
      | 4     | Athletic    | Sprinter    | 9   | 8        | 6         |
      | 5     | World-class | World-class | 12  | 9        | 6.5       |

  Scenario: Strength and Toughness are never set directly
    Then `new Mira Strength=9` is refused, naming "follows from Weight and Fitness"

  Scenario Outline: Comparing on the scale
    Given the GM has typed `new Mira Weight=<weight> Fitness=<fitness>`
    And the GM has typed `new Tom Weight=3 Fitness=3`
    When the GM types `compare Mira Tom <trait>`
    Then the result has difference = <difference>
    And the GM is told "<verdict>"

    Examples:
      | weight | fitness | trait     | difference | verdict                              |
      | 5      | 3       | Strength  | 2          | Mira is 2 up: 2 times as capable     |
      | 6      | 4       | Strength  | 4          | Mira is 4 up: 4 times as capable     |
      | 2      | 3       | Weight    | -1         | Tom is 1 up: 1.41 times as capable   |
      | 3      | 4       | Toughness | 0.5        | Mira is 0.5 up: 1.19 times as capable |
      | 2      | 4       | Strength  | 0          | evenly matched                       |

  Scenario: Two points less is half as powerful
    Given the GM has typed `new Mira Weight=5`
    And the GM has typed `new Tom Weight=3`
    When the GM types `compare Tom Mira Strength`
    Then the result has ratio = 0.5

  Scenario: Upper Body Strength counts only when invoked, and flows into Strength and Toughness
    Given the GM has typed `new Mira Weight=4 Fitness=3 "Weight (Upper Body Strength)=+1"`
    And the GM has typed `new Tom Weight=4 Fitness=3 "Fitness: Asthma=-1"`
    When the GM types `compare Mira Tom Strength`
    Then the result has ratings = [7, 7]
    When the GM types `compare Mira Tom Strength --mod upper --their-mod asthma`
    Then the result has ratings = [8, 6]
    When the GM types `compare Mira Tom Toughness --mod upper --their-mod asthma`
    Then the result has ratings = [6.5, 5]
    And `compare Mira Tom Speed --mod upper` is refused, naming "no bearing on Speed"
    And `compare Tom Mira Strength --mod upper` is refused, naming "Asthma"

  Scenario: A modifier is +1 or -1, and 0 removes it
    Given the GM has typed `new Mira "Speed (Uphill)=+1"`
    Then `adjust Mira "Speed (Uphill)=+2" --why test` is refused, naming "+1 or -1"
    When the GM types `adjust Mira "speed: uphill=0" --why "a bad knee"`
    Then Mira's sheet has modifiers = []
