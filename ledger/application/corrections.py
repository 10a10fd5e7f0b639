"""Working out a correction: which entries it affects, and whether the rest can still stand."""

from collections.abc import Iterable

from msgspec import Struct, structs

from ledger.application.history import History, apply_step
from ledger.application.play import play
from ledger.core.common.corrections import Correct, Insert, Rewrite, Targeted
from ledger.core.dice.table import TableDice
from ledger.core.entries.decider import admit, evolve, move_to, redecide
from ledger.core.entries.entry import Correction, CorrectionKind, Entry, Place, Revision, Step
from ledger.core.errors import Refusal, UsageError
from ledger.core.events import Event
from ledger.core.requests import Command
from ledger.core.state import AnyState
from ledger.core.text import counted, listing

MOST_NAMED = 20


class Trial(Struct):
    """How history plays out under a correction."""

    stranded: list[tuple[Step, Refusal]] = []
    different: list[int] = []
    """Entries that stand, though the same command and dice would now give another outcome."""

    @property
    def cascade(self) -> list[Revision]:
        return [Revision(step.place, step.entry.number, False) for step, _ in self.stranded]


def correct(
    history: History, request: Correct, draft: Entry, dice: TableDice
) -> tuple[Entry, list[int]]:
    """Complete a draft entry as a correction. Also gives the entries that would now differ."""
    why, draft = draft.why, structs.replace(draft, why="")
    if isinstance(request, Targeted) and not why:
        where = ", before the command" if isinstance(request, Rewrite) else ""
        raise Refusal(f"`{request.kind}` needs a reason. Give it with --why{where}.")
    named, cascade = (
        (request.entry, request.cascade) if isinstance(request, Targeted) else (0, False)
    )
    correction = structs.replace(plan(history, request.kind, named), why=why)
    if isinstance(request, Rewrite):
        draft = _rewrite(history, request, correction.revisions[0].place, draft, dice)
    else:
        dice.begin("roll")
        dice.finish()

    first = min(revision.place for revision in correction.revisions)
    trial = try_out(history, first, structs.replace(draft, correction=correction))
    _check_stranded(trial, correction, cascade)
    correction = structs.replace(correction, revisions=(*correction.revisions, *trial.cascade))
    different = _newly_different(history, first, trial.different)
    return structs.replace(draft, correction=correction), different


def plan(history: History, kind: CorrectionKind, target: int) -> Correction:
    """What the next entry would revise as such a correction, before any cascade."""
    if kind == "undo":
        return Correction(kind, *_undo(history))
    return Correction(kind, target, (_revise(history, kind, target),))


def _revise(history: History, kind: CorrectionKind, target: int) -> Revision:
    number = history.position + 1
    if kind == "insert":
        earlier = history.entry(target).correction
        inserted = earlier and earlier.kind == "insert"
        place = history.place_of(target) if inserted else (target,)
        return Revision((*place, number), number, True)
    if target == 1:
        raise Refusal("Entry 1 starts the campaign, and stays. `rule set` changes a house rule.")
    current = history.revision(history.place_of(target))
    if kind == "restore":
        if current.stands:
            raise Refusal(f"Entry {target} stands. Only a voided entry can be restored.")
        return structs.replace(current, stands=True)
    if not current.stands:
        raise Refusal(
            f"Entry {target} is voided. `restore {target}` brings it back. {_anew(target)}"
        )
    if kind == "void":
        return structs.replace(current, stands=False)
    return structs.replace(current, version=number)


def _anew(number: int) -> str:
    return f"`insert {number} --why REASON -- COMMAND` records it anew."


def _undo(history: History) -> tuple[int, tuple[Revision, ...]]:
    undone = set()
    for number in range(history.position, 1, -1):
        correction = history.entry(number).correction
        if correction is None:
            current = history.revision((number,))
            if current.stands:
                return number, (structs.replace(current, stands=False),)
        elif correction.kind == "undo":
            undone.add(correction.target)
        elif number not in undone:
            before = (history.revision(each.place, number - 1) for each in correction.revisions)
            return number, tuple(before)
    raise Refusal("There is nothing left to undo.")


