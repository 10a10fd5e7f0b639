"""The names and settings that exist only through secret entries, and for how long."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct

from ledger.core.entries.entry import Place
from projections.secrecy.settings import Path

EVERYONE = "*"
"""The owner of a secretly defined name, which is masked whoever uses it."""
WORLD = "world"
"""The owner of the id of a character who is somewhere in secret, such as in a fight."""


class Span(Struct, kw_only=True):
    """How long something is secret: from the step at `first` until the one at `last`."""

    first: Place
    last: Place | None = None

    def holds_after(self, place: Place) -> bool:
        return self.first <= place and (self.last is None or place < self.last)


class SecretName(Span):
    """A name that players must not see, and what they get in its place."""

    owner: str
    """A character's id, EVERYONE or WORLD."""
    name: str
    substitute: str = ""
    renames: bool = False
    """Whether it is the character's own name, and `substitute` the one that players know."""


class SecretSetting(Span):
    """A setting that was changed in secret. While it has that `value`, players get `known`."""

    path: Path
    value: str
    known: str


class Secrets:
    """Every secret name and setting of a campaign, up to some position."""

    def __init__(
        self, names: Iterable[SecretName], settings: Iterable[SecretSetting], met: dict[str, int]
    ) -> None:
        self.by_owner: dict[str, list[SecretName]] = defaultdict(list)
        self.settings = list(settings)
        self.met = met
        """Where players were first told of each character. An NPC is unknown until then."""
        for each in names:
            self.by_owner[each.owner].append(each)

    def names(self, owner: str, place: Place) -> list[SecretName]:
        """Those of one owner that are secret after the step at a place."""
        return [each for each in self.by_owner.get(owner, ()) if each.holds_after(place)]

    def substitutes(self, owner: str, place: Place) -> dict[str, str]:
        return {each.name: each.substitute for each in self.names(owner, place)}

    def all_names(self) -> list[SecretName]:
        return [each for names in self.by_owner.values() for each in names]
