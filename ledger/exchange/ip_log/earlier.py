"""Which of a file's rows have been imported before.

A file continues an earlier log if they share a row, and that row has a date or a session or the
file has the log's name. If it only resembles one, the user is asked.
"""

from collections import defaultdict
from collections.abc import Container, Sequence

from msgspec import Struct

from ledger.application.history import History
from ledger.exchange.ip_log.keys import ImportSource, RowKey, logs_in
from ledger.exchange.ip_log.matching import Match, Matcher, without
from ledger.exchange.ip_log.rows import LogRow


class EarlierImports(Struct):
    """What earlier imports hold of a file."""

    log: int
    """The log that new rows join."""
    places: int = 0
    """How many rows that log has had."""
    entries: dict[LogRow, int] = {}
    """The entry of each row that was imported before."""
    missing: list[int] = []
    """The standing entries whose rows are no longer in the file as they were."""
    same_key: bool = False
    """Whether an earlier import had the same --key."""
    lookalike: tuple[LogRow, int] | None = None
    """A row and an entry that may be the same, which only the user can say."""


def find_earlier(
    history: History,
    matcher: Matcher,
    rows: Sequence[LogRow],
    source: ImportSource,
    exported: Container[int],
    *,
    same_log: bool,
) -> EarlierImports:
    """`rows` are oldest first, and the `exported` entries have their rows already.

    Several logs may have been pasted into one file, so each in turn takes the rows that are left.
    """
    found, logs = EarlierImports(history.position + 1), logs_in(history)
    digests = {digest(row) for digest in matcher.digests for row in rows} if logs else set()

    def closeness(number: int) -> tuple[float, bool, int, int]:
        shared = sum(key.row in digests for key in logs[number])
        return shared / len(logs[number]), logs[number][-1].file == source.file, shared, number

    def take(number: int, match: Match) -> list[LogRow]:
        if not found.places:
            found.log, found.places = number, max(key.place for key in logs[number])
        found.entries |= match.entries
        found.missing += match.missing
        return without(rows, match.entries)

    uncertain = []
    for number in sorted(logs, key=closeness, reverse=True):
        log = [key for key in logs[number] if key.entry not in exported]
        same_key = bool(source.label) and any(key.label == source.label for key in log)
        if not (rows or same_key):
            continue
        match = matcher.match(log, rows)
        # Two logs may well both have a bare 'Bork 10', but hardly on one day or in one session.
        timed = any(row.date or row.session for row in match.entries)
        named = match.entries and not found.places and _has_name(log, source)
        if same_key or timed or named:
            rows = take(number, match)
            found.same_key |= same_key
        elif log:
            uncertain.append((number, log))
    for number, log in uncertain if rows else ():
        match = matcher.match(log, rows)
        alike = _lookalikes(matcher, log, rows, by_name=not found.places and _has_name(log, source))
        if not alike or (found.places and not _is_pasted(log, match, alike, same_log=same_log)):
            continue
        if not same_log:
            found.lookalike = alike[0]
            break
        rows = take(number, match)
    return found


def _has_name(log: list[RowKey], source: ImportSource) -> bool:
    return not source.piped and any(key.file == source.file for key in log)


def _lookalikes(
    matcher: Matcher, log: list[RowKey], rows: Sequence[LogRow], *, by_name: bool
) -> list[tuple[LogRow, int]]:
    """Each entry that a row could be: same character and day or, lacking a day, same amount.

    In a file of the log's name, so could a row that differs only in its day, and any row of the
    same character unless both have a day.
    """
    by_day: dict[object, LogRow] = {}
    by_character: dict[object, LogRow] = {}
    by_amount: dict[tuple[str, int], dict[tuple[bool, bool], LogRow]] = defaultdict(dict)
    for row in reversed(rows):
        now = matcher.movement(row)
        by_day |= {(now.who, "on", now.date): row, (now.who, "in", now.session): row}
        if by_name:
            by_character |= {now.who: row, now._replace(date=""): row}
            by_character |= {} if now.date or now.session else {(now.who, "undated"): row}
        by_amount[now.who, now.points][bool(now.date), bool(now.session)] = row
    alike = []
    for key in log:
        was = matcher.recorded(key.entry)
        candidates = (
            by_day.get((was.who, "on", was.date)) if was.date else None,
            by_day.get((was.who, "in", was.session)) if was.session else None,
            *(
                row
                for (dated, in_session), row in by_amount[was.who, was.points].items()
                if not ((dated and was.date) or (in_session and was.session))
            ),
            by_character.get(was._replace(date="")),
            by_character.get((was.who, "undated") if was.date or was.session else was.who),
        )
        if found := next(filter(None, candidates), None):
            alike.append((found, key.entry))
    return alike


def _is_pasted(
    log: list[RowKey], match: Match, alike: list[tuple[LogRow, int]], *, same_log: bool
) -> bool:
    """Whether a file that continues one log may hold another too. A few like rows are chance."""
    whole = bool(match.entries) and not match.missing
    return whole or 2 * sum(same_log or bool(row.date) for row, _ in alike) >= len(log)
