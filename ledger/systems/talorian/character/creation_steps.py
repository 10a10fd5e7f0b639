"""What the character builder asks of a Talorian character."""

from msgspec import structs

from ledger.core.building import Choice, Creation, CreationStep, Points, budget, option
from ledger.core.text import counted
from ledger.core.values import pair
from ledger.systems.talorian.advancement.prices import factor, rate_for
from ledger.systems.talorian.character.budget import (
    CHEAP_DOTS,
    MOST_FROM_FLAWS,
    TIERS,
    work_out_budget,
)
from ledger.systems.talorian.character.creation import NewCharacter
from ledger.systems.talorian.model.catalogue import NEED_A_SUBJECT, Trait, is_other_species
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.kinds import FREEBIE_RATES, KINDS
from ledger.systems.talorian.model.stats import STATS, stat_points, stats_in_play
from ledger.systems.talorian.model.traits import (
    bounds,
    missing_prerequisite,
    rank_of,
    traits_in_play,
)

_EXAMPLE_STATS = (7, 8, 9, 10)
_DOUBLED = ("willpower", "background")


def creation(state: TalorianState, character: Talorian, new: NewCharacter) -> Creation:
    traits = [
        each for each in traits_in_play(state) if not (each.retired or is_other_species(each))
    ]
    traits.sort(key=lambda trait: (trait.kind != "willpower", trait.kind, trait.name.casefold()))
    cap = TIERS.row(state, new.tier).skill_cap if new.tier else None
    rates = FREEBIE_RATES.rows(state)
    stat_prices = ", ".join(f"{level} costs {stat_points(level)}" for level in _EXAMPLE_STATS)
    steps = [
        CreationStep(
            "Tier and language", "The GM says which tier to build on.", _first(state, new)
        ),
        CreationStep(
            "Stats",
            f"Higher stats cost more: {stat_prices}. A point over the budget takes "
            f"{counted(rates['stat'], 'freebie')}.",
            [
                Choice(stat, stat, note=STATS[stat], low=1, needed=not new.as_is)
                for stat in stats_in_play(state.rules)
            ],
        ),
        CreationStep(
            "Skills",
            f"A point over the budget takes {counted(rates['skill'], 'freebie')}."
            + (f" No skill starts above {cap}." if cap else ""),
            offered=[
                _skill(state, character, each, cap) for each in traits if each.kind == "skill"
            ],
            open=True,
        ),
        CreationStep(
            "Freebies",
            f"Flaws give back up to {MOST_FROM_FLAWS}. Whatever is left unspent lapses.",
            offered=[
                *(_extra(state, character, each) for each in traits if KINDS[each.kind].freebies),
                *(option(new, name) for name in ("--adjectives", "--member", "--clan")),
            ],
            open=True,
        ),
    ]
    return Creation(steps, _points(state, character, new) if new.tier else [])


def _first(state: TalorianState, new: NewCharacter) -> list[Choice]:
    tiers = {
        name: f"{tier.stat_points} stat points, {tier.skill_points} + INT + REF skill points, "
        f"skills up to {tier.skill_cap}"
        for name, tier in TIERS.rows(state).items()
    }
    tier = [] if new.as_is else [option(new, "--tier", values=tiers, needed=True)]
    return [*tier, option(new, "--language")]


def _skill(state: TalorianState, character: Talorian, skill: Trait, cap: int | None) -> Choice:
    return Choice(
        skill.name,
        skill.name,
        note=f"{skill.stat}, {counted(factor(character, skill), 'skill point')} a level",
        lacks=missing_prerequisite(state, character, skill),
        low=0,
        high=cap,
        subject=skill.name in NEED_A_SUBJECT,
    )


def _extra(state: TalorianState, character: Talorian, trait: Trait) -> Choice:
    """Something that freebies buy, or a flaw."""
    kind, (low, high) = KINDS[trait.kind], bounds(trait)
    assert kind.freebies
    price = counted(rate_for(character, trait, kind.freebies, FREEBIE_RATES.rows(state)), "freebie")
    if kind.per == "once":
        note = f"{trait.kind}, {'gives' if trait.kind == 'flaw' else 'costs'} {price}"
    else:
        doubled = f", double past {CHEAP_DOTS}" if trait.kind in _DOUBLED else ""
        note = f"now {rank_of(character, trait)}, {price} a dot{doubled}"
    return Choice(
        trait.name,
        trait.name,
        note=note,
        lacks=missing_prerequisite(state, character, trait),
        low=low,
        high=high,
        default="1" if kind.per == "once" else "",
    )


def _points(state: TalorianState, character: Talorian, new: NewCharacter) -> list[Points]:
    """A stat that has not been chosen yet costs nothing."""
    chosen = dict(map(pair, new.traits))
    stats = {stat: level if stat in chosen else 0 for stat, level in character.stats.items()}
    so_far = structs.replace(character, tier=new.tier, stats=stats)
    spent, _ = work_out_budget(state, so_far, new.native_language(state), new.gm_leave)
    return [budget(f"{name}s", each.spent, each.allowed) for name, each in spent.allowances.items()]
