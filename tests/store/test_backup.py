import subprocess
import sys

from tests.table import environment


def test_a_backup_holds_every_campaign_with_its_receipt(table, store):
    table.run("init One", "new Bork --as-is", "award Bork 5 --secret", "init Two")
    made = table.json("--campaign One backup copy.db")
    for name in ("One", "Two"):
        receipt = table.json(f"--campaign {name} verify")["receipt"]
        assert made["receipts"][name] == receipt
        assert table.json(f"--db copy.db --campaign {name} verify")["receipt"] == receipt
    assert "secrets" in table.run("--campaign One backup")


def test_a_backup_is_whole_while_another_writes(table, store):
    table.run("init Test", "new Bork --as-is", "new Mina --as-is", "new Teo --as-is")
    with subprocess.Popen(
        [sys.executable, "-m", "tests.store.writer"], env=environment(), stdout=subprocess.PIPE
    ) as writer:
        try:
            copies = [table.json("backup") for _ in range(4) if writer.stdout.readline()]
        finally:
            writer.kill()
    assert len({copy["path"] for copy in copies}) == 4
    for copy in copies:
        receipt = copy["receipts"]["Test"]
        assert table.json(["--db", copy["path"], "verify"])["receipt"] == receipt
        assert table.json(["verify", "--receipt", receipt])["ok"]


def test_a_backup_never_replaces_a_store(table):
    table.run("init Test", "backup copy.db", "note later")
    for target in ("copy.db", "campaign.db"):
        assert "never overwritten" in table.refusal(f"backup {target} --force")
    assert table.json("--db copy.db verify")["entries"] == 1


def test_a_missing_folder_is_named(table):
    table.run("init Test")
    assert "there is no folder" in table.refusal("backup copies/")


def test_a_backup_is_as_private_as_its_store(table):
    table.run("init Test")
    (table.folder / "campaign.db").chmod(0o600)
    table.run("backup copy.db")
    assert (table.folder / "copy.db").stat().st_mode & 0o777 == 0o600


def test_session_end_backs_up_once_a_folder_is_set(table, store):
    table.run("init Test", "session start")
    assert "backup" not in table.json("session end")
    table.run("rule set backup_folder backups", "session start")
    ended = table.json("session end")
    (copy,) = (table.folder / "backups").iterdir()
    assert table.json(["--db", copy, "verify"])["receipt"] == ended["receipt"]


def test_a_failed_backup_does_not_undo_or_hide_the_end_of_a_session(table):
    table.run("init Test", "rule set backup_folder no/such/drive", "session start")
    assert "Recorded, but: Cannot write" in table.run("session end")
    assert table.json("status")["session"]["end"] == 4
