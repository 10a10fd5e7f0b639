"""The commands that a page of the docs shows in `console` blocks, with what they print."""

import re
from typing import NamedTuple

from tests.table import ROOT

_BLOCK_AND_TABLE = re.compile(r"^```console\n(.*?)^```\n(\n\| It asks .*?\n\n)?", re.M | re.S)
_ANSWER = re.compile(r"^\| `(.+?)` \| (?:`(.+?)`|Enter) \|", re.M)


class Exchange(NamedTuple):
    command: str
    shown: str
    answers: list[tuple[str, str]]
    """Each question and what is typed, from an "It asks" table after the block."""

    def check(self, result):
        """Wrapping is up to the terminal, and … stands for anything."""
        printed = result.out + result.err
        pattern = ".*".join(map(re.escape, " ".join(self.shown.split()).split("…")))
        assert re.fullmatch(pattern, " ".join(printed.split())), f"{self.command}\n{printed}"


def read_page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def transcript(page):
    exchanges = [
        Exchange(*text.partition("\n")[::2], _ANSWER.findall(table))
        for block, table in _BLOCK_AND_TABLE.findall(page)
        for text in re.split(r"^\$ campaign ", block.replace("\\\n", ""), flags=re.M)[1:]
    ]
    assert len(exchanges) == page.count("$ campaign ") > 0
    return exchanges
