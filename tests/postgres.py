"""Fixtures for tests on PostgreSQL, and on both back ends."""

import os
import secrets
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

from tests.postgres_server import VARIABLE, Server, programs


def execute(url, *statements):
    """Run SQL past the product, and give the last statement's rows if it has any."""
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        for statement in statements:
            cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


def url_with(url, *, login=None, database=None):
    """The same server, as another `user:password` or in another database."""
    parts = urlsplit(url)
    if login is not None:
        parts = parts._replace(netloc=f"{login}@{parts.netloc.rpartition('@')[2]}")
    return parts._replace(path=f"/{database}" if database else parts.path).geturl()


@contextmanager
def fresh_database(server_url, options=""):
    """The URL of an empty database, for an ordinary role that owns it."""
    name, password = f"test_{secrets.token_hex(6)}", secrets.token_hex(12)
    execute(
        server_url,
        f"CREATE ROLE {name} LOGIN PASSWORD '{password}'",
        f"CREATE DATABASE {name} OWNER {name} {options}",
    )
    try:
        yield url_with(server_url, login=f"{name}:{password}", database=name)
    finally:
        execute(server_url, f"DROP DATABASE {name} WITH (FORCE)", f"DROP ROLE {name}")


def _go_without(reason):
    if os.environ.get("CI"):
        pytest.fail(f"CI never skips the PostgreSQL tests, and {reason}")
    pytest.skip(reason)


@pytest.fixture
def postgres_server():
    """A superuser's URL on the shared test server."""
    if not os.environ.get(VARIABLE):
        _go_without(f"{VARIABLE} names no server; `python -m tests.postgres_server pytest` does")
    return os.environ[VARIABLE]


@pytest.fixture
def postgres_url(postgres_server):
    with fresh_database(postgres_server) as url:
        yield url


@pytest.fixture
def own_server(postgres_server):
    """A server that the test may crash and start."""
    if programs() is None:
        _go_without("PostgreSQL's server programs are not installed")
    with Server() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def store(request, table, monkeypatch):
    """Where `table` keeps its campaign, on each back end in turn. There is none there yet."""
    on_server = request.param == "postgresql"
    location = (
        request.getfixturevalue("postgres_url") if on_server else table.folder / "campaign.db"
    )
    monkeypatch.setenv("CAMPAIGN_DB", str(location))
    return str(location)
