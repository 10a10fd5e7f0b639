"""What an attack records, beside its rolls and wounds."""

import re
from collections.abc import Iterable

from ledger.core.errors import Refusal
from ledger.core.events import CharacterEvent, Event, Highlight, Names
from ledger.core.text import counted, listing
from ledger.systems.talorian.gear.events import WeaponEvent
from ledger.systems.talorian.model.character import TalorianState
from ledger.systems.talorian.model.fight import OFF_BALANCE
from ledger.systems.talorian.model.gear import Piece, Weapon
from ledger.systems.talorian.wounds.positions import Interaction

_DISTANCE = re.compile(r"at (\S+) m")


def attacks_an_action(weapon: Piece | None, *, automatic: bool) -> int:
    """Single shots go up to the weapon's rate of fire. Any other attack is a whole action."""
    if not isinstance(weapon, Weapon) or weapon.melee or automatic:
        return 1
    return max(1, weapon.rate)


class AttackMade(Event, frozen=True, tag="talorian.attack-made"):
    who: str
    targets: tuple[str, ...]
    weapon: str = ""
    move: str = ""
    manner: tuple[str, ...] = ()
    """Phrases such as 'in a burst'. If a distance was given, the last is like 'at 20 m'."""
    thrown: bool = False

    @property
    def distance(self) -> float | None:
        found = _DISTANCE.fullmatch(self.manner[-1]) if self.manner else None
        return float(found[1]) if found else None

    def apply(self, state: TalorianState) -> None:
        attacker, fight = state[self.who], state.world.fight
        if self.weapon and not self.thrown:
            attacker.in_hand = self.weapon
        if not fight:
            return
        weapon, distance = attacker.gear.get(self.weapon), self.distance
        # A burst, full auto and a sweep are the only phrases beside the distance.
        automatic = len(self.manner) > (0 if distance is None else 1)
        fight.count_attack(self.who, attacks_an_action(weapon, automatic=automatic))
        # Nobody stands at the one distance of a sweep or a blast, so those are not remembered.
        if not (self.who in fight.fighters and len(self.targets) == 1):
            return
        fight.fighters[self.who].target = self.targets[0]
        is_a_blow = not isinstance(weapon, Weapon) or weapon.melee
        # After a blow the two have closed in, and the distance that was known no longer holds.
        if distance is not None or is_a_blow:
            fight.set_distance([self.who], self.targets, distance)

    def tell(self, name: Names) -> str:
        return self._told(name, f" with {self.weapon}" if self.weapon else "")

    def glimpse(self, name: Names) -> str:
        # The name of an NPC's weapon is from its sheet, and may say more than the eye can see.
        return self._told(name, "")

    def _told(self, name: Names, weapon: str) -> str:
        targets = listing(map(name, self.targets))
        does = f"tries to {self.move} {targets}" if self.move else f"attacks {targets}{weapon}"
        return f"{name(self.who)} {does}{''.join(f', {each}' for each in self.manner)}."

    def involves(self) -> tuple[str, ...]:
        return self.who, *self.targets

    def highlights(self) -> Iterable[Highlight]:
        yield Highlight("attack", self.who)


class WeaponThrown(WeaponEvent, frozen=True, tag="talorian.weapon-thrown"):
    """Uses up one thrown weapon. Its shots are how many of it the character carries."""

    damage: str
    """What it does, which a fumble may need to know once it is gone."""

    def check(self, state: TalorianState) -> None:
        weapon = self.held(state, Weapon)
        if weapon.shots and not weapon.left:
            raise Refusal(f"{state.name(self.who)} has already used the last {self.name}.")

    def apply(self, state: TalorianState) -> None:
        weapon = self.held(state, Weapon)
        if weapon.left > 1:
            self.change(state, shots=weapon.shots - 1)
        else:
            del state[self.who].gear[self.name]

    def tell(self, name: Names) -> str:
        return f"{name(self.who)}'s {self.name} is thrown, and used up."


class AttackEnded(Interaction, frozen=True, tag="talorian.attack-ended"):
    """Says whether an attack hit one of its targets."""

    hits: int = 0
    avoided: str = ""
    """How the target answered: dodges, parries, blocks or resists."""

    def tell(self, name: Names) -> str:
        who, target = name(self.who), name(self.target)
        if self.avoided:
            return f"{target} {self.avoided}{', and takes the rest' if self.hits else ''}."
        if not self.hits:
            return f"{who} misses {target}."
        return f"{who} hits {target}{f' {self.hits} times' if self.hits > 1 else ''}."


class Scattered(CharacterEvent, frozen=True, tag="talorian.scattered"):
    """A blast that missed lands somewhere else."""

    in_plain_sight = True

    degrees: int
    metres: int

    def tell(self, name: Names) -> str:
        where = f"{counted(self.metres, 'metre')} off, at {self.degrees}° from the line of fire"
        return f"{name(self.who)}'s attack lands {where}."


class Unbalanced(Interaction, frozen=True, tag="talorian.unbalanced"):
    """A dodge costs both sides 3 on their next initiative."""

    def apply(self, state: TalorianState) -> None:
        state.world.add_mark(self.involves(), OFF_BALANCE)

    def tell(self, name: Names) -> str:
        return f"The dodge costs {name(self.who)} and {name(self.target)} 3 on the next initiative."
