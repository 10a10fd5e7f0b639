"""docs/sql.md is true."""

import re

from projections.sql.schema import columns_by_table
from tests.sql.conftest import play, rows, sql_blocks
from tests.table import ROOT

PAGE = (ROOT / "docs" / "sql.md").read_text()


def test_the_first_example_prints_what_it_shows(evening_in_a_file):
    line, printed = re.search(r"\$ campaign (.*?)\n(.*?)```", PAGE, re.S).groups()
    assert evening_in_a_file.run(line) == printed


def test_every_column_is_documented():
    for name, columns in columns_by_table().items():
        line = next(line for line in PAGE.splitlines() if line.startswith(f"| `{name}` |"))
        shared = {"step", "part", "entry", "session", "character"} if "part" in columns else set()
        assert set(re.findall(r"`(\w+)`", line)) == {name, *columns} - {"campaign", *shared}


def test_the_useful_queries_give_the_right_answers(evening):
    play(evening, "roll Bork Melee --vs 20 --dice 3")
    evening.run("init Other")
    for line in ("new Zed --as-is Melee=7", "session start", "award Zed 8"):
        evening.run(f"--campaign Other {line}")
    assert [rows(evening, sql) for sql in sql_blocks("sql.md")] == [
        [(6, 40, 40, None), (7, 10, 50, None), (9, -40, 10, None)],
        [("Bork", "Melee", 2, 1)],
        [(1, 2, (6 + 3) / 2)],
        [("Other", 8), ("Test", (40 + 10 + 10) / 2)],
        [("Other", "Zed", "7"), ("Test", "Bork", "5")],
    ]
