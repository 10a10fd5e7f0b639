"""The audit can fail: each fault is planted in a journal whose chain is valid."""

import pytest

from ledger.application import trial
from ledger.systems import load_system
from projections.audit import audit, examiner
from projections.view import View
from projections.viewer import PUBLIC
from tests.history.forgery import rewritten

NEW, AWARD, SPEND, ROLL, WOUND, STUDY, FIAT = 2, 4, 5, 6, 7, 8, 9


@pytest.fixture
def played(table):
    table.run(
        "init Test",
        "new Bork --as-is REF=6 BODY=6 Melee=4",
        "new Mina --as-is",
        "award Bork 50",
        "spend Bork Melee",
        "roll Bork Melee --vs 15 --dice 3",
        "wound Bork 5 --location torso --dice 2",
        "study Bork Handgun --days 2 --rate 3",
        "adjust Bork REF=7 --why training",
    )
    return table


def findings(table, who=""):
    found = table.json(f"audit {who}", code=1)["findings"]
    return [(each["entry"], each["kind"]) for each in found], found[0]


def notes(table, kind):
    return [each for each in table.json("audit")["notes"] if each["kind"] == kind]


def test_an_honest_journal_passes(played):
    with rewritten(played):
        pass
    assert played.json("audit")["findings"] == []


def test_a_wrong_price_is_found_with_the_right_one(played):
    with rewritten(played) as entries:
        entries[SPEND]["events"][0] |= {"prices": [4], "untagged": 4}
    assert played.json("verify")["ok"]
    found, first = findings(played)
    assert found == [(SPEND, "wrong price")]
    assert first["text"] == "4 IP was paid, and the right price is 40 IP."


def test_an_overdraft_is_found(played):
    with rewritten(played) as entries:
        entries[AWARD]["command"]["points"] = entries[AWARD]["events"][0]["points"] = 15
    found, first = findings(played)
    assert found == [(SPEND, "cannot stand")]
    assert "costs 40 IP, and Bork has 15" in first["text"]


def test_a_skipped_level_is_found(played):
    with rewritten(played) as entries:
        entries[SPEND]["events"][0] |= {"start": [6, False], "end": [7, False]}
    found, first = findings(played)
    assert found == [(SPEND, "wrong outcome"), (SPEND, "cannot stand")]
    assert "from 4 to 5" in first["expected"]


def test_an_outcome_that_the_dice_do_not_give_is_found(played):
    with rewritten(played) as entries:
        entries[ROLL]["events"][0] |= {"total": 15, "success": True}
    found, first = findings(played)
    assert found == [(ROLL, "wrong outcome")]
    assert "= 14 against 15: failure" in first["expected"]


def test_a_difference_that_the_sentence_hides_is_spelled_out(played):
    with rewritten(played) as entries:
        del entries[ROLL]["events"][0]["skill"]
    _, first = findings(played)
    assert (first["recorded"], first["expected"]) == ('{"skill":false}', '{"skill":true}')


def test_an_award_larger_than_its_command_is_found(played):
    with rewritten(played) as entries:
        entries[AWARD]["events"][0]["points"] = 500
    found, first = findings(played)
    assert (found, first["expected"]) == ([(AWARD, "wrong outcome")], "Bork gains 50 IP.")


def test_an_event_that_was_slipped_in_is_found(played):
    with rewritten(played) as entries:
        entries[ROLL]["events"] += entries[AWARD]["events"]
    found, first = findings(played)
    assert (found, first["recorded"]) == ([(ROLL, "wrong outcome")], "Bork gains 50 IP.")


def test_a_wound_that_was_taken_out_is_found_in_that_characters_audit(played):
    with rewritten(played) as entries:
        del entries[WOUND]["events"]
    found, first = findings(played, "Bork")
    assert found == [(WOUND, "wrong outcome")]
    assert "takes 3 damage" in first["expected"]


@pytest.mark.parametrize(
    ("number", "forge", "kind", "words"),
    [
        (ROLL, lambda e: e["dice"][0].update(face=11), "impossible die", "1 to 10, not 11"),
        (ROLL, lambda e: e.pop("dice"), "not allowed", "never rolled"),
        (ROLL, lambda e: e["dice"].append(e["dice"][0]), "not allowed", "do not ask for"),
        (ROLL, lambda e: e.pop("command"), "not allowed", "No command"),
        (STUDY, lambda e: e["command"].update(rate=50), "not allowed", "1 to 3, not 50"),
        (FIAT, lambda e: e.pop("why"), "not allowed", "needs a reason"),
    ],
    ids=["face", "missing die", "spare die", "no command", "past a limit", "no reason"],
)
def test_what_could_not_have_been_recorded_is_found(played, number, forge, kind, words):
    with rewritten(played) as entries:
        forge(entries[number])
    found, first = findings(played)
    assert found == [(number, kind)]
    assert words in first["text"]


