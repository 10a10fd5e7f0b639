"""The short forms of `attack`: who is meant, a group's attacks, and the end of the turn.

A game's own command says what one attack does. It calls `line_up` when it resolves, `attack_alone`
or `attack_together` when it decides, and `with_the_turn` when it reports.
"""

from collections.abc import Callable, Sequence
from typing import Annotated, Protocol

from msgspec import Struct

from ledger.core.dice.source import Dice, MiddlingDice
from ledger.core.entries.decider import check_and_apply
from ledger.core.errors import Refusal
from ledger.core.events import Event
from ledger.core.params import CHARACTERS, Param
from ledger.core.requests import Events, Report
from ledger.core.sheet import shown
from ledger.core.state import AnyState
from ledger.core.text import listing, quoted
from ledger.mechanics.turns.events import RoundBegun, TurnBegun, TurnsUsed
from ledger.mechanics.turns.line_up import ATTACKER, DISTANCE, TARGET, WEAPON, LineUp
from ledger.mechanics.turns.model import current_fight
from ledger.mechanics.turns.moving import NOBODYS_TURN, first_turn_lines, next_turn
from ledger.mechanics.turns.system import fighting_system

Attacker = Annotated[str, Param("WHO", names=CHARACTERS, assumed=True)]
AsGroup = Annotated[
    bool, Param("--group", "Everyone in the attacker's group attacks, sharing out the targets.")
]
EndsTurn = Annotated[bool, Param("--next", "End the turn as well.")]


class Pairing(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """One attacker, with a target and what the attack is made with."""

    who: str
    target: str
    weapon: str = ""
    distance: float | None = None


class AnyAttack(Protocol):
    """A game's `attack` command, once it is resolved."""

    @property
    def pairings(self) -> Sequence[Pairing]: ...

    @property
    def left_out(self) -> Sequence[str]: ...

    @property
    def assumed(self) -> Sequence[str]: ...

    @property
    def next(self) -> bool: ...


Strike = Callable[[AnyState, Dice, Pairing], Events]
"""Plays one NPC's attack."""


def those_able(
    state: AnyState, lined_up: LineUp, complete: Callable[[str, str], Pairing], strike: Strike
) -> tuple[list[Pairing], tuple[str, ...]]:
    """The group's attacks that the rules allow, and the ids of the NPCs who can make none.

    `complete` adds the weapon and distance to an attacker and a target. One jammed gun must not
    stop the whole group, so a refusal is raised only if nobody can attack.
    """
    able, refused = [], {}
    for who, (target,) in lined_up.attacks:
        trial = state.fork()
        try:
            pairing = complete(who, target)
            for event in strike(trial, MiddlingDice(), pairing):
                check_and_apply(trial, event)
            able.append(pairing)
        except Refusal as refusal:
            refused[who] = refusal
    if not able:
        raise next(iter(refused.values()))
    return able, tuple(refused)


def attack_alone(
    state: AnyState, dice: Dice, who: str, attack: Events, *, ends_turn: bool
) -> Events:
    """One character's attack, which moves the fight on only if it `ends_turn`."""
    if ends_turn:
        _check_turn(state, [who])
    yield from attack
    if ends_turn:
        yield from next_turn(state, dice)


def attack_together(
    state: AnyState,
    dice: Dice,
    pairings: Sequence[Pairing],
    strike: Strike,
    left_out: Sequence[str],
    *,
    ends_turn: bool,
) -> Events:
    """A group's attacks. On the group's turn, they use up the turns of those who make them."""
    acting = state.world.fight.acting if state.world.fight else ""
    members = (*(each.who for each in pairings), *left_out)
    if ends_turn:
        _check_turn(state, members)
    attacked = []
    for pairing in pairings:
        # An earlier attack of the group's may have killed this target, or felled this NPC.
        if state[pairing.target].alive and fighting_system(state).can_act(state[pairing.who]):
            yield from strike(state, dice, pairing)
            attacked.append(pairing.who)
    if acting in members and (others := tuple(who for who in attacked if who != acting)):
        yield TurnsUsed(others)
    if ends_turn and acting in attacked:
        yield from next_turn(state, dice)


def _check_turn(state: AnyState, attackers: Sequence[str]) -> None:
    acting = current_fight(state).acting
    if not acting:
        raise Refusal(f"{NOBODYS_TURN} Leave out --next.")
    if acting not in attackers:
        raise Refusal(f"It is {state.name(acting)}'s turn, which --next would end. Leave it out.")


def check_one_attack(attack: AnyAttack) -> None:
    """Refuse what `odds` cannot weigh."""
    if attack.next or len(attack.pairings) > 1:
        raise Refusal("Odds are for one attack. Name one attacker, and leave out --next.")


def before_the_next_turn(events: Sequence[Event]) -> Sequence[Event]:
    """An entry's events without those of its --next, such as a new round's saves and rolls."""
    moves = (n for n, event in enumerate(events) if isinstance(event, TurnBegun | RoundBegun))
    return events[: next(moves, len(events))]


def with_the_turn(
    report: Report, attack: AnyAttack, events: Sequence[Event], state: AnyState
) -> Report:
    """Add to an attack's report what it assumed, who made no attack, and whose turn it is.

    The report's `results` must name the `character` who made each attack.
    """
    members = [*(each.who for each in attack.pairings), *attack.left_out]
    attacked = {result["character"] for result in report.data["results"]}
    if idle := [name for name in map(state.name, members) if name not in attacked]:
        report.lines.append(
            f"No attack by {listing(idle)}, for want of a working weapon, a distance or a target. "
            f"`attack {quoted(idle[0])} TARGET` makes one, or says why not."
        )
    report.data |= {"assumed": attack.assumed, "no_attack": idle}
    report.lines += _assumed_lines(state, attack.assumed, attack.pairings[0])
    if state.world.fight:
        fight = current_fight(state)
        turn = state.name(fight.acting) if fight.acting else None
        report.data |= {"round": fight.round, "turn": turn}
        report.lines += first_turn_lines(events, state)
        # The GM may let anyone act, so this is only pointed out.
        in_turn = attack.next or fight.acting in ("", *members)
        if not in_turn and members[0] in fight.fighters:
            report.lines.append(f"That was out of turn: it is {state.name(fight.acting)}'s.")
    return report


def _assumed_lines(state: AnyState, assumed: Sequence[str], attack: Pairing) -> list[str]:
    words = {
        ATTACKER: f"{state.name(attack.who)} attacks",
        TARGET: f"{state.name(attack.target)} again",
        WEAPON: f"with {attack.weapon}",
        DISTANCE: f"at {shown(attack.distance)} m",
    }
    said = [text for what, text in words.items() if what in assumed]
    return [f"Assumed: {', '.join(said)}."] if said else []
