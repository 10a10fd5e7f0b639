import re

import pytest

from tests.table import ROOT

BORKS_IP = "select sum(points) from ip_movements where character = 'Bork'"
EVENING = (
    "new Bork --as-is REF=8 Melee=4",  # 2
    "new Mina --as-is",  # 3
    "session start 'The docks'",  # 4
    "roll Bork Melee --vs 15 --dice 6 --why 'holds the gangway'",  # 5
    "award Bork 40 --for Melee",  # 6
    "award Bork,Mina 10",  # 7
    "session end",  # 8
    "spend Bork Melee",  # 9
)


def play(table, *lines):
    """On one connection, which is much quicker than a command each."""
    with table.open() as campaign:
        for line in lines:
            campaign.do(line)


def rows(table, sql, *options):
    return [tuple(row.values()) for row in table.json(["query", *options, sql])["rows"]]


@pytest.fixture
def evening(table, store):
    table.run("init Test")
    play(table, *EVENING)
    return table


@pytest.fixture
def evening_in_a_file(table):
    table.run("init Test")
    play(table, *EVENING)
    return table


@pytest.fixture
def on_server(table, postgres_url, monkeypatch):
    monkeypatch.setenv("CAMPAIGN_DB", postgres_url)
    return table


def sql_blocks(page):
    return re.findall(r"```sql\n(.*?)```", (ROOT / "docs" / page).read_text(), re.S)
