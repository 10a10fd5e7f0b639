"""Using telepathy: the three contests, their effects and their cost."""

from collections.abc import Sequence
from typing import Annotated

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import CharacterEvent, Event, Names
from ledger.core.params import CHARACTERS, Param
from ledger.core.requests import Command, Events, Report, Usage, Who, of_type
from ledger.core.text import quoted
from ledger.mechanics.arithmetic import Term, total, working
from ledger.mechanics.contests import Mods, TheirMods, mod_terms
from ledger.systems.tekeonia.attack_rules import margin_damage, reveals_damage
from ledger.systems.tekeonia.character import Skill, Tekeonian, TekeoniaState, acting, opponent
from ledger.systems.tekeonia.health import (
    CcLost,
    HpLost,
    hurt,
    pool_report,
    positive_formula,
    thrown,
)
from ledger.systems.tekeonia.house_rules import FORMULAS
from ledger.systems.tekeonia.rolls import (
    CriticalRolled,
    contest,
    contest_data,
    roll_critical,
    roll_d20,
    stat_terms,
)
from ledger.systems.tekeonia.skills import SKILLS, skill_in_play
from ledger.systems.tekeonia.tables import HIGHEST, TEL, TELEPATH
from ledger.systems.tekeonia.telepaths import check_resisting, check_willing

MARGIN = "margin"
_STRENGTHS = {
    0: "it fails",
    0.5: "it works at half strength",
    1: "it works",
    2: "it works at double strength",
}


class TelepathyUsed(CharacterEvent, frozen=True, tag="tekeonia.telepathy-used"):
    strength: float
    target: str = ""
    skill: str = ""

    def tell(self, name: Names) -> str:
        used = f"{name(self.who)} uses {self.skill or 'telepathy'}"
        if not self.target:
            return f"{used}."
        return f"{used} on {name(self.target)}: {_STRENGTHS[self.strength]}."

    def glimpse(self, name: Names) -> str:
        return TelepathyUsed(self.who, self.strength, self.target).tell(name) if self.target else ""

    def involves(self) -> tuple[str, ...]:
        return (self.who, self.target) if self.target else (self.who,)


class UseTelepathy(Command, frozen=True, tag="tekeonia.telepathy"):
    """Use telepathy: TEL + INT + d20 against the target, then a d100 for a critical.

    A win by 1 or 2 halves the effect, and a critical doubles it or adds LVL to damage. The cost
    is paid after the roll, win or lose. With no target, there is only the cost.
    """

    usage = Usage("telepathy", "Play", "telepathy Ayla Rook --cost 10")

    who: Who
    target: Annotated[str, Param("TARGET", names=CHARACTERS)] = ""
    cost: Annotated[
        int | None, Param("--cost", "The CC that it costs the user.", low=0, high=HIGHEST)
    ] = None
    scales: Annotated[bool, Param("--scales", "It also costs TEL / the target's TEL.")] = False
    skill: Annotated[
        str,
        Param("--skill", "The skill used, with its defined cost.", metavar="SKILL", names=SKILLS),
    ] = ""
    resist: Annotated[bool, Param("--resist", "The target resists consciously.")] = False
    damage: Annotated[
        str, Param("--damage", "It harms: by the `margin`, or by dice.", metavar="AMOUNT")
    ] = ""
    drain: Annotated[
        int, Param("--drain", "The CC that it costs the target.", low=0, high=HIGHEST)
    ] = 0
    mods: Mods = ()
    their_mods: TheirMods = ()

    def decide(self, state: TekeoniaState, dice: Dice) -> Events:
        user = acting(state, self.who)
        check_willing(user)
        skill = self._skill(state, user)
        if self.cost is None and not (self.scales or skill.cost or skill.scales):
            raise Refusal("Say what it costs in CC: --cost N (which can be 0), --scales, or both.")
        cost = [Term("cost", skill.cost if self.cost is None else self.cost)]
        if self.target:
            target = opponent(state, user, self.target)
            if self.scales or skill.scales:
                own, theirs = abs(user.effective(TEL)), max(1, abs(target.effective(TEL)))
                cost.append(Term(f"TEL {own}/{theirs} =", own // theirs))
            yield from self._contest(state, dice, user, target)
        elif self != UseTelepathy(self.who, cost=self.cost, skill=self.skill):
            raise Refusal("With no target there is no roll. Give only --cost and --skill.")
        else:
            yield TelepathyUsed(self.who, 1.0, skill=self.skill)
        if total(cost):
            yield CcLost(self.who, total(cost), working(cost) if len(cost) > 1 else "")

    def _skill(self, state: TekeoniaState, user: Tekeonian) -> Skill:
        if not self.skill:
            return Skill("")
        skill = skill_in_play(state, self.skill)
        if not skill.telepathic:
            raise Refusal(f"{skill.name} is not a telepathic skill. `roll` and `oppose` use it.")
        if skill.name not in user.skills:
            raise Refusal(
                f"{user.name} does not know {skill.name}. "
                f"`learn {quoted(user.name)} {quoted(skill.name)}` records learning it."
            )
        return skill

    def _contest(
        self, state: TekeoniaState, dice: Dice, user: Tekeonian, target: Tekeonian
    ) -> Events:
        by_margin = self.damage.lower() == MARGIN
        formula = None
        if self.damage and not by_margin:
            formula = positive_formula(self.damage, "--damage")
        attack = [*_mind(user), *mod_terms(state, self.mods)]
        defence = [*self._defence(target), *mod_terms(state, self.their_mods)]
        first = roll_d20(dice, user, "Telepathy", attack)
        second = roll_d20(dice, target, "Resistance", defence, "defence roll")
        margin = first.total - second.total
        yield from contest(first, second, conceal=by_margin and reveals_damage(margin, target))
        if margin <= 0:
            yield TelepathyUsed(self.who, 0.0, self.target, self.skill)
            return
        critical = roll_critical(dice, user, "INT")
        yield critical
        halved = margin <= FORMULAS.row(state, "narrow-win") and not by_margin
        strength = (0.5 if halved else 1.0) * (2 if critical.critical and not self.damage else 1)
        yield TelepathyUsed(self.who, strength, self.target, self.skill)
        extra = user.level if critical.critical else 0
        if by_margin:
            yield from hurt(target, margin_damage(target, margin, extra))
        elif formula:
            points, rolled = thrown(dice.throw(formula, "damage", user))
            steps = [
                rolled or str(points),
                "halved" if halved else "",
                f"+ LVL {extra}" if extra else "",
            ]
            points = int(points * strength) + extra
            yield from hurt(target, HpLost(target.id, points, ", ".join(filter(None, steps))))
        if drained := int(self.drain * strength):
            yield CcLost(target.id, drained)

    def _defence(self, target: Tekeonian) -> list[Term]:
        if self.resist:
            check_resisting(target)
        if self.resist or target.telepathy == TELEPATH:
            return _mind(target)
        return [Term("|TEL|", abs(target.effective(TEL)))]

    def report(self, events: Sequence[Event], state: TekeoniaState) -> Report:
        report, strength = pool_report(events, state), of_type(TelepathyUsed, events)[0].strength
        report.data |= (contest_data(events) if self.target else {}) | {
            "success": strength > 0,
            "strength": strength,
            "critical": any(roll.critical for roll in of_type(CriticalRolled, events)),
            "damage": sum(hit.points for hit in of_type(HpLost, events)),
            "cost": sum(loss.points for loss in of_type(CcLost, events) if loss.who == self.who),
        }
        return report


def _mind(character: Tekeonian) -> list[Term]:
    return [*stat_terms(character, TEL), *stat_terms(character, "INT")]
