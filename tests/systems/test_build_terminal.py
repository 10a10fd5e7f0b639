"""`build`, typed into a real terminal."""

import pytest

from tests.systems.test_building import LIBRARY
from tests.terminal import CTRL_C, CTRL_D, Terminal

STATS = "INT=6 REF=8 WILL=5 TECH=5 LUCK=5 ATTR=5 MA=5 EMP=5 BODY=5"


@pytest.fixture
def talorian(table):
    table.run("init Test", *LIBRARY)
    return table


def last_told(table):
    return table.json("log")["entries"][-1]["told"]


def test_a_character_is_built_with_gear_and_recorded_as_a_script_would(talorian):
    with Terminal(talorian, ["build", "Mina"]) as terminal:
        terminal.answer("Tier:", "av")
        terminal.see("Left: 50 stat points")
        terminal.answer("Language", "Polish")
        terminal.answer("INT (Intelligence):", "x")
        terminal.see("whole number")
        terminal.answer("INT (Intelligence):", "7")
        terminal.see("INT 7: costs 7 stat points.")
        terminal.see("Left: 43 stat points")
        terminal.answer("REF (Reflexes):", "back")
        terminal.answer("INT (Intelligence) [7]:", "6 8 5 5 5 5 5 5 5")
        terminal.see("Left: 0 stat points, 59 skill points, 15 freebies.")
        terminal.see("Skills>")
        terminal.press("Combat S\t")
        terminal.answer("ense", " 2")
        terminal.see("Combat Sense 2: costs 6 skill points.")
        terminal.answer("Skills>", "handg 9")
        terminal.see("Handgun 9 is above this tier's cap of 7.")
        terminal.answer("Skills>", "Hnadgun 1, Handgun 4, Lore")
        terminal.see("Did you mean Handgun?")
        terminal.answer("in what subject?", "Vampire")
        terminal.answer("Lore (Vampire):", "1")
        terminal.answer("Skills>", "")
        terminal.answer("Freebies>", "rep 1")
        terminal.see("costs 2 freebies")
        terminal.answer("Freebies>", "will 4")
        terminal.see("Willpower 4: costs 1 freebie.")
        terminal.answer("Freebies>", "")
        terminal.answer("Starting money", "5")
        terminal.answer("Gear>", "money=100")
        terminal.answer("Gear>", "Colt 2")
        terminal.see("Colt costs 60")
        terminal.answer("Gear>", "colt, rope 2")
        terminal.see("35 money")
        terminal.answer("Gear>", "")
        terminal.answer("Record Mina?", "y")
        terminal.see("Entry 4")
        assert terminal.finish() == 0
    assert list(talorian.folder.glob("*.toml")) == []
    told = last_told(talorian)
    rope = "--gear 'item Sailors-rope --buy'"
    talorian.run(
        "undo",
        f"new Mina {STATS} 'Combat Sense=2' Handgun=4 'Lore (Vampire)=1' Reputation=1 Willpower=4 "
        f"--tier average --language Polish --counter money=100 "
        f"--gear 'weapon Colt --buy' {rope} {rope}",
    )
    assert told == last_told(talorian)


@pytest.mark.parametrize("leave", ["stop\r", CTRL_C, CTRL_D], ids=["stop", "ctrl-c", "ctrl-d"])
def test_it_stops_and_goes_on_where_it_was(talorian, leave):
    before = talorian.receipt()
    with Terminal(talorian, ["build", "Mina"]) as terminal:
        terminal.answer("Tier:", "average")
        terminal.answer("Language", "")
        terminal.answer("INT", "6 8")
        terminal.see("WILL (Will):")
        terminal.press(leave)
        terminal.see("campaign build --from mina.toml")
        terminal.finish()
    assert talorian.receipt() == before
    with Terminal(talorian, ["build", "Mina"]) as terminal:
        terminal.answer("WILL (Will):", "5 5 5 5 5 5 5")
        terminal.answer("Skills>", "done")
        terminal.answer("Record Mina?", "y")
        assert terminal.finish() == 0
    assert talorian.json("sheet Mina")["stats"]["REF"] == 8


def test_a_handwritten_file_is_put_right_and_never_overwritten(talorian):
    text = '# My notes\nname = "Teo"\ntier = "average"\nHnadgun = 3\n' + STATS.replace(" ", "\n")
    (talorian.folder / "teo.toml").write_text(text)
    with Terminal(talorian, ["build", "--from", "teo.toml"]) as terminal:
        terminal.answer("Anything else>", "done")
        terminal.see("Did you mean Handgun?")
        terminal.answer("Put it right", "Hnadgun=0, Handgun=3")
        terminal.answer("Record Teo?", "n")
        terminal.see("campaign build --from teo-2.toml")
        terminal.finish()
    assert (talorian.folder / "teo.toml").read_text() == text
    talorian.run("new --from teo-2.toml")
    assert talorian.json("sheet Teo")["skills"]["Handgun"]["level"] == 3


def test_the_other_games_have_steps_of_their_own(table):
    table.run("--db a.db init A --system tekeonia", "--db b.db init B --system talents")
    with Terminal(table, ["--db", "a.db", "build", "Ayla"]) as terminal:
        terminal.answer("Telepathy:", "slight")
        terminal.answer("INT", "5 3 5 4 3 4")
        terminal.see("Left: 1 stat point.")
        terminal.answer("Height", "done")
        terminal.answer("Record Ayla?", "y")
        terminal.see("slightly telepathic")
        assert terminal.finish() == 0
    with Terminal(table, ["--db", "b.db", "build", "Mira"]) as terminal:
        terminal.answer("Weight", "90kg")
        terminal.answer("Fitness", "ath")
        terminal.answer("Speed", "Combative=6, Archery=5")
        terminal.answer("Speed", "done")
        terminal.answer("Record Mira?", "")
        terminal.answer("Record Mira?", "name=Mira Vale")
        terminal.answer("Record Mira Vale?", "y")
        assert terminal.finish() == 0
    assert table.json("--db b.db sheet Mira")["traits"]["Fitness"] == 4
    assert table.json("--db b.db sheet Mira")["skills"]["Archery"]["level"] == 5
