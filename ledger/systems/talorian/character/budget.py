"""What a new character costs in stat points, skill points and freebies."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec import Struct

from ledger.core.rule_tables import RuleTable, number
from ledger.core.text import counted, listing
from ledger.mechanics.arithmetic import Term, total, working
from ledger.mechanics.redefining import retired
from ledger.systems.talorian.advancement.prices import factor, rate_for
from ledger.systems.talorian.model.catalogue import (
    LISTED,
    SANITY,
    WILLPOWER,
    Trait,
    is_other_species,
)
from ledger.systems.talorian.model.character import TENTHS, Talorian, TalorianState
from ledger.systems.talorian.model.kinds import FREEBIE_RATES, HIGHEST_LEVEL, KINDS
from ledger.systems.talorian.model.stats import STATS, stat_points
from ledger.systems.talorian.model.traits import (
    Rank,
    missing_prerequisite,
    rank_of,
    trait_named,
)


class Tier(NamedTuple):
    """What a new character has to spend, and the highest skill that it may start with."""

    stat_points: int
    skill_points: int
    skill_cap: int


TIERS = RuleTable(
    "tiers",
    "What `new --tier` gives a character to spend, and the highest skill that it may start with.",
    {
        "major-hero": Tier(80, 75, 10),
        "major-supporting": Tier(70, 65, 10),
        "minor-hero": Tier(75, 60, 8),
        "minor-supporting": Tier(60, 50, 8),
        "average": Tier(50, 45, 7),
    },
    number("stat_points", len(STATS), 10_000),
    number("skill_points", 0, 10_000),
    number("skill_cap", 1, HIGHEST_LEVEL),
    make=Tier._make,
    open=True,
    aliases={f"{tier} character": tier for tier in ("major-supporting", "minor-supporting")},
)

POINTS_FOR_TECH_AND_MAG = 4
MOST_FROM_FLAWS = 10
CHEAP_DOTS = 5
"""Willpower and backgrounds cost double past this rating, and reputation stops at it."""


class Allowance(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """The points spent from one budget, and the points that it allows."""

    spent: int
    allowed: int

    @property
    def over(self) -> int:
        return max(0, self.spent - self.allowed)

    @property
    def left(self) -> int:
        return max(0, self.allowed - self.spent)

    def __str__(self) -> str:
        return f"{self.spent} of {self.allowed}"


class Budget(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    stat_points: Allowance
    skill_points: Allowance
    freebies: Allowance
    bought: tuple[Term, ...]
    """What the freebies went on. Flaws are negative."""

    def __str__(self) -> str:
        bought = f" ({working(self.bought)})" if self.bought else ""
        return (
            f"Stat points {self.stat_points}, skill points {self.skill_points}, "
            f"freebies {self.freebies}{bought}."
        )

    @property
    def allowances(self) -> dict[str, Allowance]:
        return {
            "stat point": self.stat_points,
            "skill point": self.skill_points,
            "freebie": self.freebies,
        }

    def lines(self) -> list[str]:
        unspent = [counted(each.left, name) for name, each in self.allowances.items() if each.left]
        return (
            [str(self), f"Unspent, and now lapsed: {listing(unspent)}."] if unspent else [str(self)]
        )


def work_out_budget(
    state: TalorianState, character: Talorian, free: dict[str, int], gm_leave: bool
) -> tuple[Budget, list[str]]:
    """A character's budget and all that is wrong with it. `free` are levels that cost nothing."""
    traits = [trait_named(state, name) for name in character.levels]
    tier, rates = TIERS.row(state, character.tier), FREEBIE_RATES.rows(state)
    on_stats = _stat_points(character, tier)
    on_skills = _skill_points(character, tier, traits, free)
    with_freebies = (LISTED[WILLPOWER], LISTED[SANITY], *traits)
    refund = rates["flaw"] * sum(trait.factor for trait in traits if trait.kind == "flaw")
    terms = (
        Term("stats", on_stats.over * rates["stat"]),
        Term("skills", on_skills.over * rates["skill"]),
        *(_freebies(character, trait, rates) for trait in with_freebies),
        Term("flaws", -min(refund, MOST_FROM_FLAWS)),
    )
    bought = tuple(term for term in terms if term.value)
    freebies = Allowance(total(bought), int(state.rules["freebies"]))
    budget = Budget(on_stats, on_skills, freebies, bought)

    problems: list[str] = []
    for trait in traits:
        problems += _out_of_reach(character, tier, trait, free.get(trait.name, 0), gm_leave)
        problems += filter(None, [missing_prerequisite(state, character, trait)])
    if character.willpower_bought < 0:
        problems.append(
            f"{WILLPOWER} starts at {character.free_willpower}, half of WILL, and cannot be sold."
        )
    if character.sanity_shift < 0 or character.sanity_shift % TENTHS:
        problems.append(
            f"{SANITY} starts at {character.stats['WILL']}, the same as WILL, and freebies raise "
            "it by whole points."
        )
    if freebies.over:
        problems.append(f"It is {counted(freebies.over, 'freebie point')} over. {budget}")
    return budget, problems


