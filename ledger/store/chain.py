"""An entry's stored row, and the hash that ties it to the one before.

A row is `{"hash":"…","entry":…}`. The hash is SHA-256 over the previous hash, in hex, and the
entry's bytes exactly as they stand in the row.
"""

import re
from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import Any, NamedTuple, Self

from msgspec import DecodeError, Struct, json

from ledger.core.entries.entry import Entry
from ledger.core.errors import DamagedEntry, Refusal, StoreError
from ledger.core.system import AnySystem
from ledger.core.version import FORMAT
from ledger.store.database import check_format
from ledger.store.decoder import decoder_of

GENESIS = b"0" * 64

_FRAME = b'{"hash":"%b","entry":%b}'
_HASH = slice(9, 73)
_BODY = slice(83, -1)


class Receipt(NamedTuple):
    """Vouches for an entry and for all before it."""

    number: int
    hash: str

    def __str__(self) -> str:
        return f"{self.number}:{self.hash}"

    @classmethod
    def parse(cls, text: str) -> Self:
        found = re.fullmatch(r"([1-9]\d{0,11}):([0-9a-f]{64})", text.strip().lower())
        if not found:
            raise Refusal(
                "A receipt is an entry number, a colon and 64 hex digits, as `verify` prints it."
            )
        return cls(int(found[1]), found[2])


def hash_of(row: bytes) -> bytes:
    return row[_HASH]


def seal(previous: bytes, body: bytes) -> bytes:
    """The row for an entry's bytes, given the hash of the row before."""
    return _FRAME % (sha256(previous + body).hexdigest().encode(), body)


class CampaignInfo(NamedTuple):
    """A campaign's id in the store, its name and its game."""

    campaign: str
    name: str
    system: str


class _Envelope(Struct):
    format: int
    campaign: str = ""
    events: tuple[dict[str, Any], ...] = ()


def campaign_info(row: bytes) -> CampaignInfo:
    """What the first row says of its campaign, which is needed before its system is known."""
    if row != seal(GENESIS, row[_BODY]):
        raise DamagedEntry(1, "it does not match its hash")
    try:
        envelope = json.decode(row[_BODY], type=_Envelope)
        check_format("Entry 1", envelope.format)
        return CampaignInfo(
            envelope.campaign, envelope.events[0]["name"], envelope.events[0]["system"]
        )
    except (DecodeError, LookupError):
        raise DamagedEntry(1, "it does not start a campaign") from None


def read_rows(
    system: AnySystem, rows: Iterable[bytes], after: int = 0, previous: bytes = GENESIS
) -> Iterator[Entry]:
    """Decode consecutive rows, checking each against the chain."""
    decode = decoder_of(system).decode
    for number, row in enumerate(rows, after + 1):
        body = row[_BODY]
        previous = sha256(previous + body).hexdigest().encode()
        if row != _FRAME % (previous, body):
            raise DamagedEntry(number, "it has been edited, moved or put in")
        try:
            entry = decode(body)
        except (DecodeError, UnicodeDecodeError) as error:
            raise StoreError(
                f"Entry {number} holds something that this release does not know ({error}). "
                "Upgrade Campaign Ledger."
            ) from None
        if entry.number != number or not 1 <= entry.format <= FORMAT:
            check_format(f"Entry {number}", entry.format)
            raise DamagedEntry(
                number, f"it claims to be entry {entry.number} in format {entry.format}"
            )
        if entry.rules > system.revision:
            raise StoreError(
                f"Entry {number} was decided by revision {entry.rules} of {system.title}'s rules, "
                f"and this release has revision {system.revision}. Upgrade Campaign Ledger."
            )
        yield entry
