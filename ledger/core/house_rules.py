"""The settings that a GM can change. Each holds from the entry that sets it."""

from typing import NamedTuple

from ledger.core.names import Index
from ledger.core.text import listing
from ledger.core.values import switch, whole

Setting = int | str
Cells = dict[str, Setting]
"""Values in one row of a rule table, by column."""
RowChanges = dict[str, Cells | None]
"""The changed cells of a table's rows, and None for a row that is removed."""

SWITCH = ("off", "on")


class HouseRule(NamedTuple):
    """A setting whose value is a number from `low` to `high`, one of `choices`, or any text."""

    name: str
    default: Setting
    help: str
    choices: tuple[str, ...] = ()
    low: int = 0
    high: int = 1000
    added_later: bool = False
    """Set on a rule that an earlier release lacks, so that it refuses a store that uses the rule.

    A campaign's first entry does not record such a rule's default, which must never change.
    """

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
