"""The `attack` command."""

from collections.abc import Sequence
from typing import Any, Self

from msgspec import structs

from ledger.core.dice.source import Dice
from ledger.core.events import Event
from ledger.core.requests import Events, Report, Usage, of_type
from ledger.core.text import counted
from ledger.systems.talorian.combat.damage import weapon_damage
from ledger.systems.talorian.combat.declaration import Declaration
from ledger.systems.talorian.combat.events import AttackEnded, AttackMade, Scattered
from ledger.systems.talorian.combat.naming import with_copies
from ledger.systems.talorian.model.character import TalorianState
from ledger.systems.talorian.model.gear import Weapon
from ledger.systems.talorian.rolls.checks import RollMade, harm_left_to_gm
from ledger.systems.talorian.wounds.hits import WoundTaken, condition, condition_line
from ledger.systems.talorian.wounds.saves import SaveMade


class Attack(Declaration, frozen=True, kw_only=True, tag="talorian.attack"):
    """Attack, in a fight or out of one: to hit, damage, location, armour and saves.

    The dice come in that order, with the target's roll after the attacker's. For many hits, =9
    stands for a whole damage roll, and a last `auto` rolls the rest: --dice 7,=9,3,=12,5,auto.
    """

    usage = Usage("attack", "Combat", "attack Bork Thug --with Colt --distance 20")

    def resolve(self, state: TalorianState) -> Self:
        """In a sweep or a blast, a name such as Thug stands for its numbered copies."""
        from ledger.systems.talorian.combat.resolution import means_of

        targets = with_copies(state, self.targets)
        if targets != tuple(self.targets):
            spread = Declaration.resolve(structs.replace(self, targets=targets), state)
            weapon = means_of(spread, state).weapon
            if self.sweep or self.area or (weapon and weapon.area):
                return spread
        return super().resolve(state)

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        from ledger.systems.talorian.combat.resolution import resolve

        return resolve(self, state, dice)

    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        attacker, rolls = state[self.who], of_type(RollMade, events)
        ends, hits = of_type(AttackEnded, events), _hits(events, state)
        scatter = next(iter(of_type(Scattered, events)), None)
        weapon = attacker.gear.get(of_type(AttackMade, events)[0].weapon)
        data = {
            **(rolls[0].data() if rolls else {}),
            "success": not ends or any(end.hits for end in ends),
            "landed": sum(end.hits for end in ends),
            "hits": hits,
            "defences": [{"target": state.name(each.who), **each.data()} for each in rolls[1:]],
            "scatter": scatter and {"degrees": scatter.degrees, "metres": scatter.metres},
            "shots": weapon.left if isinstance(weapon, Weapon) and weapon.shots else None,
            "wounds": {state.name(who): condition(state[who]) for who in self.targets},
        }
        hurt = dict.fromkeys(wound.who for wound in of_type(WoundTaken, events))
        lines = [condition_line(state, state[who]) for who in hurt]
        damage = "DAMAGE"
        if isinstance(weapon, Weapon):
            damage = str(weapon_damage(attacker, weapon, self.skill or weapon.skill).formula)
            lines += (
                [f"{weapon.name} has {counted(weapon.left, 'shot')} left."] if weapon.shots else []
            )
        lines += (line.replace("DAMAGE", damage) for line in harm_left_to_gm(state, rolls[:1]))
        return Report(data, lines + harm_left_to_gm(state, rolls[1:]) + self._out_of_turn(state))

    def _out_of_turn(self, state: TalorianState) -> list[str]:
        """The GM may let anyone act, so this is only pointed out."""
        turns = state.world.fight.turns if state.world.fight else []
        if turns and turns[0].who != self.who and state.world.fighter(self.who):
            return [f"That was out of turn: it is {state.name(turns[0].who)}'s."]
        return []


def _hits(events: Sequence[Event], state: TalorianState) -> list[dict[str, Any]]:
    hits: list[dict[str, Any]] = []
    for event in events:
        if isinstance(event, WoundTaken):
            hits.append(
                {
                    "target": state.name(event.who),
                    "rolled": event.throw.total,
                    "location": event.location,
                    "damage": event.damage,
                    "saves": [],
                }
            )
        elif isinstance(event, SaveMade):
            hits[-1]["saves"].append(event.data())
    return hits
