"""The published page, put together from what the viewer may see."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import Struct

from ledger.application.campaign import Campaign
from ledger.core.errors import Refusal
from ledger.core.system import system_of
from projections.audit import audit
from projections.audit.processes import run_together, usable_cores
from projections.audit.report import Audit
from projections.audit.stretches import SHORTEST_STRETCH
from projections.site.charts import panels
from projections.site.members import Member, address, party_of
from projections.site.past import Past, read_past, stretches
from projections.site.render import render_page
from projections.site.trends import trends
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

    verdict, past = _audit_and_past(campaign, view, with_sheets)
    replay, accounts = past.replay, past.accounts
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
        with_statements=with_sheets if accounts else [],
        accounts=accounts,
        chapters=replay.chapters,
        blocks=[*replay.data_blocks(view), *(each.data_block(view) for each in past.explanations)],
        members={member.id: member for member in party},
        panels=list(
            panels(trends(view, past.samples, accounts), system.points, played=sessions > 0)
        ),
        audit=verdict,
        receipt=receipt,
    )
    names = [member.name for member in (*party, *npcs)]
    return Page(html, gm, names, sessions, len(verdict.findings), receipt)


def _audit_and_past(campaign: Campaign, view: View, members: list[Member]) -> tuple[Audit, Past]:
    """A long campaign's stretches are read side by side, and audited meanwhile."""
    database, read = campaign.journal.database, partial(read_past, view, members)
    check = partial(audit, campaign, viewer=view)
    cores = usable_cores(database) if view.history.position > SHORTEST_STRETCH else 1
    jobs: list[Callable[[], Any]] = [
        check,
        *(partial(read, each) for each in stretches(view, cores)),
    ]
    verdict, past, *later = run_together(database, jobs) if cores > 1 else [job() for job in jobs]
    for each in later:
        past.extend(each)
    return verdict, past
