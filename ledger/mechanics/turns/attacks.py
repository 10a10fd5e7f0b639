"""The short forms of `attack`: who is meant, a group's attacks, and the end of the turn.

A game's own command says what one attack does. It declares the fields that are typed here, and
calls `line_up` when it resolves and, for a group, `attack_together` when it decides.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, NamedTuple

from msgspec import Struct

from ledger.core.dice.source import Dice, MiddlingDice
from ledger.core.entries.decider import admit
from ledger.core.errors import Refusal
from ledger.core.events import Event
from ledger.core.params import CHARACTERS, Param
from ledger.core.requests import Events
from ledger.core.state import AnyState
from ledger.core.text import listing, quoted
from ledger.mechanics.turns.events import RoundBegun, TurnBegun, TurnsUsed
from ledger.mechanics.turns.model import Fight, the_fight
from ledger.mechanics.turns.moving import NOBODYS_TURN, next_turn
from ledger.mechanics.turns.naming import with_copies
from ledger.mechanics.turns.system import fighting_system

Attacker = Annotated[str, Param("WHO", names=CHARACTERS, assumed=True)]
AsGroup = Annotated[
    bool, Param("--group", "Everyone in the attacker's group attacks, sharing out the targets.")
]
EndsTurn = Annotated[bool, Param("--next", "End the turn as well.")]

ATTACKER, TARGET, WEAPON, DISTANCE = "attacker", "target", "weapon", "distance"
"""What a command may have left out, and so has among its `assumed`."""


class Pairing(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """One NPC's part in a group's attack."""

    who: str
    target: str
    weapon: str = ""
    distance: float | None = None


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
    if not the_fight(state).acting:
        raise Refusal(f"{NOBODYS_TURN} Or name the attacker: `attack WHO TARGET`.")
    return the_fight(state).acting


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
    fight, can_act = the_fight(state), fighting_system(state).can_act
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
    """Each attacker's target. With none named, each keeps its last or picks on the party."""
    kept = {}
    if not targets:
        fighters, can_act = the_fight(state).fighters, fighting_system(state).can_act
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


Strike = Callable[[AnyState, Dice, Pairing], Events]
"""Plays one NPC's attack."""


def those_able(
    state: AnyState, pairings: Iterable[Pairing], strike: Strike
) -> tuple[tuple[Pairing, ...], tuple[str, ...]]:
    """The attacks that the rules allow, and the ids of the NPCs whose attacks they do not.

    One jammed gun must not stop the whole group. If nobody can attack, the first reason is raised.
    """
    able, refused = [], {}
    for pairing in pairings:
        trial = state.fork()
        try:
            for event in strike(trial, MiddlingDice(), pairing):
                admit(trial, event)
            able.append(pairing)
        except Refusal as refusal:
            refused[pairing.who] = refusal
    if not able:
        raise next(iter(refused.values()))
    return tuple(able), tuple(refused)


def attack_together(
    state: AnyState,
    dice: Dice,
    pairings: Sequence[Pairing],
    strike: Strike,
    *,
    left_out: Sequence[str],
    ends_turn: bool,
) -> Events:
    """A group's attacks. On the group's turn, they use up the turns of those who make them."""
    fight: Fight | None = state.world.fight
    acting = fight.acting if fight else ""
    members = (*(each.who for each in pairings), *left_out)
    if ends_turn:
        check_turn(state, members)
    attacked = []
    for pairing in pairings:
        # An earlier attack of the group's may have killed this target, or caught this NPC.
        if state[pairing.target].alive and fighting_system(state).can_act(state[pairing.who]):
            yield from strike(state, dice, pairing)
            attacked.append(pairing.who)
    if acting in members and (others := tuple(who for who in attacked if who != acting)):
        yield TurnsUsed(others)
    if ends_turn and acting in attacked:
        yield from next_turn(state, dice)


def check_turn(state: AnyState, attackers: Sequence[str]) -> None:
    """Refuse a --next that would end somebody else's turn."""
    acting = the_fight(state).acting
    if not acting:
        raise Refusal(f"{NOBODYS_TURN} Leave out --next.")
    if acting not in attackers:
        raise Refusal(f"It is {state.name(acting)}'s turn, which --next would end. Leave it out.")


def before_the_next_turn(events: Sequence[Event]) -> Sequence[Event]:
    """An entry's events without those of its --next, such as a new round's saves and rolls."""
    moves = (n for n, event in enumerate(events) if isinstance(event, TurnBegun | RoundBegun))
    return events[: next(moves, len(events))]


def assumed_lines(state: AnyState, assumed: Sequence[str], attack: Pairing) -> list[str]:
    """What the ledger filled in for a lone attacker."""
    words = {
        ATTACKER: f"{state.name(attack.who)}'s turn",
        TARGET: f"{state.name(attack.target)} again",
        WEAPON: attack.weapon,
        DISTANCE: f"still {attack.distance or 0:g} m",
    }
    return [f"Assumed: {', '.join(words[each] for each in assumed)}."] if assumed else []


def idle_lines(state: AnyState, members: Iterable[str], attacked: Sequence[str]) -> list[str]:
    """Those of a group who made no attack."""
    idle = [state.name(who) for who in members if who not in attacked]
    if not idle:
        return []
    return [
        f"No attack by {listing(idle)}, who could not make it or had no target left. "
        f"`attack {quoted(idle[0])} TARGET` makes one, or says why not."
    ]


def out_of_turn_lines(state: AnyState, attackers: Sequence[str]) -> list[str]:
    """The GM may let anyone act, so this is only pointed out."""
    acting = state.world.fight.acting if state.world.fight else ""
    if acting and acting not in attackers and state.world.fighter(attackers[0]):
        return [f"That was out of turn: it is {state.name(acting)}'s."]
    return []
