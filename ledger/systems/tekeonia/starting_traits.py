"""What a new character's sheet must hold: the budget, the species, and first HP and CC."""

from ledger.core.errors import Problems
from ledger.core.sheet import Value
from ledger.core.text import listing
from ledger.systems.tekeonia import tables
from ledger.systems.tekeonia.character import Species, Tekeonian, TekeoniaState
from ledger.systems.tekeonia.fields import (
    FAINTED,
    FIELDS,
    HEIGHT,
    INJURY,
    KIND,
    LEVEL,
    MAXIMUM,
    NERVES,
    SPECIES,
    UNAWARE,
    WEIGHT,
    check_limits,
    field_named,
    values,
)
from ledger.systems.tekeonia.house_rules import first_cc, first_hp, hp_gain, stat_budget
from ledger.systems.tekeonia.skills import skill_in_play, species_named
from ledger.systems.tekeonia.tables import BOUGHT, CC, HP, KINDS, STATS, TEL
from ledger.systems.tekeonia.telepaths import check_learning, check_tel, kind_of

Traits = dict[str, Value]

AS_IS_STAT = 4
AS_IS_TEL = {tables.NON_TELEPATH: -1, tables.TELEPATH: 1}
MARKS_OF_PLAY = (HP, CC, NERVES, FAINTED)
"""What play does to a character. A new one starts unhurt, and is given these afterwards."""
_ON_THE_BUDGET = (*STATS, SPECIES, KIND, UNAWARE, HEIGHT, WEIGHT)


def made_of(state: TekeoniaState, blank: Tekeonian, traits: Traits) -> Tekeonian:
    """A blank character with these traits put on it, and full HP and CC."""
    for name, value in traits.items():
        field_named(name).put(state, blank, value)
    blank.pools = dict(blank.maxima)
    return blank


def usual_maxima(state: TekeoniaState, character: Tekeonian) -> Traits:
    """The most HP and CC. A veteran's are as if CON had been the same at every level."""
    con = character.stats["CON"]
    gains = sum(hp_gain(state, con, level).value for level in range(2, character.level + 1))
    return {
        MAXIMUM[HP]: first_hp(state, con) + gains,
        MAXIMUM[CC]: first_cc(state, character.stats[TEL]),
    }


def complete(
    state: TekeoniaState, copied: Traits, stated: Traits, problems: Problems, *, as_is: bool
) -> tuple[Traits, tuple[str, ...]]:
    """All of a new character's traits, and the stats that had to be filled in."""
    if not as_is:
        for name in (name for name in stated if name in FIELDS and name not in _ON_THE_BUDGET):
            problems.append(f"{name} is not part of the budget. It needs --as-is.")
    for pool, maximum in MAXIMUM.items():
        if int(stated.get(pool, 0)) > 0:
            stated.setdefault(maximum, stated[pool])
    traits = copied | stated
    species = species_named(state, str(traits[SPECIES])) if traits.get(SPECIES) else None
    if species:
        traits = {KIND: species.telepathy, TEL: species.tel, **traits}
    if not as_is and traits.get(KIND) in (tables.SLIGHT, tables.SOMEWHAT):
        traits.setdefault(TEL, 0)
    missing = tuple(stat for stat in STATS if stat not in traits)
    if missing and not as_is:
        problems.append(f"It needs a value for {listing(missing)}.")
    tel = AS_IS_TEL.get(str(traits.get(KIND, tables.NON_TELEPATH)), 0)
    traits = dict.fromkeys(BOUGHT, AS_IS_STAT if as_is else 1) | {TEL: tel} | traits
    with problems.noting():
        kind = traits[KIND] = traits.get(KIND) or kind_of(int(traits[TEL]))
        check_tel(str(kind), int(traits[TEL]), first=not as_is)

    draft = Tekeonian(id="", name="The character", stats=dict.fromkeys(STATS, 1))
    for name in (name for name in traits if name not in MARKS_OF_PLAY):
        with problems.noting():
            check_limits(draft, name, traits[name])
            field_named(name).put(state, draft, traits[name])
    if not as_is:
        _check_budget(state, draft, species, problems)
    traits = usual_maxima(state, draft) | traits
    order = (*FIELDS, *(name for name in traits if name not in FIELDS))
    return {name: traits[name] for name in order if name in traits}, missing


def _check_budget(
    state: TekeoniaState, draft: Tekeonian, species: Species | None, problems: Problems
) -> None:
    spent, budget = sum(draft.stats[stat] for stat in BOUGHT), stat_budget(state)
    if spent > budget:
        problems.append(
            f"The stats total {spent}, and the budget is {budget}. Take off {spent - budget}, "
            "or give --as-is."
        )
    for name, level in draft.skills.items():
        with problems.noting():
            check_learning(draft, skill_in_play(state, name), level, taught=True)
    if species is None:
        return
    for stat, least in species.minimums.items():
        if draft.stats[stat] < least:
            problems.append(f"{species.name} needs {stat} {least}, not {draft.stats[stat]}.")
    if (draft.telepathy, draft.stats[TEL]) != (species.telepathy, species.tel):
        problems.append(
            f"{species.name} starts as {KINDS[species.telepathy]} with TEL {species.tel}. Leave "
            "out TEL and --telepathy."
        )


def recipe(state: TekeoniaState, character: Tekeonian, *, marks: bool) -> Traits:
    """The values that make this character, leaving out those that go without saying."""
    usual: Traits = {LEVEL: 1, NERVES: tables.NERVE_DAMAGE[0], **usual_maxima(state, character)}
    found = {
        name: value
        for name, value in values(character).items()
        if name not in MAXIMUM and (name == TEL or (value and value != usual.get(name)))
    }
    if not marks:
        unshared = (*MARKS_OF_PLAY, *INJURY.values())
        found |= {stat: character.stats[stat] + n for stat, n in character.injuries.items()}
        return {name: value for name, value in found.items() if name not in unshared}
    for pool, maximum in MAXIMUM.items():
        if character.pools[pool] != character.limit(pool):
            found |= {maximum: character.maxima[pool], pool: character.pools[pool]}
    if tables.nerve_damage(character.pools[CC]):
        found[NERVES] = tables.NERVE_DAMAGE[character.nerve_damage]
    return found
