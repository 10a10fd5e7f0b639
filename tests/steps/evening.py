"""The wrap-up and the recap."""

from pytest_bdd import parsers, then, when

import ledger


def share_of(play, who):
    return next(each for each in ledger.wrap_up(play.campaign).characters if each.character == who)


@when(parsers.parse("the dice of {who} show {dice} in rolls of {skill} against {difficulty}"))
def rolls_several_times(play, who, skill, difficulty, dice):
    for faces in dice.split(", "):
        play.campaign.do(
            f"roll {who} {skill} --vs {difficulty} --dice {faces.replace(' and ', ',')}"
        )


@then(
    parsers.re(
        r"the wrap-up suggests (?P<points>\d+) (?:untagged IP|IP in (?P<skill>.+)) for (?P<who>\w+)"
    )
)
def suggests(play, points, skill, who):
    suggested = {award.skill: award.points for award in share_of(play, who).awards}
    assert suggested.get(skill or "", 0) == int(points)


@then(parsers.parse('the wrap-up offers {who} only "{text}"'))
def offers(play, who, text):
    assert [each.text for each in share_of(play, who).purchases] == [text]


@then(parsers.parse("the recap of session {number:d} reads:"))
def recap_reads(play, number, docstring):
    assert ledger.session_recap(play.campaign, number).messages == [docstring]
