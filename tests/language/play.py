"""A campaign that a scenario plays through the Python API."""

import msgspec

import ledger
from tests.language.actions import read_action
from tests.language.named_dice import NamedDice

REASON = "the GM says so"


def plain(data):
    """Data as `--json` gives it."""
    return msgspec.json.decode(msgspec.json.encode(data))


class Play:
    """`last` is given the words and the data of each result, for the steps that check them."""

    def __init__(self, campaign, last):
        self.campaign = campaign
        self.last = last
        self.command = None
        self.refusal = None

    def act(self, text, dice=None):
        """Do what a sentence says."""
        dice = dice or NamedDice()
        action = read_action(text, self.campaign.system.name, dice.faces)
        self.command = command = action.command
        if hasattr(command, "answer"):
            report = self.campaign.answer(command)
            self.show(report.lines, report.data)
            return
        # A correction has no such attribute, and always needs a reason.
        reason = {"why": REASON} if getattr(command, "needs_reason", True) else {}
        outcome = self.campaign.record(command, **(reason | action.options))
        self.show([*outcome.told, *outcome.report.lines], outcome.data)
        dice.check(outcome.data["dice"], action.inner or command, self._name)

    def attempt(self, text, dice=None):
        """Do something that must be refused, and that must record nothing."""
        before = self.campaign.receipt()
        try:
            self.act(text, dice)
        except (ledger.Refusal, ledger.UsageError) as refusal:
            self.refusal = str(refusal)
        else:
            raise AssertionError(f"It was not refused: {self.last.text}")
        assert self.campaign.receipt() == before, "A refusal recorded something"

    def show(self, lines, data):
        self.last.text, self.last.data, self.last.code = "\n".join(lines), plain(data), 0

    def sheet(self, who):
        return plain(ledger.sheet(self.campaign, who).data)

    def trait(self, who, name):
        """The value of anything that `why` can explain. What is not on the sheet is 0."""
        state = self.campaign.history().state
        character = state.find(who)
        traits = state.system.traits(state, character) | dict(character.counters)
        if name not in traits:
            name = state.system.find_trait(state, character, name)
        return traits.get(name, 0)

    def _name(self, who):
        return self.campaign.history().state.name(who) if who else "nobody"
