"""Talents's commands and questions, under the names that programs import."""

from ledger.systems.talents.comparing import Compare as Compare
from ledger.systems.talents.creation import NewCharacter as NewCharacter
from ledger.systems.talents.fiat import Adjust as Adjust

REQUESTS = (
    NewCharacter,
    Adjust,
    Compare,
)
