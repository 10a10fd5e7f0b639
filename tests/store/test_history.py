"""Checkpoints must never change an answer: every way of getting a state equals a plain fold."""

import random

import pytest

from ledger.api import create_campaign, open_campaign
from ledger.application import history as history_module
from ledger.application.history import History
from ledger.core.entries import decider
from ledger.core.entries.decider import evolve, move_to
from ledger.core.errors import Refusal
from ledger.core.facts import IpMoved
from ledger.core.state import State
from projections.audit import stretches
from projections.audit.integrity import verify
from projections.audit.stretches import in_stretches


def plain_fold(history, upto, known):
    """The definition of the state, with no checkpoint or index."""
    entries = {entry.number: entry for entry in history.journal.entries(0, known)}
    places = {(n,): (n, True) for n, entry in entries.items() if not entry.correction}
    for entry in entries.values():
        for revision in entry.correction.revisions if entry.correction else ():
            places[revision.place] = revision.version, revision.stands
    state = State(history.system)
    for place, (version, stands) in sorted(places.items()):
        if stands and place[0] <= upto:
            move_to(state, place)
            evolve(state, entries[version].version_at(place).events)
    return state


def contents(state):
    keys = (key for prefix in ("c:", "n:", "s:", "x:") for key in state.keys(prefix))
    return state.header, {key: value for key in keys if (value := state.read(key))}


def command(chance, head):
    who, other = (f"Hero{chance.randrange(6)}" for _ in range(2))
    entry = chance.randint(max(2, head - chance.choice((3, 20, 500))), max(2, head))
    plain = chance.choice(
        [
            f"new {who} --as-is",
            f"rename {who} {other}",
            f"award {who} 30",
            f"award {who} 30",
            f"spend {who} Melee",
            f"roll {who} Melee --luck 1",
            "session start",
            "session end",
        ]
    )
    return chance.choice(
        [
            *[plain] * 8,
            "undo",
            f"void {entry} --why test --cascade",
            f"restore {entry} --why test",
            f"amend {entry} --why test -- {plain}",
            f"insert {entry} --why test -- {plain}",
        ]
    )


@pytest.mark.parametrize("seed", range(4))
def test_every_state_equals_a_plain_fold(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(history_module, "CHECKPOINT_EVERY", 7)
    monkeypatch.setattr(history_module, "SAVE_EVERY", 11)
    monkeypatch.setattr(history_module, "PACK_EVERY", 5)
    monkeypatch.setattr(decider, "PACK_EVERY", 5)
    monkeypatch.setattr(stretches, "SHORTEST_STRETCH", 20)
    chance, path = random.Random(seed), tmp_path / "campaign.db"
    writers = [create_campaign("Test", path), open_campaign(path)]
    for _ in range(300):
        campaign = chance.choice(writers)
        campaign.random = chance
        try:
            campaign.do(command(chance, campaign.receipt().number))
        except Refusal:
            continue
    for campaign in (*writers, open_campaign(path)):
        with campaign:
            history = campaign.history()
            head = history.position
            assert len(history.corrections()) > 10
            assert contents(history.state) == contents(plain_fold(history, head, head))
            for then in chance.sample(range(1, head), 15):
                assert contents(history.state_at(then)) == contents(plain_fold(history, then, then))
                corrected = history.state_at(then, corrected=True)
                assert contents(corrected) == contents(plain_fold(history, then, head))
            assert verify(campaign).problems == []
            assert in_stretches(campaign.journal, History.catch_up)
            check_the_index(history)


def check_the_index(history):
    """What it picks out is what reading every step would."""

    def names_nobody(entry):
        return any(event.changes_state and not event.involves() for event in entry.events)

    def earners(entry):
        facts = (fact for event in entry.events for fact in event.facts())
        return {fact.who for fact in facts if isinstance(fact, IpMoved)}

    head = history.position
    for span in ((0, head, head), (head // 4, head // 2, head), (9, head // 2, head // 2)):
        steps = list(history.steps(*span))
        for who in history.state.header.players:
            about = [s for s in steps if who in s.entry.mentions() or names_nobody(s.entry)]
            assert list(history.steps(*span, about=who)) == about
            paid = [step for step in steps if who in earners(step.entry)]
            assert list(history.steps(*span, about=who, ip_only=True)) == paid
