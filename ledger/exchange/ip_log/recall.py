"""Which of a file's rows have been imported before.

A file is known by its rows. It continues each log with which it shares enough of them, and must
then still hold all of that log's rows, as they were imported or as they have been amended since.
"""

from collections.abc import Callable, Container, Sequence

from msgspec import Struct

from ledger.application.history import History
from ledger.exchange.ip_log.matching import Matcher, without
from ledger.exchange.ip_log.memory import (
    Imported,
    Meaning,
    differences,
    logs_in,
    recorded,
)
from ledger.exchange.ip_log.rows import Row

SAMPLE = 20
"""How many rows show whether a file that shares none is a log with every row edited."""


class Recollection(Struct):
    log: int
    """The log that new rows join."""
    places: int = 0
    """How many rows that log has had."""
    entries: dict[int, int] = {}
    """For each row that was imported before, by its number, the entry."""
    lost: list[int] = []
    """The standing entries whose rows are no longer in the file as they were."""
    voided: set[int] = set()
    overruled: list[int] = []
    """The rows whose entries have been amended to say something else."""
    labelled: bool = False
    """Whether an earlier import had the same --key."""


def recall(
    history: History,
    rows: Sequence[Row],
    ending: str,
    meaning: Callable[[Row], Meaning],
    claimed: Container[int],
) -> Recollection:
    """`rows` are oldest first. The closest log has the first claim on them.

    The `claimed` entries have their rows already.
    """
    file, label = ending.split(":")
    found, whole = Recollection(history.position + 1), logs_in(history)
    logs = {
        log: unclaimed
        for log, earlier in whole.items()
        if (unclaimed := [each for each in earlier if each.entry not in claimed])
    }
    if not logs:
        return found
    matcher = Matcher(history, rows, meaning)
    found.voided = matcher.voided
    shared = {log: matcher.shared(earlier) for log, earlier in logs.items()}

    def closeness(log: int) -> tuple[float, bool, int, int]:
        return shared[log] / len(logs[log]), logs[log][-1].file == file, shared[log], log

    for log in sorted(logs, key=closeness, reverse=True):
        earlier = logs[log]
        labelled = bool(label) and any(each.label == label for each in earlier)
        entries, lost = matcher.match(earlier, rows, reworded=False)
        # Two logs may well both have a bare 'Bork 10', but hardly on one day or in one session.
        timed = any(row.date or row.session for row in rows if row.number in entries)
        if not (
            labelled
            or timed
            or _holds(history, earlier, rows, entries, meaning)
            or (not found.places and _continues(history, earlier, rows, entries, file, meaning))
        ):
            continue
        if not found.places:
            found.log, found.places = log, max(each.place for each in whole[log])
        if len(entries) < len(earlier):
            entries, lost = matcher.match(earlier, rows, reworded=True)
        found.entries |= entries
        found.lost += lost
        found.overruled += matcher.overruled(rows, entries)
        found.labelled |= labelled
        rows = without(rows, entries)
    return found


def _holds(
    history: History,
    earlier: list[Imported],
    rows: Sequence[Row],
    shared: dict[int, int],
    meaning: Callable[[Row], Meaning],
) -> bool:
    """Whether an earlier log is among the rows, even if they are several logs pasted together."""
    if len(shared) > 1 and 2 * len(shared) >= len(earlier):
        return True
    sample = [recorded(history, each.entry) for each in earlier[:SAMPLE]]
    days, amounts = {was.date for was in sample}, {was.points for was in sample}
    said = {
        meaning(row) for row in rows if row.date in days and (row.date or row.points in amounts)
    }
    occasions = {now.occasion for now in said if now.date}
    alike = [was for was in sample if was in said or was.occasion in occasions]
    return 2 * len(alike) >= len(sample) and (len(alike) > 1 or bool(alike[0].date))


def _continues(
    history: History,
    earlier: list[Imported],
    rows: Sequence[Row],
    shared: dict[int, int],
    file: str,
    meaning: Callable[[Row], Meaning],
) -> bool:
    """Whether the rows as a whole are a later version of an earlier log, and not another log."""
    same_name = any(each.file == file for each in earlier)
    if shared and (same_name or 2 * len(shared) >= min(len(earlier), len(rows))):
        return True
    sample = [recorded(history, each.entry) for each in earlier[:SAMPLE]]
    occasions = {meaning(row).occasion for row in rows} if same_name else ()
    if 2 * sum(was.occasion in occasions for was in sample) >= len(sample):
        return True
    pairs = list(zip(sample, map(meaning, rows), strict=False))
    if same_name and pairs and 2 * sum(len(differences(*pair)) < 2 for pair in pairs) >= len(pairs):
        return True
    # Under any name, the same rows with a column added or dropped.
    return bool(pairs) and all(
        mine == theirs or not (mine and theirs)
        for pair in pairs
        for mine, theirs in zip(*pair, strict=True)
    )
