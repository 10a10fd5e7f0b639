"""Naming several characters at once: a comma list, --all, or a series such as Guard."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Any, Self, TypeVar

from msgspec import structs

from ledger.core.errors import Refusal
from ledger.core.names import LONGEST_NAME, name_key
from ledger.core.params import CHARACTERS, Param, Vocabulary
from ledger.core.requests import MOST_ITEMS, Command, check_named_once
from ledger.core.state import AnyState
from ledger.core.values import within

C = TypeVar("C", bound=Command)
CheckAble = Callable[[AnyState, str], object]
"""Refuses a character who cannot take part."""

Everyone = Annotated[bool, Param("--all", "The living, active player characters.", replaces="who")]


def copies_of(state: AnyState, name: str) -> list[str]:
    """The living ones of the latest copies that `new --count` numbered after this name."""
    key = name_key(name)
    if name.startswith("@") or state.ids.get(key):
        return []
    copies = (state[who] for who in state.series_of(name).latest)
    return [each.id for each in copies if each.alive and name_key(each.name).startswith(key)]


def find_several(
    state: AnyState, names: Sequence[str], check_able: CheckAble | None = None
) -> tuple[str, ...]:
    """The ids of those named. A series leaves out those of it who cannot take part."""
    found: list[str] = []
    for name in names:
        copies = copies_of(state, name)
        found += _able(state, copies, check_able) if copies else [state.find(name).id]
        within(len(found), "The number of characters", 0, MOST_ITEMS)
    check_named_once(found, state)
    return tuple(found)


def find_party(state: AnyState, check_able: CheckAble | None = None) -> tuple[str, ...]:
    """The ids that --all stands for."""
    if not (party := [each.id for each in state.party()]):
        raise Refusal("--all finds nobody: the party has no living, active player character.")
    return tuple(_able(state, party, check_able))


def _able(state: AnyState, group: list[str], check_able: CheckAble | None) -> list[str]:
    """Those who can take part. If nobody can, it keeps all, so that the refusal gives the cause."""
    if check_able is None:
        return group
    able = []
    for who in group:
        with suppress(Refusal):
            check_able(state, who)
            able.append(who)
    return able or group


def chosen_ids(
    state: AnyState,
    command: Command,
    names: Sequence[str],
    everyone: bool,
    check_able: CheckAble | None = None,
) -> tuple[str, ...]:
    """The ids of those whom a command is for, given its WHO and its --all."""
    if names and everyone:
        raise Refusal("Name the characters or give --all, but not both.")
    if not (names or everyone):
        raise Refusal(
            "Name the characters, as a comma list, or give --all. For example: "
            + command.usage.example
        )
    return find_party(state, check_able) if everyone else find_several(state, names, check_able)


def with_all_ids(command: C, state: AnyState) -> C:
    """A copy of a command whose `who` has the ids for its names, its series or its --all."""
    given: Any = command
    if not isinstance(given.who, tuple | list):
        raise TypeError(f"who takes a tuple, not {given.who!r}")
    who = chosen_ids(state, command, given.who, given.everyone)
    return structs.replace(command, who=who, everyone=False)


def names_in(state: AnyState, text: str) -> list[str]:
    """The parts of a comma list, unless the whole of it is one character's name."""
    if not text.startswith("@") and state.ids.get(name_key(text)):
        return [text]
    return [name.strip() for name in text.split(",") if name.strip()]


def comma_list(name: str) -> Param:
    """For a field of text that names one character or several."""
    names = Vocabulary(
        lambda state, text: ",".join(find_several(state, names_in(state, text))),
        CHARACTERS.complete,
    )
    return Param(name, names=names, longest=MOST_ITEMS * LONGEST_NAME)


OneOrMore = Annotated[str, comma_list("WHO")]


class OneOrSeveral(Command, frozen=True):
    """Like `ForSeveral`, for a command whose stored `who` has always been one character.

    Once resolved, `who` is the first and `others` are the rest. A struct can take fields from
    only one base, so the command itself declares `who: OneOrMore`, `everyone: Everyone` and
    `others`.
    """

    if TYPE_CHECKING:

        @property
        def who(self) -> str: ...
        @property
        def everyone(self) -> bool: ...
        @property
        def others(self) -> tuple[str, ...]: ...

    @property
    def ids(self) -> tuple[str, ...]:
        """The ids of all the characters that it is for."""
        # In a proposal, the names are ids but `who` is still a comma list.
        return (*self.who.split(","), *self.others)

    def check_able(self, state: AnyState, who: str) -> None:
        """Refuse a character who cannot take part. --all and a series then leave that one out."""

    def resolve(self, state: AnyState) -> Self:
        names = [*names_in(state, self.who), *self.others]
        who, *others = chosen_ids(state, self, names, self.everyone, self.check_able)
        chosen = structs.replace(self, who=who, others=tuple(others), everyone=False)
        return Command.resolve(chosen, state)

    def actors(self, state: AnyState) -> Sequence[str]:
        return self.ids

    def named(self) -> list[str]:
        return [*filter(None, self.ids), *super().named()]

    def one_by_one(self) -> Sequence[Self]:
        if len(ids := self.ids) == 1:
            return [self]
        return [structs.replace(self, who=who, others=()) for who in ids]
