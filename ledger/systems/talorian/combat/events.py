"""What an attack records, beside its rolls and wounds."""

from ledger.core.events import CharacterEvent, Event, Names
from ledger.core.text import counted, listing
from ledger.systems.talorian.character import Game
from ledger.systems.talorian.combat.state import CHOKE, GRAPPLE, HOLD, Grip
from ledger.systems.talorian.condition import watch


class Between(Event, frozen=True):
    """What one character does to another, in plain sight: it holds no number from a sheet."""

    who: str
    target: str

    def involves(self) -> tuple[str, ...]:
        return self.who, self.target

    def glimpse(self, name: Names) -> str:
        return self.tell(name)


class AttackMade(Event, frozen=True, tag="talorian.attack-made"):
    who: str
    targets: tuple[str, ...]
    weapon: str = ""
    move: str = ""
    manner: tuple[str, ...] = ()

    def apply(self, state: Game) -> None:
        if self.weapon:
            state[self.who].in_hand = self.weapon

    def tell(self, name: Names) -> str:
        return self._told(name, f" with {self.weapon}" * bool(self.weapon))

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
            return f"{target} {self.avoided}{', and takes the rest' * bool(self.hits)}."
        if not self.hits:
            return f"{who} misses {target}."
        return f"{who} hits {target}{f' {self.hits} times' * (self.hits > 1)}."


class Scattered(CharacterEvent, frozen=True, tag="talorian.scattered"):
    degrees: int
    metres: int

    def tell(self, name: Names) -> str:
        where = f"{counted(self.metres, 'metre')} off, at {self.degrees}° from the line of fire"
        return f"{name(self.who)}'s attack lands {where}."

    def glimpse(self, name: Names) -> str:
        return self.tell(name)


class Floored(CharacterEvent, frozen=True, tag="talorian.floored"):
    prone: bool = True

    def apply(self, state: Game) -> None:
        state[self.who].prone = self.prone
        watch(state, state[self.who])

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} {'is knocked to the ground' if self.prone else 'gets up'}."

    def glimpse(self, name: Names) -> str:
        return self.tell(name)


class Gripped(Between, frozen=True, tag="talorian.gripped"):
    move: str = ""
    """Empty when the grip is lost."""

    def apply(self, state: Game) -> None:
        grip = Grip(self.who, self.move, state[self.who].knockouts)
        state[self.target].grip = grip if self.move else None
        watch(state, state[self.target])

    def tell(self, name: Names) -> str:
        who, target = name(self.who), name(self.target)
        return {
            GRAPPLE: f"{who} has grabbed {target}.",
            HOLD: f"{who} holds {target} fast.",
            CHOKE: f"{who} has {target} by the throat.",
        }.get(self.move, f"{target} is free of {who}.")


class Unbalanced(Between, frozen=True, tag="talorian.unbalanced"):
    def apply(self, state: Game) -> None:
        for fighter in filter(None, map(state.world.fighter, self.involves())):
            fighter.off_balance = True

    def tell(self, name: Names) -> str:
        return f"The dodge costs {name(self.who)} and {name(self.target)} 3 on the next initiative."
