Feature: Talents and skills
  A skill defaults to all, half or none of its talent. The level bought counts if it is higher.

  Background:
    Given a Talents campaign

  Scenario: The nine talents are 4 unless given
    When Mira is built with Social 6
    Then the remarks are none
    And the talents on Mira's sheet are exactly:
      | talent        | level |
      | Athletic      | 4     |
      | Combative     | 4     |
      | Craft         | 4     |
      | Environmental | 4     |
      | Linguistic    | 4     |
      | Musical       | 4     |
      | Scholarly     | 4     |
      | Scientific    | 4     |
      | Social        | 6     |

  Scenario: A talent outside 2 to 6 is accepted and pointed out
    When Mira is built with Musical 1 and Scientific 7
    Then the GM is told "Musical 1 is outside the usual 2 to 6"
    And the GM is told "Scientific 7 is outside"
    And Mira has Computing 7

  Scenario: Every skill's default, with halves rounded down
    When Mira is built with Athletic 3, Combative 5, Craft 6, Environmental 4, Linguistic 4, Musical 2, Scholarly 5, Scientific 6 and Social 3
    Then the skills on Mira's sheet are exactly:
      | skill              | talent        | level |
      | Climbing           | Athletic      | 3     |
      | Dance              | Athletic      | 1     |
      | Driving            | Athletic      | 1     |
      | Riding             | Athletic      | none  |
      | Swimming           | Athletic      | 3     |
      | Throwing           | Athletic      | 3     |
      | Analyze Style      | Combative     | 2     |
      | Archery            | Combative     | 2     |
      | Combat Experience  | Combative     | none  |
      | Marksmanship       | Combative     | 5     |
      | Melee Combat       | Combative     | 2     |
      | Unarmed Combat     | Combative     | 5     |
      | Mechanics          | Craft         | 3     |
      | Sleight of Hand    | Craft         | none  |
      | Surgery            | Craft         | none  |
      | Hunting            | Environmental | 2     |
      | Photography        | Environmental | 2     |
      | Searching          | Environmental | 4     |
      | Shadowing          | Environmental | 2     |
      | Stealth            | Environmental | 2     |
      | Tracking           | Environmental | none  |
      | Keyboard           | Musical       | none  |
      | Music Theory       | Musical       | none  |
      | Singing            | Musical       | 1     |
      | Law                | Scholarly     | 2     |
      | Philosophy         | Scholarly     | none  |
      | Reading            | Scholarly     | 5     |
      | Research           | Scholarly     | 5     |
      | Writing            | Scholarly     | 5     |
      | Botany             | Scientific    | 3     |
      | Chemistry          | Scientific    | 3     |
      | Computing          | Scientific    | 6     |
      | Economics          | Scientific    | 3     |
      | Electronics        | Scientific    | 3     |
      | Experiment         | Scientific    | 3     |
      | General Medicine   | Scientific    | none  |
      | Geology            | Scientific    | 3     |
      | Mathematics        | Scientific    | 6     |
      | Engineering        | Scientific    | 3     |
      | Pharmacy           | Scientific    | none  |
      | Physiology         | Scientific    | none  |
      | Psychology         | Scientific    | none  |
      | Microbiology       | Scientific    | 3     |
      | Physics            | Scientific    | none  |
      | Zoology            | Scientific    | 3     |
      | Acting             | Social        | 1     |
      | Interview          | Social        | 1     |
      | Judge of Character | Social        | 1     |
      | Lying              | Social        | 1     |
      | Performance        | Social        | 1     |

  Scenario: The higher of the default and the level bought counts
    When Mira is built with Combative 5, Archery 6 and Marksmanship 3
    Then the GM is told "Marksmanship stays at its default of 5"
    And Mira has Archery 6 and Marksmanship 5

  Scenario Outline: Sneeking, Sneaking and Stealth are one skill
    When Mira is built with <spelling> 5
    Then Mira's Stealth has level 5

    Examples:
      | spelling |
      | Sneeking |
      | sneaking |

  Scenario Outline: The open families have a skill for each subject
    Given Mira has <talent> 6
    And Tom has <family>: <subject> 7
    When the GM compares Mira with Tom in <family> (<subject>)
    Then the ratings are <default> and 7
    And the ratio is none

    Examples:
      | family          | subject | talent     | default |
      | Sport           | Tennis  | Athletic   | 3       |
      | Craft           | Pottery | Craft      | 3       |
      | Culture         | Basque  | Scholarly  | 3       |
      | History         | Rome    | Scholarly  | 3       |
      | Play Instrument | Cello   | Musical    | none    |
      | Language        | French  | Linguistic | none    |

  Scenario: A name is never guessed
    When Mira is built with Sport 3
    Then it is refused, naming "needs a subject"
    When Mira is built with Archry 3
    Then it is refused, naming "Archery"
    When Mira is built with Phys 3
    Then it is refused, naming "Physics or Physiology"

  Scenario: A specialty changes no level on the sheet
    When Mira is built with Specialties (Unarmed) "wrestling, boxing" and Specialty: Mechanics Lockpicking
    Then Mira's Unarmed Combat has specialties "wrestling and boxing"
    And Mira has Unarmed Combat 4
    And Mira's sheet shows "Mechanics 2 Craft; Lockpicking"

  Scenario Outline: Language levels, of which an even one reads as the one below
    When Mira is built with Language (German) <odd> and Language (Dutch) <even>
    Then Mira's Language (German) has proficiency "<proficiency>"
    And Mira's Language (Dutch) has proficiency "<proficiency>"

    Examples:
      | odd | even | proficiency                |
      | 1   | 2    | recognises it              |
      | 3   | 4    | basic vocabulary           |
      | 5   | 6    | fluent, heavy accent       |
      | 7   | 8    | fully fluent, light accent |
      | 9   | 10   | native                     |

  Scenario: The GM can give a language a default from a related one that is known
    When Ines is built with Default (Spanish) "3 from Italian" and Language (Italian) 9
    Then Ines has Language (Spanish) 3
    When the GM adjusts Ines: Default (Dutch) "3 from German"
    Then it is refused, naming "German"

  Scenario: Such a default goes when the related language does
    Given Ines has Language (Italian) 9 and Default (Spanish) "3 from Italian"
    When the GM adjusts Ines: Italian none
    Then Ines has Language (Spanish) 0
