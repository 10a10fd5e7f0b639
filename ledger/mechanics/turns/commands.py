"""The fight commands that a game lists among its own."""

from ledger.mechanics.turns.moving import (
    GiveOrder,
    HoldAction,
    Next,
    NextRound,
    NextTurn,
    TakeAction,
)
from ledger.mechanics.turns.roster import EndFight, JoinFight, LeaveFight, ShowFight, StartFight

FIGHT_REQUESTS = (
    ShowFight,
    StartFight,
    JoinFight,
    GiveOrder,
    Next,
    NextTurn,
    NextRound,
    HoldAction,
    TakeAction,
    LeaveFight,
    EndFight,
)
