"""Steps and characters as rows. They come from one viewer's timeline."""

from collections import defaultdict

from msgspec import structs
from sqlalchemy import Connection, Table

from ledger.core.common.characters import Created
from ledger.core.common.sessions import SessionEnded, SessionStarted
from ledger.core.facts import Fact, IpMoved, Rolled, SanityLost, Wounded
from ledger.core.sheet import shown
from ledger.core.state import creation_entry
from ledger.core.system import system_of
from projections.sql import schema
from projections.sql.table_store import Row, TableStore
from projections.timeline import TimelineStep
from projections.view import View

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
    """Adds to one campaign's rows, in batches. Call `flush` at the end."""

    def __init__(
        self, store: TableStore, connection: Connection, view: View, last_step: int
    ) -> None:
        self.created: set[str] = set()
        """The characters whose making was among the steps, be it voided."""
        self._store = store
        self._connection = connection
        self._view = view
        self._campaign = view.state.header.name
        self._step = last_step
        self._events = 0
        self._waiting: dict[Table, list[Row]] = defaultdict(list)

    def add_step(self, step: TimelineStep) -> None:
        for event in step.events:
            if isinstance(event, Created):
                self.created.add(event.who)
            elif step.stands and isinstance(event, SessionStarted):
                self._start_session(step, event.number)
            elif step.stands and isinstance(event, SessionEnded):
                self.end_session(event.number, step.number)
        if step.stands:
            self._add_entry(step)
        self._events += len(step.events)
        if self._events > BATCH:
            self.flush()

    def end_session(self, number: int, last_entry: int | None) -> None:
        self._insert(schema.sessions)
        table = schema.sessions
        ours = (table.c.campaign == self._campaign) & (table.c.session == number)
        self._connection.execute(table.update().where(ours).values(last_entry=last_entry))

    def add_character(self, who: str) -> None:
        state = self._view.state
        character = state.characters.get(who) if self._view.sees_character(who) else None
        if character is None:
            return
        whose = {"campaign": self._campaign, "character_id": who, "character": character.name}
        marks = {"npc": character.npc, "retired": character.retired, "alive": character.alive}
        self._waiting[schema.characters].append(
            {**whose, **marks, "first_entry": creation_entry(who)}
        )
        skills = system_of(state).skills(state, character)
        self._waiting[schema.traits] += (
            {
                **whose,
                "trait": trait,
                "value": shown(value),
                "number": skills.get(trait) if isinstance(value, str) else value + 0,
                "skill": trait in skills,
            }
            for trait, value in self._view.traits(state, who).items()
            if trait not in _IN_CHARACTERS
        )

    def flush(self) -> None:
        self._events = 0
        for table in list(self._waiting):
            self._insert(table)
        # Or else every NPC that was ever named would stay loaded.
        self._view.history.state.pack()

    def _insert(self, table: Table) -> None:
        if rows := self._waiting.pop(table, None):
            self._store.insert(self._connection, table, rows)

    def _start_session(self, step: TimelineStep, number: int) -> None:
        session = self._view.state.sessions.get(str(number))
        assert session is not None
        self._waiting[schema.sessions].append(
            {
                "campaign": self._campaign,
                "session": number,
                "title": session.title or None,
                "played_on": step.day,
                "first_entry": step.number,
            }
        )

    def _add_entry(self, step: TimelineStep) -> None:
        self._step += 1
        where = {
            "campaign": self._campaign,
            "step": self._step,
            "entry": step.number,
            "session": step.session or None,
        }
        self._waiting[schema.entries].append(
            {
                **where,
                "position": step.place[0],
                "in_session": step.in_session,
                "played_on": step.day,
                "recorded_at": step.recorded_at,
                "author": step.by,
                "kind": step.kind,
                "told": "\n".join(step.told),
                "why": step.why or None,
                "secret": step.secret,
                "amended_by": step.amended_by,
            }
        )
        for part, fact in enumerate(step.facts, 1):
            self._add_part(_FACT_TABLES[type(fact)], where, part, structs.asdict(fact))
        for part, die in enumerate(step.dice, 1):
            self._add_part(
                schema.dice, where, part, structs.asdict(die) | {"sides": die.sides or None}
            )

    def _add_part(self, table: Table, where: Row, part: int, fields: Row) -> None:
        """A fact's or a die's fields are its columns."""
        who = fields.pop("who")
        row = {name: None if value == "" else value for name, value in fields.items()}
        character = self._view.name(who) if who else None
        self._waiting[table].append({**where, "part": part, "character": character, **row})
