"""A campaign to time commands on, and the two yardsticks that the times are given against."""

import shlex
import sys
from functools import cache, cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmark import campaigns
from tests.benchmark.timing import once, typical
from tests.table import COMMAND

FLOOR = [sys.executable, "-c", "import click, msgspec, eventsourcing.sqlite"]
REPEATS = 7
LONG_REPEATS = 3
USUAL_SIZES = 100_000
"""Past this, long commands run once, and hledger is left out: it would take gigabytes."""


class Bench:
    """One table's own copy of a campaign of `size` entries, and a folder to write in."""

    def __init__(self, location, folder, size):
        self.location, self.folder, self.size = location, folder, size
        self.long_repeats = LONG_REPEATS if size <= USUAL_SIZES else 1

    def command(self, line):
        return [*COMMAND, "--db", str(self.location), *shlex.split(line)]

    def run(self, line, stdin=""):
        return once(self.command(line), stdin)

    def data(self, line):
        return self.run(f"--json {line}").data

    def time(self, line, expected, times=REPEATS):
        """The output must hold `expected`, so that a quick wrong answer fails."""

        def run():
            timing = self.run(line)
            assert expected in timing.out, f"{line}: no {expected!r} in {timing.out[:500]}"
            return timing

        return typical(run, times)

    def complete(self, line, expected):
        """The time that bash waits after Tab."""

        def run():
            timing = once(
                [sys.executable, "-c", "from ledger.__main__ import main; main()"],
                _CAMPAIGN_COMPLETE="bash_complete",
                COMP_WORDS=f"campaign {line}",
                COMP_CWORD=str(len(line.split())),
                CAMPAIGN_DB=str(self.location),
            )
            assert expected in timing.out
            return timing

        return typical(run, REPEATS)

    @cached_property
    def floor(self):
        return typical(lambda: once(FLOOR), 2 * REPEATS)

    def against_floor(self, timing):
        return against(timing, self.floor)

    def against_hledger(self, timing):
        return against(timing, hledger(self.size)) if self.size <= USUAL_SIZES else timing


def against(timing, yardstick):
    ratio = timing.seconds / yardstick.seconds
    return f"{timing}, {ratio:.{2 if ratio < 1 else 1}f}×"


@cache
def hledger(size):
    """`hledger bal` on as many transactions."""
    with TemporaryDirectory() as folder:
        path = Path(folder) / "awards.journal"
        total = campaigns.write_accounts(path, size)
        timing = typical(lambda: once(["hledger", "-f", path, "bal"]), LONG_REPEATS)
    assert str(total) in timing.out
    return timing
