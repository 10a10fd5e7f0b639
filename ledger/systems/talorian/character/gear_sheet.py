"""Gear on the character sheet."""

from typing import Any

from ledger.core import sheet
from ledger.core.sheet import Section
from ledger.mechanics.modifiers import modifier_text
from ledger.systems.talorian.combat.damage import weapon_damage
from ledger.systems.talorian.gear.armour import stopping_power
from ledger.systems.talorian.gear.codes import market
from ledger.systems.talorian.gear.weapons import wielded
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.gear import GRAMS, Armour, Item, Weapon, kilograms
from ledger.systems.talorian.model.terms import encumbrance


def gear_data(state: TalorianState, character: Talorian) -> dict[str, Any]:
    gear = character.gear.items()
    return {
        "weapons": {
            name: _weapon(state, character, each) for name, each in gear if isinstance(each, Weapon)
        },
        "armour": stopping_power(character),
        "layers": {
            name: {
                "sp": {part: each.sp_at(part) for part in each.covers},
                "scale": each.scale or character.scale,
                "worn": not each.place,
                "weight": each.grams / GRAMS,
            }
            for name, each in gear
            if isinstance(each, Armour)
        },
        "items": {
            name: {"count": each.count, "weight": each.grams / GRAMS, "dropped": bool(each.place)}
            for name, each in gear
            if isinstance(each, Item)
        },
        "load": character.load / GRAMS,
        "encumbrance": encumbrance(state, character),
    }


def _weapon(state: TalorianState, character: Talorian, weapon: Weapon) -> dict[str, Any]:
    availability, low, high = market(weapon)
    damage = weapon_damage(state, character, weapon, weapon.skill)
    return {
        "code": weapon.code,
        "type": weapon.type,
        "skill": weapon.skill,
        "accuracy": weapon.accuracy,
        "concealability": weapon.concealability or None,
        "reliability": weapon.reliability or None,
        "damage": str(damage.formula) if damage else None,
        "shots": weapon.left if weapon.shots else None,
        "capacity": weapon.shots or None,
        "rate": weapon.rate or None,
        "range": weapon.range or None,
        "area": weapon.area or None,
        "weight": weapon.grams / GRAMS,
        "availability": availability or None,
        "price": [low, high] if low else None,
        "jam": weapon.jam,
        "dropped": bool(weapon.place),
        "in_hand": weapon is wielded(character),
    }


def gear_sections(character: Talorian, data: dict[str, Any]) -> list[Section]:
    weapons, armour, items = [], [], []
    notes: tuple[str, ...]
    for name, piece in character.gear.items():
        if isinstance(piece, Weapon):
            row = data["weapons"][name]
            notes = (
                piece.status,
                piece.skill,
                f"accuracy {piece.accuracy:+}" if piece.accuracy else "",
                f"range {piece.range} m" if piece.range else "",
                f"area {piece.area} m" if piece.area else "",
                (f"rate {piece.rate}" if piece.rate > 1 else piece.slowness),
                modifier_text(piece.modifiers),
                "in hand" if row["in_hand"] and len(data["weapons"]) > 1 else "",
            )
            weapons.append(sheet.Item(name, row["damage"] or "-", ", ".join(filter(None, notes))))
        elif isinstance(piece, Armour):
            armour.append(sheet.Item(name, piece.status, piece.coverage))
        else:
            notes = (modifier_text(piece.modifiers), kilograms(piece.load) if piece.load else "")
            items.append(sheet.Item(name, piece.status, ", ".join(filter(None, notes))))
    totals = [
        sheet.Item(part.capitalize(), str(sp), trait=f"SP ({part})")
        for part, sp in data["armour"].items()
    ]
    return [
        Section("Weapons", weapons),
        Section("Armour", armour),
        Section("SP by location", totals if any(data["armour"].values()) else []),
        Section("Items", items),
    ]
