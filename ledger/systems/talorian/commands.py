"""Talorian's commands and questions, under the names that programs import."""

from ledger.mechanics.library.commands import LIBRARY_REQUESTS
from ledger.mechanics.turns.moving import Next as Next
from ledger.mechanics.turns.roster import ShowFight as ShowFight
from ledger.systems.talorian.advancement.earning import Award as Award
from ledger.systems.talorian.advancement.learning import Study as Study
from ledger.systems.talorian.advancement.learning import Teach as Teach
from ledger.systems.talorian.advancement.spending import Options as Options
from ledger.systems.talorian.advancement.spending import Spend as Spend
from ledger.systems.talorian.character.creation import DefineNpc as DefineNpc
from ledger.systems.talorian.character.creation import NewCharacter as NewCharacter
from ledger.systems.talorian.character.definitions import Define as Define
from ledger.systems.talorian.character.fiat import Adjust as Adjust
from ledger.systems.talorian.character.skill_list import ListSkills as ListSkills
from ledger.systems.talorian.character.skill_list import Redefine as Redefine
from ledger.systems.talorian.combat.attack import Attack as Attack
from ledger.systems.talorian.combat.cover import TakeCover as TakeCover
from ledger.systems.talorian.combat.distances import SetDistance as SetDistance
from ledger.systems.talorian.combat.facedowns import Facedown as Facedown
from ledger.systems.talorian.combat.manoeuvres import DefineStyle as DefineStyle
from ledger.systems.talorian.combat.roster import EndFight as EndFight
from ledger.systems.talorian.combat.roster import JoinFight as JoinFight
from ledger.systems.talorian.combat.roster import LeaveFight as LeaveFight
from ledger.systems.talorian.combat.roster import StartFight as StartFight
from ledger.systems.talorian.combat.turns import HoldAction as HoldAction
from ledger.systems.talorian.combat.turns import NextRound as NextRound
from ledger.systems.talorian.combat.turns import NextTurn as NextTurn
from ledger.systems.talorian.combat.turns import ReleaseGrip as ReleaseGrip
from ledger.systems.talorian.combat.turns import StandUp as StandUp
from ledger.systems.talorian.combat.turns import TakeAction as TakeAction
from ledger.systems.talorian.gear.armour import DefineArmour as DefineArmour
from ledger.systems.talorian.gear.armour import HandleArmour as HandleArmour
from ledger.systems.talorian.gear.conditions import GiveCondition as GiveCondition
from ledger.systems.talorian.gear.items import DefineItem as DefineItem
from ledger.systems.talorian.gear.items import HandleItem as HandleItem
from ledger.systems.talorian.gear.weapons import DefineWeapon as DefineWeapon
from ledger.systems.talorian.gear.weapons import HandleWeapon as HandleWeapon
from ledger.systems.talorian.healing.clock import Elapse as Elapse
from ledger.systems.talorian.healing.medicine import Care as Care
from ledger.systems.talorian.healing.medicine import Stabilise as Stabilise
from ledger.systems.talorian.mind import CheckSanity as CheckSanity
from ledger.systems.talorian.mind import LoseHumanity as LoseHumanity
from ledger.systems.talorian.mind import NameInsanity as NameInsanity
from ledger.systems.talorian.odds import Odds as Odds
from ledger.systems.talorian.rolls.opposed import Oppose as Oppose
from ledger.systems.talorian.rolls.pools import UseVitae as UseVitae
from ledger.systems.talorian.rolls.single import Roll as Roll
from ledger.systems.talorian.wounds.saves import Save as Save
from ledger.systems.talorian.wounds.wounding import Wound as Wound

REQUESTS = (
    Define,
    DefineWeapon,
    DefineArmour,
    DefineItem,
    DefineNpc,
    *LIBRARY_REQUESTS,
    DefineStyle,
    Redefine,
    Elapse,
    NewCharacter,
    Adjust,
    Award,
    Study,
    Teach,
    Spend,
    Options,
    ListSkills,
    Roll,
    Oppose,
    Odds,
    Wound,
    CheckSanity,
    NameInsanity,
    LoseHumanity,
    UseVitae,
    Facedown,
    HandleWeapon,
    HandleArmour,
    HandleItem,
    GiveCondition,
    ShowFight,
    StartFight,
    JoinFight,
    SetDistance,
    Next,
    NextTurn,
    NextRound,
    HoldAction,
    TakeAction,
    StandUp,
    ReleaseGrip,
    LeaveFight,
    EndFight,
    Attack,
    TakeCover,
    Save,
    Stabilise,
    Care,
)
