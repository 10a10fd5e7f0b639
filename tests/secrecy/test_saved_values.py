"""The secrets and the trait histories that are saved in a store are used only while they hold."""

import sqlite3
from contextlib import closing
from threading import Timer

import pytest

import ledger
from ledger.systems.talorian.system import TalorianSystem
from projections import trait_history
from projections.reports.explain import why
from projections.secrecy import cache
from projections.view import View
from projections.viewer import GM, PUBLIC

SAVED = "originator_id LIKE '/%'"


@pytest.fixture(autouse=True)
def store(table, monkeypatch):
    monkeypatch.setattr(cache, "SAVE_AFTER", 1)
    monkeypatch.setattr(trait_history, "SAVE_AFTER", 1)
    with ledger.create_campaign("Test", "campaign.db") as campaign:
        campaign.do("new Vex --as-is")
        campaign.do("counter Vex money +5")
    do("counter Vex taint +3 --secret", "counter Vex money +2")
    assert seen() == (["money"], [5, 7])
    seen(GM)


def do(*lines):
    with ledger.open_campaign() as campaign:
        for line in lines:
            campaign.do(line)


def seen(viewer=PUBLIC):
    """Vex's counters and the values that her money has had, as a new process finds them."""
    with ledger.open_campaign() as campaign:
        history = campaign.history()
        counters = View(history, viewer).state.find("Vex").counters
        return list(counters), [each.after for each in why(history, viewer, "Vex", "money").entries]


def sql(statement, *params):
    with closing(sqlite3.connect("campaign.db")) as connection, connection:
        return connection.execute(statement, params).fetchall()


def test_the_next_reader_goes_through_only_the_later_entries(monkeypatch):
    do("counter Vex money +1")
    starts, timeline = [], trait_history.timeline

    def watched(view, after, **options):
        starts.append(after)
        return timeline(view, after, **options)

    monkeypatch.setattr(trait_history, "timeline", watched)
    assert seen() == (["money"], [5, 7, 8])
    assert starts == [5]


@pytest.mark.parametrize(
    "damage",
    [
        "state = CAST(replace(replace(state, 'taint', 'paint'), ',7,', ',9,') AS BLOB)",
        "state = substr(state, 1, 20)",
        "state = 'text'",
        "state = 7",
        "state = NULL",
        "topic = ''",
        "originator_version = 3",
        "originator_version = 99",
        "originator_version = 'five'",
        "originator_version = 2.5",
    ],
)
def test_a_damaged_row_is_worked_out_again(damage):
    sql(f"UPDATE snapshots SET {damage} WHERE {SAVED}")
    assert seen() == (["money"], [5, 7])


def test_the_gms_row_is_not_taken_for_the_players():
    sql(f"DELETE FROM snapshots WHERE {SAVED} AND originator_id LIKE '%/players/%'")
    sql("UPDATE snapshots SET originator_id = replace(originator_id, '/gm/', '/players/')")
    with ledger.open_campaign() as campaign:
        view = View(campaign.history(), PUBLIC)
        assert "taint" not in trait_history.trait_history(view, "@2", (5,), None).changes


def test_rows_from_before_a_backup_was_put_back_are_not_used():
    rows = sql(f"SELECT * FROM snapshots WHERE {SAVED}")
    sql("DELETE FROM journal WHERE originator_version > 3")
    do("counter Vex curse +1 --secret", "counter Vex money +4")
    assert sql(f"SELECT * FROM snapshots WHERE {SAVED}") == rows
    assert seen() == (["money"], [5, 9])


def test_corrections_and_reveals_reach_what_was_saved():
    do("reveal 4", "amend 3 --why slip -- counter Vex money +1")
    assert seen() == (["money", "taint"], [1, 3])
    do("void 6 --why slip", "insert 2 --why forgot -- counter Vex money +10")
    assert seen() == (["money"], [10, 11, 13])


def test_a_game_that_now_works_out_a_trait_differently_is_asked_again(monkeypatch):
    game, traits = TalorianSystem, TalorianSystem.traits
    monkeypatch.setattr(game, "traits", lambda *given: traits(*given) | {"Rank": 2})
    with ledger.open_campaign() as campaign:
        assert [each.after for each in ledger.why(campaign, "Vex", "Rank").entries] == [2]


@pytest.mark.parametrize("holding", ["BEGIN IMMEDIATE", "BEGIN; SELECT * FROM journal"])
def test_a_reader_does_not_wait_to_save(holding):
    do("counter Vex money +1")
    with closing(sqlite3.connect("campaign.db", check_same_thread=False)) as other:
        other.executescript(holding)
        # A reader that waited would go on to save, once this lets go of the store.
        (release := Timer(10, other.rollback)).start()
        assert seen() == (["money"], [5, 7, 8])
        release.cancel()
    assert sql(f"SELECT max(originator_version) FROM snapshots WHERE {SAVED}") == [(5,)]


def test_they_go_with_the_snapshots_that_they_were_worked_out_from():
    assert len(sql(f"SELECT * FROM snapshots WHERE {SAVED}")) == 3
    with ledger.open_campaign() as campaign:
        campaign.rebuild()
    assert sql(f"SELECT * FROM snapshots WHERE {SAVED}") == []
