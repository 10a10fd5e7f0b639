"""Commands and corrections in any order, against a model of a few lines."""

import tempfile
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from ledger import party, statement
from ledger.api import create_campaign, open_campaign
from ledger.application import history
from ledger.core.errors import Refusal
from projections.audit import audit
from projections.audit.integrity import verify

NAMES = ("Ana", "Bo")


class Sheet(NamedTuple):
    level: int
    tagged: int = 0
    untagged: int = 0


class Deed(NamedTuple):
    """An outcome, as the amounts by which it moves a sheet."""

    name: str
    made_at: int | None = None
    raises_from: int | None = None
    tagged: int = 0
    untagged: int = 0


def fold(book, before=None):
    """The sheets that a book of {place: (deed, stands)} gives, and the places that cannot stand."""
    sheets, stranded = {}, []
    for place, (deed, stands) in sorted(book.items()):
        if not stands or (before and place >= before):
            continue
        old = sheets.get(deed.name)
        if deed.made_at is not None:
            sheets[deed.name] = Sheet(deed.made_at)
            continue
        new = old and Sheet(
            old.level + (deed.raises_from is not None),
            old.tagged + deed.tagged,
            old.untagged + deed.untagged,
        )
        if new and min(new) >= 0 and deed.raises_from in (None, old.level):
            sheets[deed.name] = new
        else:
            stranded.append(place)
    return sheets, stranded


