"""IP as a bank would show it: every movement, with running balances."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct

from ledger.application.campaign import Campaign
from ledger.application.history import History
from ledger.core.common.sessions import SessionEnded, SessionStarted
from ledger.core.facts import IpMoved
from projections.moments import Moment, position_of, state_as_of
from projections.reports.sheets import find_then
from projections.viewer import Viewer

_SESSION_EVENTS = (SessionStarted, SessionEnded)


class Movement(Struct, gc=False):
    entry: int
    date: str
    session: int
    """The latest session to have begun, or 0. Awards mostly follow the session they are for."""
    in_session: bool
    who: str
    """The character's id."""
    character: str
    source: str
    tag: str
    bought: str
    points: int
    tag_balance: int
    """Of the balance that moved: the tag's, or the untagged one."""
    balance: int
    """Tagged and untagged together."""
    why: str
    amended_by: int | None
    voided: bool
    """A voided movement leaves the balances as they were."""


class Statement(Struct):
    character: str
    earned: int = 0
    """Net of adjustments."""
    spent: int = 0
    balance: int = 0
    untagged: int = 0
    tagged: dict[str, int] = {}
    movements: list[Movement] = []
    voided: list[Movement] = []

    def count(self, movement: Movement) -> None:
        if movement.voided:
            return
        if movement.bought:
            self.spent -= movement.points
        else:
            self.earned += movement.points
        self.balance = movement.balance
        if not movement.tag:
            self.untagged = movement.tag_balance
        elif movement.tag_balance:
            self.tagged[movement.tag] = movement.tag_balance
        else:
            self.tagged.pop(movement.tag, None)


def movements(
    history: History,
    viewer: Viewer,
    *,
    who: str | None = None,
    upto: int | None = None,
    known: int | None = None,
    voided: bool = False,
) -> Iterator[Movement]:
    """Every IP movement in corrected history, or those of the character with the id `who`."""
    tags: dict[tuple[str, str], int] = defaultdict(int)
    totals: dict[str, int] = defaultdict(int)
    names: dict[str, str] = {}
    session, in_session = 0, False
    for step in history.steps(0, upto, known):
        entry, stands = step.entry, step.stands
        concerned = who is None
        for event in entry.events:
            concerned = concerned or who in event.involves()
            if stands and isinstance(event, _SESSION_EVENTS):
                session, in_session = event.number, isinstance(event, SessionStarted)
        if not concerned or not (stands or (voided and viewer.sees(step))):
            continue
        for fact in viewer.facts(step):
            if not isinstance(fact, IpMoved) or who not in (None, fact.who):
                continue
            owner = fact.who
            if stands:
                tags[owner, fact.tag] += fact.points
                totals[owner] += fact.points
            if owner not in names:
                names[owner] = viewer.name(owner)
            yield Movement(
                step.number,
                history.day_of(step),
                session,
                in_session,
                owner,
                names[owner],
                fact.source,
                fact.tag,
                fact.bought,
                fact.points,
                tags[owner, fact.tag],
                totals[owner],
                viewer.why(step),
                step.amended_by,
                not stands,
            )


def open_statement(
    campaign: Campaign, who: str, *, as_of: Moment = None, corrected: bool = False
) -> tuple[Statement, Iterator[Movement]]:
    """An empty statement and its movements to come, voided ones too, for a caller that streams."""
    history = campaign.history()
    character = find_then(history, state_as_of(history, as_of, corrected=corrected), who)
    upto = position_of(history, as_of)
    return Statement(character.name), movements(
        history,
        Viewer(history, gm=True),
        who=character.id,
        upto=upto,
        known=None if corrected else upto,
        voided=True,
    )


def statement(
    campaign: Campaign, who: str, *, as_of: Moment = None, corrected: bool = False
) -> Statement:
    found, moved = open_statement(campaign, who, as_of=as_of, corrected=corrected)
    for movement in moved:
        found.count(movement)
        (found.voided if movement.voided else found.movements).append(movement)
    return found
