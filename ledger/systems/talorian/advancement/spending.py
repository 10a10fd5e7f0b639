"""Spending IP, and seeing what it would buy."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Self

from msgspec import Struct, structs

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import CharacterEvent, Event, Highlight, Names
from ledger.core.facts import Fact, IpMoved
from ledger.core.params import Param
from ledger.core.requests import Command, Events, Question, Report, Usage, Who, of_type
from ledger.core.seats import Permit
from ledger.core.state import living
from ledger.mechanics.arithmetic import add_to
from ledger.systems.talorian.advancement.learning import (
    STUDY_LIMIT,
    TEACHER_PAST_BASICS,
    study_limited,
)
from ledger.systems.talorian.advancement.prices import next_step, steps
from ledger.systems.talorian.model.catalogue import (
    INSTRUMENTS,
    RITUAL_DESIGN,
    SANITY,
    WILLPOWER,
    Trait,
)
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.kinds import IP_RATES
from ledger.systems.talorian.model.trait_names import TRAITS
from ledger.systems.talorian.model.traits import (
    Rank,
    missing_prerequisite,
    rank_of,
    set_rank,
    trait_named,
    usable,
)

CLOSEST = 5


def study_ip_for(
    character: Talorian, trait: Trait, start: Rank, end: Rank, prices: Sequence[int]
) -> int:
    """How much of a character's study IP may go towards these steps."""
    if study_limited(character, trait) and end.level > STUDY_LIMIT:
        # The last step goes past the limit, even where it leaps several levels.
        prices = prices[:-1][: max(0, STUDY_LIMIT - start.level)]
    return min(character.study_ip.get(trait.name, 0), sum(prices))


def check_allowed(state: TalorianState, character: Talorian, trait: Trait, start: Rank) -> None:
    """Refuse a purchase that lacks a prerequisite or a teacher."""
    if missing := missing_prerequisite(state, character, trait):
        raise Refusal(f"{missing} Raise that first.")
    had_a_lesson = trait.name in character.taught or trait.name in character.basic_lessons
    if trait.name == RITUAL_DESIGN and not start.level and not had_a_lesson:
        raise Refusal(
            f"The first level of {trait.name} needs a teacher. Record a lesson with `teach`."
        )


class IpSpent(CharacterEvent, frozen=True, tag="talorian.ip-spent"):
    trait: str
    start: Rank
    end: Rank
    prices: tuple[int, ...]
    """Of each step."""
    study: int = 0
    tagged: int = 0
    untagged: int = 0

    @property
    def cost(self) -> int:
        return sum(self.prices)

    def check(self, state: TalorianState) -> None:
        character = state[self.who]
        trait = usable(state, character, self.trait)
        # Sanity's level moves with every loss, so no step of it can be said to be skipped.
        if trait.name != SANITY and (rank := rank_of(character, trait)) != self.start:
            raise Refusal(
                f"It raises {self.trait} from {self.start}, and {character.name} has {rank}."
            )
        check_allowed(state, character, trait, self.start)
        study = study_ip_for(character, trait, self.start, self.end, self.prices)
        tagged = character.tagged_ip.get(self.trait, 0)
        if self.study > study or self.tagged > tagged or self.untagged > character.untagged_ip:
            raise Refusal(self._shortfall(character, study + tagged))

    def _shortfall(self, character: Talorian, banked: int) -> str:
        has = banked + character.untagged_ip
        step = f"{self.trait} {self.start} → {self.end}"
        text = f"{step} costs {self.cost} IP, and {character.name} has {has}"
        if banked:
            text += f" ({banked} in {self.trait}, {character.untagged_ip} untagged)"
        if has >= self.cost:
            return f"{text}, but not in the balances that paid for it."
        if held := character.banked(self.trait) - banked:
            return (
                f"{text}. The other {held} from study count past level {STUDY_LIMIT} only after "
                f"a lesson (`teach`) from a teacher of level {TEACHER_PAST_BASICS} or more."
            )
        return f"{text}. It takes {self.cost - has} more."

    def apply(self, state: TalorianState) -> None:
        character, trait = state[self.who], trait_named(state, self.trait)
        level = rank_of(character, trait).level + self.end.level - self.start.level
        set_rank(state, character, trait, Rank(level, self.end.plus))
        add_to(character.study_ip, self.trait, -self.study)
        add_to(character.tagged_ip, self.trait, -self.tagged)
        character.untagged_ip -= self.untagged
        character.ip_spent += self.cost

    def tell(self, name: Names) -> str:
        does = f"raises {self.trait} from {self.start} to {self.end}"
        if self.end < self.start:
            does = f"buys off {self.trait}"
        working = f"{' + '.join(map(str, self.prices))} = " if len(self.prices) > 1 else ""
        paid = {"from study": self.study, "tagged": self.tagged, "untagged": self.untagged}
        pools = ", ".join(f"{points} {pool}" for pool, points in paid.items() if points)
        return f"{name(self.who)} {does} for {working}{self.cost} IP ({pools})."

    def facts(self) -> Iterable[Fact]:
        for tag, points in ((self.trait, self.study + self.tagged), ("", self.untagged)):
            if points:
                yield IpMoved(self.who, -points, "spend", tag, self.trait)

    def highlights(self) -> Iterable[Highlight]:
        raises = f"raises {self.trait} to {self.end}"
        does = f"buys off {self.trait}" if self.end < self.start else raises
        yield Highlight("advance", self.who, does, self.trait)


