"""The whole journal as JSON Lines: its stored rows, verbatim."""

import io
import os
from collections.abc import Iterator
from contextlib import closing
from itertools import chain, islice, tee
from json import detect_encoding

from msgspec import Struct

from ledger.application.campaign import Campaign
from ledger.application.history import History
from ledger.core.entries.decider import evolve
from ledger.core.errors import DamagedEntry, LedgerError, Refusal, StoreError
from ledger.core.names import name_key
from ledger.exchange.output_file import STANDARD_OUTPUT, FilePath, write_file
from ledger.exchange.text_file import file_label, opened
from ledger.store.chain import CampaignInfo, Receipt, campaign_info, read_rows
from ledger.store.database import JOURNAL, TOPIC, Database
from ledger.store.journal import CHUNK, Journal, Progress
from ledger.store.location import connect, locate
from ledger.store.sqlite import SqliteDatabase
from ledger.systems import load_system

_INSERT = (
    f"INSERT INTO {JOURNAL} (originator_id, originator_version, topic, state) VALUES (?, ?, ?, ?)"
)


class JournalExport(Struct):
    entries: int = 0
    receipt: str | None = None
    """For the last entry written."""
    damage: str | None = None
    """Why the file stops short of the journal's end."""


class JournalImport(Struct):
    campaign: str
    system: str
    store: str
    entry: int | None
    """The last entry's number. None in a dry run."""
    entries: int
    receipt: str
    dry_run: bool
    shares_store: bool = False
    """Whether the store holds other campaigns too."""


def export_journal(campaign: Campaign, path: FilePath, *, force: bool = False) -> JournalExport:
    """Write every entry or, of a damaged journal, those before the damage."""
    journal, done = campaign.journal, JournalExport()
    replaces = path != STANDARD_OUTPUT and os.path.exists(path) and not force

    def lines() -> Iterator[bytes]:
        rows, checked = tee(journal.rows(0, journal.head()))
        try:
            for entry, row in zip(read_rows(campaign.system, checked), rows, strict=True):
                done.entries = entry.number
                yield row + b"\n"
        except DamagedEntry as damage:
            done.damage = f"The journal is damaged at entry {damage.number}: {damage.cause}."
            if replaces:
                raise Refusal(
                    f"{done.damage} {path} may hold what is lost, so it is kept. Choose another "
                    "name."
                ) from None

    write_file(path, lines(), force=force)
    done.receipt = str(journal.receipt(done.entries)) if done.entries else None
    return done


def is_journal(path: FilePath) -> bool:
    """Whether a file to import is meant as a journal."""
    start = b""
    # A named pipe can be opened only once, so there the name alone decides.
    if path == "-" or os.path.isfile(path):
        with opened(path) as file:
            start = file.peek(100)[:100]
    text = start.decode(detect_encoding(start), "ignore")
    return text.lstrip().startswith("{") or os.fspath(path).lower().endswith(".jsonl")


def import_journal(
    path: FilePath,
    db: FilePath | None = None,
    *,
    name: str | None = None,
    receipt: str | None = None,
    dry_run: bool = False,
    progress: Progress | None = None,
) -> JournalImport:
    """Copy an exported journal into a store, which is made if there is none.

    With a `name`, it must be that campaign's.
    Only a `receipt` can show that lines have been cut from the file's end.
    """
    kept = None if receipt is None else Receipt.parse(receipt)
    location = locate(db, create=True)
    # Played through in a scratch store first, so that a refusal leaves no file behind.
    with closing(SqliteDatabase.scratch()) as scratch:
        first, history = _dry_run(path, scratch, progress)
        head = history.position
        with closing(history.snapshots.database):
            if name and not name_key(first.name).startswith(name_key(name)):
                raise Refusal(
                    f"The journal is of {first.name}, and is imported under that name, not as "
                    f"{name}. Leave out --campaign."
                )
            if kept and (kept.number > head or history.journal.receipt(kept.number) != kept):
                raise Refusal(
                    f"The journal has {head} entries and does not match the receipt for entry "
                    f"{kept.number}. It has been cut short or rewritten, or is another campaign."
                )
            last = str(history.journal.receipt(head))
            done = JournalImport(first.name, first.system, "", None, head, last, dry_run)
            _store(history, first, location, done)
    return done


def _store(history: History, first: CampaignInfo, location: str, done: JournalImport) -> None:
    try:
        database = connect(location, create=not done.dry_run)
    except StoreError:
        if not done.dry_run or os.path.lexists(location):
            raise
        done.store = "a new store"
        return
    with closing(database):
        done.store, done.shares_store = database.label, _check_room(database, first)
        if not done.dry_run:
            _copy(history, database)
            done.entry = history.position


def _dry_run(
    path: FilePath, scratch: Database, progress: Progress | None
) -> tuple[CampaignInfo, History]:
    rows = _rows(path)
    if (start := next(rows, None)) is None:
        raise Refusal(
            f"Nothing is imported: {file_label(path)} is empty. Export the journal again."
        )
    try:
        first = campaign_info(start)
        journal = Journal(scratch, first.campaign, load_system(first.system))
        rows = chain([start], rows)
        while chunk := list(islice(rows, CHUNK)):
            journal.append(chunk, journal.head())
        journal.progress = progress
        history = History.afresh(journal)
        _play(history)
    except DamagedEntry as damage:
        raise Refusal(
            f"Nothing is imported: {file_label(path)} is not as it was exported, at entry "
            f"{damage.number}: {damage.cause}. Export it again, and do not edit or reformat it."
        ) from None
    return first, history


def _play(history: History) -> None:
    try:
        for entry in history.walk():
            if entry.correction is None:
                evolve(history.state, entry.events)
    # Anyone can compute hashes, so a sound chain may still hold events that cannot be applied.
    except (Refusal, LookupError, ValueError, TypeError, AttributeError) as error:
        cause = error.message.rstrip(".") if isinstance(error, LedgerError) else "it is malformed"
        raise DamagedEntry(history.position + 1, cause) from error


def _rows(path: FilePath) -> Iterator[bytes]:
    # No row holds a raw line break or ends in a space, so what editors do to those is harmless.
    with opened(path) as file:
        encoding = detect_encoding(file.peek(4)[:4])
        for line in io.TextIOWrapper(file, encoding, "replace"):
            if row := line.strip():
                yield row.encode()


def _check_room(database: Database, first: CampaignInfo) -> bool:
    campaigns = database.campaigns()
    if first.campaign in campaigns:
        raise Refusal(
            f"{database.label} already has a campaign {first.name}, and an import never "
            "overwrites one. Name a new store with --db."
        )
    return bool(campaigns)


def _copy(history: History, database: Database) -> None:
    source = history.journal
    rows = enumerate(source.rows(0, history.position), 1)
    # Past the recorder, which would hold the whole journal in memory to add it all or none.
    with database.writing() as cursor:
        cursor.executemany(_INSERT, ((source.campaign, n, TOPIC, row) for n, row in rows))
    History.stored(Journal(database, source.campaign, source.system)).adopt(history)
