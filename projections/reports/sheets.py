"""Character sheets, the party and the campaign's status."""

from msgspec import Struct

from ledger.application.history import ReadOnlyHistory
from ledger.core.errors import Refusal
from ledger.core.sheet import Sheet
from ledger.core.state_parts import Session
from projections.moments import Moment, state_as_of
from projections.view import View
from projections.viewer import GM, PUBLIC, Viewer


class Status(Struct):
    campaign: str
    system: str
    store: str
    """Where it is kept. Only the GM is told."""
    entries: int
    session: Session | None
    """The latest session, open or not."""
    party: list[str]
    receipt: str


def sheet(
    history: ReadOnlyHistory,
    viewer: Viewer,
    who: str,
    *,
    as_of: Moment = None,
    corrected: bool = False,
) -> Sheet:
    view = View(history, viewer)
    state = view.state_at(as_of, corrected=corrected)
    return view.sheet(state, view.find(who, state).id)


def sheet_to_hand_on(
    history: ReadOnlyHistory,
    who: str,
    *,
    as_of: Moment = None,
    corrected: bool = False,
    player: bool,
) -> Sheet:
    """A sheet that the GM asks for: the whole of it or, with `player`, as players see it."""
    if not player:
        return sheet(history, GM, who, as_of=as_of, corrected=corrected)
    found = View(history, GM).find(who, state_as_of(history, as_of, corrected=corrected))
    if not View(history, PUBLIC).sees_character(found.id):
        raise Refusal(
            f"The players do not see {found.name}'s sheet. Leave out --player or, for Markdown, "
            "give --gm."
        )
    return sheet(history, PUBLIC, found.id, as_of=as_of)


def party(
    history: ReadOnlyHistory,
    viewer: Viewer,
    *,
    as_of: Moment = None,
    corrected: bool = False,
    everyone: bool = False,
) -> list[Sheet]:
    """The player characters who have not retired or, with `everyone`, all that the viewer sees."""
    view = View(history, viewer)
    state = view.state_at(as_of, corrected=corrected)
    characters = [each for each in state.players() if everyone or not each.retired]
    if everyone and viewer.gm:
        characters += state.npcs()
    return [view.sheet(state, each.id) for each in characters if view.sees_character(each.id)]


def status(history: ReadOnlyHistory, viewer: Viewer) -> Status:
    state = View(history, viewer).state
    return Status(
        state.header.name,
        state.system.name,
        history.journal.database.label if viewer.gm else "",
        history.position,
        state.sessions.get(str(state.header.last_session)),
        [character.name for character in state.party()],
        str(history.journal.receipt(history.position)),
    )
