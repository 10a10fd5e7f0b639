"""The events and entries that players get in place of the recorded ones."""

from collections.abc import Iterable, Iterator

from ledger.core.dice.source import Die
from ledger.core.entries.entry import Entry, EntryOf
from ledger.core.events import Event, Highlight, Names
from ledger.core.facts import Fact, IpMoved, SanityLost, Wounded
from projections.viewer import GM_ENTRY


class StandInEvent(Event, frozen=True):
    """What players get in place of an event that they may not see whole. It is never stored."""

    text: str
    about: tuple[str, ...] = ()
    amounts: tuple[Fact, ...] = ()
    notable: tuple[Highlight, ...] = ()

    def highlights(self) -> Iterable[Highlight]:
        return self.notable

    def tell(self, name: Names) -> str:
        return self.text

    def involves(self) -> tuple[str, ...]:
        return self.about

    def facts(self) -> Iterable[Fact]:
        return self.amounts


def unexplained_amounts(entry: Entry) -> Iterator[Fact]:
    """The IP, damage and sanity that a secret entry moved, without their causes."""
    for event in entry.events:
        for fact in event.facts():
            if isinstance(fact, IpMoved):
                yield IpMoved(fact.who, fact.points, GM_ENTRY, fact.tag)
            elif isinstance(fact, Wounded) and not event.gm_only:
                yield Wounded(fact.who, fact.damage)
            elif isinstance(fact, SanityLost) and not event.gm_only:
                yield fact


def stripped(entry: Entry, events: Iterable[Event], dice: Iterable[Die], why: str) -> Entry:
    """A new entry, so that no other field, such as the command or the key, comes along."""
    return EntryOf(
        *(entry.format, entry.campaign, entry.number, entry.at, entry.by, "", entry.rules),
        dice=tuple(dice),
        events=tuple(events),
        why=why,
    )
