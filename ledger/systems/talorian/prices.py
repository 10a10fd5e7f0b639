"""What each step of a trait costs in IP."""

from ledger.core.errors import Refusal
from ledger.core.names import name_key
from ledger.systems.talorian.catalogue import (
    LORE,
    LORE_FOR_MEMBERS,
    MEDICAL_TECH,
    SPECIES_LEVEL,
    Trait,
    family_and_subject,
)
from ledger.systems.talorian.character import Game, Talorian
from ledger.systems.talorian.kinds import KINDS, OTHER_SPECIES_PRICE, SUPER_POWER_SHARE, Rate
from ledger.systems.talorian.traits import Rank, bought_twice, bounds, rank_of


def factor(character: Talorian, trait: Trait) -> int:
    if character.groups:
        family, subject = family_and_subject(trait.name)
        if family == LORE and name_key(subject) in map(name_key, character.groups):
            return LORE_FOR_MEMBERS
    return trait.factor


def rate_for(character: Talorian, trait: Trait, rate: Rate) -> int:
    if rate.less is not None:
        return rate.usual * max(1, factor(character, trait) - rate.less)
    if rate.invented and trait.invented:
        return rate.invented
    return rate.clan if rate.clan and trait.name in character.clan else rate.usual


def next_step(
    state: Game, character: Talorian, trait: Trait, rank: Rank
) -> tuple[Rank, int] | None:
    """The rank that IP buys after this one, and its price. A flaw's step buys it off."""
    kind, level = KINDS[trait.kind], rank.level
    if kind.ip is None or (level == 0 if trait.kind == "flaw" else level >= bounds(trait)[1]):
        return None
    if level == 0 and trait.name.startswith(f"{MEDICAL_TECH} ("):
        return Rank(SPECIES_LEVEL), OTHER_SPECIES_PRICE
    times = {"current level": max(1, level), "level bought": level + 1}.get(kind.per, 1)
    price = rate_for(character, trait, kind.ip) * times
    if trait.kind == "super-power":
        price = -(-price // SUPER_POWER_SHARE[str(state.rules["power_level"])])
    if bought_twice(trait, level) and not rank.plus:
        return Rank(level, plus=True), price
    return Rank(0 if trait.kind == "flaw" else level + 1), price


def steps(
    state: Game, character: Talorian, trait: Trait, start: Rank, goal: Rank | None
) -> list[tuple[Rank, int]]:
    """The steps from `start` to `goal`, or the next step alone."""
    found: list[tuple[Rank, int]] = []
    rank = start
    while not found or (goal is not None and rank != goal):
        step = next_step(state, character, trait, rank)
        if step is None or (goal is not None and trait.kind != "flaw" and step[0] > goal):
            target = "further" if goal is None else f"to {goal}"
            raise Refusal(
                f"IP cannot take {character.name}'s {trait.name} from {start} {target}. "
                "`options` shows what it can buy, and `adjust` is GM fiat."
            )
        found.append(step)
        rank = step[0]
    return found


def price_between(state: Game, character: Talorian, trait: Trait, claimed: Rank) -> int | None:
    """What a claimed rank would cost. It is negative for one that the character has passed."""
    actual = rank_of(character, trait)
    for sign, start, goal in ((1, actual, claimed), (-1, claimed, actual)):
        try:
            return sign * sum(price for _, price in steps(state, character, trait, start, goal))
        except Refusal:
            continue
    return 0 if actual == claimed else None
