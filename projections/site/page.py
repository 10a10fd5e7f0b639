"""Gathering what the viewer may see."""

from collections import defaultdict

from msgspec import Struct

from ledger.application.campaign import Campaign
from ledger.core.errors import Refusal
from ledger.core.sheet import Sheet
from ledger.core.state import Character
from projections.audit import audit
from projections.reports.statement import Balances, Movement
from projections.site.charts import panels
from projections.site.render import render
from projections.site.replay import Replay
from projections.site.trends import Trends
from projections.timeline import timeline
from projections.view import View
from projections.viewer import gm_or_public

MOST_ENTRIES = 250_000
"""A page is built in memory, and a browser has to hold it too."""

HUES = 6
"""How many colours base.css has for player characters."""


class Page(Struct):
    html: str
    gm: bool
    characters: list[str]
    sessions: int
    findings: int
    receipt: str


class Member(Struct):
    """A character's part of the page."""

    character: Character
    sheet: Sheet
    movements: list[Movement]
    earned: int
    spent: int

    @property
    def slug(self) -> str:
        """It lasts through a rename and into the next edition, so links to it do too."""
        return self.character.id.removeprefix("@")


def publish(campaign: Campaign, *, gm: bool = False) -> Page:
    """The players' edition or, with `gm`, one that has NPCs and secrets too."""
    history = campaign.history()
    if history.position > MOST_ENTRIES:
        raise Refusal(
            f"A page holds at most {MOST_ENTRIES} entries, and this campaign has "
            f"{history.position}. Hand on its sheets, recaps and `campaign export` instead."
        )

    view = View(history, gm_or_public(gm))
    state = view.state
    receipt = str(campaign.journal.receipt(history.position))
    replay, trends, balances = Replay(view), Trends(view), Balances(view)
    moved = defaultdict(list)
    for step in timeline(view):
        replay.add(step)
        trends.add(step)
        for movement in balances.movements(step):
            moved[movement.who].append(movement)
    trends.finish()

    members = {
        each.id: Member(
            each,
            view.sheet(state, each.id),
            moved[each.id],
            trends.earned[each.id],
            trends.spent[each.id],
        )
        for each in _characters(view)
    }
    sessions = len({chapter.session for chapter in replay.chapters} - {0})
    verdict = audit(campaign, viewer=view)
    html = render(
        replay,
        {who: n % HUES for n, who in enumerate(filter(members.__contains__, state.header.players))},
        campaign=state.header.name,
        game=state.system.title,
        points=state.system.points,
        gm=gm,
        day=history.entry(history.position).recorded_on,
        sessions=sessions,
        members=members,
        panels=list(panels(trends.characters, state.system.points, played=sessions > 0)),
        audit=verdict,
        receipt=receipt,
    )
    names = [member.sheet.name for member in members.values()]
    return Page(html, gm, names, sessions, len(verdict.findings), receipt)


def _characters(view: View) -> list[Character]:
    """The party, then those who have left it, then the NPCs in the order of their making."""
    players = sorted(view.state.players(), key=lambda each: each.retired or not each.alive)
    return players + [each for each in view.state.npcs() if view.sees_character(each.id)]
