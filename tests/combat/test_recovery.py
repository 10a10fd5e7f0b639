"""Game time: one long step is many short ones, and it loads only those whom it changes."""

from random import Random
from tempfile import TemporaryDirectory

from hypothesis import given, settings
from hypothesis import strategies as st

from ledger.api import create_campaign
from ledger.core.dice.table import TableDice
from ledger.core.entries.changes import traits_of
from ledger.core.entries.decider import decide
from ledger.mechanics.durations import DAY, HOUR, MINUTE, WEEK
from ledger.systems.talorian.model.ailments import ailing
from ledger.systems.talorian.model.healing import CARE

patients = st.tuples(st.integers(0, 20), st.sampled_from((*CARE, "life-support")), st.booleans())
steps = st.builds(
    int.__mul__, st.integers(1, 12), st.sampled_from((1, 20, MINUTE, HOUR, DAY, 3 * DAY, WEEK))
)


def after(campaign, lines, seed):
    """Everything about everyone after these commands, which draw on one run of dice."""
    state, random = campaign.history().state.fork(), Random(seed)
    for line in lines:
        dice = TableDice("auto", random=random)
        dice.begin("roll")
        decide(state, campaign.parse(line).request.resolve(state), dice, [])
    everyone = [(traits_of(state, each.id), each.mending) for each in state.players()]
    return state.world.clock, everyone


@settings(max_examples=40)
@given(
    st.lists(patients, min_size=1, max_size=3),
    st.lists(steps, min_size=2, max_size=6),
    st.integers(),
)
def test_one_long_step_equals_many_short_ones(ward, seconds, seed):
    with TemporaryDirectory() as folder, create_campaign("Test", f"{folder}/c.db") as campaign:
        campaign.do("rule set supernatural on")
        for n, (damage, care, stunned) in enumerate(ward):
            campaign.do(
                f"new P{n} --as-is BODY=9 Damage={damage} Care={care} Stunned={stunned} "
                f"Stabilised=yes Vitae=1 Aggravated={damage // 2}"
            )
            campaign.do("elapse 100s")
        short = after(campaign, [f"elapse {each}s" for each in seconds], seed)
        assert after(campaign, [f"elapse {sum(seconds)}s"], seed) == short


@settings(max_examples=25)
@given(st.lists(st.tuples(st.integers(1, 4), st.sampled_from((0, 0, 3, 40))), max_size=12))
def test_the_ailing_are_exactly_the_living_who_are_hurt(changes):
    with TemporaryDirectory() as folder, create_campaign("Test", f"{folder}/c.db") as campaign:
        campaign.do("new P --as-is --count 4")
        hurt = []
        for n, damage in changes:
            campaign.do(f"adjust P{n} damage={damage} --why test")
            if damage != 3:
                hurt = [name for name in hurt if name != f"P {n}"]
            elif f"P {n}" not in hurt:
                hurt.append(f"P {n}")
            assert [each.name for each in ailing(campaign.history().state)] == hurt


def test_time_and_fights_load_neither_the_dead_nor_the_unhurt(table):
    table.run(
        "init Test",
        "new Bork --as-is Damage=3",
        "new Corpse --as-is --npc --count 50 Damage=9 Dead=yes",
        "new Thug --as-is --npc --count 50",
        "new Thug --as-is --npc --count 2",
    )
    with table.open() as campaign:
        state = campaign.history().state.fork()
        for line in ("elapse 1d", "fight start Thug --all", "fight next", "fight end"):
            dice = TableDice()
            dice.begin("roll")
            decide(state, campaign.parse(line).request.resolve(state), dice, [])
        loaded = {state.name(who) for who in state.characters.loaded}
    assert loaded == {"Bork", "Thug 51", "Thug 52"}
