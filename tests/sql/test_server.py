"""Naming a PostgreSQL store, and the faults that only a server has."""

import shutil
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest

from ledger.api import open_campaign
from ledger.core.errors import StoreError
from ledger.core.version import FORMAT
from tests.postgres import execute, fresh_database, url_with

pytest.importorskip("psycopg")

OUR_TABLES = "select tablename from pg_tables where schemaname like 'ledger%' order by 1"


@pytest.fixture
def closed_port():
    """A port that is ours, and where nothing listens."""
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        yield ours


@pytest.mark.parametrize(
    "form",
    [
        "postgresql://gm:hunter2@{}/club",
        "postgres://gm@{}/club?password=hunter2",
        "postgresql://gm@{}/club?sslpassword=hunter2",
        "postgresql://gm:p@hunter2@{}/club",
        "postgresql://gm:1/hunter2@{}/club",
        "postgresql://gm:hunter2?x@{}/club",
        "postgresql://gm:hunter2#x@{}/club",
        "postgresql://gm:%hunter2@{}/club",
        "postgresql://gm:hunter2 x@{}/club",
        "postgresql://gm:hunter2\udcff@{}/club",
        "postgresql://gm:hunter2@[{}/club",
        "postgresql://gm:hunter2@{}/club?colour=red",
        "postgresql://gm:hunter2@{}/club?sslmode=perhaps",
        "postgresql://gm:hunter2/club",
        "postgresql://gm%3Ahunter2@{}/club",
        "postgresql://{}/club&password=hunter2",
        "postgresql://{}?password=p@hunter2",
        "postgresql:/gm:hunter2@{}/club",
        "postgresql+psycopg://gm:hunter2@{}/club",
        " POSTGRESQL://gm:hunter2@{}/club",
        "mysql://gm:hunter2@{}/club",
        "gm:hunter2@{}/club",
        "host={} password=hunter2",
    ],
)
def test_no_message_shows_a_password(table, closed_port, form):
    url = form.format(f"127.0.0.1:{closed_port.getsockname()[1]}")
    for line in (["status"], ["init", "Test"], ["demo"], ["query", "select 1"]):
        result = table.attempt(["--db", url, *line])
        assert (result.code, result.out) == (1, "")
        assert "hunter2" not in result.err
    with pytest.raises(StoreError) as raised:
        open_campaign(url)
    assert "hunter2" not in f"{raised.value!r} {raised.value.__cause__!r}"
    assert list(table.folder.iterdir()) == []


def test_a_url_in_the_wrong_place_is_not_repeated_whole(table):
    result = table.attempt("status postgresql://gm:hunter2@127.0.0.1/club")
    assert result.code == 2
    assert "hunter2" not in result.err


def test_nothing_that_works_shows_the_password(table, postgres_url):
    lines = (
        "demo",
        "status",
        "status --json",
        "log --all",
        "verify",
        "backup",
        "publish --gm -o site.html",
    )
    printed = "".join(table.run(["--db", postgres_url, *line.split()]) for line in lines).encode()
    written = b"".join(path.read_bytes() for path in table.folder.rglob("*.*"))
    assert b"postgresql://" in printed
    assert urlsplit(postgres_url).password.encode() not in printed + written


def test_the_url_is_filled_in_from_the_environment(table, postgres_url, monkeypatch):
    parts = urlsplit(postgres_url)
    table.run(["--db", f"postgres{postgres_url.removeprefix('postgresql')}", "init", "Test"])
    passwords = table.folder / ".pgpass"
    passwords.touch(0o600)
    passwords.write_text(f"*:*:*:{parts.username}:{parts.password}\n")
    monkeypatch.setenv("HOME", str(table.folder))
    for name, value in (("HOST", parts.hostname), ("PORT", parts.port), ("USER", parts.username)):
        monkeypatch.setenv(f"PG{name}", str(value))
    url = f"postgresql://{parts.path}?sslmode=disable"
    assert "1 row" in table.run(["--db", url, "query", "select * from campaigns"])


def test_a_server_that_will_not_have_us_says_why(table, postgres_url, closed_port):
    user, port = urlsplit(postgres_url).username, closed_port.getsockname()[1]
    for url, words in (
        (url_with(postgres_url, login=f"{user}:wrong"), "Check the user and the password"),
        (url_with(postgres_url, database="absent"), 'database "absent" does not exist'),
        (f"postgresql://127.0.0.1:{port}/club", "that the server is running"),
    ):
        result = table.attempt(["--db", url, "award", "Bork", "5"])
        assert result.code == 1
        assert words in result.err


