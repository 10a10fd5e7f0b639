"""The parsers give a result or a refusal, whatever they are fed."""

import shlex
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ledger.api import create_campaign
from ledger.core import grammar
from ledger.core.dice.formula import parse_formula
from ledger.core.dice.table import TableDice
from ledger.core.errors import LedgerError, Refusal
from ledger.store.chain import Receipt
from ledger.systems import BUILT_IN, load_system
from projections.moments import position_of


def near(alphabet):
    return st.text(alphabet, max_size=30) | st.text(max_size=30)


@given(near("0123456789dD%+-/ ٣²()x*!khl"))
def test_any_formula_that_is_accepted_reads_back_and_keeps_its_bounds(text):
    with suppress(Refusal):
        formula = parse_formula(text)
        low, high = formula.bounds
        assert parse_formula(str(formula)) == formula
        assert low <= formula.total(lambda sides: sides) <= high


@given(near("0123456789,= auto-"))
def test_typed_dice_give_possible_faces_or_a_refusal(text):
    with suppress(Refusal):
        dice = TableDice(text)
        dice.begin("roll")
        assert 3 <= dice.throw(parse_formula("2d6+1"), "damage").total <= 13
        assert 1 <= dice.roll(10, "location") <= 10


@pytest.fixture(scope="module")
def history(tmp_path_factory):
    with create_campaign("Test", tmp_path_factory.mktemp("store") / "campaign.db") as campaign:
        for line in ("session start", "session end", "note later"):
            campaign.do(line)
        yield campaign.history()


@given(near("0123456789sS -٣²"))
def test_a_moment_is_in_the_journal_or_refused(history, text):
    with suppress(Refusal):
        assert 1 <= position_of(history, text) <= 4


@given(near("0123456789abcdef:"))
def test_a_short_receipt_is_refused(text):
    with pytest.raises(Refusal):
        Receipt.parse(text)


@given(st.lists(st.text("ab #'\"\\é", max_size=8), max_size=6))
def test_a_line_splits_as_a_shell_would_split_it(words):
    assert grammar.split(shlex.join(words) + " # a comment's end") == words


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("Kessler's men took Doc's bag", ["Kessler's", "men", "took", "Doc's", "bag"]),
        ("the guards' van", ["the", "guards'", "van"]),
        ("O'Hara --why 'two guards' 'ran'", ["O'Hara", "--why", "two guards", "ran"]),
        ("--why='a b' Lore'(Deep Ones)'", ["--why=a b", "Lore(Deep Ones)"]),
    ],
)
def test_an_apostrophe_in_a_word_is_no_quote(line, words):
    assert grammar.split(line) == words


@pytest.mark.parametrize("name", BUILT_IN)
@given(data=st.data())
def test_any_words_are_a_command_or_a_message(name, data):
    system = load_system(name)
    kind = data.draw(st.sampled_from(list(system.requests.values())))
    pieces = [
        *shlex.split(kind.usage.example),
        "--",
        "--why",
        "--dice=",
        "-3",
        "",
        "amend",
        "9" * 5000,
    ]
    words = data.draw(st.lists(st.sampled_from(pieces) | st.text(max_size=5), max_size=8))
    with suppress(LedgerError):
        assert grammar.parse(system, [*kind.usage.words.split(), *words]).request.usage


@pytest.mark.parametrize(
    ("answers", "faces"),
    [
        (["4", "5", "6"], (4, 5, 6)),
        (["4 5,6"], (4, 5, 6)),
        (["=3", "4,9,9", "5", "6"], (4, 5, 6)),
        (["=16"], ()),
    ],
)
def test_a_prompt_takes_one_face_several_or_the_total_and_asks_only_once(answers, faces):
    left = iter(answers)
    dice = TableDice(ask=lambda *_: next(left))
    for _ in range(2):
        dice.begin("ask")
        throw = dice.throw(parse_formula("3d6+1"), "damage")
        assert (throw.total, throw.faces) == (16, faces)
        assert all(die.typed for die in dice.finish())
    assert not list(left)
