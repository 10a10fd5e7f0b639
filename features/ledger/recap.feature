Feature: A recap for the players
  It tells a session in about 200 words, from what the players may see.

  Background:
    Given a Talorian campaign
    And the GM has typed:
      """
      new Bork --as-is REF=8 Handgun=5 Melee=4
      new Mina --as-is
      new Thug --as-is --npc --count 3
      weapon Bork "Colt * P * 0 * J * C * 2d6+1/.45 * 7 * 3 * ST" --range 50
      session start "The docks"
      """

  Scenario: Notes, rolls and a fight in order, and then what it came to
    Given the GM has typed:
      """
      note "A trawler drifts in."
      roll --all Awareness --vs 12 --dice 5,8 --why "the empty deck"
      fight start Thug --all --group --why "an ambush"
      next --dice 9,3,2
      attack Bork T1 --distance 10 --dice 5,6,6,1
      attack T2 Mina --move kick --dice 9,2,5,3,9
      fight round --dice 9,2
      attack Bork T2 --distance 10 --dice 5,3,3,3,10
      fight end --why "the last one runs"
      counter --all money +50
      award Bork 40 Melee=5
      session end
      spend Bork Melee
      """
    Then the recap of session 1 reads:
      """
      **Session 1: The docks**
      - A trawler drifts in.
      - Mina succeeds at Awareness/Notice, while Bork fails: the empty deck.
      - A fight of 2 rounds with Thug 1–3: an ambush. Thug 2 leaves Mina stunned. Bork leaves Thug 1 dead and Thug 2 stunned. It ends: the last one runs.

      **Wounds:** Mina takes 3 damage.
      **Awards:** Bork 45 IP (5 in Melee).
      **Advances:** Bork raises Melee to 5.
      **Changes:** Bork and Mina: money +50 each.
      """

  Scenario: Nothing secret is in it, and nothing that was taken back
    Given the GM has typed:
      """
      note "The harbour master is lying." --secret
      new Sniper --as-is --npc --secret
      wound Sniper 40 --direct --location torso
      roll Bork Melee --vs 15 --dice 9 --why "a mistake"
      undo
      roll Mina Awareness --vs 12 --dice 9 --secret
      roll T1 Stealth --vs 12 --dice 9 --why "creeps closer"
      award T1 10
      note "All is quiet."
      """
    Then the recap of session 1 reads:
      """
      **Session 1: The docks**
      - All is quiet.
      """

  Scenario: Attacks without a started fight are one fight, and a death is told
    Given the GM has typed:
      """
      attack Bork T1 --distance 10 --dice 1,2
      attack Bork T2 --distance 10 --dice 5,6,6,1
      note "They run."
      wound Mina 40 --direct --location torso --why "the crane falls"
      """
    Then the recap of session 1 reads:
      """
      **Session 1: The docks**
      - A fight with Thug 1 and Thug 2. Bork leaves Thug 2 dead.
      - They run.
      - Mina is dead: the crane falls.

      **Wounds:** Mina takes 40 damage and dies.
      """

  Scenario: A session that was never played
    Then `recap 2` is refused, naming "no session 2" and "The latest is 1"
