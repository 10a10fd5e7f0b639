"""What a combat fumble does to the weapon."""

from ledger.core.dice.source import Dice
from ledger.core.requests import Events
from ledger.systems.talorian.gear.codes import JAMS_ON
from ledger.systems.talorian.gear.events import GearMoved, JamRisked
from ledger.systems.talorian.model.character import TalorianState
from ledger.systems.talorian.model.gear import DROPPED, Weapon
from ledger.systems.talorian.rolls.checks import RollMade

DROPS, JAMS = 5, 7


def weapon_mishap(
    state: TalorianState, dice: Dice, roll: RollMade, weapon: Weapon | None
) -> Events:
    """Drop or jam the weapon, if the roll's fumble says so."""
    if not (weapon and roll.fumble and roll.fumble.table == "combat"):
        return
    who, face = roll.who, roll.fumble.face
    if face == DROPS or (face == JAMS and weapon.melee):
        yield GearMoved(who, weapon.name, DROPPED)
    elif face == JAMS and weapon.reliability:
        jams_on, reliability = JAMS_ON[weapon.reliability], dice.roll(10, "reliability", state[who])
        rounds = dice.roll(6, "jam", state[who]) if reliability <= jams_on else 0
        yield JamRisked(who, weapon.name, reliability, jams_on, rounds)
