"""A hit, from its damage roll to its saves."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from msgspec import Struct

from ledger.core.dice.formula import Formula
from ledger.core.dice.source import Dice, Throw
from ledger.core.events import CharacterEvent, Highlight, Names
from ledger.core.facts import Fact, Wounded
from ledger.core.params import Param, one_of
from ledger.core.requests import Events
from ledger.mechanics.arithmetic import Term
from ledger.systems.talorian.gear.events import ArmourPierced
from ledger.systems.talorian.gear.layers import layers, protection
from ledger.systems.talorian.model.ailments import set_damage
from ledger.systems.talorian.model.character import Talorian, TalorianState, set_membership
from ledger.systems.talorian.model.scales import multiplier
from ledger.systems.talorian.model.terms import body_type_of
from ledger.systems.talorian.model.track import (
    BOXES,
    HEAD,
    LIMBS,
    LOCATION_ALIASES,
    LOCATION_DIE,
    LOCATIONS,
    TORSO,
    location_hit,
)
from ledger.systems.talorian.rolls.pools import spend_effort
from ledger.systems.talorian.wounds.saves import (
    DEATH,
    STUN,
    Died,
    Stunned,
    death_save,
    stun_save,
)

LOCATION_NAMES = one_of("location", LOCATIONS, LOCATION_ALIASES)

ArmourPiercing = Annotated[
    bool, Param("--ap", "Armour-piercing: it halves SP, and then the damage that gets through.")
]


class WoundTaken(CharacterEvent, frozen=True, tag="talorian.wound-taken"):
    throw: Throw
    location: str
    """Empty for a machine."""
    damage: int
    stages: tuple[Term, ...] = ()
    """Each thing that changed the damage, with what it left."""
    aggravated: bool = False

    def apply(self, state: TalorianState) -> None:
        character = state[self.who]
        set_damage(state, character, character.damage + self.damage)
        character.aggravated += self.damage if self.aggravated else 0

    def tell(self, name: Names) -> str:
        stages = "".join(f", {stage.label} → {stage.value}" for stage in self.stages)
        kind = "aggravated damage" if self.aggravated else "damage"
        where = f" to the {self.location}" if self.location else ""
        return f"{name(self.who)} takes {self.damage} {kind}{where} ({self.throw}{stages})."

    def glimpse(self, name: Names) -> str:
        where = f" in the {self.location}" if self.location else ""
        return f"{name(self.who)} is hit{where}."

    def facts(self) -> Iterable[Fact]:
        yield Wounded(self.who, self.damage, self.location)


class DamageRolled(CharacterEvent, frozen=True, tag="talorian.damage-rolled"):
    """The attacker's damage roll. It is apart from the wound, which players may not see."""

    throw: Throw
    working: str = ""

    def tell(self, name: Names) -> str:
        working = f"{self.working} → " if self.working else ""
        return f"{name(self.who)} rolls damage: {working}{self.throw}."


class LimbLost(CharacterEvent, frozen=True, tag="talorian.limb-lost"):
    in_plain_sight = True

    limb: str

    def apply(self, state: TalorianState) -> None:
        set_membership(state[self.who].lost_limbs, self.limb)

    def tell(self, name: Names) -> str:
        return f"{name(self.who)}'s {self.limb} is destroyed."

    def highlights(self) -> Iterable[Highlight]:
        yield Highlight("harm", self.who, f"loses the {self.limb}")


class Wrecked(CharacterEvent, frozen=True, tag="talorian.wrecked"):
    """A machine's damage has run off the end of the track."""

    in_plain_sight = True

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} is wrecked."

    def highlights(self) -> Iterable[Highlight]:
        yield Highlight("down", self.who, "wrecked")


class Hit(Struct, frozen=True):
    """A hit that is about to be taken, with all that bears on its damage and saves."""

    damage: Formula
    location: str = ""
    """Rolled if left out."""
    aggravated: bool = False
    direct: bool = False
    """The damage is final: nothing doubles or lessens it."""
    ignores_armour: bool = False
    armour_piercing: bool = False
    scale: str = ""
    """The victim's own, if left out."""
    parried: int = 0
    stun_modifier: int = 0
    working: str = ""
    """How the damage formula came about."""
    luck: int = 0
    """The victim's, for the first save that is due."""
    willpower: tuple[str, ...] = ()
    """The saves on which the victim spends willpower."""


