"""Changing the rules' tables, listing skills, and trying a rule on the past."""

from pytest_bdd import parsers, then, when

import ledger
from tests.language.actions import clause, sentence
from tests.language.figures import RESULT

sentence("the table {name:word} gets {value:word}[ and {more:list}]", "SetRule")
sentence("the table {name:word} goes back to the book", "SetRule", value="book")
sentence("the GM lists the house rules", "ListRules")

sentence("the GM redefines {trait}", "Redefine")
sentence("the GM retires the skill {trait}", "Redefine", retire=True)
sentence("the GM brings back the skill {trait}", "Redefine", unretire=True)
clause("as in the book", book=True)
clause("under the talent {talent:word}")
clause("with a default of {default:word}")
sentence("the GM lists the skills[ of {who}]", "ListSkills")

RESULT.add(
    {
        "listed {column:word} of {skill}": "skills.{skill}.{column}",
        "next price of {skill}": "skills.{skill}.next_price",
    }
)


@when(parsers.re(r"the GM asks what (?P<setting>\S+=\S+) would have changed"))
def asks_what_if(play, setting):
    play.show([], ledger.what_if(play.campaign, [setting]))


@then(parsers.re(r'entry (?P<entry>\d+) would have said "(?P<text>.+)"'))
def would_have_said(last, entry, text):
    (change,) = (each for each in last.data["changes"] if each["entry"] == int(entry))
    assert text in " ".join(change["instead"])


@then("the audit agrees with every entry")
def audit_agrees(play):
    assert ledger.audit(play.campaign).findings == []


@then(parsers.re(r"these spellings name these skills:"))
def spellings_name(play, datatable):
    for number, (spelling, skill) in enumerate(datatable[1:]):
        play.campaign.submit(play.campaign.parse(["new", f"S{number}", "--as-is", f"{spelling}=2"]))
        assert list(play.sheet(f"S{number}")["skills"]) == [skill]
