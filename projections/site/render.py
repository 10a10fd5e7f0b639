"""The published page as one file, with its styles and scripts inside it."""

import re
from base64 import b64encode
from hashlib import sha256
from importlib.resources import files

from markupsafe import Markup

from projections.site.templating import render

STYLES = "base party sheet statement story replay dialog charts published print"
MODULES = "dom navigation dialog sheet chapter replay statement published"
"""Each after those that it imports."""

FIRST_SCRIPT = 'document.documentElement.classList.add("script");'
"""It runs at once, so that the browser never lays out the views that are not on show."""


def render_page(**context: object) -> str:
    style = _joined(STYLES, "css")
    # A file has no address to import from, so the modules become one.
    script = re.sub(r"(?m)^import .*\n", "", _joined(MODULES, "js"))
    policy = (
        f"default-src 'none'; style-src {_source(style)}; "
        f"script-src {_source(FIRST_SCRIPT)} {_source(script)}; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )
    trusted = {"style": style, "first_script": FIRST_SCRIPT, "script": script, "policy": policy}
    markup = {name: Markup(text) for name, text in trusted.items()}
    return render("published/page.html", **context, **markup)


def _joined(names: str, extension: str) -> str:
    folder = files(__package__) / "assets"
    paths = (folder / f"{name}.{extension}" for name in names.split())
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def _source(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
