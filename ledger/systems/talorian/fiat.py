"""GM fiat over anything on a sheet."""

import re
from typing import Annotated

from ledger.core.dice import Dice
from ledger.core.errors import Refusal
from ledger.core.events import CharacterEvent, Event, Names, Remark
from ledger.core.params import Param, Vocabulary
from ledger.core.requests import Command, Events, Usage, Who
from ledger.core.sheet import Value, shown
from ledger.core.values import is_change, pair, whole
from ledger.systems.talorian.character import Game, Talorian
from ledger.systems.talorian.earning import IpAdjusted, ip_name
from ledger.systems.talorian.fields import FIELDS, check_field, check_value, field_named, find_field
from ledger.systems.talorian.track import BOXES
from ledger.systems.talorian.traits import find_trait, trait_index

_IP = re.compile(r"ip(?:\s*\((.+)\)|\s*:(.+))?", re.IGNORECASE)

SETTABLE = Vocabulary(lambda _, text: text, lambda state: trait_index(state, tuple(FIELDS)).names)


def ip_tag(state: Game, typed: str) -> str | None:
    """'' for `IP`, the trait for `IP (Melee)`, and None for any other name."""
    found = _IP.fullmatch(typed.strip())
    return found and (find_trait(state, found[1] or found[2]) if found.lastindex else "")


def _moved(value: Value, change: float) -> float:
    return round(change + (int(value[:-1]) if isinstance(value, str) else value), 1)


class TraitSet(CharacterEvent, frozen=True, tag="talorian.trait-set"):
    trait: str
    value: Value

    def check(self, state: Game) -> None:
        check_field(state, self.trait, state[self.who])

    def apply(self, state: Game) -> None:
        field_named(state, self.trait).put(state, state[self.who], self.value)

    def tell(self, name: Names) -> str:
        return f"The GM sets {name(self.who)}'s {self.trait} to {shown(self.value)}."

    def remark(self, name: Names) -> Remark:
        return Remark("fiat", self.tell(name))


class TraitMoved(CharacterEvent, frozen=True, tag="talorian.trait-moved"):
    """Like healing, it moves a trait by at most its amount, and stops at the trait's limits."""

    trait: str
    change: int | float

    def check(self, state: Game) -> None:
        check_field(state, self.trait, state[self.who])

    def apply(self, state: Game) -> None:
        character, field = state[self.who], field_named(state, self.trait)
        assert field.limits is not None
        low, high = field.limits(character)
        field.put(state, character, min(high, max(low, _moved(field.get(character), self.change))))

    def tell(self, name: Names) -> str:
        moves = "raises" if self.change > 0 else "lowers"
        return f"The GM {moves} {name(self.who)}'s {self.trait} by {shown(abs(self.change))}."

    def remark(self, name: Names) -> Remark:
        return Remark("fiat", self.tell(name))


class Adjust(Command, frozen=True, tag="talorian.adjust"):
    """Change anything on a sheet by GM fiat. It needs --why.

    TRAIT=7 sets a value, and TRAIT=+1 or TRAIT=-1 moves it. Beside stats, skills and powers
    there are IP, "IP (SKILL)", Willpower, Sanity, Reputation, Humanity, Vitae, "Maximum Vitae",
    "Luck points", "Willpower points", "Lost sanity", Damage and Aggravated; Stunned, Dead,
    Jaded and "Survives head wounds", which are yes or no; and the comma lists Insanities,
    "Lost limbs", Penalties, Adjectives, "Clan powers" and "Member of", which none empties.
    """

    usage = Usage("adjust", "Characters", 'adjust Bork damage=-2 --why "a potion"')
    needs_reason = True

    who: Who
    changes: Annotated[tuple[str, ...], Param("TRAIT=VALUE", names=SETTABLE, longest=2000)]

    def decide(self, state: Game, dice: Dice) -> Events:
        character = state[self.who]
        for typed, text in map(pair, self.changes):
            if (tag := ip_tag(state, typed)) is None:
                yield _adjustment(state, character, find_field(state, typed), text)
                continue
            has = character.banked(tag) if tag else character.untagged_ip
            points = whole(text, ip_name(tag)) - (0 if is_change(text) else has)
            if not points:
                raise Refusal(f"That leaves {character.name}'s {ip_name(tag)} at {has}, as it is.")
            yield IpAdjusted(self.who, points, tag)


def _adjustment(state: Game, character: Talorian, name: str, text: str) -> Event:
    field = field_named(state, name)
    value = field.read(state, name, text)
    if field.limits and is_change(text) and not isinstance(value, str):
        check_value(field, character, name, _moved(field.get(character), value))
        return TraitMoved(character.id, name, value)
    check_value(field, character, name, value)
    if name == "Dead" and not value and character.damage > BOXES:
        raise Refusal(
            f"Nobody lives with {character.damage} damage. Put damage={BOXES} or less before it."
        )
    return TraitSet(character.id, name, value)
