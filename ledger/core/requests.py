"""What can be asked of a campaign: commands, which record, and questions, which do not."""

from collections.abc import Callable, Container, Iterator, Sequence
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, ClassVar, NamedTuple, Self, TypeVar, get_args, get_origin

from msgspec import Struct, structs

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event
from ledger.core.params import CHARACTERS, Param
from ledger.core.seats import Permit
from ledger.core.state import AnyState
from ledger.core.values import within

MOST_ITEMS = 500

Who = Annotated[str, Param("WHO", names=CHARACTERS)]
Several = Annotated[tuple[str, ...], Param("WHO", names=CHARACTERS, commas=True)]
Events = Iterator[Event]

E = TypeVar("E", bound=Event)
S = TypeVar("S", bound=Struct)


class Usage(NamedTuple):
    """A command's name, its heading in --help, and an example."""

    words: str
    area: str
    example: str


class OfferedCommand(Struct, frozen=True):
    """A command that the GM may want next. A terminal asks whether to record it."""

    words: tuple[str, ...]
    blanks: dict[int, str] = {}
    """The question to ask for each word that the GM must fill in, by its index."""


class ReportTable(Struct):
    """Rows that a terminal shows in place of the sentences that are listed in `replaces`."""

    headings: list[str]
    rows: list[list[str]]
    replaces: list[str]


class Report(Struct):
    """What to show: `data` in JSON, and `lines` in a terminal."""

    data: dict[str, Any] = {}
    lines: list[str] = []
    offers: list[OfferedCommand] = []
    table: ReportTable | None = None

    def extend(self, other: "Report") -> None:
        self.data |= other.data
        self.lines += other.lines


