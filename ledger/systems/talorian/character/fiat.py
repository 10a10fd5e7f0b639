"""GM fiat over anything on a sheet."""

import re
from collections.abc import Sequence
from typing import Annotated

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event
from ledger.core.fiat import Fiat, MovedByFiat, SetByFiat
from ledger.core.params import Param, Vocabulary
from ledger.core.requests import Command, Events, Report, Usage, Who
from ledger.core.sheet import Value, shown
from ledger.core.text import listing
from ledger.core.values import is_change, pair, whole
from ledger.systems.talorian.advancement.earning import IpAdjusted, ip_name
from ledger.systems.talorian.character.fields import (
    FIELDS,
    MAXIMUM_VITAE,
    check_field,
    check_value,
    field_named,
    find_field,
)
from ledger.systems.talorian.mind import jaded_by_loss
from ledger.systems.talorian.model.character import TENTHS, Talorian, TalorianState
from ledger.systems.talorian.model.track import BOXES
from ledger.systems.talorian.model.traits import find_trait, trait_index
from ledger.systems.talorian.rolls.pools import pools

IP_NAME = re.compile(r"ip(?:\s*\((.+)\)|\s*:(.+))?", re.IGNORECASE)
_POOL_OF = {"LUCK": "Luck points", "Willpower": "Willpower points"}

SETTABLE = Vocabulary(lambda _, text: text, lambda state: trait_index(state, tuple(FIELDS)).names)


def ip_tag(state: TalorianState, typed: str) -> str | None:
    """'' for `IP`, the trait for `IP (Melee)`, and None for any other name."""
    found = IP_NAME.fullmatch(typed.strip())
    return found and (find_trait(state, found[1] or found[2]) if found.lastindex else "")


def moved(value: Value, change: float) -> float:
    """A value after a change. A skill at 10+ counts as 10, and sanity stays in whole tenths."""
    level = int(value.removesuffix("+")) if isinstance(value, str) else value
    return round(level + change, 1)


def _put_within_limits(state: TalorianState, character: Talorian, name: str, value: Value) -> None:
    """A correction further back may have narrowed the limits since the value was chosen."""
    field = field_named(state, name)
    if field.limits and not isinstance(value, str):
        low, high = field.limits(character)
        value = min(high, max(low, value))
    field.put(state, character, value)


class TraitSet(SetByFiat, frozen=True, tag="talorian.trait-set"):
    def check(self, state: TalorianState) -> None:
        check_field(state, self.trait, state[self.who])

    def apply(self, state: TalorianState) -> None:
        _put_within_limits(state, state[self.who], self.trait, self.value)


class TraitMoved(MovedByFiat, frozen=True, tag="talorian.trait-moved"):
    def check(self, state: TalorianState) -> None:
        check_field(state, self.trait, state[self.who])

    def apply(self, state: TalorianState) -> None:
        character = state[self.who]
        value = field_named(state, self.trait).get(character)
        _put_within_limits(state, character, self.trait, moved(value, self.change))


class Adjust(Command, frozen=True, tag="talorian.adjust"):
    """Change anything on a sheet by GM fiat. It needs --why.

    TRAIT=7 sets a number, and TRAIT=+1 or TRAIT=-1 moves it. Beside stats, skills and powers,
    there are:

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
    needs_reason = True

    who: Who
    changes: Annotated[tuple[str, ...], Param("TRAIT=VALUE", names=SETTABLE, longest=2000)]

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        character, changed = state[self.who], False
        for typed, text in map(pair, self.changes):
            if (tag := ip_tag(state, typed)) is not None:
                event = _adjust_ip(character, tag, text)
            else:
                event = _adjust_field(state, character, find_field(state, typed), text)
            if event:
                changed = True
                yield event
                yield from _vitae_lost_with_empathy(state, character, event)
        if not changed:
            raise Refusal(f"That leaves {character.name}'s sheet as it is. Give another value.")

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


def _adjust_ip(character: Talorian, tag: str, text: str) -> Event | None:
    points = whole(text, ip_name(tag))
    if not is_change(text):
        points -= character.balance(tag)
    return IpAdjusted(character.id, points, tag) if points else None


def _adjust_field(state: TalorianState, character: Talorian, name: str, text: str) -> Event | None:
    field = field_named(state, name)
    value = field.read(state, name, text)
    if not field.limits or not is_change(text) or isinstance(value, str):
        check_value(field, character, name, value)
        _check_it_would_hold(state, character, name, value)
        return TraitSet(character.id, name, value)
    (low, high), now = field.limits(character), field.get(character)
    if not low <= moved(now, value) <= high:
        raise Refusal(
            f"{character.name} has {name} {shown(now)}, and {text} would make it "
            f"{shown(moved(now, value))}. It must stay from {low} to {high}."
        )
    return TraitMoved(character.id, name, value) if value else None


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
