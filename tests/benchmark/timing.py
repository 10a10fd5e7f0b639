"""Timing whole processes, and weighing their memory."""

import json
import re
import subprocess
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryFile

from tests.table import environment


@dataclass
class Timing:
    seconds: float
    out: str = ""

    @property
    def data(self):
        return json.loads(self.out)

    def __str__(self):
        if self.seconds >= 1:
            return f"{self.seconds:.1f} s"
        return f"{self.seconds * 1000:.{0 if self.seconds >= 0.01 else 1}f} ms"


def once(command, stdin="", **variables):
    """Run a command that must succeed."""
    with TemporaryFile("w+") as given, TemporaryFile("w+") as out:
        given.write(stdin)
        given.seek(0)
        started = time.perf_counter()
        done = subprocess.run(command, stdin=given, stdout=out, env=_environment(**variables))
        seconds = time.perf_counter() - started
        out.seek(0)
        text = out.read(5_000_000)
    assert done.returncode == 0, f"{command} failed: {text[:1000]}"
    return Timing(seconds, text)


def typical(run, times):
    """The last of several runs, with the median of their times."""
    timings = [run() for _ in range(times)]
    return Timing(median(each.seconds for each in timings), timings[-1].out)


def call(function):
    """The time of one call in this process."""
    started = time.perf_counter()
    function()
    return Timing(time.perf_counter() - started)


def peak_megabytes(command):
    """The peak resident memory of a command, added to that of each process that it starts."""
    peaks = {}
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, env=_environment()) as process:
        while process.poll() is None:
            with suppress(OSError):
                children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text()
                for pid in (process.pid, *children.split()):
                    status = Path(f"/proc/{pid}/status").read_text()
                    if found := re.search(r"VmHWM:\s+(\d+)", status):
                        peaks[pid] = int(found[1]) / 1024
            time.sleep(0.005)
    assert process.returncode == 0
    return sum(peaks.values())


def _environment(**variables):
    env = environment(**variables)
    # Users' programs start from cached bytecode, and write to a buffer.
    for name in ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED"):
        env.pop(name, None)
    return env
