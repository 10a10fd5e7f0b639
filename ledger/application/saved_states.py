"""Finding the latest saved state that no correction has made out of date."""

from typing import NamedTuple

from msgspec import json

from ledger.application.corrected import CorrectedJournal
from ledger.core.state import AnyState
from ledger.store.checkpoints import Checkpoint, Interim
from ledger.store.snapshots import CHECKPOINT


class FoldedState(NamedTuple):
    """A state, and the position of the saved state that it is or was folded from."""

    state: AnyState
    base: int


def latest_saved_state(
    history: CorrectedJournal, latest: Checkpoint, upto: int, known: int
) -> FoldedState:
    """The latest at or before `upto`, counting the corrections up to entry `known`.

    `latest` is the history's own checkpoint, whose parts may be in memory already.
    """
    if latest.position < upto and (interim := _valid_interim(history, latest, upto, known)):
        return FoldedState(interim.state(history.system, latest), interim.position)
    position = _valid_checkpoint(history, latest, upto, known)
    checkpoint = latest if position == latest.position else Checkpoint(history.snapshots, position)
    return FoldedState(checkpoint.state(history.system), position)


def _valid_checkpoint(history: CorrectedJournal, latest: Checkpoint, upto: int, known: int) -> int:
    """Step back from checkpoint to checkpoint, until no later correction reaches behind one."""
    while True:
        position = latest.position
        if upto < position:
            position = history.snapshots.get(CHECKPOINT, upto)[0]
        if not position or (reach := history.index.deep_reach(position, known)) > position:
            return position
        upto, known = reach - 1, position


def _valid_interim(
    history: CorrectedJournal, latest: Checkpoint, upto: int, known: int
) -> Interim | None:
    if not (encoded := history.snapshots.interim()):
        return None
    interim = json.decode(encoded, type=Interim)
    valid = (
        interim.checkpoint == latest.position
        and interim.position <= min(upto, known)
        and history.index.reach(interim.position, known) > interim.position
        and history.journal.receipt(interim.position).hash == interim.hash
    )
    return interim if valid else None
