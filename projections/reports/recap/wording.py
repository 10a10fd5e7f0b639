"""Small turns of phrase that a recap's parts share."""

from collections.abc import Iterable
from itertools import groupby

from ledger.core.text import listing

MOST_NAMES = 8


def names_briefly(names: Iterable[str]) -> str:
    """'Bork and Thug 1–6'"""
    words = []
    for (stem, _), run in groupby(enumerate(map(_stem_and_number, names)), _run_of):
        numbers = [number for _, (_, number) in run]
        if len(numbers) > 2:
            words.append(f"{stem}{numbers[0]}–{numbers[-1]}")
        else:
            words += (stem + number for number in numbers)
    return listing(words, most=MOST_NAMES)


def _stem_and_number(name: str) -> tuple[str, str]:
    stem = name.rstrip("0123456789")
    return stem, name[len(stem) :]


def _run_of(item: tuple[int, tuple[str, str]]) -> tuple[str, int]:
    """Names that count up one by one all give the same answer."""
    place, (stem, number) = item
    return stem, int(number or 0) - place


def sentence(text: str, why: str = "") -> str:
    """With the reason that the entry was given, if it has one."""
    whole = f"{text}: {why}" if why else text
    return whole if whole.endswith((".", "!", "?", "…")) else f"{whole}."
