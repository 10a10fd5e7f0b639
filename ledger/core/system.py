"""The protocol behind which a game system plugs in."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, cast

from msgspec import structs

from ledger.core import common
from ledger.core.events import Event
from ledger.core.fight_view import FightView
from ledger.core.house_rules import HouseRule
from ledger.core.names import Index
from ledger.core.requests import Request
from ledger.core.rule_tables import AnyTable
from ledger.core.sheet import Item, Modifier, Section, Sheet, Value
from ledger.core.state import AnyState, C, Character, State, W
from ledger.core.values import money_text

if TYPE_CHECKING:
    from ledger.core.advice import Advice
    from ledger.core.building import Creation


class System(ABC, Generic[C, W]):
    """The rules of one game. docs/writing-a-system.md describes each member."""

    name: str
    title: str
    revision: int = 1
    """Goes up whenever a recorded command would now be decided differently."""
    character: type[C]
    world: type[W]
    own_requests: Sequence[type[Request]]
    own_events: Sequence[type[Event]]
    own_rules: Sequence[HouseRule] = ()
    own_tables: Sequence[AnyTable] = ()
    instead: Mapping[str, str] = {}
    """For each command of other games that this one lacks, the nearest that it has."""
    points: str = "IP"
    """What the game calls the points that it awards."""
    gauges: Sequence[str] = ()
    """The traits that show a character's condition, which charts follow."""

    @abstractmethod
    def sheet(self, state: State[C, W], character: C) -> Sheet: ...

    def player_sheet(self, state: State[C, W], character: C) -> Sheet:
        """The sheet as the character's player may see it."""
        return self.sheet(state, character)

    @abstractmethod
    def traits(self, state: State[C, W], character: C) -> dict[str, Value]:
        """Everything on the sheet that entries change, by name. `why` and `diff` follow these.

        They depend on the character and the house rules alone.
        """

    def player_traits(self, state: State[C, W], character: C) -> dict[str, Value]:
        """`traits` as the character's player may know them."""
        return self.traits(state, character)

    def modifiers(
        self, state: State[C, W], character: C, trait: str, *, player: bool
    ) -> list[Modifier]:
        """What gear, conditions and the like add to a trait, for `why`."""
        return []

    def skills(self, state: State[C, W], character: C) -> dict[str, int]:
        """The level of each skill that the character has."""
        return {}

    def find_trait(self, state: State[C, W], character: C, name: str) -> str:
        """The full name of a trait, which the character need not have yet."""
        return Index("trait", self.traits(state, character)).find(name)

    def price(self, state: State[C, W], character: C, trait: str, claimed: str) -> int | None:
        """The IP between a trait's level and a claimed one, if it has a price."""
        return None

    @abstractmethod
    def recipe(self, state: State[C, W], character: C) -> dict[str, Any]:
        """What `new --from` needs to make this character: its options, and tables of traits."""

    def creation(self, state: State[C, W], character: C, new: Any) -> "Creation | None":
        """What the character builder asks. Without it, the builder offers what `new` takes.

        `new` is the command so far, and `character` is what it would make with --as-is.
        """
        return None

    def definitions(self, state: State[C, W]) -> list[str]:
        """Command lines that would add the GM's own traits to another campaign, in order."""
        return []

    def fight(self, state: State[C, W]) -> FightView | None:
        """The fight that is going on, if the game has fights. See `ledger.mechanics.turns`."""
        return None

    def advice(self) -> "Advice":
        """What `wrap-up` suggests."""
        from ledger.core.advice import Advice

        return Advice()

    def session_ending(self, state: State[C, W]) -> Iterable[Event]:
        """The events that follow `session end`, such as a refill of Luck."""
        return ()

    def demo(self) -> str:
        """A script that plays a small campaign. By default, demo.txt beside the system."""
        from importlib.resources import files

        package = type(self).__module__.rpartition(".")[0]
        return files(package).joinpath("demo.txt").read_text(encoding="utf-8")

    @cached_property
    def requests(self) -> dict[str, type[Request]]:
        return {kind.usage.words: kind for kind in (*common.REQUESTS, *self.own_requests)}

    @cached_property
    def rules(self) -> dict[str, HouseRule]:
        return {rule.name: rule for rule in (*common.RULES, *self.own_rules)}

    @cached_property
    def tables(self) -> dict[str, AnyTable]:
        return {table.name: table for table in self.own_tables}


AnySystem = System[Any, Any]


def system_of(state: AnyState) -> AnySystem:
    """A state's system, typed as a whole `System`."""
    return cast(AnySystem, state.system)


def sheet_of(state: AnyState, character: Character, *, player: bool = False) -> Sheet:
    """The system's sheet, with what characters have in every game."""
    system = system_of(state)
    own = (system.player_sheet if player else system.sheet)(state, character)
    marks = (["NPC"] if character.npc else []) + (["retired"] if character.retired else [])
    counters = [Item(name, money_text(value)) for name, value in character.counters.items()]
    sections = [*own.sections, Section("Counters", counters)]
    return structs.replace(
        own,
        subtitle=", ".join(filter(None, (own.subtitle, *marks))),
        sections=[section for section in sections if section.items or section.tracks],
        data={
            "name": character.name,
            "npc": character.npc,
            "retired": character.retired,
            **own.data,
            "counters": dict(character.counters),
        },
    )
