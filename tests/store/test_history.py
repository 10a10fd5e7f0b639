"""Checkpoints must never change an answer: every way of getting a state equals a plain fold."""

import random

import pytest

from ledger.api import create_campaign, open_campaign
from ledger.application import fold as fold_module
from ledger.application import history as history_module
from ledger.application import trial
from ledger.application.fold import StateCursor
from ledger.application.history import History
from ledger.application.index import Listed
from ledger.core.common.characters import Created
from ledger.core.entries import decider
from ledger.core.entries.decider import evolve, move_to
from ledger.core.errors import Refusal
from ledger.core.facts import IpMoved
from ledger.core.state import State, creation_entry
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
    monkeypatch.setattr(history_module, "MOST_REPLAYED", 2)
    monkeypatch.setattr(decider, "PACK_EVERY", 5)
    monkeypatch.setattr(stretches, "SHORTEST_STRETCH", 20)
    monkeypatch.setattr(fold_module, "WINDOW", 17)
    monkeypatch.setattr(trial, "NEAR", 3)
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
            check_skipping(history, chance)


def test_a_crowd_made_since_the_last_checkpoint_is_not_made_again_by_each_command(
    table, monkeypatch
):
    (table.folder / "crowd.txt").write_text("new Thug --as-is --npc --count 100\n" * 6)
    table.run("init Test", "run crowd.txt", "party")
    with monkeypatch.context() as patch:
        patch.setattr(Created, "apply", lambda *_: pytest.fail("It was applied again."))
        table.run("counter Thug600 money 5", "counter Thug600 money +1", "undo")
        assert table.json("sheet Thug600")["counters"] == {"money": 5}
    assert table.json("verify")["ok"]


def check_the_index(history):
    """What it picks out is what reading every step would."""

    def concerns(entry, who):
        names_nobody = any(event.changes_state and not event.involves() for event in entry.events)
        return who in entry.mentions() or names_nobody

    def pays(entry, who):
        facts = (fact for event in entry.events for fact in event.facts())
        return any(isinstance(fact, IpMoved) and fact.who == who for fact in facts)

    def may_change(entry, who):
        changing = (event for event in entry.events if event.changes_state)
        return any(who in (event.involves() or [who]) for event in changing)

    def versions(step, known):
        revisions = [each for n, each in history.corrections_of(step.place) if n <= known]
        return [history.entry(step.number), *map(history.version, revisions)]

    head = history.position
    for span in ((0, head, head), (head // 4, head // 2, head), (9, head // 2, head // 2)):
        steps = [(step, versions(step, span[2])) for step in history.steps(*span)]
        for who in history.state.header.players:
            for listed, picks in zip(Listed, (concerns, may_change, pays), strict=True):
                assert list(history.steps(*span, about=who, listed=listed)) == [
                    step
                    for step, entries in steps
                    if step.number == creation_entry(who)
                    or any(picks(each, who) for each in entries)
                ]


def check_skipping(history, chance):
    head, fold = history.position, StateCursor(history, (1,))
    for position in sorted(chance.sample(range(1, head), 15)):
        assert contents(fold.skip_to((position + 1,))) == contents(
            plain_fold(history, position, head)
        )


def test_parts_that_are_read_together_are_those_of_their_moment(table, store, monkeypatch):
    monkeypatch.setattr(history_module, "CHECKPOINT_EVERY", 10)
    made = [f"define item Thing{n:03} --cost {n}" for n in range(1, 251)]
    changed = ["define item Thing100 --cost 7", "library remove item Thing101"]
    table.run("init Test")
    with table.open() as campaign:
        for line in (*made, *changed, *["note onward"] * 10, "library remove item Thing201"):
            campaign.do(line)
    with table.open() as campaign:
        history = campaign.history()
        then = {each.name: each.cost for each in history.state_at(251).library.values()}
        now = {each.name: each.cost for each in history.state.fork().library.values()}
    assert then == {f"Thing{n:03}": n for n in range(1, 251)}
    del then["Thing101"], then["Thing201"]
    assert now == then | {"Thing100": 7}
