"""A verified copy of a store, made while others may be writing to it."""

import os
import stat
from contextlib import closing, suppress
from datetime import datetime
from itertools import count

from msgspec import Struct

from ledger.application.campaign import Campaign
from ledger.core.common.settings import BACKUP_FOLDER
from ledger.core.requests import Report
from ledger.exchange.output_file import FilePath, writing_whole
from ledger.store.database import Database
from ledger.store.journal import CHUNK, Journal, Progress, read_campaign_info
from ledger.store.sqlite import SqliteDatabase
from ledger.systems import load_system

WHOLE = "It holds everything, secrets and NPCs included."


class Backup(Struct):
    path: str
    receipts: dict[str, str]
    """For each campaign in the copy."""


def backup(campaign: Campaign, target: FilePath | None = None, *, force: bool = False) -> Backup:
    """Copy the journal of every campaign in this one's store into a new SQLite store.

    `target` is a new file or a folder. Without it, the house rule `backup_folder` names the
    folder, and failing that the copy goes beside the store.
    """
    database = campaign.journal.database
    stored = database.label if isinstance(database, SqliteDatabase) else None
    target = target and os.path.expanduser(target)
    if target is None:
        rule = os.path.expanduser(str(campaign.history().state.rules[BACKUP_FOLDER]))
        # Relative to the store, which is found from any folder below it.
        target = os.path.join(os.path.dirname(stored or "") or ".", rule)
        with suppress(OSError):
            os.mkdir(target)
        path = _free_name(target, campaign)
    elif os.path.isdir(target) or not os.path.basename(target):
        path = _free_name(target, campaign)
    else:
        path = os.fspath(target)
    with writing_whole(path, force=force) as temporary:
        if stored:
            os.chmod(temporary, stat.S_IMODE(os.stat(stored).st_mode) | stat.S_IWUSR)
        with closing(SqliteDatabase.open(temporary, create=True)) as copy:
            progress = campaign.journal.progress
            receipts = dict(_copy(database, copy, each, progress) for each in database.campaigns())
    return Backup(os.path.normpath(path), receipts)


def back_up_after_session(campaign: Campaign, report: Report) -> None:
    if campaign.history().state.rules[BACKUP_FOLDER]:
        path = report.data["backup"] = backup(campaign).path
        report.lines.append(f"Backed up to {path}. {WHOLE}")


def _copy(
    database: Database, copy: Database, campaign: str, progress: Progress | None
) -> tuple[str, str]:
    info = read_campaign_info(database, campaign)
    system = load_system(info.system)
    source, copied = Journal(database, campaign, system), Journal(copy, campaign, system)
    # Rows are only ever added, so those up to this head are a whole journal whoever writes next.
    head = source.head()
    for after in range(0, head, 10 * CHUNK):
        upto = min(head, after + 10 * CHUNK)
        copied.append(list(source.rows(after, upto)), after)
        for _ in copied.entries(after, upto):
            pass
        if progress:
            progress(upto, head)
    return info.name, str(copied.receipt(head))


def _free_name(folder: FilePath, campaign: Campaign) -> str:
    stem = os.path.join(folder, f"{campaign.journal.campaign}-{datetime.now():%Y-%m-%d-%H%M%S}")
    names = (f"{stem}{f'-{number}' if number > 1 else ''}.db" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