def test_ip_for_a_character_who_never_existed_is_found(played):
    with rewritten(played) as entries:
        entries[STUDY]["events"][0]["who"] = "@77"
    assert findings(played)[0] == [(STUDY, "wrong outcome"), (STUDY, "cannot stand")]


def test_every_finding_is_reported_and_a_character_gets_only_its_own(played):
    played.run("award Mina 10")
    with rewritten(played) as entries:
        entries[ROLL]["events"][0]["success"] = True
        entries[WOUND]["events"][0]["damage"] = 1
        entries[10]["events"][0]["points"] = 11
    assert [number for number, _ in findings(played)[0]] == [ROLL, WOUND, 10]
    assert findings(played, "Mina")[0] == [(10, "wrong outcome")]


def test_a_forged_amendment_is_judged_at_its_place(played):
    played.run(f"amend {ROLL} --why misread -- roll Bork Melee --vs 16")
    with rewritten(played) as entries:
        # REF was 6 then. It is 7 by the time of the amendment.
        entries[10]["events"][0]["terms"][0] = ["REF", 7]
    found, first = findings(played)
    assert (found, first["amended_by"]) == ([(ROLL, "wrong outcome")], 10)
    assert "REF 6" in first["expected"]


@pytest.mark.parametrize("near", [0, trial.NEAR], ids=["far", "near"])
def test_a_correction_that_strands_a_later_entry_is_found_until_that_is_mended(
    played, monkeypatch, near
):
    monkeypatch.setattr(trial, "NEAR", near)
    played.run(f"void {AWARD} --why typo --cascade")
    with rewritten(played) as entries:
        del entries[10]["correction"]["revisions"][1]
    found, first = findings(played)
    assert found == [(10, "bad correction")]
    assert f"strands entry {SPEND}. Melee 4 → 5 costs 40 IP, and Bork has 0" in first["text"]

    played.run(f"void {SPEND} --why 'never paid for'")
    assert [note["entry"] for note in notes(played, "mended")] == [10]


def test_an_amendment_that_overdraws_later_is_found(played):
    played.run(f"amend {AWARD} --why typo -- award Bork 45")
    with rewritten(played) as entries:
        entries[10]["command"]["points"] = entries[10]["events"][0]["points"] = 5
    assert findings(played)[0] == [(10, "bad correction")]


def test_a_correction_that_voids_more_than_it_says_is_found(played):
    played.run(f"void {STUDY} --why typo")
    with rewritten(played) as entries:
        extra = {"place": [WOUND], "version": WOUND, "stands": False}
        entries[10]["correction"]["revisions"].append(extra)
    found, first = findings(played)
    assert found == [(10, "bad correction")]
    assert f"entry {WOUND}" in first["text"]


def test_a_correction_that_leaves_history_unplayable_is_found(played):
    played.run(f"void {NEW} --why typo --cascade")
    with rewritten(played) as entries:
        del entries[10]["correction"]["revisions"][1:]
    found = played.json("audit", code=1)["findings"]
    assert {each["entry"] for each in found} == {10}
    assert any("cannot be played" in each["text"] for each in found)


def test_a_difference_under_older_rules_is_a_note_but_an_overdraft_never(played, monkeypatch):
    monkeypatch.setattr(load_system("talorian"), "revision", 99)
    with rewritten(played) as entries:
        entries[SPEND]["events"][0] |= {"prices": [30], "untagged": 30}
    (note,) = notes(played, "older rules")
    assert note["entry"] == SPEND
    assert "right price is 40" in note["text"]

    with rewritten(played) as entries:
        entries[SPEND]["events"][0] |= {"prices": [60], "untagged": 60}
    assert findings(played)[0] == [(SPEND, "cannot stand")]


def test_a_rules_revision_that_never_was_excuses_nothing(played):
    with rewritten(played) as entries:
        entries[SPEND]["rules"] = 0
        entries[SPEND]["events"][0] |= {"prices": [30], "untagged": 30}
    assert findings(played)[0] == [(SPEND, "wrong price")]


