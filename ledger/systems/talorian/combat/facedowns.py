"""Facedowns, and the penalty that the loser carries."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import structs

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event, Names
from ledger.core.params import CHARACTERS, Param
from ledger.core.requests import Command, Events, Report, Usage, Who, of_type
from ledger.mechanics.contests import Mods, TheirMods
from ledger.systems.talorian.model.character import Talorian, TalorianState, acting, set_membership
from ledger.systems.talorian.model.terms import stat_terms
from ledger.systems.talorian.rolls.checks import RollMade, beats, roll_d10
from ledger.systems.talorian.rolls.modifiers import reputation_term, typed_mod_terms
from ledger.systems.talorian.rolls.opposed import TheirLuck, TheirWillpower
from ledger.systems.talorian.rolls.pools import Luck, Willpower, spend_effort
from ledger.systems.talorian.wounds.positions import Interaction


class FacedDown(Interaction, frozen=True, tag="talorian.faced-down"):
    def apply(self, state: TalorianState) -> None:
        set_membership(state[self.target].cowed_by, self.who)

    def tell(self, name: Names) -> str:
        winner, loser = name(self.who), name(self.target)
        return f"{winner} faces down {loser}, who backs off or attacks {winner} at -3 from now on."


class NerveRegained(Interaction, frozen=True, tag="talorian.nerve-regained"):
    def apply(self, state: TalorianState) -> None:
        set_membership(state[self.who].cowed_by, self.target, present=False)

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} has beaten {name(self.target)}, and is cowed no longer."


def end_cowing(victor: Talorian, other: Talorian) -> Events:
    """Lift the penalty from a lost facedown, now that its loser has beaten the winner."""
    if other.id in victor.cowed_by:
        yield NerveRegained(victor.id, other.id)


class Facedown(Command, frozen=True, tag="talorian.facedown"):
    """Stare someone down: WILL + Reputation + d10 each. A tie goes to the second.

    The loser attacks the winner at -3, until stunning, killing or facing down the winner.
    """

    usage = Usage("facedown", "Play", "facedown Bork Thug")

    who: Who
    other: Annotated[str, Param("OTHER", names=CHARACTERS)]
    mods: Mods = ()
    luck: Luck = 0
    willpower: Willpower = False
    coward: Annotated[bool, Param("--coward", "Reputation counts against the first.")] = False
    their_mods: TheirMods = ()
    their_luck: TheirLuck = 0
    their_willpower: TheirWillpower = False
    their_coward: Annotated[bool, Param("--their-coward", "It counts against the second.")] = False
    society: Annotated[
        str, Param("--society", "Use the Reputation in this society.", metavar="NAME")
    ] = ""
    beaten: Annotated[
        bool, Param("--beaten", "No roll: the first has beaten the second some other way.")
    ] = False

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        if self.who == self.other:
            raise Refusal(f"{state.name(self.who)} is on both sides. Name two characters.")
        if self.beaten:
            if self.other not in state[self.who].cowed_by:
                raise Refusal(
                    f"{state.name(self.other)} has not faced {state.name(self.who)} down."
                )
            yield NerveRegained(self.who, self.other)
            return
        rolls = []
        for who, mods, luck, willpower, coward in (
            (self.who, self.mods, self.luck, self.willpower, self.coward),
            (self.other, self.their_mods, self.their_luck, self.their_willpower, self.their_coward),
        ):
            character = acting(state, who)
            standing = reputation_term(state, character, self.society, against=coward)
            terms = [*stat_terms(state, character, "WILL"), standing, *typed_mod_terms(state, mods)]
            terms += yield from spend_effort(state, who, luck, willpower)
            rolls.append(roll_d10(state, dice, character, "facedown", terms))
        won = beats(*rolls)
        yield structs.replace(rolls[0], success=won)
        yield structs.replace(rolls[1], success=not won)
        winner, loser = (self.who, self.other) if won else (self.other, self.who)
        yield FacedDown(winner, loser)
        yield from end_cowing(state[winner], state[loser])

    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        if self.beaten:
            return Report()
        (first, second), (result,) = of_type(RollMade, events), of_type(FacedDown, events)
        names = {"winner": state.name(result.who), "loser": state.name(result.target)}
        return Report({**names, **first.data(), "defender": second.data()})
