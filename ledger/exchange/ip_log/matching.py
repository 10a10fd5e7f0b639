"""Pairing a file's rows with the entries of an earlier log."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Sequence

from ledger.application.history import History
from ledger.exchange.ip_log.memory import Imported, Meaning, recorded, row_digest
from ledger.exchange.ip_log.rows import Row


class Matcher:
    def __init__(
        self, history: History, rows: Sequence[Row], meaning: Callable[[Row], Meaning]
    ) -> None:
        revisions = history.revisions(0, history.position, history.position).values()
        self.voided = {each.number for each in revisions if not each.stands}
        self._digests = {row.number: row_digest(row) for row in rows}
        self._said = set(self._digests.values())
        self._amended = {each.number for each in revisions if each.version != each.number}
        self._history, self._meaning = history, meaning

    def shared(self, earlier: list[Imported]) -> int:
        """How many of a log's rows are in the file word for word."""
        return sum(each.row in self._said for each in earlier)

    def match(
        self, earlier: list[Imported], rows: Sequence[Row], *, reworded: bool
    ) -> tuple[dict[int, int], list[int]]:
        """Each row's entry, and the standing entries that have no row.

        With `reworded`, a row may say the same in other words: a new name, or a skill spelled out.
        """
        standing = [each for each in earlier if each.entry not in self.voided]
        entries, lost = self._match(standing, rows, reworded)
        # A voided entry takes a row only if no standing one needs it.
        if struck := [each for each in earlier if each.entry in self.voided]:
            entries |= self._match(struck, without(rows, entries), reworded)[0]
        return entries, lost

    def overruled(self, rows: Sequence[Row], entries: dict[int, int]) -> Iterator[int]:
        """The rows that still say what their entries did before an amendment."""
        for row in rows:
            number = entries.get(row.number, 0)
            amended = number in self._amended and number not in self.voided
            if amended and self._meaning(row) not in _tellings(self._history, number):
                yield row.number

    def _match(
        self, earlier: list[Imported], rows: Sequence[Row], reworded: bool
    ) -> tuple[dict[int, int], list[int]]:
        history = self._history
        amended = [each.entry for each in earlier if each.entry in self._amended]
        entries, lost = _pair(
            [
                *((each.row, each.entry) for each in earlier),
                *((recorded(history, number), number) for number in amended),
            ],
            rows if amended or self.shared(earlier) else (),
            [lambda row: self._digests[row.number], *([self._meaning] if amended else [])],
        )
        if lost and reworded:
            tellings = [(said, number) for number in lost for said in _tellings(history, number)]
            more, lost = _pair(tellings, without(rows, entries), [self._meaning])
            entries |= more
        return entries, lost


def without(rows: Sequence[Row], entries: dict[int, int]) -> list[Row]:
    return [row for row in rows if row.number not in entries]


def _tellings(history: History, number: int) -> list[Meaning]:
    """A row that has lost its date or its reason contradicts nothing in its entry."""
    said = recorded(history, number)
    return [said._replace(date=day, why=why) for day in (said.date, "") for why in (said.why, "")]


def _pair(
    earlier: Sequence[tuple[object, int]],
    rows: Iterable[Row],
    readings: Sequence[Callable[[Row], object]],
) -> tuple[dict[int, int], list[int]]:
    """Give each row the first free entry that says the same. Also gives the entries left over."""
    waiting: dict[object, deque[int]] = defaultdict(deque)
    for said, entry in earlier:
        waiting[said].append(entry)
    free, entries = {entry for _, entry in earlier}, {}
    for row in rows:
        for reading in readings:
            queue = waiting.get(reading(row))
            while queue and row.number not in entries:
                if (entry := queue.popleft()) in free:
                    free.remove(entry)
                    entries[row.number] = entry
    return entries, sorted(free)
