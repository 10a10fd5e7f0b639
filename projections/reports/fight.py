"""The fight that is going on, in any game."""

from msgspec import Struct

from ledger.core.fight_view import FighterView
from ledger.core.system import system_of
from projections.view import View


class FightTurn(Struct):
    name: str
    initiative: int | None
    """None if the game rolls none, or if it is an NPC's and the viewer is a player."""
    extra: bool
    held: bool


class Fighter(Struct):
    npc: bool
    able: bool
    facts: list[str]
    target: str | None = None
    """Whom a bare `attack` would go for, with this weapon and at this distance in metres."""
    weapon: str | None = None
    distance: float | None = None


class Fight(Struct):
    fight: bool
    """Whether there is one."""
    round: int = 0
    turn: str | None = None
    order: list[FightTurn] = []
    """What is left of the round."""
    fighters: dict[str, Fighter] = {}


def fight(view: View) -> Fight:
    """The round, the turns and the fighters, as far as the viewer may know them."""
    found = system_of(view.state).fight(view.state)
    if found is None:
        return Fight(False)
    order = [
        FightTurn(
            view.name(turn.who),
            (turn.initiative or None) if view.sees_character(turn.who) else None,
            turn.extra,
            turn.held,
        )
        for turn in found.order
    ]
    fighters = {view.name(who): _fighter(view, each) for who, each in found.fighters.items()}
    return Fight(True, found.round, view.name(found.turn) if found.turn else None, order, fighters)


def _fighter(view: View, fighter: FighterView) -> Fighter:
    npc = view.state[fighter.who].npc
    if not view.sees_character(fighter.who):
        return Fighter(npc, fighter.able, fighter.open_facts)
    target = view.name(fighter.target) if fighter.target else None
    facts = fighter.facts if view.gm else fighter.player_facts
    return Fighter(npc, fighter.able, facts, target, fighter.weapon or None, fighter.distance)
