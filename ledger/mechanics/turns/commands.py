"""The fight commands that a game lists among its own."""

from ledger.mechanics.turns.moving import (
    HoldAction,
    Next,
    NextRound,
    NextTurn,
    SetTurnOrder,
    TakeAction,
)
from ledger.mechanics.turns.roster import EndFight, JoinFight, LeaveFight, ShowFight, StartFight

FIGHT_REQUESTS = (
    ShowFight,
    StartFight,
    JoinFight,
    SetTurnOrder,
    Next,
    NextTurn,
    NextRound,
    HoldAction,
    TakeAction,
    LeaveFight,
    EndFight,
)
