"""Small helpers for putting things into words."""

import re
from collections.abc import Iterable, Sequence

# Control characters, line separators, and the marks that reorder text on a screen.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    """Text that stays on one line and cannot drive a terminal."""
    return _UNPRINTABLE.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)


def counted(count: int, noun: str, plural: str = "") -> str:
    """A number with its noun, such as '1 round' or '3 rounds'."""
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def listing(items: Iterable[object], last: str = "and", most: int = 20) -> str:
    """'a, b and c', cut short after `most` items."""
    words = [str(item) for item in items]
    if len(words) > most:
        return f"{', '.join(words[:most])} and {len(words) - most} more"
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """Rows of equally many cells, as lines whose columns line up."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def quoted(word: str) -> str:
    """A word as it must be typed in a command that we suggest."""
    import shlex

    return word if word.isalnum() else shlex.quote(word)
