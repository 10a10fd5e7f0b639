"""Who has had how much IP, and how the dice have fallen."""

from collections import Counter, defaultdict
from typing import Literal

from msgspec import Struct, structs

from ledger.application.history import ReadOnlyHistory
from ledger.core.dice.source import Die
from projections.reports.fairness import FALSE_ALARMS, chance_of, holm_adjusted, rolls_needed
from projections.reports.statement import Balances, Movement
from projections.timeline import TimelineStep, timeline
from projections.view import View
from projections.viewer import Viewer

NPCS = "NPCs"
NOBODY = "The GM"

FaceCounts = dict[tuple[str, int, bool], list[int]]
"""By roller, number of sides, and whether the dice were typed."""


class Earnings(Struct):
    character: str
    active: bool
    earned: int = 0
    spent: int = 0
    balance: int = 0
    behind: int = 0
    """How much less it has earned than the party's leader."""
    by_source: dict[str, int] = {}
    by_session: dict[int, int] = {}
    """IP earned during a session or after it, before the next. 0 is before the first."""


class FaceSpread(Struct):
    """How one size of die fell for one roller."""

    character: str
    sides: int
    typed: bool
    rolls: int
    faces: list[int]
    """How often each face came up, from 1."""
    mean: float
    needed: int
    """The fewest rolls that can be tested."""
    chance: float | None = None
    """The chance that fair dice would be this uneven in any of the spreads tested."""
    verdict: Literal["too few rolls", "no sign of bias", "uneven"] = "too few rolls"


class Stats(Struct):
    ip: list[Earnings]
    dice: list[FaceSpread]


def stats(history: ReadOnlyHistory, viewer: Viewer, who: str | None = None) -> Stats:
    """For each player character, or for one character. The NPCs' dice count as one roller's."""
    view = View(history, viewer)
    subject = None if who is None else view.find(who).id
    ids = (*view.state.header.players, *filter(None, [subject]))
    party = {each.id for each in view.state.party()}
    rows = {each: Earnings(view.name(each), each in party) for each in ids}
    counts: FaceCounts = defaultdict(list)
    balances = Balances(view)
    for step in timeline(view):
        for movement in balances.movements(step) if step.stands else ():
            if movement.who in rows:
                _count(rows[movement.who], movement)
        for die in _thrown(step):
            if die.sides > 1 and 1 <= die.face <= die.sides:
                roller = die.who if die.who in rows or not die.who else NPCS
                faces = counts[roller, die.sides, die.typed]
                faces += [0] * (die.sides - len(faces))
                faces[die.face - 1] += 1
    return Stats(_ranked(rows, subject), _spreads(view, counts, [*rows, NPCS, ""], subject))


def _count(row: Earnings, movement: Movement) -> None:
    row.balance, points = movement.balance, movement.points
    if movement.source == "spend":
        row.spent -= points
        return
    row.earned += points
    row.by_source[movement.source] = row.by_source.get(movement.source, 0) + points
    row.by_session[movement.session] = row.by_session.get(movement.session, 0) + points


def _ranked(rows: dict[str, Earnings], who: str | None) -> list[Earnings]:
    active = [row for row in rows.values() if row.active]
    most = max((row.earned for row in active), default=0)
    for row in active:
        row.behind = most - row.earned
    return [row for each, row in rows.items() if who in (None, each)]


def _spreads(
    view: View, counts: FaceCounts, rollers: list[str], who: str | None
) -> list[FaceSpread]:
    order = {each: rank for rank, each in enumerate(rollers)}
    spreads = [
        (
            roller,
            _spread({"": NOBODY, NPCS: NPCS}.get(roller) or view.name(roller), typed, faces),
        )
        for (roller, _, typed), faces in sorted(
            counts.items(), key=lambda item: (order[item[0][0]], item[0][1:])
        )
    ]
    # Everyone's dice are tested, so that picking out the luckiest player cannot tilt the verdict.
    tested = [spread for _, spread in spreads if spread.rolls >= spread.needed]
    chances = holm_adjusted(chance_of(spread.faces) for spread in tested)
    for spread, chance in zip(tested, chances, strict=True):
        spread.chance = chance
        spread.verdict = "uneven" if chance < FALSE_ALARMS else "no sign of bias"
    return [spread for roller, spread in spreads if who in (None, roller)]


def _thrown(step: TimelineStep) -> list[Die]:
    """Voided and amended rolls fell too. A die that an amendment merely kept counts once."""
    found = list(step.dice)
    seen = Counter(structs.replace(die, who="") for die in found) if step.replaced else Counter()
    for version in step.replaced:
        here: Counter[Die] = Counter()
        for die in version.dice:
            here[face := structs.replace(die, who="")] += 1
            found += [die] if here[face] > seen[face] else []
        seen |= here
    return found


def _spread(roller: str, typed: bool, faces: list[int]) -> FaceSpread:
    rolls = sum(faces)
    mean = sum(face * count for face, count in enumerate(faces, 1)) / rolls
    return FaceSpread(roller, len(faces), typed, rolls, faces, mean, rolls_needed(len(faces)))
