"""What the character builder asks of a Tekeonian character."""

from ledger.core.building import Choice, Creation, CreationStep, budget, option
from ledger.core.errors import Problems
from ledger.core.values import pair
from ledger.systems.tekeonia.character import Skill, Species, Tekeonian, TekeoniaState
from ledger.systems.tekeonia.creation import NewCharacter
from ledger.systems.tekeonia.house_rules import stat_budget
from ledger.systems.tekeonia.skills import LISTED, skill_named
from ledger.systems.tekeonia.tables import BOUGHT, KINDS, SLIGHT, SOMEWHAT, STAT_ALIASES, TEL
from ledger.systems.tekeonia.telepaths import check_learning

_FULL_NAMES = {stat: name for name, stat in reversed(STAT_ALIASES.items())}


def creation(state: TekeoniaState, character: Tekeonian, new: NewCharacter) -> Creation:
    known = state.world.species
    minimums = known[new.species].minimums if new.species else {}
    species = {name: _described(each) for name, each in known.items()}
    skills = (skill_named(state, name) for name in sorted((*LISTED, *state.world.skills)))
    steps = [
        CreationStep(
            "Species and telepathy",
            "A species brings its kind of telepathy and its TEL, which is outside the budget.",
            [
                *([option(new, "--species", values=species)] if species else []),
                *([] if new.species else _telepathy(new)),
            ],
        ),
        CreationStep(
            "Stats",
            "Each point of a stat costs one.",
            [_stat(stat, minimums.get(stat), needed=not new.as_is) for stat in BOUGHT],
        ),
        CreationStep(
            "Size",
            "",
            [option(new, "--height", "Height in cm"), option(new, "--weight", "Weight in kg")],
        ),
        CreationStep(
            "Skills",
            "Skills have no price. Agree their levels with the GM.",
            offered=[_skill(character, each) for each in skills if not each.retired],
            open=True,
        ),
    ]
    spent = sum(character.stats[name] for name, _ in map(pair, new.traits) if name in BOUGHT)
    return Creation(steps, [] if new.as_is else [budget("stat points", spent, stat_budget(state))])


def _described(species: Species) -> str:
    minimums = (f"{stat} {least} or more" for stat, least in species.minimums.items())
    return ", ".join((KINDS[species.telepathy], f"TEL {species.tel}", *minimums))


def _telepathy(new: NewCharacter) -> list[Choice]:
    kind = option(new, "--telepathy", values=KINDS)
    if new.telepathy in (SLIGHT, SOMEWHAT):
        return [kind]
    note = "Above 0 for a telepath, and below 0 for a non-telepath."
    return [kind, Choice(TEL, TEL, note=note, needed=not new.as_is)]


def _stat(stat: str, least: int | None, *, needed: bool) -> Choice:
    note = _FULL_NAMES[stat] + (f", at least {least}" if least else "")
    return Choice(stat, stat, note=note, low=least or 1, needed=needed)


def _skill(character: Tekeonian, skill: Skill) -> Choice:
    lacks = Problems()
    with lacks.noting():
        check_learning(character, skill, 1, taught=True)
    note = "telepathic" if skill.telepathic else skill.stat
    return Choice(skill.name, skill.name, note=note, lacks="".join(lacks), low=0)
