"""The registry of game systems: the only place outside its own folder that names one."""

from importlib import import_module
from typing import cast

from ledger.core.errors import Refusal
from ledger.core.system import AnySystem
from ledger.core.text import listing

ENTRY_POINTS = "campaign_ledger.systems"
DEFAULT = "talorian"
BUILT_IN = ("talorian", "tekeonia", "talents")


def load_system(name: str) -> AnySystem:
    name = name.strip().lower()
    if name in BUILT_IN:
        return cast(AnySystem, import_module(f"{__name__}.{name}.system").SYSTEM)
    # Scanning entry points takes 30 ms, which the built-in systems are spared.
    from importlib.metadata import entry_points

    installed = entry_points(group=ENTRY_POINTS)
    if name not in installed.names:
        known = listing(dict.fromkeys((*BUILT_IN, *sorted(installed.names))), "or")
        raise Refusal(f"No game system '{name}' is installed. Install it, or choose {known}.")
    return cast(AnySystem, installed[name].load())
