"""Printing results that may be as long as the journal, without holding them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, islice
from typing import Any, TypeVar

import click

from ledger.cli.app import App
from ledger.cli.output import json_text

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
    with no_progress_bar(app):
        if app.json:
            say_json_stream(key, chain(first, left), totals)
        else:
            render(chain(first, left))


@contextmanager
def no_progress_bar(app: App) -> Iterator[None]:
    """For output that comes while the journal is being read. A bar would be drawn over it."""
    app.end_progress()
    journal = app.campaign.journal
    progress, journal.progress = journal.progress, None
    try:
        yield
    finally:
        journal.progress = progress


def say_json_stream(key: str, items: Iterable[T], totals: Callable[[], dict[str, Any]]) -> None:
    click.echo(f'{{"{key}": [', nl=False)
    for number, page in enumerate(pages(items)):
        click.echo((("," if number else "") + json_text(page)[1:-1]).encode(), nl=False)
    rest = "".join(f', "{name}": {json_text(value)}' for name, value in totals().items())
    click.echo(f"]{rest}}}".encode())
