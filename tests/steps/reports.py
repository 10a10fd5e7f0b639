"""What the audit, an explanation or the players' replay says about the rules at work."""

from pytest_bdd import parsers, then

import ledger
from tests.language.play import plain


def texts(data):
    """All the text in a report."""
    if isinstance(data, dict | list):
        return " ".join(map(texts, data.values() if isinstance(data, dict) else data))
    return data if isinstance(data, str) else ""


@then(parsers.re(r'the audit passes, and (?P<verb>mentions|does not mention) "(?P<text>.+)"'))
def audit_passes(play, verb, text):
    audit = ledger.audit(play.campaign)
    assert audit.ok
    assert (text in texts(plain(audit))) is (verb == "mentions")


@then(parsers.re(r"the reasons for (?P<who>\w+)'s (?P<trait>.+) include \"(?P<text>.+)\""))
def reasons_include(play, who, trait, text):
    assert text in texts(plain(ledger.why(play.campaign, who, trait)))


@then(parsers.re(r"the players' replay (?P<verb>says|does not say) \"(?P<text>.+)\""))
def players_replay_says(play, verb, text):
    replay = list(ledger.replay(play.campaign, gm=False))
    assert (text in texts(plain(replay))) is (verb == "says")
