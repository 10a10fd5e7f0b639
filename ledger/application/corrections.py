"""Working out a correction, and refusing one that would leave history unsound."""

from typing import NamedTuple

from msgspec import structs

from ledger.application.history import History
from ledger.application.planning import check_not_final, plan, record_anew
from ledger.application.play import play
from ledger.application.redeciding import consequences, with_later_entries
from ledger.application.saved_states import FoldedState
from ledger.application.trial import CorrectionTrial, try_correction
from ledger.core.common.corrections import Correct, Insert, Rewrite, Targeted
from ledger.core.dice.kept import KeptDice
from ledger.core.dice.table import TableDice
from ledger.core.entries.entry import Correction, Entry, Place
from ledger.core.errors import Refusal, UsageError
from ledger.core.events import Event
from ledger.core.requests import Command
from ledger.core.state import AnyState
from ledger.core.text import counted, listing

MOST_NAMED = 20


class Corrected(NamedTuple):
    """A correction's entry, with what was learnt in checking it."""

    entry: Entry
    different: list[int]
    """The entries that stand as recorded, and would now have gone differently."""
    folded: FoldedState | None
    """The state that it leaves, if checking it worked that out."""


def correct(history: History, request: Correct, blank: Entry, dice: TableDice) -> Corrected:
    """Fill in a blank entry as a correction, or refuse if history could not stand with it."""
    # An undo names no entry and has no options. It returns to a history that was accepted before.
    options = request if isinstance(request, Targeted) else Targeted(0, as_played=True)
    _check_options(request, blank.why)
    planned = structs.replace(plan(history, request.kind, options.entry), why=blank.why)
    check_not_final(history, planned.revisions)
    entry = structs.replace(blank, why="", correction=planned)

    # Here --dice gives only the dice that were never rolled, and several entries may share it.
    only_new = options.redecide or not isinstance(request, Rewrite)
    if only_new:
        dice.keep(())
        dice.begin("roll")
    if isinstance(request, Rewrite):
        entry = _rewrite(history, request, entry.place, entry, dice)
    if options.redecide:
        entry = with_later_entries(history, entry, dice)
    if only_new:
        dice.finish()

    assert entry.correction is not None
    trial = try_correction(history, entry)
    _check_stranded(trial, entry.correction, options.cascade)
    revisions = (*entry.correction.revisions, *trial.cascade)
    check_not_final(history, revisions[len(planned.revisions) :])
    entry = structs.replace(
        entry, correction=structs.replace(entry.correction, revisions=revisions)
    )
    after = consequences(history, entry, trial.different)
    if after.deaths and not options.as_played:
        raise _death_without_cause(history, after.deaths)
    return Corrected(entry, after.different, trial.final_state())


def _check_options(request: Correct, why: str) -> None:
    if not isinstance(request, Targeted):
        return
    if not why:
        where = ", before the command" if isinstance(request, Rewrite) else ""
        raise Refusal(f"`{request.kind}` needs a reason. Give it with --why{where}.")
    if request.redecide and request.as_played:
        raise UsageError("Give --redecide or --as-played, but not both.")


def _death_without_cause(history: History, deaths: list[tuple[int, str]]) -> Refusal:
    named = listing(
        (f"{history.name(who)}'s death in entry {number}" for number, who in deaths),
        most=MOST_NAMED,
    )
    return Refusal(
        f"That takes away the cause of {named}. Add --redecide to decide the later entries again "
        "with their own dice, or --as-played to keep them as they were recorded."
    )


def _rewrite(
    history: History, request: Rewrite, place: Place, blank: Entry, dice: TableDice
) -> Entry:
    invocation = request.invocation
    if not isinstance(invocation.request, Command):
        raise UsageError(f"`{request.kind}` takes a command that records something.")
    old = blank if isinstance(request, Insert) else history.step_at(place).entry
    if (blank.secret or invocation.secret) and place[-1] in history.state.header.revealed:
        raise Refusal(
            f"Entry {place[-1]} has been revealed, so its amendment would be public at once. "
            "Void it, and `insert` a secret one."
        )
    state = history.state_before(place)
    command = _resolve(invocation.request, state, history.state)
    events: list[Event] = []
    fallen = play(history, state, command, _dice_for(request, old, command, dice), events)
    return structs.replace(
        blank,
        command=command,
        dice=fallen,
        events=tuple(events),
        why=invocation.why or old.why,
        secret=blank.secret or invocation.secret or old.secret,
        date=request.date or old.date,
    )


def _dice_for(
    request: Rewrite, old: Entry, command: Command, table: TableDice
) -> TableDice | KeptDice:
    """The dice for an amended or inserted command: the old entry's, unless others are typed.

    With --redecide, the faces before the `--` replace none of them, and give only new dice.
    """
    # If the amendment names someone else instead, that character gets the old dice.
    gone = set(old.command.named() if old.command else ()) - set(command.named())
    own = [structs.replace(die, who="") if die.who in gone else die for die in old.dice]
    if request.redecide:
        if table.has_faces and request.invocation.dice is None:
            return KeptDice(own, table)
        table = table.with_faces(request.invocation.dice)
    if old.command:
        table.keep(own)
    return table


def _resolve(command: Command, then: AnyState, now: AnyState) -> Command:
    try:
        return command.resolve(then)
    except Refusal as refusal:
        # The GM may well use a name that the character was given only later.
        try:
            return command.resolve(now).resolve(then)
        except Refusal:
            raise refusal from None


def _check_stranded(trial: CorrectionTrial, correction: Correction, cascade: bool) -> None:
    places = {revision.place for revision in correction.revisions}
    for step, refusal in trial.stranded:
        if step.place in places:
            way_out = f" {record_anew(step.number)}" if correction.kind == "restore" else ""
            raise Refusal(
                f"As things are now, entry {step.number} cannot stand. {refusal}{way_out}"
            )
    if trial.stranded and not cascade:
        numbers = listing((f"entry {step.number}" for step, _ in trial.stranded), most=MOST_NAMED)
        raise Refusal(
            f"That would strand {counted(len(trial.stranded), 'later entry', 'later entries')}: "
            f"{numbers}. Correct that first, or void it too with --cascade.",
            [f"entry {step.number}: {why.message}" for step, why in trial.stranded[:MOST_NAMED]],
        )
