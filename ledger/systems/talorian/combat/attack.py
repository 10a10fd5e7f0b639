"""The `attack` command."""

from collections.abc import Sequence
from typing import Self

from msgspec import structs

from ledger.core.dice.source import Dice
from ledger.core.events import Event
from ledger.core.requests import Events, Report, Usage
from ledger.core.seats import Permit
from ledger.mechanics.turns.attacks import (
    AsGroup,
    EndsTurn,
    Pairing,
    attack_alone,
    attack_together,
    those_able,
    with_the_turn,
)
from ledger.mechanics.turns.line_up import ATTACKER, DISTANCE, WEAPON, LineUp, line_up
from ledger.mechanics.turns.naming import with_copies
from ledger.systems.talorian.combat.declaration import DEFENDERS_POINTS, AttackMethod, Declaration
from ledger.systems.talorian.model.character import TalorianState

_PLAYERS_CHOICES = (
    "targets weapon move distance aim at burst auto sweep no_damage luck willpower mods next"
)


class Attack(Declaration, frozen=True, kw_only=True, tag="talorian.attack"):
    """Attack, in a fight or out of one: to hit, damage, location, armour and saves.

    In a fight, WHO is whoever has the turn, and the target, weapon and distance are as they last
    were. Several NPCs can attack at once, and share out the targets.

    The dice come in the order above, with the target's roll after the attacker's. For many hits,
    =9 stands for a whole damage roll, and a last `auto` rolls the rest: --dice 7,=9,3,=12,5,auto.
    """

    usage = Usage("attack", "Combat", "attack Bork Thug --with Colt --distance 20")
    permits = (Permit("do", _PLAYERS_CHOICES, on_turn=True),)

    group: AsGroup = False
    next: EndsTurn = False

    # `resolve` fills these in, so they are stored and never typed.
    assumed: tuple[str, ...] = ()
    others: tuple[Pairing, ...] = ()
    """In a group's attack, those who attack after `who`."""
    left_out: tuple[str, ...] = ()
    """The members of the group who could not attack."""

    @property
    def pairings(self) -> tuple[Pairing, ...]:
        return Pairing(self.who, self.targets[0], self.weapon, self.distance), *self.others

    def actors(self, state: TalorianState) -> Sequence[str]:
        return [self.who, *(each.who for each in self.others)]

    def named(self) -> list[str]:
        return [*super().named(), *(who for each in self.others for who in (each.who, each.target))]

    def resolve(self, state: TalorianState) -> Self:
        if self.others:
            return super().resolve(state)
        lined_up = line_up(state, self.who, self.targets, self.group)
        if lined_up.is_group:
            return self._as_group(state, lined_up)
        ((who, targets),) = lined_up.attacks
        attack = structs.replace(self, who=who, targets=targets)._with_names_found(state)
        return attack._completed(state, lined_up.assumed)

    def _with_names_found(self, state: TalorianState) -> Self:
        """In a sweep or a blast, a name such as Thug stands for its numbered copies."""
        targets = with_copies(state, self.targets)
        if targets != self.targets:
            spread = Declaration.resolve(structs.replace(self, targets=targets), state)
            weapon = spread.method(state).weapon
            if self.sweep or self.area or (weapon and weapon.area):
                return spread
        return Declaration.resolve(self, state)

    def _completed(self, state: TalorianState, assumed: list[str]) -> Self:
        """Add the remembered distance and, if anything is assumed, the weapon in hand."""
        attack, fight = self, state.world.fight
        weapon = self.method(state).weapon if fight else None
        if fight and weapon and not weapon.melee and self.distance is None and not self.vs:
            known = [fight.distance(self.who, target) for target in self.targets]
            if None not in known:
                attack = structs.replace(attack, distance=max(each or 0.0 for each in known))
                assumed = [*assumed, DISTANCE]
        if assumed and weapon and not self.weapon:
            attack, assumed = structs.replace(attack, weapon=weapon.name), [*assumed, WEAPON]
        return structs.replace(attack, assumed=(*self.assumed, *assumed)) if assumed else attack

    def _as_group(self, state: TalorianState, lined_up: LineUp) -> Self:
        self.forbid(("sweep", "apart", *DEFENDERS_POINTS), "a group is attacking")
        declared = Declaration.resolve(
            structs.replace(self, who="", targets=(), group=False), state
        )

        def complete(who: str, target: str) -> Pairing:
            alone = structs.replace(declared, who=who, targets=(target,))
            return alone._completed(state, [ATTACKER]).pairings[0]

        (first, *others), left_out = those_able(state, lined_up, complete, declared._strike)
        return structs.replace(declared._paired(first), others=tuple(others), left_out=left_out)

    def _paired(self, pairing: Pairing) -> Self:
        return structs.replace(
            self,
            who=pairing.who,
            targets=(pairing.target,),
            weapon=pairing.weapon,
            distance=pairing.distance,
        )

    def method(self, state: TalorianState) -> AttackMethod:
        """The weapon or manoeuvre that it is made with."""
        from ledger.systems.talorian.combat.resolution import method_of

        return method_of(self, state)

    def _strike(self, state: TalorianState, dice: Dice, pairing: Pairing) -> Events:
        from ledger.systems.talorian.combat.resolution import play_attack

        return play_attack(self._paired(pairing), state, dice)

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        from ledger.systems.talorian.combat.resolution import play_attack

        if self.others or self.left_out:
            return attack_together(
                state, dice, self.pairings, self._strike, self.left_out, ends_turn=self.next
            )
        return attack_alone(
            state, dice, self.who, play_attack(self, state, dice), ends_turn=self.next
        )

    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        from ledger.systems.talorian.combat.attack_report import attack_report

        return with_the_turn(attack_report(events, state), self, events, state)
