"""What a fight, and a grip on someone, look like between two entries."""

from msgspec import Struct

GRAPPLE, HOLD, CHOKE = "grapple", "hold", "choke"


class Grip(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    by: str
    move: str
    knockouts: int
    """How often its owner had been stunned when it was taken. Once more ends it."""


class Turn(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    who: str
    initiative: int
    extra: bool = False
    held: bool = False


class Fighter(Struct, omit_defaults=True, forbid_unknown_fields=True):
    group: int = 0
    """Those who share an initiative die have the number of the entry in which they joined."""
    surprise: bool = False
    off_balance: bool = False
    """From a dodge in melee, until initiative is next rolled."""
    snapshot: bool = False
    idle: bool = False
    """Whether a 1 on initiative has lost this round."""


class Fight(Struct, omit_defaults=True, forbid_unknown_fields=True):
    round: int = 0
    fighters: dict[str, Fighter] = {}
    """In the order of joining."""
    turns: list[Turn] = []
    """What is left of the round. The first is being taken."""
