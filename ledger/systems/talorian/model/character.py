"""A Talorian character, and the values that follow from its sheet."""

from ledger.core.errors import Refusal
from ledger.core.state import Character, State, living
from ledger.core.text import quoted
from ledger.mechanics.conditions import Condition
from ledger.mechanics.turns.model import FightingWorld
from ledger.systems.talorian.model.catalogue import Trait
from ledger.systems.talorian.model.fight import Cover, Grip
from ledger.systems.talorian.model.gear import Piece
from ledger.systems.talorian.model.scales import HUMAN
from ledger.systems.talorian.model.track import BOXES, wound_level

BASE_VITAE = 10
HUMANITY_A_POINT = 10
TENTHS = 10
REST = "rest"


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
    """Skills in which a lesson has lifted the limit on study."""
    basic_lessons: list[str] = []
    """Skills in which a lesson came from a teacher who knew only the basics."""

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
    stunned_at: int = 0
    """On the game clock."""
    knockouts: int = 0
    stabilised: bool = False
    given_care: str = ""
    cared_since: int = 0
    mending: int = 0
    """Seconds towards the next box."""
    ailing_before: str = ""
    ailing_after: str = ""

    given_scale: str = ""
    machine: bool = False
    """A machine has no hit locations, limbs, saves, wound penalties or healing."""
    gear: dict[str, Piece] = {}
    conditions: dict[str, Condition] = {}
    in_hand: str = ""
    prone: bool = False
    grip: Grip | None = None
    cowed_by: list[str] = []
    """Those who have won a facedown against this character, and not been beaten since."""

    ip_fields = ("untagged_ip", "tagged_ip", "study_ip", "ip_earned", "ip_spent")

    @property
    def alive(self) -> bool:
        return not self.killed and self.damage <= BOXES

    @property
    def able(self) -> bool:
        """Whether the character can act."""
        return self.alive and not self.stunned

    @property
    def mortal(self) -> bool:
        """Whether the character has a mortal wound, stabilised or not."""
        return self.alive and not self.machine and wound_level(self.damage).mortal is not None

    @property
    def dying(self) -> bool:
        return self.mortal and not self.stabilised

    @property
    def care(self) -> str:
        return self.given_care or REST

    @property
    def scale(self) -> str:
        return self.given_scale or HUMAN

    @property
    def free_willpower(self) -> int:
        return (self.stats["WILL"] + 1) // 2

    @property
    def willpower(self) -> int:
        return max(0, self.free_willpower + self.willpower_bought)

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
    def load(self) -> int:
        """In grams."""
        grams = 0
        for piece in self.gear.values():
            if piece.grams:
                grams += piece.load
        return grams

    def end_condition(self, name: str) -> None:
        self.conditions.pop(name, None)

    def level(self, trait: str) -> int:
        return self.levels.get(trait, 0)

    def banked(self, trait: str) -> int:
        """The IP that is tagged to a trait, from study or otherwise."""
        return self.study_ip.get(trait, 0) + self.tagged_ip.get(trait, 0)

    def balance(self, tag: str) -> int:
        """The IP that is tagged to a trait or, with no tag, the untagged IP."""
        return self.banked(tag) if tag else self.untagged_ip

    def pool_size(self, pool: str) -> int:
        return {"luck": self.stats["LUCK"], "willpower": self.willpower, "vitae": self.vitae}[pool]

    def pool(self, pool: str) -> int:
        """The points left of Luck, willpower or Vitae."""
        return max(0, self.pool_size(pool) - self.drawn.get(pool, 0))


class TalorianWorld(FightingWorld, kw_only=True):
    defined: dict[str, Trait] = {}
    subjects: list[str] = []
    """Traits with a subject, as they were first spelled."""
    drained: list[str] = []
    """Characters with a pool that is not full, so that a refill need not load all the others."""
    last_ailing: str = ""
    """The end of the chain of characters whom time would heal, wake or free."""
    clock: int = 0
    """Game time in seconds."""
    styles: dict[str, dict[str, str]] = {}
    """For each martial art, the grade of each manoeuvre that is not merely trained."""
    cover: dict[str, Cover] = {}
    """By the id of whoever is behind it."""


TalorianState = State[Talorian, TalorianWorld]


def acting(state: TalorianState, who: str) -> Talorian:
    """The character with this id, or a refusal if it is dead or stunned."""
    character = living(state, who)
    if character.stunned:
        raise Refusal(
            f"{character.name} is stunned and cannot act. First Aid ends that (`stabilise "
            f"{quoted(character.name)} --medic WHO`), as do `fight end` and `elapse 10m`."
        )
    return character


def set_membership(members: list[str], member: str, present: bool = True) -> None:
    """Add a member to a list that serves as a set or, if not `present`, remove it."""
    if present and member not in members:
        members.append(member)
    elif not present and member in members:
        members.remove(member)
