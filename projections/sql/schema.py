"""The tables, which are the same on SQLite and PostgreSQL, for the GM and for the players."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Index,
    MetaData,
    Numeric,
    PrimaryKeyConstraint,
    Table,
    Text,
)
from sqlalchemy.types import TypeEngine

metadata = MetaData()

_TEXT, _WHOLE, _FLAG = Text(), BigInteger(), Boolean()
_NUMBER: TypeEngine[Any] = Numeric(asdecimal=False)


def _table(name: str, key: str, **columns: TypeEngine[Any]) -> Table:
    """Every table starts with the campaign, and so does its key."""
    return Table(
        name,
        metadata,
        *(Column(column, kind) for column, kind in {"campaign": _TEXT, **columns}.items()),
        PrimaryKeyConstraint("campaign", *key.split()),
        sqlite_with_rowid=name == "entries",
    )


def _part_of_entry(name: str, **columns: TypeEngine[Any]) -> Table:
    where = {"step": _WHOLE, "part": _WHOLE, "entry": _WHOLE, "session": _WHOLE}
    return _table(name, "step part", **where, character=_TEXT, **columns)


campaigns = _table(
    "campaigns", "", system=_TEXT, rules_revision=_WHOLE, position=_WHOLE, hash=_TEXT
)
sessions = _table(
    "sessions",
    "session",
    session=_WHOLE,
    title=_TEXT,
    played_on=_TEXT,
    first_entry=_WHOLE,
    last_entry=_WHOLE,
)
characters = _table(
    "characters",
    "character_id",
    character_id=_TEXT,
    character=_TEXT,
    npc=_FLAG,
    retired=_FLAG,
    alive=_FLAG,
    first_entry=_WHOLE,
)
traits = _table(
    "traits",
    "character_id trait",
    character_id=_TEXT,
    character=_TEXT,
    trait=_TEXT,
    value=_TEXT,
    number=_NUMBER,
    skill=_FLAG,
)
entries = _table(
    "entries",
    "step",
    step=_WHOLE,
    entry=_WHOLE,
    position=_WHOLE,
    session=_WHOLE,
    in_session=_FLAG,
    played_on=_TEXT,
    recorded_at=_TEXT,
    author=_TEXT,
    kind=_TEXT,
    told=_TEXT,
    why=_TEXT,
    secret=_FLAG,
    amended_by=_WHOLE,
)
Index("entries_by_number", entries.c.campaign, entries.c.entry)

ip_movements = _part_of_entry("ip_movements", points=_WHOLE, source=_TEXT, tag=_TEXT, bought=_TEXT)
rolls = _part_of_entry(
    "rolls", trait=_TEXT, total=_WHOLE, target=_WHOLE, success=_FLAG, fumble=_FLAG, skill=_FLAG
)
dice = _part_of_entry("dice", purpose=_TEXT, sides=_WHOLE, face=_WHOLE, typed=_FLAG, formula=_TEXT)
wounds = _part_of_entry("wounds", damage=_WHOLE, location=_TEXT)
sanity_losses = _part_of_entry("sanity_losses", points=_NUMBER)

TABLES = tuple(metadata.tables.values())
BY_STEP = tuple(table for table in TABLES if "step" in table.c)

layout = Table("layout", MetaData(), Column("release", Text))
"""The release that made the tables. It is empty when they cannot be trusted."""


def columns_by_table() -> dict[str, list[str]]:
    return {str(table.name): [str(column.name) for column in table.c] for table in TABLES}
