"""A throw-away PostgreSQL server on loopback.

    python -m tests.postgres_server COMMAND...

runs a command with CAMPAIGN_TEST_POSTGRES naming such a server, and then removes the server.
"""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

VARIABLE = "CAMPAIGN_TEST_POSTGRES"


def programs():
    """The folder of the server's programs, which Debian keeps off the PATH. None without one."""
    on_path = shutil.which("pg_ctl")
    found = [Path(on_path)] if on_path else Path("/usr/lib/postgresql").glob("*/bin/pg_ctl")
    return max((each.resolve().parent for each in found), default=None)


class Server:
    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="campaign-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        password = secrets.token_hex(12)
        (self.folder / "password").write_text(password)
        if self._user:
            for path in (self.folder, self.folder / "password"):
                shutil.chown(path, self._user)
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.url = f"postgresql://postgres:{password}@127.0.0.1:{self.port}/postgres"
        # A language's collation, as a real server has, so that nothing can rely on byte order.
        self._run(
            "initdb --no-sync --username postgres --auth scram-sha-256 --pwfile password "
            "--encoding UTF8 --locale C --locale-provider icu --icu-locale en"
        )
        with (self.folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(
                f"listen_addresses = '127.0.0.1'\nport = {self.port}\n"
                "unix_socket_directories = ''\nmax_connections = 200\n"
                # Tests kill processes and never the machine, so the disk need not be waited for.
                "fsync = off\n"
            )
        self.start()
        return self

    def __exit__(self, *_):
        if (self.folder / "data" / "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self.folder)

    def start(self):
        self._run("pg_ctl start --wait --log log")

    def crash(self):
        """Stop at once, so that the next start must recover from the write-ahead log."""
        self._run("pg_ctl stop --wait --mode immediate")

    def _run(self, line):
        program, *words = line.split()
        subprocess.run(
            [programs() / program, *words, "--pgdata", "data"],
            cwd=self.folder,
            user=self._user,
            stdout=subprocess.DEVNULL,
            check=True,
        )


if __name__ == "__main__":
    if programs() is None:
        sys.exit("PostgreSQL's server programs are not installed.")
    with Server() as server:
        code = subprocess.call(sys.argv[1:], env={**os.environ, VARIABLE: server.url})
    sys.exit(code)
