"""What the board of a fight says about each fighter."""

from ledger.core.events import Names
from ledger.systems.talorian.gear.weapons import wielded
from ledger.systems.talorian.model.ailments import grip_on
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.fight import CHOKE, GRAPPLE, HOLD
from ledger.systems.talorian.wounds.wounding import wound_words

_GRIPS = {GRAPPLE: "grabbed", HOLD: "held", CHOKE: "choked"}


def grip_words(state: TalorianState, character: Talorian, name: Names) -> str:
    grip = grip_on(state, character) if character.alive else None
    return f"{_GRIPS[grip.move]} by {name(grip.by)}" if grip else ""


def fighter_facts(state: TalorianState, character: Talorian) -> list[str]:
    """Wounds, conditions, cover, and the weapon in hand with its ammunition."""
    if not character.alive:
        return [wound_words(character)]
    fighter, weapon = state.world.fighter(character.id), wielded(character)
    conditions = wound_words(character).split(", ")
    facts = [
        f"{character.damage} damage" if character.damage else "",
        *(conditions if character.damage else conditions[1:]),
        *(f"no {limb}" for limb in character.lost_limbs),
        *character.conditions,
        grip_words(state, character, state.name),
        *(fighter.marks if fighter else ()),
        str(state.world.cover.get(character.id, "")),
        f"{weapon.name} {weapon.status}".strip() if weapon else "",
    ]
    return [fact for fact in facts if fact]


def open_fighter_facts(state: TalorianState, character: Talorian) -> list[str]:
    """What anyone can see by looking."""
    if not character.alive:
        return [wound_words(character)]
    grip = grip_on(state, character)
    facts = [
        ("damaged" if character.machine else "wounded") if character.damage else "",
        "stunned" if character.stunned else "",
        "prone" if character.prone else "",
        _GRIPS[grip.move] if grip else "",
        "in cover" if character.id in state.world.cover else "",
    ]
    return [fact for fact in facts if fact]
