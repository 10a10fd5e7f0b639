"""Checking the result of the latest action: "the total is 14"."""

from pytest_bdd import parsers, then

from tests.language.figures import RESULT, FigureParser, in_words


@then(FigureParser(r"the (?P<figure>.+?) (?:is|are) (?P<value>.+)", RESULT))
def result_is(last, figure, value):
    assert in_words(RESULT.find(figure, last.data)) == value


@then(parsers.re(r"the (?:roll|attack) (?P<ends>succeeds|hits|fails|misses|has no verdict)"))
def roll_ends(last, ends):
    verdicts = {"succeeds": True, "hits": True, "fails": False, "misses": False}
    assert last.data["success"] is verdicts.get(ends)


RESULT.add({"number of dice rolled": "dice.#", "entry's number": "entry"})
