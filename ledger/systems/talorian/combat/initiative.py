"""A new round: the saves of the dying, and initiative."""

from collections.abc import Mapping, Sequence

from msgspec import structs

from ledger.core.dice.source import Dice
from ledger.core.fight_view import Turn
from ledger.core.requests import Events
from ledger.mechanics.arithmetic import Term, total
from ledger.mechanics.modifiers import INITIATIVE
from ledger.mechanics.turns.model import current_fight
from ledger.systems.talorian.combat.fight_events import TurnsOrdered
from ledger.systems.talorian.gear.weapons import wielded
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.fight import OFF_BALANCE, SURPRISE
from ledger.systems.talorian.model.terms import effective, lasting_terms, stat_terms
from ledger.systems.talorian.rolls.checks import RollMade, roll_d10, with_all_rolls
from ledger.systems.talorian.rolls.modifiers import COMBAT_SENSE, danger_terms
from ledger.systems.talorian.rolls.pools import spend_effort
from ledger.systems.talorian.wounds.saves import death_save

SURPRISE_BONUS, SNAPSHOT_BONUS, DODGE_PENALTY = 10, 3, -3
EXTRA_ACTION_AT = 20


def new_round(
    state: TalorianState,
    dice: Dice,
    snapshots: Sequence[str] = (),
    mods: Mapping[str, int] | None = None,
    luck: Mapping[str, int] | None = None,
) -> Events:
    """What follows the start of a round. `mods` and `luck` are by fighter."""
    fight = current_fight(state)
    fighters = [state[who] for who in fight.fighters]
    for character in fighters:
        if character.dying:
            yield from death_save(state, dice, character)
    rolls: list[RollMade] = []
    shared: dict[int, tuple[int, ...]] = {}
    for character in filter(lambda each: each.able, fighters):
        who, group = character.id, fight.fighters[character.id].group
        terms = _terms(state, character, who in snapshots, (mods or {}).get(who, 0))
        terms += yield from spend_effort(state, who, (luck or {}).get(who, 0), willpower=False)
        if faces := shared.get(group):
            terms = with_all_rolls(state, character, terms)
            roll = RollMade(who, INITIATIVE, tuple(terms), faces, total(terms) + sum(faces))
        else:
            roll = roll_d10(state, dice, character, INITIATIVE, terms)
            # A group's 1 or 10 falls on one member, and the rest roll again.
            if group and roll.faces[0] not in (1, 10):
                shared[group] = roll.faces
        rolls.append(roll)
        yield roll
    idle = tuple(roll.who for roll in rolls if roll.flubbed)
    yield TurnsOrdered(_turns(state, rolls), tuple(snapshots), idle)


def _terms(state: TalorianState, character: Talorian, snapshot: bool, modifier: int) -> list[Term]:
    marks, weapon = current_fight(state).fighters[character.id].marks, wielded(character)
    others = (
        Term("weapon", weapon.initiative if weapon else 0),
        Term("surprise", SURPRISE_BONUS if SURPRISE in marks else 0),
        Term("snapshot", SNAPSHOT_BONUS if snapshot else 0),
        Term("dodge", DODGE_PENALTY if OFF_BALANCE in marks else 0),
        Term("modifier", modifier),
    )
    own = [*stat_terms(state, character, "REF"), *danger_terms(character)]
    own += lasting_terms(state, character, COMBAT_SENSE, INITIATIVE)
    return own + [term for term in others if term.value]


def _turns(state: TalorianState, rolls: list[RollMade]) -> tuple[Turn, ...]:
    """Everyone acts once, and then those with extra actions go round again."""
    ranked = sorted(
        (roll for roll in rolls if not roll.flubbed),
        key=lambda roll: (-roll.total, -effective(state, state[roll.who], "REF")),
    )
    turns = [Turn(roll.who, roll.total) for roll in ranked]
    passes = ranked[0].total // EXTRA_ACTION_AT if ranked else 0
    extra = (
        structs.replace(turn, extra=True)
        for again in range(1, passes + 1)
        for turn in turns
        if turn.initiative >= again * EXTRA_ACTION_AT
    )
    return (*turns, *extra)