def _stat_points(character: Talorian, tier: Tier) -> Allowance:
    allowed = tier.stat_points
    if "TECH" in character.stats and "MAG" in character.stats:
        allowed += POINTS_FOR_TECH_AND_MAG
    return Allowance(sum(map(stat_points, character.stats.values())), allowed)


def _skill_points(
    character: Talorian, tier: Tier, traits: list[Trait], free: dict[str, int]
) -> Allowance:
    spent = sum(
        max(0, character.level(trait.name) - free.get(trait.name, 0)) * factor(character, trait)
        for trait in traits
        if trait.kind == "skill"
    )
    allowed = tier.skill_points + character.stats["INT"] + character.stats["REF"]
    return Allowance(spent, allowed)


def _freebies(character: Talorian, trait: Trait, rates: Mapping[str, int]) -> Term:
    """What a trait costs in freebies. Skills and flaws are reckoned in bulk."""
    rate, level = KINDS[trait.kind].freebies, rank_of(character, trait).level
    if rate is None or trait.kind == "flaw":
        return Term(trait.name, 0)
    match trait.kind:
        case "willpower":
            dots = _doubled_past_five(character.free_willpower, level)
        case "background":
            dots = _doubled_past_five(0, level)
        case "sanity":
            dots = max(0, level - character.stats["WILL"])
        case _:
            dots = abs(level)
    return Term(trait.name, dots * rate_for(character, trait, rate, rates))


def _doubled_past_five(start: int, end: int) -> int:
    return sum(1 if dot <= CHEAP_DOTS else 2 for dot in range(start + 1, end + 1))


def _out_of_reach(
    character: Talorian, tier: Tier, trait: Trait, free: int, gm_leave: bool
) -> Iterator[str]:
    """Each reason why a new character cannot have this trait, whatever the budget."""
    name, rank, cap = trait.name, rank_of(character, trait), tier.skill_cap
    if trait.retired:
        yield retired(name).message
    elif is_other_species(trait):
        yield f"{name} is for another species, and is bought with IP once play begins."
    elif trait.kind == "skill":
        if rank > Rank(max(cap, free)):
            yield f"{name} {rank} is above this tier's cap of {cap}."
    elif not KINDS[trait.kind].freebies:
        yield f"{name} has no freebie price. Buy it with IP."
    elif trait.kind == "reputation" and abs(rank.level) > CHEAP_DOTS:
        yield f"{name} starts at {CHEAP_DOTS} at most, good or bad, not {rank}."
    elif trait.kind == "background" and rank.level > CHEAP_DOTS and not gm_leave:
        yield f"{name} {rank} is above {CHEAP_DOTS}, which needs --gm-leave."
