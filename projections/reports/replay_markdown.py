"""A replay as Markdown, to post for the table."""

import re
from collections.abc import Iterable, Iterator

from ledger.application.campaign import Campaign
from ledger.core.text import plain
from projections.reports.replay import ReplayLine

_MARKUP = re.compile(r"[\\`*_~|\[\]<>#$]|&(?=#?\w+;)")


def escaped(text: str) -> str:
    """Text that stays text, anywhere but at the start of a line, and pings nobody in a chat."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(plain(text).split())).replace("@", "@\u200b")


def recap(campaign: Campaign, lines: Iterable[ReplayLine]) -> Iterator[str]:
    """The lines of the recap, each with its line break."""
    yield f"# {escaped(campaign.history().state.header.name)}\n"
    session: int | None = 0
    for line in lines:
        if session != (session := line.session):
            heading = f"Session {session}, {escaped(line.date)}" if session else "Before play"
            yield f"\n## {heading}\n\n"
        told = escaped(" ".join(line.told))
        labels = "".join(f" **({label})**" for label in line.labels)
        asides = f" *({escaped('; '.join(line.asides))})*" if line.asides else ""
        yield f"- **{line.entry}**{labels} {f'~~{told}~~' if line.voided else told}{asides}\n"
        for mark in line.corrections:
            yield f"  - {escaped(str(mark))}\n"
        for standing in line.state:
            yield f"  - After it, {escaped(str(standing))}\n"
