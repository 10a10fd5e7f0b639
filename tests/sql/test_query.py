"""`query` can read everything, change nothing, and always be stopped."""

import csv
import io
import os
import resource
import subprocess
import sys

import pytest

from ledger.core.errors import Refusal
from ledger.store.location import is_url
from projections.sql import answer
from projections.sql.tables import query
from tests.postgres import execute
from tests.sql.conftest import rows
from tests.table import COMMAND, environment

COUNTING = "with recursive n(i) as (select 1 union all select i + 1 from n {}) select {} from n"
ENDLESS = COUNTING.format("", "count(*)")

WRITES = (
    "delete from ip_movements",
    "update ip_movements set points = 0",
    "drop table ip_movements",
    "create table mine (x int)",
    "create temp table mine (x int)",
    "select * into mine from ip_movements",
    "with gone as (delete from ip_movements returning *) select * from gone",
    "select 1; delete from ip_movements",
    "commit; delete from ip_movements",
    "select 1) as a; commit; delete from ip_movements; select * from (select 1",
    "set transaction read write",
    "set transaction read write; delete from ip_movements",
    "select set_config('transaction_read_only', 'off', true)",
    "select * from ip_movements for update",
    "do $$ begin delete from ip_movements; end $$",
    "delete from ledger.journal",
    "update sqlite_master set sql = ''",
    "attach 'campaign.db' as store",
    "attach 'other.db' as other",
    "vacuum into 'copy.db'",
    "vacuum",
    "pragma query_only = off",
    "pragma writable_schema = on",
    "begin",
    "-- nothing",
    " ",
    "select '\0'",
    "select '\udcff'",
)


def test_nothing_but_one_select_runs(evening):
    before = rows(evening, "select * from ip_movements")
    files, receipt = sorted(os.listdir()), evening.receipt()
    with evening.open() as campaign:
        for sql in WRITES:
            with pytest.raises(Refusal, match=r"one SELECT|not text|no such"):
                query(campaign, sql)
    assert rows(evening, "select * from ip_movements") == before
    assert (sorted(os.listdir()), evening.receipt()) == (files, receipt)


def test_a_function_that_writes_is_stopped_by_the_server(on_server, postgres_url):
    on_server.run("init Test")
    body = "DELETE FROM ledger.journal RETURNING 1"
    execute(postgres_url, f"CREATE FUNCTION public.tidy() RETURNS int LANGUAGE sql AS '{body}'")
    assert "read-only transaction" in on_server.refusal("query 'select public.tidy()'")


def test_sql_is_taken_as_people_write_it(evening):
    expected = {
        "select ';' ;\n -- isn't it so; \n": [(";",)],
        "select '; -- not a comment'": [("; -- not a comment",)],
        "-- first\nselect 1 -- last": [(1,)],
        "select count(*) from entries where told like '%40 IP%' and kind <> ':kind ?'": [(2,)],
        "select 1 as a, 2 as a, null, 1.5, 1 = 1": [(1, 2, None, 1.5, 1)],
        "select entry from entries where entry > 6 order by entry desc": [(9,), (8,), (7,)],
        "select 8 / (entry - 5) from entries join sessions on entry = last_entry": [(2,)],
        "select * from wounds": [],
    }
    assert {sql: rows(evening, sql) for sql in expected} == expected


def test_the_servers_other_types_come_as_text(on_server):
    on_server.run("init Test")
    sql = "select 'infinity'::date, array[1.5, 2], (repeat('[', 2000) || repeat(']', 2000))::json"
    assert rows(on_server, sql) == [("infinity", "{1.5,2}", "[" * 2000 + "]" * 2000)]


def test_sqlites_table_functions_work(evening_in_a_file):
    assert rows(evening_in_a_file, "select value from json_each('[4, 5]')") == [(4,), (5,)]


def test_an_unknown_name_points_to_the_list_of_tables(evening):
    assert "`campaign query` alone" in evening.refusal("query 'select level from characters'")
    assert "ip_movements" in evening.run("query")


def test_text_stays_text_in_every_format(evening_in_a_file):
    table = evening_in_a_file
    table.run(["award", "Bork", "1", "--why", "=1+1"])
    sql = "select why, -40 as \"@n\", char(27) || '[2J' || char(10) from entries where entry = 10"
    heading, row = csv.reader(io.StringIO(table.run(["query", sql, "--format", "csv"])))
    assert (heading[1], row[:2]) == ("'@n", ["'=1+1", "-40"])
    printed = table.run(["query", sql])
    assert "\x1b" not in printed + row[2]
    assert len(printed.splitlines()) == 3
    assert rows(table, sql) == [("=1+1", -40, "\x1b[2J\n")]


def test_a_query_can_come_from_standard_input(evening_in_a_file):
    result = evening_in_a_file.process("query - --format csv", input="select 'é' as name;\n")
    assert result.out == "name\né\n"


def test_a_runaway_query_times_out(evening):
    with evening.open() as campaign:
        for sql in (ENDLESS, COUNTING.format("", "i")):
            with pytest.raises(Refusal, match=r"stopped after 0.2 s"):
                query(campaign, sql, timeout=0.2)


def test_ctrl_c_stops_a_runaway_query(evening, store):
    # The signal comes from inside, so that it is sure to find the query under way.
    script = f"""
import os, signal, sys, threading
from ledger.cli.main import run
from projections.sql import tables
caught_up = tables.catch_up
def catch_up(*arguments):
    caught_up(*arguments)
    threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()
tables.catch_up = catch_up
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.argv[1:] = ["query", {ENDLESS!r}, "--timeout", "100"]
sys.exit(run())
"""
    done = subprocess.run(
        [sys.executable, "-c", script], env=environment(), capture_output=True, timeout=60
    )
    assert (done.returncode, done.stderr.strip()) == (130, b"Stopped.")
    if is_url(store):
        running = "select 1 from pg_stat_activity where state = 'active' and query like '%n(i)%'"
        assert execute(store, f"{running} and pid <> pg_backend_pid()") == []


def test_a_huge_value_or_result_is_refused(evening, monkeypatch):
    doubling = "with recursive n(s) as (select 'x' union all select s || s from n) select s from n"
    assert "1000000 bytes" in evening.refusal(["query", doubling])
    monkeypatch.setattr(answer, "MOST_BYTES", 10_000)
    assert "LIMIT" in evening.refusal(["query", COUNTING.format("", "i")])


def test_a_result_larger_than_memory_is_printed_whole(evening):
    def little_memory():
        resource.setrlimit(resource.RLIMIT_DATA, (120_000_000, 120_000_000))

    sql = COUNTING.format("where i < 2000", f"i || '{'x' * 75_000}' as wide")
    with subprocess.Popen(
        [*COMMAND, "query", sql, "--json", "--timeout", "100"],
        env=environment(),
        stdout=subprocess.PIPE,
        preexec_fn=little_memory,
    ) as process:
        printed = sum(b'"wide":' in line for line in process.stdout)
    assert (process.returncode, printed) == (0, 2000)


def test_a_result_of_many_pages_is_one_document(evening_in_a_file, monkeypatch):
    monkeypatch.setattr(answer, "_PAGE", 50)
    counted = rows(evening_in_a_file, COUNTING.format("where i < 100", "i"))
    assert counted == [(number,) for number in range(1, 101)]
