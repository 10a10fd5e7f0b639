"""The d10 check that skill rolls, lessons, sanity and attacks all make."""

from collections.abc import Iterable, Sequence
from typing import Any

from ledger.core.dice.source import Dice
from ledger.core.events import CharacterEvent, Names
from ledger.core.facts import Fact, Rolled
from ledger.core.requests import Events, OfferedCommand, Report
from ledger.core.text import quoted
from ledger.mechanics.arithmetic import Term, total, working
from ledger.mechanics.modifiers import ALL_ROLLS
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.terms import lasting_terms
from ledger.systems.talorian.rolls.fumbles import Fumble, LevelLost, Penalty, PenaltyTaken

_QUESTIONS = {"WHO": "Who is struck", "ALLY": "Which ally is hit", "DAMAGE": "How much damage"}


class RollMade(CharacterEvent, frozen=True, tag="talorian.roll-made"):
    trait: str
    terms: tuple[Term, ...]
    faces: tuple[int, ...]
    total: int
    against: tuple[Term, ...] = ()
    """The difficulty and what was added to it. Empty if the GM named none."""
    success: bool | None = None
    fumble: Fumble | None = None
    skill: bool = False
    one_counts: bool = False
    """Whether a house rule let a first die of 1 count like any other face."""

    @property
    def difficulty(self) -> int | None:
        return total(self.against) if self.against else None

    @property
    def flubbed(self) -> bool:
        """Whether the first die was a 1, which fails whatever the total."""
        return self.faces[0] == 1 and not self.one_counts

    @property
    def successes(self) -> int:
        """The points by which it beat the difficulty, and at least 1 if it succeeded."""
        return max(1, self.total - total(self.against)) if self.success and self.against else 0

    @property
    def working(self) -> str:
        purpose = "" if any(term.label == self.trait for term in self.terms) else f"{self.trait}: "
        return f"{purpose}{working(self.terms)} + d10 {'+'.join(map(str, self.faces))}"

    @property
    def verdict(self) -> str:
        if self.flubbed:
            return f"a 1 fails. {self.fumble}" if self.fumble else "a 1 fails"
        if not self.against:
            return ""
        if self.successes > 1:
            return f"success ({self.successes} successes)"
        return "success" if self.success else "failure"

    def tell(self, name: Names) -> str:
        text = f"{name(self.who)} rolls {self.working} = {self.total}"
        if self.against:
            text += f" against {self.difficulty}"
        if len(self.against) > 1:
            text += f" ({working(self.against)})"
        return f"{text}: {self.verdict}." if self.verdict else f"{text}."

    def facts(self) -> Iterable[Fact]:
        fumbled = self.fumble is not None and self.fumble.counts
        yield Rolled(
            self.who, self.trait, self.total, self.difficulty, self.success, fumbled, self.skill
        )

    def data(self) -> dict[str, Any]:
        fumble = self.fumble
        return {
            "total": self.total,
            "difficulty": self.difficulty,
            "success": self.success,
            "successes": self.successes,
            "faces": self.faces,
            "fumble": fumble
            and {"table": fumble.table, "face": fumble.face, "result": fumble.mishap.text},
        }


def with_all_rolls(state: TalorianState, character: Talorian, terms: Sequence[Term]) -> list[Term]:
    """The terms, and the lasting modifiers that count in every roll."""
    return [*terms, *lasting_terms(state, character, ALL_ROLLS)]


def roll_d10(
    state: TalorianState,
    dice: Dice,
    character: Talorian,
    trait: str,
    terms: Sequence[Term],
    against: Sequence[Term] = (),
    fumble_table: str = "",
) -> RollMade:
    """Roll a check. Without a fumble table, a first die of 1 just fails."""
    terms, faces = with_all_rolls(state, character, terms), [dice.roll(10, "roll", character)]
    exploding = state.rules["exploding_tens"]
    while faces[-1] == 10 and (exploding == "repeat" or (exploding == "once" and len(faces) == 1)):
        faces.append(dice.roll(10, "exploding ten", character))
    result = total(terms) + sum(faces)
    success, fumble = (result >= total(against) if against else None), None
    one_counts = faces[0] == 1 and state.rules["natural_one"] == "counts"
    if faces[0] == 1 and not one_counts:
        success, fumbles = False, state.rules["fumbles"]
        if fumble_table and fumbles != "off":
            face = dice.roll(10, "fumble", character) if fumbles == "tables" else 0
            fumble = Fumble(fumble_table, face)
    skill = trait not in character.stats and bool(fumble_table)
    return RollMade(
        character.id,
        trait,
        tuple(terms),
        tuple(faces),
        result,
        tuple(against),
        success,
        fumble,
        skill,
        one_counts,
    )


def with_mishap(state: TalorianState, roll: RollMade) -> Events:
    """A roll, and what its fumble does to the sheet."""
    yield roll
    if roll.fumble:
        mishap = roll.fumble.mishap
        if mishap.penalty:
            yield PenaltyTaken(roll.who, mishap.penalty.format(entry=state.entry))
        if mishap.costs_a_level and state[roll.who].level(roll.trait):
            yield LevelLost(roll.who, roll.trait)


def offer_wounds(
    report: Report, state: TalorianState, rolls: Iterable[RollMade], damage: str = ""
) -> Report:
    """Add the command that would apply each fumble's harm or penalty. `damage` is the weapon's."""
    for roll in rolls:
        # The attack that was being dodged may have killed whoever fumbled.
        if not (roll.fumble and state[roll.who].alive):
            continue
        if condition := roll.fumble.mishap.condition:
            _offer_condition(report, state.name(roll.who), roll.trait, condition)
        if not (harm := roll.fumble.mishap.harm):
            continue
        known = {"{who}": state.name(roll.who), "DAMAGE": damage}
        shown = (quoted(known[w]) if w == "{who}" else known.get(w) or w for w in harm.split())
        report.lines.append(f"To apply it: campaign wound {' '.join(shown)}")
        # An offered wound has its location rolled.
        template = ["wound", *harm.removesuffix(" --location WHERE").split()]
        words = tuple(known.get(word) or word for word in template)
        blanks = {
            place: _QUESTIONS[word]
            for place, word in enumerate(template)
            if word in _QUESTIONS and not known.get(word)
        }
        report.offers.append(OfferedCommand(words, blanks))
    return report


def _offer_condition(report: Report, who: str, trait: str, penalty: Penalty) -> None:
    lasts = ("--for", penalty.lasts) if penalty.lasts else ()
    words = ("condition", who, penalty.name, f"{trait}={penalty.modifier:+}", *lasts)
    report.lines.append(f"To have rolls apply it: campaign {' '.join(map(quoted, words))}")
    report.offers.append(OfferedCommand(words))


def beats(actor: RollMade, defender: RollMade) -> bool:
    """Whether the actor wins. A tie goes to the defender, and so does a 1 on both sides."""
    return not actor.flubbed and (defender.flubbed or actor.total > defender.total)
