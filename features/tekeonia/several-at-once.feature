Feature: Several at once
  A roll or an opposed roll can be for several characters, and is still one entry.

  Background:
    Given a Tekeonia campaign
    And Ayla has Hide 3
    And Rook has Hide 1
    And Warden is an NPC with INT 4, in 2 copies

  Scenario: Everybody rolls against one DC
    When the whole party rolls Hide against 15, with dice: Ayla's roll 12, Rook's roll 12
    Then the verdicts are yes and no
    And the margins are 0 and -2

  Scenario: A sneak rolls once against every sentry, and a tie goes to the sentry
    When Ayla pits Hide against the INT of Warden, with dice: roll 11, defence roll 8, defence roll 10
    Then the winners are Ayla and Warden 2
    And the margins are 2 and 0
