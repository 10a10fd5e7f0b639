"""The step that does whatever a sentence says, and the step for its refusal.

The other files of this folder hold the sentences, by subject. features/README.md is the guide.
"""

import re
from random import Random

import pytest
from pytest_bdd import given, parsers, then, when

import ledger
from tests.language.actions import is_action
from tests.language.named_dice import NamedDice
from tests.language.play import Play

REFUSED = "it is refused"
NEXT_STEP = pytest.StashKey[str]()


@pytest.fixture
def play(table, last):
    """The scenario's campaign, which stays open from step to step."""
    with ledger.open_campaign() as campaign:
        campaign.random = Random(0)
        yield Play(campaign, last)


def pytest_bdd_before_step(request, scenario, step):
    """Note the next step, so that a refusal which it does not expect fails where it arises."""
    later = [each.name for each in scenario.steps if each.line_number > step.line_number]
    request.node.stash[NEXT_STEP] = later[0] if later else ""


class ActionParser(parsers.StepParser):
    def parse_arguments(self, name):
        text, dice = re.fullmatch(r"(.*?)(?:, with (?:these )?dice:(.*))?", name).groups("")
        return {"text": text, "dice": dice}

    def is_matching(self, name):
        return is_action(self.parse_arguments(name)["text"])


@given(ActionParser("an action"))
@when(ActionParser("an action"))
def someone_acts(request, play, text, dice, datatable=None):
    named = NamedDice.from_table(datatable) if datatable else NamedDice.from_text(dice)
    if request.node.stash[NEXT_STEP].startswith(REFUSED):
        play.attempt(text, named)
    else:
        play.act(text, named)


@then(parsers.re(rf'{REFUSED}, naming (?P<fragments>".+")'))
def it_is_refused(play, fragments):
    refusal, play.refusal = play.refusal, None
    assert refusal, "Nothing was refused"
    for fragment in fragments.split('"')[1::2]:
        assert fragment in refusal