class Request(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """The base of commands and questions.

    A subclass's docstring is its help, and the `Param` on each field says how that is typed.
    """

    usage: ClassVar[Usage]
    file_field: ClassVar[str] = ""
    """The field that names a file, whose contents are put into the request as it is parsed."""
    takes_from: ClassVar[bool] = False
    """Whether --from can read its values from a TOML file."""
    permits: ClassVar[tuple[Permit, ...]] = ()
    """What a player's seat may do with it. With none, it is the GM's alone."""

    def actors(self, state: AnyState) -> Sequence[str]:
        """The ids of the characters that it acts for, once resolved. A seat must play them all."""
        who = getattr(self, "who", ())
        return (who,) if isinstance(who, str) else who

    def check_for_seat(self, state: AnyState) -> None:
        """Raise `Forbidden` if a permit covers this request, but its values are for the GM only."""

    def resolve(self, state: AnyState) -> Self:
        """Check the limits, and put ids and full names in place of what was typed."""
        return resolve_fields(self, state)


class Command(Request, frozen=True):
    """A request that records an entry. It is stored resolved, so the audit can decide it again."""

    needs_reason: ClassVar[bool] = False
    shows_fight: ClassVar[bool] = False
    """Whether its report is the GM's board. A player's seat then gets the players' one."""

    def decide(self, state: AnyState, dice: Dice) -> Events:
        """Yield what happens, or refuse. Each event is applied before the next is asked for."""
        raise NotImplementedError

    def report(self, events: Sequence[Event], state: AnyState) -> Report:
        """What to show beside the events' own sentences, given the state after them."""
        return Report()

    def check_reason(self, why: str) -> None:
        """Refuse an empty --why, if the command `needs_reason`."""
        if self.needs_reason and not why.strip():
            raise Refusal(f"`{self.usage.words}` needs a reason. Give it with --why.")

    def named(self) -> list[str]:
        """The ids of the characters that it names, once it is resolved."""
        named: list[str] = []
        for name in _character_fields(type(self)):
            if value := getattr(self, name):
                named += filter(None, value) if isinstance(value, tuple) else (value,)
        return named

    def one_by_one(self) -> Sequence[Self]:
        """A resolved command for several characters, as one command for each."""
        return [self]

    def by_the_rules(self) -> Self:
        """This command without anything that overrides the rules, for the audit."""
        return self


class Question(Request, frozen=True):
    """A request that records nothing, such as `odds`."""

    def answer(self, state: AnyState) -> Report:
        raise NotImplementedError


class Export(Question, frozen=True):
    """A question whose lines the command line can write to a file."""

    output: Annotated[
        str, Param("--output", "Write it to this file.", metavar="FILE", longest=4096)
    ] = ""
    force: Annotated[bool, Param("--force", "Overwrite a file that we did not write.")] = False
    gm: Annotated[bool, Param("--gm", "Also what is secret.")] = False

    def answer(self, state: AnyState) -> Report:
        """The whole export, as --gm gives it."""
        return structs.replace(self, gm=True).answer_with(state, lambda _: True)

    def answer_with(self, state: AnyState, allowed: Callable[[str], bool]) -> Report:
        """The export, with only the lines that are `allowed`."""
        raise NotImplementedError


class Invocation(Struct, frozen=True):
    """A request with the options that every recording command takes."""

    request: Request
    dice: Annotated[
        str | None,
        Param(
            "--dice",
            "Real dice, as in 7,10. `auto` rolls one, and =9 is a total.",
            metavar="FACES",
            longest=10_000,
        ),
    ] = None
    why: Annotated[str, Param("--why", "The reason, kept with the entry.", longest=2000)] = ""
    secret: Annotated[bool, Param("--secret", "Keep the entry from the players.")] = False
    by: Annotated[str, Param("--by", "The author, if not your login name.", metavar="NAME")] = ""
    key: Annotated[str, Param("--key", "Record once, however often sent.", metavar="ID")] = ""
    dry_run: Annotated[bool, Param("--dry-run", "Show the result and record nothing.")] = False
    date: str = ""
    """The ISO day on which it happened, where that is not the day of recording."""


class Field(NamedTuple):
    """A field of a request that can be typed, as read from its annotation."""

    name: str
    param: Param
    kind: type
    many: bool
    required: bool
    default: Any

    def resolve(self, value: Any, state: AnyState) -> Any:
        """Check a value's type and limits, and put ids and full names in place of typed ones."""
        if not self.many:
            return self._resolve_one(value, state)
        if not isinstance(value, tuple | list):
            raise TypeError(f"{self.name} takes a tuple, not {value!r}")
        within(len(value), f"The number of values for {self.param.name}", 0, MOST_ITEMS)
        resolved = tuple([self._resolve_one(each, state) for each in value])
        if self.param.names is CHARACTERS:
            check_named_once(resolved, state)
        return resolved

    def _resolve_one(self, value: Any, state: AnyState) -> Any:
        param = self.param
        if self.kind is float and type(value) is int:
            value = float(value)
        if type(value) is not self.kind:
            raise TypeError(f"{self.name} takes {self.kind.__name__}, not {value!r}")
        if isinstance(value, str):
            _check_text(value, param)
            return param.names.resolve(state, value) if param.names else value
        if isinstance(value, Invocation):
            return resolve_fields(value, state)
        if isinstance(value, int | float):
            within(value, param.name, param.low, param.high)
        return value


def check_named_once(ids: Sequence[str], state: AnyState) -> None:
    if len(set(ids)) < len(ids):
        twice = next(who for who in ids if ids.count(who) > 1)
        raise Refusal(f"{state.name(twice)} is named twice. Name each character once.")


def _check_text(text: str, param: Param) -> None:
    if len(text) > param.longest:
        raise Refusal(f"{param.name} has at most {param.longest} characters, not {len(text)}.")
    if not text.isprintable() and any(c == "\0" or "\ud800" <= c <= "\udfff" for c in text):
        raise Refusal(f"{param.name} holds bytes that are not text. Type it in UTF-8.")


@cache
def fields(kind: type[Struct]) -> tuple[Field, ...]:
    """The fields that can be typed, in order."""
    found = []
    for field in structs.fields(kind):
        if get_origin(field.type) is not Annotated:
            continue
        hint, param = get_args(field.type)
        if isinstance(hint, UnionType):
            hint = next(each for each in get_args(hint) if each is not NoneType)
        many = get_origin(hint) is tuple
        item = get_args(hint)[0] if many else hint
        required = field.required and not param.assumed
        default = (() if many else "") if param.assumed else field.default
        found.append(Field(field.name, param, item, many, required, default))
    return tuple(found)


@cache
def _character_fields(kind: type[Struct]) -> tuple[str, ...]:
    return tuple(each.name for each in fields(kind) if each.param.names is CHARACTERS)


def resolve_fields(struct: S, state: AnyState) -> S:
    """A copy of a request in which each field that was given has been resolved."""
    resolved = {}
    for field in fields(type(struct)):
        value = getattr(struct, field.name)
        if value != field.default and (exact := field.resolve(value, state)) is not value:
            resolved[field.name] = exact
    return structs.replace(struct, **resolved) if resolved else struct


def typed_values(request: Request, names: Container[str]) -> dict[str, Any]:
    """The values of the fields with these names, leaving out those at their default."""
    return {
        field.name: value
        for field in fields(type(request))
        if field.name in names and (value := getattr(request, field.name)) != field.default
    }


def of_type(kind: type[E], events: Sequence[Event]) -> list[E]:
    """Those of the events that are of one class."""
    return [event for event in events if isinstance(event, kind)]
