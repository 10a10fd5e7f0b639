"""The threads that use the campaign."""

import asyncio
import os
from contextlib import closing

import pytest

from ledger.core.errors import DamagedEntry
from ledger.server.workers import Worker


def read(table, job):
    with closing(Worker("reader", table.open)) as worker:
        return asyncio.run(worker.read(job))


def test_a_reading_starts_again_if_a_backup_is_restored_during_it(table):
    table.run("init Test", "note kept", "backup earlier.db", "note lost")

    def latest_entry(campaign):
        position = campaign.history().position
        if os.path.exists("earlier.db"):
            os.replace("earlier.db", "campaign.db")
        return campaign.journal.entry(position).number

    assert read(table, latest_entry) == 2


def test_an_entry_that_is_really_missing_is_reported(table):
    table.run("init Test")
    with pytest.raises(DamagedEntry, match="entry 2"):
        read(table, lambda campaign: campaign.journal.entry(2))
