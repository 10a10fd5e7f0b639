"""Reading entries that lie far apart, without those between them."""

from collections.abc import Iterator, Sequence

from ledger.core.entries.entry import Entry
from ledger.store.chain import hash_of, read_rows
from ledger.store.database import JOURNAL
from ledger.store.journal import Journal

PAGE = 400


def entries_numbered(journal: Journal, numbers: Sequence[int]) -> Iterator[Entry]:
    """The entries with these numbers, each checked against the hash of the one before it."""
    database = journal.database
    for start in range(0, len(numbers), PAGE):
        page = numbers[start : start + PAGE]
        wanted = {*page, *(number - 1 for number in page)}
        found = database.select(
            f"SELECT originator_version, {database.state} FROM {JOURNAL} "
            f"WHERE originator_id = ? AND originator_version IN ({','.join('?' * len(wanted))})",
            (journal.campaign, *wanted),
        )
        rows: dict[int, bytes] = {row[0]: row[1] for row in found}
        for number in page:
            if number in rows and number - 1 in rows:
                previous = hash_of(rows[number - 1])
                yield from read_rows(journal.system, (rows[number],), number - 1, previous)
            else:
                # It is the first entry, or staged, or missing. The journal knows which.
                yield journal.entry(number)
