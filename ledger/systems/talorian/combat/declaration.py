"""What is declared before an attack's dice, and what that adds to its roll."""

from collections.abc import Generator
from functools import cache
from typing import Annotated, NamedTuple

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event
from ledger.core.names import Index
from ledger.core.params import CHARACTERS, Param, suggesting
from ledger.core.requests import Field, fields
from ledger.core.rule_tables import RuleTable, number
from ledger.core.text import listing
from ledger.mechanics.arithmetic import Term
from ledger.mechanics.contests import LARGEST_MODIFIER, NAMED_MODIFIERS, TheirMods
from ledger.mechanics.modifiers import ATTACKS
from ledger.mechanics.turns.attacks import Attacker
from ledger.mechanics.turns.naming import each_with
from ledger.systems.talorian.combat.damage import Damage
from ledger.systems.talorian.combat.manoeuvres import MOVE_NAMES
from ledger.systems.talorian.gear.handling import GEAR_NAMES
from ledger.systems.talorian.gear.weapons import Area, Skill
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.fight import SNAPSHOT
from ledger.systems.talorian.model.gear import GRAMS, THROWING_SKILL, Weapon
from ledger.systems.talorian.model.scales import attack_bonus
from ledger.systems.talorian.model.terms import lasting_terms, modified
from ledger.systems.talorian.model.track import HEAD, TORSO
from ledger.systems.talorian.model.trait_names import TRAITS
from ledger.systems.talorian.model.traits import trait_named
from ledger.systems.talorian.rolls.checks import RollMade, roll_d10
from ledger.systems.talorian.rolls.fumbles import table_for
from ledger.systems.talorian.rolls.modifiers import Difficulty, typed_mod_terms
from ledger.systems.talorian.rolls.opposed import TheirLuck, TheirWillpower
from ledger.systems.talorian.rolls.single import Attempt
from ledger.systems.talorian.wounds.hits import LOCATION_NAMES, ArmourPiercing
from ledger.systems.talorian.wounds.saves import SAVE_NAMES

COMBAT_MODIFIERS = RuleTable(
    "combat_modifiers",
    "The names that an attack's --mod takes, beside your own modifiers.",
    {
        "immobile": 4,
        "silhouetted": 2,
        "turret": 2,
        "laser-sight": 1,
        "scope": 2,
        "indirect": -5,
        "blinded": -3,
        "two-weapons": -3,
        "two-actions": -3,
        "from-hip": -2,
        "no-turret": -4,
        "snapshot": -3,
    },
    number("modifier", -LARGEST_MODIFIER, LARGEST_MODIFIER),
    aliases={"ricochet": "indirect", "hip": "from-hip", "targeting-scope": "scope"},
)


def _named_modifiers(state: TalorianState) -> dict[str, int]:
    return {**COMBAT_MODIFIERS.rows(state), **NAMED_MODIFIERS.rows(state)}


def _find_modifier(state: TalorianState, typed: str) -> str:
    index = COMBAT_MODIFIERS.index(state, "combat modifier")
    if own := NAMED_MODIFIERS.rows(state):
        index = Index(index.kind, (*index.names, *own), COMBAT_MODIFIERS.aliases)
    return index.find(typed, "For one of your own, use --mod NAME=N or `rule set modifiers`.")


AIM_A_ROUND, BEST_AIM = 2, 6
CALLED_SHOTS, CALLED_LIMB = {TORSO: -2, HEAD: -6}, -4
UNWIELDY = -4
PRONE = Term("prone", -4)
COWED = Term("facedown", -3)


class AttackMethod(NamedTuple):
    """What an attack is made with: a weapon, or else a manoeuvre."""

    skill: str
    damage: Damage | None
    weapon: Weapon | None = None
    move: str = ""

    @property
    def thrown(self) -> bool:
        return self.weapon is not None and self.skill == THROWING_SKILL


class TargetResult(NamedTuple):
    """How an attack ended for one target, before any damage is rolled."""

    target: Talorian
    hits: int
    avoided: str = ""
    """What the target did to avoid it, such as 'dodges'."""
    parried: int = 0
    """The damage that a block takes off."""


ToHit = Generator[Event, None, list[TargetResult]]


def _count(option: str, help: str, metavar: str, high: int = 100_000) -> Param:
    return Param(option, help, metavar=metavar, low=1, high=high)


