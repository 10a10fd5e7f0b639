"""Starting a campaign, and changing its house rules and tables."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal, UsageError
from ledger.core.events import Event, Names
from ledger.core.house_rules import Cells, HouseRule, RowChanges, Setting
from ledger.core.names import Index, new_name
from ledger.core.params import Param, Vocabulary
from ledger.core.requests import Command, Events, Report, Usage
from ledger.core.rule_tables import BOOK, cells_in_words
from ledger.core.sheet import shown
from ledger.core.state import AnyState
from ledger.core.values import pair

BACKUP_FOLDER = "backup_folder"

RULES = (
    HouseRule(
        "dice",
        "roll",
        "Who rolls when there is no --dice: the product, the table, or the players their own.",
        ("roll", "ask", "players"),
    ),
    HouseRule(BACKUP_FOLDER, "", "Where `session end` leaves a backup."),
)


def _rule_names(state: AnyState) -> list[str]:
    return [*state.system.rules, *state.system.tables]


def find_rule(state: AnyState, typed: str) -> str:
    """The full name of a house rule or a table."""
    rules = state.system.rules.values()
    # The older rules are tried first, so that adding a rule breaks no abbreviation.
    first = Index("house rule", (rule.name for rule in rules if not rule.added_later))
    index = Index("house rule", _rule_names(state))
    way_out = "`campaign rule list` shows them all."
    return index.exact(typed) or first.match(typed) or index.find(typed, way_out)


RULE_NAMES = Vocabulary(find_rule, _rule_names)


class RuleSet(Event, frozen=True, tag="ledger.rule-set"):
    gm_only = True

    name: str
    value: Setting
    added_later: bool = False
    """Makes a release that lacks the rule refuse the entry, as it lacks this field too."""

    def check(self, state: AnyState) -> None:
        if self.name not in state.system.rules:
            raise Refusal(f"{state.system.title} has no house rule {self.name}.")

    def apply(self, state: AnyState) -> None:
        state.rules[self.name] = self.value

    def tell(self, name: Names) -> str:
        return f"House rule: {self.name} is now {shown(self.value)}."

    def glimpse(self, name: Names) -> str:
        # A path on the GM's machine is nothing for the players.
        return "" if self.name == BACKUP_FOLDER else self.tell(name)

    def settings(self, state: AnyState) -> dict[str, Setting]:
        """The change, as `read_settings` takes it."""
        return {self.name: self.value}


class TableChanged(Event, frozen=True, tag="ledger.table-changed"):
    """Rows of a rule table change, from this entry on."""

    table: str
    rows: RowChanges = {}
    """A row with no cells goes back to the book, and None removes one."""
    from_the_book: bool = False
    """Whether all earlier changes to the table are dropped first."""

    def check(self, state: AnyState) -> None:
        if self.table not in state.system.tables:
            raise Refusal(f"{state.system.title} has no table {self.table}.")
        names = {**state.tables.get(self.table, {}), **self.rows}
        trial = state.fork()
        self.apply(trial)
        state.system.tables[self.table].check_rows(
            trial, names if self.from_the_book else self.rows
        )

    def apply(self, state: AnyState) -> None:
        if self.from_the_book:
            state.tables.pop(self.table, None)
        state.system.tables[self.table].change(state, self.rows)

    def tell(self, name: Names) -> str:
        changes = "; ".join(f"{row} {_told(cells)}" for row, cells in self.rows.items())
        if not changes:
            return f"House rule: {self.table} is as in the book again."
        return f"House rule for {self.table}: {changes}."

    def settings(self, state: AnyState) -> dict[str, Setting]:
        """The change, as `read_settings` takes it."""
        typed = state.system.tables[self.table].as_typed(self.rows)
        named = {f"{self.table}.{cell}": value for cell, value in typed.items()}
        return named or {self.table: BOOK}


def _told(cells: Cells | None) -> str:
    if not cells:
        return "is removed" if cells is None else "is as in the book again"
    return cells_in_words(cells)


def rule_change(state: AnyState, name: str, values: Sequence[str]) -> RuleSet | TableChanged:
    """The event that gives a house rule a value, or a table its ROW=VALUE changes."""
    if rule := state.system.rules.get(name):
        return RuleSet(name, rule.parse(values[-1]), rule.added_later)
    if [value.lower() for value in values] == [BOOK]:
        return TableChanged(name, from_the_book=True)
    if bare := [value for value in values if "=" not in value]:
        raise Refusal(
            f"{name} is a table, so it takes ROW=VALUE and not '{bare[0]}'. Put quotes round a "
            f"row with spaces. `rule list {name}` shows its rows."
        )
    return TableChanged(name, state.system.tables[name].read(state, values))


def read_settings(state: AnyState, texts: Iterable[str]) -> Iterator[RuleSet | TableChanged]:
    """Events for RULE=VALUE and TABLE.ROW=VALUE. Apply each before asking for the next."""
    values: dict[str, list[str]] = {}
    for typed, value in map(pair, texts):
        name, _, row = typed.partition(".")
        name = find_rule(state, name)
        if row and name not in state.system.tables:
            raise Refusal(f"{name} is not a table, and has no row {row}. Write {name}={value}.")
        values.setdefault(name, []).append(f"{row}={value}" if row else value)
    for name, given in values.items():
        yield rule_change(state, name, given)


class CampaignStarted(Event, frozen=True, tag="ledger.campaign-started"):
    """The first event. It records each default, so no later release can change the rules."""

    name: str
    system: str
    rules: dict[str, Setting]

    def check(self, state: AnyState) -> None:
        if state.header.name:
            raise Refusal(
                f"This store already has a campaign {state.header.name}. Choose another name."
            )

    def apply(self, state: AnyState) -> None:
        state.header.name = self.name
        state.rules.update(self.rules)

    def tell(self, name: Names) -> str:
        return f"The {self.system.title()} campaign {self.name} begins."


class Init(Command, frozen=True, tag="ledger.init"):
    """The command behind `campaign init`, which the terminal and the API build themselves."""

    name: Annotated[str, Param("NAME")]
    system: str
    settings: Annotated[tuple[str, ...], Param("--rule")] = ()

    def decide(self, state: AnyState, dice: Dice) -> Events:
        rules = state.system.rules.values()
        recorded = {rule.name: rule.default for rule in rules if not rule.added_later}
        trial, later = state.fork(), []
        for event in read_settings(trial, self.settings):
            event.apply(trial)
            if isinstance(event, RuleSet) and not event.added_later:
                recorded[event.name] = event.value
            else:
                later.append(event)
        yield CampaignStarted(new_name(self.name, "campaign"), self.system, recorded)
        yield from later


class SetRule(Command, frozen=True, tag="ledger.rule-set"):
    """Change a house rule or the rows of a table, from this entry on.

    \b
    rule set luck_bonus 1                  a house rule
    rule set difficulties easy=12 epic=40  rows of a table
    rule set tiers heroic=90/80/12         a row with several columns
    rule set tiers average.skill_cap=8     one column of a row
    rule set difficulties easy=none        remove a row
    rule set difficulties easy=book        put a row back
    rule set difficulties book             put a whole table back
    """

    usage = Usage("rule set", "Campaign", "rule set dice players")

    name: Annotated[str, Param("NAME", names=RULE_NAMES)]
    value: Annotated[str, Param("VALUE", longest=1000)]
    more: Annotated[tuple[str, ...], Param("ROW=VALUE")] = ()

    def resolve(self, state: AnyState) -> "SetRule":
        resolved = super().resolve(state)
        if self.more and resolved.name in state.system.rules:
            raise UsageError(
                f"`rule set {resolved.name}` does not expect '{self.more[0]}'. Put quotes round "
                "a value with spaces."
            )
        return resolved

    def decide(self, state: AnyState, dice: Dice) -> Events:
        yield rule_change(state, self.name, (self.value, *self.more))

    def report(self, events: Sequence[Event], state: AnyState) -> Report:
        if table := state.system.tables.get(self.name):
            return Report({"rule": self.name, "value": table.differences(state)})
        return Report({"rule": self.name, "value": state.rules[self.name]})
