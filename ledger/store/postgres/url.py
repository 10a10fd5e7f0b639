"""A PostgreSQL URL, read without ever repeating its password."""

import re
from urllib.parse import quote

import psycopg
from psycopg.conninfo import conninfo_to_dict

from ledger.core.errors import StoreError
from ledger.store.database import URL_FORM


class ServerUrl:
    """A parsed URL. What it leaves out, libpq takes from the PG* variables and ~/.pgpass."""

    def __init__(self, url: str) -> None:
        self.options = _options(url)
        user, host, port, name = (
            quote(self.options.get(part, ""), safe=",") for part in _PLAIN_PARTS
        )
        host = f"[{self.options['host']}]" if "%3A" in host else host
        self.label = f"postgresql://{user and user + '@'}{host}{port and ':' + port}/{name}"

    def __repr__(self) -> str:
        return self.label


# A password with a bare @, / or ? in it spills into these parts, which messages do show.
_PLAIN_PARTS = {"user": r"[^:=]*", "host": r"[^@=]*", "port": r"[\d,]*", "dbname": r"[^=]*"}
_ONE_LOGIN = re.compile(r"\w+://([^@/?]*@)?[^@]*")


def _options(url: str) -> dict[str, str]:
    try:
        options = {key: str(value) for key, value in conninfo_to_dict(url).items()}
    except (psycopg.Error, UnicodeError):
        # libpq's complaint quotes the URL, so it is not even kept as the cause.
        options = None
    if (
        options is None
        or not _ONE_LOGIN.fullmatch(url)
        or not all(re.fullmatch(form, options.get(part, "")) for part, form in _PLAIN_PARTS.items())
    ):
        raise StoreError(
            f"The store's URL is malformed, or has an option that PostgreSQL does not know. Write "
            f"{URL_FORM}, with %40 for an @ inside a name or password, %2F for /, %3F for ? and "
            "%25 for %."
        )
    return options
