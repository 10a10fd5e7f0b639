"""What Talorian adds to a fight: grips, cover, and the marks that last a round."""

from msgspec import Struct

GRAPPLE, HOLD, CHOKE = "grapple", "hold", "choke"

# A fighter keeps these marks until initiative is next rolled. The board shows them as they are.
SURPRISE, OFF_BALANCE = "has surprise", "off balance"
SNAPSHOT, IDLE = "snapshot", "loses the round"


class Grip(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    by: str
    move: str
    knockouts: int
    """How often its owner had been stunned when it was taken. Once more ends it."""


class Cover(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """One more layer of armour, for as long as a character stays behind it."""

    sp: int
    covers: tuple[str, ...] = ()
    """Empty for every location."""

    def sp_at(self, location: str) -> int:
        return self.sp if location in self.covers or not self.covers else 0

    def __str__(self) -> str:
        where = f" ({', '.join(self.covers)})" if self.covers else ""
        return f"cover SP {self.sp}{where}"
