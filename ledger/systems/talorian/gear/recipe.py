"""A character's gear as the lines that `new --gear` takes. Jams and holes are not kept."""

import shlex
from collections.abc import Iterator

from ledger.core.requests import fields
from ledger.core.sheet import shown
from ledger.systems.talorian.gear.armour import HandleArmour
from ledger.systems.talorian.gear.handling import Handle
from ledger.systems.talorian.gear.items import HandleItem
from ledger.systems.talorian.gear.weapons import HandleWeapon
from ledger.systems.talorian.model.character import Talorian
from ledger.systems.talorian.model.gear import DROPPED, GRAMS, Item, Piece, Weapon

_COMMANDS: dict[str, type[Handle]] = {
    command.usage.words: command for command in (HandleWeapon, HandleArmour, HandleItem)
}


def gear_lines(character: Talorian) -> list[str]:
    return [
        shlex.join((piece.kind, *words))
        for piece in character.gear.values()
        for words in _commands(piece, drawn=character.able and piece.name == character.in_hand)
    ]


def _commands(piece: Piece, *, drawn: bool) -> Iterator[list[str]]:
    yield [piece.code if isinstance(piece, Weapon) else piece.name, *_options(piece)]
    if isinstance(piece, Weapon) and piece.fired:
        yield [piece.name, "--fire", str(piece.fired)]
    if isinstance(piece, Weapon) and drawn and not piece.place:
        yield [piece.name, "--draw"]
    if piece.place:
        yield [piece.name, "--drop" if piece.place == DROPPED else "--take-off"]


def _options(piece: Piece) -> Iterator[str]:
    command = _COMMANDS[piece.kind]
    for field in fields(command):
        value = getattr(piece, field.name) if field.name in command.details else None
        if value or (value == 0 and field.name == "sp"):
            yield field.param.name
            if field.kind is not bool:
                yield ",".join(value) if isinstance(value, tuple) else str(value)
    if piece.grams:
        yield from ("--weight", shown(piece.grams / GRAMS))
    if isinstance(piece, Item) and piece.count > 1:
        yield from ("--count", str(piece.count))
