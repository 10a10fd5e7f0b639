"""What a session came to for each player character."""

from collections import Counter, defaultdict
from collections.abc import Callable

from ledger.core.common.characters import CounterMoved
from ledger.core.events import DEAD, Event
from ledger.core.facts import Fact, IpMoved, SanityLost, Wounded
from ledger.core.fiat import MovedByFiat, SetByFiat
from ledger.core.sheet import shown
from ledger.core.text import listing
from ledger.core.values import money_text, sum_money
from projections.reports.recap.wording import names_briefly, sentence
from projections.timeline import TimelineStep
from projections.view import View

MOST_PHRASES = 5
"""The limit for one character under one heading."""
MOST_REASONS = 3


class Totals:
    """What one character lost and gained in a session."""

    def __init__(self) -> None:
        self.damage = 0
        self.sanity = 0.0
        self.harm: dict[str, None] = {}
        self.points: Counter[str] = Counter()
        """By the skill that they are tagged to."""
        self.advances: dict[str, str] = {}
        self.changes: dict[str, str] = {}
        self.counters: dict[str, int | float] = {}

    def wounds(self) -> str:
        damage = [f"takes {self.damage} damage"] if self.damage else []
        sanity = [f"loses {shown(round(self.sanity, 1))} sanity"] if self.sanity else []
        return listing([*damage, *sanity, *self.harm])

    def awards(self, points: str) -> str:
        """The points gained, with the skill that gained the most."""
        best = [f" ({n} in {skill})" for skill, n in self.points.most_common() if skill][:1]
        return "".join([f"{self.points.total()} {points}", *best]) if self.points else ""

    def other_changes(self) -> str:
        moved = (
            f"{name} {'+' if amount > 0 else ''}{money_text(amount)}"
            for name, amount in self.counters.items()
            if amount
        )
        return listing([*self.changes.values(), *moved], most=MOST_PHRASES)


class SessionSummary:
    """Adds up a session's steps, which are added in order, for each player character."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._totals: dict[str, Totals] = defaultdict(Totals)
        self._reasons: dict[str, None] = {}

    def add(self, step: TimelineStep) -> None:
        for event in step.events:
            self._add_event(event)
        facts = step.facts
        for fact in facts:
            self._add_fact(fact)
        # What several were rewarded for together is a part of the story.
        if step.why and len({fact.who for fact in facts if _is_a_gain(fact)}) > 1:
            self._reasons[step.why] = None

    def summary(self) -> dict[str, str]:
        points = self._view.state.system.points
        reasons = "; ".join(list(self._reasons)[:MOST_REASONS])
        awards = self._each(lambda totals: totals.awards(points), together=True)
        parts = {
            "Wounds": self._each(Totals.wounds),
            "Awards": f"{awards}. For: {reasons}" if awards and reasons else awards,
            "Advances": self._each(lambda each: listing(each.advances.values(), most=MOST_PHRASES)),
            "Changes": self._each(Totals.other_changes, ": ", together=True),
        }
        return {heading: sentence(text) for heading, text in parts.items() if text}

    def _each(
        self, tell: Callable[[Totals], str], between: str = " ", *, together: bool = False
    ) -> str:
        """A phrase for each character. With `together`, equal phrases are merged."""
        groups: dict[tuple[str, str], list[str]] = defaultdict(list)
        for who in filter(self._totals.__contains__, self._view.state.header.players):
            if text := tell(self._totals[who]):
                groups[text, "" if together else who].append(self._view.name(who))
        return "; ".join(
            f"{names_briefly(names)}{between}{text}{' each' if len(names) > 1 else ''}"
            for (text, _), names in groups.items()
        )

    def _add_event(self, event: Event) -> None:
        for each in event.highlights():
            if each.kind == "advance":
                self._totals[each.who].advances[each.trait] = each.text
            elif each.kind == "harm":
                self._totals[each.who].harm[each.text] = None
            elif each.kind == "down" and each.text == DEAD:
                self._totals[each.who].harm["dies"] = None
        match event:
            case SetByFiat(who=who, trait=trait):
                self._totals[who].changes[trait] = f"{trait} now {shown(event.value)}"
            case MovedByFiat(who=who, trait=trait):
                # A move stops at the trait's limits, so two of them cannot be added up.
                earlier = self._totals[who].changes.get(trait, trait)
                self._totals[who].changes[trait] = f"{earlier} {event.change:+}"
            case CounterMoved(reset=True):
                totals = self._totals[event.who]
                totals.changes[event.counter] = f"{event.counter} now {money_text(event.amount)}"
                totals.counters.pop(event.counter, None)
            case CounterMoved():
                counters = self._totals[event.who].counters
                counters[event.counter] = sum_money(counters.get(event.counter, 0), event.amount)

    def _add_fact(self, fact: Fact) -> None:
        if isinstance(fact, Wounded):
            self._totals[fact.who].damage += fact.damage
        elif isinstance(fact, SanityLost):
            self._totals[fact.who].sanity += fact.points
        elif isinstance(fact, IpMoved) and _is_a_gain(fact):
            self._totals[fact.who].points[fact.tag] += fact.points


def _is_a_gain(fact: Fact) -> bool:
    return isinstance(fact, IpMoved) and fact.points > 0 and fact.source != "opening"
