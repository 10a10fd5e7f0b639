"""A session told briefly for the players. It is made by rules, from what they may see."""

from msgspec import Struct

from ledger.application.history import ReadOnlyHistory
from ledger.core.common.sessions import latest_session
from projections.reports.recap.chat import chat_messages
from projections.reports.recap.story import Story
from projections.reports.recap.tally import SessionSummary
from projections.timeline import session_steps
from projections.view import View
from projections.viewer import Viewer

WORDS = 200
"""Rolls are told until the recap is this long. Notes and fights are never left out."""


class Recap(Struct):
    session: int
    title: str
    date: str
    story: list[str]
    """The notes, the fights and the rolls that mattered, in order."""
    summary: dict[str, str]
    """By heading, what it all came to: wounds, awards and so on."""
    messages: list[str]
    """All of it as Markdown, in pieces that fit a chat."""


def recap(history: ReadOnlyHistory, viewer: Viewer, session: int | None = None) -> Recap:
    """Tell a session, or the latest. The time up to the next session counts as part of it."""
    view = View(history, viewer)
    number = latest_session(history.state) if session is None else session
    story, tally = Story(view), SessionSummary(view)
    for step in session_steps(view, number, number):
        if step.stands:
            story.add(step)
            tally.add(step)
    summary = tally.summary()
    lines = story.lines(WORDS - sum(len(text.split()) for text in summary.values()))
    heading = f"Session {number}: {story.title}" if story.title else f"Session {number}"
    messages = chat_messages(heading, lines, summary)
    return Recap(number, story.title, story.date, lines, summary, messages)
