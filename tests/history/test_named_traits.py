"""`why` trusts a game that says that only the events that name a trait change it."""

from ledger.api import create_campaign
from ledger.application.history import apply_step
from ledger.core.entries.changes import changes, traits_of
from ledger.core.state import State
from tests.secrecy.random_play import play_at_random


def test_no_talorian_event_changes_a_stat_or_a_level_without_naming_it(table):
    with create_campaign("Test") as campaign:
        play_at_random(campaign, seed=1, rounds=1)
        state, checked = State(campaign.system), 0
        for step in campaign.history().steps():
            before = {who: traits_of(state, who) for who in state.header.players}
            apply_step(state, step)
            events = step.entry.events
            named = [(who, getattr(e, "trait", None)) for e in events for who in e.involves()]
            for who, traits in before.items():
                for change in changes(traits, traits_of(state, who)):
                    if state[who].changes_only_by_name(change.trait):
                        assert (who, change.trait) in named, step
                        checked += 1
    assert checked
