"""Tekeonia as a plug-in."""

from typing import TYPE_CHECKING, Any

from ledger.core.dice.source import Dice
from ledger.core.events import events_in
from ledger.core.names import Index
from ledger.core.requests import Events
from ledger.core.sheet import Modifier, Sheet, Value
from ledger.mechanics.library.definitions import LIBRARY_EVENTS
from ledger.mechanics.turns.events import FIGHT_EVENTS
from ledger.mechanics.turns.system import FightingSystem
from ledger.systems.tekeonia import (
    definitions,
    fields,
    fights,
    house_rules,
    skills,
    starting_traits,
    vitals,
)
from ledger.systems.tekeonia.attacks import usual_weapon
from ledger.systems.tekeonia.character import Gear, Tekeonian, TekeoniaState, TekeoniaWorld
from ledger.systems.tekeonia.commands import REQUESTS
from ledger.systems.tekeonia.gear_commands import gear_line
from ledger.systems.tekeonia.tables import CC, HP, STATS

if TYPE_CHECKING:
    from ledger.core.advice import Advice
    from ledger.core.building import Creation


class TekeoniaSystem(FightingSystem[Tekeonian, TekeoniaWorld]):
    name = "tekeonia"
    title = "Tekeonia"
    revision = 2
    character = Tekeonian
    world = TekeoniaWorld
    points = fields.EXPERIENCE
    gauges = (HP, CC)
    instead = {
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
        "cover": "armour",
        "distance": "note",
        "stabilise": "treat",
        "care": "heal",
    }
    own_rules = house_rules.RULES
    own_tables = house_rules.TABLES
    own_requests = REQUESTS
    own_events = (*events_in(__package__), *FIGHT_EVENTS, *LIBRARY_EVENTS)

    def sheet(self, state: TekeoniaState, character: Tekeonian) -> Sheet:
        from ledger.systems.tekeonia.sheet import sheet

        return sheet(state, character)

    def player_sheet(self, state: TekeoniaState, character: Tekeonian) -> Sheet:
        from ledger.systems.tekeonia.sheet import player_sheet

        return player_sheet(state, character)

    def traits(self, state: TekeoniaState, character: Tekeonian) -> dict[str, Value]:
        return {
            **fields.values(character),
            fields.EXPERIENCE: character.experience,
            fields.STATE: character.health,
            **{_listed(each): each.summary or True for each in character.gear.values()},
        }

    def player_traits(self, state: TekeoniaState, character: Tekeonian) -> dict[str, Value]:
        traits = self.traits(state, character)
        for pool, maximum in fields.MAXIMUM.items():
            traits[pool] = vitals.rough(character, pool)
            del traits[maximum]
        return traits

    def modifiers(
        self, state: TekeoniaState, character: Tekeonian, trait: str, *, player: bool
    ) -> list[Modifier]:
        # Gear raises the most HP and CC, and players are not told how low their CC is.
        target = {most: pool for pool, most in fields.MAXIMUM.items()}.get(trait, trait)
        held = () if trait in (HP, CC) or (player and target != trait) else character.gear.values()
        strain = character.strain(trait) if trait in STATS and not player else []
        return [
            *(
                Modifier(g.name, g.modifiers[target], _listed(g))
                for g in held
                if target in g.modifiers
            ),
            *(Modifier(term.label, term.value, CC) for term in strain),
        ]

    def skills(self, state: TekeoniaState, character: Tekeonian) -> dict[str, int]:
        return dict(character.skills)

    def find_trait(self, state: TekeoniaState, character: Tekeonian, name: str) -> str:
        held = tuple(map(_listed, character.gear.values()))
        kept = Index("trait", held).exact(name)
        return kept or skills.find_trait(state, name, (*fields.TRAITS, fields.STATE, *held))

    def definitions(self, state: TekeoniaState) -> list[str]:
        return definitions.definitions(state)

    def can_act(self, character: Tekeonian) -> bool:
        return character.awake

    def new_round(self, state: TekeoniaState, dice: Dice) -> Events:
        yield from fights.fainting_rolls(state, dice)
        yield from super().new_round(state, dice)

    def fighter_facts(self, state: TekeoniaState, character: Tekeonian) -> list[str]:
        return fights.fighter_facts(character)

    def player_fighter_facts(self, state: TekeoniaState, character: Tekeonian) -> list[str]:
        return fights.fighter_facts(character, player=True)

    def open_fighter_facts(self, state: TekeoniaState, character: Tekeonian) -> list[str]:
        return fights.open_fighter_facts(character)

    def fighter_data(self, character: Tekeonian) -> dict[str, Any]:
        return vitals.vitals_data(character)

    def usual_weapon(self, state: TekeoniaState, character: Tekeonian) -> str:
        return usual_weapon(state, character)

    def creation(self, state: TekeoniaState, character: Tekeonian, new: Any) -> "Creation":
        from ledger.systems.tekeonia.creation_steps import creation

        return creation(state, character, new)

    def advice(self) -> "Advice":
        from ledger.core.advice import Advice

        return Advice(advance="level-up {who} CON=+1")

    def recipe(self, state: TekeoniaState, character: Tekeonian) -> dict[str, Any]:
        traits = starting_traits.recipe(state, character, marks=True)
        parts = {
            "as-is": True,
            "ip": character.experience,
            "gear": [gear_line(state, character, each) for each in character.gear.values()],
            "stats": {stat: traits.pop(stat) for stat in STATS},
            "skills": {skill: traits.pop(skill) for skill in character.skills},
            "traits": traits,
        }
        return {name: part for name, part in parts.items() if part}


def _listed(held: Gear) -> str:
    return f"{held.name} ({held.kind})"


SYSTEM = TekeoniaSystem()