class Spend(Command, frozen=True, tag="talorian.spend"):
    """Buy a trait's next level, or buy off a flaw.

    Study IP pays first, then other IP tagged to the trait, then untagged IP.
    """

    usage = Usage("spend", "Progress", "spend Bork Melee --to 6")
    permits = (Permit("do", "to", rule="approve_spends"), Permit("propose", "to"))

    who: Who
    trait: Annotated[str, Param("TRAIT", names=TRAITS)]
    to: Annotated[
        str, Param("--to", "Buy every step up to this, such as 6 or 10+.", metavar="LEVEL")
    ] = ""
    paid: Annotated[
        int | None,
        Param("--paid", "Record this price, right or not. The audit reports a wrong one.", low=1),
    ] = None

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        character = living(state, self.who)
        trait = usable(state, character, self.trait)
        start, goal = rank_of(character, trait), Rank.parse(self.to, trait) if self.to else None
        bought = steps(state, character, trait, start, goal)
        end, prices = bought[-1][0], tuple(price for _, price in bought)
        if self.paid not in (None, sum(prices)):
            prices = (self.paid,)
        study = study_ip_for(character, trait, start, end, prices)
        tagged = min(character.tagged_ip.get(self.trait, 0), sum(prices) - study)
        untagged = sum(prices) - study - tagged
        yield IpSpent(self.who, self.trait, start, end, prices, study, tagged, untagged)

    def by_the_rules(self) -> Self:
        return structs.replace(self, paid=None)

    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        (spent,), character = of_type(IpSpent, events), state[self.who]
        banked = character.banked(self.trait)
        left = f"{banked} IP in {self.trait} and " if banked else ""
        return Report(
            {
                "trait": self.trait,
                "level": spent.end.level,
                "plus": spent.end.plus,
                "cost": spent.cost,
            },
            [f"{character.name} has {left}{character.untagged_ip} untagged IP left."],
        )


class Option(Struct):
    """The next level of one trait, with its price and how many IP the character is `short`."""

    trait: str
    level: str
    to: str
    price: int
    short: int

    def __str__(self) -> str:
        short = f", {self.short} short" if self.short else ""
        return f"  {f'{self.trait} {self.level} → {self.to}':<44}{self.price:>5} IP{short}"


class Options(Question, frozen=True):
    """List what a character can afford now, and what is closest."""

    usage = Usage("options", "Progress", "options Bork")
    permits = (Permit("do"),)

    who: Who

    def answer(self, state: TalorianState) -> Report:
        character = state[self.who]
        found = sorted(
            options_of(state, character), key=lambda option: (option.short, option.price)
        )
        affordable = [option for option in found if not option.short]
        closest = [option for option in found if option.short][:CLOSEST]
        lines = [f"{character.name} has {character.untagged_ip} untagged IP, and can afford:"]
        lines += map(str, affordable)
        if character.untagged_ip >= (new_skill := IP_RATES.row(state, "skill")):
            lines.append(f"  any new skill, at {new_skill} IP × its multiplier")
        elif not affordable:
            lines.append("  nothing yet")
        if closest:
            lines += ["Closest:", *map(str, closest)]
        return Report({"affordable": affordable, "closest": closest}, lines)


def options_of(state: TalorianState, character: Talorian) -> Iterator[Option]:
    """The next step of all that is on the sheet, and of the merits and powers that the GM added."""
    on_sheet = (*character.stats, *character.levels, *character.study_ip, *character.tagged_ip)
    added = (name for name, trait in state.world.defined.items() if trait.kind != "skill")
    for name in dict.fromkeys((*on_sheet, WILLPOWER, SANITY, INSTRUMENTS, *added)):
        try:
            trait = usable(state, character, name)
            start = rank_of(character, trait)
            check_allowed(state, character, trait, start)
        except Refusal:
            continue
        if step := next_step(state, character, trait, start):
            end, price = step
            has = study_ip_for(character, trait, start, end, [price])
            has += character.tagged_ip.get(name, 0) + character.untagged_ip
            yield Option(name, str(start), str(end), price, max(0, price - has))
