"""Everything on a sheet that can be set outright, by `adjust` or by an as-is `new`."""

import re
from collections.abc import Callable
from functools import lru_cache

from ledger.core.errors import Refusal
from ledger.core.names import Index, new_name
from ledger.core.sheet import Value
from ledger.core.values import is_whole, switch, whole, within
from ledger.mechanics import trait_editing
from ledger.mechanics.subjects import family_and_subject
from ledger.systems.talorian.advancement.earning import IpAdjusted, ip_name
from ledger.systems.talorian.model.ailments import (
    set_care,
    set_damage,
    set_stunned,
    update_tracking,
)
from ledger.systems.talorian.model.catalogue import SANITY, Trait
from ledger.systems.talorian.model.character import (
    BASE_VITAE,
    HUMANITY_A_POINT,
    TENTHS,
    Talorian,
    TalorianState,
)
from ledger.systems.talorian.model.healing import CARE_NAMES
from ledger.systems.talorian.model.kinds import HIGHEST_LEVEL, KINDS
from ledger.systems.talorian.model.scales import SCALE_NAMES
from ledger.systems.talorian.model.stats import STATS
from ledger.systems.talorian.model.track import LIMBS
from ledger.systems.talorian.model.trait_names import find_trait
from ledger.systems.talorian.model.traits import (
    Rank,
    bounds,
    existing,
    rank_of,
    set_rank,
    set_sanity,
    trait_named,
)
from ledger.systems.talorian.rolls.pools import check_vitae, pools, set_pool

MOST_ADJECTIVES = 5
HIGHEST_COUNT = 100_000


IP_NAME = re.compile(r"ip(?:\s*\((.+)\)|\s*:(.+))?", re.IGNORECASE)

TalorianField = trait_editing.SheetField[Talorian]


def _number(
    get: Callable[[Talorian], int],
    put: Callable[[TalorianState, Talorian, int], None],
    most: Callable[[Talorian], int] = lambda _: HIGHEST_COUNT,
) -> TalorianField:
    return TalorianField(get, put, limits=lambda character: (0, most(character)))


def _tenths(get: Callable[[Talorian], int], put: Callable[[Talorian, int], None]) -> TalorianField:
    def read(_: TalorianState, name: str, text: str) -> float:
        if not re.fullmatch(r"[+-]?\d{1,6}(\.\d)?", text):
            raise Refusal(f"{name} is in points and tenths, such as 5.4, not '{text}'.")
        return float(text)

    return TalorianField(
        lambda character: get(character) / TENTHS,
        lambda _, character, points: put(character, round(points * TENTHS)),
        read,
        lambda _: (0, HIGHEST_LEVEL),
    )


def _switch(attribute: str) -> TalorianField:
    def put(state: TalorianState, character: Talorian, value: bool) -> None:
        setattr(character, attribute, value)
        update_tracking(state, character)

    return TalorianField(
        lambda character: bool(getattr(character, attribute)),
        put,
        lambda _, name, text: switch(text, name),
    )


def _list(
    attribute: str,
    resolve: Callable[[TalorianState, str], str] = lambda _, item: new_name(item, "list item"),
    most: int = 100,
) -> TalorianField:
    def read(state: TalorianState, name: str, text: str) -> str:
        typed = [] if text.lower() in ("none", "0") else text.split(",")
        items = dict.fromkeys(resolve(state, item) for item in typed if item.strip())
        within(len(items), f"The number of {name}", 0, most)
        return ", ".join(items)

    return TalorianField(
        lambda character: ", ".join(getattr(character, attribute)),
        lambda _, character, text: setattr(character, attribute, text.split(", ") if text else []),
        read,
    )


def _pool(pool: str) -> TalorianField:
    return _number(
        lambda character: character.pool(pool),
        lambda state, character, points: set_pool(state, character, pool, points),
        lambda character: character.pool_size(pool),
    )


def _put_vitae(_: TalorianState, character: Talorian, size: int) -> None:
    character.vitae_extra = size - BASE_VITAE + character.empathy_lost


def _whole_humanity(character: Talorian) -> int:
    return HUMANITY_A_POINT * character.stats["EMP"]


ADJECTIVES, CLAN, GROUPS = "Adjectives", "Clan powers", "Member of"
MAXIMUM_VITAE, MACHINE = "Maximum Vitae", "Machine"

