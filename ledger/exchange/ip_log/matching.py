"""Pairing a file's rows with the entries of an earlier log."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from msgspec import structs

from ledger.application.history import History
from ledger.exchange.ip_log.keys import RowKey, row_digest
from ledger.exchange.ip_log.movement import LoggedMovement, all_recorded
from ledger.exchange.ip_log.rows import LogRow


class Match(NamedTuple):
    """What a file has of one earlier log."""

    entries: dict[LogRow, int]
    missing: list[int]
    """The standing entries that have no row."""


class Matcher:
    """Pairs rows with entries. A row matches an entry as it was imported, or as it reads today."""

    def __init__(
        self,
        history: History,
        movement: Callable[[LogRow], LoggedMovement],
        later_fields: Sequence[str],
    ) -> None:
        revisions = history.revisions(0, history.position, history.position).values()
        self.voided = {each.number for each in revisions if not each.stands}
        self.amended = {each.number for each in revisions if each.version != each.number}
        self._history = history
        self._recorded: dict[int, LoggedMovement] = {}
        self.movement = cache(movement)
        self.digests: list[Callable[[LogRow], object]] = [cache(row_digest)]
        """Each gives a ROW that an earlier import may have put in a row's key."""
        if unread := dict.fromkeys(later_fields, ""):
            self.digests.append(cache(lambda row: row_digest(structs.replace(row, **unread))))

    def match(self, log: list[RowKey], rows: Sequence[LogRow]) -> Match:
        # A voided entry takes a row only if no standing one needs it.
        entries, missing = self._match([key for key in log if key.entry not in self.voided], rows)
        if voided := [key for key in log if key.entry in self.voided]:
            entries |= self._match(voided, without(rows, entries)).entries
        return Match(entries, missing)

    def recorded(self, entry: int) -> LoggedMovement:
        """What an entry says today."""
        if entry not in self._recorded:
            self._read([entry])
        return self._recorded[entry]

    def _read(self, entries: Iterable[int]) -> None:
        unread = [entry for entry in entries if entry not in self._recorded]
        self._recorded.update(all_recorded(self._history, unread))

    def readings(self, entry: int) -> list[LoggedMovement]:
        """The movements that count as this entry. A row may lack its date or its reason."""
        said = self.recorded(entry)
        return [
            said._replace(date=day, why=why) for day in (said.date, "") for why in (said.why, "")
        ]

    def _match(self, log: list[RowKey], rows: Sequence[LogRow]) -> Match:
        # Digests come first because they need no entry to be read, which matters in a long log.
        amended = [
            (self.recorded(key.entry), key.entry) for key in log if key.entry in self.amended
        ]
        as_imported = [(key.row, key.entry) for key in log]
        forms = self.digests.copy()
        if amended:
            forms.append(self.movement)
        entries, missing = _pair([*as_imported, *amended], rows, forms)
        if not missing:
            return Match(entries, missing)
        self._read(missing)
        rows = without(rows, entries)
        amounts = {(said.who, said.points) for said in map(self.movement, rows)}
        readings = [
            (said, entry)
            for entry in missing
            if (self.recorded(entry).who, self.recorded(entry).points) in amounts
            for said in self.readings(entry)
        ]
        reworded = _pair(readings, rows, [self.movement]).entries
        return Match(entries | reworded, sorted({*missing} - {*reworded.values()}))


def without(rows: Sequence[LogRow], entries: dict[LogRow, int]) -> list[LogRow]:
    """The rows that have no entry yet."""
    return [row for row in rows if row not in entries]


def _pair(
    earlier: Sequence[tuple[object, int]],
    rows: Iterable[LogRow],
    forms: Sequence[Callable[[LogRow], object]],
) -> Match:
    """Give each row the first free entry that says the same as one of the row's `forms`."""
    waiting: dict[object, list[int]] = defaultdict(list)
    for said, entry in reversed(earlier):
        waiting[said].append(entry)
    free, entries = {entry for _, entry in earlier}, {}
    for row in rows:
        for form in forms:
            queue = waiting.get(form(row))
            while queue and row not in entries:
                if (entry := queue.pop()) in free:
                    free.remove(entry)
                    entries[row] = entry
    return Match(entries, sorted(free))
