"""The reports as the Python API has them: each takes a campaign, and answers for the GM."""

from collections.abc import Iterator

from ledger.application.campaign import Campaign
from ledger.core.sheet import Sheet
from projections.moments import Moment
from projections.reports import explain, recap, sheets
from projections.reports import log as logs
from projections.reports import replay as replays
from projections.reports import statement as statements
from projections.reports import stats as statistics
from projections.reports import wrap_up as wrap_ups
from projections.viewer import GM, PUBLIC, gm_or_public


def sheet(
    campaign: Campaign,
    who: str,
    *,
    as_of: Moment = None,
    corrected: bool = False,
    player: bool = False,
) -> Sheet:
    """With `player`, only what the character's player may see."""
    history = campaign.history()
    return sheets.sheet_to_hand_on(history, who, as_of=as_of, corrected=corrected, player=player)


def party(
    campaign: Campaign, *, as_of: Moment = None, corrected: bool = False, everyone: bool = False
) -> list[Sheet]:
    """With `everyone`, NPCs and the retired too."""
    return sheets.party(campaign.history(), GM, as_of=as_of, corrected=corrected, everyone=everyone)


def status(campaign: Campaign) -> sheets.Status:
    return sheets.status(campaign.history(), GM)


def statement(
    campaign: Campaign, who: str, *, as_of: Moment = None, corrected: bool = False
) -> statements.Statement:
    """Every movement of a character's IP, with running balances."""
    return statements.statement(campaign.history(), GM, who, as_of=as_of, corrected=corrected)


def why(
    campaign: Campaign,
    who: str,
    trait: str,
    *,
    as_of: Moment = None,
    corrected: bool = False,
    limit: int | None = explain.MOST_CAUSES,
) -> explain.Explanation:
    """The entries that made a trait what it is: the latest `limit` of them, oldest first."""
    history = campaign.history()
    return explain.why(history, GM, who, trait, as_of=as_of, corrected=corrected, limit=limit)


def diff(
    campaign: Campaign, who: str, first: Moment, last: Moment = None, *, corrected: bool = False
) -> explain.Diff:
    """How a sheet changed from one moment to another, or to now."""
    return explain.diff(campaign.history(), GM, who, first, last, corrected=corrected)


def log(
    campaign: Campaign,
    *,
    character: str | None = None,
    session: int | None = None,
    kind: str | None = None,
    text: str | None = None,
    limit: int | None = logs.PAGE,
) -> list[logs.LogLine]:
    """The latest entries that match every filter given, oldest first."""
    history = campaign.history()
    return logs.log(
        history, GM, character=character, session=session, kind=kind, text=text, limit=limit
    )


def replay(
    campaign: Campaign,
    sessions: int | str | None = None,
    *,
    first: Moment = None,
    last: Moment = None,
    character: str | None = None,
    state: bool = False,
    gm: bool = True,
) -> Iterator[replays.ReplayLine]:
    """Corrected history in sentences. Read them all before recording anything more."""
    history, viewer = campaign.history(), gm_or_public(gm)
    return replays.replay(
        history, viewer, sessions, first=first, last=last, character=character, state=state
    )


def stats(campaign: Campaign, who: str | None = None) -> statistics.Stats:
    """Who has had how much IP, and how the dice have fallen."""
    return statistics.stats(campaign.history(), GM, who)


def session_recap(campaign: Campaign, session: int | None = None) -> recap.Recap:
    """A session in about 200 words. It is for the players, and holds only what they may see."""
    return recap.recap(campaign.history(), PUBLIC, session)


def wrap_up(campaign: Campaign) -> wrap_ups.WrapUp:
    """The awards to suggest for the latest session. `run_script` records its `script`."""
    return wrap_ups.wrap_up(campaign.history())
