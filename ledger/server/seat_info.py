"""What a seat is and may do, so that a page offers only what will work."""

from typing import Literal

from msgspec import Struct

from ledger.application import permissions
from ledger.core.common.seats import characters_of
from ledger.core.requests import Field, fields
from ledger.core.state import AnyState
from ledger.core.system import system_of
from ledger.server.callers import Caller, seat_id


class Parameter(Struct):
    name: str
    """An option such as --luck, or an argument such as WHO."""
    help: str
    kind: str
    """bool, int, float or str."""
    many: bool
    required: bool


class OpenCommand(Struct):
    """One way in which a seat may use a command."""

    command: str
    action: Literal["do", "propose"]
    parameters: list[Parameter]
    example: str
    needs: str = ""
    """An option that must be given."""


class SeatInfo(Struct):
    id: str
    """Given as `?seat=`, it picks this seat in a browser that has joined several."""
    name: str
    gm: bool
    plays: list[str]
    campaign: str
    system: str
    game: str
    points: str
    session: int | None
    may_type_dice: bool
    commands: list[OpenCommand]


def seat_info(caller: Caller) -> SeatInfo:
    """Who the token's seat is, and the commands that are open to it."""
    seat, state = caller.seat, caller.view.state
    system = system_of(state)
    return SeatInfo(
        seat_id(seat),
        seat.name,
        seat.gm,
        characters_of(state, seat),
        state.header.name,
        system.name,
        system.title,
        system.points,
        state.session,
        seat.gm or permissions.may_type_dice(state),
        _gm_commands(state) if seat.gm else _player_commands(state),
    )


def _gm_commands(state: AnyState) -> list[OpenCommand]:
    return [
        OpenCommand(words, "do", [*map(_parameter, fields(kind))], kind.usage.example)
        for words, kind in system_of(state).requests.items()
    ]


def _player_commands(state: AnyState) -> list[OpenCommand]:
    found = []
    for words, kind in state.system.requests.items():
        for permit in permissions.permits_in_force(state, kind):
            opened = permissions.open_fields(kind, permit)
            needs = next((each.param.name for each in opened if each.name == permit.needs), "")
            parameters = [*map(_parameter, opened)]
            found.append(OpenCommand(words, permit.action, parameters, kind.usage.example, needs))
    return found


def _parameter(field: Field) -> Parameter:
    param = field.param
    return Parameter(param.name, param.help, field.kind.__name__, field.many, field.required)
