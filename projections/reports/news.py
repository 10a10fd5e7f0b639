"""What a viewer who has read the log up to some entry has yet to learn."""

from typing import NamedTuple

from ledger.application.history import ReadOnlyHistory
from projections.reports.log import LogLine, log_between
from projections.revisited import changed_steps, renamed_by
from projections.timeline import timeline
from projections.view import View
from projections.viewer import Viewer


class News(NamedTuple):
    """The new log lines, and where any earlier ones have changed."""

    lines: list[LogLine]
    reread_from: int | None
    """The first of the entries already read that may now read differently for this viewer."""


def news(history: ReadOnlyHistory, viewer: Viewer, after: int, upto: int) -> News:
    """The entries after one, up to another. A change that the viewer cannot see leaves no trace."""
    now = View(history, viewer)
    lines = log_between(now, after, upto)
    steps = list(changed_steps(history, after)) if after else []
    positions = {step.place[0] for step in steps if step.place[0] <= after}
    renamed = {who: made for who, made in renamed_by(history, steps).items() if made <= after}
    if not (positions or renamed):
        return News(lines, None)
    then = View(history.as_known_at(after), viewer)
    changed = [each for each in positions if _reading(then, each) != _reading(now, each)]
    changed += (made for who, made in renamed.items() if then.name(who) != now.name(who))
    return News(lines, min(changed, default=None))


def _reading(view: View, position: int) -> list[object]:
    """All that the viewer can tell of the steps at a position."""
    return [
        (step.place, step.stands, step.secret, step.day, step.told, step.why, step.corrections)
        for step in timeline(view, position - 1, position)
    ]
