"""Which skills each player character used in a session, for the GM to award experience."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from msgspec import Struct

from ledger.application.history import ReadOnlyHistory
from ledger.core.facts import Rolled
from ledger.core.text import counted
from projections.timeline import TimelineStep, session_steps
from projections.view import View
from projections.viewer import Viewer


class SkillUse(Struct):
    skill: str
    best: int
    rolls: int = 0
    successes: int = 0
    failures: int = 0
    fumbles: int = 0

    @property
    def outcomes(self) -> str:
        outcomes = [
            counted(self.rolls, "roll"),
            *([counted(self.successes, "success", "successes")] if self.successes else []),
            *([counted(self.failures, "failure")] if self.failures else []),
            *([counted(self.fumbles, "fumble")] if self.fumbles else []),
        ]
        return ", ".join(outcomes)

    def __str__(self) -> str:
        return f"{self.skill}: {self.outcomes}, best total {self.best}"


def skills_used(
    history: ReadOnlyHistory, viewer: Viewer, session: int
) -> dict[str, list[SkillUse]]:
    view = View(history, viewer)
    rolls = skill_rolls(step for step in session_steps(view, session, session) if step.stands)
    players = filter(rolls.__contains__, view.state.header.players)
    return {view.name(who): [*map(skill_use, rolls[who].values())] for who in players}


def skills_used_lines(used: dict[str, list[SkillUse]]) -> list[str]:
    lines = []
    for character, skills in used.items():
        lines += [f"{character} used:", *(f"  {skill}" for skill in skills)]
    return lines


def skill_rolls(steps: Iterable[TimelineStep]) -> dict[str, dict[str, list[Rolled]]]:
    """By character, and then by skill."""
    rolls: dict[str, dict[str, list[Rolled]]] = defaultdict(lambda: defaultdict(list))
    for fact in (fact for step in steps for fact in step.facts):
        if isinstance(fact, Rolled) and fact.skill:
            rolls[fact.who][fact.trait].append(fact)
    return rolls


def skill_use(rolls: Sequence[Rolled]) -> SkillUse:
    """How one character's rolls of one skill went."""
    return SkillUse(
        rolls[0].trait,
        best=max(roll.total for roll in rolls),
        rolls=len(rolls),
        successes=sum(roll.success is True for roll in rolls),
        failures=sum(roll.success is False for roll in rolls),
        fumbles=sum(roll.fumble for roll in rolls),
    )
