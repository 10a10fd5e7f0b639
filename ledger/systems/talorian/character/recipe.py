"""The values from which `new` would make a character again."""

from ledger.core.sheet import Value
from ledger.systems.talorian.character.fields import MACHINE, MARKS_OF_PLAY, field_named, values
from ledger.systems.talorian.model.catalogue import SANITY
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.scales import is_vehicle_or_larger


def recipe(state: TalorianState, character: Talorian, *, condition: bool) -> dict[str, Value]:
    """The values that make this character, leaving out those that follow from the others.

    With `condition`, they include what play has done to it, such as wounds.
    """
    found: dict[str, Value] = {}
    draft, trial = Talorian(id="", name=""), state.fork()
    for name, value in values(state, character).items():
        field = field_named(state, name)
        if (condition or name not in MARKS_OF_PLAY) and field.get(draft) != value:
            field.put(trial, draft, value)
            found[name] = value
    if is_vehicle_or_larger(character.scale):
        # At that scale `new` makes a machine unless it is told otherwise.
        found[MACHINE] = character.machine
    if not condition and character.sanity_lost:
        found.pop(SANITY, None)
    return found
