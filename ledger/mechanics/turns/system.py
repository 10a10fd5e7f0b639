"""What the shared fight commands ask of a game."""

from typing import Any, cast

from ledger.core.dice.source import Dice
from ledger.core.fight_view import FighterView, FightView, Turn, board_lines
from ledger.core.requests import Events, Report
from ledger.core.state import AnyState, C, State, W
from ledger.core.system import System
from ledger.mechanics.turns.events import FightEvents
from ledger.mechanics.turns.model import NO_FIGHT, current_fight


class FightingSystem(System[C, W]):
    """A game with fights. Its world is a `FightingWorld`.

    Unless it overrides these methods, the living act once a round in the GM's order.
    """

    fight_events = FightEvents()

    def can_act(self, character: C) -> bool:
        """Whether a fighter gets a turn."""
        return character.alive

    def new_round(self, state: State[C, W], dice: Dice) -> Events:
        """Whatever happens once a round has begun, ending with its `TurnsOrdered`."""
        able = (who for who in current_fight(state).fighters if self.can_act(state[who]))
        yield self.fight_events.turns_ordered(tuple(Turn(who, 0) for who in able))

    def fighter_facts(self, state: State[C, W], character: C) -> list[str]:
        """See `FighterView.facts`. By default, the figures that `party` shows."""
        return [f"{item.label} {item.value}" for item in self.sheet(state, character).summary]

    def player_fighter_facts(self, state: State[C, W], character: C) -> list[str]:
        """See `FighterView.player_facts`. By default, the figures of the player's own sheet."""
        return [
            f"{item.label} {item.value}" for item in self.player_sheet(state, character).summary
        ]

    def open_fighter_facts(self, state: State[C, W], character: C) -> list[str]:
        """See `FighterView.open_facts`."""
        return [] if character.alive else ["dead"]

    def fighter_data(self, character: C) -> dict[str, Any]:
        """A fighter's condition, for `fight --json`."""
        return {"dead": not character.alive}

    def usual_weapon(self, state: State[C, W], character: C) -> str:
        """What a fighter attacks with if no weapon is named."""
        return ""

    def fight(self, state: State[C, W]) -> FightView | None:
        if cast(AnyState, state).world.fight is None:
            return None
        fight = current_fight(state)
        fighters = {who: self._fighter_view(state, state[who]) for who in fight.fighters}
        waiting = (turn for turn in fight.turns[1:] if fighters[turn.who].able)
        order = [*fight.turns[:1], *waiting]
        return FightView(round=fight.round, turn=fight.acting, order=order, fighters=fighters)

    def _fighter_view(self, state: State[C, W], character: C) -> FighterView:
        fight = current_fight(state)
        fighter = fight.fighters[character.id]
        target = fighter.target if fighter.target and state[fighter.target].alive else ""
        return FighterView(
            who=character.id,
            joined=fighter.joined,
            able=self.can_act(character),
            facts=self.fighter_facts(state, character),
            player_facts=[] if character.npc else self.player_fighter_facts(state, character),
            open_facts=self.open_fighter_facts(state, character),
            target=target,
            weapon=self.usual_weapon(state, character),
            distance=fight.distance(character.id, target),
        )


def fighting_system(state: AnyState) -> FightingSystem[Any, Any]:
    """A state's system, typed as one that has fights."""
    return cast(FightingSystem[Any, Any], state.system)


def board(state: AnyState) -> Report:
    """The fight at a glance."""
    system = fighting_system(state)
    fight = system.fight(state)
    if fight is None:
        return Report({"fight": False}, [NO_FIGHT])
    data = {
        "fight": True,
        "round": fight.round,
        "turn": state.name(fight.turn) if fight.turn else None,
        "order": [
            {
                "name": state.name(turn.who),
                "initiative": turn.initiative,
                "extra": turn.extra,
                "held": turn.held,
            }
            for turn in fight.order
        ],
        "fighters": {state.name(who): system.fighter_data(state[who]) for who in fight.fighters},
    }
    return Report(data, board_lines(fight, state.name))
