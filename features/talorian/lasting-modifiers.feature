Feature: Modifiers that stay
  Gear, merits, flaws and conditions carry modifiers. Each names a stat, a skill, initiative,
  attacks or all rolls. They add up, and every roll applies them and names them.

  Background:
    Given a Talorian campaign
    And Jinx has REF 8, BODY 6, EMP 6, Handgun 4, Stealth 3 and IP 100
    And Thug is an NPC with REF 5
    And Jinx gets the weapon "Colt * P * 0 * J * C * 2d6 * 7 * 2 * ST", with a range of 50 m

  Scenario: Modifiers on the stat, the skill and all rolls add up
    Given Jinx gets the item Smartgun link, giving Handgun +2
    And Jinx suffers from Dazzled, giving REF -3 and all -1
    When Jinx rolls Handgun, with dice: roll 5
    Then the total is 15
    And the GM is told "REF 8 - Dazzled 3 + Handgun 4 + Smartgun link 2 - Dazzled 1"

  Scenario: A modifier on attacks leaves other rolls alone
    Given Jinx suffers from Shaken, giving attacks -2
    When Jinx rolls Handgun, with dice: roll 5
    Then the total is 17
    When Jinx shoots Thug at 40 m, with dice: to hit 5
    Then the total is 15

  Scenario: A merit adds to initiative
    Given the GM defines Quick as a merit, with cost 2, giving initiative +2
    And the GM adjusts Jinx: Quick 1
    And a fight starts with Jinx
    When a new round starts, with dice: initiative 5
    Then the GM is told "REF 8 + Quick 2 + d10 5 = 15"

  Scenario: Each member of a group adds its own modifiers to the group's die
    Given Guard is an NPC with REF 5, in 2 copies
    And Guard 2 suffers from Drunk, giving all -2
    And a fight starts with Guard, as a group
    When a new round starts, with dice: initiative 5
    Then the GM is told "Guard 2 rolls initiative: REF 5 - Drunk 2 + d10 5 = 8"

  Scenario: Only a merit or a flaw is defined with modifiers
    When the GM defines Sailing, on REF, giving Swimming +1
    Then it is refused, naming "merit"

  Scenario: A save takes the modifiers on BODY and on all rolls
    Given Jinx suffers from Fever, giving BODY -1 and all -2
    When Jinx makes a stun save, with dice: stun save 4
    Then Jinx is stunned

  Scenario: Run, Carry and the Body table follow the modified stats
    Given Jinx gets the item Grafted muscle, giving BODY +4 and MA +2
    Then Jinx's Run is 21
    And Jinx's Carry is 100
    And Jinx's modifier to damage done is 2
    When Jinx is hit for 6 in the torso
    Then Jinx takes 2 damage

  Scenario: Gear that is dropped or taken off gives nothing
    Given Jinx gets the item Soft boots, giving Stealth +2
    And Jinx wears Plate with SP 20 on the torso, giving REF -1
    And Jinx drops the item Soft boots
    And Jinx takes off the Plate
    When Jinx rolls Stealth, with dice: roll 5
    Then the total is 16

  Scenario: A pile of items gives its modifier once
    Given Jinx gets 3 of the item Charm, giving Stealth +1
    When Jinx rolls Stealth, with dice: roll 5
    Then the total is 17

  Scenario: A modifier never changes a price
    Given Jinx gets the item Soft boots, giving Stealth +2
    When the GM types `spend Jinx Stealth`
    Then Jinx has Stealth 4 and IP 70

  Scenario: The odds count them
    Given Jinx suffers from Dazzled, giving REF -3
    When the GM types `odds roll Jinx Handgun --vs 15`
    Then the GM is told "Dazzled 3"
    And the GM is told "50.0%"

  Scenario: The reasons for a stat give its modified value, and the entry behind each modifier
    Given Jinx suffers from Dazzled, giving REF -3
    And Jinx is hit for 5 in the torso, as direct damage, with dice: stun save 1
    When the GM types `why Jinx REF`
    Then the GM is told "Jinx's REF is 8."
    And the GM is told "wounds -2 (entry 6), Dazzled -3 (entry 5). It now counts as 3."

  Scenario: Cyberware costs its Humanity in the same entry
    When Jinx gets the item Nerve wiring, giving REF +1, costing 2d6 Humanity, with dice: Humanity loss 6 5
    Then Jinx has Humanity 49
    When the GM types `undo`
    Then Jinx has Humanity 60

  Scenario: A copy of a character pays for the cyberware that comes with it
    Given Jinx gets the item Nerve wiring, giving REF +1, costing 7 Humanity
    When Twin is a copy of Jinx
    Then Twin has Humanity 53

  Scenario: A character file does not charge for cyberware again
    Given Jinx gets the item Nerve wiring, giving REF +1, costing 7 Humanity
    And Jinx suffers from Dazzled, giving REF -3, lasting 10m
    When Twin is made from Jinx's character file
    And the clock moves on by 10m
    And Twin rolls REF, with dice: roll 5
    Then the total is 14
    And Twin has Humanity 53

  Scenario: A condition runs out with game time, and its end is told
    Given Jinx suffers from Dazzled, giving REF -3, lasting 10m
    When the clock moves on by 9m
    Then Jinx's sheet shows "1 minute left"
    When the clock moves on by 1m
    Then the GM is told "Jinx's Dazzled runs out."

  Scenario: A condition of two rounds lasts for this round and the next
    Given a fight starts with Jinx
    And a new round starts
    And Jinx suffers from Dazzled, giving REF -3, lasting 2r
    When a new round starts, with dice: initiative 5
    Then the GM is told "Dazzled 3"
    When a new round starts, with dice: initiative 5
    Then the GM is told "Jinx's Dazzled runs out."
    And the GM is told "REF 8 + d10 5 = 13"

  Scenario: One that is counted in rounds ends with the fight, and a longer one stays
    Given a fight starts with Jinx
    And Jinx suffers from Dazzled, lasting 5r
    And Jinx suffers from Poisoned, lasting 1h
    When the fight ends
    Then the GM is told "Dazzled runs out"
    And the GM is not told "Poisoned"

  Scenario: Giving a condition again replaces it, and its time
    Given Jinx suffers from Dazzled, giving REF -3, lasting 1m
    And Jinx suffers from Dazzled, giving REF -1
    And the clock moves on by 1h
    When Jinx rolls REF, with dice: roll 5
    Then the total is 12
    When Jinx is rid of Dazzled
    And Jinx rolls REF, with dice: roll 5
    Then the total is 13

  Scenario: A time needs its unit
    When Jinx suffers from Dazzled, lasting 3
    Then it is refused, naming "3r" and "3m"

  Scenario: Taking back the time that passed brings the condition back
    Given Jinx suffers from Dazzled, giving REF -3, lasting 10m
    And the clock moves on by 1h
    When the GM types `undo`
    Then Jinx's sheet shows "10 minutes left"

  Scenario: A fumble's lasting penalty is offered as a condition
    When Jinx rolls Seduction against 15, with dice: roll 1, fumble 5
    Then the GM is told "campaign condition Jinx 'Cold reception' Seduction=-6 --for 3d"

  Scenario: Players see the effect of a secret item or condition, and nothing else of it
    Given Jinx gets the item Cursed ring, giving REF -2 and initiative -1, in secret
    And Jinx suffers from Poisoned, giving all -1, lasting 1r, in secret
    And a fight starts with Jinx
    And a new round starts, with dice: initiative 5
    And a new round starts, with dice: initiative 5
    Then the players' replay says "Jinx rolls initiative: REF 8 - GM 2 - GM 1 - GM 1 + d10 5 = 9"
    And the players' replay does not say "Cursed"
    And the players' replay does not say "Poisoned"
    And the players' replay does not say "runs out"

  Scenario: A secret modifier on an untrained skill leaves the skill's name in the roll
    Given Jinx gets the item Cursed ring, giving REF -2 and Athletics -1, in secret
    And Jinx rolls Athletics, with dice: roll 5
    Then the players' replay says "REF 8 - GM 2 + Athletics 0 - GM 1"