def test_an_entry_under_later_rules_is_refused_and_not_judged_by_ours(played):
    with rewritten(played) as entries:
        entries[SPEND]["rules"] = 99
    for line in ("audit", "sheet Bork", "note onward"):
        result = played.attempt(line)
        assert result.code == 1
        assert f"Entry {SPEND} was decided by revision 99" in result.err
        assert "Upgrade" in result.err


def test_a_flood_of_notes_is_counted_and_drowns_nobody_elses(played, monkeypatch):
    monkeypatch.setattr(examiner, "MOST_NOTES", 2)
    played.run(*["award Mina 1"] * 5)
    assert [note["entry"] for note in notes(played, "unusual award")] == [AWARD, 13, 14]
    assert played.json("audit")["more_notes"] == {"unusual award": 3}
    assert "the latest 3 of 6" in played.run("audit")


def test_players_get_no_finding_or_note_on_an_npc_or_a_secret(table):
    table.run(
        "init Test",
        "new Bork --as-is Melee=4 --ip 10",
        "new Spy --as-is --npc Melee=4 --ip 10",
        "spend Spy Melee --paid 1",
        "spend Bork Melee --paid 2 --secret",
        "spend Bork Melee --paid 3",
        "award Bork 99 --secret",
        "void 7 --why 'the plot moved on'",
    )
    with table.open() as campaign:
        seen = audit(campaign, viewer=View(campaign.history(), PUBLIC))
        whole = audit(campaign)
    assert [each.entry for each in whole.findings] == [4, 5, 6]
    assert [each.entry for each in seen.findings] == [6]
    assert ([each.entry for each in seen.notes], seen.more_notes) == ([2], {})


@pytest.mark.parametrize("system", ["talorian", "tekeonia", "talents"])
def test_each_demo_passes_and_a_rule_that_decides_nothing_changes_nothing(table, system):
    table.run(f"demo --system {system}")
    assert table.json("--db demo.db audit")["findings"] == []
    assert table.json("--db demo.db audit --what-if dice=ask")["changes"] == []


def test_a_campaign_from_before_a_house_rule_existed_passes(played):
    with rewritten(played) as entries:
        del entries[1]["events"][0]["rules"]["jaded_after"]
    assert played.json("audit")["findings"] == []


def test_a_house_rule_slipped_into_the_first_entry_is_found(played):
    with rewritten(played) as entries:
        entries[1]["events"][0]["rules"]["freebies"] = 99
    assert findings(played)[0] == [(1, "wrong outcome")]


@pytest.fixture
def redecided(table):
    """Entry 5 voids the first of two wounds, and decides the second again."""
    table.run(
        "init Test",
        "new Bork --as-is BODY=10",
        "wound Bork 20 --direct --location torso --dice 1,1",
        "wound Bork 18 --direct --location torso",
        "void 3 --why missed --redecide --dice 1,1",
    )
    return table


@pytest.mark.parametrize(
    ("forge", "words"),
    [
        (lambda e: e["redecided"][0]["events"][0].update(damage=1), "gives something else"),
        (lambda e: e["redecided"][0]["dice"][0].update(face=10), "gives something else"),
        (lambda e: e["redecided"][0]["dice"][0].update(face=11), "1 to 10, not 11"),
        (lambda e: e["redecided"][0].update(secret=True), "gives something else"),
        (lambda e: e["correction"].pop("redecide"), "no cause to change entry 4"),
    ],
    ids=["outcome", "die", "impossible die", "secrecy", "not asked for"],
)
def test_a_forged_version_of_an_entry_that_was_decided_again_is_found(redecided, forge, words):
    with rewritten(redecided) as entries:
        forge(entries[5])
    found, first = findings(redecided)
    assert found == [(5, "bad correction")]
    assert words in first["text"]


def test_a_correction_that_brings_back_a_revoked_link_is_found(table):
    table.run("init Test", "invite Ann --gm", "revoke Ann", "note decoy", "void 4 --why oops")
    with rewritten(table) as entries:
        revision = {"place": [3], "version": 3, "stands": False}
        entries[5]["correction"] |= {"target": 3, "revisions": [revision]}
    found, first = findings(table)
    assert found == [(5, "bad correction")]
    assert "Entry 3 cannot be taken back" in first["text"]
