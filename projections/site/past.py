"""All that the published page has of the past, read in stretches of whole sessions."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from projections.site.chapters import outline
from projections.site.explanations import Explainer, Explanations
from projections.site.members import Member
from projections.site.replay import Replay
from projections.site.replay_writer import ReplayWriter
from projections.site.statements import Account, Statements
from projections.site.trends import Sample, Sampler
from projections.timeline import timeline
from projections.view import View


class Past(Struct):
    """Plain data, so that one process can hand it to another."""

    replay: Replay
    accounts: dict[str, Account]
    samples: list[Sample]
    explanations: list[Explanations]

    def extend(self, later: "Past") -> None:
        """Take over the stretch that follows, which counted its points from 0."""
        self.replay.extend(later.replay)
        for sample in later.samples:
            for who in sample.figures.keys() & self.accounts.keys():
                sample.figures[who].earned += self.accounts[who].earned
                sample.figures[who].spent += self.accounts[who].spent
        self.samples += later.samples
        for who, account in later.accounts.items():
            self.accounts.setdefault(who, Account()).extend(account)
        for ours, theirs in zip(self.explanations, later.explanations, strict=True):
            ours.extend(theirs)


def stretches(view: View, count: int) -> list[range]:
    """The sessions, in at most `count` runs with about as many entries each."""
    starts = {each.session: each.first for each in outline(view) if each.part == 1}

    def nearest(position: int) -> int:
        return min(starts, key=lambda session: abs(starts[session] - position))

    firsts = {nearest(view.history.position * n // count) for n in range(count)}
    return [range(*each) for each in pairwise([*sorted(firsts), max(starts) + 1])]


def read_past(view: View, members: Sequence[Member], sessions: range) -> Past:
    """`members` are those whose numbers are to be explained."""
    writer, statements = ReplayWriter(view), Statements(view)
    sampler, explainer = Sampler(view, statements.accounts), Explainer(view, members)
    replay = writer.replay
    chapters = [each for each in replay.outline if each.session in sessions]
    # A chapter opens with the sheets as the last one left them, so the writer starts earlier.
    earlier = [each for each in replay.outline if each.session < sessions.start and each.part == 1]
    start = earlier[-1] if earlier else chapters[0]
    for step in timeline(view, start.first - 1, chapters[-1].last):
        if start.session <= step.session < sessions.stop:
            writer.add(step)
        if step.session in sessions:
            for reader in (statements, sampler, explainer):
                reader.add(step)
    replay.outline = chapters
    return Past(replay, statements.accounts, sampler.samples, explainer.explanations())
