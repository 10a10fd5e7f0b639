"""Campaign Ledger's Python API. docs/python-api.md describes it.

Each name is imported when it is first used, because every command passes through this file.
"""

from importlib import import_module
from typing import TYPE_CHECKING

_HOMES = {
    "ledger.api": ("create_campaign", "open_campaign", "rebuild"),
    "ledger.application.campaign": ("Campaign",),
    "ledger.application.outcome": ("Outcome",),
    "ledger.core.errors": ("LedgerError", "Refusal", "StoreError", "UsageError"),
    "ledger.exchange.backup": ("backup",),
    "ledger.exchange.hledger": ("export_hledger",),
    "ledger.exchange.ip_log.importing": ("import_log",),
    "ledger.exchange.ip_log.layout": ("Layout",),
    "ledger.exchange.journal_file": ("export_journal", "import_journal"),
    "ledger.exchange.script": ("run_script",),
    "ledger.exchange.sheet_text": ("sheet_markdown", "sheet_toml"),
    "ledger.exchange.spreadsheets": ("export_csv", "export_xlsx"),
    "ledger.reports": (
        "diff",
        "log",
        "party",
        "replay",
        "session_recap",
        "sheet",
        "statement",
        "stats",
        "status",
        "why",
        "wrap_up",
    ),
    "projections.audit": ("audit", "what_if"),
    "projections.audit.integrity": ("verify",),
    "projections.reports.replay_markdown": ("recap",),
    "projections.reports.reconcile": ("reconcile",),
    "projections.site": ("publish",),
    "projections.sql.tables": ("query",),
}

if TYPE_CHECKING:
    from ledger.api import create_campaign as create_campaign
    from ledger.api import open_campaign as open_campaign
    from ledger.api import rebuild as rebuild
    from ledger.application.campaign import Campaign as Campaign
    from ledger.application.outcome import Outcome as Outcome
    from ledger.core.errors import LedgerError as LedgerError
    from ledger.core.errors import Refusal as Refusal
    from ledger.core.errors import StoreError as StoreError
    from ledger.core.errors import UsageError as UsageError
    from ledger.exchange.backup import backup as backup
    from ledger.exchange.hledger import export_hledger as export_hledger
    from ledger.exchange.ip_log.importing import import_log as import_log
    from ledger.exchange.ip_log.layout import Layout as Layout
    from ledger.exchange.journal_file import export_journal as export_journal
    from ledger.exchange.journal_file import import_journal as import_journal
    from ledger.exchange.script import run_script as run_script
    from ledger.exchange.sheet_text import sheet_markdown as sheet_markdown
    from ledger.exchange.sheet_text import sheet_toml as sheet_toml
    from ledger.exchange.spreadsheets import export_csv as export_csv
    from ledger.exchange.spreadsheets import export_xlsx as export_xlsx
    from ledger.reports import diff as diff
    from ledger.reports import log as log
    from ledger.reports import party as party
    from ledger.reports import replay as replay
    from ledger.reports import session_recap as session_recap
    from ledger.reports import sheet as sheet
    from ledger.reports import statement as statement
    from ledger.reports import stats as stats
    from ledger.reports import status as status
    from ledger.reports import why as why
    from ledger.reports import wrap_up as wrap_up
    from projections.audit import audit as audit
    from projections.audit import what_if as what_if
    from projections.audit.integrity import verify as verify
    from projections.reports.reconcile import reconcile as reconcile
    from projections.reports.replay_markdown import recap as recap
    from projections.site import publish as publish
    from projections.sql.tables import query as query
else:
    __all__ = sorted(name for names in _HOMES.values() for name in names)

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(module), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
