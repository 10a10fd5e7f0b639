"""Who attacks whom, when an `attack` leaves that out or names several NPCs."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ledger.core.errors import Refusal
from ledger.core.state import AnyState
from ledger.core.text import listing
from ledger.mechanics.turns.model import current_fight
from ledger.mechanics.turns.moving import NOBODYS_TURN
from ledger.mechanics.turns.naming import with_copies
from ledger.mechanics.turns.system import fighting_system

ATTACKER, TARGET, WEAPON, DISTANCE = "attacker", "target", "weapon", "distance"
"""What a command may have left out, and so has among its `assumed`."""


class LineUp(NamedTuple):
    """Who attacks, by id, and whom. A lone attacker's targets are left as they were typed."""

    attacks: list[tuple[str, tuple[str, ...]]]
    assumed: list[str]
    is_group: bool


def line_up(state: AnyState, who: str, targets: Sequence[str], as_group: bool) -> LineUp:
    """Fill in the attacker and the target that were left out, and share out a group's targets."""
    attackers = _named(state, who) if who else [_acting(state)]
    is_group = as_group or len(attackers) > 1
    assumed = ([] if who else [ATTACKER]) + ([] if targets else [TARGET])
    if not is_group:
        chosen = tuple(targets) or (_last_target(state, attackers[0]),)
        return LineUp([(attackers[0], chosen)], assumed, is_group)
    if as_group:
        attackers = list(dict.fromkeys(m for each in attackers for m in _group_of(state, each)))
    if players := [state.name(each) for each in attackers if not state[each].npc]:
        raise Refusal(f"Only NPCs attack as a group, so leave out {listing(players)}.")
    ids = [state.find(name).id for name in with_copies(state, targets)]
    shared = _shared_out(state, attackers, ids)
    return LineUp([(each, (target,)) for each, target in shared.items()], assumed, is_group)


def _named(state: AnyState, typed: str) -> list[str]:
    """One character, a comma list, or a name such as Thug for its able copies."""
    ids = []
    for name in filter(None, map(str.strip, typed.split(","))):
        try:
            ids.append(state.find(name).id)
        except Refusal:
            can_act = fighting_system(state).can_act
            copies = [each for each in with_copies(state, [name]) if each != name]
            if not (able := [each for each in copies if can_act(state[each])]):
                raise
            ids += able
    return list(dict.fromkeys(ids)) or [state.find(typed).id]


def _acting(state: AnyState) -> str:
    if state.world.fight is None:
        raise Refusal("Outside a fight, name the attacker and the target: `attack WHO TARGET`.")
    if not current_fight(state).acting:
        raise Refusal(f"{NOBODYS_TURN} Or name the attacker: `attack WHO TARGET`.")
    return current_fight(state).acting


def _last_target(state: AnyState, who: str) -> str:
    fighter = state.world.fighter(who)
    if not (fighter and fighter.target):
        raise Refusal(f"{state.name(who)} has no target yet. Name one: `attack TARGET`.")
    if not state[fighter.target].alive:
        raise Refusal(
            f"{state.name(who)}'s last target, {state.name(fighter.target)}, is dead. Name "
            "another: `attack TARGET`."
        )
    return str(fighter.target)


def _group_of(state: AnyState, who: str) -> list[str]:
    """The able members of a fighter's group. On its turn, only those who have yet to act."""
    fight, can_act = current_fight(state), fighting_system(state).can_act
    fighter = fight.fighters.get(who)
    if not (fighter and fighter.group):
        raise Refusal(
            f"{state.name(who)} is in no group. `fight join --group` makes one, and `attack "
            "A,B TARGET` needs none."
        )
    members = [each for each, other in fight.fighters.items() if other.group == fighter.group]
    if fight.acting in members:
        this_pass = (turn.who for turn in fight.turns if turn.extra == fight.turns[0].extra)
        members = [each for each in dict.fromkeys(this_pass) if each in members]
    return [each for each in members if can_act(state[each])] or [who]


def _shared_out(state: AnyState, attackers: list[str], targets: list[str]) -> dict[str, str]:
    """Each attacker's target.

    If none is named, each keeps its last target or takes the player character least attacked.
    """
    kept = {}
    if not targets:
        fighters, can_act = current_fight(state).fighters, fighting_system(state).can_act
        last = {each: fighters[each].target for each in attackers if each in fighters}
        kept = {each: who for each, who in last.items() if who and can_act(state[who])}
        targets = [who for who in fighters if not state[who].npc and can_act(state[who])]
    if not targets and len(kept) < len(attackers):
        raise Refusal("No player character is still fighting. Name the targets.")
    times_attacked = Counter(kept.values())
    shared = {}
    for each in attackers:
        shared[each] = kept.get(each) or min(targets, key=times_attacked.__getitem__)
        if each not in kept:
            times_attacked[shared[each]] += 1
    return shared