def _rewrite(
    history: History, request: Rewrite, place: Place, draft: Entry, dice: TableDice
) -> Entry:
    invocation = request.invocation
    if not isinstance(invocation.request, Command):
        raise UsageError(f"`{request.kind}` takes a command that records something.")
    old = draft if isinstance(request, Insert) else history.step_at(place).entry
    if (draft.secret or invocation.secret) and place[-1] in history.state.header.revealed:
        raise Refusal(
            f"Entry {place[-1]} has been revealed, so its amendment would be public at once. "
            "Void it, and `insert` a secret one."
        )
    state = history.state_before(place)
    command = _resolve(invocation.request, state, history.state)
    if old.command:
        # Dice stay with their owners, unless the amendment is that someone else rolled them.
        gone = set(old.command.named()) - set(command.named())
        dice.keep(structs.replace(die, who="") if die.who in gone else die for die in old.dice)
    events: list[Event] = []
    fallen = play(history, state, command, dice, events)
    return structs.replace(
        draft,
        command=command,
        dice=fallen,
        events=tuple(events),
        why=invocation.why or old.why,
        secret=draft.secret or invocation.secret or old.secret,
        date=request.date or old.date,
    )


def _resolve(command: Command, then: AnyState, now: AnyState) -> Command:
    try:
        return command.resolve(then)
    except Refusal as refusal:
        # The GM may well use a name that the character was given only later.
        try:
            return command.resolve(now).resolve(then)
        except Refusal:
            raise refusal from None


def try_out(
    history: History,
    first: Place,
    proposed: Entry | None = None,
    *,
    compare: bool = True,
    careful: bool = False,
) -> Trial:
    """Play history from a place on, as it is or with a proposed correction.

    With `compare`, each command is also decided again, to see if it would go differently.
    """
    trial = Trial()
    if first == (history.position,) and proposed and not proposed.events:
        # The commonest correction takes back the last entry, on which nothing can rest.
        return trial
    state, base = history.base(first[0] - 1)
    for step in history.steps(base, proposed=proposed):
        if not step.stands:
            continue
        move_to(state, step.place)
        entry = step.entry
        if step.place < first:
            evolve(state, entry.events)
            continue
        # An entry of several events may fail part-way. Guarding against that takes a copy of the
        # state each time, so it begins only once it has happened.
        several = len(entry.events) > 1
        try:
            if careful and several:
                _admit_all(state.fork(), entry.events)
            if not compare or entry is proposed or entry.command is None:
                _admit_all(state, entry.events)
            elif redecide(state, entry, _admit_all):
                trial.different.append(step.number)
        except Refusal as refusal:
            if several and not careful:
                return try_out(history, first, proposed, compare=compare, careful=True)
            trial.stranded.append((step, refusal))
    return trial


def _newly_different(history: History, first: Place, different: list[int]) -> list[int]:
    """Those of these entries that agree with the rules as history now stands."""
    if not different:
        return []
    suspects, already = set(different), set()
    state, base = history.base(first[0] - 1)
    for step in history.steps(base, history.place_of(different[-1])[0]):
        if step.stands and step.number in suspects:
            move_to(state, step.place)
            if redecide(state, step.entry):
                already.add(step.number)
        else:
            apply_step(state, step)
    return [number for number in different if number not in already]


def _admit_all(state: AnyState, events: Iterable[Event]) -> None:
    for event in events:
        admit(state, event)


def _check_stranded(trial: Trial, correction: Correction, cascade: bool) -> None:
    places = {revision.place for revision in correction.revisions}
    for step, refusal in trial.stranded:
        if step.place in places:
            way_out = f" {_anew(step.number)}" if correction.kind == "restore" else ""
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
