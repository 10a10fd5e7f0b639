"""Printing results that may be as long as the journal, without holding them."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import Any, TypeVar

import click

from ledger.cli.app import App
from ledger.cli.output import say_json

T = TypeVar("T")

PAGE = 1000


def pages(items: Iterable[T]) -> Iterator[list[T]]:
    left = iter(items)
    return iter(lambda: list(islice(left, PAGE)), [])


def show_stream(
    app: App,
    key: str,
    items: Iterable[T],
    render: Callable[[Iterable[T]], None],
    totals: Callable[[], dict[str, Any]] = dict,
) -> None:
    """Like `App.show`, for `{key: items, **totals()}`. The totals are asked for last."""
    left = iter(items)
    first = list(islice(left, PAGE))
    if len(first) < PAGE:
        app.show(totals() | {key: first}, lambda: render(first))
        return
    # A progress bar would be drawn over the output.
    app.end_progress()
    journal = app.campaign.journal
    progress, journal.progress = journal.progress, None
    try:
        if app.json:
            _say_json_stream(key, chain(first, left), totals)
        else:
            render(chain(first, left))
    finally:
        journal.progress = progress


def _say_json_stream(key: str, items: Iterable[T], totals: Callable[[], dict[str, Any]]) -> None:
    opening = f'{{"{key}": ['
    for item in items:
        click.echo(opening, nl=False)
        say_json(item)
        opening = ","
    click.echo("]", nl=False)
    for name, value in totals().items():
        click.echo(f', "{name}": ', nl=False)
        say_json(value)
    click.echo("}")
