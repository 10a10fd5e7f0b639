"""Checking a table of Talorian skills by buying and rolling each one."""

import pytest
from pytest_bdd import parsers, then

from ledger.core.errors import Refusal
from ledger.mechanics.subjects import family_and_subject
from ledger.systems.talorian.model.catalogue import LISTED, NEED_A_SUBJECT


@then(parsers.re(r"the skills of (?P<stat>[A-Z]+) (?P<extent>are exactly|include):"))
def skills_are(table, stat, extent, datatable):
    rows = datatable[1:]
    with table.open() as campaign:
        for number, (skill, multiplier, needs) in enumerate(rows):
            who = f"Pupil{number}"
            campaign.do(f"new {who} --as-is {stat}=9 --ip 100")
            if skill == "Ritual Design":
                campaign.do(f'new Master --as-is "{skill}=5"')
                campaign.do(f'teach Master "{skill}" {who} --dice 9')
            if needs:
                _meet_prerequisite(campaign, who, skill, needs)
            bought = campaign.do(f'spend {who} "{skill}"').data
            assert (bought["trait"], bought["cost"]) == (skill, 10 * int(multiplier))
            (told,) = campaign.do(f'roll {who} "{skill}" --vs 10 --dice 2 --dry-run').told[:1]
            assert f"rolls {stat} 9 + {skill} 1 +" in told
    if extent == "are exactly":
        listed = {
            name for name, each in LISTED.items() if (each.kind, each.stat) == ("skill", stat)
        }
        assert {_as_listed(skill) for skill, *_ in rows} == listed


def _meet_prerequisite(campaign, who, skill, needs):
    required, _, level = needs.rpartition(" ")
    campaign.do(f'adjust {who} "{required}={int(level) - 1}" --why "one short"')
    with pytest.raises(Refusal, match=f"needs {needs},"):
        campaign.do(f'spend {who} "{skill}"')
    campaign.do(f'adjust {who} "{required}=+1" --why enough')


def _as_listed(skill):
    family, _ = family_and_subject(skill)
    return family if family in NEED_A_SUBJECT else skill