class Declaration(Attempt, frozen=True, kw_only=True):
    """The options of `attack`, and the attacker's and defender's rolls that follow from them."""

    who: Attacker
    targets: Annotated[
        tuple[str, ...], Param("TARGET", names=CHARACTERS, commas=True, assumed=True)
    ]
    mods: Annotated[
        tuple[str, ...],
        Param(
            "--mod",
            f"Add to the roll: a number, NAME=N, or {listing(COMBAT_MODIFIERS.book, 'or')}.",
            metavar="MODS",
            names=suggesting(_named_modifiers),
            commas=True,
        ),
    ] = ()
    weapon: Annotated[
        str,
        Param("--with", "The weapon, if not the one in hand.", metavar="WEAPON", names=GEAR_NAMES),
    ] = ""
    move: Annotated[
        str,
        Param(
            "--move",
            "Bare-handed: strike, kick, disarm, throw, grapple, hold, choke, escape or sweep.",
            metavar="MOVE",
            names=MOVE_NAMES,
        ),
    ] = ""
    skill: Skill = ""
    distance: Annotated[
        float | None, Param("--distance", "To the target.", metavar="METRES", low=0)
    ] = None
    vs: Difficulty = ""
    aim: Annotated[int, _count("--aim", "Rounds spent aiming: +2 each, up to +6.", "ROUNDS")] = 0
    at: Annotated[
        str,
        Param(
            "--at",
            "Aim at the torso (-2), a limb (-4) or the head (-6).",
            metavar="PART",
            names=LOCATION_NAMES,
        ),
    ] = ""
    burst: Annotated[bool, Param("--burst", "Three rounds: +3, and 1d3 hits.")] = False
    auto: Annotated[
        int,
        _count("--auto", "Full auto: +2 for each ten, and a hit for each success.", "ROUNDS", 1000),
    ] = 0
    sweep: Annotated[
        int, _count("--sweep", "Spread --auto over the targets, at -2 a metre.", "METRES", 500)
    ] = 0
    area: Area = ""
    apart: Annotated[
        tuple[str, ...],
        each_with(
            "--apart",
            "Metres from where a blast is aimed: WHO=3 is beyond it, and WHO=3@90 to its right.",
            "WHO=METRES",
        ),
    ] = ()
    dodge: Annotated[bool, Param("--dodge", "The target spends an action dodging.")] = False
    no_dodge: Annotated[bool, Param("--no-dodge", "Nobody sees the blast coming.")] = False
    parry: Annotated[bool, Param("--parry", "The target parries, or blocks if bare-handed.")] = (
        False
    )
    defend: Annotated[
        str,
        Param(
            "--defend", "The target's skill, if not Dodge & Escape.", metavar="SKILL", names=TRAITS
        ),
    ] = ""
    their_mods: TheirMods = ()
    their_luck: TheirLuck = 0
    their_willpower: TheirWillpower = False
    save_luck: Annotated[int, _count("--save-luck", "Luck on the first save due.", "N", 1000)] = 0
    save_willpower: Annotated[
        tuple[str, ...],
        Param(
            "--save-willpower",
            "Willpower on the first stun or death save due.",
            metavar="SAVE",
            names=SAVE_NAMES,
            commas=True,
        ),
    ] = ()
    aggravated: Annotated[bool, Param("--aggravated", "The damage heals last.")] = False
    ignore_armour: Annotated[bool, Param("--ignore-armour", "Armour does not count.")] = False
    ap: ArmourPiercing = False
    no_damage: Annotated[bool, Param("--no-damage", "A throw that does no harm.")] = False

    def forbid(self, names: tuple[str, ...], because: str) -> None:
        """Refuse these options if they were given, so that none is silently ignored."""
        for field in _fields_named(type(self), names):
            if getattr(self, field.name) != field.default:
                raise Refusal(f"{field.param.name} does not apply: {because}. Leave it out.")

    def modifiers(self, state: TalorianState, character: Talorian) -> list[Term]:
        terms, rows = [], dict[str, None]()
        for text in self.mods:
            if "=" in text or not text[:1].isalpha():
                terms += typed_mod_terms(state, [text])
            else:
                rows[_find_modifier(state, text)] = None
        if state.world.is_marked(character.id, SNAPSHOT):
            rows["snapshot"] = None
        terms += (Term(row.replace("-", " "), _named_modifiers(state)[row]) for row in rows)
        if self.aim:
            terms.append(Term("aim", min(BEST_AIM, AIM_A_ROUND * self.aim)))
        if self.at:
            terms.append(Term(f"at the {self.at}", CALLED_SHOTS.get(self.at, CALLED_LIMB)))
        scale = min(attack_bonus(character.scale, state[each].scale) for each in self.targets)
        terms += ([Term("scale", scale)] if scale else []) + ([PRONE] if character.prone else [])
        return terms + ([COWED] if any(each in character.cowed_by for each in self.targets) else [])

    def attack_roll(
        self,
        state: TalorianState,
        dice: Dice,
        method: AttackMethod,
        extra: list[Term],
        against: list[Term],
    ) -> Generator[Event, None, RollMade]:
        """Spend what was declared, and roll. The caller records the roll."""
        attacker, weapon = state[self.who], method.weapon
        terms = yield from self.terms(state, attacker, method.skill)
        terms += lasting_terms(state, attacker, ATTACKS)
        if weapon:
            heavy = weapon.melee and weapon.grams > GRAMS * modified(state, attacker, "BODY")
            extra = [
                Term("accuracy", weapon.accuracy),
                Term("too heavy", UNWIELDY if heavy else 0),
                *extra,
            ]
        terms += (term for term in extra if term.value)
        return roll_d10(state, dice, attacker, method.skill, terms, against, "combat")

    def defence_roll(
        self, state: TalorianState, dice: Dice, target: Talorian, skill: str, extra: list[Term]
    ) -> Generator[Event, None, RollMade]:
        """Spend what the defender declared, and roll. The caller records the roll."""
        theirs = Attempt(mods=self.their_mods, luck=self.their_luck, willpower=self.their_willpower)
        terms = yield from theirs.terms(state, target, skill)
        terms += ([PRONE] if target.prone else []) + [term for term in extra if term.value]
        return roll_d10(state, dice, target, skill, terms, (), table_for(trait_named(state, skill)))


DEFENCE = ("dodge", "parry", "defend", "their_mods", "their_luck", "their_willpower")
DEFENDERS_POINTS = ("their_luck", "their_willpower", "save_luck", "save_willpower")


@cache
def _fields_named(kind: type[Declaration], names: tuple[str, ...]) -> list[Field]:
    return [field for field in fields(kind) if field.name in names]
