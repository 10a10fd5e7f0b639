"""GM fiat over anything on a sheet."""

from collections.abc import Sequence
from typing import Annotated

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event, Names
from ledger.core.fiat import Fiat
from ledger.core.params import Param, suggesting
from ledger.core.requests import Events, Report, Usage, of_type
from ledger.mechanics import trait_editing
from ledger.systems.tekeonia.character import Tekeonian, TekeoniaState
from ledger.systems.tekeonia.fields import (
    EDITOR,
    FAINTED,
    GM_TRAITS,
    TRAITS,
)
from ledger.systems.tekeonia.health import cc_growth, hurt
from ledger.systems.tekeonia.skills import vocabulary
from ledger.systems.tekeonia.tables import CC, HP, TEL
from ledger.systems.tekeonia.telepaths import check_tel
from ledger.systems.tekeonia.vitals import pool_line, vitals_data

Settings = Annotated[
    tuple[str, ...], Param("TRAIT=VALUE", names=suggesting(vocabulary(TRAITS).complete))
]


class TekeoniaFiat(Fiat, frozen=True):
    """A change by the GM. Players hear that their HP or CC was adjusted, but not to what."""

    @property
    def gm_only(self) -> bool:  # type: ignore[override]
        return self.trait in GM_TRAITS

    def glimpse(self, name: Names) -> str:
        return f"The GM adjusts {name(self.who)}'s {self.trait}." if self.gm_only else ""


class TraitSet(trait_editing.TraitSet, TekeoniaFiat, frozen=True, tag="tekeonia.trait-set"):
    editor = EDITOR


class TraitMoved(trait_editing.TraitMoved, TekeoniaFiat, frozen=True, tag="tekeonia.trait-moved"):
    editor = EDITOR


class Adjust(trait_editing.Adjust, frozen=True, tag="tekeonia.adjust"):
    """Change anything on a sheet by GM fiat. It needs --why.

    TRAIT=7 sets a value, and TRAIT=+1 or TRAIT=-1 moves it. TRAIT==-5 sets a negative one.
    Beside stats and skills there are HP, CC, "Maximum HP", "Maximum CC", Level, Experience,
    Height, Weight, Species, Kind (of telepathy), "Nerve damage", and "Lost STR" and its like,
    which cybernetics can give back. Unaware and Fainted are yes or no. CC grows with every
    point that TEL moves.
    """

    usage = Usage("adjust", "Characters", 'adjust Rook unaware=no --why "felt her in his head"')
    set_event, moved_event = TraitSet, TraitMoved

    changes: Settings

    def decide(self, state: TekeoniaState, dice: Dice) -> Events:
        yield from super().decide(state, dice)
        check_tel(state[self.who].telepathy, state[self.who].stats[TEL])

    def change(self, state: TekeoniaState, character: Tekeonian, name: str, text: str) -> Events:
        tel = character.stats[TEL]
        for event in super().change(state, character, name, text):
            if event == TraitSet(self.who, FAINTED, True) and not character.dizzy:
                raise Refusal("Fainting comes at 0 CC or less. For anything else, use `condition`.")
            yield from hurt(character, event)
        if moved := character.stats[TEL] - tel:
            yield cc_growth(state, self.who, moved)

    def report(self, events: Sequence[Event], state: TekeoniaState) -> Report:
        character, changed = state[self.who], {each.trait for each in of_type(Fiat, events)}
        lines = [pool_line(character, pool) for pool in (HP, CC) if pool in changed]
        return Report(vitals_data(character), lines)
