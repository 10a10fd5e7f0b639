"""The tables hold what stands, however they came to."""

from contextlib import suppress
from random import Random
from unittest.mock import Mock

import pytest

from ledger.api import rebuild
from ledger.application import history
from ledger.core.entries.changes import traits_of
from ledger.core.errors import Refusal
from ledger.core.sheet import shown
from ledger.store.location import is_url
from ledger.systems import BUILT_IN
from projections.sql.rows import Rows
from projections.sql.schema import columns_by_table
from projections.sql.tables import query
from tests.sql.conftest import BORKS_IP, play, rows
from tests.table import environment


def test_an_evening_is_laid_out_in_rows(evening):
    play(evening, "wound Mina 5 --dice 2,1", "sanity Mina 4 --dice 2")
    expected = {
        "select campaign, system, position from campaigns": [("Test", "talorian", 11)],
        "select session, title, first_entry, last_entry from sessions": [(1, "The docks", 4, 8)],
        "select entry, session, kind, why from entries where entry in (3, 5, 8, 9) order by 1": [
            (3, None, "new", None),
            (5, 1, "roll", "holds the gangway"),
            (8, 1, "session", None),
            (9, 1, "spend", None),
        ],
        "select character, npc, alive from characters order by 1": [("Bork", 0, 1), ("Mina", 0, 1)],
        "select character, trait, value, number from traits where skill": [
            ("Bork", "Melee", "5", 5)
        ],
        "select entry, character, points, source, tag from ip_movements order by step, part": [
            (6, "Bork", 40, "experience", "Melee"),
            (7, "Bork", 10, "award", None),
            (7, "Mina", 10, "award", None),
            (9, "Bork", -40, "spend", "Melee"),
        ],
        "select trait, total, target, success, sides, face, typed from rolls "
        "join dice using (campaign, entry, character) where entry = 5": [
            ("Melee", 8 + 4 + 6, 15, 1, 10, 6, 1)
        ],
        "select entry, character, damage, location from wounds": [(10, "Mina", 5 - 2, "torso")],
        "select entry, character, points from sanity_losses": [(11, "Mina", 0.4)],
    }
    assert {sql: rows(evening, sql) for sql in expected} == expected


def test_each_kind_of_correction_shows(evening):
    assert rows(evening, BORKS_IP) == [(10,)]
    for line, total in (
        ("undo", 50),
        ("amend 6 --why typo -- award Bork 45 --for Melee", 55),
        ("void 7 --why wrong", 45),
        ("insert 5 --why forgot -- award Bork 7", 52),
        ("restore 7 --why right", 62),
    ):
        evening.run(line)
        assert rows(evening, BORKS_IP) == [(total,)], line
    awards = "select entry, session, amended_by from entries where kind = 'award' order by step"
    assert rows(evening, awards) == [(13, 1, None), (6, 1, 11), (7, 1, None)]


def test_a_new_name_shows_in_old_rows(evening):
    assert rows(evening, BORKS_IP) == [(10,)]
    evening.run("rename Bork Borkus")
    assert rows(evening, BORKS_IP.replace("Bork", "Borkus")) == [(10,)]
    assert rows(evening, "select told from entries where entry = 6") == [
        ("Borkus gains 40 IP in Melee.",)
    ]
    evening.run("undo")
    assert rows(evening, BORKS_IP) == [(10,)]


def test_only_what_is_new_or_corrected_is_read_again(evening, monkeypatch):
    rows(evening, "select 1")
    read, add_step = [], Rows.add_step
    monkeypatch.setattr(
        Rows, "add_step", lambda self, step: (read.append(step.number), add_step(self, step))
    )
    for line, again in (("log", []), ("note rain", [10]), ("void 7 --why wrong", [7, 8, 9, 10])):
        evening.run(line)
        read.clear()
        evening.run("query 'select 1'")
        assert read == again


def test_a_catching_up_that_fails_leaves_neither_rows_nor_position(evening, monkeypatch):
    rows(evening, "select 1")
    evening.run("award Bork 5")
    with monkeypatch.context() as patch:
        patch.setattr(Rows, "add_character", Mock(side_effect=KeyboardInterrupt))
        assert evening.attempt("query 'select 1'").code == 130
    assert rows(evening, BORKS_IP) == [(15,)]


def test_play_goes_on_while_the_tables_are_being_written(evening, monkeypatch):
    add_character, played = Rows.add_character, []

    def meanwhile(self, who):
        played.append(evening.process("award Bork 1", timeout=20).code)
        add_character(self, who)

    with monkeypatch.context() as patch:
        patch.setattr(Rows, "add_character", meanwhile)
        assert rows(evening, BORKS_IP) == [(10,)]
    assert played == [0, 0]
    assert rows(evening, BORKS_IP) == [(12,)]


