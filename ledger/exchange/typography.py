"""Undoing what a word processor or a chat does to quotes, dashes and spaces.

Only marks that serve as syntax are put back. Inside quotes, text stays as it was typed.
"""

import re

_MARKS = re.compile(
    r"""
      (?P<straight> "(?:\\.|[^"\\“”])*" | (?<!\w)'[^']*' )
    | (?<![^\s=\[,]) (?:
          (?P<kept> "(?:\\.|[^"\\])*" (?![^\s,\]=]) )
        | [“”„"] (?P<double> .*? ) [”“"] (?![^\s,\]=])
        | [«] \s* (?P<angled> .*? ) \s* [»]
        | [‘‚] (?P<single> .*? ) [’‘] (?![^\s,\]=])
        | (?P<flag> [–—]-? (?=[a-z]) )
        | (?P<minus> [–−] (?=\d) )
      )
    | (?P<space> [^\S\x00-\x7f] )
    | [\u200b\ufeff]
    """,
    re.VERBOSE,
)
_PLAIN = {"flag": "--", "minus": "-", "space": " ", None: ""}

# Unclosed quotes make the search quadratic, so a line far longer than any typed is left alone.
LONGEST_LINE = 12_000


def straightened(line: str) -> str:
    """A line with plain quotes, dashes and spaces. A Markdown code fence becomes empty."""
    if line.startswith("```"):
        return ""
    if line.isascii() or len(line) > LONGEST_LINE:
        return line
    return _MARKS.sub(_straight, line)


def _straight(found: re.Match[str]) -> str:
    kind = found.lastgroup
    if kind in _PLAIN:
        return _PLAIN[kind]
    assert kind is not None
    if kind in ("straight", "kept"):
        return found[0]
    return '"' + found[kind].replace('"', '\\"') + '"'
