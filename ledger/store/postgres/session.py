"""Connections to a PostgreSQL server, and its faults in plain words."""

import os
import re
from typing import Any

import psycopg

from ledger.core.errors import StoreError
from ledger.store.postgres.url import ServerUrl

SCHEMA = "ledger"
CONNECT_TIMEOUT = 5
LOCK_TIMEOUT = 30

Connection = psycopg.Connection[Any]

_DEFAULTS = {
    "fallback_application_name": "campaign",
    # Without these, a dropped network leaves a command waiting for hours.
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "30000",
}

# Whatever a member of the owning role makes belongs to that role, and so to the other GMs too.
# An entry is acknowledged only once it is on the server's disk. A writer who loses a race must
# meet a duplicate key, which stricter isolation would report as something else. A laptop that
# falls asleep must not keep a lock from the other GMs.
_SETTINGS = f"""
SELECT set_config('role', pg_get_userbyid(owner), false)
FROM coalesce(
    (SELECT nspowner FROM pg_namespace WHERE nspname = '{SCHEMA}'),
    (SELECT datdba FROM pg_database WHERE datname = current_database())
) AS owner WHERE pg_has_role(owner, 'USAGE');
SELECT set_config('synchronous_commit', 'on', false)
WHERE current_setting('synchronous_commit') = 'off';
SET default_transaction_isolation = 'read committed';
SET idle_in_transaction_session_timeout = '20s';
"""

# libpq gives no error code for a connection that fails, only words.
_WAYS_OUT = {
    "certificate": (
        "Add sslrootcert=FILE to the URL, naming the certificate of the authority that signed the "
        "server's, and check that the host is the one that the server's certificate names."
    ),
    "password": "Check the user and the password, in the URL, PGPASSWORD or ~/.pgpass.",
    'database ".*" does not exist': "Check its name, or make it with `createdb`.",
    "role |pg_hba|permission denied": "Check the user, and that the server lets it in.",
    "ssl|invalid": "Check the URL's options.",
    "": "Check the host and the port, and that the server is running.",
}


class Unreachable(StoreError):
    """The server is not there, or will not let us in."""


def open_connection(address: ServerUrl, schema: str) -> Connection:
    """In autocommit mode, with `schema` as the home of unqualified names."""
    patience = {"connect_timeout": os.environ.get("PGCONNECT_TIMEOUT", CONNECT_TIMEOUT)}
    options: dict[str, Any] = _DEFAULTS | patience | address.options | {"client_encoding": "utf8"}
    try:
        connection = psycopg.connect(autocommit=True, **options)
        connection.execute(
            f"{_SETTINGS} SET lock_timeout = '{LOCK_TIMEOUT}s'; SET search_path = {schema}"
        )
    except (psycopg.Error, UnicodeError) as error:
        why = cause(error)
        way_out = next(text for sign, text in _WAYS_OUT.items() if re.search(sign, why, re.I))
        raise Unreachable(f"Cannot connect to {address.label}: {why}. {way_out}") from None
    return connection


def cause(error: BaseException) -> str:
    """The part of a driver's message that says what went wrong."""
    primary = error.diag.message_primary if isinstance(error, psycopg.Error) else None
    first_line = str(error).strip().partition("\n")[0]
    return (primary or re.split(r"failed: |FATAL: ", first_line)[-1]).strip(" .")
