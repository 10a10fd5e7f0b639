Feature: Names
  Letter case, spacing and punctuation do not matter, and a unique beginning is enough.
  A name is never guessed.

  Background:
    Given a Talorian campaign
    And the GM has typed:
      """
      new Ann --as-is
      new Annika --as-is
      new "Hélène O'Neil" --as-is
      """

  Scenario Outline: Finding a character
    When the GM types `award <typed> 5`
    Then the GM is told "<found> gains 5 IP"

    Examples:
      | typed          | found         |
      | ANN            | Ann           |
      | anni           | Annika        |
      | "HÉLÈNE oneil" | Hélène O'Neil |
      | hél            | Hélène O'Neil |

  Scenario Outline: Finding a trait
    When the GM types `roll Ann <typed> --dice 5`
    Then the GM is told "<found>"

    Examples:
      | typed                        | found                          |
      | "dodge and escape"           | Dodge & Escape 0               |
      | fastdraw                     | Fast-Draw 0                    |
      | aware                        | Awareness/Notice 0             |
      | notice                       | Awareness/Notice 0             |
      | computer                     | Computer 0                     |
      | reflexes                     | REF 5                          |
      | cool                         | WILL 5                         |
      | piloting:fixed               | Piloting (Fixed Wing) 0        |
      | "medical specialization:eye" | Medical Specialisation (Eye) 0 |

  Scenario: An ambiguous name is refused with the candidates
    Then `award An 5` is refused, naming "Ann or Annika"
    And `roll Ann Pick` is refused, naming "Pick Lock or Pick Pocket"

  Scenario: An unknown name is refused with the nearest, and nothing is created
    Then `award Anika 5` is refused, naming "Did you mean Annika"
    And `award Helene 5` is refused, naming "Hélène O'Neil"
    And `award Ann 5 --for Stelth` is refused, naming "Did you mean Stealth"

  Scenario Outline: A new name must be one that commands can tell apart
    Then `new <name> --as-is` is refused, naming "<cause>"

    Examples:
      | name      | cause               |
      | a.n.n.    | already             |
      | "Ann, Jr" | commas              |
      | REF=8     | '='                 |
      | ???       | a letter or a digit |
      | ❤️        | a letter or a digit |

  Scenario Outline: A later word of a name, or a letter and a number, will do
    Given the GM has typed:
      """
      new "Father Anselm" --as-is
      new Thug --as-is --npc --count 12
      new "City Guard" --as-is --npc --count 2
      """
    When the GM types `award <typed> 5`
    Then the GM is told "<found> gains 5 IP"

    Examples:
      | typed     | found         |
      | Anselm    | Father Anselm |
      | ans       | Father Anselm |
      | oneil     | Hélène O'Neil |
      | T2        | Thug 2        |
      | t1        | Thug 1        |
      | th12      | Thug 12       |
      | C2        | City Guard 2  |
      | "Guard 2" | City Guard 2  |

  Scenario: A short form must fit nobody else
    Given the GM has typed:
      """
      new Thug --as-is --npc --count 2
      new Troll --as-is --npc --count 2
      """
    Then `award T2 5` is refused, naming "Thug 2 or Troll 2"
    And `award T3 5` is refused, naming "no character 'T3'"
    And `award hug2 5` is refused, naming "no character 'hug2'"

  Scenario: A whole name, or its beginning, comes before any short form
    Given the GM has typed:
      """
      new Thug --as-is --npc --count 2
      new T2000 --as-is --npc
      new "Old Annik" --as-is --npc
      """
    When the GM types `award T2 5`
    Then the GM is told "T2000 gains 5 IP"
    When the GM types `award Annik 5`
    Then the GM is told "Annika gains 5 IP"

  Scenario: A short form follows a change of name
    Given the GM has typed:
      """
      new Thug --as-is --npc --count 3
      rename T1 "Big Sal"
      """
    Then `award T1 5` is refused, naming "no character 'T1'"
    When the GM types `award Sal 5`
    Then the GM is told "Big Sal gains 5 IP"
    When the GM types `award T2 5`
    Then the GM is told "Thug 2 gains 5 IP"