def outcome(order, sheets):
    """A command's words, and its deed on these sheets."""
    verb, name, points = order
    if verb == "award":
        return f"award {name} {points}", Deed(name, untagged=points)
    if verb == "experience":
        return f"award {name} {points} --for Melee", Deed(name, tagged=points)
    if verb == "fine":
        return f"adjust {name} IP=-{points // 4} --why fine", Deed(name, untagged=-(points // 4))
    sheet = sheets.get(name, Sheet(0))
    price = 10 * max(1, sheet.level)
    tagged = min(sheet.tagged, price)
    return f"spend {name} Melee", Deed(name, None, sheet.level, -tagged, tagged - price)


def sheets_in(campaign, **moment):
    found = {}
    for sheet in party(campaign, **moment):
        ip, melee = sheet.data["ip"], sheet.data["skills"].get("Melee", {"level": 0})
        assert ip["earned"] - ip["spent"] == ip["tagged"] + ip["untagged"]
        assert min(ip["tagged"], ip["untagged"]) >= 0
        found[sheet.name] = Sheet(melee["level"], ip["tagged"], ip["untagged"])
    return found


orders = st.tuples(
    st.sampled_from(["spend", "award", "spend", "experience", "fine"]),
    st.sampled_from(NAMES),
    st.sampled_from([10, 20, 25]),
)
picks = st.integers(0, 99)


class Ledger(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.path = Path(self.folder.name) / "campaign.db"
        self.campaign = create_campaign("Test", self.path)
        self.books = [{}, {}]
        """The book as it was known at each entry number."""
        self.undoable = []

    def teardown(self):
        try:
            assert audit(self.campaign).findings == []
            assert verify(self.campaign).ok
        finally:
            self.campaign.close()
            self.folder.cleanup()

    @property
    def book(self):
        return self.books[-1]

    def pick(self, index):
        places = sorted(self.book, reverse=True)
        return places[index % len(places)]

    def attempt(self, line, revised, cascade=False, allowed=True):
        """The ledger must accept exactly what the model does, and strand exactly the same."""
        book = self.book | revised
        stranded = fold(book)[1]
        own = not allowed or any(place in revised for place in stranded)
        if own or (stranded and not cascade):
            with pytest.raises(Refusal) as refusal:
                self.campaign.do(line)
            for place in () if own else stranded:
                assert f"entry {place[-1]}" in str(refusal.value)
            return False
        assert self.campaign.do(line).number == len(self.books)
        self.undoable.append(self.book)
        self.books.append(book | {place: (book[place][0], False) for place in stranded})
        return True

    def correct(self, kind, place, revised, cascade, command="", allowed=True):
        option = "--cascade" if cascade else ""
        line = f"{kind} {place[-1]} --why test {option} {command and '--'} {command}"
        return self.attempt(line, revised, cascade, allowed)

    @initialize()
    def make_the_party(self):
        for level, name in enumerate(NAMES):
            made = {(len(self.books),): (Deed(name, level), True)}
            self.attempt(f"new {name} --as-is Melee={level}", made)
        for name in NAMES:
            self.record(("award", name, 30))

    @rule(several=st.lists(orders, min_size=1, max_size=3))
    def play(self, several):
        for order in several:
            self.record(order)

    def record(self, order):
        line, deed = outcome(order, fold(self.book)[0])
        self.attempt(line, {(len(self.books),): (deed, True)})

    @rule(index=picks, cascade=st.booleans())
    def void_or_restore(self, index, cascade):
        place = self.pick(index)
        deed, stands = self.book[place]
        self.correct("void" if stands else "restore", place, {place: (deed, not stands)}, cascade)

    @rule(index=picks, order=orders, level=st.integers(0, 2), cascade=st.booleans())
    def amend(self, index, order, level, cascade):
        place = self.pick(index)
        old, stands = self.book[place]
        line, deed = outcome(order, fold(self.book, place)[0])
        if old.made_at is not None:
            line, deed = f"new {old.name} --as-is Melee={level}", Deed(old.name, level)
        self.correct("amend", place, {place: (deed, True)}, cascade, line, allowed=stands)

    @rule(index=picks, order=orders, cascade=st.booleans())
    def insert(self, index, order, cascade):
        after = self.pick(index)
        place = (*after, len(self.books))
        line, deed = outcome(order, fold(self.book, place)[0])
        self.correct("insert", after, {place: (deed, True)}, cascade, line)

    @rule()
    def undo(self):
        if not self.undoable:
            with pytest.raises(Refusal, match="nothing left"):
                self.campaign.do("undo")
            return
        self.campaign.do("undo")
        struck = {place: (deed, False) for place, (deed, _) in self.book.items()}
        self.books.append(struck | self.undoable.pop())

    @rule(order=orders)
    def undo_then_restore_changes_no_sheet(self, order):
        place = (len(self.books),)
        self.record(order)
        if place in self.book:
            before = party(self.campaign)
            self.undo()
            assert self.correct("restore", place, {place: (self.book[place][0], True)}, False)
            assert party(self.campaign) == before

    @rule(rebuild=st.booleans())
    def reopen(self, rebuild):
        live = party(self.campaign)
        self.campaign.close()
        self.campaign = open_campaign(self.path)
        if rebuild:
            self.campaign.rebuild()
        assert party(self.campaign) == live

    @rule(index=picks)
    def look_back(self, index):
        moment = 1 + index % (len(self.books) - 1)
        assert sheets_in(self.campaign, as_of=moment) == fold(self.books[moment])[0]
        corrected = sheets_in(self.campaign, as_of=moment, corrected=True)
        assert corrected == fold(self.book, (moment, 0))[0]

    @invariant()
    def the_sheets_are_the_models(self):
        assert sheets_in(self.campaign) == fold(self.book)[0]

    @invariant()
    def the_statement_never_overdraws_and_ends_at_the_sheet(self):
        for name, sheet in fold(self.book)[0].items():
            found = statement(self.campaign, name)
            assert all(movement.tag_balance >= 0 for movement in found.movements)
            assert found.earned - found.spent == found.balance == sheet.tagged + sheet.untagged
            assert found.untagged == sheet.untagged


@pytest.mark.parametrize("checkpoint_every", [2, 5, history.CHECKPOINT_EVERY])
def test_any_run_of_commands_and_corrections_agrees_with_the_model(monkeypatch, checkpoint_every):
    monkeypatch.setattr(history, "CHECKPOINT_EVERY", checkpoint_every)
    run_state_machine_as_test(Ledger, settings=settings(max_examples=25, stateful_step_count=30))
