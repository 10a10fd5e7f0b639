"""Where HP and CC stand: exactly for the GM, and roughly for the character."""

from typing import Any

from ledger.core.text import quoted
from ledger.systems.tekeonia import tables
from ledger.systems.tekeonia.character import Tekeonian
from ledger.systems.tekeonia.tables import CC, HP, TEL


def vitals_data(character: Tekeonian) -> dict[str, Any]:
    """HP and CC, for JSON."""
    hp, cc = (
        {
            "current": character.pools[pool],
            "max": character.limit(pool),
            "base": character.maxima[pool],
        }
        for pool in (HP, CC)
    )
    return {"hp": hp | {"state": character.health}, "cc": cc | cc_effects_data(character)}


def cc_effects_data(character: Tekeonian) -> dict[str, Any]:
    """What low CC is doing, without its amount, for JSON."""
    return {
        "effects": tables.cc_effects(character.pools[CC]),
        "fainted": character.fainted,
        "nerve_damage": tables.NERVE_DAMAGE[character.nerve_damage],
    }


def symptoms(character: Tekeonian) -> list[str]:
    """What low CC is doing, the worst first, and what it has done for good."""
    nerves = f"{tables.NERVE_DAMAGE[character.nerve_damage]} nerve damage"
    return [
        *(["fainted"] if character.fainted else []),
        *reversed(tables.cc_effects(character.pools[CC])),
        *([nerves] if character.nerve_damage else []),
    ]


def pool_line(character: Tekeonian, pool: str) -> str:
    """A sentence for the GM with a character's exact HP or CC, and its effects."""
    line = f"{character.name} has {character.pools[pool]}/{character.limit(pool)} {pool}"
    if pool == HP:
        out_by_cc = character.health == tables.CONSCIOUS and not character.awake
        return f"{line}." if out_by_cc else f"{line}: {character.health}."
    found = symptoms(character)
    line += f": {'; '.join(found)}." if found else "."
    if character.dizzy and character.awake and character.stats[TEL]:
        line += f" Each turn, `save {quoted(character.name)}` rolls for fainting."
    return line


def rough(character: Tekeonian, pool: str) -> str:
    """What a character knows of their own HP or CC."""
    points, most = character.pools[pool], character.limit(pool)
    if points <= 0:
        return "none left"
    if points == most:
        return "full"
    if points == 1:
        return "only 1 left"
    if 3 * points > 2 * most:
        return "lacking a little"
    return "half" if 3 * points > most else "close to zero"


def sensed(character: Tekeonian) -> str:
    """A telepath's finer sense of CC: to the nearest fifth."""
    points, most = character.pools[CC], character.limit(CC)
    if character.telepathy != tables.TELEPATH or not 1 < points < most:
        return ""
    return f"about {20 * ((10 * points + most) // (2 * most))}%"
