"""Recaps, stepping, long results and sheets in TOML."""

import pytest
from markdown_it import MarkdownIt

from ledger import why
from ledger.cli import streams
from projections.audit import other_rules
from tests.terminal import Terminal

MARKUP = "<b>x</b> [a](b) ![c](d) *e* _f_ `g` ~~h~~ &amp; \\* <http://example.test>"


@pytest.fixture
def played(table):
    table.run("init Test", "new Bork --as-is REF=8 Melee=4", "session start")
    table.run("award Bork 11", "award Bork 12", "award Bork 13")
    return table


def test_users_text_in_a_recap_stays_text(played):
    played.run(
        ["rename", "Bork", "*Bork* <i>"],
        ["note", f"{MARKUP}\n# Heading\n- **9** Bork rolls", "--why", MARKUP],
        ["void", "8", "--why", MARKUP],
    )
    page = MarkdownIt().enable("strikethrough").render(played.run("replay --markdown"))
    shown = MARKUP.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    assert page.count(shown) == 3
    assert "*Bork* &lt;i&gt; gains 11 IP" in page
    assert (page.count("<h1>"), page.count("<li>"), page.count("<s>")) == (1, 7, 1)


def test_a_recap_is_written_again_but_never_over_the_users_own_file(played):
    played.run("replay --output recap.md", "award Bork 14", "replay --output recap.md")
    recap = played.folder / "recap.md"
    assert "Bork gains 14 IP" in recap.read_text()
    recap.write_text("mine")
    assert "--force" in played.refusal("replay --output recap.md")
    assert recap.read_text() == "mine"


def test_a_refused_replay_writes_no_file(played):
    assert "no session 7" in played.refusal("replay 7 --output recap.md")
    assert not (played.folder / "recap.md").exists()


def test_a_key_steps_on_or_back_and_q_stops(played):
    with Terminal(played, ["replay", "--step"]) as terminal:
        terminal.see("Session 1 begins")
        for key, text in ((" ", "IP 0 → 11"), ("\r", "IP 11 → 23"), ("b", "IP 0 → 11")):
            terminal.child.waitnoecho()
            terminal.press(key)
            terminal.see(text)
        terminal.child.waitnoecho()
        terminal.press("q")
        assert terminal.finish() == 0
        assert "gains 13" not in terminal.child.before


def test_stepping_without_a_terminal_is_refused(played):
    assert "--state" in played.refusal("replay --step")


@pytest.mark.parametrize("line", ["statement Bork", "replay --all"])
def test_a_long_result_is_the_same_document_as_a_short_one(played, monkeypatch, line):
    played.run("award Bork 14", "undo")
    short = played.json(line)
    monkeypatch.setattr(streams, "PAGE", 2)
    assert played.json(line) == short
    assert "13" in played.run(line)


def test_why_keeps_the_latest_causes_and_counts_the_rest(played):
    with played.open() as campaign:
        found = why(campaign, "Bork", "IP", limit=2)
    assert ([cause.after for cause in found.entries], found.earlier) == ([23, 36], 1)


def test_reconcile_reads_a_sheet_in_toml_with_typed_values_on_top(played):
    played.run("counter Bork money 30", "adjust Bork Stealth=1 --why gift")
    (played.folder / "bork.toml").write_text(
        'name = "Bork"\nip = 36\n[stats]\nREF = 9\n[skills]\nMelee = 5\n[counters]\nmoney = 30\n'
    )
    found = played.json("reconcile Bork --from bork.toml ref=8", code=1)
    assert found["differences"] == [{"trait": "Melee", "ledger": 4, "claimed": 5, "ip": 40}]
    assert (found["compared"], found["unlisted"]) == (4, ["Stealth"])


def test_what_if_backs_out_of_a_half_done_entry_across_checkpoints(table, monkeypatch):
    monkeypatch.setattr(other_rules, "CHECKPOINT_EVERY", 2)
    table.run(
        "init Test",
        "new Bork --as-is BODY=10",
        "award Bork 10",
        "wound Bork 2 --location torso",
        "award Bork 5",
        "roll Bork REF --luck 1 --vs 10 --dice 5",
        "adjust Bork REF=9 damage=+99990 --why doom",
    )
    found = table.json("audit --what-if minimum_damage=20")
    assert [(each["entry"], each["kind"]) for each in found["changes"]] == [
        (4, "needs a die"),
        (6, "different"),
        (7, "refused"),
    ]
    changed = {each["trait"]: each["after"] for each in found["sheets"]["Bork"]}
    assert changed == {"REF": 5, "Damage": 20, "Dead": False}


def test_a_replay_knows_each_entrys_session_wherever_it_starts(played):
    played.run("session end", "note rest", "session start", "session end", "session start")
    played.run("note play", "void 9 --why 'never played' --cascade")
    sessions = [None, None, 1, 1, 1, 1, 1, 1, 1, 1, 3, 3]
    for first in range(1, len(sessions) + 1):
        told = played.json(f"replay --from {first}")["entries"]
        assert [beat["session"] for beat in told] == sessions[first - 1 :]


def test_players_are_not_told_of_a_secret_correction(played):
    played.run("void 4 --why slip", "restore 4 --secret --why 'the twist'")
    recap = played.run("replay --markdown")
    assert "GM entry for Bork: IP 0 → 11" in recap
    assert "twist" not in recap
    assert "entry 8" not in recap


def test_reconcile_ignores_a_lists_order_and_case_but_no_sign(played):
    played.run("adjust Bork Melee=10+ 'Adjectives=Bold, Loud' --why fame")
    assert played.json("reconcile Bork Melee=10+ adjectives=loud,bold insanities=none")["ok"]
    assert played.json("reconcile Bork Melee=10", code=1)["unaccounted_ip"] == -100


def test_why_leaves_out_the_gear_that_a_character_was_made_with(played):
    played.run("new Mina --as-is Stealth=3 --counter money=50 --gear 'item Rope'")
    (cause,) = played.json("why Mina Stealth")["entries"]
    assert cause["told"] == ["Mina starts with it (opening balance)."]
