"""The one chapter of the replay that a live page has at a time."""

from contextlib import suppress

from ledger.core.errors import Refusal
from projections.site.chapters import outline
from projections.site.replay import Replay
from projections.site.replay_writer import ReplayWriter
from projections.view import View


def replay_of_chapter(view: View, key: str) -> Replay:
    """With no such chapter, it is of the latest that has anything to show."""
    for each in (key, *(chapter.key for chapter in reversed(outline(view)))):
        if (replay := _read(view, each)).chapters:
            break
    return replay


def replay_of_entry(view: View, number: str) -> Replay:
    """An entry that the viewer cannot see gives the same as one that does not exist."""
    with suppress(Refusal, ValueError):
        entry = view.history.entry(int(number))
        position = entry.correction.earliest if entry.correction else entry.number
        for chapter in outline(view):
            if chapter.first <= position <= chapter.last:
                replay = _read(view, chapter.key)
                if any(each.has_entry(entry.number) for each in replay.chapters):
                    return replay
    return replay_of_chapter(view, "")


def _read(view: View, key: str) -> Replay:
    writer = ReplayWriter(view)
    writer.read(key)
    return writer.replay
