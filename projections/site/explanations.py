"""What `why` says of every number on the published sheets, from one pass over the timeline."""

from collections.abc import Sequence

from markupsafe import Markup
from msgspec import Struct, json

from ledger.core.entries.entry import Place
from ledger.core.sheet import STATEMENT
from ledger.core.system import system_of
from projections.reports.explain import Cause, causes_of, explain
from projections.site.members import Member, slug_of
from projections.site.templating import data_block, render
from projections.timeline import TimelineStep
from projections.trait_history import TraitHistory
from projections.view import View


class Explanations(Struct):
    """One character's."""

    past: TraitHistory
    causes: dict[str, dict[Place, Cause]]
    """For each trait on the sheet."""

    def extend(self, later: "Explanations") -> None:
        self.past.extend(later.past)
        for trait, causes in later.causes.items():
            self.causes[trait] |= causes

    def data_block(self, view: View) -> tuple[str, Markup]:
        """The character's traits, with the markup that explains each."""
        points = system_of(view.state).points
        found = (explain(view, view.state, self.past, *each) for each in self.causes.items())
        drawn = [(each.trait, render("why.html", found=each, points=points)) for each in found]
        return f"why-{slug_of(self.past.who)}", data_block(json.encode(drawn), packed=True)


class Explainer:
    def __init__(self, view: View, members: Sequence[Member]) -> None:
        self._view, self._members = view, members
        self._histories = {member.id: TraitHistory(member.id) for member in members}
        self._steps: dict[Place, TimelineStep] = {}

    def add(self, step: TimelineStep) -> None:
        for who in step.changes if step.stands else step.involved:
            if who in self._histories:
                self._histories[who].add(step)
                self._steps[step.place] = step

    def explanations(self) -> list[Explanations]:
        """Of each member, from the steps that were added."""
        found = []
        for member in self._members:
            past = self._histories[member.id]
            traits = sorted(set(map(member.trait_of, member.items)) - {"", STATEMENT})
            causes = {each: causes_of(self._view, past, each, self._steps) for each in traits}
            found.append(Explanations(past, causes))
        return found