def test_a_missing_or_wrong_root_certificate_is_named(own_server, table, monkeypatch):
    monkeypatch.setenv("HOME", str(table.folder))
    data = own_server.folder / "data"
    make = "openssl req -x509 -nodes -newkey rsa:2048 -subj /CN=127.0.0.1"
    for name in ("server", "stranger"):
        line = f"{make} -keyout {name}.key -out {name}.crt"
        subprocess.run(line.split(), cwd=data, capture_output=True, check=True)
    shutil.chown(data / "server.key", data.owner())
    execute(own_server.url, "alter system set ssl = on")
    own_server.crash()
    own_server.start()
    url = f"{own_server.url}?sslmode=verify-full"
    for unproven in (url, f"{url}&sslrootcert={data}/stranger.crt"):
        result = table.process(["--db", unproven, "init", "Test"])
        assert (result.code, "sslrootcert=" in result.err) == (1, True)
    assert table.process(["--db", f"{url}&sslrootcert={data}/server.crt", "init", "T"]).code == 0


def test_a_server_that_never_answers_is_given_up_on(table, closed_port):
    closed_port.listen()
    url = f"postgresql://127.0.0.1:{closed_port.getsockname()[1]}/club?connect_timeout=2"
    assert "timeout" in table.attempt(["--db", url, "status"]).err


