"""Talents's commands and questions, under the names that programs import."""

from ledger.mechanics.library.commands import LIBRARY_REQUESTS
from ledger.systems.talents.comparing import Compare as Compare
from ledger.systems.talents.creation import DefineNpc as DefineNpc
from ledger.systems.talents.creation import NewCharacter as NewCharacter
from ledger.systems.talents.fiat import Adjust as Adjust
from ledger.systems.talents.skills import Define as Define
from ledger.systems.talents.skills import ListSkills as ListSkills
from ledger.systems.talents.skills import Redefine as Redefine

REQUESTS = (
    Define,
    DefineNpc,
    *LIBRARY_REQUESTS,
    Redefine,
    NewCharacter,
    Adjust,
    ListSkills,
    Compare,
)
