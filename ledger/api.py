"""Opening and creating campaigns: the one place where the parts are wired together."""

import os
from collections.abc import Mapping
from functools import partial
from typing import Any

from ledger.application.campaign import Campaign
from ledger.application.outcome import Outcome
from ledger.core.common.sessions import SessionEnded
from ledger.core.common.settings import Init
from ledger.core.entries.entry import Entry
from ledger.core.errors import Refusal
from ledger.core.names import Index, name_key
from ledger.core.requests import Report, Request, of_type
from ledger.core.text import listing
from ledger.store.database import Database
from ledger.store.journal import read_campaign_info
from ledger.store.location import connect, locate
from ledger.store.sqlite import SqliteDatabase
from ledger.systems import DEFAULT, load_system

Location = str | os.PathLike[str] | None


def open_campaign(db: Location = None, name: str | None = None) -> Campaign:
    """Open a campaign. `name` is needed only if the store holds several."""
    database = connect(locate(db))
    try:
        campaign = choose_campaign(database, name)
        return _wire(database, campaign, read_campaign_info(database, campaign).system)
    except BaseException:
        database.close()
        raise


def create_campaign(
    name: str,
    db: Location = None,
    *,
    system: str = DEFAULT,
    rules: Mapping[str, str | int] | None = None,
    by: str = "",
    why: str = "",
) -> Campaign:
    """Start a campaign, and its store if there is none."""
    return start_campaign(name, db, system, rules or {}, {"by": by, "why": why})[0]


def start_campaign(
    name: str, db: Location, system: str, rules: Mapping[str, str | int], options: dict[str, Any]
) -> tuple[Campaign, Outcome]:
    """Record the first entry. `options` are those of `Campaign.record`."""
    system = load_system(system).name
    init = Init(name, system, tuple(f"{rule}={value}" for rule, value in rules.items()))
    # Rehearsed first, so that neither a refusal nor a dry run leaves a file behind.
    rehearsal = _wire(SqliteDatabase.scratch(), name_key(name), system)
    outcome = rehearsal.record(init, **options)
    if outcome.dry_run:
        return rehearsal, outcome
    rehearsal.close()
    database = connect(locate(db, create=True), create=True)
    try:
        exists = name_key(name) in database.campaigns()
        played = read_campaign_info(database, name_key(name)).system if exists else system
        campaign = _wire(database, name_key(name), played)
        return campaign, campaign.record(init, **options)
    except BaseException:
        database.close()
        raise


def choose_campaign(database: Database, name: str | None) -> str:
    campaigns = database.campaigns()
    if name is None and len(campaigns) == 1:
        return campaigns[0]
    if name is not None and name_key(name) in campaigns:
        return name_key(name)
    if not campaigns:
        raise Refusal(f"{database.label} holds no campaign. `campaign init NAME` starts one.")
    names = [read_campaign_info(database, campaign).name for campaign in campaigns]
    if name is None:
        raise Refusal(f"{database.label} holds {listing(names)}. Choose with --campaign NAME.")
    return name_key(Index("campaign", names).find(name))


def refresh_players_views(campaign: Campaign) -> None:
    """Only a server has readers who cannot catch the tables up for themselves."""
    if _on_a_server(campaign):
        from projections.sql.tables import refresh_views

        refresh_views(campaign)


def rebuild(campaign: Campaign) -> None:
    """Throw away the snapshots and the tables. The GM's tables return with the next query."""
    from projections.secrecy.cache import forget_secrets
    from projections.sql.cache_path import has_cache

    campaign.rebuild()
    forget_secrets(campaign.journal)
    if _on_a_server(campaign) or has_cache(campaign.journal.database.label):
        from projections.sql.tables import discard_tables

        discard_tables(campaign)
    refresh_players_views(campaign)


def _wire(database: Database, campaign_id: str, system: str) -> Campaign:
    campaign = Campaign(database, campaign_id, load_system(system))
    campaign.inline = _inline
    campaign.before_recording.append(partial(_guard_views, campaign))
    for hook in (_after_session, _back_up, _tell_the_players):
        campaign.after_recording.append(partial(hook, campaign))
    # The first attempt may have been interrupted before the views caught up.
    for hook in (_after_session, _tell_the_players):
        campaign.after_repeating.append(partial(hook, campaign))
    return campaign


def _inline(kind: type[Request], typed: dict[str, Any], path: str) -> dict[str, Any]:
    if kind.file_field:
        from ledger.exchange.library_file import read_library

        return typed | read_library(path)
    from ledger.exchange.character_file import inline

    return inline(kind, typed, path)


def _after_session(campaign: Campaign, entries: list[Entry], report: Report) -> None:
    ended = [each for entry in entries for each in of_type(SessionEnded, entry.events)]
    if not ended:
        return
    from projections.reports.skills_used import skills_used, skills_used_lines
    from projections.viewer import GM

    used = skills_used(campaign.history(), GM, ended[-1].number)
    receipt = str(campaign.journal.receipt(entries[-1].number))
    report.data |= {"skills_used": used, "receipt": receipt}
    report.lines += skills_used_lines(used)
    report.lines += ["Receipt, for the players to keep:", receipt]


def _back_up(campaign: Campaign, entries: list[Entry], report: Report) -> None:
    if any(of_type(SessionEnded, entry.events) for entry in entries):
        from ledger.exchange.backup import back_up_after_session

        back_up_after_session(campaign, report)


def _guard_views(campaign: Campaign, entries: list[Entry]) -> None:
    if _on_a_server(campaign) and any(entry.correction for entry in entries):
        from projections.sql.published import guard_old_views

        guard_old_views(campaign.journal.database)


def _tell_the_players(campaign: Campaign, entries: list[Entry], _: Report) -> None:
    if _on_a_server(campaign):
        from projections.sql.published import views_are_due

        if views_are_due(campaign, entries):
            refresh_players_views(campaign)


def _on_a_server(campaign: Campaign) -> bool:
    return not isinstance(campaign.journal.database, SqliteDatabase)
