"""Reading a published page as someone would who opened it in a text editor."""

import gzip
import html
import json
import re
from base64 import b64decode


class Published:
    def __init__(self, table, *options):
        self.path = table.folder / ("gm.html" if "--gm" in options else "players.html")
        table.run(["publish", "--output", self.path, *options])
        self.source = self.path.read_text(encoding="utf-8")
        blocks = re.findall(
            r'<script type="application/json" id="(.+?)">(.*?)</script>', self.source
        )
        data = {name: _unpacked(json.loads(text)) for name, text in blocks}
        self.rows = data["rows"][0]
        self.stories, self.explanations = _named(data, "story-"), _named(data, "why-")
        # Whatever could be dug out of the file, however it is escaped or packed.
        self.everything = html.unescape("\n".join([self.source, *_strings(data)]))

    def view(self, name):
        """The words of one view, as they read without the script."""
        found = re.search(
            rf'class="view[^>]* id="{name}"[^>]*>(.*?)(?=<\w+ class="view|</main)',
            self.source,
            re.S,
        )
        return " ".join(html.unescape(re.sub(r"<.*?>", " ", found[1])).split())

    def told(self, key):
        return [" ".join(line[1]) for line in self.stories[key][1]]

    def states(self):
        """Each entry in the replay, with the rows of every sheet after it."""
        for opening, lines, _ in self.stories.values():
            sheets = {}
            self._splice(sheets, opening)
            for line in lines:
                self._splice(sheets, line[3] if len(line) > 3 else [])
                yield line[0], {rows[0][1]: list(rows) for rows in sheets.values()}

    def _splice(self, sheets, splices):
        for who, start, removed, *added in splices:
            sheets.setdefault(who, [])[start : start + removed] = [self.rows[n] for n in added]


def _named(data, prefix):
    return {name.removeprefix(prefix): data[name] for name in reversed(data) if prefix in name}


def _unpacked(data):
    return json.loads(gzip.decompress(b64decode(data))) if isinstance(data, str) else data


def _strings(data):
    if isinstance(data, str):
        yield data
    elif isinstance(data, list | dict):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _strings(each)
