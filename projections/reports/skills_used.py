"""Which skills each player character used in a session, for the GM to award experience."""

from msgspec import Struct

from ledger.application.history import History
from ledger.core.facts import Rolled
from ledger.core.text import counted
from projections.timeline import session_steps
from projections.view import View
from projections.viewer import Viewer


class SkillUse(Struct):
    skill: str
    best: int
    rolls: int = 0
    successes: int = 0
    failures: int = 0
    fumbles: int = 0

    def __str__(self) -> str:
        outcomes = [
            counted(self.rolls, "roll"),
            *([counted(self.successes, "success", "successes")] if self.successes else []),
            *([counted(self.failures, "failure")] if self.failures else []),
            *([counted(self.fumbles, "fumble")] if self.fumbles else []),
        ]
        return f"{self.skill}: {', '.join(outcomes)}, best total {self.best}"


def skills_used(history: History, viewer: Viewer, session: int) -> dict[str, list[SkillUse]]:
    view = View(history, viewer)
    used: dict[str, dict[str, SkillUse]] = {who: {} for who in view.state.header.players}
    steps = session_steps(view, session, session)
    for fact in (fact for step in steps if step.stands for fact in step.facts):
        if isinstance(fact, Rolled) and fact.skill and fact.who in used:
            use = used[fact.who].setdefault(fact.trait, SkillUse(fact.trait, fact.total))
            use.rolls += 1
            use.successes += fact.success is True
            use.failures += fact.success is False
            use.fumbles += fact.fumble
            use.best = max(use.best, fact.total)
    return {view.name(who): list(skills.values()) for who, skills in used.items() if skills}
