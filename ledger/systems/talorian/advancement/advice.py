"""The awards that the text's charts advise, as far as the rolls can tell."""

from collections.abc import Sequence

from ledger.core.advice import Advice, Evening, Purchase, Suggestion
from ledger.core.facts import Rolled
from ledger.systems.talorian.advancement.spending import options_of
from ledger.systems.talorian.model.character import Talorian, TalorianState

CHART = (
    "Experience: 2 used, 3 often, 5 effective, 6 both, 7 out of the ordinary.",
    "Yours to judge: 8 clever, 9 often clever, 10 vital to the character, 12 vital to the "
    "session, 15 incredible.",
    "Untagged: 5 to 20, by the game time, the stress and the real time.",
)
USED = Suggestion(2, "used")
OFTEN = Suggestion(3, "often")
EFFECTIVE = Suggestion(5, "effective")
OFTEN_EFFECTIVE = Suggestion(6, "often and effective")
EXTRAORDINARY = Suggestion(7, "out of the ordinary")

# The chart does not say where its rows begin, so these figures are ours.
ROLLS_THAT_ARE_OFTEN = 3
EXTRAORDINARY_MARGIN, AVERAGE_DIFFICULTY = 10, 15
EXTRAORDINARY_DIFFICULTY = 25
USUAL_AWARD, MORE_AWARD = 10, 5
LONG_EVENING_HOURS = 4


class TalorianAdvice(Advice):
    def __init__(self) -> None:
        super().__init__(CHART)

    def experience(self, rolls: Sequence[Rolled]) -> Suggestion:
        """A skill is effective if it succeeded at least as often as it failed."""
        successes = [roll for roll in rolls if roll.success]
        failures = [roll for roll in rolls if roll.success is False]
        often = len(rolls) >= ROLLS_THAT_ARE_OFTEN
        if any(map(_is_extraordinary, successes)):
            return EXTRAORDINARY
        if successes and len(successes) >= len(failures):
            return OFTEN_EFFECTIVE if often else EFFECTIVE
        return OFTEN if often else USED

    def award(self, evening: Evening) -> Suggestion:
        more = {"long": evening.hours >= LONG_EVENING_HOURS, "dangerous": evening.dangerous}
        reasons = [reason for reason, holds in more.items() if holds]
        basis = f"a {' and '.join(reasons) or 'quiet'} session"
        return Suggestion(USUAL_AWARD + MORE_AWARD * len(reasons), basis)

    def purchases(self, state: TalorianState, character: Talorian) -> list[Purchase]:
        """What the character can afford: traits with tagged IP first, and the dearest first."""
        affordable = (option for option in options_of(state, character) if not option.short)
        return [
            Purchase(
                f"{each.trait} {each.level} → {each.to}, for {each.price} IP",
                ("spend", character.name, each.trait),
            )
            for each in sorted(affordable, key=lambda o: (not character.banked(o.trait), -o.price))
        ]


def _is_extraordinary(roll: Rolled) -> bool:
    margin, difficulty = roll.margin or 0, roll.target or 0
    by_far = margin >= EXTRAORDINARY_MARGIN and difficulty >= AVERAGE_DIFFICULTY
    return by_far or difficulty >= EXTRAORDINARY_DIFFICULTY
