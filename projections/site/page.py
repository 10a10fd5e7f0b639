"""The published page: one pass over what the viewer may see."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from ledger.application.campaign import Campaign
from ledger.core.errors import Refusal
from ledger.core.system import system_of
from ledger.store.sqlite import SqliteDatabase
from projections.audit import audit
from projections.audit.processes import run_together, usable_cores
from projections.audit.report import Audit
from projections.audit.stretches import SHORTEST_STRETCH
from projections.site.charts import panels
from projections.site.explanations import Explanations
from projections.site.members import Member, address, party_of
from projections.site.render import render_page
from projections.site.replay import Replay
from projections.site.statements import Statements
from projections.site.trends import Trends
from projections.timeline import timeline
from projections.view import View
from projections.viewer import gm_or_public

MOST_ENTRIES = 250_000
"""A page is built in memory, and a browser has to hold it too."""


class Page(Struct):
    html: str
    gm: bool
    characters: list[str]
    sessions: int
    findings: int
    receipt: str


def publish(campaign: Campaign, *, gm: bool = False) -> Page:
    """The players' edition or, with `gm`, one that has NPCs and secrets too."""
    history = campaign.history()
    if history.position > MOST_ENTRIES:
        raise Refusal(
            f"A page holds at most {MOST_ENTRIES} entries, and this campaign has "
            f"{history.position}. Hand on its sheets, recaps and `campaign export` instead."
        )

    view = View(history, gm_or_public(gm))
    system, party = system_of(view.state), party_of(view)
    npcs = [Member(view, each) for each in view.state.npcs()] if gm else []
    # A long campaign has thousands of dead NPCs. Their sheets are in the replay.
    with_sheets = party + [member for member in npcs if member.alive]

    replay, statements = Replay(view), Statements(view)
    trends, explanations = Trends(view, statements.accounts), Explanations(view, with_sheets)

    def read_timeline() -> None:
        for step in timeline(view):
            for reader in (replay, statements, trends, explanations):
                reader.add(step)
        trends.finish()

    verdict = _audit_meanwhile(campaign, view, read_timeline)

    sessions = len({chapter.session for chapter in replay.chapters} - {0})
    receipt = str(campaign.journal.receipt(history.position))
    html = render_page(
        campaign=view.state.header.name,
        game=system.title,
        points=system.points,
        gm=gm,
        day=history.entry(history.position).recorded_on,
        sessions=sessions,
        party=party,
        npcs=npcs,
        with_sheets=with_sheets,
        last_seen={
            member.id: address(f"entry-{replay.last_change[member.id]}")
            for member in npcs
            if not member.alive
        },
        with_statements=with_sheets if statements.accounts else [],
        accounts=statements.accounts,
        chapters=replay.chapters,
        blocks=[*replay.data_blocks(), *explanations.data_blocks()],
        members={member.id: member for member in party},
        panels=list(panels(trends.characters, system.points, played=sessions > 0)),
        audit=verdict,
        receipt=receipt,
    )
    names = [member.name for member in (*party, *npcs)]
    return Page(html, gm, names, sessions, len(verdict.findings), receipt)


def _audit_meanwhile(campaign: Campaign, view: View, work: Callable[[], None]) -> Audit:
    """The audit reads the whole journal too, so a long one gets a core of its own."""
    database, check = campaign.journal.database, partial(audit, campaign, viewer=view)
    long = isinstance(database, SqliteDatabase) and view.history.position > SHORTEST_STRETCH
    if not (long and usable_cores() > 1):
        work()
        return check()
    # A connection must not be carried across a fork. Each process opens its own.
    database.close()
    jobs: list[Callable[[], Audit | None]] = [check, work]
    verdict, _ = run_together(jobs)
    assert verdict is not None
    return verdict
