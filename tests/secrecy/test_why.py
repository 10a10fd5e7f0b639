"""`why` starts from what earlier readers saved. It must say what reading every step would."""

import os
from collections import defaultdict
from random import Random

import pytest

import ledger
from ledger.application import history as history_module
from ledger.core.facts import IpMoved
from ledger.systems import BUILT_IN
from projections import trait_history
from projections.reports.explain import why
from projections.secrecy import cache
from projections.secrecy.finder import find_secrets
from projections.secrecy.secrets import Secrets
from projections.timeline import timeline
from projections.view import View
from projections.viewer import GM, PUBLIC
from tests.secrecy.random_play import RandomPlay

SEEDS = range(int(os.environ.get("CAMPAIGN_TEST_SEEDS", "1")))
LIMIT = 2


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("system", [*BUILT_IN, "grit"])
def test_saved_answers_follow_random_play(system, seed, table, monkeypatch, installed_plug_in):
    monkeypatch.setattr(history_module, "CHECKPOINT_EVERY", 20)
    monkeypatch.setattr(trait_history, "SAVE_AFTER", 1)
    monkeypatch.setattr(cache, "SAVE_AFTER", 1)
    chance, checked = Random(seed), []

    with ledger.create_campaign("Test", system=system) as campaign:
        play = RandomPlay(campaign, seed)
        for _ in play.turns():
            history = campaign.history()
            if any(history.entry(history.position - back).correction for back in range(2)):
                cache.forget_secrets(campaign.journal)
                check_secrets(history)
                for viewer in (GM, PUBLIC):
                    as_of = chance.choice([None, None, chance.randint(1, history.position)])
                    checked += check_why(history, viewer, as_of, chance)
    assert checked


def check_secrets(history):
    saved, fresh = cache.secrets_of(history), Secrets([], [], {})
    find_secrets(history, fresh, 0)
    assert sorted(map(repr, saved.all_names())) == sorted(map(repr, fresh.all_names()))
    assert (saved.settings, saved.met) == (fresh.settings, fresh.met)


def check_why(history, viewer, as_of, chance):
    view, corrected = View(history, viewer), chance.random() < 0.3
    state = view.state_at(as_of, corrected=corrected)
    known = None if corrected else as_of
    expected = from_every_step(view, as_of, known)
    for who in state.header.players:
        past = trait_history.trait_history(view, who, (as_of or history.position,), known)
        assert {
            (who, trait, each.stands, each.place[-1], each.after)
            for trait, changes in past.changes.items()
            for each in changes
        } == {(*key, row[0], row[4]) for key in expected if key[0] == who for row in expected[key]}
        traits = view.traits(state, who)
        for trait in sorted(traits, key=lambda trait: -len(expected[who, trait, True]))[:2]:
            found = why(history, viewer, who, trait, as_of=as_of, corrected=corrected, limit=LIMIT)
            standing, voided = expected[who, trait, True], expected[who, trait, False]
            assert rows(found.entries) == standing[-LIMIT:], trait
            assert rows(found.voided) == voided[-LIMIT:], trait
            assert found.earlier == len(standing[:-LIMIT])
            assert found.cost == sum(row[-1] for row in standing)
            yield found


def rows(causes):
    return [(c.entry, c.session, c.why, c.before, c.after, c.cost) for c in causes]


def from_every_step(view, upto, known):
    found = defaultdict(list)
    for step in timeline(view, upto=upto and (upto,), known=known):
        values = {
            (who, each.trait): (each.before, each.after)
            for who, changes in step.changes.items()
            for each in changes
        }
        moves = [each for each in step.facts if isinstance(each, IpMoved)]
        spends = [each for each in moves if each.points and each.bought]
        for who, trait in {*values, *((each.who, each.bought) for each in spends)}:
            cost = -sum(each.points for each in spends if (each.who, each.bought) == (who, trait))
            change = values.get((who, trait), (None, None))
            row = (step.number, step.session, step.why, *change, cost)
            found[who, trait, step.stands].append(row)
    return found
