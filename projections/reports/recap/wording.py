"""Small turns of phrase that a recap's parts share."""

from collections.abc import Iterable
from itertools import groupby

from ledger.core.names import stem_and_number
from ledger.core.text import listing

MOST_NAMES = 8


def names_briefly(names: Iterable[str]) -> str:
    """A list of names with runs of numbers shortened, such as 'Bork and Thug 1–6'."""
    words = []
    for (stem, _), run in groupby(enumerate(map(stem_and_number, names)), _run_of):
        numbers = [number for _, (_, number) in run]
        if len(numbers) > 2:
            words.append(f"{stem}{numbers[0]}–{numbers[-1]}")
        else:
            words += (stem + number for number in numbers)
    return listing(words, most=MOST_NAMES)


def _run_of(item: tuple[int, tuple[str, str]]) -> tuple[str, int]:
    """Names that count up one by one all give the same answer."""
    place, (stem, number) = item
    return stem, int(number or 0) - place


def sentence(text: str, why: str = "") -> str:
    """A text as a sentence, followed by the entry's reason if it has one."""
    whole = f"{text}: {why}" if why else text
    return whole if whole.endswith((".", "!", "?", "…")) else f"{whole}."
