"""The end of an evening: what each player character did, and the awards to suggest for it.

It records nothing. Its result is a script, which the GM changes in a `WrapUpPlan` and then runs.
"""

import re
from collections import Counter
from datetime import datetime

from msgspec import Struct

from ledger.application.history import ReadOnlyHistory
from ledger.core import grammar
from ledger.core.advice import Evening, Purchase, Suggestion
from ledger.core.common.sessions import latest_session
from ledger.core.dice.source import RecordedDice
from ledger.core.entries.decider import decide, move_to
from ledger.core.errors import Refusal
from ledger.core.facts import IpMoved, SanityLost, Wounded
from ledger.core.names import Index
from ledger.core.requests import Command
from ledger.core.state import AnyState
from ledger.core.text import quoted
from projections.reports.skills_used import SkillUse, skill_rolls, skill_use
from projections.timeline import TimelineStep, session_steps
from projections.view import View
from projections.viewer import GM

UNTAGGED = ""
NOTHING = ("none", "no", "n", "-")

_AMOUNT = r"[\s,]*(?:([^=\d\s,][^=]*)=\s*)?(\d{1,9})(?![^\s,])"

Words = tuple[str, ...]


class SuggestedAward(Struct):
    """The points to suggest for one skill, or for the session as a whole."""

    skill: str
    """Empty for the points that are tagged to nothing."""
    points: int = 0
    """What is suggested, less what has been `given` in this session already."""
    basis: str = ""
    given: int = 0
    use: SkillUse | None = None


class CharacterWrapUp(Struct):
    """One player character's part of the wrap-up."""

    character: str
    awards: list[SuggestedAward]
    purchases: list[Purchase] = []
    """What the character could afford after the suggested awards."""


class WrapUp(Struct):
    session: int
    open: bool
    chart: list[str]
    characters: list[CharacterWrapUp]
    secret_rolls: int
    """How many secret rolls were left out, since an award for one would give it away."""
    script: list[str] = []
    """The commands that make the suggested awards and end the session."""


def wrap_up(history: ReadOnlyHistory) -> WrapUp:
    """Suggest the awards for the latest session. It holds secrets, so it is for the GM only."""
    state, advice = history.state, history.system.advice()
    number = latest_session(state)
    steps = [step for step in session_steps(View(history, GM), number, number) if step.stands]
    rolls = skill_rolls(step for step in steps if not step.secret)
    secret = skill_rolls(step for step in steps if step.secret)
    given, general = _given(steps), advice.award(_evening(steps, state))
    shares = []
    for character in state.party():
        awards = [
            _award(skill, advice.experience(made), given[character.id, skill], skill_use(made))
            for skill, made in rolls[character.id].items()
        ]
        if "award" in state.system.requests:
            awards.append(_award(UNTAGGED, general, given[character.id, UNTAGGED]))
        shares.append(CharacterWrapUp(character.name, awards))
    hidden = sum(len(made) for each in state.party() for made in secret[each.id].values())
    found = WrapUp(number, state.session is not None, list(advice.chart), shares, hidden)
    plan = WrapUpPlan(history, number)
    for share in shares:
        plan.award(share)
        share.purchases = plan.purchases(share)
    found.script = plan.script()
    return found


def _award(
    skill: str, advised: Suggestion | None, given: int, use: SkillUse | None = None
) -> SuggestedAward:
    points, basis = advised or (0, "")
    return SuggestedAward(skill, max(0, points - given), basis, given, use)


def _given(steps: list[TimelineStep]) -> Counter[tuple[str, str]]:
    given: Counter[tuple[str, str]] = Counter()
    for fact in (fact for step in steps for fact in step.facts):
        if isinstance(fact, IpMoved) and fact.source in ("award", "experience"):
            given[fact.who, fact.tag] += fact.points
    return given


def _evening(steps: list[TimelineStep], state: AnyState) -> Evening:
    played = [step for step in steps if step.in_session]
    # An inserted entry was recorded later than it happened.
    times = [datetime.fromisoformat(step.recorded_at) for step in played if not step.inserted]
    harmed = any(
        isinstance(fact, Wounded | SanityLost) and not state[fact.who].npc
        for step in played
        for fact in step.facts
    )
    fought = any(step.kind in ("attack", "fight") for step in played)
    hours = (max(times) - min(times)).total_seconds() / 3600 if times else 0
    return Evening(hours, harmed or fought)


class WrapUpPlan:
    """The commands that the GM has chosen so far. Each is tried on a copy of the campaign."""

    def __init__(self, history: ReadOnlyHistory, session: int) -> None:
        self._system, self._session = history.system, session
        self._position = history.position
        self._state = history.state.fork()
        self._commands: list[Words] = []

    def award(self, share: CharacterWrapUp, changes: str = "") -> None:
        """Make the suggested awards, with changes such as "15 Handgun=8 Stealth=0" or "none"."""
        if changes.strip().lower() in NOTHING:
            return
        amounts = {award.skill: award.points for award in share.awards}
        amounts |= self._read_changes(share, changes)
        untagged = [str(points)] if (points := amounts.pop(UNTAGGED, 0)) else []
        tagged = [f"{skill}={points}" for skill, points in amounts.items() if points]
        if untagged or tagged:
            why = f"session {self._session}"
            self.add([("award", share.character, *untagged, *tagged, "--why", why)])

    def purchases(self, share: CharacterWrapUp) -> list[Purchase]:
        return self._system.advice().purchases(self._state, self._state.find(share.character))

    def add(self, commands: list[Words]) -> None:
        """Take all of these commands, or refuse and take none."""
        trial = self._state.fork()
        for number, words in enumerate(commands, self._position + len(self._commands) + 1):
            invocation = grammar.parse(self._system, words)
            command = invocation.request
            if not isinstance(command, Command) or invocation.dry_run:
                raise Refusal(f"`{' '.join(words)}` cannot be a part of the wrap-up.")
            command.check_reason(invocation.why)
            move_to(trial, (number,))
            decide(trial, command.resolve(trial), RecordedDice(()), [])
        self._state = trial
        self._commands += commands

    def script(self) -> list[str]:
        ending = [("session", "end")] if self._state.session else []
        return [" ".join(map(_typed, words)) for words in (*self._commands, *ending)]

    def _read_changes(self, share: CharacterWrapUp, text: str) -> dict[str, int]:
        if not re.fullmatch(rf"(?:{_AMOUNT})*[\s,]*", text):
            raise Refusal(f"'{text[:40]}' is not a number, SKILL=N or none.")
        used = Index("skill", (award.skill for award in share.awards if award.skill))
        character, changes = self._state.find(share.character), {}
        for typed, points in re.findall(_AMOUNT, text):
            skill = typed and (
                used.match(typed) or self._system.find_trait(self._state, character, typed)
            )
            changes[skill] = int(points)
        return changes


def _typed(word: str) -> str:
    return word if re.fullmatch(r"[\w=+/-]+", word) else quoted(word)
