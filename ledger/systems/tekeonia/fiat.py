"""GM fiat over anything on a sheet."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event, Names
from ledger.core.facts import Fact, IpMoved
from ledger.core.fiat import Fiat, MovedByFiat, SetByFiat
from ledger.core.params import Param
from ledger.core.requests import Command, Events, Report, Usage, Who, of_type
from ledger.core.values import is_change, pair, whole
from ledger.systems.tekeonia.character import Tekeonian, TekeoniaState
from ledger.systems.tekeonia.fields import (
    EXPERIENCE,
    FAINTED,
    GM_TRAITS,
    TRAITS,
    check_defined,
    check_limits,
    field_named,
)
from ledger.systems.tekeonia.health import cc_growth, hurt
from ledger.systems.tekeonia.skills import find_trait, pairs_of
from ledger.systems.tekeonia.tables import CC, HP, TEL
from ledger.systems.tekeonia.telepaths import check_tel
from ledger.systems.tekeonia.vitals import condition, pool_line

Settings = Annotated[tuple[str, ...], Param("TRAIT=VALUE", names=pairs_of(TRAITS))]


class Guarded(Fiat, frozen=True):
    """Players hear that their HP or CC was adjusted, and not to what."""

    @property
    def gm_only(self) -> bool:  # type: ignore[override]
        return self.trait in GM_TRAITS

    def glimpse(self, name: Names) -> str:
        return f"The GM adjusts {name(self.who)}'s {self.trait}." if self.gm_only else ""


class TraitSet(SetByFiat, Guarded, frozen=True, tag="tekeonia.trait-set"):
    def check(self, state: TekeoniaState) -> None:
        check_defined(state, self.trait, self.value)

    def apply(self, state: TekeoniaState) -> None:
        field_named(self.trait).put(state[self.who], self.value)


class TraitMoved(MovedByFiat, Guarded, frozen=True, tag="tekeonia.trait-moved"):
    def check(self, state: TekeoniaState) -> None:
        check_defined(state, self.trait)

    def apply(self, state: TekeoniaState) -> None:
        character, field = state[self.who], field_named(self.trait)
        assert field.limits is not None
        low, high = field.limits(character)
        field.put(character, min(high, max(low, field.get(character) + self.change)))


class ExperienceAdjusted(Fiat, frozen=True, tag="tekeonia.experience-adjusted"):
    points: int

    def check(self, state: TekeoniaState) -> None:
        character = state[self.who]
        if character.experience + self.points < 0:
            raise Refusal(
                f"That takes {-self.points} experience, and {character.name} has "
                f"{character.experience}."
            )

    def apply(self, state: TekeoniaState) -> None:
        state[self.who].experience += self.points

    def tell(self, name: Names) -> str:
        return f"The GM adjusts {name(self.who)}'s experience by {self.points:+}."

    def facts(self) -> Iterable[Fact]:
        return (IpMoved(self.who, self.points, "adjustment"),)


class Adjust(Command, frozen=True, tag="tekeonia.adjust"):
    """Change anything on a sheet by GM fiat. It needs --why.

    TRAIT=7 sets a value, and TRAIT=+1 or TRAIT=-1 moves it. TRAIT==-5 sets a negative one.
    Beside stats and skills there are HP, CC, "Maximum HP", "Maximum CC", Level, Experience,
    Height, Weight, Species, Kind (of telepathy), "Nerve damage", and "Lost STR" and its like,
    which cybernetics can give back. Unaware and Fainted are yes or no. CC grows with every
    point that TEL moves.
    """

    usage = Usage("adjust", "Characters", 'adjust Rook unaware=no --why "felt her in his head"')
    needs_reason = True

    who: Who
    changes: Settings

    def decide(self, state: TekeoniaState, dice: Dice) -> Events:
        character = state[self.who]
        for typed, text in map(pair, self.changes):
            tel = character.stats[TEL]
            adjustment = _adjustment(state, character, find_trait(state, typed, TRAITS), text)
            yield from hurt(character, adjustment)
            if moved := character.stats[TEL] - tel:
                yield cc_growth(self.who, moved)
        check_tel(character.telepathy, character.stats[TEL])

    def report(self, events: Sequence[Event], state: TekeoniaState) -> Report:
        character, changed = state[self.who], {each.trait for each in of_type(Fiat, events)}
        lines = [pool_line(character, pool) for pool in (HP, CC) if pool in changed]
        return Report(condition(character), lines)


def _adjustment(state: TekeoniaState, character: Tekeonian, name: str, text: str) -> Event:
    moving, text = is_change(text), text.removeprefix("=")
    if name == EXPERIENCE:
        points = whole(text, name) - (0 if moving else character.experience)
        if not points:
            raise Refusal(f"That leaves {character.name}'s {name} at {character.experience}.")
        return ExperienceAdjusted(character.id, name, points)
    field = field_named(name)
    value = field.read(state, name, text)
    if field.limits and moving:
        assert isinstance(value, int)
        check_limits(character, name, field.get(character) + value)
        return TraitMoved(character.id, name, value)
    check_limits(character, name, value)
    if name == FAINTED and value and not character.dizzy:
        raise Refusal("Fainting comes at 0 CC or less. For anything else, use `condition`.")
    return TraitSet(character.id, name, value)
