"""What `why` says of every number on the published sheets, from one pass over the timeline."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup
from msgspec import json

from ledger.core.sheet import STATEMENT
from ledger.core.system import system_of
from projections.reports.explain import Causes
from projections.site.members import Member, slug_of
from projections.site.templating import data_block, render
from projections.timeline import TimelineStep
from projections.view import View


class Explanations:
    def __init__(self, view: View, members: Sequence[Member]) -> None:
        self._state = view.state
        self._traits = {
            member.id: sorted(set(map(member.trait_of, member.items)) - {"", STATEMENT})
            for member in members
        }
        # A modifier's entry is found through another trait, such as the item that carries it.
        self._causes = {
            member.id: Causes(view, member.id, {*self._traits[member.id], *member.traits})
            for member in members
        }

    def add(self, step: TimelineStep) -> None:
        for who in step.changes if step.stands else step.involved:
            if who in self._causes:
                self._causes[who].add(step)

    def data_blocks(self) -> Iterator[tuple[str, Markup]]:
        """For each character, its traits with the markup that explains each."""
        points = system_of(self._state).points
        for who, causes in self._causes.items():
            found = (causes.explanation(trait, self._state) for trait in self._traits[who])
            drawn = [(each.trait, render("why.html", found=each, points=points)) for each in found]
            yield f"why-{slug_of(who)}", data_block(json.encode(drawn), packed=True)
