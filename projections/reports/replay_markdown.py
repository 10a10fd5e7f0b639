"""A replay as Markdown, to post for the table."""

import re
from collections.abc import Iterable, Iterator

from ledger.application.campaign import Campaign
from ledger.core.text import plain
from projections.reports.replay import Beat

_MARKUP = re.compile(r"[\\`*_~|\[\]<>#$]|&(?=#?\w+;)")


def escaped(text: str) -> str:
    """Text that stays text, anywhere but at the start of a line, and pings nobody in a chat."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(plain(text).split())).replace("@", "@\u200b")


def recap(campaign: Campaign, beats: Iterable[Beat]) -> Iterator[str]:
    """The lines of the recap, each with its line break."""
    yield f"# {escaped(campaign.history().state.header.name)}\n"
    session: int | None = 0
    for beat in beats:
        if session != (session := beat.session):
            heading = f"Session {session}, {escaped(beat.date)}" if session else "Between sessions"
            yield f"\n## {heading}\n\n"
        told = escaped(" ".join(beat.told))
        labels = "".join(f" **({label})**" for label in beat.labels)
        asides = f" *({escaped('; '.join(beat.asides))})*" if beat.asides else ""
        yield f"- **{beat.entry}**{labels} {f'~~{told}~~' if beat.voided else told}{asides}\n"
        for mark in beat.corrections:
            yield f"  - {escaped(str(mark))}\n"
        for standing in beat.state:
            yield f"  - After it, {escaped(str(standing))}\n"
