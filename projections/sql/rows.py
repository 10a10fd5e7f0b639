"""Steps and characters as rows. Whatever a viewer may not see never becomes one."""

from collections import defaultdict

from msgspec import structs
from sqlalchemy import Connection, Table

from ledger.application.history import History
from ledger.core.common.characters import Created
from ledger.core.common.sessions import SessionEnded, SessionStarted
from ledger.core.entries.entry import Step
from ledger.core.facts import Fact, IpMoved, Rolled, SanityLost, Wounded
from ledger.core.sheet import shown
from ledger.core.state import AnyState, maker
from ledger.core.system import system_of
from projections.reports.log import kind_of
from projections.sql import schema
from projections.sql.table_store import Row, TableStore
from projections.viewer import GM_ENTRY, Viewer

BATCH = 4000
"""How many events' rows wait in memory."""

_FACT_TABLES: dict[type[Fact], Table] = {
    IpMoved: schema.ip_movements,
    Rolled: schema.rolls,
    Wounded: schema.wounds,
    SanityLost: schema.sanity_losses,
}
_IN_CHARACTERS = ("Name", "Retired")


class Rows:
    """Adds to one campaign's rows. `flush` must follow the last."""

    def __init__(
        self, store: TableStore, connection: Connection, history: History, last_step: int
    ) -> None:
        self.session: int | None = None
        self.created: set[str] = set()
        """The characters whose making was among the steps, be it voided."""
        self._store = store
        self._connection = connection
        self._history = history
        self._viewer = Viewer(history, gm=store.gm)
        self._campaign = history.state.header.name
        self._step = last_step
        self._events = 0
        self._waiting: dict[Table, list[Row]] = defaultdict(list)

    def add_step(self, step: Step) -> None:
        ended = None
        for event in step.entry.events:
            if isinstance(event, Created):
                self.created.add(event.who)
            elif step.stands and isinstance(event, SessionStarted):
                self._start_session(step, event.number)
            elif isinstance(event, SessionEnded):
                ended = event.number
        if step.stands:
            self._add_entry(step)
            if ended:
                self.end_session(ended, step.number)
                self.session = None
        self._events += len(step.entry.events)
        if self._events > BATCH:
            self.flush()

    def end_session(self, number: int, last_entry: int | None) -> None:
        self._insert(schema.sessions)
        table = schema.sessions
        ours = (table.c.campaign == self._campaign) & (table.c.session == number)
        self._connection.execute(table.update().where(ours).values(last_entry=last_entry))

    def add_character(self, who: str) -> None:
        state: AnyState = self._history.state
        character = state.characters.get(who) if self._viewer.sees_character(who) else None
        if character is None:
            return
        whose = {"campaign": self._campaign, "character_id": who, "character": character.name}
        marks = {"npc": character.npc, "retired": character.retired, "alive": character.alive}
        self._waiting[schema.characters].append({**whose, **marks, "first_entry": maker(who)})
        skills = system_of(state).skills(state, character)
        self._waiting[schema.traits] += (
            {
                **whose,
                "trait": trait,
                "value": shown(value),
                "number": skills.get(trait) if isinstance(value, str) else value + 0,
                "skill": trait in skills,
            }
            for trait, value in self._viewer.traits(state, who).items()
            if trait not in _IN_CHARACTERS
        )

    def flush(self) -> None:
        self._events = 0
        for table in list(self._waiting):
            self._insert(table)
        # Or else every NPC that was ever named would stay loaded.
        self._history.state = self._history.state_at(self._history.position)

    def _insert(self, table: Table) -> None:
        if rows := self._waiting.pop(table, None):
            self._store.insert(self._connection, table, rows)

    def _start_session(self, step: Step, number: int) -> None:
        self.session = number
        session = self._history.state.sessions.get(str(number))
        assert session is not None
        self._waiting[schema.sessions].append(
            {
                "campaign": self._campaign,
                "session": number,
                "title": self._viewer.title(session) or None,
                "played_on": self._history.day_of(step),
                "first_entry": step.number,
            }
        )

    def _add_entry(self, step: Step) -> None:
        viewer, entry = self._viewer, step.entry
        told, facts, dice = self._told(step), list(viewer.facts(step)), viewer.dice(step)
        if not (viewer.gm or told or facts or dice):
            return
        self._step += 1
        where = {
            "campaign": self._campaign,
            "step": self._step,
            "entry": step.number,
            "session": self.session,
        }
        amended = step.amended_by is not None
        first = self._history.entry(step.number) if amended else entry
        command = structs.replace(entry, correction=None) if entry.correction else entry
        self._waiting[schema.entries].append(
            {
                **where,
                "position": step.place[0],
                "played_on": self._history.day_of(step),
                "recorded_at": first.at,
                "author": first.by,
                "kind": kind_of(command) if viewer.sees(step) else GM_ENTRY,
                "told": "\n".join(told),
                "why": viewer.why(step) or None,
                "secret": viewer.is_secret(step),
                "amended_by": (
                    entry.number if amended and viewer.sees_all_of(entry.number) else None
                ),
            }
        )
        for part, fact in enumerate(facts, 1):
            self._add_part(_FACT_TABLES[type(fact)], where, part, structs.asdict(fact))
        for part, die in enumerate(dice, 1):
            self._add_part(
                schema.dice, where, part, structs.asdict(die) | {"sides": die.sides or None}
            )

    def _add_part(self, table: Table, where: Row, part: int, fields: Row) -> None:
        """A fact's or a die's fields are its columns."""
        who = fields.pop("who")
        row = {name: None if value == "" else value for name, value in fields.items()}
        character = self._viewer.name(who) if who else None
        self._waiting[table].append({**where, "part": part, "character": character, **row})

    def _told(self, step: Step) -> list[str]:
        viewer = self._viewer
        if viewer.sees(step):
            return viewer.sentences(step)
        involved = [event.involves() for event in step.entry.events]
        if all(each and not any(map(viewer.sees_character, each)) for each in involved):
            return []
        # Only a secret entry is told by its changes, so only here is history played out.
        scenes = viewer.scenes(step.place[0] - 1, step.place[0])
        return next(viewer.tell(scene) for scene in scenes if scene.step.place == step.place)
