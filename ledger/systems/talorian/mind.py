"""Sanity, insanities and Humanity."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

from ledger.core import facts
from ledger.core.common.characters import ForSeveral
from ledger.core.dice.formula import Formula, parse_formula
from ledger.core.dice.source import Dice, Throw
from ledger.core.errors import Refusal
from ledger.core.events import CharacterEvent, Event, Highlight, Names
from ledger.core.names import Index, new_name
from ledger.core.params import Param, Vocabulary
from ledger.core.requests import Command, Events, Report, Usage, Who, of_type
from ledger.core.state import living
from ledger.core.text import counted, quoted
from ledger.core.values import is_change, is_whole, whole
from ledger.mechanics.arithmetic import Term, total, working
from ledger.mechanics.contests import Mods
from ledger.systems.talorian.model.character import TENTHS, Talorian, TalorianState
from ledger.systems.talorian.model.terms import effective, stat_terms
from ledger.systems.talorian.model.traits import set_sanity
from ledger.systems.talorian.rolls.checks import RollMade, roll_d10
from ledger.systems.talorian.rolls.modifiers import Difficulty, difficulty_term, typed_mod_terms
from ledger.systems.talorian.rolls.pools import Luck, Willpower, spend_effort

MOST_TENTHS = 1000

# The tenths at stake for a character who is not jaded.
HORRORS = {"uncanny": 1, "attacked": 2, "almost-killed": 3, "alien-horror": 4, "inexplicable": 5}

_HORRORS = Index("horror", HORRORS)


def _find_horror(_: TalorianState, typed: str) -> str:
    if is_whole(typed):
        return typed
    return _HORRORS.find(typed, "Or give the tenths at stake as a whole number: 4 for 0.4.")


def jaded_by_loss(state: TalorianState, character: Talorian) -> bool:
    return character.sanity_lost >= TENTHS * int(state.rules["jaded_after"])


def is_jaded(state: TalorianState, character: Talorian) -> bool:
    return character.jaded or jaded_by_loss(state, character)


class SanityLost(CharacterEvent, frozen=True, tag="talorian.sanity-lost"):
    tenths: int
    working: tuple[Term, ...]

    def apply(self, state: TalorianState) -> None:
        character = state[self.who]
        set_sanity(character, character.sanity - self.tenths)
        character.sanity_lost += self.tenths

    def tell(self, name: Names) -> str:
        lost = f"{counted(self.tenths, 'tenth')} of sanity" if self.tenths else "no sanity"
        capped = ", and no more was left" if total(self.working) > self.tenths else ""
        return f"{name(self.who)} loses {lost} ({working(self.working)}{capped})."

    def facts(self) -> Iterable[facts.Fact]:
        yield facts.SanityLost(self.who, self.tenths / TENTHS)


class CheckSanity(ForSeveral, frozen=True, kw_only=True, tag="talorian.sanity"):
    """Face a horror: WILL + d10, and each success saves a tenth of sanity.

    HORROR is the tenths at stake, or uncanny (1), attacked (2), almost-killed (3), alien-horror
    (4) or inexplicable (5). The jaded risk a tenth less in each of those.
    """

    usage = Usage("sanity", "Play", "sanity Mina 4")

    horror: Annotated[str, Param("HORROR", names=Vocabulary(_find_horror, lambda _: HORRORS))]
    vs: Difficulty = ""
    mods: Mods = ()
    luck: Luck = 0
    willpower: Willpower = False

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        against = [difficulty_term(state, self.vs or str(state.rules["sanity_difficulty"]))]
        tenths = HORRORS.get(self.horror) or whole(
            self.horror, "The tenths at stake", 1, MOST_TENTHS
        )
        for who in self.who:
            character = living(state, who)
            terms = [
                *stat_terms(state, character, "WILL"),
                *typed_mod_terms(state, self.mods),
            ]
            terms += yield from spend_effort(state, who, self.luck, self.willpower, resisting=True)
            roll = roll_d10(state, dice, character, "sanity", terms, against)
            yield roll
            jaded = self.horror in HORRORS and is_jaded(state, character)
            stake = (
                Term("horror", tenths),
                Term("jaded", -1 if jaded else 0),
                Term("successes", -roll.successes),
            )
            lost = min(character.sanity, max(0, total(stake)))
            yield SanityLost(who, lost, tuple(term for term in stake if term.value))

    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        results = []
        lines: list[str] = []
        for roll, loss in zip(of_type(RollMade, events), of_type(SanityLost, events), strict=True):
            character = state[loss.who]
            results.append(
                {
                    "character": character.name,
                    **roll.data(),
                    "lost": loss.tenths,
                    "tenths": character.sanity,
                }
            )
            lines += _state_of_mind(character)
        return Report({**results[0], "results": results}, lines)


def _state_of_mind(character: Talorian) -> Iterator[str]:
    insane = "" if character.sanity else ", and is completely insane"
    yield f"{character.name} has sanity {character.sanity / TENTHS}{insane}."
    if unnamed := character.insanities_due - len(character.insanities):
        due = "An insanity is due. Name it"
        if unnamed > 1:
            due = f"{unnamed} insanities are due. Name each"
        yield f"{due}: campaign insanity {quoted(character.name)} NAME"


class InsanityNamed(CharacterEvent, frozen=True, tag="talorian.insanity-named"):
    insanity: str

    def check(self, state: TalorianState) -> None:
        character = state[self.who]
        if character.insanities_due == len(character.insanities):
            raise Refusal(
                f"{character.name} has no unnamed insanity: each full point lost brings one, and "
                f"the loss so far is {character.sanity_lost / TENTHS}. `adjust` can add one anyway."
            )

    def apply(self, state: TalorianState) -> None:
        state[self.who].insanities.append(self.insanity)

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} gains an insanity: {self.insanity}."

    def highlights(self) -> Iterable[Highlight]:
        yield Highlight("harm", self.who, f"develops {self.insanity}")


class NameInsanity(Command, frozen=True, tag="talorian.insanity"):
    """Name the insanity that a lost point of sanity has brought."""

    usage = Usage("insanity", "Play", 'insanity Mina "fear of water"')

    who: Who
    insanity: Annotated[str, Param("NAME")]

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        character, insanity = state[self.who], new_name(self.insanity, "new insanity")
        if held := Index("insanity", character.insanities).exact(insanity):
            raise Refusal(f"{character.name} already has {held}. Give this one a name of its own.")
        yield InsanityNamed(self.who, insanity)


class HumanityLost(CharacterEvent, frozen=True, tag="talorian.humanity-lost"):
    points: int
    throw: Throw

    def apply(self, state: TalorianState) -> None:
        state[self.who].humanity_lost += self.points

    def tell(self, name: Names) -> str:
        told = f"{name(self.who)} loses {self.points} Humanity"
        if self.throw.total > self.points:
            return f"{told} ({self.throw}, and no more was left)."
        return f"{told}." if str(self.throw) == str(self.points) else f"{told} ({self.throw})."

    def highlights(self) -> Iterable[Highlight]:
        yield Highlight("harm", self.who, "loses Humanity")


def humanity_loss(text: str) -> Formula:
    """Read a loss of Humanity: a number or dice, above 0."""
    formula = parse_formula(text)
    # Someone who types +5 means a gain.
    if formula.bounds[1] < 1 or is_change(text):
        raise Refusal(
            f"LOSS is a number above 0 or dice, with no sign, not {text}. "
            "`adjust` gives Humanity back."
        )
    return formula


def lose_humanity(dice: Dice, character: Talorian, loss: str) -> HumanityLost:
    throw = dice.throw(humanity_loss(loss), "Humanity loss", character)
    return HumanityLost(character.id, min(character.humanity, max(0, throw.total)), throw)


class LoseHumanity(Command, frozen=True, tag="talorian.humanity"):
    """Lose Humanity: a number or dice. Each 10 lost cost 1 EMP and 1 maximum Vitae."""

    usage = Usage("humanity", "Play", "humanity Bork 2d6")

    who: Who
    loss: Annotated[str, Param("LOSS")]

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        yield lose_humanity(dice, living(state, self.who), self.loss)

    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        character, lost = state[self.who], of_type(HumanityLost, events)[0].points
        empathy = effective(state, character, "EMP")
        return Report(
            {"lost": lost, "humanity": character.humanity, "EMP": empathy},
            [f"{character.name} has Humanity {character.humanity} and EMP {empathy}."],
        )
