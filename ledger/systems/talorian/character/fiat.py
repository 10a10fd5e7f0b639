"""GM fiat over anything on a sheet."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import structs

from ledger.core.errors import Refusal
from ledger.core.events import Event
from ledger.core.fiat import Fiat
from ledger.core.params import Param, suggesting
from ledger.core.requests import Events, Report, Usage
from ledger.core.sheet import Value, shown
from ledger.core.text import listing
from ledger.mechanics import trait_editing
from ledger.systems.talorian.advancement.earning import IpAdjusted, ip_name
from ledger.systems.talorian.character.fields import (
    EDITOR,
    FIELDS,
    MAXIMUM_VITAE,
    field_named,
)
from ledger.systems.talorian.mind import jaded_by_loss
from ledger.systems.talorian.model.character import TENTHS, Talorian, TalorianState
from ledger.systems.talorian.model.track import BOXES
from ledger.systems.talorian.model.trait_names import trait_index
from ledger.systems.talorian.rolls.pools import pools

_POOL_OF = {"LUCK": "Luck points", "Willpower": "Willpower points"}

SETTABLE = suggesting(lambda state: trait_index(state, tuple(FIELDS)).names)


class TraitSet(trait_editing.TraitSet, frozen=True, tag="talorian.trait-set"):
    editor = EDITOR


class TraitMoved(trait_editing.TraitMoved, frozen=True, tag="talorian.trait-moved"):
    editor = EDITOR


class Adjust(trait_editing.Adjust, frozen=True, tag="talorian.adjust"):
    """Change anything on a sheet by GM fiat. It needs --why.

    TRAIT=7 sets a number, and TRAIT=+1 or TRAIT=-1 moves it. TRAIT==-2 sets a negative one.
    Beside stats, skills and powers, there are:

    \b
    Numbers    IP, "IP (SKILL)", Willpower, Reputation, Sanity, "Lost sanity",
               Humanity, Vitae, "Maximum Vitae", "Luck points",
               "Willpower points", Damage, Aggravated
    yes or no  Stunned, Dead, Stabilised, Prone, Jaded, Machine,
               "Survives head wounds"
    a,b,c      Insanities, "Lost limbs", Penalties, Adjectives, "Clan powers",
               "Member of", "Basic lessons". The value none empties a list.
    Care       none, rest, first-aid, medical or life-support
    Scale      tiny, human, vehicle, starship, destroyer or star-destroyer
    """

    usage = Usage("adjust", "Characters", 'adjust Bork damage=-2 --why "a potion"')
    set_event, moved_event = TraitSet, TraitMoved

    changes: Annotated[tuple[str, ...], Param("TRAIT=VALUE", names=SETTABLE, longest=2000)]
    spent: Annotated[
        bool, Param("--spent", "Count a change of IP as a spend or a refund, not as earnings.")
    ] = False

    def change(self, state: TalorianState, character: Talorian, name: str, text: str) -> Events:
        for event in super().change(state, character, name, text):
            if isinstance(event, TraitMoved) and not event.change:
                continue
            if isinstance(event, TraitSet):
                _check_it_would_hold(state, character, name, event.value)
            if self.spent and not isinstance(event, IpAdjusted):
                raise Refusal(f"--spent is only for IP. Change {name} in an `adjust` of its own.")
            yield structs.replace(event, spent=True) if self.spent else event
            yield from _vitae_lost_with_empathy(state, character, event)

    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        character, values = state[self.who], {}
        for event in events:
            if isinstance(event, Fiat):
                values[event.trait] = field_named(state, event.trait).get(character)
            elif isinstance(event, IpAdjusted):
                values[ip_name(event.tag)] = character.balance(event.tag)
        report = Report({"values": values})
        if not all(isinstance(event, TraitSet) for event in events):
            now = listing(f"{name} {shown(value)}" for name, value in values.items())
            report.lines.append(f"{character.name} now has {now}.")
        report.lines += [
            f'{rating} is the lasting rating. The points left to spend are "{pool}".'
            for rating, pool in _POOL_OF.items()
            if rating in values
        ]
        return report


def _vitae_lost_with_empathy(state: TalorianState, character: Talorian, event: Event) -> Events:
    """EMP=-1 is a loss, which costs maximum Vitae. EMP=5 only states a value, and costs none."""
    if not (isinstance(event, TraitMoved) and event.trait == "EMP" and event.change < 0):
        return
    if character.vitae and "vitae" in pools(state):
        yield TraitMoved(character.id, MAXIMUM_VITAE, max(event.change, -character.vitae))


def _check_it_would_hold(
    state: TalorianState, character: Talorian, name: str, value: Value
) -> None:
    """Refuse a 'no' that the rest of the sheet would at once overrule."""
    if name == "Dead" and not value and character.damage > BOXES:
        raise Refusal(
            f"Nobody lives with {character.damage} damage. Put damage={BOXES} or less before it."
        )
    if name == "Jaded" and not value and jaded_by_loss(state, character):
        raise Refusal(
            f"{character.name} has lost {character.sanity_lost / TENTHS} sanity, and "
            f'{state.rules["jaded_after"]} makes anyone jaded. Put a lower "Lost sanity" before '
            "it, or change the house rule jaded_after."
        )