def take_hit(
    state: TalorianState, dice: Dice, victim: Talorian, hit: Hit, thrower: Talorian | None = None
) -> Events:
    """Roll damage and location, take off armour and Body, and make the saves that are due."""
    throw = dice.throw(hit.damage, "damage", thrower)
    if victim.machine:
        location = TORSO  # It has no locations, so its armour is whatever covers the body.
    else:
        location = hit.location or location_hit(state, dice.roll(LOCATION_DIE, "location", thrower))
    rolled = max(0, throw.total)
    stages, through = ([], 0) if hit.direct else _stages(state, victim, hit, rolled, location)
    damage = stages[-1].value if stages else rolled
    if thrower:
        yield DamageRolled(thrower.id, throw, hit.working)
        throw = Throw(str(rolled), rolled)
    struck = "" if victim.machine else location
    yield WoundTaken(victim.id, throw, struck, damage, tuple(stages), hit.aggravated)
    staged = through and not hit.ignores_armour and state.rules["staged_penetration"] == "on"
    if staged and (pierced := layers(victim, location)):
        yield ArmourPierced(victim.id, location, tuple(layer.name for layer in pierced))
    if victim.machine:
        yield from [] if victim.alive else [Wrecked(victim.id)]
    elif damage and victim.damage > BOXES:
        yield Died(victim.id, f"{victim.damage} damage")
    elif damage:
        yield from _consequences(state, dice, victim, hit, location, damage)


def _stages(
    state: TalorianState, victim: Talorian, hit: Hit, rolled: int, location: str
) -> tuple[list[Term], int]:
    """Each thing that changes the damage, and how much of it got through the armour."""
    stages: list[Term] = []
    damage = rolled

    def stage(label: str, result: int) -> None:
        nonlocal damage
        if result != damage:
            stages.append(Term(label, damage := result))

    stage(f"parry {hit.parried}", max(0, damage - hit.parried))
    scale = hit.scale or victim.scale
    to_victim = multiplier(scale, victim.scale)
    # Kept exact until the armour is behind it, so that it is rounded only once.
    exact = damage * to_victim
    stage(f"scale ×{to_victim}", exact // 1)
    for layer in [] if hit.ignores_armour else _armour(state, victim, hit, location):
        exact = max(0, exact - layer.sp * multiplier(layer.scale, scale) * to_victim)
        stage(layer.label, exact // 1)
    stage("armour-piercing ÷2", damage // 2 if hit.armour_piercing else damage)
    through = damage
    doubling = state.rules["head_doubling"] if location == HEAD else None
    modifier = body_type_of(state, victim).damage_taken
    stage("head ×2", damage * (2 if doubling == "before-body" else 1))
    stage(f"Body {modifier}", max(0, damage + modifier))
    stage("head ×2", damage * (2 if doubling == "after-body" else 1))
    stage("minimum", max(damage, int(state.rules["minimum_damage"]) if through else 0))
    return stages, through


class _Protection(NamedTuple):
    label: str
    scale: str
    sp: int


def _armour(state: TalorianState, victim: Talorian, hit: Hit, location: str) -> list[_Protection]:
    """What stands in a hit's way on each scale, cover included."""
    cover = state.world.cover.get(victim.id)
    cover_sp = cover.sp_at(location) if cover else 0
    found = []
    for scale, sp in protection(victim, location, cover_sp).items():
        if scale != victim.scale:
            what = f"{scale} armour"
        elif cover_sp:
            what = "cover" if sp == cover_sp else "armour and cover"
        else:
            what = "armour"
        if hit.armour_piercing:
            found.append(_Protection(f"half of {what} {sp}", scale, sp // 2))
        else:
            found.append(_Protection(f"{what} {sp}", scale, sp))
    return found


def _consequences(
    state: TalorianState, dice: Dice, victim: Talorian, hit: Hit, location: str, damage: int
) -> Events:
    crippling = damage >= int(state.rules["head_damage" if location == HEAD else "limb_damage"])
    if crippling and location == HEAD:
        if not victim.survives_head_wounds:
            yield Died(victim.id, "a head wound")
            return
        if not victim.stunned:
            yield Stunned(victim.id)
    maimed = crippling and location in LIMBS and location not in victim.lost_limbs
    if maimed:
        yield LimbLost(victim.id, location)
    luck = hit.luck
    if maimed or victim.dying:
        extra = yield from spend_effort(
            state, victim.id, luck, DEATH in hit.willpower, resisting=True
        )
        yield from death_save(state, dice, victim, extra)
        luck = 0
    if victim.alive and not victim.stunned:
        extra = yield from spend_effort(
            state, victim.id, luck, STUN in hit.willpower, resisting=True
        )
        yield from stun_save(state, dice, victim, [Term("throw", hit.stun_modifier), *extra])
