"""Talorian as a plug-in."""

from collections.abc import Iterable
from typing import Any

from ledger.core.events import Event
from ledger.core.sheet import Sheet, Value
from ledger.core.system import System
from ledger.systems.talorian import (
    checks,
    contests,
    creation,
    definitions,
    earning,
    fiat,
    fields,
    fumbles,
    mind,
    pools,
    rolls,
    saves,
    spending,
    wounds,
)
from ledger.systems.talorian.catalogue import SANITY
from ledger.systems.talorian.character import Game, Talorian, TalorianWorld
from ledger.systems.talorian.house_rules import RULES
from ledger.systems.talorian.prices import price_between
from ledger.systems.talorian.traits import Rank, trait_named


class TalorianSystem(System[Talorian, TalorianWorld]):
    name = "talorian"
    title = "Talorian"
    character = Talorian
    world = TalorianWorld
    own_rules = RULES
    gauges = ("Damage", SANITY)
    instead = {"level-up": "spend", "telepathy": "oppose", "compare": "oppose", "treat": "care"}
    own_requests = (
        definitions.Define,
        creation.NewCharacter,
        fiat.Adjust,
        earning.Award,
        earning.Study,
        earning.Teach,
        spending.Spend,
        spending.Options,
        rolls.Roll,
        contests.Oppose,
        wounds.Wound,
        mind.CheckSanity,
        mind.NameInsanity,
        mind.LoseHumanity,
        pools.UseVitae,
    )
    own_events = (
        definitions.TraitDefined,
        creation.CharacterCreated,
        fiat.TraitSet,
        fiat.TraitMoved,
        earning.IpAwarded,
        earning.IpStudied,
        earning.IpTaught,
        earning.IpAdjusted,
        spending.IpSpent,
        pools.PoolSpent,
        pools.PoolRegained,
        pools.PoolsRefilled,
        checks.RollMade,
        fumbles.PenaltyTaken,
        fumbles.LevelLost,
        rolls.LuckRolled,
        rolls.FortunesTried,
        contests.ContestWon,
        wounds.WoundTaken,
        wounds.LimbLost,
        saves.SaveMade,
        saves.Stunned,
        saves.Died,
        mind.SanityLost,
        mind.InsanityNamed,
        mind.HumanityLost,
    )

    def sheet(self, state: Game, character: Talorian) -> Sheet:
        from ledger.systems.talorian.sheet import sheet

        return sheet(state, character)

    def traits(self, state: Game, character: Talorian) -> dict[str, Value]:
        return fields.values(state, character) | _ip(character)

    def skills(self, state: Game, character: Talorian) -> dict[str, int]:
        levels = character.levels.items()
        return {name: level for name, level in levels if trait_named(state, name).kind == "skill"}

    def find_trait(self, state: Game, character: Talorian, name: str) -> str:
        tag = fiat.ip_tag(state, name)
        return fields.find_field(state, name) if tag is None else earning.ip_name(tag)

    def price(self, state: Game, character: Talorian, trait: str, claimed: str) -> int | None:
        if trait in fields.FIELDS or fiat.ip_tag(state, trait) is not None:
            return None
        priced = trait_named(state, trait)
        return price_between(state, character, priced, Rank.parse(claimed, priced))

    def recipe(self, state: Game, character: Talorian) -> dict[str, Any]:
        traits = creation.recipe(state, character, condition=True)
        skills = self.skills(state, character)
        tables = {
            "stats": {name: traits.pop(name) for name in character.stats},
            "skills": {name: traits.pop(name) for name in skills},
            "traits": traits | {name: ip for name, ip in _ip(character).items() if ip},
        }
        return {"as-is": True} | {name: table for name, table in tables.items() if table}

    def session_ending(self, state: Game) -> Iterable[Event]:
        yield pools.refill(state)


def _ip(character: Talorian) -> dict[str, int]:
    tags = (*character.study_ip, *character.tagged_ip)
    return {"IP": character.untagged_ip} | {
        earning.ip_name(tag): character.banked(tag) for tag in tags
    }


SYSTEM = TalorianSystem()
