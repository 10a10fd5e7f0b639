"""Everything that can be made for the players."""

from msgspec import json

import ledger
from ledger.core.system import system_of
from projections.reports.explain import diff, why
from projections.reports.log import log
from projections.reports.sheets import party, status
from projections.reports.statement import statement
from projections.reports.stats import stats
from projections.sql.schema import columns_by_table
from projections.view import View
from projections.viewer import PUBLIC


def handouts(campaign, folder):
    """Each as text or bytes, with a name for it."""
    yield "page", ledger.publish(campaign).html
    yield "replay", "".join(ledger.recap(campaign, ledger.replay(campaign, state=True, gm=False)))
    for table, rows in players_tables(campaign).items():
        yield f"SQL {table}", str(rows)
    ledger.export_xlsx(campaign, folder / "workbook.xlsx", force=True)
    ledger.export_hledger(campaign, folder / "hledger.journal", force=True)
    yield "workbook", (folder / "workbook.xlsx").read_bytes()
    yield "hledger", (folder / "hledger.journal").read_bytes()
    for name, report in _reports(campaign):
        yield name, json.encode(report)


def players_tables(campaign):
    return {
        table: sorted(map(str, ledger.query(campaign, f"select * from {table}", players=True)))
        for table in columns_by_table()
    }


def _reports(campaign):
    history = campaign.history()
    view = View(history, PUBLIC)
    yield "log", log(history, PUBLIC, limit=None)
    yield "status", status(history, PUBLIC)
    yield "stats", stats(history, PUBLIC)
    for number in (*range(1, history.position, 20), None):
        state = view.state_at(number)
        yield f"party as of {number}", party(history, PUBLIC, as_of=number, everyone=True)
        yield f"fight as of {number}", system_of(state).fight(state)
        yield f"header as of {number}", state.header
    state = view.state
    for number in range(1, state.header.last_session + 1):
        if history.state.sessions.get(str(number)):
            yield f"recap {number}", ledger.session_recap(campaign, number)
    for parts in (state.characters, state.ids, state.sessions, state.series, state.library):
        keys = parts.keys()
        yield f"state {parts.prefix}", {key: parts.get(key) for key in keys if parts.get(key)}
    for who in state.header.players:
        yield "chat sheet", ledger.sheet_markdown(campaign, who)
        yield "statement", statement(history, PUBLIC, who)
        yield "diff", diff(history, PUBLIC, who, 1)
        for trait in list(view.traits(state, who))[-2:]:
            yield f"why {trait}", why(history, PUBLIC, who, trait)