def test_a_missing_extra_is_named(table, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    monkeypatch.delitem(sys.modules, "ledger.store.postgres.database", raising=False)
    assert ".[postgres]" in table.attempt("--db postgresql:///club status").err


def test_only_starting_a_campaign_makes_tables(on_server, postgres_url):
    for line in ("status", "award Bork 5", "query 'select 1'", "rebuild"):
        assert "campaign init" in on_server.attempt(line).err
    on_server.run("init Test --dry-run")
    assert execute(postgres_url, OUR_TABLES) == []
    with ThreadPoolExecutor(4) as pool:
        started = pool.map(on_server.process, [f"init Game{number}" for number in range(4)])
    assert [each.err for each in started] == [""] * 4


def test_a_newer_format_is_refused_untouched(on_server, postgres_url):
    on_server.run("init Test")
    execute(postgres_url, f"update ledger.store_format set version = {FORMAT + 1}")
    execute(postgres_url, "drop table ledger.snapshots")
    for line in ("note hello", "init Other", "query 'select 1'", "rebuild"):
        assert "Upgrade" in on_server.attempt(line).err
    assert execute(postgres_url, OUR_TABLES) == [("journal",), ("store_format",)]
    assert execute(postgres_url, "select count(*) from ledger.journal") == [(1,)]


def test_an_unfit_database_is_refused(table, postgres_server, postgres_url):
    execute(postgres_url, "create schema ledger", "create table ledger.journal (debit int)")
    assert "another program's" in table.attempt(["--db", postgres_url, "init", "Test"]).err
    with fresh_database(postgres_server, "ENCODING LATIN1 LOCALE 'C' TEMPLATE template0") as url:
        assert "LATIN1" in table.attempt(["--db", url, "init", "Test"]).err


def test_snapshots_are_in_byte_order_and_return_if_dropped(on_server, postgres_url):
    on_server.run("init Test", "new Bork --as-is", "new Émile --as-is", "note x --key B", "undo")
    assert on_server.process("run -", input="note up to a checkpoint\n" * 250).code == 0
    execute(postgres_url, "drop table ledger.snapshots")
    assert on_server.json("sheet ém")["name"] == "Émile"
    keys = execute(postgres_url, "select originator_id from ledger.snapshots order by 1")
    assert len(keys) > 5
    assert keys == sorted(keys)
    assert on_server.json("verify")["ok"]


def test_commits_wait_for_the_disk_whatever_the_server_says(on_server, postgres_url):
    execute(postgres_url, "alter role current_user set synchronous_commit = off")
    on_server.run("init Test")
    with on_server.open() as campaign:
        assert campaign.journal.database.select("show synchronous_commit") == [("on",)]


def test_a_write_that_the_server_refuses_is_known_not_to_be_recorded(on_server, postgres_url):
    on_server.run("init Test")
    execute(postgres_url, "alter role current_user set default_transaction_read_only = on")
    assert "Nothing was recorded" in on_server.refusal("note hello")


def test_a_locked_journal_can_be_read_and_refuses_entries_after_a_wait(
    on_server, postgres_url, monkeypatch
):
    import psycopg

    monkeypatch.setattr("ledger.store.postgres.session.LOCK_TIMEOUT", 1)
    on_server.run("init Test", "new Bork --as-is", "award Bork 3")
    with psycopg.connect(postgres_url) as holder:
        holder.execute("lock table ledger.journal in exclusive mode")
        assert on_server.json("sheet Bork")["ip"]["balance"] == 3
        assert "lock timeout. Nothing was recorded" in on_server.refusal("award Bork 5")
    assert on_server.json("sheet Bork")["ip"]["balance"] == 3


class Outage:
    """Crashes a server at the moment when an award is waiting on it."""

    def __init__(self, server, table):
        self.server, self.table = server, table
        self.db = ["--db", server.url]
        table.run([*self.db, "init", "Test"], [*self.db, "new", "Bork", "--as-is"])

    def award(self, *, committed, returns):
        import psycopg

        with psycopg.connect(self.server.url) as holder, ThreadPoolExecutor() as pool:
            if committed:
                # The commit is on disk, and its answer waits for a standby that does not exist.
                self._set_standby("absent", "select pg_reload_conf()")
                self._wait_for("select 1 where current_setting('synchronous_standby_names') > ''")
                self._set_standby("")
            else:
                holder.execute("lock table ledger.journal in exclusive mode")
            award = pool.submit(self.table.attempt, [*self.db, "award", "Bork", "5"])
            self._wait_for(
                "select 1 from pg_stat_activity where wait_event in ('SyncRep', 'relation')"
            )
            self.server.crash()
            holder.close()
            if not returns:
                award.result()
            self.server.start()
            return award.result()

    def balance(self):
        return self.table.json([*self.db, "sheet", "Bork"])["ip"]["balance"]

    def _set_standby(self, name, *then):
        execute(self.server.url, f"alter system set synchronous_standby_names = '{name}'", *then)

    def _wait_for(self, sql):
        deadline = time.monotonic() + 30
        while not execute(self.server.url, sql):
            assert time.monotonic() < deadline
            time.sleep(0.02)


def test_a_restart_in_mid_write_records_the_entry_once_or_says_it_is_unknown(
    own_server, table, monkeypatch
):
    outage, balance = Outage(own_server, table), 0
    for committed in (False, True):
        monkeypatch.setattr("ledger.store.postgres.database.RESTART_WAIT", 60)
        result = outage.award(committed=committed, returns=True)
        balance += 5
        assert (result.code, result.err, outage.balance()) == (0, "", balance)

        monkeypatch.setattr("ledger.store.postgres.database.RESTART_WAIT", 0.1)
        result = outage.award(committed=committed, returns=False)
        assert result.code == 1
        assert f"not known whether entry {3 + balance // 5} was recorded" in result.err
        assert "Nothing was recorded" not in result.err
        balance += 5 * committed
        assert outage.balance() == balance


def test_an_open_campaign_outlives_a_restart(own_server, table, monkeypatch):
    table.run(["--db", own_server.url, "init", "Test"])
    monkeypatch.setattr("ledger.store.postgres.database.RESTART_WAIT", 0.1)
    with open_campaign(own_server.url) as campaign:
        campaign.do("note before")
        own_server.crash()
        with pytest.raises(StoreError, match="Cannot connect"):
            campaign.do("note lost")
        own_server.start()
        assert campaign.do("note after").number == 3


def test_an_entry_is_decided_again_if_a_dump_is_restored_meanwhile(on_server, postgres_url):
    on_server.run("init Test", "note lost")
    with on_server.open() as campaign:

        def note_during_a_restore(batch):
            batch.add(campaign.parse("note mine"))
            if "lost" in on_server.run("log"):
                execute(postgres_url, "delete from ledger.journal where originator_version = 2")
                on_server.run("note restored")

        campaign.transact(note_during_a_restore)
    assert on_server.json("verify")["ok"]
    assert on_server.receipt().number == 3
