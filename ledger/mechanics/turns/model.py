"""What a fight looks like between two entries."""

from collections.abc import Iterable, Sequence

from msgspec import Struct, structs

from ledger.core.errors import Refusal
from ledger.core.fight_view import Turn
from ledger.core.state import AnyState
from ledger.mechanics.timers import TimedWorld

NO_FIGHT = "No fight is going on. `campaign fight start` starts one."


class Fighter(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """What a fight remembers about one character."""

    joined: int
    """The number of the entry in which the fighter joined."""
    grouped: bool = False
    """Whether the fighter acts with the others who joined in that entry."""
    marks: list[str] = []
    """The game's own notes, such as surprise. They last until the turns are next ordered."""
    target: str = ""
    """Whom the fighter last attacked."""
    weapon: str = ""
    """The weapon last used, in a game whose characters have no weapon in hand."""

    @property
    def group(self) -> int:
        """A number that the members of one group share. 0 for a fighter who is in none."""
        return self.joined if self.grouped else 0


class Distance(Struct, frozen=True, array_like=True, gc=False):
    """How far each of some characters is from each of some others."""

    these: tuple[str, ...]
    those: tuple[str, ...]
    metres: float | None

    def is_between(self, one: str, other: str) -> bool:
        these, those = self.these, self.those
        return (one in these and other in those) or (other in these and one in those)

    def replaces(self, old: "Distance") -> bool:
        """Whether this covers every pair that an older distance does."""
        for one in old.these:
            for other in old.those:
                if not self.is_between(one, other):
                    return False
        return True


class Fight(Struct, omit_defaults=True, forbid_unknown_fields=True):
    round: int = 0
    fighters: dict[str, Fighter] = {}
    """In the order of joining, or in the order that the GM has given since."""
    turns: list[Turn] = []
    """What is left of the round. The first is being taken."""
    distances: list[Distance] = []
    """The latest first."""

    @property
    def acting(self) -> str:
        """The id of the fighter whose turn it is, if it is anyone's."""
        return self.turns[0].who if self.turns else ""

    def count_attack(self, who: str, rate: int = 1) -> None:
        """Note an attack in the fighter's own turn. One action allows `rate` such attacks."""
        if who == self.acting:
            left = self.turns[0].attacks_left
            left = rate if left is None else min(left, rate)
            self.turns[0] = structs.replace(self.turns[0], attacks_left=max(0, left - 1))

    def distance(self, one: str, other: str) -> float | None:
        return next((each.metres for each in self.distances if each.is_between(one, other)), None)

    def set_distance(
        self, these: Sequence[str], those: Sequence[str], metres: float | None
    ) -> None:
        """Remember the metres between two sides or, with None, forget them."""
        new = Distance(tuple(these), tuple(those), metres)
        self.distances = [new, *[old for old in self.distances if not new.replaces(old)]]


class FightingWorld(TimedWorld, kw_only=True):
    """The world of a game that has fights."""

    fight: Fight | None = None

    def fighter(self, who: str) -> Fighter | None:
        return self.fight.fighters.get(who) if self.fight else None

    def is_marked(self, who: str, mark: str) -> bool:
        fighter = self.fighter(who)
        return fighter is not None and mark in fighter.marks

    def add_mark(self, fighters: Iterable[str], mark: str) -> None:
        """Mark these fighters, leaving out any character who is not in the fight."""
        for fighter in filter(None, map(self.fighter, fighters)):
            if mark not in fighter.marks:
                fighter.marks.append(mark)


def current_fight(state: AnyState) -> Fight:
    """The fight that is going on, or a refusal."""
    fight: Fight | None = state.world.fight
    if fight is None:
        raise Refusal(NO_FIGHT)
    return fight


def check_fighting(state: AnyState, ids: Iterable[str]) -> None:
    """Refuse a character who is not in the fight."""
    for who in ids:
        if who not in current_fight(state).fighters:
            raise Refusal(f"{state.name(who)} is not in the fight. `fight join` adds fighters.")
