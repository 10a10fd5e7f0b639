"""Filling in the templates, with the styles, the script and the replay's data inside the page."""

import gzip
from base64 import b64encode
from collections.abc import Iterator
from hashlib import sha256
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from msgspec import json

from ledger.core.sheet import shown
from ledger.core.text import counted, plain
from projections.site.replay import Chapter, Replay
from projections.site.rows import layout

STYLES = ("base.css", "sheet.css", "charts.css", "replay.css", "print.css")
SCRIPTS = ("sheet.js", "replay.js", "views.js")

UNPACKED = 1_500_000
"""Bytes of the latest chapters that stay readable in the page's source. The rest are gzipped."""


def render(replay: Replay, hues: dict[str, int], **context: object) -> str:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: plain(value) if type(value) is str else value,
    )
    environment.filters |= {"counted": counted, "shown": shown, "layout": layout}
    style, script = _assets(STYLES), _assets(SCRIPTS)
    policy = (
        f"default-src 'none'; style-src {_source(style)}; script-src {_source(script)}; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )
    return environment.get_template("page.html").render(
        context,
        style=style,
        script=script,
        policy=Markup(policy),
        hues=hues,
        last_change=replay.last_change,
        chapters=replay.chapters,
        stories=list(_stories(replay.chapters)),
        rows=_inert(json.encode([list(replay.rows), list(map(hues.get, replay.seats))])),
    )


def _assets(names: tuple[str, ...]) -> Markup:
    folder = files(__package__) / "assets"
    return Markup("\n".join((folder / name).read_text(encoding="utf-8") for name in names))


def _source(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"


def _inert(data: bytes) -> Markup:
    """JSON that cannot end the element which holds it."""
    return Markup(data.decode().replace("<", "\\u003c"))


def _stories(chapters: list[Chapter]) -> Iterator[tuple[str, Markup]]:
    """Each chapter's data by its key. Base64 stands as a JSON string."""
    size = 0
    for chapter in reversed(chapters):
        data = json.encode([chapter.opening, chapter.beats, chapter.aftermath])
        size += len(data)
        packed = size > UNPACKED
        yield chapter.key, _inert(json.encode(gzip.compress(data, mtime=0)) if packed else data)
