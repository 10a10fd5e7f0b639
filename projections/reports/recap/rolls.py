"""Which rolls mattered, and how each is told."""

from collections import defaultdict

from ledger.core.facts import Rolled
from ledger.core.text import listing
from projections.reports.recap.wording import names_briefly, sentence
from projections.timeline import TimelineStep
from projections.view import View

WIDE_MARGIN = 10
ORDINARY = 1
"""The weight of a skill roll that only succeeded or failed."""


def weight(rolls: list[Rolled], why: str) -> int:
    """How much some rolls are worth telling, where 0 is not at all.

    A reason adds to it, and so does a fumble or a triumph.
    """
    judged = any(roll.skill and roll.success is not None for roll in rolls)
    remarkable = any(roll.fumble or _is_a_triumph(roll) for roll in rolls)
    return (ORDINARY if judged else 0) + (3 if why else 0) + (2 if remarkable else 0)


def tell_rolls(view: View, step: TimelineStep, rolls: list[Rolled]) -> str:
    """'Mina and Teo succeed at Stealth against Guard 1, while Bork fumbles: the back door.'"""
    alike: dict[tuple[str, str], list[Rolled]] = defaultdict(list)
    for roll in sorted(rolls, key=lambda roll: not roll.success):
        alike[roll.trait, _verb(roll, several=False)].append(roll)
    opponents = [view.name(who) for who in step.involved if who not in view.state.header.players]
    clauses: list[str] = []
    told: set[str] = set()
    for (trait, _), group in alike.items():
        names = names_briefly(view.name(roll.who) if roll.who else "The GM" for roll in group)
        clause = f"{names} {_verb(group[0], several=len(group) > 1)}"
        if trait not in told:
            clause += f" {_object(group[0])}"
        if opponents and not told:
            clause += f" against {names_briefly(opponents)}"
        clauses.append(clause)
        told.add(trait)
    first, *rest = clauses
    return sentence(f"{first}, while {listing(rest)}" if rest else first, step.why)


def _is_a_triumph(roll: Rolled) -> bool:
    """Whether a roll succeeded by a wide margin, against more than a trivial difficulty."""
    return bool(roll.success) and min(roll.margin or 0, roll.target or 0) >= WIDE_MARGIN


def _verb(roll: Rolled, *, several: bool) -> str:
    ending = "" if several else "s"
    if roll.success is None:
        return f"roll{ending} {roll.total}"
    if roll.success:
        return ("excel" if _is_a_triumph(roll) else "succeed") + ending
    return ("fumble" if roll.fumble else "fail") + ending


def _object(roll: Rolled) -> str:
    if roll.success is None:
        return f"on {roll.trait}"
    return f"at {roll.trait}" if roll.skill else f"on the {roll.trait} roll"
