"""Character sheets, the party and the campaign's status."""

from typing import Any

from msgspec import Struct

from ledger.application.campaign import Campaign
from ledger.application.history import History
from ledger.core.errors import Refusal
from ledger.core.sheet import Sheet
from ledger.core.state import C, Session, State, maker
from ledger.core.system import sheet_of
from projections.moments import Moment, state_as_of
from projections.viewer import Viewer


class Status(Struct):
    campaign: str
    system: str
    store: str
    entries: int
    session: Session | None
    """The latest session, open or not."""
    party: list[str]
    receipt: str


def find_then(history: History, then: State[C, Any], who: str) -> C:
    """A character in an earlier state, by its present name or the one it had then."""
    try:
        now = history.state.find(who)
    except Refusal:
        return then.find(who)
    character = then.characters.get(now.id)
    if character is None:
        raise Refusal(f"{now.name} did not exist then, and was made by entry {maker(now.id)}.")
    return character


def sheet(
    campaign: Campaign,
    who: str,
    *,
    as_of: Moment = None,
    corrected: bool = False,
    player: bool = False,
) -> Sheet:
    """A `player` always gets corrected history, since what was taken back may be a secret."""
    history = campaign.history()
    state = state_as_of(history, as_of, corrected=corrected or player)
    character = find_then(history, state, who)
    if player and not Viewer(history).sees_character(character.id):
        raise Refusal(
            f"The players do not see {character.name}'s sheet. Leave out --player or, for "
            "Markdown, give --gm."
        )
    return sheet_of(state, character, player=player)


def party(
    campaign: Campaign, *, as_of: Moment = None, corrected: bool = False, everyone: bool = False
) -> list[Sheet]:
    """The player characters who have not retired or, with `everyone`, all the characters."""
    state = state_as_of(campaign.history(), as_of, corrected=corrected)
    characters = [each for each in state.players() if everyone or not each.retired]
    if everyone:
        characters += state.npcs()
    return [sheet_of(state, character) for character in characters]


def status(campaign: Campaign) -> Status:
    history = campaign.history()
    state = history.state
    return Status(
        state.header.name,
        state.system.name,
        campaign.journal.database.label,
        history.position,
        state.sessions.get(str(state.header.last_session)),
        [character.name for character in state.party()],
        str(campaign.journal.receipt(history.position)),
    )
