"""Timing whole processes."""

import json
import subprocess
import time
from dataclasses import dataclass
from statistics import median
from tempfile import NamedTemporaryFile, TemporaryFile

from tests.table import COMMAND, environment

FLOOR = [COMMAND[0], "-c", "import click, msgspec, eventsourcing.sqlite"]


@dataclass
class Timing:
    seconds: float
    megabytes: float
    out: str

    @property
    def data(self):
        return json.loads(self.out)


def once(command, stdin="", **variables):
    """Run a command that must succeed."""
    env = environment(**variables)
    # Users' programs start from cached bytecode, and write to a buffer.
    for name in ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED"):
        env.pop(name, None)
    with TemporaryFile("w+") as given, TemporaryFile("w+") as out, NamedTemporaryFile() as peak:
        given.write(stdin)
        given.seek(0)
        # Through GNU time, since a process's peak memory starts from that of its parent.
        words = ["time", "--format=%M", f"--output={peak.name}", *map(str, command)]
        started = time.perf_counter()
        subprocess.run(words, stdin=given, stdout=out, env=env, check=True)
        seconds = time.perf_counter() - started
        out.seek(0)
        return Timing(seconds, int(peak.read()) / 1024, out.read(5_000_000))


def typical(run, times):
    """The last of several runs, with the median of their times."""
    timings = [run() for _ in range(times)]
    return Timing(
        median(each.seconds for each in timings),
        max(each.megabytes for each in timings),
        timings[-1].out,
    )
