"""A step for checking many rows of one sheet at once."""

from pytest_bdd import parsers, then

from tests.steps.common import expected


@then(parsers.re(r"the (?P<part>\w+) on (?P<who>[\w ]+)'s sheet are exactly:"))
def sheet_lists(table, part, who, datatable):
    (_, *keys), *rows = datatable
    found = table.json(["sheet", who])[part]
    assert {name: [row[key] for key in keys] for name, row in found.items()} == {
        name: list(map(expected, cells)) for name, *cells in rows
    }
