"""What Windows does differently, as far as it can be tried anywhere."""

import os
import subprocess
import sys

import pytest

from ledger.cli.output import say
from ledger.core.grammar import split


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (r"--output C:\Users\gm\ip.csv", ["--output", r"C:\Users\gm\ip.csv"]),
        (r"--output=D:\O'Neil\#1.csv", [r"--output=D:\O'Neil\#1.csv"]),
        (r"D:\backups\ --force", ["D:\\backups\\", "--force"]),
        (r'"C:\My Games\" "x"', ["C:\\My Games\\", "x"]),
        (r'\\nas\share\c.db "\\nas\our share"', [r"\\nas\share\c.db", r"\\nas\our share"]),
        (r"logs\2026\_ip.csv .\ip.csv", [r"logs\2026\_ip.csv", r".\ip.csv"]),
        (r"C:\\Users\\gm \\\\nas\\share", [r"C:\Users\gm", r"\\nas\share"]),
        (r'Old\ Tom it\'s \#1 \& "a \"b\" c"', ["Old Tom", "it's", "#1", "&", 'a "b" c']),
    ],
)
def test_a_path_keeps_its_backslashes_and_an_escape_still_works(line, words):
    assert split(line) == words


def test_a_tilde_is_the_home_folder_wherever_a_file_is_named(table, monkeypatch):
    home = table.folder / "home"
    (home / "backups").mkdir(parents=True)
    monkeypatch.setenv("HOME", str(home))
    table.run("init Test", "backup ~/backups", "export --output ~/all.jsonl")
    table.run("--db ~/copy.db import ~/all.jsonl")
    assert {path.name for path in home.iterdir()} >= {"all.jsonl", "copy.db"}
    assert len(list((home / "backups").iterdir())) == 1


def test_wound_boxes_can_be_told_apart_in_windows_1252(table):
    table.run("init Test", "new Hélène --as-is", "wound Hélène 3 --direct --dice auto")
    sheet = subprocess.run(
        [sys.executable, "-m", "ledger", "sheet", "Hélène"],
        cwd=table.folder,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        encoding="cp1252",
        check=True,
    ).stdout
    assert "###." in sheet
    assert "Hélène" in sheet
    assert "?" not in sheet


def test_a_terminal_without_a_size_is_written_to_as_a_file(tmp_path, monkeypatch):
    with (tmp_path / "NUL").open("w") as nul, monkeypatch.context() as patch:
        patch.setattr(nul, "isatty", lambda: True)
        patch.setattr(sys, "stdout", nul)
        say("Recorded.", "good")
    assert (tmp_path / "NUL").read_text() == "Recorded.\n"
