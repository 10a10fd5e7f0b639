"""What a form offers for a field: characters, gear and other names."""

from ledger.core.requests import Field
from projections.site.live.actions import Action
from projections.site.live.table import SeatView
from projections.site.members import Member

MOST_SUGGESTIONS = 400

_FOR_THE_PARTY = ("award", "call", "invite")
_USUALLY_FOR_ALL = ("award", "call", "fight start")
_OPEN_VOCABULARIES = {"at", "defence", "mode", "move", "situations", "stat", "trait", "vs"}
"""The fields whose names players are offered. Any other might list what an NPC has."""


def characters(table: SeatView, action: Action, field: Field, actor: Member | None) -> list[str]:
    if field.name == "who" and not table.seat.gm:
        return [member.name for member in table.own]
    if action.words in _FOR_THE_PARTY:
        return _party(table)
    names = [*_party(table), *table.living_npcs]
    if action.words == "attack" and table.fight.fight:
        names = list(filter(table.is_alive, table.fight.fighters))
    return [name for name in dict.fromkeys(names) if not (actor and name == actor.name)]


def ticked_characters(table: SeatView, action: Action) -> list[str]:
    """Those that a command is for, unless the GM says otherwise."""
    return _party(table) if action.words in _USUALLY_FOR_ALL else []


def last_target(table: SeatView, actor: Member | None) -> str:
    fighter = table.fight.fighters.get(actor.name) if actor else None
    return (fighter.target or "") if fighter else ""


def gear(action: Action, field: Field, actor: Member | None) -> list[str]:
    """The actor's own weapons, armour or items, where the field names one of those."""
    handles_a_piece = field.required and action.permit.needs not in ("", "buy")
    if not (actor and (field.name == "weapon" or handles_a_piece)):
        return []
    ending = f" ({action.words if handles_a_piece else field.name})"
    return [trait.removesuffix(ending) for trait in actor.traits if trait.endswith(ending)]


def suggestions(table: SeatView, action: Action, field: Field) -> list[str]:
    if (action.words, field.name) == ("call", "words"):
        return table.rollable
    names = field.param.names
    if names and (table.seat.gm or field.name in _OPEN_VOCABULARIES):
        return list(names.complete(table.state))[:MOST_SUGGESTIONS]
    return []


def _party(table: SeatView) -> list[str]:
    return [member.name for member in table.party if not member.gone]
