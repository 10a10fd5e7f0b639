"""What a published page gives away."""

import re

from pytest_bdd import parsers, then

from tests.site.pages import Published


def phrases(text):
    return text.split('"')[1::2]


@then(parsers.re(r"the players' page has (?P<text>\".+\")"))
def players_read(table, text):
    page = Published(table).everything
    assert [each for each in phrases(text) if each not in page] == []


@then(parsers.re(r"the players' page has no trace of (?P<text>\".+\")"))
def players_never_read(table, text):
    page = Published(table).everything
    assert [each for each in phrases(text) if each in page] == []


@then(parsers.re(r"only the GM's page has (?P<text>\".+\")"))
def only_the_gm_reads(table, text):
    players_never_read(table, text)
    page = Published(table, "--gm").everything
    assert [each for each in phrases(text) if each not in page] == []


@then(parsers.re(r"the statement that (?P<who>\w+)'s player gets reads:"))
def statement_reads(table, who, datatable):
    with table.open() as campaign:
        slug = campaign.history().state.find(who).id.removeprefix("@")
    text = Published(table).view(f"statement-{slug}").partition("Change Balance ")[2]
    lines = re.split(r"\s*\d+ \d{4}-\d\d-\d\d ", text)[1:]
    assert lines == [" ".join(row) for row in datatable[1:]]
