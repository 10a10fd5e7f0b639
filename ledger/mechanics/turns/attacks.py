"""The short forms of `attack`: who is meant, a group's attacks, and the end of the turn."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Annotated, Self

from msgspec import Struct, structs

from ledger.core.dice.source import Dice, MiddlingDice
from ledger.core.entries.decider import check_and_apply_all
from ledger.core.errors import Forbidden, Refusal
from ledger.core.events import Event
from ledger.core.params import CHARACTERS, Param
from ledger.core.requests import Command, Events, Report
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


class AttackCommand(Command, frozen=True):
    """The base of a game's `attack`, which plays one attack or those of a group of NPCs.

    A game writes `pairing`, `paired` and `play`, calls `line_up` when it resolves, and calls
    `with_turn_details` when it reports. A struct can take fields from only one base, so the
    command itself declares the fields below.
    """

    if TYPE_CHECKING:

        @property
        def who(self) -> str: ...

        @property
        def next(self) -> bool:
            """An `EndsTurn`."""

        @property
        def assumed(self) -> tuple[str, ...]:
            """What was not typed, such as TARGET. Like the next two, `resolve` fills it in."""

        @property
        def others(self) -> tuple[Pairing, ...]:
            """In a group's attack, those who attack after `who`."""

        @property
        def left_out(self) -> tuple[str, ...]:
            """The members of the group who could not attack."""

    @property
    def pairing(self) -> Pairing:
        """The attack that `who` makes."""
        raise NotImplementedError

    def paired(self, pairing: Pairing) -> Self:
        """This command with another attacker, target and weapon."""
        raise NotImplementedError

    def play(self, state: AnyState, dice: Dice) -> Events:
        """What happens in the attack that `who` makes."""
        raise NotImplementedError

    def attacks_an_action(self, state: AnyState) -> int:
        """How many attacks like this one a single action allows."""
        return 1

    def check_for_seat(self, state: AnyState) -> None:
        """A turn is one action. Whether there is time for more is for the GM to say."""
        fight = state.world.fight
        left = fight.turns[0].attacks_left if fight and fight.acting == self.who else None
        if left is not None and not (left and self.attacks_an_action(state) > 1):
            raise Forbidden(
                f"{state.name(self.who)} has used this turn's action. End the turn, or ask the GM."
            )

    def actors(self, state: AnyState) -> Sequence[str]:
        return [self.who, *(each.who for each in self.others)]

    def named(self) -> list[str]:
        return [*super().named(), *(who for each in self.others for who in (each.who, each.target))]

    def for_group(
        self, state: AnyState, lined_up: LineUp, complete: Callable[[str, str], Pairing]
    ) -> Self:
        """This command with each of a group's attacks that the rules allow.

        `complete` adds the weapon and distance to an attacker and a target. One jammed gun must not
        stop the whole group, so a refusal is raised only if nobody can attack.
        """
        able, refused = [], {}
        for who, (target,) in lined_up.attacks:
            trial = state.fork()
            try:
                pairing = complete(who, target)
                check_and_apply_all(trial, self.paired(pairing).play(trial, MiddlingDice()))
                able.append(pairing)
            except Refusal as refusal:
                refused[who] = refusal
        if not able:
            raise next(iter(refused.values()))
        first, *others = able
        return structs.replace(self.paired(first), others=tuple(others), left_out=tuple(refused))

    def decide(self, state: AnyState, dice: Dice) -> Events:
        if self.next:
            _check_turn(state, [*self.actors(state), *self.left_out])
        if self.others or self.left_out:
            yield from self._play_group(state, dice)
            return
        yield from self.play(state, dice)
        if self.next:
            yield from next_turn(state, dice)

    def _play_group(self, state: AnyState, dice: Dice) -> Events:
        """On the group's turn, its attacks use up the turns of those who make them."""
        acting = state.world.fight.acting if state.world.fight else ""
        attacked = []
        for pairing in (self.pairing, *self.others):
            # An earlier attack of the group's may have killed this target, or felled this NPC.
            if state[pairing.target].alive and fighting_system(state).can_act(state[pairing.who]):
                yield from self.paired(pairing).play(state, dice)
                attacked.append(pairing.who)
        others = tuple(who for who in attacked if who != acting)
        if others and acting in (*self.actors(state), *self.left_out):
            yield TurnsUsed(others)
        if self.next and acting in attacked:
            yield from next_turn(state, dice)

    def check_for_odds(self) -> None:
        """Refuse what `odds` cannot work out."""
        if self.next or self.others:
            raise Refusal("Odds are for one attack. Name one attacker, and leave out --next.")

    def with_turn_details(self, report: Report, events: Sequence[Event], state: AnyState) -> Report:
        """Add to a report what was assumed, who made no attack, and whose turn it is.

        The report's `results` must name the `character` who made each attack.
        """
        members = [*self.actors(state), *self.left_out]
        attacked = {result["character"] for result in report.data["results"]}
        if idle := [name for name in map(state.name, members) if name not in attacked]:
            report.lines.append(
                f"No attack by {listing(idle)}, for want of a working weapon, a distance or a "
                f"target. `attack {quoted(idle[0])} TARGET` makes one, or says why not."
            )
        report.data |= {"assumed": self.assumed, "no_attack": idle}
        report.lines += _assumed_lines(state, self.assumed, self.pairing)
        if state.world.fight:
            fight = current_fight(state)
            turn = state.name(fight.acting) if fight.acting else None
            report.data |= {"round": fight.round, "turn": turn}
            report.lines += first_turn_lines(events, state)
            # The GM may let anyone act, so this is only pointed out.
            in_turn = self.next or fight.acting in ("", *members)
            if not in_turn and members[0] in fight.fighters:
                report.lines.append(f"That was out of turn: it is {state.name(fight.acting)}'s.")
        return report


def split_attacks(
    events: Sequence[Event], starts_one: Callable[[Event], bool]
) -> list[Sequence[Event]]:
    """The events of each attack in an entry, without the saves and rolls that --next brought."""
    moves = (n for n, event in enumerate(events) if isinstance(event, TurnBegun | RoundBegun))
    end = next(moves, len(events))
    starts = [n for n in range(end) if starts_one(events[n])]
    return [events[start:stop] for start, stop in pairwise((*starts, end))]


def _check_turn(state: AnyState, attackers: Sequence[str]) -> None:
    acting = current_fight(state).acting
    if not acting:
        raise Refusal(f"{NOBODYS_TURN} Leave out --next.")
    if acting not in attackers:
        raise Refusal(f"It is {state.name(acting)}'s turn, which --next would end. Leave it out.")


def _assumed_lines(state: AnyState, assumed: Sequence[str], attack: Pairing) -> list[str]:
    words = {
        ATTACKER: f"{state.name(attack.who)} attacks",
        TARGET: f"{state.name(attack.target)} again",
        WEAPON: f"with {attack.weapon}",
        DISTANCE: f"at {shown(attack.distance)} m",
    }
    said = [text for what, text in words.items() if what in assumed]
    return [f"Assumed: {', '.join(said)}."] if said else []
