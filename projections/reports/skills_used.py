"""Which skills each player character used in a session, for the GM to award experience."""

from msgspec import Struct

from ledger.application.campaign import Campaign
from ledger.core.facts import Rolled
from ledger.core.text import counted
from projections.moments import session_span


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


def skills_used(campaign: Campaign, session: int) -> dict[str, list[SkillUse]]:
    history = campaign.history()
    start, end = session_span(history, session)
    used: dict[str, dict[str, SkillUse]] = {who: {} for who in history.state.header.players}
    events = (e for step in history.steps(start, end) if step.stands for e in step.entry.events)
    for fact in (fact for event in events for fact in event.facts()):
        if isinstance(fact, Rolled) and fact.skill and fact.who in used:
            use = used[fact.who].setdefault(fact.trait, SkillUse(fact.trait, fact.total))
            use.rolls += 1
            use.successes += fact.success is True
            use.failures += fact.success is False
            use.fumbles += fact.fumble
            use.best = max(use.best, fact.total)
    return {history.name(who): list(skills.values()) for who, skills in used.items() if skills}
