"""Odds as fractions for JSON, and as percentages and bars for a terminal."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import Any

from ledger.core.odds.estimate import MARGIN, TRIALS
from ledger.core.odds.search import Tally
from ledger.core.text import listing

LABEL = 12
BAR = 30
MOST_BANDS = 8
THIN_TAIL = Fraction(1, 50)


def percent(chance: Fraction) -> str:
    """Only the certain is 100%, and only the impossible is 0%."""
    text = f"{float(chance):.1%}"
    if text == "0.0%" and chance > 0:
        return "<0.1%"
    return ">99.9%" if text == "100.0%" and chance < 1 else text


def bands(chances: Mapping[int, Fraction]) -> dict[str, Fraction]:
    """Group the values into a few rows of equal width.

    Zero has a row of its own, and the last row takes in any long, unlikely tail.
    """
    values = sorted(chances)
    rows = {"0": chances[values.pop(0)]} if values[0] == 0 else {}
    if not values:
        return rows
    left = sum(chances[value] for value in values)
    so_far = accumulate(chances[value] for value in values)
    top = next(v for v, done in zip(values, so_far, strict=True) if left - done <= left * THIN_TAIL)
    width = -(-(top - values[0] + 1) // MOST_BANDS)
    for low in range(values[0], top + 1, width):
        high = values[-1] if low + width > top else low + width - 1
        label = f"{low} to {high}" if high > low else str(low)
        inside = (chances[value] for value in values if low <= value <= high)
        rows[f"{low} or more" if high >= low + width else label] = sum(inside, Fraction())
    return rows


class Chart:
    """The answer to one `odds` question, as `data` for JSON and `lines` for a terminal."""

    def __init__(
        self, chances: Mapping[str, str], amounts: Mapping[str, str], tally: Tally
    ) -> None:
        self._labels = {name: label for name, label in chances.items() if name in tally}
        self._amounts = amounts
        found = self._chances(tally)
        self.data: dict[str, Any] = {name: str(chance) for name, chance in found.items()}
        self.lines = _bars({self._labels[name]: chance for name, chance in found.items()})
        for name, label in amounts.items():
            if name in tally:
                self._add_amount(name, label, tally[name])

    def add_boost(self, boost: str, tallies: Sequence[Tally]) -> None:
        """Add a table of the chances with 0, 1, 2… points spent, such as points of Luck."""
        rows = [self._chances(tally) for tally in tallies]
        self.data[boost.lower()] = [
            {"points": points} | {name: str(chance) for name, chance in row.items()}
            for points, row in enumerate(rows)
        ]
        changing = [name for name in rows[0] if any(row[name] != rows[0][name] for row in rows)]
        if not changing:
            if rows[0]:
                self.lines += [
                    "",
                    f"{boost} would change nothing." if rows[1:] else f"No {boost} is left.",
                ]
            return
        table = [[boost, *(self._labels[name] for name in changing)]]
        for points, row in enumerate(rows[: rows.index(rows[-1]) + 1]):
            table.append([str(points), *(percent(row[name]) for name in changing)])
        self.lines.append("")
        for cells in table:
            padded = (
                cell.rjust(max(6, len(top))) for cell, top in zip(cells, table[0], strict=True)
            )
            self.lines.append("  ".join(padded))
        if len(table) <= len(rows):
            self.lines.append(f"More {boost} would buy nothing.")

    def mark_estimated(self, names: Sequence[str]) -> None:
        """Say which figures were found by trial."""
        labels = {**self._labels, **self._amounts}
        self.data["estimated"] = {"figures": list(names), "trials": TRIALS}
        self.lines += [
            "",
            f"{listing(labels[name] for name in names)}: estimated from {TRIALS:,} trials, and so "
            f"right to about {MARGIN} points in 100.",
        ]

    def _chances(self, tally: Tally) -> dict[str, Fraction]:
        return {name: tally[name].get(True, Fraction()) for name in self._labels if name in tally}

    def _add_amount(self, name: str, label: str, chances: Mapping[int, Fraction]) -> None:
        mean = float(sum(value * chance for value, chance in chances.items()))
        listed = {str(value): str(chances[value]) for value in sorted(chances)}
        self.data[name] = {"mean": round(mean, 6), "chances": listed}
        self.lines += [""] if self.lines else []
        self.lines += [f"{label}, {mean:.1f} on average:", *_bars(bands(chances))]


def _bars(rows: Mapping[str, Fraction]) -> list[str]:
    width = max([LABEL, *map(len, rows)])
    return [
        f"  {label:<{width}} {percent(chance):>6}  {'█' * round(BAR * chance)}".rstrip()
        for label, chance in rows.items()
    ]
