"""The IP cost table and the freebie table: a row for each kind of trait."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from ledger.core.rule_tables import RuleTable, number


class Rate(NamedTuple):
    """One cell of a cost table, as the book has it. `IP_RATES` and `FREEBIE_RATES` override it."""

    usual: int
    less: int | None = None
    """If set, the rate is multiplied by the trait's factor less this, or by 1 at the least."""
    clan: int | None = None
    """In place of the usual rate, for a power of the character's clan."""
    invented: int | None = None
    """In place of either, for what the tables call a new power."""


class Kind(NamedTuple):
    """How one kind of trait is priced and listed."""

    heading: str
    """Where the sheet lists it."""
    ip: Rate | None
    freebies: Rate | None
    """For each dot. Stats and skills have points of their own, which the budget prices."""
    per: Literal["current level", "level bought", "step", "once"] = "current level"
    """What the IP rate is multiplied by. A trait that is bought once has no levels."""
    factor: str = ""
    """The option of `define` that gives the trait's factor."""
    definable: bool = True

    @property
    def takes_tagged_ip(self) -> bool:
        return self.heading in (SKILLS, POWERS)


SKILLS, POWERS = "Skills", "Powers"

KINDS = {
    "stat": Kind("Stats", Rate(50), None, definable=False),
    "skill": Kind(SKILLS, Rate(10, less=0), None, factor="multiplier"),
    "willpower": Kind("Pools", Rate(40), Rate(1), definable=False),
    "sanity": Kind("Mind", Rate(50), Rate(2), definable=False),
    "reputation": Kind("Reputation", None, Rate(2), definable=False),
    "background": Kind("Backgrounds", Rate(25), Rate(1)),
    "merit": Kind("Merits", Rate(25, less=0), Rate(1, less=0), "once", "cost"),
    "flaw": Kind("Flaws", Rate(25, less=0), Rate(1, less=0), "once", "cost"),
    "instrument": Kind("Instruments", Rate(20), None, "step", definable=False),
    "rage": Kind(POWERS, Rate(25), Rate(2), definable=False),
    "golconda": Kind(POWERS, Rate(50), None, definable=False),
    "quickening": Kind(POWERS, Rate(15), Rate(7), definable=False),
    "true-faith": Kind(POWERS, Rate(25), Rate(5), definable=False),
    "super-power": Kind(POWERS, Rate(1), Rate(1), definable=False),
    "primary-path": Kind(POWERS, Rate(80, clan=50), Rate(14, clan=10)),
    "path": Kind(POWERS, Rate(10, less=2), Rate(1, less=1), factor="gift_factor"),
    "ritual": Kind(POWERS, Rate(25, less=0), None, "once", "level"),
    "psychic-gift": Kind(POWERS, Rate(10, less=1), Rate(1, less=0), factor="gift_factor"),
    "discipline": Kind(POWERS, Rate(40, clan=25, invented=80), Rate(7, clan=5, invented=9)),
    "werecreature-gift": Kind(POWERS, Rate(25), Rate(5), "level bought"),
    "lillanite-power": Kind(POWERS, Rate(25), Rate(5), "level bought"),
    "fairy-magic": Kind(POWERS, Rate(40), Rate(7)),
    "ka-gift": Kind(POWERS, Rate(30), Rate(7, invented=9)),
    "true-magic": Kind(POWERS, Rate(10, less=0), None, factor="multiplier"),
    "formulaic-spell": Kind(POWERS, Rate(2, less=0), None, "once", "difficulty"),
    "ritualistic-spell": Kind(POWERS, Rate(3, less=0), None, "once", "difficulty"),
}


def _by_row(rates: Mapping[str, Rate | None]) -> dict[str, int]:
    """A clan's price and a new power's are rows of their own, such as clan-discipline."""
    return {
        f"{prefix}{kind}": figure
        for kind, rate in rates.items()
        if rate
        for prefix, figure in (("", rate.usual), ("clan-", rate.clan), ("invented-", rate.invented))
        if figure
    }


IP_RATES = RuleTable(
    "ip_rates",
    "The IP for each kind of trait, before its level and multiplier are counted.",
    _by_row({name: kind.ip for name, kind in KINDS.items()}),
    number("rate", 1, 10_000),
)
FREEBIE_RATES = RuleTable(
    "freebie_rates",
    "The freebies for a dot of each kind of trait, and for a stat or skill point over budget.",
    {"stat": 3, "skill": 2} | _by_row({name: kind.freebies for name, kind in KINDS.items()}),
    number("rate", 1, 1000),
)

SUPER_POWER_SHARE = {"low": 1, "mid": 2, "high": 4}
OTHER_SPECIES_PRICE = 100
HIGHEST_BACKGROUND = 10
HIGHEST_LEVEL = 1000
HIGHEST_FACTOR = 100