# In the order in which a new character takes them, since some are limited by others.
FIELDS: dict[str, TalorianField] = {
    SANITY: _tenths(lambda c: c.sanity, set_sanity),
    "Lost sanity": _tenths(lambda c: c.sanity_lost, lambda c, n: setattr(c, "sanity_lost", n)),
    "Insanities": _list("insanities"),
    "Jaded": _switch("jaded"),
    "Humanity": _number(
        lambda c: c.humanity,
        lambda _, c, humanity: setattr(c, "humanity_lost", _whole_humanity(c) - humanity),
        _whole_humanity,
    ),
    MAXIMUM_VITAE: _number(lambda c: c.vitae, _put_vitae),
    "Vitae": _pool("vitae"),
    "Luck points": _pool("luck"),
    "Willpower points": _pool("willpower"),
    "Damage": _number(lambda c: c.damage, set_damage),
    "Aggravated": _number(
        lambda c: c.aggravated, lambda _, c, n: setattr(c, "aggravated", n), lambda c: c.damage
    ),
    "Lost limbs": _list("lost_limbs", lambda _, limb: Index("limb", LIMBS).find(limb)),
    "Stunned": _switch("stunned")._replace(put=set_stunned),
    "Stabilised": _switch("stabilised"),
    "Care": TalorianField(
        lambda c: c.care, set_care, lambda state, _, text: CARE_NAMES.resolve(state, text)
    ),
    "Prone": _switch("prone"),
    "Scale": TalorianField(
        lambda c: c.scale,
        lambda _, c, scale: setattr(c, "given_scale", scale),
        lambda state, _, text: SCALE_NAMES.resolve(state, text),
    ),
    MACHINE: _switch("machine"),
    "Dead": _switch("killed")._replace(get=lambda character: not character.alive),
    "Survives head wounds": _switch("survives_head_wounds"),
    "Penalties": _list("penalties"),
    "Basic lessons": _list("basic_lessons", find_trait),
    ADJECTIVES: _list("adjectives", most=MOST_ADJECTIVES),
    CLAN: _list("clan", find_trait),
    GROUPS: _list("groups"),
}


_LASTING = (SANITY, "Jaded", MAXIMUM_VITAE, "Scale", MACHINE, "Survives head wounds")
MARKS_OF_PLAY = FIELDS.keys() - {*_LASTING, ADJECTIVES, CLAN, GROUPS}
"""The fields that say what has happened to a character. A copy does not share them."""


def field_named(state: TalorianState, name: str) -> TalorianField:
    """The field for a full name, be it one of `FIELDS` or a trait."""
    # A campaign may have defined a trait under a name that later became a field's.
    if name in FIELDS and name not in state.world.defined:
        return FIELDS[name]
    trait = trait_named(state, name)
    return _trait_field(trait.name, trait.kind)


@lru_cache(maxsize=1024)
def _trait_field(full_name: str, kind: str) -> TalorianField:
    """Only a trait's name and kind bear on how its level is kept and typed."""
    trait = Trait(full_name, kind)

    def read(_: TalorianState, name: str, text: str) -> Value:
        if KINDS[trait.kind].per == "once" and not is_whole(text):
            return int(switch(text, name))
        return _value(Rank.parse(text, trait)) if text.endswith("+") else whole(text, name)

    return trait_editing.SheetField(
        lambda character: _value(rank_of(character, trait)),
        lambda state, character, value: set_rank(state, character, trait, _rank(value)),
        read,
        lambda _: bounds(trait),
    )


def check_field(state: TalorianState, name: str, character: Talorian | None = None) -> None:
    """Refuse a field that does not exist in this campaign."""
    if name not in FIELDS:
        # A stat can be given to a character who lacks it.
        existing(state, None if name in STATS else character, name)
    elif "Vitae" in name:
        check_vitae(state)


def ip_tag(state: TalorianState, typed: str) -> str | None:
    """'' for `IP`, the trait for `IP (Melee)`, and None for any other name."""
    found = IP_NAME.fullmatch(typed.strip())
    return found and (find_trait(state, found[1] or found[2]) if found.lastindex else "")


def find_field(state: TalorianState, typed: str) -> str:
    """The full name of a trait, a field or a balance of IP."""
    tag = ip_tag(state, typed)
    return find_trait(state, typed, tuple(FIELDS)) if tag is None else ip_name(tag)


class Editor(trait_editing.TraitEditor[Talorian]):
    """Finds and edits the fixed fields, the traits, and each balance of IP."""

    def find(self, state: TalorianState, character: Talorian, typed: str, text: str) -> str:
        return find_field(state, typed)

    def field(self, state: TalorianState, character: Talorian, name: str) -> TalorianField:
        return field_named(state, name)

    def balance(self, name: str) -> trait_editing.Balance[Talorian] | None:
        if not IP_NAME.fullmatch(name):
            return None
        tag = family_and_subject(name)[1]
        return trait_editing.Balance(
            lambda character: character.balance(tag),
            lambda character, points: IpAdjusted(character.id, points, tag),
        )

    def check(
        self, state: TalorianState, character: Talorian, name: str, value: Value | None
    ) -> None:
        check_field(state, name, character)


EDITOR = Editor(FIELDS)


def values(state: TalorianState, character: Talorian) -> dict[str, Value]:
    """Each field's value, in an order in which they can be put."""
    levels = character.levels.items()
    vitae = "vitae" in pools(state)
    return {
        **character.stats,
        **{name: f"{level}+" if name in character.doubled else level for name, level in levels},
        "Willpower": character.willpower,
        **{
            name: each.get(character)
            for name, each in FIELDS.items()
            if (vitae or "Vitae" not in name) and name not in state.world.defined
        },
    }


def _value(rank: Rank) -> Value:
    return str(rank) if rank.plus else rank.level


def _rank(value: Value) -> Rank:
    return Rank(int(value[:-1]), True) if isinstance(value, str) else Rank(int(value))
