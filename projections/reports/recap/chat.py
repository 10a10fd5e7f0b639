"""A recap as messages for a chat such as Discord."""

import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence

from projections.reports.replay_markdown import escaped

LONGEST_MESSAGE = 2000

# Escaping can double a piece of text, and a chat may count an emoji as two characters.
_LONGEST_PIECE = LONGEST_MESSAGE // 2 - 50
_LIST_MARK = re.compile(r"^(\d+(?=[.)])|(?=[-+]))")


def chat_messages(heading: str, story: Sequence[str], summary: Mapping[str, str]) -> list[str]:
    """Pack a recap into messages, which end between lines unless a line is too long for one."""
    lines = [
        [f"**{escaped(heading)}**"],
        *(_pieces("- ", text) for text in story),
        *([[""]] if story and summary else []),
        *(_pieces(f"**{label}:** ", text) for label, text in summary.items()),
    ]
    parts = [part for line in lines for part in _packed(line, " ")]
    return [message.strip() for message in _packed(parts, "\n")]


def _pieces(start: str, text: str) -> list[str]:
    """A line in escaped pieces. It is cut first, so no cut parts a backslash from its character."""
    cut = textwrap.wrap(text, _LONGEST_PIECE, break_on_hyphens=False) or [""]
    first, *rest = (_LIST_MARK.sub(r"\1\\", escaped(piece)) for piece in cut)
    return [start + first, *rest]


def _packed(parts: Sequence[str], separator: str) -> Iterator[str]:
    """The parts, joined into as few texts as fit a message each."""
    text = parts[0]
    for part in parts[1:]:
        joined = text + separator + part
        if text and len(joined.encode("utf-16-le")) // 2 > LONGEST_MESSAGE:
            yield text
            joined = part
        text = joined if text else part
    yield text
