"""Gaining IP: awards, experience and the GM's adjustments."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from ledger.core.common.characters import ForSeveral
from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import CharacterEvent, Event, Names, Remark
from ledger.core.facts import Fact, IpMoved
from ledger.core.params import Param
from ledger.core.requests import Events, Report, Usage, of_type
from ledger.systems.talorian.model.catalogue import Trait
from ledger.systems.talorian.model.character import (
    Talorian,
    TalorianState,
    add_to,
)
from ledger.systems.talorian.model.kinds import KINDS
from ledger.systems.talorian.model.trait_names import TRAITS, note_subject
from ledger.systems.talorian.model.traits import usable

USUAL_AWARD = range(5, 21)
USUAL_EXPERIENCE = range(2, 16)


def ip_name(tag: str) -> str:
    return f"IP ({tag})" if tag else "IP"


def taggable(state: TalorianState, character: Talorian | None, name: str) -> Trait:
    """A trait that IP can be tagged to."""
    trait = usable(state, character, name)
    if not KINDS[trait.kind].takes_tagged_ip:
        raise Refusal(
            f"IP is tagged only to a skill or a power. {name} is bought with untagged IP."
        )
    return trait


class IpGained(CharacterEvent, frozen=True):
    points: int
    tag: str = ""

    @property
    def source(self) -> str:
        raise NotImplementedError

    def check(self, state: TalorianState) -> None:
        if self.tag:
            taggable(state, state[self.who], self.tag)

    def apply(self, state: TalorianState) -> None:
        character = state[self.who]
        character.ip_earned += self.points
        if self.tag:
            self.bank(character)
            note_subject(state, self.tag)
        else:
            character.untagged_ip += self.points

    def bank(self, character: Talorian) -> None:
        add_to(character.tagged_ip, self.tag, self.points)

    def facts(self) -> Iterable[Fact]:
        return (IpMoved(self.who, self.points, self.source, self.tag),) if self.points else ()


class IpAwarded(IpGained, frozen=True, tag="talorian.ip-awarded"):
    @property
    def source(self) -> str:
        return "experience" if self.tag else "award"

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} gains {self.points} IP{self.tag and f' in {self.tag}'}."

    def remark(self, name: Names) -> Remark | None:
        usual = USUAL_EXPERIENCE if self.tag else USUAL_AWARD
        if self.points in usual:
            return None
        return Remark(
            "unusual award", f"{self.tell(name)} The rules advise {usual[0]} to {usual[-1]}."
        )


class IpAdjusted(IpGained, frozen=True, tag="talorian.ip-adjusted"):
    @property
    def source(self) -> str:
        return "adjustment"

    def check(self, state: TalorianState) -> None:
        super().check(state)
        character = state[self.who]
        has = character.balance(self.tag)
        if has + self.points < 0:
            raise Refusal(
                f"That takes {-self.points} {ip_name(self.tag)}, and {character.name} has {has}. "
                "No balance goes below 0."
            )

    def bank(self, character: Talorian) -> None:
        # IP that is taken away comes out of study first, as in a spend.
        from_study = min(max(0, -self.points), character.study_ip.get(self.tag, 0))
        add_to(character.study_ip, self.tag, -from_study)
        add_to(character.tagged_ip, self.tag, self.points + from_study)

    def tell(self, name: Names) -> str:
        return f"The GM adjusts {name(self.who)}'s {ip_name(self.tag)} by {self.points:+}."

    def remark(self, name: Names) -> Remark:
        return Remark("fiat", self.tell(name))


def balances(events: Sequence[Event], state: TalorianState) -> Report:
    report = Report({"gained": {}})
    for gain in of_type(IpGained, events):
        character = state[gain.who]
        report.data["gained"][character.name] = gain.points
        banked = f"{character.banked(gain.tag)} IP in {gain.tag} and " if gain.tag else ""
        report.lines.append(f"{character.name} has {banked}{character.untagged_ip} untagged IP.")
    return report


class Award(ForSeveral, frozen=True, kw_only=True, tag="talorian.award"):
    """Give IP: untagged, or as experience in one skill or power."""

    usage = Usage("award", "Progress", "award Bork,Mina 10 --for Melee")

    points: Annotated[int, Param("POINTS", low=1)]
    tag: Annotated[
        str, Param("--for", "The skill or power it is tagged to.", metavar="SKILL", names=TRAITS)
    ] = ""

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        for who in self.who:
            yield IpAwarded(who, self.points, self.tag)

    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        return balances(events, state)
