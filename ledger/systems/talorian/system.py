"""Talorian as a plug-in."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event, events_in
from ledger.core.names import name_key
from ledger.core.requests import Events
from ledger.core.sheet import Modifier, Sheet, Value
from ledger.mechanics.conditions import CONDITION_EVENTS
from ledger.mechanics.library.definitions import LIBRARY_EVENTS
from ledger.mechanics.turns.events import TurnsUsed
from ledger.mechanics.turns.system import FightingSystem
from ledger.systems.talorian.advancement import earning
from ledger.systems.talorian.advancement.prices import price_between
from ledger.systems.talorian.character import fields
from ledger.systems.talorian.character.definitions import trait_line
from ledger.systems.talorian.character.derived_traits import (
    derived_index,
    derived_traits,
    is_derived,
    trait_modifiers,
)
from ledger.systems.talorian.character.recipe import recipe
from ledger.systems.talorian.combat import board, initiative
from ledger.systems.talorian.combat.fight_events import FIGHT_EVENTS
from ledger.systems.talorian.combat.manoeuvres import style_line
from ledger.systems.talorian.commands import REQUESTS
from ledger.systems.talorian.gear.weapons import wielded
from ledger.systems.talorian.house_rules import RULES, TABLES
from ledger.systems.talorian.model.catalogue import SANITY
from ledger.systems.talorian.model.character import Talorian, TalorianState, TalorianWorld
from ledger.systems.talorian.model.traits import Rank, trait_named
from ledger.systems.talorian.rolls import pools
from ledger.systems.talorian.wounds.wounding import wound_data

if TYPE_CHECKING:
    from ledger.core.advice import Advice
    from ledger.core.building import Creation


class TalorianSystem(FightingSystem[Talorian, TalorianWorld]):
    name = "talorian"
    title = "Talorian"
    revision = 2
    character = Talorian
    world = TalorianWorld
    own_rules = RULES
    own_tables = TABLES
    gauges = ("Damage", SANITY)
    instead = {
        "level-up": "spend",
        "telepathy": "oppose",
        "compare": "oppose",
        "treat": "care",
        "learn": "spend",
        "drain": "sanity",
        "heal": "care",
        "rest": "elapse",
    }
    own_requests = REQUESTS
    own_events = (*events_in(__package__), TurnsUsed, *LIBRARY_EVENTS, *CONDITION_EVENTS)
    fight_events = FIGHT_EVENTS

    def sheet(self, state: TalorianState, character: Talorian) -> Sheet:
        from ledger.systems.talorian.character.sheet import sheet

        return sheet(state, character, state.name)

    def player_sheet(self, state: TalorianState, character: Talorian) -> Sheet:
        from ledger.systems.talorian.character.sheet import sheet

        # Whoever has a grip on the character, or has faced them down, may still be a secret.
        return sheet(state, character, lambda _: "an opponent")

    def traits(self, state: TalorianState, character: Talorian) -> dict[str, Value]:
        return fields.values(state, character) | _ip(character) | derived_traits(state, character)

    def modifiers(
        self, state: TalorianState, character: Talorian, trait: str, *, player: bool
    ) -> list[Modifier]:
        return trait_modifiers(state, character, trait)

    def skills(self, state: TalorianState, character: Talorian) -> dict[str, int]:
        levels = character.levels.items()
        return {name: level for name, level in levels if trait_named(state, name).kind == "skill"}

    def find_trait(self, state: TalorianState, character: Talorian, name: str) -> str:
        others = derived_index(character)
        try:
            found = fields.find_field(state, name)
        except Refusal:
            if other := name if is_derived(name) else others.match(name):
                return other
            raise
        return found if name_key(found) == name_key(name) else others.exact(name) or found

    def price(
        self, state: TalorianState, character: Talorian, trait: str, claimed: str
    ) -> int | None:
        if trait in fields.FIELDS or is_derived(trait) or fields.IP_NAME.fullmatch(trait):
            return None
        priced = trait_named(state, trait)
        return price_between(state, character, priced, Rank.parse(claimed, priced))

    def creation(self, state: TalorianState, character: Talorian, new: Any) -> "Creation":
        from ledger.systems.talorian.character.creation_steps import creation

        return creation(state, character, new)

    def recipe(self, state: TalorianState, character: Talorian) -> dict[str, Any]:
        from ledger.systems.talorian.gear.recipe import gear_lines

        traits = recipe(state, character, condition=True)
        skills = self.skills(state, character)
        tables = {
            "taught": list(character.taught),
            "studied": [f"{skill}={ip}" for skill, ip in character.study_ip.items()],
            "gear": gear_lines(state, character),
            "stats": {name: traits.pop(name) for name in character.stats},
            "skills": {name: traits.pop(name) for name in skills},
            "traits": traits | {name: ip for name, ip in _ip(character).items() if ip},
        }
        return {"as-is": True} | {name: table for name, table in tables.items() if table}

    def definitions(self, state: TalorianState) -> list[str]:
        styles = (style_line(*style) for style in state.world.styles.items())
        return [*map(trait_line, state.world.defined.values()), *styles]

    def can_act(self, character: Talorian) -> bool:
        return character.able

    def new_round(self, state: TalorianState, dice: Dice) -> Events:
        return initiative.new_round(state, dice)

    def fighter_facts(self, state: TalorianState, character: Talorian) -> list[str]:
        return board.fighter_facts(state, character)

    def player_fighter_facts(self, state: TalorianState, character: Talorian) -> list[str]:
        return board.fighter_facts(state, character)

    def open_fighter_facts(self, state: TalorianState, character: Talorian) -> list[str]:
        return board.open_fighter_facts(state, character)

    def fighter_data(self, character: Talorian) -> dict[str, Any]:
        return wound_data(character)

    def usual_weapon(self, state: TalorianState, character: Talorian) -> str:
        return weapon.name if (weapon := wielded(character)) else ""

    def advice(self) -> "Advice":
        from ledger.systems.talorian.advancement.advice import TalorianAdvice

        return TalorianAdvice()

    def session_ending(self, state: TalorianState) -> Iterable[Event]:
        yield pools.session_refill(state)


def _ip(character: Talorian) -> dict[str, int]:
    tags = (*character.study_ip, *character.tagged_ip)
    return {"IP": character.untagged_ip} | {
        earning.ip_name(tag): character.banked(tag) for tag in tags
    }


SYSTEM = TalorianSystem()
