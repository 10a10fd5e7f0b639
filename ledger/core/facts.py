"""What events amount to in any game. Projections read these and know no system."""

from msgspec import Struct


class IpMoved(Struct, frozen=True, gc=False):
    """A change to one balance: the untagged one, or the one that `tag` names."""

    who: str
    points: int
    source: str
    """opening, award, experience, study, lesson, adjustment or spend"""
    tag: str = ""
    bought: str = ""
    """For a spend, the trait that it raised."""


class Rolled(Struct, frozen=True, gc=False):
    """A roll's total and outcome. The faces of its dice are on the entry."""

    who: str
    trait: str
    total: int
    target: int | None = None
    success: bool | None = None
    fumble: bool = False
    skill: bool = False
    """Whether `trait` is something that experience can be awarded for."""

    @property
    def margin(self) -> int | None:
        return None if self.target is None else self.total - self.target


class Wounded(Struct, frozen=True, gc=False):
    who: str
    damage: int
    location: str = ""


class SanityLost(Struct, frozen=True, gc=False):
    who: str
    points: float


Fact = IpMoved | Rolled | Wounded | SanityLost
