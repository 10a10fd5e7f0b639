"""A club that is set up as docs/postgresql.md says: two GMs, and a role for the players."""

import subprocess

import pytest

from projections.sql import tables
from projections.sql.schema import columns_by_table
from tests.postgres import execute, url_with
from tests.postgres_server import programs
from tests.sql.conftest import BORKS_IP, EVENING, play, rows, sql_blocks

psycopg = pytest.importorskip("psycopg")

SECRETS = (
    "session start 'The mole' --secret",  # 10
    "new Guard --as-is --npc Handgun=9 --ip 971",
    "new Assassin --as-is --npc --secret",
    "new Changeling --as-is --secret",
    "note 'The mayor is a vampire' --secret",  # 14
    "award Bork 5 --secret --why 'took a bribe'",
    "roll Mina Stealth --vs 972 --dice 7 --secret",
    "roll Guard Handgun --vs 973 --dice 8",
    "award Mina 1 --why 'a slip'",  # 18
    "amend 18 --why 'poisoned' -- award Mina 2 --secret",
    "note 'struck out'",
    "undo",
    "session end",
)
TELLTALES = (
    "mole",
    "971",
    "972",
    "973",
    "Handgun 9",
    "Assassin",
    "Changeling",
    "vampire",
    "bribe",
    "Stealth",
)
TELLTALES += ("slip", "poisoned", "struck")


class Club:
    def __init__(self, server):
        self.alice, self.bruno, self.players = (
            url_with(server.url, login=f"{name}:change-me-{number}", database="club")
            for number, name in enumerate(("alice", "bruno", "players"), 1)
        )

    def all_that_players_see(self):
        return str([execute(self.players, f"select * from {name}") for name in columns_by_table()])


@pytest.fixture
def club(own_server, table, monkeypatch):
    script = "".join(sql_blocks("postgresql.md"))
    psql = [programs() / "psql", "-Xq", "--set", "ON_ERROR_STOP=1", own_server.url]
    subprocess.run(psql, input=script, text=True, check=True)
    club = Club(own_server)
    monkeypatch.setenv("CAMPAIGN_DB", club.alice)
    table.run("init Test")
    play(table, *EVENING)
    monkeypatch.setenv("CAMPAIGN_DB", club.bruno)
    return club


def test_players_can_read_no_secret_and_change_nothing(club, table):
    play(table, *SECRETS)
    seen = club.all_that_players_see()
    whole = str([rows(table, f"select * from {name}") for name in ("entries", "sessions")])
    hash_ = table.receipt().hash
    assert [word for word in TELLTALES if word in seen.replace(hash_, "")] == []
    assert [word for word in TELLTALES if word not in whole] == ["poisoned", "struck"]
    assert execute(club.players, "select character from characters order by 1") == [
        ("Bork",),
        ("Mina",),
    ]
    assert execute(club.players, BORKS_IP) == [(10 + 5,)]
    assert execute(club.players, "select kind, told, why from entries where entry = 15") == [
        ("GM entry", "GM entry for Bork: IP 10 → 15.", None)
    ]
    assert execute(club.players, "select face from dice") == [(6,)]

    others = "select schemaname || '.' || tablename from pg_tables where schemaname like 'ledger%'"
    kept = [name for (name,) in execute(club.players, others)]
    assert {"ledger.journal", "ledger.snapshots", "ledger_gm.entries"} < set(kept)
    for statement in (
        *(f"select * from {name}" for name in kept),
        "delete from entries",
        "update ip_movements set points = 1000",
        "create table mine (x int)",
        "set role gms",
    ):
        with pytest.raises(psycopg.errors.InsufficientPrivilege):
            execute(club.players, statement)
    assert "may not read the journal" in table.refusal(["--db", club.players, "log"])
    assert "permission denied" in table.refusal(
        ["--db", club.players, "query", "select * from ledger.journal"]
    )


def test_the_views_show_their_position_and_follow_sessions_and_reveals(club, table):
    def position():
        return rows(table, "select position from campaigns", "--db", club.players)

    assert position() == [(8,)]
    play(table, *SECRETS)
    assert position() == [(22,)]
    table.run("reveal 14")
    assert "vampire" in club.all_that_players_see()
    table.run("undo")
    assert position() == [(24,)]
    assert "vampire" not in club.all_that_players_see()
    table.run("note 'a slip'", "undo")
    assert position() == [(24,)]
    table.run("rebuild")
    assert position() == [(26,)]

    # Made anew by one campaign's GM, they still hold the other's, and are still granted.
    execute(club.alice, "drop view ledger_players.entries")
    table.run("init Other", "--campaign Other session start", "--campaign Other session end")
    assert sorted(position()) == [(3,), (26,)]


def test_a_session_ends_even_if_the_views_cannot_be_written(on_server, postgres_url, monkeypatch):
    on_server.run("init Test", "session start", "session end", "session start")
    monkeypatch.setattr(tables, "PATIENCE_AT_THE_TABLE", 0.05)
    with psycopg.connect(postgres_url) as other:
        other.execute("lock table ledger_filtered.layout")
        ended = on_server.json("session end")
    assert ended["entry"] == 5
    assert "views are behind" in ended["warnings"][0]
    assert rows(on_server, "select position from campaigns", "--players") == [(5,)]


def test_a_campaign_moves_there_and_back_with_its_receipt(evening_in_a_file, postgres_url):
    table = evening_in_a_file
    receipt = table.json("status")["receipt"]
    for source, target in (("campaign.db", postgres_url), (postgres_url, "back.db")):
        table.run(["--db", source, "export", "--output", "moved.jsonl"])
        table.run(["--db", target, "import", "moved.jsonl"])
        assert table.json(["--db", target, "verify"])["receipt"] == receipt
    assert execute(postgres_url, "select position from ledger_players.campaigns") == [(9,)]
