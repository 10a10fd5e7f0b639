"""What Talents has beside the characters of the other files."""

from pytest_bdd import parsers, then

from tests.language.actions import sentence
from tests.language.figures import RESULT, SHEET, in_words

sentence("the GM compares {who} with {other:name} in {trait}", "Compare")


@then(parsers.re(r"the (?P<part>skills|talents) on (?P<who>[\w ]+)'s sheet are exactly:"))
def sheet_lists(play, part, who, datatable):
    (_, *headings), *rows = datatable
    found = {
        name: [in_words(row[key] if part == "skills" else row) for key in headings]
        for name, row in play.sheet(who)[part].items()
    }
    assert found == {name: cells for name, *cells in rows}


RESULT.add(
    {"difference": "difference", "ratio": "ratio", "ratings": "ratings", "remarks": "remarks"}
)
SHEET.add(
    {
        "{trait:word} class": "classes.{trait}",
        "{trait:word} rating": "traits.{trait}",
        "average height": "derived.average_height",
        "metres a second": "derived.metres_a_second",
        "body weight": "body_weight",
        "modifiers": "modifiers",
    }
)
