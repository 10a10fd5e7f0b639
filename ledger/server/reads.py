"""The GET routes. Each is a report for the caller's viewer, shaped as the command's `--json`.

A route's docstring, query and return type are what /api/openapi.json says of it.
"""

from collections.abc import Callable
from itertools import islice
from typing import Annotated, Any

from msgspec import Meta, Struct, field, structs

from ledger.core import grammar
from ledger.core.common.proposals import WaitingProposal, waiting_proposals
from ledger.core.errors import Refusal
from ledger.core.requests import Question
from ledger.core.sheet import Sheet
from ledger.server.callers import Caller
from ledger.server.limits import MOST_LINES
from projections.reports import explain, fight, log, recap, replay, sheets, statement
from projections.viewer import PUBLIC

Data = dict[str, Any]


class NoQuery(Struct):
    pass


class MomentQuery(Struct, kw_only=True):
    as_of: str | None = None
    corrected: bool = False


class NameQuery(Struct):
    name: str


class CharacterQuery(MomentQuery, kw_only=True):
    name: str


class SheetQuery(CharacterQuery, kw_only=True):
    layout: bool = False


class PartyQuery(MomentQuery, kw_only=True):
    everyone: bool = field(default=False, name="all")
    layout: bool = False


class WhyQuery(CharacterQuery, kw_only=True):
    trait: str
    limit: Annotated[int, Meta(ge=1, le=MOST_LINES)] = explain.MOST_CAUSES


class LogQuery(Struct):
    character: str | None = None
    session: int | None = None
    kind: str | None = None
    text: str | None = None
    before: Annotated[int, Meta(ge=1)] | None = None
    limit: Annotated[int, Meta(ge=1, le=MOST_LINES)] = log.PAGE


class ReplayQuery(Struct):
    session: str | None = None
    first: str | None = field(default=None, name="from")
    last: str | None = field(default=None, name="to")
    character: str | None = None
    state: bool = False


class RecapQuery(Struct):
    session: int | None = None


class LibraryQuery(Struct):
    words: str = ""


class Party(Struct):
    characters: list[Data]


class Log(Struct):
    entries: list[log.LogLine]


class Replay(Struct):
    entries: list[replay.ReplayLine]


class Proposals(Struct):
    proposals: list[WaitingProposal]


class WaitingCall(Struct):
    entry: int
    character: str
    roll: str


class Calls(Struct):
    calls: list[WaitingCall]


def get_party(caller: Caller, query: PartyQuery) -> Party:
    """The player characters' sheets."""
    found = sheets.party(
        caller.history,
        caller.viewer,
        as_of=query.as_of,
        corrected=query.corrected,
        everyone=query.everyone,
    )
    return Party([_sheet_data(each, layout=query.layout) for each in found])


def get_sheet(caller: Caller, query: SheetQuery) -> Data:
    """A character's sheet. With `layout`, also the sections in which to draw it."""
    found = sheets.sheet(
        caller.history, caller.viewer, query.name, as_of=query.as_of, corrected=query.corrected
    )
    return _sheet_data(found, layout=query.layout)


def get_statement(caller: Caller, query: CharacterQuery) -> statement.Statement:
    """Every movement of a character's IP."""
    return statement.statement(
        caller.history, caller.viewer, query.name, as_of=query.as_of, corrected=query.corrected
    )


def get_why(caller: Caller, query: WhyQuery) -> explain.Explanation:
    """The entries that made a number on a sheet what it is."""
    options = structs.asdict(query)
    who, trait = options.pop("name"), options.pop("trait")
    return explain.why(caller.history, caller.viewer, who, trait, **options)


def get_options(caller: Caller, query: NameQuery) -> Data:
    """What a character can afford."""
    return _answer(caller, "options", caller.view.find(query.name).id)


def get_skills(caller: Caller, query: NameQuery) -> Data:
    """Every skill, with a character's level and next price."""
    return _answer(caller, "skills", caller.view.find(query.name).id)


def get_library(caller: Caller, query: LibraryQuery) -> Data:
    """The campaign's library, or what in it has these words."""
    return _answer(caller, "library", "--", *query.words.split())


def get_fight(caller: Caller, _: NoQuery) -> fight.Fight:
    """The fight that is going on."""
    return fight.fight(caller.view)


def get_log(caller: Caller, query: LogQuery) -> Log:
    """The latest entries that match, in the order of recording."""
    return Log(log.log(caller.history, caller.viewer, **structs.asdict(query)))


def get_replay(caller: Caller, query: ReplayQuery) -> Replay:
    """A session, or the entries between two moments. By default, the latest session."""
    options = structs.asdict(query)
    sessions = options.pop("session")
    if not (sessions or query.first or query.last or query.character):
        sessions = caller.view.state.header.last_session or None
    lines = replay.replay(caller.history, caller.viewer, sessions, **options)
    found = list(islice(lines, MOST_LINES + 1))
    if len(found) > MOST_LINES:
        raise Refusal(f"That is more than {MOST_LINES} entries. Narrow it with `from` and `to`.")
    return Replay(found)


def get_recap(caller: Caller, query: RecapQuery) -> recap.Recap:
    """A session told briefly. It is for the players, whoever asks."""
    return recap.recap(caller.history, PUBLIC, query.session)


def get_proposals(caller: Caller, _: NoQuery) -> Proposals:
    """The proposals that wait for the GM. A player gets her own."""
    seat, found = caller.seat, waiting_proposals(caller.view.state)
    return Proposals([each for each in found if seat.gm or each.seat == seat.name])


def get_calls(caller: Caller, _: NoQuery) -> Calls:
    """The rolls that the GM is waiting for."""
    view = caller.view
    calls = view.state.header.calls.items()
    return Calls([WaitingCall(call.entry, view.name(who), call.roll) for who, call in calls])


def _sheet_data(sheet: Sheet, *, layout: bool) -> Data:
    if not layout:
        return sheet.data
    parts = structs.asdict(sheet)
    return {**parts.pop("data"), "layout": parts}


def _answer(caller: Caller, *words: str) -> Data:
    state = caller.view.state
    question = grammar.parse(state.system, words).request
    assert isinstance(question, Question)
    return question.resolve(state).answer(state).data


Read = Callable[[Caller, Any], Any]

READS: dict[str, Read] = {
    "/api/party": get_party,
    "/api/sheets/{name:path}": get_sheet,
    "/api/statements/{name:path}": get_statement,
    "/api/why/{name:path}": get_why,
    "/api/options/{name:path}": get_options,
    "/api/skills/{name:path}": get_skills,
    "/api/library": get_library,
    "/api/fight": get_fight,
    "/api/log": get_log,
    "/api/replay": get_replay,
    "/api/recap": get_recap,
    "/api/proposals": get_proposals,
    "/api/calls": get_calls,
}
