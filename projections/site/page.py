"""Gathering what the viewer may see."""

from collections import defaultdict

from msgspec import Struct

from ledger.application.campaign import Campaign
from ledger.application.history import History
from ledger.core.errors import Refusal
from ledger.core.sheet import Sheet
from ledger.core.state import Character
from projections.audit import audit
from projections.reports.statement import Movement, movements
from projections.scenes import scenes
from projections.site.charts import panels
from projections.site.render import render
from projections.site.replay import Replay
from projections.site.trends import Trends
from projections.viewer import Viewer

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
    state, viewer = history.state, Viewer(history, gm=gm)
    receipt = str(campaign.journal.receipt(history.position))
    replay, trends = Replay(history, viewer), Trends(viewer)
    for scene in scenes(history, replay.follows, player=not gm):
        replay.add(scene)
        trends.add(scene)
    trends.finish(state)

    moved = defaultdict(list)
    for movement in movements(history, viewer, voided=True):
        moved[movement.who].append(movement)
    members = {
        each.id: Member(
            each,
            viewer.sheet(state, each),
            moved[each.id],
            trends.earned[each.id],
            trends.spent[each.id],
        )
        for each in _characters(history, viewer)
    }
    sessions = len({chapter.session for chapter in replay.chapters} - {0})
    verdict = audit(campaign, viewer=viewer)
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


def _characters(history: History, viewer: Viewer) -> list[Character]:
    """The party, then those who have left it, then the NPCs in the order of their making."""
    state = history.state
    players = [each for each in state.players() if viewer.sees_character(each.id)]
    players.sort(key=lambda each: each.retired or not each.alive)
    return players + state.npcs() if viewer.gm else players
