"""A Tekeonia character, and the values that follow from its sheet."""

from msgspec import Struct

from ledger.core.errors import Refusal
from ledger.core.sheet import shown
from ledger.core.state import Character, State, living
from ledger.core.text import quoted
from ledger.mechanics.arithmetic import Term, total
from ledger.mechanics.modifiers import modifier_terms, modifier_text
from ledger.mechanics.turns.model import FightingWorld
from ledger.systems.tekeonia import tables
from ledger.systems.tekeonia.tables import CC, HP, TEL

ITEM, CONDITION, ARMOUR, WEAPON = GEAR = ("item", "condition", "armour", "weapon")


class Named(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The base of the records that events carry whole into the state."""

    name: str


class Gear(Named, frozen=True):
    """An item or a condition, armour or a weapon."""

    kind: str
    weight: int | float = 0
    modifiers: dict[str, int] = {}
    temporary: bool = False
    protection: int = 0
    against: dict[str, int] = {}
    """The protection against particular types of damage, in place of the usual."""
    mode: str = ""
    atk: int = 0
    acc: int = 0
    damage_type: str = ""
    cost: int | float = 0

    @property
    def summary(self) -> str:
        details = [
            f"protects {self.protection}" if self.kind == ARMOUR else "",
            *(f"{protection} against {kind}" for kind, protection in self.against.items()),
            self.mode and f"{self.mode}, ATK {self.atk}",
            f"ACC {self.acc:+}" if self.acc else "",
            self.damage_type,
            modifier_text(self.modifiers),
            "temporary" if self.temporary else "",
            f"{shown(self.weight)} kg" if self.weight else "",
        ]
        return ", ".join(filter(None, details))


class Skill(Named, frozen=True):
    stat: str = ""
    telepathic: bool = False
    branch: str = ""
    """The telepathic skill of the rules whose limits this one shares."""
    cost: int = 0
    scales: bool = False
    retired: bool = False


class Species(Named, frozen=True):
    telepathy: str
    tel: int
    minimums: dict[str, int] = {}


class Tekeonian(Character, kw_only=True):
    species: str = ""
    telepathy: str = tables.NON_TELEPATH
    unaware: bool = False
    level: int = 1
    experience: int = 0
    stats: dict[str, int] = {}
    skills: dict[str, int] = {}
    height: int | float = 0
    weight: int | float = 0
    gear: dict[str, Gear] = {}

    pools: dict[str, int] = {}
    """Current HP and CC."""
    maxima: dict[str, int] = {}
    """The most HP and CC, before any modifier."""
    injuries: dict[str, int] = {}
    """Stat points lost to comas, which cybernetics can give back."""
    nerve_damage: int = 0
    fainted: bool = False

    @property
    def health(self) -> str:
        """What the HP amount to: conscious, unconscious, coma, lost or dead."""
        return tables.hp_state(self.pools[HP])

    @property
    def alive(self) -> bool:
        return self.health != tables.DEAD

    @property
    def awake(self) -> bool:
        return self.pools[HP] > 0 and self.pools[CC] > tables.BLACKOUT and not self.fainted

    @property
    def mobile(self) -> bool:
        """Whether the character is awake and in control of the body."""
        return self.awake and self.pools[CC] > tables.LIMP

    @property
    def dizzy(self) -> bool:
        """Whether CC is low enough to risk fainting."""
        return self.pools[CC] <= tables.MIGRAINE

    @property
    def load(self) -> int | float:
        return round(sum(gear.weight for gear in self.gear.values()), 3)

    def modifiers(self, trait: str, *, temporary: bool) -> list[Term]:
        return [
            Term(gear.name, gear.modifiers[trait])
            for gear in self.gear.values()
            if gear.temporary == temporary and trait in gear.modifiers
        ]

    def lasting_terms(self, *targets: str) -> list[Term]:
        """What its gear and conditions add to these traits or kinds of roll."""
        return modifier_terms(self.gear.values(), *targets)

    def end_condition(self, name: str) -> None:
        self.gear.pop(name, None)
        self.cap_pools()

    def bonus(self, trait: str) -> int:
        """The sum of all the modifiers to a trait."""
        return sum(gear.modifiers.get(trait, 0) for gear in self.gear.values())

    def strain(self, stat: str) -> list[Term]:
        """What low CC does to a stat."""
        cc = self.pools[CC]
        if stat != TEL:
            return [Term("headache", -(-cc // 10))] if cc <= tables.HEADACHE else []
        tel = self.stats[TEL] + self.bonus(TEL)
        pull = min(abs(tel), -cc // 3)
        return [Term("migraine", -pull if tel > 0 else pull)] if pull > 0 else []

    def effective(self, stat: str) -> int:
        """The value that rolls use."""
        return self.stats[stat] + self.bonus(stat) + total(self.strain(stat))

    def limit(self, pool: str) -> int:
        """The most HP or CC, with modifiers."""
        return max(1, self.maxima[pool] + self.bonus(pool))

    def set_pool(self, pool: str, points: int) -> None:
        self.pools[pool] = points = min(points, self.limit(pool))
        if pool == CC:
            self.nerve_damage = max(self.nerve_damage, tables.nerve_damage(points))
            self.fainted = self.fainted and self.dizzy

    def cap_pools(self) -> None:
        for pool, points in self.pools.items():
            self.pools[pool] = min(points, self.limit(pool))


class TekeoniaWorld(FightingWorld, kw_only=True):
    skills: dict[str, Skill] = {}
    species: dict[str, Species] = {}


TekeoniaState = State[Tekeonian, TekeoniaWorld]


def acting(state: TekeoniaState, who: str, *, bodily: bool = False) -> Tekeonian:
    """The character with this id, or a refusal if it cannot act. `bodily` also needs it mobile."""
    character = living(state, who)
    if character.mobile or (character.awake and not bodily):
        return character
    name, hp, cc = quoted(character.name), character.pools[HP], character.pools[CC]
    if hp <= 0:
        way_out = {tables.UNCONSCIOUS: "heal", tables.COMA: "treat"}.get(character.health, "adjust")
        cause = f"is at {hp} HP ({character.health}). See `{way_out} {name}`"
    elif character.fainted:
        cause = f"has fainted for this turn. `save {name}` rolls for the next"
    else:
        cause = f"is at {cc} CC ({tables.cc_effects(cc)[-1]}). `rest {name}` brings CC back"
    raise Refusal(f"{character.name} cannot act, and {cause}.")


def opponent(state: TekeoniaState, actor: Tekeonian, who: str) -> Tekeonian:
    """The living character with this id, who must not be the actor."""
    if who == actor.id:
        raise Refusal(f"{actor.name} is on both sides. Name two characters.")
    return living(state, who)
