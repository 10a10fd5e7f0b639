Feature: Progress in Talents
  The rules have no dice or prices, so the GM records each change with a reason.

  Background:
    Given a Talents campaign
    And the GM has typed `new Mira --weight 90kg Combative=5 Archery=6`

  Scenario: A change needs a reason
    Then `adjust Mira Combative=6` is refused, naming "--why"

  Scenario: A talent carries its defaults with it, and `why` says so
    Given the GM has typed `adjust Mira Combative=6 --why "a winter of drill"`
    Then Mira now has Melee Combat = 3
    And Mira now has Archery = 6
    When the GM types `why Mira "Melee Combat"`
    Then the GM is told "a winter of drill"

  Scenario: A skill moves from its present level, and not below its default
    When the GM types `adjust Mira Marksmanship=+1 Riding=+1 --why practice`
    Then Mira now has Marksmanship = 6
    And Mira now has Riding = 1
    And `adjust Mira Marksmanship=-2 --why rust` is refused, naming "default of 5"
    When the GM types `adjust Mira Archery=none --why rust`
    Then Mira now has Archery = 2

  Scenario: Voiding one step leaves the later ones
    Given the GM has typed `adjust Mira Archery=+1 --why spring`
    And the GM has typed `adjust Mira Archery=+1 --why summer`
    When the GM types `void 3 --why "that was Tom"`
    Then Mira now has Archery = 7

  Scenario: A new body weight brings its class, and a new class drops the old body weight
    When the GM types `adjust Mira Weight=170lb --why "a hungry month"`
    Then the GM is told "Weight 4, Strength 7, Toughness 5.5"
    When the GM types `adjust Mira Weight=+1 --why "a good winter"`
    Then Mira's sheet has body_weight = none

  Scenario: A known subject is enough to name its skill
    Given the GM has typed `adjust Mira "Language: french=3" --why "a summer in Lyon"`
    When the GM types `adjust Mira French=+2 --why "a year in Lyon"`
    Then Mira now has Language (French) = 5

  Scenario: Free dice work, and other games' commands name the nearest
    When the GM types `dice 2d6 --for Mira --dice 3,4`
    Then the result has total = 7
    And `roll Mira Archery` is refused, naming "Talents has no" and "dice"
    And `award Mira 5` is refused, naming "adjust"
