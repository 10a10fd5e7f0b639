"""Putting a log's rows through the rules, and recording all that are new or none."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import accumulate, pairwise

from msgspec import Struct

from ledger.application.batch import Batch
from ledger.application.campaign import Campaign
from ledger.core import grammar
from ledger.core.errors import Refusal
from ledger.core.names import name_key
from ledger.core.text import counted, listing
from ledger.exchange.ip_log.changed import changed_rows
from ledger.exchange.ip_log.clerk import Clerk
from ledger.exchange.ip_log.memory import key_ending, row_key
from ledger.exchange.ip_log.own_export import edited_exports, exported_rows
from ledger.exchange.ip_log.recall import Recollection, recall
from ledger.exchange.ip_log.rows import Layout, Log, Row, read_log
from ledger.exchange.output_file import FilePath
from ledger.exchange.text_file import called, read_bytes
from ledger.store.journal import CHUNK

MOST_PROBLEMS = 1000


class LogImport(Struct):
    entry: int | None
    """The latest entry that holds a row of the file. None in a dry run."""
    rows: int
    recorded: int
    """Fewer than `rows` where some had been imported before."""
    dry_run: bool
    wrong_prices: list[int]
    """The rows whose price, recorded as written, is not the rules'."""
    notes: list[str]


class _RowsRefused(Refusal):
    """For problems that another order of the rows might not have."""


def import_log(
    campaign: Campaign,
    path: FilePath,
    layout: Layout | None = None,
    *,
    as_is: bool = False,
    new_log: bool = False,
    why: str = "",
    secret: bool = False,
    by: str = "",
    key: str = "",
    dry_run: bool = False,
) -> LogImport:
    """Record the rows of a CSV, TSV, xlsx or ods file that have not been imported before.

    `as_is` keeps wrong prices. `new_log` takes every row as new. `why` is for rows that give none.
    """
    name, state = called(path), campaign.history().state
    grammar.find_request(campaign.system, ["award"])  # Refuses a game that has no IP.
    is_character = cache(lambda typed: bool(state.ids.get(name_key(typed))))
    log = read_log(read_bytes(path), name, layout or Layout(), is_character)
    if not (log.rows or log.problems):
        raise Refusal(f"{name} has no row with IP under its header.")
    ending = key_ending(name, key)

    def record(rows: list[Row], batch: Batch) -> LogImport:
        history, clerk = batch.history, Clerk(batch, as_is=as_is)
        own = {} if new_log else exported_rows(history, rows, clerk.meaning)
        rows = [row for row in rows if row.number not in own]
        known = recall(history, rows, ending, clerk.meaning, set(own.values()))
        if new_log and not known.labelled:
            known = Recollection(history.position + 1)
        if known.lost:
            raise _changed(name, log, changed_rows(history, rows, known, clerk.meaning))
        fresh = [row for row in rows if row.number not in known.entries]
        if fresh and (known.labelled or (key and history.keyed(key))):
            raise Refusal(f"The key '{key}' belongs to something else. Give this import its own.")
        notes = [*_reading_notes(log), *_earlier_notes(rows, known)]
        edited = [] if new_log else edited_exports(history, fresh, clerk.meaning, own=bool(own))
        for place, row in enumerate(fresh, 1):
            row_id = row_key(known.log, known.places + place, row, ending)
            clerk.enter(row, why=why, secret=secret, by=by, key=row_id)
            if campaign.journal.progress and place % CHUNK == 0:
                campaign.journal.progress(place, len(fresh))
        if problems := sorted([*log.problems, *edited, *clerk.problems]):
            raise _RowsRefused(
                f"Nothing is imported: {name} has {counted(len(problems), 'problem')}.",
                _by_row(problems),
            )
        if clerk.wrong_prices:
            notes.append(f"A wrong price stands in {_named(clerk.wrong_prices)}: see `audit`.")
        last = history.position if fresh else max((known.entries | own).values())
        entry = None if dry_run else last
        wrong = sorted(clerk.wrong_prices)
        return LogImport(entry, len(log.rows), len(fresh), dry_run, wrong, notes)

    refusals = []
    for rows in _orderings(log.rows):
        try:
            done, report = campaign.transact(partial(record, rows), dry_run=dry_run)
        except _RowsRefused as refusal:
            refusals.append(refusal)
        else:
            done.notes += report.lines
            return done
    raise min(refusals, key=lambda refusal: len(refusal.problems))


def describe(done: LogImport) -> str:
    rows = counted(done.rows, "row")
    if not done.recorded:
        return (
            f"Nothing is new: the campaign already has the file's {rows}. If it is another log "
            "that only looks the same, give --new-log."
        )
    some = rows if done.recorded == done.rows else f"{done.recorded} new of {rows}"
    if done.dry_run:
        return f"Dry run: {some} would be imported. Nothing is recorded."
    return f"Imported {some}, up to entry {done.entry}."


def _orderings(rows: list[Row]) -> Iterator[list[Row]]:
    """The rows from the oldest: as the file runs and, should the rules refuse that, by date."""
    times = [row.date for row in rows]
    if not all(times) and all(row.session.isdecimal() for row in rows):
        times = [row.session.zfill(20) for row in rows]
    known = [time for time in times if time]
    newest_first = len(set(known)) > 1 and all(above >= below for above, below in pairwise(known))
    first = rows[::-1] if newest_first else rows
    yield first
    if all(times):
        by_time = [rows[at] for at in sorted(range(len(rows)), key=times.__getitem__)]
        if by_time != first:
            yield by_time


def _changed(name: str, log: Log, changes: Iterable[str]) -> Refusal:
    return Refusal(
        f"Nothing is imported: {name} has changed in rows that were imported before. Put them "
        "back, or correct each entry as shown. If this is another log, give "
        "--new-log.",
        [*changes, *_by_row(sorted(log.problems))],
    )


def _by_row(problems: Sequence[tuple[int, str]]) -> list[str]:
    lines = [f"row {number}: {problem}" for number, problem in problems[:MOST_PROBLEMS]]
    return lines + (
        [f"and {len(problems) - MOST_PROBLEMS} more"] if len(problems) > MOST_PROBLEMS else []
    )


def _reading_notes(log: Log) -> Iterator[str]:
    if log.passed_over:
        yield f"Passed over as a total, a remark or 0 IP: {_named(log.passed_over)}."
    if log.unread:
        yield f"Columns not read: {listing(log.unread)}. --column says what one holds."


def _earlier_notes(rows: list[Row], known: Recollection) -> Iterator[str]:
    if moved := _out_of_order(rows, known):
        yield f"Imported before in another order, and not again: {_named(moved)}."
    if known.overruled:
        yield f"Imported before and amended since, which stands: {_named(known.overruled)}."
    if struck := [row for row, entry in known.entries.items() if entry in known.voided]:
        yield f"Imported before and voided since: {_named(struck)}. `restore` brings an entry back."


def _out_of_order(rows: list[Row], known: Recollection) -> list[int]:
    numbers = [row.number for row in rows if row.number in known.entries]
    highest = accumulate((known.entries[number] for number in numbers), max)
    return [n for n, top in zip(numbers, highest, strict=True) if known.entries[n] < top]


def _named(numbers: Iterable[int]) -> str:
    return listing((f"row {number}" for number in sorted(numbers)), most=10)
