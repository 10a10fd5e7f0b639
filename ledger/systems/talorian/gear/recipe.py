"""A character's gear as the lines that `new --gear` takes. Jams and holes are not kept."""

import shlex
from collections.abc import Iterator

from msgspec import structs

from ledger.core.grammar import words_of
from ledger.mechanics.library.definitions import find_definition
from ledger.mechanics.modifiers import modifier_words
from ledger.mechanics.timers import timer_words
from ledger.systems.talorian.gear.armour import HandleArmour
from ledger.systems.talorian.gear.handling import HandleGear
from ledger.systems.talorian.gear.items import HandleItem
from ledger.systems.talorian.gear.weapons import HandleWeapon
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.gear import DROPPED, Item, Piece, Weapon

_COMMANDS: dict[str, type[HandleGear]] = {
    command.usage.words: command for command in (HandleWeapon, HandleArmour, HandleItem)
}


def gear_lines(state: TalorianState, character: Talorian) -> list[str]:
    """The commands that would give a new character this one's gear and conditions."""
    in_hand = character.in_hand if character.able else ""
    gear = [
        (piece.kind, *words)
        for piece in character.gear.values()
        for words in _commands(state, piece, drawn=piece.name == in_hand)
    ]
    conditions = [
        ("condition", name, *modifier_words(each.modifiers), *timer_words(state, character, name))
        for name, each in character.conditions.items()
    ]
    return [shlex.join(words) for words in (*gear, *conditions)]


def _commands(state: TalorianState, piece: Piece, *, drawn: bool) -> Iterator[tuple[str, ...]]:
    command = _COMMANDS[piece.kind].giving(piece)
    if isinstance(piece, Item):
        # The character's Humanity already has the loss in it.
        command = structs.replace(
            command, humanity="", count=piece.count if piece.count > 1 else None
        )
    if not isinstance(piece, Weapon) and find_definition(state, piece.kind, piece.name, exact=True):
        command = structs.replace(command, as_is=True)
    yield words_of(command)
    if isinstance(piece, Weapon) and piece.fired:
        yield piece.name, "--fire", str(piece.fired)
    if isinstance(piece, Weapon) and drawn and not piece.place:
        yield piece.name, "--draw"
    if piece.place:
        yield piece.name, "--drop" if piece.place == DROPPED else "--take-off"
