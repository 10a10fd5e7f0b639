"""Gaining IP: awards, experience and the GM's adjustments."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Self

from msgspec import structs

from ledger.core.common.characters import ForSeveral
from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal, UsageError
from ledger.core.events import CharacterEvent, Event, Names, Remark
from ledger.core.facts import Fact, IpMoved
from ledger.core.params import Param, Vocabulary
from ledger.core.requests import Events, Report, Usage, of_type
from ledger.core.text import listing
from ledger.core.values import is_whole, pair, whole
from ledger.mechanics.arithmetic import add_to
from ledger.systems.talorian.model.catalogue import Trait
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.kinds import KINDS
from ledger.systems.talorian.model.trait_names import TRAITS, note_subject
from ledger.systems.talorian.model.traits import usable

USUAL_AWARD = range(5, 21)
USUAL_EXPERIENCE = range(2, 16)


def ip_name(tag: str) -> str:
    """The name of a balance as a trait: IP, or IP (Melee)."""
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
    """The base of the events that add to a balance of IP. An empty `tag` means untagged IP."""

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
        self.count(character)
        if self.tag:
            self.bank(character)
            note_subject(state, self.tag)
        else:
            character.untagged_ip += self.points

    def count(self, character: Talorian) -> None:
        """Add the points to the character's total earned."""
        character.ip_earned += self.points

    def bank(self, character: Talorian) -> None:
        """Add tagged points to the balance that they belong in."""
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
    spent: bool = False
    """Whether it is a spend on something that is not a trait, or a refund."""

    @property
    def source(self) -> str:
        return "spend" if self.spent else "adjustment"

    def count(self, character: Talorian) -> None:
        if self.spent:
            character.ip_spent -= self.points
        else:
            super().count(character)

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
        kind = f", as a {'spend' if self.points < 0 else 'refund'}" if self.spent else ""
        return f"The GM adjusts {name(self.who)}'s {ip_name(self.tag)} by {self.points:+}{kind}."

    def remark(self, name: Names) -> Remark:
        return Remark("fiat", self.tell(name))


def balances(events: Sequence[Event], state: TalorianState) -> Report:
    """A report of the IP that each character gained, and now has."""
    report, gains = Report({"gained": {}}), of_type(IpGained, events)
    for who in dict.fromkeys(gain.who for gain in gains):
        character, own = state[who], [gain for gain in gains if gain.who == who]
        report.data["gained"][character.name] = sum(gain.points for gain in own)
        banked = [f"{character.banked(gain.tag)} IP in {gain.tag}" for gain in own if gain.tag]
        has = listing([*banked, f"{character.untagged_ip} untagged IP"])
        report.lines.append(f"{character.name} has {has}.")
    return report


def _with_full_name(state: TalorianState, text: str) -> str:
    skill, points = pair(text)
    return f"{TRAITS.resolve(state, skill)}={whole(points, f'The IP for {skill}', 1)}"


class Award(ForSeveral, frozen=True, kw_only=True, tag="talorian.award"):
    """Give IP: untagged POINTS, or experience in skills and powers, as in Handgun=6."""

    usage = Usage("award", "Progress", "award Bork 10 Handgun=6 Athletics=8")

    points: Annotated[int | None, Param("POINTS", low=1)] = None
    tag: Annotated[
        str, Param("--for", "Tag POINTS to this skill or power.", metavar="SKILL", names=TRAITS)
    ] = ""
    skills: Annotated[
        tuple[str, ...],
        Param("SKILL=N", names=Vocabulary(_with_full_name, TRAITS.complete), pairs=True),
    ] = ()

    def resolve(self, state: TalorianState) -> Self:
        if self.points is None and (self.tag or not self.skills):
            if len(self.who) == 1 and is_whole(self.who[0]) and not self.everyone:
                # In `award 5` it is WHO that is missing, and the usual refusal says so.
                return ForSeveral.resolve(structs.replace(self, who=()), state)
            raise UsageError(f"`award` needs WHO and POINTS. For example: {self.usage.example}")
        return super().resolve(state)

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        amounts = {self.tag: self.points} if self.points else {}
        for skill, points in map(pair, self.skills):
            if skill in amounts:
                raise Refusal(f"{skill} is given twice.")
            amounts[skill] = int(points)
        for who in self.who:
            yield from (IpAwarded(who, points, tag) for tag, points in amounts.items())

    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        return balances(events, state)
