"""Talorian as a plug-in."""

from collections.abc import Iterable
from typing import Any

from ledger.core.errors import Refusal
from ledger.core.events import Event
from ledger.core.names import name_key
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
    learning,
    mind,
    pools,
    rolls,
    saves,
    spending,
    wounds,
)
from ledger.systems.talorian.catalogue import SANITY
from ledger.systems.talorian.character import Game, Talorian, TalorianWorld
from ledger.systems.talorian.combat import events as attack_events
from ledger.systems.talorian.combat import (
    facedowns,
    fight_events,
    manoeuvres,
)
from ledger.systems.talorian.commands import REQUESTS
from ledger.systems.talorian.followed import followed, followed_index, is_followed
from ledger.systems.talorian.gear import events as gear_events
from ledger.systems.talorian.healing import clock, medicine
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
    instead = {
        "level-up": "spend",
        "telepathy": "oppose",
        "compare": "oppose",
        "treat": "care",
        "learn": "spend",
        "drain": "sanity",
        "heal": "care",
        "rest": "elapse",
        "condition": "adjust",
    }
    own_requests = REQUESTS
    own_events = (
        definitions.TraitDefined,
        creation.CharacterCreated,
        fiat.TraitSet,
        fiat.TraitMoved,
        earning.IpAwarded,
        learning.IpStudied,
        learning.IpTaught,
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
        wounds.DamageRolled,
        saves.Revived,
        gear_events.GearGained,
        gear_events.GearRevised,
        gear_events.GearLost,
        gear_events.GearMoved,
        gear_events.WeaponDrawn,
        gear_events.WeaponFired,
        gear_events.WeaponReloaded,
        gear_events.JamRisked,
        gear_events.JamWorked,
        gear_events.ArmourPierced,
        gear_events.ArmourMended,
        fight_events.FightStarted,
        fight_events.FightJoined,
        fight_events.FightLeft,
        fight_events.RoundBegun,
        fight_events.TurnsOrdered,
        fight_events.TurnBegun,
        fight_events.TurnHeld,
        fight_events.TurnSeized,
        fight_events.FightEnded,
        attack_events.AttackMade,
        attack_events.AttackEnded,
        attack_events.Scattered,
        attack_events.Floored,
        attack_events.Gripped,
        attack_events.Unbalanced,
        manoeuvres.StyleDefined,
        facedowns.FacedDown,
        facedowns.NerveRegained,
        medicine.AidGiven,
        medicine.CareSet,
        clock.TimePassed,
        clock.Healed,
    )

    def sheet(self, state: Game, character: Talorian) -> Sheet:
        from ledger.systems.talorian.sheet import sheet

        return sheet(state, character, state.name)

    def player_sheet(self, state: Game, character: Talorian) -> Sheet:
        from ledger.systems.talorian.sheet import sheet

        # Whoever has a grip on the character, or has faced them down, may still be a secret.
        return sheet(state, character, lambda _: "an opponent")

    def traits(self, state: Game, character: Talorian) -> dict[str, Value]:
        return fields.values(state, character) | _ip(character) | followed(character)

    def skills(self, state: Game, character: Talorian) -> dict[str, int]:
        levels = character.levels.items()
        return {name: level for name, level in levels if trait_named(state, name).kind == "skill"}

    def find_trait(self, state: Game, character: Talorian, name: str) -> str:
        others = followed_index(character)
        try:
            tag = fiat.ip_tag(state, name)
            found = fields.find_field(state, name) if tag is None else earning.ip_name(tag)
        except Refusal:
            if other := name if is_followed(name) else others.match(name):
                return other
            raise
        return found if name_key(found) == name_key(name) else others.exact(name) or found

    def price(self, state: Game, character: Talorian, trait: str, claimed: str) -> int | None:
        if trait in fields.FIELDS or is_followed(trait) or fiat.ip_tag(state, trait) is not None:
            return None
        priced = trait_named(state, trait)
        return price_between(state, character, priced, Rank.parse(claimed, priced))

    def recipe(self, state: Game, character: Talorian) -> dict[str, Any]:
        from ledger.systems.talorian.gear.recipe import gear_lines

        traits = creation.recipe(state, character, condition=True)
        skills = self.skills(state, character)
        tables = {
            "taught": list(character.taught),
            "studied": [f"{skill}={ip}" for skill, ip in character.study_ip.items()],
            "gear": gear_lines(character),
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
