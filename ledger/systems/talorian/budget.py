"""What a new character costs in stat points, skill points and freebies."""

from typing import NamedTuple

from msgspec import Struct

from ledger.core.arithmetic import Term, total, working
from ledger.systems.talorian.catalogue import MEDICAL_TECH, SANITY, WILLPOWER, Trait
from ledger.systems.talorian.character import TENTHS, Game, Talorian
from ledger.systems.talorian.kinds import KINDS
from ledger.systems.talorian.prices import factor, rate_for
from ledger.systems.talorian.stats import stat_points
from ledger.systems.talorian.traits import missing_prerequisite, trait_named


class Tier(NamedTuple):
    stat_points: int
    skill_points: int
    skill_cap: int


TIERS = {
    "major-hero": Tier(80, 75, 10),
    "major-supporting": Tier(70, 65, 10),
    "minor-hero": Tier(75, 60, 8),
    "minor-supporting": Tier(60, 50, 8),
    "average": Tier(50, 45, 7),
}

POINTS_FOR_TECH_AND_MAG = 4
FREEBIES_A_STAT_POINT = 3
FREEBIES_A_SKILL_POINT = 2
MOST_FROM_FLAWS = 10
CHEAP_DOTS = 5
"""Willpower and backgrounds cost double past this rating, and reputation stops at it."""


class Allowance(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    spent: int
    allowed: int

    @property
    def over(self) -> int:
        return max(0, self.spent - self.allowed)

    def __str__(self) -> str:
        return f"{self.spent} of {self.allowed}"


class Budget(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    stat_points: Allowance
    skill_points: Allowance
    freebies: Allowance
    bought: tuple[Term, ...]
    """What the freebies went on. Flaws are negative."""

    def lines(self) -> list[str]:
        allowances = {
            "stat": self.stat_points,
            "skill": self.skill_points,
            "freebie": self.freebies,
        }
        unspent = [
            f"{each.allowed - each.spent} {name}"
            for name, each in allowances.items()
            if each.spent < each.allowed
        ]
        bought = f" ({working(self.bought)})" if self.bought else ""
        return [
            f"Stat points {self.stat_points}, skill points {self.skill_points}, "
            f"freebies {self.freebies}{bought}.",
            *[f"Unspent points lapse: {', '.join(unspent)}."] * bool(unspent),
        ]


def reckon(
    state: Game, character: Talorian, free: dict[str, int], gm_leave: bool
) -> tuple[Budget, list[str]]:
    """A character's budget and all that is wrong with it. `free` are levels that cost nothing."""
    tier, stats = TIERS[character.tier], character.stats
    problems, bought = [], []
    skill_points = refund = 0
    for name, level in character.levels.items():
        trait = trait_named(state, name)
        problems += _problems(character, trait, free.get(name, 0), gm_leave)
        if trait.kind == "skill":
            paid = max(0, level - free.get(name, 0)) + (name in character.doubled)
            skill_points += paid * factor(character, trait)
        elif trait.kind == "flaw":
            refund += trait.factor
        elif rate := KINDS[trait.kind].freebies:
            dots = _dots(0, level) if trait.kind == "background" else abs(level)
            bought.append(Term(name, dots * rate_for(character, trait, rate)))
    sanity, odd_tenths = divmod(character.sanity_shift, TENTHS)
    if character.willpower_bought < 0:
        problems.append(f"{WILLPOWER} starts at half of WILL, rounded up, and cannot be sold.")
    if sanity < 0 or odd_tenths:
        problems.append(f"{SANITY} starts at WILL, and freebies raise it by whole points.")

    both = POINTS_FOR_TECH_AND_MAG * ("TECH" in stats and "MAG" in stats)
    on_stats = Allowance(sum(map(stat_points, stats.values())), tier.stat_points + both)
    on_skills = Allowance(skill_points, tier.skill_points + stats["INT"] + stats["REF"])
    willpower = _dots(character.willpower - character.willpower_bought, character.willpower)
    terms = (
        Term("stats", on_stats.over * FREEBIES_A_STAT_POINT),
        Term("skills", on_skills.over * FREEBIES_A_SKILL_POINT),
        _dots_of(state, character, WILLPOWER, willpower),
        _dots_of(state, character, SANITY, max(0, sanity)),
        *bought,
        Term("flaws", -min(refund, MOST_FROM_FLAWS)),
    )
    paid_for = tuple(term for term in terms if term.value)
    budget = Budget(
        on_stats, on_skills, Allowance(total(paid_for), int(state.rules["freebies"])), paid_for
    )
    if budget.freebies.over:
        problems.append(f"It is {budget.freebies.over} freebie points over. {budget.lines()[0]}")
    return budget, problems


def _dots(start: int, end: int) -> int:
    return sum(1 if dot <= CHEAP_DOTS else 2 for dot in range(start + 1, end + 1))


def _dots_of(state: Game, character: Talorian, name: str, dots: int) -> Term:
    trait = trait_named(state, name)
    rate = KINDS[trait.kind].freebies
    assert rate is not None
    return Term(name, dots * rate_for(character, trait, rate))


def _problems(character: Talorian, trait: Trait, free: int, gm_leave: bool) -> list[str]:
    name, level, cap = trait.name, character.level(trait.name), TIERS[character.tier].skill_cap
    if trait.kind == "skill":
        rank = level + (name in character.doubled)
        wrong = rank > max(cap, free) and f"{name} {level} is above this tier's cap of {cap}."
        if name.startswith(f"{MEDICAL_TECH} ("):
            wrong = f"{name} is for another species, and is bought with IP once play begins."
    elif trait.kind == "reputation":
        wrong = abs(level) > CHEAP_DOTS and f"{name} starts at {CHEAP_DOTS} at most, not {level}."
    elif trait.kind == "background":
        wrong = (
            level > CHEAP_DOTS
            and not gm_leave
            and f"{name} {level} is above {CHEAP_DOTS}, which needs --gm-leave."
        )
    else:
        wrong = not KINDS[trait.kind].freebies and f"{name} has no freebie price. Buy it with IP."
    return [problem for problem in (wrong, missing_prerequisite(character, trait)) if problem]
