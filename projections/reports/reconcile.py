"""A player's own sheet against the ledger."""

import re
from collections.abc import Iterable

from msgspec import Struct

from ledger.application.campaign import Campaign
from ledger.core.entries.changes import Traits, traits_of
from ledger.core.errors import Refusal
from ledger.core.names import Index
from ledger.core.sheet import Value
from ledger.core.state import AnyState, Character
from ledger.core.system import system_of
from ledger.core.values import pair, switch, whole
from projections.moments import Moment
from projections.reports.explain import find_trait
from projections.view import View
from projections.viewer import GM

_NUMBER = re.compile(r"[+-]?\d{1,12}(\.\d{1,6})?")
_RANK = re.compile(r"\d{1,12}\+")


class Discrepancy(Struct):
    trait: str
    ledger: Value
    claimed: Value
    ip: int | None
    """What the claim is worth beyond the ledger's value, if IP can buy it."""


class Reconciliation(Struct):
    character: str
    ok: bool
    compared: int
    differences: list[Discrepancy]
    unaccounted_ip: int
    """Above 0, the sheet holds more than was earned. A spend that went unrecorded nets to 0."""
    unlisted: list[str]
    """Skills that the ledger has and the claims leave out."""


def reconcile(
    campaign: Campaign,
    who: str,
    claims: Iterable[str],
    *,
    counters: Iterable[str] = (),
    as_of: Moment = None,
    corrected: bool = False,
) -> Reconciliation:
    """Each claim is TRAIT=VALUE. Of two for one trait, the later counts.

    `counters` are claims too, and may name a counter that the ledger lacks.
    """
    view = View(campaign.history(), GM)
    state = view.state_at(as_of, corrected=corrected)
    character = view.find(who, state)
    traits, kept = traits_of(state, character.id), Index("counter", character.counters)
    tallies = {_tally(traits, kept, name): text for name, text in map(pair, counters)}
    claimed = tallies | {
        find_trait(state, character, name): text for name, text in map(pair, claims)
    }
    if not claimed:
        raise Refusal("There is nothing to compare. Give TRAIT=VALUE pairs, or --from FILE.")
    differences = []
    for trait, text in claimed.items():
        actual = traits.get(trait, 0)
        value = _read(trait, text, actual)
        if _key(value) != _key(actual):
            worth = _worth(state, character, trait, text, actual)
            differences.append(Discrepancy(trait, actual, value, worth))
    return Reconciliation(
        character.name,
        not differences,
        len(claimed),
        differences,
        sum(each.ip or 0 for each in differences),
        [skill for skill in system_of(state).skills(state, character) if skill not in claimed],
    )


def _tally(traits: Traits, kept: Index, typed: str) -> str:
    """What `traits` calls a counter, or would."""
    name = kept.exact(typed)
    marked = f"{name or typed} (counter)"
    return name if name and marked not in traits else marked


def _read(trait: str, text: str, actual: Value) -> Value:
    """A claim as the kind of value that the ledger has."""
    if isinstance(actual, bool):
        return switch(text, trait)
    if _NUMBER.fullmatch(text):
        return float(text) if "." in text else int(text)
    if isinstance(actual, str) or _RANK.fullmatch(text):
        return text
    raise Refusal(f"{trait} is a number, not '{text}'.")


def _key(value: Value) -> object:
    """Words and comma lists agree whatever their order, letter case and spacing."""
    if isinstance(value, str):
        return set("".join(value.casefold().split()).split(",")) - {"", "none"} or 0
    return value


def _worth(
    state: AnyState, character: Character, trait: str, text: str, actual: Value
) -> int | None:
    if trait.endswith(" (counter)"):
        return None
    if trait.partition(" (")[0] == state.system.points:
        return whole(text, trait) - int(actual)
    if trait in ("Name", "Retired") or (
        trait in character.counters and f"{trait} (counter)" not in traits_of(state, character.id)
    ):
        return None
    return system_of(state).price(state, character, trait, text)
