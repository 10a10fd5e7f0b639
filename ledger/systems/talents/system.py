"""Talents as a plug-in."""

from typing import TYPE_CHECKING, Any

from ledger.core.events import events_in
from ledger.core.sheet import Sheet, Value
from ledger.core.system import System
from ledger.mechanics.library.definitions import LIBRARY_EVENTS
from ledger.systems.talents import names, values
from ledger.systems.talents.character import TalentsCharacter, TalentsState, TalentsWorld
from ledger.systems.talents.commands import REQUESTS
from ledger.systems.talents.sheet import sheet
from ledger.systems.talents.skill_table import SKILL_TABLE
from ledger.systems.talents.tables import STRENGTH, TOUGHNESS

if TYPE_CHECKING:
    from ledger.core.advice import Advice
    from ledger.core.building import Creation

_NEAREST = {
    "adjust": "award study teach spend level-up learn condition",
    "sheet": "options",
    "dice": "roll save",
    "compare": "oppose odds facedown telepathy fight attack next",
    "counter": "wound sanity humanity vitae stabilise care treat drain heal rest",
    "note": "elapse insanity weapon armour item cover distance",
}


class TalentsSystem(System[TalentsCharacter, TalentsWorld]):
    name = "talents"
    title = "Talents"
    revision = 2
    character = TalentsCharacter
    world = TalentsWorld
    gauges = (STRENGTH, TOUGHNESS)
    instead = {word: nearest for nearest, words in _NEAREST.items() for word in words.split()}
    own_tables = (SKILL_TABLE,)
    own_requests = REQUESTS
    own_events = (*events_in(__package__), *LIBRARY_EVENTS)

    def sheet(self, state: TalentsState, character: TalentsCharacter) -> Sheet:
        return sheet(SKILL_TABLE.rows(state), character)

    def traits(self, state: TalentsState, character: TalentsCharacter) -> dict[str, Value]:
        derived = {name: character.physical(name) for name in (STRENGTH, TOUGHNESS)}
        return {
            **values.stated(character),
            **derived,
            **self.skills(state, character),
            **character.own_levels(),
        }

    def skills(self, state: TalentsState, character: TalentsCharacter) -> dict[str, int]:
        return character.levels(SKILL_TABLE.rows(state))

    def find_trait(self, state: TalentsState, character: TalentsCharacter, name: str) -> str:
        return names.find_trait(SKILL_TABLE.rows(state), character, name)

    def creation(self, state: TalentsState, character: TalentsCharacter, new: Any) -> "Creation":
        from ledger.systems.talents.creation_steps import creation

        return creation(state, character, new)

    def advice(self) -> "Advice":
        from ledger.core.advice import Advice

        return Advice(advance="adjust {who} Archery=+1 --why practice")

    def recipe(self, state: TalentsState, character: TalentsCharacter) -> dict[str, Any]:
        stated = values.stated(character)
        skills = {name: stated.pop(name) for name in character.bought}
        return {"traits": stated} | ({"skills": skills} if skills else {})


SYSTEM = TalentsSystem()
