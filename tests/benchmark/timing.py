"""Timing whole processes."""

import json
import os
import subprocess
import tempfile
import time
from dataclasses import dataclass
from statistics import median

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
    with tempfile.TemporaryFile("w+") as given, tempfile.TemporaryFile("w+") as out:
        given.write(stdin)
        given.seek(0)
        started = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdin=given, stdout=out, env=env)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        assert process.returncode == 0, command
        out.seek(0)
        return Timing(seconds, usage.ru_maxrss / 1024, out.read(5_000_000))


def typical(run, times):
    """The last of several runs, with the median of their times."""
    timings = [run() for _ in range(times)]
    return Timing(
        median(each.seconds for each in timings),
        max(each.megabytes for each in timings),
        timings[-1].out,
    )
