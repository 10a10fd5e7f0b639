"""The game clock, and all that the passing of time does."""

from collections.abc import Sequence
from typing import Annotated

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import CharacterEvent, Event, Names
from ledger.core.params import Param
from ledger.core.requests import Command, Events, Report, Usage, of_type
from ledger.core.text import counted, listing, quoted
from ledger.mechanics.durations import DAY, MINUTE, WEEK, clock_words, in_words, parse_duration
from ledger.mechanics.timers import SECOND, run_out
from ledger.systems.talorian.healing.medicine import prognosis_line
from ledger.systems.talorian.model.ailments import ailing, set_damage
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.healing import (
    LIFE_SUPPORT,
    STUN_LASTS,
    boxes_healed,
)
from ledger.systems.talorian.rolls.pools import PoolRegained
from ledger.systems.talorian.wounds.positions import Floored, Gripped
from ledger.systems.talorian.wounds.saves import Died, Revived, death_save


class TimePassed(Event, frozen=True, tag="talorian.time-passed"):
    seconds: int

    def apply(self, state: TalorianState) -> None:
        state.world.clock += self.seconds
        state.world.count_down(self.seconds * SECOND)

    def tell(self, name: Names) -> str:
        return f"Time passes: {in_words(self.seconds)}."


class Healed(CharacterEvent, frozen=True, tag="talorian.healed"):
    """Heals up to this many boxes, so that it stands even if the wound is voided."""

    boxes: int = 0
    mending: int = 0
    """The seconds left over towards the next box."""

    def apply(self, state: TalorianState) -> None:
        character = state[self.who]
        if character.alive:
            character.mending = self.mending
            set_damage(state, character, max(0, character.damage - self.boxes))

    def tell(self, name: Names) -> str:
        return (
            f"{name(self.who)} heals {counted(self.boxes, 'box', 'boxes')}." if self.boxes else ""
        )


def die_if_untended(character: Talorian) -> Events:
    """An NPC who is left dying dies."""
    if character.npc and character.dying:
        yield Died(character.id, "untended wounds")


def recover_footing(character: Talorian) -> Events:
    """A character gets free of any grip, and stands up."""
    if character.grip:
        yield Gripped(character.grip.by, character.id)
    if character.prone:
        yield Floored(character.id, prone=False)


def _on_life_support(state: TalorianState) -> list[Talorian]:
    return [each for each in ailing(state) if each.mortal and each.care == LIFE_SUPPORT]


def _until_save(state: TalorianState, patient: Talorian) -> int:
    return WEEK - (state.world.clock - patient.cared_since) % WEEK


def _advance(state: TalorianState, seconds: int) -> Events:
    world = state.world
    minutes = (world.clock + seconds) // MINUTE - world.clock // MINUTE
    yield TimePassed(seconds)
    yield from run_out(state)
    for character in ailing(state):
        if character.stunned and world.clock - character.stunned_at >= STUN_LASTS:
            yield Revived(character.id)
        yield from recover_footing(character)
        if character.machine:
            continue
        boxes, mending = boxes_healed(character.damage, character.care, character.mending, seconds)
        if boxes or mending != character.mending:
            yield Healed(character.id, boxes, mending)
    for character in [state[who] for who in world.drained]:
        if points := min(minutes, character.drawn.get("vitae", 0)):
            yield PoolRegained(character.id, "vitae", points)


class Elapse(Command, frozen=True, tag="talorian.elapse"):
    """Let game time pass: wounds heal, conditions run out, and Vitae and Fortunes return.

    TIME is like 10m, 8h, 3d, 2w, 1mo or "1 day 12 hours". A player character on life support
    makes a weekly death save, which needs --dice: the faces, or auto.
    """

    usage = Usage("elapse", "Campaign", "elapse 7d")

    time: Annotated[tuple[str, ...], Param("TIME")]

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        left = parse_duration(" ".join(self.time))
        if state.world.fight:
            raise Refusal(
                "A fight is going on. `fight next` passes a turn, and `fight end` ends it."
            )
        if dying := [each.name for each in ailing(state) if each.dying and not each.npc]:
            first = quoted(dying[0])
            raise Refusal(
                f"Time cannot pass while {listing(dying)} {'is' if len(dying) == 1 else 'are'} "
                f"dying. Use `stabilise {first} --medic WHO`, or `save {first}` for each round."
            )
        for character in ailing(state):
            yield from die_if_untended(character)
        # Time stops at each weekly save, so one long step asks for the dice of many short ones.
        while left:
            waits = {each.id: _until_save(state, each) for each in _on_life_support(state)}
            step = min([left, *waits.values()])
            yield from _advance(state, step)
            left -= step
            for patient in _on_life_support(state):
                if waits[patient.id] == step:
                    yield from death_save(state, dice, patient, unasked=patient.npc)

    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        clock, healed = state.world.clock, dict[str, int]()
        for event in of_type(Healed, events):
            healed[state.name(event.who)] = healed.get(state.name(event.who), 0) + event.boxes
        lines = [prognosis_line(each) for each in state.party() if each.damage]
        data = {"clock": clock, "day": clock // DAY + 1, "healed": healed}
        return Report(data, [f"It is {clock_words(clock)}.", *lines])
