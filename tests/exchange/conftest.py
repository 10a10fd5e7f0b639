import csv
import io

import pytest


class Party:
    """A campaign of Bork and Hélène, and the files that come and go."""

    def __init__(self, table):
        self.table = table
        table.run("init Test", "new Bork --as-is Melee=2", "new Hélène --as-is")

    def save(self, content, name="log.csv"):
        data = content.encode() if isinstance(content, str) else content
        (self.table.folder / name).write_bytes(data)
        return name

    def imports(self, content, options="", name="log.csv"):
        return self.table.json(f"import {self.save(content, name)} {options}")

    def refuses(self, content, options="", name="log.csv"):
        return self.table.refusal(f"import {self.save(content, name)} {options}")

    def exported(self, *columns, options="--gm"):
        rows = csv.DictReader(io.StringIO(self.table.run(f"export --format csv {options}")))
        return [tuple(row[column] for column in columns) for row in rows]


@pytest.fixture
def party(table):
    return Party(table)
