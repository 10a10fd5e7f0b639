"""A player's command. It is checked, tried and answered on the campaign as players know it.

Only then does it meet the true state, whose refusals could name a secret and so are not shown.
"""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from msgspec import structs

from ledger.application import permissions
from ledger.application.batch import Batch
from ledger.application.history import History
from ledger.application.play import play
from ledger.core import grammar
from ledger.core.common.proposals import Propose
from ledger.core.dice.seat import SeatDice
from ledger.core.entries.decider import move_to
from ledger.core.entries.entry import Entry
from ledger.core.errors import Refusal
from ledger.core.requests import Command, Invocation, Question, Report, resolve_fields
from ledger.core.seats import Seat
from ledger.core.state import AnyState
from ledger.core.system import system_of
from ledger.server.callers import Caller
from projections.reports.fight import fight
from projections.timeline import timeline
from projections.view import View

REFUSED = "That cannot be done just now, and nothing was recorded. Ask the GM."
KEY_IN_USE = "That key belongs to a different command. Give this one a key of its own."


def send_as_player(caller: Caller, words: Sequence[str], key: str) -> dict[str, Any]:
    campaign, state = caller.campaign, caller.view.state
    invocation = permissions.parse_for_seat(state, words)
    invocation = resolve_fields(structs.replace(invocation, key=key or invocation.key), state)
    if isinstance(invocation.request, Question):
        if who := getattr(invocation.request, "who", ""):
            caller.check_sees(who)
        question, _ = permissions.resolve_for_seat(state, caller.seat, invocation.request)
        answer = question.answer(state)
        return {**answer.data, "lines": answer.lines}
    invocation = structs.replace(
        invocation, by=caller.seat.name, key=_own_key(caller.seat, invocation.key)
    )
    dice = SeatDice(invocation.dice, caller.seat.plays, campaign.random)

    def record(batch: Batch) -> tuple[Entry, bool]:
        # Another writer may have come first, and ended the turn or the seat.
        entry = _record(batch, caller.now(), invocation)
        return entry, not batch.entries

    (entry, repeated), _ = campaign.transact(record, new_dice=lambda _: dice)
    result = _result(View(caller.history, caller.viewer), entry)
    if not repeated and dice.unused:
        result["lines"].append(f"Not used: {','.join(dice.unused)}.")
    return {"entry": entry.number, "dry_run": False, "repeated": repeated, **result}


def _own_key(seat: Seat, key: str) -> str:
    """Each seat has keys of its own, so that none can find or block another's entry."""
    return key and f"seat:{sha256(f'{seat.token_hash} {key}'.encode()).hexdigest()[:32]}"


def _record(batch: Batch, caller: Caller, invocation: Invocation) -> Entry:
    history, seat, typed = batch.history, caller.seat, invocation.request
    earlier = history.keyed(invocation.key) if invocation.key else None
    # A retry means what it meant the first time, although the turn may have moved on.
    state = caller.view.state_at(earlier - 1 if earlier else None)
    command, permit = permissions.resolve_for_seat(state, seat, typed)
    assert isinstance(command, Command)
    commands = [command]
    if permit.action == "propose":
        commands.append(
            Propose(
                seat.name, grammar.with_ids(permissions.with_actor(state, seat, typed), state)
            ).resolve(state)
        )
        invocation = structs.replace(invocation, dice=None)
    for each in () if earlier else commands:
        _try_out(history, state, each, SeatDice(invocation.dice, seat.plays, None))
    try:
        if not earlier and system_of(state).fight(state):
            # The turn may really be that of a fighter whom the players do not know of.
            permissions.check_turn(history.state, seat, command, permit)
        return batch.add(structs.replace(invocation, request=commands[-1]))
    except Refusal:
        raise Refusal(KEY_IN_USE if earlier else REFUSED) from None


def _try_out(history: History, state: AnyState, command: Command, dice: SeatDice) -> None:
    """Raise the refusal that the players' state gives. One that hangs on a die is left out."""
    trial = state.fork()
    move_to(trial, (history.position + 1,))
    try:
        play(history, trial, command, dice, [])
    except Refusal:
        if not dice.fallen:
            raise


def _result(view: View, entry: Entry) -> dict[str, Any]:
    """The entry as the players' timeline has it. Its figures come only if all of it is open."""
    number, command = entry.number, entry.command
    assert command is not None
    step = next(
        (each for each in timeline(view, number - 1, number) if each.number == number), None
    )
    report = Report()
    if isinstance(command, Propose):
        report = Report({"proposal": number})
    elif command.shows_fight:
        report = Report(structs.asdict(fight(view)))
    elif step and view.sees_all_of(number):
        latest = number == view.history.position
        report = command.report(entry.events, view.state_at(None if latest else number))
    told, dice = (step.told, step.dice) if step else ([], ())
    return {"told": told, "dice": dice, **report.data, "lines": report.lines}
