"""IP as a plain-text accounting journal, for hledger or Ledger to add up."""

from collections.abc import Iterator
from datetime import date
from functools import lru_cache

from ledger.application.campaign import Campaign
from ledger.core.text import plain
from ledger.exchange.output_file import FilePath, write_file
from ledger.exchange.tables import StatementRow, owned_rows
from projections.view import View
from projections.viewer import gm_or_public

# A semicolon would start a comment, a colon a sub-account, and a bar the note.
_PUNCTUATION = str.maketrans(";:|", ",-/")


def export_hledger(
    campaign: Campaign, path: FilePath, *, gm: bool = False, force: bool = False
) -> int:
    """Write a transaction for each IP movement, and give their number.

    The assertions come last and hold the sheets' own balances, so the reader checks the sheets
    against the movements. One on each posting would fail for an imported row with an early date,
    since hledger checks them in order of date.
    """
    history = campaign.history()
    view = View(history, gm_or_public(gm))
    state = view.state
    written = 0

    def lines() -> Iterator[str]:
        nonlocal written
        yield f"; The IP of {_words(state.header.name)}, up to entry {history.position}.\n"
        owners = dict.fromkeys(state.header.players)
        latest = date.fromisoformat(history.entry(history.position).day)
        for who, row in owned_rows(view):
            owners[who] = None
            latest = max(latest, row.date)
            written += 1
            yield _transaction(row)
        for who in owners:
            if ip := view.sheet(state, who).data.get("ip"):
                name = _words(view.name(who))
                yield f"\n{latest} ({history.position}) {name} | the sheet's balance\n"
                yield f"    ip:{name}  0 IP = {ip['balance']} IP\n"

    write_file(path, lines(), force=force)
    return written


def _transaction(row: StatementRow) -> str:
    name = _words(row.character)
    note = " ".join(plain(row.reason).replace(";", ",").split()) or row.source
    tags = [f"session:{row.session}"] if row.session else []
    tags += [f"skill:{_words(row.skill)}"] if row.skill else []
    comment = "".join(f"    ; {tag}\n" for tag in tags)
    return (
        f"\n{row.date} ({row.entry}) {name} | {note}\n{comment}"
        f"    ip:{name}  {row.ip} IP\n"
        f"    {'spent' if row.source == 'spend' else 'earned:' + row.source}  {-row.ip} IP\n"
    )


@lru_cache(maxsize=4096)
def _words(name: str) -> str:
    return " ".join(plain(name).translate(_PUNCTUATION).split())
