"""IP as a bank would show it: every movement, with running balances."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec import Struct

from ledger.application.history import ReadOnlyHistory
from ledger.application.index import Listed
from ledger.core.facts import IpMoved
from projections.moments import Moment, find_moment
from projections.timeline import TimelineStep, timeline
from projections.view import View
from projections.viewer import Viewer


class Movement(Struct, gc=False):
    """One line of a statement: a change to one balance of IP."""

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
        """Add a movement to the totals, unless it is voided."""
        if movement.voided:
            return
        if movement.source == "spend":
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


class Balances:
    """Turns a timeline's steps into IP movements, and keeps the running balances."""

    def __init__(self, view: View) -> None:
        self._name = view.name
        self._tags: dict[tuple[str, str], int] = defaultdict(int)
        self._totals: dict[str, int] = defaultdict(int)

    def movements(self, step: TimelineStep) -> Iterator[Movement]:
        for fact in step.facts:
            if not isinstance(fact, IpMoved):
                continue
            who = fact.who
            if step.stands:
                self._tags[who, fact.tag] += fact.points
                self._totals[who] += fact.points
            yield Movement(
                step.number,
                step.day,
                step.session,
                step.in_session,
                who,
                self._name(who),
                fact.source,
                fact.tag,
                fact.bought,
                fact.points,
                self._tags[who, fact.tag],
                self._totals[who],
                step.why,
                step.amended_by,
                not step.stands,
            )


def movements(view: View, steps: Iterable[TimelineStep]) -> Iterator[Movement]:
    """Every IP movement in these steps, voided ones too."""
    balances = Balances(view)
    return (movement for step in steps for movement in balances.movements(step))


def open_statement(
    history: ReadOnlyHistory,
    viewer: Viewer,
    who: str,
    *,
    as_of: Moment = None,
    corrected: bool = False,
) -> tuple[Statement, Iterator[Movement]]:
    """An empty statement and its movements to come, voided ones too, for a caller that streams."""
    view = View(history, viewer)
    character = view.find(who, view.state_at(as_of, corrected=corrected))
    upto = find_moment(history, as_of)
    known = None if corrected or as_of is None else upto[0]
    moved = movements(
        view, timeline(view, upto=upto, about=character.id, listed=Listed.IP, known=known)
    )
    return Statement(character.name), (each for each in moved if each.who == character.id)


def statement(
    history: ReadOnlyHistory,
    viewer: Viewer,
    who: str,
    *,
    as_of: Moment = None,
    corrected: bool = False,
) -> Statement:
    found, moved = open_statement(history, viewer, who, as_of=as_of, corrected=corrected)
    for movement in moved:
        found.count(movement)
        (found.voided if movement.voided else found.movements).append(movement)
    return found
