"""The settings that a GM can change. Each holds from the entry that sets it."""

from typing import NamedTuple

from ledger.core.names import Index
from ledger.core.text import listing
from ledger.core.values import switch, whole

Setting = int | str

SWITCH = ("off", "on")


class HouseRule(NamedTuple):
    """A number from `low` to `high`, one of `choices`, or else free text."""

    name: str
    default: Setting
    help: str
    choices: tuple[str, ...] = ()
    low: int = 0
    high: int = 1000

    def parse(self, text: str) -> Setting:
        if isinstance(self.default, int):
            return whole(text, self.name, self.low, self.high)
        if self.choices == SWITCH:
            return SWITCH[switch(text, self.name)]
        return Index(f"{self.name} setting", self.choices).find(text) if self.choices else text

    @property
    def allowed(self) -> str:
        if isinstance(self.default, int):
            return f"{self.low} to {self.high}"
        return listing(self.choices, "or") or "any text"
