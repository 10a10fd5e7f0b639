Feature: The skill list
  A skill is rolled with its stat. Its multiplier applies to skill points and to IP alike.
  A subject in brackets is an example: each subject is a skill of its own. Piloting has only
  the five kinds of craft listed.

  Background:
    Given a Talorian campaign
    And the house rule supernatural is on

  Scenario: The skills of ATTR
    Then the skills of ATTR are exactly:
      | skill              | multiplier | needs |
      | Personal Grooming  | 1          |       |
      | Wardrobe and Style | 1          |       |

  Scenario: The skills of BODY
    Then the skills of BODY are exactly:
      | skill         | multiplier | needs |
      | Endurance     | 1          |       |
      | Strength Feat | 1          |       |
      | Swimming      | 1          |       |

  Scenario: The skills of WILL
    Then the skills of WILL are exactly:
      | skill                | multiplier | needs |
      | Interrogation        | 1          |       |
      | Intimidate           | 1          |       |
      | Resist Torture/Drugs | 1          |       |

  Scenario: The skills of EMP
    Then the skills of EMP are exactly:
      | skill                  | multiplier | needs |
      | Animal Training        | 2          |       |
      | Group Leadership       | 3          |       |
      | Human Perception       | 1          |       |
      | Interview              | 1          |       |
      | Leadership             | 1          |       |
      | Oratory                | 1          |       |
      | Seduction              | 1          |       |
      | Social                 | 1          |       |
      | Persuasion & Fast Talk | 1          |       |
      | Perform                | 1          |       |
      | Xeno perception        | 3          |       |

  Scenario: The skills of INT
    Then the skills of INT are exactly:
      | skill                         | multiplier | needs         |
      | Accounting                    | 1          |               |
      | Anthropology                  | 2          |               |
      | Archaeology                   | 2          |               |
      | Astrogation                   | 3          |               |
      | Astronomy                     | 1          |               |
      | Awareness/Notice              | 1          |               |
      | Biology                       | 1          |               |
      | Botany                        | 1          |               |
      | Chemistry                     | 1          |               |
      | Composition                   | 1          |               |
      | Cooking                       | 1          |               |
      | Cryptography                  | 1          |               |
      | Diagnose Illness              | 1          |               |
      | Education & General Knowledge | 1          |               |
      | Expert (Stamps)               | 1          |               |
      | Gamble                        | 1          |               |
      | Geology                       | 1          |               |
      | Herbalism                     | 3          |               |
      | Hide/Evade                    | 1          |               |
      | History                       | 1          |               |
      | Know Language (Latin)         | 1          |               |
      | Written Language (Latin)      | 1          |               |
      | Law                           | 1          |               |
      | Library Search                | 1          |               |
      | Lore (Mummy)                  | 3          |               |
      | Mathematics                   | 1          |               |
      | Navigation                    | 1          |               |
      | Occult                        | 1          |               |
      | Physics                       | 1          | Mathematics 3 |
      | Programming                   | 1          |               |
      | Shadow/Track                  | 1          |               |
      | Streetwise                    | 1          |               |
      | Stock Market                  | 1          |               |
      | Survival (Desert)             | 1          |               |
      | System Knowledge              | 1          |               |
      | Teaching                      | 1          |               |
      | Xenoanthropology              | 3          |               |
      | Xenobiology                   | 3          |               |
      | Zoology                       | 1          |               |

  Scenario: The skills of MAG
    Then the skills of MAG are exactly:
      | skill               | multiplier | needs     |
      | Enigmas             | 1          |           |
      | Fortunes            | 1          |           |
      | Fortune Telling     | 1          |           |
      | Rituals             | 3          |           |
      | Ritual Design       | 5          | Rituals 4 |
      | Spell Craft         | 3          |           |
      | Thaumaturgy (Blood) | 2          |           |

  Scenario: The skills of REF
    Then the skills of REF are exactly:
      | skill                              | multiplier | needs |
      | Archery                            | 1          |       |
      | Athletics                          | 1          |       |
      | Brawling                           | 1          |       |
      | Combat Sense                       | 3          |       |
      | Dance                              | 1          |       |
      | Dodge & Escape                     | 1          |       |
      | Driving                            | 1          |       |
      | Fast-Draw                          | 1          |       |
      | Fencing                            | 1          |       |
      | Handgun                            | 1          |       |
      | Heavy Weapons                      | 1          |       |
      | Hover Vehicle                      | 1          |       |
      | Martial Arts (Judo)                | 1          |       |
      | Melee                              | 1          |       |
      | Motorcycle                         | 1          |       |
      | Operate Heavy Machinery            | 1          |       |
      | Piloting (Gyro and Rotorcraft)     | 3          |       |
      | Piloting (Fixed Wing)              | 2          |       |
      | Piloting (Dirigibles)              | 2          |       |
      | Piloting (Vector Thrust Areodines) | 3          |       |
      | Piloting (Local Space Vehicles)    | 3          |       |
      | Rifle                              | 1          |       |
      | Skating                            | 1          |       |
      | Stealth                            | 1          |       |
      | Submachinegun                      | 1          |       |

  Scenario: The skills of TECH
    Then the skills of TECH are exactly:
      | skill                            | multiplier | needs          |
      | Aero Tech                        | 2          |                |
      | AI Programming                   | 2          |                |
      | AV Tech                          | 3          |                |
      | Basic Tech                       | 2          |                |
      | Biotech                          | 3          |                |
      | Blacksmith                       | 2          |                |
      | Computer                         | 1          |                |
      | Computer Design                  | 2          | Computer 4     |
      | Cryotank Operation               | 1          |                |
      | Cyberdeck Design                 | 2          |                |
      | CyberTech                        | 2          |                |
      | CyberTech Design                 | 3          | CyberTech 4    |
      | Demolitions                      | 2          |                |
      | Disguise                         | 1          |                |
      | Electronics                      | 1          |                |
      | Electronic Security              | 2          |                |
      | First Aid                        | 1          |                |
      | Forgery                          | 1          |                |
      | Fusion Vehicle Repair            | 4          |                |
      | Gyro Tech                        | 3          |                |
      | Interface                        | 4          |                |
      | Jeweler                          | 2          |                |
      | Jury Rig                         | 4          |                |
      | Leatherworking                   | 1          |                |
      | Locksmith                        | 2          |                |
      | Medical Tech                     | 3          |                |
      | Medical Specialisation (Surgery) | 1          | Medical Tech 2 |
      | Paint or Draw                    | 1          |                |
      | Photography & Film               | 1          |                |
      | Pharmaceuticals                  | 2          |                |
      | Pick Lock                        | 1          |                |
      | Pick Pocket                      | 1          |                |
      | Play Instrument                  | 1          |                |
      | Robotics                         | 3          |                |
      | Space Flight (Warp)              | 3          |                |
      | Weaponsmith                      | 2          |                |

  Scenario: A repair skill has a design skill, one multiplier higher, that needs it at 4
    Then the skills of TECH include:
      | skill                        | multiplier | needs                   |
      | Aero Tech Design             | 3          | Aero Tech 4             |
      | AV Tech Design               | 4          | AV Tech 4               |
      | Basic Tech Design            | 3          | Basic Tech 4            |
      | Biotech Design               | 4          | Biotech 4               |
      | Blacksmith Design            | 3          | Blacksmith 4            |
      | Cryotank Operation Design    | 2          | Cryotank Operation 4    |
      | Demolitions Design           | 3          | Demolitions 4           |
      | Electronics Design           | 2          | Electronics 4           |
      | Electronic Security Design   | 3          | Electronic Security 4   |
      | Fusion Vehicle Repair Design | 5          | Fusion Vehicle Repair 4 |
      | Gyro Tech Design             | 4          | Gyro Tech 4             |
      | Jeweler Design               | 3          | Jeweler 4               |
      | Leatherworking Design        | 2          | Leatherworking 4        |
      | Locksmith Design             | 3          | Locksmith 4             |
      | Robotics Design              | 4          | Robotics 4              |
      | Weaponsmith Design           | 3          | Weaponsmith 4           |
