"""Putting a log's rows through the rules, and recording all that are new or none."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, partial
from itertools import accumulate

from msgspec import Struct, structs

from ledger.application.batch import Batch
from ledger.application.campaign import Campaign
from ledger.application.history import History
from ledger.core import grammar
from ledger.core.errors import NotFound, Refusal, UsageError
from ledger.core.names import name_key
from ledger.core.state import AnyState
from ledger.core.system import system_of
from ledger.core.text import counted, quoted
from ledger.exchange.ip_log.changed import changed_rows, tell_entry
from ledger.exchange.ip_log.chronology import orderings
from ledger.exchange.ip_log.earlier import EarlierImports, find_earlier
from ledger.exchange.ip_log.keys import ImportSource, row_key
from ledger.exchange.ip_log.layout import Layout
from ledger.exchange.ip_log.lines import Problem
from ledger.exchange.ip_log.matching import Matcher, without
from ledger.exchange.ip_log.own_export import edited_exports, exported_rows
from ledger.exchange.ip_log.recorder import Recorder
from ledger.exchange.ip_log.rows import IpLog, LogRow, read_log, row_list
from ledger.exchange.output_file import FilePath
from ledger.exchange.text_file import file_label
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
    """The rules refused some rows, which they might accept in another order."""


def import_log(
    campaign: Campaign,
    path: FilePath,
    layout: Layout | None = None,
    *,
    as_is: bool = False,
    new_log: bool = False,
    same_log: bool = False,
    why: str = "",
    secret: bool = False,
    by: str = "",
    key: str = "",
    dry_run: bool = False,
) -> LogImport:
    """Record the rows of a CSV file, workbook or Markdown note that were not imported before.

    `as_is` keeps wrong prices. `new_log` takes every row as new, and `same_log` takes the file for
    the earlier log that it resembles. `why` is for rows that give none.
    """
    if new_log and same_log:
        raise UsageError("Give --new-log or --same-log, not both.")
    name, state, layout = file_label(path), campaign.history().state, layout or Layout()
    grammar.find_request(campaign.system, ["award"])  # Refuses a game that has no IP.
    if layout.character:
        with suppress(NotFound):  # The rows will name the command that makes the character.
            layout = structs.replace(layout, character=state.find(layout.character).name)
    log = read_log(path, layout, cache(lambda typed: bool(state.ids.get(name_key(typed)))))
    if not (log.rows or log.problems):
        raise Refusal(f"{name} has no row with IP under its header.")
    source = ImportSource.of(path, log.sheet, key)

    def record(rows: list[LogRow], batch: Batch) -> LogImport:
        history, recorder = batch.history, Recorder(batch, as_is=as_is)
        matcher = Matcher(history, recorder.movement, log.later_fields)
        exported = {} if new_log else exported_rows(history, rows, matcher.movement)
        rows = without(rows, exported)
        earlier = find_earlier(
            history, matcher, rows, source, {*exported.values()}, same_log=same_log
        )
        if new_log and not earlier.same_key:
            earlier = EarlierImports(history.position + 1)
        fresh = without(rows, earlier.entries)
        if fresh and (earlier.same_key or (key and history.keyed(key))):
            raise Refusal(f"The key '{key}' belongs to something else. Give this import its own.")
        if earlier.missing:
            raise _changed(name, log, changed_rows(history, rows, earlier, recorder))
        if earlier.lookalike:
            raise _uncertain(name, history, *earlier.lookalike, continuing=bool(earlier.entries))
        problems = [*log.problems, *_wrong_openings(history.state, log, earlier)]
        if not new_log:
            problems += edited_exports(history, fresh, matcher.movement, own=bool(exported))
        notes = [*log.notes, *_earlier_notes(rows, earlier, matcher)]
        for place, row in enumerate(fresh, 1):
            row_id = row_key(earlier.log, earlier.places + place, row, source)
            recorder.add(row, why=why, secret=secret, by=by, key=row_id)
            if campaign.journal.progress and place % CHUNK == 0:
                campaign.journal.progress(place, len(fresh))
        if problems := [*problems, *recorder.problems]:
            raise _refused(name, problems, recorder.unknown.values())
        if recorder.adjusted:
            notes.append(f"Moved IP and changed no trait: {row_list(recorder.adjusted)}.")
        if wrong := sorted(recorder.wrong_prices):
            notes.append(f"A wrong price stands in {row_list(wrong)}: see `audit`.")
        last = history.position if fresh else max((earlier.entries | exported).values())
        return LogImport(
            None if dry_run else last, len(log.rows), len(fresh), dry_run, wrong, notes
        )

    refusals = []
    for rows in orderings(log):
        try:
            done, report = campaign.transact(partial(record, rows), dry_run=dry_run)
        except _RowsRefused as refusal:
            refusals.append(refusal)
        else:
            done.notes += report.lines
            return done
    raise min(refusals, key=lambda refusal: len(refusal.problems))


def describe(done: LogImport) -> str:
    """A sentence on what an import did."""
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


def _wrong_openings(state: AnyState, log: IpLog, earlier: EarlierImports) -> Iterator[Problem]:
    """A running balance may start above 0 only if the character has that much already."""
    system = system_of(state)
    begun = {name_key(row.character) for row in earlier.entries}
    for number, name, points in log.openings:
        if name_key(name) not in begun and (who := state.ids.get(name_key(name))):
            traits = system.traits(state, state[who]).items()
            has = sum(int(n) for trait, n in traits if trait.split(" (")[0] == system.points)
            if has != points:
                yield (
                    number,
                    f"By its balance {name} had {points} IP before the log, and the sheet has "
                    f"{has}. Add a row for the difference, or leave the balance unchecked with "
                    "--column balance=",
                )


def _refused(name: str, problems: list[Problem], unknown: Iterable[str]) -> _RowsRefused:
    lines = _by_row(problems)
    if commands := [f"campaign new {quoted(each)} --as-is" for each in unknown]:
        lines += ["If these characters are new, make them first:", *commands[:MOST_PROBLEMS]]
    count = counted(len(set(problems)), "problem")
    return _RowsRefused(f"Nothing is imported: {name} has {count}.", lines)


def _uncertain(
    name: str, history: History, row: LogRow, entry: int, *, continuing: bool
) -> Refusal:
    # --new-log would also take the rows that are certainly old a second time.
    apart = "put the added rows in a file of their own and " if continuing else ""
    return Refusal(
        f"Nothing is imported: {name} may be a log that was imported before. Its row {row.number} "
        f"looks like entry {entry}: {tell_entry(history, entry)} If it is that log, give "
        f"--same-log to import only what was added. If not, {apart}give --new-log to import every "
        "row."
    )


def _changed(name: str, log: IpLog, changes: Iterable[str]) -> Refusal:
    return Refusal(
        f"Nothing is imported: {name} has changed in rows that were imported before. Put them "
        "back, or correct each entry as shown. If this is another log, give --new-log.",
        [*changes, *_by_row(log.problems)],
    )


def _by_row(problems: Iterable[Problem]) -> list[str]:
    lines = [f"row {number}: {problem}" for number, problem in sorted(set(problems))]
    if len(lines) > MOST_PROBLEMS:
        lines[MOST_PROBLEMS:] = [f"and {len(lines) - MOST_PROBLEMS} more"]
    return lines


def _earlier_notes(rows: list[LogRow], earlier: EarlierImports, matcher: Matcher) -> Iterator[str]:
    known = [(row, earlier.entries[row]) for row in rows if row in earlier.entries]
    highest = accumulate((entry for _, entry in known), max)
    if moved := [
        row.number for (row, entry), top in zip(known, highest, strict=True) if entry < top
    ]:
        yield f"Imported before in another order, and not again: {row_list(moved)}."
    amended = matcher.amended - matcher.voided
    if overruled := [
        row.number
        for row, entry in known
        if entry in amended and matcher.movement(row) not in matcher.readings(entry)
    ]:
        yield f"Imported before and amended since, which stands: {row_list(overruled)}."
    if voided := [row.number for row, entry in known if entry in matcher.voided]:
        yield (
            f"Imported before and voided since: {row_list(voided)}. `restore` brings an entry back."
        )
