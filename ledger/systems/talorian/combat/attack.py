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
    AttackCommand,
    EndsTurn,
    Pairing,
)
from ledger.mechanics.turns.line_up import ATTACKER, DISTANCE, WEAPON, LineUp, line_up
from ledger.mechanics.turns.naming import with_copies
from ledger.systems.talorian.combat.declaration import DEFENDERS_POINTS, AttackMethod, Declaration
from ledger.systems.talorian.combat.events import attacks_an_action
from ledger.systems.talorian.model.character import TalorianState

_PLAYERS_CHOICES = (
    "targets weapon move distance aim at burst auto sweep no_damage luck willpower mods next"
)


class Attack(Declaration, AttackCommand, frozen=True, kw_only=True, tag="talorian.attack"):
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

    assumed: tuple[str, ...] = ()
    others: tuple[Pairing, ...] = ()
    left_out: tuple[str, ...] = ()

    @property
    def pairing(self) -> Pairing:
        return Pairing(self.who, self.targets[0], self.weapon, self.distance)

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
            return alone._completed(state, [ATTACKER]).pairing

        return declared.for_group(state, lined_up, complete)

    def paired(self, pairing: Pairing) -> Self:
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

    def attacks_an_action(self, state: TalorianState) -> int:
        automatic = bool(self.burst or self.auto or self.sweep)
        return attacks_an_action(self.method(state).weapon, automatic=automatic)

    def play(self, state: TalorianState, dice: Dice) -> Events:
        from ledger.systems.talorian.combat.resolution import play_attack

        return play_attack(self, state, dice)

    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        from ledger.systems.talorian.combat.attack_report import attack_report

        return self.with_turn_details(attack_report(events, state), events, state)
