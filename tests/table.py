"""Driving the command line as a GM does."""

import io
import json
import os
import shlex
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path

from ledger.api import open_campaign
from ledger.cli.app import App
from ledger.cli.main import dispatch

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "ledger"]


@dataclass
class Result:
    code: int
    out: str
    err: str

    @property
    def data(self):
        return json.loads(self.out)


def environment(**extra):
    """For a real process, which must find the code under test."""
    return {**os.environ, "PYTHONPATH": str(ROOT), **extra}


def lookup(data, path):
    """The value at a dotted path, in which # is a length."""
    for key in path.split("."):
        data = len(data) if key == "#" else data[int(key) if isinstance(data, list) else key]
    return data


class Table:
    def __init__(self, folder):
        self.folder = folder

    def attempt(self, line):
        """Run a command in this process, with a fresh connection as a new process would have."""
        out, err = (io.TextIOWrapper(io.BytesIO(), encoding="utf-8") for _ in range(2))
        app = App()
        with redirect_stdout(out), redirect_stderr(err):
            try:
                code = dispatch(app, _words(line))
            finally:
                app.close()
        return Result(code, _written(out), _written(err))

    def run(self, *lines):
        """Run commands that must succeed, and give the last one's text."""
        for line in lines:
            result = self.attempt(line)
            assert result.code == 0, f"{line}: {result.err}"
        return result.out

    def json(self, line, code=0):
        result = self.attempt(["--json", *_words(line)])
        assert result.code == code, f"{line}: {result.err or result.out}"
        return result.data

    def refusal(self, line, code=1):
        """Run a command that must fail and record nothing, and give its message."""
        before = self.receipt()
        result = self.attempt(line)
        assert result.code == code, f"{line}: {result.out or result.err}"
        assert self.receipt() == before
        return result.err

    def process(self, line, **options):
        """Run a command as a real process."""
        options = {"env": environment(), "input": "", "timeout": 120} | options
        done = subprocess.run(
            [*COMMAND, *_words(line)], cwd=self.folder, capture_output=True, text=True, **options
        )
        return Result(done.returncode, done.stdout, done.stderr)

    def open(self):
        return open_campaign()

    def receipt(self):
        with self.open() as campaign:
            return campaign.receipt()


def _words(line):
    return shlex.split(line) if isinstance(line, str) else [str(word) for word in line]


def _written(stream):
    stream.flush()
    return stream.buffer.getvalue().decode()
