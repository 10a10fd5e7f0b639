"""Sums that can show their working."""

from collections.abc import Iterable

from msgspec import Struct


class Term(Struct, frozen=True, array_like=True, gc=False):
    label: str
    value: int


def total(terms: Iterable[Term]) -> int:
    return sum(term.value for term in terms)


def working(terms: Iterable[Term]) -> str:
    """'REF 6 + Stealth 3 - darkness 4'"""
    text = " ".join(
        f"{'-' if term.value < 0 else '+'} {f'{term.label} {abs(term.value)}'.strip()}"
        for term in terms
    )
    return text.removeprefix("+ ")
