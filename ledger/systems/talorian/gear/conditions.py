"""The `condition` command."""

from ledger.core.requests import Usage
from ledger.mechanics.conditions import SetCondition
from ledger.systems.talorian.model.character import TalorianState
from ledger.systems.talorian.model.modifiers import Modifiers, typed_modifiers


class GiveCondition(SetCondition, frozen=True, tag="talorian.condition"):
    """Put a condition on characters. Its modifiers count until it runs out or is removed.

    A modifier names a stat, a skill, initiative, attacks or all (for all rolls).
    """

    usage = Usage("condition", "Combat", "condition Jinx Dazzled REF=-3 --for 3r")

    modifiers: Modifiers = ()

    def read_modifiers(self, state: TalorianState) -> dict[str, int]:
        return typed_modifiers(state, self.modifiers)
