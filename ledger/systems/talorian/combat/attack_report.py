"""What an attack shows beside its sentences: the figures, and how everyone now stands."""

from collections.abc import Sequence
from typing import Any

from ledger.core.events import Event
from ledger.core.requests import Report, of_type
from ledger.core.text import counted
from ledger.mechanics.turns.attacks import split_attacks
from ledger.systems.talorian.combat.damage import weapon_damage
from ledger.systems.talorian.combat.events import AttackEnded, AttackMade, Scattered, WeaponThrown
from ledger.systems.talorian.model.character import TalorianState
from ledger.systems.talorian.model.gear import Weapon
from ledger.systems.talorian.rolls.checks import RollMade, offer_wounds
from ledger.systems.talorian.wounds.hits import WoundTaken
from ledger.systems.talorian.wounds.saves import SaveMade
from ledger.systems.talorian.wounds.wounding import wound_data, wound_line


def attack_report(entry_events: Sequence[Event], state: TalorianState) -> Report:
    """The figures are the first attack's, and `results` has those of each in a group."""
    attacks = split_attacks(entry_events, lambda event: isinstance(event, AttackMade))
    events = [event for attack in attacks for event in attack]
    results = [_figures(attack, state) for attack in attacks]
    hurt = dict.fromkeys(wound.who for wound in of_type(WoundTaken, events) if wound.damage)
    report = Report(
        {**results[0], "results": results}, [wound_line(state, state[who]) for who in hurt]
    )
    weapon = _weapon(attacks[0], state)
    if weapon and weapon.shots and len(attacks) == 1:
        left = counted(weapon.left, "throw" if of_type(WeaponThrown, events) else "shot")
        report.lines.append(f"{weapon.name} has {left} left.")
    for attack in attacks:
        rolls = of_type(RollMade, attack)
        offer_wounds(report, state, rolls[:1], _damage(attack, state))
        offer_wounds(report, state, rolls[1:])
    return report


def _figures(attack: Sequence[Event], state: TalorianState) -> dict[str, Any]:
    (made,), rolls = of_type(AttackMade, attack), of_type(RollMade, attack)
    ends, weapon = of_type(AttackEnded, attack), _weapon(attack, state)
    scatter = next(iter(of_type(Scattered, attack)), None)
    return {
        "character": state.name(made.who),
        **(rolls[0].data() if rolls else {}),
        "success": not ends or any(end.hits for end in ends),
        "landed": sum(end.hits for end in ends),
        "hits": _hits(attack, state),
        "defences": [{"target": state.name(each.who), **each.data()} for each in rolls[1:]],
        "scatter": scatter and {"degrees": scatter.degrees, "metres": scatter.metres},
        "shots": weapon.left if weapon and weapon.shots else None,
        "wounds": {state.name(who): wound_data(state[who]) for who in made.targets},
    }


def _weapon(attack: Sequence[Event], state: TalorianState) -> Weapon | None:
    """The weapon that was used, as it now is. One that was thrown may be gone."""
    (made,) = of_type(AttackMade, attack)
    weapon = state[made.who].gear.get(made.weapon)
    return weapon if isinstance(weapon, Weapon) else None


def _damage(attack: Sequence[Event], state: TalorianState) -> str:
    """What the weapon would do to whomever a fumble hurts."""
    for thrown in of_type(WeaponThrown, attack):
        return thrown.damage
    weapon, rolls = _weapon(attack, state), of_type(RollMade, attack)
    if not (weapon and rolls):
        return ""
    damage = weapon_damage(state, state[rolls[0].who], weapon, rolls[0].trait)
    return str(damage.formula) if damage else ""


def _hits(attack: Sequence[Event], state: TalorianState) -> list[dict[str, Any]]:
    hits: list[dict[str, Any]] = []
    for event in attack:
        if isinstance(event, WoundTaken):
            hits.append(
                {
                    "target": state.name(event.who),
                    "rolled": event.throw.total,
                    "location": event.location,
                    "damage": event.damage,
                    "saves": [],
                }
            )
        elif isinstance(event, SaveMade):
            hits[-1]["saves"].append(event.data())
    return hits
