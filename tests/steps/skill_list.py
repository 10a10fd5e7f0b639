"""Checking a table of Talorian skills by buying and rolling each one."""

from pytest_bdd import parsers, then

from ledger.mechanics.subjects import family_and_subject
from ledger.systems.talorian.model.catalogue import LISTED, NEED_A_SUBJECT
from tests.language.named_dice import NamedDice


@then(parsers.re(r"the skills of (?P<stat>[A-Z]+) (?P<extent>are exactly|include):"))
def skills_are(play, last, stat, extent, datatable):
    rows = datatable[1:]
    for number, (skill, multiplier, needs) in enumerate(rows):
        who = f"Pupil{number}"
        play.act(f"{who} has {stat} 9, starting with 100 IP")
        if skill == "Ritual Design":
            play.act(f"Master has {skill} 5")
            play.act(f"Master teaches {skill} to {who}", NamedDice.from_text("roll 9"))
        if needs:
            _meet_prerequisite(play, who, skill, needs)
        play.act(f'{who} buys "{skill}"')
        assert (last.data["trait"], last.data["cost"]) == (skill, 10 * int(multiplier))
        play.act(f'{who} rolls "{skill}" against 10', NamedDice.from_text("roll 2"))
        assert f"rolls {stat} 9 + {skill} 1 +" in last.data["told"][0]
    if extent == "are exactly":
        listed = {
            name for name, each in LISTED.items() if (each.kind, each.stat) == ("skill", stat)
        }
        assert {_as_listed(skill) for skill, *_ in rows} == listed


def _meet_prerequisite(play, who, skill, needs):
    required, _, level = needs.rpartition(" ")
    play.act(f"the GM adjusts {who}: {required} {int(level) - 1}")
    play.attempt(f'{who} buys "{skill}"')
    assert f"needs {needs}," in play.refusal
    play.act(f"the GM adjusts {who}: {required} +1")


def _as_listed(skill):
    family, _ = family_and_subject(skill)
    return family if family in NEED_A_SUBJECT else skill
