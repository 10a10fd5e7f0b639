"""A recap's length, and its messages in a chat. features/ledger/recap.feature has what it tells."""

from html import unescape

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from projections.reports.recap.chat import chat_messages
from projections.reports.recap.wording import names_briefly

MARKDOWN = MarkdownIt("commonmark").enable("strikethrough")
AWKWARD = ["@everyone", "<@1>", "*", "_", "`", "\\", "# ", "- ", "1. ", "> ", "||", "😀", " ", "a"]


def test_a_busy_session_keeps_to_its_length_and_to_the_rolls_that_mattered(table):
    table.run("init Test", "new Bork --as-is", "session start")
    lines = [f"roll Bork Melee --vs 10 --dice 6 --why 'swings at rat {n}'" for n in range(60)]
    lines.append("roll Bork Stealth --vs 10 --dice 1,6 --why 'wakes the dragon'")
    (table.folder / "evening.txt").write_text("\n".join(lines))
    table.run("run evening.txt")
    (message,) = table.json("recap")["messages"]
    assert 150 <= len(message.replace("- ", "").split()) <= 210
    assert "Bork fumbles at Stealth: wakes the dragon." in message


def test_a_long_note_is_kept_whole_over_several_messages(table):
    note = " ".join(f"word{n}" for n in range(1000))
    table.run("init Test", "session start", ["note", note])
    messages = table.json("recap")["messages"]
    assert max(map(len, messages)) <= 2000
    assert " ".join(messages).split()[3:] == note.split()
    assert f"Message 2 of {len(messages)}" in table.run("recap")


@given(st.lists(st.sampled_from(AWKWARD), min_size=1, max_size=6), st.sampled_from([1, 1500]))
def test_any_text_stays_text_in_messages_that_fit(parts, repeats):
    text = "".join(parts) * repeats + "x"
    messages = chat_messages("Session 1", [text], {})
    assert all(0 < len(each.encode("utf-16-le")) // 2 <= 2000 for each in messages)
    assert not any("@everyone" in each or "@1" in each for each in messages)
    html = "".join(map(MARKDOWN.render, messages))
    for ours in ("<strong>Session 1</strong>", "<ul>", "</ul>", "<li>", "</li>"):
        html = html.replace(ours, "", 1)
    shown = html.replace("<p>", "").replace("</p>", "").replace("\u200b", "")
    assert "<" not in shown
    assert "".join(unescape(shown).split()) == "".join(text.split())


@pytest.mark.parametrize(
    ("names", "told"),
    [
        (["Thug 1", "Thug 2"], "Thug 1 and Thug 2"),
        (["Boss", "Thug 9", "Thug 10", "Thug 11"], "Boss and Thug 9–11"),
        (["Thug 1", "Thug 2", "Thug 4"], "Thug 1, Thug 2 and Thug 4"),
    ],
)
def test_a_run_of_numbered_names_is_shortened(names, told):
    assert names_briefly(names) == told


def test_tekeonia_keeps_hit_points_from_the_players(table):
    table.run("demo --system tekeonia --db campaign.db")
    recap = table.json("recap 2")
    assert "Warden 2 leaves Pim in a coma." in " ".join(recap["story"])
    assert recap["summary"]["Wounds"] == "Pim is hurt and loses 2 CHA."
    assert "Pim reaches level 2 and learns Empathy 1" in recap["summary"]["Advances"]


def test_there_is_no_recap_before_the_first_session(table):
    table.run("init Test")
    assert "No session has been played" in table.refusal("recap")


def test_a_players_note_is_told_as_hers_even_once_her_seat_is_gone(table):
    table.run("init Test", "new Bork --as-is", "invite Ann --plays Bork", "session start")
    table.run("note 'Bork excels at Stealth.' --by Ann", "note 'Rain falls.'", "revoke Ann")
    assert table.json("recap")["story"] == ['Ann notes: "Bork excels at Stealth."', "Rain falls."]
