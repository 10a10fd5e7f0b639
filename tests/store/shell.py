"""A real `campaign shell` that stays open while a test does things to its store."""

import os
import subprocess

from tests.table import COMMAND, environment

# Root ignores permissions until it gives up its capabilities.
ORDINARY_USER = ["setpriv", "--bounding-set=-all", "--inh-caps=-all"] if os.geteuid() == 0 else []


class OpenShell:
    def __init__(self, prefix=()):
        self._process = subprocess.Popen(
            [*prefix, *COMMAND, "shell"],
            env=environment(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def __enter__(self):
        self.type()
        return self

    def __exit__(self, *_):
        """Ends as a closed terminal does, with no chance to tidy up."""
        self._process.kill()
        self._process.communicate()

    def type(self, *lines):
        """Run some lines, and give all that they printed."""
        self._process.stdin.write("".join(f"{line}\n" for line in (*lines, "--version")))
        self._process.stdin.flush()
        printed = ""
        while not (line := self._process.stdout.readline()).startswith("Campaign Ledger "):
            assert line, f"The shell has ended: {printed}"
            printed += line
        return printed
