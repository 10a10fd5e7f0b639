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
