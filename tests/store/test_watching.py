"""A long-lived process learns that another has recorded an entry."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from ledger.api import open_campaign


def settle(watcher):
    while watcher.wait_for_change(0.05):
        pass


def test_a_watcher_in_its_own_thread_hears_of_another_process(table, store):
    table.run("init Test")
    with table.open() as campaign, closing(campaign.journal.database.watch()) as watcher:
        assert not watcher.wait_for_change(0.02)
        with ThreadPoolExecutor() as pool:
            waiting = pool.submit(watcher.wait_for_change, 60)
            assert table.process("note hello").code == 0
            assert waiting.result()
        assert campaign.history().position == 2


def test_an_entry_between_two_waits_is_not_missed_and_reading_is_no_change(table, store):
    table.run("init Test")
    with table.open() as campaign, closing(campaign.journal.database.watch()) as watcher:
        for _ in range(3):
            campaign.do("note hello")
            assert watcher.wait_for_change(60)
            settle(watcher)
        table.run("log")
        assert not watcher.wait_for_change(0.02)


def test_a_file_that_goes_and_comes_back_is_watched_again(table):
    table.run("init Test")
    shutil.copy("campaign.db", "away.db")
    with table.open() as campaign, closing(campaign.journal.database.watch()) as watcher:
        (table.folder / "campaign.db").unlink()
        assert watcher.wait_for_change(60)
        settle(watcher)
        (table.folder / "away.db").rename("campaign.db")
        assert watcher.wait_for_change(60)
        settle(watcher)
        table.run("note hello")
        assert watcher.wait_for_change(60)


def test_a_watcher_outlives_a_restart_of_the_server(own_server, table):
    db = ["--db", own_server.url]
    table.run([*db, "init", "Test"])
    with (
        open_campaign(own_server.url) as campaign,
        closing(campaign.journal.database.watch()) as watcher,
    ):
        own_server.crash()
        settle(watcher)
        own_server.start()
        table.run([*db, "note", "unheard"])
        assert watcher.wait_for_change(60)
        settle(watcher)
        table.run([*db, "note", "heard"])
        assert watcher.wait_for_change(60)
