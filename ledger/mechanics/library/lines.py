"""What `library add` is given of a file."""

import re
import unicodedata

from msgspec import Struct

from ledger.core.names import british, name_key

MOST_LINES = 5000
PREPARING = ("define", "redefine", "style", "rule")
"""The first words of the commands that a library file may hold."""

_HEADINGS = {
    "price": "cost",
    "kg": "weight",
    "wt": "weight",
    "rng": "range",
    "stoppingpower": "sp",
    "cover": "covers",
    "coverage": "covers",
    "location": "covers",
    "locations": "covers",
    "modifier": "modifiers",
    "mods": "modifiers",
    "humanitycost": "humanity",
    "humanityloss": "humanity",
    "hl": "humanity",
    "weapons": "weapon",
    "items": "item",
    "itemname": "item",
    "weaponname": "weapon",
    "weaponcode": "code",
}


class LibraryLine(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A line of text or, for a row of a table, its cells by the headings as they were typed."""

    number: int
    text: str = ""
    cells: dict[str, str] = {}
    sheet: str = ""
    stray: str = ""
    """A value of the row that is under no heading, and where it is."""

    @property
    def place(self) -> str:
        place = f"{'row' if self.cells else 'line'} {self.number}"
        return f"{place} of {self.sheet}" if self.sheet else place


def is_command(text: str) -> bool:
    """Whether a line starts like one of the commands that a library file may hold."""
    return text.strip().partition(" ")[0].lower() in PREPARING


def heading_key(text: str) -> str:
    """What a column's heading stands for: 'Weight (kg)' is weight, and 'Price' is cost."""
    key = british(name_key(re.sub(r"[(\[].*[)\]]", "", unicodedata.normalize("NFKC", text))))
    return _HEADINGS.get(key, key)


def heading_unit(text: str) -> str:
    """The lb in 'Weight (lb)', if there is one."""
    unit = re.search(r"[(\[]([a-z]+)\.?[)\]]", unicodedata.normalize("NFKC", text).lower())
    return unit[1] if unit else ""
