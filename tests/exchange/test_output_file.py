import errno
import os

import pytest

from ledger.api import create_campaign
from ledger.core.errors import Refusal
from ledger.exchange.output_file import write_file


@pytest.fixture
def file(tmp_path):
    return tmp_path / "out.txt"


def test_our_own_file_is_replaced(file):
    write_file(file, "first")
    write_file(file, ["Zoë", b"!"])
    assert file.read_bytes() == "Zoë!".encode()


def test_somebody_elses_file_needs_force(file):
    file.write_text("notes")
    with pytest.raises(Refusal, match=r"did not write it.*--force"):
        write_file(file, "ours")
    assert file.read_text() == "notes"
    write_file(file, "ours", force=True)
    assert file.read_text() == "ours"


def test_our_file_is_the_users_once_edited(file):
    write_file(file, "ours")
    file.write_text("ours, annotated")
    with pytest.raises(Refusal, match="has changed since"):
        write_file(file, "ours")


@pytest.mark.parametrize("name", ["a.db", "a.db-wal", "link"])
def test_a_store_is_never_overwritten(tmp_path, name):
    create_campaign("Test", tmp_path / "a.db").close()
    (tmp_path / "link").symlink_to("a.db")
    with pytest.raises(Refusal, match="holds a campaign"):
        write_file(tmp_path / name, "text", force=True)


def test_a_full_disk_leaves_the_old_file_and_no_draft(file):
    def filling():
        yield "half"
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    write_file(file, "whole")
    with pytest.raises(Refusal, match="No space left"):
        write_file(file, filling())
    assert [each.read_text() for each in file.parent.iterdir() if each.is_file()] == ["whole"]


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(Refusal, match=r"no folder .*nowhere"):
        write_file(tmp_path / "nowhere" / "out.txt", "text")


def test_a_folder_is_not_a_file(tmp_path):
    with pytest.raises(Refusal, match="not a file"):
        write_file(tmp_path, "text", force=True)


def test_a_private_file_stays_private(file):
    write_file(file, "first")
    file.chmod(0o600)
    write_file(file, "second")
    assert file.stat().st_mode & 0o777 == 0o600