def test_a_query_spans_the_campaigns_unless_one_is_named(evening):
    other = "O'Neil's 100% :game"
    evening.run(["init", other])
    for line in ("new Bork --as-is", "award Bork 7"):
        evening.run(["--campaign", other, *line.split()])
    assert rows(evening, BORKS_IP) == [(17,)]
    assert rows(evening, BORKS_IP, "--campaign", other) == [(7,)]
    assert rows(evening, BORKS_IP, "--campaign", "test", "--players") == [(10,)]


def _any_line(random, position):
    who, entry = random.choice(["Bork", "Mina", "Guard", "Ash", "Elm"]), random.randint(2, position)
    secret = random.choice(["", "", " --secret"])
    command = random.choice(
        [
            f"new {who} --as-is Melee=2{random.choice(['', ' --npc'])}",
            f"award {who} {random.randint(1, 30)}",
            f"roll {who} Melee --vs 12",
            f"wound {who} 2",
            f"spend {who} Melee",
            f"rename {who} {random.choice(['Bork', 'Guard', 'Ash', 'Elm'])}",
            f"rule set supernatural {random.choice(['on', 'off'])}",
            f"counter {who} Debt +1",
            "session start Night",
            "session end",
        ]
    )
    return random.choice(
        [
            *[command + secret] * 8,
            f"amend {entry} --cascade --why x -- {command}{secret}",
            f"insert {entry} --cascade --why x -- {command}{secret}",
            f"void {entry} --cascade --why x",
            f"restore {entry} --why x",
            *[f"reveal {entry}"] * 3,
            "undo",
        ]
    )


def _everything(campaign):
    """In one query for each viewer, since each query catches up."""
    selects = []
    for name, columns in columns_by_table().items():
        cells = "".join(f" || '|' || coalesce(cast({each} as text), '')" for each in columns)
        selects.append(f"select '{name}'{cells} as line from {name}")
    sql = " union all ".join(selects)
    return [
        sorted(row["line"] for row in query(campaign, sql, players=players))
        for players in (False, True)
    ]


def test_catching_up_gives_what_a_rebuild_gives(evening, store, monkeypatch):
    monkeypatch.setattr(history, "CHECKPOINT_EVERY", 7)
    monkeypatch.setattr("projections.sql.rows.BATCH", 20)
    random = Random(is_url(store))
    with evening.open() as campaign:
        campaign.random = random
        for _ in range(8):
            goal = campaign.journal.head() + random.randint(1, 12)
            while (position := campaign.journal.head()) < goal:
                with suppress(Refusal):
                    campaign.do(_any_line(random, position))
            caught_up = _everything(campaign)
            rebuild(campaign)
            assert caught_up == _everything(campaign)


def test_table_commands_never_import_sqlalchemy(evening, store):
    evening.run("query 'select 1'")
    lines = ["session start", "roll Bork Melee", "award Bork 5", "undo", "sheet Bork", "--help"]
    if not is_url(store):
        lines.append("session end")
    for line in lines:
        result = evening.process(line, env=environment(PYTHONPROFILEIMPORTTIME="1"))
        assert result.code == 0
        assert "ledger.cli" in result.err
        assert "sqlalchemy" not in result.err, line


@pytest.mark.parametrize("system", BUILT_IN)
def test_every_systems_demo_fits_the_tables(table, store, system):
    table.run(["--db", store, "demo", "--system", system, "--json"])
    with table.open() as campaign:
        state = campaign.history().state
        for players in (False, True):
            found = query(campaign, "select character, trait, value from traits", players=players)
            assert {tuple(row.values()) for row in found} == {
                (character.name, trait, shown(value))
                for character in state.characters.values()
                for trait, value in traits_of(state, character.id, player=players).items()
                if trait not in ("Name", "Retired") and not (players and character.npc)
            }


def test_an_entry_is_played_on_the_day_of_its_place_in_history(table, store):
    table.run("init Test")
    play(
        table,
        "new Bork --as-is",  # 2
        "amend 2 --why late --date 2020-03-13 -- new Bork --as-is",  # 3
        "insert 2 --why forgot -- session start Prologue",  # 4
        "insert 4 --why forgot -- award Bork 9",  # 5
        "insert 3 --why forgot -- award Bork 2",  # 6
    )
    amended_on = table.json("log")["entries"][2]["at"][:10]
    days = [(5, "2020-03-13"), (6, amended_on)]
    assert rows(table, "select entry, played_on from entries where entry > 4 order by 1") == days
    assert rows(table, "select played_on from sessions") == [("2020-03-13",)]
    movements = table.json("statement Bork")["movements"]
    assert [(each["entry"], each["date"]) for each in movements] == days
