"""The templates that the published page and the live page share."""

import gzip
from base64 import b64encode
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from msgspec import json

from ledger.core.entries.changes import Change, values_in_words
from ledger.core.sheet import shown
from ledger.core.text import counted, plain, quoted
from ledger.core.values import money_text
from projections.reports.explain import Cause
from projections.site.rows import layout


@cache
def templates() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: plain(value) if type(value) is str else value,
    )
    environment.filters |= {
        "counted": counted,
        "layout": layout,
        "money": money_text,
        "quoted": quoted,
        "shown": shown,
        "arrow": arrow,
    }
    return environment


def arrow(change: Change | Cause) -> str:
    return " → ".join(values_in_words(change.before, change.after))


def render(template: str, **context: object) -> str:
    return templates().get_template(template).render(context)


def data_block(data: bytes, *, packed: bool = False) -> Markup:
    """JSON that cannot end the script element which holds it. Packed, it is a base64 string."""
    if packed:
        data = json.encode(b64encode(gzip.compress(data, compresslevel=6, mtime=0)).decode())
    return Markup(data.decode().replace("<", "\\u003c"))
