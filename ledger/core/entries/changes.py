"""How sheets differ between two states."""

from collections.abc import Iterable

from msgspec import Struct

from ledger.core.sheet import Value, shown
from ledger.core.state import AnyState

Traits = dict[str, Value]


class Change(Struct, frozen=True):
    """One trait's value before and after. None means that it is not on the sheet."""

    trait: str
    before: Value | None
    after: Value | None

    def __str__(self) -> str:
        return f"{self.trait} {shown(self.before)} → {shown(self.after)}"


def values_in_words(before: Value | None, after: Value | None) -> tuple[str, str]:
    """A change's two values in words. A number that is missing from a sheet is 0."""
    missing = 0 if type(before or after) in (int, float) else None
    return shown(missing if before is None else before), shown(missing if after is None else after)


def traits_of(state: AnyState, who: str, *, player: bool = False) -> Traits:
    """The system's traits and those of every game. Empty for a character who does not exist."""
    character = state.characters.get(who)
    if character is None:
        return {}
    own = (state.system.player_traits if player else state.system.traits)(state, character)
    counters = {
        f"{name} (counter)" if name in own or name in ("Name", "Retired") else name: value
        for name, value in character.counters.items()
    }
    return {"Name": character.name, **own, **counters, "Retired": character.retired}


def changes(before: Traits, after: Traits) -> list[Change]:
    """The traits that differ. One that is missing counts as zero."""
    return [
        Change(trait, old, new)
        for trait in after | before
        if (old := before.get(trait)) != (new := after.get(trait)) and (old or new)
    ]


def sheet_changes(before: AnyState, after: AnyState, ids: Iterable[str]) -> dict[str, list[Change]]:
    """The changed traits of each of these characters whose sheet differs."""
    if (before.rules, before.tables) == (after.rules, after.tables):
        # Traits then follow from the character alone, and bytes are far quicker to compare.
        ids = [
            who for who in ids if before.characters.encoded(who) != after.characters.encoded(who)
        ]
    found = {who: changes(traits_of(before, who), traits_of(after, who)) for who in ids}
    return {who: changed for who, changed in found.items() if changed}
