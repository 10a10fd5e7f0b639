"""A stat after wounds, load and lasting modifiers, and the figures that follow from it."""

from ledger.mechanics.arithmetic import Term, total
from ledger.mechanics.modifiers import ModifierSource, modifier_terms
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.gear import GRAMS
from ledger.systems.talorian.model.stats import BodyType, body_type
from ledger.systems.talorian.model.track import wounded_ref


def modifier_sources(state: TalorianState, character: Talorian) -> list[ModifierSource]:
    """Its merits, flaws, gear and conditions. What is dropped or taken off gives nothing."""
    defined = state.world.defined
    # Every roll asks several times, and mostly finds nothing.
    held: list[ModifierSource] = []
    for name in character.levels if defined else ():
        if name in defined and defined[name].modifiers:
            held.append(defined[name])
    for piece in character.gear.values():
        if piece.modifiers and not piece.place:
            held.append(piece)
    for condition in character.conditions.values():
        if condition.modifiers:
            held.append(condition)
    return held


def lasting_terms(state: TalorianState, character: Talorian, *targets: str) -> list[Term]:
    """What the character's lasting modifiers add to these traits or kinds of roll."""
    sources = modifier_sources(state, character)
    return modifier_terms(sources, *targets) if sources else []


def stat_terms(
    state: TalorianState, character: Talorian, stat: str, *, unhurt: bool = False
) -> list[Term]:
    """What a stat brings to a roll."""
    value, others = character.stats[stat], lasting_terms(state, character, stat)
    if stat == "EMP":
        value = max(0, value - character.empathy_lost)
    elif stat == "REF":
        if character.damage and not (unhurt or character.machine):
            value = wounded_ref(value, character.damage, state.rules["wound_penalty"])
        if slowed := encumbrance(state, character):
            others.insert(0, Term("encumbrance", slowed))
    return [Term(stat, value), *others]


def effective(state: TalorianState, character: Talorian, stat: str) -> int:
    """The value that rolls use and the sheet shows."""
    return total(stat_terms(state, character, stat))


def modified(state: TalorianState, character: Talorian, stat: str) -> int:
    """A stat with its lasting modifiers, as Run, Carry and the Body table use it."""
    return max(0, character.stats[stat] + total(lasting_terms(state, character, stat)))


def body_type_of(state: TalorianState, character: Talorian) -> BodyType:
    return body_type(modified(state, character, "BODY"))


def carry(state: TalorianState, character: Talorian) -> int:
    """In kilograms."""
    return 10 * modified(state, character, "BODY")


def lift(state: TalorianState, character: Talorian) -> int:
    """In kilograms."""
    return 40 * (modified(state, character, "BODY") + character.level("Strength Feat") // 2)


def encumbrance(state: TalorianState, character: Talorian) -> int:
    """What the load adds to REF: 0, -3 or -6."""
    if not (load := character.load):
        return 0
    most = GRAMS * carry(state, character)
    return -6 if load > 2 * most else -3 if 2 * load > 3 * most else 0
