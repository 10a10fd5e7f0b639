"""Starting a campaign, and its house rules."""

from collections.abc import Sequence
from typing import Annotated

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event, Names
from ledger.core.house_rules import HouseRule, Setting
from ledger.core.names import Index, new_name
from ledger.core.params import Param, Vocabulary
from ledger.core.requests import Command, Events, Question, Report, Usage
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


def find_rule(state: AnyState, name: str) -> HouseRule:
    rules = state.system.rules
    return rules[Index("house rule", rules).find(name, "`campaign rule list` shows them all.")]


def read_setting(state: AnyState, text: str) -> tuple[str, Setting]:
    """A house rule's name and value from NAME=VALUE."""
    name, value = pair(text)
    rule = find_rule(state, name)
    return rule.name, rule.parse(value)


class CampaignStarted(Event, frozen=True, tag="ledger.campaign-started"):
    """It records every default, so that a later release cannot change a campaign's rules."""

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
    name: Annotated[str, Param("NAME")]
    system: str
    settings: Annotated[tuple[str, ...], Param("--rule")] = ()

    def decide(self, state: AnyState, dice: Dice) -> Events:
        chosen = dict(read_setting(state, text) for text in self.settings)
        yield CampaignStarted(new_name(self.name, "campaign"), self.system, state.rules | chosen)


class RuleSet(Event, frozen=True, tag="ledger.rule-set"):
    gm_only = True

    name: str
    value: Setting

    def apply(self, state: AnyState) -> None:
        state.rules[self.name] = self.value

    def tell(self, name: Names) -> str:
        return f"House rule: {self.name} is now {shown(self.value)}."

    def glimpse(self, name: Names) -> str:
        # A path on the GM's machine is nothing for the players.
        return "" if self.name == BACKUP_FOLDER else self.tell(name)


_RULE_NAMES = Vocabulary(
    lambda state, name: find_rule(state, name).name, lambda state: state.system.rules
)


class SetRule(Command, frozen=True, tag="ledger.rule-set"):
    """Change a house rule, from this entry on."""

    usage = Usage("rule set", "Campaign", "rule set dice players")

    name: Annotated[str, Param("NAME", names=_RULE_NAMES)]
    value: Annotated[str, Param("VALUE", longest=1000)]

    def decide(self, state: AnyState, dice: Dice) -> Events:
        yield RuleSet(self.name, state.system.rules[self.name].parse(self.value))

    def report(self, events: Sequence[Event], state: AnyState) -> Report:
        return Report({"rule": self.name, "value": state.rules[self.name]})


class ListRules(Question, frozen=True):
    """Show the house rules in force, and what else each can be."""

    usage = Usage("rule list", "Campaign", "rule list")

    def answer(self, state: AnyState) -> Report:
        report = Report({"rules": dict(state.rules)})
        for rule in state.system.rules.values():
            value = state.rules[rule.name]
            default = "" if value == rule.default else f"; default {shown(rule.default)}"
            report.lines += [
                f"{rule.name} = {shown(value)}  ({rule.allowed}{default})",
                f"    {rule.help}",
            ]
        return report
