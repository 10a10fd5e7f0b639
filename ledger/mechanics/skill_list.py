"""`skills`, which lists a game's skills under the campaign's house rules."""

from collections.abc import Mapping
from typing import Annotated, Any

from ledger.core.params import CHARACTERS, Param
from ledger.core.requests import Question, Report
from ledger.core.sheet import Value, shown
from ledger.core.state import AnyState
from ledger.core.text import aligned

SkillRows = Mapping[str, Mapping[str, Value | None]]


class ListSkills(Question, frozen=True):
    """The base of a game's `skills`, which gives the `rows`, a docstring and a `usage`."""

    who: Annotated[str, Param("WHO", names=CHARACTERS)] = ""

    def rows(self, state: Any, character: Any | None) -> SkillRows:
        """The same columns for each skill. None is a blank."""
        raise NotImplementedError

    def answer(self, state: AnyState) -> Report:
        character = state[self.who] if self.who else None
        rows = dict(sorted(self.rows(state, character).items(), key=lambda row: row[0].casefold()))
        columns = [each for each in next(iter(rows.values()), {}) if _used(rows, each)]
        headings = ["Skill", *(column.replace("_", " ").capitalize() for column in columns)]
        cells = [[name, *(_cell(row[each]) for each in columns)] for name, row in rows.items()]
        named = {"character": character.name} if character else {}
        return Report({**named, "skills": rows}, aligned([headings, *cells]))


def _cell(value: Value | None) -> str:
    return "" if value is None or value is False else shown(value)


def _used(rows: SkillRows, column: str) -> bool:
    return any(_cell(row[column]) for row in rows.values())
