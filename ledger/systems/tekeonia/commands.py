"""Tekeonia's commands and questions, under the names that programs import."""

from ledger.mechanics.library.commands import LIBRARY_REQUESTS
from ledger.mechanics.turns.commands import FIGHT_REQUESTS
from ledger.mechanics.turns.moving import HoldAction as HoldAction
from ledger.mechanics.turns.moving import Next as Next
from ledger.mechanics.turns.moving import NextRound as NextRound
from ledger.mechanics.turns.moving import NextTurn as NextTurn
from ledger.mechanics.turns.moving import SetTurnOrder as SetTurnOrder
from ledger.mechanics.turns.moving import TakeAction as TakeAction
from ledger.mechanics.turns.roster import EndFight as EndFight
from ledger.mechanics.turns.roster import JoinFight as JoinFight
from ledger.mechanics.turns.roster import LeaveFight as LeaveFight
from ledger.mechanics.turns.roster import ShowFight as ShowFight
from ledger.mechanics.turns.roster import StartFight as StartFight
from ledger.systems.tekeonia.attacks import Attack as Attack
from ledger.systems.tekeonia.clock import Elapse as Elapse
from ledger.systems.tekeonia.comas import Treat as Treat
from ledger.systems.tekeonia.creation import DefineNpc as DefineNpc
from ledger.systems.tekeonia.creation import NewCharacter as NewCharacter
from ledger.systems.tekeonia.definitions import Define as Define
from ledger.systems.tekeonia.fainting import Save as Save
from ledger.systems.tekeonia.fiat import Adjust as Adjust
from ledger.systems.tekeonia.gear_commands import DefineArmour as DefineArmour
from ledger.systems.tekeonia.gear_commands import DefineItem as DefineItem
from ledger.systems.tekeonia.gear_commands import DefineWeapon as DefineWeapon
from ledger.systems.tekeonia.gear_commands import GiveArmour as GiveArmour
from ledger.systems.tekeonia.gear_commands import GiveCondition as GiveCondition
from ledger.systems.tekeonia.gear_commands import GiveItem as GiveItem
from ledger.systems.tekeonia.gear_commands import GiveWeapon as GiveWeapon
from ledger.systems.tekeonia.health import Drain as Drain
from ledger.systems.tekeonia.health import Heal as Heal
from ledger.systems.tekeonia.health import Rest as Rest
from ledger.systems.tekeonia.health import Wound as Wound
from ledger.systems.tekeonia.odds import Odds as Odds
from ledger.systems.tekeonia.progress import Award as Award
from ledger.systems.tekeonia.progress import Learn as Learn
from ledger.systems.tekeonia.progress import LevelUp as LevelUp
from ledger.systems.tekeonia.roll_commands import Oppose as Oppose
from ledger.systems.tekeonia.roll_commands import Roll as Roll
from ledger.systems.tekeonia.skill_list import ListSkills as ListSkills
from ledger.systems.tekeonia.skill_list import Redefine as Redefine
from ledger.systems.tekeonia.telepathy import UseTelepathy as UseTelepathy

REQUESTS = (
    Define,
    DefineWeapon,
    DefineArmour,
    DefineItem,
    DefineNpc,
    *LIBRARY_REQUESTS,
    Redefine,
    Elapse,
    NewCharacter,
    Adjust,
    Award,
    LevelUp,
    Learn,
    ListSkills,
    Roll,
    Oppose,
    Odds,
    UseTelepathy,
    Wound,
    Drain,
    GiveWeapon,
    GiveArmour,
    GiveItem,
    GiveCondition,
    *FIGHT_REQUESTS,
    Attack,
    Save,
    Heal,
    Rest,
    Treat,
)
