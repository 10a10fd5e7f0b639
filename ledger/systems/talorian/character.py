"""A Talorian character, and the values that follow from its sheet."""

from ledger.core.errors import Refusal
from ledger.core.state import Character, State, World
from ledger.core.text import quoted
from ledger.systems.talorian.catalogue import Trait
from ledger.systems.talorian.track import BOXES, wound_level, wounded_ref

BASE_VITAE = 10
HUMANITY_A_POINT = 10
TENTHS = 10


class Talorian(Character, kw_only=True):
    tier: str = ""
    stats: dict[str, int] = {}
    levels: dict[str, int] = {}
    """Skills, powers, backgrounds and the like, by full name."""
    doubled: list[str] = []
    """Skills whose present level has been bought the second time, as in 10+."""
    clan: list[str] = []
    groups: list[str] = []
    adjectives: list[str] = []

    untagged_ip: int = 0
    tagged_ip: dict[str, int] = {}
    study_ip: dict[str, int] = {}
    ip_earned: int = 0
    ip_spent: int = 0
    taught: list[str] = []

    willpower_bought: int = 0
    vitae_extra: int = 0
    drawn: dict[str, int] = {}
    """Points spent from each pool and not yet back."""
    fortunes_day: int | None = None
    penalties: list[str] = []

    sanity_shift: int = 0
    """Tenths above or below what WILL gives."""
    sanity_lost: int = 0
    insanities: list[str] = []
    jaded: bool = False
    humanity_lost: int = 0

    damage: int = 0
    aggravated: int = 0
    lost_limbs: list[str] = []
    stunned: bool = False
    killed: bool = False
    survives_head_wounds: bool = False

    @property
    def alive(self) -> bool:
        return not self.killed and self.damage <= BOXES

    @property
    def dying(self) -> bool:
        return self.alive and wound_level(self.damage).mortal is not None

    @property
    def willpower(self) -> int:
        return max(0, -(-self.stats["WILL"] // 2) + self.willpower_bought)

    @property
    def sanity(self) -> int:
        """In tenths."""
        return max(0, TENTHS * self.stats["WILL"] + self.sanity_shift)

    @property
    def insanities_due(self) -> int:
        return max(len(self.insanities), self.sanity_lost // TENTHS)

    @property
    def humanity(self) -> int:
        return max(0, HUMANITY_A_POINT * self.stats["EMP"] - self.humanity_lost)

    @property
    def empathy_lost(self) -> int:
        return self.humanity_lost // HUMANITY_A_POINT

    @property
    def vitae(self) -> int:
        return max(0, BASE_VITAE + self.vitae_extra - self.empathy_lost)

    @property
    def carry(self) -> int:
        return 10 * self.stats["BODY"]

    def level(self, trait: str) -> int:
        return self.levels.get(trait, 0)

    def banked(self, trait: str) -> int:
        return self.study_ip.get(trait, 0) + self.tagged_ip.get(trait, 0)

    def pool_size(self, pool: str) -> int:
        return {"luck": self.stats["LUCK"], "willpower": self.willpower, "vitae": self.vitae}[pool]

    def pool(self, pool: str) -> int:
        return max(0, self.pool_size(pool) - self.drawn.get(pool, 0))


class TalorianWorld(World, kw_only=True):
    defined: dict[str, Trait] = {}
    subjects: list[str] = []
    """Traits with a subject, as they were first spelled."""
    drained: list[str] = []
    """Characters with a pool that is not full, so that a refill need not load all the others."""
    clock: int = 0
    """Game time in seconds."""


Game = State[Talorian, TalorianWorld]


def effective(state: Game, character: Talorian, stat: str) -> int:
    """The value that rolls use and the sheet shows."""
    base = character.stats[stat]
    if stat == "REF" and character.damage:
        return wounded_ref(base, character.damage, state.rules["wound_penalty"])
    return max(0, base - character.empathy_lost) if stat == "EMP" else base


def living(state: Game, who: str) -> Talorian:
    character = state[who]
    if not character.alive:
        raise Refusal(
            f"{character.name} is dead. If that is a mistake, `undo` or `adjust` mends it."
        )
    return character


def acting(state: Game, who: str) -> Talorian:
    character = living(state, who)
    if character.stunned:
        raise Refusal(
            f"{character.name} is stunned and cannot act. First Aid, the end of the fight or ten "
            f"game minutes ends that, as does `adjust {quoted(character.name)} stunned=no`."
        )
    return character


def add_to(tally: dict[str, int], key: str, amount: int) -> None:
    """Change a count, keeping no zeros."""
    if total := tally.get(key, 0) + amount:
        tally[key] = total
    else:
        tally.pop(key, None)


def mark(members: list[str], member: str, present: bool = True) -> None:
    """Keep a list as a set."""
    if present and member not in members:
        members.append(member)
    elif not present and member in members:
        members.remove(member)
