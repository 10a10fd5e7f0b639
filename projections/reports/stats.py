"""Who has had how much IP, and how the dice have fallen."""

from collections import Counter, defaultdict
from typing import Literal

from msgspec import Struct, structs

from ledger.application.campaign import Campaign
from ledger.application.history import History
from ledger.core.dice.source import Die
from ledger.core.entries.entry import Step
from projections.reports.fairness import FALSE_ALARMS, allowing_for_several, chance_of, rolls_needed
from projections.reports.statement import movements
from projections.viewer import Viewer

NPCS = "NPCs"
NOBODY = "The GM"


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


class Spread(Struct):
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
    """That fair dice would be this uneven somewhere among all the spreads tested."""
    verdict: Literal["too few rolls", "no sign of bias", "uneven"] = "too few rolls"


class Stats(Struct):
    ip: list[Earnings]
    dice: list[Spread]


def stats(campaign: Campaign, who: str | None = None) -> Stats:
    history = campaign.history()
    viewer = Viewer(history, gm=True)
    subject = None if who is None else history.state.find(who).id
    return Stats(ip_stats(history, viewer, subject), dice_stats(history, viewer, subject))


def ip_stats(history: History, viewer: Viewer, who: str | None = None) -> list[Earnings]:
    """For each player character, or for the character with the id `who`."""
    state = history.state
    party = {each.id for each in state.party()}
    ids = filter(viewer.sees_character, (*state.header.players, *filter(None, [who])))
    rows = {each: Earnings(viewer.name(each), each in party) for each in ids}
    for movement in movements(history, viewer):
        if (row := rows.get(movement.who)) is None:
            continue
        row.balance, points = movement.balance, movement.points
        if movement.bought:
            row.spent -= points
            continue
        row.earned += points
        row.by_source[movement.source] = row.by_source.get(movement.source, 0) + points
        row.by_session[movement.session] = row.by_session.get(movement.session, 0) + points
    active = [row for row in rows.values() if row.active]
    most = max((row.earned for row in active), default=0)
    for row in active:
        row.behind = most - row.earned
    return [row for each, row in rows.items() if who in (None, each)]


def dice_stats(history: History, viewer: Viewer, who: str | None = None) -> list[Spread]:
    """Voided and amended rolls count: they fell too. The NPCs are one roller, but for `who`."""
    order = {each: rank for rank, each in enumerate((*history.state.header.players, who, NPCS, ""))}
    counts: dict[tuple[str, int, bool], list[int]] = defaultdict(list)
    revised = history.revisions(0, history.position, history.position)
    for step in history.steps():
        dice = viewer.dice(step) if step.entry.dice else []
        for die in dice + _replaced(history, viewer, step, dice) if step.place in revised else dice:
            if die.sides > 1 and 1 <= die.face <= die.sides:
                faces = counts[die.who if die.who in order else NPCS, die.sides, die.typed]
                faces += [0] * (die.sides - len(faces))
                faces[die.face - 1] += 1
    spreads = [
        (
            roller,
            _spread({"": NOBODY, NPCS: NPCS}.get(roller) or viewer.name(roller), typed, faces),
        )
        for (roller, _, typed), faces in sorted(
            counts.items(), key=lambda item: (order[item[0][0]], item[0][1:])
        )
    ]
    # Everyone's dice are tested, so that picking out the luckiest player cannot tilt the verdict.
    tested = [spread for _, spread in spreads if spread.rolls >= spread.needed]
    chances = allowing_for_several(chance_of(spread.faces) for spread in tested)
    for spread, chance in zip(tested, chances, strict=True):
        spread.chance = chance
        spread.verdict = "uneven" if chance < FALSE_ALARMS else "no sign of bias"
    return [spread for roller, spread in spreads if who in (None, roller)]


def _replaced(history: History, viewer: Viewer, step: Step, counted: list[Die]) -> list[Die]:
    """The dice of a place's other versions, but for those that an amendment merely kept."""
    seen, found = Counter(structs.replace(die, who="") for die in counted), []
    versions = {step.number, *(each.version for _, each in history.corrections_of(step.place))}
    for version in sorted(versions - {step.entry.number}) if viewer.sees(step) else ():
        here: Counter[Die] = Counter()
        for die in viewer.dice(Step(step.place, history.entry(version))):
            here[face := structs.replace(die, who="")] += 1
            found += [die] if here[face] > seen[face] else []
        seen |= here
    return found


def _spread(roller: str, typed: bool, faces: list[int]) -> Spread:
    rolls = sum(faces)
    mean = sum(face * count for face, count in enumerate(faces, 1)) / rolls
    return Spread(roller, len(faces), typed, rolls, faces, mean, rolls_needed(len(faces)))
