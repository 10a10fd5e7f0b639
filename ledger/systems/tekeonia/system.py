"""Tekeonia as a plug-in."""

from typing import Any

from ledger.core.names import Index
from ledger.core.sheet import Sheet, Value
from ledger.core.system import System
from ledger.systems.tekeonia import (
    attacks,
    building,
    comas,
    creation,
    definitions,
    fiat,
    fields,
    gear,
    health,
    progress,
    rolls,
    skills,
    telepathy,
    vitals,
)
from ledger.systems.tekeonia.character import Game, Gear, Tekeonian, TekeoniaWorld
from ledger.systems.tekeonia.commands import REQUESTS
from ledger.systems.tekeonia.tables import CC, HP, STATS


class TekeoniaSystem(System[Tekeonian, TekeoniaWorld]):
    name = "tekeonia"
    title = "Tekeonia"
    character = Tekeonian
    world = TekeoniaWorld
    points = fields.EXPERIENCE
    gauges = (HP, CC)
    instead = {
        "elapse": "rest",
        "study": "learn",
        "teach": "learn",
        "spend": "level-up",
        "options": "sheet",
        "sanity": "drain",
        "insanity": "condition",
        "humanity": "adjust",
        "vitae": "drain",
        "facedown": "oppose",
        "compare": "oppose",
        "fight": "attack",
        "stabilise": "treat",
        "care": "heal",
    }
    own_requests = REQUESTS
    own_events = (
        definitions.SkillDefined,
        definitions.SpeciesDefined,
        creation.CharacterCreated,
        fiat.TraitSet,
        fiat.TraitMoved,
        fiat.ExperienceAdjusted,
        progress.ExperienceAwarded,
        progress.LevelReached,
        progress.SkillLearnt,
        rolls.RollMade,
        rolls.ContestWon,
        rolls.CriticalRolled,
        telepathy.TelepathyUsed,
        attacks.AttackMade,
        gear.GearTaken,
        gear.GearDropped,
        health.HpLost,
        health.Fell,
        health.CcLost,
        health.Regained,
        health.Refilled,
        health.Grown,
        health.FaintingRolled,
        comas.ComaTreated,
        comas.StatLost,
        comas.StatRepaired,
    )

    def sheet(self, state: Game, character: Tekeonian) -> Sheet:
        from ledger.systems.tekeonia.sheet import sheet

        return sheet(state, character)

    def player_sheet(self, state: Game, character: Tekeonian) -> Sheet:
        from ledger.systems.tekeonia.sheet import player_sheet

        return player_sheet(state, character)

    def traits(self, state: Game, character: Tekeonian) -> dict[str, Value]:
        return {
            **fields.values(character),
            fields.EXPERIENCE: character.experience,
            fields.STATE: character.health,
            **{_listed(each): gear.describe(each) or True for each in character.gear.values()},
        }

    def player_traits(self, state: Game, character: Tekeonian) -> dict[str, Value]:
        traits = self.traits(state, character)
        for pool, maximum in fields.MAXIMUM.items():
            traits[pool] = vitals.rough(character, pool)
            del traits[maximum]
        return traits

    def skills(self, state: Game, character: Tekeonian) -> dict[str, int]:
        return dict(character.skills)

    def find_trait(self, state: Game, character: Tekeonian, name: str) -> str:
        held = tuple(map(_listed, character.gear.values()))
        kept = Index("trait", held).exact(name)
        return kept or skills.find_trait(state, name, (*fields.TRAITS, fields.STATE, *held))

    def recipe(self, state: Game, character: Tekeonian) -> dict[str, Any]:
        traits = building.recipe(character, marks=True)
        parts = {
            "as-is": True,
            "ip": character.experience,
            "gear": [gear.as_command(each) for each in character.gear.values()],
            "stats": {stat: traits.pop(stat) for stat in STATS},
            "skills": {skill: traits.pop(skill) for skill in character.skills},
            "traits": traits,
        }
        return {name: part for name, part in parts.items() if part}


def _listed(held: Gear) -> str:
    return f"{held.name} ({held.kind})"


SYSTEM = TekeoniaSystem()
