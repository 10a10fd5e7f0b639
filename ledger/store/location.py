"""Finding a store, and opening it with the right back end."""

import os
import re

from ledger.core.errors import StoreError
from ledger.store.database import URL_FORM, Database

DEFAULT_FILE = "campaign.db"


def locate(given: "str | os.PathLike[str] | None", *, create: bool = False) -> str:
    """The store that is named, or else the nearest one. A new one goes in this folder."""
    if given is not None and not os.fspath(given):
        raise StoreError("--db is empty. Give it a path or a URL.")
    if named := given or os.environ.get("CAMPAIGN_DB"):
        return os.path.expanduser(named)
    folder = os.getcwd()
    while not create and not os.path.exists(os.path.join(folder, DEFAULT_FILE)):
        if folder == os.path.dirname(folder):
            raise StoreError(
                f"There is no {DEFAULT_FILE} in this folder or above it. `campaign init NAME` "
                "starts a campaign, and --db names a store elsewhere."
            )
        folder = os.path.dirname(folder)
    return os.path.join(folder, DEFAULT_FILE)


def is_url(location: str) -> bool:
    """Whether this is meant for a server, however badly. It may then hold a password."""
    meant = r"://|^\W*postgres(ql)?:|^[^/\\]{2,}:.*@|password\s*="
    return not os.path.lexists(location) and bool(re.search(meant, location, re.I | re.S))


def without_passwords(text: str) -> str:
    """For a message that repeats the user's words, among which a URL may have strayed."""
    return re.sub(r"(:/+[^\s:/]*:)\S*(?=@)|(password=)[^\s&]+", r"\1\2***", text)


def connect(location: str, *, create: bool = False) -> Database:
    if not is_url(location):
        from ledger.store.sqlite import SqliteDatabase

        return SqliteDatabase.open(location, create=create)
    if not location.startswith(("postgresql://", "postgres://")):
        raise StoreError(f"A store is a file's path, or a URL of the form {URL_FORM}. Check --db.")
    try:
        from ledger.store.postgres.database import PostgresDatabase
    except ImportError as error:
        raise StoreError(
            "A PostgreSQL store needs the `postgres` extra. Install it with "
            "`pip install '.[postgres]'` in a clone of Campaign Ledger."
        ) from error
    return PostgresDatabase.open(location, create=create)
