"""What an attack records, beside its rolls and wounds."""

from ledger.core.events import CharacterEvent, Event, Names
from ledger.core.text import counted, listing
from ledger.systems.talorian.model.character import TalorianState
from ledger.systems.talorian.wounds.positions import Between


class AttackMade(Event, frozen=True, tag="talorian.attack-made"):
    who: str
    targets: tuple[str, ...]
    weapon: str = ""
    move: str = ""
    manner: tuple[str, ...] = ()

    def apply(self, state: TalorianState) -> None:
        if self.weapon:
            state[self.who].in_hand = self.weapon

    def tell(self, name: Names) -> str:
        return self._told(name, (f" with {self.weapon}" if self.weapon else ""))

    def glimpse(self, name: Names) -> str:
        # The name of an NPC's weapon is from its sheet, and may say more than the eye can see.
        return self._told(name, "")

    def _told(self, name: Names, weapon: str) -> str:
        targets = listing(map(name, self.targets))
        does = f"tries to {self.move} {targets}" if self.move else f"attacks {targets}{weapon}"
        return f"{name(self.who)} {does}{''.join(f', {each}' for each in self.manner)}."

    def involves(self) -> tuple[str, ...]:
        return self.who, *self.targets


class AttackEnded(Between, frozen=True, tag="talorian.attack-ended"):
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
    degrees: int
    metres: int

    def tell(self, name: Names) -> str:
        where = f"{counted(self.metres, 'metre')} off, at {self.degrees}° from the line of fire"
        return f"{name(self.who)}'s attack lands {where}."

    def glimpse(self, name: Names) -> str:
        return self.tell(name)


class Unbalanced(Between, frozen=True, tag="talorian.unbalanced"):
    def apply(self, state: TalorianState) -> None:
        for fighter in filter(None, map(state.world.fighter, self.involves())):
            fighter.off_balance = True

    def tell(self, name: Names) -> str:
        return f"The dodge costs {name(self.who)} and {name(self.target)} 3 on the next initiative."
