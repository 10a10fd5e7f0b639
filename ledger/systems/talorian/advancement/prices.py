"""What each step of a trait costs in IP."""

from collections.abc import Mapping

from ledger.core.errors import Refusal
from ledger.core.names import name_key
from ledger.mechanics.subjects import family_and_subject
from ledger.systems.talorian.model.catalogue import (
    LORE,
    LORE_FOR_MEMBERS,
    SPECIES_LEVEL,
    Trait,
    is_other_species,
)
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.kinds import (
    IP_RATES,
    KINDS,
    OTHER_SPECIES_PRICE,
    SUPER_POWER_SHARE,
    Rate,
)
from ledger.systems.talorian.model.traits import Rank, bought_twice, bounds, rank_of


def factor(character: Talorian, trait: Trait) -> int:
    """The trait's multiplier for this character, whose own groups' Lore comes cheaper."""
    if character.groups:
        family, subject = family_and_subject(trait.name)
        if family == LORE and name_key(subject) in map(name_key, character.groups):
            return min(LORE_FOR_MEMBERS, trait.factor)
    return trait.factor


def rate_for(character: Talorian, trait: Trait, rate: Rate, rates: Mapping[str, int]) -> int:
    """What a cost table asks of this character. `rates` are the table's figures in force."""
    if rate.less is not None:
        return rates[trait.kind] * max(1, factor(character, trait) - rate.less)
    if rate.invented and trait.invented:
        return rates[f"invented-{trait.kind}"]
    return rates[f"clan-{trait.kind}" if rate.clan and trait.name in character.clan else trait.kind]


def next_step(
    state: TalorianState, character: Talorian, trait: Trait, rank: Rank
) -> tuple[Rank, int] | None:
    """The rank that IP buys after this one, and its price. A flaw's step buys it off."""
    kind, level = KINDS[trait.kind], rank.level
    if kind.ip is None or not _has_further(trait, level):
        return None
    if level == 0 and is_other_species(trait):
        return Rank(SPECIES_LEVEL), OTHER_SPECIES_PRICE
    times = {"current level": max(1, level), "level bought": level + 1}.get(kind.per, 1)
    price = rate_for(character, trait, kind.ip, IP_RATES.rows(state)) * times
    if trait.kind == "super-power":
        price = -(-price // SUPER_POWER_SHARE[str(state.rules["power_level"])])
    if bought_twice(trait, level) and not rank.plus:
        return Rank(level, plus=True), price
    return Rank(0 if trait.kind == "flaw" else level + 1), price


def _has_further(trait: Trait, level: int) -> bool:
    return level > 0 if trait.kind == "flaw" else level < bounds(trait)[1]


def steps(
    state: TalorianState, character: Talorian, trait: Trait, start: Rank, goal: Rank | None
) -> list[tuple[Rank, int]]:
    """The steps from `start` to `goal`, or the next step alone."""
    found: list[tuple[Rank, int]] = []
    rank = start
    while step := next_step(state, character, trait, rank):
        found.append(step)
        rank = step[0]
        if goal is None or rank == goal:
            return found
        if rank > goal:
            break
    raise Refusal(_why_not(character, trait, start, goal))


def _why_not(character: Talorian, trait: Trait, start: Rank, goal: Rank | None) -> str:
    who, name, kind = character.name, trait.name, KINDS[trait.kind]
    if kind.ip is None:
        return f"{name} has no price in IP. The GM changes it with `adjust`."
    if trait.kind == "flaw":
        return f"IP only buys off a flaw that {who} has. The GM gives {name} with `adjust`."
    if not _has_further(trait, start.level):
        held = name if kind.per == "once" else f"{name} {start}, which is its highest level"
        return f"{who} already has {held}. `options` shows what IP can buy."
    if goal is not None and goal <= start:
        return f"{who} has {name} {start}, and --to {goal} is no higher. Leave it out for one step."
    if is_other_species(trait) and goal is not None and goal.level < SPECIES_LEVEL:
        return f"{name} starts at level {SPECIES_LEVEL}, not {goal}. Leave out --to."
    return f"{name} goes no higher than {bounds(trait)[1]}. Give --to a lower level."


def price_between(
    state: TalorianState, character: Talorian, trait: Trait, claimed: Rank
) -> int | None:
    """What a claimed rank would cost. It is negative for one that the character has passed."""
    actual = rank_of(character, trait)
    for sign, start, goal in ((1, actual, claimed), (-1, claimed, actual)):
        try:
            return sign * sum(price for _, price in steps(state, character, trait, start, goal))
        except Refusal:
            continue
    return 0 if actual == claimed else None
