"""What `why` says of every number on the published sheets, from one pass over the timeline."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup
from msgspec import json

from ledger.core.entries.entry import Place
from ledger.core.sheet import STATEMENT
from ledger.core.system import system_of
from projections.reports.explain import explain
from projections.site.members import Member, slug_of
from projections.site.templating import data_block, render
from projections.timeline import TimelineStep
from projections.trait_history import TraitHistory
from projections.view import View


class Explanations:
    def __init__(self, view: View, members: Sequence[Member]) -> None:
        self._view = view
        self._traits = {
            member.id: sorted(set(map(member.trait_of, member.items)) - {"", STATEMENT})
            for member in members
        }
        self._histories = {member.id: TraitHistory(member.id) for member in members}
        self._steps: dict[Place, TimelineStep] = {}

    def add(self, step: TimelineStep) -> None:
        for who in step.changes if step.stands else step.involved:
            if who in self._histories:
                self._histories[who].add(step)
                self._steps[step.place] = step

    def data_blocks(self) -> Iterator[tuple[str, Markup]]:
        """For each character, its traits with the markup that explains each."""
        view = self._view
        points = system_of(view.state).points
        for who, past in self._histories.items():
            found = (
                explain(view, view.state, past, each, self._steps) for each in self._traits[who]
            )
            drawn = [(each.trait, render("why.html", found=each, points=points)) for each in found]
            yield f"why-{slug_of(who)}", data_block(json.encode(drawn), packed=True)
