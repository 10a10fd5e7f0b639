"""Sums that can show their working, and counts by name."""

from collections.abc import Iterable

from msgspec import Struct


class Term(Struct, frozen=True, array_like=True, gc=False):
    """One labelled part of a sum, such as REF 6."""

    label: str
    value: int


def total(terms: Iterable[Term]) -> int:
    # Every roll adds up several short lists, and `sum` over a generator takes three times as long.
    result = 0
    for term in terms:
        result += term.value
    return result


def working(terms: Iterable[Term]) -> str:
    """A sum written out, such as 'REF 6 + Stealth 3 - darkness 4'."""
    text = " ".join(
        f"{'-' if term.value < 0 else '+'} {f'{term.label} {abs(term.value)}'.strip()}"
        for term in terms
    )
    return text.removeprefix("+ ")


def set_count(counts: dict[str, int], key: str, count: int) -> None:
    """Set one of some counts. A count of 0 is removed, so that equal states have equal bytes."""
    if count:
        counts[key] = count
    else:
        counts.pop(key, None)


def add_to(counts: dict[str, int], key: str, amount: int) -> None:
    """Add to one of some counts, and remove it if that makes it 0."""
    set_count(counts, key, counts.get(key, 0) + amount)
