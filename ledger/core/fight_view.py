"""A fight as a system lays it out, for a terminal or a page to draw."""

from collections.abc import Callable

from msgspec import Struct

from ledger.core.text import aligned


class Turn(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """One fighter's action in a round."""

    who: str
    initiative: int
    """It is 0 in a game that rolls no initiative."""
    extra: bool = False
    held: bool = False
    attacks_left: int | None = None
    """How many more attacks the action allows, once one has been made in it."""


class FighterView(Struct, frozen=True, kw_only=True):
    """One fighter as the board shows it."""

    who: str
    joined: int
    """The entry in which the fighter joined. While that is secret, so is the fighter."""
    able: bool
    """Whether the fighter can take a turn."""
    facts: list[str]
    """For the GM, in a few words each: wounds, conditions, the weapon and its ammunition."""
    player_facts: list[str]
    """The same for the players, if it is one of their characters. Empty for an NPC."""
    open_facts: list[str]
    """What anyone at the table can see. These hold no name, and no number from a sheet."""
    target: str = ""
    """The id of the character whom a bare `attack` would go for."""
    weapon: str = ""
    """The weapon that such an attack would use."""
    distance: float | None = None
    """The metres to the target, if they are known."""


class FightView(Struct, frozen=True, kw_only=True):
    """The round, the turns that are left in it, and the fighters."""

    round: int
    """0 before the first."""
    turn: str
    """The id of the fighter whose turn it is. Empty if it is nobody's."""
    order: list[Turn]
    """What is left of the round, from the present turn on."""
    fighters: dict[str, FighterView]
    """By id, in the order of joining."""


def board_lines(fight: FightView, name: Callable[[str], str]) -> list[str]:
    """The GM's board: the round, the turns that are left, and then everyone who has none."""
    rows = []
    for place, turn in enumerate(fight.order):
        again = ["held action"] if turn.held else ["extra action"] if turn.extra else []
        facts = again if place and again else again + _facts(fight.fighters[turn.who], name)
        mark = f"{' ' if place else '>'} {turn.initiative or '':>3}"
        rows.append((mark, name(turn.who), ", ".join(facts)))
    waiting = {turn.who for turn in fight.order}
    done = (each for each in fight.fighters.values() if each.who not in waiting)
    for fighter in sorted(done, key=lambda each: not each.able):
        rows.append(("     ", name(fighter.who), ", ".join(_facts(fighter, name))))
    return [f"Round {fight.round}" if fight.round else "Before the first round", *aligned(rows)]


def _facts(fighter: FighterView, name: Callable[[str], str]) -> list[str]:
    if not (fighter.target and fighter.able):
        return fighter.facts
    away = "" if fighter.distance is None else f" at {fighter.distance:g} m"
    return [*fighter.facts, f"target {name(fighter.target)}{away}"]
