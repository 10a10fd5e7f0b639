"""Small line charts, one to a character, on scales that the party shares.

pygal draws only axes and lines. Names stay in the page around the drawing, where they are escaped
and can wrap, and colours stay in the style sheet, where they can follow the theme.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import count
from math import ceil, floor
from xml.etree import ElementTree

import pygal
from markupsafe import Markup
from msgspec import Struct

from projections.site.trends import Series, Trend

MOST_LINES = 6
MOST_DOTS = 16
MOST_STEPS = 5

_DRAWN = {"g", "path", "circle", "text"}


class ChartLine(Struct):
    label: str
    first: float
    last: float


class Chart(Struct):
    who: str
    svg: Markup
    lines: list[ChartLine]
    more: int
    """How many lines were left out."""


class Panel(Struct):
    title: str
    kind: str
    charts: list[Chart]


def panels(trends: Mapping[str, Trend], points: str, *, played: bool) -> Iterator[Panel]:
    """The charts that have something to show. `played` is whether there has been a session."""
    gauges = dict.fromkeys(gauge for trend in trends.values() for gauge in trend.gauges)
    spending = any(any(trend.spent.values()) for trend in trends.values())
    wanted = [
        (
            f"{points} earned" + (" and spent" if spending else ""),
            "ip",
            {who: _ip(trend) for who, trend in trends.items()},
        ),
        ("Skill growth", "skills", {who: _growth(trend) for who, trend in trends.items()}),
        *((each, "gauge", {w: _gauge(t, each) for w, t in trends.items()}) for each in gauges),
    ]
    for title, kind, by_character in wanted:
        every = [series for lines in by_character.values() for series in lines.values()]
        if not every:
            continue
        values = [value for series in every for value in series.values()]
        latest = max(map(max, every))
        across = {n: str(n) for n in _ticks(0, latest) if n <= latest} if played else {1: "Now"}
        axes = latest, across | {0: "Start"}, _ticks(min(0, *values), max(1, *values))
        charts = [_chart(who, lines, *axes) for who, lines in by_character.items() if lines]
        yield Panel(title, kind, charts)


def _ends(series: Series) -> tuple[float, float]:
    return series[min(series)], series[max(series)]


def _ip(trend: Trend) -> dict[str, Series]:
    both = {"Earned": trend.earned, "Spent": trend.spent}
    return {label: series for label, series in both.items() if any(series.values())}


def _growth(trend: Trend) -> dict[str, Series]:
    """The skills that have changed, those that have grown most first."""
    moved = [(name, each) for name, each in trend.skills.items() if len(set(each.values())) > 1]
    return dict(sorted(moved, key=lambda pair: _ends(pair[1])[0] - _ends(pair[1])[1]))


def _gauge(trend: Trend, gauge: str) -> dict[str, Series]:
    return {gauge: trend.gauges[gauge]} if gauge in trend.gauges else {}


def _ticks(low: float, high: float) -> list[int]:
    """Round whole numbers that cover a range. pygal's own would mark session 1.5."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(each for each in steps if ceil(high / each) - floor(low / each) <= MOST_STEPS)
    return [step * n for n in range(floor(low / step), ceil(high / step) + 1)]


def _chart(
    who: str, lines: dict[str, Series], latest: int, across: dict[int, str], up: list[int]
) -> Chart:
    drawn = list(lines.items())[:MOST_LINES]
    chart = pygal.XY(
        width=340,
        height=190,
        margin=8,
        margin_right=14,
        show_legend=False,
        show_dots=latest <= MOST_DOTS,
        dots_size=3,
        truncate_label=-1,
        xrange=(0, latest),
        range=(up[0], up[-1]),
        x_labels=[{"value": value, "label": label} for value, label in sorted(across.items())],
        y_labels=[{"value": value, "label": str(value)} for value in up],
        css=[],
        js=[],
    )
    for _, series in drawn:
        chart.add("", sorted(series.items()))
    legend = [ChartLine(label, *_ends(series)) for label, series in drawn]
    return Chart(who, _bare(chart.render()), legend, len(lines) - len(drawn))


def _bare(document: bytes) -> Markup:
    """The drawing alone, without pygal's script, styles, links and tooltips."""
    svg = ElementTree.fromstring(document)
    for element in svg.iter():
        element.tag = element.tag.rpartition("}")[2]
    for element in svg.iter():
        element[:] = [each for each in element if each.tag in _DRAWN and not each.get("style")]
    svg.attrib = {"viewBox": svg.attrib["viewBox"], "aria-hidden": "true"}
    return Markup(re.sub(r"(\.\d)\d+", r"\1", ElementTree.tostring(svg, encoding="unicode")))
