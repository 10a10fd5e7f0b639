"""`elapse`. Tekeonia has no clock, so time only ends conditions."""

from typing import Annotated

from ledger.core.dice.source import Dice
from ledger.core.events import Event, Names
from ledger.core.params import Param
from ledger.core.requests import Command, Events, Usage
from ledger.mechanics.durations import in_words, parse_duration
from ledger.mechanics.timers import SECOND, run_out
from ledger.systems.tekeonia.character import TekeoniaState


class TimePassed(Event, frozen=True, tag="tekeonia.time-passed"):
    seconds: int

    def apply(self, state: TekeoniaState) -> None:
        state.world.count_down(self.seconds * SECOND)

    def tell(self, name: Names) -> str:
        return f"Time passes: {in_words(self.seconds)}."


class Elapse(Command, frozen=True, tag="tekeonia.elapse"):
    """Let game time pass, so that conditions run out. `rest` and `heal` give back CC and HP.

    TIME is like 10m, 8h, 3d or "1 day 12 hours".
    """

    usage = Usage("elapse", "Campaign", "elapse 10m")

    time: Annotated[str, Param("TIME")]

    def decide(self, state: TekeoniaState, dice: Dice) -> Events:
        yield TimePassed(parse_duration(self.time))
        yield from run_out(state)
