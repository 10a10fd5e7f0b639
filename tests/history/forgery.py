"""Editing a test's own store behind the product's back."""

import json
import sqlite3
from contextlib import closing, contextmanager

from ledger.store.chain import GENESIS, hash_of, seal


@contextmanager
def database(table):
    with closing(sqlite3.connect(table.folder / "campaign.db")) as connection, connection:
        yield connection


@contextmanager
def stored_rows(table):
    """The journal's rows by number. What is left in the dict replaces them."""
    with database(table) as connection:
        found = connection.execute("SELECT * FROM journal ORDER BY originator_version").fetchall()
        campaign, _, topic, _ = found[0]
        rows = {number: bytes(row) for _, number, _, row in found}
        yield rows
        connection.execute("DELETE FROM journal")
        connection.executemany(
            "INSERT INTO journal VALUES (?, ?, ?, ?)",
            [(campaign, number, topic, row) for number, row in rows.items()],
        )


@contextmanager
def rewritten(table):
    """The entries by number, as plain JSON. They are then sealed into a valid chain."""
    with stored_rows(table) as rows:
        entries = {number: json.loads(row)["entry"] for number, row in rows.items()}
        yield entries
        previous = GENESIS
        for number, entry in entries.items():
            body = json.dumps(entry, separators=(",", ":"), ensure_ascii=False)
            rows[number] = seal(previous, body.encode())
            previous = hash_of(rows[number])
    with database(table) as connection:
        connection.execute("DELETE FROM snapshots")
