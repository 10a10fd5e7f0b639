"""A fight at a glance."""

from ledger.core.events import Names
from ledger.core.requests import Question, Report, Usage
from ledger.systems.talorian.gear.weapons import wielded
from ledger.systems.talorian.model.ailments import grip_on
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.fight import CHOKE, GRAPPLE, HOLD, Turn
from ledger.systems.talorian.wounds.hits import condition, condition_words

_GRIPS = {GRAPPLE: "grabbed", HOLD: "held", CHOKE: "choked"}


def grip_words(state: TalorianState, character: Talorian, name: Names) -> str:
    grip = grip_on(state, character) if character.alive else None
    return f"{_GRIPS[grip.move]} by {name(grip.by)}" if grip else ""


def board(state: TalorianState) -> Report:
    """The turns that are left, and then everyone who has none."""
    fight = state.world.fight
    if fight is None:
        return Report(
            {"fight": False}, ["No fight is going on. `campaign fight start` starts one."]
        )
    turns = [turn for n, turn in enumerate(fight.turns) if not n or state[turn.who].able]
    waiting = {turn.who for turn in turns}
    rows: list[tuple[str, Turn | None]] = [(turn.who, turn) for turn in turns]
    rows += ((who, None) for who in fight.fighters if who not in waiting)
    width = max((len(state.name(who)) for who in fight.fighters), default=0)
    lines = [f"Round {fight.round}" if fight.round else "Before the first round"]
    for n, (who, turn) in enumerate(rows):
        mark, score = (">" if not n else " ", turn.initiative) if turn else (" ", "")
        notes = ", ".join(filter(None, _notes(state, state[who], turn)))
        lines.append(f"{mark} {score:>3}  {state.name(who):<{width}}  {notes}".rstrip())
    data = {
        "fight": True,
        "round": fight.round,
        "turn": state.name(turns[0].who) if turns else None,
        "order": [
            {
                "name": state.name(turn.who),
                "initiative": turn.initiative,
                "extra": turn.extra,
                "held": turn.held,
            }
            for turn in turns
        ],
        "fighters": {state.name(who): condition(state[who]) for who in fight.fighters},
    }
    return Report(data, lines)


def _notes(state: TalorianState, character: Talorian, turn: Turn | None) -> list[str]:
    if turn and (turn.held or turn.extra):
        return ["held action" if turn.held else "extra action"]
    if not character.alive:
        return ["dead"]
    fighter, weapon = state.world.fighter(character.id), wielded(character)
    assert fighter is not None
    return [
        (f"{character.damage} damage" if character.damage else ""),
        condition_words(character).removeprefix("unhurt").removeprefix(", "),
        grip_words(state, character, state.name),
        ("loses the round" if fighter.idle else ""),
        ("snapshot" if fighter.snapshot else ""),
        f"{weapon.name} {weapon.status}".strip() if weapon else "",
    ]


class ShowFight(Question, frozen=True, tag="talorian.fight"):
    """Show the round, whose turn it is, and the state of every fighter."""

    usage = Usage("fight", "Combat", "fight")

    def answer(self, state: TalorianState) -> Report:
        return board(state)
